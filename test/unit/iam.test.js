import { readFileSync } from 'node:fs';
import test from 'ava';
import fc from 'fast-check';
import { failedCredentials } from '../../src/checks/iam/aws-credentials.ts';
import { deniedActions } from '../../src/checks/iam/iam-denied.ts';
import { classifyErrors } from '../../src/domain/ack/errors/reported-error.ts';
import { definitionOf } from '../../src/engine/codes.ts';
import { UserError } from '../../src/lib/errors.ts';
import { isAwsRefusal } from '../../src/domain/ack/errors/credentials.ts';
import { parsePolicy } from '../../src/domain/iam/policy.ts';
import { matchesWildcard } from '../../src/domain/iam/wildcard.ts';
import { parseYaml } from '../../src/lib/yaml.ts';
import { ShellCommands } from '../../src/output/command-lines.ts';
import { showLines } from '../../src/output/lines.ts';
import { showFix } from '../../src/output/steps.ts';
import { deployment, resource as ackObject } from '../support/builders.js';
import { matches } from '../support/matches.js';
import { needingSharedData, sharedFile } from '../support/shared-data.js';

const ACCOUNT = '210987654321';
const CALLER = `arn:aws:sts::${ACCOUNT}:assumed-role/builder/17`;
const table = (name) => `arn:aws:dynamodb:eu-west-1:${ACCOUNT}:table/${name}`;
const sagemaker = (path) => `arn:aws:sagemaker:eu-west-1:${ACCOUNT}:${path}`;
const UPDATE = 'dynamodb:UpdateTable';

function sentence({ principal = CALLER, action = UPDATE, resource = table('carts'), ...rest } = {}) {
  const { suffix = ` because no identity-based policy allows the ${action} action` } = rest;
  return `User: ${principal} is not authorized to perform: ${action}${resource ? ` on resource: ${resource}` : ''}${suffix}`;
}

const allow = (Action, Resource, extra) => ({ Effect: 'Allow', Action, Resource, ...extra });
const policyOf = (...Statement) => parsePolicy(JSON.stringify({ Version: '2012-10-17', Statement }), 'p.json');
const commands = new ShellCommands({ connection: ['--context', 'shop'], sources: [], aws: [], charts: {} });

function diagnose(reported, policy) {
  const errors = classifyErrors(
    [reported].flat().map((error, index) => ({
      source: 'message',
      subject: { kind: 'Crate', name: `crate-${index}` },
      ...(typeof error === 'string' ? { text: error } : error),
    })),
  );
  return [failedCredentials, deniedActions]
    .flatMap((check) => check.run({ errors, policy, roleObjects: [], roleTrust: [], roleGrants: [] }))
    .map((finding) => {
      const words = definitionOf(finding.code).describe(finding, { upgrading: false });
      const [evidence, fix] = [
        showLines(words.evidence, 'brief'),
        definitionOf(finding.code)
          .fixes(finding)
          .map((each) => showFix(each, commands)),
      ];
      const prose = [words.summary, ...evidence.map((line) => line.text ?? line), ...fix.map(({ text }) => text)].join(
        '\n',
      );
      return { ...finding, ...words, evidence, fix, prose };
    });
}

function only(reported, policy) {
  const findings = diagnose(reported, policy);
  if (findings.length !== 1) throw new Error(`expected one finding, not [${findings.map(({ id }) => id).join(', ')}]`);
  return findings[0];
}

for (const [name, text] of Object.entries({
  'SDK v1': `AccessDeniedException: ${sentence()}\n\tstatus code: 400, request id: r-1`,
  'SDK v2': `operation error DynamoDB: UpdateTable, https response error StatusCode: 400, RequestID: r-1, api error AccessDeniedException: ${sentence()}.`,
  'no code': `https response error StatusCode: 403, ${sentence()}`,
  'a JSON log line': JSON.stringify({ error: `${sentence({ resource: `"${table('carts')}"` })}\n\tstatus code: 400` }),
  'a word a line': sentence().replaceAll(' ', '\r\n    '),
  'escaped line ends': sentence().replace(' on ', '\\\n    \\ on '),
})) {
  test(`reads a denial from ${name}`, (t) => {
    t.true(isAwsRefusal(text));
    matches(t, only(text), {
      subject: { kind: 'IAMRole', name: 'builder' },
      details: { principal: CALLER, role: 'builder', explicit: false, statements: [allow([UPDATE], [table('carts')])] },
    });
  });
}

