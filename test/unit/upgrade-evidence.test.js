// An upgrade is ready, and a CRD is safe to apply, only as far as the evidence was read.
import test from 'ava';
import { compareCrds } from '../../src/domain/crd/compare.ts';
import { assessUpgrade } from '../../src/domain/crd/upgrade.ts';
import { managed, podOf, synced } from '../support/ack-objects.js';
import { accountOf, ackChart, crd, file, jsonFile, resource, string } from '../support/builders.js';
import { argsToRequest, commandLine, environment, examine, requestAboutCluster } from '../support/engine.js';
import { runInProcess } from '../support/in-process.js';
import { matches } from '../support/matches.js';
import { allowing, crdsAt, healthyTable, helmInstall, releaseDeployment } from '../support/upgrades.js';
import { accessOf, namespace } from '../transcripts/scenarios/shop.js';

const shop = [namespace('shop'), healthyTable('orders')];
const trackedBy = (application) => ({ 'argocd.argoproj.io/tracking-id': `${application}:group/Kind:ack-system/x` });
const withMetadata = (object, metadata) => ({ ...object, metadata: { ...object.metadata, ...metadata } });
const review = (to, objects, ...flags) => examine(['upgrade', '--to', to, '--from', jsonFile(...objects), ...flags]);

/** The row of a review of a cluster in which the kinds `forbidden` may not be listed in all namespaces. */
async function rowInCluster(to, objects, ...forbidden) {
  const args = ['upgrade', '--to', to, '--from', jsonFile(...objects)];
  const refuses = ({ kind }, query) => forbidden.includes(kind) && !query.namespace && !query.name;
  const request = { ...(await argsToRequest(args)), cluster: requestAboutCluster(objects, { refuses }).cluster };
  return (await commandLine(args).command.diagnose(request, environment())).rows.upgrades[0];
}

test('an upgrade is neither ready nor done while the CRDs cannot be listed', async (t) => {
  const objects = [crdsAt('dynamodb', '1.9.1'), helmInstall('dynamodb', '1.9.1'), shop];
  t.is((await rowInCluster('1.9.2', objects)).state, 'ready');
  t.is((await rowInCluster('1.9.2', objects, 'CustomResourceDefinition')).state, 'unchecked');
  t.is((await rowInCluster('1.9.1', objects)).state, 'done');
  t.is((await rowInCluster('1.9.1', objects, 'CustomResourceDefinition')).state, 'unchecked');
});

test('a chart that renames its roles is not ready while the bindings cannot be listed', async (t) => {
  const objects = [crdsAt('dynamodb', '1.9.2'), helmInstall('dynamodb', '1.2.18')];
  matches(t, await rowInCluster('1.9.2', objects), { state: 'ready', waitsFor: [] });
  matches(t, await rowInCluster('1.9.2', objects, 'RoleBinding'), {
    state: 'unchecked',
    waitsFor: ['let the check show that helm upgrade keeps what runs'],
  });
});

test("an upgrade that may not bring its roles is not ready while the account's permissions are unknown", async (t) => {
  const [role, binding] = accessOf('dynamodb', []);
  const running = releaseDeployment('dynamodb', '1.9.1', { annotations: trackedBy('dynamodb') });
  const own = withMetadata(role, { annotations: trackedBy('dynamodb') });
  const objects = [crdsAt('dynamodb', '1.9.1'), running, own, binding, shop];
  matches(t, await rowInCluster('1.9.2', objects), { state: 'ready', waitsFor: [] });
  matches(t, await rowInCluster('1.9.2', objects, 'RoleBinding'), {
    state: 'unchecked',
    waitsFor: ["let the check read its account's permissions"],
  });
});

test('a role that another Argo CD Application labels as its own does not come with the upgrade', async (t) => {
  const labels = (application) => ({ 'argocd.argoproj.io/instance': application });
  const needsWhenRoleIsOf = async (application) => {
    const [role, binding] = accessOf('dynamodb', []);
    const running = releaseDeployment('dynamodb', '1.9.1', { labels: labels('dynamodb') });
    const objects = [crdsAt('dynamodb', '1.9.1'), running, withMetadata(role, { labels: labels(application) })];
    return (await review('1.9.2', [...objects, binding, shop])).withCode('upgrade-needs-rbac').length;
  };
  t.deepEqual([await needsWhenRoleIsOf('dynamodb'), await needsWhenRoleIsOf('platform')], [0, 1]);
});

