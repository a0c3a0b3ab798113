import type { MessageContext } from '../../../model/code.ts';
import type { Fix } from '../../../model/fix.ts';
import { applyFix, crdFromChart, nameTheChartFix } from '../../shared/apply-crd.ts';
import type { ChartOfCrd } from './chart-of-crd.ts';

export function upgradeChartFix({ controller, chartVersion, applyOrder, umbrella }: ChartOfCrd): Fix[] {
  const target = umbrella ? `${umbrella.name} to ${umbrella.version}` : `the ${controller} chart to ${chartVersion}`;
  return applyOrder ? [{ stage: 'chart', step: `upgrade ${target}`, text: `Upgrade ${target}.` }] : [];
}

/** For a CRD that is missing, or stale and safe to apply. */
export function safeUpgradeFixes(crd: string, details: ChartOfCrd, context: MessageContext): Fix[] {
  if (details.untrusted) return [nameTheChartFix(details)];
  if (context.reviewing) return [];
  const [apply, chart] = [applyFix(crdFromChart(crd, details), context, details.applyOrder), upgradeChartFix(details)];
  return [...(details.applyOrder === 'after' ? [...chart, apply] : [apply, ...chart]), ...lastingFix(details)];
}

const SHARED_WARNING =
  'Every ACK chart ships the services.k8s.aws CRDs, so keep the charts about equally new: an older one would put back its older copy.';

const MANIFEST_ADVICE = {
  chart: `From now on, render the chart with \`helm template --include-crds\`, and apply it with --server-side. ${SHARED_WARNING}`,
  kustomize: `From now on, take the Kustomize base from the same tag as the image, so that its CRDs move with it. ${SHARED_WARNING}`,
  olm: "OLM upgrades CRDs with the operator, so find out why it did not: look at the Subscription's latest InstallPlan.",
};

/** How to keep the CRDs from going stale again, with the tool that installed the chart. */
function lastingFix({ installer, templated }: ChartOfCrd): Fix[] {
  if (!installer || templated) return [];
  switch (installer.tool) {
    case 'flux':
      return [
        {
          stage: 'lasting',
          text: `So that Flux upgrades CRDs from now on, add this to the source of each controller's HelmRelease. ${SHARED_WARNING}`,
          snippet: 'spec:\n  upgrade:\n    crds: CreateReplace',
        },
      ];
    case 'argocd':
      return [
        {
          stage: 'lasting',
          text: `Argo CD syncs CRDs unless told not to: remove helm.skipCrds from each controller's Application, and sync it. ${SHARED_WARNING}`,
        },
      ];
    case 'helm':
      return [
        {
          stage: 'lasting',
          text: 'From now on, before each helm upgrade, run `kubectl ack-doctor upgrade SERVICE` and follow its steps.',
        },
      ];
    case 'manifests':
      return [
        {
          stage: 'lasting',
          text: MANIFEST_ADVICE[installer.by ?? 'chart'],
        },
      ];
  }
}
