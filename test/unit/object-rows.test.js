import test from 'ava';
import { gatherStatusRows } from '../../src/commands/status/rows.ts';
import { diagnose } from '../../src/engine/diagnose.ts';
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
import { accountOf, applied, crd, deployment, depot, reference, resource, string } from '../support/builders.js';
import { environment, requestAbout } from '../support/engine.js';

const controller = deployment();
const running = [controller, podOf(controller), accountOf()];
const notSynced = { type: 'ACK.ResourceSynced', status: 'False', message: 'Resource not synced' };

async function rowsOf(objects, request) {
  const report = await diagnose(requestAbout(objects, request), environment(), gatherStatusRows);
  return report.rows.objects.map(({ subject, state, cause }) =>
    [subject.name, state, ...(cause ? [cause] : [])].join(' / '),
  );
}

test('each object has a state, and a cause unless it is ready', async (t) => {
  const denied = recoverable(denial('depot:CreateCrate', 'arn:aws:depot:eu-west-1:111122223333:crate/c'));
  const objects = [
    managed('a', { name: 'a' }, synced),
    managed('b', { name: 'b' }, notSynced),
    managed('c', { name: 'c' }, denied),
    managed('d', { name: 'd' }, [synced, terminal('OddException: no')]),
    resource('e', { name: 'e' }, { creationTimestamp: new Date().toISOString() }),
    managed('f', { name: 'f' }, synced, { deletionTimestamp: new Date().toISOString() }),
    managed('g', { name: 'g' }, []),
  ];
  t.deepEqual(await rowsOf([crd(), running, objects]), [
    'a / ready',
    'b / waiting / not synced yet',
    'c / failing / IAM denies depot:CreateCrate',
    'd / failing / terminal: OddException',
    'e / waiting / just created',
    'f / waiting / being deleted',
    'g / unknown / no Synced condition',
  ]);
});

test('a status that shows neither success nor an error does not pass', async (t) => {
  const silent = [[], { type: 'ACK.ReferencesResolved', status: 'True' }, { type: 'Ready', status: 'False' }];
  const objects = silent.map((conditions, index) => managed(`silent-${index}`, { name: `n${index}` }, conditions));
  const others = [managed('a', { name: 'a' }, synced), managed('b', { name: 'b' }, notSynced)];
  const gapsOf = async (all) =>
    (await diagnose(requestAbout([crd(), running, all]), environment())).notChecked.filter((gap) => gap.affectsResult);
  t.deepEqual(await gapsOf(others), []);
  const gaps = await gapsOf([...objects, ...others]);
  t.deepEqual(
    gaps.map(({ code, what }) => [code, what.match(/silent-\d/g)]),
    [['no-status', ['silent-0', 'silent-1', 'silent-2']]],
  );
});

test('a synced object that lost a field is failing', async (t) => {
  const stored = { name: 'tools', lock: { enabled: true } };
  const crate = { ...applied(depot.crate, stored), status: managed('tools', stored, synced).status };
  t.deepEqual(await rowsOf([depot.oldCrd, running, crate]), ['tools / failing / lost spec.lock.keyRef']);
});

test('a synced object whose controller is down is failing', async (t) => {
  const objects = [crd(), controller, podOf(controller, CRASHING), accountOf(), managed('a', {}, synced)];
  t.deepEqual(await rowsOf(objects), ['a / failing / controller down']);
});

test('a synced object is unknown while its controller has no AWS identity', async (t) => {
  const expired = recoverable('NoCredentialProviders: no valid providers in chain');
  t.deepEqual(await rowsOf([crd(), running, managed('a', {}, synced), managed('b', {}, expired)]), [
    'a / unknown / no usable AWS identity',
    'b / failing / no usable AWS identity',
  ]);
});

test('a status from long ago is unknown', async (t) => {
  const old = managed('a', {}, { ...synced, lastTransitionTime: '2020-01-01T00:00:00Z' });
  t.deepEqual(await rowsOf([crd(), running, old]), ['a / unknown / status is days old']);
});

test('an object that refers to a failing one names it', async (t) => {
  const failure = referenceFailure(
    "the referenced resource has 'ACK.Terminal' condition 'True'. resource:Crate, namespace:default, name:b",
  );
  const objects = [
    crd({ fields: { crateID: string, crateRef: reference } }),
    managed('a', { crateRef: { from: { name: 'b' } } }, failure),
    managed('b', {}, terminal('it broke')),
  ];
  t.deepEqual(await rowsOf([running, objects]), ['a / failing / waits for Crate b', 'b / failing / terminal error']);
});

test('ignoring its finding does not make a terminal object ready', async (t) => {
  const objects = [crd(), running, managed('a', {}, [synced, terminal('it broke')])];
  t.deepEqual(await rowsOf(objects, { ignore: ['resource-terminal'] }), ['a / failing / terminal error']);
});
