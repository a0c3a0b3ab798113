import test from 'ava';
import { compareSpecs, findLastWrite, logToHistory } from '../../src/domain/ack/history/history.ts';

const CREATED = Date.parse('2026-03-01T10:00:00Z');
const at = (seconds) => CREATED + seconds * 1000;
const stamp = (seconds) => new Date(at(seconds)).toISOString();
const queue = (metadata = {}, status = { conditions: [{ type: 'ACK.ResourceSynced', status: 'True' }] }) => ({
  kind: 'Queue',
  metadata: { name: 'jobs', generation: 2, creationTimestamp: stamp(0), ...metadata },
  status,
});
const differences = [{ parts: ['Spec', 'DelaySeconds'], desired: '5', actual: '0' }];
const delta = (seconds, generation = 2) => ({ type: 'delta', time: at(seconds), generation, differences });
const error = (seconds) => ({ type: 'error', time: at(seconds), text: 'refused' });
const success = (seconds, outcome) => ({ type: 'success', time: at(seconds), outcome, generation: 2 });
const outcomes = (reconciles) => reconciles.map((reconcile) => `${reconcile.outcome} ${reconcile.differences.length}`);

test('a difference and the result that follows it are one reconcile', (t) => {
  const log = [success(1, 'created'), delta(10), error(11), error(12), delta(20), delta(50), success(51, 'updated')];
  t.deepEqual(outcomes(logToHistory(queue(), log).reconciles), [
    'created 0',
    'failed 1',
    'failed 0',
    'unknown 1',
    'updated 1',
  ]);
});

test('an error long after a difference belongs to another reconcile', (t) => {
  t.deepEqual(outcomes(logToHistory(queue(), [delta(10), error(600)]).reconciles), ['unknown 1', 'failed 0']);
});

test('the entries of a deleted object of the same name are kept apart', (t) => {
  const split = (object, log) => {
    const { previousObject, reconciles } = logToHistory(object, log);
    return [previousObject.length, reconciles.length];
  };
  t.deepEqual(split(queue({}, {}), [error(-30)]), [1, 0], 'the new object has no status yet');
  t.deepEqual(split(queue(), [error(-30), success(1, 'created')]), [1, 1], 'it has entries of its own');
  t.deepEqual(split(queue(), [delta(-30, 7)]), [1, 0], 'it never had that generation');
  t.deepEqual(split(queue(), [error(0.1), success(0.2, 'deleted'), error(0.9)]), [2, 1], 'all in the same second');
  t.deepEqual(split(queue(), [error(-2)]), [0, 1], "the log's clock may be behind");
  t.deepEqual(split(queue({ deletionTimestamp: stamp(9) }), [success(10, 'deleted')]), [0, 1], 'its own deletion');
});

test('the last write is neither the creation nor a write by the controller', (t) => {
  const write = (manager, seconds) => ({ manager, time: stamp(seconds), fieldsV1: { 'f:spec': { 'f:policy': {} } } });
  const [created, byController] = [write('helm', 0), write('controller', 90)];
  t.is(findLastWrite(queue({ managedFields: [created, byController] })), undefined);
  t.deepEqual(findLastWrite(queue({ managedFields: [created, write('kubectl-edit', 60), byController] })), {
    manager: 'kubectl-edit',
    time: at(60),
  });
});

test('two specs are compared field by field, and a list as a whole', (t) => {
  const changes = compareSpecs({ a: { b: 1, same: 1 }, gone: 'x', list: [1] }, { a: { b: 2, same: 1 }, list: [1, 2] });
  t.deepEqual(
    changes.map(({ path, before, after }) => [String(path), before, after]),
    [
      ['spec.a.b', 1, 2],
      ['spec.gone', 'x', undefined],
      ['spec.list', [1], [1, 2]],
    ],
  );
});
