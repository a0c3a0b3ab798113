// With --aws: which role a controller uses, and whether that role exists and admits it.
import test from 'ava';
import { parseExecPlugin, regionOfEksHost } from '../../src/domain/aws/eks-names.ts';
import { AwsError } from '../../src/domain/aws/reader.ts';
import { evaluateCondition } from '../../src/domain/iam/conditions.ts';
import { diagnose } from '../../src/engine/diagnose.ts';
import { accountOf, crd, deployment, resource } from '../support/builders.js';
import { environment, requestAboutCluster, withCrds } from '../support/engine.js';

const ACCOUNT = '111122223333';
const ISSUER = 'oidc.eks.eu-west-1.amazonaws.com/id/AB12';
const OTHER_ISSUER = 'oidc.eks.eu-west-1.amazonaws.com/id/CD34';
const CLUSTER = `arn:aws:eks:eu-west-1:${ACCOUNT}:cluster/prod`;
const SUBJECT = 'system:serviceaccount:ack-system:ack-depot-controller';
const [SUB, AUD] = [`${ISSUER}:sub`, `${ISSUER}:aud`];
const TAGGED = ['sts:AssumeRole', 'sts:TagSession'];
const arn = (name, account = ACCOUNT) => `arn:aws:iam::${account}:role/${name}`;
const provider = (issuer = ISSUER, account = ACCOUNT) => `arn:aws:iam::${account}:oidc-provider/${issuer}`;
const allow = (Principal, Action, Condition) => ({
  Effect: 'Allow',
  Principal,
  Action,
  ...(Condition && { Condition }),
});
const webIdentity = (Condition, Federated = provider()) =>
  allow({ Federated }, ['sts:AssumeRoleWithWebIdentity'], Condition);
const CORRECT = webIdentity({ StringEquals: { [SUB]: SUBJECT, [AUD]: 'sts.amazonaws.com' } });
const WRONG_SUBJECT = webIdentity({ StringEquals: { [SUB]: 'system:serviceaccount:default:ack' } });
const FOR_PODS = allow({ Service: 'pods.eks.amazonaws.com' }, TAGGED);

const synced = { conditions: [{ type: 'ACK.ResourceSynced', status: 'True' }] };
const crate = (status = synced) => resource('one', {}, { namespace: 'shop', status });
const failing = (message) => crate({ conditions: [{ type: 'ACK.Recoverable', status: 'True', message }] });
const account = (role = arn('ack'), more = {}) => {
  const annotations = { 'eks.amazonaws.com/role-arn': role, ...more };
  return { ...accountOf(), metadata: { ...accountOf().metadata, annotations } };
};
const podOf = (env, volumes = [], volumeMounts = []) => {
  const { metadata, spec } = deployment({ env }).spec.template;
  const containers = [{ ...spec.containers[0], volumeMounts }];
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { ...metadata, name: 'p', namespace: 'ack-system' },
    spec: { containers, volumes },
  };
};

