// Makes the plan safe to paste. A controller that resumes work carries out every pending deletion, so the plan must
// first protect those objects, even in namespaces that the run was not asked about.
import { EMPTY_HISTORY } from '../domain/ack/history/history.ts';
import { groupOfCrdName, serviceOfGroup } from '../domain/ack/names.ts';
import { serviceNamedBy, type Resource } from '../domain/ack/resource.ts';
import type { KubeObject } from '../domain/kube/object.ts';
import { subjectKey, subjectOf, type Subject } from '../domain/kube/subject.ts';
import { createTargetFinder, pendingDeletions } from '../facts/fix-targets.ts';
import { createProviders } from '../facts/index.ts';
import { createKroOwnerFinder } from '../facts/kro-owners.ts';
import type { Sources } from '../facts/sources.ts';
import { once, unique, uniqueBy } from '../lib/collections.ts';
import { canonical } from '../lib/values.ts';
import type { Entry } from '../model/entry.ts';
import { affectedSubjects, type Finding } from '../model/finding.ts';
import type { Fix } from '../model/fix.ts';
import type { Report } from '../model/report.ts';
import type { Request } from '../model/request.ts';
import { describeFindings } from './entries.ts';
import { dependsOnLocation, forLocation } from './external-controller.ts';
import { dropReplacedFallbacks } from './fallbacks.ts';
import {
  protectsPendingDeletion,
  mayResumeReconciling,
  withSafeFieldManager,
  applyFixRules,
  withPatchesChained,
  targetsOf,
} from './fix-rules.ts';
import { withOwnersNamed } from './owners.ts';
import { withPossibleEdits } from './possible-edits.ts';
import { orderFixes } from './plan.ts';
import { withNeededRetries } from './retries.ts';
import { linkFindings, runChecks, type FactProviders } from './run-checks.ts';
import { withUpgradesMerged } from './upgrades.ts';

/** Returns the plan and the shown entries, plus entries for pending deletions outside the run's scope. */
export async function buildSafePlan(
  found: Entry[],
  sources: Sources,
  providers: FactProviders,
  othersBlocked: boolean,
  isShown: (finding: Finding) => boolean,
): Promise<Pick<Report, 'entries' | 'plan' | 'prevention'>> {
  const resources = sources.request.topics.includes('resources') ? await providers.resources() : [];
  const bySubject = once(
    () => new Map(resources.map((resource) => [subjectKey(subjectOf(resource.object)), resource])),
  );
  const resourceAt = (subject: Subject): Resource | undefined => bySubject().get(subjectKey(subject));
  const { cluster, scope } = sources.request;
  // An upgrade or a repository is about controllers that the user installs.
  const isLocated = cluster && !scope.upgrade && !scope.repository;
  const fitToLocation = async (entries: Entry[]): Promise<Entry[]> => {
    const needed = withNeededRetries(entries, resourceAt);
    return isLocated ? Promise.all(needed.map((entry) => withPossibleFixes(entry, providers, resourceAt))) : needed;
  };

  const fitted = await fitToLocation(found);
  const resuming = fitted.filter((entry) => isShown(entry) && entry.fix.some(mayResumeReconciling));
  const resumesController = resuming.length > 0;
  const { entries: pending, unseen } = resumesController
    ? await examinePendingDeletions(resuming.flatMap(affectedSubjects), sources, providers)
    : { entries: [], unseen: [] };
  const ids = new Set(found.map(({ id }) => id));
  const outside = pending.filter(({ id }) => !ids.has(id));
  const all = outside.length > 0 ? await fitToLocation(withUpgradesMerged([...found, ...outside], isShown)) : fitted;

  const histories = resources.length > 0 ? await providers.histories() : undefined;
  const withEditsChecked = (entry: Entry): Entry => {
    const resource = resourceAt(entry.subject);
    const history = (resource && histories?.get(resource.object)) ?? EMPTY_HISTORY;
    return { ...entry, fix: entry.fix.map((fix) => withPossibleEdits(fix, resource, history)) };
  };
  const shown = dropReplacedFallbacks(all.filter(isShown).map(withEditsChecked));
  const protections = all.flatMap(({ fix }) =>
    fix.filter(protectsPendingDeletion).flatMap(({ action }) => action ?? []),
  );
  const targets = all.flatMap(({ fix }) => fix.flatMap(targetsOf));
  const applied = shown.flatMap(({ fix }) =>
    fix.flatMap(({ action }) => (action?.type === 'apply-crds' ? action.crds : [])),
  );
  const objectAt = await createTargetFinder(targets, sources);
  const context = {
    appliedCrds: new Set(applied.map(({ crd }) => crd)),
    objectAt,
    protections: uniqueBy(protections, canonical).map((action) => withSafeFieldManager(action, objectAt)),
    unlistedServices: unseen,
    hasUnprotectedDeletion: all.some(({ fix }) => fix.some(({ blocksResume }) => blocksResume)),
  };
  const changedBy = (fix: Fix, entry: Entry): KubeObject[] => {
    const { action, stage } = fix;
    const addsAnnotation = action?.type === 'annotate' || (action?.type === 'retain' && !action.beingDeleted);
    if (action ? addsAnnotation : fix.targets) return targetsOf(fix).flatMap((target) => objectAt(target) ?? []);
    if (action || (stage !== 'objects' && !fix.edits)) return [];
    return affectedSubjects(entry).flatMap((subject) => resourceAt(subject)?.object ?? []);
  };
  const entries = await withOwnersNamed(
    shown.map((entry) => ({ ...entry, fix: applyFixRules(entry.fix, context) })),
    { changedBy, findKroOwner: createKroOwnerFinder(sources.inventory) },
  );
  // Ignoring or silencing a code hides its findings, but their protective steps must stay in the plan.
  const hiddenProtections = resumesController
    ? all
        .filter((entry) => !isShown(entry))
        .map((entry) => ({ ...entry, fix: applyFixRules(entry.fix.filter(protectsPendingDeletion), context) }))
    : [];
  const { plan, prevention } = orderFixes([...entries, ...hiddenProtections], othersBlocked);
  return { entries, plan: withPatchesChained(plan), prevention };
}

