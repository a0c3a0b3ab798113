// Changes to what deploys ACK objects, and deletions, whose effect cannot be worked out.
import { deployerChain, findApplyBlocker, findChangedSettings } from '../../../domain/repository/deployers.ts';
import type { RepoManifest, UnreadableSource } from '../../../domain/repository/manifests.ts';
import { groupBy, unique } from '../../../lib/collections.ts';
import { listOf } from '../../../lib/phrases.ts';
import { canonical, isFields, sameValue, type Fields } from '../../../lib/values.ts';
import { compareVersions, isVersion } from '../../../lib/versions.ts';
import type { Deletions } from '../deletions.ts';
import type { Revision } from '../revision.ts';
import { haveSameNamespace } from '../successors.ts';
import { aboutObject, isRetained, type GetStatus, type UnknownChange } from './shared.ts';

/** Finds changes to settings that `check` does not model, on these objects and on the deployers above them. */
export function findSettingChanges(
  objects: readonly RepoManifest[],
  deletions: Deletions,
  getStatus: GetStatus,
): UnknownChange[] {
  const declarations = objects.flatMap(({ bundle }) =>
    deployerChain(bundle.deployer).map(({ declaration }) => declaration),
  );
  const found = unique([...objects, ...declarations]).flatMap((before): UnknownChange[] => {
    const unread = deletions.hidden.get(before);
    // A source that fails the run is already reported as not rendered.
    if (unread && getStatus(unread) !== 'fails') {
      const reason = `ACK objects depend on it, and ${unread.reason}`;
      // Most sources have no digest, so add the reason, or approving one failure would approve any other.
      return [{ type: 'unread', object: unread.bundle.id, reason, content: [unread.deployersDigest, unread.reason] }];
    }
    const after = deletions.underSameDeployer(before);
    const listSettings = ({ bundle, unknownSettings }: RepoManifest): Fields => ({
      ...bundle.deployer?.unknownSettings,
      ...unknownSettings,
    });
    const [from, to]: [Fields, Fields] = [listSettings(before), after ? listSettings(after) : {}];
    // Only the chart's latest source is here, so flag a downgrade: it may drop an object or its protection.
    const [oldVersion, newVersion] = [before, after].map((each) => each?.bundle.deployer?.chartVersion);
    if (isVersion(oldVersion) && isVersion(newVersion) && compareVersions(newVersion, oldVersion) < 0)
      to['an earlier version of its chart'] = newVersion;
    const changed = after ? findChangedSettings(from, to) : [];
    if (changed.length === 0) return [];
    const reason = `it deploys ACK objects, and what the change to ${listOf(changed)} does to them is not known`;
    const content = changed.map((name) => [name, from[name], to[name], before.bundle.deployer?.declaration.bundle.id]);
    return [{ type: 'settings', object: before.bundle.deployer?.name ?? before.bundle.id, reason, content }];
  });
  return [...groupBy(found, ({ object, reason }) => `${object} ${reason}`).values()].map((group) => ({
    ...group[0],
    content: unique(group.map(({ content }) => canonical(content))).sort(),
  }));
}

/** Flags an object that gains or loses its namespace. The default namespace is unknown, so the object may move. */
export function findNamespaceChange(before: RepoManifest, deletions: Deletions): UnknownChange[] {
  const after = before.bundle.deployer ? undefined : deletions.underSameDeployer(before);
  if (after?.bundle.id !== before.bundle.id || haveSameNamespace(before, after) || isRetained(before)) return [];
  const reason = 'it gains or loses its namespace, which deletes it unless it is applied to that one anyway';
  return [aboutObject('namespace', before, reason, [before.bundle.id, after.object.metadata.namespace])];
}

/** Flags the deletion of a `retain` object if its deployer may never have applied that policy. */
export function findUnappliedRetain(old: RepoManifest, { removals }: Deletions): UnknownChange[] {
  const blocker = removals.has(old) && isRetained(old) && findApplyBlocker(old);
  if (!blocker) return [];
  const reason = `the change deletes it, and its retain policy may never have reached the cluster, as ${blocker}`;
  return [aboutObject('unapplied-retain', old, reason, [old.bundle.id, old.bundle.deployer?.name, old.object.spec])];
}

