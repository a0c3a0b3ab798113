// Finds which fields in an error were written by the controller, and whether they can safely be removed.
import { findRunningKnowledge } from '../../../domain/ack/atlas/kind-knowledge.ts';
import { isReferenceField, findPairedField } from '../../../domain/ack/references/reference-fields.ts';
import type { ClassifiedError } from '../../../domain/ack/errors/reported-error.ts';
import type { ManagedResource } from '../../../domain/ack/resource.ts';
import { isAdopting } from '../../../domain/ack/lifecycle/annotations.ts';
import {
  isFilledByAdoption,
  findControllerRewrite,
  type ProofOfRewrite,
} from '../../../domain/ack/values/authorship.ts';
import type { History } from '../../../domain/ack/history/history.ts';
import { findMentions } from '../../../domain/ack/values/mentions.ts';
import { listSpecValues } from '../../../domain/ack/values/fields.ts';
import { mayBeAboutSpec, traceError } from '../../../domain/ack/values/trace-error.ts';
import { listTracedFields, toTracedField, type Trace, type TracedField } from '../../../domain/ack/values/trace.ts';
import { isControllerWrite, wasAppliedServerSide } from '../../../domain/ack/crds/write-record.ts';
import { isImmutable, schemaAt, schemaOf } from '../../../domain/crd/crd.ts';
import { Path } from '../../../domain/crd/path.ts';
import { ownsWithin, specWritesOf } from '../../../domain/kube/managed-fields.ts';
import type { KubeObject } from '../../../domain/kube/object.ts';
import { dig, isFields } from '../../../lib/values.ts';

/** `own-objection`: the controller rejects unnamed spec fields. `removed`: it dropped a field that AWS requires. */
type RewriteHarm = 'beside-reference' | 'combination' | 'empty' | 'refused' | 'own-objection' | 'removed';

interface RewrittenField extends TracedField {
  /** The value that the user applied. Undefined if the controller added the field rather than changed it. */
  written?: unknown;
}

export interface HarmfulRewrite {
  harm: RewriteHarm;
  fields: RewrittenField[];
  /** The user's fields that conflict with `fields`. */
  beside: Path[];
  proof: ProofOfRewrite;
  adopted: boolean;
  /** Removing `fields` provably restores the user's spec, and removes no setting in AWS. */
  removable: boolean;
}

/** The fields that an error is about, whoever wrote them. */
interface Suspects {
  harm: RewriteHarm;
  paths: Path[];
  /** Maps an id field's path to the `...Ref` field that resolves to it. */
  references?: Map<Path, Path>;
  /** The error says that the field must not be set at all. */
  outOfPlace?: boolean;
}

/** Undefined for a rule that does not blame a value in the spec. */
function toHarm({ rule }: Trace): RewriteHarm | undefined {
  if (['missing', 'not-sent', 'not-in-spec', 'decided-by'].includes(rule)) return undefined;
  return rule === 'combination' || rule === 'empty' ? rule : 'refused';
}

export function findHarmfulRewrite(
  error: ClassifiedError,
  resource: ManagedResource,
  applied: KubeObject | undefined,
  history: History | undefined,
): HarmfulRewrite | undefined {
  const { object } = resource;
  const traces = traceError(error, history);
  const suspects = error.text.includes('wrapper and ID cannot be used together')
    ? findIdsBesideReferences(resource, applied)
    : findBlamedFields(error, traces, resource);
  if (!suspects) return applied && findDroppedFields(traces, object, applied);
  const { harm, paths, references, outOfPlace } = suspects;
  const found = paths.flatMap((path) => {
    const rewrite = findControllerRewrite(path, object, applied);
    // Adoption writes every field, so it is no evidence against a particular one if the error mentions none.
    return rewrite && (harm !== 'own-objection' || rewrite.proof !== 'adoption') ? { path, ...rewrite } : [];
  });
  if (found.length === 0) return undefined;
  const proof = found.find((field) => field.proof !== 'managed-fields')?.proof ?? 'managed-fields';
  const beside = references
    ? found.flatMap(({ path }) => references.get(path) ?? [])
    : paths.filter((path) => harm === 'combination' && !found.some((field) => field.path === path));
  const adopted = isAdopting(object);
  const isKnownNotInSource = applied !== undefined || wasAppliedServerSide(object);
  const isSetting = ({ path }: { path: Path }): boolean => typeof dig(object, ...path.keys) !== 'object';
  const losesNothing =
    // After an adoption the ids are AWS's and may differ from what the references resolve to, so keep them.
    (harm === 'beside-reference' && !isFilledByAdoption(object)) ||
    (harm === 'empty' && outOfPlace === true) ||
    (outOfPlace === true && !adopted && isKnownNotInSource && found.every(isSetting));
  return {
    harm,
    fields: found.map(({ path, written }) => ({ ...toTracedField(path, dig(object, ...path.keys)), written })),
    beside,
    proof,
    adopted,
    removable:
      losesNothing &&
      proof === 'managed-fields' &&
      !object.metadata.deletionTimestamp &&
      found.every(({ path, written }) => written === undefined && canBeRemoved(path, resource)),
  };
}

