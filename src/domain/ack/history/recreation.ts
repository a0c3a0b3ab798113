// Finds a create that was not the object's first. ACK creates the resource whenever AWS says that it does not exist.
import { uniqueBy } from '../../../lib/collections.ts';
import type { Path } from '../../crd/path.ts';
import { writesOf } from '../../kube/managed-fields.ts';
import type { KubeObject } from '../../kube/object.ts';
import { hasIdFromName, isFoundByStatus, namingFields } from '../identity/aws-identity.ts';
import { RESYNC_MS, lastReconciled } from '../controller/reconciliation.ts';
import { isAdopting } from '../lifecycle/annotations.ts';
import { hasNoStatus, isSynced } from '../lifecycle/conditions.ts';
import { MAX_RECONCILE_MS } from '../lifecycle/freshness.ts';
import { RECENT_MS } from '../loops/repeated-deltas.ts';
import type { ManagedResource } from '../resource.ts';
import type { History, Reconcile } from './history.ts';
import {
  SLOWEST_CHANGE_MS,
  SAME_MOMENT_MS,
  copiedFromAws,
  creationOf,
  findAwsCreation,
  findControllerWrite,
  listUserWrites,
  wasNeverEdited,
} from './writes.ts';

export interface Recreation {
  time: number;
  /** The status field that gives `time`, if the log shows nothing of the create. Then it need not be the controller's. */
  statusPath?: Path;
  /** The creates that are known of, this one included. */
  times: number;
  /**
   * What shows that there was a resource before: the log, AWS's values in the spec, or an earlier version of the
   * object. `age` shows only that the object is much older than its resource, as it also is after a blocked create.
   */
  sign: 'created' | 'compared' | 'copied' | 'synced' | 'age';
  signTime: number;
  /** The spec may have been edited just before, so that the controller looked for another resource. */
  mayBeRename: boolean;
  /**
   * The creates were repeated for lack of a status. With `earlier-creates`, nothing shows whether that still held at
   * the last one.
   */
  lackedStatus?: 'all-creates' | 'earlier-creates';
  /** AWS may have answered the create with the resource that it already had. */
  mayBeSame?: true;
}

/** The longest from the controller's claim of an object to the end of a create that nothing holds up. */
const CREATE_CALLS_MS = 2 * 60_000;

/** `version` is the object as it was just before the create, if that was read. */
export function findRecreation(
  resource: ManagedResource,
  history: History,
  version?: KubeObject,
): Recreation | undefined {
  const { object } = resource;
  const { reconciles, logStart = Infinity } = history;
  const created = creationOf(object);
  if (created === undefined || object.metadata.deletionTimestamp) return undefined;
  const isOwnCreate = ({ outcome, time = 0 }: Reconcile): boolean =>
    outcome === 'created' && time >= created && !returnedExisting(resource, time);
  const creates = uniqueBy(reconciles.filter(isOwnCreate), ({ time }) => time);
  const inStatus = findUnloggedCreate(object, history, creates.at(-1));
  const logged = inStatus ? undefined : creates.pop();
  const time = logged?.time ?? inStatus?.time;
  if (time === undefined) return undefined;

  const isInLog = logged !== undefined || inStatus?.endedInError === true;
  // A log that covers that time would have the create, so someone else made the resource, as by a restore.
  if (!isInLog && logStart < time - SLOWEST_CHANGE_MS) return undefined;
  // AWS may date a resource from when it was ready.
  const margin = logged ? SAME_MOMENT_MS : SLOWEST_CHANGE_MS;
  const before = reconciles.filter((reconcile) => (reconcile.time ?? time) < (logged ? time : time - margin));
  // An object that is restored from a backup brings the managedFields of the original.
  const claim = [findControllerWrite(object)].find((write) => (write?.time ?? 0) >= created);
  // A create writes to the spec just before it is logged, and the two clocks differ. Its generation is from before that.
  const beganAfterCopy = logged?.generation === 2 && wasNeverEdited(object);
  const copiedBefore = beganAfterCopy ? time : time - Math.max(margin, CREATE_CALLS_MS);
  const syncedAt = (version && isSynced(version) ? lastReconciled(version) : undefined) ?? time;
  const signs: [Recreation['sign'], number | undefined][] = [
    ['created', creates.at(-1)?.time],
    ['compared', before.findLast(({ differences }) => differences.length > 0)?.time],
    ['copied', copiedFromAws(claim) && (claim?.time ?? time) < copiedBefore ? claim?.time : undefined],
    ['synced', syncedAt < time - margin ? syncedAt : undefined],
  ];
  const [sign, signTime] = signs.find(([, at]) => at !== undefined) ?? ['age'];
  const mayBeRename = mayFollowRename(resource, history, logged, time - margin - RECENT_MS);
  const statusPath = isInLog ? undefined : inStatus?.path;
  const found = { time, statusPath, times: Math.max(2, creates.length + 1), sign, mayBeRename };
  const wasFound = signs.some(([each, at]) => (each === 'compared' || each === 'synced') && at !== undefined);
  if (logged && signTime !== undefined && !wasFound && isFoundByStatus(resource)) {
    const lackedStatus = findLackOfStatus(resource, [...creates, logged], version);
    const mayBeSame = !lackedStatus && !mayBeRename && mayReturnExisting(resource, [...creates, logged], logStart);
    return { ...found, signTime, lackedStatus, mayBeSame: mayBeSame || undefined };
  }
  if (signTime !== undefined) return mayBeRename && !logged ? undefined : { ...found, signTime };

  // An earlier create would have written to the spec too, and so raised the generation.
  if (copiedFromAws(claim) && wasNeverEdited(object)) return undefined;
  // The controller adds its finalizer just before its first try, so a wait for a reference does not count.
  const firstTry = claim && !copiedFromAws(claim) ? (claim.time ?? created) : created;
  const isLate = time - firstTry > Math.max(margin, CREATE_CALLS_MS);
  const wasBlocked = reconciles.some((reconcile) => reconcile.outcome === 'failed' && (reconcile.time ?? time) < time);
  return isLate && !wasBlocked && !mayBeRename ? { ...found, signTime: firstTry } : undefined;
}

