// What a live scenario works with: a control plane, AWS, and the controllers between them.
import { setTimeout as sleep } from 'node:timers/promises';
import { successBody } from '../../support/admin-api.js';
import { manifestFile } from '../../support/builders.js';
import { startControlPlane, useControlPlane } from '../../support/control-plane.js';
import { waitFor } from '../../support/daemon.js';
import { doctor, paste, report } from '../../support/doctor.js';
import { startKubelet, useKubelet } from '../../support/kubelet.js';
import { printedPlan } from '../../support/plans.js';
import { isInAtlas } from '../../support/recordings.js';
import { install } from '../../support/scenario.js';
import { REGION, startAws } from './aws.js';
import { Node } from './node.js';

export const conditionOf = (object, type) => object?.status?.conditions?.find((entry) => entry.type === type);
export const holds = (type) => (object) => conditionOf(object, type)?.status === 'True';

/** There is no observedGeneration, so after a change of spec this may still be the verdict on the old one. */
export const isSynced = (object) =>
  holds('ACK.ResourceSynced')(object) && !holds('ACK.Terminal')(object) && !holds('ACK.Recoverable')(object);

export const isGone = (object) => object === undefined;

/** Each distinct `RELEASE KIND OPERATION`. The identity check at a controller's start is for no kind. */
export function operationsIn(calls) {
  const named = calls.flatMap(({ caller, kind, operation }) => (kind ? `${caller} ${kind} ${operation}` : []));
  return [...new Set(named)].sort((a, b) => a.localeCompare(b));
}

export function useStage(test) {
  const cluster = useControlPlane(test, { executable: true });
  const stage = new Stage(cluster);
  const kubelet = useKubelet(test, cluster);
  test.serial.before('start AWS', async () => {
    stage.aws = await startAws();
    stage.node = new Node(cluster, kubelet, stage.aws);
  });
  test.after('the atlas has every operation that a controller was seen to call', (t) => {
    const operations = operationsIn(stage.aws.calls);
    t.true(operations.length > 0);
    t.deepEqual(
      operations.filter((operation) => !isInAtlas(operation)),
      [],
    );
  });
  test.after.always('stop the controllers and AWS', () => Promise.all([stage.node?.stop(), stage.aws?.stop()]));
  return stage;
}

/** The same outside ava, or a second cluster on the AWS of a first. The caller ends it with `stop`. */
export async function startStage(sharedAws) {
  const [cluster, aws] = await Promise.all([startControlPlane(), sharedAws ?? startAws()]);
  const kubelet = await startKubelet(cluster);
  await kubelet.register();
  const node = new Node(cluster, kubelet, aws);
  async function stop() {
    kubelet.stop();
    await Promise.all([node.stop(), sharedAws ? undefined : aws.stop(), cluster.stop()]);
  }
  return Object.assign(new Stage(cluster), { aws, node, stop });
}

class Stage {
  constructor(cluster) {
    this.cluster = cluster;
  }

  /** Installs the release's chart, or upgrades to it, and runs its controller. `values` are as for `--set`. */
  async run({ service, chart }, values = {}) {
    const settings = { 'aws.region': REGION, 'reconcile.defaultResyncPeriod': 3, ...values };
    const args = Object.entries(settings).flatMap(([key, value]) => ['--set', `${key}=${value}`]);
    await install(this.cluster, `ack-${service}`, chart, { args: [...args, '--disable-openapi-validation'] });
    await this.node.sync();
  }

  async scale(service, replicas) {
    const path = '/apis/apps/v1/namespaces/ack-system/deployments';
    const query = `?labelSelector=app.kubernetes.io/instance=ack-${service}`;
    const [{ metadata }] = successBody(await this.cluster.api('GET', path + query)).items;
    successBody(
      await this.cluster.api('PATCH', `${path}/${metadata.name}?fieldManager=kubectl`, { spec: { replicas } }),
    );
    await this.node.sync();
  }

  /** Removes every controller, object and AWS resource. */
  async clear() {
    await this.node.stop();
    const { body: node } = await this.cluster.api('GET', '/api/v1/nodes/node');
    await Promise.all([this.cluster.reset(), this.aws.reset()]);
    await this.cluster.api('POST', '/api/v1/nodes', { ...node, metadata: { name: 'node' } });
  }

  async namespace(name, annotations) {
    await this.cluster.apply({ apiVersion: 'v1', kind: 'Namespace', metadata: { name, annotations } });
  }

  /** As `kubectl apply` does. */
  async apply(objects, ...flags) {
    await this.cluster.kubectl(['apply', '--validate=false', '-f', manifestFile(objects), ...flags]);
  }

  async get(object) {
    const answer = await this.cluster.api('GET', pathOf(object));
    return answer.status === 404 ? undefined : successBody(answer);
  }

