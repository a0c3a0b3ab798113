// Signs that a controller runs outside the cluster, as an EKS Capability does: a held Lease or recent status writes.
import { dig, listAt, textAt, timeAt } from '../../../lib/values.ts';
import type { CapabilityHealth } from '../../aws/capability.ts';
import { writesOf } from '../../kube/managed-fields.ts';
import type { KubeObject } from '../../kube/object.ts';
import { hasNoStatus, isTerminal } from '../lifecycle/conditions.ts';
import { groupOfService } from '../names.ts';

/** A synced object is reconciled every ten hours by default. The extra hour allows for queues and clocks. */
export const RESYNC_MS = 11 * 3_600_000;
const FIRST_SYNC_MS = 10 * 60_000;

/** Field managers that write a status by hand, or restore one from a backup. */
export const NOT_A_CONTROLLER = /^(?:kubectl|velero)/;

export interface Activity {
  /** `unknown` when no object is evidence either way. */
  state: 'reconciled' | 'neglected' | 'unknown';
  /** The latest time at which any of the objects was reconciled. */
  last?: number;
}

export type ExternalSign = 'lease' | 'recent-sync' | 'capability';

/** The evidence for an external controller, for a service that has no controller in the cluster. */
export interface Presence {
  /** Undefined if nothing shows a running controller. An old status is no sign: a removed controller leaves one too. */
  sign?: ExternalSign;
  /** With --aws: the cluster's ACK Capability. */
  capability?: CapabilityHealth;
  /** The Capability has this service turned off. */
  disabled?: true;
  /** When the Lease was last renewed, if it has expired. */
  leaseRenewed?: number;
  /** Why the Leases could not be read. */
  leaseUnread?: string;
  /** What the service's objects show. They are not fetched if the Lease is held. */
  activity?: Activity;
}

/**
 * `absent`: it is not in the cluster, and nothing shows one outside. `unknown`: Deployments could not all be seen.
 * `maybe-external`: they could not either, and a Lease is held where an EKS Capability holds one.
 */
export type ControllerLocation = 'in-cluster' | 'external' | 'maybe-external' | 'absent' | 'unknown';

/** AWS's migration guide says that an EKS Capability joins the controllers' leader election in this namespace. */
export const LEASE_NAMESPACE = 'kube-system';

export function leaseName(service: string): string {
  return `ack-${groupOfService(service)}`;
}

/** `renewTime` comes from the holder's clock, which may differ from this machine's. */
const CLOCK_SKEW_MS = 30_000;

export function isLeaseHeld({ spec }: KubeObject, now: number): boolean {
  const expires = (timeAt(spec, 'renewTime') ?? 0) + Number(dig(spec, 'leaseDurationSeconds')) * 1000;
  return textAt(spec, 'holderIdentity') !== undefined && now < expires + CLOCK_SKEW_MS;
}

export function wasJustReconciled({ state, last = 0 }: Activity, now: number): boolean {
  return state === 'reconciled' && now - last <= FIRST_SYNC_MS;
}

/** Uses the conditions' timestamps, which every sync resets, and falls back to the last status write. */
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
 * Whether a controller still reconciles these objects of one service. Recent timestamps are not enough, since it may
 * have been removed an hour ago. If an object became overdue after the latest reconcile, the controller is gone.
 */
export function detectActivity(objects: readonly KubeObject[], now: number): Activity {
  const last = latestTime(objects.map(lastReconciled));
  const missed = objects.map(nextDue).some((due) => due !== undefined && due < now && due > (last ?? 0));
  if (missed) return { state: 'neglected', last };
  return { state: last !== undefined && Math.abs(now - last) <= RESYNC_MS ? 'reconciled' : 'unknown', last };
}

/** The deadline for a working controller's next write. Undefined for a Terminal object, which is never retried. */
function nextDue(object: KubeObject): number | undefined {
  if (isTerminal(object)) return undefined;
  const [since, allowedMs] = hasNoStatus(object)
    ? [timeAt(object.metadata, 'creationTimestamp'), FIRST_SYNC_MS]
    : [lastReconciled(object), RESYNC_MS];
  return since === undefined ? undefined : since + allowedMs;
}

/** Whether the objects were reconciled well after the Deployment stopped. Its last write is taken as the stop time. */
export function reconciledSinceStop(deployment: KubeObject, objects: readonly KubeObject[], now: number): boolean {
  const writes = writesOf(deployment);
  // `kubectl scale` leaves no timestamp in managedFields, but the status write that follows it does.
  const isDated =
    writes.every(({ time }) => time !== undefined) || writes.some(({ subresource }) => subresource === 'status');
  const stoppedAt = isDated ? latestTime(writes.map(({ time }) => time)) : undefined;
  const { state, last = 0 } = detectActivity(objects, now);
  return stoppedAt !== undefined && state === 'reconciled' && last > stoppedAt + FIRST_SYNC_MS;
}

function latestTime(times: readonly (number | undefined)[]): number | undefined {
  const known = times.filter((time) => time !== undefined);
  return known.length > 0 ? known.reduce((a, b) => Math.max(a, b)) : undefined;
}
