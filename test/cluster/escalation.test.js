import { isDeepStrictEqual } from 'node:util';
import test from 'ava';
import { ApiClient } from '../../src/io/cluster/api-client.ts';
import { FileReader } from '../../src/io/cluster/file-reader.ts';
import { LiveReader } from '../../src/io/cluster/live-reader.ts';
import { resolveTarget } from '../../src/io/cluster/target.ts';
import { isRefusedWrite } from '../../src/model/access-facts.ts';
import { reviewWrites } from '../../src/facts/access/role-writes.ts';
import { Inventory } from '../../src/facts/cluster/inventory.ts';
import { buildGrant } from '../../src/domain/rbac/grant.ts';
import { serviceAccount } from '../../src/domain/rbac/identity.ts';
import { parseRbacRefusals } from '../../src/domain/rbac/refusals.ts';
import { expandRules } from '../../src/domain/rbac/rules.ts';
import { successBody } from '../support/admin-api.js';
import { RBAC } from '../support/builders.js';
import { useControlPlane } from '../support/control-plane.js';
import { waitFor } from '../support/daemon.js';
import { NAMESPACES, rbacObject, accountUsername, rbacSetups } from '../support/generated/roles.js';
import { assertAgreement, assertCoverage, sample } from '../support/generated/trials.js';
import { scratchFolder } from '../support/run.js';

const WORLDS = 24;

const cluster = useControlPlane(test, { controllerManager: true });

const isBinding = ({ kind }) => kind.endsWith('Binding');
const pathOf = ({ kind, metadata: { namespace } }) =>
  `/apis/${RBAC}/v1${namespace ? `/namespaces/${namespace}` : ''}/${kind.toLowerCase()}s`;
const namedPathOf = (object) => `${pathOf(object)}/${object.metadata.name}`;
const send = async (...request) => successBody(await cluster.api(...request));
const create = (objects) => Promise.all(objects.map((object) => send('POST', pathOf(object), object)));
const keysOf = (permissions) =>
  [
    ...new Set(
      permissions.map(({ verb, url, group, resource, name }) => JSON.stringify({ verb, url, group, resource, name })),
    ),
  ].sort();

/** The authoriser watches each kind in order, so once it knows a later object of each, it knows all before. */
async function authoriserCaughtUp(name) {
  const [namespace] = NAMESPACES;
  const probes = [['ClusterRole'], ['Role', namespace]].flatMap(([kind, scope]) => [
    rbacObject(kind, { name, namespace: scope }, { rules: [{ apiGroups: [''], resources: [kind], verbs: ['get'] }] }),
    rbacObject(
      `${kind}Binding`,
      { name, namespace: scope },
      { roleRef: { kind, name }, subjects: [{ kind: 'User', name }] },
    ),
  ]);
  await create(probes);
  for (const resource of ['ClusterRole', 'Role']) {
    const review = { spec: { user: name, resourceAttributes: { namespace, verb: 'get', resource } } };
    await waitFor(`the authoriser to see ${name}`, async () => {
      const { status } = await send('POST', '/apis/authorization.k8s.io/v1/subjectaccessreviews', review);
      return status.allowed;
    });
  }
}

function selectorText({ matchLabels = {}, matchExpressions = [] }) {
  const expressions = matchExpressions.map(({ key, operator, values = [] }) =>
    values.length > 0 ? `${key} ${operator.toLowerCase()} (${values.join()})` : operator === 'Exists' ? key : `!${key}`,
  );
  return encodeURIComponent([...Object.entries(matchLabels).map((pair) => pair.join('=')), ...expressions].join());
}

/** The server picks the members, so that our reading of selectors is not its own oracle. */
async function aggregationDone(role) {
  const lists = await Promise.all(
    role.aggregationRule.clusterRoleSelectors.map((selector) =>
      send('GET', `${pathOf(role)}?labelSelector=${selectorText(selector)}`),
    ),
  );
  const setOf = (roles) => new Set(roles.flatMap(({ rules }) => rules ?? []).map((rule) => JSON.stringify(rule)));
  const expected = setOf(lists.flatMap(({ items }) => items));
  if (expected.size === 0) return;
  await waitFor(`${role.metadata.name} to be aggregated`, async () =>
    isDeepStrictEqual(setOf([await send('GET', namedPathOf(role))]), expected),
  );
}

