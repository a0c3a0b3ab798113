// Changes to the parts of a chart that no values in the repository turn on.
import type { Bundle } from '../../../domain/repository/manifests.ts';
import { PROTECTS } from '../../../domain/repository/template-branches.ts';
import { groupBy, unique } from '../../../lib/collections.ts';
import { sha256 } from '../../../lib/digest.ts';
import { listOf } from '../../../lib/phrases.ts';
import type { Revision } from '../revision.ts';
import type { UnknownChange } from './shared.ts';
import { findBranchChanges } from './untaken-branches.ts';

/** One change for each template. A pipeline may switch on what the repository's values leave off. */
export function findSwitchedOffChanges(old: Revision, current: Revision): UnknownChange[] {
  const objects = groupBy(findLostIdentities(old, current), ({ name }) => name);
  // The digest of a lost identity covers the object's metadata already.
  const branches = groupBy(
    findBranchChanges(old, current).filter(
      ({ name, path }) => !objects.has(name) || (path.keys[0] === 'spec' && !PROTECTS.test(String(path.keys[1]))),
    ),
    ({ name }) => name,
  );
  return unique([...objects.keys(), ...branches.keys()]).map((object) => {
    const [lost = [], changed = []] = [objects.get(object), branches.get(object)];
    const paths = listOf(unique(changed.map(({ path }) => String(path) || 'the object')));
    const reasons = [
      ...(lost.length > 0
        ? [
            'it may have lost ACK objects or their protection, as the change is to the name, condition or protection of one that no values in the base turn on',
          ]
        : []),
      ...(changed.length > 0
        ? [
            `it changes ${paths} in a branch that no values in the repository take, which may lose a protection or change an immutable field`,
          ]
        : []),
    ];
    const content = unique([
      ...lost.flatMap((each) => each.content),
      ...changed.map((each) => sha256(each.content)),
    ]).sort();
    return { type: 'unread', object, reason: reasons.join('; '), content };
  });
}

/** Finds a switched-off object that may be renamed, removed or less protected. */
function findLostIdentities(old: Revision, current: Revision): { name: string; content: string[] }[] {
  const renderings = groupBy(current.contents.identities, ([{ source }]) => source);
  return old.contents.unread.flatMap(({ bundle, file, identity = [] }) => {
    const isAlike = ([{ deployer }]: [Bundle, unknown]): boolean =>
      !bundle.deployer || deployer?.name === bundle.deployer.name;
    const ofChart = (identity.length > 0 && renderings.get(bundle.source)?.filter(isAlike)) || [];
    const same = ofChart.filter(([{ id }]) => id === bundle.id);
    const now = (same.length > 0 ? same : ofChart).map(([, parts]) => parts);
    const lost = bundle.selected ? identity.filter((part) => !now.some((parts) => parts.has(part))) : [];
    // The approval must not cover another edit of the same lines.
    const gained = now.flatMap((parts) => (lost.length > 0 ? [...parts] : []));
    return lost.length > 0 ? { name: old.nameOf(file), content: [...lost, ...gained] } : [];
  });
}
