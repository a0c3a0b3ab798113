// Policies and other documents in strings, and the trust that a role's use needs.
import test from 'ava';
import { rebuildReleaseCrds } from '../../src/domain/ack/atlas/crds.ts';
import { newestRelease } from '../../src/domain/ack/atlas/releases.ts';
import { readDocuments } from '../../src/domain/ack/values/documents.ts';
import { schemaAt, schemaOf } from '../../src/domain/crd/crd.ts';
import { parseFieldPath } from '../../src/domain/crd/field-path.ts';
import { Path } from '../../src/domain/crd/path.ts';
import { findUnknownAction } from '../../src/domain/iam/actions.ts';
import { readDataYaml } from '../../src/io/data.ts';
import { managed, synced, terminal } from '../support/ack-objects.js';
import { resource } from '../support/builders.js';
import { check } from '../support/check.js';
import { diagnoseObjects, withCrds } from '../support/engine.js';
import { bucket, queue } from '../support/repositories.js';

const ack = (service, kind, name, spec, metadata) =>
  resource(name, spec, { service, kind, namespace: 'shop', ...metadata });
const policy = (...Statement) => JSON.stringify({ Version: '2012-10-17', Statement });
const READ = { Effect: 'Allow', Action: 's3:GetObject', Resource: '*' };
const trusts = (Service, Action = 'sts:AssumeRole') => ({ Effect: 'Allow', Principal: { Service }, Action });
const managedPolicy = (policyDocument, metadata) =>
  ack('iam', 'Policy', 'read', { name: 'read', policyDocument }, metadata);
const role = (...statements) =>
  ack('iam', 'Role', 'app', { name: 'app', assumeRolePolicyDocument: policy(...statements) });
const statement = (changes) => managedPolicy(policy({ ...READ, ...changes }));
const principal = (Principal) => role({ ...trusts(), Principal });
const faultsOf = (object) =>
  readDocuments(object).flatMap(({ faults }) =>
    faults.map(({ severity, at, problem }) => `${severity} ${String(Path.of(...at))} ${problem}`),
  );

for (const [name, object, expected] of [
  ['a last comma', managedPolicy('{"Statement": [],}'), /^error .*a comma has nothing after it, at character 17/],
  ['a missing comma', managedPolicy('{\n"Version": "${V}"\n"Statement": []}'), /comma is missing, at its line 2/],
  ['a missing brace', managedPolicy('{"Statement": ${statements}, "Id": "a"'), /ends too soon/],
  ['YAML', queue('jobs', { redrivePolicy: 'maxReceiveCount: 3' }), /^error .*not in double quotes/],
  ['a repeated key', queue('jobs', { redrivePolicy: '{"a": 1, "a": 2}' }), /^warning .*"a" twice/],
  ['broken YAML', ack('eks', 'Addon', 'dns', { configurationValues: '{"a": [1}' }), /neither JSON nor YAML/],
  ['a misspelt key', statement({ Action: undefined, Actions: 's3:*' }), /^error Statement\[0\].Actions is not/],
  ['an effect in lower case', statement({ Effect: 'allow' }), /^error Statement\[0\].Effect/],
  ['no resource', statement({ Resource: undefined }), /^error .*has no Resource/],
  ['a name for an ARN', statement({ Resource: ['assets'] }), /^error .*Resource\[0\] which is not an ARN/],
  ['a principal in an identity policy', statement({ Principal: '*' }), /^error .*not allowed in an identity/],
  ['an operator', statement({ Condition: { StringEqual: { a: 'b' } } }), /^error .*not a condition operator/],
  ['a Sid with a hyphen', statement({ Sid: 'read-all' }), /^error .*letters and digits/],
  ['a repeated Sid', managedPolicy(policy({ ...READ, Sid: 'A' }, { ...READ, Sid: 'A' })), /^error Statement\[1\].Sid/],
  ['a version', managedPolicy(policy(READ).replace('2012', '2024')), /^error Version/],
  ['a large policy', statement({ Resource: `arn:aws:s3:::${'a'.repeat(6144)}` }), /^error .*AWS allows 6144/],
  ['a large trust policy', role(...Array(30).fill(trusts('ec2.amazonaws.com'))), /^warning .*2048 by default/],
  [
    'inline policies that are too large together',
    ack('iam', 'User', 'a', {
      inlinePolicies: { a: policy(...Array(20).fill(READ)), b: policy(...Array(20).fill(READ)) },
    }),
    /^error .*in all/,
  ],
  ['no principal in a bucket policy', bucket('a', { policy: policy(READ) }), /^error .*has no Principal/],
  ['no principal in a queue policy', queue('a', { policy: policy(READ) }), /^warning .*has no Principal/],
  ['a resource in a trust policy', role({ ...trusts('ec2.amazonaws.com'), Resource: '*' }), /^error .*not allowed/],
  ['a service with no domain', principal({ Service: 'lambda' }), /^error .*no service principal/],
  ['a misspelt service', principal({ Service: 'pod.eks.amazonaws.com' }), /^warning .*no service principal/],
  ['a wildcard in a principal', principal({ AWS: 'arn:aws:iam::111122223333:role/*' }), /^error .*no wildcard/],
]) {
  test(`a document is faulted once for ${name}`, (t) => {
    const faults = faultsOf(object);
    t.is(faults.length, 1, faults.join('\n'));
    t.regex(faults[0], expected);
  });
}

