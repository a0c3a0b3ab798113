// States in which a plausible step or reassurance would do harm, or an alarm would be false.
import test from 'ava';
import { findInterruptedCreate } from '../../src/domain/ack/errors/interrupted-create.ts';
import { classifySpelling } from '../../src/domain/ack/loops/spellings.ts';
import { describeFindings } from '../../src/engine/entries.ts';
import { managed, recoverable, referenceFailure, synced, terminal } from '../support/ack-objects.js';
import { crd, file, manifestFile } from '../support/builders.js';
import { examine } from '../support/engine.js';

const why = (...objects) => examine(['why', '-A', '--from', manifestFile(...objects)]);
const found = (code, { findings }) => findings.find((finding) => finding.code === code);
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();
const withStatus = (object, status) => ({ ...object, status: { ...object.status, ...status } });
const DATABASE = { service: 'rds', kind: 'DBInstance' };
const FUNCTION = { service: 'lambda', kind: 'Function' };
const DELETING = { deletionTimestamp: daysAgo(1) };

test('a refused secret that reads like an ordinary word is not in the summary', async (t) => {
  const report = await why(
    managed('a', { authToken: 'sunshine' }, terminal('api error InvalidParameterValue: Invalid AuthToken provided.'), {
      service: 'elasticache',
      kind: 'ReplicationGroup',
    }),
    managed(
      'b',
      { environment: { variables: { PIN: 'correct horse' } } },
      terminal("api error InvalidParameterValueException: Invalid value 'correct horse' for environment variable PIN"),
      FUNCTION,
    ),
  );
  t.regex(report.text, /spec.authToken \("<masked>"\)/);
  t.notRegex(JSON.stringify(report), /sunshine|horse/);
});

test('a resource is not gone if the call asked under another name, or in another place', async (t) => {
  const isGone = async (name, asked) => {
    const error = recoverable(
      `operation error Lambda: DeleteFunction, api error ResourceNotFoundException: Function not found: arn:aws:lambda:${asked}:function:${name}`,
    );
    const aws = { arn: 'arn:aws:lambda:eu-west-1:111122223333:function:orders' };
    return found('deletion-stuck', await why(managed('a', { name }, error, { ...FUNCTION, ...DELETING, aws }))).details
      .gone;
  };
  t.true(await isGone('orders', 'eu-west-1:111122223333'));
  t.falsy(await isGone('order', 'eu-west-1:111122223333'));
  t.falsy(await isGone('orders', 'us-west-2:111122223333'));
  t.falsy(await isGone('orders', 'eu-west-1:444455556666'));
});

