// Runs the cases of one service against its real controller: many at once, each in a namespace of its own.
import pLimit from 'p-limit';
import { controllerOf } from '../live/support/record.js';
import { release } from '../live/support/releases.js';
import { successBody } from '../support/admin-api.js';
import { backdated } from './backdate.js';
import { followAdvice, touchesController } from './fix.js';
import { OPERATORS } from './operators.js';
import { Reconciles } from './reconciles.js';
import { linesAbout } from './recording.js';
import { score } from './score.js';
import { serviceOf } from './stacks/format.js';
import { STACKS } from './stacks/index.js';
import { survey } from './survey.js';
import { watchTraffic } from './traffic.js';
import { Dropped, Trial, digest, nameOf } from './trial.js';

/** How long after the fault the user asks. The API server has forgotten the objects' old versions by then. */
const MINUTES_LATER = 10;
const CASES_AT_ONCE = 16;
const CHART_VALUES = { 'reconcile.defaultResyncPeriod': 36_000, 'reconcile.defaultMaxConcurrentSyncs': CASES_AT_ONCE };

/** The releases that a service's stack needs. One that is not in the folder of controllers is undefined. */
export function releasesFor(service) {
  const services = new Set(STACKS[service]('lab').flatMap(({ object }) => serviceOf(object) ?? []));
  return [...services].map((name) => release(name));
}

/** Empties the cluster and AWS, and starts the controllers that the service's stack needs. */
export async function setUp(stage, service) {
  await stage.clear();
  for (const each of releasesFor(service)) await stage.run(each, CHART_VALUES);
}

/** Gives the service's `results`, and the `crds` that their replay needs. */
export async function runService(stage, why, service, options) {
  const trials = new Map();
  const bench = { stage, why, reconciles: new Reconciles(stage.cluster), stack: STACKS[service] };
  bench.open = async (id) => {
    const trial = new Trial(bench, id);
    trials.set(trial.namespace, trial);
    await stage.cluster.api('POST', '/api/v1/namespaces', { metadata: { name: trial.namespace } });
    return trial;
  };
  bench.controllers = [...stage.node.pods.values()].map(controllerOf);
  watchTraffic(stage.aws, trials);

  const surveying = await bench.open(`${service}/survey`);
  bench.surveyed = { ...(await survey(surveying)), trial: surveying };
  const cases = drawCases(service, bench.surveyed, options);
  const results = await runTogether(
    bench,
    cases.filter(({ alone }) => !alone),
  );
  for (const each of cases.filter(({ alone }) => alone)) {
    results.push(...(await runTogether(bench, [each])));
    await stage.scale(service, 1);
  }
  const { stuck } = bench.surveyed;
  if (stuck.length > 0) results.push(surveyFailure(service, `the healthy stack is stuck at ${stuck.join(', ')}`));
  const { items } = successBody(
    await stage.cluster.api('GET', '/apis/apiextensions.k8s.io/v1/customresourcedefinitions'),
  );
  const crds = items.map((item) => ({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    ...item,
  }));
  return { results, crds };
}

export const surveyFailure = (service, failure) => ({ id: `${service}/survey`, service, operator: 'survey', failure });

/** The seed orders each operator's cases, and the first few are run. A case's place does not depend on the others. */
function drawCases(service, surveyed, { seed, all, match, operators }) {
  const rank = (text) => digest(`${seed} ${text}`);
  const choose = (choices, key) => choices[Number.parseInt(rank(service + key).slice(0, 8), 16) % choices.length];
  const parts = surveyed.trial.parts.filter(({ object }) => serviceOf(object) === service);
  return operators.flatMap((operator) => {
    const { cases, most, alone } = OPERATORS[operator];
    const found = parts.flatMap((part) =>
      cases(part, { ...surveyed, choose }).map(({ variant, run }) => {
        const id = [service, operator, nameOf(part), variant].filter(Boolean).join('/');
        return { id, service, operator, name: nameOf(part), run, alone };
      }),
    );
    if (match) return found.filter(({ id }) => match.test(id));
    return found.sort((a, b) => rank(a.id).localeCompare(rank(b.id))).slice(0, all ? Infinity : most);
  });
}

/** A fix that restarts the controller ends its log, so it waits until every other case is over. */
async function runTogether(bench, cases) {
  const limit = pLimit(CASES_AT_ONCE);
  const checks = new Map();
  const follow = (each) => attempt(each, async () => void checks.set(each, await followAdvice(each, bench.surveyed)));
  const finish = async (each) => {
    if (checks.has(each)) await attempt(each, checks.get(each));
    await each.trial.erase();
  };
  const last = [];
  await limit.map(cases, async (each) => {
    each.trial = await bench.open(each.id);
    await attempt(each, () => breakAndDiagnose(bench, each));
    if (each.report && touchesController(each.report)) return last.push(each);
    if (each.report) await follow(each);
    return finish(each);
  });
  await limit.map(last, follow);
  await bench.stage.node.sync();
  await limit.map(last, finish);
  return cases.map(({ trial, fault, run: _run, ...result }) => ({
    ...result,
    truth: fault?.truth,
    calls: trial.calls,
  }));
}

/** Adds what the task gives to the case. A failure of the lab itself is reported as one, and fails the run. */
async function attempt(each, task) {
  try {
    Object.assign(each, await task());
  } catch (error) {
    each[error instanceof Dropped ? 'dropped' : 'failure'] = error.message;
  }
}

async function breakAndDiagnose({ stage, why, controllers }, { trial, name, run }) {
  const fault = await run(trial, trial.part(name));
  const { namespace, faultAt } = trial;
  fault.truth = { namespace, name, ...fault.truth };

  await stage.node.report();
  const now = Date.now() + MINUTES_LATER * 60_000;
  const objects = await Promise.all([...trial.applied.values()].map((object) => stage.get(object)));
  // The SDK says this of an error that moto has written in another service's format.
  const isUnreadable = JSON.stringify(objects).includes('api error UnknownError');
  if (isUnreadable || trial.calls.some(({ isMotoFailure }) => isMotoFailure)) throw new Dropped('moto fails on it');
  const recording = {
    time: new Date(now).toISOString(),
    namespace: { name: namespace },
    controllers: controllers.map((controller) => {
      const pod = stage.node.podOf(controller.service);
      return pod
        ? { ...controller, log: linesAbout(pod.process.log(), namespace) }
        : { ...controller, isStopped: true };
    }),
    objects: objects.filter(Boolean),
  };
  const { report, text } = await why(namespace, now, { kubeconfig: stage.cluster.kubeconfig, faultAt });
  return { fault, recording: backdated(recording, faultAt), report, text, ...score(fault.truth, report) };
}
