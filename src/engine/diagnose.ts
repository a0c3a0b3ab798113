import { applyQuestionOf } from '../domain/ack/crds/crd-status.ts';
import { isHeldBack } from '../domain/crd/apply.ts';
import { openSources, type Providers, type Sources } from '../facts/sources.ts';
import type { ChartStore } from '../io/registry/chart-store.ts';
import { abortable } from '../lib/abort.ts';
import type { Entry } from '../model/entry.ts';
import type { Facts } from '../model/facts.ts';
import type { Finding } from '../model/finding.ts';
import type { Report } from '../model/report.ts';
import { namesAnUpgrade, type Request } from '../model/request.ts';
import type { Topic } from '../model/topic.ts';
import { withCauses } from './causes.ts';
import { countChecked } from './checked.ts';
import { describeAll, withDistinctIds } from './entries.ts';
import { examinedObjects } from './examined.ts';
import { withHandOver } from './hand-over.ts';
import { gapsOfMasks, spuriousIn } from './masking.ts';
import { allProviders } from './providers.ts';
import { examineRepository } from './repository/examine.ts';
import { runChecks } from './run-checks.ts';
import { silencer } from './silence.ts';
import { withWholePlan } from './whole-plan.ts';

export interface Environment {
  /** The store may be shared between runs, so aborting one run does not stop a pull that has begun. */
  charts: ChartStore;
  /** In milliseconds since 1970. */
  now: number;
  signal: AbortSignal;
}

/** What a command makes its own rows from. The facts are lazy, and those that a check has asked for are not read again. */
export interface Run {
  entries: readonly Entry[];
  facts: Providers<keyof Facts>;
  sources: Sources;
}

export type Diagnosis<Rows> = Report & { rows?: Rows };

/**
 * Rejects with a UserError for what the user can fix, or with the signal's reason. `makeRows` is part of the run: it is
 * aborted with it, and a read of its own that fails is listed as a gap that does not affect the result.
 */
export async function diagnose<Rows>(
  request: Request,
  { charts, now, signal }: Environment,
  makeRows?: (run: Run) => Promise<Rows>,
): Promise<Diagnosis<Rows>> {
  signal.throwIfAborted();
  const sources = openSources(request, charts, signal);
  if (request.scope.repository) {
    const review = (inner: Request): Promise<Report> => diagnose(inner, { charts, now, signal });
    const facts = allProviders(sources, now);
    const report = await abortable(examineRepository(sources, facts, review), signal);
    return { ...report, rows: await makeRows?.({ entries: report.entries, facts, sources }) };
  }
  const { requiredNamespace } = request.scope;
  const namespaceFound = requiredNamespace ? sources.inventory.requireNamespace(requiredNamespace) : Promise.resolve();
  // Both run at once. A mistyped namespace explains any other error, such as an object that is not found, so it wins.
  const report = examine(sources, allProviders(sources, now), makeRows).finally(() => namespaceFound);
  const [, answer] = await abortable(Promise.all([namespaceFound, report]), signal);
  return answer;
}

async function examine<Rows>(
  sources: Sources,
  providers: Providers<keyof Facts>,
  makeRows?: (run: Run) => Promise<Rows>,
): Promise<Diagnosis<Rows>> {
  const {
    request,
    inventory: { gaps },
  } = sources;
  const { topics, ignore = [] } = request;
  // A stuck object may lack a permission, or have lost a field. A CRD is reported with it only as the cause of a crash.
  const related = (topic: Topic): Topic[] => (topics.includes('resources') && !topics.includes(topic) ? [topic] : []);
  const [asked, possibleCauses] = await Promise.all([
    runChecks([...topics, ...related('rbac')], providers),
    runChecks(related('crds'), providers),
  ]);
  // Only the gaps of the checks that were asked for decide the exit code.
  const counted = gaps.list();
  const own = [...asked, ...(await runChecks(related('fields'), providers))];

  const findings = withCauses(withDistinctIds(own), possibleCauses);
  const examined = await examinedObjects(request, providers);
  const crds = topics.includes('crds') ? (await providers.crds()).statuses : undefined;
  const isSilenced = silencer([...examined, ...(crds ?? []).flatMap(({ installed }) => installed ?? [])]);
  const isSpurious = spuriousIn(request);
  const isShown = (finding: Finding): boolean =>
    !ignore.includes(finding.code) && !isSilenced(finding) && !isSpurious(finding);
  const reviewing = topics.includes('upgrade');
  const described = describeAll(
    findings,
    { upgrading: namesAnUpgrade(request.charts), reviewing, now: await providers.now() },
    isShown,
  );
  const silenced = findings.filter(isSilenced).length || undefined;
  const checked = { ...(await countChecked(request, providers)), silenced };
  const planned = await withWholePlan(
    described,
    sources,
    providers,
    crds?.map(applyQuestionOf).some(isHeldBack) ?? false,
    isShown,
  );
  const ignored = findings.filter(({ code }) => ignore.includes(code)).length;
  const rows = await makeRows?.({ entries: planned.entries, facts: providers, sources });
  return {
    ...planned,
    notChecked: [
      ...withHandOver(gaps.list(counted), request),
      ...gapsOfMasks(request, examined, planned.entries, crds),
    ],
    checked,
    ignored,
    rows,
    examined,
  };
}
