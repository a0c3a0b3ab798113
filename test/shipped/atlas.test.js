// The atlas that ships, where other tests have the frozen one. Nothing here may depend on which releases it has.
import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import test from 'ava';
import { installFrozen } from '../../scripts/atlas/frozen.js';
import { extract } from '../../scripts/extract-iam-data.js';
import { ATLAS } from '../../scripts/pack-data.js';
import { rebuildReleaseCrds } from '../../src/domain/ack/atlas/crds.ts';
import { kindFacts } from '../../src/domain/ack/atlas/kinds.ts';
import { awsParameters } from '../../src/domain/ack/atlas/parameters.ts';
import { atlasServices, listAtlasReleases, newestRelease } from '../../src/domain/ack/atlas/releases.ts';
import { readChartSettings } from '../../src/domain/ack/atlas/settings.ts';
import { readHistory, readTable } from '../../src/domain/ack/atlas/table.ts';
import { BEHAVIOURS } from '../../src/domain/ack/controller/runtime-behaviours.ts';
import { listNeededActions } from '../../src/domain/ack/permissions/needs.ts';
import { schemaOf } from '../../src/domain/crd/crd.ts';
import { readDataText } from '../../src/io/data.ts';
import { compareVersions } from '../../src/lib/versions.ts';
import { scratchFolder } from '../support/run.js';

const FOLDERS = readdirSync(ATLAS).filter((folder) => folder !== 'index');
const versionsOf = (folder) => listAtlasReleases(folder).map(({ version }) => version);

test('the index names each folder, with its newest release', (t) => {
  t.deepEqual(
    Object.fromEntries(readTable('index', 'sources').map(([folder, , version, date]) => [folder, { version, date }])),
    Object.fromEntries(
      FOLDERS.map((folder) => [folder, { version: newestRelease(folder).version, date: newestRelease(folder).date }]),
    ),
  );
});

test('no release of the frozen atlas has been lost', (t) => {
  const frozen = join(installFrozen(scratchFolder()), 'data/atlas');
  for (const folder of readdirSync(frozen).filter((name) => name !== 'index')) {
    const earlier = readFileSync(join(frozen, folder, 'releases.tsv'), 'utf8').match(/^\d[\d.]+/gm);
    const lost = earlier.filter((version) => !versionsOf(folder).includes(version));
    t.deepEqual(lost, [], folder);
  }
});

test('releases are in order, each row fits its heading, and each range is of releases', (t) => {
  for (const folder of FOLDERS) {
    const versions = versionsOf(folder);
    t.deepEqual(versions, [...new Set(versions)].sort(compareVersions), folder);
    for (const table of readdirSync(join(ATLAS, folder)).map((file) => basename(file, '.tsv'))) {
      const heading = readDataText(`atlas/${folder}/${table}.tsv`).split('\n', 1)[0].split('\t');
      const unfit = readTable(folder, table).filter((row) => row.length !== heading.length);
      const strays = (heading.at(-1) === 'releases' ? readHistory(folder, table) : []).filter(
        ({ first, last = versions.at(-1) }) =>
          !versions.includes(last, versions.indexOf(first)) || !versions.includes(first),
      );
      t.deepEqual([...unfit, ...strays], [], `${folder}/${table}`);
    }
  }
});

test("each service's newest release has settings, and each of its kinds a schema, calls and permissions", (t) => {
  for (const service of atlasServices()) {
    const { version } = newestRelease(service);
    t.true(readChartSettings(service, version).values.size > 0, service);
    const crds = rebuildReleaseCrds(service, version).filter(({ spec }) =>
      kindFacts(service, version, spec.names.kind),
    );
    t.true(crds.length > 0, service);
    for (const crd of crds) {
      const { kind } = crd.spec.names;
      t.truthy(schemaOf(crd).properties.spec, `${service} ${kind}`);
      t.notThrows(() => awsParameters(service, kind));
      t.true(listNeededActions(service, version, new Map([[kind, []]])).length > 0, `${service} ${kind}`);
    }
  }
});

test('each gate that a behaviour names is in the runtime that brought it', (t) => {
  const inAtlas = Object.values(BEHAVIOURS).filter(({ gate, since }) => gate && readChartSettings('runtime', since));
  t.true(inAtlas.length > 0);
  for (const { gate, since } of inAtlas) t.true(readChartSettings('runtime', since).gates.has(gate), gate);
});

test("IAM's tables are those of this atlas", async (t) => {
  for (const [path, text] of Object.entries(await extract(ATLAS))) t.true(readDataText(path) === text, path);
});
