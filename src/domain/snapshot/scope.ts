// Which objects a snapshot taken with -n or -l is about. Every other one that a check read becomes a stand-in.
import { dig } from '../../lib/values.ts';
import { groupOfCrdName, isAckGroup } from '../ack/names.ts';
import { accountNameOf, asWorkload } from '../ack/workloads.ts';
import { isCrd } from '../crd/crd.ts';
import { groupOf, type KubeObject } from '../kube/object.ts';
import { parseSelector, type LabelTest } from '../kube/selector.ts';
import { subjectKey, subjectOf } from '../kube/subject.ts';
import { namesUser, serviceAccount } from '../rbac/identity.ts';
import { isBinding, isRbacObject, roleOf } from '../rbac/role-set.ts';
import type { PortableRelease } from './release.ts';
import type { SnapshotScope } from './snapshot.ts';

/** `asWorkload` changes the metadata that it is given. */
export function controllerOf(object: KubeObject): ReturnType<typeof asWorkload> {
  return object.kind === 'Deployment' ? asWorkload({ ...object, metadata: { ...object.metadata } }) : undefined;
}

export class Scope {
  readonly isNarrowed: boolean;
  private readonly namespace?: string;
  private readonly hasLabels: LabelTest;
  private readonly namespaces = new Set<string | undefined>();
  /** The selected objects, and the controllers with their pods, accounts and roles. */
  private readonly members = new Set<string>();

  constructor({ namespace, labelSelector }: SnapshotScope, objects: readonly KubeObject[]) {
    this.isNarrowed = Boolean(namespace || labelSelector);
    this.namespace = namespace;
    this.hasLabels = parseSelector(labelSelector);
    if (!this.isNarrowed) return;
    const controllers = objects.filter(controllerOf);
    const accounts = controllers.map((each) =>
      serviceAccount(each.metadata.namespace ?? 'default', accountNameOf(each)),
    );
    const selected = objects.filter((object) => this.selects(object));
    this.namespaces = new Set([namespace, ...[...controllers, ...selected].map(({ metadata }) => metadata.namespace)]);
    const bindings = objects.filter(
      (object) => isRbacObject(object) && isBinding(object) && accounts.some((account) => namesUser(object, account)),
    );
    const parts = objects.filter((object) => controllers.some((controller) => isPartOf(controller, object)));
    const subjects = [...selected, ...controllers, ...parts, ...bindings].map(subjectOf);
    for (const subject of [...subjects, ...bindings.map(roleOf)]) this.members.add(subjectKey(subject));
  }

  hasNamespace(namespace: string | undefined): boolean {
    return !this.isNarrowed || namespace === undefined || this.namespaces.has(namespace);
  }

  has(object: KubeObject): boolean {
    if (!this.isNarrowed || isCrd(object) || isAckLease(object)) return true;
    if (object.kind === 'Namespace' && object.apiVersion === 'v1') return this.hasNamespace(object.metadata.name);
    return this.hasNamespace(object.metadata.namespace) && this.members.has(subjectKey(subjectOf(object)));
  }

  /** Whether the release installs a controller or its CRDs, or holds a selected object. */
  hasRelease({ manifest, crdFiles, namespace }: PortableRelease): boolean {
    if (!this.isNarrowed || crdFiles.some(({ text }) => text.includes('services.k8s.aws'))) return true;
    return manifest.some((object) =>
      isCrd(object)
        ? isAckGroup(groupOfCrdName(object.metadata.name))
        : controllerOf(object) || this.hasWritten(object, namespace),
    );
  }

  /** For an object of a release's manifest, which may leave its namespace out, and need not be in the cluster. */
  hasWritten(object: KubeObject, releaseNamespace: string | undefined): boolean {
    const placed = {
      ...object,
      metadata: { ...object.metadata, namespace: object.metadata.namespace ?? releaseNamespace },
    };
    return this.has(placed) || this.selects(placed);
  }

  private selects(object: KubeObject): boolean {
    const { namespace, labels } = object.metadata;
    // The groups of Kubernetes itself have no dot, or end in k8s.io.
    const isCustom = groupOf(object).includes('.') && !groupOf(object).endsWith('.k8s.io');
    return isCustom && (!this.namespace || namespace === this.namespace) && this.hasLabels(labels);
  }
}

/** It is all that shows a controller outside the cluster. */
function isAckLease({ kind, metadata }: KubeObject): boolean {
  return kind === 'Lease' && isAckGroup(metadata.name);
}

function isPartOf(controller: KubeObject, { kind, metadata }: KubeObject): boolean {
  if (metadata.namespace !== controller.metadata.namespace) return false;
  if (kind === 'ServiceAccount') return metadata.name === accountNameOf(controller);
  const wanted = Object.entries(dig(controller, 'spec', 'selector', 'matchLabels') ?? {});
  return kind === 'Pod' && wanted.length > 0 && wanted.every(([key, value]) => dig(metadata.labels, key) === value);
}
