// Every fact of a run. What an upgrade would bring is found by running the checks as if the new version were there.
import { createProviders } from '../facts/index.ts';
import { repositoryProviders } from '../facts/repository/providers.ts';
import type { Sources } from '../facts/sources.ts';
import { upgradeProviders } from '../facts/upgrade/providers.ts';
import { once } from '../lib/collections.ts';
import type { Entry } from '../model/entry.ts';
import { SEVERITIES } from '../model/finding.ts';
import { findEntries, type FactProviders } from './run-checks.ts';

export function allProviders(sources: Sources, now: number): FactProviders {
  const providers = createProviders(sources, now);
  const { repository, upgrade } = sources.request.scope;
  if (repository) return { ...providers, ...repositoryProviders(repository, sources) };
  if (!upgrade) return providers;
  const { upgrades, objectFacts } = upgradeProviders(sources, providers, now);
  const findObjectEntries = async (facts: FactProviders): Promise<Entry[]> =>
    findEntries(['resources'], facts, { upgrading: true, now });
  const upgradeFindings = once(async () => {
    const both = await objectFacts();
    if (!both) return providers.upgradeFindings();
    const [present, before, after] = await Promise.all([
      findObjectEntries(both.present),
      findObjectEntries(withoutErrors(both.present)),
      findObjectEntries(withoutErrors(both.future)),
    ]);
    const rank = new Map(before.map(({ id, severity }) => [id, SEVERITIES.indexOf(severity)]));
    const predicted = after.filter(({ id, severity }) => SEVERITIES.indexOf(severity) < (rank.get(id) ?? Infinity));
    return { present, predicted, namespaces: await both.present.namespaces() };
  });
  return { ...providers, upgrades, upgradeFindings };
}

/** Errors and logs come from the old version, and say nothing of what the new one will do. */
function withoutErrors(facts: FactProviders): FactProviders {
  return { ...facts, errors: async () => [], deltas: async () => [], logged: async () => new Map() };
}
