// What the commands make of the atlas. The CRDs are rebuilt from it; atlas-history.test.js holds it to the real ones.
import test from 'ava';
import { readFileSync } from 'node:fs';
import { rebuildReleaseCrds } from '../../src/domain/ack/atlas/crds.ts';
import { readDataText } from '#data';
import {
  atlasDate,
  atlasServices,
  findVersionAfterAtlas,
  newestRelease,
  formatNoRelease,
  findAtlasRelease,
} from '../../src/domain/ack/atlas/releases.ts';
import { readChartSettings } from '../../src/domain/ack/atlas/settings.ts';
import { buildUpstreamObjects } from '../../src/domain/ack/upgrade/upstream-objects.ts';
import { findDifferences } from '../../src/domain/ack/upgrade/drift.ts';
import { flattenRelease } from '../../src/domain/helm/object-fields.ts';
import { resolveVersion } from '../../src/domain/repository/pins.ts';
import { parseDocuments } from '../../src/lib/documents.ts';
import { chart, deployment, manifestFile, resource, string } from '../support/builders.js';
import { doctor, printedCommands, unwrapped } from '../support/doctor.js';
import { examine } from '../support/engine.js';
import { matches } from '../support/matches.js';
import { fleet, needingSharedData, realChart } from '../support/shared-data.js';

const TABLES = 'tables.dynamodb.services.k8s.aws';
const SELECTORS = 'iamroleselectors.services.k8s.aws';
const NEWEST = newestRelease('dynamodb');

function released(version, name = TABLES, service = 'dynamodb') {
  return JSON.parse(
    JSON.stringify(rebuildReleaseCrds(service, version).find(({ metadata }) => metadata.name === name)),
  );
}

/** A released CRD, with a change to its spec's fields. */
function altered(version, change) {
  const crd = released(version);
  change(crd.spec.versions[0].schema.openAPIV3Schema.properties.spec.properties);
  return crd;
}

function writtenBy(manager, crd, time) {
  const write = { manager, operation: 'Update', time, fieldsV1: { 'f:spec': { 'f:versions': {} } } };
  return { ...crd, metadata: { ...crd.metadata, managedFields: [write] } };
}

const from = (...objects) => ['--from', manifestFile(...objects)];
const running = (version) => deployment({ service: 'dynamodb', version });
const dynamodbChart = (version, crd) => chart({ name: 'dynamodb-chart', version, crds: [crd] });
const judge = (installed, ...flags) => examine(['crds', installed.metadata.name, ...from(installed), ...flags]);

test('it knows releases, their runtimes and their settings, and nothing else', (t) => {
  t.true(atlasServices().length >= 50);
  t.true(atlasDate() >= NEWEST.date);
  t.like(findAtlasRelease('dynamodb', 'v1.2.18'), { date: '2025-02-06', runtime: '0.42.0' });
  t.is(findAtlasRelease('dynamodb', '1.2.999'), undefined);
  t.is(findAtlasRelease('depot', '1.0.0'), undefined);
  t.is(readChartSettings('s3', '1.0.35').gates.get('ResourceAdoption'), false);
  t.is(readChartSettings('s3', '1.1.0').gates.get('ResourceAdoption'), true);
  t.is(readChartSettings('s3', '1.1.0').values.get('deletionPolicy'), 'delete');
  t.is(readChartSettings('s3', '99.0.0'), undefined);
  t.is(readChartSettings('runtime', '0.52.0').flags.get('enable-carm'), true);
  t.false(readChartSettings('runtime', '0.51.0').flags.has('enable-carm'));
  t.is(readDataText('atlas/../atlas/s3/releases.tsv'), undefined);
});

test('a released CRD is dated with no chart, and the printed command pulls the real one', async (t) => {
  const answer = await examine(['crds', TABLES, ...from(released('1.2.18'), running('1.9.2'))]);
  const range = { firstVersion: '1.2.15', lastVersion: '1.2.19', lastDate: '2025-02-18' };
  matches(t, answer, {
    findings: [{ code: 'crd-stale', details: { basis: 'chart-version', fromAtlas: true, released: range } }],
    notChecked: [{ code: 'chart-from-atlas', affectsResult: false }],
  });
  t.regex(unwrapped(answer.text), /still from 1\.2\.15\.\.1\.2\.19, February 2025/);
  const [command] = printedCommands(answer.text);
  t.regex(command, /-o manifests/);
  t.notRegex(command, /--offline/);
});

