// The parts of a change that affect ACK objects in a way that cannot be worked out. Each needs an approval.
import { ownDeletionPolicy } from '../../domain/ack/lifecycle/protection.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import { deployerChain, findApplyBlocker, findChangedSettings } from '../../domain/repository/deployers.ts';
import type { RepoManifest, UnreadSource } from '../../domain/repository/manifests.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { canonical, isFields, sameValue, type Fields } from '../../lib/values.ts';
import { compareVersions, isVersion } from '../../lib/versions.ts';
import type { Deletions } from './deletions.ts';
import type { Revision } from './revision.ts';
import { haveSameNamespace } from './successors.ts';

export interface UnknownChange {
  /** With `object` and `content`, this makes the digest that approves it. */
  type: 'unread' | 'settings' | 'namespace' | 'unapplied-retain' | 'unknown-kind' | 'deployer' | 'path' | 'embedded';
  /** A deployer, an object, or a file named from the root. */
  object: string;
  reason: string;
  content: unknown;
}

/** `compared` are the base's manifests that were asked about. */
export function findUnknownChanges(
  old: Revision,
  current: Revision,
  compared: readonly RepoManifest[],
  deletions: Deletions,
): UnknownChange[] {
  const kept = compared.filter((each) => !deletions.removals.has(each));
  return [
    ...findSettingChanges(kept, deletions),
    ...compared.flatMap((each) => [...findNamespaceChange(each, deletions), ...findUnappliedRetain(each, deletions)]),
    ...findUnknownKindRemovals(old, deletions),
    ...findOpaqueDeployerChanges(old, deletions),
    ...findLostPaths(old, current, deletions),
    ...findUnreadChanges(old, current),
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

/** Compares the unknown settings of each object, and of every deployer in its chain. */
function findSettingChanges(objects: readonly RepoManifest[], deletions: Deletions): UnknownChange[] {
  const declarations = objects.flatMap(({ bundle }) =>
    deployerChain(bundle.deployer).map(({ declaration }) => declaration),
  );
  const found = unique([...objects, ...declarations]).flatMap((was): UnknownChange[] => {
    const unread = deletions.hidden.get(was);
    // An unread source with ACK objects of its own is a gap already.
    if (unread && !(unread.containsAck && unread.bundle.selected)) {
      const reason = `ACK objects depend on it, and ${unread.reason}`;
      // Most sources have no digest, and the approval of one failure must not cover another.
      return [{ type: 'unread', object: unread.bundle.id, reason, content: [unread.deployersDigest, unread.reason] }];
    }
    const is = deletions.underSameDeployer(was);
    const listSettings = ({ bundle, unknownSettings }: RepoManifest): Fields => ({
      ...bundle.deployer?.unknownSettings,
      ...unknownSettings,
    });
    const [from, to]: [Fields, Fields] = [listSettings(was), is ? listSettings(is) : {}];
    // The repository has only the chart's last version, and an earlier one may lack an object or its protection.
    const [version, later] = [was, is].map((each) => each?.bundle.deployer?.chartVersion);
    if (isVersion(version) && isVersion(later) && compareVersions(later, version) < 0)
      to['an earlier version of its chart'] = later;
    const changed = is ? findChangedSettings(from, to) : [];
    if (changed.length === 0) return [];
    const reason = `it deploys ACK objects, and what the change to ${listOf(changed)} does to them is not known`;
    const content = changed.map((name) => [name, from[name], to[name], was.bundle.deployer?.declaration.bundle.id]);
    return [{ type: 'settings', object: was.bundle.deployer?.name ?? was.bundle.id, reason, content }];
  });
  return [...groupBy(found, ({ object, reason }) => `${object} ${reason}`).values()].map((same) => ({
    ...same[0],
    content: unique(same.map(({ content }) => canonical(content))).sort(),
  }));
}

/** An object with no namespace goes wherever it is applied, and the repository does not say where that is. */
function findNamespaceChange(was: RepoManifest, deletions: Deletions): UnknownChange[] {
  const is = was.bundle.deployer ? undefined : deletions.underSameDeployer(was);
  if (is?.bundle.id !== was.bundle.id || haveSameNamespace(was, is) || isRetained(was)) return [];
  const reason = 'it gains or loses its namespace, which deletes it unless it is applied to that one anyway';
  return [aboutObject('namespace', was, reason, [was.bundle.id, is.object.metadata.namespace])];
}

function findUnappliedRetain(was: RepoManifest, { removals }: Deletions): UnknownChange[] {
  const blocker = removals.has(was) && isRetained(was) && findApplyBlocker(was);
  if (!blocker) return [];
  const reason = `the change deletes it, and its retain policy may never have reached the cluster, as ${blocker}`;
  return [aboutObject('unapplied-retain', was, reason, [was.bundle.id, was.bundle.deployer?.name, was.object.spec])];
}

/** A service or a kind that is newer than the atlas has an AWS resource all the same. */
function findUnknownKindRemovals({ repository, objects }: Revision, { removals }: Deletions): UnknownChange[] {
  const resolved = repository.resolved.filter((each) => each.resource ?? !each.controllerVersion.newerThanAtlas);
  const known = new Set(resolved.map(({ manifest }) => manifest));
  const reason = 'the change deletes it, and the atlas does not have its kind';
  return objects
    .filter((was) => was.bundle.selected && !known.has(was) && removals.has(was) && !isRetained(was))
    .map((was) =>
      aboutObject('unknown-kind', was, reason, [was.bundle.id, was.bundle.deployer?.name, was.object.spec]),
    );
}

/** Whether some ACK objects have no known deployer, so that any deployer which was not understood may be theirs. */
function hasUndeployedObjects({ repository }: Revision): boolean {
  return repository.resolved.some(({ manifest }) => !manifest.bundle.deployer);
}

function findUnreadDeployerChanges(old: Revision, current: Revision): UnknownChange[] {
  const toState = ({ deployersDigest, bundle }: UnreadSource): string =>
    canonical([deployersDigest, bundle.deployer?.name]);
  const same = new Set(current.contents.unread.map(toState));
  const read = new Set(current.contents.manifests.map(({ bundle }) => bundle.id));
  return (hasUndeployedObjects(old) ? old.contents.unread : []).flatMap((each) => {
    const { bundle, reason, deployersDigest } = each;
    if (deployersDigest === undefined || same.has(toState(each)) || read.has(bundle.id)) return [];
    const now = current.contents.unread.filter((other) => other.bundle.id === bundle.id).map(toState);
    return {
      type: 'deployer',
      object: bundle.id,
      reason: `it has changed and may deploy ACK objects, but ${reason}`,
      content: [toState(each), now],
    };
  });
}

/** A deployer may be written in another language, or as values of a chart, or have a part of the repository as its source. */
function findLostPaths(old: Revision, current: Revision, { removals }: Deletions): UnknownChange[] {
  const loose = old.repository.resolved.flatMap(({ manifest }) =>
    manifest.bundle.deployer || removals.has(manifest) ? [] : `/${manifest.bundle.variant?.of ?? manifest.bundle.id}/`,
  );
  const now = groupBy(current.contents.namedPaths, ({ path }) => path);
  return [...groupBy(old.contents.namedPaths, ({ path }) => path)].flatMap(([path, named]) => {
    const left = now.get(path) ?? [];
    if (named[0]?.isFollowed || left.length >= named.length || !loose.some((id) => id.includes(`/${path}/`))) return [];
    const reason = 'it has ACK objects, and something that seems to deploy it no longer names it';
    return { type: 'path', object: path, reason, content: [named, left] };
  });
}

function findOpaqueDeployerChanges(old: Revision, deletions: Deletions): UnknownChange[] {
  const mayDeployAny = hasUndeployedObjects(old);
  return old.contents.opaqueDeployers.flatMap((deployer) => {
    const { object, bundle } = deployer.declaration;
    const isKro = deployer.tool === 'kro';
    const is = deletions.underSameDeployer(deployer.declaration)?.object.spec;
    const now = deletions.findSuccessors(deployer);
    const isChanged = isKro
      ? deletions.removals.has(deployer.declaration) ||
        (is !== undefined && !sameValue(withoutRolloutFields(object.spec), withoutRolloutFields(is)))
      : deletions.isDeleted(deployer)
        ? deployer.cascades
        : now.length > 0 &&
          now.every(({ unknownSettings }) => findChangedSettings(deployer.unknownSettings, unknownSettings).length > 0);
    if (!isChanged || !(isKro ? bundle.selected : mayDeployAny)) return [];
    const reason = isKro
      ? 'it is deleted or changed, and its ResourceGraphDefinition, which says what it has made, is not in the repository'
      : 'only a cluster can fill in its path, so it may deploy ACK objects of this repository';
    return aboutObject('deployer', deployer.declaration, reason, [bundle.id, object.spec, is]);
  });
}

/** A spec without the fields that an ordinary release of an application changes. */
function withoutRolloutFields(spec: unknown): unknown {
  if (!isFields(spec)) return spec;
  return Object.entries(spec)
    .filter(([field]) => !/^(?:image\w*|tag|replica(?:s|Count)|resources)$/.test(field))
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([field, value]) => [field, withoutRolloutFields(value)]);
}

/** What could not be read in the base may have held objects that the change removes. */
function findUnreadChanges(old: Revision, current: Revision): UnknownChange[] {
  const { manifests, unread, embeddedDigests } = current.contents;
  const read = new Set(manifests.map(({ bundle }) => bundle.id));
  const stillUnread = new Set(unread.flatMap(({ bundle, containsAck }) => (containsAck ? bundle.id : [])));
  const failures = old.contents.unread.flatMap((each): UnknownChange[] => {
    const { bundle, file, containsAck, isSwitchedOff } = each;
    if (!containsAck || !bundle.selected || stillUnread.has(bundle.id)) return [];
    const { name, withAck } = old.unreadFiles.get(file) ?? { name: bundle.id, withAck: [] };
    const content = withAck.filter((other) => !current.containsAck(other));
    if ((isSwitchedOff === true || read.has(bundle.id)) && content.length === 0) return [];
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
