import test from 'ava';
import { definitionOf } from '../../src/engine/codes.ts';
import { buildGrant } from '../../src/domain/rbac/grant.ts';
import { manifestFile, roleWithBinding } from '../support/builders.js';
import { examine } from '../support/engine.js';
import { matches } from '../support/matches.js';

const MANAGER = 'system:serviceaccount:ops:manager';
const getSecrets = { apiGroups: [''], resources: ['secrets'], verbs: ['get'] };
const holding = (rule) => [
  '--from',
  manifestFile(roleWithBinding('manager', [rule], { namespace: 'ops', name: 'manager' }, 'ops')),
];
const forbidden = (user) =>
  `secrets "db" is forbidden: User "${user}" cannot get resource "secrets" in API group "" in the namespace "ops"`;
const rbac = (...args) => examine(['rbac', ...args]);

test('a refusal of one object asks for that object alone', async (t) => {
  const named = { ...getSecrets, resourceNames: ['db'] };
  const { codes, findings } = await rbac('--message', forbidden(MANAGER));
  t.deepEqual(codes, ['rbac-missing']);
  t.deepEqual(findings[0].details.missing, [named]);
  t.is((await rbac('--message', forbidden(MANAGER), ...holding(named))).code, 0);
});

test('nothing is granted to anonymous callers', async (t) => {
  t.regex((await rbac('--message', forbidden('system:anonymous'))).text, /Fix +Grant nothing to system:anonymous/);
  matches(t, (await rbac('--message', forbidden('system:anonymous'))).plan, [{ commands: [], snippet: undefined }]);
});

test("a Role's refusal is neither called fixed nor given a grant in a guessed namespace", async (t) => {
  const message = `roles.rbac.authorization.k8s.io "app" is forbidden: user "${MANAGER}" (groups=[]) is attempting to grant RBAC permissions not currently held:\n{APIGroups:[""], Resources:["secrets"], Verbs:["get"]}`;
  matches(t, await rbac('--message', message, ...holding(getSecrets)), {
    code: 1,
    findings: [{ code: 'rbac-escalation', details: { namespaceAssumed: true } }],
  });
  t.is((await rbac('--message', message, ...holding(getSecrets), '-n', 'ops')).code, 0);
  const commandsWith = async (...flags) =>
    (await rbac('--message', message, ...holding(), ...flags)).plan.flatMap(({ commands }) => commands);
  t.deepEqual(await commandsWith(), []);
  t.regex((await commandsWith('-n', 'shop')).join(), /"namespace":"shop"/);
});

test('an account that no binding names is not called healthy', async (t) => {
  t.is((await rbac('--service-account', 'ops/mangaer', ...holding(getSecrets))).code, 2);
});

test('asking for less and granting more are one step, which no script runs', (t) => {
  const grant = { ...buildGrant(MANAGER, []), manifests: [{ kind: 'ClusterRole' }] };
  const alternatives = { subcharts: [{ subchart: 'metrics', conditions: ['metrics.enabled'] }] };
  const details = { user: MANAGER, reasons: ['not-held'], grant, alternatives };
  const fixes = definitionOf('rbac-escalation').fixes({ subject: { name: 'a' }, severity: 'error', details });
  matches(t, fixes, [{ action: { type: 'apply-manifests' }, scriptable: undefined }]);
  t.regex(fixes[0].text, /--set metrics\.enabled=false\. Otherwise grant ops\/manager/);
});

test('a grant to write any kind of workload carries the warning', (t) => {
  const dangersOf = (group, resource, verb) =>
    buildGrant(MANAGER, [{ permissions: [{ verb, group, resource }] }]).dangers;
  const kinds = [
    ['batch', 'cronjobs'],
    ['apps', 'replicasets'],
    ['', 'replicationcontrollers'],
  ];
  for (const [group, resource] of kinds) {
    for (const verb of ['create', 'update', 'patch'])
      t.deepEqual(dangersOf(group, resource, verb), ['workloads'], `${verb} ${resource}`);
    t.deepEqual(dangersOf(group, resource, 'list'), []);
  }
});
