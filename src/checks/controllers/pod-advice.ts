// The fix for a controller's pod that Kubernetes cannot run.
import { readDataYaml } from '#data';
import type { Outage } from '../../domain/ack/controller/controller-state.ts';

interface PodFailure {
  pattern: string;
  ignoreCase?: true;
  step: string;
}

export function podFailureFix(
  controller: string,
  { state, reason, message, stoppedByKubelet }: Outage,
): string | undefined {
  const values = `the ${controller} controller's chart values`;
  const reported = `${reason} ${message?.slice(0, 2000)}`;
  const step = readDataYaml<PodFailure[]>('pod-failures.yaml')?.find(({ pattern, ignoreCase }) =>
    new RegExp(pattern, ignoreCase ? 'i' : '').test(reported),
  )?.step;
  if (step) return `In ${values}, ${step}.`;
  if (!stoppedByKubelet && !(state === 'not-ready' && !reason)) return undefined;
  return `The pod's ${stoppedByKubelet ? 'liveness' : 'readiness'} probe probably fails. Check that image.tag in ${values} belongs to the chart, as an older image answers no probe; that resources.limits.cpu is not too low; and that nothing keeps the node from port 8081, or the pod from STS at its start.`;
}
