import test from 'ava';
import {
  ackChart,
  chart,
  crd,
  depot,
  integer,
  list,
  manifestFile,
  object,
  resource,
  string,
  yamlOf,
} from '../support/builders.js';
import { doctor, followAdvice, report, requestsOfPlugin } from '../support/doctor.js';
import { matches } from '../support/matches.js';
import { run } from '../support/run.js';
import { asAccountWith, install, mayRead, useCluster } from '../support/scenario.js';

const cluster = useCluster(test);
const applyLoosely = (...objects) =>
  cluster.kubectl(['apply', '--validate=false', '-f', '-'], { input: yamlOf(objects) });
const patch = (name, spec) => cluster.kubectl(['patch', name, '--type', 'merge', '-p', JSON.stringify({ spec })]);

async function staleDepot() {
  await install(cluster, 'ack-depot', ackChart('1.0.0', [depot.oldCrd]));
  await install(cluster, 'ack-depot', ackChart('1.1.0', [depot.newCrd]));
}

test.serial('the last-applied annotation gives the value, and a typo its spelling', async (t) => {
  await staleDepot();
  await applyLoosely(depot.crate, resource('typo', { nmae: 'x' }));
  matches(t, (await report(cluster, 'diff resource crates')).findings, [
    {
      code: 'field-dropped',
      details: { fields: [{ path: 'spec.lock.keyRef', source: 'last-applied', cause: 'stale-crd' }] },
    },
    {
      code: 'field-dropped',
      details: { fields: [{ path: 'spec.nmae', value: 'x', cause: 'unknown-field', didYouMean: 'spec.name' }] },
    },
  ]);
});

test.serial('a list that someone has rewritten since is left as it is', async (t) => {
  const rules = (extra) =>
    crd({ fields: { size: integer, note: string, rules: list(object({ name: string, ...extra })) } });
  await cluster.apply(rules({}));
  await applyLoosely(
    resource('a', {
      size: 1,
      rules: [
        { name: 'x', weight: 1 },
        { name: 'y', weight: 2 },
        { name: 'gone', weight: 3 },
      ],
    }),
  );
  await cluster.apply(rules({ weight: integer }));
  await patch('crate/a', { size: 7, note: 'added', rules: [{ name: 'new' }, { name: 'y' }, { name: 'x' }] });

  matches(t, await report(cluster, 'diff resource'), { code: 0, codes: [] });
});

test.serial('hostile text and large integers survive a pasted patch', async (t) => {
  const note = `it's "$(echo x)" \`echo y\` \\ !!\n\u001b[31m\u009b\u202e`;
  await cluster.apply(crd());
  await applyLoosely(resource('a', { name: 'a', note, size: 9007199254740993n }));
  await cluster.apply(crd({ fields: { name: string, note: string, size: integer } }));
  t.notRegex((await doctor(cluster, 'diff resource')).stdout.replaceAll('\n', ''), /[\p{Cc}\u202e]/u);
  await followAdvice(cluster, 'diff resource');
  const { stdout } = await cluster.kubectl(['get', 'crate/a', '-o', 'jsonpath={.spec.size} {.spec.note}']);
  t.is(stdout, `9007199254740993 ${note}`);
});

test.serial('an old annotation does not outvote the Helm release that took the object over', async (t) => {
  await cluster.apply(depot.newCrd);
  const ownership = {
    labels: { 'app.kubernetes.io/managed-by': 'Helm' },
    annotations: { 'meta.helm.sh/release-name': 'app', 'meta.helm.sh/release-namespace': 'default' },
  };
  await applyLoosely(resource('tools', depot.crate.spec, ownership));
  for (const spec of [depot.crate.spec, { name: 'tools' }]) {
    await install(cluster, 'app', chart({ name: 'app', templates: [resource('tools', spec)] }), {
      namespace: 'default',
    });
  }
  matches(t, await report(cluster, 'diff resource'), { code: 0, codes: [] });
});