/** `roles` maps a role's path and name to its trust statements. */
async function examine(
  objects,
  { roles = {}, issuer = ISSUER, clientIds = ['sts.amazonaws.com'], eks = {}, clues, refuses, log, ...request } = {},
) {
  const calls = [];
  const describe = (name, id) => ({
    name,
    arn: CLUSTER,
    endpoint: `https://${name}.gr7.eu-west-1.eks.amazonaws.com`,
    identity: { oidc: { issuer: `https://${id}` } },
  });
  const clusters = { dev: describe('dev', OTHER_ISSUER), prod: describe('prod', ISSUER) };
  const association = eks.association && {
    namespace: 'ack-system',
    serviceAccount: 'ack-depot-controller',
    associationId: 'a-1',
    ...eks.association,
  };
  const answers = {
    'sts:GetCallerIdentity': () => ({ Arn: `arn:aws:iam::${ACCOUNT}:user/tester` }),
    'iam:GetRole': ({ RoleName }) => {
      const path = Object.keys(roles).find((each) => each.split('/').at(-1).toLowerCase() === RoleName.toLowerCase());
      const AssumeRolePolicyDocument = encodeURIComponent(JSON.stringify({ Statement: roles[path] }));
      return path && { Role: { Arn: arn(path), AssumeRolePolicyDocument } };
    },
    'iam:GetOpenIDConnectProvider': (input) =>
      clientIds && input.OpenIDConnectProviderArn === provider() && { ClientIDList: clientIds },
    'eks:ListClusters': () => ({ clusters: Object.keys(clusters) }),
    'eks:DescribeCluster': ({ name }) => clusters[name] && { cluster: clusters[name] },
    'eks:ListPodIdentityAssociations': () => ({ associations: association ? [association] : [] }),
    'eks:DescribePodIdentityAssociation': () => ({ association }),
    'eks:ListCapabilities': () => ({ capabilities: eks.capability ? [{ type: 'ACK', capabilityName: 'ack' }] : [] }),
    'eks:DescribeCapability': () => ({ capability: { roleArn: eks.capability } }),
  };
  const aws = {
    async *pages(operation, input) {
      calls.push(operation);
      const answer = answers[operation]?.(input);
      if (!answer) throw new AwsError(operation, answers[operation] ? 'absent' : 'forbidden');
      yield answer;
    },
  };
  const full = requestAboutCluster(withCrds(objects), { aws, refuses, ...request });
  full.cluster.clues = clues;
  full.cluster.reader.issuer = async () => issuer && `https://${issuer}`;
  if (log) Object.assign(full.cluster.reader, { hasLogs: true, logs: async () => log });
  if (request.evidence) full.cluster = undefined;
  const report = await diagnose(full, environment(), async ({ facts, sources }) => ({
    roles: await facts.awsRoles(),
    cluster: clues && (await sources.eksCluster())?.name,
  }));
  const entries = report.entries.filter(({ code }) => code === 'aws-credentials');
  return {
    ...report.rows,
    calls,
    entries,
    all: report.entries,
    codes: report.entries.map(({ code }) => code),
    used: report.rows.roles.map((role) => `${role.source} ${role.arn.split('/').at(-1)} ${role.resources.length}`),
    causes: entries.flatMap(({ details }) => details.faultyRole?.faults.map(({ cause }) => cause) ?? details.cause),
    statements: entries.flatMap(({ details }) => details.faultyRole?.trustStatements ?? []),
    gaps: report.notChecked.filter(({ code }) => code === 'role-unknown').map(({ reason }) => reason),
    text: JSON.stringify([entries.map(({ summary, evidence, message }) => [summary, evidence, message]), report.plan]),
  };
}

const irsa = (statements, options) =>
  examine([deployment(), account(), crate()], { roles: { ack: statements }, ...options });
const deny = (Condition) => ({ ...webIdentity(Condition), Effect: 'Deny' });

for (const [title, statements] of Object.entries({
  'the exact subject and audience': [CORRECT],
  'one statement that is not in a list': CORRECT,
  'no condition': [webIdentity()],
  StringLike: [webIdentity({ StringLike: { [SUB]: 'system:serviceaccount:ack-system:*' } })],
  'a list, and a key in another case': [
    webIdentity({ 'ForAnyValue:StringEquals': { [SUB.toLowerCase()]: ['x', SUBJECT] } }),
  ],
  'a statement for another cluster first': [
    webIdentity({ StringEquals: { [`${OTHER_ISSUER}:sub`]: SUBJECT } }, provider(OTHER_ISSUER)),
    CORRECT,
  ],
  'an open condition that is not needed': [webIdentity({ IpAddress: { 'aws:SourceIp': '10.0.0.0/8' } }), CORRECT],
  'a Deny for all others': [webIdentity(), deny({ StringNotEquals: { [SUB]: SUBJECT } })],
}))
  test(`a role with ${title} raises nothing`, async (t) => {
    const { causes, gaps, used } = await irsa(statements);
    t.deepEqual({ causes, gaps, used }, { causes: [], gaps: [], used: ['irsa ack 1'] });
  });

