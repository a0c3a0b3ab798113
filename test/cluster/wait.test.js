// The test writes each status as a controller would. test/live/wait.test.js has a real controller do it.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import test from 'ava';
import { connect } from '../../src/commands/shared/connect.ts';
import { subjectKey, subjectOf } from '../../src/domain/kube/subject.ts';
import { diagnoseDeploy } from '../../src/commands/wait/readiness.ts';
import { denial, leaseOf, managed, podOf, recoverable, synced, terminal } from '../support/ack-objects.js';
import { successBody } from '../support/admin-api.js';
import { chart, crd, deployment, depot, list, manifestFile, resource, string } from '../support/builders.js';
import { waitFor } from '../support/daemon.js';
import { doctor, report } from '../support/doctor.js';
import { environment, requestAbout } from '../support/engine.js';
import { answer, throughFaultyProxy } from '../support/faulty-proxy.js';
import { applyWithStatus, useKubelet } from '../support/kubelet.js';
import { listen } from '../support/loopback.js';
import { matches } from '../support/matches.js';
import { asAccountWith, install, mayRead, useCluster } from '../support/scenario.js';

const cluster = useCluster(test);
const kubelet = useKubelet(test, cluster);
const DENIED = [recoverable(denial('depot:CreateCrate', '*'))];

test.serial.beforeEach('run a controller', async () => {
  await install(cluster, 'ack-depot', depot.oldChart());
  await applyWithStatus(cluster, podOf(deployment()));
});

async function deploy(spec = { name: 'a' }) {
  const path = manifestFile(resource('a', spec));
  await cluster.kubectl(['apply', '--validate=false', '-f', path]);
  return path;
}

function setStatus(conditions) {
  const { status } = managed('a', {}, conditions);
  status.conditions = status.conditions.map((each) => ({ ...each, lastTransitionTime: new Date().toISOString() }));
  const path = '/apis/depot.services.k8s.aws/v1alpha1/namespaces/default/crates/a/status';
  return cluster.api('PATCH', path, { status }, { contentType: 'application/merge-patch+json' });
}

/** A proxy that calls `onLook` with the count of the looks at the object so far. True drops the connection. */
function watching(t, onLook) {
  let looks = 0;
  return throughFaultyProxy(t, cluster, (request) => {
    if (!/\/crates\b/.test(request.url) || !onLook(++looks)) return false;
    request.socket.destroy();
    return true;
  });
}

test.serial('it shows progress, outlives dropped connections and a short denial, and exits 0', async (t) => {
  const path = await deploy();
  await setStatus(DENIED);
  const options = await watching(t, (looks) => {
    if (looks === 6) void setStatus(synced);
    return looks >= 2 && looks <= 6;
  });
  const { code, stderr } = await doctor(cluster, ['wait', '-f', path, '--grace', '5m'], options);
  t.is(code, 0);
  t.regex(stderr, /0 of 1 ready; crate\/a: IAM denies depot:CreateCrate/);
});

test.serial('a denial that outlasts the grace fails, and one within it only waits', async (t) => {
  const path = await deploy();
  await setStatus(DENIED);
  matches(t, await report(cluster, ['wait', '-f', path, '--timeout', '0']), { code: 2, outcome: 'waiting' });
  matches(t, await report(cluster, ['wait', '-f', path, '--grace', '1s']), {
    code: 1,
    outcome: 'failed',
    codes: ['iam-denied'],
  });
});

test.serial('a terminal error fails at the first look', async (t) => {
  const path = await deploy();
  await setStatus([terminal('InvalidState: no')]);
  matches(t, await report(cluster, ['wait', '-f', path, '--timeout', '0']), { code: 1, outcome: 'failed' });
});

test.serial('an object that lost a field fails, though it is synced', async (t) => {
  const path = await deploy({ name: 'a', keyRef: { from: { name: 'key' } } });
  await setStatus(synced);
  for (const what of [['-f', path], ['crate/a']])
    matches(t, await report(cluster, ['wait', ...what, '--timeout', '0']), { code: 1, outcome: 'failed' });
});

