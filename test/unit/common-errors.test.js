import test from 'ava';
import { parseError } from '../../src/domain/ack/errors/parsed-error.ts';
import { denial, managed, recoverable, referenceFailure, synced, terminal } from '../support/ack-objects.js';
import { deployment, file, manifestFile, resource } from '../support/builders.js';
import { unwrapped } from '../support/doctor.js';
import { examine } from '../support/engine.js';

const v1 = (code, words) => `${code}: ${words}\n\tstatus code: 400, request id: 0a1b`;
const v2 = (operation, code, words) =>
  `operation error Depot: ${operation}, https response error StatusCode: 400, RequestID: 0a1b, api error ${code}: ${words}`;
const unsent = (cause) =>
  `operation error Depot: GetCrate, https response error StatusCode: 0, RequestID: , request send failed, Post "https://depot.eu-west-1.amazonaws.com/": ${cause}`;
const DELETED = { deletionTimestamp: '2025-03-01T09:00:00Z' };

const why = (...objects) => examine(['why', '-A', '--from', manifestFile(objects.flat())]);
const failing = (text, options, spec = { name: 'tools' }) => managed('a', spec, recoverable(text), options);
const only = ({ findings }, wanted) => findings.find(({ code }) => code === wanted);
const codes = ({ findings }) => findings.map(({ code }) => code);

test('an error is taken apart in each framing', (t) => {
  t.like(parseError(v1('Throttling', 'Slow.')), { awsCode: 'Throttling', operation: undefined, awsMessage: 'Slow.' });
  t.like(parseError(v2('GetCrate', 'A.B', 'No.')), { awsCode: 'A.B', operation: 'GetCrate', awsMessage: 'No.' });
  t.like(parseError('An error occurred (Gone) when calling the GetCrate operation: No.'), {
    awsCode: 'Gone',
    operation: 'GetCrate',
  });
  t.like(parseError('cannot update crate ValidationException: No.', v2('PutCrate', 'X', '')), {
    awsCode: 'ValidationException',
    operation: 'PutCrate',
  });
  t.is(parseError(unsent('EOF')).awsCode, undefined);
});

for (const text of [
  v1('InvalidGroup.Duplicate', "The security group 'tools' already exists for VPC 'vpc-1'"),
  v2('CreateQueue', 'QueueNameExists', 'A queue of this name has other attributes'),
  v2('CreateTargetGroup', 'DuplicateTargetGroupName', 'A target group with the same name exists'),
  'ResourceInUseException: Stream tools under account 111122223333 already exists.',
  'ConflictException: An API with this name already exists',
]) {
  test(`exists: ${text.slice(-60)}`, async (t) => {
    t.deepEqual(codes(await why(failing(text))), ['already-exists']);
  });
}

test('a resource in use is no refused deletion unless it is being deleted', async (t) => {
  const report = await why(failing(v2('UpdateCrate', 'ResourceInUseException', 'The crate is in use.')));
  t.deepEqual(codes(report), ['resource-error']);
  t.regex(report.text, /AWS refuses UpdateCrate with ResourceInUseException/);
});

test("words that AWS quotes are not read as the network's", async (t) => {
  t.deepEqual(codes(await why(failing(v1('ValidationError', "Bad name 'x509: no such host'")))), ['resource-error']);
});

test('an error gets one story: the traced field, unless its cause lies outside the spec', async (t) => {
  const spec = { name: 'tools', subnetIDs: ['subnet-1', 'subnet-12'], role: 'arn:aws:iam::111122223333:role/app' };
  const stories = async (...error) =>
    codes(await why(failing(v1(...error), {}, spec))).filter((code) => code !== 'resource-error');
  t.deepEqual(await stories('InvalidSubnetID.NotFound', "The subnet ID 'subnet-12' does not exist"), [
    'aws-rule-broken',
  ]);
  t.deepEqual(await stories('InvalidParameterException', `Role ${spec.role} could not be assumed`), ['common-error']);
});

test('a role that the error does not repeat is found by its field', async (t) => {
  const text = 'InvalidParameterValueException: The role defined for the function cannot be assumed by Lambda.';
  t.is(only(await why(failing(text, {}, { role: 'arn:x' })), 'common-error').details.mentions, 'spec.role');
});

test('a Terminal error with no row names the code, the operation and the field', async (t) => {
  const report = await why(managed('a', { size: 'huge' }, terminal(v2('CreateCrate', 'BadSize', 'Not huge, please'))));
  t.regex(unwrapped(report.text), /AWS refuses CreateCrate with BadSize.*Check spec\.size/);
});