for (const [title, statement, cause, words] of [
  [
    'another subject',
    WRONG_SUBJECT,
    'trust-subject',
    /default:ack for sub.*The token has system:serviceaccount:ack-system:ack-depot/,
  ],
  [
    'a * under StringEquals',
    webIdentity({ StringEquals: { [SUB]: 'system:serviceaccount:*' } }),
    'trust-subject',
    /Only StringLike/,
  ],
  [
    'another audience',
    webIdentity({ StringEquals: { [SUB]: SUBJECT, [AUD]: 'sts' } }),
    'trust-audience',
    /sts for aud/,
  ],
  [
    "another cluster's provider",
    webIdentity({ StringEquals: { [`${OTHER_ISSUER}:sub`]: SUBJECT } }, provider(OTHER_ISSUER)),
    'trust-issuer',
    /must name .*AB12.*It names .*CD34/,
  ],
  [
    "another account's provider",
    webIdentity(undefined, provider(ISSUER, '444455556666')),
    'trust-issuer',
    /444455556666/,
  ],
  [
    "another cluster's key",
    webIdentity({ StringEquals: { [`${OTHER_ISSUER}:sub`]: SUBJECT } }),
    'trust-issuer',
    /CD34:sub/,
  ],
  [
    'a key with a scheme',
    webIdentity({ StringEquals: { [`https://${SUB}`]: SUBJECT } }),
    'trust-issuer',
    /must not begin with https/,
  ],
  ['another action', { ...CORRECT, Action: 'sts:AssumeRole' }, 'trust-action', /not sts:AssumeRoleWithWebIdentity/],
  ['only Pod Identity', FOR_PODS, 'trust-principal', /It names pods\.eks/],
])
  test(`a trust policy with ${title} is named, and its edit repairs it`, async (t) => {
    const { causes, statements, text } = await irsa([statement]);
    t.deepEqual(causes, [cause]);
    t.regex(text, words);
    t.deepEqual(statements, [CORRECT]);
    t.deepEqual((await irsa([statement, ...statements])).causes, []);
  });

test("the statement with which Terraform's modules let a role assume itself hides no fault", async (t) => {
  const self = allow({ AWS: '*' }, 'sts:AssumeRole', { ArnLike: { 'aws:PrincipalArn': arn('ack') } });
  t.like(await irsa([self, CORRECT]), { causes: [], gaps: [] });
  const moved = webIdentity(undefined, provider(OTHER_ISSUER));
  t.like(await irsa([self, moved]), { causes: ['trust-issuer'], statements: [CORRECT] });
  const eks = { association: { roleArn: arn('ack') } };
  const { causes, statements } = await irsa([self, CORRECT], { eks });
  t.deepEqual(causes, ['trust-principal']);
  t.like(await irsa([self, ...statements], { eks }), { causes: [], gaps: [] });
});

test("the provider is the token's issuer, not its dual-stack twin, and is in the role's own partition", async (t) => {
  const dualStack = webIdentity(undefined, provider('oidc-eks.eu-west-1.api.aws/id/AB12'));
  t.like(await irsa([dualStack]), { causes: ['trust-issuer'], statements: [CORRECT] });
  const objects = [deployment(), account(arn('ack').replace(':aws:', ':aws-us-gov:'))];
  t.deepEqual((await examine(objects, { roles: { ack: [CORRECT] } })).causes, ['role-arn-differs']);
});

test('a Deny gets no Allow', async (t) => {
  t.like(await irsa([CORRECT, deny({ StringLike: { [SUB]: '*:ack-system:*' } })]), {
    causes: ['trust-denied'],
    statements: [],
  });
});