test('reads a denial that a terminal cut at any width', (t) => {
  for (let width = 40; width < 140; width++) {
    const text = sentence().replace(new RegExp(`.{${width}}`, 'g'), '$&\n');
    matches(t, only(text).details, { principal: CALLER, statements: [allow([UPDATE], [table('carts')])] }, text);
  }
});

for (const [suffix, policyType, explicit, advice] of [
  ['with an explicit deny in an identity-based policy', 'identity', true, /No Allow overrides/],
  ['because no resource-based policy allows the x action', 'resource', false, /resource's owner/],
  ['with an explicit deny in a resource-based policy', 'resource', true, /resource's owner/],
  ['because no service control policy allows the x action', 'scp', false, /organization/],
  [
    'with an explicit deny in a service control policy: arn:aws:organizations::1:policy/p-9',
    'scp',
    true,
    /Deny in arn\S+p-9 /,
  ],
  ['with an explicit deny in a resource control policy', 'rcp', true, /resource control/],
  ['because no permissions boundary allows the x action', 'boundary', false, /builder's permissions boundary/],
  ['because no session policy allows the x action', 'session', false, /role is assumed/],
  ['with an explicit deny in a sessions policy', 'session', true, /role is assumed/],
  [
    'with an explicit deny in a VPC endpoint policy transitively through a service control policy',
    'vpc-endpoint',
    true,
    /owner of the VPC/,
  ],
  ['because no role trust policy allows the x action', 'trust', false, /being assumed/],
  ['with an explicit deny in the role trust policy', 'trust', true, /being assumed/],
  ['with an explicit deny', 'unknown', true, /Look for the Deny/],
  ['because public policies are blocked by a setting', 'unknown', false, /why AWS's reason applies/],
  ['\n\tstatus code: 400', 'unknown', false, /Check first/],
]) {
  test(`offers no Allow after "${suffix.trim()}"`, (t) => {
    const { details, fix, prose } = only(sentence({ suffix: ` ${String(suffix)}` }));
    t.like(details, { denials: [{ resource: table('carts') }], policyType, explicit, statements: undefined });
    t.false(fix.some(({ snippet }) => snippet));
    t.regex(prose, advice);
  });
}

test("does not take another line's reason for its own", (t) => {
  const text = `${sentence({ suffix: '' })}\nthe next line failed because no identity-based policy allows it`;
  t.like(only(text).details, { denials: [{ resource: table('carts') }], policyType: 'unknown', statements: undefined });
});

test('reads the refusal of a key that KMS does not name', (t) => {
  const suffix =
    ' on this resource because the resource does not exist in this Region, no resource-based policies allow access';
  t.like(only(sentence({ action: 'kms:Decrypt', resource: '', suffix })).details, {
    denials: [{ action: 'kms:Decrypt', resource: null }],
    policyType: 'resource',
  });
});

for (const [action, resource, granted, placeholders] of [
  ['iam:GetRole', 'role web', `arn:aws:iam::${ACCOUNT}:role/web`],
  ['iam:GetPolicy', 'policy arn:aws:iam::aws:policy/Audit', 'arn:aws:iam::aws:policy/Audit'],
  [
    'secretsmanager:DescribeSecret',
    'db/main',
    `arn:aws:secretsmanager:<region>:${ACCOUNT}:secret:db/main-??????`,
    ['<region>'],
  ],
  ['SNS:Publish', 'alerts', '<ARN of alerts>', ['<ARN of alerts>']],
  ['eks:DescribeCluster', '', '<ARN>', ['<ARN>']],
  ['ec2:DescribeVpcs', '', '*'],
  ['eks:CreateCluster', '*', '*'],
  [UPDATE, table('a').replace(ACCOUNT, '****'), table('a').replace(ACCOUNT, '<account>'), ['<account>']],
  [UPDATE, table('a').replace(ACCOUNT, '<our id>'), table('a').replace(ACCOUNT, '<account>'), ['<account>']],
]) {
  test(`${String(action)} on "${String(resource)}" is granted on ${String(granted)}`, (t) => {
    const { details, prose } = only(sentence({ action, resource }));
    t.deepEqual(details.statements, [allow([action], [granted])]);
    t.deepEqual(details.placeholders, placeholders);
    t.is(prose.includes('not valid until'), placeholders !== undefined);
  });
}

test('merges by role without granting a pair that was not denied', (t) => {
  const findings = diagnose([
    `${sentence()}; ${sentence({ action: 'dynamodb:DeleteTable', resource: table('old') })}`,
    sentence({ principal: CALLER.replace('/17', '/18'), action: 'dynamodb:TagResource' }),
    sentence({ principal: `arn:aws:iam::${ACCOUNT}:user/ops/kim` }),
  ]);
  matches(t, findings, [{ code: 'iam-denied' }, { code: 'iam-denied' }]);
  const [merged, other] = findings;
  t.deepEqual(merged.details.statements, [
    allow([UPDATE, 'dynamodb:TagResource'], [table('carts')]),
    allow(['dynamodb:DeleteTable'], [table('old')]),
  ]);
  t.is(merged.details.affects.length, 2);
  t.deepEqual(other.subject, { kind: 'IAMUser', name: 'kim' });
});

test('roles of one name in two accounts stay apart', (t) => {
  const findings = diagnose([sentence(), sentence({ principal: CALLER.replace(ACCOUNT, '999988887777') })]);
  matches(t, findings, [{ code: 'iam-denied' }, { code: 'iam-denied' }]);
  t.not(findings[0].id, findings[1].id);
  t.regex(findings[1].prose, /resource's own policy, in account 210987654321/);
});

test('20,000 denials are one finding whose statements hold them all (exhaustive)', (t) => {
  const texts = Array.from({ length: 20_000 }, (_, index) => sentence({ resource: table(index) }));
  const [{ details, fix }, ...others] = diagnose(texts);
  const resources = JSON.parse(fix[0].snippet).flatMap(({ Resource }) => Resource);
  t.deepEqual([others.length, details.denials.length, resources.length], [0, 20_000, 20_000]);
  t.is(only(texts, policyOf(allow(UPDATE, table('x')))).details.policy.leftOut, 19_800);
});

test('a bare denial takes its operation and request id from the context', (t) => {
  const text = 'api error AccessDenied: Access Denied';
  const context = `operation error S3: PutBucketTagging, https response error StatusCode: 403, RequestID: R7, ${text}`;
  const { subject, details, prose } = only({ text, context, controller: { service: 's3' } });
  t.deepEqual(subject, { kind: 'Controller', name: 's3' });
  t.deepEqual(details.denials, []);
  t.like(details, { operation: 'S3 PutBucketTagging', requestId: 'R7', statements: undefined });
  t.regex(prose, /named no action[^]*R7 in CloudTrail/);
});

test('an encoded message is shortened, and is to be decoded', (t) => {
  const { details, prose } = only(
    `UnauthorizedOperation: You are not authorized to perform this operation. Encoded authorization failure message: ${'aB3-'.repeat(300)}\n\tstatus code: 403, request id: e-2`,
  );
  t.regex(details.message, /message: (?:aB3-){4}\.\.\. status code/);
  t.regex(prose, /decode-authorization-message/);
});

test('sts:TagSession points at the trust policy too', (t) => {
  const text = sentence({ action: 'sts:TagSession', resource: 'arn:aws:iam::999988887777:role/far', suffix: '' });
  t.regex(only(text).prose, /trust policy of role far allows sts:AssumeRole and sts:TagSession/);
});

for (const [cause, text] of [
  ['node-role', sentence({ principal: CALLER.replace('/17', '/i-0aa11bb22cc33dd44') })],
  [
    'web-identity-refused',
    'operation error STS: AssumeRoleWithWebIdentity, api error AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity',
  ],
  ['token-rejected', 'WebIdentityErr: failed to retrieve credentials\\ncaused by: InvalidIdentityToken: no provider'],
  ['no-credentials', 'NoCredentialProviders: no valid providers in chain'],
  ['no-credentials', 'failed to refresh cached credentials, no EC2 IMDS role found'],
  ['pod-identity-unsupported', 'NoCredentialProviders: invalid endpoint host, only loopback hosts are allowed'],
  ['pod-identity-refused', 'operation error EKS Auth: AssumeRoleForPodIdentity, AccessDeniedException: no'],
  ['expired', 'api error ExpiredToken: too old'],
  ['invalid-keys', 'api error InvalidClientTokenId: unknown'],
  ['role-unavailable', 'IAM Role is not available'],
  ['role-map-missing', 'IAM Role is not available: CARM configmap not found'],
  ['role-not-mapped', 'role value is empty in CARM configmap'],
]) {
  test(`${cause}: ${text.slice(0, 40)}`, (t) => {
    t.true(isAwsRefusal(text));
    t.deepEqual(
      diagnose(text).map(({ code, details }) => [code, details.cause, details.statements]),
      [['aws-credentials', cause, undefined]],
    );
  });
}

test('names the missing entry of the role map, and the service account', (t) => {
  const context =
    'retrieving role ARN for account/team ID "blue" from "ack-role-team-map" configmap: key not found in CARM configmap';
  t.regex(only({ text: 'IAM Role is not available', context }).prose, /ack-role-team-map, .* map blue to/);
  const controller = { service: 'depot', workload: { deployment: deployment() } };
  const { fix } = only({ text: 'NoCredentialProviders', controller });
  t.regex(fix[0].text, /ack-system\/ack-depot-controller/);
  t.is(fix[1].command, 'kubectl rollout restart deployment/ack-depot -n ack-system --context shop');
});

test('other errors are not refusals', (t) => {
  for (const text of [
    'WebIdentityErr: failed to retrieve credentials\ncaused by: RequestError: dial tcp: i/o timeout',
    'secrets "a" is forbidden: User "system:serviceaccount:a:b" cannot get resource "secrets"',
    'Error from server (Forbidden): Unauthorized',
    'Invalid value: "x": Forbidden: may not change',
    'ThrottlingException: Rate exceeded',
  ]) {
    t.false(isAwsRefusal(text), text);
  }
});

const configDenied = sentence({ action: 'sagemaker:UpdateEndpoint', resource: sagemaker('endpoint-config/v2') });

test('covers the other resource type as narrowly as it is known', (t) => {
  const unnamed = only(configDenied);
  t.deepEqual(unnamed.details.statements[0].Resource, [sagemaker('endpoint-config/v2'), sagemaker('endpoint/*')]);
  t.regex(unnamed.prose, /both resource types[^]*narrow the \*/);
  const named = only({ text: configDenied, resource: { object: ackObject('e', { endpointName: 'Ranker' }) } });
  t.deepEqual(named.details.statements[0].Resource, [sagemaker('endpoint-config/v2'), sagemaker('endpoint/ranker')]);
});

test('types that are alternatives are not added', (t) => {
  const listener = `arn:aws:elasticloadbalancing:eu-west-1:${ACCOUNT}:listener/app/a/b/c`;
  for (const [action, resource] of [
    ['dynamodb:TagResource', table('a')],
    ['elasticloadbalancing:ModifyListener', listener],
  ]) {
    t.deepEqual(only(sentence({ action, resource })).details.statements[0].Resource, [resource]);
  }
});

test('extends the statement for the other type, with a blanked-out account too', (t) => {
  const policy = policyOf(
    allow(['sagemaker:DeleteEndpoint', 'sagemaker:UpdateEndpoint'], sagemaker('endpoint/shop-*')),
    allow('sagemaker:DescribeEndpointConfig', [sagemaker('endpoint-config/*'), sagemaker('model/*')]),
  );
  for (const text of [configDenied, configDenied.replaceAll(ACCOUNT, '<id>')]) {
    const { edits } = only(text, policy).details.policy;
    matches(t, edits, [
      { index: 1, addActions: ['sagemaker:UpdateEndpoint'], alsoReaches: [sagemaker('endpoint-config/*')] },
    ]);
  }
});

const CREATE = 'dynamodb:CreateTable';
const tagged = { Condition: { StringEquals: { 'aws:ResourceTag/team': 'a' } } };

function policyCase(name, statements, verdict, remarks, edit) {
  test(`policy: ${name}`, (t) => {
    const { details, fix } = only(sentence(), policyOf(...statements));
    matches(t, details.policy.judgements, [{ verdict, statements: [remarks].flat().map((remark) => ({ remark })) }]);
    t.is(details.policy.edits.length, edit ? 1 : 0);
    t.is(details.statements !== undefined, edit !== undefined);
    t.true(fix.length > 0);
    if (!edit) return;
    const [made] = details.policy.edits;
    matches(t, made, edit);
    const edited = policyOf(...statements.toSpliced(made.index, 1, JSON.parse(fix[0].snippet)));
    t.is(only(sentence(), edited).details.policy.judgements[0].verdict, 'allowed');
  });
}

policyCase('actions ignore case', [allow('DynamoDB:update*', table('car?s'))], 'allowed', 'allows');
policyCase('resources do not', [allow(UPDATE, table('Carts'))], 'not-allowed', 'resource-case', {
  index: 0,
  addResources: [table('carts')],
});
policyCase('a sibling action', [allow(CREATE, table('c*'))], 'not-allowed', 'lacks-action', {
  index: 0,
  addActions: [UPDATE],
  alsoReaches: [table('c*')],
});
policyCase(
  'other actions must not gain the resource',
  [allow([UPDATE, CREATE], table('x'))],
  'not-allowed',
  'lacks-resource',
  { isNew: true },
);
policyCase(
  'other resources must not gain the action',
  [allow(CREATE, [table('carts'), table('pay')])],
  'not-allowed',
  'lacks-action',
  { isNew: true },
);
policyCase('nor must every resource', [allow(CREATE, '*')], 'not-allowed', 'lacks-action', { isNew: true });
policyCase('a wide read stays a read', [allow('dynamodb:Describe*', table('*'))], 'not-allowed', 'lacks-action', {
  isNew: true,
});
policyCase('Deny wins', [allow('*', '*'), allow(UPDATE, '*', { Effect: 'Deny' })], 'denied', 'denies');
policyCase('Deny with NotResource', [{ Effect: 'Deny', Action: '*', NotResource: table('x') }], 'denied', 'denies');
policyCase('NotAction allows', [{ Effect: 'Allow', NotAction: 'iam:*', Resource: '*' }], 'allowed', 'allows');
policyCase(
  'NotAction excludes',
  [{ Effect: 'Allow', NotAction: 'dynamodb:*', Resource: '*' }],
  'not-allowed',
  'excludes-action',
  { isNew: true },
);
policyCase(
  'NotResource excludes',
  [{ Effect: 'Allow', Action: UPDATE, NotResource: table('*') }],
  'not-allowed',
  'excludes-resource',
  { isNew: true },
);
policyCase('a Condition is not bypassed', [allow(UPDATE, '*', tagged)], 'open', 'allows-on-condition');
policyCase('a Deny on a Condition', [allow('*', '*'), allow('*', '*', { ...tagged, Effect: 'Deny' })], 'open', [
  'allows',
  'denies-on-condition',
]);
policyCase('a variable', [allow(UPDATE, table('${aws:PrincipalTag/app}'))], 'open', 'allows-by-variable');

test("a policy is not edited for another role's denial, or another kind of policy", (t) => {
  const policy = policyOf(allow(CREATE, table('carts')));
  const other = sentence({ principal: CALLER.replace('builder', 'mail'), action: 'sqs:GetQueueUrl' });
  const bounded = sentence({ suffix: ' because no permissions boundary allows it' });
  t.deepEqual(
    diagnose([sentence(), other, bounded], policy).map(({ details }) => [
      details.policy.skipped,
      details.policy.edits.length,
    ]),
    [
      [undefined, 1],
      ['other-role', 0],
      ['other-policy-type', 0],
    ],
  );
});

test('reads each form of a policy', (t) => {
  const document = { Version: '2012-10-17', Statement: allow(UPDATE, '*') };
  const text = JSON.stringify(document);
  for (const form of [
    document,
    { PolicyVersion: { Document: document } },
    { PolicyVersion: { Document: encodeURIComponent(text) } },
    { RoleName: 'builder', PolicyDocument: text },
  ]) {
    t.deepEqual(parsePolicy(JSON.stringify(form), 'p.json').statements, [document.Statement]);
  }
});

test('refuses what is no permission policy, naming the file and the cause', (t) => {
  for (const [content, message] of [
    ['', /no Statement/],
    ['{"Policy": {"Arn": "a"}}', /get-policy-version/],
    ['{"PolicyDocument": "%zz"}', /no Statement/],
    ['{"Statement": [', /not valid/],
    ['{"Statement": [{"Effect": "allow"}]}', /statement 1 needs an Effect/],
    ['{"Statement": {"Effect": "Allow", "Principal": "*"}}', /trust or resource policy/],
    ['{"Statement": {"Effect": "Allow", "Action": "*"}}', /Resource and NotResource/],
    ['{"Statement": {"Effect": "Allow", "Action": [1]}}', /list of strings/],
  ]) {
    t.regex(t.throws(() => parsePolicy(content, 'p.json'), { instanceOf: UserError, message }).message, /^p\.json/);
  }
});

test('wildcards agree with a regular expression, and many stars do not hang', (t) => {
  const over = (...letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 7 });
  const agrees = (pattern, text) =>
    matchesWildcard(pattern, text) === new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`).test(text);
  fc.assert(fc.property(over('a', 'b', '*', '?'), over('a', 'b', '*'), agrees), { seed: 4, numRuns: 2000 });
  t.false(matchesWildcard(`${'*a'.repeat(200)}b`, 'a'.repeat(2000)));
});

const PIECES = [
  ...sentence().split(' '),
  'is not authorized to perform: ',
  ' on resource: ',
  ' with an explicit deny',
  'AccessDenied:',
  'ExpiredToken:',

  'sagemaker:UpdateEndpoint',
  'constructor:a',
  'operation error ',
  'failure message: ',
  'arn:',
  '\\',
  '\\n',
  '\n',
  ' ',
  '"',
  '<',
  '[',
  '*',
];

test('any text is read without a crash, and each refusal is reported (exhaustive)', (t) => {
  const piece = fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary', maxLength: 4 }));
  const change = fc.tuple(fc.nat(300), fc.nat(20), piece);
  const mangled = fc
    .array(change, { maxLength: 6 })
    .map((changes) =>
      changes.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), configDenied),
    );
  const policy = policyOf(allow('sagemaker:Create*', sagemaker('endpoint/*')));
  const texts = fc.oneof(
    mangled,
    fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join('')),
  );
  const reported = (text) => diagnose(text, policy).length > 0 || !isAwsRefusal(text);
  t.notThrows(() => fc.assert(fc.property(texts, reported), { seed: 4, numRuns: 2000 }));
});

test('a denial is found after a flood of any one piece (exhaustive)', (t) => {
  for (const piece of PIECES) {
    const findings = diagnose(`${piece.repeat(200_000 / piece.length)} . ${sentence()}`);
    t.true(
      findings.some(({ details }) => details.role === 'builder' && details.message.length < 800),
      piece,
    );
  }
});

needingSharedData(test)('the collected messages give their expected results', (t) => {
  for (const { name, message, expect } of parseYaml(readFileSync(sharedFile('cases', 'messages.yaml'), 'utf8'))) {
    const { code, statement, ...details } = expect;
    t.is(isAwsRefusal(message), ['iam-denied', 'aws-credentials'].includes(code), name);
    if (!isAwsRefusal(message)) continue;
    const findings = diagnose(message);
    t.deepEqual(
      findings.map((finding) => finding.code),
      [code],
      name,
    );
    // A case gives the first denial's action and resource beside the other details.
    const found = { ...findings[0].details, ...findings[0].details.denials?.[0] };
    for (const [key, value] of Object.entries(details)) t.is(found[key], value, name);
    if (statement !== undefined) t.is('statements' in findings[0].details, statement, name);
  }
});

test('a policy that could belong to two denied roles is edited for neither', (t) => {
  const policy = policyOf(allow(CREATE, table('carts')));
  const sameName = sentence({ principal: CALLER.replace(ACCOUNT, '444455556666') });
  for (const other of [sentence({ principal: CALLER.replace('builder', 'payroll') }), sameName])
    t.deepEqual(
      diagnose([sentence(), other], policy).map(({ details }) => [details.policy.skipped, details.policy.edits]),
      [
        ['several-roles', []],
        ['several-roles', []],
      ],
    );
});

const tables = (length) => Array.from({ length }, (_, index) => table(`orders-of-region-${index}`));

test('what is suggested for many resources fits into managed policies, and leaves none out', (t) => {
  const [{ snippet, text }] = only(tables(300).map((resource) => sentence({ resource }))).fix;
  const policies = JSON.parse(snippet);
  t.true(text.includes(`${policies.length} new managed policies`));
  t.true(policies.every((policy) => JSON.stringify(policy).length <= 6144));
  t.deepEqual(
    policies.flatMap(({ Statement }) => Statement).flatMap(({ Resource }) => Resource),
    tables(300),
  );
});

test('more than a role can hold is said to need a prefix', (t) => {
  t.regex(only(tables(1200).map((resource) => sentence({ resource }))).fix[0].text, /at most 10, so use a name prefix/);
});

test('a policy that is full gets no edit, but a new policy beside it', (t) => {
  const fullAt = (length) => only(sentence(), policyOf(allow(UPDATE, tables(length))));
  const length = Array.from({ length: 200 }).findIndex(
    (_, each) => JSON.stringify({ Version: '2012-10-17', Statement: [allow(UPDATE, tables(each + 1))] }).length > 6144,
  );
  t.is(fullAt(length - 1).details.policy.edits.length, 1);
  const { details, fix } = fullAt(length);
  t.deepEqual(details.policy.edits, []);
  t.deepEqual(JSON.parse(fix[0].snippet), allow([UPDATE], [table('carts')]));
});
