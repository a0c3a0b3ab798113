// Whether a controller is down or in the middle of a rollout, from its Deployment and pods.
import { dig, fieldsAt, listAt, textAt } from '../../../lib/values.ts';
import { findCondition, type KubeObject } from '../../kube/object.ts';
import { containerStatus, falseSince, isContainerReady, unreadySince, type Pod } from '../../kube/pod.ts';
import { subjectOf, type Subject } from '../../kube/subject.ts';
import type { Controller } from './controller.ts';
import type { PodLog } from '../logs/log.ts';
import type { Settings } from './settings.ts';

export interface Outage {
  state: 'scaled-to-zero' | 'crashing' | 'not-starting' | 'not-ready' | 'deployment-missing';
  /** Kubernetes' own reason, such as CrashLoopBackOff. */
  reason?: string;
  message?: string;
  pod?: string;
  /** When the controller stopped being ready. Set only if the pod shows no specific failure. */
  since?: string;
  /** The container last exited cleanly or on a signal, as after a failed liveness probe, and not with an error. */
  stoppedByKubelet?: true;
}

/** A rollout in progress: old pods still run, so the Deployment's image and flags may not be in effect yet. */
export interface Rollout {
  /** Kubernetes has given up waiting for the new pods. */
  stuck: boolean;
  /** What is wrong with a new pod, if its status says. */
  failure?: Outage;
}

export interface ControllerState {
  controller: Controller;
  /** Undefined if the Deployment was not seen, or does not describe the running pods. */
  settings?: Settings;
  outage?: Outage;
  rollout?: Rollout;
  /** The pods' images, if they differ from the Deployment's. */
  otherImages?: string[];
  logs: PodLog[];
}

/** The exit codes of a clean shutdown, SIGKILL and SIGTERM. */
const STOPPED_EXIT_CODES = [0, 137, 143];
const STARTING = ['ContainerCreating', 'PodInitializing'];
/** Kubernetes' default `progressDeadlineSeconds`. */
const TIME_TO_START_MS = 10 * 60_000;

export function findDeployment({ controller }: ControllerState): KubeObject | undefined {
  return (controller.workload ?? controller.lostWorkload)?.deployment;
}

/** The controller's Deployment if the controller is down, and otherwise an empty list. */
export function downDeployments(state: ControllerState | undefined): Subject[] {
  const deployment = state?.outage && findDeployment(state);
  return deployment ? [subjectOf(deployment)] : [];
}

export function isScaledToZero(deployment: KubeObject): boolean {
  return dig(deployment.spec, 'replicas') === 0;
}

/**
 * Why the controller is down, if there is evidence of that. A Deployment with no status and no pods gives none.
 * Without `now`, a pod that is merely slow to start does not count as down.
 */
export function detectOutage(
  deployment: KubeObject,
  pods: Pod[],
  container: string | undefined,
  now?: number,
): Outage | undefined {
  if (isScaledToZero(deployment)) return { state: 'scaled-to-zero' };
  if (pods.some((pod) => isContainerReady(pod, container))) return undefined;
  const failing = pods.map((pod) => findPodFailure(pod, container)).find((outage) => outage !== undefined);
  if (failing) return failing;
  const status = fieldsAt(deployment.status);
  if (Number(status.availableReplicas ?? status.readyReplicas) > 0) return undefined;
  const stalled = listAt(status, 'conditions').find(
    (condition) =>
      textAt(condition, 'type') === 'ReplicaFailure' || textAt(condition, 'reason') === 'ProgressDeadlineExceeded',
  );
  if (stalled || (pods.length === 0 && Object.keys(status).length > 0))
    return { state: 'not-starting', reason: textAt(stalled, 'reason'), message: textAt(stalled, 'message') };
  const unavailableSince = falseSince(deployment, 'Available');
  return now === undefined
    ? undefined
    : pods.flatMap((pod) => findOverdueStart(pod, container, unavailableSince, now) ?? [])[0];
}

/** Assumes that the controller is not down. */
export function detectRollout(deployment: KubeObject, pods: Pod[], container: string | undefined): Rollout | undefined {
  const { status } = deployment;
  // Kubernetes omits a count of 0. Without its condition too, the status is partial and says nothing of a rollout.
  const updated = dig(status, 'updatedReplicas') ?? (findCondition(deployment, 'Progressing') ? 0 : undefined);
  if (!(Number(dig(status, 'replicas')) > Number(updated))) return undefined;
  return {
    stuck: listAt(status, 'conditions').some((condition) => textAt(condition, 'reason') === 'ProgressDeadlineExceeded'),
    failure: pods
      .filter((pod) => !isContainerReady(pod, container))
      .flatMap((pod) => findPodFailure(pod, container) ?? [])[0],
  };
}

/** Also counts from when the Deployment became unavailable, because pods that keep being replaced are never old. */
function findOverdueStart(
  pod: Pod,
  container: string | undefined,
  unavailableSince: number | undefined,
  now: number,
): Outage | undefined {
  const since = Math.min(unreadySince(pod) ?? now, unavailableSince ?? now);
  if (now - since < TIME_TO_START_MS) return undefined;
  const state = dig(containerStatus(pod, container), 'state');
  return {
    state: dig(state, 'running') ? 'not-ready' : 'not-starting',
    reason: textAt(state, 'waiting', 'reason'),
    pod: pod.name,
    since: new Date(since).toISOString(),
  };
}

function findPodFailure(pod: Pod, container: string | undefined): Outage | undefined {
  const status = containerStatus(pod, container);
  const waiting = textAt(status, 'state', 'waiting', 'reason');
  if (
    waiting === 'CrashLoopBackOff' ||
    (!waiting && !dig(status, 'ready') && Number(dig(status, 'restartCount')) > 0)
  ) {
    const terminated = dig(status, 'lastState', 'terminated');
    if (textAt(terminated, 'reason') === 'OOMKilled') return { state: 'crashing', reason: 'OOMKilled', pod: pod.name };
    const message = textAt(terminated, 'message');
    const stoppedByKubelet = STOPPED_EXIT_CODES.includes(Number(dig(terminated, 'exitCode')));
    return {
      state: 'crashing',
      reason: waiting,
      pod: pod.name,
      ...(message && { message }),
      ...(stoppedByKubelet && { stoppedByKubelet }),
    };
  }
  const unscheduled = listAt(pod.status, 'conditions').find(
    (condition) => textAt(condition, 'reason') === 'Unschedulable',
  );
  const cause = waiting && !STARTING.includes(waiting) ? dig(status, 'state', 'waiting') : unscheduled;
  return cause
    ? { state: 'not-starting', reason: textAt(cause, 'reason'), message: textAt(cause, 'message'), pod: pod.name }
    : undefined;
}

export function crashingControllers(states: readonly ControllerState[]): Controller[] {
  return states.filter(({ outage }) => outage?.state === 'crashing').map(({ controller }) => controller);
}

/** Judges by the Deployment alone, so that the pods need not be fetched. */
export function looksDown({ workload }: Controller): boolean {
  return workload !== undefined && detectOutage(workload.deployment, [], undefined) !== undefined;
}