test('a placeholder stands for any valid value, and other forms that AWS takes pass', (t) => {
  for (const object of [
    managedPolicy('${schema.spec.policy}'),
    managedPolicy('$POLICY'),
    managedPolicy(''),
    managedPolicy('{}', { annotations: { 'services.k8s.aws/adoption-policy': 'adopt' } }),
    managedPolicy(policy(READ).replace('"*"', '"${a.map(b, {"c": "}"}).join("\\",\\"")}"')),
    managedPolicy(policy(READ).replace('"*"', '{{ toJson .arns }}')),
    managedPolicy(policy(READ).replace('}]', '} ${more ? ", {}" : ""}]')),
    statement({ Resource: ['$BUCKET/*', '<bucket-arn>', '', 'arn:aws:s3:::a/${aws:username}', 'arn:aws:s3:*'] }),
    statement({ Condition: { 'ForAnyValue:StringLikeIfExists': { a: ['b'] }, Bool: { c: true } } }),
    principal({ AWS: ['arn:aws:iam::ACCOUNT:root', '111122223333'], Service: 'delivery.logs.amazonaws.com' }),
    principal({ Service: ['ec2.amazonaws.com.cn', 'logs.eu-west-1.amazonaws.com'] }),
    ack('ecr', 'Repository', 'a', { policy: policy({ ...trusts('lambda.amazonaws.com', 'ecr:*'), Sid: 'a b' }) }),
    ack('ssm', 'Document', 'a', { documentFormat: 'YAML', content: 'a: b' }),
    ack('eks', 'Addon', 'dns', { configurationValues: 'replicaCount: 2' }),
  ])
    t.deepEqual(faultsOf(object), [], JSON.stringify(object.spec));
});

test('an unknown action gets a spelling only if it is likely to be a slip', (t) => {
  for (const action of ['S3:getobject', 's3:Get*', 'logs:*']) t.is(findUnknownAction(action), undefined);
  for (const [action, meant] of [
    ['s3:GetObjcet', 's3:GetObject'],
    ['s3:HeadObject', 's3:GetObject'],
    ['dynamdb:Query', 'dynamodb:Query'],
    ['efs:*', 'elasticfilesystem:*'],
    ['s3:GetObjectV2', undefined],
    ['s3:TeleportObject', undefined],
    ['teleport:Send', undefined],
  ])
    t.is(findUnknownAction(action).didYouMean, meant, action);
  for (const [wrong, right] of Object.entries(readDataYaml('iam-mistaken-names.yaml'))) {
    const toAction = (name) => (name.includes(':') ? name : `${name}:*`);
    t.is(findUnknownAction(toAction(wrong))?.didYouMean, toAction(right));
    t.is(findUnknownAction(toAction(right)), undefined);
  }
});

