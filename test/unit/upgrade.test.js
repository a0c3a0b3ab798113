// The review of an upgrade, on dumps of clusters that run real releases.
import test from 'ava';
import { findVersionAfterAtlas, umbrellaMembers } from '../../src/domain/ack/atlas/releases.ts';
import { CRASHING, managed, podOf, synced } from '../support/ack-objects.js';
import { file, jsonFile } from '../support/builders.js';
import { unwrapped } from '../support/doctor.js';
import { examine } from '../support/engine.js';
import { runInProcess } from '../support/in-process.js';
import { matches } from '../support/matches.js';
import { cleanEnv } from '../support/run.js';
import { linesTooWide, repeatedSentences } from '../support/text-rules.js';
import {
  adoptedResource,
  allowing,
  crdsAt,
  deployedBy,
  releaseDeployment,
  healthyTable,
  helmInstall,
  stockObjects,
  tableArn,
} from '../support/upgrades.js';
import { accessOf, namespace, ownedByHelm, releaseRecord } from '../transcripts/scenarios/shop.js';

const orders = healthyTable('orders');
const ARGO = { annotations: { 'argocd.argoproj.io/tracking-id': 'dynamodb:apps/Deployment:ack-system/x' } };
const FLUX = { labels: { 'helm.toolkit.fluxcd.io/name': 'dynamodb', 'helm.toolkit.fluxcd.io/namespace': 'flux' } };

/** `install` is the options of a Helm install, or the objects of another kind of install. */
async function review(
  from,
  to,
  objects,
  { install, flags = [], crds = crdsAt('dynamodb', from), shop = namespace('shop') } = {},
) {
  const controller = Array.isArray(install) ? install : helmInstall('dynamodb', from, install);
  const dump = jsonFile(crds, controller, shop, objects);
  const result = await examine(['upgrade', 'dynamodb', '--to', to, '--from', dump, ...flags]);
  const changes = result
    .withCode('upgrade-changes-behaviour')
    .map(({ severity, details }) => ({ severity, ...details }));
  const commands = result.plan.flatMap((step) => step.commands);
  return {
    ...result,
    changes,
    kinds: changes.map(({ change }) => change),
    commands,
    helm: commands.find((line) => line.includes('helm upgrade')),
    steps: result.plan.map(({ text }) => text).join('\n'),
    row: result.upgrades[0],
  };
}

/** What each command that applies CRDs selects. */
const appliedBy = (commands) => commands.flatMap((line) => / crds (.*?) -.*manifests/.exec(line)?.[1] ?? []);

const withOwnRoles = (version, options) => {
  const [role, binding] = accessOf('dynamodb', crdsAt('dynamodb', version));
  const labels = { 'helm.sh/chart': `dynamodb-chart-${version}` };
  return [
    releaseDeployment('dynamodb', version, options),
    { ...role, metadata: { ...role.metadata, labels } },
    binding,
  ];
};

test('IAM: only the kinds in use count, and reads come first', async (t) => {
  const { withCode, row } = await review('1.2.18', '1.9.2', [orders]);
  t.deepEqual(withCode('upgrade-needs-iam')[0].details.actions, [
    'dynamodb:DescribeContributorInsights',
    'dynamodb:GetResourcePolicy',
    'dynamodb:DeleteResourcePolicy',
    'dynamodb:PutResourcePolicy',
    'dynamodb:UpdateContributorInsights',
  ]);
  matches(t, row, { state: 'blocked', behind: { months: 17 }, waitsFor: ['apply 4 CRDs'] });
  const backup = managed('weekly', { backupName: 'weekly' }, synced, {
    kind: 'Backup',
    service: 'dynamodb',
    namespace: 'shop',
  });
  t.deepEqual((await review('1.2.18', '1.9.2', [backup])).withCode('upgrade-needs-iam'), []);
});

test('IAM: a read-only object needs only the reads', async (t) => {
  const watched = healthyTable('orders', { annotations: { 'services.k8s.aws/read-only': 'true' } });
  const { withCode } = await review('1.5.2', '1.6.0', [watched]);
  t.deepEqual(withCode('upgrade-needs-iam')[0].details.actions, ['dynamodb:GetResourcePolicy']);
});

test('IAM: several policies count together, and a Deny, a condition or another resource does not pass', async (t) => {
  const lackWith = async (...policies) => {
    const flags = policies.flatMap((policy) => ['--policy', file(policy, 'policy.json')]);
    const { withCode } = await review('1.5.2', '1.6.0', [orders, healthyTable('carts')], { flags });
    return withCode('upgrade-needs-iam')[0]?.details;
  };
  const writes = allowing(['dynamodb:Put*', 'dynamodb:Delete*']);
  t.is(await lackWith(writes, allowing('dynamodb:Get*', tableArn('*'))), undefined);
  matches(t, await lackWith(writes, allowing('dynamodb:Get*', tableArn('orders'))), {
    statements: [{ Action: ['dynamodb:GetResourcePolicy'], Resource: [tableArn('carts')] }],
  });
  matches(t, await lackWith(allowing('*'), allowing('dynamodb:Put*', '*', { Effect: 'Deny' })), {
    actions: ['dynamodb:PutResourcePolicy'],
    denied: ['dynamodb:PutResourcePolicy'],
  });
  matches(
    t,
    await lackWith(writes, allowing('dynamodb:Get*', '*', { Condition: { Bool: { 'aws:SecureTransport': true } } })),
    {
      conditional: ['dynamodb:GetResourcePolicy'],
    },
  );
});

