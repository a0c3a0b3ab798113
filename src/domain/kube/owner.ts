// Finds the tool that reconciles an object with its source, and what that means for a manual change.
import { listAt, textAt } from '../../lib/values.ts';
import { ownsWithin, specWritesOf, type Write } from './managed-fields.ts';
import { annotationOf, labelOf, qualifiedName, type KubeObject } from './object.ts';

/** A tool that applies objects from a source. */
export type Tool = 'Helm' | 'helmfile' | 'Terraform' | 'Flux' | 'Argo CD' | 'Kustomize' | 'OLM' | 'kro';

const MANAGERS: [Tool, RegExp][] = [
  ['Argo CD', /^argocd/],
  ['Flux', /^kustomize-controller$/],
  ['Terraform', /^Terraform$/],
  ['kro', /^kro\b/],
];

export function toolOfWrite({ manager }: Write): Tool | undefined {
  return MANAGERS.find(([, pattern]) => pattern.test(manager))?.[0];
}

/** The tool that would revert a manual change. Not Helm: it skips a custom resource whose manifest is the same. */
export function findEnforcingTool(object: KubeObject): Tool | undefined {
  const hasLabel = (...keys: string[]): boolean => keys.some((key) => labelOf(object, key) !== undefined);
  // kro goes first, since templates often copy Argo CD's tracking annotation from the instance.
  if (labelOf(object, 'kro.run/owned') === 'true' || findKroOwner(object)) return 'kro';
  if (annotationOf(object, 'argocd.argoproj.io/tracking-id') || hasLabel('argocd.argoproj.io/instance'))
    return 'Argo CD';
  if (hasLabel('kustomize.toolkit.fluxcd.io/name')) return 'Flux';
  return specWritesOf(object)
    .map(toolOfWrite)
    .find((owner) => owner !== undefined);
}

/** The name of the Argo CD Application that tracks the object. */
export function findArgoApplication(object: KubeObject): string | undefined {
  return (
    annotationOf(object, 'argocd.argoproj.io/tracking-id')?.split(':')[0] ??
    labelOf(object, 'argocd.argoproj.io/instance')
  );
}

/** The Argo CD Application or Flux Kustomization that applies the object. */
export function findSourceName(object: KubeObject): string | undefined {
  const application = findArgoApplication(object);
  if (application) return `Application ${application}`;
  const [namespace, name] = ['namespace', 'name'].map((key) => labelOf(object, `kustomize.toolkit.fluxcd.io/${key}`));
  return name && `Kustomization ${qualifiedName({ namespace, name })}`;
}

export const KRO_DEFINITION_LABEL = 'kro.run/resource-graph-definition-name';

export interface KroOwner {
  /** Such as `WebApp shop/orders`. Older versions of kro do not record the kind. */
  instance: string;
  type?: { group: string; kind: string };
  /** The name of the ResourceGraphDefinition, and the id of the object's template in it. */
  definition?: string;
  resourceId?: string;
  /** How many instances the definition has in the cluster, if they could be listed. */
  instanceCount?: number;
}

export function findKroOwner(object: KubeObject): KroOwner | undefined {
  const label = (key: string): string | undefined => labelOf(object, `kro.run/${key}`);
  const reference = listAt(object.metadata, 'ownerReferences').find(
    (owner) =>
      textAt(owner, 'apiVersion')?.startsWith('kro.run/') && textAt(owner, 'kind') !== 'ResourceGraphDefinition',
  );
  const name = label('instance-name') ?? textAt(reference, 'name');
  if (!name) return undefined;
  const kind = label('instance-kind') ?? textAt(reference, 'kind');
  // An instance that is not namespaced leaves out the label.
  const namespace = label('instance-name') ? label('instance-namespace') : object.metadata.namespace;
  return {
    instance: [kind, qualifiedName({ namespace, name })].filter(Boolean).join(' '),
    type: kind ? { group: label('instance-group') ?? 'kro.run', kind } : undefined,
    definition: labelOf(object, KRO_DEFINITION_LABEL),
    resourceId: label('node-id'),
  };
}

/** Flux removes whatever kubectl adds to its objects, even an annotation, unless this field manager is used. */
export function safeFieldManager(object: KubeObject): string | undefined {
  return findEnforcingTool(object) === 'Flux' ? 'flux-client-side-apply' : undefined;
}

/** The server-side applier of a field. After a manual change, its next apply of another value will conflict. */
export function findServerSideOwner(object: KubeObject, ...specFields: readonly string[]): Write | undefined {
  return specWritesOf(object).find((write) => write.operation === 'Apply' && ownsWithin(write, ...specFields));
}
