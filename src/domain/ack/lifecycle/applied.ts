// Whether a manifest file has been applied. A GitOps tool may apply it minutes after a pipeline starts waiting.
import { tryParseJson } from '../../../lib/json.ts';
import { dig, isEmpty, isFields, sameValue } from '../../../lib/values.ts';
import { schemaAt, schemaOf, type Schema } from '../../crd/crd.ts';
import { withDefaults } from '../../crd/defaults.ts';
import { Path } from '../../crd/path.ts';
import {
  LAST_APPLIED,
  fieldsOwnedIn,
  ownsWithin,
  sendsWholeFile,
  specWritesOf,
  writesOf,
  type Write,
} from '../../kube/managed-fields.ts';
import { annotationOf, versionOf, type KubeObject } from '../../kube/object.ts';
import { findEnforcingTool } from '../../kube/owner.ts';
import { ackAnnotation } from '../names.ts';
import { adoptionPolicyOf, isMarkedReadOnly } from './annotations.ts';
import type { Resource } from '../resource.ts';
import { classifySpelling } from '../loops/spellings.ts';
import { isControllerWrite, findCurrentRecord, type HelmRecord } from '../crds/write-record.ts';

/** What distinguishes a file that was not applied from one that was applied and then altered. */
export interface ApplyEvidence {
  /** The object as recorded in its deployed Helm release. */
  helm?: HelmRecord;
  /** The object as the last edit left it, before the controller wrote into its spec. */
  edited?: KubeObject;
  /** The object just before that edit. Undefined if the edit created it. */
  beforeEdit?: KubeObject;
  /** That edit came during a reconcile, so if it only removed a field, the controller may have made it. */
  mayInterruptReconcile?: boolean;
  /** The object in each revision that Helm began and did not finish. */
  abandoned?: readonly KubeObject[];
  /** Tags that an admission webhook may have added. */
  injectedTags?: readonly unknown[];
}

const SPEC = Path.of('spec');
/** Helm, Argo CD and Flux set these to their own values, whatever a file says. */
const OVERWRITTEN = new Set([
  'app.kubernetes.io/instance',
  'app.kubernetes.io/managed-by',
  'helm.sh/chart',
  LAST_APPLIED,
]);

/** The first field that applying the file would change. Undefined if the file has been applied. */
export function firstUnappliedField(
  file: KubeObject,
  resource: Resource,
  evidence: ApplyEvidence = {},
): Path | undefined {
  const { object, crd } = resource;
  const current = findCurrentRecord(object, evidence.helm);
  const record = current?.contested ? undefined : current?.written;
  const schema = schemaOf(crd, versionOf(object));
  const appliers = findAppliers(file, object);
  // Any of the server-side appliers may be the one that sends this file, so one match is enough.
  const differences = (appliers.length > 0 ? appliers : [undefined]).map(
    (applier) =>
      new SpecComparison(file, object, { ...evidence, record, applier, schema }).differenceAt(SPEC) ??
      metadataDifference(file, object, record, applier),
  );
  return differences.includes(undefined) ? undefined : differences[0];
}

/** The managers that own exactly what they sent. A field they own that the file lacks has yet to be removed. */
function findAppliers(file: KubeObject, stored: KubeObject): Write[] {
  const fields = keysOf(file.spec);
  const writes = specWritesOf(stored).filter((write) => fields.some((field) => ownsWithin(write, field)));
  const serverSide = writes.filter(({ operation }) => operation === 'Apply');
  // Once an apply takes over, ignore the tool that created the object: it keeps its fields, and no apply removes them.
  return serverSide.length > 0 || annotationOf(stored, LAST_APPLIED) ? serverSide : writes.filter(sendsWholeFile);
}