test('IAM: a wildcard in a status never reaches the statement', async (t) => {
  const { withCode } = await review('1.5.2', '1.6.0', [healthyTable('*'), orders]);
  t.deepEqual(withCode('upgrade-needs-iam')[0].details.statements[0].Resource, [tableArn('orders')]);
});

test('the guards strand an object in another region or account, and only those', async (t) => {
  const elsewhere = healthyTable('legacy', { region: 'us-east-1' });
  const pinned = healthyTable('pinned', {
    region: 'us-east-1',
    annotations: { 'services.k8s.aws/region': 'us-east-1' },
  });
  matches(t, (await review('1.6.0', '1.6.1', [orders, elsewhere, pinned])).changes, [
    { severity: 'error', finding: { code: 'region-drift' }, objects: [{ name: 'legacy' }] },
  ]);
  const shop = namespace('shop', { 'services.k8s.aws/owner-account-id': '444455556666' });
  matches(t, (await review('1.6.0', '1.6.1', [orders], { shop })).changes, [
    { severity: 'error', finding: { code: 'account-drift' } },
  ]);
  t.deepEqual(
    (await review('1.5.2', '1.6.0', [elsewhere])).changes.filter(({ finding }) => finding),
    [],
  );
  // What is wrong already is not the upgrade's doing.
  t.deepEqual((await review('1.9.1', '1.9.2', [elsewhere])).changes, []);
});

test('a gate that turns on wakes its annotation, unless the values keep it off', async (t) => {
  const watched = healthyTable('watched', { annotations: { 'services.k8s.aws/read-only': 'true' } });
  const adopting = {
    ...healthyTable('adopting', {
      annotations: { 'services.k8s.aws/adoption-policy': 'adopt-or-create' },
      finalizers: [],
    }),
    status: undefined,
  };
  const owned = healthyTable('owned', { annotations: { 'services.k8s.aws/adoption-policy': 'adopt-or-create' } });
  const all = [watched, adopting, owned];
  const woken = ({ changes }) =>
    changes
      .filter(({ change }) => change.endsWith('-wakes'))
      .map(({ change, objects }) => [change, ...objects.map(({ name }) => name)]);
  const expected = [
    ['adoption-wakes', 'adopting'],
    ['read-only-wakes', 'watched'],
  ];
  t.deepEqual(woken(await review('1.4.10', '1.5.0', all)).sort(), expected);
  t.deepEqual(woken(await review('1.4.10', '1.5.0', all, { install: withOwnRoles('1.4.10', ARGO) })).sort(), expected);
  const values = { featureGates: { ReadOnlyResources: false, ResourceAdoption: false } };
  t.deepEqual(woken(await review('1.4.10', '1.5.0', all, { install: { values } })), []);
});

test('references across namespaces are a note, and an error where the values switch them off', async (t) => {
  const spec = { sseSpecification: { kmsMasterKeyRef: { from: { name: 'key', namespace: 'security' } } } };
  const table = healthyTable('orders', { spec });
  matches(t, (await review('1.9.0', '1.9.2', [table])).changes, [
    { severity: 'info', change: 'cross-namespace-discouraged' },
  ]);
  const { kinds, row } = await review('1.9.0', '1.9.2', [table], {
    install: { values: { enableCrossNamespace: false } },
  });
  t.deepEqual(kinds.toSorted(), ['cross-namespace-refused', 'value-wakes']);
  t.is(row.state, 'blocked');
});

test('fields that become immutable or start to be compared are named for the objects that have them', async (t) => {
  const replicated = healthyTable('replicated', { spec: { tableReplicas: [{ regionName: 'us-east-1' }] } });
  matches(t, (await review('1.2.23', '1.3.0', [orders, replicated])).changes, [
    { change: 'starts-being-compared', paths: ['spec.tableReplicas'], objects: [{ name: 'replicated' }] },
  ]);
  const frozen = (await review('1.0.3', '1.1.0', [orders])).changes.filter(
    ({ change }) => change === 'becomes-immutable',
  );
  matches(t, frozen, [{ severity: 'info', paths: ['spec.keySchema'] }]);
});

test('a new field over which a release has deleted things is a warning', async (t) => {
  const [change] = (await review('1.2.21', '1.3.0', [orders])).changes;
  matches(t, change, { severity: 'warning', change: 'starts-being-managed', paths: ['spec.tableReplicas'] });
});

test('values: keys are named, and no value is', async (t) => {
  const values = {
    aws: { account_id: 'SECRET-ONE', region: 'SECRET-TWO' },
    deployment: { annotations: { 'SECRET-KEY': 'SECRET-THREE' } },
    deletionPolicy: 'SECRET-FOUR',
    unheardOf: 'SECRET-FIVE',
  };
  const { changes, stdout, text } = await review('0.0.6', '1.2.0', [orders], { install: { values } });
  t.deepEqual(changes.flatMap(({ change, setting }) => (setting ? `${change} ${setting}` : [])).sort(), [
    'value-dropped aws.account_id',
    'value-wakes deletionPolicy',
    'value-wakes deployment.annotations',
  ]);
  t.notRegex(stdout + text, /SECRET/);
});

test('values: a gate that the new runtime lacks blocks the upgrade', async (t) => {
  const { changes, row } = await review('1.2.13', '1.5.0', [orders], {
    install: { values: { featureGates: { CARMv2: false } } },
  });
  matches(
    t,
    changes.filter(({ setting }) => setting),
    [{ severity: 'error', change: 'gate-unknown', setting: 'featureGates.CARMv2' }],
  );
  t.true(row.waitsFor.some((step) => step.startsWith('remove a gate')));
});