for (const [name, former] of Object.entries({ Synced: synced, Terminal: [terminal('InvalidState: no')] })) {
  test.serial(`the ${name} of the former spec settles nothing`, async (t) => {
    await deploy();
    await setStatus(former);
    // The API server records the time of a write to the second.
    await sleep(1100);
    const path = await deploy({ name: 'b' });
    matches(t, await report(cluster, ['wait', '-f', path, '--timeout', '3s']), { code: 2, outcome: 'waiting' });
    await setStatus(synced);
    matches(t, await report(cluster, ['wait', '-f', path]), { code: 0, outcome: 'ready' });
  });
}

test.serial('a file that was never applied does not pass on the strength of the stored object', async (t) => {
  await deploy();
  await setStatus(synced);
  const unapplied = manifestFile(resource('a', { name: 'b' }), resource('absent', { name: 'c' }));
  matches(t, await report(cluster, ['wait', '-f', unapplied, '--timeout', '0']), {
    code: 2,
    objects: [{ cause: 'spec.name is not yet as in the file' }, { cause: 'does not exist yet' }],
  });
});

test.serial('nothing to wait for is an error', async (t) => {
  const other = manifestFile({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'a' } });
  for (const args of [['-f', other], ['crates'], ['-l', 'team=none'], ['crate/absent']])
    t.is((await doctor(cluster, ['wait', ...args, '--grace', '0'])).code, 2, args.join(' '));
});

const viaHelm = (helm) => (object) =>
  install(cluster, 'app', chart({ name: 'app', templates: [object] }), { namespace: 'default', helm });
const WRITERS = {
  'Helm 3': viaHelm('helm3'),
  'Helm 4': viaHelm('helm4'),
  'a server-side apply': (object) => cluster.kubectl(['apply', '--server-side', '-f', manifestFile(object)]),
};

for (const [name, write] of Object.entries(WRITERS)) {
  test.serial(`a removal through ${name} passes only once it is applied and answered`, async (t) => {
    const fields = { name: string, note: string, tags: list(string), tier: { ...string, default: 'cold' } };
    await cluster.apply(crd({ fields }));
    await cluster.crdChangesServed();
    const waitWith = (spec, timeout = '0') =>
      report(cluster, ['wait', '-f', manifestFile(resource('a', spec)), '--timeout', timeout]);
    const whole = { name: 'a', note: 'x', tags: ['a', 'b'] };
    const less = { name: 'a', tags: ['a', 'b'] };
    await write(resource('a', whole));
    await sleep(1100);
    await setStatus(synced);
    matches(t, await waitWith(whole), { code: 0 });
    matches(t, await waitWith(less), { code: 2, objects: [{ cause: 'spec.note is not yet as in the file' }] });
    matches(t, await waitWith({ ...whole, tags: ['a'] }), {
      code: 2,
      objects: [{ cause: 'spec.tags is not yet as in the file' }],
    });

    await sleep(1100);
    await write(resource('a', less));
    matches(t, await waitWith(less), { code: 2, objects: [{ cause: 'the status is older than the last write' }] });
    await sleep(1100);
    await setStatus(synced);
    matches(t, await waitWith(less, '30s'), { code: 0 });
  });
}

test.serial('an adoption must have happened, and a kind that gets no status needs none', async (t) => {
  const kinds = ['AdoptedResource', 'IAMRoleSelector'];
  await cluster.apply(kinds.map((kind) => crd({ kind, group: 'services.k8s.aws', fields: { name: string } })));
  await cluster.crdChangesServed();
  const deployed = async (kind, name) => {
    const path = manifestFile({ ...resource('a', { name }, { kind }), apiVersion: 'services.k8s.aws/v1alpha1' });
    await cluster.kubectl(['apply', '-f', path]);
    return ['wait', '-f', path, '--timeout', '0'];
  };
  const adoption = await deployed('AdoptedResource', 'a');
  matches(t, await report(cluster, adoption), { code: 2, objects: [{ cause: 'not adopted yet' }] });
  await cluster.api(
    'PATCH',
    '/apis/services.k8s.aws/v1alpha1/namespaces/default/adoptedresources/a/status',
    { status: { conditions: [{ type: 'ACK.Adopted', status: 'True' }] } },
    { contentType: 'application/merge-patch+json' },
  );
  matches(t, await report(cluster, adoption), { code: 0 });
  await deployed('IAMRoleSelector', 'a');
  matches(t, await report(cluster, await deployed('IAMRoleSelector', 'b')), { code: 0 });
});

