// Finds a Secret that was written after the controller last sent its value to AWS. No controller watches a Secret.
import type { DataKeys } from '../../kube/data-keys.ts';
import { lastReconciled } from '../controller/reconciliation.ts';
import { isAdopting, isMarkedReadOnly } from '../lifecycle/annotations.ts';
import { isSynced } from '../lifecycle/conditions.ts';
import { secretRules, type ReferencedSecret } from '../references/secret-references.ts';
import type { ManagedResource } from '../resource.ts';
import type { History, Reconcile } from './history.ts';
import { creationOf, findAwsCreation, findControllerWrite, latestOf, listUserWrites } from './writes.ts';

export interface UnsentSecret {
  /** What was written: the key, by whoever owns it, or the reference in the spec. */
  changed: 'key' | 'reference';
  time: number;
  manager?: string;
  /**
   * Why the write may be harmless: it may have changed another key or a label, made the Secret anew with the same
   * value, or come before the create.
   */
  doubt?: 'other-key' | 'metadata' | 'new-secret' | 'order';
}

/** A deploy makes a Secret and its resource together, and the clocks of AWS, the log and the API server differ. */
const SAME_DEPLOY_MS = 60_000;

export function findUnsentSecret(
  resource: ManagedResource,
  { path, key, secret, isOutput }: ReferencedSecret,
  { reconciles, logStart = Infinity, lastEdit }: History,
): UnsentSecret | undefined {
  const { object } = resource;
  if (typeof secret === 'string' || isOutput || !isSynced(object) || object.metadata.deletionTimestamp)
    return undefined;
  if (isMarkedReadOnly(object)) return undefined;
  const { resentOn } = secretRules(resource);
  const mayHaveSent = ({ outcome, differences }: Reconcile): boolean => {
    const fields = differences.map(({ parts }) => parts[1]?.toLowerCase());
    if (outcome === 'created' || resentOn === 'nothing') return outcome === 'created';
    return resentOn === 'reference'
      ? fields.includes(path.field?.toLowerCase())
      : fields.some((field) => field !== 'tags');
  };
  const inAws = findAwsCreation(object)?.time;
  const sent = latestOf(reconciles.findLast(mayHaveSent)?.time, inAws);

  const wasRepointed = lastEdit?.changes?.some((change) => path.contains(change.path) && change.before !== undefined);
  const { time: edited = 0, manager: editor } = lastEdit ?? {};
  const isNoticed = resentOn === 'reference' || resentOn === undefined;
  if (wasRepointed && !isNoticed && logStart < edited && (sent ?? 0) < edited && secret.keys?.includes(key))
    return { changed: 'reference', time: edited, manager: editor };

  const write = findLastWriteOf(secret, key);
  const time = write?.time ?? 0;
  if (!write || time <= Math.max(sent ?? 0, creationOf(object) ?? Infinity)) return undefined;
  const isNew = time <= (secret.created ?? 0);
  if (isNew && time - (sent ?? 0) < SAME_DEPLOY_MS) return undefined;
  const hasNotRun = (lastReconciled(object) ?? Infinity) < time;
  // A new Secret is often one that the controller was waiting for, and not every create is logged.
  const isInLog = logStart < time && !isNew;
  if (!hasNotRun && !isInLog) {
    // Any later write that could have led to an update is taken to have sent the value.
    const later = [
      findControllerWrite(object),
      ...(resentOn === 'reference' || resentOn === 'nothing' ? [] : listUserWrites(object)),
    ];
    if (later.some((each) => (each?.time ?? 0) >= time)) return undefined;
  }
  const doubts: [UnsentSecret['doubt'], boolean][] = [
    ['metadata', write.ownsMetadata],
    ['order', !hasNotRun && !isInLog && sent === undefined && !isAdopting(object)],
    ['new-secret', isNew],
    ['other-key', write.keys.length > 1],
  ];
  return { changed: 'key', time, manager: write.manager, doubt: doubts.find(([, holds]) => holds)?.[0] };
}

/** Managers that apply the same value share a key, and a change takes it from the others. So the earliest one counts. */
function findLastWriteOf({ writes }: DataKeys, key: string): DataKeys['writes'][number] | undefined {
  return writes.filter(({ keys }) => keys.includes(key)).sort((a, b) => (a.time ?? 0) - (b.time ?? 0))[0];
}
