// Which role a controller uses for an object, and why it cannot assume it.
import test from 'ava';
import { diagnose } from '../../src/engine/diagnose.ts';
import { errorLine, leaseOf, managed, podOf, recoverable, synced, terminal } from '../support/ack-objects.js';
import { accountOf, crd, deployment, resource } from '../support/builders.js';
import { diagnoseObjects, environment, replay, requestAboutCluster, withCrds } from '../support/engine.js';
import { healthyRecordings } from '../support/recordings.js';
import { snapshotAndReplay } from '../support/snapshots.js';

const CODE = 'role-selectors-overlap';
const roleArn = (name) => `arn:aws:iam::111122223333:role/${name}`;
const ago = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();
const selector = (name, spec = {}, metadata = {}) => ({
  apiVersion: 'services.k8s.aws/v1alpha1',
  kind: 'IAMRoleSelector',
  metadata: { name, creationTimestamp: ago(60), ...metadata },
  spec: { arn: roleArn(name), ...spec },
});
const NAMESPACE = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'default', labels: { team: 'shop' } } };
const untouched = resource(
  'a',
  {},
  { kind: 'Crate', service: 'depot', labels: { tier: 'gold' }, creationTimestamp: ago(30) },
);
const type = (parts) => ({ group: '', version: '', kind: '', ...parts });
const faults = ({ entries }) =>
  entries.filter(({ severity }) => severity !== 'info').map(({ severity, code }) => `${severity} ${code}`);

function selectorCrd() {
  const definition = crd({ kind: 'IAMRoleSelector' });
  definition.metadata.name = 'iamroleselectors.services.k8s.aws';
  Object.assign(definition.spec, { group: 'services.k8s.aws', scope: 'Cluster' });
  return definition;
}

const inCluster = (objects, options) =>
  diagnose(requestAboutCluster([NAMESPACE, selectorCrd(), ...withCrds(objects)], options), environment());

for (const [title, spec, overlaps] of [
  ['an empty selector', {}, true],
  ["the namespace's name", { namespaceSelector: { names: ['other', 'default'] } }, true],
  ['another namespace', { namespaceSelector: { names: ['other'] } }, false],
  [
    "the namespace's labels",
    { namespaceSelector: { names: [], labelSelector: { matchLabels: { team: 'shop' } } } },
    true,
  ],
  [
    'its name with other labels',
    { namespaceSelector: { names: ['default'], labelSelector: { matchLabels: { team: 'x' } } } },
    false,
  ],
  [
    'one of several types',
    { resourceTypeSelector: [type({ kind: 'Box' }), type({ group: 'depot.services.k8s.aws' })] },
    true,
  ],
  [
    'the kind in another group',
    { resourceTypeSelector: [type({ kind: 'Crate', group: 'x.services.k8s.aws' })] },
    false,
  ],
  ["the object's labels", { resourceLabelSelector: { matchLabels: { tier: 'gold' } } }, true],
  ['a label that it lacks', { resourceLabelSelector: { matchLabels: { tier: 'gold', zone: '' } } }, false],
  ['a selector with no ARN', { arn: 'admin' }, false],
  ['a selector with a namespace twice', { namespaceSelector: { names: ['default', 'default'] } }, false],
  ['a selector with an empty type', { resourceTypeSelector: [type({})] }, false],
]) {
  test(`${JSON.stringify(title)} ${overlaps ? 'overlaps' : 'does not overlap'} a selector of everything`, async (t) => {
    const report = await inCluster([untouched, leaseOf('depot'), selector('all'), selector('second', spec)]);
    t.deepEqual(faults(report), [overlaps ? `error ${CODE}` : 'warning resource-untouched']);
  });
}

const BOTH = [selector('all'), selector('second')];

test('a controller in the cluster is affected only with its gate on', async (t) => {
  const running = (args) => inCluster([untouched, ...BOTH, accountOf('depot'), deployment({ service: 'depot', args })]);
  t.true(faults(await running(['--feature-gates=IAMRoleSelector=true'])).includes(`error ${CODE}`));
  t.false(faults(await running([])).some((fault) => fault.endsWith(CODE)));
});

test('an unknown gate gives a warning, and no step that changes a selector', async (t) => {
  const report = await diagnoseObjects([untouched, ...BOTH]);
  t.deepEqual(faults(report), [`warning ${CODE}`]);
  t.deepEqual(
    report.entries.flatMap(({ fix }) => fix.map(({ stage }) => stage)),
    ['inspect'],
  );
});

test('a synced object is affected only if its status is older than the overlap', async (t) => {
  const syncedAt = (minutes) =>
    managed('a', {}, [{ ...synced, lastTransitionTime: ago(minutes) }], { creationTimestamp: ago(500) });
  t.deepEqual(faults(await inCluster([syncedAt(90), leaseOf('depot'), ...BOTH])), [`error ${CODE}`]);
  t.deepEqual(faults(await inCluster([syncedAt(5), leaseOf('depot'), ...BOTH])), []);
});