/** A line of the refusal is `{APIGroups:["a" "b"], Verbs:["c"]}`, which is nearly JSON. */
function permissionsInLine(line) {
  const json = line.replace(/(\w+):\[/g, '"$1":[').replaceAll('" "', '","');
  const { APIGroups = [], Resources = [], ResourceNames = [undefined], NonResourceURLs = [], Verbs } = JSON.parse(json);
  return Verbs.flatMap((verb) => [
    ...NonResourceURLs.map((url) => ({ verb, url })),
    ...APIGroups.flatMap((group) =>
      Resources.flatMap((resource) => ResourceNames.map((name) => ({ verb, group, resource, name }))),
    ),
  ]);
}

async function askServer(account, object) {
  const headers = { 'impersonate-user': accountUsername(account) };
  const { status, body } = await cluster.api('POST', `${pathOf(object)}?dryRun=All`, object, { headers });
  const { message = '' } = body;
  const answer = (outcome, permissions = []) => ({ server: { outcome, missing: keysOf(permissions) }, message });
  if (status === 201) return answer('accepted');
  if (status === 404 && body.details.name === object.roleRef?.name) return answer('role absent');
  if (message.includes('must have cluster-admin privileges')) return answer('aggregates');
  if (message.includes('not currently held'))
    return answer('not held', message.match(/^\{.*\}/gm).flatMap(permissionsInLine));
  const [, verb, resource, group] = /cannot (\w+) resource "(.*?)" in API group "(.*?)"/.exec(message) ?? [];
  if (verb) return answer('may not write', [{ verb, group, resource }]);
  throw new Error(`the API server answered ${status}: ${message}`);
}

/** We give every reason at once. The server stops at the first, in this order. */
function firstReason(verdict) {
  if (!verdict) return { outcome: 'not judged' };
  if (!isRefusedWrite(verdict)) return { outcome: 'accepted', missing: [] };
  if (verdict.write.length > 0) return { outcome: 'may not write', missing: keysOf(verdict.write) };
  if (verdict.missing.length > 0) return { outcome: 'not held', missing: keysOf(verdict.missing) };
  return { outcome: verdict.roleAbsent ? 'role absent' : 'aggregates', missing: [] };
}

async function judge(inventory, { namespace, name }, object) {
  const [verdict] = await reviewWrites([{ object, origin: {} }], serviceAccount(namespace, name), inventory);
  return verdict;
}

const needOf = ({ object, missing, write }) => ({
  namespace: object.metadata.namespace,
  permissions: [...missing, ...write],
});

function* featuresOfRule({ apiGroups = [], resources = [], resourceNames, nonResourceURLs = [], verbs }) {
  for (const verb of ['escalate', 'bind', 'create'])
    if (verbs.includes(verb)) yield resourceNames ? `named ${verb}` : verb;
  if (verbs.includes('*')) yield 'any verb';
  if (apiGroups.includes('*')) yield 'any group';
  if (resourceNames) yield 'resourceNames';
  yield* resources.map((resource) => `resource ${resource}`);
  yield* nonResourceURLs.map((url) => (url.endsWith('*') ? 'URL prefix' : 'URL'));
}

/** Names what bears on this attempt: the bindings that name the account, and the rules behind them. */
function* featuresOf(held, account, object) {
  const user = accountUsername(account);
  const groups = ['system:authenticated', 'system:serviceaccounts', `system:serviceaccounts:${account.namespace}`];
  for (const rule of object.rules ?? []) for (const feature of featuresOfRule(rule)) yield `wants ${feature}`;
  for (const { kind, metadata, roleRef, subjects } of held.filter(isBinding)) {
    const ways = subjects.flatMap((subject) => {
      if (subject.kind === 'Group') return groups.includes(subject.name) ? [subject.name] : [];
      if (subject.kind === 'User') return subject.name === user ? ['User'] : [];
      if (accountUsername({ namespace: metadata.namespace, ...subject }) !== user) return [];
      return [subject.namespace ? 'ServiceAccount' : 'local ServiceAccount'];
    });
    if (ways.length === 0) continue;
    if (metadata.namespace && metadata.namespace !== object.metadata.namespace) {
      yield 'binding elsewhere';
      continue;
    }
    yield* [...ways, `${kind} to ${roleRef.kind}`];
    const role = held.find(
      (other) =>
        other.kind === roleRef.kind &&
        other.metadata.name === roleRef.name &&
        [undefined, metadata.namespace].includes(other.metadata.namespace),
    );
    if (!role && roleRef.name !== 'cluster-admin') yield 'dangling binding';
    if (role?.aggregationRule) yield role.rules ? 'aggregated role with rules of its own' : 'aggregated role';
    for (const rule of role?.rules ?? []) for (const feature of featuresOfRule(rule)) yield `holds ${feature}`;
  }
}

const RULE_FEATURES = [
  ...['*', '*/log', 'pods/*', 'pods/log'].map((resource) => `resource ${resource}`),
  'any verb',
  'any group',
  'resourceNames',
  'URL',
  'URL prefix',
];

const FEATURES = [
  ...RULE_FEATURES.flatMap((feature) => [`holds ${feature}`, `wants ${feature}`]),
  ...['escalate', 'bind', 'create'].flatMap((verb) => [`holds ${verb}`, `holds named ${verb}`]),
  ...['Role', 'ClusterRole', 'RoleBinding', 'ClusterRoleBinding'].flatMap((kind) =>
    ['accepted', 'not held', 'may not write', 'mended'].map((outcome) => `${kind} ${outcome}`),
  ),
  'RoleBinding role absent',
  'ClusterRoleBinding role absent',
  'ClusterRole aggregates',
  'aggregationRule accepted',
  'ClusterRoleBinding to ClusterRole',
  'RoleBinding to ClusterRole',
  'RoleBinding to Role',
  'binding elsewhere',
  'dangling binding',
  'aggregated role',
  'aggregated role with rules of its own',
  'ServiceAccount',
  'local ServiceAccount',
  'User',
  'system:authenticated',
  'system:serviceaccounts',
  'system:serviceaccounts:east',
  'withheld',
];

test('we refuse what the API server refuses, for the same rules, and our grant mends it', async (t) => {
  await cluster.apply(NAMESPACES.map((name) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } })));
  const target = await resolveTarget({ kubeconfig: cluster.kubeconfig }, scratchFolder());
  const reader = new LiveReader(new ApiClient(target, { silenceMs: 60_000, compress: false }));
  const disagreements = [];
  const seen = [];

  /** Returns the grant's manifests, and the objects that they should let through. */
  async function compare(held, inventories, { account, objects }) {
    const verdicts = await Promise.all(
      objects.map(async (object) => {
        const { server, message } = await askServer(account, object);
        const [live, files] = await Promise.all(inventories.map((inventory) => judge(inventory, account, object)));
        const parsed = keysOf(parseRbacRefusals(message).flatMap(({ rules }) => expandRules(rules)));
        const ours = { live: firstReason(live), files: firstReason(files), parsed: { ...server, missing: parsed } };
        for (const [source, answer] of Object.entries(ours))
          if (!isDeepStrictEqual(answer, server)) disagreements.push({ source, account, object, server, answer, held });
        seen.push(`${object.kind} ${server.outcome}`, ...new Set(featuresOf(held, account, object)));
        if (object.aggregationRule) seen.push(`aggregationRule ${server.outcome}`);
        return live;
      }),
    );
    const user = accountUsername(account);
    const refused = verdicts.filter((verdict) => verdict && isRefusedWrite(verdict));
    const whole = refused.filter((verdict) => buildGrant(user, [needOf(verdict)]).withheld.length === 0);
    if (whole.length < refused.length) seen.push('withheld');
    const mendable = whole.filter(({ aggregates, roleAbsent }) => !aggregates && !roleAbsent);
    // Only these are asked for: a wildcard granted for another object would hide a rule that is left out.
    const { manifests } = buildGrant(user, mendable.map(needOf));
    return { account, manifests, objects: mendable.map(({ object }) => object) };
  }

  // One at a time, since a binding to a group reaches every account.
  for (let index = 0; index < WORLDS; index++) {
    const id = `w${index}`;
    const [{ held, attempts }] = sample(rbacSetups(id), 1, index * 1000);
    await create(held.filter(({ aggregationRule }) => !aggregationRule));
    // Each after its members have settled, or it could hold their passing rules for a moment.
    for (const role of held.filter(({ aggregationRule }) => aggregationRule)) {
      await create([role]);
      await aggregationDone(role);
    }
    await authoriserCaughtUp(`${id}-held`);
    const inventories = [reader, new FileReader(held)].map((source) => new Inventory(source));
    const grants = await Promise.all(attempts.map((attempt) => compare(held, inventories, attempt)));

    const granted = grants.flatMap(({ manifests }) => manifests);
    await create(granted);
    await authoriserCaughtUp(`${id}-granted`);
    await Promise.all(
      grants.flatMap(({ account, manifests, objects }) =>
        objects.map(async (object) => {
          const { server } = await askServer(account, object);
          if (server.outcome === 'accepted') seen.push(`${object.kind} mended`);
          else disagreements.push({ source: 'grant', account, object, server, manifests, held });
        }),
      ),
    );
    // The held roles stay: the controller could bring back an aggregated one that is deleted under it.
    await Promise.all([...held.filter(isBinding), ...granted].map((object) => send('DELETE', namedPathOf(object))));
  }

  assertAgreement(t, disagreements);
  assertCoverage(t, seen, FEATURES);
});
