// What a change does to the objects and the pins of a repository.
import { findClosest } from '../../domain/repository/environments.ts';
import { isGraph } from '../../domain/repository/kro.ts';
import type { RepoManifest } from '../../domain/repository/manifests.ts';
import type { Pin } from '../../domain/repository/pins.ts';
import { groupBy } from '../../lib/collections.ts';
import { dig } from '../../lib/values.ts';
import type { Changes, Removal, Repository, ResolvedManifest } from '../../model/repository-facts.ts';
import type { Sources } from '../sources.ts';
import { Deletions } from './deletions.ts';
import { resolveManifests } from './resolve.ts';
import type { Revision } from './revision.ts';
import { findSuccessors, haveSameNamespace, pair } from './successors.ts';
import { findUnknownChanges, type UnknownChange } from './unknown-changes.ts';

export async function compareRevisions(
  old: Revision,
  current: Revision,
  sources: Sources,
): Promise<Omit<Changes, 'approvals' | 'versionBumps'> & { unknownChanges: UnknownChange[] }> {
  const [base, head] = [old.repository, current.repository];
  const successors = findSuccessors(old, current);
  const deletions = new Deletions(old, current, successors);
  const [before, after] = [groupByManifest(base), groupByManifest(head)];
  // A template of kro is compared through its instances, where the repository has any.
  const instantiated = new Set([...before.keys()].flatMap((each) => (isFromKroInstance(each) ? each.template : [])));
  const compared = [...before.keys()].filter((each) => isFromKroInstance(each) || !instantiated.has(each.template));
  const headPins = groupBy(head.pins, ({ service }) => service);
  const pins = pair<Pin>(base.pins, head.pins, ({ service }) => service, [
    (a, b) => a.bundle.id === b.bundle.id && a.environments.join() === b.environments.join(),
    (a, b) => findClosest(a, headPins.get(a.service) ?? []).includes(b),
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
  const resolvedAtDeletion = groupByManifest(await resolveManifests(surroundings, deleted, sources));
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
    unknownChanges: findUnknownChanges(old, current, compared, deletions),
  };
}

function groupByManifest({ resolved }: Pick<Repository, 'resolved'>): Map<RepoManifest, ResolvedManifest[]> {
  return groupBy(resolved, ({ manifest }) => manifest);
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
    haveSameNamespace(was, is)
  );
}

function isFromKroInstance({ bundle: { deployer } }: RepoManifest): boolean {
  return deployer?.tool === 'kro' && !isGraph(deployer.declaration.object);
}
