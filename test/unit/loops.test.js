import test from 'ava';
import { findLikelyCauses } from '../../src/domain/ack/loops/loop-patterns.ts';
import { Path } from '../../src/domain/crd/path.ts';
import { deltaLine, denial, managed, recoverable, synced, terminal } from '../support/ack-objects.js';
import { file, manifestFile } from '../support/builders.js';
import { examine } from '../support/engine.js';
import { matches } from '../support/matches.js';

const at = (minutes) => new Date(Date.parse('2026-03-01T10:00:00Z') + minutes * 60_000).toISOString();
const delta = ([field, desired, actual], minutes, generation = 1) =>
  deltaLine([field], desired, actual, { ts: at(minutes), generation });
const updated = (minutes) =>
  JSON.stringify({ ts: at(minutes), msg: 'updated resource', kind: 'Crate', namespace: 'default', name: 'a' });
const round = (...args) => [delta(...args), updated(args[1])];
const twice = (change) => [delta(change, 0), delta(change, 1)];

function why(spec, lines, conditions = synced, generation = 1) {
  const dump = manifestFile(managed('a', spec, conditions, { generation }));
  const logs = lines.length > 0 ? ['--logs', file(lines.flat().join('\n'), 'log')] : [];
  return examine(['why', '-A', '--from', dump, ...logs]);
}

const leaves = (field, desired, actual) =>
  findLikelyCauses({ path: Path.of('spec', field), desired, actual }).map(({ path, pattern }) => `${path} ${pattern}`);
const commands = ({ plan }) => plan.flatMap((step) => step.commands);
const policy = (statement) => JSON.stringify({ Version: '2012-10-17', Statement: [statement] });

test('the spellings of one value are told from changes', (t) => {
  for (const [desired, actual, pattern] of [
    ['shop.example.com', 'shop.example.com.', 'trailing-mark'],
    ['/hostedzone/Z1', 'Z1', 'prefix'],
    ['lb.example.com', 'dualstack.LB.example.com.', 'prefix'],
    ['read-only', 'READ_ONLY', 'separators'],
    [5, '5', 'number-format'],
    ['5.0', '5', 'number-format'],
    ['a, b\n', 'a,b', 'white-space'],
    ['*.example.com', '\\052.example.com.', 'encoding'],
    ['{"a": 1}', '%7B%22a%22%3A1%7D', 'encoding'],
    ['6', 'tcp', 'synonym'],
    ['arn:aws:iam::111122223333:role/app', 'app', 'arn-and-name'],
    [
      policy({ Principal: '111122223333', Bool: false }),
      policy({ Sid: '', Principal: 'arn:aws:iam::111122223333:root', Bool: 'false' }),
      'equal-json',
    ],
    [[], null, 'empty-against-unset'],
    ['on', null, 'not-in-aws'],
    ['1.1', '1.10', 'unexplained'],
    ['1-11', '11-1', 'unexplained'],
    ['team/app', 'app', 'unexplained'],
    ['6', 'udp', 'unexplained'],
  ])
    t.deepEqual(leaves('x', desired, actual), [`spec.x ${pattern}`], `${desired}`);
});

test('items are paired by their keys or their likeness, in any order', (t) => {
  const index = (indexName, kind) => ({ indexName, projection: { kind } });
  t.deepEqual(leaves('indexes', [index('a', 'ALL'), index('b', 'all')], [index('b', 'ALL'), index('a', 'ALL')]), [
    'spec.indexes[1].projection.kind letter-case',
  ]);
  t.deepEqual(leaves('indexes', [index('a', 'ALL')], [index('b', 'ALL')]), [
    'spec.indexes[0] not-in-aws',
    'spec.indexes only-in-aws',
  ]);
  t.deepEqual(leaves('rules', [{ port: 80, protocol: '6' }], [{ port: 80, protocol: 'tcp', ruleID: 'r' }]), [
    'spec.rules[0].protocol synonym',
  ]);
  t.deepEqual(leaves('routes', [{ natID: 'n', natRef: { from: { name: 'n' } } }], [{ natID: 'n' }]), [
    'spec.routes[0].natRef reference-compared',
  ]);
  const team = { key: 'team', value: 'a' };
  t.deepEqual(leaves('tags', [team], [{ key: 'aws:cloudformation:stack-name', value: 's' }, team]), [
    'spec.tags added-tags',
  ]);
  t.deepEqual(leaves('tags', { a: 'b' }, { a: 'b', 'eks:cluster': 'c' }), ['spec.tags["eks:cluster"] added-tags']);
});

test('one fault in many items is one loop, whose patch checks each item first', async (t) => {
  const rules = (action) => [1, 2].map((priority) => ({ priority, action }));
  const report = await why({ rules: rules('Allow') }, twice(['Rules', rules('Allow'), rules('allow').toReversed()]));
  matches(t, report.findings, [{ details: { path: 'spec.rules[0].action', alsoAt: ['spec.rules[1].action'] } }]);
  t.regex(commands(report)[0], /"op":"test","path":"\/spec\/rules\/1\/priority"/);
  const plain = await why({ zones: ['A'] }, twice(['Zones', ['A'], ['a']]));
  t.deepEqual([plain.codes, commands(plain)], [['update-loop'], []]);
});

test("a secret item's value is not parted from its name", async (t) => {
  const pair = (value) => [{ name: 'DB_PASSWORD', value }];
  const { text, stdout } = await why({}, twice(['Options', pair('hunter2'), pair('HUNTER2')]));
  t.notRegex(text + stdout, /hunter2/i);
  t.regex(text, /Do not copy/);
});

