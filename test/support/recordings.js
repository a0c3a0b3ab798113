// What real ACK controllers wrote for our manifests, and its replay with no controller. See docs/live-tests.md.
import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { load } from 'js-yaml';
import { kindFacts } from '../../src/domain/ack/atlas/kinds.ts';
import { podOf } from './ack-objects.js';
import { accountOf, deployment } from './builders.js';

const FOLDER = join(import.meta.dirname, '..', 'recordings');

export function recordingFile(name) {
  return join(FOLDER, `${name}.yaml`);
}

/** `{name, time, namespace, controllers: [{service, version, log}], objects}`, by a name such as `broken/bad-flag`. */
export function recording(name) {
  return { name, ...load(readFileSync(recordingFile(name), 'utf8')) };
}

function recordingsIn(folder) {
  return readdirSync(join(FOLDER, folder)).map((file) => recording(`${folder}/${basename(file, '.yaml')}`));
}

/** Nothing is wrong in these, so no check may raise more than a note, and no fault's signature may match. */
export const healthyRecordings = () => recordingsIn('healthy');

export const brokenRecordings = () => recordingsIn('broken');

/** A sample of the lab's cases, each with its `truth`. See docs/lab.md. */
export const labRecordings = () => recordingsIn('lab');

/** A recording as a dump of its cluster, but for the CRDs and roles, which are the charts'. */
export function recordingToObjects({ namespace, controllers, objects }) {
  const workloads = controllers.flatMap(({ service, version, args, env, container }) => {
    const workload = deployment({ service, version, env, args: args.split(' ') });
    return [workload, podOf(workload, container), accountOf(service)];
  });
  return [{ apiVersion: 'v1', kind: 'Namespace', metadata: namespace }, ...workloads, ...objects];
}

/** Each `RELEASE KIND OPERATION` that a controller called in the healthy scenarios. */
export const recordedOperations = () => load(readFileSync(recordingFile('operations'), 'utf8'));

export function isInAtlas(called) {
  const [service, version, kind, operation] = called.split(/[ -]/);
  const known = Object.values(kindFacts(service, version, kind)?.operations ?? {}).flat();
  return known.some(({ name }) => name === operation);
}

/** The errors and warnings, and the notes with the code `note`, in an order that does not depend on the report's. */
export function sortedFaults(findings, note) {
  const keyOf = ({ code, subject }) => `${code} ${subject.name}`;
  return findings
    .filter(({ severity, code }) => severity !== 'info' || code === note)
    .sort((a, b) => keyOf(a).localeCompare(keyOf(b)));
}
