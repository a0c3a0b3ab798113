import { applyQuestionOf, type CrdStatus } from '../domain/ack/crds/crd-status.ts';
import { isAckGroup } from '../domain/ack/names.ts';
import { isHeldBack } from '../domain/crd/apply.ts';
import { requireNamespace } from '../facts/cluster/namespace.ts';
import { exportStatesOf } from '../facts/resources/field-exports.ts';
import { deployStatesOf, unansweredAmong } from '../facts/resources/freshness.ts';
import { openSources, type Providers, type Sources } from '../facts/sources.ts';
import type { ChartStore } from '../io/registry/chart-store.ts';
import { abortable } from '../lib/abort.ts';
import type { Facts } from '../model/facts.ts';
import type { Finding } from '../model/finding.ts';
import type { Step } from '../model/fix.ts';
import type { Report } from '../model/report.ts';
import { namesAnUpgrade, type Request } from '../model/request.ts';
import type { Topic } from '../model/topic.ts';
import { withCauses } from './causes.ts';
import { countChecked } from './checked.ts';
import { controllerRows } from '../commands/status/controller-rows.ts';
import { describeAll, withDistinctIds } from './entries.ts';
import { examinedObjects } from './examined.ts';
import { withHandOver } from './hand-over.ts';
import { gapsOfMasks, spuriousIn } from './masking.ts';
import { objectRows } from '../commands/shared/object-rows.ts';
import { allProviders } from './providers.ts';
import { examineRepository } from './repository/examine.ts';
import { runChecks } from './run-checks.ts';
import { silencer } from './silence.ts';
import { upgradeRows } from '../commands/upgrade/rows.ts';
import { withWholePlan } from './whole-plan.ts';

export interface Environment {
  /** The store may be shared between runs, so aborting one run does not stop a pull that has begun. */
  charts: ChartStore;
  /** In milliseconds since 1970. */
  now: number;
  signal: AbortSignal;
}

const WHOLE_REVIEW: Step = {
  text: 'This covers the CRDs alone. `kubectl ack-doctor upgrade` also reviews IAM, removed kinds, values and behaviour.',
  subjects: [],
  tasks: [],
};

const isAcks = ({ target }: CrdStatus): boolean => isAckGroup(target.crd.spec.group);

/** Answers a request. It rejects with a UserError for what the user can mend, or with the signal's reason. */
export async function diagnose(request: Request, { charts, now, signal }: Environment): Promise<Report> {
  signal.throwIfAborted();
  const sources = openSources(request, charts, signal);
  if (request.scope.repository) {
    const review = (inner: Request): Promise<Report> => diagnose(inner, { charts, now, signal });
    return abortable(examineRepository(sources, allProviders(sources, now), review), signal);
  }
  const { requiredNamespace } = request.scope;
  const namespaceFound = requiredNamespace ? requireNamespace(requiredNamespace, sources.inventory) : Promise.resolve();
  // Both run at once. A mistyped namespace explains any other error, such as an object that is not found, so it wins.
  const report = examine(sources, allProviders(sources, now)).finally(() => namespaceFound);
  const [, answer] = await abortable(Promise.all([namespaceFound, report]), signal);
  return answer;
}

async function examine(sources: Sources, providers: Providers<keyof Facts>): Promise<Report> {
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
  gaps.stopAffectingResult();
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
  const upgrades = reviewing ? upgradeRows(await providers.upgrades(), planned.entries) : undefined;
  const looksAtCrdsAlone = topics.join() === 'crds' && namesAnUpgrade(request.charts) && crds?.some(isAcks);
  const prevention = [...planned.prevention, ...(looksAtCrdsAlone ? [WHOLE_REVIEW] : [])];
  const rows = await rowsFor(sources, providers, planned.entries, crds);
  return {
    topics,
    ...planned,
    prevention,
    notChecked: [...withHandOver(gaps.list(), request), ...gapsOfMasks(request, examined, planned.entries, crds)],
    checked,
    ignored,
    crds,
    upgrades,
    ...rows,
    examined,
  };
}

async function rowsFor(
  sources: Sources,
  providers: Providers<keyof Facts>,
  findings: readonly Finding[],
  crds: readonly CrdStatus[] = [],
): Promise<Pick<Report, 'objects' | 'controllers' | 'deploy'>> {
  const { request, inventory } = sources;
  const { rows, deploy } = request;
  if (!rows) return {};
  const resources = await providers.resources();
  const exports = await exportStatesOf(resources, inventory);
  const now = await providers.now();
  const unanswered = deploy ? undefined : await unansweredAmong(resources, inventory, now);
  const objects = objectRows(resources, findings, exports, unanswered);
  if (deploy)
    return { objects, deploy: await deployStatesOf(resources, await providers.logged(), exports, deploy, sources) };
  if (rows === 'objects') return { objects };
  const states = await providers.controllers();
  return { controllers: controllerRows({ states, resources, objects, crds, findings, now }) };
}
