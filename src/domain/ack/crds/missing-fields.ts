// Why a field that was applied is missing from the stored object: pruned by the API server, or removed later.
import { canonical, dig, isFields, sameValue, timeAt } from '../../../lib/values.ts';
import type { AbsentField } from '../../crd/absent-fields.ts';
import { keepsField, schemaOf, schemaWritesOf, type Crd } from '../../crd/crd.ts';
import {
  isNoEarlier,
  ownsWithin,
  specWritesOf,
  wholeSeconds,
  writesOf,
  type Write,
} from '../../kube/managed-fields.ts';
import { versionOf, type KubeObject } from '../../kube/object.ts';
import { isControllerWrite } from './write-record.ts';

/** One revision of a Helm release, as far as it concerns one object. */
export interface Revision {
  number: number;
  deployedAt: number;
  /** Helm finished applying it. */
  applied: boolean;
  /** The object as the revision rendered it. Undefined if the revision does not contain the object. */
  written?: KubeObject;
}

/** The evidence of how a stored object came to lack a field. */
export interface FieldHistory {
  stored: KubeObject;
  crd: Crd;
  /** The field manager that applied the object, if managedFields shows that. */
  writer?: Write;
  /** For an object of a Helm release, oldest first. Helm keeps only the last few. */
  revisions?: Revision[];
  /** The CRD as it was first installed, if Helm still has a record of it. */
  firstCrd?: Crd;
}

/** After a create, a controller writes the spec back, and once more for the defaults that AWS reports later. */
const CONTROLLER_WRITES = 2;

/**
 * Whether the API server pruned (`dropped`) a field that the CRD has since gained, or someone `removed` it.
 * A removal leaves no trace in managedFields, so a CRD that changed after the write is not proof enough. Either the
 * object's generation leaves no room for a removal, or the CRD of that time is known to have lacked the field.
 */
export function classifyAbsence(
  field: AbsentField,
  history: FieldHistory,
  allAbsent: readonly AbsentField[],
): 'dropped' | 'removed' | 'unproven' {
  const { stored, crd, writer, firstCrd } = history;
  if (crd.metadata.generation === 1 || wasParentRewritten(field, history) === true) return 'removed';
  const [crdChangedAt, sentAt] = [lastSchemaChangeTime(crd), firstSentTime(field, history)];
  if (crdChangedAt !== undefined && sentAt !== undefined && crdChangedAt < wholeSeconds(sentAt)) return 'removed';

  const writerChanges = countChangesByWriter(history, allAbsent);
  const unexplained = Number(stored.metadata.generation) - 1 - (writerChanges ?? NaN);
  const crdChangedLater = crdChangedAt !== undefined && sentAt !== undefined;
  if (crdChangedLater && unexplained === 0) return 'dropped';
  if (!firstCrd) return 'unproven';
  if (keepsField(schemaOf(firstCrd, versionOf(stored)), field.path)) return 'removed';
  // If the CRD changed more than once, an earlier change may already have added the field.
  const crdLackedField = crdChangedLater && crd.metadata.generation === 2;
  const others = specWritesOf(stored).filter((write) => write !== writer);
  const explained = others.reduce((sum, write) => sum + (isControllerWrite(write) ? CONTROLLER_WRITES : 1), 0);
  return crdLackedField && unexplained <= explained ? 'dropped' : 'unproven';
}

/** Whether another manager wrote that part of the spec after the field was sent. Undefined without managedFields. */
export function wasParentRewritten(field: AbsentField, history: FieldHistory): boolean | undefined {
  const { stored, writer } = history;
  const [root, part, ...deeper] = field.path.keys;
  // A missing top-level spec field has no parent below `spec` whose owner could be checked.
  if (root !== 'spec' || deeper.length === 0 || (stored.metadata.generation ?? 1) === 1) return false;
  if (writesOf(stored).length === 0) return undefined;
  const sentAt = firstSentTime(field, history) ?? 0;
  return specWritesOf(stored).some(
    (write) => write !== writer && isNoEarlier(write, sentAt) && ownsWithin(write, String(part)),
  );
}

function lastSchemaChangeTime(crd: Crd): number | undefined {
  const times = schemaWritesOf(crd).flatMap(({ time }) => time ?? []);
  return times.length > 0 ? Math.max(...times) : undefined;
}

/** kubectl sends a missing field again at every apply. Helm sends it once, in the revision that adds or changes it. */
function firstSentTime({ path, value }: AbsentField, { stored, writer, revisions }: FieldHistory): number | undefined {
  const created = timeAt(stored.metadata, 'creationTimestamp');
  if (!revisions) return writer?.time;
  const lastWithout = revisions.findLastIndex(({ written }) => !sameValue(dig(written, ...path.keys), value));
  // If every retained revision has the value, it may be as old as the object.
  return lastWithout < 0 ? created : revisions[lastWithout + 1]?.deployedAt;
}

/** How often the applying tool has changed the stored spec since creation. Undefined if that cannot be counted. */
function countChangesByWriter(
  { stored, writer, revisions = [] }: FieldHistory,
  absent: readonly AbsentField[],
): number | undefined {
  const created = timeAt(stored.metadata, 'creationTimestamp');
  if (stored.metadata.generation === 1) return 0;
  const run = revisions.slice(revisions.findLastIndex(({ written }) => !written) + 1);
  const fromTheStart = run.length > 0 && (run.length < revisions.length || run[0]?.number === 1);
  if (!fromTheStart || !run.every(({ applied }) => applied)) return writer && writer.time === created ? 0 : undefined;
  // A revision that changed only pruned fields did not raise the generation, so compare without those fields.
  const specs = run.map(({ written }) => canonical(dig(omitFields(written, absent), 'spec')));
  return specs.filter((spec, index) => index > 0 && spec !== specs[index - 1]).length;
}

function omitFields(object: unknown, fields: readonly AbsentField[]): unknown {
  const copy: unknown = structuredClone(object);
  for (const { path } of fields) {
    const parent = dig(copy, ...path.parent.keys);
    if (isFields(parent) && path.field !== undefined) delete parent[path.field];
  }
  return copy;
}
