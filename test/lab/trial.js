// One case's namespace: its copy of a stack, the calls that it caused, and what a person would do with kubectl there.
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { holds, isSynced, pathOf } from '../live/support/stage.js';
import { successBody } from '../support/admin-api.js';
import { storagePathOf } from './reconciles.js';
import { serviceOf, withDependencies } from './stacks/format.js';
import { isChange, isRefusedChange } from './traffic.js';

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
const POLL_MS = 100;
const USUAL_RECONCILE_MS = 10_000;
const LONGEST_RECONCILE_MS = 120_000;
/** How often a wait is cut short before the object counts as stuck. */
const MOST_RESYNCS = 8;

/** The case showed no fault, or none that AWS would have. It is counted under this reason, and not scored. */
export class Dropped extends Error {}

export const digest = (text) => createHash('sha256').update(text).digest('hex');

/** The name says nothing of the case, so the plugin's output cannot match the truth by repeating it. */
export const namespaceOf = (id) => `lab${digest(id).slice(0, 6)}`;

export const nameOf = ({ object }) => object.metadata.name;

export class Trial {
  calls = [];
  /** The manifests as they were last applied, by name. */
  applied = new Map();
  /** The names of the objects whose deletion was asked for. */
  deleted = new Set();
  /** If set, `answer(call, forward)` answers this namespace's calls to AWS, unless it returns nothing. */
  answer;
  #changedAt = new Map();

  constructor({ stage, reconciles, stack }, id) {
    Object.assign(this, { stage, reconciles, id, namespace: namespaceOf(id) });
    this.parts = stack(this.namespace);
  }

  part(name) {
    return this.parts.find((part) => nameOf(part) === name);
  }

  dependenciesOf(part) {
    return withDependencies(this.parts, part).filter((each) => each !== part);
  }

  /** Every part that needs this one, however indirectly. */
  dependentsOf(part) {
    return this.parts.filter((each) => serviceOf(each.object) && this.dependenciesOf(each).includes(part));
  }

  /** Applies each part that is not there yet, once what it needs is synced. */
  async deploy(parts) {
    const ready = new Map();
    for (const part of this.parts.filter((each) =>
      parts.some((wanted) => withDependencies(this.parts, wanted).includes(each)),
    )) {
      const needed = this.dependenciesOf(part).map((each) => ready.get(each));
      ready.set(
        part,
        Promise.all(needed).then(() => this.#deployOne(part.object)),
      );
    }
    await Promise.all(ready.values());
  }

  async #deployOne(object) {
    if (this.applied.has(object.metadata.name)) return;
    await this.apply(object);
    if (!serviceOf(object) || (await this.converges(object))) return;
    const { status } = await this.stage.get(object);
    throw new Error(`the healthy ${object.kind} did not sync: ${JSON.stringify(status?.conditions)}`);
  }

  /** Deploys the parts, and sets `faultAt` to a whole second before which the controller has finished with them. */
  async deployEarlier(parts) {
    await this.deploy(parts);
    const isBusy = (calls) =>
      calls < this.calls.length || parts.some(({ object }) => this.reconciles.isUnderWay(object));
    for (let calls = 0, waits = 0; isBusy(calls) && waits < 6; waits++) {
      calls = this.calls.length;
      await sleep(700);
    }
    this.faultAt = Math.ceil(Date.now() / 1000) * 1000;
    await sleep(this.faultAt - Date.now() + 10);
  }

  /** Sends what `kubectl apply` would, without starting it. */
  async apply(object) {
    const { name } = object.metadata;
    const annotations = { ...object.metadata.annotations, [LAST_APPLIED]: `${JSON.stringify(object)}\n` };
    const body = { ...object, metadata: { ...object.metadata, annotations } };
    const earlier = this.deleted.delete(name) ? undefined : this.applied.get(name);
    const query = '?fieldManager=kubectl-client-side-apply&fieldValidation=Strict';
    const { api } = this.stage.cluster;
    const generation = earlier && (await this.stage.get(object))?.metadata.generation;
    const time = Date.now();
    const answer = await (earlier
      ? api('PATCH', pathOf(object) + query, withRemovals(earlier, body))
      : api('POST', pathOf(object).replace(/\/[^/]+$/, '') + query, body));
    if ([400, 422].includes(answer.status)) throw new Dropped('the API server refuses it');
    if (successBody(answer).metadata.generation !== generation) this.#changedAt.set(name, time);
    this.applied.set(name, object);
  }

