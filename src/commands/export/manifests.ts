// Turns the selected objects into manifests, and leaves out each one that might not be adopted as it stands.
import { findKindKnowledge } from '../../domain/ack/atlas/kind-knowledge.ts';
import type { ClusterView } from '../../domain/ack/export/cluster-view.ts';
import {
  adoptionAnnotations,
  findAdoptionFields,
  originOf,
  shortDigest,
  toManifest,
  withoutOwnerMarks,
} from '../../domain/ack/export/manifest.ts';
import { relocateSecretRecords, relocateSpec, type Relocation } from '../../domain/ack/export/references.ts';
import { findWrittenSpec } from '../../domain/ack/export/written-spec.ts';
import { findAdoptionSupport } from '../../domain/ack/identity/adoption.ts';
import { isMarkedReadOnly } from '../../domain/ack/lifecycle/annotations.ts';
import { findAckFinalizer, isSynced } from '../../domain/ack/lifecycle/conditions.ts';
import { serviceOfGroup } from '../../domain/ack/names.ts';
import { isFieldExport, resourceKey } from '../../domain/ack/references/object-graph.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { fieldsAt, textAt, type Fields } from '../../lib/values.ts';
import { hasSecretValue } from '../../output/mask/masker.ts';

export interface Move {
  source: ClusterView;
  /** Undefined if it is some other cluster, which is then taken to run the same controllers. */
  destination?: ClusterView;
  toNamespace?: string;
  /** What was last applied for each object, where that is known. */
  applied: ReadonlyMap<KubeObject, KubeObject>;
  showSecrets: boolean;
}

export interface Export {
  id: string;
  manifests: Map<Resource, KubeObject>;
  /** With the reason for each. */
  leftOut: Map<Resource, string>;
  /** Exported objects whose adoption could not be confirmed, with the reason. */
  unproven: Map<Resource, string>;
}

export function exportObjects(scope: readonly Resource[], move: Move): Export {
  const { source, destination = source, toNamespace } = move;
  const id = shortDigest([scope.map(resourceKey), toNamespace]);
  const result: Export = { id, manifests: new Map(), leftOut: new Map(), unproven: new Map() };
  const exported = new Set(scope);
  const from = new Set(scope.map(({ object }) => object.metadata.namespace));
  const relocation: Relocation = {
    isExported: (resource) => exported.has(resource),
    findTarget: source.contents.graph.findTarget,
    moveNamespace: (namespace) => (from.has(namespace) && toNamespace) || namespace,
  };
  const findCopy = ({ object }: Resource): Resource | undefined =>
    move.destination?.find(object, relocation.moveNamespace(object.metadata.namespace));
  const own = new Set([...scope, ...scope.map(findCopy)]);
  const rivalFinders = [...new Set([source, destination])].map((view) => view.rivalFinder(own));

  const whyNotExported = (resource: Resource): string | undefined => {
    const built = whyNotReady(resource) ?? buildManifest(resource, id, move, relocation);
    if (typeof built === 'string') return built;
    const obstacle = destination.findObstacle(built);
    if (obstacle && !obstacle.unproven) return obstacle.reason;
    const copy = findCopy(resource);
    if (copy && originOf(copy.object)?.namespace !== resource.object.metadata.namespace)
      return 'the destination has another object of its name';
    const rival = isMarkedReadOnly(resource.object) ? undefined : rivalFinders.map((find) => find(built)).find(Boolean);
    if (rival) return `${rival} may manage the same AWS resource`;
    if (obstacle) result.unproven.set(resource, obstacle.reason);
    result.manifests.set(resource, built);
    return undefined;
  };

  // Iterating a Set also visits what is added again: leaving an object out changes the manifests that refer to it.
  const pending = new Set(scope);
  for (const resource of pending) {
    pending.delete(resource);
    const reason = whyNotExported(resource);
    if (reason === undefined) continue;
    result.leftOut.set(resource, reason);
    for (const collection of [exported, result.manifests, result.unproven]) collection.delete(resource);
    for (const referrer of source.contents.graph.referrersOf(resource))
      if (exported.has(referrer.resource)) pending.add(referrer.resource);
  }
  return result;
}

/** Only a synced object is known to have a spec that matches its own resource. */
function whyNotReady(resource: Resource): string | undefined {
  const { object } = resource;
  if (object.metadata.deletionTimestamp) return 'it is being deleted';
  if (isFieldExport(resource)) return undefined;
  if (!isSynced(object)) return 'it is not synced; `kubectl ack-doctor why` says why';
  return findAckFinalizer(object) || isMarkedReadOnly(object) ? undefined : 'ACK does not own its resource';
}

/** Returns the reason if there can be no manifest. */
function buildManifest(resource: Resource, id: string, move: Move, relocation: Relocation): KubeObject | string {
  const { object, crd } = resource;
  const { source, destination = source } = move;
  const namespace = relocation.moveNamespace(object.metadata.namespace);
  // Other tools' annotations can hold anything, and none is needed to adopt.
  const annotations = Object.fromEntries(
    Object.entries(withoutOwnerMarks(object, 'annotations')).filter(
      ([key, value]) => move.showSecrets || !hasSecretValue({ metadata: { annotations: { [key]: value } } }),
    ),
  );
  if (!serviceOfGroup(crd.spec.group)) {
    if (!source.contents.graph.targetsOf(resource).some(relocation.isExported)) return 'its source is not exported';
    const to = fieldsAt(object.spec, 'to');
    const moved = { ...to, namespace: relocation.moveNamespace(textAt(to, 'namespace')) };
    return toManifest(object, id, { namespace, annotations, spec: { ...fieldsAt(object.spec), to: moved } });
  }

  const original = source.manage(resource);
  const known = findKindKnowledge(crd, original.owner ? [original.owner.controller] : []);
  if (!known) return 'the atlas lacks its kind, so its adoption keys are not known';
  const written: Fields = findWrittenSpec(resource, move.applied.get(object), known);
  const { spec, unresolved } = relocateSpec({ ...object, spec: written }, known, relocation);
  if (unresolved) return `the target of ${String(unresolved)} is not exported, and its id is not known`;
  if (!move.showSecrets && hasSecretValue({ spec })) return 'its spec may hold a secret; --show-secrets exports it';
  const copy = destination.manage({ crd, object: { ...object, metadata: { ...object.metadata, namespace } } });
  const fields = findAdoptionFields(original, findAdoptionSupport(copy).keys, relocation.findTarget);
  return toManifest(object, id, {
    namespace,
    annotations: { ...relocateSecretRecords(annotations, object, spec), ...adoptionAnnotations(original, fields) },
    spec,
  });
}
