// A controller's version and flags explain why it ignores an object, or where its calls go.
import test from 'ava';
import { parseLog } from '../../src/domain/ack/logs/log.ts';
import { CRASHING, errorLine, managed, podOf, recoverable } from '../support/ack-objects.js';
import { deployment, resource } from '../support/builders.js';
import { diagnoseObjects, withCrds } from '../support/engine.js';

const now = Date.parse('2026-03-01T10:05:00Z');
const OLD = { namespace: 'default', creationTimestamp: '2026-03-01T08:00:00Z' };

async function findingOf(code, objects, lines = []) {
  const evidence = { messages: [], logs: [{ name: 'log', log: parseLog(lines.join('\n')) }] };
  return (await diagnoseObjects(withCrds(objects), { now, evidence })).entries.find((entry) => entry.code === code);
}

test('a kind that arrives after the running version is why its object is untouched', async (t) => {
  const profile = resource('a', {}, { service: 'iam', kind: 'InstanceProfile', ...OLD });
  const under = async (version) =>
    (await findingOf('resource-untouched', [deployment({ service: 'iam', version }), profile])).details;
  t.like(await under('1.2.0'), { reason: 'kind-not-in-version', version: '1.2.0', knownSince: '1.3.0' });
  t.like(await under('1.3.0'), { reason: 'unknown' });
  t.like(await under('99.0.0'), { reason: 'unknown' });
});

test('a namespace variable that the Deployment lacks is why an object is untouched', async (t) => {
  const args = ['--watch-namespace', '$(WATCHED)'];
  const under = async (env) =>
    (await findingOf('resource-untouched', [deployment({ args, env }), resource('a', {}, OLD)])).details;
  t.like(await under({}), { reason: 'variable-unset', watches: '$(WATCHED)' });
  t.like(await under({ WATCHED: '' }), { reason: 'unknown' });
});

test('a network error is put down to the endpoint flag only if that names the host', async (t) => {
  const error = 'request send failed, Get "https://tools.Gate.example/": x509: certificate signed by unknown authority';
  const under = (url) =>
    findingOf('common-error', [
      deployment({ args: ['--aws-endpoint-url', url] }),
      managed('a', {}, recoverable(error)),
    ]);
  t.true((await under('https://gate.example:8443')).details.overridden);
  t.falsy((await under('https://ate.example')).details.overridden);
  t.falsy((await under('')).details.overridden);
});

test('keys for an endpoint outside AWS fail the identity check, unless that has its own endpoint', async (t) => {
  const line = errorLine('unable to get caller identity: api error InvalidClientTokenId: unknown', {});
  const causeWith = async (...args) => {
    const controller = deployment({ args });
    return (await findingOf('aws-credentials', [controller, podOf(controller, CRASHING)], [line])).details.cause;
  };
  t.is(await causeWith('--aws-endpoint-url=https://store.example'), 'identity-endpoint');
  t.is(await causeWith('--aws-endpoint-url=https://depot.eu-west-1.vpce.amazonaws.com'), 'invalid-keys');
  t.is(
    await causeWith('--aws-endpoint-url=https://store.example', '--aws-identity-endpoint-url=https://store.example'),
    'invalid-keys',
  );
});