  async delete(object) {
    const { name } = object.metadata;
    if (this.deleted.has(name)) return;
    this.#changedAt.set(name, Date.now());
    this.deleted.add(name);
    await this.stage.delete(object);
  }

  /** Deletes the object, and applies this manifest once it is gone. */
  async replace(object) {
    await this.delete(object);
    if (await this.converges(object)) await this.apply(object);
  }

  /** Removes the ACK objects behind the controller's back, so that it spends no more time on them. */
  erase() {
    return this.stage.cluster.etcd.erase(...[...this.applied.values()].filter(serviceOf).map(storagePathOf));
  }

  /** Has the controller look at the object now, as it would within its resync period. */
  async resync(object) {
    const stored = await this.stage.get(object);
    this.#changedAt.set(object.metadata.name, Date.now());
    if (stored) await this.reconciles.resync(stored);
  }

  /** Waits until the controller has said all that it will about the last change, and returns the stored object. */
  async settle(object) {
    let [previous, repeats] = [undefined, 0];
    return this.#reconcileUntil(object, (stored) => {
      const verdict = stored.status?.conditions?.map(({ type, status, message = '' }) => [
        type,
        status,
        message.length,
      ]);
      repeats = isDeepStrictEqual(verdict, previous) ? repeats + 1 : 0;
      previous = verdict;
      return repeats > 0;
    });
  }

  /** Whether the object gets to be synced, or to be gone if it was deleted. */
  async converges(object) {
    const stored = await this.#reconcileUntil(object, () => false);
    return this.deleted.has(object.metadata.name) ? stored === undefined : isSynced(stored);
  }

  /** Only waits that would end by themselves are cut short: ACK does not come back to a synced or a terminal object. */
  async #reconcileUntil(object, isEnough) {
    for (let resyncs = 0; ; resyncs++) {
      await this.#endOfReconcile(object, this.#changedAt.get(object.metadata.name));
      const stored = await this.stage.get(object);
      if (!stored || holds('ACK.Terminal')(stored)) return stored;
      if (isSynced(stored) && !stored.metadata.deletionTimestamp) return stored;
      if (isEnough(stored) || resyncs === MOST_RESYNCS) return stored;
      await sleep(POLL_MS * (resyncs + 1));
      await this.resync(object);
    }
  }

  async #endOfReconcile(object, since) {
    const start = Date.now();
    while (this.reconciles.since(object, since) === 0) {
      if (this.deleted.has(object.metadata.name) && !(await this.stage.get(object))) return;
      const waited = Date.now() - start;
      // A reconcile that panics writes no status.
      if (waited > USUAL_RECONCILE_MS && this.stage.logAbout(object).some((line) => line.includes('panic'))) return;
      if (waited > LONGEST_RECONCILE_MS)
        throw new Error(`no reconcile of ${object.kind} ${object.metadata.name} was seen to end`);
      await sleep(waited > USUAL_RECONCILE_MS ? 10 * POLL_MS : POLL_MS);
    }
  }

  /** Returns a function that gives the calls for this kind from now on. `changes` and `refusals` leave out the reads. */
  watch({ kind }) {
    const first = this.calls.length;
    const calls = () => this.calls.slice(first).filter((call) => call.kind === kind);
    return { calls, changes: () => calls().filter(isChange), refusals: () => calls().filter(isRefusedChange) };
  }
}

/** A merge patch that sets all of `wanted`, and removes what only `earlier` has. */
function withRemovals(earlier, wanted) {
  const isMap = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
  if (!isMap(earlier) || !isMap(wanted)) return wanted;
  const keys = Object.keys({ ...earlier, ...wanted });
  return Object.fromEntries(keys.map((key) => [key, key in wanted ? withRemovals(earlier[key], wanted[key]) : null]));
}
