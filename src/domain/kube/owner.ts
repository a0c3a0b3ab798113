// Finds the tool that reconciles an object with its source, and what that means for a manual change.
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

/** The tool that would revert a manual change. Not Helm: it skips a custom resource whose manifest is the same. */
export function findEnforcingTool(object: KubeObject): Tool | undefined {
  const hasLabel = (...keys: string[]): boolean => keys.some((key) => labelOf(object, key) !== undefined);
  if (annotationOf(object, 'argocd.argoproj.io/tracking-id') || hasLabel('argocd.argoproj.io/instance'))
    return 'Argo CD';
  if (hasLabel('kustomize.toolkit.fluxcd.io/name')) return 'Flux';
  if (hasLabel('kro.run/owned', 'kro.run/instance-name')) return 'kro';
  return specWritesOf(object)
    .map(toolOfWrite)
    .find((owner) => owner !== undefined);
}

/** Flux removes whatever kubectl adds to its objects, even an annotation, unless this field manager is used. */
export function safeFieldManager(object: KubeObject): string | undefined {
  return findEnforcingTool(object) === 'Flux' ? 'flux-client-side-apply' : undefined;
}

/** The server-side applier of a field. After a manual change, its next apply of another value will conflict. */
export function findServerSideOwner(object: KubeObject, ...specFields: readonly string[]): Write | undefined {
  return specWritesOf(object).find((write) => write.operation === 'Apply' && ownsWithin(write, ...specFields));
}
