import test from 'ava';
import { FileReader } from '../../src/io/cluster/file-reader.ts';
import { denial, managed, recoverable, referenceFailure, synced, terminal } from '../support/ack-objects.js';
import { crd, deployment, manifestFile } from '../support/builders.js';
import { diagnoseObjects, examine } from '../support/engine.js';
import { matches } from '../support/matches.js';

const why = (...objects) => examine(['why', '-A', '--from', manifestFile(...objects)]);
const only = (code, { findings }) => findings.filter((finding) => finding.code === code);
const needed = async (...objects) => only('sibling-needed', await why(...objects));
const to = (name) => ({ from: { name } });

const ARN = 'arn:aws:iam::111122223333:role/app';
const trusting = (service) => JSON.stringify({ Statement: [{ Principal: { Service: `${service}.amazonaws.com` } }] });
const role = (conditions = synced, { trust = 'lambda', name = 'app', ...more } = {}) =>
  managed(name, { name: 'app', assumeRolePolicyDocument: trusting(trust) }, conditions, {
    service: 'iam',
    kind: 'Role',
    aws: conditions === synced ? { arn: ARN } : {},
    ...more,
  });
const NOT_ASSUMED = 'InvalidParameterValueException: The role defined for the function cannot be assumed by Lambda.';
const fn = (conditions = terminal(NOT_ASSUMED), more) =>
  managed('f', { name: 'f', role: ARN }, conditions, { service: 'lambda', kind: 'Function', ...more });

test('a Terminal error about a sibling that is synced now needs a retry, and a Ref if the version has one', async (t) => {
  const report = await why(deployment({ service: 'lambda', version: '1.9.0' }), role(), fn());
  const [finding] = only('sibling-needed', report);
  matches(t, finding.details, { path: 'spec.role', state: 'synced', reference: 'spec.roleRef' });
  t.true(only('resource-terminal', report)[0].causedBy.includes(finding.id));
  t.regex(report.text, /rollout restart/);
  const withoutRef = crd({ service: 'lambda', kind: 'Function' });
  matches(t, await needed(withoutRef, role(), fn()), [{ details: { reference: undefined } }]);
});

test('no retry is promised where it cannot help', async (t) => {
  const old = { creationTimestamp: '2025-01-01T00:00:00Z' };
  for (const objects of [
    [role(synced, { trust: 'ec2' }), fn()],
    [role(synced, old), fn(undefined, { creationTimestamp: '2025-06-01T00:00:00Z' })],
    [role(synced, old), fn(recoverable(NOT_ASSUMED), old)],
    [role(synced, { aws: { arn: ARN.replace('1111', '9999') } }), fn()],
    [role(), fn(terminal(`ValidationException: The role ${ARN} is invalid`))],
    [role(), fn(terminal(denial('iam:PassRole', ARN)))],
    [role(), fn(terminal('InvalidParameterValueException: The bucket does not exist'))],
    [role(), fn(terminal('InvalidParameterValueException: Role arn:aws:iam::111122223333:role/other not found'))],
  ])
    t.deepEqual(await needed(...objects), []);
});

test('a sibling that is not synced is the cause, even when only the other object is asked about', async (t) => {
  const dump = manifestFile(role(terminal('Unlucky')), fn(recoverable(NOT_ASSUMED)));
  const report = await examine(['why', 'function/f', '-n', 'default', '--from', dump]);
  const [cause] = only('resource-terminal', report);
  matches(t, only('sibling-needed', report), [{ details: { state: 'terminal' }, causedBy: [cause.id] }]);
});

test('a sibling that is not synced does not hide a field that AWS asks for', async (t) => {
  const error = `InvalidParameterValueException: Invalid role ${ARN}: Handler is required`;
  const report = await why(role(terminal('Unlucky')), fn(recoverable(error)));
  matches(t, only('sibling-needed', report), [{ severity: 'warning' }]);
  matches(t, only('aws-rule-broken', report), [{ severity: 'error', details: { path: 'spec.handler' } }]);
});

