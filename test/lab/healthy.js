// Deploys, updates and deletes each stack with nothing wrong, and diagnoses every state that the cluster passes through.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { controllerOf } from '../live/support/record.js';
import { isGone, isSynced } from '../live/support/stage.js';
import { successBody } from '../support/admin-api.js';
import { momentsOf, watchObjects } from './healthy-moments.js';
import { keepAttachedPolicies, slowAws } from './healthy-slow-aws.js';
import { loadWhy } from './plugin.js';
import { replay } from './recording.js';
import { releasesFor } from './run.js';
import { edited, serviceOf } from './stacks/format.js';
import { STACKS } from './stacks/index.js';
import { watchTraffic } from './traffic.js';
import { nameOf, namespaceOf } from './trial.js';

/** ACK's back-off doubles, so each link in a chain of references may wait as long again as all before it. */
const LONGEST_PHASE_MS = 12 * 60_000;
const POLL_MS = 2000;
const LIVE_PAUSE_MS = 10_000;

/** Gives how many `moments` were diagnosed, each distinct finding above a note as one of the `alarms`, and the `runs`. */
export async function runHealthy(stage, services) {
  await stage.clear();
  for (const release of new Set(services.flatMap(releasesFor)))
    await stage.run(release, { 'reconcile.defaultResyncPeriod': 36_000 });
  const { runs, crds, live } = await liveThrough(stage, services);
  const replayed = await diagnoseMoments(runs, crds);
  const alarms = new Map();
  for (const alarm of [...replayed.alarms, ...live.alarms]) {
    const key = JSON.stringify([alarm.service, alarm.phase, alarm.code, alarm.subject]);
    if (!alarms.has(key)) alarms.set(key, alarm);
  }
  return { moments: replayed.moments + live.moments, alarms: [...alarms.values()], runs };
}

/** Prints the result, and saves the recording of each alarm in FOLDER/healthy. */
export function reportHealthy({ moments, alarms }, folder) {
  const saved = join(folder, 'healthy');
  rmSync(saved, { recursive: true, force: true });
  mkdirSync(saved, { recursive: true });
  for (const alarm of alarms) {
    const title = `${alarm.service} ${alarm.phase} ${alarm.code} ${alarm.subject}`;
    writeFileSync(join(saved, `${title.replaceAll(' ', '.')}.json`), JSON.stringify(alarm, undefined, 1));
    console.log(`${alarm.severity} ${title}: ${alarm.summary}`.replace(/\s+/g, ' ').slice(0, 280));
  }
  console.log(`Healthy stacks: ${alarms.length} findings above a note in ${moments} diagnoses.`);
}

/** All stacks run at once. One that has a slow kind runs twice: as moto serves it, and as slowly as `slowAws` does. */
export async function liveThrough(stage, services, salt = '') {
  const { items } = successBody(
    await stage.cluster.api('GET', '/apis/apiextensions.k8s.io/v1/customresourcedefinitions'),
  );
  const crds = items.map((item) => ({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    ...item,
  }));
  const runs = services.flatMap((service) =>
    [false, true].flatMap((isSlow) => {
      const namespace = namespaceOf(`${service}/healthy/${isSlow}${salt}`);
      const parts = STACKS[service](namespace);
      if (isSlow && !parts.some(({ states }) => states)) return [];
      return { service, namespace, parts, isSlow, calls: [], events: [], answer: isSlow ? slowAws(parts) : undefined };
    }),
  );
  keepAttachedPolicies(stage.aws);
  watchTraffic(stage.aws, new Map(runs.map((run) => [run.namespace, run])));
  const stopWatching = await watchObjects(stage.cluster, runs);
  const lives = Promise.all(runs.map((run) => lifeOf(stage, run)));
  const [live] = await Promise.all([diagnoseLive(stage, runs, lives), lives]).finally(stopWatching);
  for (const run of runs) {
    const pods = releasesFor(run.service).map(({ service }) => stage.node.podOf(service));
    run.controllers = pods.map((pod) => ({ ...controllerOf(pod), log: pod.process.log() }));
  }
  return { runs, crds, live };
}

