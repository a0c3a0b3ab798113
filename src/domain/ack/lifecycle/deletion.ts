// What deleting one object, or several together, would do in AWS.
import { groupBy, unique } from '../../../lib/collections.ts';
import { reachableFrom } from '../../../lib/graph.ts';
import { entriesOf, listAt, textAt, textsAt } from '../../../lib/values.ts';
import { parseFieldPath, valuesAt } from '../../crd/field-path.ts';
import { labelOf, type KubeObject } from '../../kube/object.ts';
import type { Subject } from '../../kube/subject.ts';
import { findKindKnowledge } from '../atlas/kind-knowledge.ts';
import { featureSupport } from '../controller/runtime.ts';
import { existsInAws, namingFields, readResourceMetadata } from '../identity/aws-identity.ts';
import { namingRules } from '../identity/naming-rules.ts';
import { SHARED_GROUP, serviceOfGroup } from '../names.ts';
import type { ObjectGraph } from '../references/object-graph.ts';
import type { Referrer } from '../references/referrers.ts';
import type { ManagedResource, Resource } from '../resource.ts';
import { isAdoptingOrReadOnly } from './annotations.ts';
import { findAckFinalizer, isSynced, isTerminal } from './conditions.ts';
import { holdsDeletionOf, isOfListedKind } from './dependents.ts';
import { findDeletionPolicy, type Namespaces, type PolicySource } from './protection.ts';
import { findArgoApplication } from '../../kube/owner.ts';

export type OnDelete = 'deleted' | 'kept' | 'unknown';

/** docs/tree.md explains each. */
export type DecidedBy = PolicySource | 'no-finalizer' | 'no-resource' | 'helm-keep' | 'other-object' | 'parent';

export interface DeletionOutcome {
  onDelete: OnDelete;
  decidedBy: DecidedBy;
}

export interface Deletion extends DeletionOutcome {
  /** The objects whose resources would remain, and for whose sake AWS may refuse to delete this one. */
  blockedBy: Resource[];
}

const ON_DELETE = { deletes: 'deleted', retains: 'kept' } as const;

/** What deleting this object alone does to its AWS resource. */
export function findDeletionOutcome(resource: ManagedResource, namespaces: Namespaces): DeletionOutcome {
  if (resource.crd.spec.group === SHARED_GROUP) return { onDelete: 'kept', decidedBy: 'no-resource' };
  const { effect, source } = findDeletionPolicy(resource, namespaces);
  const { object, fromDump } = resource;
  // A controller that is still retrying may add its finalizer at any moment, so then the policy is what counts.
  if (effect === 'retains' || findAckFinalizer(object) || !(isTerminal(object) || isSynced(object)))
    return { onDelete: effect ? ON_DELETE[effect] : 'unknown', decidedBy: source };
  // An old controller deletes a resource that it does not own, if another finalizer lets it see the deletion.
  const isSpared =
    textsAt(object.metadata, 'finalizers').length === 0 || featureSupport('spares-unowned', resource) === 'works';
  // A file's finalizers may have been tidied away.
  return { onDelete: isSpared && !fromDump ? 'kept' : 'unknown', decidedBy: 'no-finalizer' };
}

/**
 * `outcomes` has each object that is deleted, with what deleting it alone does. Together they can do more, or less.
 * `outsideParts` are the other objects whose resources AWS may delete along with theirs.
 */
export function predictDeletion(
  outcomes: ReadonlyMap<Resource, DeletionOutcome>,
  graph: ObjectGraph,
): { deletions: Map<Resource, Deletion>; outsideParts: Resource[] } {
  const deletions = new Map(
    [...outcomes].map(([resource, outcome]) => [resource, { ...outcome, blockedBy: [] } as Deletion]),
  );
  const isKept = (resource: Resource): boolean => deletions.get(resource)?.onDelete === 'kept';

  // One object deletes the resource, whatever the others that share it say.
  for (const sameResource of unique([...outcomes.keys()].map((resource) => graph.withSameResource(resource)))) {
    const found = new Set(sameResource.map((each) => outcomes.get(each)?.onDelete));
    const worst = (['deleted', 'unknown'] as const).find((each) => found.has(each));
    for (const deletion of sameResource.flatMap((each) => deletions.get(each) ?? []))
      if (worst && deletion.onDelete !== worst) Object.assign(deletion, { onDelete: worst, decidedBy: 'other-object' });
  }

  const ofUnnamedParent = groupBy(
    graph.resources.flatMap((resource) => listUnnamedParentKinds(resource).map((kind) => ({ resource, kind }))),
    ({ resource, kind }) => kindInRegion(kind, resource),
  );
  // A part may refer to any object that has its parent's resource. Linking those through the first keeps this linear.
  const listDeletedWith = (parent: Resource): Resource[] => {
    const sameResource = graph.withSameResource(parent);
    const key = kindInRegion(`${serviceOfGroup(parent.crd.spec.group)} ${parent.object.kind}`, parent);
    const named = graph.referrersOf(parent).filter((referrer) => isPartOf(parent, referrer));
    const parts = [...named, ...(ofUnnamedParent.get(key) ?? [])];
    // One parent is enough to reach these, and listing them for each would take quadratic time.
    ofUnnamedParent.delete(key);
    return [
      ...parts.map(({ resource }) => resource),
      ...(sameResource[0] === parent ? sameResource : sameResource.slice(0, 1)),
    ];
  };
  // An object whose status shows no resource may have one all the same, and its parts are proof of that.
  const mayBeDeleted = reachableFrom(
    [...outcomes.keys()].filter((resource) => !isKept(resource)),
    listDeletedWith,
  );
  const outsideParts: Resource[] = [];
  for (const resource of mayBeDeleted) {
    if (!existsInAws(resource.object)) continue;
    if (isKept(resource)) deletions.set(resource, { onDelete: 'unknown', decidedBy: 'parent', blockedBy: [] });
    // The objects of `outcomes` come first in the graph.
    else if (!outcomes.has(resource) && graph.withSameResource(resource)[0] === resource) outsideParts.push(resource);
  }

  const remaining = new Set(graph.resources.filter((each) => !mayBeDeleted.has(each) || hasDeletionProtection(each)));
  for (const resource of remaining) {
    if (resource.crd.spec.group === SHARED_GROUP || !existsInAws(resource.object)) continue;
    for (const target of graph.targetsOf(resource)) {
      if (!mayBeDeleted.has(target) || !mayHold(target, resource)) continue;
      deletions.get(target)?.blockedBy.push(resource);
      remaining.add(target);
    }
  }
  return { deletions, outsideParts };
}

