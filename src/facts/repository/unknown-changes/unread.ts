// Changes to sources that could not be read, and to the parts of a chart that no values in the repository turn on.
import type { Bundle } from '../../../domain/repository/manifests.ts';
import { PROTECTS } from '../../../domain/repository/template-branches.ts';
import { groupBy, unique } from '../../../lib/collections.ts';
import { sha256 } from '../../../lib/digest.ts';
import { listOf } from '../../../lib/phrases.ts';
import { sameValue } from '../../../lib/values.ts';
import type { Revision } from '../revision.ts';
import type { GetStatus, UnknownChange } from './shared.ts';
import { findBranchChanges } from './untaken-branches.ts';

/** Flags changes to files that could not be read in the base, as they may have had objects that are now removed. */
export function findUnreadChanges(old: Revision, current: Revision, getStatus: GetStatus): UnknownChange[] {
  const { manifests, unread, unreadInputs, embeddedDigests } = current.contents;
  const readableIds = new Set(manifests.map(({ bundle }) => bundle.id));
  const stillUnread = groupBy(
    unread.filter(({ containsAck }) => containsAck),
    ({ bundle }) => bundle.id,
  );
  const failures = old.contents.unread.flatMap((each): UnknownChange[] => {
    const { bundle, file, containsAck, isSwitchedOff, isMinor } = each;
    if (!containsAck || !bundle.selected) return [];
    const now = stillUnread.get(bundle.id) ?? [];
    const statuses = now.map(getStatus);
    if (statuses.includes('fails')) return [];
    const content = (old.unreadAckFiles.get(file) ?? []).filter((other) => !current.containsAck(other));
    const isRead = isSwitchedOff === true || isMinor === true || readableIds.has(bundle.id);
    if ((isRead || (now.length > 0 && !statuses.includes('silenced'))) && content.length === 0) return [];
    // The approval must not cover a later edit of a source that is still unread.
    if (now[0]) content.push(unreadInputs.get(now[0].bundle) ?? '');
    const reason = `it may have lost ACK objects, as in the base ${each.reason}`;
    return [{ type: 'unread', object: old.nameOf(file), reason, content }];
  });
  const digests = new Set(embeddedDigests.values());
  const embedded = [...old.contents.embeddedDigests].flatMap(([object, digest]): UnknownChange[] => {
    const reason = 'it has an ACK object inside something else, which is not read, and it has changed';
    return digests.has(digest)
      ? []
      : [{ type: 'embedded', object, reason, content: [digest, embeddedDigests.get(object)] }];
  });
  const found = [...failures, ...embedded, ...findUnseenBumps(old, current)];
  const named = new Set(found.map(({ object }) => object));
  return [...found, ...findSwitchedOffChanges(old, current).filter(({ object }) => !named.has(object))];
}

/** The base borrows an archive that git ignores, so both revisions render alike whichever version they ask for. */
function findUnseenBumps(old: Revision, current: Revision): UnknownChange[] {
  return [...current.contents.archiveUses].flatMap(([object, after]) => {
    const before = old.contents.archiveUses.get(object);
    if (!before || (before.fits && after.fits) || sameValue(before.wanted, after.wanted)) return [];
    const [from, to] = [before, after].map(({ wanted }) => wanted.at(-1) ?? 'none');
    const reason = `the subchart's version changes from ${from} to ${to}, but only this one is here to compare`;
    return { type: 'unread', object, reason, content: [before.wanted, after.wanted] };
  });
}

/** One change for each template. A pipeline may switch on what the repository's values leave off. */
function findSwitchedOffChanges(old: Revision, current: Revision): UnknownChange[] {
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