/** Keeps the steps as they are if the entry is about a Deployment, or about controllers that run in different places. */
async function withPossibleFixes(
  entry: Entry,
  providers: FactProviders,
  resourceAt: (subject: Subject) => Resource | undefined,
): Promise<Entry> {
  if (entry.subject.kind === 'Deployment' && entry.subject.group === 'apps') return entry;
  if (!entry.fix.some(dependsOnLocation)) return entry;
  const serviceOf = (subject: Subject): string | undefined => {
    const { kind, name, group } = subject;
    if (!group) return kind === 'Controller' ? name : serviceOfGroup(groupOfCrdName(name));
    const object = resourceAt(subject)?.object;
    return serviceOfGroup(group) ?? (object && serviceNamedBy(object));
  };
  const services = unique(affectedSubjects(entry).flatMap((subject) => serviceOf(subject) ?? []));
  const [location, ...others] = unique(await Promise.all(services.map(await providers.locateController())));
  if (!location || others.length > 0) return entry;
  const resources = affectedSubjects(entry).flatMap((subject) => resourceAt(subject) ?? []);
  return { ...entry, fix: entry.fix.flatMap((fix) => forLocation(fix, location, resources)) };
}

async function examinePendingDeletions(
  stalled: Subject[],
  sources: Sources,
  providers: FactProviders,
): Promise<{ entries: Entry[]; unseen: string[] }> {
  const { request } = sources;
  if (!request.cluster) return { entries: [], unseen: [] };
  const examined = request.topics.includes('resources') ? await providers.controllers() : [];
  const { types, unseen } = await pendingDeletions(sources, examined, stalled);
  if (types.length === 0) return { entries: [], unseen };

  const clusterWideRequest: Request = {
    ...request,
    topics: ['resources'],
    scope: { objects: { words: [types.join()] } },
    evidence: undefined,
  };
  const facts = createProviders({ ...sources, request: clusterWideRequest }, await providers.now());
  const deleting = (await facts.resources()).filter(({ object }) => object.metadata.deletionTimestamp);
  const subjects = new Set(deleting.map(({ object }) => subjectKey(subjectOf(object))));
  const findings = linkFindings(await runChecks(['resources'], facts));
  return {
    entries: describeFindings(
      findings.filter(({ subject }) => subjects.has(subjectKey(subject))),
      { upgrading: false, now: await providers.now() },
    ),
    unseen,
  };
}
