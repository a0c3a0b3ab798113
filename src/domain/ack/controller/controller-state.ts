// Whether a controller is down or in the middle of a rollout, from its Deployment and pods.
import { dig, fieldsAt, listAt, textAt } from '../../../lib/values.ts';
import type { KubeObject } from '../../kube/object.ts';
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
  /** For a pod that shows no failure: since when the controller has not been ready. */
  since?: string;
  /** Its last run ended on a signal or cleanly, and not on an error of its own, as after a failed liveness probe. */
  stoppedByKubelet?: true;
}

/** Pods from before the Deployment's last change still serve, so its image and flags may not be the ones in force. */
export interface Rollout {
  /** Kubernetes has given up waiting for the new pods. */
  stuck: boolean;
  /** What is wrong with a new pod, if it shows. */
  failure?: Outage;
}

export interface ControllerState {
  controller: Controller;
  /** Absent when its Deployment was not seen, or is not what runs. */
  settings?: Settings;
  outage?: Outage;
  rollout?: Rollout;
  /** The images of its pods, where those are not the one that the Deployment asks for. */
  otherImages?: string[];
  logs: PodLog[];
}

/** A clean shutdown, SIGKILL and SIGTERM. */
const STOPPED_EXIT_CODES = [0, 137, 143];
const STARTING = ['ContainerCreating', 'PodInitializing'];
/** As long as Kubernetes gives a rollout by default. */
const TIME_TO_START_MS = 10 * 60_000;

export function findDeployment({ controller }: ControllerState): KubeObject | undefined {
  return (controller.workload ?? controller.lostWorkload)?.deployment;
}

/** The controller's Deployment if it is down, and otherwise nothing. */
export function downDeployments(state: ControllerState | undefined): Subject[] {
  const deployment = state?.outage && findDeployment(state);
  return deployment ? [subjectOf(deployment)] : [];
}

export function isScaledToZero(deployment: KubeObject): boolean {
  return dig(deployment.spec, 'replicas') === 0;
}

/**
 * Why the controller is down, if anything shows that it is. A Deployment with no status and no pods shows nothing.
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
  const unavailableSince = falseSince(status, 'Available');
  return now === undefined
    ? undefined
    : pods.flatMap((pod) => findOverdueStart(pod, container, unavailableSince, now) ?? [])[0];
}

/** For a controller that is not down. */
export function detectRollout({ status }: KubeObject, pods: Pod[], container: string | undefined): Rollout | undefined {
  if (!(Number(dig(status, 'replicas')) > Number(dig(status, 'updatedReplicas') ?? NaN))) return undefined;
  return {
    stuck: listAt(status, 'conditions').some((condition) => textAt(condition, 'reason') === 'ProgressDeadlineExceeded'),
    failure: pods
      .filter((pod) => !isContainerReady(pod, container))
      .flatMap((pod) => findPodFailure(pod, container) ?? [])[0],
  };
}

/** The Deployment's time counts too, as pods that keep being replaced are never old. */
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
    const ending = dig(status, 'lastState', 'terminated');
    if (textAt(ending, 'reason') === 'OOMKilled') return { state: 'crashing', reason: 'OOMKilled', pod: pod.name };
    const message = textAt(ending, 'message');
    const stoppedByKubelet = STOPPED_EXIT_CODES.includes(Number(dig(ending, 'exitCode')));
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

/** Going by its Deployment alone, which costs no further read. */
export function looksDown({ workload }: Controller): boolean {
  return workload !== undefined && detectOutage(workload.deployment, [], undefined) !== undefined;
}