/** Flags the deletion of a kind that is newer than the atlas of ACK's releases: it still has an AWS resource. */
export function findUnknownKindRemovals({ repository, objects }: Revision, { removals }: Deletions): UnknownChange[] {
  const resolved = repository.resolved.filter((each) => each.resource ?? !each.controllerVersion.newerThanAtlas);
  const known = new Set(resolved.map(({ manifest }) => manifest));
  const reason = 'the change deletes it, and the atlas does not have its kind';
  return objects
    .filter((each) => each.bundle.selected && !known.has(each) && removals.has(each) && !isRetained(each))
    .map((each) =>
      aboutObject('unknown-kind', each, reason, [each.bundle.id, each.bundle.deployer?.name, each.object.spec]),
    );
}

/** Whether some ACK object has no known deployer. If so, any unrecognised deployer may be the one that applies it. */
function hasUndeployedObjects({ repository }: Revision): boolean {
  return repository.resolved.some(({ manifest }) => !manifest.bundle.deployer);
}

export function findUnreadDeployerChanges(old: Revision, current: Revision): UnknownChange[] {
  const toState = ({ deployersDigest, bundle }: UnreadableSource): string =>
    canonical([deployersDigest, bundle.deployer?.name]);
  const currentStates = new Set(current.contents.unread.map(toState));
  const readableIds = new Set(current.contents.manifests.map(({ bundle }) => bundle.id));
  return (hasUndeployedObjects(old) ? old.contents.unread : []).flatMap((each) => {
    const { bundle, reason, deployersDigest } = each;
    if (deployersDigest === undefined || currentStates.has(toState(each)) || readableIds.has(bundle.id)) return [];
    const statesAfter = current.contents.unread.filter((other) => other.bundle.id === bundle.id).map(toState);
    return {
      type: 'deployer',
      object: bundle.id,
      reason: `it has changed and may deploy ACK objects, but ${reason}`,
      content: [toState(each), statesAfter],
    };
  });
}

/** Flags a folder of ACK objects that is mentioned less often than before, as an unrecognised deployer may be gone. */
export function findLostPaths(old: Revision, current: Revision, { removals }: Deletions): UnknownChange[] {
  const undeployed = old.repository.resolved.flatMap(({ manifest }) =>
    manifest.bundle.deployer || removals.has(manifest) ? [] : `/${manifest.bundle.variant?.of ?? manifest.bundle.id}/`,
  );
  const mentionsByPath = groupBy(current.contents.namedPaths, ({ path }) => path);
  return [...groupBy(old.contents.namedPaths, ({ path }) => path)].flatMap(([path, before]) => {
    const after = mentionsByPath.get(path) ?? [];
    if (before[0]?.isFollowed || after.length >= before.length || !undeployed.some((id) => id.includes(`/${path}/`)))
      return [];
    const reason = 'it has ACK objects, and something that seems to deploy it no longer names it';
    return { type: 'path', object: path, reason, content: [before, after] };
  });
}

/** Flags a changed or deleted deployer whose objects cannot be determined from the repository. */
export function findOpaqueDeployerChanges(old: Revision, deletions: Deletions): UnknownChange[] {
  const mayDeployAny = hasUndeployedObjects(old);
  return old.contents.opaqueDeployers.flatMap((deployer) => {
    const { object, bundle } = deployer.declaration;
    const isKro = deployer.tool === 'kro';
    const specAfter = deletions.underSameDeployer(deployer.declaration)?.object.spec;
    const after = deletions.findSuccessors(deployer);
    const isChanged = isKro
      ? deletions.removals.has(deployer.declaration) ||
        (specAfter !== undefined && !sameValue(withoutRolloutFields(object.spec), withoutRolloutFields(specAfter)))
      : deletions.isDeleted(deployer)
        ? deployer.cascades
        : after.length > 0 &&
          after.every(
            ({ unknownSettings }) => findChangedSettings(deployer.unknownSettings, unknownSettings).length > 0,
          );
    if (!isChanged || !(isKro ? bundle.selected : mayDeployAny)) return [];
    const reason = isKro
      ? 'it is deleted or changed, and its ResourceGraphDefinition, which says what it has made, is not in the repository'
      : 'only a cluster can fill in its path, so it may deploy ACK objects of this repository';
    return aboutObject('deployer', deployer.declaration, reason, [bundle.id, object.spec, specAfter]);
  });
}

/** Drops the fields that a routine rollout changes (image, tag, replicas, resources), for comparing specs. */
function withoutRolloutFields(spec: unknown): unknown {
  if (!isFields(spec)) return spec;
  return Object.entries(spec)
    .filter(([field]) => !/^(?:image\w*|tag|replica(?:s|Count)|resources)$/.test(field))
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([field, value]) => [field, withoutRolloutFields(value)]);
}
