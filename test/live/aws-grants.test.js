// With --aws, against moto's IAM: what a role's policies lack is named, and the printed edit is enough.
import test from 'ava';
import { denial, managed, recoverable } from '../support/ack-objects.js';
import { jsonFile } from '../support/builders.js';
import { doctor, report } from '../support/doctor.js';
import { withCrds } from '../support/engine.js';
import { ISSUER, allow, deny, documentOf, irsaAccount, trustingIrsa } from '../support/iam-roles.js';
import { matches } from '../support/matches.js';
import { crdsAt, healthyTable, helmInstall, releaseDeployment } from '../support/upgrades.js';
import { namespace } from '../transcripts/scenarios/shop.js';
import { ACCOUNT, REGION, sealedEnv, startAws } from './support/aws.js';

let aws;
test.serial.before('start AWS', async () => {
  aws = await startAws();
});
test.after.always('stop AWS', () => aws?.stop());

test.serial.beforeEach('make the role', async () => {
  await aws.reset();
  const provider = { Url: `https://${ISSUER}`, 'ClientIDList.member.1': 'sts.amazonaws.com' };
  await aws.ask('iam', 'CreateOpenIDConnectProvider', { ...provider, 'ThumbprintList.member.1': 'a'.repeat(40) });
  const AssumeRolePolicyDocument = documentOf([trustingIrsa(ISSUER, ACCOUNT)]);
  await aws.ask('iam', 'CreateRole', { RoleName: 'ack', AssumeRolePolicyDocument });
});

const putInline = (PolicyName, statements) =>
  aws.ask('iam', 'PutRolePolicy', { RoleName: 'ack', PolicyName, PolicyDocument: documentOf(statements) });

/** The statements are those of the second version, which is the default. */
async function createManaged(PolicyName, statements) {
  const PolicyArn = `arn:aws:iam::${ACCOUNT}:policy/${PolicyName}`;
  await aws.ask('iam', 'CreatePolicy', { PolicyName, PolicyDocument: documentOf([allow('s3:GetObject')]) });
  await aws.ask('iam', 'CreatePolicyVersion', {
    PolicyArn,
    PolicyDocument: documentOf(statements),
    SetAsDefault: 'true',
  });
  return PolicyArn;
}

const attach = async (...policy) =>
  aws.ask('iam', 'AttachRolePolicy', { RoleName: 'ack', PolicyArn: await createManaged(...policy) });

const inMoto = (objects) => JSON.parse(JSON.stringify(objects).replaceAll('111122223333', ACCOUNT));
const options = () => ({
  env: {
    ...sealedEnv(),
    NO_PROXY: '127.0.0.1',
    AWS_ENDPOINT_URL: aws.url,
    AWS_REGION: REGION,
    AWS_ACCESS_KEY_ID: 'invented',
    AWS_SECRET_ACCESS_KEY: 'invented',
  },
});

async function diagnose(object = healthyTable('orders'), service = 'dynamodb', version = '1.9.2') {
  const dump = jsonFile(inMoto(withCrds([releaseDeployment(service, version), irsaAccount(service, 'ack'), object])));
  const { findings, notChecked } = await report(undefined, ['why', '-A', '--aws', '--from', dump], options());
  const found = findings.filter(({ code }) => code.startsWith('iam-'));
  return {
    found,
    steps: found.flatMap(({ fix }) => fix.map(({ text }) => text)).join('\n'),
    gaps: notChecked.filter(({ code }) => /^(?:aws|iam)-/.test(code)),
  };
}

const LACKS_DELETE = { found: [{ code: 'iam-missing', details: { actions: ['dynamodb:DeleteTable'] } }], gaps: [] };
const ALL_BUT_DELETE = { Effect: 'Allow', NotAction: 'dynamodb:DeleteTable', Resource: '*' };

test.serial('a missing action is named, and a sufficient role raises nothing', async (t) => {
  await attach('tables', [ALL_BUT_DELETE]);
  const result = await diagnose();
  matches(t, result, LACKS_DELETE);
  await putInline('more', result.found[0].details.statements);
  matches(t, await diagnose(), { found: [], gaps: [] });
});

test.serial('a Deny is named', async (t) => {
  await attach('tables', [allow('dynamodb:*')]);
  await putInline('guard', [deny('dynamodb:DeleteTable', '*', { Sid: 'Keep' })]);
  const result = await diagnose();
  matches(t, result, LACKS_DELETE);
  t.regex(result.steps, /^See the Deny in statement 1 \(Keep\) of inline policy guard[^\n]*$/);
});

test.serial('a boundary is named', async (t) => {
  await attach('tables', [allow('dynamodb:*')]);
  const PermissionsBoundary = await createManaged('limit', [ALL_BUT_DELETE]);
  await aws.ask('iam', 'PutRolePermissionsBoundary', { RoleName: 'ack', PermissionsBoundary });
  const result = await diagnose();
  matches(t, result, LACKS_DELETE);
  t.regex(result.steps, /^Ask the owner of permissions boundary limit[^\n]*$/);
});

test.serial('a denial of sagemaker:UpdateEndpoint gets its edit with no --policy', async (t) => {
  const arn = (path) => `arn:aws:sagemaker:${REGION}:${ACCOUNT}:${path}`;
  await attach('models', [
    allow('sagemaker:*', arn('endpoint/search')),
    allow(['sagemaker:CreateEndpoint'], arn('endpoint-config/search-*'), { Sid: 'Configs' }),
  ]);
  const error = recoverable(denial('sagemaker:UpdateEndpoint', arn('endpoint-config/search-v2'), 'ack'));
  const spec = { endpointName: 'search', endpointConfigName: 'search-v2' };
  const endpoint = managed('search', spec, error, { service: 'sagemaker', kind: 'Endpoint' });
  const edits = [{ sid: 'Configs', addActions: ['sagemaker:UpdateEndpoint'] }];
  matches(t, await diagnose(endpoint, 'sagemaker', '1.4.0'), {
    found: [{ code: 'iam-denied', details: { policy: { target: 'managed policy models', edits } } }],
  });
});

test.serial('an upgrade waits for its new actions, and only until the role has them', async (t) => {
  const values = { serviceAccount: { annotations: irsaAccount('dynamodb', 'ack').metadata.annotations } };
  const install = helmInstall('dynamodb', '1.5.2', { values: inMoto(values) });
  const dump = jsonFile(crdsAt('dynamodb', '1.6.0'), install, namespace('shop'), inMoto(healthyTable('orders')));
  const args = ['upgrade', 'dynamodb', '--to', '1.6.0', '--aws', '--from', dump];
  const preflight = async () => (await doctor(undefined, [...args, '--preflight'], options())).code;
  const { upgrades, withCode } = await report(undefined, args, options());
  t.deepEqual([upgrades[0].state, await preflight()], ['blocked', 1]);
  await putInline('new', withCode('upgrade-needs-iam')[0].details.statements);
  t.deepEqual([(await report(undefined, args, options())).upgrades[0].state, await preflight()], ['ready', 0]);
});
