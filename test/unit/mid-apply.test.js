// kubectl sends a stack's objects one by one, so for a moment a reference may name one that is missing or going.
import test from 'ava';
import { managed, podOf, referenceFailure, synced } from '../support/ack-objects.js';
import { crd, deployment } from '../support/builders.js';
import { diagnose } from '../../src/engine/diagnose.ts';
import { environment, requestAboutCluster } from '../support/engine.js';

const now = Date.parse('2026-03-02T12:00:00Z');
const ago = (seconds) => new Date(now - seconds * 1000).toISOString();
const API = { service: 'apigatewayv2', kind: 'API' };
const stage = (conditions, more) =>
  managed('live', { stageName: 'live', apiRef: { from: { name: 'shop' } } }, conditions, {
    ...API,
    kind: 'Stage',
    ...more,
  });
const STARTED = JSON.stringify({ ts: ago(900), msg: 'starting manager' });

async function severityOf(code, objects, log = [STARTED]) {
  const controller = deployment({ service: API.service, version: '1.0.17' });
  const types = ['API', 'Stage'].map((kind) => crd({ ...API, kind }));
  const request = requestAboutCluster([...types, controller, podOf(controller), ...objects]);
  Object.assign(request.cluster.reader, { hasLogs: true, logs: async () => log.join('\n') });
  return (await diagnose(request, environment({ now }))).entries.find((entry) => entry.code === code)?.severity;
}

test('a missing target is a note only in the first seconds, and only beside a log', async (t) => {
  const created = (seconds) => [stage(referenceFailure('apis "shop" not found'), { creationTimestamp: ago(seconds) })];
  t.is(await severityOf('reference-unresolved', created(2)), 'info');
  t.is(await severityOf('reference-unresolved', created(20)), 'error');
  t.is(await severityOf('reference-unresolved', created(2), []), 'error');
});

test('a target that was deleted just now is a note, as the referrer may be next', async (t) => {
  const going = (seconds) => managed('shop', {}, synced, { ...API, deletionTimestamp: ago(seconds) });
  const gone = (seconds) => [
    JSON.stringify({ ts: ago(seconds), msg: 'deleted resource', kind: 'API', namespace: 'default', name: 'shop' }),
  ];
  t.is(await severityOf('reference-lost', [going(2), stage(synced)]), 'info');
  t.is(await severityOf('reference-lost', [going(-1), stage(synced)]), 'info');
  t.is(await severityOf('reference-lost', [going(20), stage(synced)]), 'warning');
  t.is(await severityOf('reference-lost', [stage(synced)], gone(2)), 'info');
  t.is(await severityOf('reference-lost', [stage(synced)], gone(20)), 'warning');
});