test('a pinned tag is moved along, and a build of your own gets no command', async (t) => {
  const plain = await review('1.9.0', '1.9.2', [orders], { install: { values: { image: { tag: '1.9.0' } } } });
  t.deepEqual(plain.kinds, ['tag-pinned']);
  t.regex(plain.helm, /--set-string image\.tag=1\.9\.2/);
  const image = 'public.ecr.aws/aws-controllers-k8s/dynamodb-controller:1.9.0-fips';
  const custom = await review('1.9.0', '1.9.2', [orders], {
    install: { image, values: { image: { tag: '1.9.0-fips' } } },
  });
  matches(t, custom, { helm: undefined, row: { state: 'blocked', first: 'change image.tag' } });
});

test('after --reuse-values the chart is new and the image old, and the upgrade is still to do', async (t) => {
  const image = 'public.ecr.aws/aws-controllers-k8s/dynamodb-controller:1.9.0';
  const { row, helm } = await review('1.9.2', '1.9.2', [orders], { install: { image } });
  matches(t, row, { from: '1.9.0', state: 'ready' });
  t.regex(helm, /--version 1\.9\.2 -n ack-system --reset-then-reuse-values/);
});

test('a retain policy that was edited into the Deployment is not lost unannounced', async (t) => {
  const install = { live: { env: { DELETION_POLICY: 'retain' } } };
  const { kinds, row, helm, text, commands } = await review('1.9.1', '1.9.2', [orders], { install });
  t.regex(commands[0], /^kubectl annotate tables.*\/orders -n shop .*deletion-policy=retain$/);
  matches(t, { kinds, row, helm }, { kinds: ['protection-ends'], row: { state: 'blocked' }, helm: undefined });
  t.regex(text, /env\[DELETION_POLICY\]/);
  const narrowed = { live: { env: { ACK_WATCH_NAMESPACE: 'shop' } } };
  t.is((await review('1.9.1', '1.9.2', [orders], { install: narrowed })).helm, undefined);
});

test('--ignore does not make a release ready that differs', async (t) => {
  const install = { live: { env: { ACK_LOG_LEVEL: 'debug' } } };
  const { row } = await review('1.9.1', '1.9.2', [orders], { install, flags: ['--ignore', 'upgrade-pending'] });
  matches(t, row, { state: 'blocked', waitsFor: ['let the check show that helm upgrade keeps what runs'] });
});

test('a stopped controller is started only where a plan stopped it', async (t) => {
  const byHand = await review('1.9.1', '1.9.2', [orders], { install: { live: { replicas: 0 } } });
  matches(t, byHand, { helm: undefined, row: { state: 'blocked' } });
  const byPlan = await review('1.9.1', '1.9.2', [orders], { install: { live: { stoppedByPlan: true } } });
  t.deepEqual(byPlan.kinds, ['starts-stopped-controller']);
  t.truthy(byPlan.helm);
});

const differencesAfter = async (objects, values) =>
  (await review('1.2.18', '1.9.2', [orders, ...objects], { install: { values } })).withCode('upgrade-pending')[0]
    .details.differences;

test('a role that the new chart renames is not deleted from under a binding, nor made over another', async (t) => {
  const rbac = (kind, name, rest) => ({
    apiVersion: 'rbac.authorization.k8s.io/v1',
    kind,
    metadata: { name, namespace: 'ack-system' },
    ...rest,
  });
  const binding = (name) => rbac('RoleBinding', 'developers', { roleRef: { kind: 'Role', name } });
  matches(t, await differencesAfter([binding('ack-dynamodb-writer')]), [
    { cause: 'still-bound', object: 'Role ack-system/ack-dynamodb-writer', by: ['RoleBinding ack-system/developers'] },
  ]);
  matches(t, await differencesAfter([rbac('Role', 'ack-dynamodb-dynamodb-chart-reader')]), [{ cause: 'name-taken' }]);
  t.deepEqual(await differencesAfter([binding('theirs'), rbac('Role', 'theirs')]), []);
});

test('values: a variable that the new chart sets too withholds the line', async (t) => {
  const adding = (name) => differencesAfter([], { deployment: { extraEnvVars: [{ name, value: 'Table' }] } });
  matches(t, await adding('RECONCILE_RESOURCES'), [{ cause: 'set-twice' }]);
  t.deepEqual(await adding('HTTPS_PROXY'), []);
  t.deepEqual(await adding('AWS_REGION'), []);
});

test('values: one that starts to be read blocks, unless it is a switch', async (t) => {
  const values = { watchSelectors: 'team=shop', enableCARM: true };
  const { changes } = await review('1.2.18', '1.9.2', [orders], { install: { values } });
  matches(
    t,
    changes.filter(({ change }) => change === 'value-wakes'),
    [
      { severity: 'warning', setting: 'enableCARM' },
      { severity: 'error', setting: 'watchSelectors' },
    ],
  );
});

test('no helm upgrade is printed where it could do harm', async (t) => {
  const helmOf = async (options) => (await review('1.9.1', '1.9.2', [orders], options)).helm;
  t.truthy(await helmOf());
  t.is(await helmOf({ install: { extra: [healthyTable('in-the-release')] } }), undefined);
  t.is(await helmOf({ install: { status: 'pending-upgrade' } }), undefined);
  t.is(await helmOf({ flags: ['--cluster', 'another'] }), undefined);
  const running = releaseDeployment('dynamodb', '1.9.1', { annotations: ownedByHelm('platform', 'ack-system') });
  t.is(
    await helmOf({
      install: [releaseRecord('platform', { name: 'platform', version: '3.0.0' }, { objects: [running] }), running],
    }),
    undefined,
  );
  await t.throwsAsync(review('1.9.2', '1.9.0', [orders]), { message: /plans no downgrade/ });
});

