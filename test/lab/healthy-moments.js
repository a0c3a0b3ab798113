// Most states of a deploy last a few milliseconds. A watch sees each, so that it can be diagnosed afterwards.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:https';
import { createInterface } from 'node:readline';
import { pathOf } from '../live/support/stage.js';
import { linesAbout } from './recording.js';

/** A state that lasts longer than this is diagnosed at its end too, when its waits are longest. */
const LASTING_MS = 2000;

/** Adds each change of a run's objects to its `events`, until the function that it returns is called. */
export async function watchObjects({ server, caFile, adminToken }, runs) {
  const objects = runs.flatMap(({ parts }) => parts.map(({ object }) => object));
  const paths = new Set(objects.map((object) => pathOf(object).replace(/namespaces\/[^/]+\/([^/]+)\/.*/, '$1')));
  function note(line) {
    const { type, object } = JSON.parse(line);
    const run = runs.find(({ namespace }) => namespace === object.metadata.namespace);
    run?.events.push({ type, object, phase: run.phase, time: Date.now() });
  }
  // The client library's watch ends after five minutes without a change.
  async function watch(path) {
    const options = { ca: readFileSync(caFile), headers: { authorization: `Bearer ${adminToken}` }, agent: false };
    const [response] = await once(get(`${server}${path}?watch=true`, options), 'response');
    const lines = createInterface(response).on('line', note);
    return () => {
      lines.close();
      response.destroy();
    };
  }
  const stops = await Promise.all([...paths].map(watch));
  return () => stops.forEach((stop) => stop());
}

/** Each kind has its own watch, and a busy process reads them late. Kubernetes dates a write to the second, but no removal. */
function inOrderOfWriting(events) {
  let time = 0;
  return events
    .toSorted((a, b) => a.object.metadata.resourceVersion - b.object.metadata.resourceVersion)
    .map((event) => {
      const { managedFields = [], creationTimestamp, deletionTimestamp } = event.object.metadata;
      const stamps = [creationTimestamp, deletionTimestamp, ...managedFields.map((entry) => entry.time)];
      const written = Math.max(...stamps.filter(Boolean).map((stamp) => Date.parse(stamp))) + 1000;
      time = Math.max(time, event.type === 'DELETED' ? event.time : Math.min(event.time, written));
      return { ...event, time };
    });
}

/** Each `{phase, recording}` of a run, with the log as far as it had been written. */
export function* momentsOf({ namespace, events: received, controllers }) {
  const events = inOrderOfWriting(received);
  // A log that was read is never empty, so each keeps its first line.
  const logs = controllers.map(({ log }) =>
    `${/^\{.*\n/m.exec(log)[0]}${linesAbout(log, namespace)}`
      .split(/(?<=\n)/)
      .filter(Boolean)
      .map((line) => ({ line, time: Date.parse(JSON.parse(line).ts) })),
  );
  const objects = new Map();
  const recordingAt = (time) => ({
    time: new Date(time).toISOString(),
    namespace: { name: namespace },
    controllers: controllers.map((controller, index) => ({
      ...controller,
      log: logs[index].flatMap((entry) => (entry.time <= time ? entry.line : [])).join(''),
    })),
    objects: [...objects.values()],
  });
  for (const [index, { type, object, phase, time }] of events.entries()) {
    if (type === 'DELETED') objects.delete(object.metadata.name);
    else objects.set(object.metadata.name, object);
    const end = events[index + 1]?.time ?? time;
    yield { phase, recording: recordingAt(time) };
    if (end - time > LASTING_MS) yield { phase, recording: recordingAt(end - 500) };
  }
}
