import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crdTables } from './crds.js';
import { editTables } from './edits/tables.js';
import { Repository } from './git.js';
import { installTables } from './installs.js';
import { awsSourceTables } from './kinds/aws-sources.js';
import { kindTables } from './kinds/tables.js';
import { overviewTables, summariseRepository } from './overview.js';
import { releaseTables } from './releases.js';
import { chartSettings, runtimeSettings } from './settings.js';
import { umbrellaTables } from './umbrella.js';

/** Each is called with `{service, repository, releases, clones}`, and gives an object from table name to text. */
const SERVICE_TABLES = [releaseTables, crdTables, chartSettings, installTables, kindTables, editTables];

export function listClonedServices(clones) {
  return readdirSync(clones)
    .flatMap((name) => /^([a-z\d]+)-controller$/.exec(name)?.[1] ?? [])
    .sort();
}

/** The atlas's files, as a map from `FOLDER/TABLE` to text. With `only`, just those services' own tables. */
export async function generate(clones, { only, makers = SERVICE_TABLES } = {}) {
  const files = new Map();
  const summaries = [];
  const add = (folder, tables) => {
    for (const [name, text] of Object.entries(tables)) files.set(`${folder}/${name}`, text);
  };
  const read = async (folder, name, tableMakers) => {
    if (!existsSync(join(clones, name))) throw new Error(`${clones} has no clone named ${name}`);
    const repository = new Repository(join(clones, name));
    const source = { service: folder, repository, releases: repository.releases, clones };
    if (source.releases.length === 0) return;
    for (const tables of await Promise.all(tableMakers.map(async (make) => make(source)))) add(folder, tables);
    if (!only) summaries.push(summariseRepository(folder, name, repository));
  };

  if (!only) {
    await read('runtime', 'runtime', [releaseTables, runtimeSettings]);
    await read('ack-chart', 'ack-chart', [releaseTables, umbrellaTables]);
  }
  for (const service of only ?? listClonedServices(clones)) await read(service, `${service}-controller`, makers);
  if (!only) add('index', overviewTables(summaries));
  if (!only && makers.includes(kindTables)) add('index', awsSourceTables(clones));
  return files;
}

/** Replaces each folder that `files` has a table for. A whole atlas also removes the services that it lacks. */
export function writeAtlas(out, files) {
  const folders = new Set([...files.keys()].map(dirname));
  const earlier = folders.has('index') && existsSync(out) ? readdirSync(out) : [];
  for (const folder of [...folders, ...earlier.filter((name) => existsSync(join(out, name, 'releases.tsv')))]) {
    rmSync(join(out, folder), { recursive: true, force: true });
  }
  writeTables(out, files);
}

/** Leaves a service's other tables as they are. */
export function writeTables(out, files) {
  for (const folder of new Set([...files.keys()].map(dirname))) mkdirSync(join(out, folder), { recursive: true });
  for (const [name, text] of files) writeFileSync(join(out, `${name}.tsv`), text);
}
