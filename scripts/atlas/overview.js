// The tables that are about all of the sources together. They come from the other tables, as a source may be missing.
import { rebuildCrd } from '../../src/domain/ack/atlas/crds.ts';
import { RUNTIME, UMBRELLA } from '../../src/domain/ack/atlas/releases.ts';
import { coversVersion, toHistoryRow } from '../../src/domain/ack/atlas/table.ts';
import { SHARED_GROUP, groupOfCrdName } from '../../src/domain/ack/names.ts';
import { compareCrds } from '../../src/domain/crd/compare.ts';
import { groupBy, sortBy, uniqueBy } from '../../src/lib/collections.ts';
import { ACK } from './clones.js';
import { parseRows, plainTable } from './table.js';

export const isService = (folder) => folder !== RUNTIME && folder !== UMBRELLA;
export const repositoryOf = (folder) => (isService(folder) ? `${folder}-controller` : folder);

/** A row of `index/sources`. */
export function describeSource(folder, repository) {
  const { version, date, commit } = repository.releases.at(-1);
  const read = (file) => repository.read(commit, file) ?? '';
  const licence = /Apache License\s+Version 2\.0/.test(read('LICENSE')) ? 'Apache-2.0' : '';
  const holder = /^Copyright (?:\d+ )?(.+?)\.? All Rights Reserved/im.exec(read('NOTICE'))?.[1] ?? '';
  return [folder, `github.com/${ACK}/${repositoryOf(folder)}`, version, date, commit, licence, holder];
}

function listSharedCopies(service, files) {
  const shared = parseRows(files.get(`${service}/crds`)).filter(([name]) => groupOfCrdName(name) === SHARED_GROUP);
  const byName = [...groupBy(shared.map(toHistoryRow), ({ cells: [name] }) => name)];
  return parseRows(files.get(`${service}/releases`)).flatMap(([version, date]) =>
    byName
      .filter(([, rows]) => rows.some((row) => coversVersion(row, version)))
      .map(([name, rows]) => ({ crd: rebuildCrd(name, rows, version), service, version, date })),
  );
}

/** The release that first shipped each form of each shared CRD. Charts pick a new form up at different times. */
function sharedRows(copies) {
  const oldestFirst = uniqueBy(
    sortBy(copies, ({ date }) => date),
    ({ crd }) => JSON.stringify(crd),
  );
  const rows = [...groupBy(oldestFirst, ({ crd }) => crd.metadata.name)].flatMap(([name, same]) =>
    same
      .filter((copy) => same.find(({ crd }) => compareCrds(crd, copy.crd).length === 0) === copy)
      .map(({ service, version, date }) => [name, service, version, date]),
  );
  return sortBy(rows, ([name]) => name);
}

/** `sources` maps each folder to its row. */
export function overviewTables(sources, files) {
  const services = [...sources.keys()].filter(isService).sort();
  return {
    sources: plainTable(
      ['folder', 'repository', 'newest', 'date', 'commit', 'licence', 'copyright'],
      [RUNTIME, UMBRELLA, ...services].filter((folder) => sources.has(folder)).map((folder) => sources.get(folder)),
    ),
    'shared-crds': plainTable(
      ['crd', 'service', 'version', 'date'],
      sharedRows(services.flatMap((service) => listSharedCopies(service, files))),
    ),
  };
}
