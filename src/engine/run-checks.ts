// Runs the checks of some topics on a run's facts, and links their findings.
import { CHECKS } from '../checks/index.ts';
import { Path } from '../domain/crd/path.ts';
import { subjectKey } from '../domain/kube/subject.ts';
import { dependsOnExpression } from '../domain/repository/manifests.ts';
import { batchManifests } from '../facts/repository/manifest-facts.ts';
import type { Providers } from '../facts/sources.ts';
import { groupBy } from '../lib/collections.ts';
import { dig } from '../lib/values.ts';
import type { Check } from '../model/check.ts';
import type { Facts } from '../model/facts.ts';
import type { Finding } from '../model/finding.ts';
import { placeAtField } from '../model/placement.ts';
import type { Topic } from '../model/topic.ts';
import { resolveCauses } from './causes.ts';
import { appliesWithoutCluster, withDistinctIds } from './filter.ts';

export type FactProviders = Providers<keyof Facts>;

/** Every finding of these topics, unfiltered, with its causes. */
export async function runAndLink(topics: readonly Topic[], providers: FactProviders): Promise<Finding[]> {
  return linkFindings(await runChecks(topics, providers));
}

/** Causes are linked by id, so ids are made unique first. Manifest findings are left for filter.ts to merge. */
export function linkFindings(findings: readonly Finding[], possibleCauses: readonly Finding[] = []): Finding[] {
  const inManifests = findings.filter(({ duplicateKey }) => duplicateKey !== undefined);
  return resolveCauses(
    [...withDistinctIds(findings.filter(({ duplicateKey }) => duplicateKey === undefined)), ...inManifests],
    possibleCauses,
  );
}

export async function runChecks(topics: readonly Topic[], providers: FactProviders): Promise<Finding[]> {
  const checks = CHECKS.filter(({ topic }) => [topic].flat().some((each) => topics.includes(each)));
  // Gather all facts first: checks are synchronous, so a slow one would stall the reads still in flight.
  const gathered = await Promise.all(
    checks.map(async (check) => ({ check, facts: await gatherFacts(check, providers) })),
  );
  const inManifests = topics.includes('repository') ? await checkManifests(providers) : [];
  return [...inManifests, ...gathered.flatMap(({ check, facts }) => check.run(facts))];
}

/** Gathers only the facts that the check declares in `needs`. */
export async function gatherFacts({ needs }: Check, providers: FactProviders): Promise<Facts> {
  const entries = await Promise.all(needs.map(async (name) => [name, await providers[name]()] as const));
  return Object.fromEntries(entries) as unknown as Facts;
}

const NAME = Path.of('metadata', 'name');

/** Runs the ordinary checks on a repository's manifests, and gives each finding the line of its field. */
async function checkManifests(providers: FactProviders): Promise<Finding[]> {
  const repository = await providers.repository();
  if (!repository) return [];
  const batches = batchManifests(repository).map(async ({ manifests, facts }) =>
    (await runChecks(['manifests'], { ...providers, ...facts })).map((finding) => ({
      finding,
      resolved: manifests.get(subjectKey(finding.subject)),
    })),
  );
  const byManifest = groupBy((await Promise.all(batches)).flat(), ({ resolved }) => resolved);
  return [...repository.resolved, ...repository.fragments].flatMap((resolved) =>
    (byManifest.get(resolved) ?? []).flatMap(({ finding }) => {
      const { object } = resolved.manifest;
      const field = finding.fields.find((each) => each instanceof Path);
      // A value inherited from the Namespace or the controller has no line in the manifest, so ignore `editAt`.
      const editAt =
        finding.editAt && dig(object, ...finding.editAt.path.keys) !== undefined ? finding.editAt : undefined;
      const path = editAt?.path ?? field ?? NAME;
      if (!appliesWithoutCluster(finding, !dependsOnExpression(object, field ?? path))) return [];
      return { ...finding, ...placeAtField(repository, resolved, path, editAt?.part) };
    }),
  );
}
