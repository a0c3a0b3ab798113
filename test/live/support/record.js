// Writes what the controllers have written into test/recordings, but only under `npm run test:live -- --record`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { dump } from 'js-yaml';
import { recordingFile } from '../../support/recordings.js';
import { containerStatusOf, logsOf } from './node.js';

/** Enough to show a loop or a retry. */
const LINES_FOR_AN_OBJECT = 10;

const isRecording = Boolean(process.env.ACK_DOCTOR_TEST_RECORD);

/** Records the objects of one namespace, and the controllers of their services, or all that run if there are none. */
export async function record(stage, name, namespace) {
  if (!isRecording) return;
  const objects = (await stage.objects()).filter(({ metadata }) => metadata.namespace === namespace);
  const { annotations } = (await stage.cluster.api('GET', `/api/v1/namespaces/${namespace}`)).body.metadata;
  const pods = [...stage.node.pods.values()];
  const serving = pods.filter(({ release }) =>
    objects.some(({ apiVersion }) => apiVersion.startsWith(`${release.service}.`)),
  );
  const recording = {
    time: new Date().toISOString(),
    namespace: { name: namespace, annotations },
    controllers: (serving.length > 0 ? serving : pods).map((pod) => ({
      ...controllerOf(pod),
      log: excerpt(logsOf(pod).current, namespace),
    })),
    objects: objects.map(readable),
  };
  write(name, dump(recording, { lineWidth: -1, skipInvalid: true, noRefs: true, flowLevel: 5 }));
}

export function recordOperations(operations) {
  if (isRecording) write('operations', dump(operations));
}

function write(name, text) {
  mkdirSync(dirname(recordingFile(name)), { recursive: true });
  writeFileSync(recordingFile(name), text);
}

export function controllerOf(pod) {
  const [{ args, env }] = pod.deployment.spec.template.spec.containers;
  return {
    service: pod.release.service,
    version: pod.release.version,
    args: args.join(' '),
    env: Object.fromEntries(env.flatMap(({ name, value = '', valueFrom }) => (valueFrom ? [] : [[name, value]]))),
    container: containerStatusOf(pod),
  };
}

/** The last lines about each object of the namespace, and the controller's own errors, without stack traces or flag help. */
export function excerpt(log, namespace) {
  const counts = new Map();
  const kept = log
    .split('\n')
    .toReversed()
    .flatMap((line) => {
      if (!line.startsWith('{')) return /^\S/.test(line) && !line.startsWith('Usage of ') ? line : [];
      const { stacktrace: _stacktrace, ...entry } = JSON.parse(line);
      if (entry.namespace ? entry.namespace !== namespace : entry.level !== 'error') return [];
      const key = `${entry.kind ?? entry.controllerKind} ${entry.name}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return counts.get(key) > LINES_FOR_AN_OBJECT ? [] : JSON.stringify(entry);
    });
  return kept
    .toReversed()
    .map((line) => `${line}\n`)
    .join('');
}

export function readable({
  apiVersion,
  kind,
  metadata: { uid: _uid, resourceVersion: _version, ...metadata },
  spec,
  status,
}) {
  const { name, namespace, managedFields, ...rest } = metadata;
  return { apiVersion, kind, metadata: { name, namespace, ...rest, managedFields }, spec, status };
}
