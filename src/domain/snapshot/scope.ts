// Decides which objects are in scope for a snapshot taken with -n or -l. Other objects have even their names masked.
import { listAt } from '../../lib/values.ts';
import { isAckGroup } from '../ack/names.ts';
import { parseSettings } from '../ack/controller/settings.ts';
import { serviceAccountName, asWorkload } from '../ack/controller/workloads.ts';
import { isCrd } from '../crd/crd.ts';
import { groupOf, type KubeObject } from '../kube/object.ts';
import { selectsPod } from '../kube/pod.ts';
import { parseSelector, type LabelTest } from '../kube/selector.ts';
import { subjectKey, subjectOf } from '../kube/subject.ts';
import { matchesUser, serviceAccount } from '../rbac/identity.ts';
import { isBinding, isRbacObject, boundRole } from '../rbac/role-set.ts';
import type { PortableRelease } from './release.ts';
import type { SnapshotScope } from './snapshot.ts';

/** Copies the metadata, because `asWorkload` mutates it. */
export function asController(object: KubeObject): ReturnType<typeof asWorkload> {
  return object.kind === 'Deployment' ? asWorkload({ ...object, metadata: { ...object.metadata } }) : undefined;
}

export class Scope {
  readonly isNarrowed: boolean;
  private readonly namespace?: string;
  private readonly hasLabels: LabelTest;
  private readonly selectedNamespaces = new Set<string | undefined>();
  /** The namespaces of the selected objects and of the controllers. */
  private readonly namespaces = new Set<string | undefined>();
  /** Keys of the selected objects, and of the controllers with their pods, service accounts and RBAC objects. */
  private readonly members = new Set<string>();

  constructor({ namespace, labelSelector }: SnapshotScope, objects: readonly KubeObject[]) {
    this.isNarrowed = Boolean(namespace || labelSelector);
    this.namespace = namespace;
    this.hasLabels = parseSelector(labelSelector);
    if (!this.isNarrowed) return;
    const selected = objects.filter((object) => this.selects(object));
    for (const each of [namespace, ...selected.map(({ metadata }) => metadata.namespace)])
      this.selectedNamespaces.add(each);
    const controllers = objects.filter((object) => this.isOurController(object, object.metadata.namespace));
    const accounts = controllers.map((each) =>
      serviceAccount(each.metadata.namespace ?? 'default', serviceAccountName(each)),
    );
    this.namespaces = new Set([...this.selectedNamespaces, ...controllers.map(({ metadata }) => metadata.namespace)]);
    const bindings = objects.filter(
      (object) => isRbacObject(object) && isBinding(object) && accounts.some((account) => matchesUser(object, account)),
    );
    const parts = objects.filter((object) => controllers.some((controller) => isPartOf(controller, object)));
    const subjects = [...selected, ...controllers, ...parts, ...bindings].map(subjectOf);
    for (const subject of [...subjects, ...bindings.map(boundRole)]) this.members.add(subjectKey(subject));
  }

  hasNamespace(namespace: string | undefined): boolean {
    return !this.isNarrowed || namespace === undefined || this.namespaces.has(namespace);
  }

  has(object: KubeObject): boolean {
    if (!this.isNarrowed || isCrd(object) || isAckLease(object)) return true;
    if (object.kind === 'Namespace' && object.apiVersion === 'v1') return this.hasNamespace(object.metadata.name);
    if (object.kind === 'IAMRoleSelector' && isAckGroup(groupOf(object))) {
      const names = listAt(object.spec, 'namespaceSelector', 'names');
      return names.length === 0 || names.some((name) => this.selectedNamespaces.has(String(name)));
    }
    return this.hasNamespace(object.metadata.namespace) && this.members.has(subjectKey(subjectOf(object)));
  }

  /** Whether a Helm release installs a controller, contains a selected object, or has CRDs and a namespace in scope. */
  hasRelease({ manifest, crds, namespace }: PortableRelease): boolean {
    if (!this.isNarrowed) return true;
    return [...crds, ...manifest].some((object) =>
      isCrd(object)
        ? this.hasNamespace(namespace)
        : this.isOurController(object, object.metadata.namespace ?? namespace) || this.hasWritten(object, namespace),
    );
  }

  /** Like `has`, for an object in a Helm manifest, which may omit its namespace and may not exist in the cluster. */
  hasWritten(object: KubeObject, releaseNamespace: string | undefined): boolean {
    const namespaced = {
      ...object,
      metadata: { ...object.metadata, namespace: object.metadata.namespace ?? releaseNamespace },
    };
    return this.has(namespaced) || this.selects(namespaced);
  }

  /** Whether the object is a controller, other than one that another team runs only for its own namespace. */
  private isOurController(object: KubeObject, namespace: string | undefined): boolean {
    const controller = asController(object);
    if (!controller) return false;
    const { watchNamespaces } = parseSettings(controller.container, namespace);
    return (
      !watchNamespaces.includes(namespace ?? '') || watchNamespaces.some((each) => this.selectedNamespaces.has(each))
    );
  }

  private selects(object: KubeObject): boolean {
    const { namespace, labels } = object.metadata;
    // Built-in API groups have no dot, or end in k8s.io.
    const isCustom = groupOf(object).includes('.') && !groupOf(object).endsWith('.k8s.io');
    return isCustom && (!this.namespace || namespace === this.namespace) && this.hasLabels(labels);
  }
}

/** A controller's Lease is always in scope: it is the only evidence of a controller running outside the cluster. */
function isAckLease({ kind, metadata }: KubeObject): boolean {
  return kind === 'Lease' && isAckGroup(metadata.name);
}

function isPartOf(controller: KubeObject, { kind, metadata }: KubeObject): boolean {
  if (metadata.namespace !== controller.metadata.namespace) return false;
  if (kind === 'ServiceAccount') return metadata.name === serviceAccountName(controller);
  return kind === 'Pod' && selectsPod(controller, metadata.labels);
}