test('a condition that cannot be evaluated is a gap, and no edit bypasses it', async (t) => {
  const inVpc = { StringEquals: { 'aws:SourceVpc': 'vpc-1' } };
  const outcome = ({ causes, gaps }) => [...causes, ...gaps];
  t.deepEqual(outcome(await irsa([webIdentity(inVpc)])), ['statement 1 depends on aws:SourceVpc']);
  t.deepEqual(outcome(await irsa([CORRECT, deny(inVpc)])), ['statement 2 depends on aws:SourceVpc']);
  const { statements } = await irsa([webIdentity({ StringEquals: { ...inVpc.StringEquals, [SUB]: 'other' } })]);
  t.deepEqual(statements[0].Condition.StringEquals, { 'aws:SourceVpc': ['vpc-1'], ...CORRECT.Condition.StringEquals });
});

test('condition operators treat a present and an absent key as IAM does', (t) => {
  const table = {
    StringEquals: 'yes no no',
    StringNotEquals: 'no yes yes',
    StringEqualsIfExists: 'yes no yes',
    StringNotLike: 'no yes yes',
    StringNotEqualsIgnoreCase: 'no yes yes',
    'ForAllValues:StringLike': 'yes no yes',
    'ForAnyValue:StringNotEquals': 'no yes no',
    NumericEquals: 'maybe maybe maybe',
  };
  const results = (operator, values) =>
    ['a', 'b', null].map((value) => evaluateCondition({ operator, values }, value)).join(' ');
  for (const [operator, expected] of Object.entries(table)) t.is(results(operator, ['a']), expected, operator);
  const like = (pattern, value) => evaluateCondition({ operator: 'ArnLike', values: [pattern] }, value);
  t.is(like('arn:aws:logs:*:*:log-group*', 'arn:aws:logs:r:1:log-group:a'), 'yes');
  t.is(like('arn:aws:logs:*:1:a', 'arn:aws:logs:r:2:b:1:a'), 'no');
  t.is(like('arn:aws:eks:*', CLUSTER), 'maybe');
  t.is(like(SUBJECT, SUBJECT), 'maybe');
  t.is(results('Null', ['false']), 'yes yes no');
  t.is(results('StringEquals', ['${aws:username}']), 'maybe maybe no');
});

test('a missing role, a wrong path or case and a malformed ARN are told apart', async (t) => {
  const causes = async (annotation, roles) => (await examine([deployment(), account(annotation)], { roles })).causes;
  t.deepEqual(await causes(arn('ack'), {}), ['role-missing']);
  t.deepEqual(await causes(arn('ack'), { 'eks/ack': [CORRECT] }), ['role-arn-differs']);
  t.deepEqual(await causes(arn('ACK'), { ack: [CORRECT] }), ['role-arn-differs']);
  t.deepEqual(await causes(arn('eks/ack'), { 'eks/ack': [CORRECT] }), []);
  t.deepEqual(await causes('ack', { ack: [CORRECT] }), ['role-arn-malformed']);
  t.deepEqual(await causes(arn('ack', '444455556666'), {}), [], 'another account is no evidence');
});

test("the provider must exist and list the token's audience, which an annotation can change", async (t) => {
  t.deepEqual((await irsa([CORRECT], { clientIds: null })).causes, ['provider-missing']);
  t.deepEqual((await irsa([CORRECT], { clientIds: ['other'] })).causes, ['provider-audience']);
  const objects = [deployment(), account(arn('ack'), { 'eks.amazonaws.com/audience': 'mine' })];
  t.deepEqual((await examine(objects, { roles: { ack: [CORRECT] } })).causes, ['trust-audience', 'provider-audience']);
});

test('without the issuer a role is never trusted, but a wrong subject is still named', async (t) => {
  const correct = await irsa([CORRECT], { issuer: null });
  t.deepEqual(correct.causes, []);
  t.regex(correct.gaps[0], /issuer is not known/);
  const wrong = await irsa([WRONG_SUBJECT], { issuer: null });
  t.deepEqual(wrong.causes, ['trust-subject']);
  t.is(wrong.statements[0].Principal.Federated, provider('<issuer>'));
  t.like(await irsa([CORRECT], { issuer: null, clues: { hosts: [], names: [CLUSTER] } }), { causes: [], gaps: [] });
});

