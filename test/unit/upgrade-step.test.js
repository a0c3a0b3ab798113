// One controller gets one upgrade step, and a workaround is said once.
import test from 'ava';
import { untilUpgraded, upgradeController } from '../../src/checks/shared/upgrade-controller.ts';
import { withUpgradesMerged } from '../../src/engine/upgrades.ts';
import { deltaLine, managed, synced } from '../support/ack-objects.js';
import { deployment, file, manifestFile } from '../support/builders.js';
import { examine } from '../support/engine.js';
import { matches } from '../support/matches.js';

const entry = (name, upgrade) => ({
  subject: { kind: 'Table', namespace: 'shop', name },
  affects: [],
  details: {},
  publicDetails: ['upgradeTo'],
  fix: [upgradeController({ service: 'dynamodb', ...upgrade })],
});
const merge = (entries, isShown = () => true) => withUpgradesMerged(entries, isShown);

test('the upgrades of one controller become one step, to the highest version', (t) => {
  const [low, high, other] = merge([
    entry('a', { version: '1.9.0' }),
    entry('b', { version: '1.10.0' }),
    entry('c', { service: 's3', version: '1.0.1' }),
  ]);
  t.deepEqual(low.fix, high.fix);
  matches(t, low.fix, [{ stage: 'chart', action: { args: ['upgrade', 'dynamodb', '--to', '1.10.0'] } }]);
  t.is(low.fix[0].inSource, 'Upgrade the dynamodb controller to 1.10.0 or later.');
  t.is(low.fix[0].ifExternal, 'This needs dynamodb 1.10.0 or later.');
  t.deepEqual([low.details, high.details], [{ upgradeTo: '1.10.0' }, {}]);
  t.regex(other.fix[0].text, /s3 controller to 1\.0\.1 /);
});

test('the merged step has the earliest stage and every caution, and names the object at risk', (t) => {
  const [{ fix }] = merge([
    entry('a', { version: '1.2.0', cautions: ['Keep the gate on.'], blocksResume: true }),
    entry('b', { version: '1.1.0', canDelete: true }),
  ]);
  matches(t, fix, [{ stage: 'protect', blocksResume: true }]);
  t.regex(fix[0].text, /^Do not change or delete Table shop\/b yet\. .*1\.2\.0 or later first\. Keep the gate on\./);
  t.regex(fix[0].ifExternal, /Do not change or delete Table shop\/b on an older version/);
});

test('a finding that is not shown does not raise the version', (t) => {
  const entries = [entry('a', { version: '1.1.0' }), entry('b', { version: '1.2.0' })];
  t.regex(merge(entries, ({ subject }) => subject.name === 'a')[0].fix[0].text, /to 1\.1\.0 /);
});

test('a workaround follows "If you cannot upgrade yet" in one sentence', (t) => {
  t.is(untilUpgraded('Set spec.a.'), 'If you cannot upgrade yet, set spec.a.');
  t.is(untilUpgraded('Do not delete it.', true), 'Until you can upgrade, do not delete it.');
  t.is(
    untilUpgraded('Only if it is public, set spec.a.'),
    'If you cannot upgrade yet: only if it is public, set spec.a.',
  );
});

test("a loop's step, which has AWS's value, replaces a workaround that says the same", async (t) => {
  const [service, kind] = ['elasticache', 'CacheCluster'];
  const object = managed('a', { engine: 'Redis' }, synced, { service, kind, generation: 6 });
  // The spec is rewritten between the deltas, so the step has no patch, which would replace any workaround.
  const log = [2, 4, 6].flatMap((generation) => {
    const line = { kind, namespace: 'default', name: 'a', generation, ts: `2026-03-01T10:0${generation}:00Z` };
    return [deltaLine(['Engine'], 'Redis', 'redis', line), JSON.stringify({ ...line, msg: 'updated resource' })];
  });
  const dump = manifestFile(object, deployment({ service, version: '0.0.29' }));
  const { plan } = await examine(['why', '-A', '--from', dump, '--logs', file(log.join('\n'), 'log')]);
  t.is(plan.length, 2);
  t.regex(plan[0].text, /^Upgrade the elasticache controller/);
  t.deepEqual(plan[1].commands, []);
  t.regex(plan[1].text, /^If you cannot upgrade yet\W.*set spec\.engine to "redis"/);
});
