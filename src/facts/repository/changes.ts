// What a change does to the objects and the pins of a repository, and what of it cannot be judged.
import { ownDeletionPolicy } from '../../domain/ack/lifecycle/protection.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import type { RepoManifest, UnreadSource } from '../../domain/repository/manifests.ts';
import { deployerChain, findApplyBlocker, findChangedSettings } from '../../domain/repository/deployers.ts';
import { findNearestByEnvironment } from '../../domain/repository/environments.ts';
import { isGraph } from '../../domain/repository/kro.ts';
import type { Pin } from '../../domain/repository/pins.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { canonical, dig, isFields, sameValue, type Fields } from '../../lib/values.ts';
import { compareVersions, isVersion } from '../../lib/versions.ts';
import type { Changes, Removal } from '../../model/repository-facts.ts';
import type { Sources } from '../sources.ts';
import { Deletions } from './deletions.ts';
import { resolveManifests } from './resolve.ts';
import { findSuccessors, pair, sameNamespace, type Revision } from './successors.ts';

/** A part of the change that bears on ACK objects, and whose effect is not known. */
export interface UnknownChange {
  /** With `object` and `content`, this makes the digest that approves it. */
  type: 'unread' | 'settings' | 'namespace' | 'unapplied-retain' | 'unknown-kind' | 'deployer' | 'path' | 'embedded';
  /** A deployer, an object, or a file named from the root. */
  object: string;
  reason: string;
  content: unknown;
}

export async function compareRevisions(
  old: Revision,
  current: Revision,
  sources: Sources,
): Promise<Omit<Changes, 'approvals' | 'versionBumps'> & { unknownChanges: UnknownChange[] }> {
  const [base, head] = [old.repository, current.repository];
  const successors = findSuccessors(old, current);
  const deletions = new Deletions(old, current, successors);
  const [before, after] = [
    groupBy(base.resolved, ({ manifest }) => manifest),
    groupBy(head.resolved, ({ manifest }) => manifest),
  ];
  // A template of kro is judged through its instances, where the repository has any.
  const instantiated = new Set([...before.keys()].flatMap((each) => (isOfInstance(each) ? each.template : [])));
  const compared = [...before.keys()].filter((each) => isOfInstance(each) || !instantiated.has(each.template));
  const pins = pair<Pin>(base.pins, head.pins, ({ service }) => service, [
    (a, b) => a.bundle.id === b.bundle.id && a.environments.join() === b.environments.join(),
    (a, b) =>
      findNearestByEnvironment(
        a,
        head.pins.filter(({ service }) => service === a.service),
      ).includes(b),
  ]);
  // A tool applies before it prunes, so what is deleted may already have lost the policy that it inherited.
  const surroundings = {
    manifests: old.contents.manifests.map((was) => ({
      ...was,
      object: ((!deletions.removals.has(was) && successors.get(was)) || was).object,
    })),
    deployers: old.contents.deployers.map((was) => ({
      ...was,
      managedNamespace: (deletions.findSuccessors(was)[0] ?? was).managedNamespace,
    })),
    pins: base.pins.map((was) => ({ ...(pins.get(was) ?? was), bundle: was.bundle, environments: was.environments })),
  };
  const deleted = compared.filter((each) => deletions.removals.has(each));
  const resolvedAtDeletion = groupBy(
    (await resolveManifests(surroundings, deleted, sources)).resolved,
    ({ manifest }) => manifest,
  );
  const objects = compared.flatMap((manifest): Changes['objects'] => {
    const [successor, removal] = [successors.get(manifest), deletions.removals.get(manifest)];
    // What no deployer applies any more lacks its patches and values, and says nothing of the object in the cluster.
    const isLeftOver = manifest.bundle.deployer !== undefined && !successor?.bundle.deployer;
    const later = (successor && after.get(successor)) ?? [];
    if (!removal && (later.length === 0 || isLeftOver || deletions.hidden.has(manifest))) return [];
    const isApplied = !removal || (successor !== undefined && isAppliedThoughDeleted(manifest, successor, removal));
    const whenDeleted = resolvedAtDeletion.get(manifest) ?? [];
    return [{ before: before.get(manifest) ?? [], after: later, removal, isApplied, whenDeleted }];
  });
  const kept = new Set(successors.values());
  const unread = new Set(current.contents.unread.map(({ bundle }) => bundle.id));
  return {
    base,
    head,
    objects,
    added: head.resolved.filter(({ manifest }) => !kept.has(manifest)),
    changedPins: [...pins].flatMap(([was, pin]) =>
      pin.bundle.selected && was.version !== pin.version ? { before: was, after: pin } : [],
    ),
    removedPins: base.pins.filter((pin) => pin.bundle.selected && !pins.has(pin) && !unread.has(pin.bundle.id)),
    unknownChanges: [
      ...findSettingChanges(
        compared.filter((each) => !deletions.removals.has(each)),
        deletions,
      ),
      ...namespaceChanges(compared, deletions),
      ...unappliedRetains(deleted),
      ...unknownRemovals(old, deletions),
      ...opaqueChanges(old, deletions),
      ...lostPaths(old, current, deletions),
      ...unreadChanges(old, current),
      ...unreadDeployerChanges(old, current),
    ],
  };
}

