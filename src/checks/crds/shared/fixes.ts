import type { MessageContext } from '../../../model/code.ts';
import type { Fix } from '../../../model/fix.ts';
import { applyFix, crdFromChart, nameTheChartFix } from '../../shared/apply-crd.ts';
import type { ChartOfCrd } from '../chart-details.ts';

export function upgradeChartFix({ controller, chartVersion, applyOrder, umbrella }: ChartOfCrd): Fix[] {
  const target = umbrella ? `${umbrella.name} to ${umbrella.version}` : `the ${controller} chart to ${chartVersion}`;
  return applyOrder ? [{ stage: 'chart', step: `upgrade ${target}`, text: `Upgrade ${target}.` }] : [];
}

/** For a CRD that is missing, or stale and safe to apply. */
export function safeUpgradeFixes(crd: string, details: ChartOfCrd, context: MessageContext): Fix[] {
  if (details.untrusted) return [nameTheChartFix(details)];
  if (context.reviewing) return [];
  const [apply, chart] = [applyFix(crdFromChart(crd, details), context, details.applyOrder), upgradeChartFix(details)];
  return [...(details.applyOrder === 'after' ? [...chart, apply] : [apply, ...chart]), ...preventionFix(details)];
}

const SHARED_WARNING =
  'Every ACK chart ships the services.k8s.aws CRDs, so keep the charts about equally new: an older one would put back its older copy.';

const HELM_ADVICE =
  'From now on, before each helm upgrade, run `kubectl ack-doctor upgrade SERVICE` and follow its steps.';

/** How to keep the CRDs from going stale again, by the id of the tool that installed the chart. */
const PREVENTION: Record<string, { text: string; snippet?: string }> = {
  helm: { text: HELM_ADVICE },
  terraform: { text: HELM_ADVICE },
  flux: {
    text: `So that Flux upgrades CRDs from now on, add this to the source of each controller's HelmRelease. ${SHARED_WARNING}`,
    snippet: 'spec:\n  upgrade:\n    crds: CreateReplace',
  },
  argocd: {
    text: `Argo CD syncs CRDs unless told not to: remove helm.skipCrds from each controller's Application, and sync it. ${SHARED_WARNING}`,
  },
  manifests: {
    text: `From now on, render the chart with \`helm template --include-crds\`, and apply it with --server-side. ${SHARED_WARNING}`,
  },
  kustomize: {
    text: `From now on, take the Kustomize base from the same tag as the image, so that its CRDs move with it. ${SHARED_WARNING}`,
  },
  olm: {
    text: "OLM upgrades CRDs with the operator, so find out why it did not: look at the Subscription's latest InstallPlan.",
  },
};

function preventionFix({ installer, templated }: ChartOfCrd): Fix[] {
  const advice = installer && !templated && PREVENTION[installer.by ?? installer.tool];
  return advice ? [{ stage: 'lasting', ...advice }] : [];
}