const CRATE = '/apis/depot.services.k8s.aws/v1alpha1/namespaces/default/crates/a';
const patch = async (change, manager, part = '') =>
  successBody(await cluster.api('PATCH', `${CRATE}${part}?fieldManager=${manager}`, change));
const waitNow = (what = ['crate/a'], options) => report(cluster, ['wait', ...what, '--timeout', '0'], options);
const waitsAs = (cause) => ({ code: 2, objects: [{ cause }] });
const STALE = waitsAs('the status is older than the last write');
const FIELDS = { name: string, note: string, tags: list(string), tier: { ...string, default: 'cold' } };

async function useFields() {
  await cluster.apply(crd({ fields: FIELDS }));
  await cluster.crdChangesServed();
}

/** An object whose second spec has been answered, in a second of its own. */
async function updatedAndAnswered() {
  await useFields();
  await deploy();
  await setStatus(synced);
  await deploy({ name: 'a', note: 'x' });
  await sleep(1100);
  await setStatus(synced);
  await sleep(1100);
}

async function relabel(release) {
  const path = manifestFile(resource('a', { name: 'a', note: 'x' }, { labels: { release } }));
  await cluster.kubectl(['apply', '-f', path]);
  return ['-f', path];
}

/** Answers as the API server does once it has compacted its history. */
const compacted = (t) =>
  throughFaultyProxy(t, cluster, ({ url }, response) => url.includes('Exact') && answer(response, 410, 'too old'));

test.serial("the object's past tells a change of labels from a removal", async (t) => {
  await updatedAndAnswered();
  matches(t, await waitNow(['crate/a'], await compacted(t)), { code: 0 });
  await relabel('1');
  const file = await relabel('2');
  matches(t, await waitNow(file), { code: 0 });
  matches(t, await waitNow(file, await compacted(t)), waitsAs('the status may be of a former spec'));
  await patch({ spec: { note: null } }, 'kubectl-patch');
  matches(t, await waitNow(), STALE);
});

test.serial('a past that cannot be read just now is no evidence, and one that was read is kept', async (t) => {
  await updatedAndAnswered();
  await patch({ spec: { note: null } }, 'kubectl-patch');
  const failing = ({ url }, response) => url.includes('Exact') && answer(response, 500, 'etcd is busy');
  matches(t, await waitNow(['crate/a'], await throughFaultyProxy(t, cluster, failing)), { code: 2 });
  let reads = 0;
  const expiring = ({ url }, response) => url.includes('Exact') && ++reads > 1 && answer(response, 410, 'too old');
  const options = await throughFaultyProxy(t, cluster, expiring);
  matches(t, await report(cluster, 'wait crate/a --timeout 6s', options), STALE);
});

for (const pause of [0, 1100])
  test.serial(
    `an old removal through Helm 3 does not pass, with records or none, first answered in ${pause} ms`,
    async (t) => {
      await useFields();
      await WRITERS['Helm 3'](resource('a', { name: 'a', note: 'x' }));
      await sleep(pause);
      await answerAfter({});
      await sleep(1100);
      await WRITERS['Helm 3'](resource('a', { name: 'a' }));
      const forbidding = (pattern) =>
        throughFaultyProxy(t, cluster, ({ url }, response) =>
          url.includes('Exact') ? answer(response, 410, 'too old') : pattern.test(url) && answer(response, 403, 'no'),
        );
      const waitWithout = async (pattern) => waitNow(['crate/a'], await forbidding(pattern));
      for (const unreadable of [/\/secrets/, /status%3Dsuperseded/])
        matches(t, await waitWithout(unreadable), waitsAs('the status may be of a former spec'));
      matches(t, await waitWithout(/v1\/secrets|configmaps/), STALE);
      await answerAfter({});
      matches(t, await waitWithout(/v1\/secrets|configmaps/), { code: 0 });
    },
  );

