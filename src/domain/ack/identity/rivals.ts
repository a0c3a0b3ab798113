// Finds the other objects that manage, or ask for, an object's AWS resource.
import { groupBy, remember } from '../../../lib/collections.ts';
import { own } from '../../../lib/values.ts';
import type { KubeObject } from '../../kube/object.ts';
import { subjectKey, subjectOf, type Subject } from '../../kube/subject.ts';
import {
  awsIdentityOf,
  compareIdentities,
  existsInAws,
  stemOf,
  type AwsIdentity,
  type TargetFinder,
} from './aws-identity.ts';
import { ackFinalizerOf } from '../lifecycle/conditions.ts';
import { serviceOfGroup } from '../names.ts';
import { isMarkedReadOnly } from '../lifecycle/read-only.ts';
import type { Resource } from '../resource.ts';

export interface Rival {
  object: Subject;
  /** `may-manage` where a value that would tell could not be compared. */
  claim: 'manages' | 'may-manage' | 'deletes' | 'asks';
}

export interface RivalSearch {
  /** Every namespace of the cluster was searched. */
  complete: boolean;
  /** The spec says which resource is meant. An id in the status alone may be that of any which the controller found. */
  named: boolean;
  rival?: Rival;
}

/** The kinds, besides its own, whose resources AWS keeps under the same names. */
export function kindsSharingNames(service: string, kind: string): { service: string; kind: string }[] {
  if (service === 'rds' || service === 'documentdb')
    return [{ service: service === 'rds' ? 'documentdb' : 'rds', kind }];
  const other = service === 'kafka' && own({ Cluster: 'ServerlessCluster', ServerlessCluster: 'Cluster' }, kind);
  return other ? [{ service, kind: other }] : [];
}

export function finderAmong(resources: readonly Resource[]): TargetFinder {
  const keyOf = (...parts: unknown[]): string => parts.join(' ');
  const byName = new Map(
    resources.map((resource) => {
      const { crd, object } = resource;
      return [
        keyOf(serviceOfGroup(crd.spec.group), object.kind, object.metadata.namespace, object.metadata.name),
        resource,
      ];
    }),
  );
  return ({ service, kind }, namespace, name) => byName.get(keyOf(service, kind, namespace, name));
}

interface Peer {
  object: KubeObject;
  identity: AwsIdentity;
}

const CLAIMS: Rival['claim'][] = ['deletes', 'manages', 'may-manage', 'asks'];

/** The objects of one kind, indexed so that each search compares only a few of them. */
export class Peers {
  private readonly peers: Peer[];
  private readonly findTarget: TargetFinder;
  private readonly indexes = new Map<string, Map<string | undefined, Peer[]>>();

  constructor(resources: readonly Resource[], findTarget: TargetFinder) {
    this.findTarget = findTarget;
    this.peers = resources.map((resource) => ({
      object: resource.object,
      identity: awsIdentityOf(resource, findTarget),
    }));
  }

  search(resource: Resource): Omit<RivalSearch, 'complete'> {
    const identity = awsIdentityOf(resource, this.findTarget);
    const self = subjectKey(subjectOf(resource.object));
    const found = new Map<Rival['claim'] | undefined, KubeObject>();
    for (const { object, identity: other } of this.candidatesFor(identity)) {
      if (subjectKey(subjectOf(object)) !== self) remember(found, claimOf(object, other, identity), () => object);
      if (found.has('deletes') || found.has('manages')) break;
    }
    const claim = CLAIMS.find((each) => found.has(each));
    const rival = claim && found.get(claim);
    return { named: Object.keys(identity.names).length > 0, rival: rival && { object: subjectOf(rival), claim } };
  }

  private candidatesFor({ arn, ids, names }: AwsIdentity): Peer[] {
    const index = (key: string, valueIn: (identity: AwsIdentity) => string | undefined) =>
      remember(this.indexes, key, () => groupBy(this.peers, ({ identity }) => stemOf(valueIn(identity))));
    const like = (peers: Map<string | undefined, Peer[]>, value: string): Peer[] => peers.get(stemOf(value)) ?? [];
    const byName = Object.entries(names).flatMap(([path, value]) => {
      const peers = index(path, (other) => own(other.names, path));
      return stemOf(value) === undefined ? [] : [[like(peers, value), peers.get(undefined) ?? []]];
    });
    const size = (lists: Peer[][]): number => lists.reduce((sum, { length }) => sum + length, 0);
    const [fewest = Object.keys(names).length > 0 ? [this.peers] : []] = byName.sort((a, b) => size(a) - size(b));
    return [
      ...(arn
        ? [
            like(
              index('arn', (other) => other.arn),
              arn,
            ),
          ]
        : []),
      ...Object.entries(ids).map(([path, id]) =>
        like(
          index(path, (other) => own(other.ids, path)),
          id,
        ),
      ),
      ...fewest,
    ].flat();
  }
}

function claimOf(object: KubeObject, identity: AwsIdentity, wanted: AwsIdentity): Rival['claim'] | undefined {
  const likeness = compareIdentities(identity, wanted);
  const isManaging = ackFinalizerOf(object) !== undefined && existsInAws(object);
  // An object that only reads changes nothing, and deletes nothing.
  if (likeness === 'different' || isMarkedReadOnly(object)) return undefined;
  if (!isManaging) return likeness === 'same' ? 'asks' : undefined;
  if (likeness === 'maybe') return 'may-manage';
  return object.metadata.deletionTimestamp ? 'deletes' : 'manages';
}
