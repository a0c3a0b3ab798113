import test from 'ava';
import { readFileSync } from 'node:fs';
import { parseYaml } from '../../src/lib/yaml.ts';
import {
  CRASHING,
  denial,
  managed,
  podOf,
  recoverable,
  referenceFailure,
  synced,
  terminal,
} from '../support/ack-objects.js';
import { crd, deployment, list, manifestFile, object, reference, resource, string } from '../support/builders.js';
import { unwrapped } from '../support/doctor.js';
import { diagnoseObjects, examine } from '../support/engine.js';
import { matches } from '../support/matches.js';
import { hasSharedData, sharedFile } from '../support/shared-data.js';

const crate = crd({
  fields: {
    crateID: string,
    crateRef: reference,
    subnetIDs: list(string),
    lids: list(object({ subnetRefs: list(reference) })),
  },
});
const dump = (...objects) => ['why', '--from', manifestFile(crate, objects.flat())];
const why = (...objects) => examine(dump(...objects));
const to = (name, namespace) => ({ crateRef: { from: { name, namespace } } });
const failed = referenceFailure('the referenced resource is not synced yet');
const namespace = (annotations, name = 'default') => ({
  apiVersion: 'v1',
  kind: 'Namespace',
  metadata: { name, annotations },
});
const annotated = (annotations) => ({
  annotations: Object.fromEntries(
    Object.entries(annotations).map(([key, value]) => [`services.k8s.aws/${key}`, value]),
  ),
});
const old = { creationTimestamp: '2020-01-01T00:00:00Z' };
const RETAIN = { 'depot.services.k8s.aws/deletion-policy': 'retain' };

