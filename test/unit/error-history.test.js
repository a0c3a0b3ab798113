// An error is explained by what came before it: a logged difference, an edit, a failed call, a delete, or AWS's state.
import test from 'ava';
import { parseLog } from '../../src/domain/ack/logs/log.ts';
import { toJson } from '../../src/lib/json.ts';
import { maskReport } from '../../src/output/mask/report.ts';
import { managed, recoverable, terminal } from '../support/ack-objects.js';
import { diagnoseObjects } from '../support/engine.js';

const NOW = Date.parse('2026-03-01T10:10:00Z');
const at = (seconds) => new Date(NOW - 600_000 + seconds * 1000).toISOString();
const failure = (operation, error) =>
  `operation error Depot: ${operation}, https response error StatusCode: 400, RequestID: 1a2b, api error ${error}`;

const differs = (fields, generation = 2) => ({
  msg: 'desired resource state has changed',
  generation,
  diff: Object.entries(fields).map(([name, [A, B]]) => ({ Path: { Parts: ['Spec', ...name.split('.')] }, A, B })),
});
const failed = (error) => ({ level: 'error', msg: 'Reconciler error', error });

function existing(type, spec, conditions, more) {
  const [service, kind] = type.split(' ');
  const aws = { arn: 'arn:aws:depot:eu-west-1:111122223333:a' };
  return managed('a', spec, conditions, { service, kind, generation: 2, creationTimestamp: at(0), aws, ...more });
}
const unmade = (type, spec, conditions) => existing(type, spec, conditions, { aws: {}, finalizers: [], generation: 1 });

async function why(object, ...lines) {
  const common = { level: 'info', kind: object.kind, namespace: 'default', name: 'a' };
  const text = lines.map((line, index) => toJson({ ...common, ts: at(index + 1), ...line })).join('\n');
  const evidence = { messages: [], logs: lines.length > 0 ? [{ name: 'log', log: parseLog(text) }] : [] };
  const report = await diagnoseObjects([object], { now: NOW, evidence });
  const entries = report.entries.filter(({ code }) => code !== 'known-fault');
  const find = (code) => entries.find((entry) => entry.code === code);
  return {
    report,
    find,
    codes: entries.map(({ code }) => code),
    blamed: find('aws-rule-broken')?.details.path.toString(),
  };
}

const ODD = failure('UpdateCrate', 'CrateWillNotHaveIt: Nope.');
const crate = (error = ODD, more) => existing('depot Crate', { size: 9, lidColour: 'red' }, recoverable(error), more);

test('the one difference before an error names the field, whatever the error says', async (t) => {
  const { find } = await why(crate(), differs({ Size: [9, 5] }), failed(ODD));
  t.like(find('aws-rule-broken').details, { basis: 'difference', value: 9, actual: 5 });
  t.regex(find('aws-rule-broken').fix[0].text, /spec\.size.*back to 5/);
});

test('a Terminal error, which is not logged, follows the last difference', async (t) => {
  const object = existing('depot Crate', { size: 9 }, terminal('CrateWillNotHaveIt: Nope.'));
  t.is((await why(object, differs({ Size: [9, 5] }))).blamed, 'spec.size');
});

const BOTH = differs({ Size: [9, 5], LidColour: ['red', 'blue'] });

/** @type {[title: string, error: string, lines: object[], expected: string][]} */
const NARROWED = [
  ['a quoted value', failure('UpdateCrate', "OddException: 'red' is out."), [BOTH], 'spec.lidColour'],
  ['the operation', failure('PaintLid', 'OddException: Nope.'), [BOTH], 'spec.lidColour'],
  ['what AWS accepted before', ODD, [differs({ Size: [9, 5] }), { msg: 'updated resource' }, BOTH], 'spec.lidColour'],
  ['a field that the spec leaves unset', ODD, [differs({ Size: [9, 5], Shelf: [null, 'top'] })], 'spec.size'],
];

