// Reads tags through the Resource Groups Tagging API: whose a resource is, and which resources no object manages.
import { parseSettings } from '../../domain/ack/controller/settings.ts';
import { failsWithoutFinalizer, hasIdFromCreate } from '../../domain/ack/errors/disowned.ts';
import { readResourceMetadata } from '../../domain/ack/identity/aws-identity.ts';
import { namingRules } from '../../domain/ack/identity/naming-rules.ts';
import { ackAnnotation, serviceOfGroup } from '../../domain/ack/names.ts';
import type { ManagedResource, Resource } from '../../domain/ack/resource.ts';
import { createNameFinder, findCurrentArn, findOrphans, type Orphan } from '../../domain/aws/arn-matching.ts';
import type { InputOf } from '../../domain/aws/reader.ts';
import {
  CAPABILITY_NAMESPACE_TAG,
  NAMESPACE_TAG,
  findTaggedOwner,
  findTool,
  readClusterTag,
  readNamespaceTag,
  setsNamespaceTag,
  type TaggedOwner,
  type TaggedResource,
} from '../../domain/aws/tags.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import { findGlobalRegion, isRegion, parseArn } from '../../domain/iam/arn.ts';
import { annotationOf, type KubeObject } from '../../domain/kube/object.ts';
import { groupBy, sortBy, unique, uniqueBy } from '../../lib/collections.ts';
import { toJson } from '../../lib/json.ts';
import { listOf } from '../../lib/phrases.ts';
import type { Providers, Sources } from '../sources.ts';
import type { AwsSession } from './session.ts';

/** The API's limit for a page, and for a list of ARNs. */
const MOST = 100;

const serviceOf = ({ spec }: Crd): string => serviceOfGroup(spec.group) ?? '';

const mayBeCapability = ({ servedFromOutside, owner }: ManagedResource): boolean =>
  servedFromOutside === true || owner?.outage?.state === 'scaled-to-zero';

async function readTags(aws: AwsSession, region: string, input: InputOf<'tag:GetResources'>) {
  const pages = await aws.list(`the tags in ${region}`, 'tag:GetResources', input, region);
  return (pages ?? [])
    .flatMap(({ ResourceTagMappingList = [] }) => ResourceTagMappingList)
    .map(({ ResourceARN = '', Tags = [] }): TaggedResource => ({
      arn: ResourceARN,
      tags: Object.fromEntries(Tags.map(({ Key = '', Value = '' }) => [Key, Value])),
    }));
}

/** A resource must pass every filter of a request, so each key needs its own. */
async function listAckResources(aws: AwsSession, regions: readonly string[], withCapability: boolean) {
  const keys = [NAMESPACE_TAG, ...(withCapability ? [CAPABILITY_NAMESPACE_TAG] : [])];
  const lists = regions.flatMap((region) =>
    keys.map((Key) => readTags(aws, region, { TagFilters: [{ Key }], ResourcesPerPage: MOST })),
  );
  return uniqueBy((await Promise.all(lists)).flat(), ({ arn }) => arn);
}

async function findClusterArn(listed: readonly TaggedResource[], sources: Sources): Promise<string | undefined> {
  return listed.some(readClusterTag) ? (await sources.eksCluster())?.arn : undefined;
}

/** For each object that meets a resource which it does not own: whose that is, if the API returns its tags. */
export async function findTaggedOwners(
  facts: Providers<'errors' | 'competingClaims'>,
  sources: Sources,
): Promise<Map<KubeObject, TaggedOwner>> {
  const { aws } = sources;
  const owners = new Map<KubeObject, TaggedOwner>();
  const caller = await aws?.caller();
  if (!aws || !caller) return owners;
  const clashing = (await facts.errors()).flatMap((error) =>
    error.kind === 'already-exists' || failsWithoutFinalizer(error) ? (error.resource ?? []) : [],
  );
  const places = groupBy(unique(clashing), ({ object, crd }) => {
    const region = findGlobalRegion(serviceOf(crd), caller.partition) ?? readResourceMetadata(object, 'region');
    return [readResourceMetadata(object, 'ownerAccountID'), region].join(' ');
  });
  const searches = [...places].map(async ([place, resources]) => {
    const [account, region] = place.split(' ');
    if (!account || !isRegion(region) || !(await aws.isInAccount(account, "resources' tags"))) return;
    // Asked by ARN, the API also returns what other tools have tagged.
    const arns = unique(resources.flatMap((resource) => findCurrentArn(resource) ?? []));
    const reads = [];
    for (let start = 0; start < arns.length; start += MOST)
      reads.push(readTags(aws, region, { ResourceARNList: arns.slice(start, start + MOST) }));
    if (!resources.every(findCurrentArn)) reads.push(listAckResources(aws, [region], resources.some(mayBeCapability)));
    const byArn = new Map((await Promise.all(reads)).flat().map((found) => [found.arn, found]));
    const listed = [...byArn.values()];
    const [cluster, claims] = await Promise.all([findClusterArn(listed, sources), facts.competingClaims()]);
    for (const [crd, ofKind] of groupBy(resources, (resource) => resource.crd)) {
      const findByName = createNameFinder(crd, listed);
      for (const resource of ofKind) {
        const arn = findCurrentArn(resource);
        const found = arn ? byArn.get(arn) : findByName(resource);
        const { object, owner: controller } = resource;
        const asked = toJson([object.spec ?? {}, controller?.settings?.resourceTags ?? []]);
        const known = { cluster, asked, hasIdFromCreate: hasIdFromCreate(resource, claims.get(object)) };
        const owner = found && findTaggedOwner(found, object, known);
        if (owner) owners.set(object, owner);
      }
    }
  });
  await Promise.all(searches);
  return owners;
}