test("the controllers of ACK's umbrella chart move together, in one command", async (t) => {
  const values = { dynamodb: { enabled: true }, sqs: { enabled: true, image: { tag: '1.1.5' } } };
  const members = umbrellaMembers('46.24.0')
    .map(({ name, version }) => ({ service: name.replace('-chart', ''), version }))
    .filter(({ service }) => service in values);
  const objects = () =>
    members.flatMap(({ service, version }) =>
      stockObjects(service, version, values[service], { names: { release: 'ack', chart: service } }),
    );
  const dump = jsonFile(
    members.flatMap(({ service, version }) => crdsAt(service, version)),
    releaseRecord('ack', { name: 'ack-chart', version: '46.24.0' }, { objects: objects(), values }),
    deployedBy('ack', objects()),
  );
  const helmLines = ({ plan }) =>
    plan.flatMap(({ commands }) => commands).filter((line) => line.includes('helm upgrade'));
  const lines = helmLines(await examine(['upgrade', '--from', dump]));
  t.is(lines.length, 1);
  t.regex(
    lines[0],
    /helm upgrade ack \S+\/ack-chart --version 46\.\d+\.\d+ .* --set-string sqs\.image\.tag=1\.\d+\.\d+/,
  );
  const alone = await examine(['upgrade', 'dynamodb', '--from', dump]);
  t.deepEqual(helmLines(alone), []);
  t.regex(alone.text, /kubectl ack-doctor upgrade ack --to latest/);
});

const writtenBy = (manager) => [{ manager, operation: 'Update', fieldsV1: { 'f:spec': {} } }];