/** Objects, and the code and part of the details of each finding. */
const CASES = {
  'a synced object': [[managed('a', to('gone'), synced)], []],
  'Terminal beside Synced': [
    [managed('a', {}, [synced, terminal('ValidationException: too big')])],
    [['resource-terminal', { message: 'ValidationException: too big' }]],
  ],
  'an unknown error': [
    [managed('a', {}, recoverable('Odd: it broke'))],
    [['resource-error', { message: 'Odd: it broke', source: 'ACK.Recoverable' }]],
  ],
  'an error that only the reason holds': [
    [managed('a', {}, { type: 'ACK.ResourceSynced', status: 'Unknown', reason: 'Odd' })],
    [['resource-error', { message: 'Odd' }]],
  ],
  'a key that awaits deletion': [
    [managed('a', {}, recoverable('KMSInvalidStateException: it is pending deletion.'))],
    [['common-error', { meaning: 'kms-key-unusable' }]],
  ],
  'a resource that failed in AWS': [
    [
      {
        ...managed('a', {}, []),
        status: {
          conditions: [{ type: 'ACK.ResourceSynced', status: 'False' }],
          crateStatus: 'Failed',
          failureReason: 'no room',
        },
      },
    ],
    [['resource-unhealthy', { state: 'Failed', reasons: [{ path: 'status.failureReason', value: 'no room' }] }]],
  ],
  'a part that exists in an owned resource': [
    [managed('a', {}, recoverable('RouteAlreadyExists: taken'), { aws: { arn: 'arn:aws:depot:::a' } })],
    [['common-error', { meaning: 'part-exists' }]],
  ],
  'an object that is no longer watched': [
    [deployment({ args: ['--watch-namespace=shop'] }), managed('a', {}, synced)],
    [['resource-untouched', { abandoned: true }]],
  ],
  'the deletion of a read-only object': [
    [managed('a', {}, synced, { deletionTimestamp: '2020-01-01T00:00:00Z', ...annotated({ 'read-only': 'true' }) })],
    [['deletion-stuck', { effect: undefined, unprovenProtection: 'read-only' }]],
  ],
  'a wait': [
    [managed('a', {}, recoverable("crate in 'CREATING' state, cannot be modified"))],
    [['resource-waiting', {}]],
  ],
  'a missing target': [
    [managed('a', to('gone'), failed)],
    [['reference-unresolved', { path: 'spec.crateRef', problem: 'missing-target' }]],
  ],
  'a failure that was overwritten with True': [
    [managed('a', to('gone'), { type: 'ACK.ReferencesResolved', status: 'True', message: 'Selected' })],
    [['reference-unresolved', { problem: 'missing-target' }]],
  ],
  'an id given as a name': [
    [
      crd({ kind: 'Subnet', service: 'ec2' }),
      managed('s', {}, synced, { kind: 'Subnet', service: 'ec2' }),
      managed(
        'a',
        { lids: [{ subnetRefs: [{ from: { name: 's' } }, { from: { name: 'subnet-0123abcd' } }] }] },
        failed,
      ),
    ],
    [['reference-unresolved', { path: 'spec.lids[0].subnetRefs[1]', problem: 'aws-id-as-name' }]],
  ],
  'both id and reference': [
    [managed('a', { crateID: 'x', ...to('a') }, failed)],
    [['reference-unresolved', { problem: 'both-set', idField: 'spec.crateID' }]],
  ],
  'a cycle': [
    [managed('a', to('b'), failed), managed('b', to('a'), failed)],
    [
      ['reference-unresolved', { problem: 'cycle' }],
      ['reference-unresolved', { problem: 'cycle' }],
    ],
  ],
  'a forbidden namespace': [
    [deployment({ args: ['--enable-cross-namespace=false'] }), managed('a', to('b', 'other'), failed)],
    [['reference-unresolved', { problem: 'cross-namespace' }]],
  ],
  'a resource that exists': [
    [managed('a', {}, terminal('Resource already exists'))],
    [['already-exists', { terminal: true }]],
  ],
  'an unknown adoption policy': [
    [resource('a', {}, { ...old, ...annotated({ 'adoption-policy': 'adopt-only' }) })],
    [['adoption-invalid', { problem: 'unknown-policy' }]],
  ],
  'adoption fields that are not strings': [
    [resource('a', {}, { ...old, ...annotated({ 'adoption-policy': 'adopt', 'adoption-fields': '{"id": 1}' }) })],
    [['adoption-invalid', { problem: 'fields-malformed' }]],
  ],
  'an adoption that finds nothing': [
    [resource('a', {}, { ...old, ...annotated({ 'adoption-policy': 'adopt', 'adoption-fields': '{"id": "1"}' }) })],
    [['adoption-invalid', { problem: 'not-found' }]],
  ],
  'a stuck deletion': [
    [managed('a', {}, [synced, recoverable('Busy: not empty')], { deletionTimestamp: '2020-01-01T00:00:00Z' })],
    [['deletion-stuck', { message: 'Busy: not empty', effect: undefined }]],
  ],
  "a namespace's retain on an object": [
    [managed('a', {}, synced, { annotations: RETAIN })],
    [['protection-ignored', { problem: 'namespace-form-on-object' }]],
  ],
  "an object's retain on a namespace": [
    [namespace({ 'services.k8s.aws/deletion-policy': 'retain' }), managed('a', {}, synced)],
    [['protection-ignored', { problem: 'object-form-on-namespace' }]],
  ],
  'a retain that is read': [[deployment(), namespace(RETAIN), managed('a', {}, synced, { annotations: RETAIN })], []],
  'a retain on the one watched namespace': [
    [deployment({ env: { ACK_WATCH_NAMESPACE: 'default' } }), namespace(RETAIN), managed('a', {}, synced)],
    [['protection-ignored', { problem: 'one-namespace' }]],
  ],
  'read-only with its gate off': [
    [
      deployment({ env: { FEATURE_GATES: 'ReadOnlyResources=false' } }),
      managed('a', {}, synced, annotated({ 'read-only': 'true' })),
    ],
    [['protection-ignored', { problem: 'read-only-gate-off' }]],
  ],
  'region drift': [
    [
      deployment({ env: { AWS_REGION: 'us-east-1', FEATURE_GATES: 'IAMRoleSelector=false' } }),
      namespace(),
      managed('a', {}, synced),
    ],
    [['region-drift', { actual: 'eu-west-1', wanted: 'us-east-1', blocks: true }]],
  ],
  'account drift': [
    [namespace({ 'services.k8s.aws/owner-account-id': '444455556666' }), managed('a', {}, synced)],
    [['account-drift', { wanted: '444455556666' }]],
  ],
  'an unwatched namespace': [
    [deployment({ args: ['--watch-namespace', '$(W)'], env: { W: 'shop,yard' } }), resource('a', {})],
    [['resource-untouched', { reason: 'namespace-not-watched', watches: 'shop,yard' }]],
  ],
  'unwatched labels': [
    [deployment({ args: ['--watch-selectors=team=x'] }), resource('a', {})],
    [['resource-untouched', { reason: 'labels-not-watched' }]],
  ],
  'a controller that crashes': [
    [deployment(), podOf(deployment(), CRASHING), resource('a', {})],
    [
      ['controller-down', { state: 'crashing' }],
      ['resource-untouched', { reason: 'controller-down' }],
    ],
  ],
};

for (const [name, [objects, expected]] of Object.entries(CASES)) {
  test(`explains ${name}`, async (t) => {
    matches(
      t,
      (await why(objects)).findings,
      expected.map(([code, details]) => ({ code, ...(Object.keys(details).length > 0 && { details }) })),
    );
  });
}

