// The step for what Kubernetes itself says of a controller's pod.
import type { Outage } from '../../domain/ack/controller/controller-state.ts';

/** The first pattern that is found in the reason and the message wins. Each step names the value of ACK's charts. */
const STEPS: [RegExp, string][] = [
  [
    /^OOMKilled/,
    'raise resources.limits.memory. The controller caches every object that it watches, so narrowing watchNamespace helps too',
  ],
  [
    /exec format error|no match for platform|no matching manifest/,
    "set deployment.nodeSelector to a kubernetes.io/arch that the image is built for, or mirror all of the image's platforms",
  ],
  [
    /Image[^]*(?:toomanyrequests|429 Too Many|[Rr]ate exceeded|[Dd]ata limit)/,
    'point image.repository at a mirror or a pull-through cache, as the registry limits anonymous pulls',
  ],
  [
    /Image[^]*(?:not found|manifest unknown)|^InvalidImageName/,
    'correct image.repository and image.tag. Newer tags have no leading v, and older ones do',
  ],
  [
    /Image[^]*(?:[Uu]nauthorized|Forbidden|denied|no basic auth)/,
    "set image.pullSecrets, or let the node's role pull from image.repository",
  ],
  [
    /^(?:ErrImage|ImagePull)/,
    'check image.repository and image.tag. A node with no way to the internet needs a mirror there, and a private one may need image.pullSecrets',
  ],
  [
    /^CreateContainerConfigError[^]*(?:secret|configmap|couldn't find key)/i,
    'correct aws.credentials.secretName or deployment.extraEnvVars, unless you create the Secret or ConfigMap that Kubernetes names',
  ],
  [/Insufficient (?:cpu|memory)|Too many pods/, 'lower resources.requests, unless you add a node with room'],
  [
    /^Unschedulable[^]*(?:taint|affinity|selector)/,
    'set deployment.tolerations, deployment.nodeSelector or deployment.affinity so that a node fits',
  ],
  [/exceeded quota|failed quota/, "fit resources.requests and resources.limits to the namespace's ResourceQuota"],
];

export function podAdvice(
  controller: string,
  { state, reason, message, stoppedByKubelet }: Outage,
): string | undefined {
  const values = `the ${controller} controller's chart values`;
  const step = STEPS.find(([pattern]) => pattern.test(`${reason} ${message?.slice(0, 2000)}`))?.[1];
  if (step) return `In ${values}, ${step}.`;
  if (!stoppedByKubelet && !(state === 'not-ready' && !reason)) return undefined;
  return `The pod's ${stoppedByKubelet ? 'liveness' : 'readiness'} probe probably fails. Check that image.tag in ${values} belongs to the chart, as an older image answers no probe; that resources.limits.cpu is not too low; and that nothing keeps the node from port 8081, or the pod from STS at its start.`;
}
