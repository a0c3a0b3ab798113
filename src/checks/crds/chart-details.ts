// Describes the chart that a CRD is compared with, and builds the fixes that refer to that chart.
import { installerId, type Installer } from '../../domain/ack/controller/installer.ts';
import { chooseApplyOrder, type CrdStatus } from '../../domain/ack/crds/crd-status.ts';
import { releaseRef, type ReleaseRef } from '../../domain/helm/release.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import { compareVersions } from '../../lib/versions.ts';
import type { MessageContext } from '../../model/code.ts';
import type { CrdFacts } from '../../model/crd-facts.ts';
import type { Fix, TargetChart } from '../../model/fix.ts';
import type { CrdRow, Line } from '../../model/message.ts';
import {
  FLUX_UPGRADES_CRDS,
  applyCrdFix,
  crdFromChart,
  toTargetChart,
  untrustedChartFix,
} from '../shared/apply-crd.ts';

export interface ChartDetails extends TargetChart {
  /** The CRD is in the chart's templates/, which Helm upgrades, instead of crds/, which it does not. */
  templated: boolean;
  release?: ReleaseRef;
  /** `tool` is helm, flux, argocd or manifests. `by` refines helm (terraform) or manifests (olm, kustomize). */
  installer?: { tool: string; by?: string; name?: string; namespace?: string };
  /** Whether to apply the CRDs before or after upgrading the chart. Set only with --to. */
  applyOrder?: 'before' | 'after';
}

export function chartDetails(status: CrdStatus, { statuses, controllers }: CrdFacts): ChartDetails {
  const { service, chart, controller } = status.target;
  const running = controller ?? controllers.find((candidate) => candidate.service === service);
  const upgrading = !controller && compareVersions(chart.version, running?.runningVersion) > 0;
  return {
    ...toTargetChart(status),
    templated: chart.shipsAsTemplate(status.name),
    release: controller?.release && releaseRef(controller.release),
    installer: controller?.workload || controller?.release ? installerToJson(controller.installer) : undefined,
    applyOrder: upgrading ? chooseApplyOrder(statuses.filter(({ target }) => target.chart === chart)) : undefined,
  };
}

function installerToJson({ tool, ...source }: Installer): ChartDetails['installer'] {
  const id = installerId(tool);
  if (tool === 'Terraform') return { tool: 'helm', by: id };
  return tool === 'OLM' || tool === 'Kustomize' ? { tool: 'manifests', by: id } : { tool: id, ...source };
}

export function releaseLines({ release }: ChartDetails): Line[] {
  if (!release || release.status === 'deployed') return [];
  const { revision, status } = release;
  return [`The chart is from revision ${revision} of Helm release ${qualifiedName(release)}, which is ${status}.`];
}

export function crdRow(
  { shared, controller, chartVersion }: ChartDetails,
  state: string,
  ...details: (string | undefined)[]
): CrdRow {
  const detail = [...details, shared && `the newest copy is ${controller}'s`].filter(Boolean).join('; ');
  return { controller: shared ? '(shared)' : controller, chartVersion, state, detail };
}

export function upgradeChartFix({ controller, chartVersion, applyOrder, umbrella }: ChartDetails): Fix[] {
  const target = umbrella ? `${umbrella.name} to ${umbrella.version}` : `the ${controller} chart to ${chartVersion}`;
  return applyOrder ? [{ stage: 'chart', step: `upgrade ${target}`, text: `Upgrade ${target}.` }] : [];
}

/** The fixes for a CRD that is missing, or is stale and safe to apply. */
export function safeUpgradeFixes(crd: string, details: ChartDetails, context: MessageContext): Fix[] {
  if (details.untrusted) return [untrustedChartFix(details)];
  if (context.reviewing) return [];
  const [apply, chart] = [
    applyCrdFix(crdFromChart(crd, details), context, details.applyOrder),
    upgradeChartFix(details),
  ];
  return [...(details.applyOrder === 'after' ? [...chart, apply] : [apply, ...chart]), ...preventionFix(details)];
}

const SHARED_WARNING = 'Keep ACK charts about equally new: an older one puts back its copy of the shared CRDs.';

const HELM_ADVICE = 'Helm skips CRDs, so before each helm upgrade run `kubectl ack-doctor upgrade`.';

/** How to keep the CRDs from going stale again, by the id of the tool that installed the chart. */
const PREVENTION: Record<string, { text: string; snippet?: string }> = {
  helm: { text: HELM_ADVICE },
  terraform: { text: HELM_ADVICE },
  flux: {
    text: `Have Flux upgrade CRDs, with this in the source of each controller's HelmRelease. ${SHARED_WARNING}`,
    snippet: FLUX_UPGRADES_CRDS,
  },
  argocd: {
    text: `Have Argo CD sync CRDs: remove helm.skipCrds from each controller's Application. ${SHARED_WARNING}`,
  },
  manifests: {
    text: `From now on, render the chart with \`helm template --include-crds\`, and apply it with --server-side. ${SHARED_WARNING}`,
  },
  kustomize: {
    text: `From now on, take the Kustomize base from the same tag as the image, so that its CRDs move with it. ${SHARED_WARNING}`,
  },
  olm: {
    text: "Look at the Subscription's latest InstallPlan for why OLM did not upgrade the CRDs.",
  },
};

function preventionFix({ installer, templated }: ChartDetails): Fix[] {
  const advice = installer && !templated && PREVENTION[installer.by ?? installer.tool];
  return advice ? [{ stage: 'lasting', ...advice }] : [];
}