for (const [title, error, lines, expected] of NARROWED)
  test(`tells differences apart by ${title}`, async (t) => {
    t.is((await why(crate(error), ...lines, failed(error))).blamed, expected);
  });

test('lists the differences that nothing tells apart, and blames none', async (t) => {
  const { codes, find } = await why(crate(), BOTH, failed(ODD));
  t.deepEqual(codes, ['resource-error']);
  t.deepEqual(find('resource-error').details.changes, { source: 'log', paths: ['spec.size', 'spec.lidColour'] });
});

for (const error of [
  failure('UpdateCrate', 'ThrottlingException: Rate exceeded'),
  failure('UpdateCrate', 'InternalFailure: Oops.'),
  failure('UpdateCrate', 'InvalidCrateState: Not now.'),
  failure('UpdateCrate', 'InvalidParameterException: Access denied to the shelf.'),
  failure('DescribeCrate', 'OddException: Nope.'),
  failure('UpdateCrate', 'OddException: Nope.').replace('400', '502'),
  failure('UpdateCrate', 'RequestExpired: Request has expired.'),
  failure('UpdateCrate', 'DepotOptimisticLockException: Someone changed it after you read it.'),
  failure('UpdateCrate', 'InvalidParameterCombination: Please wait 6 hours between changes.'),
  failure('RemoveTagsFromResource', 'InvalidParameterValue: Nope.'),
  failure('UpdateCrate', 'InvalidParameterValue: The lid colour is not on offer.'),
  'etcdserver: leader changed',
  'operation error Depot: UpdateCrate, request send failed, dial tcp: i/o timeout',
])
  test(`a difference is not blamed for ${error}`, async (t) => {
    t.is((await why(crate(error), differs({ Size: [9, 5] }), failed(error))).blamed, undefined);
  });

test("AWS's own failure is put down to an update only if it follows the same one every time", async (t) => {
  const error = failure('UpdateCrate', 'InternalError: Oops.');
  const round = [differs({ Size: [9, 5] }), failed(error)];
  const finding = async (...lines) => (await why(crate(error), ...lines)).find('common-error');
  t.like(await finding(...round, ...round, ...round), {
    severity: 'error',
    details: { changes: { paths: ['spec.size'] } },
  });
  t.like(await finding(...round, ...round), { severity: 'warning', details: { changes: undefined } });
  t.is((await finding(...round, failed(error), ...round)).severity, 'warning');
});

test('a refused value that comes from a Secret is to be changed there', async (t) => {
  const error = 'InvalidParameterValue: The parameter MasterUserPassword is not a valid password.';
  const spec = { dbInstanceIdentifier: 'a', masterUserPassword: { name: 'login', key: 'password' } };
  const round = [differs({ MasterUserPassword: ['', 'default/login.password'] }), failed(error)];
  for (const lines of [[], [...round, ...round, ...round]]) {
    const { find, blamed } = await why(existing('rds DBInstance', spec, recoverable(error)), ...lines);
    t.deepEqual([blamed, find('update-loop')], ['spec.masterUserPassword', undefined]);
    t.regex(find('aws-rule-broken').fix[0].text, /key "password" of Secret default\/login/);
  }
});

test('a state error in a steady state is put down to the update, and not to the state', async (t) => {
  const step = async (code) => {
    const error = failure('ModifyDBInstance', `${code}: Not so.`);
    const object = existing('rds DBInstance', { port: 1 }, recoverable(error));
    const available = { ...object, status: { ...object.status, dbInstanceStatus: 'available' } };
    return (await why(available, differs({ Port: [1, 2] }), failed(error))).find('resource-error').fix[0].text;
  };
  t.regex(await step('InvalidDBInstanceState'), /spec\.port/);
  t.notRegex(await step('InvalidDBClusterStateFault'), /spec\.port/);
});

test('a changed number is not what AWS cannot find', async (t) => {
  const error = failure('UpdateCrate', "InvalidParameterValue: The shelf 'shelf-1' does not exist");
  const { report } = await why(crate(error), differs({ Size: [9, 5] }), failed(error));
  t.deepEqual(
    report.entries.map(({ code, details }) => [code, details.mentions]),
    [['common-error', undefined]],
  );
});

