import test from 'ava';
import { UserError } from '../../src/lib/errors.ts';
import { limits } from '../../src/lib/limits.ts';
import { depot, yamlOf } from '../support/builders.js';
import { chartArchive, chartYaml, fakeRegistry, openStore, tarball, useCleanEnv } from '../support/fake-registry.js';

useCleanEnv(test);

const refusedArchives = {
  'a digest of other content': [
    async () => ({ archive: await chartArchive('depot', '2.0.0') }),
    /sent a corrupt ack\/depot:2\.0\.0/,
    (body) => Buffer.from(body).fill(0, 20, 24),
  ],
  'the wrong size': [() => ({ size: 5 }), /sent a corrupt/],
  'an unusable digest': [() => ({ digest: 'sha256:../../other' }), /no SHA-256 digest/],
  'a container image': [() => ({ mediaType: 'application/vnd.oci.image.layer.v1.tar' }), /is not a Helm chart/],
  'a truncated archive': [
    async () => ({ archive: (await chartArchive('depot', '2.0.0')).subarray(0, 60) }),
    /truncated/,
  ],
  'an archive declared too large': [() => ({ size: limits.archiveBytes + 1 }), /larger than 32 MiB/],
  'an archive larger than declared': [
    () => ({ archive: Buffer.alloc(limits.archiveBytes + 1), size: 9 }),
    /larger than 32 MiB/,
  ],
  'an archive that unpacks too large': [
    async () => ({ archive: await tarball({ 'depot/zeros': Buffer.alloc(limits.unpackedBytes) }) }),
    /unpacks to more than 128 MiB/,
  ],
  'an archive with .. paths': [
    async () => ({ archive: await tarball({ 'depot/../../escape': 'x' }) }),
    /points outside the chart/,
  ],
};

for (const [title, [layer, message, damage]] of Object.entries(refusedArchives)) {
  test.serial(`refuses ${title}, and does not cache it`, async (t) => {
    const registry = await fakeRegistry(t);
    await registry.add('depot', '2.0.0', await layer());
    registry.intercept = ({ path }) =>
      damage && path.includes('/blobs/') ? { body: damage(registry.content.get(path).body) } : undefined;
    const error = await t.throwsAsync(openStore().pull(registry.chart(), '2.0.0'), { instanceOf: UserError, message });
    t.true(error.message.includes(registry.host));
    t.not(error.cause, 'absent');
    await t.throwsAsync(openStore({ offline: true }).pull(registry.chart(), '2.0.0'), { message: /not in the cache/ });
  });
}

test.serial('pulls a layer of the old media type', async (t) => {
  const registry = await fakeRegistry(t);
  await registry.add('depot', '0.1.0', { mediaType: 'application/tar+gzip' });
  t.is((await openStore().pull(registry.chart(), '0.1.0')).version, '0.1.0');
});

test.serial('reads sub-charts, as folders and as archives', async (t) => {
  const registry = await fakeRegistry(t);
  const archive = await tarball({
    'umbrella/Chart.yaml': chartYaml('umbrella', '1.0.0'),
    'umbrella/charts/plain/Chart.yaml': chartYaml('plain', '2.0.0'),
    'umbrella/charts/packed-3.0.0.tgz': await tarball({
      'packed/Chart.yaml': chartYaml('packed', '3.0.0'),
      'packed/crds/crates.yaml': yamlOf(depot.newCrd),
    }),
  });
  await registry.add('umbrella', '1.0.0', { archive });
  const { subcharts } = await openStore().pull(registry.chart('umbrella'), '1.0.0');
  t.deepEqual(
    subcharts.map((chart) => [chart.name, chart.crds().length]),
    [
      ['plain', 0],
      ['packed', 1],
    ],
  );
});

test.serial('finds a version under its other spelling, without listing tags', async (t) => {
  const registry = await fakeRegistry(t);
  await registry.add('depot', 'v0.5.0');
  const store = openStore();
  t.is(await store.resolve(registry.chart(), '0.5.0'), 'v0.5.0');
  t.is(await store.resolve(registry.chart(), 'v1.0.0'), '1.0.0');
  t.is(await store.pull(registry.chart(), '0.5.0'), await store.pull(registry.chart(), 'v0.5.0'));
  t.false(registry.requests.some(({ path }) => path.includes('/tags/')));
});

test.serial('joins pages of tags, and keeps the released versions in order', async (t) => {
  const registry = await fakeRegistry(t);
  const pages = [
    ['1.10.0', 'v1-stable', 'v1.2.0'],
    ['latest', '1.0.0-stable', 'v0.0.9'],
    ['1.2.0', '1.9.0_b1'],
  ];
  registry.intercept = ({ path, query }) => {
    const page = Number(query.get('last'));
    return { body: { tags: pages[page] }, headers: page < 2 ? { link: `<${path}?last=${page + 1}>; rel="next"` } : {} };
  };
  t.deepEqual(await openStore().versions(registry.chart()), ['v0.0.9', '1.2.0', '1.9.0+b1', '1.10.0']);
});

test.serial('refuses pages of tags that never end, or lead to another host', async (t) => {
  const [registry, other] = [await fakeRegistry(t), await fakeRegistry(t)];
  const linkTo =
    (base) =>
    ({ path }) => ({ body: { tags: [] }, headers: { link: `<${base}${path}>; rel="next"` } });
  registry.intercept = linkTo('');
  await t.throwsAsync(openStore().versions(registry.chart()), { message: /over 100 pages/ });
  registry.intercept = linkTo(other.url);
  await t.throwsAsync(openStore().versions(registry.chart()), { message: /continues on/ });
  t.is(other.requests.length, 0);
});

test.serial('a web page is not taken for a registry', async (t) => {
  const registry = await fakeRegistry(t);
  registry.intercept = () => ({ body: '<html>Sign in</html>' });
  await t.throwsAsync(openStore().versions(registry.chart()), { message: /did not answer as an OCI registry/ });
});

test.serial('malformed names, versions and repositories are refused before any request', async (t) => {
  const registry = await fakeRegistry(t);
  const store = openStore();
  const refused = (promise, message) => t.throwsAsync(promise, { instanceOf: UserError, message });
  for (const text of ['', '..', '../x', 'a/b', 'a\\b', 'a?b', 'a%2fb', 'a\n']) {
    await refused(store.pull(registry.chart(text), '1.0.0'), /is not a chart name/);
    await refused(store.pull(registry.chart(), text), /is not a chart version/);
  }
  const { host } = registry;
  for (const repository of ['file://../x', '@alias', 'oci://', `oci://${host}/../x`, `oci://jo:hunter2@${host}/ack`]) {
    const error = await refused(store.pull({ repository, name: 'depot' }, '1.0.0'), /is not a chart repository/);
    t.notRegex(error.message, /hunter2/);
  }
  await refused(store.resolve(registry.chart(), 'newest'), /not a version, a range or "latest"/);
  t.is(registry.requests.length, 0);
});
