import test from 'ava';
import { denial } from '../support/ack-objects.js';
import { file } from '../support/builders.js';
import { doctor, unwrapped } from '../support/doctor.js';
import { examine } from '../support/engine.js';
import { matches } from '../support/matches.js';

const arn = (path) => `arn:aws:sagemaker:eu-west-1:210987654321:${path}`;
const message = `AccessDeniedException: User: arn:aws:sts::210987654321:assumed-role/models/9 is not authorized to perform: sagemaker:UpdateEndpoint on resource: ${arn('endpoint-config/ranker-2')} because no identity-based policy allows the sagemaker:UpdateEndpoint action`;
const statements = [
  {
    Sid: 'Endpoints',
    Effect: 'Allow',
    Action: ['sagemaker:DescribeEndpoint', 'sagemaker:UpdateEndpoint'],
    Resource: arn('endpoint/ranker'),
  },
  {
    Sid: 'Configs',
    Effect: 'Allow',
    Action: ['sagemaker:CreateEndpointConfig'],
    Resource: arn('endpoint-config/ranker-*'),
  },
];

test('an action that can raise privileges comes with a warning', async (t) => {
  const { text } = await examine(['why', '--message', denial('iam:PassRole', '*')]);
  t.regex(unwrapped(text), /Warning: with iam:PassRole, role ack-depot can gain further permissions/);
});

function withPolicy(Statement) {
  return [
    'why',
    '--message',
    message,
    '--policy',
    file(JSON.stringify({ Version: '2012-10-17', Statement }), 'policy.json'),
  ];
}

test('names the statement to extend, and accepts the policy once it is', async (t) => {
  const before = await examine(withPolicy(statements));
  t.is(before.code, 1);
  t.regex(unwrapped(before.text), /needs both resource types/);
  t.regex(unwrapped(before.text), /add sagemaker:UpdateEndpoint to the Action of statement 2 \(Configs\)/);

  const { findings } = await examine(withPolicy(statements));
  matches(t, findings, [{ code: 'iam-denied', details: { policy: { edits: [{ index: 1 }] } } }]);
  const [{ index, statement }] = findings[0].details.policy.edits;
  const edited = withPolicy(statements.with(index, statement));
  const after = unwrapped((await examine(edited)).text);
  t.regex(after, /policy\.json allows sagemaker:UpdateEndpoint on \S+ranker-2/);
  t.regex(after, /attached to role models/);
  t.notRegex(after, /"Effect"/);
  matches(t, (await examine(edited)).findings, [{ code: 'iam-denied', details: { statements: undefined } }]);
});

test('prints a statement without a policy', async (t) => {
  const { text } = await examine(['why', '--message', message]);
  t.deepEqual(JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)), {
    Effect: 'Allow',
    Action: ['sagemaker:UpdateEndpoint'],
    Resource: [arn('endpoint-config/ranker-2'), arn('endpoint/*')],
  });
});

test('a file that is no policy is a usage error', async (t) => {
  const { code, stderr } = await doctor(undefined, ['why', '--message', message, '--policy', file('{}', 'empty.json')]);
  t.is(code, 2);
  t.regex(unwrapped(stderr), /empty\.json: not an IAM policy/);
});
