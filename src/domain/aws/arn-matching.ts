// Matches the ARNs that the Tagging API returns to kinds, and to objects.
import { groupBy, remember } from '../../lib/collections.ts';
import { entriesOf, mapTexts } from '../../lib/values.ts';
import { findKindKnowledge } from '../ack/atlas/kind-knowledge.ts';
import {
  existsInAws,
  findOwnAwsNames,
  isFoundByStatus,
  readResourceMetadata,
  resolveAwsIdentity,
} from '../ack/identity/aws-identity.ts';
import { namingRules } from '../ack/identity/naming-rules.ts';
import { findConditionError } from '../ack/lifecycle/conditions.ts';
import { serviceOfGroup } from '../ack/names.ts';
import type { Resource } from '../ack/resource.ts';
import type { Crd } from '../crd/crd.ts';
import { actionPrefix } from '../iam/actions.ts';
import { parseArn } from '../iam/arn.ts';
import { readNamespaceTag, readServiceTag, type TaggedResource } from './tags.ts';

/** Leaves out what can differ for one resource: letter case, a replica's region, and a revision or `:*`. */
function normalizeArn(text: string): string {
  const { service, resource = text } = parseArn(text) ?? {};
  return `${service} ${resource.toLowerCase().replace(/([:/].*):(?:\*|\d+)$/, '$1')}`;
}

