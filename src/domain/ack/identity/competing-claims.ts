// Finds the other objects that manage, or try to create or adopt, the same AWS resource as a given object.
import { groupBy, remember } from '../../../lib/collections.ts';
import { own, textAt } from '../../../lib/values.ts';
import { parseFieldPath } from '../../crd/field-path.ts';
import type { KubeObject } from '../../kube/object.ts';
import { subjectKey, subjectOf, type Subject } from '../../kube/subject.ts';
import { mayBeReadOnly } from '../lifecycle/protection.ts';
import {
  resolveAwsIdentity,
  compareIdentities,
  existsInAws,
  indexKey,
  type AwsIdentity,
  type TargetFinder,
} from './aws-identity.ts';
import { findAckFinalizer } from '../lifecycle/conditions.ts';
import { serviceOfGroup } from '../names.ts';
import type { ManagedResource, Resource } from '../resource.ts';

/** Another object's claim on the same AWS resource. */
export interface CompetingClaim {
  object: Subject;
  /** `may-manage` if an identifying value could not be compared. `asks` if the object does not manage it yet. */
  claim: 'manages' | 'may-manage' | 'deletes' | 'asks';
}

export interface ClaimSearch {
  /** Whether every namespace of the cluster was searched. */
  complete: boolean;
  /** Whether the spec identifies the resource. An id in the status is not enough: it may be any resource's. */
  named: boolean;
  rival?: CompetingClaim;
  /** The identifying fields of the spec, if the rival has the same values in all of them. */
  sameFields?: string[];
  /** The rival has another name, and only the id in this object's status points to its resource. */
  onlyById?: boolean;
  /** The status has the id by which the controller looks the resource up, whatever the spec says. */
  heldId?: { path: string; id: string };
}

export function createTargetFinder(resources: readonly Resource[]): TargetFinder {
  const keyOf = (...parts: unknown[]): string => parts.join(' ');
  const byName = groupBy(resources, ({ crd, object: { kind, metadata } }) =>
    keyOf(serviceOfGroup(crd.spec.group), kind, metadata.namespace, metadata.name),
  );
  return ({ service, kind }, namespace, name) => byName.get(keyOf(service, kind, namespace, name))?.at(-1);
}

interface Peer {
  object: KubeObject;
  identity: AwsIdentity;
  isManaging: boolean;
}

const CLAIMS_BY_PRIORITY: CompetingClaim['claim'][] = ['deletes', 'manages', 'may-manage', 'asks'];

/** The objects of one kind, indexed so that each search compares only a few of them. */
export class ClaimIndex {
  private readonly peers: Peer[];
  private readonly indexes = new Map<string, Map<string | undefined, Peer[]>>();

  constructor(
    resources: readonly ManagedResource[],
    private readonly findTarget: TargetFinder,
  ) {
    // A read-only object changes and deletes nothing, so it is no competitor.
    const peers = resources
      .filter((resource) => !mayBeReadOnly(resource))
      .map((resource) => ({
        object: resource.object,
        identity: resolveAwsIdentity(resource, findTarget),
        isManaging: findAckFinalizer(resource.object) !== undefined && existsInAws(resource.object),
      }));
    this.peers = peers.sort((a, b) => Number(b.isManaging) - Number(a.isManaging));
  }

  search(resource: Resource): Omit<ClaimSearch, 'complete'> {
    const identity = resolveAwsIdentity(resource, this.findTarget);
    const self = subjectKey(subjectOf(resource.object));
    const found = new Map<CompetingClaim['claim'] | undefined, Peer>();
    for (const peers of this.findCandidates(identity)) {
      for (const peer of peers) {
        // Managers come first in each list, so thousands that ask for one resource need not all be compared.
        if (found.has('deletes') || found.has('manages') || (found.has('asks') && !peer.isManaging)) break;
        if (subjectKey(subjectOf(peer.object)) !== self) remember(found, classifyClaim(peer, identity), () => peer);
      }
    }
    const claim = CLAIMS_BY_PRIORITY.find((candidate) => found.has(candidate));
    const rival = claim && found.get(claim);
    const byName = rival && compareIdentities({ ids: {}, names: rival.identity.names }, identity);
    const [held] = findAckFinalizer(resource.object) ? [] : Object.entries(identity.ids);
    const isInStatus = held && textAt(resource.object, ...parseFieldPath(held[0]).keys) === held[1];
    return {
      named: Object.keys(identity.names).length > 0,
      rival: rival && { object: subjectOf(rival.object), claim },
      sameFields: byName === 'same' ? Object.keys(identity.names) : undefined,
      onlyById: byName === 'different',
      heldId: isInStatus ? { path: held[0], id: held[1] } : undefined,
    };
  }

  /** The peers with a similar ARN or id, and the peers that match on the most selective name field. */
  private findCandidates({ arn, ids, names }: AwsIdentity): Peer[][] {
    const byName = Object.entries(names).flatMap(([path, name]) =>
      indexKey(name) === undefined ? [] : [[this.lookUp(path, name), this.lookUp(path, undefined)]],
    );
    const size = (lists: Peer[][]): number => lists.reduce((sum, { length }) => sum + length, 0);
    const [fewest = Object.keys(names).length > 0 ? [this.peers] : []] = byName.sort((a, b) => size(a) - size(b));
    const byId = Object.entries({ ...(arn && { arn }), ...ids }).map(([path, id]) => this.lookUp(path, id));
    return [...byId, ...fewest];
  }

  private lookUp(path: string, value: string | undefined): Peer[] {
    const peerKey = ({ identity: { arn, ids, names } }: Peer): string | undefined =>
      indexKey(path === 'arn' ? arn : (own(ids, path) ?? own(names, path)));
    return remember(this.indexes, path, () => groupBy(this.peers, peerKey)).get(indexKey(value)) ?? [];
  }
}

function classifyClaim(
  { object, identity, isManaging }: Peer,
  wanted: AwsIdentity,
): CompetingClaim['claim'] | undefined {
  const match = compareIdentities(identity, wanted);
  if (match === 'different') return undefined;
  if (!isManaging) return match === 'same' ? 'asks' : undefined;
  if (match === 'maybe') return 'may-manage';
  return object.metadata.deletionTimestamp ? 'deletes' : 'manages';
}
