// The tables that are about all of the sources together.
import { SHARED_GROUP } from '../../src/domain/ack/names.ts';
import { compareCrds } from '../../src/domain/crd/compare.ts';
import { groupBy, sortBy, uniqueBy } from '../../src/lib/collections.ts';
import { CHART_CRDS, parseCrdFile } from './crds.js';
import { plainTable } from './table.js';

/** What the overview needs of one repository, so that the repository need not stay in memory. */
export function summariseRepository(folder, name, repository) {
  const { version, date, commit } = repository.releases.at(-1);
  const read = (file) => repository.read(commit, file) ?? '';
  const licence = /Apache License\s+Version 2\.0/.test(read('LICENSE')) ? 'Apache-2.0' : '';
  const holder = /^Copyright (?:\d+ )?(.+?)\.? All Rights Reserved/im.exec(read('NOTICE'))?.[1] ?? '';
  const sharedCopies = repository.releases.flatMap((release) =>
    repository
      .paths(release.commit, CHART_CRDS)
      .filter((path) => path.includes(`/${SHARED_GROUP}_`))
      .flatMap((path) => repository.parsed(release.commit, path, parseCrdFile))
      .map((crd) => ({ crd, service: folder, ...release })),
  );
  return {
    source: [folder, `github.com/aws-controllers-k8s/${name}`, version, date, commit, licence, holder],
    sharedCopies,
  };
}

/** The release that first shipped each form of each shared CRD. Charts pick a new form up at different times. */
function sharedRows(copies) {
  const oldestFirst = uniqueBy(
    sortBy(copies, ({ date }) => date),
    ({ crd }) => crd,
  );
  const rows = [...groupBy(oldestFirst, ({ crd }) => crd.metadata.name)].flatMap(([name, same]) =>
    same
      .filter((copy) => same.find(({ crd }) => compareCrds(crd, copy.crd).length === 0) === copy)
      .map(({ service, version, date }) => [name, service, version, date]),
  );
  return sortBy(rows, ([name]) => name);
}

export function overviewTables(summaries) {
  return {
    sources: plainTable(
      ['folder', 'repository', 'newest', 'date', 'commit', 'licence', 'copyright'],
      summaries.map(({ source }) => source),
    ),
    'shared-crds': plainTable(
      ['crd', 'service', 'version', 'date'],
      sharedRows(summaries.flatMap(({ sharedCopies }) => sharedCopies)),
    ),
  };
}
