// Finds the changes whose effect on ACK objects cannot be worked out. The user must approve each in .ack-doctor.yaml.
import { ownDeletionPolicy } from '../../domain/ack/lifecycle/protection.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import { deployerChain, findApplyBlocker, findChangedSettings } from '../../domain/repository/deployers.ts';
import {
  isExpression,
  toObjectKey,
  type Bundle,
  type RepoManifest,
  type UnreadableSource,
} from '../../domain/repository/manifests.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { canonical, isFields, sameValue, type Fields } from '../../lib/values.ts';
import { compareVersions, isVersion } from '../../lib/versions.ts';
import { listSets } from './applied-config.ts';
import type { Deletions } from './deletions.ts';
import type { Revision } from './revision.ts';
import { haveSameNamespace } from './successors.ts';

export interface UnknownChange {
  /** `type`, `object` and `content` are hashed into the digest that an approval must quote. */
  type: 'unread' | 'settings' | 'namespace' | 'unapplied-retain' | 'unknown-kind' | 'deployer' | 'path' | 'embedded';
  /** What changed: a deployer, an object, or a path relative to the root. */
  object: string;
  reason: string;
  content: unknown;
}

/**
 * What the run makes of a source that cannot be read. One that is `silenced` would fail the run, but the same change
 * that touches it accepts it or leaves it out.
 */
export type UnreadStatus = 'fails' | 'excused' | 'silenced';
export type GetStatus = (unread: UnreadableSource) => UnreadStatus;

/** `compared` are the base revision's manifests under the user's paths. */
export function findUnknownChanges(
  old: Revision,
  current: Revision,
  compared: readonly RepoManifest[],
  deletions: Deletions,
  getStatus: GetStatus,
): UnknownChange[] {
  const kept = compared.filter((each) => !deletions.removals.has(each));
  const unread = findUnreadChanges(old, current, getStatus);
  return [
    ...findSettingChanges(kept, deletions, getStatus),
    ...compared.flatMap((each) => [...findNamespaceChange(each, deletions), ...findUnappliedRetain(each, deletions)]),
    ...findUnknownKindRemovals(old, deletions),
    ...findOpaqueDeployerChanges(old, deletions),
    ...findLostPaths(old, current, deletions),
    ...findLostNamespaces(old, current, kept),
    ...findReplacedValues(old, current, kept),
    ...unread,
    ...findSwitchedOffChanges(old, current).filter(({ object }) => !unread.some((each) => each.object === object)),
    ...findUnreadDeployerChanges(old, current),
  ];
}

function aboutObject(
  type: UnknownChange['type'],
  { object }: RepoManifest,
  reason: string,
  content: unknown,
): UnknownChange {
  return { type, object: `${object.kind} ${qualifiedName(object.metadata)}`, reason, content };
}

const isRetained = ({ object }: RepoManifest): boolean => ownDeletionPolicy(object) === 'retain';

/** Finds changes to settings that `check` does not model, on these objects and on the deployers above them. */
function findSettingChanges(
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
function findNamespaceChange(before: RepoManifest, deletions: Deletions): UnknownChange[] {
  const after = before.bundle.deployer ? undefined : deletions.underSameDeployer(before);
  if (after?.bundle.id !== before.bundle.id || haveSameNamespace(before, after) || isRetained(before)) return [];
  const reason = 'it gains or loses its namespace, which deletes it unless it is applied to that one anyway';
  return [aboutObject('namespace', before, reason, [before.bundle.id, after.object.metadata.namespace])];
}

/** Flags the deletion of a `retain` object if its deployer may never have applied that policy. */
function findUnappliedRetain(old: RepoManifest, { removals }: Deletions): UnknownChange[] {
  const blocker = removals.has(old) && isRetained(old) && findApplyBlocker(old);
  if (!blocker) return [];
  const reason = `the change deletes it, and its retain policy may never have reached the cluster, as ${blocker}`;
  return [aboutObject('unapplied-retain', old, reason, [old.bundle.id, old.bundle.deployer?.name, old.object.spec])];
}

/** Flags the deletion of a kind that is newer than the atlas of ACK's releases: it still has an AWS resource. */
function findUnknownKindRemovals({ repository, objects }: Revision, { removals }: Deletions): UnknownChange[] {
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

function findUnreadDeployerChanges(old: Revision, current: Revision): UnknownChange[] {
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
function findLostPaths(old: Revision, current: Revision, { removals }: Deletions): UnknownChange[] {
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
function findOpaqueDeployerChanges(old: Revision, deletions: Deletions): UnknownChange[] {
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

/** Flags a Namespace that is gone from a path that is left out, as it takes the checked objects in it along. */
function findLostNamespaces(old: Revision, current: Revision, kept: readonly RepoManifest[]): UnknownChange[] {
  const { manifests, excludedNamespaces } = current.contents;
  const names = manifests.flatMap(({ object }) => (object.kind === 'Namespace' ? object.metadata.name : []));
  const left = new Set([...excludedNamespaces, ...names]);
  const atRisk = groupBy(kept, (each) => !isRetained(each) && each.object.metadata.namespace);
  const reason = 'the change removes it from a path that is left out, and deleting it deletes the ACK objects in it';
  return unique(old.contents.excludedNamespaces).flatMap((name) => {
    const content = left.has(name) ? undefined : atRisk.get(name)?.map(toObjectKey).sort();
    return content ? { type: 'namespace', object: `Namespace ${name}`, reason, content } : [];
  });
}

/** The configuration deploys nothing, but values that replace a chart's others suggest that a pipeline's changed too. */
function findReplacedValues(old: Revision, current: Revision, kept: readonly RepoManifest[]): UnknownChange[] {
  const inCharts = ({ bundle }: RepoManifest): string | false => bundle.type === 'chart' && (bundle.source ?? false);
  const objectsNow = groupBy(current.objects, inCharts);
  return [...groupBy(kept, inCharts)].flatMap(([chart, objects]): UnknownChange[] => {
    if (!chart) return [];
    const listIds = ({ config }: Revision): string[] =>
      listSets(config, chart).map(({ id }) => (id ? `${chart} with ${id}` : chart));
    const [before, after] = [listIds(old), listIds(current)];
    const added = after.filter((id) => !before.includes(id));
    const rendered = groupBy(
      objectsNow.get(chart)?.filter(({ bundle }) => added.includes(bundle.id)) ?? [],
      toObjectKey,
    );
    const isLost = (each: RepoManifest): boolean => {
      const { name, namespace } = each.object.metadata;
      const same =
        rendered.get(toObjectKey(each))?.filter((other) => isExpression(namespace) || haveSameNamespace(each, other)) ??
        [];
      return isRetained(each) ? !same.every(isRetained) : same.length === 0 && !isExpression(name);
    };
    const isReplaced = ({ bundle: { id } }: RepoManifest): boolean =>
      added.length > 0 && before.includes(id) && !after.includes(id);
    const lost = unique(objects.filter((each) => isReplaced(each) && isLost(each)).map(({ object }) => object.kind));
    const reason = `with the values that the configuration now gives it, a ${listOf(lost)} is gone or no longer retained`;
    return lost.length > 0 ? [{ type: 'settings', object: chart, reason, content: [before, after] }] : [];
  });
}

/** Flags a switched-off object that may be renamed, removed or less protected. A pipeline may switch it on. */
function findSwitchedOffChanges(old: Revision, current: Revision): UnknownChange[] {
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

/** Flags changes to files that could not be read in the base, as they may have had objects that are now removed. */
function findUnreadChanges(old: Revision, current: Revision, getStatus: GetStatus): UnknownChange[] {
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
