// A controller that resumes work carries out every pending deletion, also those that the run was not asked about.
// Their findings stay out of the report, but the plan protects them, and the step that resumes says so. It does the
// same for a deletion that is ignored, or is part of another answer.
import { featureSupport } from '../domain/ack/controller/runtime.ts';
import { findAckFinalizer } from '../domain/ack/lifecycle/conditions.ts';
import { deletionEffect, type DeletionEffect } from '../domain/ack/lifecycle/protection.ts';
import { serviceOfGroup } from '../domain/ack/names.ts';
import { formatSubject, subjectKey, subjectOf, type Subject } from '../domain/kube/subject.ts';
import { createResumedServiceFinder, findTypesBeingDeleted } from '../facts/fix-targets.ts';
import { createProviders } from '../facts/index.ts';
import type { Sources } from '../facts/sources.ts';
import { groupBy, indexBy, sortBy, unique } from '../lib/collections.ts';
import { reachableFrom } from '../lib/graph.ts';
import { count, listOf } from '../lib/phrases.ts';
import { mapFixes, type Entry } from '../model/entry.ts';
import { affectedSubjects } from '../model/finding.ts';
import type { Fix } from '../model/fix.ts';
import type { Request } from '../model/request.ts';
import { describeFindings } from './entries.ts';
import { mayResumeController, mustPrecedeResuming, protectsPendingDeletion } from './fix-rules.ts';
import { groupIntoSteps, withNote } from './plan.ts';
import { runAndLink, type FactProviders } from './run-checks.ts';

interface BlockedDeletion {
  subject: Subject;
  /** What it does in AWS once the plan has protected it, if that is proven. */
  effect?: DeletionEffect;
  /** The findings whose own answer already says what the deletion does. */
  reportedBy: Set<string>;
}

export interface OtherDeletions {
  /** Their findings, with only the fixes that must come before a controller resumes. */
  entries: Entry[];
  blocked: BlockedDeletion[];
  /** The services whose objects could not all be listed. */
  unseen: string[];
  /** Whether the fixes of the finding with this id may resume the object's controller. */
  resumes: (id: string, object: Subject) => boolean;
}

const MAX_NAMES = 2;

/** `found` has all the findings of the run, and `shown` those that it reports. */
export async function findOtherDeletions(
  found: readonly Entry[],
  shown: readonly Entry[],
  sources: Sources,
  providers: FactProviders,
): Promise<OtherDeletions> {
  const { request } = sources;
  const resuming = shown.filter(({ fix }) => fix.some(mayResumeController));
  if (!request.cluster || resuming.length === 0) return { entries: [], blocked: [], unseen: [], resumes: () => false };
  const examined = request.topics.includes('resources') ? await providers.controllers() : [];
  const findServices = await createResumedServiceFinder(sources, examined);
  const symptoms = indexBy(found, ({ causedBy }) => causedBy);
  const services = new Map(
    resuming.map((entry) => [
      entry.id,
      findServices([
        ...affectedSubjects(entry),
        ...entry.deployments,
        ...entry.fix.flatMap(listChangedSubjects),
        ...(symptoms.get(entry.id) ?? []).map(({ subject }) => subject),
      ]),
    ]),
  );
  const resumes = (id: string, { group = '' }: Subject): boolean =>
    services.get(id)?.includes(serviceOfGroup(group) ?? '') ?? false;
  const { types, unseen } = await findTypesBeingDeleted(sources, unique([...services.values()].flat()));
  const deletions =
    types.length > 0 ? await diagnoseDeletions(types, found, shown, sources, providers) : { entries: [], blocked: [] };
  return { ...deletions, unseen, resumes };
}

function listChangedSubjects({ action }: Fix): Subject[] {
  if (action?.type === 'apply-crds')
    return action.crds.map(({ crd }) => ({ kind: 'CustomResourceDefinition', name: crd }));
  if (action?.type !== 'start' && action?.type !== 'restart') return [];
  return [{ kind: 'Deployment', group: 'apps', namespace: action.target.namespace, name: action.target.name }];
}

