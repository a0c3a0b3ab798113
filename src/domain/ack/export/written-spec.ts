// A stored spec without what the controller wrote into it. Manual edits stay, since AWS has them.
import { dig, fieldsAt, isFields, textsAt, type Fields } from '../../../lib/values.ts';
import { schemaAt, schemaOf } from '../../crd/crd.ts';
import { Path } from '../../crd/path.ts';
import { specWritesOf } from '../../kube/managed-fields.ts';
import { versionOf, type KubeObject } from '../../kube/object.ts';
import type { KindKnowledge } from '../atlas/kind-knowledge.ts';
import { isControllerWrite } from '../crds/write-record.ts';
import { mayBeRewriteOf } from '../lifecycle/applied.ts';
import type { Resource } from '../resource.ts';
import { ownsPath } from '../values/authorship.ts';

/**
 * `applied` is the manifest that was last applied. Without it, a field that the controller owns may be one that the user
 * wrote and it reworded, so only the defaults that it is known to fill in are left out.
 */
export function findWrittenSpec(
  { object, crd }: Resource,
  applied: KubeObject | undefined,
  known: KindKnowledge,
): Fields {
  const schema = schemaOf(crd, versionOf(object));
  const writes = specWritesOf(object);
  const isRequired = (path: Path): boolean =>
    textsAt(schemaAt(schema, path.parent), 'required').includes(path.field ?? '');

  const valueAt = (path: Path): unknown => {
    const [stored, written] = [dig(object, ...path.keys), dig(applied, ...path.keys)];
    const writers = writes.filter((write) => ownsPath(write, path));
    if (!writers.some(isControllerWrite)) return stored;
    if (!writers.every(isControllerWrite)) return isFields(stored) ? fieldsUnder(path) : stored;
    if (written !== undefined) return mayBeRewriteOf(written, stored) ? written : stored;
    const isAdded = applied !== undefined || known.lateInitialized.some((field) => field.describes(path));
    return isAdded && !isRequired(path) ? undefined : stored;
  };

  const fieldsUnder = (path: Path): Fields => {
    const stored = fieldsAt(object, ...path.keys);
    const kept = new Map(Object.keys(stored).map((key) => [key, valueAt(path.child(key))]));
    // A controller can put an id in the place of the reference that gave it.
    for (const [key, value] of Object.entries(fieldsAt(applied, ...path.keys))) {
      const twin = known.references.find((field) => field.path.describes(path.child(key)))?.target?.twin.field ?? '';
      if (!kept.has(key) && kept.has(twin) && kept.get(twin) === undefined) kept.set(key, value);
    }
    return Object.fromEntries([...kept].filter(([, value]) => value !== undefined));
  };
  return fieldsUnder(Path.of('spec'));
}