  async patch(object, change, manager = 'kubectl-patch') {
    successBody(await this.cluster.api('PATCH', `${pathOf(object)}?fieldManager=${manager}`, change));
  }

  /** Asks for the deletion, and does not wait for it. */
  async delete(objects) {
    for (const object of [objects].flat()) successBody(await this.cluster.api('DELETE', pathOf(object)));
  }

  /** Every ACK object in the cluster. */
  async objects() {
    const { groups } = successBody(await this.cluster.api('GET', '/apis'));
    const found = [];
    for (const { name } of groups.filter((group) => group.name.endsWith('.services.k8s.aws'))) {
      const { resources = [] } = (await this.cluster.api('GET', `/apis/${name}/v1alpha1`)).body;
      for (const type of resources.filter((resource) => !resource.name.includes('/')))
        found.push(...((await this.cluster.api('GET', `/apis/${name}/v1alpha1/${type.name}`)).body.items ?? []));
    }
    return found;
  }

  /** Waits until each stored object has passed the check, and returns them as they were then. */
  async until(objects, check) {
    const watched = [objects].flat().map((object) => ({ object, passed: false }));
    const pending = () => watched.filter(({ passed }) => !passed);
    const allPass = async () => {
      for (const entry of pending()) {
        entry.stored = await this.get(entry.object);
        entry.passed = Boolean(check(entry.stored));
      }
      return pending().length === 0;
    };
    await waitFor('these objects', allPass, { longestPause: 500 }).catch((error) => {
      const states = pending().map(({ object, stored }) => {
        const { kind, metadata } = object;
        const conditions = JSON.stringify(stored?.status?.conditions);
        return `${kind} ${metadata.namespace}/${metadata.name}: ${conditions}\n${this.logAbout(object).at(-1)}`;
      });
      throw new Error([error.message, ...states].join('\n'));
    });
    return watched.map(({ stored }) => stored);
  }

  /** Waits until each object has been found in sync by a reconcile that began after this call. */
  async untilSyncedAgain(objects) {
    const syncedAt = (stored) => Date.parse(conditionOf(stored, 'ACK.ResourceSynced').lastTransitionTime);
    const now = Date.now();
    return this.until(objects, (stored) => isSynced(stored) && syncedAt(stored) > now);
  }

  /** Restarts the controllers, which then reconcile every object, and waits until these are in sync. */
  async reconcileAll(objects) {
    await this.node.stop();
    const synced = this.untilSyncedAgain(objects);
    const ended = Promise.allSettled([synced]);
    // After an update, some kinds write no status, and others wait half a minute, so those need another restart.
    do {
      // A condition's time is in whole seconds.
      await Promise.all([this.node.stop(), sleep(1000)]);
      await this.node.sync();
    } while (!(await Promise.race([ended, sleep(10_000, false, { ref: false })])));
    await synced;
  }

  logAbout({ metadata: { namespace, name } }) {
    const lines = [...this.node.pods.values()].flatMap(({ process }) => process.log().split('\n'));
    return lines.filter((line) => line.includes(`"namespace":"${namespace}"`) && line.includes(`"name":"${name}"`));
  }

  untilLogged(object, text, times = 1) {
    const isLogged = () => this.logAbout(object).filter((line) => line.includes(text)).length >= times;
    return waitFor(`"${text}" to be logged for ${object.metadata.name}`, isLogged, { longestPause: 400 });
  }

  /** The whole diagnosis, by the real executable. Its clock can be put ahead, for what only time shows to be wrong. */
  async diagnose(args = '', minutesLater = 0) {
    await this.node.report();
    return report(this.cluster, args, { minutesAhead: minutesLater });
  }

  /** The commands of the printed plan. */
  async plan(args = '') {
    await this.node.report();
    const commands = await printedPlan(this.cluster, args);
    if (commands.length === 0) throw new Error(`no command in:\n${(await doctor(this.cluster, args)).stdout}`);
    return commands;
  }

  /** Pastes each command, and lets the node act on what it changed. */
  async paste(commands) {
    for (const command of commands) {
      await paste(this.cluster, [command]);
      await this.node.sync();
    }
  }

  async followAdvice(args) {
    await this.paste(await this.plan(args));
  }
}

export function pluralOf(kind) {
  return `${kind
    .toLowerCase()
    .replace(/(?<![ae])y$/, 'ie')
    .replace(/s$/, 'se')}s`;
}

export function pathOf({ apiVersion, kind, metadata }) {
  const root = apiVersion === 'v1' ? '/api/v1' : `/apis/${apiVersion}`;
  return `${root}/namespaces/${metadata.namespace}/${pluralOf(kind)}/${metadata.name}`;
}