for (const [tool, [options, setting]] of Object.entries({
  'Argo CD': [ARGO, /Application dynamodb, set the chart's targetRevision to 1\.9\.2/],
  Flux: [
    FLUX,
    /HelmRelease flux\/dynamodb, set spec\.chart\.spec\.version.* to 1\.9\.2, with spec\.upgrade\.preserveValues off/,
  ],
  Kustomize: [{ labels: { 'helm.sh/chart': undefined, 'app.kubernetes.io/part-of': 'ack-system' } }, /ref to v1\.9\.2/],
})) {
  test(`${tool} gets the setting to change, and no command that it would revert`, async (t) => {
    const { steps, commands } = await review('1.2.18', '1.9.2', [orders], { install: withOwnRoles('1.2.18', options) });
    t.regex(steps, setting);
    t.deepEqual(
      commands.filter((line) => /helm |-o manifests/.test(line)),
      [],
    );
  });
}

test('Terraform gets the setting to change, and the CRDs that its Helm provider leaves alone', async (t) => {
  const [record, running] = helmInstall('dynamodb', '1.2.18');
  running.metadata.managedFields = writtenBy('terraform-provider-helm_v2.17.0_x5');
  const { steps, helm, commands } = await review('1.2.18', '1.9.2', [orders], { install: [record, running] });
  t.regex(steps, /set version to 1\.9\.2 in the helm_release of ack-system\/ack-dynamodb/);
  t.is(helm, undefined);
  t.deepEqual(appliedBy(commands), ['dynamodb']);
});

test('Flux is not told to replace a shared CRD with an older copy', async (t) => {
  const newer = crdsAt('dynamodb', '1.9.2').filter(({ spec }) => spec.names.kind === 'IAMRoleSelector');
  const crds = [...crdsAt('dynamodb', '1.6.0'), ...newer];
  const { stdout, steps } = await review('1.6.0', '1.7.0', [orders], { crds, install: withOwnRoles('1.6.0', FLUX) });
  t.notRegex(stdout, /CreateReplace/);
  t.regex(steps, /spec\.upgrade\.crds to Skip/);
});

test('Argo CD is kept from pruning a shared CRD that an older controller watches', async (t) => {
  const install = [...withOwnRoles('1.6.0', ARGO), ...helmInstall('sqs', '1.1.5')];
  const annotated = (annotations) =>
    crdsAt('dynamodb', '1.6.0').map((crd) => ({ ...crd, metadata: { ...crd.metadata, annotations } }));
  const tracked = annotated(ARGO.annotations);
  // By default Argo CD marks no CRD as its own, and so prunes none.
  t.deepEqual((await review('1.6.0', '1.6.1', [orders], { install })).withCode('upgrade-removes-kind'), []);
  const { withCode, commands } = await review('1.6.0', '1.6.1', [orders], { install, crds: tracked });
  matches(t, withCode('upgrade-removes-kind'), [
    { severity: 'error', details: { prunedBy: 'Argo CD', neededBy: ['sqs'] } },
  ]);
  t.is(
    commands[0],
    'kubectl annotate crd/adoptedresources.services.k8s.aws --context YOUR_CONTEXT argocd.argoproj.io/sync-options=Prune=false',
  );
  const crds = annotated({ ...ARGO.annotations, 'argocd.argoproj.io/sync-options': 'Prune=false' });
  t.deepEqual((await review('1.6.0', '1.6.1', [orders], { install, crds })).withCode('upgrade-removes-kind'), []);
  t.deepEqual(
    (await review('1.6.0', '1.6.1', [orders], { install: withOwnRoles('1.6.0', ARGO), crds: tracked })).withCode(
      'upgrade-removes-kind',
    ),
    [],
  );
});

test('an AdoptedResource is deleted only where that takes nothing with it, and lasts', async (t) => {
  const deletions = async (...objects) =>
    (await review('1.6.0', '1.6.1', objects)).commands.filter((line) => line.includes(' delete '));
  t.is((await deletions(orders, adoptedResource('orders'))).length, 1);
  const owned = healthyTable('orders', { ownerReferences: [{ kind: 'AdoptedResource', name: 'orders' }] });
  t.deepEqual(await deletions(owned, adoptedResource('orders')), []);
  t.deepEqual(await deletions(orders, adoptedResource('unfinished')), []);
  t.deepEqual(await deletions(orders, adoptedResource('orders', ARGO)), []);
  t.deepEqual(await deletions(orders, adoptedResource('orders', { annotations: ownedByHelm('shop', 'shop') })), []);
});

test("RBAC is left to the chart where the roles are the chart's own", async (t) => {
  const [role, binding] = accessOf('dynamodb', []);
  const own = { ...role, metadata: { name: role.metadata.name, labels: { 'helm.sh/chart': 'dynamodb-chart-1.9.1' } } };
  const needs = async (access) =>
    (
      await review('1.9.1', '1.9.2', [orders], { install: [releaseDeployment('dynamodb', '1.9.1', ARGO), ...access] })
    ).withCode('upgrade-needs-rbac');
  t.deepEqual(await needs([own, binding]), []);
  t.is((await needs([role, binding])).length, 1);
});

test('it is not finished while an old pod runs, or the new one crashes', async (t) => {
  const stateWith = async (...pods) => {
    const { row, code, text } = await review('1.9.2', '1.9.2', pods);
    return [row.state, code, text.includes('Nothing is left')];
  };
  const [old, fresh] = ['1.9.0', '1.9.2'].map((version) => releaseDeployment('dynamodb', version));
  t.deepEqual(await stateWith(podOf(fresh)), ['done', 0, true]);
  t.deepEqual(await stateWith(podOf(old)), ['unfinished', 1, false]);
  t.deepEqual(await stateWith(podOf(fresh, CRASHING)), ['unfinished', 1, false]);
});

test('a controller that was upgraded without its CRDs has just those left', async (t) => {
  const { row, helm, commands } = await review('1.9.2', '1.9.2', [orders], { crds: crdsAt('dynamodb', '1.2.18') });
  matches(t, { row, helm }, { row: { state: 'unfinished', first: 'apply 4 CRDs' }, helm: undefined });
  t.deepEqual(appliedBy(commands), ['dynamodb']);
});

test('a dump with no objects is not called ready', async (t) => {
  matches(t, (await review('1.9.1', '1.9.2', [])).row, { state: 'unchecked' });
});

test('Markdown keeps text from a cluster as text', async (t) => {
  const table = healthyTable('legacy', { region: '<img src=x> [a](b) @team' });
  const { text } = await review('1.6.0', '1.6.1', [table], { flags: ['-o', 'markdown'] });
  t.true(text.includes(String.raw`region \<img src=x\> \[a\](b) @&#8203;team`));
});

test("two controllers of a service do not share a verdict, or each other's objects", async (t) => {
  const watching = (name, version) =>
    withOwnRoles(version, { name: `ack-${name}`, env: { ACK_WATCH_NAMESPACE: name } })[0];
  const rowsOf = async (version, objects) => {
    const [, ...access] = withOwnRoles('1.6.0');
    const install = [watching('shop', '1.6.0'), watching('lab', version), ...access];
    const { upgrades, withCode } = await review('1.6.1', '1.6.1', [namespace('lab'), ...objects], {
      install,
      crds: [
        ...crdsAt('dynamodb', '1.6.1'),
        ...crdsAt('dynamodb', '1.6.0').filter(({ spec }) => spec.names.kind === 'AdoptedResource'),
      ],
    });
    return [upgrades.map(({ state }) => state).sort(), withCode('upgrade-removes-kind').length];
  };
  const inLab = healthyTable('trial', { namespace: 'lab' });
  const stranded = healthyTable('legacy', { region: 'us-east-1' });
  t.deepEqual(await rowsOf('1.6.0', [stranded, inLab]), [['blocked', 'ready'], 0]);
  t.deepEqual(await rowsOf('1.6.1', [orders, inLab]), [['done', 'ready'], 0]);
  t.deepEqual(await rowsOf('1.6.0', [orders, inLab, adoptedResource('orders')]), [['ready', 'ready'], 1]);
});

test('after a failed run, the values are those of the last revision that was deployed', async (t) => {
  const [deployed] = helmInstall('dynamodb', '1.9.1', { values: { image: { tag: '1.9.1' } } });
  const afterFailing = (version, values) =>
    review('1.9.1', '1.9.2', [orders], {
      install: [deployed, ...helmInstall('dynamodb', version, { revision: 2, status: 'failed', values })],
    });
  const { kinds, row, helm } = await afterFailing('1.9.1', { deletionPolicy: 'retain' });
  t.deepEqual(kinds.toSorted(), ['failed-values-dropped', 'protection-ends', 'tag-pinned']);
  matches(t, { row, helm }, { row: { state: 'blocked' }, helm: undefined });
  t.regex((await afterFailing('1.9.2')).helm, /image\.tag=1\.9\.2/);
});

test('a release that Helm left pending is not done', async (t) => {
  const { row } = await review('1.9.2', '1.9.2', [orders], { install: { status: 'pending-upgrade' } });
  matches(t, row, { state: 'blocked', first: 'let Helm finish' });
});

test('a release that cannot be read is not ready, and is not said to be of another chart', async (t) => {
  const install = withOwnRoles('1.9.1', { annotations: ownedByHelm('ack-dynamodb', 'ack-system') });
  const { row, helm, steps } = await review('1.9.1', '1.9.2', [orders], { install });
  matches(t, { row, helm }, { row: { state: 'unchecked' }, helm: undefined });
  t.regex(steps, /release ack-system\/ack-dynamodb to 1\.9\.2 .* could not be read/);
});

test('a memory limit that was raised by hand is not put back unannounced', async (t) => {
  const changesWith = async (memory) => {
    const install = helmInstall('dynamodb', '1.9.1', { values: { resources: { limits: { memory: '1024Mi' } } } });
    install[1].spec.template.spec.containers[0].resources.limits.memory = memory;
    Object.assign(install[1].metadata.labels, FLUX.labels);
    return (await review('1.9.1', '1.9.2', [orders], { install })).changes;
  };
  matches(t, await changesWith('2Gi'), [
    { change: 'hand-edit-undone', setting: 'spec.template.spec.containers[controller].resources.limits.memory' },
  ]);
  t.deepEqual(await changesWith('1Gi'), []);
});

test('a deletion that a stopped controller holds back blocks the line that would start it', async (t) => {
  const deleting = (annotations) => healthyTable('orders', { deletionTimestamp: '2026-01-01T00:00:00Z', annotations });
  const resumes = async (table, stoppedByPlan) =>
    (await review('1.9.1', '1.9.2', [table], { install: { live: { stoppedByPlan } } })).row.waitsFor;
  t.deepEqual(await resumes(deleting(), true), ['review pending deletions (upgrade-changes-behaviour)']);
  t.deepEqual(await resumes(deleting({ 'services.k8s.aws/deletion-policy': 'retain' }), true), []);
  t.deepEqual(await resumes(deleting(), false), []);
});

/** Another service's controller, with objects of one kind. */
function reviewOf(service, from, to, object, { crds = crdsAt(service, from), install } = {}) {
  const dump = jsonFile(crds, helmInstall(service, from, install), namespace('shop'), object);
  return examine(['upgrade', '--to', to, '--from', dump]);
}

test('half-way through a rename, the new controller waits until the values are back', async (t) => {
  const waitsFor = async (spec, metadata) => {
    const group = managed('cache', { replicationGroupID: 'cache', ...spec }, synced, {
      kind: 'ReplicationGroup',
      service: 'elasticache',
      namespace: 'shop',
    });
    Object.assign(group.metadata, metadata);
    const options = { crds: crdsAt('elasticache', '0.0.18'), install: { live: { stoppedByPlan: true } } };
    return (await reviewOf('elasticache', '0.0.17', '0.0.18', group, options)).upgrades[0].waitsFor;
  };
  const applied = JSON.stringify({ spec: { replicationGroupDescription: 'carts' } });
  const fieldsV1 = { 'f:spec': { 'f:replicationGroupDescription': {} } };
  for (const metadata of [
    { annotations: { 'kubectl.kubernetes.io/last-applied-configuration': applied } },
    { managedFields: [{ manager: 'helm', operation: 'Apply', fieldsV1 }] },
  ]) {
    t.deepEqual(await waitsFor({}, metadata), ['put values back (upgrade-changes-behaviour)']);
    t.deepEqual(await waitsFor({ description: 'carts' }, metadata), []);
  }
  t.deepEqual(await waitsFor({}, {}), []);
});

test('a removed kind is not retired with a policy that the old controller ignores, or put back in a list', async (t) => {
  const store = managed('hsm', {}, synced, { kind: 'CustomKeyStore', service: 'kms', namespace: 'shop' });
  const { plan } = await reviewOf('kms', '0.0.2', '1.4.1', store);
  const steps = plan.map(({ text }) => text).join('\n');
  t.regex(steps, /Retire each CustomKeyStore with the controller scaled to zero/);
  t.notRegex(steps, /deletion-policy=retain|reconcile\.resources/);
});

test('an AdoptedResource is not deleted where no controller would release it', async (t) => {
  const install = { live: { replicas: 0 } };
  const { commands, steps } = await review('1.6.0', '1.6.1', [orders, adoptedResource('orders')], { install });
  t.false(commands.some((line) => line.includes(' delete ')));
  t.regex(steps, /Remove its finalizer and delete it/);
});

test('a known fault is not said to fit an object merely because its resource exists', async (t) => {
  const pipe = managed('feed', {}, synced, { kind: 'Pipe', service: 'pipes', namespace: 'shop' });
  matches(t, (await reviewOf('pipes', '0.0.1', '1.3.1', pipe)).withCode('upgrade-has-faults'), [{ severity: 'info' }]);
});

test('without its namespace, an object that the guards may strand is not called ready', async (t) => {
  const legacy = healthyTable('legacy', { region: 'us-east-1' });
  const { row, text } = await review('1.6.0', '1.6.1', [legacy], { shop: [] });
  matches(t, row, {
    state: 'unchecked',
    waitsFor: ['apply 1 CRD', 'let the check list its objects and their namespaces'],
  });
  t.regex(text, /whether dynamodb 1\.6\.1 strands objects/);
  t.is((await review('1.9.1', '1.9.2', [orders], { shop: [] })).row.state, 'ready');
});

test('a field is not to be set while the CRD would still drop it', async (t) => {
  const stepsWith = async (install) => (await review('1.2.21', '1.3.0', [orders], { install })).steps;
  t.regex(
    await stepsWith(),
    /^Apply the new CRDs.*\nCopy any setting that AWS has for spec.tableReplicas into Table shop.orders\./,
  );
  t.regex(await stepsWith(withOwnRoles('1.2.21', ARGO)), /change that with the replicas at 0, then the spec/);
});

test('OLM: a flag with no value blocks, and a missing shared CRD is applied by hand', async (t) => {
  const underOlm = (...maps) => {
    const install = withOwnRoles('1.2.18', { labels: { 'olm.owner': 'ack-dynamodb-controller.v1.2.18' } });
    install[0].spec.template.spec.containers[0].envFrom = [{ configMapRef: { name: 'settings' } }];
    const metadata = { name: 'settings', namespace: 'ack-system' };
    const settings = maps.map((data) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata, data }));
    return review('1.2.18', '1.9.2', [orders, ...settings], { install, flags: ['--ignore', 'upgrade-needs-iam'] });
  };
  const unset = ({ changes }) => changes.flatMap(({ change, setting }) => (change === 'variable-unset' ? setting : []));
  const lacking = await underOlm({});
  t.deepEqual([lacking.row.state, unset(lacking)], ['blocked', ['ENABLE_CARM']]);
  const { row, steps, commands } = await underOlm({ ENABLE_CARM: 'true' });
  matches(t, row, { waitsFor: ['apply 1 CRD'] });
  t.regex(steps, /ack-dynamodb-controller\.v1\.9\.2/);
  matches(
    t,
    commands.filter((line) => /helm |-o manifests/.test(line)).map((line) => line.split(' ')[3]),
    ['iamroleselectors.services.k8s.aws'],
  );
  t.regex((await underOlm()).text, /whether the new flags of dynamodb 1\.9\.2 have values/);
});