test('no CRD of the atlas is ever printed for applying', async (t) => {
  for (const flags of [[], ['--allow-unsafe'], ['--to', '1.9.2']]) {
    const files = from(released('1.2.18'), running('1.7.0'));
    const { code, stdout, stderr } = await doctor(undefined, [
      'crds',
      'dynamodb',
      ...files,
      '-o',
      'manifests',
      ...flags,
    ]);
    t.is(stdout, '');
    t.is(code, 1);
    t.regex(unwrapped(stderr), /only the real dynamodb-chart 1\.\d\.\d may be applied/);
  }
});

test('a later CRD is ahead, whatever its fields or its chart’s date', async (t) => {
  const name = 'fieldexports.services.k8s.aws';
  const { findings } = await judge(released('1.2.20'), '--to', '1.2.18');
  matches(t, findings, [{ code: 'crd-ahead', details: { released: { firstVersion: '1.2.20' } } }]);
  // This chart lagged: it is of a later date than the installed CRD's, and lacks a field.
  const lagging = chart({
    name: 'emrcontainers-chart',
    version: '0.0.8',
    crds: [released('0.0.8', name, 'emrcontainers')],
  });
  matches(t, (await judge(released('0.1.6', name, 'ecr'), '--chart', lagging)).codes, ['crd-ahead']);
});

test("a shared CRD is ordered against another service's chart", async (t) => {
  const chartOf = (service, version) =>
    chart({ name: `${service}-chart`, version, crds: [released(version, SELECTORS, service)] });
  const older = await judge(released('1.7.0', SELECTORS), '--chart', chartOf('s3', '1.10.0'));
  matches(t, older.findings, [{ code: 'crd-stale', details: { basis: 'chart-version' } }]);
  const newer = await judge(released('1.10.0', SELECTORS, 's3'), '--chart', chartOf('dynamodb', '1.7.0'));
  matches(t, newer.findings, [{ code: 'crd-ahead', details: { basis: 'chart-version' } }]);
});

test('an edit is shown against the nearest release, and is not wiped', async (t) => {
  const installed = altered('1.2.18', (fields) => (fields.tableName.maxLength = 30));
  const { findings, text } = await judge(installed, '--to', '1.9.2');
  const unreleased = {
    cause: 'edited',
    nearest: { lastVersion: '1.2.19' },
    changes: [{ path: 'spec.tableName', change: 'bound-tightened', to: 30 }],
  };
  matches(t, findings, [
    { code: 'crd-stale', details: { safety: 'unknown', unreleased, handEdits: [{ path: 'spec.tableName' }] } },
  ]);
  t.notRegex(text, /kubectl apply/);
});

test('a CRD that may be newer than the atlas is not called edited, or replaced', async (t) => {
  const installed = altered(NEWEST.version, (fields) => delete fields.tableClass);
  const causeOf = async (crd) => (await judge(crd, '--to', NEWEST.version)).findings[0].details.unreleased.cause;
  const { findings, text } = await judge(installed, '--to', NEWEST.version);
  matches(t, findings, [{ code: 'crd-diverged', details: { unreleased: { newestKnownVersion: NEWEST.version } } }]);
  t.notRegex(text, /kubectl apply/);
  t.is(await causeOf(writtenBy('kubectl-replace', installed, '2099-01-01T00:00:00Z')), 'edited-or-newer');
  t.is(await causeOf(writtenBy('kubectl-edit', installed, '2099-01-01T00:00:00Z')), 'edited');
  t.is(await causeOf(writtenBy('helm', installed, '2024-01-01T00:00:00Z')), 'edited');
});

test("a later generator's CRD is not taken for the release that it resembles", async (t) => {
  const installed = released('1.2.18');
  installed.metadata.annotations['controller-gen.kubebuilder.io/version'] = 'v9.0.0';
  const { findings } = await judge(installed, '--to', '1.9.2');
  matches(t, findings, [{ code: 'crd-ahead', details: { basis: 'generator' } }]);
});

