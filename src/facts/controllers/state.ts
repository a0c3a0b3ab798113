import { detectOutage, detectRollout, type ControllerState } from '../../domain/ack/controller/controller-state.ts';
import type { Controller } from '../../domain/ack/controller/controller.ts';
import { parseSettings } from '../../domain/ack/controller/settings.ts';
import { unique } from '../../lib/collections.ts';
import { textAt } from '../../lib/values.ts';
import type { Inventory } from '../cluster/inventory.ts';

/** Reads a controller's pods and settings, and with `withLogs` their logs. */
export async function readControllerState(
  controller: Controller,
  inventory: Inventory,
  now: number,
  withLogs = true,
): Promise<ControllerState> {
  const { workload, lostWorkload, namespace = 'default' } = controller;
  if (lostWorkload)
    return {
      controller,
      settings: parseSettings(lostWorkload.container, namespace),
      outage: { state: 'deployment-missing' },
      logs: [],
    };
  if (!workload) return { controller, logs: [] };
  const { deployment } = workload;
  const container = textAt(workload.container, 'name');
  // Prefetch the ServiceAccount along with the pods, so that later checks need no extra round trip.
  const [pods] = await Promise.all([
    inventory.pods.ofDeployment(deployment),
    withLogs && inventory.lacksAccount(deployment),
  ]);
  const outage = detectOutage(deployment, pods, container, now);
  const rollout = outage ? undefined : detectRollout(deployment, pods, container);
  return {
    controller,
    settings: rollout ? undefined : parseSettings(workload.container, namespace),
    outage,
    rollout,
    otherImages: unique(
      pods.flatMap(({ containers, images }) => images[containers.indexOf(container ?? '')] ?? []),
    ).filter((image) => image !== workload.image),
    logs: withLogs ? await inventory.pods.logs(pods, container) : [],
  };
}
