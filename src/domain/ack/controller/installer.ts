// Which tool installed a controller, from its Deployment's labels, annotations and field managers.
import { helmOwnerOf } from '../../helm/release.ts';
import { writesOf } from '../../kube/managed-fields.ts';
import { labelOf, type KubeObject } from '../../kube/object.ts';
import { findArgoApplication, type Tool } from '../../kube/owner.ts';

export interface Installer {
  /** Undefined for manifests that were rendered and applied by other means. */
  tool?: Tool;
  /** The name of the Flux HelmRelease or the Argo CD Application. */
  name?: string;
  namespace?: string;
}

export function detectInstaller(deployment: KubeObject): Installer {
  const flux = labelOf(deployment, 'helm.toolkit.fluxcd.io/name');
  if (flux) return { tool: 'Flux', name: flux, namespace: labelOf(deployment, 'helm.toolkit.fluxcd.io/namespace') };
  const application = findArgoApplication(deployment);
  const managers = writesOf(deployment).map(({ manager }) => manager);
  if (application || managers.some((manager) => manager.startsWith('argocd')))
    return { tool: 'Argo CD', name: application };
  // Helm's field manager is named after the program that embeds Helm.
  const byTerraform = managers.some((manager) => manager.startsWith('terraform-provider-helm'));
  if (helmOwnerOf(deployment)) return { tool: byTerraform ? 'Terraform' : 'Helm' };
  if (labelOf(deployment, 'olm.owner')) return { tool: 'OLM' };
  // The chart sets `helm.sh/chart` on every object. ACK's Kustomize bases set `part-of: ack-system` instead.
  const fromBase =
    !labelOf(deployment, 'helm.sh/chart') && labelOf(deployment, 'app.kubernetes.io/part-of') === 'ack-system';
  return fromBase ? { tool: 'Kustomize' } : {};
}

/** How the JSON output spells an installer, such as `argocd`. */
export function installerId(tool: Tool | undefined): string {
  return tool?.toLowerCase().replace(' ', '') ?? 'manifests';
}