test('a gate cannot be vouched for by a runtime that the atlas lacks', async (t) => {
  const queue = managed('jobs', {}, synced, { kind: 'Queue', service: 'sqs', namespace: 'shop' });
  const withGates = (featureGates) =>
    reviewOf('sqs', '1.6.0', '1.6.1', queue, { install: { values: { featureGates } } });
  const { upgrades, notChecked } = await withGates({ Invented: true });
  t.is(upgrades[0].state, 'unchecked');
  t.true(notChecked.some(({ what, affectsResult }) => affectsResult && what.includes('feature gates Invented')));
  const listed = await withGates({ IAMRoleSelector: true });
  t.is(listed.upgrades[0].state, 'ready');
  t.true(listed.notChecked.some(({ what }) => what.includes('runtime 0.62')));
});

test("IAM: one role's policy does not count for another's controller", async (t) => {
  const bucket = managed('logs', { name: 'logs' }, synced, { kind: 'Bucket', service: 's3', namespace: 'shop' });
  const policy = file(allowing('*'), 'policy.json');
  const lackingWith = async (argument, ...roles) => {
    const installs = Object.entries({ dynamodb: '1.5.2', s3: '1.0.22' }).flatMap(([service, version], index) => {
      const values = { serviceAccount: { annotations: { 'eks.amazonaws.com/role-arn': roles[index] } } };
      return [...crdsAt(service, version), ...helmInstall(service, version, { values })];
    });
    const dump = jsonFile(installs, namespace('shop'), orders, bucket);
    const { withCode } = await examine(['upgrade', '--from', dump, '--policy', argument]);
    return withCode('upgrade-needs-iam').map(({ details }) => details.controller);
  };
  t.deepEqual(await lackingWith(policy, 'one', 'one'), []);
  t.deepEqual(await lackingWith(policy, 'one', 'another'), ['dynamodb', 's3']);
  t.deepEqual(await lackingWith(policy), ['dynamodb', 's3']);
  t.deepEqual(await lackingWith(`s3=${policy}`, 'one', 'another'), ['dynamodb']);
  await t.throwsAsync(lackingWith(`sqs=${policy}`), { message: /names none of the controllers/ });
});

