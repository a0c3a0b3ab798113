// Builds the patch that restores a lost value, or explains why no patch is offered.
import { valuesAt } from '../../domain/crd/field-path.ts';
import { wasParentRewritten } from '../../domain/ack/crds/missing-fields.ts';
import { adoptionPolicyOf, wasAdopted } from '../../domain/ack/lifecycle/annotations.ts';
import { findPairedField } from '../../domain/ack/references/reference-fields.ts';
import type { AbsentField } from '../../domain/crd/absent-fields.ts';
import { hasConversionWebhook, keepsField, resourceTypeOf, schemaOf } from '../../domain/crd/crd.ts';
import { guardsAlong, patchAdding, schemaFieldAt, type Patch, type SchemaField } from '../../domain/crd/patch.ts';
import type { Path } from '../../domain/crd/path.ts';
import { prune } from '../../domain/crd/prune.ts';
import { validate } from '../../domain/crd/validate.ts';
import { qualifiedName, versionOf, type KubeObject } from '../../domain/kube/object.ts';
import { dig, isFields } from '../../lib/values.ts';
import type { Finding } from '../../model/finding.ts';
import { objectRef, type Action, type Fix } from '../../model/fix.ts';
import { sentence, type Line } from '../../model/message.ts';
import type { EvaluatedIntent, Origin } from '../../model/write-facts.ts';
import { describeViolation, violationDetails, type ViolationDetails } from '../shared/violation.ts';

export interface WrittenField {
  path: Path;
  value: unknown;
  source: 'helm-release' | 'last-applied' | 'file';
  /** The field is immutable, or is a parent or child of an immutable field. */
  frozen?: true;
  /** A field of the stored object that is mutually exclusive with this field. */
  conflictsWith?: Path;
  /** A part of the value that fails validation or, if `keyword` is undefined, is not in the schema. */
  unfit?: { path: Path } & Partial<ViolationDetails>;
  /** Why putting the value back could undo a decision, or send what was never meant to be sent. */
  doubt?: Doubt;
}

export type Doubt =
  'not-sent' | 'record-contested' | 'adopted' | 'being-deleted' | 'written-since' | 'writers-unknown' | 'unproven';

const DOUBTS: Record<Doubt, string> = {
  'not-sent': 'Helm has not finished that revision, and may never have sent it',
  'record-contested': 'another tool may have applied the object since, so this may no longer be wanted',
  adopted: 'the spec was adopted from AWS, and the controller would apply the value to the adopted resource',
  'being-deleted': 'the object is being deleted',
  'written-since': 'someone else has written that part of the object since',
  'writers-unknown': 'the dump does not show who has written the object since; make it with --show-managed-fields',
  unproven: 'nothing proves that the API server dropped it, rather than that a person or the controller removed it',
};

/** A patch that restores lost values, and the resource type to pass to `kubectl patch`. */
export interface Restoration {
  resource: string;
  patch?: Patch;
  /** A schema field whose presence shows that the new CRD is installed. Set if the patch needs that CRD. */
  needsField?: SchemaField;
}

/** Whether authored and stored fields can be compared. Across API versions, a conversion webhook may move them. */
export function isComparable({ written, stored, crd }: EvaluatedIntent): boolean {
  return stored !== undefined && (versionOf(written) === versionOf(stored) || !hasConversionWebhook(crd));
}

type Obstacles = Pick<WrittenField, 'frozen' | 'conflictsWith' | 'unfit' | 'doubt'>;

export function findObstacles(field: AbsentField | undefined, intent: EvaluatedIntent): Obstacles {
  if (!field || !intent.stored) return {};
  return {
    frozen: field.frozen || isImmutableToController(field, intent) || undefined,
    conflictsWith: findStoredCounterpart(field, intent),
    doubt: findDoubt(field, intent, intent.stored),
    unfit: firstSchemaMismatch(field, intent),
  };
}

/** Older CRDs do not mark immutable fields: the API server accepts the change, and the controller then rejects it. */
function isImmutableToController({ path }: AbsentField, { written, known }: EvaluatedIntent): boolean {
  const overlaps = ([other]: [Path, unknown]): boolean => other.overlaps(path);
  return known?.immutable.some((immutable) => valuesAt(written, immutable).some(overlaps)) ?? false;
}

