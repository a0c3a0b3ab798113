import { chmodSync, readFileSync, readdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import test from 'ava';
import { file, writeFiles } from '../support/builders.js';
import { demandToken, fakeRegistry, openStore, serve, useCleanEnv } from '../support/fake-registry.js';

useCleanEnv(test);

const auth = btoa('jo:hunter2:x');
const pull = async (registry, store = openStore()) => (await store.pull(registry.chart(), '1.0.0')).version;
const saveInHome = (path, config) => writeFiles({ [path]: JSON.stringify(config) }, process.env.HOME);
const saveDockerConfig = (config) => saveInHome('.docker/config.json', config);
const tokenRequests = ({ requests }) => requests.filter(({ path }) => path === '/token');

async function privateRegistry(t) {
  const registry = await fakeRegistry(t);
  demandToken(registry, { issue: ({ authorization }) => authorization === `Basic ${auth}` && 'good' });
  return registry;
}

function installHelper(script) {
  const path = file(`#!/bin/sh\n${script}\n`, 'docker-credential-fake');
  chmodSync(path, 0o755);
  process.env.PATH += delimiter + dirname(path);
}

test.serial('answers a token challenge anonymously, and again when the token expires', async (t) => {
  const registry = await fakeRegistry(t);
  const gate = demandToken(registry, { issue: () => gate.accepted });
  const store = openStore();
  t.is(await pull(registry, store), '1.0.0');
  t.deepEqual(
    tokenRequests(registry).map(({ query }) => String(query)),
    ['service=fake&scope=aws'],
  );
  gate.accepted = 'renewed';
  t.deepEqual(await store.versions(registry.chart()), ['1.0.0']);
  t.is(tokenRequests(registry).length, 2);
});

test.serial('asks for pull access to each chart when the challenge names no scope', async (t) => {
  const registry = await fakeRegistry(t);
  await registry.add('other', '1.0.0');
  demandToken(registry, { scope: '' });
  const store = openStore();
  for (const name of ['depot', 'other']) await store.pull(registry.chart(name), '1.0.0');
  t.deepEqual(
    tokenRequests(registry).map(({ query }) => query.get('scope')),
    ['repository:ack/depot:pull', 'repository:ack/other:pull'],
  );
});

const helmDefault = process.platform === 'darwin' ? 'Library/Preferences' : '.config';
for (const [path, variable, value] of [
  ['.docker/config.json'],
  [`${helmDefault}/helm/registry/config.json`],
  ['d/config.json', 'DOCKER_CONFIG', 'd'],
  ['logins.json', 'HELM_REGISTRY_CONFIG', 'logins.json'],
  ['h/registry/config.json', 'HELM_CONFIG_HOME', 'h'],
  ['x/helm/registry/config.json', 'XDG_CONFIG_HOME', 'x'],
]) {
  test.serial(`uses the login saved under ${variable ?? path}`, async (t) => {
    const registry = await privateRegistry(t);
    saveInHome(path, { auths: { [registry.host]: { auth } } });
    if (variable) process.env[variable] = join(process.env.HOME, value);
    t.is(await pull(registry), '1.0.0');
  });
}

test.serial('answers a Basic challenge, with a login saved under a URL', async (t) => {
  const registry = await fakeRegistry(t);
  registry.intercept = ({ authorization }) =>
    authorization === `Basic ${auth}` ? undefined : { status: 401, headers: { 'www-authenticate': 'Basic realm="x"' } };
  await t.throwsAsync(pull(registry), { message: /no saved login.*helm registry login 127/ });
  saveDockerConfig({ auths: { [`https://${registry.host}/v1/`]: { username: 'jo', password: 'hunter2:x' } } });
  t.is(await pull(registry), '1.0.0');
});

test.serial('trades an identity token for an access token', async (t) => {
  const registry = await fakeRegistry(t);
  demandToken(registry, { issue: ({ form }) => form.get('refresh_token') === 'identity' && 'good' });
  saveDockerConfig({ auths: { [registry.host]: { auth: btoa('jo:'), identitytoken: 'identity' } } });
  t.is(await pull(registry), '1.0.0');
});

for (const setting of ['credHelpers', 'credsStore']) {
  test.serial(`asks the helper named by ${setting}`, async (t) => {
    const registry = await privateRegistry(t);
    installHelper(`[ "$1 $(cat)" = "get ${registry.host}" ] && echo '{"Username":"jo","Secret":"hunter2:x"}'`);
    saveDockerConfig({ [setting]: setting === 'credsStore' ? 'fake' : { [registry.host]: 'fake' } });
    t.is(await pull(registry), '1.0.0');
  });
}

for (const [problem, script] of [
  ['could not be started'],
  ['gave no answer', 'exec sleep 60'],
  ['failed', 'echo hunter2; exit 1'],
]) {
  test.serial(`a helper that ${problem} matters only when a login is needed`, async (t) => {
    if (script) installHelper(script);
    saveDockerConfig({ credsStore: 'fake' });
    const store = openStore({ timing: { helperMs: problem === 'gave no answer' ? 100 : 10_000 } });
    const open = await fakeRegistry(t);
    demandToken(open);
    t.is(await pull(open, store), '1.0.0');
    const error = await t.throwsAsync(pull(await privateRegistry(t), store), {
      message: new RegExp(`docker-credential-fake ${problem}`),
    });
    t.notRegex(error.message, /hunter2/);
  });
}

for (const [refuser, token] of [['token service'], ['registry', 'denied']]) {
  test.serial(`an expired login that the ${refuser} refuses gives way to an anonymous pull`, async (t) => {
    const registry = await fakeRegistry(t);
    demandToken(registry, { issue: ({ authorization }) => (authorization ? token : 'good') });
    saveDockerConfig({ auths: { [registry.host]: { auth } } });
    t.is(await pull(registry), '1.0.0');
    t.deepEqual(
      tokenRequests(registry).map(({ authorization }) => authorization),
      [`Basic ${auth}`, undefined],
    );
  });
}

test.serial('a wrong login is reported without its password', async (t) => {
  const registry = await privateRegistry(t);
  saveDockerConfig({ auths: { [registry.host]: { username: 'jo', password: 'mistyped' } } });
  const error = await t.throwsAsync(pull(registry), { message: /saved login was not accepted/ });
  t.notRegex(error.message, /mistyped/);
});

test.serial('a host never gets the login of another host or port', async (t) => {
  const registry = await privateRegistry(t);
  const others = ['127.0.0.1', '127.0.0.1:1', `${registry.host}0`, `x${registry.host}`, `other.test/${registry.host}`];
  saveDockerConfig({ auths: Object.fromEntries(others.map((host) => [host, { auth }])) });
  await t.throwsAsync(pull(registry), { message: /no saved login/ });
  t.false(registry.requests.some(({ authorization }) => authorization));
});

test.serial('a challenge from behind a redirect is not answered', async (t) => {
  const registry = await fakeRegistry(t);
  const other = await serve(t, () => ({
    status: 401,
    headers: { 'www-authenticate': `Bearer realm="${other.url}/token"` },
  }));
  registry.intercept = () => ({ status: 307, headers: { location: other.url } });
  saveDockerConfig({ auths: { [registry.host]: { auth } } });
  await t.throwsAsync(pull(registry), { message: new RegExp(`${other.host} answered 401`) });
  t.deepEqual(
    other.requests.map(({ authorization }) => authorization),
    [undefined],
  );
});

test.serial('the cache holds no password or token', async (t) => {
  const registry = await privateRegistry(t);
  saveDockerConfig({ auths: { [registry.host]: { auth } } });
  await openStore().pull(registry.chart(), await openStore().resolve(registry.chart(), 'latest'));
  const stored = readdirSync(process.env.XDG_CACHE_HOME, { recursive: true }).filter((name) => /\.\w+$/.test(name));
  t.is(stored.length, 3);
  for (const name of stored)
    t.notRegex(readFileSync(join(process.env.XDG_CACHE_HOME, name), 'utf8'), new RegExp(`hunter2|good|${auth}`));
});
