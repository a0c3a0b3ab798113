import test from 'ava';
import { downControllers } from '../../src/checks/controllers/controller-down.ts';
import { missingServiceAccounts } from '../../src/checks/controllers/service-account-missing.ts';
import { resolveCauses } from '../../src/engine/causes.ts';
import { CRASHING, errorLine, managed, podOf, synced } from '../support/ack-objects.js';
import { crd, deployment, file, manifestFile } from '../support/builders.js';
import { unwrapped } from '../support/doctor.js';
import { examine } from '../support/engine.js';

const UNLISTED = 'failed to list *v1alpha1.Crate: json: cannot unmarshal ';
const TIMED_OUT = 'failed to wait for crate caches to sync: timed out waiting for cache to be synced';

const withPod = (options, status = CRASHING) => [deployment(options), podOf(deployment(options), status)];
const logOf = (errors, fields = {}) => [
  '--logs',
  file(errors.map((error) => errorLine(error, fields)).join('\n'), 'a.log'),
];
const why = (objects, ...args) => examine(['why', '-A', '--from', manifestFile(objects.flat()), ...args.flat()]);
const all = ({ findings }, wanted) => findings.filter(({ code }) => code === wanted);

test('a given log belongs to the one crashing controller, and its first error is quoted', async (t) => {
  const report = await why([withPod(), withPod({ service: 'yard' }, {})], logOf(['the shelf fell', TIMED_OUT]));
  t.like(all(report, 'controller-down')[0].details, { controller: 'depot', firstError: 'the shelf fell' });
  t.regex(report.text, /the shelf fell/);
});

test("a log that names another service is not the crashing controller's", async (t) => {
  const report = await why([withPod()], logOf(['the shelf fell'], { 'aws.service': 'yard' }));
  t.is(all(report, 'controller-down')[0].details.lastError, undefined);
});

test('a cache that does not sync is the cause only if nothing else is', async (t) => {
  const meanings = async (...errors) =>
    all(await why([withPod()], logOf(errors)), 'common-error').map(({ details }) => details.meaning);
  t.deepEqual(await meanings(TIMED_OUT), ['cache-sync-timeout']);
  t.deepEqual(await meanings('Get "https://10.0.0.1:443/api": dial tcp 10.0.0.1:443: i/o timeout', TIMED_OUT), [
    'api-server-unreachable',
  ]);
});

test('an empty region is seen in the Deployment, but only of a controller that crashes', async (t) => {
  const settings = async (options, status) =>
    all(await why([withPod(options, status)]), 'controller-misconfigured').map(({ details }) => details.setting);
  const env = { AWS_REGION: '' };
  t.deepEqual(await settings({ env, args: ['--aws-region', '$(AWS_REGION)'] }), ['--aws-region']);
  t.deepEqual(await settings({ env, args: ['--aws-region', 'eu-west-1'] }), []);
  t.deepEqual(await settings({ env }, {}), []);
  t.deepEqual(await settings({}), []);
});

test('a kind that the chart omits is found with no log, unless its CRD is there', async (t) => {
  const rds = withPod({ service: 'rds', version: 'v0.0.2' });
  const [instances, clusters] = ['DBInstance', 'DBCluster'].map((kind) => crd({ service: 'rds', kind }));
  const clusterIn = (report) => all(report, 'watched-crd-missing').find(({ details }) => details.kind === 'DBCluster');
  t.like(clusterIn(await why([rds, instances])).details, { omittedByChart: true, shippedFrom: '0.0.3' });
  t.is(clusterIn(await why([rds, instances, clusters])), undefined);
  t.is(clusterIn(await why([rds])), undefined);
});

for (const [complaint, good, bad, path] of [
  ['bool into Go struct field CrateSpec.items.spec.open of type string', { open: 'true' }, { open: true }, 'spec.open'],
  [
    'array into Go struct field CrateSpec.items.spec.tags of type map[string]*string',
    { tags: { a: 'b' } },
    { tags: [] },
    'spec.tags',
  ],
  [
    'object into Go struct field CrateSpec.items.spec.tags of type string',
    { tags: { a: 'b' } },
    { tags: { a: {} } },
    'spec.tags.a',
  ],
  [
    'number into Go struct field Lid.items.spec.lids.size of type string',
    { lids: [{ size: '1' }] },
    { lids: [{}, { size: 1 }] },
    'spec.lids[1].size',
  ],
  ['number 1.5 into Go struct field CrateSpec.size of type int64', { size: 2 }, { size: 1.5 }, 'spec.size'],
]) {
  test('the object is found: '.concat(complaint), async (t) => {
    const report = await why(
      [withPod(), managed('good', good, synced), managed('bad', bad, synced)],
      logOf([UNLISTED.concat(complaint), TIMED_OUT]),
    );
    const found = all(report, 'object-undecodable');
    t.deepEqual(
      found.map(({ subject, details }) => [subject.name, details.path]),
      [['bad', path]],
    );
    t.deepEqual(all(report, 'controller-down')[0].causedBy, [found[0].id]);
  });
}

test('an undecodable value that looks secret is masked', async (t) => {
  const complaint =
    'string into Go struct field CrateSpec.items.spec.masterPassword of type v1alpha1.SecretKeyReference';
  const objects = [withPod(), managed('bad', { masterPassword: 'hunter2-hunter2' }, synced)];
  const report = await why(objects, logOf([UNLISTED.concat(complaint)]));
  t.is(all(report, 'object-undecodable')[0].subject.name, 'bad');
  t.notRegex(report.text + JSON.stringify(report.findings), /hunter2/);
});

const waiting = (reason, message) => ({ ready: false, state: { waiting: { reason, message } } });
const ended = (terminated) => ({ ...CRASHING, lastState: { terminated } });

for (const [status, advice] of [
  [ended({ exitCode: 137, reason: 'OOMKilled' }), /resources\.limits\.memory/],
  [ended({ exitCode: 137, reason: 'Error' }), /liveness probe/],
  [ended({ exitCode: 128, message: 'exec format error' }), /kubernetes\.io\/arch/],
  [waiting('ErrImagePull', 'depot-controller:v1.0.0: not found'), /correct image\.repository and image\.tag/],
  [waiting('ErrImagePull', '401 Unauthorized'), /set image\.pullSecrets/],
  [waiting('CreateContainerConfigError', 'secret "keys" not found'), /aws\.credentials\.secretName/],
]) {
  test(`a failing pod gets its step: ${advice.source}`, async (t) => {
    t.regex(unwrapped((await why([withPod({}, status)])).text), advice);
  });
}

test('a missing ServiceAccount explains a Deployment without pods, and not one that was deleted', (t) => {
  const workload = { service: 'depot', deployment: deployment() };
  const deleted = { deployment: deployment({ name: 'deleted' }) };
  deleted.deployment.spec.template.spec.serviceAccountName = workload.deployment.spec.template.spec.serviceAccountName;
  const controllers = [
    { controller: { service: 'depot', workload }, outage: { state: 'not-starting' } },
    { controller: { service: 'yard', lostWorkload: deleted }, outage: { state: 'deployment-missing' } },
  ];
  const [account] = missingServiceAccounts.run({ controllersWithoutAccount: [{ workload }] });
  const down = downControllers.run({ controllers, resources: [], errors: [], crds: { statuses: [] }, now: 0 });
  t.deepEqual(
    resolveCauses(down, [account]).map(({ causedBy }) => causedBy),
    [[account.id], [], []],
  );
});