test('keys override a role, and a controller without a known role is a gap', async (t) => {
  const withKeys = await examine([
    deployment({ env: { AWS_ACCESS_KEY_ID: 'AKIAINVENTED' }, args: [] }),
    account(),
    crate(),
  ]);
  t.deepEqual([withKeys.used, withKeys.causes], [[], []]);
  t.regex(withKeys.gaps[0], /access keys/);
  t.regex((await examine([deployment(), accountOf(), crate()])).gaps[0], /no role-arn annotation or Pod Identity/);
});

test("the pod's own role and audience count, and a stale role needs only a restart", async (t) => {
  const env = (name) => ({ AWS_ROLE_ARN: arn(name), AWS_WEB_IDENTITY_TOKEN_FILE: '/aws/token' });
  const roles = { ack: [CORRECT] };
  const stale = await examine([deployment(), account(), podOf(env('old'))], { roles });
  t.deepEqual(stale.causes, ['role-missing']);
  t.regex(stale.text, /only a new pod gets \S+role\/ack/);
  t.notRegex(stale.text, /create role/);
  const volume = { name: 'v', projected: { sources: [{ serviceAccountToken: { path: 'token', audience: 'mine' } }] } };
  const pod = podOf(env('ack'), [volume], [{ name: 'v', mountPath: '/aws' }]);
  t.deepEqual((await examine([deployment(), account(), pod], { roles, clientIds: ['mine'] })).causes, [
    'trust-audience',
  ]);
  t.deepEqual((await examine([deployment({ env: env('ack'), args: [] }), accountOf()], { roles })).used, [
    'irsa ack 0',
  ]);
});

test('an association overrides the annotation, and needs sts:TagSession', async (t) => {
  const run = (statement) =>
    examine([deployment(), account(), crate()], {
      roles: { pod: [statement] },
      eks: { association: { roleArn: arn('pod') } },
    });
  t.like(await run(FOR_PODS), { used: ['pod-identity pod 1'], causes: [], gaps: [] });
  const { causes, statements } = await run({ ...FOR_PODS, Action: 'sts:AssumeRole' });
  t.deepEqual(causes, ['trust-action']);
  t.is(statements[0].Condition.StringEquals['aws:RequestTag/kubernetes-service-account'], 'ack-depot-controller');
  t.like(await run(statements[0]), { causes: [], gaps: [] });
  const Condition = { StringEquals: { 'aws:RequestTag/kubernetes-namespace': 'other' } };
  t.deepEqual((await run({ ...FOR_PODS, Condition })).causes, ['trust-condition']);
});

test("a target role does the work, and must trust the association's role", async (t) => {
  const eks = { association: { roleArn: arn('pod'), targetRoleArn: arn('target'), externalId: 'id' } };
  const run = (statement) =>
    examine([deployment(), accountOf(), crate()], { roles: { pod: [FOR_PODS], target: [statement] }, eks });
  const correct = await run(allow({ AWS: arn('pod') }, TAGGED, { StringEquals: { 'sts:ExternalId': 'id' } }));
  t.like(correct, { used: ['pod-identity pod 0', 'pod-identity target 1'], causes: [], gaps: [] });
  t.deepEqual((await run(FOR_PODS)).causes, ['trust-principal']);
});

test("a Capability's role must trust capabilities.eks.amazonaws.com, and is reported once", async (t) => {
  const objects = [crate(), resource('two', {}, { service: 'yard', namespace: 'shop', status: synced })];
  const run = (statement) => examine(objects, { roles: { cap: [statement] }, eks: { capability: arn('cap') } });
  const correct = allow({ Service: 'capabilities.eks.amazonaws.com' }, TAGGED);
  t.like(await run(correct), { used: ['capability cap 1', 'capability cap 1'], causes: [], gaps: [] });
  t.like(await run(FOR_PODS), { causes: ['trust-principal'], statements: [correct] });
});

