import { once } from '../lib/collections.ts';
import type { Facts } from '../model/facts.ts';
import { accessProviders } from './access/providers.ts';
import { findRoleGrants } from './aws/grants.ts';
import { findRolesInUse } from './aws/roles.ts';
import { findTaggedOwners, searchOrphans } from './aws/tags.ts';
import { checkRoleTrust } from './aws/trust.ts';
import { ExternalControllers } from './controllers/external.ts';
import { crdProviders } from './crds/providers.ts';
import { errorProviders } from './resources/errors.ts';
import { findNetworks } from './resources/networks.ts';
import { resourceProviders } from './resources/providers.ts';
import { findCompetingClaims, findPossibleSharers } from './resources/competing-claims.ts';
import { findRoleObjects, findRoleSelectors } from './resources/roles.ts';
import { readVersionsBeforeEvents } from './resources/earlier-versions.ts';
import { readExports } from './resources/field-exports.ts';
import { readReferencedSecrets } from './resources/secrets.ts';
import { findZones } from './resources/zones.ts';
import { findValueHolders } from './resources/value-holders.ts';
import type { Providers, Sources } from './sources.ts';
import { writeProviders } from './writes/providers.ts';

/** Nothing is read until a provider is called. */
export function createProviders(sources: Sources, now: number): Providers<keyof Facts> {
  const external = new ExternalControllers(sources.inventory, sources.controllers, now, sources.capability);
  const resources = resourceProviders(sources, external, now);
  const errors = errorProviders(sources, resources, now);
  const awsRoles = once(async () =>
    findRolesInUse(await resources.controllers(), await resources.resources(), sources, await errors.errors()),
  );
  const roleTrust = once(async () => checkRoleTrust(await awsRoles(), sources));
  const competingClaims = once(() => findCompetingClaims({ ...resources, ...errors }, sources.inventory));
  return {
    now: async () => now,
    policy: async () => sources.request.evidence?.policy,
    upgradeSelection: async () => sources.request.scope.upgrade,
    // engine/providers.ts fills these in for the runs that are about a repository or an upgrade.
    repository: async () => undefined,
    changes: async () => undefined,
    upgrades: async () => [],
    upgradeFindings: async () => ({ present: [], predicted: [], namespaces: new Map() }),
    ...resources,
    ...errors,
    roleSelectors: once(() => findRoleSelectors(resources, sources.inventory)),
    roleObjects: once(() => findRoleObjects({ ...errors, roleTrust }, sources.inventory)),
    awsRoles,
    roleTrust,
    roleGrants: once(() => findRoleGrants({ ...resources, ...errors, awsRoles }, sources)),
    taggedOwners: once(() => findTaggedOwners({ ...errors, competingClaims }, sources)),
    orphans: once(async () => ({
      resources: await searchOrphans({ ...resources, awsRoles }, sources),
      account: (await sources.aws?.caller())?.account ?? '',
    })),
    locateController: async () => (service) => external.locate(service, resources.resources),
    competingClaims,
    secrets: once(async () => readReferencedSecrets(await resources.resources(), sources.inventory)),
    exports: once(async () => readExports(await resources.resources(), sources)),
    earlierVersions: once(async () =>
      readVersionsBeforeEvents(await resources.resources(), await errors.histories(), sources.inventory.reader, now),
    ),
    zones: once(async () => findZones(await resources.resources(), sources)),
    possibleSharers: once(() => findPossibleSharers({ ...resources, ...errors }, sources.inventory)),
    valueHolders: once(async () => findValueHolders(await resources.resources(), sources.inventory)),
    networks: once(async () => findNetworks(await resources.resources(), sources.inventory)),
    ...crdProviders(sources, external, resources),
    ...writeProviders(sources, errors),
    ...accessProviders(sources, { ...resources, ...errors }),
  };
}
