import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { listSpecFields, isReference } from '../../scripts/atlas/kinds/field-paths.js';
import { findBrokenAwsRules } from '../../src/domain/ack/atlas/aws-rules.ts';
import { parseFieldPath } from '../../src/domain/crd/field-path.ts';
import { kindFacts } from '../../src/domain/ack/atlas/kinds.ts';
import { awsParameters } from '../../src/domain/ack/atlas/parameters.ts';
import { recommendedPolicies } from '../../src/domain/ack/atlas/policies.ts';
import { atlasServices } from '../../src/domain/ack/atlas/releases.ts';
import { readTable } from '../../src/domain/ack/atlas/table.ts';
import { parseYaml } from '../../src/lib/yaml.ts';
import { fleet, needingSharedData, realChart } from '../support/shared-data.js';

const plain = (value) => JSON.parse(JSON.stringify(value));

test('a kind is known as one release has it', (t) => {
  const [old, recent] = ['1.2.13', '1.9.2'].map((version) => plain(kindFacts('dynamodb', version, 'Table')));
  t.deepEqual([old.references, old.adoptionFields], [[], []]);
  t.deepEqual(old.adoptedResourceKeys, [{ key: 'nameOrID', required: true, sets: 'spec.tableName' }]);
  t.deepEqual(recent.adoptionFields, [{ key: 'tableName', required: true, sets: 'spec.tableName' }]);
  t.like(recent.references[0], {
    path: 'spec.sseSpecification.kmsMasterKeyRef',
    target: { service: 'kms', kind: 'Key', twin: 'spec.sseSpecification.kmsMasterKeyID', mustBeSynced: true },
  });
  t.deepEqual(recent.immutable, ['spec.keySchema', 'spec.localSecondaryIndexes']);
  t.like(recent.states[0], {
    path: 'status.tableStatus',
    synced: ['ACTIVE', 'ARCHIVED'],
    bad: ['INACCESSIBLE_ENCRYPTION_CREDENTIALS'],
  });
  const reads = ({ operations }) => operations.read.map(({ action }) => action);
  t.deepEqual(
    reads(recent).filter((action) => !reads(old).includes(action)),
    ['dynamodb:DescribeContributorInsights', 'dynamodb:GetResourcePolicy'],
  );
});

test('what the atlas lacks is undefined', (t) => {
  t.is(kindFacts('dynamodb', '99.0.0', 'Table'), undefined);
  t.is(kindFacts('dynamodb', undefined, 'Table'), undefined);
  t.is(kindFacts('dynamodb', '1.9.2', 'Widget'), undefined);
  t.is(kindFacts('../dynamodb', '1.9.2', 'Table'), undefined);
  t.is(awsParameters('dynamodb', 'Widget'), undefined);
  t.is(recommendedPolicies('dynamodb', '99.0.0'), undefined);
});

test('a recommended policy says when it is one that AWS manages', (t) => {
  const [policy, ...others] = recommendedPolicies('dynamodb', '1.9.2');
  t.deepEqual([policy.arn, others], ['arn:aws:iam::aws:policy/AmazonDynamoDBFullAccess', []]);
  t.true(policy.allows.outright.includes('dynamodb:*'));
  t.true(policy.allows.limited.includes('iam:PassRole'));
});

test('the target of every reference is a kind that the atlas has', (t) => {
  const current = atlasServices().flatMap((service) =>
    readTable(service, 'references').filter((row) => row[4] && row.at(-1).endsWith('..')),
  );
  t.true(current.length > 300);
  const strays = current.filter(
    ([, , , service, kind]) => !readTable(service, 'kinds').some(([known]) => known === kind),
  );
  t.deepEqual(strays, []);
});