test('IAM: what a policy shows to be lacking holds the Helm line back, which names that policy', async (t) => {
  const policy = file(allowing('dynamodb:Describe*'), 'policy.json');
  const { row, helm } = await review('1.5.2', '1.6.0', [orders], { flags: ['--policy', policy] });
  t.true(row.waitsFor.some((step) => step.includes('upgrade-needs-iam')));
  t.true(helm.includes(`--policy=${policy} --preflight`));
});

test('what was deployed is held to the stock chart, and only the region is carried over', async (t) => {
  const deployedWith = (env) => review('1.9.1', '1.9.2', [orders], { install: { env } });
  const { helm, row, withCode, stdout } = await deployedWith({ ACK_LOG_LEVEL: 'planted' });
  matches(t, { helm, row }, { helm: undefined, row: { state: 'blocked' } });
  matches(t, withCode('upgrade-pending')[0].details.differences, [
    { cause: 'release', fields: ['spec.template.spec.containers[controller].env[ACK_LOG_LEVEL].value'] },
  ]);
  t.notRegex(stdout, /planted/);
  t.regex((await deployedWith({ AWS_REGION: 'us-west-2' })).helm, /--set-string aws\.region=us-west-2/);
});

test('a dump that lacks an object of the release gets no Helm line, and is not ready', async (t) => {
  const { helm, row, text } = await review('1.9.1', '1.9.2', [orders], {
    install: helmInstall('dynamodb', '1.9.1').filter(({ kind }) => kind !== 'ServiceAccount'),
  });
  matches(t, { helm, row }, { helm: undefined, row: { state: 'unchecked' } });
  t.regex(text, /ServiceAccount\s+ack-system\/ack-dynamodb-controller/);
});

