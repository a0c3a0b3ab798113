import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { RUNTIME, UMBRELLA } from '../../src/domain/ack/atlas/releases.ts';
import { coversVersion, toHistoryRow } from '../../src/domain/ack/atlas/table.ts';
import { crdTables } from './crds.js';
import { editTables } from './edits/tables.js';
import { Repository } from './git.js';
import { installTables } from './installs.js';
import { awsSourceTables } from './kinds/aws-sources.js';
import { kindTables } from './kinds/tables.js';
import { describeSource, overviewTables, repositoryOf } from './overview.js';
import { releaseTables } from './releases.js';
import { chartSettings, runtimeSettings } from './settings.js';
import { parseRows, versionsIn } from './table.js';
import { umbrellaTables } from './umbrella.js';

/** Each is called with `{service, repository, releases, clones}`, and gives an object from table name to text. */
const SERVICE_TABLES = [releaseTables, crdTables, chartSettings, installTables, kindTables, editTables];
const SHARED_TABLES = [
  [RUNTIME, [releaseTables, runtimeSettings]],
  [UMBRELLA, [releaseTables, umbrellaTables]],
];

/**
 * The rows that are missing, with no error, if Helm or the fetch of a managed policy fails: that looks like a chart that
 * never rendered, or a policy that is unknown. Each function names what a row is part of.
 */
const FRAGILE_TABLES = {
  installs: ([type]) => (type === 'object' ? 'the rendered objects' : undefined),
  policy: ([name, action]) => (action ? `the actions of ${name}` : undefined),
};

function checkNothingLost(folder, tables, present) {
  for (const [table, nameOf] of Object.entries(FRAGILE_TABLES)) {
    const [before, after] = [present.get(`${folder}/${table}`), tables[table]].map((text) =>
      parseRows(text).map(toHistoryRow),
    );
    for (const version of versionsIn(present, folder)) {
      const namesIn = (rows) => rows.flatMap((row) => (coversVersion(row, version) && nameOf(row.cells)) || []);
      const kept = new Set(namesIn(after));
      const lost = namesIn(before).find((name) => !kept.has(name));
      if (lost) throw new Error(`${version} would lose ${lost}`);
    }
  }
}

async function buildFolder(folder, makers, clones, present) {
  const repository = new Repository(join(clones, repositoryOf(folder)));
  const { releases } = repository;
  const lost = versionsIn(present, folder).filter((known) => !releases.some(({ version }) => version === known));
  if (lost.length > 0) throw new Error(`it has no tag for ${lost.join(', ')}`);
  if (releases.length === 0) throw new Error('it has no release');
  const tables = {};
  for (const make of makers) Object.assign(tables, await make({ service: folder, repository, releases, clones }));
  checkNothingLost(folder, tables, present);
  return { tables, source: describeSource(folder, repository) };
}

/** The `present` atlas with each folder rebuilt that has a clone. One that cannot be keeps its rows, and is in `errors`. */
export async function generate(clones, services, present, { makers = SERVICE_TABLES, onFolder } = {}) {
  const files = new Map(present);
  const errors = new Map();
  const sources = new Map(parseRows(present.get('index/sources')).map((row) => [row[0], row]));
  const add = (folder, tables) => {
    for (const [name, text] of Object.entries(tables)) files.set(`${folder}/${name}`, text);
  };
  if (makers.includes(kindTables)) add('index', awsSourceTables(clones));
  for (const [folder, ownMakers] of [...SHARED_TABLES, ...services.map((service) => [service, makers])]) {
    if (!existsSync(join(clones, repositoryOf(folder)))) continue;
    onFolder?.(folder);
    try {
      const { tables, source } = await buildFolder(folder, ownMakers, clones, present);
      for (const name of present.keys()) if (dirname(name) === folder) files.delete(name);
      add(folder, tables);
      sources.set(folder, source);
    } catch (error) {
      errors.set(repositoryOf(folder), error.message.split('\n')[0]);
    }
  }
  add('index', overviewTables(sources, files));
  return { files, errors };
}