test.serial('an edit in the same second as the status is not taken for answered', async (t) => {
  await deploy();
  await setStatus(synced);
  await patch({ spec: { name: 'b' } }, 'kubectl-patch');
  matches(t, await waitNow(), STALE);
});

test.serial("after compaction, the controller's own write-back and its later work are evidence", async (t) => {
  await useFields();
  await deploy({ name: 'a', note: 'x' });
  await patch({ spec: { tags: ['own'] } }, 'controller');
  await patch({ status: { conditions: [synced] } }, 'controller', '/status');
  await sleep(1100);
  const [file, options] = [await relabel('1'), await compacted(t)];
  matches(t, await waitNow(file, options), { code: 0 });

  await patch({ spec: { tags: ['more'] } }, 'controller');
  matches(t, await waitNow(file, options), { code: 2 });
  kubelet.logs.set(podOf(deployment()).metadata.name, { current: 'starting\n' });
  await applyWithStatus(cluster, managed('b', { name: 'b' }, synced));
  const other = CRATE.replace(/a$/, 'b');
  const { managedFields } = successBody(await cluster.api('GET', other)).metadata;
  const time = new Date(Date.now() + 120_000).toISOString().replace(/\.\d+/, '');
  await cluster.api('PATCH', other, {
    metadata: { labels: { a: 'b' }, managedFields: managedFields.map((each) => ({ ...each, time })) },
  });
  matches(t, await waitNow(file, options), { code: 0 });
});

test.serial("only the controller's own Synced counts, and only with no error beside it", async (t) => {
  await deploy();
  await patch({ status: managed('a', {}, synced).status }, 'kubectl-patch', '/status');
  matches(t, await waitNow(), waitsAs("the status is not the controller's"));
  await patch({ status: { conditions: [synced, recoverable('Throttling: slow down')] } }, 'controller', '/status');
  matches(t, await waitNow(), { code: 2 });
  t.not((await report(cluster, 'status crate/a')).objects[0].state, 'ready');
  await patch({ status: { conditions: [synced] } }, 'controller', '/status');
  await patch({ spec: { name: 'b' }, metadata: { finalizers: ['example.com/keep'] } }, 'an-operator');
  await sleep(1100);
  await patch({ status: { observed: 1 } }, 'an-operator', '/status');
  matches(t, await waitNow(), STALE);
  await patch({ status: { conditions: [synced, { type: 'Other', status: 'True' }] } }, 'an-operator', '/status');
  matches(t, await waitNow(), waitsAs("the status is not the controller's"));
});

test.serial('with no controller in the cluster, it waits for one outside to answer', async (t) => {
  await cluster.kubectl(['delete', 'deployments,pods,secrets', '--all', '-n', 'ack-system', '--force']);
  const path = await deploy();
  matches(t, await report(cluster, ['wait', '-f', path, '--grace', '0', '--timeout', '0']), { code: 2 });
  await setStatus(synced);
  matches(t, await waitNow(['-f', path]), waitsAs('no controller'));
  await cluster.apply(leaseOf('depot'));
  matches(t, await waitNow(['-f', path]), { code: 0 });
  matches(t, await waitNow(['-f', path], { minutesAhead: 60 }), waitsAs('no controller'));
});

test.serial('a retain that has no effect fails at once', async (t) => {
  const annotations = { 'depot.services.k8s.aws/deletion-policy': 'retain' };
  await cluster.apply(resource('a', { name: 'a' }, { annotations }));
  await setStatus(synced);
  matches(t, await waitNow(), { code: 1, codes: ['protection-ignored'] });
  matches(t, await waitNow(['crate/a', '--ignore', 'protection-ignored']), { code: 0 });
});

const APPLIERS = { ...WRITERS, kubectl: (object) => cluster.kubectl(['apply', '-f', manifestFile(object)]) };
const RETAIN = 'services.k8s.aws/deletion-policy';

