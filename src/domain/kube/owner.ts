// The tool that keeps an object in line with a source, and what that means for a change made by hand.
import { ownsWithin, specWritesOf, type Write } from './managed-fields.ts';
import { annotationOf, labelOf, type KubeObject } from './object.ts';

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

/**
 * The tool that undoes live changes at its next run. Helm is not among them: it leaves a custom resource alone where its
 * manifest has not changed.
 */
export function findEnforcingTool(object: KubeObject): Tool | undefined {
  const labelled = (...keys: string[]): boolean => keys.some((key) => labelOf(object, key) !== undefined);
  if (annotationOf(object, 'argocd.argoproj.io/tracking-id') || labelled('argocd.argoproj.io/instance'))
    return 'Argo CD';
  if (labelled('kustomize.toolkit.fluxcd.io/name')) return 'Flux';
  if (labelled('kro.run/owned', 'kro.run/instance-name')) return 'kro';
  return specWritesOf(object)
    .map(toolOfWrite)
    .find((owner) => owner !== undefined);
}

/** Flux removes whatever kubectl has added to its objects, even an annotation, unless it was added under this name. */
export function safeFieldManager(object: KubeObject): string | undefined {
  return findEnforcingTool(object) === 'Flux' ? 'flux-client-side-apply' : undefined;
}

/** A live change takes the field from this manager, whose next server-side apply of another value then conflicts. */
export function findServerSideOwner(object: KubeObject, ...specFields: readonly string[]): Write | undefined {
  return specWritesOf(object).find((write) => write.operation === 'Apply' && ownsWithin(write, ...specFields));
}
