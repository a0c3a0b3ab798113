// The one pipeline: gather facts, run the checks, link causes, filter, describe, and plan.
import { toApplyConditions } from '../domain/ack/crds/crd-status.ts';
import { isBlockedFromApply } from '../domain/crd/apply.ts';
import { openSources, type Sources } from '../facts/sources.ts';
import type { ChartStore } from '../io/registry/chart-store.ts';
import { abortable } from '../lib/abort.ts';
import { unique } from '../lib/collections.ts';
import type { Entry } from '../model/entry.ts';
import type { Report } from '../model/report.ts';
import { impliesUpgrade, type Request } from '../model/request.ts';
import type { Topic } from '../model/topic.ts';
import { addNewerControllerGap } from './atlas-age.ts';
import { compareWithBase } from './changes.ts';
import { describeFindings } from './entries.ts';
import { summarizeExamined } from './examined.ts';
import { filterFindings } from './filter.ts';
import { mergeAdminOnlyGaps } from './admin-only-gaps.ts';
import { findMaskingGaps } from './snapshot-masks.ts';
import { allProviders } from './providers.ts';
import { linkFindings, runChecks, type FactProviders } from './run-checks.ts';
import { buildSafePlan } from './safe-plan.ts';

export interface Environment {
  /** The store may be shared between runs, so aborting one run does not stop a pull that has begun. */
  charts: ChartStore;
  /** In milliseconds since 1970. */
  now: number;
  signal: AbortSignal;
}

/** What a command builds its rows from. Facts are lazy and cached, so a fact that a check used is not read again. */
export interface Run {
  entries: readonly Entry[];
  facts: FactProviders;
  sources: Sources;
}

export type Diagnosis<Rows> = Report & { rows: Rows };

/**
 * Rejects with a UserError for what the user can fix, or with the signal's reason. `makeRows` is aborted with the run.
 * If a read fails inside `makeRows`, it is listed as a gap that does not affect the result.
 */
export async function diagnose<Rows>(
  request: Request,
  { charts, now, signal }: Environment,
  makeRows: (run: Run) => Promise<Rows> = async () => ({}) as Rows,
): Promise<Diagnosis<Rows>> {
  signal.throwIfAborted();
  const sources = openSources(request, charts, signal);
  const { requiredNamespace } = request.scope;
  const namespaceFound = requiredNamespace ? sources.inventory.requireNamespace(requiredNamespace) : Promise.resolve();
  // Both run at once. A mistyped namespace explains any other error, so `finally` lets its error replace the other.
  const report = runPipeline(sources, now, makeRows).finally(() => namespaceFound);
  const [, answer] = await abortable(Promise.all([namespaceFound, report]), signal);
  return answer;
}

async function runPipeline<Rows>(
  sources: Sources,
  now: number,
  makeRows: (run: Run) => Promise<Rows>,
): Promise<Diagnosis<Rows>> {
  const { request, inventory } = sources;
  const { topics, scope } = request;
  const facts = allProviders(sources, now);
  // A stuck object may lack a permission or have lost a field. CRDs matter only if they make its controller crash.
  const related = (topic: Topic): Topic[] => (topics.includes('resources') && !topics.includes(topic) ? [topic] : []);

  const [requested, possibleCauses] = await Promise.all([
    runChecks([...topics, ...related('rbac')], facts),
    runChecks(related('crds'), facts),
    // Credentials that do not work are a gap even if no check needs them.
    sources.aws?.caller(),
  ]);
  // Only the gaps recorded so far, for the requested topics, can change the exit code. Later ones are just listed.
  const requestedGaps = inventory.gaps.list();
  const linked = linkFindings([...requested, ...(await runChecks(related('fields'), facts))], possibleCauses);
  const all = await compareWithBase(linked, facts, sources);

  const { objects, crds, checked } = await summarizeExamined(request, facts);
  const annotated = [...objects, ...crds.flatMap(({ installed }) => installed ?? [])];
  const { findings, isShown, ignored, silenced } = filterFindings(all, request, annotated);

  // A repository's version bumps are reviewed as upgrades.
  const inRepository = scope.repository !== undefined;
  const upgrading = inRepository || impliesUpgrade(request.charts);
  const reviewing = inRepository || scope.upgrade !== undefined;
  const readsAws = request.aws !== undefined;
  const described = describeFindings(findings, { upgrading, reviewing, inRepository, readsAws, now }, isShown);

  const planned = await buildSafePlan(
    described,
    sources,
    facts,
    crds.map(toApplyConditions).some(isBlockedFromApply),
    isShown,
  );
  if (topics.includes('resources')) addNewerControllerGap(planned.entries, await facts.controllers(), inventory.gaps);
  const rows = await makeRows({ entries: planned.entries, facts, sources });
  return {
    ...planned,
    notChecked: [
      ...mergeAdminOnlyGaps(inventory.gaps.list(requestedGaps), request),
      ...findMaskingGaps(request, objects, planned.entries, crds),
    ],
    checked: { ...checked, silenced: silenced || undefined },
    ignored,
    rows,
    examined: [...objects, ...unique(all.flatMap(({ declaredBy }) => declaredBy ?? []))],
  };
}
