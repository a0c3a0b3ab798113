// The relations between objects that need Kustomize or git.
import test from 'ava';
import { resource } from '../support/builders.js';
import { check } from '../support/check.js';

const rds = (spec) =>
  resource(
    'main',
    { dbInstanceIdentifier: 'main', dbInstanceClass: 'db.t4g.small', engine: 'postgres', ...spec },
    { service: 'rds', kind: 'DBInstance', namespace: 'shop' },
  );

const generated = (generator, key, more) =>
  check({
    'db.yaml': rds({ masterUserPassword: { name: 'db', key } }),
    'db.env': '# comment\nuser=canary\n',
    'kustomization.yaml': {
      namespace: 'shop',
      resources: ['db.yaml'],
      secretGenerator: [{ name: 'db', options: { disableNameSuffixHash: true }, ...generator }],
      ...more,
    },
  });

test("a secretGenerator's keys are known, and its data is not printed", async (t) => {
  const generator = { literals: ['password=canary'], files: ['certs/ca.pem', 'tls=other.pem'], envs: ['db.env'] };
  const result = await generated(generator, 'pasword');
  t.deepEqual(result.found, [['secret-missing', 'db.yaml', 'key: pasword']]);
  t.deepEqual(result.findings[0].details.references[0].keys.toSorted(), ['ca.pem', 'password', 'tls', 'user']);
  t.notRegex(JSON.stringify(result), /canary/);
  t.deepEqual((await generated(generator, 'user')).found, []);
});

test('keys from a missing file or from a patch are not known', async (t) => {
  const { found, gaps, code } = await generated({ literals: ['user=x'], envs: ['ignored.env'] }, 'password');
  t.deepEqual([found, gaps, code], [[], [], 0]);
  const patch = JSON.stringify({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name: 'db' },
    stringData: { password: 'x' },
  });
  t.deepEqual((await generated({ literals: ['user=x'] }, 'password', { patches: [{ patch }] })).found, []);
});

test("a generated Secret's hash is not in the reference, unless Kustomize is told of the field", async (t) => {
  const generator = { literals: ['password=x'], options: undefined };
  t.deepEqual((await generated(generator, 'password')).found, [['secret-missing', 'db.yaml', 'name: db']]);
  const { found } = await check({
    'db.yaml': rds({ masterUserPassword: { name: 'db', key: 'password' } }),
    'names.yaml': {
      nameReference: [{ kind: 'Secret', fieldSpecs: [{ kind: 'DBInstance', path: 'spec/masterUserPassword/name' }] }],
    },
    'kustomization.yaml': {
      namespace: 'shop',
      resources: ['db.yaml'],
      configurations: ['names.yaml'],
      secretGenerator: [{ name: 'db', literals: ['password=x'] }],
    },
  });
  t.deepEqual(found, []);
});

test('a Secret that cannot be parsed is not quoted', async (t) => {
  const secret = (value) => `apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData:\n  password: ${value}\n`;
  const files = { 'a.yaml': secret('*canary'), 'b.yaml': secret('!canary'), 'c.yaml': secret('"canary: x') };
  t.notRegex(JSON.stringify(await check(files, { base: { 'db.yaml': rds() } })), /canary/);
});

test('a version may go up, or be less exact, but not go down', async (t) => {
  const changed = async (before, after) =>
    (
      await check({ 'db.yaml': rds({ engineVersion: after }) }, { base: { 'db.yaml': rds({ engineVersion: before }) } })
    ).findings
      .filter(({ code }) => code === 'immutable-changed')
      .map(({ severity, fix }) => [severity, JSON.stringify(fix).includes('approved:')]);
  t.deepEqual(await changed('16.10', '16.9'), [['error', true]]);
  for (const [before, after] of [
    ['16.9', '16.10'],
    ['16.9', '16'],
    ['5.7.12', '5.7.mysql_aurora.2.11.2'],
    ['16.9', '${VERSION_1}'],
  ])
    t.deepEqual(await changed(before, after), []);
});
