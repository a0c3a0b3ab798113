// What a resource's tags say of who made it.
import { entriesOf, own, timeAt } from '../../lib/values.ts';
import type { Settings } from '../ack/controller/settings.ts';
import { ackAnnotation, serviceOfGroup } from '../ack/names.ts';
import type { KubeObject } from '../kube/object.ts';

export interface TaggedResource {
  arn: string;
  tags: Record<string, string>;
}

/** The one default tag that every release has set. */
export const NAMESPACE_TAG = ackAnnotation('namespace');
/** An EKS Capability sets this one instead. */
export const CAPABILITY_NAMESPACE_TAG = 'eks:kubernetes-namespace';

/** Whether --resource-tags is known to keep the namespace tag. The first releases had another placeholder for it. */
export function setsNamespaceTag({ resourceTags, flags }: Settings): boolean {
  const wanted = ['%K8S_NAMESPACE%', '%KUBERNETES_NAMESPACE%'].map((value) => `${NAMESPACE_TAG}=${value}`);
  return !flags.has('resource-tags') || resourceTags.some((tag) => wanted.includes(tag.replace(/\s/g, '')));
}

/** Undefined for a placeholder that the controller did not know, and so left as it was. */
export function readNamespaceTag({ tags }: TaggedResource): string | undefined {
  return /^[a-z\d-]+$/.exec(own(tags, CAPABILITY_NAMESPACE_TAG) ?? own(tags, NAMESPACE_TAG) ?? '')?.[0];
}

/** The service of the controller that set the tags. */
export function readServiceTag({ tags }: TaggedResource): string | undefined {
  const version = own(tags, ackAnnotation('controller-version')) ?? '';
  return serviceOfGroup(own(tags, 'eks:kubernetes-api-group') ?? '') ?? /^([a-z\d]+)-/.exec(version)?.[1];
}

/** Only a Capability's tags name a cluster. This is its ARN, since clusters in two regions may share a name. */
export function readClusterTag({ tags }: TaggedResource): string | undefined {
  const value = own(tags, 'eks:eks-capability-arn') ?? '';
  const [, place, name] = /^(arn:[a-z-]+:eks:[a-z\d-]+:\d{12}):capability\/([\w-]+)\//.exec(value) ?? [];
  return name && `${place}:cluster/${name}`;
}

/**
 * - `this-object`: this cluster's ACK made it for the object's namespace, after the object was created.
 * - `earlier-object`: ACK made it for a namespace of that name, before the object was created.
 * - `this-namespace`: the same, and it cannot be told for which object or cluster.
 */
type MadeBy = 'this-object' | 'earlier-object' | 'this-namespace' | 'other-namespace' | 'other-cluster' | 'other-tool';

export interface TaggedOwner {
  madeBy: MadeBy;
  /** The namespace, the cluster or the tool. */
  name: string;
  arn: string;
}

const CLOCK_SKEW_MS = 5000;

interface Known {
  /** The ARN of the object's EKS cluster. */
  cluster?: string;
  /** The object can have learnt the resource's id only by creating it. */
  hasIdFromCreate: boolean;
  /** The tags that the object and its controller ask for, in any form. */
  asked: string;
}

/** Undefined if the tags name no owner. */
export function findTaggedOwner(found: TaggedResource, object: KubeObject, known: Known): TaggedOwner | undefined {
  const owner = (madeBy: MadeBy, name: string): TaggedOwner => ({ madeBy, name, arn: found.arn });
  const tool = findTool(found, known.asked);
  if (tool) return owner('other-tool', tool);
  const cluster = readClusterTag(found);
  if (cluster && cluster !== known.cluster && !known.hasIdFromCreate) return owner('other-cluster', cluster);
  const namespace = readNamespaceTag(found);
  if (!namespace) return undefined;
  if (namespace !== object.metadata.namespace) return owner('other-namespace', namespace);
  // The API gives no times, but most statuses have the resource's, even if the object does not own it.
  const times = entriesOf(object.status).flatMap(([field]) =>
    /creat|^launchTime$/i.test(String(field)) ? (timeAt(object.status, field) ?? []) : [],
  );
  const created = timeAt(object.metadata, 'creationTimestamp');
  if (times.length === 0 || created === undefined) return owner('this-namespace', namespace);
  if (Math.min(...times) < created - CLOCK_SKEW_MS) return owner('earlier-object', namespace);
  // Clusters that sync one repository race to create a resource, so being newer is not enough. And an edit may have
  // pointed the object at a resource that a neighbour made.
  const isOwn = (known.hasIdFromCreate || cluster !== undefined) && object.metadata.generation === 1;
  return owner(isOwn ? 'this-object' : 'this-namespace', namespace);
}

/**
 * CloudFormation and Crossplane tag what they make or import. The others do not, but teams often do it for them. ACK's
 * tags outlast an import, so they say nothing against the tool's, unless ACK was `asked` to set those too.
 */
export function findTool({ tags }: TaggedResource, asked: string): string | undefined {
  const stack = own(tags, 'aws:cloudformation:stack-name');
  if (stack) return `CloudFormation stack ${stack}`;
  const marks = Object.entries(tags).map(([key, value]) =>
    (/(?:managed|created|provisioned)[-_ ]?by$/i.test(key) ? value : /^false$/i.test(value) ? '' : key).toLowerCase(),
  );
  return ['Crossplane', 'Terraform', 'OpenTofu', 'Pulumi'].find((tool) =>
    marks.some((mark) => mark.startsWith(tool.toLowerCase()) && !asked.toLowerCase().includes(mark)),
  );
}
