// Every real chart in ../shared against every other of its service.
import { readdirSync } from 'node:fs';
import test from 'ava';
import { loadLocalChart } from '../../src/io/files/local-chart.ts';
import { groupBy } from '../../src/lib/collections.ts';
import { compareVersions } from '../../src/lib/versions.ts';
import { assertDating } from '../support/dating.js';
import { needingSharedData, sharedFile } from '../support/shared-data.js';

needingSharedData(test)(
  'the real charts are dated rightly, and none is offered over a later one (exhaustive)',
  async (t) => {
    const folders = readdirSync(sharedFile('data', 'ack-charts')).filter((name) => /-\d/.test(name));
    const charts = await Promise.all(folders.map((name) => loadLocalChart(sharedFile('data', 'ack-charts', name))));
    charts.sort((a, b) => compareVersions(a.version, b.version));
    const tally = assertDating(
      t,
      groupBy(charts, ({ name }) => name.replace(/-chart$/, '')),
    );
    t.deepEqual(tally.undecided, []);
  },
);
