// A known fault must not be blamed for an ordinary mistake or an ordinary wait.
import test from 'ava';
import { servicesWithFaults, writtenFaults } from '../../scripts/fault-entries.js';
import { findFaults } from '../../src/domain/ack/faults/fault-matching.ts';
import { matchSigns } from '../../src/domain/ack/faults/signs.ts';
import { parseLog } from '../../src/domain/ack/logs/log.ts';
import {
  CRASHING,
  denial,
  errorLine,
  managed,
  podOf,
  recoverable,
  referenceFailure,
  synced,
  terminal,
} from '../support/ack-objects.js';
import { deployment, file, manifestFile } from '../support/builders.js';
import { examine } from '../support/engine.js';
import { buildSignExample } from '../support/fault-examples.js';
import { matches } from '../support/matches.js';

const forbidden = (resource, group, scope) =>
  `${resource} is forbidden: User "system:serviceaccount:ack:ack-any-controller" cannot list resource "${resource}" in API group "${group}" ${scope}`;

/** What a wrong name, value or permission gives on any version. */
const MISTAKES = [
  'Resource already exists',
  'This resource already exists but is not managed by ACK.',
  "InvalidGroup.Duplicate: The security group 'web' already exists for VPC 'vpc-1'",
  'EntityAlreadyExists: A policy called reader already exists.',
  "InvalidSubnet.Conflict: The CIDR '10.0.1.0/24' conflicts with another subnet",
  'DBSubnetGroupNotFoundFault: DB subnet group typo does not exist.',
  'CacheParameterGroupNotFound: typo was not found.',
  'InvalidParameterValueException: Source image demo:typo does not exist. Provide a valid source image.',
  'InvalidParameterValueException: The role defined for the function cannot be assumed by Lambda.',
  'InvalidParameterException: Unsupported Kubernetes minor version update from 1.31 to 1.30',
  'InvalidParameterValue: Invalid DB instance class: db.huge',
  'MalformedPolicyDocument: Syntax errors in policy.',
  'MissingParameter: The request must contain the parameter cidrBlock',
  'unknown parameter: max_conections',
  'the referenced resource is not synced yet. resource:SecurityGroup, namespace:default, name:db',
  'Throttling: Rate exceeded',
  'ResourceLimitExceeded: The account-level service limit is 0.',
  'InvalidSignatureException: Signature expired: the clock is behind',
  denial('iam:PassRole', '*'),
  denial('kms:PutKeyPolicy', '*'),
  forbidden('namespaces', '', 'at the cluster scope'),
  forbidden('secrets', '', 'at the cluster scope'),
  forbidden('buckets', 's3.services.k8s.aws', 'in the namespace "apps"'),
];

/** On its versions, each of these makes that error for a right spec too, or loses data after it. */
const HAVE_NO_OTHER_SIGN = [
  'applicationautoscaling/policy-looked-up-without-name',
  'cloudwatch/any-alarm-taken-for-own',
  'ec2/default-egress-duplicate',
  'ec2/egress-gateway-matches-any',
  'ec2/service-matches-any',
  'runtime/unowned-resource-deleted',
];

test('an ordinary mistake is at most a hint of a fault, whichever fields the spec sets', (t) => {
  const blamed = new Set();
  for (const service of servicesWithFaults())
    for (const fault of writtenFaults(service))
      for (const { fields = {}, object = [] } of fault.signs) {
        // The object is as close to the sign as a mistake can bring it: it has the sign's fields, in a failed state.
        const ordinary = Object.entries(fields).filter(
          ([path, test]) => path.startsWith('spec.') && (test === 'set' || test === 'unset'),
        );
        const states = object.filter((state) => ['terminal', 'unowned', 'edited'].includes(state));
        for (const example of MISTAKES) {
          const seen = buildSignExample(fault, {
            example,
            object: ['unsynced', ...states],
            fields: Object.fromEntries(ordinary),
          });
          if (matchSigns([fault], seen).some(({ strength }) => strength !== 'hint'))
            blamed.add(`${service}/${fault.id}`);
        }
      }
  t.deepEqual(
    [...blamed].filter((id) => !HAVE_NO_OTHER_SIGN.includes(id)),
    [],
  );
});

const strengthOf = (sign, more) => {
  const fault = { id: 'a/b', signs: [sign] };
  return matchSigns([fault], { ...buildSignExample(fault, sign), ...more })[0]?.strength;
};
const error = (example) => ({ error: '.', example });
const [CLASH, WAIT] = [
  error('CrateAlreadyExists: It already exists.'),
  error("crate in 'creating' state, cannot be modified or deleted"),
];
const REFUSED = { errors: [{ text: 'ValidationException: The lid is too big.' }] };
const DEFAULT_LOOP = { loop: ['spec.size'], fields: { 'spec.size': 'unset' } };

