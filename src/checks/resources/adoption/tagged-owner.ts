// Words what the tags of an existing resource say of its owner.
import type { TaggedOwner } from '../../../domain/aws/tags.ts';
import type { MessageContext } from '../../../model/code.ts';
import { awsWouldTell } from '../../shared/aws-hint.ts';

export function describeOwner({ madeBy, name }: TaggedOwner): string {
  return {
    'this-object':
      "It has ACK's tags for this namespace, and is newer than the object: most likely the object's own create stopped halfway.",
    'earlier-object':
      "It has ACK's tags for this namespace, but is older than the object: an earlier object left it behind, or another cluster manages it.",
    'this-namespace':
      "It has ACK's tags for this namespace: the object's own create stopped halfway, an earlier object left it behind, or another cluster manages it.",
    'other-namespace': `Its tags say that ACK made it for namespace ${name}.`,
    'other-cluster': `Its tags say that it belongs to the EKS cluster ${name}.`,
    'other-tool': `Its tags say that it belongs to ${name}.`,
  }[madeBy];
}

/** Whether the tags name a manager that is not in this cluster. */
export const isManagedElsewhere = (owner: TaggedOwner | undefined): boolean =>
  owner?.madeBy === 'other-tool' || owner?.madeBy === 'other-cluster';

export const isForeign = (owner: TaggedOwner | undefined): boolean =>
  isManagedElsewhere(owner) || owner?.madeBy === 'other-namespace';

/** What the user must rule out before an adoption, since the tags cannot. */
export function formatCondition({ madeBy, name }: TaggedOwner): string {
  return madeBy === 'other-namespace'
    ? `Only if it has moved here from ${name}, and no other cluster manages it,`
    : 'Only if no other cluster with a namespace of this name manages the resource,';
}

export const tagsWouldTell = (context: MessageContext): string[] =>
  awsWouldTell('reads its tags, which may show whose it is', context);
