import test from 'ava';
import { firstReleaseWith, runtimeSupport } from '../../src/domain/ack/controller/runtime.ts';
import { managed, referenceFailure, synced } from '../support/ack-objects.js';
import { crd, deployment, manifestFile } from '../support/builders.js';
import { examine } from '../support/engine.js';
import { matches } from '../support/matches.js';

const POLICY = 'services.k8s.aws/deletion-policy';
const READ_ONLY = { 'services.k8s.aws/read-only': 'true' };
const inherited = (policy) => ({ [`depot.${POLICY}`]: policy });
const OLD = ['--deletion-policy=delete'];
const CURRENT = [...OLD, '--enable-carm=true', '--enable-cross-namespace=true'];
const ROLE_SELECTOR = ['--enable-carm=false', '--feature-gates=IAMRoleSelector=true'];
const DELETED = { deletionTimestamp: '2020-01-01T00:00:00Z' };

const why = (...objects) => examine(['why', '-A', '--from', manifestFile(crd(), objects.flat())]);

/** One object, its namespace and its controller. */
function cluster({ args = CURRENT, env, container, own, onNamespace, namespace = 'default', ready }, metadata) {
  const controller = deployment({ args, env });
  Object.assign(controller.spec.template.spec.containers[0], container);
  const conditions = ready ? [synced, { type: 'Ready', status: 'True' }] : synced;
  return [
    controller,
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace, annotations: onNamespace } },
    managed('a', {}, conditions, { namespace, annotations: own, ...metadata }),
  ];
}

const annotations = ({ plan }) => plan.flatMap(({ commands }) => commands).filter((line) => line.includes('=retain'));

/** A set-up; what a deletion does; whether the plan protects the object; the problem that a healthy object has. */
const CASES = {
  'no protection': [{}, 'deletes', false],
  "the object's retain": [{ own: { [POLICY]: 'retain' } }, 'retains', false],
  'an empty policy': [{ own: { [POLICY]: '' } }, 'retains', false],
  "the object's retain, and a controller of unknown age": [{ args: [], own: { [POLICY]: 'retain' } }, undefined, false],
  'a status that proves the age': [{ args: [], own: READ_ONLY, ready: true }, 'retains', false],
  "the namespace's retain": [{ onNamespace: inherited('retain') }, 'retains', false],
  "the object's delete over the namespace's retain": [
    { own: { [POLICY]: 'delete' }, onNamespace: inherited('retain') },
    'deletes',
    false,
  ],
  "the flag's retain": [{ args: ['--deletion-policy', 'retain'] }, 'retains', false],
  "the namespace's delete over the flag": [
    { args: ['--deletion-policy=retain'], onNamespace: inherited('delete') },
    'deletes',
    false,
  ],
  'retain in the environment alone': [
    { args: [], env: { DELETION_POLICY: 'retain' } },
    'deletes',
    true,
    'environment-only',
  ],
  "the namespace's delete over the environment": [
    { args: [], env: { DELETION_POLICY: 'retain' }, onNamespace: inherited('delete') },
    'deletes',
    false,
  ],
  'a policy that comes from a ConfigMap': [
    { args: ['--deletion-policy=$(POLICY)'], container: { envFrom: [{ configMapRef: { name: 'ack' } }] } },
    undefined,
    false,
  ],
  "an old controller's own namespace": [
    { args: OLD, namespace: 'ack-system', onNamespace: inherited('retain') },
    undefined,
    true,
    'own-namespace',
  ],
  "a current controller's own namespace": [
    { namespace: 'ack-system', onNamespace: inherited('retain') },
    'retains',
    false,
  ],
  'CARM switched off by a variable': [
    { args: ['--enable-carm=$(CARM)'], env: { CARM: 'False' }, onNamespace: inherited('retain') },
    'deletes',
    true,
    'carm-off',
  ],
  'an early IAMRoleSelector': [{ args: ROLE_SELECTOR, onNamespace: inherited('retain') }, undefined, true],
  'a current IAMRoleSelector': [
    { args: [...CURRENT, ...ROLE_SELECTOR], onNamespace: inherited('retain') },
    'retains',
    false,
  ],
  'read-only on a current controller': [{ own: READ_ONLY }, 'retains', false],
  'read-only with its gate unlisted': [{ args: OLD, own: READ_ONLY }, undefined, true, 'read-only-gate-unlisted'],
  'read-only with its gate in the environment alone': [
    { args: OLD, env: { FEATURE_GATES: 'ReadOnlyResources=true' }, own: READ_ONLY },
    undefined,
    true,
    'read-only-gate-unlisted',
  ],
  'a gate that the controller may accept and lack': [
    { args: ['--feature-gates=ReadOnlyResources=true'], own: READ_ONLY },
    undefined,
    true,
  ],
  'read-only with its gate off': [
    { args: [...CURRENT, '--feature-gates=ReadOnlyResources=0'], own: READ_ONLY },
    'deletes',
    true,
    'read-only-gate-off',
  ],
  "read-only beside the object's delete": [
    { args: OLD, own: { ...READ_ONLY, [POLICY]: 'delete' } },
    undefined,
    false,
    'read-only-gate-unlisted',
  ],
};

