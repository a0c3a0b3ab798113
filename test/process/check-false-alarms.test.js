// What `check` must not call an error, because the repository does not prove it.
import test from 'ava';
import { resource } from '../support/builders.js';
import { check } from '../support/check.js';
import { bucket, pin, queue } from '../support/repositories.js';

async function verdicts(files, options) {
  const { findings } = await check(files, options);
  return findings.flatMap(({ severity, code }) => (severity === 'info' ? [] : `${severity} ${code}`)).sort();
}

const oneLine = (text) => text.replace(/\s+/g, ' ');

/** sqs 1.1.5 has neither this field nor this kind. */
const tooNew = {
  'examples/jobs/queue.yaml': queue('jobs', { deduplicationScope: 'queue' }),
  'examples/jobs/selector.yaml': {
    apiVersion: 'services.k8s.aws/v1alpha1',
    kind: 'IAMRoleSelector',
    metadata: { name: 'jobs' },
    spec: { arn: 'arn:aws:iam::111122223333:role/jobs' },
  },
};
const ERRORS = ['error field-dropped', 'error kind-not-served'];
const WARNINGS = ['warning field-dropped', 'warning kind-not-served'];

test('what needs a later version than an example pins is a warning, until the version is stated', async (t) => {
  const files = { ...tooNew, 'examples/install/pin.yaml': pin('sqs', '1.1.5') };
  t.deepEqual(await verdicts(files), WARNINGS);
  t.regex(oneLine((await check(files)).text), /The pin is part of an example/);
  t.deepEqual(await verdicts(files, { args: ['--controller', 'sqs=1.1.5'] }), ERRORS);
  t.deepEqual(await verdicts({ ...files, 'install/pin.yaml': pin('sqs', '1.1.5') }), ERRORS);
  t.deepEqual(await verdicts({ ...files, 'a.yaml': queue('a', { colour: 'red' }) }), [ERRORS[0], ...WARNINGS]);
});

test("what needs a later version than an add-on's is a warning if a cluster's labels select the add-on", async (t) => {
  const addon = { defaultVersion: '1.1.5', chartName: 'sqs-chart', chartRepository: 'a.example/aws-controllers-k8s' };
  const selector = { matchLabels: { sqs: 'true' } };
  t.deepEqual(await verdicts({ ...tooNew, 'addons.yaml': { sqs: addon } }), ERRORS);
  t.deepEqual(await verdicts({ ...tooNew, 'addons.yaml': { sqs: { ...addon, selector } } }), WARNINGS);
});

test('a name with a placeholder in angle brackets is a warning', async (t) => {
  const named = (name) => ({ 'a.yaml': queue(name, { queueName: 'jobs' }) });
  t.deepEqual(await verdicts(named('<YOUR CLUSTER>-jobs')), ['warning object-refused']);
  t.deepEqual(await verdicts(named('YOUR CLUSTER-jobs')), ['error object-refused']);
});

test("a test's assertion may lack required fields, but what it applies may not", async (t) => {
  const partial = (name, spec) => bucket(name, { name: undefined, policy: '', ...spec });
  const steps = [{ try: [{ apply: { file: 'given.yaml' } }, { assert: { file: 'expected.yaml' } }] }];
  const { found } = await check({
    'a/chainsaw-test.yaml': { apiVersion: 'chainsaw.kyverno.io/v1alpha1', kind: 'Test', spec: { steps } },
    'a/given.yaml': partial('given'),
    'a/expected.yaml': partial('expected'),
    'b/01-assert.yaml': partial('asserted', { colour: 'red' }),
  });
  t.deepEqual(found.map(([code, file]) => `${code} ${file}`).sort(), [
    'field-dropped b/01-assert.yaml',
    'object-refused a/given.yaml',
  ]);
});

test('an id that an expression may leave out does not clash with its reference', async (t) => {
  const withId = (vpcID) => {
    const spec = { vpcID, vpcRef: { from: { name: '${schema.spec.vpc}' } }, cidrBlock: '10.0.0.0/24' };
    return verdicts({ 'a.yaml': resource('a', spec, { service: 'ec2', kind: 'Subnet', namespace: 'shop' }) });
  };
  t.deepEqual(await withId('${schema.spec.id != "" ? schema.spec.id : omit()}'), []);
  t.deepEqual(await withId('${schema.spec.id}'), ['error reference-unresolved']);
});

test('the fix for a wrong type says what to write, and an object with no name is called so', async (t) => {
  const { text } = await check({ 'a.yaml': queue('', { queueName: 'jobs', tags: [{ key: 'a' }] }) });
  t.regex(oneLine(text), /Write spec\.tags as a map\./);
  t.regex(oneLine(text), /error: Queue with no name in shop \(object-refused\)/);
});
