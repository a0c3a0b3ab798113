// Does a node's work for the controllers' Deployments: runs each as a process, and reports it as a pod with a log.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { podOf } from '../../support/ack-objects.js';
import { successBody } from '../../support/admin-api.js';
import { spawnDaemon, waitFor } from '../../support/daemon.js';
import { applyWithStatus } from '../../support/kubelet.js';
import { scratchFolder } from '../../support/run.js';
import { sealedEnv } from './aws.js';
import { release } from './releases.js';

export class Node {
  /** By Deployment name: `{deployment, release, process, previousLog, restartCount}`. */
  pods = new Map();

  constructor(cluster, kubelet, aws) {
    Object.assign(this, { cluster, kubelet, aws });
  }

  /** Makes the processes match the Deployments. One that has exited is started again, as a crashed container is. */
  async sync() {
    const { items } = successBody(await this.cluster.api('GET', '/apis/apps/v1/deployments'));
    await Promise.all(items.map((item) => this.#syncOne({ apiVersion: 'apps/v1', kind: 'Deployment', ...item })));
    await this.report();
  }

  async #syncOne(deployment) {
    const { name, namespace } = deployment.metadata;
    const pod = this.pods.get(name);
    if (pod && isDeepStrictEqual(pod.deployment.spec, deployment.spec)) {
      if (pod.process.exitCode() === undefined) return;
      const restart = { previousLog: pod.process.log(), restartCount: pod.restartCount + 1 };
      this.pods.set(name, { ...(await this.#start(deployment)), ...restart });
      return;
    }
    if (pod) {
      await pod.process.stop();
      this.pods.delete(name);
      successBody(
        await this.cluster.api('DELETE', `/api/v1/namespaces/${namespace}/pods/${name}-0?gracePeriodSeconds=0`),
      );
    }
    if (deployment.spec.replicas > 0) this.pods.set(name, await this.#start(deployment));
  }

  async #start(deployment) {
    const { namespace } = deployment.metadata;
    const { serviceAccountName, containers } = deployment.spec.template.spec;
    const [{ image, args, env }] = containers;
    const [, service, version] = /([a-z0-9]+)-controller:v?(.+)$/.exec(image);
    const running = release(service, version);
    // The one variable that the charts take from elsewhere is the pod's namespace.
    const variables = Object.fromEntries(
      env.map(({ name, value = '', valueFrom }) => [name, valueFrom ? namespace : value]),
    );
    const chartFlags = args.map((arg) => arg.replace(/\$\((\w+)\)/g, (whole, name) => variables[name] ?? whole));
    // These come last, so that they win over the chart's. The Deployment stays as a real one would be.
    const loopbackFlags = [
      `--aws-endpoint-url=${this.aws.url}`,
      `--aws-identity-endpoint-url=${this.aws.url}`,
      '--allow-unsafe-aws-endpoint-urls',
      '--metrics-addr=127.0.0.1:0',
      '--healthz-addr=127.0.0.1:0',
      '--webhook-server-addr=127.0.0.1:9433',
    ];
    // The API server names a field's manager after the program, so it must be called what it is in its image.
    const program = join(scratchFolder(), 'controller');
    symlinkSync(running.executable, program);
    const process = spawnDaemon(program, [...chartFlags, ...loopbackFlags], {
      ...variables,
      ...sealedEnv(),
      KUBECONFIG: await this.cluster.kubeconfigFor(namespace, serviceAccountName),
      AWS_ENDPOINT_URL: this.aws.url,
      // The proxy tells the controllers apart by this.
      AWS_ACCESS_KEY_ID: running.name,
      AWS_SECRET_ACCESS_KEY: 'invented',
    });
    const hasStarted = () => process.exitCode() !== undefined || process.log().includes('Starting EventSource');
    await waitFor(`${running.name} to start`, hasStarted);
    return { deployment, release: running, process, restartCount: 0 };
  }

  podOf(service) {
    return [...this.pods.values()].find(({ release }) => release.service === service);
  }

  /** Holds a controller still, as a long queue of work would. Returns the function that lets it go on. */
  freeze(service) {
    const { process } = this.podOf(service);
    process.signal('SIGSTOP');
    return () => process.signal('SIGCONT');
  }

  /** Brings each pod's status and log up to date. */
  async report() {
    for (const pod of this.pods.values()) {
      const object = podOf(pod.deployment, containerStatusOf(pod));
      this.kubelet.logs.set(object.metadata.name, logsOf(pod));
      const { ready } = object.status.containerStatuses[0];
      const state = `${ready} ${pod.restartCount}`;
      if (pod.reported !== state) await applyWithStatus(this.cluster, object);
      pod.reported = state;
    }
  }

  /** Reports every second, for a command that keeps reading the logs. Returns the function that ends this. */
  keepReporting() {
    const timer = setInterval(() => void this.report(), 1000);
    return () => clearInterval(timer);
  }

  async stop() {
    await Promise.all([...this.pods.values()].map(({ process }) => process.stop()));
    this.pods.clear();
  }
}

export function containerStatusOf({ process, restartCount }) {
  const exitCode = process.exitCode();
  if (exitCode === undefined) return { restartCount };
  const state = { waiting: { reason: 'CrashLoopBackOff' } };
  return { ready: false, restartCount: restartCount + 1, state, lastState: { terminated: { exitCode } } };
}

/** A container that waits to be restarted serves its last run as both logs. */
export function logsOf({ process, previousLog }) {
  const current = process.log();
  return { current, previous: process.exitCode() === undefined ? previousLog : current };
}
