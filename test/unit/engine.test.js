import test from 'ava';
import { join, relative } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { compareCrds } from '../../src/domain/crd/compare.ts';
import { diagnose } from '../../src/engine/diagnose.ts';
import { orderFixes } from '../../src/engine/plan.ts';
import { errorLine, managed, recoverable, synced } from '../support/ack-objects.js';
import {
  ackChart,
  applied,
  crd,
  deployment,
  depot,
  file,
  manifestFile,
  resource,
  writeFiles,
  yamlOf,
} from '../support/builders.js';
import { diagnoseObjects, environment, examine, requestAbout } from '../support/engine.js';

const codesOf = ({ entries }) => entries.map(({ code }) => code);
const idsOf = async (args) => (await examine(args)).findings.map(({ id }) => id);
const chart = ackChart('1.1.0', [depot.newCrd]);

test('the clock is the one that it is given', async (t) => {
  const deletionTimestamp = '2024-05-01T10:00:00Z';
  const after = async (minutes) =>
    codesOf(
      await diagnoseObjects([crd(), managed('a', {}, synced, { deletionTimestamp })], {
        now: Date.parse(deletionTimestamp) + minutes * 60_000,
      }),
    );
  t.deepEqual([await after(5), await after(60)], [['resource-waiting'], ['deletion-stuck']]);
});

test('a run ends when its signal is aborted, though a read never does', async (t) => {
  const request = requestAbout([crd()]);
  request.cluster.reader.list = () => new Promise(() => {});
  const controller = new AbortController();
  const run = diagnose(request, environment({ signal: controller.signal }));
  controller.abort(new Error('enough'));
  await t.throwsAsync(run, { message: 'enough' });
});

test('runs at the same time share nothing', async (t) => {
  const [broken, healthy] = await Promise.all(
    [[managed('a', {}, recoverable('Odd'))], [crd(), managed('a', {}, synced)]].map((objects) =>
      diagnoseObjects(objects),
    ),
  );
  t.deepEqual([codesOf(broken), codesOf(healthy)], [['resource-error'], []]);
});

test('a topic reads only what its checks need', async (t) => {
  const request = requestAbout([crd(), deployment()], { topics: ['crds'], scope: { crds: { names: [] } } });
  const { reader } = request.cluster;
  const [list, kinds] = [reader.list.bind(reader), new Set()];
  reader.list = (type, ...rest) => kinds.add(type.kind) && list(type, ...rest);
  await diagnose(request, environment());
  t.deepEqual([...kinds].toSorted(), ['ConfigMap', 'CustomResourceDefinition', 'Deployment', 'Secret']);
});

test('a CRD that was compared can be collected', async (t) => {
  setFlagsFromString('--expose-gc');
  const compared = (() => {
    const installed = crd();
    compareCrds(installed, depot.newCrd);
    return new WeakRef(installed);
  })();
  await setImmediate();
  runInNewContext('gc')();
  t.is(compared.deref(), undefined);
});

test('why finds the field that a stale CRD dropped', async (t) => {
  const stored = applied(managed('tools', depot.crate.spec, synced), { name: 'tools', lock: { enabled: true } });
  const { codes, plan } = await examine([
    'why',
    'crate/tools',
    '--from',
    manifestFile(depot.oldCrd, stored),
    '--chart',
    chart,
  ]);
  t.deepEqual(codes, ['field-dropped']);
  t.deepEqual(
    plan.map(({ commands }) => /kubectl (apply|patch)/.exec(commands)[1]),
    ['apply', 'patch'],
  );
});

test('why is not left incomplete by a record that nobody asked about', async (t) => {
  const annotations = { 'meta.helm.sh/release-name': 'app', 'meta.helm.sh/release-namespace': 'default' };
  const labels = { owner: 'helm', name: 'app', status: 'deployed', version: '1' };
  const record = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'app.v1', namespace: 'default', labels } };
  const { notChecked } = await diagnoseObjects([crd(), record, managed('a', {}, synced, { annotations })]);
  t.false(notChecked.find(({ what }) => what === 'objects of Helm release default/app').affectsResult);
});

const misspelt = resource('a', { nmae: 'a' });
const gate = (path) => idsOf(['diff', '-f', path, '--chart', chart]);

test("an id survives another spelling of the path, and the document's moving", async (t) => {
  const path = manifestFile(misspelt);
  const ids = await gate(path);
  t.is(ids.length, 1);
  t.deepEqual(await gate(relative('.', path)), ids);
  t.deepEqual(await gate(file(yamlOf(resource('b', {}), misspelt), 'moved.yaml')), ids);
});

test('one fault in two overlays is two findings, and the first keeps its id', async (t) => {
  const ids = await gate(writeFiles({ 'prod.yaml': yamlOf(misspelt), 'test.yaml': yamlOf(misspelt) }));
  t.is(new Set(ids).size, 2);
  t.true(ids.includes((await gate(manifestFile(misspelt)))[0]));
});

test("an id survives another spelling of a log's path, and two logs of one name stay apart", async (t) => {
  const line = errorLine('Odd', {});
  const folder = writeFiles({ 'a/pod.log': line, 'b/pod.log': line });
  const [first, second] = ['a', 'b'].map((name) => join(folder, name, 'pod.log'));
  t.deepEqual(await idsOf(['why', '--logs', relative('.', first)]), await idsOf(['why', '--logs', first]));
  t.is(new Set(await idsOf(['why', '--logs', first, '--logs', second])).size, 2);
});

test('an id survives a second affected object', async (t) => {
  const idsWith = async (...names) =>
    (
      await diagnoseObjects([
        crd(),
        deployment({ args: ['--watch-namespace=shop'] }),
        names.map((name) => resource(name, {})),
      ])
    ).entries.map(({ id }) => id);
  t.is((await idsWith('a')).length, 1);
  t.deepEqual(await idsWith('a', 'b'), await idsWith('a'));
});

const restart = { type: 'restart', target: { resource: 'deployment', name: 'a' } };
const backUp = { type: 'back-up', crd: 'a', file: 'a.yaml' };
const textsOf = (fixes) =>
  orderFixes([{ subject: { kind: 'Crate', name: 'a' }, fix: fixes }], false).plan.map(({ text }) => text);

test('a step comes after what it needs, whatever its stage', (t) => {
  const fixes = [
    { stage: 'inspect', step: 'restart', text: 'restart', action: restart, after: [backUp] },
    { stage: 'objects', step: 'back-up', text: 'back up', action: backUp },
  ];
  t.deepEqual(textsOf(fixes), ['back up', 'restart']);
});

test('an action that two steps share is done once, in the later', (t) => {
  const fixes = [
    { stage: 'retry', step: 'late', text: 'late', action: restart },
    { stage: 'aws', text: 'between' },
    { stage: 'access', step: 'early', text: 'early', action: restart },
  ];
  t.deepEqual(textsOf(fixes), ['between', 'late']);
});

test('why is not left incomplete by a chart that only a dropped field needs', async (t) => {
  const stored = applied(managed('a', { nmae: 'a' }, synced), {});
  const { code, notChecked } = await examine([
    'why',
    '--from',
    manifestFile(crd(), deployment(), stored),
    '--ignore',
    'field-dropped',
  ]);
  t.deepEqual([code, notChecked.map((gap) => gap.code)], [0, ['chart-unavailable', 'not-in-files']]);
});
