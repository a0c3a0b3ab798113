import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { managed, recoverable } from '../../test/support/ack-objects.js';
import { ACCOUNT, awsStandIn } from '../../test/support/aws-stand-in.js';
import { accountOf, deployment, jsonFile } from '../../test/support/builders.js';
import { scratchFolder } from '../../test/support/run.js';
import { buildBundle } from '../build.js';
import { buildBinary } from '../release/binary.js';
import { measure } from './measure.js';

/** Objects and roles. */
const SIZES = [
  [200, 5],
  [2000, 5],
  [2000, 50],
];

const ERRORS = ['AccessDenied: Access Denied', 'Resource already exists'];

const roleArn = (name) => `arn:aws:iam::${ACCOUNT}:role/${name}`;
const document = (statement) =>
  encodeURIComponent(JSON.stringify({ Version: '2012-10-17', Statement: [{ Effect: 'Allow', ...statement }] }));

const HANDLERS = {
  'iam:GetRole': ({ RoleName }) => ({
    Role: {
      Arn: roleArn(RoleName),
      AssumeRolePolicyDocument: document({ Action: 'sts:AssumeRole', Principal: { AWS: roleArn('role-0') } }),
    },
  }),
  'iam:ListRolePolicies': { PolicyNames: ['inline'] },
  'iam:GetRolePolicy': { PolicyDocument: document({ Action: 'sts:AssumeRole', Resource: '*' }) },
  'iam:ListAttachedRolePolicies': {
    AttachedPolicies: [{ PolicyName: 'shared', PolicyArn: `arn:aws:iam::${ACCOUNT}:policy/shared` }],
  },
  'iam:GetPolicy': { Policy: { DefaultVersionId: 'v1' } },
  'iam:GetPolicyVersion': { PolicyVersion: { Document: document({ Action: 'sqs:*', Resource: '*' }) } },
  'tag:GetResources': { ResourceTagMappingList: [] },
};

/** The controller has one role, and each other role is chosen for a namespace. One object in ten fails. */
function dumpOf(objects, roles) {
  const account = accountOf('sqs');
  account.metadata.annotations = { 'eks.amazonaws.com/role-arn': roleArn('role-0') };
  const teams = Array.from({ length: roles - 1 }, (_, index) => `team-${index + 1}`);
  const selectors = teams.flatMap((name, index) => [
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name } },
    {
      apiVersion: 'services.k8s.aws/v1alpha1',
      kind: 'IAMRoleSelector',
      metadata: { name },
      spec: { arn: roleArn(`role-${index + 1}`), namespaceSelector: { names: [name] } },
    },
  ]);
  const queues = Array.from({ length: objects }, (_, index) => {
    const error = ERRORS[index % 20];
    const conditions = error ? recoverable(error) : [{ type: 'ACK.ResourceSynced', status: 'True' }];
    const options = { service: 'sqs', kind: 'Queue', namespace: teams[index % teams.length] };
    return managed(`queue-${index}`, { queueName: `queue-${index}` }, conditions, options);
  });
  const controller = deployment({ service: 'sqs', version: '1.3.0', env: { FEATURE_GATES: 'IAMRoleSelector=true' } });
  return jsonFile(controller, account, selectors, queues);
}

async function buildWithoutSdk() {
  const folder = scratchFolder();
  const { bundle } = await buildBundle(folder, { standalone: true });
  await writeFile(join(folder, 'aws-sdk.js'), '');
  return buildBinary({ folder, bundle });
}

export async function benchAws(binary, cleanEnv) {
  const teardowns = [];
  const aws = await awsStandIn({ teardown: (task) => teardowns.push(task) }, HANDLERS);
  const env = { ...cleanEnv, ...aws.env };
  const args = ['why', '--message', 'an error', '--offline'];
  const commands = [
    { program: await buildWithoutSdk(), args, exitCode: 1 },
    { program: binary, args, exitCode: 1 },
    { program: binary, args: [...args, '--aws'], exitCode: 1 },
  ];
  const times = (await measure(commands, { env, rounds: 21 })).map(({ seconds }) => `${seconds.toFixed(3)} s`);
  console.log(`why --message: ${times[1]}; built without the SDK: ${times[0]}; with --aws: ${times[2]}`);

  for (const [objects, roles] of SIZES) {
    aws.calls.length = 0;
    const command = { program: binary, args: ['--from', dumpOf(objects, roles), '--aws', '--offline'], exitCode: 1 };
    await measure([command], { env, rounds: 1, warm: false });
    const counts = [...new Set(aws.actions())].map(
      (action) => `${action} ${aws.actions().filter((each) => each === action).length}`,
    );
    console.log(`--aws, ${objects} objects and ${roles} roles: ${aws.calls.length} requests (${counts.join(', ')})`);
  }
  for (const task of teardowns) task();
}