test.serial('--preflight fails while another tool has yet to apply a CRD', async (t) => {
  const preflightWithCrdsOf = (version) => {
    const crds = crdsAt('dynamodb', version).map((each) =>
      withMetadata(each, { annotations: { ...each.metadata.annotations, ...trackedBy('crds') } }),
    );
    const dump = jsonFile(crds, helmInstall('dynamodb', '1.5.2'), shop);
    return runInProcess(['upgrade', '--to', '1.6.0', '--from', dump, '--preflight', '--offline']);
  };
  const { code, stderr } = await preflightWithCrdsOf('1.5.2');
  t.is(code, 1);
  t.regex(stderr, /not ready: dynamodb: apply 1 CRD/);
  t.is((await preflightWithCrdsOf('1.6.0')).code, 0);
});

test('a dump without roles does not show that an upgrade has its permissions', async (t) => {
  const running = releaseDeployment('dynamodb', '1.9.1', { annotations: trackedBy('dynamodb') });
  const { upgrades, notChecked } = await review('1.9.2', [crdsAt('dynamodb', '1.9.1'), running, shop]);
  t.is(upgrades[0].state, 'unchecked');
  t.true(notChecked.some(({ code, affectsResult }) => code === 'permissions-unknown' && affectsResult));
});

test.serial('an unknown gate or version fails the review, and is a note of the preflight', async (t) => {
  const queue = [namespace('shop'), managed('jobs', {}, synced, { kind: 'Queue', service: 'sqs', namespace: 'shop' })];
  const crds = crdsAt('sqs', '1.6.1');
  const gated = [crds, helmInstall('sqs', '1.6.0', { values: { featureGates: { Invented: true } } }), queue];
  const plain = [crds, releaseDeployment('sqs', '1.6.1'), accessOf('sqs', crds), queue];
  for (const { objects, target } of [
    { objects: gated, target: ['--to', '1.6.1'] },
    { objects: plain, target: ['--chart', ackChart('9.0.0', crds, { service: 'sqs' })] },
  ]) {
    const args = ['upgrade', ...target, '--from', jsonFile(...objects), '--offline'];
    t.is((await runInProcess([...args, '--fail-on', 'error'])).code, 2);
    const { code, stderr } = await runInProcess([...args, '--preflight']);
    t.is(code, 0, stderr);
    t.regex(stderr, /^not checked: /m);
  }
});

const carts = managed('carts', { replicationGroupID: 'carts', replicationGroupDescription: 'Carts' }, synced, {
  kind: 'ReplicationGroup',
  service: 'elasticache',
  namespace: 'shop',
});
const beforeRename = [crdsAt('elasticache', '0.0.17'), namespace('shop'), carts];

test('an unsafe CRD is still waited for when its finding is no error, or is ignored', async (t) => {
  const objects = [...beforeRename, helmInstall('elasticache', '0.0.17')];
  const waitsFor = async (...flags) => (await review('0.0.18', objects, ...flags)).upgrades[0].waitsFor;
  t.deepEqual(await waitsFor(), ['migrate 1 object (crd-upgrade-unsafe)']);
  t.deepEqual(await waitsFor('--ignore', 'crd-upgrade-unsafe'), ['apply 1 CRD']);
});

test('a CRD that loses values is applied only after a stop, though the controller or its version is unseen', async (t) => {
  const firstSteps = async (...controller) => {
    const dump = jsonFile(...beforeRename, controller);
    const { plan } = await examine(['crds', 'elasticache', '--to', '0.0.18', '--from', dump]);
    const forced = plan.findIndex(({ commands }) => commands.some((line) => line.includes('kubectl apply')));
    return plan.slice(0, forced).map(({ text, commands }) => `${text.split(' ')[0]} ${commands.length}`);
  };
  const [record, running] = helmInstall('elasticache', '0.0.17');
  const image = 'public.ecr.aws/aws-controllers-k8s/elasticache-controller:latest';
  const unversioned = releaseDeployment('elasticache', '0.0.17', { image, labels: { 'helm.sh/chart': undefined } });
  t.deepEqual(await firstSteps(record, running), ['Back 1', 'Stop 1']);
  t.deepEqual(await firstSteps(unversioned), ['Back 1', 'Stop 1']);
  t.deepEqual(await firstSteps(record), ['Back 1', 'Stop 0']);
  t.deepEqual(await firstSteps(), ['Back 1', 'Stop 0']);
});