for (const [name, write] of Object.entries(APPLIERS)) {
  test.serial(`after ${name}, a file must match in order and metadata, but not in what was written back`, async (t) => {
    await useFields();
    const spec = { name: 'a', note: '16', tags: ['a', 'b'] };
    const metadata = { annotations: { [RETAIN]: 'retain' }, labels: { team: 'shop' } };
    await write(resource('a', spec, metadata));
    await patch({ spec: { note: '16.3', tags: ['b', 'own', 'a'] } }, 'controller');
    await patch({ status: { conditions: [synced] } }, 'controller', '/status');
    const files = [
      [undefined, {}, {}],
      ['spec.note', { note: '17' }, {}],
      ['spec.tags', { tags: ['b', 'a'] }, {}],
      ['spec.tags', { tags: ['a'] }, {}],
      ['spec.tier', { tier: 'hot' }, {}],
      [`metadata.annotations["${RETAIN}"]`, {}, { annotations: {} }],
      ['metadata.labels.team', {}, { labels: { team: 'pay' } }],
    ];
    const { cluster: live } = await connect({ kubeconfig: cluster.env.KUBECONFIG }, { progress() {} });
    for (const [expected, change, other] of files) {
      const file = resource('a', { ...spec, ...change }, { ...metadata, ...other });
      const deploy = { files: new Map([[subjectKey(subjectOf(file)), file]]) };
      const found = await diagnoseDeploy(requestAbout([], { cluster: live }), deploy, environment());
      t.is([...found.rows.states.values()][0].unapplied?.toString(), expected, JSON.stringify(file));
    }
  });
}

const unlike = (path) => waitsAs(`${path} is not yet as in the file`);
const fileOf = (spec, metadata) => ['-f', manifestFile(resource('a', { name: 'a', ...spec }, metadata))];
const applyFile = (file) => cluster.kubectl(['apply', ...file]);
let reconciles = 0;

/** Each status differs from the last, so that none has to wait for the next second. */
function answerAfter(spec) {
  const status = { conditions: [{ ...synced, reason: `reconcile ${++reconciles}` }] };
  return patch({ spec }, 'controller').then(() => patch({ status }, 'controller', '/status'));
}

test.serial("a value that the controller puts back is not the file's, unless it is another spelling", async (t) => {
  await useFields();
  await applyFile(fileOf({ note: '16.3' }));
  await answerAfter({});
  for (const [note, expected] of [
    ['17', unlike('spec.note')],
    ['16', { code: 0 }],
  ]) {
    await applyFile(fileOf({ note }));
    await answerAfter({ note: '16.3' });
    matches(t, await waitNow(fileOf({ note })), expected);
  }
});

test.serial("an adoption replaces the file's values, so the file must be applied again", async (t) => {
  await useFields();
  const annotations = {
    'services.k8s.aws/adoption-policy': 'adopt',
    'services.k8s.aws/adoption-fields': '{"name":"a"}',
  };
  const file = fileOf({ note: 'large', tags: ['a'] }, { annotations });
  await applyFile(file);
  await answerAfter({ note: 'small', tags: null });
  matches(t, await waitNow(file), unlike('spec.note'));
  await answerAfter({ note: 'LARGE' });
  matches(t, await waitNow(file), unlike('spec.tags'));
  await applyFile(file);
  await answerAfter({});
  matches(t, await waitNow(file), { code: 0 });
});

test.serial('a field that a person took away is missing, and one that the controller dropped is not', async (t) => {
  await useFields();
  const file = fileOf({ note: 'x', tags: ['a'] });
  await applyFile(file);
  await patch({ metadata: { finalizers: ['finalizers.depot.services.k8s.aws/Crate'] } }, 'controller');
  await answerAfter({ tags: null });
  matches(t, await waitNow(file), { code: 0 });
  await patch({ spec: { note: null } }, 'kubectl-edit');
  await answerAfter({});
  matches(t, await waitNow(file), unlike('spec.note'));
});

