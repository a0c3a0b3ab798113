// What is read from a folder that the user names.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { loadLocalChart } from '../../src/io/files/local-chart.ts';
import { readManifests } from '../../src/io/files/manifests.ts';
import { chart, crd, writeFiles, yamlOf } from '../support/builders.js';

test("a chart's linked folders are read, as Helm reads them, and a loop of links ends", async (t) => {
  const folder = chart({ name: 'depot', crds: [crd()] });
  const linked = writeFiles({ 'pallets.yaml': yamlOf(crd({ kind: 'Pallet' })) });
  symlinkSync(linked, join(folder, 'crds/common'));
  symlinkSync(linked, join(linked, 'again'));
  const kinds = (await loadLocalChart(folder)).crds().map(({ spec }) => spec.names.kind);
  t.deepEqual(kinds.sort(), ['Crate', 'Pallet']);
});

test('a broken link to a manifest is an error, and is not skipped', async (t) => {
  const folder = writeFiles({ 'a.yaml': yamlOf(crd()) });
  symlinkSync('gone.yaml', join(folder, 'b.yaml'));
  await t.throwsAsync(readManifests([folder]), { message: /cannot read .*b\.yaml/ });
});
