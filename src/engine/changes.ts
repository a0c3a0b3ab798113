// What --base adds to the findings about a repository.
import { openSources, type Sources } from '../facts/sources.ts';
import { groupBy, unique } from '../lib/collections.ts';
import { compareSeverity, type Finding } from '../model/finding.ts';
import { placeAtPin } from '../model/placement.ts';
import { appliesWithoutCluster } from './filter.ts';
import { allProviders } from './providers.ts';
import { runAndLink, type FactProviders } from './run-checks.ts';

/** Marks the findings that the base revision has too, and adds each version bump's findings. A no-op without --base. */
export async function compareWithBase(findings: Finding[], facts: FactProviders, sources: Sources): Promise<Finding[]> {
  const changes = await facts.changes();
  if (!changes) return findings;
  const inBase = await runAndLink(['repository'], { ...facts, repository: async () => changes.base });
  const bumps = changes.versionBumps.map(async ({ pin, request }) => {
    const simulated = openSources(request, sources.catalog.store, sources.signal);
    const found = await runAndLink(request.topics, allProviders(simulated, await facts.now()));
    // Its other gaps only say that a simulated cluster is not a real one.
    for (const gap of simulated.inventory.gaps.list())
      if (gap.code === 'upgrade-unreviewed' && gap.affectsResult) sources.inventory.gaps.record(gap);
    return found
      .filter((finding) => appliesWithoutCluster(finding))
      .map((finding) => ({ ...finding, ...placeAtPin(changes.head, pin) }));
  });
  return [...markInBase(findings, inBase), ...(await Promise.all(bumps)).flat()];
}

/** The base must have had the finding, no less severe, in the same file or in one that no longer has it (it moved). */
function markInBase(findings: readonly Finding[], base: readonly Finding[]): Finding[] {
  const [before, after] = [groupBy(base, ({ id }) => id), groupBy(findings, ({ id }) => id)];
  const listFiles = (group: readonly Finding[] = []): unknown[] => unique(group.map(({ location }) => location?.file));
  return findings.map((finding) => {
    const asSevere = before.get(finding.id)?.filter((old) => compareSeverity(old, finding) <= 0);
    const [oldFiles, newFiles] = [listFiles(asSevere), listFiles(after.get(finding.id))];
    const [gained, lost] = [
      newFiles.filter((file) => !oldFiles.includes(file)),
      oldFiles.filter((file) => !newFiles.includes(file)),
    ];
    // A file that is not new has index -1, so it always passes. Each lost file accounts for one new file.
    return oldFiles.length > 0 && gained.indexOf(finding.location?.file) < lost.length
      ? { ...finding, inBase: true }
      : finding;
  });
}
