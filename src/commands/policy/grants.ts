// What the objects of one service need, and what could not be told of that.
import { kindFacts } from '../../domain/ack/atlas/kinds.ts';
import { findAtlasRelease, isNewerThanAtlas, newestRelease } from '../../domain/ack/atlas/releases.ts';
import { groupOfService, serviceOfGroup } from '../../domain/ack/names.ts';
import { listNeededActions, listUnknownRoles, type ObjectsByKind } from '../../domain/ack/permissions/needs.ts';
import { ROLE_ARN } from '../../domain/ack/permissions/passed-roles.ts';
import { toGrant, type Grant } from '../../domain/ack/permissions/statements.ts';
import { isReviewed } from '../../domain/ack/permissions/rules.ts';
import type { RoleFinder } from '../../domain/ack/references/role-uses.ts';
import { groupOf, qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { parseControllerVersion } from '../../domain/repository/config.ts';
import { groupBy, remember, unique, uniqueBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { entriesOf, listAt, textAt } from '../../lib/values.ts';
import type { Inputs } from './inputs.ts';

export interface ServiceGrants {
  service: string;
  versions: string[];
  kinds: string[];
  grants: Grant[];
  notChecked: string[];
}

/** An AdoptedResource puts the kind that it adopts in use, before any object of it exists. */
export function groupByService(objects: readonly KubeObject[]): Map<string, ObjectsByKind> {
  const services = new Map<string, Map<string, { object: KubeObject }[]>>();
  for (const object of objects) {
    const adopted = (key: string): string => textAt(object.spec, 'kubernetes', key) ?? '';
    const isAdoption = object.kind === 'AdoptedResource';
    const service = serviceOfGroup(isAdoption ? adopted('group') : groupOf(object));
    if (!service) continue;
    const kinds = remember(services, service, () => new Map<string, { object: KubeObject }[]>());
    remember(kinds, isAdoption ? adopted('kind') : object.kind, () => []).push(...(isAdoption ? [] : [{ object }]));
  }
  return services;
}

/** Files may hold several Roles of one name, as overlays do. If they differ, none is taken. */
export function createRoleFinder(roles: readonly KubeObject[]): RoleFinder {
  const byName = groupBy(roles, ({ metadata }) => metadata.name);
  return (user, named) => {
    if (typeof named === 'string') return undefined;
    const namespace = named.namespace ?? user.metadata.namespace;
    const found = (byName.get(named.name ?? '') ?? []).filter(
      ({ metadata }) => (metadata.namespace ?? namespace) === (namespace ?? metadata.namespace),
    );
    const [role, another] = uniqueBy(found, ({ spec }) => `${textAt(spec, 'path') ?? '/'}${textAt(spec, 'name')}`);
    return another ? undefined : role;
  };
}

export function findGrants(
  service: string,
  objects: ObjectsByKind,
  { versionsOf, findRole, to }: Pick<Inputs, 'versionsOf'> & { findRole: RoleFinder; to?: string },
): ServiceGrants {
  const newest = newestRelease(service)?.version;
  if (!newest)
    return { service, versions: [], kinds: [], grants: [], notChecked: [`the atlas has no service ${service}`] };
  const notChecked = isReviewed(service) ? [] : [`${service} may need more: only its calls themselves are known`];
  const wanted =
    to === undefined ? (versionsOf?.(service) ?? [newest]) : [parseControllerVersion(service, to, `--to ${to}`)];
  const versions = unique(
    (wanted.length > 0 ? wanted : [undefined]).map((version) => {
      const known = findAtlasRelease(service, version)?.version;
      if (known) return known;
      notChecked.push(
        version && isNewerThanAtlas(service, version)
          ? `${service} ${version} may need more: the atlas ends at ${newest}`
          : `${version ? `the atlas has no ${service} ${version}` : `the version of ${service} was not found`}; name one with --to`,
      );
      return newest;
    }),
  );
  for (const version of versions) {
    const lacking = [...objects.keys()].filter((kind) => !kindFacts(service, version, kind));
    if (lacking.length > 0) notChecked.push(`${service} ${version} has no kind ${listOf(lacking, 10)} in the atlas`);
  }
  const unknown = unique(
    versions
      .flatMap((version) => listUnknownRoles(service, version, objects, findRole))
      .map(({ object, path }) => `${String(path)} of ${object.kind} ${qualifiedName(object.metadata)}`),
  );
  if (unknown.length > 0)
    notChecked.push(`the role behind ${listOf(unknown)} is not known; allow iam:PassRole on it yourself`);
  const needs = versions.flatMap((version) => listNeededActions(service, version, objects, findRole));
  const unplaced = needs.filter(({ unknownField }) => unknownField);
  for (const [field, same] of groupBy(unplaced, ({ kind, unknownField }) => `spec.${unknownField} of some ${kind}`)) {
    const actions = listOf(unique(same.map(({ action }) => action)), Infinity);
    notChecked.push(`the ARN behind ${field} is not known; allow ${actions} on it yourself`);
  }
  const kinds = unique(needs.map(({ kind }) => kind)).sort();
  return { service, versions, kinds, grants: needs.map((need) => toGrant(service, need)), notChecked };
}

/** The roles that selectors and maps offer to any of the services. `unknownIn` names those that have something else for an ARN. */
export function listAssumedRoles(
  sources: readonly KubeObject[],
  services: readonly string[],
): { arns: string[]; unknownIn: string[] } {
  const groups = ['', ...services.map(groupOfService)];
  const arnsIn = (source: KubeObject): unknown[] => {
    if (source.kind === 'ConfigMap')
      return entriesOf(source.data).flatMap(([key, arn]) => {
        // With ServiceLevelCARM, a key may be SERVICE.ACCOUNT.
        const [, service] = /^([a-z\d]+)\./.exec(String(key)) ?? [];
        return service && newestRelease(service) && !services.includes(service) ? [] : [arn];
      });
    const types = listAt(source.spec, 'resourceTypeSelector');
    const applies = types.length === 0 || types.some((type) => groups.includes(textAt(type, 'group') ?? ''));
    return applies ? [textAt(source.spec, 'arn')] : [];
  };
  const isArn = (value: unknown): value is string => typeof value === 'string' && ROLE_ARN.test(value);
  const unknown = sources.filter((source) => !arnsIn(source).every(isArn));
  return {
    arns: unique(sources.flatMap(arnsIn).filter(isArn)),
    unknownIn: unique(unknown.map(({ kind, metadata }) => `${kind} ${metadata.name}`)),
  };
}