async function diagnoseDeletions(
  types: string[],
  found: readonly Entry[],
  shown: readonly Entry[],
  sources: Sources,
  providers: FactProviders,
): Promise<Pick<OtherDeletions, 'entries' | 'blocked'>> {
  const request: Request = {
    ...sources.request,
    topics: ['resources'],
    scope: { objects: { words: [types.join()] } },
    evidence: undefined,
  };
  const now = await providers.now();
  const facts = createProviders({ ...sources, request }, now);
  const deleting = (await facts.resources()).filter(({ object }) => object.metadata.deletionTimestamp);
  const keys = new Set(deleting.map(({ object }) => subjectKey(subjectOf(object))));
  const ids = new Set(found.map(({ id }) => id));
  const findings = await runAndLink(['resources'], facts);
  const entries = describeFindings(
    findings.filter(({ id, subject }) => keys.has(subjectKey(subject)) && !ids.has(id)),
    { upgrading: false, now },
  );

  const bySubject = groupBy([...found, ...entries], ({ subject }) => subjectKey(subject));
  const shownById = new Map(shown.map((entry) => [entry.id, entry]));
  const namespaces = await facts.namespaces();
  const blocked = deleting.flatMap((resource): BlockedDeletion[] => {
    const subject = subjectOf(resource.object);
    const own = bySubject.get(subjectKey(subject)) ?? [];
    // A deletion with no fault goes ahead whatever the user does.
    if (!findAckFinalizer(resource.object) || own.every(({ severity }) => severity === 'info')) return [];
    const getsRetain = own.some(({ fix }) => fix.some(protectsPendingDeletion));
    const retained = featureSupport('deletion-policy', resource) === 'works' ? 'retains' : undefined;
    const effect = getsRetain ? retained : deletionEffect(resource, namespaces);
    const isReported = own.every(({ id, severity }) => severity === 'info' || shownById.has(id));
    const reportedBy = reachableFrom(
      isReported ? own.map(({ id }) => id) : [],
      (id) => shownById.get(id)?.causedBy ?? [],
    );
    // A deletion that the report shows needs a second mention only if it can do harm.
    return isReported && !mayDelete({ effect }) ? [] : [{ subject, effect, reportedBy }];
  });
  const protective = entries.map((entry) => ({ ...entry, fix: entry.fix.filter(mustPrecedeResuming) }));
  return { entries: protective.filter(({ fix }) => fix.length > 0), blocked };
}

/** Adds a sentence to each step that may let other deletions go ahead. */
export function withOtherDeletionsNamed(entries: Entry[], { blocked, resumes }: OtherDeletions): Entry[] {
  if (blocked.length === 0) return entries;
  const named = new Map<Fix, Fix>();
  for (const fixes of groupIntoSteps(entries)) {
    const step = fixes.filter(({ fix }) => mayResumeController(fix));
    const deletions = blocked.filter(({ subject }) => step.some(({ entry }) => resumes(entry.id, subject)));
    if (deletions.length === 0) continue;
    const unreported = deletions.filter(({ reportedBy }) => !step.some(({ entry }) => reportedBy.has(entry.id)));
    const note = unreported.length > 0 && formatDeletions(unreported);
    // Whether a resource may go is for a person to decide, so a script must stop here.
    const choice = deletions.some(mayDelete) ? { scriptable: undefined } : {};
    for (const { fix } of step) named.set(fix, { ...(note ? withNote(fix, note) : fix), ...choice });
  }
  return entries.map((entry) => mapFixes(entry, (fix) => named.get(fix) ?? fix));
}

function mayDelete({ effect }: Pick<BlockedDeletion, 'effect'>): boolean {
  return effect === undefined || effect === 'deletes';
}

function formatDeletions(deletions: readonly BlockedDeletion[]): string {
  const atRisk = deletions.filter(mayDelete);
  const names = sortBy(deletions, (each) => String(!mayDelete(each))).map(({ subject }) => formatSubject(subject));
  const verb = atRisk.every(({ effect }) => effect === 'deletes') ? 'deletes' : 'may delete';
  const effect = atRisk.length > 0 ? `${verb} ${count(atRisk.length, 'AWS resource')}` : 'deletes nothing in AWS';
  return `This may also let ${count(deletions.length, 'pending deletion')} elsewhere go ahead (${listOf(names, MAX_NAMES)}), which ${effect}: ${atRisk.length > 0 ? 'first ' : ''}see \`kubectl ack-doctor\`.`;
}