/** Finds required fields that the controller dropped when it rebuilt a nested object from AWS's reply. */
function findDroppedFields(
  traces: readonly Trace[],
  object: KubeObject,
  applied: KubeObject,
): HarmfulRewrite | undefined {
  const missing = traces.filter(({ rule }) => rule === 'missing').flatMap(listTracedFields);
  const fields = missing.filter(({ path }) => {
    const rebuilt = specWritesOf(object).some(
      (write) => isControllerWrite(write) && ownsWithin(write, String(path.keys[1])),
    );
    return rebuilt && dig(applied, ...path.keys) !== undefined;
  });
  if (fields.length === 0) return undefined;
  return { harm: 'removed', fields, beside: [], proof: 'record', adopted: false, removable: false };
}

function findBlamedFields(
  error: ClassifiedError,
  traces: readonly Trace[],
  resource: ManagedResource,
): Suspects | undefined {
  const { object } = resource;
  const harm = traces.map(toHarm).find(Boolean);
  if (harm) {
    const matching = traces.filter((trace) => toHarm(trace) === harm);
    // For a refused value, blame only the main field: the others in the trace are just context.
    const paths = matching.flatMap((trace) =>
      harm === 'refused' && trace.rule !== 'parent-setting'
        ? trace.path
        : listTracedFields(trace).map(({ path }) => path),
    );
    return {
      harm,
      paths,
      outOfPlace: matching.every(({ rule, others }) => rule === 'empty' || (rule === 'parent-setting' && !others)),
    };
  }
  const { awsCode, awsMessage } = error.parsed;
  if (!mayBeAboutSpec(error) || !error.parsed.rejectsValues || traces.length > 0) return undefined;
  // A name in plain words is only a guess. That the controller wrote that very field is the second sign.
  const named = findMentions(error.parsed, resource).filter((each) => each.given && each.named === 'name');
  if (named.length > 0) return { harm: 'refused', paths: named.map(({ path }) => path) };
  if (awsCode || !/\b(?:fields|parameters)\b/.test(awsMessage)) return undefined;
  const fields = Object.keys(isFields(object.spec) ? object.spec : {}).filter((field) => field !== 'tags');
  return { harm: 'own-objection', paths: fields.map((field) => Path.of('spec', field)) };
}

/** Finds every id field that is set together with its `...Ref`, since the controller reports only the first. */
function findIdsBesideReferences(resource: ManagedResource, applied: KubeObject | undefined): Suspects {
  const { object } = resource;
  const known = findRunningKnowledge(resource)?.references;
  const pairs = listSpecValues(object.spec).flatMap(({ path }): [Path, Path][] => {
    const holder = dig(object, ...path.parent.keys);
    const refName = isFields(holder)
      ? findPairedField(path, Object.keys(holder).filter(isReferenceField), known)
      : undefined;
    if (refName === undefined) return [];
    const reference = path.parent.child(refName);
    // If the applied manifest no longer has the reference, the reference is the leftover, so do not blame the id.
    return applied && dig(applied, ...reference.keys) === undefined ? [] : [[path, reference]];
  });
  return { harm: 'beside-reference', paths: pairs.map(([path]) => path), references: new Map(pairs) };
}

/** The API server refuses to remove a required or immutable field, and removing a list item would shift the rest. */
function canBeRemoved(path: Path, { crd }: ManagedResource): boolean {
  return (
    path.field !== undefined &&
    !schemaAt(schemaOf(crd), path.parent)?.required?.includes(path.field) &&
    !isImmutable(schemaAt(schemaOf(crd), path))
  );
}
