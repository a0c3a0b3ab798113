// Changes to the parts of a chart that no values in the repository turn on.
import type { Bundle } from '../../../domain/repository/manifests.ts';
import { groupBy, unique } from '../../../lib/collections.ts';
import type { Revision } from '../revision.ts';
import type { UnknownChange } from './shared.ts';

/** Flags a switched-off object that may be renamed, removed or less protected. A pipeline may switch it on. */
export function findSwitchedOffChanges(old: Revision, current: Revision): UnknownChange[] {
  const renderings = groupBy(current.contents.identities, ([{ source }]) => source);
  const found = old.contents.unread.flatMap(({ bundle, file, identity = [] }) => {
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
  const reason =
    'it may have lost ACK objects or their protection, as the change is to the name, condition or protection of one that no values in the base turn on';
  return [...groupBy(found, ({ name }) => name)].map(([object, group]) => ({
    type: 'unread',
    object,
    reason,
    content: unique(group.flatMap(({ content }) => content)).sort(),
  }));
}