/** A stack that does not get through a phase is left there, with the names of the objects that are `stuck`. */
async function lifeOf(stage, run) {
  const objects = run.parts.map(({ object }) => object);
  const managed = objects.filter(serviceOf);
  async function until(wanted, check) {
    const deadline = Date.now() + LONGEST_PHASE_MS;
    const lagging = () => wanted.map(({ metadata }) => metadata.name).filter((name) => !check(storedIn(run, name)));
    do await sleep(POLL_MS);
    while (lagging().length > 0 && Date.now() < deadline);
    if (lagging().length > 0) run.stuck = lagging();
    return !run.stuck;
  }

  run.phase = 'deploy';
  await stage.namespace(run.namespace);
  // As Helm does, Secrets and ConfigMaps come first. The rest are in the worst order: each before what it refers to.
  const first = run.parts.filter(({ needs }) => !needs).map(({ object }) => object);
  const ordered = [...first.filter((object) => !serviceOf(object)), ...first.filter(serviceOf).toReversed()];
  await stage.apply(ordered);
  for (const { object, needs } of run.parts.filter((part) => part.needs)) {
    const needed = managed.filter(({ metadata }) => needs.includes(metadata.name));
    if (!(await until(needed, isSynced))) return;
    await stage.apply(object);
  }
  if (!(await until(managed, isSynced))) return;

  run.phase = 'update';
  const updated = run.parts.filter(({ update }) => update).map(({ object, update }) => edited(object, update));
  // An update may leave the status just as it was, so only the log shows that the controller has seen it.
  const updatesOf = (object) => stage.logAbout(object).filter((line) => line.includes('state has changed')).length;
  const before = new Map(updated.map((object) => [object.metadata.name, updatesOf(object)]));
  await stage.apply(updated);
  if (!(await until(updated, (stored) => updatesOf(stored) > before.get(stored.metadata.name)))) return;
  if (!(await until(updated, isSynced))) return;

  // As `kubectl delete -f` does, and in the worst order: each before what refers to it.
  run.phase = 'deletion';
  const early = run.parts.filter(({ goesFirst }) => goesFirst).map(({ object }) => object);
  await stage.delete(early);
  if (!(await until(early, isGone))) return;
  await stage.delete(objects.filter((object) => !early.includes(object)));
  await until(managed, isGone);
}

function storedIn({ events }, name) {
  const last = events.findLast(({ object }) => object.metadata.name === name);
  return last?.type === 'DELETED' ? undefined : last?.object;
}

const alarmsIn = ({ findings }) => findings.filter(({ severity }) => severity !== 'info');

function alarmOf({ service, isSlow }, phase, { code, severity, subject, summary }, recording) {
  const named = `${subject.kind} ${subject.name}`;
  return { service, phase: isSlow ? `slow ${phase}` : phase, code, severity, subject: named, summary, recording };
}

/** Only the cluster itself has an object's earlier versions, and changes between two reads. */
async function diagnoseLive(stage, runs, lives) {
  const result = { moments: 0, alarms: [] };
  const ended = lives.then(() => true);
  do {
    for (const finding of alarmsIn(await stage.diagnose('why -A'))) {
      const run = runs.find(({ namespace }) => namespace === finding.subject.namespace);
      result.alarms.push(alarmOf(run ?? { service: 'all' }, run?.phase ?? 'any', finding));
    }
    result.moments++;
  } while (!(await Promise.race([ended, sleep(LIVE_PAUSE_MS)])));
  return result;
}

export async function diagnoseMoments(runs, crds) {
  const why = await loadWhy({ knownFaults: true });
  const result = { moments: 0, alarms: [] };
  for (const run of runs) {
    const own = crds.filter(({ spec }) =>
      run.parts.some(({ object }) => object.kind === spec.names.kind && object.apiVersion.startsWith(spec.group)),
    );
    for (const { phase, recording } of momentsOf(run)) {
      const { report } = await replay(why, recording, own);
      result.alarms.push(...alarmsIn(report).map((finding) => alarmOf(run, phase, finding, recording)));
      result.moments++;
    }
    for (const { object } of run.parts.filter((part) => run.stuck?.includes(nameOf(part)))) {
      const subject = { kind: object.kind, name: object.metadata.name };
      const failure = { code: 'stack-stuck', severity: 'error', subject, summary: 'The stack is not healthy.' };
      result.alarms.push(alarmOf(run, run.phase, failure));
    }
  }
  return result;
}