function metadataDifference(
  file: KubeObject,
  stored: KubeObject,
  record: KubeObject | undefined,
  applier: Write | undefined,
): Path | undefined {
  // Skip keys that deploy tools add: keys with a non-ACK prefix, and under GitOps (common metadata) all non-ACK keys.
  const isUserKey = (key: string): boolean =>
    key.startsWith(ackAnnotation('')) || (!key.includes('/') && !findEnforcingTool(stored));
  for (const part of ['annotations', 'labels'] as const) {
    const sent = [...keysOf(record?.metadata[part]), ...(applier?.[part] ?? [])].filter(isUserKey);
    const differing = [...keysOf(file.metadata[part]), ...sent].find(
      (key) =>
        !OVERWRITTEN.has(key) && (dig(file.metadata, part, key) ?? '') !== (dig(stored.metadata, part, key) ?? ''),
    );
    if (differing !== undefined) return Path.of('metadata', part, differing);
  }
  return undefined;
}

interface Context extends ApplyEvidence {
  record?: KubeObject;
  applier?: Write;
  schema?: Schema;
}

/** Compares a file's spec with the stored one, allowing for what controllers and webhooks change. */
class SpecComparison {
  /** The file's spec with the CRD's defaults filled in, as the API server would store it. */
  private readonly defaulted: unknown;
  private readonly owned: unknown;

  constructor(
    private readonly file: KubeObject,
    private readonly stored: KubeObject,
    private readonly context: Context,
  ) {
    this.defaulted = { spec: withDefaults(file.spec ?? {}, context.schema?.properties?.spec) };
    this.owned = { 'f:spec': tryParseJson(context.applier?.spec ?? '') };
  }

  differenceAt(path: Path): Path | undefined {
    const at = (object: unknown): unknown => dig(object, ...path.keys) ?? undefined;
    const [want, have, recorded] = [at(this.file), at(this.stored), at(this.context.record)];
    const owned = dig(this.owned, ...path.keys.map((key) => `f:${key}`));
    if (isSame(at(this.defaulted), have)) return undefined;
    if (want === undefined) return have !== undefined && (recorded ?? owned) !== undefined ? path : undefined;

    const isAtomic = schemaAt(this.context.schema, path)?.['x-kubernetes-map-type'] === 'atomic';
    if (isFields(want) && !(isAtomic && owned !== undefined)) {
      for (const key of new Set([...keysOf(want), ...keysOf(recorded), ...fieldsOwnedIn(owned)])) {
        const difference = this.differenceAt(path.child(key));
        if (difference) return difference;
      }
      // An empty map can be a setting in itself.
      return isEmpty(want) && have === undefined && recorded === undefined && owned === undefined ? path : undefined;
    }

    const owners = specWritesOf(this.stored).filter((write) => ownsWithin(write, ...path.keys.slice(1).map(String)));
    const isRewritten =
      have === undefined ? this.wasDroppedByController(path) : owners.length > 0 && owners.every(isControllerWrite);
    if (isRewritten && this.wasOverwritten(path)) return path;
    const { record, edited, abandoned = [] } = this.context;
    if (record) {
      // If the file matches what was sent but the sender owns a different value, an admission webhook altered it. The
      // exception is a value left by a failed upgrade: Helm 3 diffs two revisions, and ignores the live object.
      const isAltered =
        have !== undefined &&
        owners.every((write) => write.appliedClientSide || write.marksRelease) &&
        !abandoned.some((revision) => isSame(at(revision), have));
      return isSame(want, recorded) && (isRewritten || isAltered) ? undefined : path;
    }
    if (isRewritten && edited && this.matchesFile(path, at(edited), owned)) return undefined;
    // The controller rewrote the field before the available history begins, so what was sent is unknown.
    if (isRewritten && (!edited || isSame(at(edited), have))) return isSubset(want, have) ? undefined : path;
    return this.matchesFile(path, have, owned) ? undefined : path;
  }