needingSharedData(test)("every reference field of the fleet's charts is known, old and new (exhaustive)", (t) => {
  const fields = fleet().flatMap(({ service, oldVersion, newVersion }) =>
    [oldVersion, newVersion].flatMap((version) => {
      const folder = join(realChart(service, version), 'crds');
      return readdirSync(folder)
        .filter((file) => file.startsWith(`${service}.`))
        .flatMap((file) => {
          const { names, versions } = parseYaml(readFileSync(join(folder, file), 'utf8')).spec;
          const known = kindFacts(service, version, names.kind)?.references ?? [];
          return listSpecFields(versions[0].schema.openAPIV3Schema.properties.spec)
            .filter(({ name, schema }) => isReference(name, schema))
            .map(({ path }) => ({
              name: `${service} ${version} ${names.kind} ${path}`,
              fact: known.find((reference) => String(reference.path) === path),
            }));
        });
    }),
  );
  t.log(`${fields.length} reference fields`);
  t.true(fields.length > 300);
  t.deepEqual(
    fields.filter(({ fact }) => !fact),
    [],
  );
  // These are in the CRD only because a structure is shared, and the controller ignores them.
  t.deepEqual(
    fields.filter(({ fact }) => !fact.target).map(({ name }) => name),
    [
      'elbv2 1.0.4 Rule spec.actions[].forwardConfig.targetGroups[].targetGroupRef',
      'lambda 1.14.1 EventSourceMapping spec.selfManagedKafkaEventSourceConfig.schemaRegistryConfig.accessConfigs[].uriRef',
    ],
  );
});

test('a broken rule names the value, and the parameter that carries it', (t) => {
  const spec = {
    billingMode: 'PayPerRequest',
    globalSecondaryIndexes: [{ indexName: 'fine', keySchema: [{ keyType: 'HASH' }, { keyType: 'RAGNE' }] }],
  };
  t.deepEqual(
    findBrokenAwsRules(spec, awsParameters('dynamodb', 'Table')).map(({ path, likely, operation, parameter }) => [
      String(path),
      likely,
      operation,
      parameter,
    ]),
    [
      ['spec.billingMode', 'PAY_PER_REQUEST', 'CreateTable', 'BillingMode'],
      [
        'spec.globalSecondaryIndexes[0].keySchema[1].keyType',
        'RANGE',
        'CreateTable',
        'GlobalSecondaryIndexes[].KeySchema[].KeyType',
      ],
    ],
  );
});

const judged = (value, limits, path = 'spec.field') =>
  findBrokenAwsRules({ field: value }, [{ path: parseFieldPath(path), operation: 'Make', name: 'Field', limits }]).map(
    ({ rule, likely, bound, of }) => [rule, likely, bound, of].filter((part) => part !== undefined).join(' '),
  );

test('a value that an enum lacks counts only as a near miss', (t) => {
  const limits = { enum: ['STANDARD', 'HTTP', 'm7i.large', 'python3.12'] };
  t.deepEqual(judged('STANDRAD', limits), ['enum STANDARD']);
  t.deepEqual(judged('Python3.12', limits), ['enum python3.12']);
  for (const value of ['STANDARD', 'EXPRESS', 'HTTPS', 'm7a.large', 'python3.99'])
    t.deepEqual(judged(value, limits), [], value);
});

test('bounds hold for values, lengths and sizes, but not for what is zero or empty', (t) => {
  const limits = { min: 2, max: 3 };
  t.deepEqual(judged(4, limits), ['max 3 value']);
  t.deepEqual(judged(-1, limits), ['min 2 value']);
  t.deepEqual(judged(2n ** 70n, limits), ['max 3 value']);
  t.deepEqual(judged('a', limits), ['min 2 length']);
  t.deepEqual(judged(['a'], limits), ['min 2 size']);
  t.deepEqual(judged({ one: 'abcd', two: 'ab' }, limits, 'spec.field{}'), ['max 3 length']);
  for (const value of [0, '', [], {}, null, undefined, true, '😀😀😀']) t.deepEqual(judged(value, limits), []);
  t.deepEqual(judged('not a list', limits, 'spec.field[].inner'), []);
});

test('a pattern cannot backtrack, and one that does not compile refuses nothing', (t) => {
  t.deepEqual(judged(`${'a'.repeat(5000)}!`, { pattern: '^(?:(a+)+)$' }), ['pattern']);
  t.deepEqual(judged('two\nlines', { pattern: '^(?:.+)$' }), []);
  t.deepEqual(judged('aws:x', { pattern: '^(?!aws:)' }), []);
});
