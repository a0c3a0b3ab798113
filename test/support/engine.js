// Calls the engine in the test's own process. It is how checks are tested.
import { StreamIo } from '../../src/cli/streams.ts';
import { collectResult } from '../../src/commands/shared/report-command.ts';
import { printResult } from '../../src/commands/shared/result.ts';
import { findCommand } from '../../src/commands/index.ts';
import { parseFlags, parseLoosely } from '../../src/cli/parse-flags.ts';
import { serviceOfGroup } from '../../src/domain/ack/names.ts';
import { ReadError } from '../../src/domain/kube/reader.ts';
import { diagnose } from '../../src/engine/diagnose.ts';
import { FileReader } from '../../src/io/cluster/file-reader.ts';
import { ChartStore } from '../../src/io/registry/chart-store.ts';
import { parseJson, toJson } from '../../src/lib/json.ts';
import { computeExitCode } from '../../src/model/report.ts';
import { crd } from './builders.js';
import { parseReport } from './doctor.js';
import { withProcessState } from './in-process.js';
import { recordingToObjects } from './recordings.js';
import { cleanEnv } from './run.js';

// The code under test shares this process, and must not find the user's kubeconfig or cache.
Object.assign(process.env, cleanEnv());

export function environment(overrides) {
  const charts = new ChartStore({ offline: true, plainHttp: false, progress() {} });
  return { charts, now: Date.now(), signal: new AbortController().signal, ...overrides };
}

/** A request about every object of a cluster that holds just `objects`. */
export function requestAbout(objects, overrides) {
  const cluster = { reader: new FileReader(parseJson(toJson(objects.flat()))), installedCharts: [] };
  return {
    topics: ['resources'],
    cluster,
    scope: { objects: { words: [] } },
    charts: { maySearch: false },
    ...overrides,
  };
}

/** The same, where what is not listed does not exist. `refuses(type, query)` says which reads are forbidden. */
export function requestAboutCluster(objects, { refuses = () => false, ...overrides } = {}) {
  const request = requestAbout(objects, overrides);
  const { reader } = request.cluster;
  const list = reader.list.bind(reader);
  Object.assign(reader, {
    isComplete: true,
    list: (type, query, pick) =>
      refuses(type, query) ? Promise.reject(new ReadError('forbidden', { status: 403 })) : list(type, query, pick),
  });
  return request;
}

/** The objects, and a CRD that takes any spec for each ACK kind among them. */
export function withCrds(objects) {
  const types = objects.flatMap(({ apiVersion, kind }) => {
    const service = serviceOfGroup(apiVersion.split('/')[0]);
    return service
      ? crd({ service, kind, spec: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } })
      : [];
  });
  return [...types, ...objects];
}

export function diagnoseObjects(objects, { now = Date.now(), ...request } = {}) {
  return diagnose(requestAbout(objects, request), environment({ now }));
}

/** The parsed command line, and an `io` that discards what is printed. */
export function commandLine(args) {
  const command = findCommand(args[0]) ?? findCommand(parseLoosely(args).words[0]);
  const discard = { write: (_text, done) => done() };
  const io = new StreamIo({ stdout: discard, stderr: discard });
  return { command, flags: parseFlags([...args, '--offline'], command).flags, io };
}

/** The request that the command line puts to the engine. */
export async function argsToRequest(args) {
  const { command, flags, io } = commandLine(args);
  return (await command.query(flags, io)).request;
}

/** What `report` gives for a command with no cluster, and the `text` that it would print. */
export function examine(args, { env } = {}) {
  return withProcessState({ env: { ...process.env, ...env } }, () => collectAndRender(args));
}

async function collectAndRender(args) {
  const { command, flags, io } = commandLine(args);
  const result = await collectResult(command, flags, io);
  const render = (output) => {
    let text = '';
    io.print = (printed) => (text += printed);
    printResult(result, command.view, { ...flags, output }, io);
    return text;
  };
  const code = computeExitCode(result.report.entries, result.report.notChecked, flags.failOn);
  return { ...parseReport(render('json')), code, text: render(flags.output) };
}

/** Diagnoses a recording's objects and logs, at the moment when it was made. */
export function replay(recording, overrides) {
  const request = requestAbout(recordingToObjects(recording), overrides);
  const logs = new Map(recording.controllers.map(({ service, log }) => [`ack-${service}-0`, log]));
  Object.assign(request.cluster.reader, { hasLogs: true, logs: async ({ name }) => logs.get(name) });
  return diagnose(request, environment({ now: new Date(recording.time).getTime() }));
}