test('an unchanged field that the error quotes is blamed, and not the change that set off the update', async (t) => {
  const error = failure('UpdateCrate', 'InvalidParameterValue: Invalid group, groupId= sg-0a1b');
  const object = existing('depot Crate', { size: 9, guardIDs: ['sg-0a1b'] }, recoverable(error));
  t.is((await why(object, differs({ Size: [9, 5] }), failed(error))).blamed, 'spec.guardIDs[0]');
});

test("a value that differs only in AWS's spelling of it is not what AWS refuses", async (t) => {
  const [spelling, change] = [{ LidColour: ['red', 'RED'] }, { Size: [9, 5] }];
  t.is((await why(crate(), differs(spelling), failed(ODD))).blamed, undefined);
  t.is((await why(crate(), differs({ ...spelling, ...change }), failed(ODD))).blamed, 'spec.size');
});

test('of two policies, the one is malformed that the call is named after', async (t) => {
  const error = failure('UpdateAssumeRolePolicy', 'MalformedPolicyDocument: Has prohibited field Resource');
  const spec = { name: 'a', assumeRolePolicyDocument: '{}', inlinePolicies: { read: '{}' } };
  const { report } = await why(existing('iam Role', spec, recoverable(error)));
  t.regex(report.entries[0].summary, /spec\.assumeRolePolicyDocument/);
});

test('a difference from an earlier spec, or before another error, is not blamed', async (t) => {
  t.is((await why(crate(), differs({ Size: [7, 5] }, 1), failed(ODD))).blamed, undefined);
  t.is(
    (await why(crate(), differs({ Size: [9, 5] }), failed(failure('UpdateCrate', 'OtherException: No.')))).blamed,
    undefined,
  );
});

test('without a log, a field that a later writer changed is blamed', async (t) => {
  const write = (manager, time, fields) => ({ manager, operation: 'Update', time, fieldsV1: { 'f:spec': fields } });
  const managedFields = [
    write('helm', at(0), { '.': {}, 'f:lidColour': {} }),
    write('kubectl-edit', at(60), { 'f:size': {} }),
  ];
  const { find, blamed } = await why(crate(ODD, { managedFields }));
  t.deepEqual([blamed, find('aws-rule-broken').details.basis], ['spec.size', 'edit']);
  const accepted = [differs({ Size: [9, 5] }), { msg: 'updated resource', generation: 2 }];
  t.is((await why(crate(ODD, { managedFields }), ...accepted)).blamed, undefined);
  const longAgo = managedFields.map((each, index) => ({ ...each, time: at(index * 60 - 9e6) }));
  const status = {
    manager: 'controller',
    operation: 'Update',
    subresource: 'status',
    time: at(60),
    fieldsV1: { 'f:status': {} },
  };
  t.is((await why(crate(ODD, { managedFields: [...longAgo, status], creationTimestamp: at(-9e6) }))).blamed, undefined);
});

test('a name in plain words is only a hint, and no step names it', async (t) => {
  const { codes, find } = await why(crate('ValidationException: The lid colour is not to our taste.'));
  t.deepEqual(codes, ['resource-error']);
  t.deepEqual(find('resource-error').details.resembles, ['spec.lidColour']);
  t.notRegex(find('resource-error').fix[0].text, /lidColour/);
});

test('a difference in ids is reported as the references that the manifest has', async (t) => {
  const group = existing('elasticache CacheSubnetGroup', { subnetRefs: [{ from: { name: 's' } }] }, recoverable(ODD));
  const { blamed } = await why(group, differs({ SubnetIDs: [['subnet-1'], ['subnet-2']] }), failed(ODD));
  t.is(blamed, 'spec.subnetRefs');
});