test("Flux's takeover of what Helm installed names the Kustomization", async (t) => {
  const install = helmInstall('dynamodb', '1.9.1');
  for (const [key, value] of Object.entries({ name: 'ack', namespace: 'flux' }))
    install[1].metadata.labels[`kustomize.toolkit.fluxcd.io/${key}`] = value;
  const { helm, steps } = await review('1.9.1', '1.9.2', [orders], { install });
  t.is(helm, undefined);
  t.regex(steps, /Flux's Kustomization flux\/ack/);
});

test('a version that only the umbrella names is never passed over in silence', async (t) => {
  const later = findVersionAfterAtlas('dynamodb');
  const on = (version, ...args) =>
    examine([...args, '--from', jsonFile(crdsAt('dynamodb', version), helmInstall('dynamodb', version), orders)]);
  matches(t, (await on('1.9.1', 'upgrade')).upgrades, [{ to: '1.9.2', later, state: 'ready' }]);
  const atTheEnd = await on('1.9.2', 'upgrade');
  matches(t, atTheEnd, { code: 2, upgrades: [{ later, state: 'unchecked' }] });
  t.notRegex(atTheEnd.text, /Nothing is left/);
  matches(t, await on('1.9.2', 'upgrade', '--to', '1.9.2'), {
    code: 0,
    upgrades: [{ later: undefined, state: 'done' }],
  });
  matches(t, (await on('1.9.2', 'status')).controllers, [{ newest: later }]);
  t.is((await on('1.9.2', 'crds', '--to', 'latest')).code, 2);
  t.is(findVersionAfterAtlas('sqs'), undefined);
});

test("a CRD that is being deleted blocks the upgrade, whether it is the controller's own or shared", async (t) => {
  for (const name of ['tables.dynamodb.services.k8s.aws', 'fieldexports.services.k8s.aws']) {
    const crds = crdsAt('dynamodb', '1.9.1').map((crd) =>
      crd.metadata.name === name
        ? { ...crd, metadata: { ...crd.metadata, deletionTimestamp: '2025-01-01T00:00:00Z' } }
        : crd,
    );
    matches(
      t,
      (await review('1.9.1', '1.9.2', [orders], { crds })).row,
      {
        state: 'blocked',
        waitsFor: ['restore a deleted CRD (crd-terminating)'],
      },
      name,
    );
  }
});

test('a blocked upgrade over two years fits in 60 lines, with its blocker first', async (t) => {
  const dump = jsonFile(crdsAt('dynamodb', '1.2.14'), helmInstall('dynamodb', '1.2.14'), namespace('shop'), [
    orders,
    healthyTable('carts'),
  ]);
  const args = ['upgrade', 'dynamodb', '--to', '1.9.2', '--from', dump, '--offline', '--context', 'production'];
  const { stdout, stderr } = await runInProcess(args, { env: cleanEnv({ COLUMNS: '80' }) });
  t.true((stdout + stderr).trimEnd().split('\n').length <= 60, stdout);
  t.deepEqual([...linesTooWide(stdout), ...repeatedSentences(stdout)], []);
  t.regex(stdout, /blocked +allow 5 IAM actions\n\nerror: [^]*?\n {2}Cause +1\.9\.2 needs 5 IAM actions/);
});

test('a fault that the upgrade brings in is shown, and one that both versions have is only counted', async (t) => {
  const [gains, keeps] = [await review('1.6.0', '1.6.1', [orders]), await review('1.5.0', '1.5.1', [orders])];
  t.regex(unwrapped(gains.text), /brings in 2 known faults\. One of them: With the IAMRoleSelector gate on/);
  t.regex(gains.text, /^Routine: 1 CRD to apply, \d+ known faults fixed\. /m);
  t.notRegex(keeps.text, /upgrade-has-faults/);
  t.regex(keeps.text, /^Routine: .*\d+ known faults in both versions/m);
});

test('the caution about a rollback is printed, and is no step', async (t) => {
  const { text, steps } = await review('1.9.1', '1.9.2', [orders]);
  t.regex(text, /^If you roll back, keep the new CRDs/m);
  t.notRegex(steps, /roll back/);
});

test('a script backs up, but leaves the stop, the unsafe apply and the guessed names to the user', async (t) => {
  const carts = {
    ...orders,
    apiVersion: 'elasticache.services.k8s.aws/v1alpha1',
    kind: 'ReplicationGroup',
    spec: { replicationGroupID: 'carts', replicationGroupDescription: 'Shopping carts' },
  };
  const dump = jsonFile(
    crdsAt('elasticache', '0.0.17'),
    helmInstall('elasticache', '0.0.17'),
    namespace('shop'),
    carts,
  );
  const { text } = await examine(['upgrade', '--to', '0.0.18', '--from', dump, '-o', 'script']);
  const runs = [...text.matchAll(/^# \d+\. (?!A manual step)(\w+ \w+)/gm)].map(([, words]) => words);
  t.deepEqual(runs, ['Back up', 'Upgrade with']);
  t.regex(text, /Step 2 is for you to do or decide:\n {2}Stop the old controller/);
});