test('Argo CD is kept from pruning a kind that another controller of the service watches', async (t) => {
  const crds = crdsAt('kms', '0.0.2').map((each) =>
    withMetadata(each, { annotations: { ...each.metadata.annotations, ...trackedBy('kms') } }),
  );
  const watching = (name, options) =>
    releaseDeployment('kms', '0.0.2', { name, namespace: name, env: { ACK_WATCH_NAMESPACE: name }, ...options });
  const store = managed('hsm', {}, synced, { kind: 'CustomKeyStore', service: 'kms', namespace: 'shop' });
  const objects = [
    crds,
    watching('lab', { annotations: trackedBy('kms') }),
    watching('shop'),
    namespace('shop'),
    store,
  ];
  const { withCode } = await review('1.4.1', objects, '-n', 'lab');
  matches(
    t,
    withCode('upgrade-removes-kind').filter(({ details }) => details.kind === 'CustomKeyStore'),
    [{ severity: 'error', details: { prunedBy: 'Argo CD', neededBy: ['kms'] } }],
  );
});

test("IAM: an account's annotation does not show the role of a controller that has other credentials", async (t) => {
  const bucket = managed('logs', { name: 'logs' }, synced, { kind: 'Bucket', service: 's3', namespace: 'shop' });
  const annotations = { 'eks.amazonaws.com/role-arn': 'arn:aws:iam::111122223333:role/ack' };
  const lackingWith = async (env, podEnv) => {
    const s3 = releaseDeployment('s3', '1.0.22', { env });
    const objects = [
      [...crdsAt('dynamodb', '1.5.2'), ...crdsAt('s3', '1.0.22')],
      [releaseDeployment('dynamodb', '1.5.2'), s3],
      podEnv ? { ...podOf(s3), spec: releaseDeployment('s3', '1.0.22', { env: podEnv }).spec.template.spec } : [],
      ['dynamodb', 's3'].map((service) => withMetadata(accountOf(service), { annotations })),
      [...shop, bucket],
    ];
    const { withCode } = await review('latest', objects, '--policy', file(allowing('*'), 'policy.json'));
    return withCode('upgrade-needs-iam').map(({ details }) => details.controller);
  };
  t.deepEqual(await lackingWith({}), []);
  const otherRole = { AWS_WEB_IDENTITY_TOKEN_FILE: '/token', AWS_ROLE_ARN: 'arn:aws:iam::111122223333:role/s3' };
  t.deepEqual(await lackingWith(otherRole), ['dynamodb', 's3']);
  t.deepEqual(await lackingWith({ AWS_ACCESS_KEY_ID: 'invented' }), ['dynamodb', 's3']);
  t.deepEqual(await lackingWith({}, { AWS_CONTAINER_CREDENTIALS_FULL_URI: 'http://agent.invalid' }), [
    'dynamodb',
    's3',
  ]);
});

test('a new CEL rule, which is not evaluated, is safe only where no object has the field', (t) => {
  const installed = crd({ fields: { a: string, b: string } });
  const safety = (rule, objects) => {
    const target = crd({ fields: { a: string, b: { ...string, 'x-kubernetes-validations': [{ rule }] } } });
    return assessUpgrade({ installed, target, changes: compareCrds(installed, target), objects, ratcheting: false })
      .safety;
  };
  t.is(safety('size(self) > 2', [resource('one', { a: 'x' })]), 'safe');
  t.is(safety('size(self) > 2', [resource('one', { b: 'x' })]), 'unknown');
  t.is(safety('size(self) > 2', undefined), 'unknown');
  t.is(safety('self == oldSelf', [resource('one', { b: 'x' })]), 'safe');
});
