// Makes the plan safe to paste. A controller that resumes work carries out every pending deletion, so the plan must
// first protect those objects, even in namespaces that the run was not asked about.
import { EMPTY_HISTORY } from '../domain/ack/history/history.ts';
import type { ManagedResource, Resource } from '../domain/ack/resource.ts';
import { subjectKey, subjectOf, type Subject } from '../domain/kube/subject.ts';
import { createTargetFinder } from '../facts/fix-targets.ts';
import { createKroOwnerFinder } from '../facts/kro-owners.ts';
import type { Sources } from '../facts/sources.ts';
import { once, remember, unique, uniqueBy } from '../lib/collections.ts';
import { canonical } from '../lib/values.ts';
import { mapFixes, type Entry } from '../model/entry.ts';
import { affectedSubjects, type Finding } from '../model/finding.ts';
import type { Report } from '../model/report.ts';
import { withStepsForLocation } from './external-controller.ts';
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
import { definitionOf } from './codes.ts';
import { dropAdviceIfRetained, dropReplacedFallbacks, withNeededRetries } from './needless-fixes.ts';
import { findOtherDeletions, withOtherDeletionsNamed } from './other-deletions.ts';
import { withOwnersNamed } from './owners.ts';
import { withPossibleEdits } from './possible-edits.ts';
import { orderFixes } from './plan.ts';
import { withRetainCautions } from './retain-caution.ts';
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
    return isLocated ? Promise.all(needed.map((entry) => withStepsForLocation(entry, providers, resourceAt))) : needed;
  };

  const fitted = await fitToLocation(found);
  const others = await findOtherDeletions(found, fitted.filter(isShown), sources, providers);
  const all =
    others.entries.length > 0
      ? await fitToLocation(withUpgradesMerged([...found, ...others.entries], isShown))
      : fitted;
  const [own, outside] = [all.slice(0, found.length), all.slice(found.length)];

  const histories = resources.length > 0 ? await providers.histories() : undefined;
  const gone = new Set(
    found.flatMap(({ code, subject }) => (definitionOf(code).saysResourceIsGone ? subjectKey(subject) : [])),
  );
  const withEditsChecked = (entry: Entry): Entry => {
    const resource = resourceAt(entry.subject);
    const history = (resource && histories?.get(resource.object)) ?? EMPTY_HISTORY;
    return mapFixes(entry, (fix) => withPossibleEdits(fix, resource, history, gone.has(subjectKey(entry.subject))));
  };
  const needed = dropReplacedFallbacks(dropAdviceIfRetained(own.filter(isShown).map(withEditsChecked), own));
  // An upgrade's checks weigh both versions of the controller themselves.
  const shown = scope.upgrade
    ? needed
    : withRetainCautions(needed, scope.repository ? await listDeclaredResources(providers) : resources);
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
  const withRules = (entry: Entry): Entry => {
    const context = contextOf(entry);
    return mapFixes(entry, (fix) => applyFixRules(fix, context));
  };
  const entries = await withOwnersNamed(withOtherDeletionsNamed(shown.map(withRules), others), {
    objectsOf: (fix, entry) =>
      targetsOf(fix).length > 0
        ? targetsOf(fix).flatMap((target) => objectAt(target) ?? [])
        : affectedSubjects(entry).flatMap((subject) => resourceAt(subject)?.object ?? []),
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

/** The repository's objects, and those that the change deletes, each under the controller that will then run. */
async function listDeclaredResources(providers: FactProviders): Promise<ManagedResource[]> {
  const [repository, changes] = await Promise.all([providers.repository(), providers.changes()]);
  const deleted = changes?.objects.flatMap(({ whenDeleted }) => whenDeleted) ?? [];
  return [...(repository?.resolved ?? []), ...deleted].flatMap(({ resource }) => resource ?? []);
}