for (const [name, [setUp, effect, protects, problem]] of Object.entries(CASES)) {
  test(`judges ${name}`, async (t) => {
    const ignored = problem ? [{ code: 'protection-ignored', details: { problem } }] : [];
    matches(t, (await why(cluster(setUp))).findings, ignored);
    const deleted = await why(cluster(setUp, DELETED));
    matches(
      t,
      deleted.findings.toSorted((a, b) => a.code.localeCompare(b.code)),
      [{ code: 'deletion-stuck', details: { effect } }, ...ignored],
    );
    t.is(annotations(deleted).length, protects ? 1 : 0);
  });
}

test('a policy that only one of two controllers has is no proof', async (t) => {
  const second = deployment({ name: 'second', namespace: 'other', args: CURRENT });
  const report = await why(cluster({ args: ['--deletion-policy=retain'] }, DELETED), second);
  matches(
    t,
    report.findings.filter(({ code }) => code === 'deletion-stuck'),
    [{ details: { effect: undefined, unprovenProtection: 'flag' } }],
  );
  t.is(annotations(report).length, 1);
});

test("the flag's retain is no proof while the namespace is unread", async (t) => {
  const [controller, , object] = cluster({ args: ['--deletion-policy=retain'] }, DELETED);
  matches(t, (await why(controller, object)).findings, [{ details: { effect: undefined, needsRetain: true } }]);
});

test('deleting an AdoptedResource deletes nothing in AWS', async (t) => {
  const finalizers = ['finalizers.services.k8s.aws/AdoptedResource'];
  const report = await why({
    apiVersion: 'services.k8s.aws/v1alpha1',
    kind: 'AdoptedResource',
    metadata: { name: 'a', namespace: 'default', finalizers, ...DELETED },
  });
  matches(t, report.findings, [{ code: 'deletion-stuck', details: { effect: 'none' } }]);
  t.notRegex(report.text, /retain/);
});

test('a synced read-only object does not need its references', async (t) => {
  const conditions = [synced, referenceFailure('crates.depot.services.k8s.aws "b" not found')];
  matches(t, (await why(managed('a', {}, conditions, { annotations: READ_ONLY }))).findings, []);
});

test('a known runtime leaves nothing unproven', (t) => {
  const at = (version) => runtimeSupport('read-only', { oldest: version, newest: version });
  t.deepEqual([at('0.38.0'), at('0.39.0')], ['ignored', 'works']);
});

/** A Bucket that is being deleted, under a released s3 controller that is stopped and passes no flag. */
async function underRelease(version, marks, { args = [] } = {}) {
  const s3 = { service: 's3', kind: 'Bucket' };
  const report = await examine([
    'why',
    '-A',
    '--from',
    manifestFile(
      crd(s3),
      deployment({ service: 's3', version, args, replicas: 0 }),
      { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'default' } },
      managed('a', {}, synced, { ...s3, annotations: marks, ...DELETED }),
    ),
  ]);
  return {
    effect: report.withCode('deletion-stuck')[0].details.effect,
    ignored: report.withCode('protection-ignored')[0]?.details,
    verbs: report.plan.flatMap(({ commands }) =>
      commands.flatMap((line) => /kubectl (annotate|scale)/.exec(line)?.[1] ?? []),
    ),
  };
}

