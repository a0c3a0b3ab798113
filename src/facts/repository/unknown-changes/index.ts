// Finds the changes whose effect on ACK objects cannot be worked out. The user must approve each in .ack-doctor.yaml.
import type { RepoManifest } from '../../../domain/repository/manifests.ts';
import type { Deletions } from '../deletions.ts';
import type { Revision } from '../revision.ts';
import { findLostNamespaces, findMovesToExcluded, findReplacedValues } from './configuration.ts';
import {
  findLostPaths,
  findNamespaceChange,
  findOpaqueDeployerChanges,
  findSettingChanges,
  findUnappliedRetain,
  findUnknownKindRemovals,
  findUnreadDeployerChanges,
} from './deployers.ts';
import type { GetStatus, UnknownChange } from './shared.ts';
import { findUnreadChanges } from './unread.ts';

/** `compared` are the base revision's manifests under the user's paths. */
export async function findUnknownChanges(
  old: Revision,
  current: Revision,
  compared: readonly RepoManifest[],
  deletions: Deletions,
  getStatus: GetStatus,
): Promise<UnknownChange[]> {
  const kept = compared.filter((each) => !deletions.removals.has(each));
  const gone = compared.filter((each) => !deletions.successors.has(each) && !deletions.hidden.has(each));
  return [
    ...findSettingChanges(kept, deletions, getStatus),
    ...compared.flatMap((each) => [...findNamespaceChange(each, deletions), ...findUnappliedRetain(each, deletions)]),
    ...findUnknownKindRemovals(old, deletions),
    ...findOpaqueDeployerChanges(old, deletions),
    ...findLostPaths(old, current, deletions),
    ...findLostNamespaces(old, current, kept),
    ...findReplacedValues(old, current, kept),
    ...(await findMovesToExcluded(current, gone)),
    ...findUnreadChanges(old, current, getStatus),
    ...findUnreadDeployerChanges(old, current),
  ];
}
