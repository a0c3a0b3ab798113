import { applyOrderOf, type CrdStatus } from '../../domain/ack/crds/crd-status.ts';
import { installerId, type Installer } from '../../domain/ack/controller/installer.ts';
import { releaseRef, type ReleaseRef } from '../../domain/helm/release.ts';
import { compareVersions } from '../../lib/versions.ts';
import type { CrdFacts } from '../../model/crd-facts.ts';
import type { TargetChart } from '../../model/fix.ts';
import type { CrdRow, Line } from '../../model/message.ts';
import { targetOf } from '../shared/apply-crd.ts';

export interface ChartOfCrd extends TargetChart {
  /** The CRD is in the chart's templates/, which Helm upgrades, instead of crds/, which it does not. */
  templated: boolean;
  release?: ReleaseRef;
  /** `tool` is helm, flux, argocd or manifests. `by` is terraform for the first, and olm or kustomize for the last. */
  installer?: { tool: string; by?: string; name?: string; namespace?: string };
  /** With --to: whether the CRDs go before the chart or after it. */
  applyOrder?: 'before' | 'after';
}

export function chartOfCrd(status: CrdStatus, { statuses, controllers }: CrdFacts): ChartOfCrd {
  const { service, chart, controller } = status.target;
  const running = controller ?? controllers.find((candidate) => candidate.service === service);
  const upgrading = !controller && compareVersions(chart.version, running?.runningVersion) > 0;
  return {
    ...targetOf(status),
    templated: chart.shipsAsTemplate(status.name),
    release: controller?.release && releaseRef(controller.release),
    installer: controller?.workload || controller?.release ? installerToJson(controller.installer) : undefined,
    applyOrder: upgrading ? applyOrderOf(statuses.filter(({ target }) => target.chart === chart)) : undefined,
  };
}

function installerToJson({ tool, ...source }: Installer): ChartOfCrd['installer'] {
  const id = installerId(tool);
  if (tool === 'Terraform') return { tool: 'helm', by: id };
  return tool === 'OLM' || tool === 'Kustomize' ? { tool: 'manifests', by: id } : { tool: id, ...source };
}

export function chartOf({ chart, chartVersion }: ChartOfCrd): string {
  return `${chart} ${chartVersion}`;
}

export function releaseLines({ release }: ChartOfCrd): Line[] {
  if (!release || release.status === 'deployed') return [];
  return [
    `The chart is from revision ${release.revision} of Helm release ${release.namespace}/${release.name}, which is ${release.status}.`,
  ];
}

export function crdRow(
  { shared, controller, chartVersion }: ChartOfCrd,
  state: string,
  ...details: (string | undefined)[]
): CrdRow {
  const detail = [...details, shared && `the newest copy is ${controller}'s`].filter(Boolean).join('; ');
  return { controller: shared ? '(shared)' : controller, chartVersion, state, detail };
}