test('the tables name string fields that the CRDs have', (t) => {
  for (const table of [readDataYaml('documents.yaml'), readDataYaml('role-uses.yaml').uses])
    for (const [service, kinds] of Object.entries(table)) {
      const crds = rebuildReleaseCrds(service, newestRelease(service).version);
      for (const [kind, fields] of Object.entries(kinds)) {
        const schema = schemaOf(crds.find(({ spec }) => spec.names.kind === kind));
        for (const field of Object.keys(fields))
          t.is(schemaAt(schema, parseFieldPath(field))?.type, 'string', `${service} ${kind} ${field}`);
      }
    }
});

test('a fault in a literal block is reported at its own line', async (t) => {
  const text = JSON.stringify(JSON.parse(policy({ ...READ, Effect: 'allow', Action: 's3:GetObjcet' })), null, 2);
  const { found } = await check({ 'a.yaml': managedPolicy(text) });
  t.deepEqual(found, [
    ['document-invalid', 'a.yaml', '"Effect": "allow",'],
    ['iam-action-unknown', 'a.yaml', '"Action": "s3:GetObjcet",'],
  ]);
});

const PODS = 'pods.eks.amazonaws.com';
const BY_REFERENCE = { roleRef: { from: { name: 'app' } } };
const ASSOCIATION = { clusterName: 'main', namespace: 'shop', serviceAccount: 'app' };
const association = (spec) => ack('eks', 'PodIdentityAssociation', 'app', { ...ASSOCIATION, ...spec });

test('a role must trust the service that it is given to', async (t) => {
  const gaps = async (...objects) => {
    const { findings } = await check(Object.fromEntries(objects.map((object, index) => [`${index}.yaml`, object])));
    return findings
      .filter(({ code }) => code === 'trust-incomplete')
      .map(({ severity, details }) => `${severity} ${details.missing.join()}`);
  };
  const byArn = association({ roleARN: 'arn:aws:iam::111122223333:role/team/app' });
  const oidc = { Federated: 'arn:aws:iam::111122223333:oidc-provider/example.com' };
  t.deepEqual(await gaps(role(trusts(PODS)), association(BY_REFERENCE)), ['error sts:TagSession']);
  t.deepEqual(await gaps(role(trusts(PODS))), ['warning sts:TagSession']);
  t.deepEqual(await gaps(role(trusts('ec2.amazonaws.com')), byArn), ['warning sts:AssumeRole,sts:TagSession']);
  t.deepEqual(await gaps(principal(oidc)), ['warning sts:AssumeRoleWithWebIdentity']);
  t.deepEqual(await gaps(role(trusts(PODS), trusts(PODS, 'sts:Tag*')), association(BY_REFERENCE)), []);
  t.deepEqual(await gaps(role(trusts('${service}', '${actions}')), association(BY_REFERENCE)), []);
  t.deepEqual(await gaps(role(trusts(PODS)), association({ ...BY_REFERENCE, disableSessionTags: true })), []);

  const nodes = ack('eks', 'Nodegroup', 'nodes', { nodeRoleRef: BY_REFERENCE.roleRef });
  for (const name of ['ec2.amazonaws.com.cn', 'ec2.c2s.ic.gov', 'ec2.sc2s.sgov.gov', 'ec2.eusc-de-east-1.amazonaws.eu'])
    t.deepEqual(await gaps(role(trusts(name)), nodes), [], name);

  const delivery = role(trusts('delivery.logs.amazonaws.com'));
  const flowLog = (logDestinationType) =>
    ack('ec2', 'FlowLog', 'a', { logDestinationType, deliverLogsPermissionARN: 'arn:aws:iam::111122223333:role/app' });
  t.deepEqual(await gaps(delivery, flowLog('kinesis-data-firehose')), []);
  t.deepEqual(await gaps(delivery, flowLog()), ['warning sts:AssumeRole']);
});