/** Finds the stored half of a pair of `...Ref` and id fields, because ACK rejects an object that has both. */
function findStoredCounterpart(
  { path, storedPath }: AbsentField,
  { stored, known }: EvaluatedIntent,
): Path | undefined {
  const siblings = dig(stored, ...storedPath.parent.keys);
  const counterpart = isFields(siblings) ? findPairedField(path, Object.keys(siblings), known?.references) : undefined;
  return counterpart === undefined ? undefined : storedPath.parent.child(counterpart);
}

export function isSpecAdopted(stored: KubeObject): boolean {
  return adoptionPolicyOf(stored) === 'adopt' || wasAdopted(stored);
}

function findDoubt(field: AbsentField, intent: EvaluatedIntent, stored: KubeObject): Doubt | undefined {
  const { origin, contested } = intent;
  if (origin.source === 'helm-release' && origin.release.status !== 'deployed') return 'not-sent';
  if (stored.metadata.deletionTimestamp) return 'being-deleted';
  if (isSpecAdopted(stored)) return 'adopted';
  if (contested) return 'record-contested';
  const changedSince = wasParentRewritten(field, { ...intent, stored });
  return changedSince === undefined ? 'writers-unknown' : changedSince ? 'written-since' : undefined;
}

/** The first part of a lost value that the schema would refuse or prune. A dropped value was never validated. */
function firstSchemaMismatch(
  { path, declared }: AbsentField,
  { written, crd, status }: EvaluatedIntent,
): WrittenField['unfit'] {
  const schema = schemaOf(status?.state === 'stale' ? status.target.crd : crd, versionOf(written));
  if (!schema || !declared) return undefined;
  const { kept, dropped } = prune(written, schema);
  const violation = validate(kept, schema).find((problem) => path.contains(problem.path));
  const unknown = dropped.find((problem) => path.contains(problem.path));
  return violation ? violationDetails(violation) : unknown && { path: unknown.path };
}

export function planRestoration(fields: AbsentField[], intent: EvaluatedIntent): Restoration {
  const { crd, stored, status } = intent;
  const { plural, version, group } = resourceTypeOf(crd);
  const resource = crd.spec.versions.length > 1 ? `${plural}.${version}.${group}` : crd.metadata.name;
  const restorable = fields.filter((field) => !Object.values(findObstacles(field, intent)).some(Boolean));
  const [first] = restorable;
  if (!first) return { resource };
  const awaitsCrd = !keepsField(schemaOf(crd, version), first.path);
  const needsField = awaitsCrd && status ? schemaFieldAt(status.target.crd, version, first.path) : undefined;
  // Without a way to tell that the CRD has been applied, the patch could succeed and store nothing.
  if (awaitsCrd && !needsField) return { resource };
  const additions = restorable.map(({ storedPath, value }) => ({ path: storedPath, value }));
  const guards = additions.flatMap(({ path }) => guardsAlong(path, stored));
  return { resource, patch: patchAdding(additions, guards), needsField };
}

export function obstacleLines(fields: readonly WrittenField[]): Line[] {
  return fields.flatMap(({ path, frozen, conflictsWith, unfit, doubt }): Line | Line[] => {
    if (unfit)
      return sentence`No patch adds ${String(path)}: ${unfit.keyword ? describeViolation(unfit) : `the schema has no ${String(unfit.path)}`}. Correct the source.`;
    if (frozen) return `No patch can add ${String(path)}: it can be set only when the resource is created.`;
    if (doubt && !conflictsWith) return `No patch adds ${String(path)}: ${DOUBTS[doubt]}.`;
    return conflictsWith
      ? `No patch adds ${String(path)}: the object has ${String(conflictsWith)}, and ACK refuses both at once. Keep one of them.`
      : [];
  });
}

/** The fix that sends lost values again. A failed Helm revision is repeated, as a patch would apply only part of it. */
export function restoreFixes({ subject, details }: Finding<Origin & Restoration>): Fix[] {
  if (details.source === 'helm-release' && details.release.status === 'failed') {
    const repeat = `Repeat the helm install or upgrade of ${qualifiedName(details.release)} that failed, and check again.`;
    return [{ stage: 'retry', text: repeat }];
  }
  const { resource, patch, needsField } = details;
  if (!patch) return [];
  const action: Action = { type: 'patch', target: objectRef(resource, subject), patch, purpose: 'restore', needsField };
  const text = 'Put back what was dropped. The controller then sends it to AWS:';
  // A file does not show that it was ever applied, so its values are the user's to decide on.
  return [{ stage: 'objects', step: 'restore', text, action, ...(details.source !== 'file' && { scriptable: true }) }];
}