/** With no id in the status the controller creates at every reconcile, and an idempotent create makes nothing new. */
function returnedExisting(resource: ManagedResource, time: number): boolean {
  const { object } = resource;
  const made = findAwsCreation(object)?.time ?? 0;
  const isOlder = made > (creationOf(object) ?? 0) - CREATE_CALLS_MS && made < time - CREATE_CALLS_MS;
  return isOlder && (lastReconciled(object) ?? 0) > time - SAME_MOMENT_MS && isFoundByStatus(resource);
}

/** The same for a resource that AWS does not date. It is ruled out by a reconcile that has not repeated the create. */
function mayReturnExisting(resource: ManagedResource, creates: readonly Reconcile[], logStart: number): boolean {
  const { object } = resource;
  const times = [logStart, ...creates.map(({ time = 0 }) => time)];
  const skipsResync = listGaps(times).some((gap) => gap > longestResync(resource));
  // The first create's write to the spec brings on another reconcile at once.
  const hasFirstCreate =
    logStart - (creationOf(object) ?? 0) < CREATE_CALLS_MS && copiedFromAws(findControllerWrite(object));
  return hasIdFromName(resource) && !findAwsCreation(object) && !skipsResync && !hasFirstCreate;
}

const listGaps = (times: readonly number[]): number[] =>
  times.slice(1).map((time, index) => time - (times[index] ?? 0));
const longestResync = ({ owner }: ManagedResource): number =>
  Math.max(RESYNC_MS, 1.1 * (owner?.settings?.longestResyncMs ?? 0));

/**
 * ACK logs nothing when it may not write the status, so this goes by the gaps between creates. Every reconcile creates:
 * the one that follows the first create at once, because that wrote to the spec or left it unsynced, and each resync.
 */
function findLackOfStatus(
  resource: ManagedResource,
  creates: readonly Reconcile[],
  version: KubeObject | undefined,
): Recreation['lackedStatus'] {
  if (version && hasNoStatus(version)) return 'all-creates';
  const gaps = listGaps(creates.map(({ time = 0 }) => time));
  if (gaps.some((gap) => gap > longestResync(resource))) return undefined;
  const atOnce = gaps.map((gap) => gap < MAX_RECONCILE_MS);
  if (atOnce[0]) return atOnce.at(-1) ? 'all-creates' : 'earlier-creates';
  // The log may begin after the first creates, and have only those of the resyncs.
  return gaps.length > 1 && !atOnce.includes(true) ? 'earlier-creates' : undefined;
}

/** AWS's creation time, unless it is that of `last`. A create that fails halfway is logged only as an error. */
function findUnloggedCreate(
  object: KubeObject,
  { reconciles }: History,
  last: Reconcile | undefined,
): { path: Path; time: number; endedInError: boolean } | undefined {
  const inAws = isAdopting(object) ? undefined : findAwsCreation(object);
  if (!inAws) return undefined;
  const endedInError = reconciles.some(
    ({ outcome, time = 0 }) => outcome === 'failed' && Math.abs(time - inAws.time) <= CREATE_CALLS_MS,
  );
  const isAnother = !last || (endedInError && inAws.time - (last.time ?? 0) > SLOWEST_CHANGE_MS);
  return isAnother ? { ...inAws, endedInError } : undefined;
}

/** Whether an edit after `since` may have renamed the resource. `create` is the reconcile in question, if it was logged. */
export function mayFollowRename(
  resource: ManagedResource,
  { reconciles, lastEdit }: History,
  create: Reconcile | undefined,
  since: number,
): boolean {
  const { object } = resource;
  const generation = create?.generation || Number(object.metadata.generation);
  if (wasNeverEdited(object, generation)) return false;
  const before = create ? reconciles.slice(0, reconciles.indexOf(create)) : reconciles;
  if (before.some((reconcile) => reconcile.outcome !== 'failed' && reconcile.generation === generation)) return false;
  if (writesOf(object).length > 0 && listUserWrites(object).every(({ time = 0 }) => time < since)) return false;
  if (!lastEdit?.changes || (lastEdit.time ?? 0) > (create?.time ?? Infinity)) return true;
  const edited = lastEdit.changes.map(({ path }) => String(path));
  return namingFields(resource).some((name) => edited.some((path) => path.startsWith(name) || name.startsWith(path)));
}
