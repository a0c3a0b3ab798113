// What `policy` reads, from the cluster or from files.
import { ROLE_MAPS, systemNamespaceOf } from '../../domain/ack/controller/controller.ts';
import { ROLE_SELECTORS } from '../../domain/ack/controller/role-selectors.ts';
import { serviceOfGroup } from '../../domain/ack/names.ts';
import { isRole } from '../../domain/ack/references/role-uses.ts';
import { groupOf, asObject, type KubeObject } from '../../domain/kube/object.ts';
import { CONFIG_MAPS, tryRead } from '../../domain/kube/reader.ts';
import { ofServices } from '../../facts/cluster/definitions.ts';
import { openSources } from '../../facts/sources.ts';
import { readManifests } from '../../io/files/manifests.ts';
import { ChartStore } from '../../io/registry/chart-store.ts';
import { unique } from '../../lib/collections.ts';
import { entriesOf } from '../../lib/values.ts';
import { gapsHiding } from '../../model/gap.ts';
import type { Io } from '../command.ts';
import { connect, storeOptions } from '../shared/connect.ts';
import type { Flags } from '../shared/flags.ts';
import { createQuery, givenNamespace } from '../shared/query.ts';

export interface Inputs {
  /** Of any kind. */
  objects: KubeObject[];
  /** The IAM Roles that references may name. */
  roles: KubeObject[];
  /** IAMRoleSelectors, and the ConfigMaps of accounts and teams. None for one namespace, whose role must not assume the others'. */
  roleSources: KubeObject[];
  /** The version of each of a service's controllers. Undefined for files. */
  versionsOf?: (service: string) => (string | undefined)[];
  /** What could not be read, and why. */
  unread: string[];
}

const MAP_NAMES = Object.values(ROLE_MAPS);

/** ACK objects inside another, as the templates in one of kro's ResourceGraphDefinitions. */
function findTemplates(value: unknown): KubeObject[] {
  const object = asObject(value);
  if (object?.spec && serviceOfGroup(groupOf(object))) return [object];
  return entriesOf(value).flatMap(([, child]) => findTemplates(child));
}

export async function readFiles(paths: readonly string[]): Promise<Inputs> {
  const { manifests } = await readManifests(paths);
  const objects = manifests.flatMap(({ object }) =>
    serviceOfGroup(groupOf(object)) ? object : [object, ...findTemplates(object.spec)],
  );
  const roleSources = objects.filter(
    ({ kind, metadata }) => kind === 'IAMRoleSelector' || (kind === 'ConfigMap' && MAP_NAMES.includes(metadata.name)),
  );
  return { objects, roles: objects.filter(isRole), roleSources, unread: [] };
}

export async function readCluster(service: string | undefined, flags: Flags, io: Io): Promise<Inputs> {
  const { request } = createQuery(flags, await connect(flags, io), { topics: [], scope: {} });
  const { inventory, controllers } = openSources(
    request,
    new ChartStore(storeOptions({ ...flags, offline: true }, io)),
    io.signal,
  );
  const namespace = givenNamespace(flags);
  if (namespace) await inventory.requireNamespace(namespace);
  const isWanted = service === undefined ? undefined : ofServices([service]);
  const [crds = [], roleType, { all, failure }] = await Promise.all([
    inventory.definitions.types(
      isWanted &&
        ((name) => isWanted(name) || /^(?:adoptedresources|iamroleselectors)\.services\.k8s\.aws$/.test(name)),
    ),
    inventory.definitions.findType('iam', 'Role'),
    controllers(),
  ]);
  const used = crds.filter(
    ({ metadata, spec }) =>
      serviceOfGroup(spec.group) ??
      ((metadata.name === ROLE_SELECTORS && !namespace) || spec.names.kind === 'AdoptedResource'),
  );
  const running = all.filter((each) => !each.crdsOnly && each.service === (service ?? each.service));
  const homes = namespace ? [] : unique(running.flatMap((controller) => systemNamespaceOf(controller) ?? []));
  const [lists, roles, maps] = await Promise.all([
    Promise.all(used.map((crd) => inventory.objects(crd, { namespace }))),
    roleType &&
      inventory
        .objectsIfReadable(roleType)
        .then((found) => found ?? inventory.objectsIfReadable(roleType, { namespace })),
    Promise.all(
      homes.flatMap((home) =>
        MAP_NAMES.map((name) =>
          tryRead(inventory.reader.list(CONFIG_MAPS, { namespace: home, name, asList: true }, (one) => one)),
        ),
      ),
    ),
  ]);
  const objects = lists.flatMap((list) => list ?? []);
  return {
    objects,
    roles: roles ?? [],
    roleSources: [
      ...objects.filter(({ kind }) => kind === 'IAMRoleSelector'),
      ...maps.flatMap(({ value = [] }) => value),
    ],
    versionsOf: (wanted) =>
      running.flatMap((each) => (each.service === wanted ? [each.runningVersion ?? each.version] : [])),
    unread: unique([
      ...gapsHiding('objects', inventory.gaps.list()).map(({ what, reason }) => `${what}: ${reason}`),
      ...(failure ? [`the controllers: ${failure.message}`] : []),
      ...maps.flatMap((map) => (map.failure ? `the maps of accounts and teams to roles: ${map.failure.message}` : [])),
    ]),
  };
}
