// What deleting one object, or several together, would do in AWS.
import { unique } from '../../../lib/collections.ts';
import { entriesOf, textsAt } from '../../../lib/values.ts';
import { featureSupport } from '../controller/runtime.ts';
import { existsInAws, namingFields } from '../identity/aws-identity.ts';
import { namingRules } from '../identity/naming-rules.ts';
import { SHARED_GROUP } from '../names.ts';
import type { ObjectGraph } from '../references/object-graph.ts';
import type { Referrer } from '../references/referrers.ts';
import type { ManagedResource, Resource } from '../resource.ts';
import { findAckFinalizer, isSynced, isTerminal } from './conditions.ts';
import { holdsDeletionOf, isOfListedKind } from './dependents.ts';
import { findDeletionPolicy, type Namespaces, type PolicySource } from './protection.ts';

export type OnDelete = 'deleted' | 'kept' | 'unknown';

/** docs/tree.md explains each. */
export type DecidedBy = PolicySource | 'no-finalizer' | 'no-resource' | 'helm-keep' | 'other-object' | 'parent';

export interface Fate {
  onDelete: OnDelete;
  decidedBy: DecidedBy;
}

export interface Deletion extends Fate {
  /** The objects whose resources would remain, and for whose sake AWS may refuse to delete this one. */
  blockedBy: Resource[];
}

const ON_DELETE = { deletes: 'deleted', retains: 'kept' } as const;

/** What deleting this object alone does to its AWS resource. */
export function findFate(resource: ManagedResource, namespaces: Namespaces): Fate {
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

/** `fates` has each object that is deleted, with what deleting it alone does. Together they can do more, or less. */
export function predictDeletion(fates: ReadonlyMap<Resource, Fate>, graph: ObjectGraph): Map<Resource, Deletion> {
  const deletions = new Map([...fates].map(([resource, fate]) => [resource, { ...fate, blockedBy: [] } as Deletion]));
  const isKept = (resource: Resource): boolean => deletions.get(resource)?.onDelete === 'kept';

  // One object deletes the resource, whatever the others that share it say.
  for (const sharers of unique([...fates.keys()].map((resource) => graph.sharersOf(resource)))) {
    const found = new Set(sharers.map((each) => fates.get(each)?.onDelete));
    const worst = (['deleted', 'unknown'] as const).find((each) => found.has(each));
    for (const deletion of sharers.flatMap((each) => deletions.get(each) ?? []))
      if (worst && deletion.onDelete !== worst) Object.assign(deletion, { onDelete: worst, decidedBy: 'other-object' });
  }

  // Iterating a Set also visits what is added meanwhile, so the parts of a part are reached too.
  const doomed = new Set([...fates.keys()].filter((resource) => !isKept(resource) && existsInAws(resource.object)));
  for (const parent of doomed) {
    for (const { resource } of graph.referrersOf(parent).filter((referrer) => isPartOf(parent, referrer))) {
      if (isKept(resource)) deletions.set(resource, { onDelete: 'unknown', decidedBy: 'parent', blockedBy: [] });
      doomed.add(resource);
    }
  }

  const remaining = new Set(graph.resources.filter((each) => !doomed.has(each) || hasDeletionProtection(each)));
  for (const resource of remaining) {
    if (resource.crd.spec.group === SHARED_GROUP || !existsInAws(resource.object)) continue;
    for (const target of graph.targetsOf(resource)) {
      if (!doomed.has(target) || !mayHold(target, resource)) continue;
      deletions.get(target)?.blockedBy.push(resource);
      remaining.add(target);
    }
  }
  return deletions;
}

/** Whether AWS may delete the referrer's resource along with the one that it refers to. */
function isPartOf(parent: Resource, { resource, path }: Referrer): boolean {
  if (isOfListedKind(parent, namingRules(resource.crd).partOf)) return true;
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
