// Sees the controllers' reconciles in the API server's audit log, and brings an object's next reconcile forward.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { pluralOf } from '../live/support/stage.js';

const keyOf = ({ namespace, name }) => `${namespace}/${name}`;

export const storagePathOf = ({ apiVersion, kind, metadata }) =>
  `${apiVersion.split('/')[0]}/${pluralOf(kind)}/${keyOf(metadata)}`;

export class Reconciles {
  #offset = 0;
  #readAt = 0;
  /** By object: the times at which a controller read it, and wrote its status. */
  #events = new Map();

  constructor(cluster) {
    this.cluster = cluster;
  }

  /** How many reconciles of the object have begun and ended since then. A reconcile reads it first, and writes its status last. */
  since(object, time) {
    const { reads, writes } = this.#eventsOf(object);
    const first = reads.find((at) => at >= time);
    return first === undefined ? 0 : writes.filter((at) => at >= first).length;
  }

  isUnderWay(object) {
    const { reads, writes } = this.#eventsOf(object);
    return (reads.at(-1) ?? 0) > (writes.at(-1) ?? 0);
  }

  /**
   * Does what the end of a back-off or of the resync period would, and leaves the object as it is. A controller queues an
   * object when its watch reports a deletion, so a copy under another key in etcd is made and erased.
   */
  async resync(stored) {
    const path = storagePathOf(stored);
    const copy = { ...stored, metadata: { ...stored.metadata, resourceVersion: undefined } };
    await this.cluster.etcd.put([[`${path}~`, JSON.stringify(copy)]]);
    await this.cluster.etcd.erase(`${path}~`);
    // This puts the object back into the controller's cache. It fails if the reconcile has already ended its deletion.
    await this.cluster.etcd.touch(path).catch(() => {});
  }

  #eventsOf({ metadata }) {
    if (Date.now() - this.#readAt > 30) this.#readOn();
    return this.#events.get(keyOf(metadata)) ?? { reads: [], writes: [] };
  }

  #readOn() {
    const file = openSync(this.cluster.auditLog);
    const { size } = fstatSync(file);
    // The API server starts a new file when one has grown large.
    if (size < this.#offset) this.#offset = 0;
    const bytes = Buffer.allocUnsafe(size - this.#offset);
    readSync(file, bytes, 0, bytes.length, this.#offset);
    closeSync(file);
    const whole = bytes.subarray(0, bytes.lastIndexOf('\n') + 1);
    this.#offset += whole.length;
    this.#readAt = Date.now();
    for (const line of whole.toString().split('\n')) {
      if (!line.includes('"username":"system:serviceaccount:')) continue;
      const { verb, objectRef, requestReceivedTimestamp } = JSON.parse(line);
      if (!objectRef?.apiGroup?.endsWith('services.k8s.aws')) continue;
      const key = keyOf(objectRef);
      if (!this.#events.has(key)) this.#events.set(key, { reads: [], writes: [] });
      const { reads, writes } = this.#events.get(key);
      if (verb === 'get') reads.push(Date.parse(requestReceivedTimestamp));
      else if (objectRef.subresource === 'status') writes.push(Date.parse(requestReceivedTimestamp));
    }
  }
}