function isAppliedThoughDeleted(was: RepoManifest, is: RepoManifest, { cause }: Removal): boolean {
  if (is.bundle.deployer || cause === 'moved' || cause === 'recreated') return true;
  // A deployer may apply an edited file before it is deleted itself. That is known where it adds nothing to the file.
  const addsNothing = ['commonMetadata', 'postBuild'].every(
    (field) => !dig(was.bundle.deployer?.declaration.object.spec, field),
  );
  return (
    cause === 'cascade' &&
    was.bundle.type === 'file' &&
    was.bundle.id === is.bundle.id &&
    addsNothing &&
    sameNamespace(was, is)
  );
}

function isOfInstance({ bundle: { deployer } }: RepoManifest): boolean {
  return deployer?.tool === 'kro' && !isGraph(deployer.declaration.object);
}

/** Follows each object up through all that deploys it. */
function findSettingChanges(objects: readonly RepoManifest[], deletions: Deletions): UnknownChange[] {
  const declarations = objects.flatMap(({ bundle }) =>
    deployerChain(bundle.deployer).map(({ declaration }) => declaration),
  );
  const found = unique([...objects, ...declarations]).flatMap((was): UnknownChange[] => {
    const unread = deletions.hidden.get(was);
    // One that holds ACK objects is a gap already.
    if (unread && !(unread.containsAck && unread.bundle.selected)) {
      const reason = `ACK objects depend on it, and ${unread.reason}`;
      return [{ type: 'unread', object: unread.bundle.id, reason, content: unread.deployersDigest }];
    }
    const is = deletions.underSameDeployer(was);
    const settingsOf = ({ bundle, unknownSettings }: RepoManifest): Fields => ({
      ...bundle.deployer?.unknownSettings,
      ...unknownSettings,
    });
    const [from, to]: [Fields, Fields] = [settingsOf(was), is ? settingsOf(is) : {}];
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
function namespaceChanges(objects: readonly RepoManifest[], deletions: Deletions): UnknownChange[] {
  return objects.flatMap((was) => {
    const is = was.bundle.deployer ? undefined : deletions.underSameDeployer(was);
    if (is?.bundle.id !== was.bundle.id || sameNamespace(was, is) || ownDeletionPolicy(was.object) === 'retain')
      return [];
    return {
      type: 'namespace',
      object: `${was.object.kind} ${qualifiedName(was.object.metadata)}`,
      reason: 'it gains or loses its namespace, which deletes it unless it is applied to that one anyway',
      content: [was.bundle.id, is.object.metadata.namespace],
    };
  });
}

function unappliedRetains(deleted: readonly RepoManifest[]): UnknownChange[] {
  return deleted.flatMap((each) => {
    const [{ object, bundle }, setting] = [each, findApplyBlocker(each)];
    if (!setting || ownDeletionPolicy(object) !== 'retain') return [];
    return {
      object: `${object.kind} ${qualifiedName(object.metadata)}`,
      type: 'unapplied-retain',
      reason: `the change deletes it, and its retain policy may never have reached the cluster, as ${setting}`,
      content: [bundle.id, bundle.deployer?.name, object.spec],
    };
  });
}

/** A service or a kind that is newer than the atlas has an AWS resource all the same. */
function unknownRemovals({ repository: { resolved }, objects }: Revision, { removals }: Deletions): UnknownChange[] {
  const known = new Set(
    resolved.flatMap(({ manifest, resource, controllerVersion }) =>
      resource || !controllerVersion.newerThanAtlas ? manifest : [],
    ),
  );
  return objects.flatMap((each) => {
    const { object, bundle } = each;
    if (!bundle.selected || known.has(each) || !removals.has(each) || ownDeletionPolicy(object) === 'retain') return [];
    return {
      object: `${object.kind} ${qualifiedName(object.metadata)}`,
      type: 'unknown-kind',
      reason: 'the change deletes it, and the atlas does not have its kind',
      content: [bundle.id, bundle.deployer?.name, object.spec],
    };
  });
}

/** Whether it has ACK objects whose deployer is not known, and so could be any that was not understood. */
function hasLooseObjects({ repository }: Revision): boolean {
  return repository.resolved.some(({ manifest }) => !manifest.bundle.deployer);
}

function unreadDeployerChanges(old: Revision, current: Revision): UnknownChange[] {
  const stateOf = ({ deployersDigest, bundle }: UnreadSource): string =>
    canonical([deployersDigest, bundle.deployer?.name]);
  const same = new Set(current.contents.unread.map(stateOf));
  const read = new Set(current.contents.manifests.map(({ bundle }) => bundle.id));
  return (hasLooseObjects(old) ? old.contents.unread : []).flatMap((each) => {
    const { bundle, reason, deployersDigest } = each;
    if (deployersDigest === undefined || same.has(stateOf(each)) || read.has(bundle.id)) return [];
    const now = current.contents.unread.filter((other) => other.bundle.id === bundle.id).map(stateOf);
    return {
      type: 'deployer',
      object: bundle.id,
      reason: `it has changed and may deploy ACK objects, but ${reason}`,
      content: [stateOf(each), now],
    };
  });
}

/** A deployer may be written in another language, or as values of a chart, or have a part of the repository as its source. */
function lostPaths(old: Revision, current: Revision, { removals }: Deletions): UnknownChange[] {
  const loose = old.repository.resolved.flatMap(({ manifest }) =>
    manifest.bundle.deployer || removals.has(manifest) ? [] : `/${manifest.bundle.id.split(' with ')[0]}/`,
  );
  const byPath = ({ contents }: Revision): Map<string, Revision['contents']['namedPaths']> =>
    groupBy(contents.namedPaths, ({ path }) => path);
  const now = byPath(current);
  return [...byPath(old)].flatMap(([path, named]) => {
    const left = now.get(path) ?? [];
    if (named[0]?.isFollowed || left.length >= named.length || !loose.some((id) => id.includes(`/${path}/`))) return [];
    const reason = 'it has ACK objects, and something that seems to deploy it no longer names it';
    return { type: 'path', object: path, reason, content: [named, left] };
  });
}

function opaqueChanges(old: Revision, deletions: Deletions): UnknownChange[] {
  const mayDeployAny = hasLooseObjects(old);
  return old.contents.opaqueDeployers.flatMap((deployer) => {
    const { object, bundle } = deployer.declaration;
    const isOfKro = deployer.tool === 'kro';
    const is = deletions.underSameDeployer(deployer.declaration)?.object.spec;
    const now = deletions.findSuccessors(deployer);
    const isChanged = isOfKro
      ? deletions.removals.has(deployer.declaration) ||
        (is !== undefined && !sameValue(withoutRollout(object.spec), withoutRollout(is)))
      : deletions.isDeleted(deployer)
        ? deployer.cascades
        : now.length > 0 &&
          now.every(({ unknownSettings }) => findChangedSettings(deployer.unknownSettings, unknownSettings).length > 0);
    if (!isChanged || !(isOfKro ? bundle.selected : mayDeployAny)) return [];
    const reason = isOfKro
      ? 'it is deleted or changed, and its ResourceGraphDefinition, which says what it has made, is not in the repository'
      : 'only a cluster can fill in its path, so it may deploy ACK objects of this repository';
    return {
      type: 'deployer',
      object: `${object.kind} ${qualifiedName(object.metadata)}`,
      reason,
      content: [bundle.id, object.spec, is],
    };
  });
}

/** Without the fields that an ordinary release of an application changes. */
function withoutRollout(spec: unknown): unknown {
  if (!isFields(spec)) return spec;
  return Object.entries(spec)
    .filter(([field]) => !/^(?:image\w*|tag|replica(?:s|Count)|resources)$/.test(field))
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([field, value]) => [field, withoutRollout(value)]);
}

/** What could not be read in the base may have held objects that the change removes. */
function unreadChanges(old: Revision, current: Revision): UnknownChange[] {
  const { manifests, unread, embeddedDigests } = current.contents;
  const read = new Set(manifests.map(({ bundle }) => bundle.id));
  const stillUnread = new Set(unread.flatMap(({ bundle, containsAck }) => (containsAck ? bundle.id : [])));
  const failures = old.contents.unread.flatMap(
    ({ bundle, file, reason, containsAck, isSwitchedOff }): UnknownChange | [] => {
      if (!containsAck || !bundle.selected || stillUnread.has(bundle.id)) return [];
      const { name, holding } = old.unreadFiles.get(file) ?? { name: bundle.id, holding: [] };
      const lost = holding.filter((each) => !current.containsAck(each));
      const isFixed = (isSwitchedOff === true || read.has(bundle.id)) && lost.length === 0;
      return isFixed
        ? []
        : {
            type: 'unread',
            object: name,
            reason: `it may have lost ACK objects, as in the base ${reason}`,
            content: lost,
          };
    },
  );
  const digests = new Set(embeddedDigests.values());
  const embedded = [...old.contents.embeddedDigests].flatMap(([name, digest]): UnknownChange | [] => {
    const reason = 'it has an ACK object inside something else, which is not read, and it has changed';
    return digests.has(digest)
      ? []
      : { type: 'embedded', object: name, reason, content: [digest, embeddedDigests.get(name)] };
  });
  return [...failures, ...embedded];
}