const namespace = (annotations) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop', annotations } });
const roleMap = (type, data) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name: `ack-role-${type}-map`, namespace: 'ack-system' },
  data,
});
const MAPPED = [
  account(),
  namespace({ 'services.k8s.aws/owner-account-id': ACCOUNT, 'services.k8s.aws/team-id': 'red' }),
  roleMap('account', { [ACCOUNT]: arn('shop'), [`depot.${ACCOUNT}`]: arn('shop-depot') }),
  roleMap('team', { red: arn('red') }),
];

test('the maps and selectors choose a role only as their gates and flags allow', async (t) => {
  const selector = {
    apiVersion: 'services.k8s.aws/v1alpha1',
    kind: 'IAMRoleSelector',
    metadata: { name: 'all' },
    spec: { arn: arn('chosen') },
  };
  const selectorCrd = crd({ kind: 'IAMRoleSelector', group: 'services.k8s.aws', scope: 'Cluster' });
  const chosen = async (...args) =>
    (await examine([deployment({ args }), ...MAPPED, selectorCrd, selector, crate()])).used.at(-1);
  t.is(await chosen(), 'account-map shop 1');
  t.is(await chosen('--feature-gates=ServiceLevelCARM=true'), 'account-map shop-depot 1');
  t.is(await chosen('--feature-gates=TeamLevelCARM=true'), 'team-map red 1');
  t.is(await chosen('--enable-carm=false'), 'irsa ack 1');
  t.is(await chosen('--watch-namespace=shop'), 'irsa ack 1');
  t.is(await chosen('--enable-carm=false', '--feature-gates=IAMRoleSelector=true'), 'selector chosen 1');
  const unread = await examine([deployment(), ...MAPPED, crate()], {
    refuses: (_, { name }) => name === 'ack-role-account-map',
  });
  t.deepEqual([unread.used, unread.gaps], [['irsa ack 0'], ['forbidden']]);
  const onlyList = await examine([deployment(), ...MAPPED, crate()], {
    refuses: (_, { name, asList }) => name === 'ack-role-account-map' && !asList,
  });
  t.is(onlyList.used.at(-1), 'account-map shop 1', 'docs/least-role.yaml allows no get');
});

test("a mapped role must trust the controller's role", async (t) => {
  const run = (AWS, Condition) =>
    examine([deployment(), ...MAPPED, crate()], {
      roles: { ack: [CORRECT], shop: [allow({ AWS }, 'sts:AssumeRole', Condition)] },
    });
  for (const name of [arn('ack'), ACCOUNT, `arn:aws:iam::${ACCOUNT}:root`])
    t.like(await run(name), { causes: [], gaps: [] });
  t.deepEqual((await run(ACCOUNT, { ArnLike: { 'aws:PrincipalArn': arn('ci-*') } })).causes, ['trust-condition']);
  t.deepEqual((await run(arn('ack'), { StringEquals: { 'sts:ExternalId': 'x' } })).causes, ['trust-condition']);
  t.like(await run(arn('ack'), { StringEquals: { [SUB]: SUBJECT } }), {
    causes: [],
    gaps: [`statement 1 depends on ${SUB}`],
  });
  const deleted = await run('AROAINVENTED123456789');
  t.regex(deleted.text, /deleted principal/);
  t.deepEqual(deleted.statements, [allow({ AWS: arn('ack') }, ['sts:AssumeRole'])]);
});

test('an error gets one answer: the exact cause, or that the role is right now', async (t) => {
  const objects = [
    deployment(),
    account(),
    failing('api error AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity'),
  ];
  const wrong = await examine(objects, { roles: { ack: [WRONG_SUBJECT] } });
  t.deepEqual(wrong.causes, ['trust-subject']);
  t.like(wrong.entries[0].affects, [{ kind: 'Crate', name: 'one' }]);
  const right = await examine(objects, { roles: { ack: [CORRECT] } });
  t.deepEqual(right.causes, ['web-identity-refused']);
  t.regex(right.text, /trusts the controller now/);
  t.regex((await examine(objects, { aws: undefined })).text, /does not exist.*--aws checks/);
});

