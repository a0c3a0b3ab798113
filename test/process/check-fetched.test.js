// check --base on a chart whose dependencies are fetched, so that git has no archive for the base.
import test from 'ava';
import { check } from '../support/check.js';
import { bucket, createRepository, packageChart, queue } from '../support/repositories.js';

const CHART = { apiVersion: 'v2', name: 'top', version: '1.0.0' };
const uses = (version) => ({ dependencies: [{ name: 'logs', version, repository: 'https://charts.example' }] });
const asks = (version) => ({ 'top/Chart.yaml': { ...CHART, ...uses(version) } });
const locks = (version) => ({ 'top/Chart.lock': JSON.stringify(uses(version)) });
const BASE = { '.gitignore': '*.tgz', 'jobs.yaml': queue('jobs'), 'top/Chart.yaml': CHART };

function fetched(object) {
  const files = { 'logs/Chart.yaml': { ...CHART, name: 'logs' }, 'logs/templates/a.yaml': object };
  return { 'top/charts/logs-1.0.0.tgz': packageChart(createRepository(files), 'logs') };
}

test('a bump of a fetched subchart with ACK objects needs an approval', async (t) => {
  const archive = fetched(bucket('logs'));
  for (const [before, after] of [
    [asks('0.9.0'), asks('1.0.0')],
    [asks('~0.9'), asks('^1')],
    [{ ...asks('*'), ...locks('0.9.0') }, locks('1.0.0')],
    // The archive was not fetched again.
    [asks('1.0.0'), asks('2.0.0')],
    [asks('1.0.0'), { 'top/Chart.yaml': CHART }],
  ]) {
    const base = { ...BASE, ...before };
    const { code, gaps, config } = await check({ ...after, ...archive }, { base });
    t.is(code, 2, JSON.stringify(after));
    t.regex(gaps.join(), /logs-1\.0\.0\.tgz: .*only this one/);
    t.is((await check({ ...after, ...archive, '.ack-doctor.yaml': config }, { base })).code, 0);
  }
});

test('a fetched subchart passes if both revisions allow its version, or it has no ACK object', async (t) => {
  const base = { ...BASE, ...asks('1.0.0') };
  for (const after of [{}, asks('^1'), locks('1.0.0')])
    t.is((await check({ ...after, ...fetched(bucket('logs')) }, { base })).code, 0);
  const other = fetched({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'a' } });
  t.is((await check({ ...asks('1.0.0'), ...other }, { base: { ...BASE, ...asks('0.9.0') } })).code, 0);
});

test('the faults of a dependency that the change adds are not taken to be in the base', async (t) => {
  const added = (spec) => check({ ...asks('1.0.0'), ...fetched(bucket('logs', spec)) }, { base: BASE });
  t.deepEqual([(await added({ typo: 1 })).code, (await added({})).code], [1, 0]);
});
