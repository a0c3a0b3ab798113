// What a change does to a repository's objects and to its pins (the controller versions that it asks for).
import { findClosest } from '../../domain/repository/environments.ts';
import { isResourceGraph } from '../../domain/repository/kro.ts';
import type { RepoManifest } from '../../domain/repository/manifests.ts';
import type { Pin } from '../../domain/repository/pins.ts';
import { groupBy } from '../../lib/collections.ts';
import { dig } from '../../lib/values.ts';
import type { Changes, Removal, Repository, ResolvedManifest } from '../../model/repository-facts.ts';
import type { Sources } from '../sources.ts';
import { Deletions } from './deletions.ts';
import { resolveManifests } from './resolve.ts';
import type { Revision } from './revision.ts';
import { findSuccessors, haveSameNamespace, pairByKey } from './successors.ts';
import { findUnknownChanges } from './unknown-changes/index.ts';
import type { GetStatus, UnknownChange } from './unknown-changes/shared.ts';
import { listChangedPins } from './version-bumps.ts';

export async function compareRevisions(
  old: Revision,
  current: Revision,
  sources: Sources,
  getStatus: GetStatus,
): Promise<Omit<Changes, 'approvals' | 'versionBumps'> & { unknownChanges: UnknownChange[] }> {
  const [base, head] = [old.repository, current.repository];
  const successors = findSuccessors(old, current);
  const deletions = new Deletions(old, current, successors);
  const [before, after] = [groupByManifest(base), groupByManifest(head)];
  // If the repository has instances of a kro template, compare those instances and skip the template.
  const instantiated = new Set([...before.keys()].flatMap((each) => (isFromKroInstance(each) ? each.template : [])));
  const compared = [...before.keys()].filter((each) => isFromKroInstance(each) || !instantiated.has(each.template));
  const headPins = groupBy(head.pins, ({ service }) => service);
  const pins = pairByKey<Pin>(base.pins, head.pins, ({ service }) => service, [
    (a, b) => a.bundle.id === b.bundle.id && a.environments.join() === b.environments.join(),
    (a, b) => findClosest(a, headPins.get(a.service) ?? []).includes(b),
  ]);
  // Deployers apply before they prune, so resolve deleted objects against the new Namespaces, deployers and pins.
  const stateAtDeletion = {
    manifests: old.contents.manifests.map((item) => ({
      ...item,
      object: ((!deletions.removals.has(item) && successors.get(item)) || item).object,
    })),
    deployers: old.contents.deployers.map((item) => ({
      ...item,
      managedNamespace: (deletions.findSuccessors(item)[0] ?? item).managedNamespace,
    })),
    configuredPins: current.contents.configuredPins,
    pins: base.pins.map((pin) => ({ ...(pins.get(pin) ?? pin), bundle: pin.bundle, environments: pin.environments })),
  };
  const deleted = compared.filter((each) => deletions.removals.has(each));
  const resolvedAtDeletion = groupByManifest(await resolveManifests(stateAtDeletion, deleted, sources));
  const objects = compared.flatMap((manifest): Changes['objects'] => {
    const [successor, removal] = [successors.get(manifest), deletions.removals.get(manifest)];
    // A file that has lost its deployer lacks that deployer's patches and values, so do not compare it.
    const isLeftOver = manifest.bundle.deployer !== undefined && !successor?.bundle.deployer;
    const resolvedAfter = (successor && after.get(successor)) ?? [];
    if (!removal && (resolvedAfter.length === 0 || isLeftOver || deletions.hidden.has(manifest))) return [];
    const isApplied = !removal || (successor !== undefined && isAppliedThoughDeleted(manifest, successor, removal));
    const whenDeleted = resolvedAtDeletion.get(manifest) ?? [];
    return [{ before: before.get(manifest) ?? [], after: resolvedAfter, removal, isApplied, whenDeleted }];
  });
  const kept = new Set(successors.values());
  const unread = new Set(current.contents.unread.map(({ bundle }) => bundle.id));
  return {
    base,
    head,
    objects,
    added: head.resolved.filter(({ manifest }) => !kept.has(manifest)),
    changedPins: listChangedPins(pins, objects),
    removedPins: base.pins.filter((pin) => pin.bundle.selected && !pins.has(pin) && !unread.has(pin.bundle.id)),
    unknownChanges: await findUnknownChanges(old, current, compared, deletions, getStatus),
  };
}

function groupByManifest({ resolved }: Pick<Repository, 'resolved'>): Map<RepoManifest, ResolvedManifest[]> {
  return groupBy(resolved, ({ manifest }) => manifest);
}

function isAppliedThoughDeleted(before: RepoManifest, after: RepoManifest, { cause }: Removal): boolean {
  if (after.bundle.deployer || cause === 'moved' || cause === 'recreated') return true;
  // A deployer may apply an edited file just before it is deleted. The result is known only if it adds nothing.
  const addsNothing = ['commonMetadata', 'postBuild'].every(
    (field) => !dig(before.bundle.deployer?.declaration.object.spec, field),
  );
  return (
    cause === 'cascade' &&
    before.bundle.type === 'file' &&
    before.bundle.id === after.bundle.id &&
    addsNothing &&
    haveSameNamespace(before, after)
  );
}

function isFromKroInstance({ bundle: { deployer } }: RepoManifest): boolean {
  return deployer?.tool === 'kro' && !isResourceGraph(deployer.declaration.object);
}