test.serial('a value that a failed Helm 3 upgrade left behind is no work of a webhook', async (t) => {
  await useFields();
  const good = resource('a', { name: 'a', note: 'good' });
  const upgrade = (...templates) =>
    install(cluster, 'app', chart({ name: 'app', templates }), { namespace: 'default' });
  await upgrade(good);
  await t.throwsAsync(upgrade(resource('a', { name: 'a', note: 'bad' }), resource('b', { name: 7 })));
  await upgrade(good);
  t.is(successBody(await cluster.api('GET', CRATE)).spec.note, 'bad');
  await answerAfter({});
  matches(t, await waitNow(['-f', manifestFile(good)]), unlike('spec.note'));
});

for (const [name, write] of Object.entries({
  'Helm 3': viaHelm('helm3'),
  'kubectl create': (object) => cluster.kubectl(['create', '-f', manifestFile(object)]),
})) {
  test.serial(`after ${name}, a removal that was not applied shows with no record to read`, async (t) => {
    await useFields();
    const annotations = { [RETAIN]: 'retain' };
    await write(resource('a', { name: 'a', note: 'x' }, { annotations }));
    await answerAfter({});
    const options = await asAccountWith(cluster, [mayRead('depot.services.k8s.aws', 'crates')]);
    const waitWith = (...parts) => waitNow([...fileOf(...parts), '-n', 'default'], options);
    matches(t, await waitWith({ note: 'x' }, { annotations }), { code: 0 });
    matches(t, await waitWith({}, { annotations }), unlike('spec.note'));
    matches(t, await waitWith({ note: 'x' }), unlike(`metadata.annotations["${RETAIN}"]`));
  });
}

test.serial('the first answer after an edit during the create may be to the former spec', async (t) => {
  await deploy();
  await patch({ metadata: { finalizers: ['finalizers.depot.services.k8s.aws/Crate'] } }, 'controller');
  await deploy({ name: 'b' });
  await answerAfter({});
  matches(t, await waitNow(), waitsAs('the status may be of a former spec'));
  await answerAfter({});
  matches(t, await waitNow(), { code: 0 });
});

test.serial('the Synced of a read-only object does not count once it is no longer read-only', async (t) => {
  await applyFile(fileOf({}, { annotations: { 'services.k8s.aws/read-only': 'true' } }));
  await answerAfter({});
  await applyFile(fileOf({}));
  const looks = ['wait', 'crate/a', '--timeout', '2s'];
  matches(t, await report(cluster, looks), waitsAs('last synced while it was read-only'));
  await answerAfter({});
  matches(t, await waitNow(), { code: 0 });
});

test.serial('status does not call an unanswered spec ready, and takes no label for one', async (t) => {
  await updatedAndAnswered();
  const stateNow = async () => (await report(cluster, 'status crate/a')).objects[0].state;
  await relabel('1');
  t.is(await stateNow(), 'ready');
  await deploy({ name: 'a', note: 'y' });
  t.is(await stateNow(), 'waiting');
});

test.serial('a tag that a webhook adds is no difference, client-side or server-side', async (t) => {
  await useFields();
  const server = createServer(await cluster.issueCertificate('CN=webhook'), async (request, response) => {
    const { request: asked, ...review } = await json(request);
    const change = asked.object.spec.tags.includes('cost') ? [] : [{ op: 'add', path: '/spec/tags/-', value: 'cost' }];
    const verdict = { uid: asked.uid, allowed: true, patchType: 'JSONPatch', patch: btoa(JSON.stringify(change)) };
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ ...review, response: verdict }));
  });
  const rule = { apiGroups: ['depot.services.k8s.aws'], apiVersions: ['*'], resources: ['crates'] };
  const webhook = {
    name: 'tags.example.com',
    admissionReviewVersions: ['v1'],
    sideEffects: 'None',
    rules: [{ ...rule, operations: ['CREATE', 'UPDATE'] }],
    clientConfig: { url: `https://${await listen(t, server)}`, caBundle: readFileSync(cluster.caFile, 'base64') },
  };
  const kind = 'MutatingWebhookConfiguration';
  await cluster.apply({
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind,
    metadata: { name: 'tags' },
    webhooks: [webhook],
  });
  t.teardown(() => cluster.kubectl(['delete', kind, 'tags']));
  const path = manifestFile(resource('a', { name: 'a', tags: ['a'] }));
  const tried = () => cluster.kubectl(['create', '-f', path, '--dry-run=server', '-o', 'json']);
  await waitFor('the webhook', async () => (await tried()).stdout.includes('cost'));
  for (const flags of [[], ['--server-side']]) {
    await cluster.api('DELETE', CRATE);
    await cluster.kubectl(['apply', '-f', path, ...flags]);
    await setStatus(synced);
    matches(t, await waitNow(['-f', path]), { code: 0 });
  }
});

