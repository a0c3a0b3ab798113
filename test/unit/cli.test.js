import test from 'ava';
import { join } from 'node:path';
import { parseYaml } from '../../src/lib/yaml.ts';
import {
  ackChart,
  chart,
  crd,
  depot,
  file,
  manifestFile,
  resource,
  string,
  writeFiles,
  yamlOf,
} from '../support/builders.js';
import { doctor, report } from '../support/doctor.js';
import { matches } from '../support/matches.js';
import { scratchFolder } from '../support/run.js';

const [oldChart, newChart] = [ackChart('1.0.0', [depot.oldCrd]), ackChart('1.1.0', [depot.newCrd])];
const stale = ['crds', '--from', oldChart, '--chart', newChart];

test('--fail-on and --ignore decide the exit code', async (t) => {
  const runs = [[], ['--fail-on', 'error'], ['--fail-on', 'never'], ['--ignore', 'crd-stale']].map((flags) =>
    doctor(undefined, [...stale, ...flags]),
  );
  t.deepEqual(
    (await Promise.all(runs)).map(({ code }) => code),
    [1, 0, 0, 0],
  );
});

test('YAML output is the JSON output, and ids are stable', async (t) => {
  t.deepEqual(
    parseYaml((await doctor(undefined, [...stale, '-oyaml'])).stdout),
    JSON.parse((await report(undefined, stale)).stdout),
  );
});

test('a named chart takes a field from a CRD only if it is known to be the newer', async (t) => {
  const [fewer, more] = [{ a: string }, { a: string, b: string }];
  const codes = async (installed) =>
    (
      await report(undefined, [
        'crds',
        '--from',
        installed,
        '--chart',
        ackChart('1.0.0', [crd({ fields: fewer, generator: 'v0.9.0' })]),
      ])
    ).codes;
  t.deepEqual(await codes(manifestFile(crd({ fields: more }))), ['crd-diverged']);
  t.deepEqual(await codes(manifestFile(crd({ fields: more, generator: 'v0.8.0' }))), ['crd-stale']);
  t.deepEqual(await codes(manifestFile(crd({ fields: { b: string } }))), ['crd-diverged']);
  t.deepEqual(await codes(manifestFile(crd({ fields: more, generator: 'v0.16.0' }))), ['crd-ahead']);
  t.deepEqual(await codes(ackChart('2.0.0', [crd({ fields: more })])), ['crd-ahead']);
});

test('-o manifests leaves out and names what is not known to be safe', async (t) => {
  const charts = [{ a: string }, { b: string }].map((fields, index) =>
    ackChart(`1.${index}.0`, [crd({ fields }), crd({ kind: 'Barrel', fields: { a: string, ...fields } })]),
  );
  const { code, stdout, stderr } = await doctor(undefined, [
    'crds',
    '--from',
    charts[0],
    '--chart',
    charts[1],
    '-o',
    'manifests',
  ]);
  t.is(code, 1);
  t.is(parseYaml(stdout).metadata.name, 'barrels.depot.services.k8s.aws');
  t.regex(stderr, /left out: crates\.depot/);
});

test('a chart judges a folder with no cluster', async (t) => {
  const folder = writeFiles({
    'a/crate.yml': yamlOf(depot.crate, resource('b', { keyID: 'x' })),
    'values.yaml': 'replicas: 1',
    'notes.txt': '{{',
  });
  matches(t, await report(undefined, ['diff', 'resource', '-f', folder, '--chart', newChart]), {
    code: 1,
    checked: { objects: 2, passedOver: 1 },
    findings: [
      {
        code: 'field-dropped',
        location: { file: join(folder, 'a/crate.yml') },
        details: { document: 2, fields: [{ didYouMean: 'spec.lock.keyID' }] },
      },
    ],
  });
});

