// Which of the fields that an error concerns were written by the controller, and whether they can safely be removed.
import { findKindKnowledge } from '../../../domain/ack/atlas/kind-knowledge.ts';
import { isReferenceField, findPairedField } from '../../../domain/ack/references/reference-fields.ts';
import type { ClassifiedError } from '../../../domain/ack/errors/reported-error.ts';
import type { ManagedResource } from '../../../domain/ack/resource.ts';
import { isAdopting } from '../../../domain/ack/lifecycle/annotations.ts';
import {
  isFilledByAdoption,
  findControllerRewrite,
  type ProofOfRewrite,
} from '../../../domain/ack/values/authorship.ts';
import { listSpecValues } from '../../../domain/ack/values/fields.ts';
import { rejectsSpec, traceError } from '../../../domain/ack/values/trace-error.ts';
import { listTracedFields, toTracedField, type Trace, type TracedField } from '../../../domain/ack/values/trace.ts';
import { isControllerWrite, wasAppliedServerSide } from '../../../domain/ack/crds/write-record.ts';
import { isImmutable, schemaAt, schemaOf } from '../../../domain/crd/crd.ts';
import { Path } from '../../../domain/crd/path.ts';
import { ownsWithin, specWritesOf } from '../../../domain/kube/managed-fields.ts';
import type { KubeObject } from '../../../domain/kube/object.ts';
import { dig, isFields } from '../../../lib/values.ts';

/** `own-objection`: the controller refuses fields of the spec without saying which. `removed`: AWS misses what it dropped. */
type RewriteHarm = 'beside-reference' | 'combination' | 'empty' | 'refused' | 'own-objection' | 'removed';

interface RewrittenField extends TracedField {
  /** What was applied there, if the controller changed the field and did not add it. */
  written?: unknown;
}

export interface HarmfulRewrite {
  harm: RewriteHarm;
  fields: RewrittenField[];
  /** The user's own fields that they clash with. */
  beside: Path[];
  proof: ProofOfRewrite;
  adopted: boolean;
  /** Removing them provably gives the spec that the user asked for, and removes no setting in AWS. */
  removable: boolean;
}

/** The fields that an error is about, whoever wrote them. */
interface Suspects {
  harm: RewriteHarm;
  paths: Path[];
  /** By a field's path, the `...Ref` field that fills it in. */
  references?: Map<Path, Path>;
  /** The error says that the field has no place here, whatever its value. */
  outOfPlace?: boolean;
}

/** Undefined for a rule that blames no value which the spec holds. */
function toHarm({ rule }: Trace): RewriteHarm | undefined {
  if (['missing', 'not-sent', 'not-in-spec', 'only-for-type', 'decided-by'].includes(rule)) return undefined;
  return rule === 'combination' || rule === 'empty' ? rule : 'refused';
}

export function findHarmfulRewrite(
  error: ClassifiedError,
  resource: ManagedResource,
  applied: KubeObject | undefined,
): HarmfulRewrite | undefined {
  const { object } = resource;
  const suspects = error.text.includes('wrapper and ID cannot be used together')
    ? findIdsBesideReferences(resource, applied)
    : findSuspects(error, resource);
  if (!suspects) return applied && findDroppedFields(error, object, applied);
  const { harm, paths, references, outOfPlace } = suspects;
  const found = paths.flatMap((path) => {
    const rewrite = findControllerRewrite(path, object, applied);
    // An adoption wrote every field, so it singles out none.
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
    // An adoption writes the ids that AWS has, which need not be those that the references give.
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

/** A controller rebuilds a structure from AWS's reply, and so drops what AWS does not return. */
function findDroppedFields(
  error: ClassifiedError,
  object: KubeObject,
  applied: KubeObject,
): HarmfulRewrite | undefined {
  const missing = traceError(error)
    .filter(({ rule }) => rule === 'missing')
    .flatMap(listTracedFields);
  const fields = missing.filter(({ path }) => {
    const rebuilt = specWritesOf(object).some(
      (write) => isControllerWrite(write) && ownsWithin(write, String(path.keys[1])),
    );
    return rebuilt && dig(applied, ...path.keys) !== undefined;
  });
  if (fields.length === 0) return undefined;
  return { harm: 'removed', fields, beside: [], proof: 'record', adopted: false, removable: false };
}

function findSuspects(error: ClassifiedError, { object }: ManagedResource): Suspects | undefined {
  const traces = traceError(error);
  const harm = traces.map(toHarm).find(Boolean);
  if (harm) {
    const same = traces.filter((trace) => toHarm(trace) === harm);
    // Under these rules, the other fields are only context.
    const paths = same.flatMap((trace) =>
      harm === 'refused' && trace.rule !== 'parent-setting'
        ? trace.path
        : listTracedFields(trace).map(({ path }) => path),
    );
    return {
      harm,
      paths,
      outOfPlace: same.every(({ rule, others }) => rule === 'empty' || (rule === 'parent-setting' && !others)),
    };
  }
  const { awsCode, awsMessage } = error.parsed;
  if (!rejectsSpec(error) || awsCode || traces.length > 0 || !/\b(?:fields|parameters)\b/.test(awsMessage))
    return undefined;
  const fields = Object.keys(isFields(object.spec) ? object.spec : {}).filter((field) => field !== 'tags');
  return { harm: 'own-objection', paths: fields.map((field) => Path.of('spec', field)) };
}

/** The controller reports only the first such pair, so all are looked for. */
function findIdsBesideReferences({ object, crd, owner }: ManagedResource, applied: KubeObject | undefined): Suspects {
  const known = findKindKnowledge(crd, owner ? [owner.controller] : [])?.references;
  const pairs = listSpecValues(object.spec).flatMap(({ path }): [Path, Path][] => {
    const holder = dig(object, ...path.parent.keys);
    const twin = isFields(holder)
      ? findPairedField(path, Object.keys(holder).filter(isReferenceField), known)
      : undefined;
    if (twin === undefined) return [];
    const reference = path.parent.child(twin);
    // Where the source no longer has the reference, the reference is the leftover, and not the id.
    return applied && dig(applied, ...reference.keys) === undefined ? [] : [[path, reference]];
  });
  return { harm: 'beside-reference', paths: pairs.map(([path]) => path), references: new Map(pairs) };
}

/** The API server would refuse to remove a required or immutable field, and removing an item would shift the rest. */
function canBeRemoved(path: Path, { crd }: ManagedResource): boolean {
  return (
    path.field !== undefined &&
    !schemaAt(schemaOf(crd), path.parent)?.required?.includes(path.field) &&
    !isImmutable(schemaAt(schemaOf(crd), path))
  );
}