for (const [gone, kind, spec, text, more] of [
  [
    true,
    'Queue',
    { queueName: 'tools' },
    v1('AWS.SimpleQueueService.NonExistentQueue', 'The specified queue does not exist.'),
  ],
  [
    true,
    'DBInstance',
    { dbInstanceIdentifier: 'tools' },
    v2('DeleteDBInstance', 'DBInstanceNotFound', 'DBInstance tools not found.'),
  ],
  [
    true,
    'Table',
    { tableName: 'tools' },
    'ResourceNotFoundException: Requested resource not found: Table: tools not found',
  ],
  [true, 'Role', { name: 'tools' }, v1('NoSuchEntity', 'The role with name tools cannot be found.')],
  [
    false,
    'Queue',
    { queueName: 'tools' },
    v1('QueueDoesNotExist', 'The specified queue does not exist or you do not have access to it.'),
  ],
  [false, 'Role', { name: 'tools' }, v1('NoSuchEntity', 'The role policy with name tools cannot be found.')],
  [
    false,
    'Role',
    { name: 'tools' },
    v1('NoSuchEntity', 'Policy arn:aws:iam::111122223333:policy/tools was not found.'),
  ],
  [
    false,
    'DBInstance',
    { dbInstanceIdentifier: 'tools' },
    v1('DBInstanceNotFound', 'DBInstance tools-source not found.'),
  ],
  [false, 'DBInstance', { dbInstanceIdentifier: 'tools' }, v1('DBClusterNotFoundFault', 'DBCluster tools not found.')],
  [false, 'Bucket', { name: 'tools' }, v2('PutBucketLogging', 'NoSuchBucket', 'The specified bucket does not exist')],
  [false, 'Bucket', { name: 'tools' }, v1('NoSuchBucketPolicy', 'The specified policy does not exist')],
  [
    false,
    'Table',
    { tableName: 'tools' },
    'ResourceNotFoundException: Table: tools not found',
    deployment({ env: { AWS_REGION: 'us-east-2' } }),
  ],
]) {
  test(['a deleted', kind, gone ? 'is' : 'is not', 'gone by', text].map(String).join(' '), async (t) => {
    const report = await why(failing(text, { kind, ...DELETED }, spec), more ?? []);
    t.is(only(report, 'deletion-stuck').details.perhapsGone, gone || undefined);
    t.notRegex(unwrapped(report.text), /leaves nothing behind/);
    t.is(/stays behind/.test(unwrapped(report.text)), !gone);
  });
}

test('removing a finalizer leaves nothing behind only where the controller refuses to ask another account', async (t) => {
  const isProven = async (version, options) => {
    const table = { service: 'dynamodb', kind: 'Table', ...DELETED };
    const gone = failing('ResourceNotFoundException: Table: tools not found', table, { tableName: 'tools' });
    const controller = deployment({ service: 'dynamodb', version, env: { AWS_REGION: 'eu-west-1' } });
    controller.spec.template.spec.containers[0].args.push(...(options ?? []));
    return /leaves nothing behind/.test(unwrapped((await why(gone, controller)).text));
  };
  t.true(await isProven('1.9.2'));
  t.false(await isProven('1.9.2', ['--enable-carm=false']));
  t.false(await isProven('1.4.0'));
});

test('an AdoptedResource that finds nothing is reported from its own condition', async (t) => {
  const status = { conditions: [{ type: 'ACK.Adopted', status: 'False', message: 'resource not found' }] };
  const adopted = {
    ...resource('a', {}, { kind: 'AdoptedResource', status }),
    apiVersion: 'services.k8s.aws/v1alpha1',
  };
  t.is(only(await why(adopted), 'common-error').details.meaning, 'adoption-not-found');
});

test('a finalizer keeps an adoption from running', async (t) => {
  const annotations = { 'services.k8s.aws/adoption-policy': 'adopt-or-create' };
  const report = await why(failing(v1('EntityAlreadyExists', 'It is there.'), { annotations }));
  t.is(only(report, 'adoption-invalid').details.problem, 'skipped');
  t.deepEqual(codes(await why(managed('a', {}, synced, { annotations }))), []);
});

const ADOPT = { 'services.k8s.aws/adoption-policy': 'adopt' };
const ID_REQUIRED = referenceFailure('resource reference wrapper or ID required: ShelfID,ShelfRef');

test('an adopted annotation without the finalizer keeps an adoption from running', async (t) => {
  const annotations = { ...ADOPT, 'services.k8s.aws/adopted': 'true' };
  const copied = await why(managed('a', {}, ID_REQUIRED, { annotations, finalizers: [] }));
  t.deepEqual(codes(copied), ['adoption-invalid']);
  t.regex(unwrapped(copied.text), /Remove the annotation services\.k8s\.aws\/adopted/);
  const adopted = await why(managed('a', {}, ID_REQUIRED, { annotations }));
  t.deepEqual(codes(adopted), ['reference-unresolved']);
  t.is(adopted.findings[0].details.problem, 'neither-set');
});

test('the JSON error of a missing adoption-fields annotation is no second fault', async (t) => {
  const text = 'unexpected end of JSON input';
  t.deepEqual(codes(await why(failing(text, { annotations: ADOPT, finalizers: [] }))), ['adoption-invalid']);
  t.deepEqual(codes(await why(failing(text, { annotations: ADOPT }))), ['resource-error']);
});