test("a list's item that replaces another is put back, and only an added one is removed", async (t) => {
  const step = async (desired, actual) => {
    const object = existing('depot Crate', { straps: desired }, recoverable(ODD));
    return (await why(object, differs({ Straps: [desired, actual] }), failed(ODD))).find('aws-rule-broken').fix[0].text;
  };
  t.regex(await step(['new'], ['old']), /spec\.straps\[0\].*back to "old"/);
  t.regex(await step(['old', 'new'], ['old']), /spec\.straps\[1\].*remove it/);
  t.regex(await step(['new'], ['old', 'older']), /spec\.straps, .*back to what the resource has/);
});

test("the controller's own refusal is joined to the difference, but a message that may be a wait is not", async (t) => {
  const blamed = async (message, ...lines) => (await why(crate(message), differs({ Size: [9, 5] }), ...lines)).blamed;
  t.is(await blamed('Changes to crates are not possible', { msg: 'updated resource' }), 'spec.size');
  t.is(await blamed('the glue is drying'), undefined);
});

test('"not found" in a create is about the one other resource that the spec names', async (t) => {
  const blamed = async (spec) =>
    (await why(unmade('route53 RecordSet', spec, recoverable('resource not found')))).blamed;
  t.is(await blamed({ name: 'www', hostedZoneID: 'Z1' }), 'spec.hostedZoneID');
  t.is(await blamed({ name: 'www' }), undefined);
});

test('a create-only field is put back, not corrected', async (t) => {
  const subnet = existing('ec2 Subnet', { cidrBlock: '10.0.9.0/24' }, recoverable(ODD));
  const { find } = await why(subnet, differs({ CIDRBlock: ['10.0.9.0/24', '10.0.1.0/24'] }), failed(ODD));
  t.is(find('aws-rule-broken').details.rule, 'unchangeable');
  t.regex(find('aws-rule-broken').fix[0].text, /^Set spec\.cidrBlock back to "10\.0\.1\.0\/24"/);
});

test('no step corrects a create-only field of a resource that exists', async (t) => {
  const error = recoverable("InvalidParameterValue: The zone 'eu-west-1z' is invalid.");
  const step = async (object) => (await why(object)).find('aws-rule-broken').fix[0].text;
  t.regex(
    await step(existing('ec2 Subnet', { availabilityZone: 'eu-west-1z' }, error)),
    /only when the resource is created/,
  );
  t.regex(
    await step(unmade('ec2 Subnet', { availabilityZone: 'eu-west-1z' }, error)),
    /^Correct spec\.availabilityZone/,
  );
});

test("a secret's old value is masked", async (t) => {
  const object = existing('depot Crate', { authToken: 'hunter2-new' }, recoverable(ODD));
  const { report, blamed } = await why(object, differs({ AuthToken: ['hunter2-new', 'hunter2-old'] }), failed(ODD));
  t.is(blamed, 'spec.authToken');
  t.notRegex(toJson(maskReport(report)), /hunter2/);
});

test('old values are masked inside a map or a list too', async (t) => {
  const pair = (value) => [{ name: 'DB_PASSWORD', value }];
  for (const [field, now, old] of [
    ['environment', { variables: { DB_URL: 'hunter2-new' } }, { variables: { DB_URL: 'hunter2-old' } }],
    ['settings', { colour: 'red' }, { colour: 'red', password: 'hunter2-old' }],
    ['settings', pair('hunter2-new'), pair('hunter2-old')],
  ]) {
    const object = existing('depot Crate', { [field]: now }, recoverable(ODD));
    const { report, blamed } = await why(object, differs({ [field]: [now, old] }), failed(ODD));
    t.truthy(blamed);
    t.notRegex(toJson(maskReport(report)), /hunter2/);
  }
});

test('the call that broke off a create is traced to its field, and is why the resource already exists', async (t) => {
  const object = unmade('depot Crate', { name: 'a', lining: { cloth: 'x' } }, terminal('Resource already exists'));
  const { find, blamed } = await why(object, failed(failure('PutCrateLining', 'ValidationException: Nope.')));
  t.is(blamed, 'spec.lining');
  t.deepEqual(find('already-exists').causedBy, [find('aws-rule-broken').id]);
});

