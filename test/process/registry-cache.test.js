import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { UserError } from '../../src/lib/errors.ts';
import { file } from '../support/builders.js';
import { chartArchive, fakeRegistry, openStore, pullInChildProcess, useCleanEnv } from '../support/fake-registry.js';

useCleanEnv(test);

function cached(ending) {
  const folder = join(process.env.XDG_CACHE_HOME, 'kubectl-ack-doctor');
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));
}

test.serial('a second run makes no request and shows no progress, whichever the spelling', async (t) => {
  const registry = await fakeRegistry(t);
  await registry.add('depot', 'v0.5.0');
  await openStore().pull(registry.chart(), '0.5.0');
  registry.requests.length = 0;
  const store = openStore({ progress: (message) => t.fail(message) });
  t.is(await store.resolve(registry.chart(), '0.5.0'), 'v0.5.0');
  t.deepEqual([await store.archivePath(registry.chart(), 'v0.5.0')], cached('.tgz'));
  t.is(registry.requests.length, 0);
});

test.serial('one registry’s chart does not stand in for another’s', async (t) => {
  const [first, second] = [await fakeRegistry(t), await fakeRegistry(t)];
  await openStore().pull(first.chart(), '1.0.0');
  await t.throwsAsync(openStore({ offline: true }).pull(second.chart(), '1.0.0'), { message: /not in the cache/ });
});

test.serial('a list of versions is reused for an hour, except to resolve a range', async (t) => {
  const registry = await fakeRegistry(t);
  await openStore().versions(registry.chart());
  await registry.add('depot', '1.1.0');
  t.deepEqual(await openStore().versions(registry.chart()), ['1.0.0']);
  t.is(await openStore().resolve(registry.chart(), 'latest'), '1.1.0');
  writeFileSync(cached('versions.json')[0], JSON.stringify({ versions: [], listedAt: Date.now() - 3_700_000 }));
  t.deepEqual(await openStore().versions(registry.chart()), ['1.0.0', '1.1.0']);
});

test.serial('offline, it serves what is cached and asks for nothing', async (t) => {
  const registry = await fakeRegistry(t);
  await openStore().versions(registry.chart());
  await registry.add('depot', '1.1.0');
  await openStore().pull(registry.chart(), '1.1.0');
  registry.requests.length = 0;
  const store = openStore({ offline: true });
  t.deepEqual(await store.versions(registry.chart(), { fresh: true }), ['1.0.0', '1.1.0']);
  t.is((await store.pull(registry.chart(), await store.resolve(registry.chart(), 'latest'))).version, '1.1.0');
  const expected = { instanceOf: UserError, message: /run once without --offline/ };
  t.like(await t.throwsAsync(store.pull(registry.chart(), '1.0.0'), expected), { cause: 'unsupported' });
  await t.throwsAsync(store.versions(registry.chart('other')), expected);
  await t.throwsAsync(store.resolve(registry.chart(), '^2'), expected);
  t.is(registry.requests.length, 0);
});

for (const [entry, ending] of [
  ['blob', '.tgz'],
  ['ref', '.json'],
]) {
  test.serial(`a corrupt ${entry} is pulled again and mended`, async (t) => {
    const registry = await fakeRegistry(t);
    await openStore().pull(registry.chart(), '1.0.0');
    writeFileSync(cached(ending)[0], await chartArchive('depot', '6.6.6'));
    t.is((await openStore().pull(registry.chart(), '1.0.0')).version, '1.0.0');
    t.is((await openStore({ offline: true }).pull(registry.chart(), '1.0.0')).version, '1.0.0');
  });
}

test.serial('concurrent runs leave one whole entry', async (t) => {
  const registry = await fakeRegistry(t);
  const runs = Array.from({ length: 3 }, () => pullInChildProcess(registry.chart(), '1.0.0', {}, { plainHttp: true }));
  t.deepEqual(await Promise.all(runs), ['1.0.0', '1.0.0', '1.0.0']);
  t.is(cached('').filter((path) => /\.(?:tgz|json)/.test(path)).length, 2);
  t.is((await openStore({ offline: true }).pull(registry.chart(), '1.0.0')).version, '1.0.0');
});

test.serial('a cache folder that cannot be written is no failure', async (t) => {
  const registry = await fakeRegistry(t);
  const archive = await chartArchive('depot', '2.0.0');
  await registry.add('depot', '2.0.0', { archive });
  process.env.XDG_CACHE_HOME = file('a file, where a folder should be');
  const store = openStore();
  t.deepEqual(
    readFileSync(await store.archivePath(registry.chart(), await store.resolve(registry.chart(), 'latest'))),
    archive,
  );
});