test('a sibling is found by a plain name, by an id in a list, and by an ARN in a policy', async (t) => {
  const of = (service, kind) => (name, spec, conditions) => managed(name, spec, conditions, { service, kind });
  const subnet = of('ec2', 'Subnet')('a', {}, synced);
  subnet.status.subnetID = 'subnet-0000000b';
  const policy = JSON.stringify({ Statement: [{ Principal: { AWS: ARN } }] });
  for (const [sibling, object, path] of [
    [
      of('rds', 'DBCluster')('c', { dbClusterIdentifier: 'books' }, synced),
      of('rds', 'DBInstance')('i', { dbClusterIdentifier: 'books' }, terminal('DBClusterNotFoundFault: books')),
      'spec.dbClusterIdentifier',
    ],
    [
      subnet,
      of('eks', 'Nodegroup')(
        'n',
        { subnets: ['subnet-0000000a', 'subnet-0000000b'] },
        terminal("api error InvalidSubnetID.NotFound: The subnet ID 'subnet-0000000b' does not exist"),
      ),
      'spec.subnets[1]',
    ],
    [
      role(),
      of('s3', 'Bucket')('b', { policy }, terminal('MalformedPolicy: Invalid principal in policy')),
      'spec.policy',
    ],
  ])
    matches(t, await needed(sibling, object), [{ details: { path, sibling: { kind: sibling.kind } } }]);
});

test('two objects that manage one AWS resource are one finding; a reader of it is none', async (t) => {
  const shared = async (more) => only('resource-shared', await why(role(), role(synced, { name: 'twin', ...more })));
  matches(t, await shared(), [{ details: { affects: [{ name: 'app' }, { name: 'twin' }], retained: false } }]);
  t.deepEqual(await shared({ annotations: { 'services.k8s.aws/read-only': 'true' } }), []);
  t.deepEqual(await shared({ finalizers: [] }), []);
  t.deepEqual(await shared({ aws: { arn: `${ARN}2` } }), []);
});

const API = { service: 'apigatewayv2', kind: 'API' };
const stage = (spec, more) =>
  managed('live', { stageName: 'live', apiRef: to('shop'), ...spec }, synced, { ...API, kind: 'Stage', ...more });

/** The `reference-lost` findings of a cluster that is known to hold nothing else. */
async function lost(...objects) {
  const types = ['API', 'Stage', 'Deployment'].map((kind) => crd({ ...API, kind }));
  const reader = Object.create(new FileReader([...types, ...objects]), { isComplete: { value: true } });
  const { entries } = await diagnoseObjects([], { cluster: { reader, installedCharts: [] } });
  return entries.filter(({ code }) => code === 'reference-lost').map(({ details }) => [details.state, details.orphans]);
}

test('a reference whose target has gone orphans the resource only if it identifies it', async (t) => {
  const api = (more) => managed('shop', {}, synced, { ...API, ...more });
  const going = { deletionTimestamp: '2026-03-01T10:00:00Z' };
  t.deepEqual(await lost(stage()), [['gone', true]]);
  t.deepEqual(await lost(api(going), stage()), [['being-deleted', true]]);
  t.deepEqual(await lost(api(), stage({ deploymentRef: to('v1') })), [['gone', false]]);
  t.deepEqual(await lost(api(), stage()), []);
  t.deepEqual(await lost(stage({ apiID: 'abc' })), []);
  t.deepEqual(await lost(api(going), stage({}, going)), []);
});

test('a target that files leave out is only a note', async (t) => {
  matches(t, (await why(crd(API), stage())).findings, [{ code: 'reference-lost', severity: 'info' }]);
});

test("a name that only AWS could have, and any missing target, point to the reference's plain twin", async (t) => {
  const attaching = (name) =>
    why(
      managed('other', {}, synced, { service: 'iam', kind: 'Policy' }),
      managed('r', { policyRefs: [to(name)] }, referenceFailure(`policies.iam.services.k8s.aws "${name}" not found`), {
        service: 'iam',
        kind: 'Role',
      }),
    );
  for (const [name, problem] of [
    ['ReadOnlyAccess', 'aws-name-as-name'],
    ['reader', 'missing-target'],
  ]) {
    const report = await attaching(name);
    matches(t, only('reference-unresolved', report), [{ details: { problem } }]);
    t.regex(report.text, /spec\.policies/);
  }
});
