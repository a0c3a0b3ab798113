// Makes the plan safe to paste. A controller that resumes work carries out every pending deletion, so the plan must
// first protect those objects, even in namespaces that the run was not asked about.
import { subjectKey, subjectOf, type Subject } from '../domain/kube/subject.ts';
import { createTargetFinder, pendingDeletions } from '../facts/fix-targets.ts';
import { createProviders } from '../facts/index.ts';
import type { Sources } from '../facts/sources.ts';
import { once, uniqueBy } from '../lib/collections.ts';
import { canonical } from '../lib/values.ts';
import type { Entry } from '../model/entry.ts';
import { affectedSubjects, type Finding } from '../model/finding.ts';
import type { Report } from '../model/report.ts';
import type { Request } from '../model/request.ts';
import { describeFindings } from './entries.ts';
import { dropReplacedFallbacks } from './fallbacks.ts';
import {
  withoutRename,
  protectsPendingDeletion,
  mayResumeReconciling,
  withSafeFieldManager,
  applyFixRules,
  withPatchesChained,
} from './fix-rules.ts';
import { orderFixes } from './plan.ts';
import { linkFindings, runChecks, type FactProviders } from './run-checks.ts';

/** Returns the plan and the shown entries, plus entries for pending deletions outside the run's scope. */
export async function buildSafePlan(
  found: Entry[],
  sources: Sources,
  providers: FactProviders,
  othersBlocked: boolean,
  isShown: (finding: Finding) => boolean,
): Promise<Pick<Report, 'entries' | 'plan' | 'prevention'>> {
  const resuming = found.filter((entry) => isShown(entry) && entry.fix.some(mayResumeReconciling));
  const resumesController = resuming.length > 0;
  const { entries: pending, unseen } = resumesController
    ? await examinePendingDeletions(resuming.flatMap(affectedSubjects), sources, providers)
    : { entries: [], unseen: [] };
  const ids = new Set(found.map(({ id }) => id));
  const all = [...found, ...pending.filter(({ id }) => !ids.has(id))];

  const resources = sources.request.topics.includes('resources') ? await providers.resources() : [];
  const bySubject = once(
    () => new Map(resources.map((resource) => [subjectKey(subjectOf(resource.object)), resource])),
  );
  const withoutRenames = (entry: Entry): Entry => ({
    ...entry,
    fix: entry.fix.map((fix) => withoutRename(fix, bySubject().get(subjectKey(entry.subject)))),
  });
  const shown = dropReplacedFallbacks(all.filter(isShown).map(withoutRenames));
  const protections = all.flatMap(({ fix }) =>
    fix.filter(protectsPendingDeletion).flatMap(({ action }) => action ?? []),
  );
  const targets = all.flatMap(({ fix }) =>
    fix.flatMap(({ action }) => (action && 'target' in action ? action.target : [])),
  );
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
  const entries = shown.map((entry) => ({ ...entry, fix: applyFixRules(entry.fix, context) }));
  // Ignoring or silencing a code hides its findings, but their protective steps must stay in the plan.
  const hiddenProtections = resumesController
    ? all
        .filter((entry) => !isShown(entry))
        .map((entry) => ({ ...entry, fix: applyFixRules(entry.fix.filter(protectsPendingDeletion), context) }))
    : [];
  const { plan, prevention } = orderFixes([...entries, ...hiddenProtections], othersBlocked);
  return { entries, plan: withPatchesChained(plan), prevention };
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
