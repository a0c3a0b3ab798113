// What decides whether deleting an object deletes its AWS resource.
import { unique } from '../../../lib/collections.ts';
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

/**
 * Whether a deletion policy keeps the AWS resource: `works` if so, `ignored` if not. The object's annotation overrides
 * its namespace's, which overrides the controller's flag. Any policy but `delete` keeps the resource.
 */
export function retentionSupport(resource: ManagedResource, namespaces: Namespaces): Support {
  const { object, owner } = resource;
  const retainedBy = (policy: string): Support =>
    policy === 'delete' ? 'ignored' : featureSupport('deletion-policy', resource);
  const objectPolicy = ownDeletionPolicy(object);
  if (objectPolicy !== undefined) return retainedBy(objectPolicy);

  const settings = owner?.settings;
  const byFlag =
    !settings || settings.unreadFlags.has('deletion-policy')
      ? 'unproven'
      : retainedBy(settings.deletionPolicy ?? 'delete');
  const readsNamespace = namespaceSupport(resource);
  if (readsNamespace === 'ignored') return byFlag;
  const namespace = namespaces.get(object.metadata.namespace ?? '');
  if (!namespace) return 'unproven';
  const inherited = annotationOf(namespace, namespacePolicyKey(resource));
  if (inherited === undefined) return byFlag;
  return readsNamespace === 'works' || retainedBy(inherited) === byFlag ? retainedBy(inherited) : 'unproven';
}

/** What deleting the object does in AWS. Undefined unless the effect is proven, and equal for all its controllers. */
export function deletionEffect(resource: ManagedResource, namespaces: Namespaces): DeletionEffect | undefined {
  const { object, crd, candidates } = resource;
  if (crd.spec.group === SHARED_GROUP) return 'none';
  const watching = controllersWatching(object, candidates);
  const effects = unique(
    (watching.length > 0 ? watching : [undefined]).map((owner) => effectUnderOwner({ ...resource, owner }, namespaces)),
  );
  return effects.length === 1 ? effects[0] : undefined;
}

function effectUnderOwner(resource: ManagedResource, namespaces: Namespaces): DeletionEffect | undefined {
  const protections = [
    retentionSupport(resource, namespaces),
    isMarkedReadOnly(resource.object) ? featureSupport('read-only', resource) : 'ignored',
  ];
  if (protections.includes('works')) return 'retains';
  return protections.includes('unproven') ? undefined : 'deletes';
}
