// What --base adds to the findings about a repository.
import { groupBy, unique } from '../lib/collections.ts';
import type { Finding } from '../model/finding.ts';
import { placeAtPin } from '../model/placement.ts';
import type { Request } from '../model/request.ts';
import { appliesWithoutCluster } from './filter.ts';
import { runAndLink, type FactProviders } from './run-checks.ts';

/** Marks the findings that the base revision has too, and adds each version bump's findings. A no-op without --base. */
export async function compareWithBase(
  findings: Finding[],
  facts: FactProviders,
  openFacts: (request: Request) => FactProviders,
): Promise<Finding[]> {
  const changes = await facts.changes();
  if (!changes) return findings;
  const inBase = await runAndLink(['repository'], { ...facts, repository: async () => changes.base });
  const bumps = changes.versionBumps.map(async ({ pin, request }) =>
    (await runAndLink(request.topics, openFacts(request)))
      .filter((finding) => appliesWithoutCluster(finding))
      .map((finding) => ({ ...finding, ...placeAtPin(changes.head, pin) })),
  );
  return [...markInBase(findings, inBase), ...(await Promise.all(bumps)).flat()];
}

/** A finding is in the base if the base had it in the same file, or in a file that no longer has it (it moved). */
function markInBase(findings: readonly Finding[], base: readonly Finding[]): Finding[] {
  const [before, after] = [groupBy(base, ({ id }) => id), groupBy(findings, ({ id }) => id)];
  const listFiles = (group: readonly Finding[] = []): unknown[] => unique(group.map(({ location }) => location?.file));
  return findings.map((finding) => {
    const [oldFiles, newFiles] = [listFiles(before.get(finding.id)), listFiles(after.get(finding.id))];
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