test('a chain leads to its root, and a wait at the root is only a note', async (t) => {
  const chain = [managed('a', to('b'), failed), managed('b', to('c'), failed)];
  const broken = await why(chain, managed('c', {}, recoverable('Odd')));
  t.deepEqual(broken.codes, ['resource-error', 'reference-unresolved', 'reference-unresolved']);
  t.deepEqual(
    broken.findings[2].details.chain.map(({ name }) => name),
    ['b', 'c'],
  );
  t.deepEqual(
    broken.findings.map(({ causedBy }) => causedBy),
    [[], [broken.findings[0].id], [broken.findings[1].id]],
  );
  t.is((await why(chain, managed('c', {}, { type: 'ACK.ResourceSynced', status: 'False' }))).code, 0);
});

test('advice says what finalizer removal does in AWS, and runs no command for it or an adoption', async (t) => {
  const { plan } = await why(
    managed('a', {}, terminal('Resource already exists')),
    managed('b', {}, synced, { deletionTimestamp: '2020-01-01T00:00:00Z' }),
  );
  t.regex(JSON.stringify(plan), /deletion-policy=retain.*the AWS resource stays behind/);
  t.deepEqual(
    plan.flatMap(({ commands }) => commands),
    [],
  );
});

test('many objects with one fault read as one answer, which quotes each kind of error once', async (t) => {
  const many = (prefix, message) =>
    Array.from({ length: 50 }, (_, n) => managed(`${prefix}${n}`, {}, terminal(message(n))));
  const { text } = await examine(
    dump(
      many('a', (n) => `too big: "a${n}"`),
      many('b', () => 'wrong colour'),
      many('c', (n) => denial('s3:GetObject', `arn:aws:s3:::c${n}/x`)),
    ),
  );
  t.deepEqual(text.match(/^error: .*/gm), [
    'error: 100 objects are Terminal, not retried (resource-terminal)',
    'error: IAM role ack-depot (iam-denied)',
  ]);
  t.deepEqual(unwrapped(text).match(/too big|wrong colour/g), ['too big', 'wrong colour']);
});

test('objects dumped without their CRD are explained', async (t) => {
  const table = managed('t', { sseSpecification: { kmsMasterKeyID: 'alias/t' } }, synced, {
    kind: 'Table',
    service: 'dynamodb',
  });
  matches(t, (await examine(['why', 'table/t', '--from', manifestFile(table)])).findings, [
    { code: 'update-loop', details: { keyReference: 'unknown' } },
  ]);
});

if (!hasSharedData) test.skip('the cases of messages.yaml', () => {});
for (const { name, message, expect } of hasSharedData
  ? parseYaml(readFileSync(sharedFile('cases', 'messages.yaml'), 'utf8'))
  : []) {
  test(`messages.yaml: ${name}`, async (t) => {
    const { code, statement, ...details } = expect;
    const { findings } = await examine(['why', '--message', message]);
    // The cases with no code are ordinary waits, which get only a note.
    matches(t, findings, [code ? { code, severity: 'error' } : { code: 'resource-waiting', severity: 'info' }]);
    // A case gives the first denial's action and resource beside the other details.
    const found = { ...findings[0].details, ...findings[0].details.denials?.[0] };
    for (const [key, value] of Object.entries(details)) t.deepEqual(found[key], value);
    if (statement !== undefined) t.is('statements' in findings[0].details, statement);
  });
}

test('a target in an ordinary wait is a note, even if it has references of its own, unless one is broken', async (t) => {
  const iam = (kind, spec, conditions) => managed(kind.toLowerCase(), spec, conditions, { kind, service: 'iam' });
  const waiting = { type: 'ACK.ResourceSynced', status: 'False', message: 'Resource not synced' };
  const unresolved = referenceFailure(
    'the referenced resource is not synced yet. resource:Role, namespace:default, name:role',
  );
  const objects = [
    iam('InstanceProfile', { roleRef: { from: { name: 'role' } } }, [unresolved]),
    iam('Role', { policyRefs: [{ from: { name: 'policy' } }] }, [waiting]),
  ];
  const severityBeside = async (policy) => {
    const { entries } = await diagnoseObjects([...objects, policy]);
    return entries.find(({ subject }) => subject.kind === 'InstanceProfile').severity;
  };
  t.is(await severityBeside(iam('Policy', {}, synced)), 'info');
  t.is(await severityBeside(iam('Policy', {}, terminal('MalformedPolicyDocument: no'))), 'error');
});
