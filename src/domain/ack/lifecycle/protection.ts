// What decides whether deleting an object deletes its AWS resource.
import { dig } from '../../../lib/values.ts';
import { annotationOf, type KubeObject } from '../../kube/object.ts';
import { SHARED_GROUP, ackAnnotation } from '../names.ts';
import { isMarkedReadOnly } from './annotations.ts';
import { controllersWatching, type ManagedResource, type Resource } from '../resource.ts';
import { featureSupport, type Support } from '../controller/runtime.ts';
import { whyNamespaceIgnored } from '../controller/settings.ts';

/** Namespaces by name. A missing entry means that the namespace was not read. */
export type Namespaces = ReadonlyMap<string, KubeObject>;

/** `none` is for the shared kinds, such as AdoptedResource, which have no AWS resource of their own. */
export type DeletionEffect = 'deletes' | 'retains' | 'none';

export const DELETION_POLICY = ackAnnotation('deletion-policy');

/** The key of the deletion-policy annotation on a namespace, which is prefixed with the service's API group. */
export function namespacePolicyKey({ crd }: Resource): string {
  return `${crd.spec.group}/deletion-policy`;
}

/** The object's own deletion policy. Even an empty one overrides its namespace's. */
export function ownDeletionPolicy({ metadata }: KubeObject): string | undefined {
  const policy = dig(metadata, 'annotations', DELETION_POLICY);
  return typeof policy === 'string' ? policy : undefined;
}

/** Whether the controller reads the annotations of the object's namespace. */
export function namespaceSupport(resource: ManagedResource): Support {
  const { object, owner } = resource;
  if (!owner?.settings) return 'unproven';
  const { settings, controller } = owner;
  const namespace = object.metadata.namespace ?? '';
  if (whyNamespaceIgnored(namespace, settings)) return featureSupport('role-selector-reads-namespaces', resource);
  if (settings.unreadFlags.has('watch-namespace') || settings.unreadFlags.has('enable-carm')) return 'unproven';
  return namespace === controller.namespace ? featureSupport('own-namespace-annotations', resource) : 'works';
}

/** An annotation of the object's namespace, unless the controller is known to ignore that namespace's annotations. */
export function inheritedAnnotation(
  resource: ManagedResource,
  key: string,
  namespaces: Namespaces,
): string | undefined {
  const value = annotationOf(namespaces.get(resource.object.metadata.namespace ?? ''), key);
  return value === undefined || namespaceSupport(resource) === 'ignored' ? undefined : value;
}

/** Where the deletion policy comes from. `controller` is its --deletion-policy flag, or its version. */
export type PolicySource = 'annotation' | 'namespace' | 'controller' | 'read-only';

/**
 * Whether a deletion policy keeps the AWS resource: `works` if so, `ignored` if not. The object's annotation overrides
 * its namespace's, which overrides the controller's flag. Any policy but `delete` keeps the resource.
 */
export function retentionSupport(resource: ManagedResource, namespaces: Namespaces): Support {
  return findRetention(resource, namespaces).support;
}

/** If the support is unproven, `source` is the one that is not known. */
function findRetention(resource: ManagedResource, namespaces: Namespaces): { support: Support; source: PolicySource } {
  const { object, owner } = resource;
  const setBy = (source: PolicySource, policy: string): ReturnType<typeof findRetention> => {
    if (policy === 'delete') return { support: 'ignored', source };
    const support = featureSupport('deletion-policy', resource);
    return { support, source: support === 'works' ? source : 'controller' };
  };
  const unproven = (source: PolicySource): ReturnType<typeof findRetention> => ({ support: 'unproven', source });
  const objectPolicy = ownDeletionPolicy(object);
  if (objectPolicy !== undefined) return setBy('annotation', objectPolicy);

  const settings = owner?.settings;
  const byFlag =
    !settings || settings.unreadFlags.has('deletion-policy')
      ? unproven('controller')
      : setBy('controller', settings.deletionPolicy ?? 'delete');
  const readsNamespace = namespaceSupport(resource);
  if (readsNamespace === 'ignored') return byFlag;
  const namespace = namespaces.get(object.metadata.namespace ?? '');
  if (!namespace) return unproven(settings ? 'namespace' : 'controller');
  const inherited = annotationOf(namespace, namespacePolicyKey(resource));
  if (inherited === undefined) return byFlag;
  const byNamespace = setBy('namespace', inherited);
  return readsNamespace === 'works' || byNamespace.support === byFlag.support ? byNamespace : unproven('controller');
}

/** What deleting the object does in AWS. Undefined unless the effect is proven, and equal for all its controllers. */
export function deletionEffect(resource: ManagedResource, namespaces: Namespaces): DeletionEffect | undefined {
  return resource.crd.spec.group === SHARED_GROUP ? 'none' : findDeletionPolicy(resource, namespaces).effect;
}

interface DeletionPolicy {
  effect?: 'deletes' | 'retains';
  source: PolicySource;
}

/** Like `deletionEffect`, for an object that has an AWS resource, with the setting that decides. */
export function findDeletionPolicy(resource: ManagedResource, namespaces: Namespaces): DeletionPolicy {
  const [owner, ...others] = controllersWatching(resource.object, resource.candidates);
  const policy = policyUnderOwner({ ...resource, owner }, namespaces);
  const allAgree = others.every(
    (other) => policyUnderOwner({ ...resource, owner: other }, namespaces).effect === policy.effect,
  );
  return allAgree ? policy : { source: 'controller' };
}

/** Whether the object is marked read-only, and its controller is not known to ignore that. */
export function mayBeReadOnly(resource: ManagedResource): boolean {
  return isMarkedReadOnly(resource.object) && featureSupport('read-only', resource) !== 'ignored';
}

function policyUnderOwner(resource: ManagedResource, namespaces: Namespaces): DeletionPolicy {
  const { support, source } = findRetention(resource, namespaces);
  const readOnly = isMarkedReadOnly(resource.object) ? featureSupport('read-only', resource) : 'ignored';
  if (support === 'works') return { effect: 'retains', source };
  if (readOnly === 'works') return { effect: 'retains', source: 'read-only' };
  if (readOnly === 'unproven') return { source: 'controller' };
  return { effect: support === 'ignored' ? 'deletes' : undefined, source };
}
