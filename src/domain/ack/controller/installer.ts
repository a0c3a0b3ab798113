import { helmOwnerOf } from '../../helm/release.ts';
import { writesOf } from '../../kube/managed-fields.ts';
import { annotationOf, labelOf, type KubeObject } from '../../kube/object.ts';

export type Installer =
  | { tool: 'helm'; by?: 'terraform' }
  | { tool: 'manifests'; by?: 'olm' | 'kustomize' }
  | { tool: 'flux' | 'argocd'; name?: string; namespace?: string };

export function installerOf(deployment: KubeObject): Installer {
  const flux = labelOf(deployment, 'helm.toolkit.fluxcd.io/name');
  if (flux) return { tool: 'flux', name: flux, namespace: labelOf(deployment, 'helm.toolkit.fluxcd.io/namespace') };
  const application =
    annotationOf(deployment, 'argocd.argoproj.io/tracking-id')?.split(':')[0] ??
    labelOf(deployment, 'argocd.argoproj.io/instance');
  const managers = writesOf(deployment).map(({ manager }) => manager);
  if (application || managers.some((manager) => manager.startsWith('argocd')))
    return { tool: 'argocd', name: application };
  // Helm writes under the name of the program that embeds it.
  const byTerraform = managers.some((manager) => manager.startsWith('terraform-provider-helm'));
  if (helmOwnerOf(deployment)) return byTerraform ? { tool: 'helm', by: 'terraform' } : { tool: 'helm' };
  if (labelOf(deployment, 'olm.owner')) return { tool: 'manifests', by: 'olm' };
  // The chart labels all that it renders, and the controllers' Kustomize bases have this label instead.
  const fromBase =
    !labelOf(deployment, 'helm.sh/chart') && labelOf(deployment, 'app.kubernetes.io/part-of') === 'ack-system';
  return fromBase ? { tool: 'manifests', by: 'kustomize' } : { tool: 'manifests' };
}