test('a resource that was deleted just before is not offered for adoption', async (t) => {
  const object = unmade('depot Crate', { name: 'a' }, terminal('Resource already exists'));
  const obstacle = async (seconds) => {
    const lines = [{ msg: 'deleted resource', ts: at(seconds) }];
    return (await why(object, ...lines)).find('already-exists').details.adoption.obstacle;
  };
  t.is(await obstacle(-40), 'being-deleted');
  t.not(await obstacle(-86_400), 'being-deleted');
});

test("a refusal for the resource's own state is a wait while it is busy, and a dead end if it is stopped", async (t) => {
  const codes = async (dbInstanceStatus, code = 'InvalidDBInstanceState') => {
    const object = existing('rds DBInstance', { dbInstanceIdentifier: 'a' }, recoverable(`${code}: Not now.`));
    return (await why({ ...object, status: { ...object.status, dbInstanceStatus } })).codes;
  };
  t.deepEqual(await codes('modifying'), ['resource-waiting']);
  t.deepEqual(await codes('stopped'), ['resource-stalled']);
  t.deepEqual(await codes('available'), ['resource-error']);
  t.deepEqual(await codes('modifying', 'InvalidDBClusterStateFault'), ['resource-error']);
  t.deepEqual(await codes('deleting'), ['resource-unhealthy', 'resource-error']);
  t.deepEqual(await codes('modifying', 'KMSInvalidStateException'), ['common-error']);
  t.deepEqual(await codes('modifying', failure('DescribeDBInstances', 'InvalidDBInstanceState')), ['resource-error']);
});

test("a common error's step does not edit what identifies the resource", async (t) => {
  const error = recoverable('CidrConflict: The range overlaps another.');
  const { find } = await why(existing('ec2 Subnet', { cidrBlock: '10.0.9.0/24' }, error));
  t.regex(find('common-error').fix[0].text, /spec\.cidrBlock must stay as AWS has it/);
});

const DENIAL =
  'User: arn:aws:sts::111122223333:assumed-role/ack/1 is not authorized to perform: ec2:DescribeSubnets on resource: * because no identity-based policy allows the ec2:DescribeSubnets action';

for (const error of [
  `InvalidParameterException: ${DENIAL}`,
  `ValidationException: The shelf couldn't be checked: ${DENIAL} (Service: Ec2, Status Code: 403)`,
  `InvalidRequestException: The shelf does not exist or is being updated. ${DENIAL}`,
  failure('CreateCrate', `ClientException: Shelf 'top' failed. AccessDeniedException: ${DENIAL}`),
])
  test(`finds the denial in ${error}`, async (t) => {
    const { find, blamed } = await why(unmade('depot Crate', { shelf: 'top' }, terminal(error)));
    t.like(find('iam-denied').details.denials[0], { action: 'ec2:DescribeSubnets' });
    t.is(blamed, undefined);
  });

test('does not trust a denial that the spec holds, whole or in pieces, or that the error quotes', async (t) => {
  for (const [spec, error] of [
    [{ label: DENIAL }, `InvalidParameterException: ${DENIAL}`],
    [{ labels: DENIAL.split(' ') }, `InvalidParameterException: Bad labels: ${DENIAL}`],
    [{}, `InvalidParameterException: The label "${DENIAL}" is too long`],
  ])
    t.is((await why(unmade('depot Crate', spec, terminal(error)))).find('iam-denied'), undefined);
});

test('with no object to check, trusts only a denial that is the whole message', async (t) => {
  const isDenied = async (message) => {
    const { entries } = await diagnoseObjects([], { evidence: { messages: [message], logs: [] } });
    return entries.some(({ code }) => code === 'iam-denied');
  };
  t.true(await isDenied(`ValidationException: ${DENIAL}`));
  t.false(await isDenied(`ValidationException: ${DENIAL} is not a valid label`));
});