test('a deletion that would take a shared resource is protected before it is unblocked', async (t) => {
  const bucket = (name, conditions, more) =>
    managed(name, { name: 'data' }, conditions, {
      service: 's3',
      kind: 'Bucket',
      aws: { arn: 'arn:aws:s3:::data' },
      ...more,
    });
  const full = recoverable('operation error S3: DeleteBucket, api error BucketNotEmpty: The bucket is not empty');
  const planWith = async (more) =>
    JSON.stringify((await why(bucket('a', synced), bucket('b', full, { ...DELETING, ...more }))).plan);
  t.regex(await planWith(), /Do not empty.*kubectl annotate \S*\/b [^"]*retain.*empty the resource/);
  const chosen = await planWith({ annotations: { 'services.k8s.aws/deletion-policy': 'delete' } });
  t.regex(chosen, /Do not empty.*Wait until the pending deletions are protected/);
  t.notRegex(chosen, /kubectl annotate/);
});

test('only a call that follows a create makes an existing resource look half-made', (t) => {
  const isHalfMade = (kind, operation) =>
    findInterruptedCreate(managed('a', {}, terminal('Resource already exists'), { kind, finalizers: [] }), [
      { type: 'error', text: `operation error Service: ${operation}, api error Throttling: Rate exceeded` },
    ]) !== undefined;
  t.true(isHalfMade('Bucket', 'PutBucketPolicy'));
  t.false(isHalfMade('Bucket', 'AssumeRoleWithWebIdentity'));
  t.false(isHalfMade('DBInstance', 'RestoreDBInstanceFromDBSnapshot'));
  t.false(isHalfMade('Parameter', 'PutParameter'));
});

test('no command removes the id that an adoption wrote beside a reference', async (t) => {
  const stepFor = async (annotations) => {
    const spec = { role: 'arn:aws:iam::111122223333:role/old', roleRef: { from: { name: 'new' } } };
    const managedFields = [{ manager: 'controller', operation: 'Update', fieldsV1: { 'f:spec': { 'f:role': {} } } }];
    const error = referenceFailure('resource reference wrapper and ID cannot be used together: Role,RoleRef');
    const report = await why(managed('a', spec, error, { ...FUNCTION, managedFields, annotations }));
    return JSON.stringify(found('spec-rewritten', report).fix[0]);
  };
  t.regex(await stepFor({}), /kubectl patch/);
  const adopted = await stepFor({ 'services.k8s.aws/adopted': 'true' });
  t.notRegex(adopted, /kubectl patch/);
  t.regex(adopted, /gives the same value/);
});

test('findings that cause one another each stand on their own', async (t) => {
  const { findings } = await why(...['a', 'b'].map((name) => managed(name, {}, terminal('no'))));
  const [a, b] = findings.filter(({ code }) => code === 'resource-terminal');
  const circle = [
    { ...a, causedBy: [b.id] },
    { ...b, causedBy: [a.id] },
  ];
  const entries = describeFindings(circle, { upgrading: false, now: Date.now() });
  t.deepEqual(
    entries.map(({ causedBy }) => causedBy),
    [[], []],
  );
});

test('a stopped database, a failover and a job that failed long ago are no alarm', async (t) => {
  const old = { creationTimestamp: daysAgo(40) };
  const job = (status) =>
    withStatus(managed('c', {}, synced, { service: 'sagemaker', kind: 'TrainingJob', ...old }), {
      trainingJobStatus: 'Failed',
      ...status,
    });
  const report = await why(
    withStatus(managed('a', {}, { type: 'ACK.ResourceSynced', status: 'False' }, { ...DATABASE, ...old }), {
      dbInstanceStatus: 'stopped',
    }),
    withStatus(managed('b', {}, synced, { service: 'rds', kind: 'DBCluster' }), { status: 'failing-over' }),
    job(),
  );
  t.deepEqual(
    report.findings.map(({ severity }) => severity),
    ['info', 'info'],
  );
  t.is(found('resource-unhealthy', await why(job({ lastModifiedTime: daysAgo(1) }))).severity, 'error');
});

test('lists in another order are the same JSON only in a policy', (t) => {
  t.is(classifySpelling('{"Statement":[{"Action":["a","b"]}]}', '{"Statement":[{"Action":["b","a"]}]}'), 'equal-json');
  t.is(
    classifySpelling('{"Choices":[{"Next":"a"},{"Next":"b"}]}', '{"Choices":[{"Next":"b"},{"Next":"a"}]}'),
    undefined,
  );
});

test("a secret that AWS's reason in the status repeats is masked", async (t) => {
  const database = managed('a', { tdeCredentialPassword: 'sunshine' }, synced, DATABASE);
  const statusInfos = [{ message: 'cannot open the wallet with sunshine' }];
  const report = await why(withStatus(database, { dbInstanceStatus: 'failed', statusInfos }));
  t.regex(report.text, /wallet with <masked>/);
  t.notRegex(JSON.stringify(report), /sunshine/);
});

test('a create that stopped halfway says how the call failed', async (t) => {
  const object = managed('a', {}, terminal('Resource already exists'), { finalizers: [] });
  const error =
    'operation error Depot: PutLabels, https response error StatusCode: 400, RequestID: 1, api error Throttling: Rate exceeded';
  const line = { level: 'error', msg: 'Reconciler error', kind: 'Crate', namespace: 'default', name: 'a', error };
  const report = await examine([
    'why',
    '-A',
    '--from',
    manifestFile(object),
    '--logs',
    file(JSON.stringify(line), 'log'),
  ]);
  t.regex(found('already-exists', report).summary, /failed at PutLabels with Throttling,/);
});

test('a clash of a kind that has no name asks for another value of the fields that identify it', async (t) => {
  const stepFor = async (spec, type) =>
    found(
      'already-exists',
      await why(managed('a', spec, terminal('Resource already exists'), { ...type, finalizers: [] })),
    ).fix[0].text;
  t.regex(
    await stepFor({ fileSystemID: 'fs-1', subnetID: 'subnet-1' }, { service: 'efs', kind: 'MountTarget' }),
    /choose another spec\.fileSystemID or spec\.subnetID\./,
  );
  t.regex(await stepFor({ dbInstanceIdentifier: 'orders' }, DATABASE), /choose another name in the spec/);
});

test('retain is not said to keep a resource that AWS has begun to delete', async (t) => {
  const stuck = async (dbInstanceStatus, annotations) => {
    const error = recoverable('operation error RDS: DeleteDBInstance, api error OddException: no');
    const object = managed('a', { dbInstanceIdentifier: 'a' }, error, { ...DATABASE, ...DELETING, annotations });
    const report = await why(withStatus(object, { dbInstanceStatus }));
    const { details, fix } = found('deletion-stuck', report);
    return [details.effect, JSON.stringify(fix).includes('retain')];
  };
  t.deepEqual(await stuck('available'), [undefined, true]);
  t.deepEqual(await stuck('delete-failed'), [undefined, true]);
  t.deepEqual(await stuck('DELETING_FAILED'), [undefined, true]);
  t.deepEqual(await stuck('deleting'), ['deletes', false]);
  t.deepEqual(await stuck('DELETION_IN_PROGRESS'), ['deletes', false]);
  t.deepEqual(await stuck('deleting', { 'services.k8s.aws/deletion-policy': 'retain' }), ['deletes', false]);
});

const instance = (name, dbInstanceStatus, more) =>
  withStatus(
    managed(
      name,
      { dbInstanceIdentifier: 'orders' },
      { type: 'ACK.ResourceSynced', status: 'False' },
      {
        ...DATABASE,
        aws: { arn: 'arn:aws:rds:eu-west-1:111122223333:db:orders' },
        ...more,
      },
    ),
    { dbInstanceStatus },
  );

test('a deletion in AWS that the object did not ask for is no ordinary wait', async (t) => {
  const report = await why(instance('a', 'deleting'));
  t.is(found('resource-unhealthy', report).severity, 'error');
  t.regex(JSON.stringify(report.plan), /who asked AWS to delete/);
  t.notRegex(report.text, /ordinary wait/);
  t.falsy(found('resource-unhealthy', await why(instance('a', 'deleting', DELETING))));
  t.falsy(found('resource-unhealthy', await why(instance('a', 'deleting', { finalizers: [] }))));
  const stage = managed('a', {}, synced, { service: 'apigateway', kind: 'Stage' });
  t.falsy(found('resource-unhealthy', await why(withStatus(stage, { cacheClusterStatus: 'DELETE_IN_PROGRESS' }))));
});

test('retain is not offered for a shared resource that AWS has begun to delete', async (t) => {
  const planAt = async (state) =>
    JSON.stringify((await why(instance('a', 'available'), instance('b', state, DELETING))).plan);
  t.regex(await planAt('available'), /kubectl annotate/);
  const late = await planAt('deleting');
  t.regex(late, /comes too late/);
  t.regex(late, /set it first, or ACK deletes again/);
  t.notRegex(late, /kubectl annotate/);
});

test('retain is not said to keep all that a deleted CRD had', async (t) => {
  const { metadata, ...rest } = crd();
  const dump = manifestFile({ ...rest, metadata: { ...metadata, ...DELETING } });
  const { fix } = found(
    'crd-terminating',
    await examine(['diff', '--from', dump, '-f', manifestFile(managed('a', {}))]),
  );
  t.regex(fix[0].text, /to keep the resources that AWS has not begun to delete/);
});

test('a grant that lets the controller strip a resource comes after a look at the spec', async (t) => {
  const firstStep = async (action, more) => {
    const error = recoverable(
      `AccessDenied: User: arn:aws:sts::111122223333:assumed-role/ack/1 is not authorized to perform: iam:${action} on resource: arn:aws:iam::111122223333:role/app because no identity-based policy allows the iam:${action} action`,
    );
    const role = managed('a', { name: 'app' }, error, { service: 'iam', kind: 'Role', ...more });
    return found('iam-denied', await why(role)).fix[0].text;
  };
  t.regex(await firstStep('DetachRolePolicy'), /removes what the spec omits/);
  t.regex(await firstStep('DetachRolePolicy', DELETING), /^Add this statement/);
  t.regex(await firstStep('AttachRolePolicy'), /^Add this statement/);
  t.regex(await firstStep('DeletePolicyVersion'), /^Add this statement/);
});

test('a secret that is scheduled for deletion is restored, not waited for', async (t) => {
  const error = recoverable(
    "operation error Secrets Manager: UpdateSecret, api error InvalidRequestException: You can't perform this operation on the secret because it was marked for deletion.",
  );
  const report = await why(managed('a', { name: 'db' }, error, { service: 'secretsmanager', kind: 'Secret' }));
  t.regex(found('common-error', report).fix[0].text, /^If it is still needed, run .*restore-secret/);
});

test('a bucket whose name another account has is not said to exist', async (t) => {
  const error = terminal('operation error S3: CreateBucket, api error BucketAlreadyExists: The name is not available.');
  const more = { service: 's3', kind: 'Bucket', generation: 2, aws: { arn: 'arn:aws:s3:::logs' } };
  const { text } = found('common-error', await why(managed('a', { name: 'logs' }, error, more))).fix[0];
  t.regex(text, /check that the resource still exists, and is yours/);
});
