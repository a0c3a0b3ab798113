// Runs `why -n NAMESPACE` in this process, against a cluster or a case's recording.
import { parseFlags } from '../../src/cli/parse-flags.ts';
import { StreamIo } from '../../src/cli/streams.ts';
import { findCommand } from '../../src/commands/index.ts';
import { createQuery, resourceSelection } from '../../src/commands/shared/query.ts';
import { collectResult } from '../../src/commands/shared/report-command.ts';
import { printResult } from '../../src/commands/shared/result.ts';
import { CRDS, ReadError } from '../../src/domain/kube/reader.ts';
import { diagnose } from '../../src/engine/diagnose.ts';
import { FileReader } from '../../src/io/cluster/file-reader.ts';
import { parseJson } from '../../src/lib/json.ts';
import { backdated } from './backdate.js';

/**
 * Gives the JSON `report` and the `text` of one diagnosis at the time `now`. The cluster is that of a `kubeconfig`, or
 * holds just `objects` and `logs`, which maps a pod's name to its log. `faultAt` is for backdate.js.
 */
export async function why(namespace, now, { kubeconfig, faultAt, objects, logs }) {
  const command = findCommand('why');
  const args = ['why', '-n', namespace, '--offline', ...(kubeconfig ? ['--kubeconfig', kubeconfig] : [])];
  const { flags } = parseFlags(args, command);
  const discard = { write: (_text, done) => done() };
  const io = new StreamIo({ stdout: discard, stderr: discard });
  const query = kubeconfig ? await command.query(flags, io) : recordedQuery(flags, objects, logs);
  readLater(query.request.cluster.reader, faultAt);
  const later = { query: () => query, diagnose: (request, environment) => diagnose(request, { ...environment, now }) };
  const result = await collectResult({ ...command, ...later }, flags, io);
  io.endProgress();
  const render = (output) => {
    let text = '';
    io.print = (printed) => (text += printed);
    printResult(result, command.view, { ...flags, output }, io);
    return text;
  };
  return { report: JSON.parse(render('json')), text: render(flags.output) };
}

/** Makes the reader see what a user would who comes later. etcd is compacted every five minutes. */
function readLater(reader, faultAt) {
  const [list, logs, until] = [reader.list.bind(reader), reader.logs.bind(reader), reader.until.bind(reader)];
  reader.list = async (type, query, pick) => {
    if (query.asOf) throw new ReadError('The resourceVersion for the provided list is too old.', { status: 410 });
    return list(type, query, type === CRDS ? pick : (object) => pick(backdated(object, faultAt)));
  };
  reader.logs = async (query) => backdated(await logs(query), faultAt);
  reader.until = (signal) => {
    const derived = until(signal);
    return derived === reader ? reader : readLater(derived, faultAt);
  };
  return reader;
}

function recordedQuery(flags, objects, logs) {
  const reader = new FileReader(parseJson(JSON.stringify(objects)));
  Object.assign(reader, {
    isComplete: true,
    hasLogs: true,
    samples: [],
    logs: async ({ name, previous }) => (previous ? '' : (logs[name] ?? '')),
    overview: (type) => reader.list(type, {}, (each) => ({ name: each.metadata.name, text: JSON.stringify(each) })),
    // The charts' roles are not recorded, and no case takes a permission from them.
    review: async () => ({ allowed: true }),
  });
  const connection = { cluster: { reader, installedCharts: [] }, context: 'test' };
  const scope = { objects: resourceSelection(flags, connection) };
  return createQuery(flags, connection, { topics: ['resources'], scope });
}
