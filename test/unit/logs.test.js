import test from 'ava';
import fc from 'fast-check';
import { goNamesToPath } from '../../src/domain/ack/errors/go-names.ts';
import { parseLog } from '../../src/domain/ack/logs/log.ts';
import { parseError } from '../../src/domain/ack/errors/parsed-error.ts';
import { QUOTA_ERROR, deltaLine, denial, errorLine } from '../support/ack-objects.js';
import { file } from '../support/builders.js';
import { examine } from '../support/engine.js';

const why = (...lines) => examine(['why', '--logs', file(lines.join('\n'), 'controller.log')]);
const twice = (line) => [line, line];

const LOOPS = {
  'alias-and-arn': [
    ['SSESpecification'],
    { enabled: true, kmsMasterKeyID: 'alias/a' },
    { enabled: true, sseType: 'KMS', kmsMasterKeyID: 'arn:aws:kms:eu-west-1:1:key/2' },
    'spec.sseSpecification.kmsMasterKeyID',
  ],
  'letter-case': [['PreferredMaintenanceWindow'], 'Sun:05:00', 'sun:05:00', 'spec.preferredMaintenanceWindow'],
  'equal-json': [
    ['Policy'],
    '{ "Action": ["a"], "Effect": "Allow" }',
    '{"Effect":"Allow","Action":"a"}',
    'spec.policy',
  ],
  'version-ahead': [['EngineVersion'], '16.8', '16.11', 'spec.engineVersion'],
  'unset-against-default': [['StorageType'], null, 'gp2', 'spec.storageType'],
  order: [['VPCSecurityGroupIDs'], ['b', 'a'], ['a', 'b'], 'spec.vpcSecurityGroupIDs'],
  unexplained: [['EngineVersion'], '16.11', '16.8', 'spec.engineVersion'],
};

for (const [pattern, [parts, desired, actual, path]] of Object.entries(LOOPS)) {
  test(`classifies a loop: ${pattern}`, async (t) => {
    const { findings } = await why(...twice(deltaLine(parts, desired, actual)));
    t.deepEqual(
      findings.map(({ code, details }) => [code, details.pattern, details.path]),
      [['update-loop', pattern, path]],
    );
  });
}

test('one delta, new generations, a read-only object and a refused update are no loop', async (t) => {
  const line = (fields) => deltaLine(['Size'], 1, 2, fields);
  t.is((await why(line())).code, 0);
  t.is((await why(line(), line({ generation: 2 }))).code, 0);
  t.is(
    (
      await why(
        ...twice(line({ msg: 'desired resource state has changed, but resource is read-only - skipping update' })),
      )
    ).code,
    0,
  );
  t.deepEqual((await why(...twice(line()), errorLine(denial('s3:PutObject', '*')))).codes, ['iam-denied']);
});

test('a refused rollback or removal is no loop, whatever its values look like', async (t) => {
  for (const line of [deltaLine(['EngineVersion'], '3', '7'), deltaLine(['Policy'], null, '{}')]) {
    t.deepEqual((await why(...twice(line), errorLine(denial('s3:PutObject', '*')))).codes, ['iam-denied']);
  }
});

test('a wait or a quiet log excuses a short run of deltas, and not a long one', async (t) => {
  const at = (hour) => deltaLine(['Size'], 1, 2, { ts: `2026-03-01T${hour}:00:00.000Z` });
  const wait = errorLine("crate in 'UPDATING' state");
  t.is((await why(at('09'), at('10'), wait)).code, 0);
  t.is((await why(at('09'), at('10'), '2026-03-03T10:00:00.000Z quiet')).code, 0);
  t.deepEqual((await why(at('01'), at('10'), wait)).codes, ['update-loop']);
});

test('a secret among the items of a delta is not shown', async (t) => {
  const items = [{ name: 'DB_PASSWORD', value: 'hunter2' }, { name: 'A' }];
  t.notRegex((await why(...twice(deltaLine(['Containers'], items, items.toReversed())))).stdout, /hunter2/);
});

test('values that may be secret are not shown', async (t) => {
  const { codes, stdout } = await why(...twice(deltaLine(['MasterUserPassword'], 'hunter2', 'HUNTER2')));
  t.deepEqual(codes, ['update-loop']);
  t.notRegex(stdout, /hunter2/i);
});

test('every log format gives the same entry', (t) => {
  const json = deltaLine(['Size'], 1, 2);
  const { level: _level, ts, logger, msg, ...fields } = JSON.parse(json);
  const console = [ts, 'INFO', logger, msg, JSON.stringify(fields)];
  const formats = [
    `[pod/ack-0/controller] ${ts} ${json}\r\n`,
    JSON.stringify(JSON.parse(json), null, 2),
    console.join('\t'),
    console.join('    '),
    console.join('\t').replace('INFO', '\u001b[34mINFO\u001b[0m'),
  ];
  t.is(parseLog(json).entries[0].type, 'delta');
  for (const text of formats) t.deepEqual(parseLog(text).entries, parseLog(json).entries, text);
});

test('Go names become schema paths', (t) => {
  const names = ['DBClusterIdentifier', 'ARN', 'IDs', 'S3Bucket', 'Name'];
  t.deepEqual(goNamesToPath(names, undefined).segments, ['dbClusterIdentifier', 'arn', 'ids', 's3Bucket', 'name']);
  t.deepEqual(goNamesToPath(['Type'], { properties: { type_: {} } }).segments, ['type_']);
});

const SAMPLES = [
  deltaLine(['A', 'B'], { a: [1] }, null),
  errorLine(denial('s3:GetObject', 'arn:aws:s3:::a/b')),
  QUOTA_ERROR,
  'E0301 10:00:00.000000 1 reflector.go:1] a is forbidden: User "b" cannot list resource "c"',
];
const mangled = fc
  .array(
    fc.oneof(
      fc
        .tuple(fc.constantFrom(...SAMPLES), fc.nat(300), fc.nat(300))
        .map(([text, from, to]) => text.slice(from % 3 ? 0 : from, to % 3 ? undefined : to)),
      fc.constantFrom('\n', '\t', '{', '"', '\\'),
      fc.json(),
      fc.string({ unit: 'binary' }),
    ),
    { maxLength: 12 },
  )
  .map((parts) => parts.join(''));

test('mangled logs and messages never crash the parsers (exhaustive)', (t) => {
  const kinds = new Set();
  fc.assert(
    fc.property(mangled, (text) => {
      kinds.add(parseError(text).kind);
      for (const { type } of parseLog(text).entries) kinds.add(type);
    }),
    { seed: 7, numRuns: 3000 },
  );
  t.true(['delta', 'error', 'aws-refusal', 'encryption-quota', 'unknown'].every((kind) => kinds.has(kind)));
});

test('a mangled log never crashes the command (exhaustive)', async (t) => {
  const lines = fc.sample(mangled, { seed: 7, numRuns: 1500 }).map((text) => text.replaceAll('\0', ''));
  t.like(await why(...lines, ...lines), { code: 1 });
});