test('the logged error is said once', async (t) => {
  const workload = deployment({ service: 'depot', args: ['--feature-gates=IAMRoleSelector=true'] });
  const request = requestAboutCluster([
    selectorCrd(),
    ...withCrds([untouched]),
    ...BOTH,
    workload,
    podOf(workload),
    accountOf('depot'),
  ]);
  const line = errorLine('multiple (2) matching IAMRoleSelectors found').replace(/"ts":"[^"]*"/, `"ts":"${ago(1)}"`);
  Object.assign(request.cluster.reader, { hasLogs: true, logs: async () => line });
  const report = await diagnose(request, environment());
  t.deepEqual(faults(report), [`error ${CODE}`]);
  t.regex(report.entries.find(({ code }) => code === CODE).details.message, /multiple \(2\)/);
});

test('selectors that may not be listed are a gap for an untouched object', async (t) => {
  const options = { refuses: ({ kind }) => kind === 'IAMRoleSelector', scope: { objects: { words: ['crates'] } } };
  const { notChecked } = await inCluster([untouched, leaseOf('depot'), ...BOTH], options);
  t.true(notChecked.some(({ what }) => what.includes('IAMRoleSelectors')));
});

test('a snapshot of one namespace shows the overlap too', async (t) => {
  const narrow = selector('second', {
    namespaceSelector: { names: ['default'], labelSelector: { matchLabels: { team: 'shop' } } },
    resourceTypeSelector: [type({ group: 'depot.services.k8s.aws', kind: 'Crate' })],
  });
  const elsewhere = selector('elsewhere', { namespaceSelector: { names: ['billing'] } });
  const objects = [NAMESPACE, selectorCrd(), ...withCrds([untouched]), selector('all'), narrow, elsewhere];
  const { replayed, text } = await snapshotAndReplay(objects, { namespace: 'default' });
  t.true(faults(replayed).includes(`warning ${CODE}`));
  t.false(text.includes('elsewhere'));
});

test('no healthy recording has an overlap (exhaustive)', async (t) => {
  for (const recording of healthyRecordings()) {
    const { entries } = await replay({ ...recording, objects: [...recording.objects, ...BOTH] });
    t.false(
      entries.some(({ code }) => code === CODE),
      recording.name,
    );
  }
});

const refused = (action = 'sts:AssumeRole') =>
  recoverable(
    `api error AccessDenied: User: arn:aws:sts::111122223333:assumed-role/hub/1 is not authorized to perform: ${action} on resource: ${roleArn('spoke')}`,
  );

function role(
  conditions,
  { principal = roleArn('hub'), actions = 'sts:AssumeRole', aws = { arn: roleArn('spoke') } } = {},
) {
  const Statement = { Effect: 'Allow', Principal: { AWS: principal }, Action: actions };
  const spec = { name: 'spoke', assumeRolePolicyDocument: JSON.stringify({ Statement }) };
  return managed('spoke', spec, conditions, { kind: 'Role', service: 'iam', aws });
}

for (const [title, roles, action, state, says] of [
  ['no Role object', [], undefined, 'unknown', /may not exist/],
  ['a refused TagSession', [], 'sts:TagSession', 'unknown', /does not allow sts:TagSession/],
  [
    'a Role that is not created',
    [role([terminal('Frobbed: no')], { aws: {} })],
    undefined,
    'not-created',
    /has not created it/,
  ],
  [
    'a Role of another account',
    [role([], { aws: { ownerAccountID: '444455556666' } })],
    undefined,
    'unknown',
    /may not exist/,
  ],
  [
    'a Role that met an existing one',
    [role([terminal('EntityAlreadyExists: Role with name spoke already exists.')], { aws: {} })],
    undefined,
    'unknown',
    /may not trust/,
  ],
  ['a Role that needs itself', [role([refused()], { aws: {} })], undefined, 'blocks-itself', /that same role/],
  [
    'trust in another role',
    [role([synced], { principal: roleArn('other') })],
    undefined,
    'untrusted',
    /allow sts:AssumeRole/,
  ],
  ['trust without tags', [role([synced])], 'sts:TagSession', 'untrusted', /does not allow sts:TagSession to/],
  [
    'trust in the account',
    [role([synced], { principal: 'arn:aws:iam::111122223333:root', actions: ['sts:*'] })],
    undefined,
    'trusted',
    /caller's own policy/,
  ],
  [
    'a spec that IAM may not have',
    [role([recoverable('Frobbed: no')])],
    undefined,
    'unknown',
    /created it, so it may not trust/,
  ],
]) {
  test(`a role that cannot be assumed, with ${title}`, async (t) => {
    const objects = [managed('a', {}, [refused(action)]), selector('spoke'), roles].flat();
    const { summary, details } = (await diagnoseObjects(objects)).entries.find(({ code }) => code === 'iam-denied');
    t.like(details.assumedRoles[0], { state, chosenBy: [{ kind: 'IAMRoleSelector', name: 'spoke' }] });
    t.regex(summary, says);
  });
}

test("a namespace's account annotation is named only if the role is in that account", async (t) => {
  const chosenBy = async (account) => {
    const metadata = { name: 'default', annotations: { 'services.k8s.aws/owner-account-id': account } };
    const { entries } = await diagnoseObjects([{ ...NAMESPACE, metadata }, managed('a', {}, [refused()])]);
    return entries.find(({ code }) => code === 'iam-denied').details.assumedRoles[0].chosenBy;
  };
  t.deepEqual(await chosenBy('111122223333'), [{ kind: 'Namespace', name: 'default' }]);
  t.deepEqual(await chosenBy('444455556666'), []);
});
