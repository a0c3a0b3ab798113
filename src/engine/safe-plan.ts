// Makes the plan safe to paste. A controller that resumes work carries out every pending deletion, so the plan must
// first protect those objects, even in namespaces that the run was not asked about.
import { EMPTY_HISTORY } from '../domain/ack/history/history.ts';
import { groupOfCrdName, serviceOfGroup } from '../domain/ack/names.ts';
import { serviceNamedBy, type Resource } from '../domain/ack/resource.ts';
import type { KubeObject } from '../domain/kube/object.ts';
import { subjectKey, subjectOf, type Subject } from '../domain/kube/subject.ts';
import { createTargetFinder } from '../facts/fix-targets.ts';
import { createKroOwnerFinder } from '../facts/kro-owners.ts';
import type { Sources } from '../facts/sources.ts';
import { once, remember, unique, uniqueBy } from '../lib/collections.ts';
import { canonical, withChanges } from '../lib/values.ts';
import type { Entry } from '../model/entry.ts';
import { affectedSubjects, type Finding } from '../model/finding.ts';
import type { Fix } from '../model/fix.ts';
import type { Report } from '../model/report.ts';
import { dependsOnLocation, forLocation } from './external-controller.ts';
import { dropReplacedFallbacks } from './fallbacks.ts';
import {
  protectsPendingDeletion,
  mayResumeReconciling,
  mustPrecedeResuming,
  withSafeFieldManager,
  applyFixRules,
  withPatchesChained,
  targetsOf,
  type FixContext,
} from './fix-rules.ts';
import { findOtherDeletions, withOtherDeletionsNamed } from './other-deletions.ts';
import { withOwnersNamed } from './owners.ts';
import { withPossibleEdits } from './possible-edits.ts';
import { orderFixes } from './plan.ts';
import { withNeededRetries } from './retries.ts';
import type { FactProviders } from './run-checks.ts';
import { withUpgradesMerged } from './upgrades.ts';

/** Returns the shown entries and the plan, which may have steps that protect objects without an entry. */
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
  const others = await findOtherDeletions(found, fitted.filter(isShown), sources, providers);
  const all =
    others.entries.length > 0
      ? await fitToLocation(withUpgradesMerged([...found, ...others.entries], isShown))
      : fitted;
  const [own, outside] = [all.slice(0, found.length), all.slice(found.length)];

  const histories = resources.length > 0 ? await providers.histories() : undefined;
  const withEditsChecked = (entry: Entry): Entry => {
    const resource = resourceAt(entry.subject);
    const history = (resource && histories?.get(resource.object)) ?? EMPTY_HISTORY;
    return withChanges(entry, { fix: entry.fix.map((fix) => withPossibleEdits(fix, resource, history)) });
  };
  const retained = new Set(
    own.flatMap(({ subject, fix }) => (fix.some(protectsPendingDeletion) ? subjectKey(subject) : [])),
  );
  const withoutNeedlessAdvice = (entry: Entry): Entry =>
    retained.has(subjectKey(entry.subject))
      ? { ...entry, fix: entry.fix.filter(({ unlessRetained }) => !unlessRetained) }
      : entry;
  const shown = dropReplacedFallbacks(own.filter(isShown).map(withEditsChecked).map(withoutNeedlessAdvice));
  const targets = all.flatMap(({ fix }) => fix.flatMap(targetsOf));
  const applied = shown.flatMap(({ fix }) =>
    fix.flatMap(({ action }) => (action?.type === 'apply-crds' ? action.crds : [])),
  );
  const objectAt = await createTargetFinder(targets, sources);
  const appliedCrds = new Set(applied.map(({ crd }) => crd));
  const contexts = new Map<string, FixContext>();
  // Of the deletions outside the run, only those of the controllers that the entry resumes hold it back.
  const contextOf = ({ id }: Entry): FixContext => {
    const resumed = outside.filter(({ subject }) => others.resumes(id, subject));
    return remember(contexts, unique(resumed.map(({ subject }) => subject.group)).join(), () => {
      const fixes = [...own, ...resumed].flatMap(({ fix }) => fix);
      const protections = fixes.filter(protectsPendingDeletion).flatMap(({ action }) => action ?? []);
      return {
        appliedCrds,
        objectAt,
        protections: uniqueBy(protections, canonical).map((action) => withSafeFieldManager(action, objectAt)),
        unlistedServices: others.unseen,
        hasUnprotectedDeletion: fixes.some(({ blocksResume }) => blocksResume),
      };
    });
  };
  const withRules = (entry: Entry): Entry => withChanges(entry, { fix: applyFixRules(entry.fix, contextOf(entry)) });
  const changedBy = (fix: Fix, entry: Entry): KubeObject[] => {
    const { action, stage } = fix;
    const addsAnnotation = action?.type === 'annotate' || (action?.type === 'retain' && !action.beingDeleted);
    if (action ? addsAnnotation : fix.targets) return targetsOf(fix).flatMap((target) => objectAt(target) ?? []);
    if (action || (stage !== 'objects' && !fix.edits)) return [];
    return affectedSubjects(entry).flatMap((subject) => resourceAt(subject)?.object ?? []);
  };
  const mentionedBy = (fix: Fix, entry: Entry): KubeObject[] =>
    targetsOf(fix).length > 0
      ? targetsOf(fix).flatMap((target) => objectAt(target) ?? [])
      : affectedSubjects(entry).flatMap((subject) => resourceAt(subject)?.object ?? []);
  const entries = await withOwnersNamed(withOtherDeletionsNamed(shown.map(withRules), others), {
    changedBy,
    mentionedBy,
    findKroOwner: createKroOwnerFinder(sources.inventory),
  });
  // A finding that is ignored, silenced or outside the run is not shown, but its protective steps stay in the plan.
  const hidden = shown.some(({ fix }) => fix.some(mayResumeReconciling))
    ? [...own.filter((entry) => !isShown(entry)), ...outside]
    : [];
  const protective = hidden.map((entry) => withRules({ ...entry, fix: entry.fix.filter(mustPrecedeResuming) }));
  const { plan, prevention } = orderFixes([...entries, ...protective], othersBlocked);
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
