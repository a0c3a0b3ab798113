// With --aws, against moto's IAM: a role that is missing, or does not trust the controller, is named.
import test from 'ava';
import { accountOf, crd, deployment } from '../support/builders.js';
import { doctor, report, unwrapped } from '../support/doctor.js';
import { useCluster } from '../support/scenario.js';
import { ACCOUNT, REGION, sealedEnv, startAws } from './support/aws.js';

const cluster = useCluster(test);
const SUBJECT = 'system:serviceaccount:ack-system:ack-depot-controller';
let aws;

test.serial.before('start AWS', async () => {
  aws = await startAws();
});
test.after.always('stop AWS', () => aws?.stop());

test.serial.beforeEach('install a controller that uses IRSA', async () => {
  await aws.reset();
  const account = accountOf();
  account.metadata.annotations = { 'eks.amazonaws.com/role-arn': `arn:aws:iam::${ACCOUNT}:role/ack` };
  await cluster.apply(
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'ack-system' } },
    crd(),
    account,
    deployment(),
  );
});

const issuer = () => new URL(cluster.server).host;
const register = (audience = 'sts.amazonaws.com') =>
  aws.ask('iam', 'CreateOpenIDConnectProvider', {
    Url: cluster.server,
    'ClientIDList.member.1': audience,
    'ThumbprintList.member.1': 'a'.repeat(40),
  });

function trusting({ provider = issuer(), sub = SUBJECT, aud = 'sts.amazonaws.com' } = {}) {
  return {
    Effect: 'Allow',
    Principal: { Federated: `arn:aws:iam::${ACCOUNT}:oidc-provider/${provider}` },
    Action: ['sts:AssumeRoleWithWebIdentity'],
    Condition: { StringEquals: { [`${provider}:sub`]: sub, [`${provider}:aud`]: aud } },
  };
}

const documentOf = (...Statement) => JSON.stringify({ Version: '2012-10-17', Statement });
const createRole = (statement, Path = '/') =>
  aws.ask('iam', 'CreateRole', { RoleName: 'ack', Path, AssumeRolePolicyDocument: documentOf(statement) });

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
const ARGS = ['why', '-A', '--aws'];

async function diagnose() {
  const { findings, notChecked } = await report(cluster, ARGS, options());
  const roles = findings.filter(({ code }) => code === 'aws-credentials').map(({ details }) => details.faultyRole);
  return {
    causes: roles.flatMap(({ faults }) => faults.map(({ cause }) => cause)),
    statements: roles.flatMap(({ trustStatements }) => trustStatements),
    gaps: notChecked.filter(({ code }) => /^(?:aws|role)-/.test(code)),
  };
}

const NOTHING = { causes: [], statements: [], gaps: [] };

test.serial('a missing role is named, and raises nothing once it is made as printed', async (t) => {
  await register();
  const { causes, statements } = await diagnose();
  t.deepEqual(causes, ['role-missing']);
  await createRole(statements[0]);
  t.deepEqual(await diagnose(), NOTHING);
});

for (const [cause, wrong] of Object.entries({
  'trust-subject': { sub: 'system:serviceaccount:default:ack' },
  'trust-audience': { aud: 'sts.example' },
  'trust-issuer': { provider: 'oidc.eks.eu-west-1.amazonaws.com/id/OTHER' },
}))
  test.serial(`${cause} is named with both values, and its edit repairs it`, async (t) => {
    await register();
    await createRole(trusting(wrong));
    const { stdout, code } = await doctor(cluster, ARGS, options());
    t.is(code, 1);
    t.true(unwrapped(stdout).includes(Object.values(wrong)[0]));
    const { causes, statements } = await diagnose();
    t.deepEqual([causes, statements], [[cause], [trusting()]]);
    const PolicyDocument = documentOf(trusting(wrong), ...statements);
    await aws.ask('iam', 'UpdateAssumeRolePolicy', { RoleName: 'ack', PolicyDocument });
    t.deepEqual(await diagnose(), NOTHING);
  });

test.serial("a role's path, a missing provider and a missing client id are named", async (t) => {
  await createRole(trusting(), '/eks/');
  t.deepEqual((await diagnose()).causes, ['role-arn-differs', 'provider-missing']);
  await register('other');
  t.deepEqual((await diagnose()).causes, ['role-arn-differs', 'provider-audience']);
});