/** Empty unless the run is about all objects, or all of one namespace. What it cannot judge is a gap. */
export async function searchOrphans(facts: Providers<'resources' | 'awsRoles'>, sources: Sources): Promise<Orphan[]> {
  const { aws, inventory, request } = sources;
  const { objects: selection, upgrade } = request.scope;
  if (!aws || !selection || upgrade) return [];
  const { words, subjects, labelSelector, release, namespace } = selection;
  const caller = await aws.caller();
  if (!caller || words.length > 0 || subjects || labelSelector || release) return [];
  // An orphan never fails a run, so neither does a reason not to look for one.
  const cannotTell = (services: string[], why: string): [] => {
    const what = ['orphaned resources', ...(services.length > 0 ? [listOf(unique(services))] : [])].join(' of ');
    inventory.gaps.add('orphans-unknown', what, why, false);
    return [];
  };
  if (!inventory.reader.isComplete || !request.cluster?.clues)
    return cannotTell([], 'the files may lack objects that the cluster has');

  // Look for managers in every namespace: the tag of a moved object's resource may still name the old one.
  const crds = ((await inventory.definitions.types()) ?? []).filter(serviceOf);
  const lists = await Promise.all(crds.map((crd) => inventory.objectsIfReadable(crd)));
  const unlisted = crds.filter((crd, index) => !lists[index] && crd.spec.versions.some(({ served }) => served));
  if (unlisted.length > 0) cannotTell(unlisted.map(serviceOf), 'their objects could not be listed in all namespaces');
  const objectsByKind = new Map<Crd, Resource[]>(
    crds.map((crd, index) => [crd, (lists[index] ?? []).map((object) => ({ object, crd }))]),
  );
  const unjudged = new Set(unlisted.flatMap((crd) => [serviceOf(crd), namingRules(crd).sharesNamesWith?.service]));
  if (crds.every((crd) => unjudged.has(serviceOf(crd)))) return [];

  const objects = lists.flatMap((list) => list ?? []);
  const inScope = objects.filter(({ metadata }) => !namespace || metadata.namespace === namespace);
  const recorded = (among: KubeObject[], field: 'region' | 'ownerAccountID'): string[] =>
    unique(among.flatMap((object) => readResourceMetadata(object, field) ?? []));
  for (const account of recorded(inScope, 'ownerAccountID')) await aws.isInAccount(account, "resources' tags");
  const controllers = (await sources.controllers()).all.flatMap(({ service, workload }) =>
    workload ? { service, settings: parseSettings(workload.container, undefined) } : [],
  );
  const withCapability =
    crds.some((crd) => !controllers.some(({ service }) => service === serviceOf(crd))) ||
    (await facts.resources()).some(mayBeCapability);
  const capability = withCapability ? await sources.capability() : undefined;
  const roles = [...(await facts.awsRoles()).map(({ arn }) => arn), capability?.roleArn];
  const ofRoles = roles.map((arn) => parseArn(arn)?.account);
  // In an account that this cluster does not use, everything with ACK's tags is another cluster's.
  if (![...recorded(objects, 'ownerAccountID'), ...ofRoles].includes(caller.account))
    return recorded(inScope, 'ownerAccountID').length > 0
      ? []
      : cannotTell([], `nothing shows that this cluster uses account ${caller.account}`);

  const untagged = controllers.flatMap(({ service, settings }) => (setsNamespaceTag(settings) ? [] : service));
  if (untagged.length > 0) cannotTell(untagged, `--resource-tags is not known to set ${NAMESPACE_TAG}`);
  const namespaces = [...(await inventory.namespaces(namespace ? [namespace] : [])).values()];
  const regions = [
    ...recorded(objects, 'region'),
    ...controllers.map(({ settings }) => settings.region),
    parseArn(capability?.arn)?.region,
    ...namespaces.map((each) => annotationOf(each, ackAnnotation('default-region'))),
  ].filter(isRegion);
  if (regions.length === 0) return cannotTell([], 'no object or controller names a region');
  regions.push(...crds.flatMap((crd) => findGlobalRegion(serviceOf(crd), caller.partition) ?? []));

  const listed = await listAckResources(aws, unique(regions), withCapability);
  const cluster = await findClusterArn(listed, sources);
  const asked = controllers.flatMap(({ settings }) => settings.resourceTags).join();
  const arnsOf = (test: (found: TaggedResource) => unknown) => new Set(listed.filter(test).map(({ arn }) => arn));
  const elsewhere = arnsOf(
    (found) =>
      (namespace && readNamespaceTag(found) !== namespace) ||
      (cluster && (readClusterTag(found) ?? cluster) !== cluster),
  );
  const claimed = arnsOf((found) => findTool(found, asked) ?? (!cluster && readClusterTag(found)));
  const isJudged = ({ arn, service }: Orphan): boolean => !elsewhere.has(arn) && !unjudged.has(service);
  const { orphans, undecided } = findOrphans(listed, objectsByKind);
  const pending = undecided.filter(isJudged).map(({ service }) => service);
  if (pending.length > 0) cannotTell(pending, 'an object that is being created has no id yet');
  const judged = orphans.filter(isJudged);
  const doubted = judged.filter(({ arn }) => claimed.has(arn)).map(({ service }) => service);
  if (doubted.length > 0) cannotTell(doubted, "some have no object, but a tool's or an EKS Capability's tags");
  return sortBy(
    judged.filter(({ arn }) => !claimed.has(arn)),
    ({ arn }) => arn,
  );
}
