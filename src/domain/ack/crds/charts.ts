// Distinguishes ACK's charts from others by the CRDs that they ship.
import type { Chart } from '../../helm/chart.ts';
import { SHARED_GROUP, isAckGroup, serviceOfGroup } from '../names.ts';

export function shipsAckCrds(chart: Chart): boolean {
  return chart.mentions(SHARED_GROUP) && chart.crds().some(({ spec }) => isAckGroup(spec.group));
}

/** The ACK service whose CRDs the chart ships, or else the chart's name. */
export function serviceOfChart(chart: Chart): string {
  const services = new Set(chart.crds().flatMap(({ spec }) => serviceOfGroup(spec.group) ?? []));
  return services.size === 1 ? [...services].join() : chart.name;
}

export const ACK_REGISTRY = 'oci://public.ecr.aws/aws-controllers-k8s';