test('the atlas says what a released controller does with retain and read-only', async (t) => {
  const retain = { [POLICY]: 'retain' };
  const first = (feature) => firstReleaseWith(feature, 's3').version;
  matches(t, await underRelease(first('deletion-policy'), retain), { effect: 'retains', verbs: ['scale'] });
  matches(t, await underRelease('1.10.0', READ_ONLY), { effect: 'retains', ignored: undefined });
  matches(t, await underRelease(first('read-only'), READ_ONLY), {
    effect: 'deletes',
    ignored: { problem: 'read-only-gate-off', unproven: undefined },
    verbs: ['annotate', 'scale'],
  });
  matches(t, await underRelease(first('deletion-policy'), READ_ONLY), {
    ignored: { problem: 'version-too-old', worksFrom: first('read-only') },
    verbs: ['annotate', 'scale'],
  });
});

test('a controller that is too old for retain is not started, and gets no annotation', async (t) => {
  const tooOld = firstReleaseWith('adopted-resource', 's3').version;
  for (const marks of [{ [POLICY]: 'retain' }, READ_ONLY]) {
    matches(t, await underRelease(tooOld, marks), {
      effect: 'deletes',
      ignored: { problem: 'version-too-old' },
      verbs: [],
    });
  }
});

test("a tag is not believed against the controller's flags, and an unknown one proves nothing", async (t) => {
  const old = firstReleaseWith('deletion-policy', 's3').version;
  matches(t, await underRelease(old, READ_ONLY, { args: CURRENT }), { effect: undefined });
  matches(t, await underRelease('99.0.0', { [POLICY]: 'retain' }), { effect: undefined });
});

test('a behaviour that was removed works only between its two versions', (t) => {
  const ranges = [{ oldest: '0.52.0', newest: '0.52.0' }, { oldest: '0.52.0' }, { oldest: '0.53.0' }];
  t.deepEqual(
    ranges.map((range) => runtimeSupport('adopted-resource', range)),
    ['works', 'unproven', 'ignored'],
  );
});

test('during a rollout, neither the new image nor the new flags prove anything', async (t) => {
  const [controller, ...rest] = cluster({ args: [...CURRENT, '--deletion-policy=retain'] }, DELETED);
  const during = (updatedReplicas) =>
    why({ ...controller, status: { replicas: 2, availableReplicas: 1, updatedReplicas } }, rest);
  matches(t, (await during(1)).findings, [{ code: 'deletion-stuck', details: { effect: undefined } }]);
  matches(t, (await during(2)).findings, [{ code: 'deletion-stuck', details: { effect: 'retains' } }]);
});

test('a stuck deletion is not told to rely on retain alone under a controller that ignores it', async (t) => {
  const firstStep = async (version) => {
    const s3 = { service: 's3', kind: 'Bucket' };
    const report = await why(crd(s3), deployment({ ...s3, version }), managed('a', {}, synced, { ...s3, ...DELETED }));
    return report.withCode('deletion-stuck')[0].fix[0].text;
  };
  const { version } = firstReleaseWith('deletion-policy', 's3');
  t.regex(await firstStep('0.1.5'), new RegExp(`=retain\\. .*ignores retain.* upgrade it to ${version} or later`));
  t.regex(await firstStep(version), /=retain\.$/);
});

test('a resource is called kept after ACK has finished only if retain was set before the deletion', async (t) => {
  const held = async (setUp, ...times) => {
    const managedFields = times.map((time) => ({ manager: 'kubectl-annotate', operation: 'Update', time }));
    const report = await why(cluster(setUp, { ...DELETED, finalizers: ['example.com/audit'], managedFields }));
    return report.withCode('foreign-finalizer')[0];
  };
  const [before, after] = ['2019-12-31T00:00:00Z', '2020-01-01T00:10:00Z'];
  const annotated = { own: { [POLICY]: 'retain' } };
  t.is((await held(annotated, before)).details.effect, 'retains');
  for (const finding of [
    await held(annotated, before, after),
    await held(annotated),
    await held({ onNamespace: inherited('retain') }, before),
  ]) {
    t.is(finding.details.effect, undefined);
    t.regex(finding.summary, /only if its present policy was set before/);
  }
});