const normalizeName = (name: string): string => name.toLowerCase().replace(/^\//, '');

/** The names by which ARNs and CloudTrail may know the kind's service. */
export function listAwsServices(crd: Crd): string[] {
  const { create = [], read = [] } = findKindKnowledge(crd, [])?.operations ?? {};
  const prefixes = [...create, ...read].flatMap(({ action }) => (action ? actionPrefix(action) : []));
  return [serviceOfGroup(crd.spec.group) ?? '', ...prefixes];
}

const shapes = new WeakMap<Crd, { services: string[]; pattern: RegExp }>();

/** What follows the type in the ARN, which has the name or the id. Undefined if the ARN is not of this kind. */
function findNameInArn(text: string, crd: Crd): string | undefined {
  const { services, pattern } = remember(shapes, crd, () => {
    const type = crd.spec.names.kind.replace(/\B/g, '-?');
    return {
      services: listAwsServices(crd),
      pattern: new RegExp(`^(?:${namingRules(crd).arn ?? `/?${type}s?[:/](.+)`})$`, 'i'),
    };
  });
  const arn = parseArn(text);
  const name = arn && services.includes(arn.service) ? pattern.exec(arn.resource)?.[1] : undefined;
  return name && normalizeName(name);
}

/** The ARN in the status, unless the spec has been given another name since. */
export function findCurrentArn(resource: Resource): string | undefined {
  const arn = readResourceMetadata(resource.object, 'arn');
  if (!arn || !parseArn(arn)) return undefined;
  const { asked } = findOwnAwsNames(resource);
  const inArn = `/${findNameInArn(arn, resource.crd) ?? normalizeArn(arn)}/`.replaceAll(':', '/');
  const isNamed = asked.some((name) => inArn.includes(`/${normalizeName(name)}/`));
  const isCurrent = isNamed || asked.length === 0 || resource.object.metadata.generation === 1;
  return isCurrent ? arn.replace(/:\*$/, '') : undefined;
}

/** Returns a lookup of the resource that has the name in an object's spec. It finds none if several have. */
export function createNameFinder(crd: Crd, listed: readonly TaggedResource[]) {
  const byName = groupBy(listed, ({ arn }) => findNameInArn(arn, crd));
  return (resource: Resource): TaggedResource | undefined => {
    const { asked } = findOwnAwsNames(resource);
    // Letter case counts here: for some services, names that differ in it are two resources.
    const [found, another] = asked.flatMap(
      (name) => byName.get(normalizeName(name))?.filter(({ arn }) => arn.includes(name)) ?? [],
    );
    return another ? undefined : found;
  };
}

export interface Orphan {
  arn: string;
  kind: string;
  service: string;
  /** From its tags. */
  namespace?: string;
}

/**
 * The resources that none of the objects accounts for. A type that is no kind's, or that another service's controller
 * tagged, got its tags from a parent. `undecided` may be those of objects that have no id yet.
 */
export function findOrphans(
  listed: readonly TaggedResource[],
  objectsByKind: ReadonlyMap<Crd, readonly Resource[]>,
): { orphans: Orphan[]; undecided: Orphan[] } {
  const listedArns = new Set(listed.map(({ arn }) => normalizeArn(arn)));
  const kinds = [...objectsByKind].map(([crd, resources]) => ({ crd, ...indexObjects(resources, listedArns) }));
  const arns = new Set(kinds.flatMap((kind) => kind.arns));
  const members = new Set(kinds.flatMap((kind) => kind.members));
  const [orphans, undecided]: [Orphan[], Orphan[]] = [[], []];
  for (const found of listed) {
    if (arns.has(normalizeArn(found.arn))) continue;
    const fitting = kinds.flatMap((kind) => {
      const name = findNameInArn(found.arn, kind.crd);
      return name ? { ...kind, name, service: serviceOfGroup(kind.crd.spec.group) ?? '' } : [];
    });
    const isManaged = fitting.some(
      ({ name, service, names, looseNames }) =>
        names.has(name) || members.has(`${service} ${name}`) || name.split(/[:/]/).some((part) => looseNames.has(part)),
    );
    const taggedBy = readServiceTag(found);
    // Only AWS's own services can set a tag that starts with `aws:`.
    const isMadeByAws = Object.keys(found.tags).some((key) => key.startsWith('aws:'));
    const kind = fitting.find(({ service }) => (taggedBy ? service === taggedBy : !isMadeByAws));
    if (isManaged || !kind || isNeverOrphaned(kind.crd)) continue;
    const namespace = readNamespaceTag(found);
    const isUndecided = fitting.some(({ creatingIn }) => (namespace ? creatingIn.has(namespace) : creatingIn.size > 0));
    const orphan = { arn: found.arn, kind: kind.crd.spec.names.kind, service: kind.service, namespace };
    (isUndecided ? undecided : orphans).push(orphan);
  }
  return { orphans, undecided };
}

/** A job is a record that AWS keeps for ever, and often one that a pipeline started with its own tags. */
function isNeverOrphaned(crd: Crd): boolean {
  return namingRules(crd).inheritsTags ?? /(?:Job|JobRun|Execution)$/.test(crd.spec.names.kind);
}

function indexObjects(resources: readonly Resource[], listedArns: ReadonlySet<string>) {
  const [arns, members]: [string[], string[]] = [[], []];
  const [names, looseNames, creatingIn] = [new Set<string>(), new Set<string>(), new Set<string | undefined>()];
  for (const resource of resources) {
    const { object, crd } = resource;
    const { asked, recorded } = findOwnAwsNames(resource);
    // This has the values of the adoption-fields annotation too.
    const identity = resolveAwsIdentity(resource, () => undefined);
    const ids = [...recorded, ...Object.values(identity.ids)];
    const ownNames = asked.length > 0 ? asked : Object.values(identity.names);
    const ownArns = ids.filter((id) => parseArn(id)).map(normalizeArn);
    arns.push(...ownArns);
    for (const name of [...ownNames, ...ids]) names.add(normalizeName(name));
    // An object whose ARN is not listed may spell it otherwise, or have none. Any part of a name then counts.
    if (!ownArns.some((arn) => listedArns.has(arn))) {
      const inStatus = entriesOf(object.status).flatMap(([, value]) => (typeof value === 'string' ? value : []));
      for (const name of [...ownNames, ...ids, ...inStatus]) looseNames.add(normalizeName(name).replace(/.*[:/]/, ''));
    }
    // A cluster's status lists the members that AWS made for it.
    for (const [field, value] of entriesOf(object.status))
      if (/member/i.test(String(field)))
        mapTexts(value, (name) => members.push(`${serviceOfGroup(crd.spec.group)} ${normalizeName(name)}`));
    const isNamedByAws = isFoundByStatus(resource) || ownNames.length === 0;
    if (isNamedByAws && !existsInAws(object) && !findConditionError(object)) creatingIn.add(object.metadata.namespace);
  }
  return { arns, members, names, looseNames, creatingIn };
}
