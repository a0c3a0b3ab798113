import { parseLog, type PodLog } from '../../domain/ack/logs/log.ts';
import { qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { asRunningPod, containerStatus, selectsPod, type Pod } from '../../domain/kube/pod.ts';
import { PODS, type ClusterReader } from '../../domain/kube/reader.ts';
import { groupBy, remember, unique } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { dig, fieldsAt } from '../../lib/values.ts';
import type { Gaps } from '../gaps.ts';

const INSTANCE = 'app.kubernetes.io/instance';

/** How many pods of one workload have their logs read. Any replica may be the leader, and the others log little. */
const MAX_PODS = 20;

/** Pods and their logs, each read once. */
export class Pods {
  private readonly lists = new Map<string, Promise<Pod[]>>();
  private readonly together = new Map<KubeObject, Promise<Pod[] | undefined>>();
  private readonly logsRead = new Map<string, Promise<PodLog[]>>();

  constructor(
    private readonly reader: ClusterReader,
    private readonly gaps: Gaps,
  ) {}

  /** Reads the pods of many Deployments with one request per namespace, for `ofDeployment` to answer from. */
  readTogether(deployments: readonly KubeObject[]): void {
    const instanceLabel = (deployment: KubeObject): string | undefined => matchLabels(deployment)[INSTANCE];
    const labelled = deployments.filter(instanceLabel);
    for (const [namespace, group] of groupBy(labelled, ({ metadata }) => metadata.namespace ?? 'default')) {
      if (group.length < 2) continue;
      const labelSelector = `${INSTANCE} in (${unique(group.map(instanceLabel)).join()})`;
      // If this fails, `ofDeployment` reads each Deployment's pods separately, which also records the gap.
      const pods = this.reader.list(PODS, { namespace, labelSelector }, asRunningPod).catch(() => undefined);
      for (const deployment of group) this.together.set(deployment, pods);
    }
  }

  /** Starts the read that `ofDeployment` needs, but records no gap. */
  prefetch(deployment: KubeObject): Promise<unknown> {
    return this.together.get(deployment) ?? this.list(...podQuery(deployment));
  }

  async ofDeployment(deployment: KubeObject): Promise<Pod[]> {
    const pods = (await this.together.get(deployment)) ?? (await this.inNamespace(...podQuery(deployment)));
    return (pods ?? []).filter(({ labels }) => selectsPod(deployment, labels));
  }

  inNamespace(namespace: string, labelSelector?: string): Promise<Pod[] | undefined> {
    return this.gaps.attempt(
      'logs-unread',
      `pods in ${namespace}, and their logs`,
      this.list(namespace, labelSelector),
    );
  }

  private list(namespace: string, labelSelector?: string): Promise<Pod[]> {
    return remember(this.lists, `${namespace} ${labelSelector}`, () =>
      this.reader.list(PODS, { namespace, labelSelector }, asRunningPod),
    );
  }

  /** Each container's previous log comes before its current one. Without `container`, reads every container. */
  async logs(pods: readonly Pod[], container?: string): Promise<PodLog[]> {
    const readable = pods.filter(({ scheduled }) => scheduled);
    const unread = readable.slice(MAX_PODS);
    if (unread.length > 0 && this.reader.hasLogs)
      this.gaps.add('logs-unread', `the logs of ${listOf(unread.map(qualifiedName))}`, {
        cause: 'unsupported',
        message: `only ${MAX_PODS} pods of a workload are read`,
      });
    const reads = readable
      .slice(0, MAX_PODS)
      .flatMap((pod) =>
        (container && pod.containers.includes(container) ? [container] : pod.containers).map((name) =>
          this.containerLogs(pod, name),
        ),
      );
    return (await Promise.all(reads)).flat();
  }

  private containerLogs(pod: Pod, container: string): Promise<PodLog[]> {
    return remember(this.logsRead, `${pod.namespace}/${pod.name}/${container}`, async () => {
      const status = containerStatus(pod, container);
      const restarted = Number(dig(status, 'restartCount')) > 0;
      const waiting = dig(status, 'state', 'waiting') !== undefined;
      const previousFlags = [...(restarted ? [true] : []), ...(waiting && !restarted ? [] : [false])];
      const logs = previousFlags.map(async (previous) => {
        const what = `the ${previous ? 'previous ' : ''}log of pod ${pod.namespace}/${pod.name}`;
        // A missing previous log, or a waiting container's missing log, is normal and does not affect the exit code.
        const text = await this.gaps.attempt(
          'logs-unread',
          what,
          this.reader.logs({ ...pod, container, previous }),
          !previous && !waiting,
        );
        return text === undefined ? [] : [{ ...parseLog(text), previous }];
      });
      return (await Promise.all(logs)).flat();
    });
  }
}

function podQuery(deployment: KubeObject): [namespace: string, labelSelector?: string] {
  const labels = Object.entries(matchLabels(deployment)).map((label) => label.join('='));
  return [deployment.metadata.namespace ?? 'default', labels.join() || undefined];
}

function matchLabels({ spec }: KubeObject): Record<string, string> {
  return fieldsAt(spec, 'selector', 'matchLabels') as Record<string, string>;
}