test.serial('types resolve as in kubectl, and a shared kind is listed', async (t) => {
  const foreign = { apiVersion: 'example.com/v1alpha1', kind: 'Cog', metadata: { name: 'c' }, spec: { teeth: 3 } };
  await cluster.apply(
    crd({ shortNames: ['cr'] }),
    crd({ kind: 'Cluster' }),
    crd({ kind: 'Cluster', service: 'yard' }),
    crd({ kind: 'Cog', group: 'example.com' }),
  );
  await applyLoosely(resource('a', { extra: 1 }), resource('b', { name: 'b' }), foreign);
  for (const words of [
    'Crate',
    'crates a',
    'cr/a',
    'crate.depot',
    'crates.v1alpha1.depot.services.k8s.aws/a',
    'crate a b',
    'cog',
  ]) {
    t.deepEqual((await report(cluster, `diff resource ${words}`)).codes, ['field-dropped'], words);
  }
  t.is((await doctor(cluster, 'diff crate/b')).code, 0);
  const shared = await doctor(cluster, 'diff resource cluster');
  t.is(shared.code, 2);
  t.regex(shared.stderr, /clusters\.depot\.services\.k8s\.aws\n {2}clusters\.yard\.services\.k8s\.aws/);
  t.regex((await doctor(cluster, 'diff resource crate/nope')).stderr, /"nope" was not found in namespace default/);
  t.regex((await doctor(cluster, 'diff resource craets')).stderr, /Did you mean crates/);
});

test.serial('-n, -A and -l choose the objects', async (t) => {
  await cluster.apply(crd(), { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop' } });
  await applyLoosely(
    resource('a', { extra: 1 }, { namespace: 'shop', labels: { team: 'x' } }),
    resource('b', { extra: 1 }, { namespace: 'shop' }),
  );
  const counts = await Promise.all(
    ['', '-n shop', '-nshop', '-A', '-A -l team=x'].map(
      async (flags) => (await report(cluster, `diff resource ${flags}`)).findings.length,
    ),
  );
  t.deepEqual(counts, [0, 2, 2, 2, 1]);
});

test.serial('files are judged by the installed CRDs before they are applied', async (t) => {
  await staleDepot();
  const input = yamlOf(
    { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'c' } },
    depot.crate,
    resource('bad', { name: 5 }),
    resource('k', {}, { kind: 'Crat' }),
  );
  matches(t, await report(cluster, 'diff resource -f -', { input }), {
    code: 1,
    checked: { objects: 3, passedOver: 1 },
    findings: [
      {
        code: 'field-dropped',
        location: { file: 'stdin' },
        details: { document: 2, fields: [{ cause: 'stale-crd' }] },
      },
      { code: 'object-refused', details: { document: 3, violations: [{ path: 'spec.name', keyword: 'type' }] } },
      { code: 'kind-not-served', details: { document: 4, didYouMean: 'Crate' } },
    ],
  });
  const args = ['diff', 'resource', '-f', manifestFile(depot.crate)];
  await followAdvice(cluster, args);
  t.is((await run('kubectl', ['apply', '-f', args[3]], { env: cluster.env })).code, 0);
});

test.serial('a valid file does not pass while its CRD is being deleted', async (t) => {
  await cluster.apply(crd(), resource('held', {}, { finalizers: ['example.com/hold'] }));
  await cluster.kubectl(['delete', 'crd', crd().metadata.name, '--wait=false']);
  await cluster.crdChangesServed();
  const path = manifestFile(resource('a', { name: 'a' }));
  matches(t, await report(cluster, ['diff', '-f', path]), { code: 1, codes: ['crd-terminating'] });
  t.regex((await run('kubectl', ['apply', '-f', path], { env: cluster.env })).stderr, /is terminating/);
});

test.serial('an object with no record of what was written is not called healthy', async (t) => {
  await cluster.apply(crd());
  await cluster.kubectl(['create', '-f', manifestFile(resource('a', { name: 'a' }))]);
  matches(t, await report(cluster, 'diff resource crate/a'), {
    code: 2,
    codes: [],
    notChecked: [{ what: 'dropped fields of 1 object' }],
  });
});

test.serial('one forbidden kind leaves the others checked', async (t) => {
  await cluster.apply(crd(), crd({ kind: 'Barrel' }));
  await applyLoosely(resource('a', { extra: 1 }));
  const limited = await asAccountWith(cluster, [
    mayRead('apiextensions.k8s.io', 'customresourcedefinitions'),
    mayRead('depot.services.k8s.aws', 'crates'),
  ]);
  const { code, codes, notChecked } = await report(cluster, 'diff resource', limited);
  t.deepEqual([code, codes], [1, ['field-dropped']]);
  t.regex(
    notChecked.find(({ what }) => what.includes('barrels')).reason,
    /"list" on barrels\.depot\.services\.k8s\.aws in namespace default/,
  );
});

test.serial('requests grow with the objects only by paging', async (t) => {
  await cluster.apply(crd(), resource('first', {}));
  const requests = async () => {
    const before = requestsOfPlugin(cluster).length;
    const { checked } = await report(cluster, 'diff resource -A');
    return [checked.objects, requestsOfPlugin(cluster).length - before];
  };
  const [, few] = await requests();
  await cluster.applyCopies(resource('crate', {}), 2100);
  t.deepEqual(await requests(), [2101, few + 1]);
});
