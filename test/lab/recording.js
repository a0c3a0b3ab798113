// What the cluster showed when a case was diagnosed, in the form of test/recordings, and its replay with no controller.
import { podOf } from '../support/ack-objects.js';
import { accountOf, crd, deployment } from '../support/builders.js';
import { serviceOf } from './stacks/format.js';

/** Diagnoses a recording with a function of why.js. Without the charts' `crds`, each kind gets one that takes any spec. */
export function replay(why, { time, namespace, controllers, objects }, crds = openCrds(objects)) {
  const workloads = controllers.flatMap(({ service, version, args, env, container, isStopped }) => {
    const workload = deployment({ service, version, env, args: args.split(' ') });
    if (isStopped) workload.spec.replicas = 0;
    return [workload, accountOf(service), ...(isStopped ? [] : [podOf(workload, container)])];
  });
  const namespaces = [namespace.name, 'default', 'ack-system'].map((name) => ({
    apiVersion: 'v1',
    kind: 'Namespace',
    metadata: { name },
  }));
  const logs = Object.fromEntries(controllers.map(({ service, log }) => [`ack-${service}-0`, log]));
  return why(namespace.name, Date.parse(time), { objects: [...crds, ...namespaces, ...workloads, ...objects], logs });
}

function openCrds(objects) {
  const spec = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
  return objects.filter(serviceOf).map((object) => crd({ service: serviceOf(object), kind: object.kind, spec }));
}

/** The lines about one namespace, without their stack traces. */
export function linesAbout(log, namespace) {
  const lines = log
    .split('\n')
    .filter((line) => line.startsWith('{') && line.endsWith('}') && line.includes(namespace));
  return lines.map((line) => `${JSON.stringify({ ...JSON.parse(line), stacktrace: undefined })}\n`).join('');
}
