// Provides every fact of a run. An upgrade's effects are predicted by running the checks as if it were already done.
import { createProviders } from '../facts/index.ts';
import { repositoryProviders } from '../facts/repository/providers.ts';
import type { Sources } from '../facts/sources.ts';
import { upgradeProviders } from '../facts/upgrade/providers.ts';
import { once } from '../lib/collections.ts';
import type { Entry } from '../model/entry.ts';
import { SEVERITIES } from '../model/finding.ts';
import { describeFindings } from './entries.ts';
import { runAndLink, type FactProviders } from './run-checks.ts';

export function allProviders(sources: Sources, now: number): FactProviders {
  const providers = createProviders(sources, now);
  const { repository, upgrade } = sources.request.scope;
  if (repository) return { ...providers, ...repositoryProviders(repository, sources) };
  if (!upgrade) return providers;
  const { upgrades, objectFacts } = upgradeProviders(sources, providers, now);
  const findObjectEntries = async (facts: FactProviders): Promise<Entry[]> =>
    describeFindings(await runAndLink(['resources'], facts), { upgrading: true, now });
  const upgradeFindings = once(async () => {
    const beforeAndAfter = await objectFacts();
    if (!beforeAndAfter) return providers.upgradeFindings();
    const [present, before, after] = await Promise.all([
      findObjectEntries(beforeAndAfter.present),
      findObjectEntries(withoutErrors(beforeAndAfter.present)),
      findObjectEntries(withoutErrors(beforeAndAfter.future)),
    ]);
    const oldRank = new Map(before.map(({ id, severity }) => [id, SEVERITIES.indexOf(severity)]));
    const predicted = after.filter(({ id, severity }) => SEVERITIES.indexOf(severity) < (oldRank.get(id) ?? Infinity));
    return { present, predicted, namespaces: await beforeAndAfter.present.namespaces() };
  });
  return { ...providers, upgrades, upgradeFindings };
}

/** Drops errors and logs, which come from the old version and say nothing about the new one. */
function withoutErrors(facts: FactProviders): FactProviders {
  return { ...facts, errors: async () => [], deltas: async () => [], histories: async () => new Map() };
}