const STRENGTHS = {
  'an error of its own': [error('OddFault: The lid was sent twice.'), 'likely'],
  'a name clash': [CLASH, 'hint'],
  'a name clash with a field that is set': [{ ...CLASH, fields: { 'spec.size': 'set' } }, 'hint'],
  'a name clash with a particular value': [{ ...CLASH, fields: { 'spec.size': [0] } }, 'likely'],
  'a name clash after another error': [{ ...CLASH, earlier: 'lid', earlierExample: 'bad lid' }, 'likely'],
  'a name clash that the entry vouches for': [{ ...CLASH, strength: 'proven' }, 'proven'],
  'a wait that has stalled': [WAIT, 'likely'],
  'a wait that may yet end': [WAIT, 'hint', { inOrdinaryWait: true }],
  'a wait that has just begun': [WAIT, undefined, { inOrdinaryWait: true, justChanged: true }],
  'being unsynced': [{ object: ['unsynced'], fields: { 'spec.size': 'set' } }, 'hint'],
  'a state in the status': [{ object: ['synced'], fields: { 'status.state': ['PENDING'] } }, 'likely'],
  'a difference beside an error': [{ delta: ['spec.tags'], strength: 'proven' }, 'hint', REFUSED],
  'the only difference before an error': [DEFAULT_LOOP, 'likely', REFUSED],
  'a difference beside the one that was refused': [DEFAULT_LOOP, 'hint', { ...REFUSED, lastDeltas: ['spec.lid'] }],
  'one of the differences before an error': [DEFAULT_LOOP, 'hint', { ...REFUSED, loops: ['spec.size', 'spec.lid'] }],
};

for (const [what, [sign, expected, more]] of Object.entries(STRENGTHS))
  test(`the strength of ${what}`, (t) => t.is(strengthOf(sign, more), expected));

const why = (service, version, objects, ...args) =>
  examine(['why', '-A', '--from', manifestFile(deployment({ service, version }), objects), ...args]);
const GROUP = { service: 'ec2', kind: 'SecurityGroup', creationTimestamp: '2026-03-01T09:00:00Z' };
const advisesUpgrade = ({ plan }) => plan.some(({ text }) => text.includes('Upgrade'));

test('a name clash is a note with no step, until the log shows the failure that led to it', async (t) => {
  const clash = "InvalidGroup.Duplicate: The security group 'web' already exists for VPC 'vpc-1'";
  const group = managed('a', { name: 'web', ingressRules: [{ ipProtocol: 'tpc' }] }, recoverable(clash), GROUP);
  const alone = await why('ec2', '1.2.0', group);
  matches(t, alone.withCode('known-fault'), [{ severity: 'info', details: { strength: 'hint' }, fix: [] }]);
  t.false(advisesUpgrade(alone));
  const lines = ['InvalidPermission.Malformed: Unsupported IP protocol', clash].map((text) =>
    errorLine(text, { controllerKind: 'SecurityGroup', namespace: 'default', name: 'a' }),
  );
  const withLog = await why('ec2', '1.2.0', group, '--logs', file(lines.join('\n')));
  matches(t, withLog.withCode('known-fault'), [
    { severity: 'warning', details: { fault: 'ec2/group-lost-on-rule-error' } },
  ]);
  t.true(advisesUpgrade(withLog));
});

test('groups that wait for each other are a fault, and a group that waits for another is not', async (t) => {
  const waiting = (name, other) =>
    managed(
      name,
      { ingressRules: [{ userIDGroupPairs: [{ groupRef: { from: { name: other } } }] }] },
      referenceFailure(
        `the referenced resource is not synced yet. resource:SecurityGroup, namespace:default, name:${other}`,
      ),
      GROUP,
    );
  t.true(advisesUpgrade(await why('ec2', '1.2.15', [waiting('a', 'b'), waiting('b', 'a')])));
  const chain = await why('ec2', '1.2.15', [waiting('a', 'b'), managed('b', {}, synced, GROUP)]);
  t.deepEqual(chain.withCode('known-fault'), []);
});