/** ACK created any other resource from its spec, so that spec is complete, and AWS did not make the resource itself. */
const mayPredateObject = ({ object }: Resource): boolean => isAdoptingOrReadOnly(object);

/** The kinds whose deletion may take this resource along. */
function listParentKinds(resource: Resource): string[] {
  const { partOf = [], madeWith } = namingRules(resource.crd);
  if (!madeWith) return partOf;
  const marks = valuesAt(resource.object, parseFieldPath(madeWith.field));
  const mayBeMadeByAws =
    marks.length > 0 ? marks.some(([, value]) => madeWith.values.includes(value)) : mayPredateObject(resource);
  return mayBeMadeByAws ? [...partOf, ...madeWith.parents] : partOf;
}

/** The kinds of parent that an adopted resource may have, if its spec names none. AWS does not always return it. */
function listUnnamedParentKinds(resource: Resource): string[] {
  const kinds = mayPredateObject(resource) ? listParentKinds(resource) : [];
  if (kinds.length === 0) return [];
  const fields = (findKindKnowledge(resource.crd, [])?.references ?? []).flatMap(({ path, target }) =>
    target && kinds.includes(`${target.service} ${target.kind}`) ? [path, target.twin] : [],
  );
  const isUnnamed = fields.length > 0 && fields.every((field) => valuesAt(resource.object, field).length === 0);
  return isUnnamed ? kinds : [];
}

/** A part lies in its parent's account and region. */
function kindInRegion(kind: string, { object }: Resource): string {
  return [kind, readResourceMetadata(object, 'ownerAccountID'), readResourceMetadata(object, 'region')].join(' ');
}

/** Whether AWS may delete the referrer's resource along with the one that it refers to. */
function isPartOf(parent: Resource, { resource, path }: Referrer): boolean {
  if (resource.crd.spec.group === SHARED_GROUP) return false;
  if (isOfListedKind(parent, listParentKinds(resource))) return true;
  return !holdsDeletionOf(parent, resource) && namingFields(resource).includes(String(path));
}

/** AWS seldom checks whether another service uses a resource. It does for EC2's, through the network interfaces. */
function mayHold(target: Resource, referrer: Resource): boolean {
  const isChecked = target.crd.spec.group === referrer.crd.spec.group || isOfListedKind(target, ['ec2']);
  return holdsDeletionOf(target, referrer) ?? isChecked;
}

/** Whether the spec turns on AWS's own guard against deletion, as those of RDS and DynamoDB can. */
export function hasDeletionProtection({ object }: Resource): boolean {
  return entriesOf(object.spec).some(
    ([field, value]) => value === true && String(field).startsWith('deletionProtection'),
  );
}

/** The objects whose deletion may delete this one: Kubernetes, Flux, kro and Argo CD each remove what they own. */
export function findOwners(object: KubeObject): Subject[] {
  const byLabels = (kind: string | undefined, prefix: string): Partial<Subject> => ({
    kind,
    namespace: labelOf(object, `${prefix}namespace`),
    name: labelOf(object, `${prefix}name`),
  });
  const application = findArgoApplication(object);
  // An Application outside Argo CD's own namespace is written `namespace_name`.
  const [name, namespace] = application?.split('_').reverse() ?? [];
  const owners: Partial<Subject>[] = [
    ...listAt(object.metadata, 'ownerReferences').map((owner) => ({
      kind: textAt(owner, 'kind'),
      namespace: object.metadata.namespace,
      name: textAt(owner, 'name'),
    })),
    byLabels('Kustomization', 'kustomize.toolkit.fluxcd.io/'),
    byLabels('HelmRelease', 'helm.toolkit.fluxcd.io/'),
    byLabels(labelOf(object, 'kro.run/instance-kind') ?? 'instance', 'kro.run/instance-'),
    { kind: 'Application', namespace, name },
  ];
  return owners.filter((owner): owner is Subject => owner.kind !== undefined && owner.name !== undefined);
}