test.serial("a FieldExport passes only once its target has the source's value, which is never printed", async (t) => {
  const open = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
  await cluster.apply(crd({ kind: 'FieldExport', group: 'services.k8s.aws', spec: open }));
  await cluster.crdChangesServed();
  const from = { path: '.spec.name', resource: { group: 'depot.services.k8s.aws', kind: 'Crate', name: 'a' } };
  const exported = (metadata) => ({
    ...resource('e', { from, to: { kind: 'secret', name: 'out' } }, { kind: 'FieldExport', ...metadata }),
    apiVersion: 'services.k8s.aws/v1alpha1',
  });
  const metadata = { name: 'out', namespace: 'default' };
  const secret = (value) =>
    cluster.apply({ apiVersion: 'v1', kind: 'Secret', metadata, data: { 'default.e': btoa(value) } });
  const steps = [
    ['no controller has seen it', () => cluster.apply(exported())],
    [
      'its source does not exist',
      () => cluster.apply(exported({ finalizers: ['finalizers.services.k8s.aws/FieldExport'] })),
    ],
    ['its source is not synced', () => deploy({ name: 'present-value' })],
    ['its target does not exist', () => setStatus(synced)],
    ['its target lacks the value', () => secret('former-value')],
    [undefined, () => secret('present-value')],
  ];
  for (const [cause, step] of steps) {
    await step();
    const { code, objects, stdout, stderr } = await waitNow(['fieldexport/e']);
    t.deepEqual([code, objects[0].cause], [cause ? 2 : 0, cause]);
    t.notRegex(stdout + stderr, /former-value|Zm9ybWVy/);
  }
});

test.serial('with no log, an ignored edit fails until it is taken back, and a rename is told', async (t) => {
  const options = { kind: 'Role', service: 'iam' };
  await cluster.apply(crd({ ...options, fields: { name: string, path: string } }), leaseOf('iam'));
  const url = '/apis/iam.services.k8s.aws/v1alpha1/namespaces/default/roles/a';
  const asController = (part, body) =>
    cluster.api('PATCH', `${url}${part}?fieldManager=controller`, body, {
      contentType: 'application/merge-patch+json',
    });
  const reconcile = async (spec) => {
    const path = manifestFile(resource('a', spec, options));
    await cluster.kubectl(['apply', '--validate=false', '-f', path]);
    const { metadata, status } = managed(
      'a',
      spec,
      { ...synced, lastTransitionTime: new Date().toISOString() },
      options,
    );
    await asController('', { metadata: { finalizers: metadata.finalizers } });
    await asController('/status', { status });
    // The API server records the time of a write to the second.
    await sleep(1100);
    return path;
  };
  await reconcile({ name: 'web', path: '/old/' });
  const edited = await report(cluster, ['wait', '-f', await reconcile({ name: 'web', path: '/new/' })]);
  matches(t, edited, {
    code: 1,
    findings: [{ code: 'edit-ignored', details: { path: 'spec.path', actual: '/old/' } }],
  });
  matches(t, await report(cluster, ['wait', '-f', await reconcile({ name: 'web', path: '/old/' })]), {
    code: 0,
    codes: [],
  });

  await reconcile({ name: 'api', path: '/old/' });
  const { findings } = await report(cluster, ['why', '-A']);
  t.like(findings.find(({ code }) => code === 'resource-renamed').details, { old: 'web', new: 'api' });
});