test('the fix for a trust policy lets in no more than the use needs', async (t) => {
  const fixOf = async (...objects) =>
    (await check({ 'a.yaml': objects })).findings.find(({ code }) => code === 'trust-incomplete').fix[0].text;
  t.regex(await fixOf(role(trusts(PODS))), /^Add sts:TagSession to the statement for pods\.eks/);
  const addon = ack('eks', 'Addon', 'dns', { serviceAccountRoleRef: BY_REFERENCE.roleRef });
  t.regex(await fixOf(role(trusts('ec2.amazonaws.com')), addon), /^Use a role .* a Condition that names the service/);
});

test("a kro graph's role is found through the expression that reads its ARN", async (t) => {
  const resources = [
    { id: 'role', template: role(trusts('ec2.amazonaws.com')) },
    { id: 'use', template: association({ roleARN: '${role.status.ackResourceMetadata.arn}' }) },
  ];
  const spec = { schema: { apiVersion: 'v1alpha1', kind: 'App' }, resources };
  const graph = { apiVersion: 'kro.run/v1alpha1', kind: 'ResourceGraphDefinition', metadata: { name: 'app' }, spec };
  const { found } = await check({ 'graph.yaml': graph });
  t.deepEqual(
    found.map(([code]) => code),
    ['trust-incomplete'],
  );
});

async function diagnose(...objects) {
  const { entries } = await diagnoseObjects(withCrds(objects));
  return entries
    .filter(({ severity, causedBy }) => severity !== 'info' && causedBy.length === 0)
    .map(({ code }) => code);
}

const stored = ({ kind, apiVersion, metadata: { name }, spec }, conditions) =>
  managed(name, spec, conditions, { kind, service: apiVersion.split('.')[0] });

test('in a cluster, a document explains only an error about a document', async (t) => {
  const unfilled = statement({ Resource: '${BUCKET}' });
  const refusal = terminal('MalformedPolicyDocument: Syntax errors in policy.');
  t.deepEqual(await diagnose(stored(unfilled, refusal)), ['document-invalid']);
  t.deepEqual(await diagnose(stored(statement({ Effect: 'allow' }), synced)), []);
  t.false(
    (await diagnose(stored(statement({ Effect: 'allow' }), terminal('Throttling: Rate exceeded')))).includes(
      'document-invalid',
    ),
  );
});

test('in a cluster, a fault does not explain an error of another kind', async (t) => {
  const large = { ...READ, Resource: `arn:aws:s3:::${'a'.repeat(10_240)}` };
  for (const [inline, error, isExplained] of [
    [{ ...READ, Sid: 'a-b' }, 'MalformedPolicyDocument: Statement IDs (SID) must be alpha-numeric.', true],
    [{ ...READ, Sid: 'a-b' }, 'MalformedPolicyDocument: Invalid principal in policy: "AWS":"111122223333"', false],
    [{ ...READ, Sid: 'a-b' }, 'LimitExceeded: Maximum policy size of 10240 bytes exceeded for role app', false],
    [large, 'LimitExceeded: Maximum policy size of 10240 bytes exceeded for role app', true],
    [large, 'MalformedPolicyDocument: Syntax errors in policy.', false],
  ]) {
    const object = ack('iam', 'Role', 'app', { name: 'app', inlinePolicies: { a: policy(inline) } });
    t.is((await diagnose(stored(object, terminal(error)))).includes('document-invalid'), isExplained, error);
  }
});

test("in a cluster, a role's trust policy explains why a service cannot assume it", async (t) => {
  const refusal = terminal('InvalidParameterException: Trust policy of the role provided is invalid.');
  const app = stored(role(trusts(PODS)), synced);
  t.deepEqual(await diagnose(app, stored(association(BY_REFERENCE), refusal)), ['trust-incomplete']);
  t.deepEqual(await diagnose(app, stored(association(BY_REFERENCE), synced)), []);
});