  /** A controller drops fields that AWS's reply omits. A removed field has no owner, so check the edit history. */
  private wasDroppedByController(path: Path): boolean {
    const { beforeEdit, edited, mayInterruptReconcile } = this.context;
    const has = (object: unknown): boolean => (dig(object, ...path.keys) ?? undefined) !== undefined;
    if (has(beforeEdit) && !has(edited) && !mayInterruptReconcile) return false;
    return writesOf(this.stored).some((write) => isControllerWrite(write) && !write.subresource);
  }

  /** Whether the controller replaced the file's value with the value from before the edit, or with an adopted value. */
  private wasOverwritten(path: Path): boolean {
    const { beforeEdit, edited } = this.context;
    const [want, have, had] = [this.file, this.stored, beforeEdit].map(
      (object) => dig(object, ...path.keys) ?? undefined,
    );
    const isAdopted = adoptionPolicyOf(this.stored) === 'adopt' && !isMarkedReadOnly(this.stored);
    const wasSent = beforeEdit !== undefined && isSame(want, dig(edited, ...path.keys));
    // An adoption overwrites the spec with AWS's values. Only a later apply restores the file's values.
    const isFromAdoption = isAdopted && !wasSent;
    if (have === undefined) return isFromAdoption && Boolean(want) && !isEmpty(want);
    return (isFromAdoption || (wasSent && isSame(had, have))) && !isSubset(want, have, mayBeAwsForm);
  }

  /** Whether the value equals the file's, ignoring list items that others have added. */
  private matchesFile(path: Path, have: unknown, owned: unknown): boolean {
    const want = dig(this.defaulted, ...path.keys);
    if (!Array.isArray(want) || !Array.isArray(have)) return isSame(want, have);
    // If managedFields tracks the list item by item, it shows which items this applier sent.
    const ownedItems = keysOf(owned).filter((key) => /^[kv]:/.test(key));
    if (ownedItems.length > 0) return ownedItems.length === want.length && isSubset(want, have);
    const injected = path.field === 'tags' ? (this.context.injectedTags ?? []) : [];
    const isIn = (items: readonly unknown[], item: unknown): boolean => items.some((other) => isSame(item, other));
    return isSame(
      want,
      have.filter((item) => isIn(want, item) || !isIn(injected, item)),
    );
  }
}

const keysOf = (value: unknown): string[] => (isFields(value) ? Object.keys(value) : []);

/** Equality that ignores nulls and the formatting of JSON in a string. List order matters. */
function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  if (isFields(a) && isFields(b)) return [...keysOf(a), ...keysOf(b)].every((key) => isSame(a[key], b[key]));
  if (sameValue(a ?? undefined, b ?? undefined)) return true;
  const [first, second] = [a, b].map((value) => (typeof value === 'string' ? tryParseJson(value) : undefined));
  return isFields(first) && sameValue(first, second);
}

/** Whether `have` contains `want`. A controller copies values from AWS, which reorders lists and adds defaults. */
function isSubset(want: unknown, have: unknown, isAlike = isSame): boolean {
  if (want === null || want === undefined) return true;
  if (Array.isArray(want))
    return want.every((item) => Array.isArray(have) && have.some((other) => isSubset(item, other, isAlike)));
  if (!isFields(want)) return isAlike(want, have);
  return keysOf(want).every((key) => isSubset(want[key], dig(have, key), isAlike));
}

/** Whether `have` may be AWS's version of `want`: 16 completed to 16.3, another spelling, or an omitted field. */
function mayBeAwsForm(want: unknown, have: unknown): boolean {
  const isCompleted = typeof want === 'string' && typeof have === 'string' && have.startsWith(`${want}.`);
  return have === undefined || isCompleted || isSame(want, have) || classifySpelling(want, have) !== undefined;
}

/** Whether a controller that copies from AWS could have turned `written` into `stored`. */
export function mayBeRewriteOf(written: unknown, stored: unknown): boolean {
  return isSubset(written, stored, mayBeAwsForm);
}

/** Whether the object no longer has something that an earlier spec gave it. */
export function hasLostValues(former: unknown, spec: unknown): boolean {
  return !isSubset(former, spec);
}