test('a gate does not pass ACK objects that its chart cannot judge', async (t) => {
  const gate = (service) =>
    report(undefined, ['diff', '-f', manifestFile(resource('a', {}, { service })), '--chart', newChart]);
  matches(t, await gate('yard'), { code: 2, codes: [] });
  matches(t, await gate('depto'), { code: 1, codes: ['kind-not-served'] });
});

test('a CRD that is being deleted is not ok', async (t) => {
  const doomed = { ...depot.newCrd, metadata: { ...depot.newCrd.metadata, deletionTimestamp: '2026-01-01T00:00:00Z' } };
  t.deepEqual((await report(undefined, ['crds', '--from', manifestFile(doomed), '--chart', newChart])).codes, [
    'crd-terminating',
  ]);
});

const CRD_TEMPLATE = {
  'templates/gears.yaml': `{{- if .Values.gears }}\n${yamlOf(crd({ kind: 'Gear' }))}{{- end }}\n`,
};

test('a CRD that only rendering would show is listed as not checked', async (t) => {
  const mixed = chart({ name: 'depot-chart', version: '1.1.0', crds: [depot.newCrd], files: CRD_TEMPLATE });
  const notChecked = [{ what: `the CRDs in ${join(mixed, 'templates/gears.yaml')}` }];
  const check = (...names) => report(undefined, ['crds', ...names, '--from', newChart, '--chart', mixed]);
  matches(t, await check(), { code: 2, codes: [], notChecked });
  matches(t, await check('crates'), { code: 0, codes: [], notChecked });
});

const MISTAKES = {
  'a command': [['crd'], /Did you mean crds\?/],
  'a flag': [['crds', '--chrat', 'x'], /Did you mean --chart\?/],
  'a format': [['diff', '-o', 'manifests'], /cannot be "manifests"; choose from/],
  "another command's flag": [['crds', '--logs', 'x'], /--logs goes with why or rbac/],
  'a code': [['crds', '--ignore', 'crd-stael'], /Did you mean crd-stale\?/],
  'a selector': [[...stale, '-l', 'a b'], /not a label selector/],
  'no cluster': [['crds'], /no cluster is configured/],
  'a missing file': [['diff', '-f', 'nowhere.yaml'], /cannot read nowhere.yaml: no such file/],
  'an empty file': [['diff', '-f', file('# nothing\n'), '--chart', newChart], /no Kubernetes objects/],
  'a folder that is no chart': [['crds', '--from', oldChart, '--chart', scratchFolder()], /no Chart.yaml/],
  'a chart of templates': [
    ['crds', '--from', oldChart, '--chart', chart({ name: 'gears', files: CRD_TEMPLATE })],
    /template directives/,
  ],
  'a broken CRD': [['crds', '--from', manifestFile({ ...crd(), spec: {} })], /has no spec.group/],
};

for (const [name, [args, message]] of Object.entries(MISTAKES)) {
  test(`a mistake in ${name} exits 2 with a message`, async (t) => {
    const { code, stdout, stderr } = await doctor(undefined, args);
    t.deepEqual([code, stdout], [2, '']);
    t.regex(stderr, message);
    t.notRegex(stderr, /unexpected|\n\s+at /);
  });
}

test('a diverged CRD is not to be applied before its stored versions are migrated', async (t) => {
  const chart = ackChart('1.0.0', [crd()]);
  const textWith = async (storedVersions) => {
    const installed = crd({ fields: { extra: string } });
    const [current] = installed.spec.versions;
    installed.spec.versions.push({ ...current, name: 'v1alpha0', storage: false });
    const dump = manifestFile({ ...installed, status: { ...installed.status, storedVersions } });
    return (await report(undefined, ['crds', '--from', dump, '--chart', chart])).withCode('crd-diverged')[0].fix[0]
      .text;
  };
  t.regex(
    await textWith(['v1alpha0', 'v1alpha1']),
    /rewrite every object.*take v1alpha0 out of status\.storedVersions/,
  );
  t.notRegex(await textWith(['v1alpha1']), /storedVersions/);
});