test('a field is secret by the same names as everywhere else', async (t) => {
  const isSecret = async (field) => (await why({}, twice([field, 'Abc', 'abc']))).findings[0].details.secret;
  for (const field of [
    'MasterUserPassword',
    'ConnectionString',
    'UserData',
    'Environment',
    'PrivateKeyPEM',
    'APIKeyValue',
  ])
    t.true(await isSecret(field), field);
  for (const field of ['HTTPTokens', 'TokenEndpoint', 'SecretARN']) t.is(await isSecret(field), undefined, field);
});

test('of a long text, the part that differs is shown, unless it may be secret', async (t) => {
  const statement = (Action) => policy({ Effect: 'Allow', Resource: `arn:aws:s3:::${'b'.repeat(60)}`, Action });
  const shown = async (a, b) => (await why({}, twice(['Body', a, b]))).text.replace(/\s+/g, ' ');
  t.regex(await shown(statement('s3:Get'), statement('s3:Put')), /Action, the spec has "s3:Get" and AWS has "s3:Put"/);
  const long = 'lorem ipsum '.repeat(10);
  t.regex(await shown(`${long}left`, `${long}right`), /ipsum left.*ipsum right/);
  const config = (password) => JSON.stringify({ long, password });
  t.notRegex(await shown(config('hunter2'), config('hunter3')), /hunter/);
  t.notRegex(await shown(`${long}password = a b hunter2`, `${long}password = a b hunter3`), /hunter/);
});

test('a difference that outlives rewrites of the spec is a loop, until it is fixed', async (t) => {
  const lines = [2, 4, 6].map((generation) => round(['Engine', 'Redis', 'redis'], generation, generation));
  const report = await why({ engine: 'redis' }, lines, synced, 7);
  matches(t, report.findings, [{ code: 'update-loop', details: { firstGeneration: 2, generation: 6 } }]);
  t.deepEqual(commands(report), []);
  t.deepEqual((await why({ engine: 'redis' }, [lines, `${at(60)} quiet`], synced, 7)).codes, []);
});

test('a change that outlasts other edits, or a series of changes, is no loop', async (t) => {
  const slow = [2, 3, 4].map((generation) => delta(['Size', 2, 1], generation, generation));
  t.deepEqual((await why({ size: 2 }, [slow[0], updated(2), slow.slice(1)], synced, 4)).codes, []);
  const growing = [2, 3, 4, 5].map((size) => round(['Size', size, size - 1], size, size));
  t.deepEqual((await why({ size: 5 }, growing, synced, 5)).codes, []);
});

test('a value that swings is a loop; a rollback, a second try and a nightly schedule are not', async (t) => {
  const codes = async (times) => {
    const lines = times.map((minutes, n) => round(['Size', 2 - (n % 2), 1 + (n % 2)], minutes, n + 1));
    return (await why({ size: 2 }, lines, recoverable("crate in 'UPDATING' state"), times.length)).codes;
  };
  t.deepEqual(await codes([0, 5, 17, 20]), ['update-loop']);
  t.deepEqual(await codes([0, 10, 20]), ['update-loop']);
  for (const times of [
    [0, 10],
    [0, 5, 30],
    [0, 720, 1440, 2160],
  ])
    t.false((await codes(times)).includes('update-loop'));
});

test('a loop explains the errors that it causes, and no others', async (t) => {
  const change = ['BackupWindow', 'Sun', 'sun'];
  const effect = async (message, more = []) => {
    const { findings } = await why({}, [twice(change), more], recoverable(message));
    const [loop] = findings.filter(({ code }) => code === 'update-loop');
    t.is(
      findings.some(({ causedBy }) => causedBy.includes(loop.id)),
      loop.details.effect !== undefined,
      message,
    );
    return loop.details.effect;
  };
  t.is(await effect('InvalidParameterCombination: No modifications were requested'), 'nothing-to-change');
  t.is(await effect('api error ValidationException: The backup window overlaps'), 'refused');
  t.is(await effect('ResourceConflictException: Too many updates'), 'too-often');
  t.is(await effect('ResourceConflictException: Too many updates', twice(['Size', 9, 1])), undefined);
  t.is(await effect('ValidationException: size must be even'), undefined);
  t.is(await effect(denial('depot:SetBackupWindow', '*')), undefined);
});

test('one delta is enough to explain a Terminal error', async (t) => {
  const refusal = terminal('InvalidParameterException: No changes needed for the logging config provided');
  const { findings } = await why({}, [delta(['Types', ['b', 'a'], ['a', 'b']], 0)], refusal);
  matches(t, findings, [{ code: 'update-loop' }, { code: 'resource-terminal', causedBy: [findings[0].id] }]);
});

test('a refused downgrade needs no log and gets no patch; a refused upgrade or rollback is no loop', async (t) => {
  const refusal = (from, to) => terminal(`InvalidParameterException: Unsupported update from ${from} to ${to}.`);
  const behind = await why({ version: '1.28' }, [], refusal('1.29', '1.28'));
  matches(t, behind.findings[0].details, { pattern: 'version-ahead', actual: '1.29', patch: undefined });
  t.false((await why({ version: '1.31' }, [], refusal('1.29', '1.31'))).codes.includes('update-loop'));
  const lines = [round(['Version', '1.29', '1.28'], 0, 2), delta(['Version', '1.28', '1.29'], 60, 3)];
  t.false((await why({ version: '1.28' }, lines, refusal('1.29', '1.28'), 3)).codes.includes('update-loop'));
});

test('a difference that was logged during a wait, and then sent once, is no loop', async (t) => {
  const change = ['Policy', 'allow', null];
  const loopsIn = async (lines) =>
    (await why({ policy: 'allow' }, lines)).findings.filter(({ code }) => code === 'update-loop');
  t.deepEqual(await loopsIn([twice(change), round(change, 2)]), []);
  t.is((await loopsIn([twice(change), round(change, 2), round(change, 3)])).length, 1);
});
