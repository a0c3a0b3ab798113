// Signs that a controller outside the cluster is running, as with an EKS Capability: its Lease, and recent status writes.
import { dig, listAt, textAt, timeAt } from '../../../lib/values.ts';
import { writesOf } from '../../kube/managed-fields.ts';
import type { KubeObject } from '../../kube/object.ts';
import { hasNoStatus, isTerminal } from '../lifecycle/conditions.ts';
import { groupOfService } from '../names.ts';

/** A synced object is reconciled every ten hours by default. The extra hour allows for queues and clocks. */
const RESYNC_MS = 11 * 3_600_000;
const FIRST_SYNC_MS = 10 * 60_000;

/** Field managers that write a status by hand, or restore one from a backup. */
export const NOT_A_CONTROLLER = /^(?:kubectl|velero)/;

export interface Activity {
  /** `unknown` when no object is evidence either way. */
  state: 'reconciled' | 'neglected' | 'unknown';
  /** The latest time at which any of the objects was reconciled. */
  last?: number;
}

/** What is known of the controller of a service that has none in the cluster. */
export interface Presence {
  /** Absent where nothing shows that one runs now. An old status is no sign: a removed controller leaves the same. */
  sign?: 'lease' | 'recent-sync';
  /** When its Lease was last renewed, if that has expired. */
  leaseRenewed?: number;
  /** Why the Leases could not be read. */
  leaseUnread?: string;
  /** What the service's objects show. They are not read where a Lease is held. */
  activity?: Activity;
}

/** An EKS Capability takes turns with self-managed controllers through their Leases here, says AWS's guide to migrating. */
export const LEASE_NAMESPACE = 'kube-system';

export function leaseName(service: string): string {
  return `ack-${groupOfService(service)}`;
}

/** A renewal's time comes from the holder's clock, which may differ from this machine's. */
const CLOCK_SKEW_MS = 30_000;

export function isLeaseHeld({ spec }: KubeObject, now: number): boolean {
  const expires = (timeAt(spec, 'renewTime') ?? 0) + Number(dig(spec, 'leaseDurationSeconds')) * 1000;
  return textAt(spec, 'holderIdentity') !== undefined && now < expires + CLOCK_SKEW_MS;
}

export function wasJustReconciled({ state, last = 0 }: Activity, now: number): boolean {
  return state === 'reconciled' && now - last <= FIRST_SYNC_MS;
}

/** A controller resets the conditions' times at every sync. Where they have none, the status's last write is used. */
export function lastReconciled(object: KubeObject): number | undefined {
  const conditions = listAt(object, 'status', 'conditions');
  const writes = writesOf(object).filter(
    ({ subresource, manager }) => subresource === 'status' && !NOT_A_CONTROLLER.test(manager),
  );
  return (
    latestTime(conditions.map((condition) => timeAt(condition, 'lastTransitionTime'))) ??
    latestTime(writes.map(({ time }) => time))
  );
}

/**
 * Whether something still reconciles these objects of one service. A controller that was removed an hour ago also left
 * recent times, so an object that has become overdue since the last of them shows that it is gone.
 */
export function detectActivity(objects: readonly KubeObject[], now: number): Activity {
  const last = latestTime(objects.map(lastReconciled));
  const missed = objects.map(nextDue).some((due) => due !== undefined && due < now && due > (last ?? 0));
  if (missed) return { state: 'neglected', last };
  return { state: last !== undefined && Math.abs(now - last) <= RESYNC_MS ? 'reconciled' : 'unknown', last };
}

/** When a working controller would have written to the object at the latest. A Terminal one is never retried. */
function nextDue(object: KubeObject): number | undefined {
  if (isTerminal(object)) return undefined;
  const [since, allowed] = hasNoStatus(object)
    ? [timeAt(object.metadata, 'creationTimestamp'), FIRST_SYNC_MS]
    : [lastReconciled(object), RESYNC_MS];
  return since === undefined ? undefined : since + allowed;
}

/** Whether the objects are still reconciled, well after this Deployment was stopped, which was its last change. */
export function reconciledSinceStop(deployment: KubeObject, objects: readonly KubeObject[], now: number): boolean {
  const writes = writesOf(deployment);
  // `kubectl scale` leaves no time, but the status that Kubernetes writes after it does.
  const isDated =
    writes.every(({ time }) => time !== undefined) || writes.some(({ subresource }) => subresource === 'status');
  const stopped = isDated ? latestTime(writes.map(({ time }) => time)) : undefined;
  const { state, last = 0 } = detectActivity(objects, now);
  return stopped !== undefined && state === 'reconciled' && last > stopped + FIRST_SYNC_MS;
}

function latestTime(times: readonly (number | undefined)[]): number | undefined {
  const known = times.filter((time) => time !== undefined);
  return known.length > 0 ? known.reduce((a, b) => Math.max(a, b)) : undefined;
}
