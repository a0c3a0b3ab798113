// Where a controller's version is set, and so who must carry out its upgrade.
import { helmOwnerOf } from '../../helm/release.ts';
import { qualifiedName } from '../../kube/object.ts';
import { enforcingOwnerOf } from '../../kube/owner.ts';
import type { Crd } from '../../crd/crd.ts';
import { compareCrds } from '../../crd/compare.ts';
import { isGain } from '../../crd/change.ts';
import type { CrdStatus } from '../crds/crd-status.ts';
import type { Upgrade } from './upgrade.ts';

/** `own-chart`: Helm installed it, as a part of a chart that is not the one to go to. */
export type Route = 'helm' | 'own-chart' | 'terraform' | 'flux' | 'argocd' | 'kustomize' | 'olm' | 'manifests';

export function routeOf({ now, chart, foreignKinds }: Pick<Upgrade, 'now' | 'chart' | 'foreignKinds'>): Route {
  const { installer, release, workload } = now.controller;
  if (installer.tool === 'manifests') return installer.by ?? 'manifests';
  if (installer.tool !== 'helm') return installer.tool;
  if (installer.by) return installer.by;
  // A tool that has taken over what Helm installed leaves Helm's annotations in place.
  if (workload && enforcingOwnerOf(workload.deployment)) return 'manifests';
  if (!release?.content) return 'helm';
  // Upgrading a release to another chart would delete whatever only its present one renders.
  const isSameChart = release.content.chart.name === (chart.umbrella ?? chart).name;
  return isSameChart && foreignKinds.length === 0 ? 'helm' : 'own-chart';
}

/** The tools that apply a chart's CRDs with the rest of it. Flux does so once it is told to. */
const APPLY_CRDS: Partial<Record<Route, string>> = {
  flux: 'Flux',
  argocd: 'Argo CD',
  kustomize: 'Kustomize',
  olm: 'OLM',
  manifests: 'the rendered chart',
};

/** What applies the CRD, and would put its own copy back after a `kubectl apply`. */
export function applierOf(upgrade: Upgrade, { installed, name, shared }: CrdStatus): string | undefined {
  const route = routeOf(upgrade);
  // OLM's bundles leave out the shared CRDs.
  if (route === 'olm' && shared) return installed && keeperOf(installed);
  if (route === 'flux' && olderSharedCopies(upgrade).length > 0) return installed && keeperOf(installed);
  return APPLY_CRDS[route] ?? (upgrade.chart.shipsAsTemplate(name) ? 'Helm' : installed && keeperOf(installed));
}

/** What keeps the CRD in line with a source of its own, apart from the controller's. */
export function keeperOf(installed: Crd): string | undefined {
  const release = helmOwnerOf(installed);
  return enforcingOwnerOf(installed) ?? (release && `Helm release ${qualifiedName(release)}`);
}

/** The shared CRDs of which the new chart's copy lacks something that the cluster has, or is about to have. */
export function olderSharedCopies({ crds, chart }: Upgrade): string[] {
  return crds.flatMap(({ name, shared, state, installed, target }) => {
    const [own, kept] = [shared && chart.crd(name), state === 'ahead' || state === 'diverged' ? installed : target.crd];
    return own && kept && compareCrds(own, kept).some(isGain) ? name : [];
  });
}