test('a pasted denial names the caller and the role, with no cluster', async (t) => {
  const messages = [
    `AccessDenied: User: arn:aws:sts::${ACCOUNT}:assumed-role/ack/1 is not authorized to perform: sts:AssumeRole on resource: ${arn('shop')}`,
  ];
  const run = (roles) =>
    examine([], {
      scope: {},
      evidence: { messages, logs: [] },
      roles: { 'eks/ack': [CORRECT], ...roles },
    });
  t.like(await run({}), {
    codes: ['aws-credentials'],
    causes: ['role-missing'],
    used: ['denial ack 0', 'denial shop 0'],
  });
  t.deepEqual((await run({ shop: [FOR_PODS] })).statements, [allow({ AWS: arn('eks/ack') }, ['sts:AssumeRole'])]);
  t.deepEqual((await run({ shop: [allow({ AWS: arn('eks/ack') }, 'sts:AssumeRole')] })).causes, []);
});

test('the cluster is found by its name in one request, or by its issuer or endpoint, and never by a name alone', async (t) => {
  const find = async (clues, issuer = null) => {
    const { cluster, calls } = await examine([], { issuer, clues: { hosts: ['localhost'], names: [], ...clues } });
    return [cluster, calls.filter((call) => /^eks:.*Cluster/.test(call)).length];
  };
  const exec = parseExecPlugin({ args: ['--region', 'eu-west-1', 'eks', 'get-token', '--cluster-name=prod'] });
  t.deepEqual(await find({ exec }), ['prod', 1]);
  t.deepEqual(await find({ names: ['me@prod.eu-west-1.eksctl.io'] }), ['prod', 1]);
  t.deepEqual(await find({ names: ['teleport-prod'] }, ISSUER), ['prod', 2]);
  t.deepEqual(await find({ hosts: ['localhost', 'prod.gr7.eu-west-1.eks.amazonaws.com'] }), ['prod', 3]);
  t.deepEqual(await find({ exec }, OTHER_ISSUER), ['dev', 3]);
  t.deepEqual(await find({ names: [CLUSTER.replace(ACCOUNT, '444455556666')] }), [undefined, 0]);
  t.deepEqual(await find({}, 'keys.example'), [undefined, 0]);
  const hosts = [
    'a.yl4.cn-north-1.eks.amazonaws.com.cn',
    'oidc-eks.us-gov-west-1.api.aws',
    'x.elb.us-east-1.amazonaws.com',
  ];
  t.deepEqual(hosts.map(regionOfEksHost), ['cn-north-1', 'us-gov-west-1', undefined]);
});

test('a role that an ACK object manages is edited there, since ACK would undo an edit in IAM', async (t) => {
  const status = { ...synced, ackResourceMetadata: { arn: arn('ack') } };
  const role = resource('ack', { name: 'ack' }, { service: 'iam', kind: 'Role', namespace: 'shop', status });
  const { text } = await examine([deployment(), account(), role], { roles: { ack: [WRONG_SUBJECT] } });
  t.regex(text, /spec\.assumeRolePolicyDocument of Role shop\/ack/);
});

test('a controller that crashes for its role has that role as its cause', async (t) => {
  const waiting = { name: 'controller', restartCount: 3, state: { waiting: { reason: 'CrashLoopBackOff' } } };
  const pod = { ...podOf({}), status: { containerStatuses: [waiting] } };
  const error = 'unable to get caller identity: AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity';
  const log = JSON.stringify({ level: 'error', ts: new Date(), msg: 'Unable to create controller manager', error });
  pod.spec.nodeName = 'node';
  const { entries, all } = await examine([deployment(), account(), pod], { log });
  t.deepEqual(
    entries.map(({ details }) => details.cause),
    ['role-missing'],
  );
  t.true(all.find(({ code }) => code === 'controller-down').causedBy.includes(entries[0].id));
});