test("a fork's name and version prove nothing", async (t) => {
  const forked = altered('1.2.18', (fields) => (fields.team = string));
  for (const version of ['1.9.2', '99.0.0']) {
    for (const copy of [forked, released('1.2.18')]) {
      matches(t, (await judge(released('1.8.0'), '--chart', dynamodbChart(version, copy))).codes, ['crd-ahead']);
    }
  }
  const next = altered('1.2.18', (fields) => Object.assign(fields, { team: string, cost: string }));
  const { findings } = await judge(forked, '--chart', dynamodbChart('1.2.19', next));
  matches(t, findings, [{ code: 'crd-stale', details: { safety: 'safe' } }]);
  t.is(findings[0].details.unreleased, undefined);
  const elsewhere = judge(forked, '--chart', 'dynamodb-chart', '--to', '1.9.2', '--repo', 'http://127.0.0.1:1');
  await t.throwsAsync(elsewhere, { message: /not in the cache/ });
});

test('offline, latest says what it means, and an unknown version says so', async (t) => {
  const { findings, notChecked } = await judge(released('1.2.18'), '--to', 'latest');
  matches(t, findings, [{ code: 'crd-stale', details: { chartVersion: NEWEST.version } }]);
  t.true(
    notChecked.some(({ what, affectsResult }) => affectsResult && what.includes(findVersionAfterAtlas('dynamodb'))),
  );
  await t.throwsAsync(judge(released('1.2.18'), '--to', '99.0.0'), { message: /unknown to the atlas/ });
});

test("the umbrella's version stands for its members", async (t) => {
  const umbrella = 'oci://public.ecr.aws/aws-controllers-k8s/ack-chart:46.129.2';
  const { findings } = await judge(released('1.2.21'), '--chart', umbrella);
  matches(t, findings, [{ code: 'crd-stale', details: { umbrella: { version: '46.129.2' } } }]);
});

test('a dropped field names the first release that has it, but not for a fork', async (t) => {
  const table = resource('orders', { resourcePolicy: '{}' }, { kind: 'Table', service: 'dynamodb' });
  const fieldsBy = async (crd) => {
    const answer = await examine([
      'diff',
      'resource',
      '-f',
      manifestFile(table),
      '--chart',
      dynamodbChart('1.2.18', crd),
    ]);
    return answer.withCode('field-dropped')[0].details.fields;
  };
  matches(t, await fieldsBy(released('1.2.18')), [{ cause: 'needs-newer-chart', needsChartVersion: '1.6.0' }]);
  matches(t, await fieldsBy(altered('1.2.18', (fields) => (fields.team = string))), [{ cause: 'unknown-field' }]);
});

test('a version that only the umbrella names counts for a range, and for what no release does', (t) => {
  const later = findVersionAfterAtlas('dynamodb');
  t.deepEqual([resolveVersion('dynamodb', '1.x'), resolveVersion('dynamodb', '1.9.x')], [later, NEWEST.version]);
  t.true(formatNoRelease('fixes it', 'dynamodb').includes(`${later} is out`));
  t.is(formatNoRelease('fixes it', 'sqs'), 'no known release fixes it');
});

needingSharedData(test)("the atlas's objects are what ACK's charts render (exhaustive)", (t) => {
  for (const { service, oldVersion, newVersion } of fleet())
    for (const version of [oldVersion, newVersion]) {
      const text = readFileSync(`${realChart(service, version)}/templates/rendered.yaml`, 'utf8');
      const names = { release: `ack-${service}`, namespace: 'ack-system', chart: `${service}-chart` };
      const [real, known] = [
        parseDocuments(text, 'rendered').map(({ value }) => value),
        buildUpstreamObjects(service, version, names, { aws: { region: 'us-east-1' } }).objects,
      ].map((objects) => flattenRelease(objects, 'ack-system'));
      t.deepEqual(findDifferences(real, [known], 'release'), [], `${service} ${version}`);
    }
});
