import { isInTransition } from '../../../domain/ack/lifecycle/aws-state.ts';
import { isSynced } from '../../../domain/ack/lifecycle/conditions.ts';
import type { Leaf, LoopPattern } from '../../../domain/ack/loops/loop-patterns.ts';
import type { ManagedResource } from '../../../domain/ack/resource.ts';
import { isImmutable, schemaAt, schemaOf } from '../../../domain/crd/crd.ts';
import { guardsAlong, patchAdding, type Patch } from '../../../domain/crd/patch.ts';
import { Path } from '../../../domain/crd/path.ts';
import { versionOf } from '../../../domain/kube/object.ts';
import { dig, sameValue } from '../../../lib/values.ts';
import { hasOriginalSpec } from './progress.ts';

/** An alias does not qualify: it may have been pointed at another key since the log was written. */
const COPYABLE: LoopPattern[] = ['letter-case', 'equal-json', 'white-space', 'trailing-mark', 'version-ahead'];

/** A patch that copies AWS's values into the spec, for the patterns where that changes nothing in AWS. */
export function patchToAws(leaves: readonly Leaf[], resource: ManagedResource): Patch | undefined {
  const { object, crd } = resource;
  if (!isSynced(object) || isInTransition(resource)) return undefined;
  const schema = schemaOf(crd, versionOf(object));
  const isSafe = ({ path, pattern, desired }: Leaf): boolean =>
    COPYABLE.includes(pattern) &&
    (pattern !== 'version-ahead' || hasOriginalSpec(object)) &&
    // At a list's index, a JSON patch's `add` would insert an item and not replace it.
    path.field !== undefined &&
    !path.segments.some((_, index) => isImmutable(schemaAt(schema, Path.of(...path.segments.slice(0, index + 1))))) &&
    sameValue(dig(object, ...path.keys), desired);
  if (!leaves.every(isSafe)) return undefined;
  return patchAdding(
    leaves.map(({ path, actual }) => ({ path, value: actual })),
    leaves.flatMap(({ path }) => guardsAlong(path, object)),
  );
}