test("a line of the controller's own log proves a fault, which silences the advice that it contradicts", async (t) => {
  const workload = deployment({ service: 'sqs', version: '1.0.3' });
  const log = [
    '2026/03/01 10:00:00 Ignoring, HTTP credential provider invalid endpoint host, "169.254.170.23", only loopback hosts are allowed.',
    errorLine('unable to determine account ID: NoCredentialProviders: no valid providers in chain', {}),
  ];
  const codes = async (lines) =>
    (
      await examine([
        'why',
        '-A',
        '--from',
        manifestFile(workload, podOf(workload, CRASHING)),
        '--logs',
        file(lines.join('\n')),
      ])
    ).codes
      .filter((code) => code !== 'crd-missing')
      .toSorted();
  t.deepEqual(await codes(log), ['controller-down', 'known-fault']);
  t.deepEqual(await codes(log.slice(1)), ['aws-credentials', 'controller-down']);
});

test('a refused status is an error even in a debug trace, and a conflict is not', (t) => {
  const entries = (text) =>
    parseLog(JSON.stringify({ level: 'debug', msg: '<< kc.Patch (status)', error: text })).entries;
  const refusal = 'Crate.depot.services.k8s.aws "a" is invalid: status.size: Required value';
  matches(t, entries(refusal), [{ type: 'error', text: refusal }]);
  t.deepEqual(entries('the object has been modified'), []);
});

test('a hint that the controller gives up stays beside the cause of the error', async (t) => {
  const refusal = terminal(
    'InvalidParameterValueException: The role defined for the function cannot be assumed by Lambda.',
  );
  const report = await why(
    'lambda',
    '1.2.0',
    managed('a', { role: 'x' }, refusal, { service: 'lambda', kind: 'Function' }),
  );
  matches(t, report.withCode('known-fault'), [{ severity: 'info', details: { fixedIn: '1.2.1' } }]);
  t.false(advisesUpgrade(report));
});

test('a release after the atlas lacks a shared fault that the runtime has fixed', (t) => {
  const seen = { errors: [{ text: 'the source resource is not synced yet' }] };
  t.deepEqual(findFaults({ service: 'sqs', runningVersion: '99.0.0' }, seen), []);
  t.is(findFaults({ service: 'sqs', runningVersion: '1.5.2' }, seen).length, 1);
});

test('an info line is a sign only if it is the last word on the current spec', async (t) => {
  const type = { service: 'wafv2', kind: 'WebACL', generation: 2, creationTimestamp: '2026-03-01T09:00:00Z' };
  const acl = managed('a', { loggingConfiguration: { logDestinationConfigs: ['arn:aws:s3:::logs'] } }, synced, type);
  const line = (msg, generation, second = 0) =>
    JSON.stringify({
      level: 'info',
      ts: `2026-03-01T10:00:0${second}.000Z`,
      msg,
      kind: 'WebACL',
      namespace: 'default',
      name: 'a',
      generation,
    });
  const off = (generation) => line('Logging has not been enabled for the WebACL', generation);
  const faults = async (...lines) =>
    (await why('wafv2', '1.4.1', acl, '--logs', file(lines.join('\n')))).withCode('known-fault');
  matches(t, await faults(off(2)), [{ severity: 'warning', details: { fault: 'wafv2/logging-added-later' } }]);
  t.deepEqual(await faults(off(1)), []);
  t.deepEqual(await faults(off(2), line('updated resource', 2, 1)), []);
});

test('every symptom of a fault that can delete is more than a hint, whatever else fails', (t) => {
  const faults = servicesWithFaults().flatMap((service) => writtenFaults(service));
  for (const fault of faults.filter(({ harm }) => harm === 'deletes'))
    for (const sign of fault.signs) {
      const seen = buildSignExample(fault, sign);
      const [{ silent, strength }] = matchSigns([fault], { ...seen, errors: [...seen.errors, ...REFUSED.errors] });
      t.true(silent || strength !== 'hint', fault.id);
    }
});

test('a fault that can delete has its precautions in the plan before it shows', async (t) => {
  const type = { service: 'iam', kind: 'Role', generation: 2 };
  const report = await why('iam', '1.2.2', managed('a', { name: 'a', inlinePolicies: { a: '{}' } }, synced, type));
  matches(t, report.withCode('known-fault'), [{ severity: 'info' }]);
  t.regex(report.plan[0].text, /avoid editing spec.inlinePolicies/);
  t.true(advisesUpgrade(report));
});

test('the precaution against a fault that can delete comes before a restart', async (t) => {
  const error = terminal('Resource already exists in region us-east-1, but the desired state specifies region . ');
  const report = await why('s3', '1.1.2', managed('a', { name: 'abc' }, error, { service: 's3', kind: 'Bucket' }));
  matches(t, report.withCode('known-fault'), [{ severity: 'warning' }]);
  t.regex(report.plan[0].text, /deletion policy/);
  t.regex(report.plan.at(-1).text, /restart the controller/);
});
