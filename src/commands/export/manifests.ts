// Turns the selected objects into manifests, and leaves out each one that might not be adopted as it stands.
import { findRunningKnowledge } from '../../domain/ack/atlas/kind-knowledge.ts';
import type { ClusterView } from '../../domain/ack/export/cluster-view.ts';
import { findKindObstacle } from '../../domain/ack/export/kind-rules.ts';
import {
  adoptionAnnotations,
  findAdoptionFields,
  originOf,
  toManifest,
  withoutTrackingKeys,
} from '../../domain/ack/export/manifest.ts';
import { relocateSpec, lastSecretAnnotation, type Relocation } from '../../domain/ack/export/references.ts';
import { findWrittenSpec } from '../../domain/ack/export/written-spec.ts';
import { findAdoptionSupport } from '../../domain/ack/identity/adoption.ts';
import { readResourceMetadata } from '../../domain/ack/identity/aws-identity.ts';
import { isMarkedReadOnly } from '../../domain/ack/lifecycle/annotations.ts';
import { findAckFinalizer, isSynced } from '../../domain/ack/lifecycle/conditions.ts';
import { SHARED_GROUP, serviceOfGroup } from '../../domain/ack/names.ts';
import { isFieldExport } from '../../domain/ack/references/object-graph.ts';
import { secretRules } from '../../domain/ack/references/secret-references.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import { annotationOf, type KubeObject } from '../../domain/kube/object.ts';
import { groupBy } from '../../lib/collections.ts';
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
  manifests: Map<Resource, KubeObject>;
  /** With the reason for each. */
  leftOut: Map<Resource, string>;
  /** Exported objects whose adoption could not be confirmed, with the reason. */
  unproven: Map<Resource, string>;
}

export function exportObjects(scope: readonly Resource[], move: Move): Export {
  const { source, destination = source, toNamespace } = move;
  const result: Export = { manifests: new Map(), leftOut: new Map(), unproven: new Map() };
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

  const { graph } = source.contents;
  const managers = groupBy(
    scope.filter(({ object }) => !isMarkedReadOnly(object) && findAckFinalizer(object)),
    (resource) => graph.withSameResource(resource),
  );
  const hasSecondManager = (resource: Resource): boolean =>
    !isMarkedReadOnly(resource.object) && managers.get(graph.withSameResource(resource))?.[1] !== undefined;

  const whyNotExported = (resource: Resource): string | undefined => {
    const built = whyNotReady(resource) ?? buildManifest(resource, move, relocation);
    if (typeof built === 'string') return built;
    const obstacle = destination.findObstacle(built);
    if (obstacle && !obstacle.unproven) return obstacle.reason;
    const copy = findCopy(resource);
    if (copy && originOf(copy.object)?.namespace !== resource.object.metadata.namespace)
      return 'the destination has another object of its name';
    const rival = isMarkedReadOnly(resource.object) ? undefined : rivalFinders.map((find) => find(built)).find(Boolean);
    if (rival) return `${rival} may manage the same AWS resource`;
    if (hasSecondManager(resource)) return 'another object in the scope manages the same AWS resource';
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
    for (const referrer of graph.referrersOf(resource))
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
  if (!findAckFinalizer(object) && !isMarkedReadOnly(object)) return 'ACK does not own its resource';
  if (!readResourceMetadata(object, 'region') || !readResourceMetadata(object, 'ownerAccountID'))
    return 'its status lacks the region or the account, so a copy might adopt another resource of its name';
  const [key = '', wanted] = Object.entries(lastSecretAnnotation(resource, object.spec))[0] ?? [];
  if ((annotationOf(object, key) ?? wanted) !== wanted) return 'its new password has yet to be sent to AWS';
  return findKindObstacle(resource);
}

/** AWS's names for the id that makes a create idempotent. */
const REQUEST_ID = /^(?:client(?:Request)?|idempotency)Token$/;

function findSecretField(spec: Fields): string | undefined {
  const fields = Object.entries(spec).filter(([key]) => !REQUEST_ID.test(key));
  if (!hasSecretValue({ spec: Object.fromEntries(fields) })) return undefined;
  // A value can be secret only because of the field beside it, as a SecureString's is.
  const [key] = fields.find((field) => hasSecretValue({ spec: Object.fromEntries([field]) })) ?? [];
  return key ? `spec.${key}` : 'its spec';
}

/** Returns the reason if there can be no manifest. */
function buildManifest(resource: Resource, move: Move, relocation: Relocation): KubeObject | string {
  const { object, crd } = resource;
  const { source, destination = source } = move;
  const namespace = relocation.moveNamespace(object.metadata.namespace);
  // A controller may keep its state in annotations of its own. Other tools' can hold anything, and none is needed.
  const marks = Object.entries(withoutTrackingKeys(object, 'annotations'));
  const isSecret = ([key, value]: [string, unknown]): boolean =>
    !move.showSecrets &&
    key !== secretRules(resource).recordedIn &&
    hasSecretValue({ metadata: { annotations: { [key]: value } } });
  const kept = marks.filter((mark) => mark[0].includes(`${SHARED_GROUP}/`) || !isSecret(mark));
  const annotations = Object.fromEntries(kept);
  if (!serviceOfGroup(crd.spec.group)) {
    if (!source.contents.graph.targetsOf(resource).some(relocation.isExported)) return 'its source is not exported';
    const to = fieldsAt(object.spec, 'to');
    const moved = { ...to, namespace: relocation.moveNamespace(textAt(to, 'namespace')) };
    return toManifest(resource, { namespace, annotations, spec: { ...fieldsAt(object.spec), to: moved } });
  }

  const original = source.manage(resource);
  const known = findRunningKnowledge(original);
  if (!known) return 'the atlas lacks its kind, so its adoption keys are not known';
  const written: Fields = findWrittenSpec(resource, move.applied.get(object), known);
  const { spec, unresolved } = relocateSpec({ ...object, spec: written }, known, relocation);
  if (unresolved) return `the target of ${String(unresolved)} is not exported, and its id is not known`;
  const secret = (move.showSecrets ? undefined : findSecretField(spec)) ?? kept.find(isSecret)?.[0];
  if (secret) return `${secret} may hold a secret; --show-secrets exports it`;
  const copy = destination.manage({ crd, object: { ...object, metadata: { ...object.metadata, namespace } } });
  const fields = findAdoptionFields(original, findAdoptionSupport(copy).keys, relocation.findTarget);
  return toManifest(resource, {
    namespace,
    annotations: { ...annotations, ...lastSecretAnnotation(resource, spec), ...adoptionAnnotations(original, fields) },
    spec,
  });
}