test("the controller's error shows that a reference's kind has no CRD", async (t) => {
  const failure = referenceFailure('no matches for kind "Key" in version "kms.services.k8s.aws/v1alpha1"');
  const report = await why(managed('a', { kmsKeyRef: { from: { name: 'data' } } }, failure));
  t.is(only(report, 'reference-unresolved').details.problem, 'missing-crd');
});

test("no policy is widened for a role outside the object's account", async (t) => {
  const text = denial('depot:GetCrate', 'arn:aws:depot:eu-west-1:444455556666:crate/tools');
  const unassumed = await why(failing(text, { aws: { ownerAccountID: '444455556666' } }));
  t.regex(unwrapped(unassumed.text), /did not assume a role in account 444455556666.*Do not widen/);
  t.is(only(unassumed, 'iam-denied').details.statements, undefined);
  t.truthy(only(await why(failing(text)), 'iam-denied').details.statements);
  const shared = { aws: { ownerAccountID: '444455556666' }, annotations: { 'services.k8s.aws/adopted': 'true' } };
  t.regex(unwrapped((await why(failing(text, shared))).text), /resource's own policy.*role mapping instead/);
});

test("a role that was not assumed gets no Allow from another object's denial, or from --policy", async (t) => {
  const denied = (name, ownerAccountID) =>
    managed(
      name,
      {},
      recoverable(denial('depot:GetCrate', `arn:aws:depot:eu-west-1:${ownerAccountID}:crate/${name}`)),
      {
        aws: { ownerAccountID },
      },
    );
  const dump = manifestFile([denied('theirs', '444455556666'), denied('ours', '111122223333')]);
  const Statement = [{ Effect: 'Allow', Action: 'depot:GetCrate', Resource: 'arn:aws:depot:*:*:crate/other' }];
  for (const flags of [[], ['--policy', file(JSON.stringify({ Version: '2012-10-17', Statement }))]]) {
    const { findings, text } = await examine(['why', '-A', '--from', dump, ...flags]);
    t.regex(unwrapped(text), /did not assume a role in account 444455556666/);
    const advice = JSON.stringify(findings.map(({ details }) => [details.statements, details.policy]));
    t.regex(advice, /crate\/ours/);
    t.notRegex(advice, /crate\/theirs/);
  }
});

test('a control character is blamed only if AWS states no other rule', async (t) => {
  const explain = async (words) => (await why(failing(v1('InvalidParameterValue', words)))).text;
  t.regex(await explain("The input isn't valid. Input can't contain control characters."), /such as a newline/);
  for (const words of [
    'The password must have 8 to 41 characters and cannot contain control characters.',
    'The password cannot contain control characters, spaces or @.',
  ])
    t.notRegex(await explain(words), /such as a newline/);
});

test("a denial that opens with a state machine's role is blamed on that role", async (t) => {
  const text = v1('AccessDeniedException', 'The state machine role does not have permission to write logs');
  t.regex(unwrapped((await why(failing(text))).text), /It is not the controller's own role/);
});

for (const [cause, message] of [
  [
    'pod-identity-untrusted',
    '[0a]: (AccessDeniedException): EKS does not have permissions to assume the associated role., fault: client',
  ],
  [
    'pod-identity-agent-down',
    'failed to load credentials, Get "http://169.254.170.23/v1/credentials": dial tcp: connection refused',
  ],
]) {
  test(cause, async (t) => {
    const report = await examine(['why', '--message', message]);
    t.deepEqual(codes(report), ['aws-credentials']);
    t.is(report.findings[0].details.cause, cause);
  });
}

const FIELD = 'spec.sseSpecification.kmsMasterKeyRef';
const ARGO = `error building typed value from config resource: .${FIELD}: field not declared in schema`;

for (const message of [
  ARGO,
  `Table in version "v1alpha1" cannot be handled as a Table: strict decoding error: unknown field "${FIELD}"`,
  'error validating data: ValidationError(Table.spec.sseSpecification): unknown field "kmsMasterKeyRef" in aws.k8s.services.dynamodb.v1alpha1.Table.spec.sseSpecification',
]) {
  test(`a schema error leads to the first release with the field: ${message.slice(0, 30)}`, async (t) => {
    const { details } = only(await examine(['why', '--message', message]), 'field-undeclared');
    t.like(details, { path: FIELD, home: { service: 'dynamodb', kind: 'Table', since: '1.2.21' } });
  });
}

test('an upgrade is advised only if the running controller lacks the field', async (t) => {
  const on = async (version) =>
    unwrapped(
      (
        await examine([
          'why',
          '-A',
          '--message',
          ARGO,
          '--from',
          manifestFile(deployment({ service: 'dynamodb', version })),
        ])
      ).text,
    );
  t.regex(await on('1.2.20'), /Upgrade the dynamodb controller to 1\.2\.21/);
  t.notRegex(await on('1.4.0'), /pgrade the dynamodb controller/);
});

test("a schema error about another project's kind is not ACK's", async (t) => {
  const message =
    'failed to create typed patch object (a/b; apps/v1, Kind=Deployment): .spec.x: field not declared in schema';
  t.deepEqual(codes(await examine(['why', '--message', message])), ['resource-error']);
});
