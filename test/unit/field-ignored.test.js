// A spec field that is newer than the running controller. The services and versions here are real ones.
import test from 'ava';
import { managed, synced } from '../support/ack-objects.js';
import { deployment, manifestFile } from '../support/builders.js';
import { examine, replay } from '../support/engine.js';
import { matches } from '../support/matches.js';
import { healthyRecordings } from '../support/recordings.js';

const table = (spec, more) =>
  managed('a', { tableName: 'a', ...spec }, synced, { service: 'dynamodb', kind: 'Table', ...more });
const INSIGHTS = { contributorInsights: 'ENABLE' };

async function ignored(version, object, service = 'dynamodb') {
  const report = await examine(['why', '-A', '--from', manifestFile(deployment({ service, version }), object)]);
  return report.withCode('field-ignored');
}

test('the finding names the fields, and the first release that knows them all', async (t) => {
  matches(t, await ignored('1.2.9', table({ ...INSIGHTS, tableReplicas: [{ regionName: 'eu-west-2' }] })), [
    {
      severity: 'warning',
      details: { paths: ['spec.contributorInsights', 'spec.tableReplicas'], knownSince: '1.4.0' },
    },
  ]);
});

test('a new field inside an old one is found', async (t) => {
  const spec = { name: 'a', createBucketConfiguration: { locationConstraint: 'eu-west-1', location: { name: 'z' } } };
  matches(t, await ignored('1.1.1', managed('a', spec, synced, { service: 's3', kind: 'Bucket' }), 's3'), [
    { details: { paths: ['spec.createBucketConfiguration.location'], knownSince: '1.3.0' } },
  ]);
});

const writtenBy = (manager) => ({
  managedFields: [{ manager, operation: 'Update', fieldsV1: { 'f:spec': { 'f:contributorInsights': {} } } }],
});

test('a value that a user is known to have set is an error, unless it is false', async (t) => {
  matches(t, await ignored('1.2.9', table(INSIGHTS, writtenBy('helm'))), [{ severity: 'error' }]);
  matches(t, await ignored('1.2.9', table({ contributorInsights: false }, writtenBy('helm'))), [
    { severity: 'warning' },
  ]);
});

for (const [what, version, object] of [
  ['a field that the version knows', '1.4.0', table(INSIGHTS)],
  ['a version that is not known', '99.0.0', table(INSIGHTS)],
  ['a field that no release has', '1.2.9', table({ colour: 'red' })],
  ['an empty value', '1.2.9', table({ tableReplicas: [] })],
  ['a manifest that was never stored', '1.2.9', { ...table(INSIGHTS), status: undefined }],
  ['a value that a newer controller wrote', '1.2.9', table(INSIGHTS, writtenBy('controller'))],
])
  test(`${what} is not reported`, async (t) => t.deepEqual(await ignored(version, object), []));

test('no healthy recording has an ignored field', async (t) => {
  for (const recorded of healthyRecordings()) {
    const { entries } = await replay(recorded);
    t.false(
      entries.some(({ code }) => code === 'field-ignored'),
      recorded.name,
    );
  }
});
