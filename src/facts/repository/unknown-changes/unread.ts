// Changes to sources that could not be read.
import { groupBy } from '../../../lib/collections.ts';
import type { Revision } from '../revision.ts';
import type { GetStatus, UnknownChange } from './shared.ts';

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
    const { name, withAck } = old.unreadFiles.get(file) ?? { name: bundle.id, withAck: [] };
    const content = withAck.filter((other) => !current.containsAck(other));
    const isRead = isSwitchedOff === true || isMinor === true || readableIds.has(bundle.id);
    if ((isRead || (now.length > 0 && !statuses.includes('silenced'))) && content.length === 0) return [];
    // The approval must not cover a later edit of a source that is still unread.
    if (now[0]) content.push(unreadInputs.get(now[0].bundle) ?? '');
    const reason = `it may have lost ACK objects, as in the base ${each.reason}`;
    return [{ type: 'unread', object: name, reason, content }];
  });
  const digests = new Set(embeddedDigests.values());
  const embedded = [...old.contents.embeddedDigests].flatMap(([object, digest]): UnknownChange[] => {
    const reason = 'it has an ACK object inside something else, which is not read, and it has changed';
    return digests.has(digest)
      ? []
      : [{ type: 'embedded', object, reason, content: [digest, embeddedDigests.get(object)] }];
  });
  return [...failures, ...embedded];
}
