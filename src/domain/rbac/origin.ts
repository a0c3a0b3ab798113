// Which chart, sub-chart and template a role came from, and the Helm value that switches it off.
import type { Chart } from '../helm/chart.ts';
import type { ReleaseRef } from '../helm/release.ts';
import { labelOf, type KubeObject } from '../kube/object.ts';

export interface RoleOrigin {
  chart?: string;
  chartVersion?: string;
  /** The path of sub-charts under the chart, as in `otel/daemonset`. */
  subchart?: string;
  /** The object's `helm.sh/chart` label. For an object of a sub-chart, this is the sub-chart's name and version. */
  chartLabel?: string;
  template?: string;
  /** Helm values that switch the sub-chart off when false, innermost sub-chart first. */
  conditions?: string[];
  release?: ReleaseRef;
  file?: string;
}

export function originOfRole(object: KubeObject, template: string | undefined, chart: Chart | undefined): RoleOrigin {
  const [root, ...subcharts] = template?.split('/templates/')[0]?.split('/charts/') ?? [];
  const conditions: string[] = [];
  let parent = chart;
  for (const [depth, alias] of subcharts.entries()) {
    const dependency = parent?.dependencies.find((candidate) => (candidate.alias ?? candidate.name) === alias);
    const condition = dependency?.condition?.split(',')[0]?.trim();
    // A nested sub-chart's condition is relative to its parent's values, so prefix it with the parents' keys.
    if (condition) conditions.unshift([...subcharts.slice(0, depth), condition].join('.'));
    parent = parent?.subcharts.find(({ name }) => name === (dependency?.name ?? alias));
  }
  return {
    chart: root ?? chart?.name,
    chartVersion: chart?.version,
    subchart: subcharts.join('/') || undefined,
    chartLabel: labelOf(object, 'helm.sh/chart'),
    template,
    conditions: chart ? conditions : undefined,
  };
}
