// Where `check` finds a controller's version, and what it says when it finds none.
import test from 'ava';
import { relative } from 'node:path';
import { check } from '../support/check.js';
import { bucket, pin, queue } from '../support/repositories.js';

/** sqs gains this field in 1.4.0. */
const jobs = queue('jobs', { queueName: 'jobs.fifo', deduplicationScope: 'queue', fifoQueue: 'true' });
/** s3 gains this field in a recent release. */
const recent = (name) => bucket(name, { namespace: 'account-regional' });

/** Each version that lacks the queue's field, with the place that pins it. */
async function pinsIn(files, options) {
  const { findings, folder } = await check({ 'jobs.yaml': jobs, ...files }, options);
  return findings
    .filter(({ code }) => code === 'field-dropped')
    .flatMap(({ appliesTo }) => appliesTo)
    .map(({ version, pinnedAt: at }) => (at ? `${version} ${relative(folder, at.file)}:${at.line}` : version));
}

const release = (lines) => `resource "helm_release" "ack" {
  repository = "oci://registry.example/aws-controllers-k8s" # a } and a "
${lines}
}\n`;
const sqsAt = (version) => release(`  version = ${version}\n  chart = "sqs-chart"`);
const VARIABLE = 'variable "sqs" {\n  description = <<-EOT\n    "{\n  EOT\n  default = "1.1.5"\n}\n';

test('a helm_release pins by a literal, a variable, a local or for_each', async (t) => {
  const forEach = release('  version = each.value.version\n  chart = "${each.key}-chart"\n  for_each = local.all');
  for (const files of [
    { 'main.tf': sqsAt('"1.1.5"').replaceAll('\n', '\r\n') },
    { 'main.tf': sqsAt('var.sqs'), 'variables.tf': VARIABLE },
    { 'main.tf': `${sqsAt('local.versions["sqs"]')}locals { versions = { s3 = "1.0.0", sqs = "v1.1.5" } }` },
    { 'main.tf': `${forEach}locals {\n  all = {\n    "sqs" = { version = "1.1.5" }\n  }\n}` },
  ])
    t.deepEqual(await pinsIn(files), ['1.1.5 main.tf:3']);
});

test('a variable that is given a value does not have its default', async (t) => {
  const module = { 'ack/main.tf': sqsAt('var.sqs') + VARIABLE };
  t.deepEqual(await pinsIn({ ...module, 'ack/terraform.tfvars': 'sqs = "1.1.4"' }), ['1.1.4 ack/main.tf:3']);
  t.deepEqual(await pinsIn({ ...module, 'main.tf': 'module "a" {\n source = "./ack"\n sqs = "1.4.0"\n}' }), []);
  t.deepEqual(
    await pinsIn({ ...module, 'ack/env/a.tfvars': 'sqs = "1.1.4"', 'ack/env/b.tfvars': 'sqs = "1.4.0"' }),
    [],
  );
});

test('what only Terraform could work out, or does not install, pins no version', async (t) => {
  for (const text of [
    sqsAt('"1.1.5" == var.a ? var.b : var.c'),
    `${sqsAt('local.a')}locals {\n a = "\${local.a}\${local.a}"\n}`,
    sqsAt('"1.1.5"\n  count = 0'),
    `/* ${sqsAt('"1.1.5"')} */`,
    sqsAt('['.repeat(50_000)),
  ])
    t.deepEqual(await pinsIn({ 'main.tf': text }), []);
});

test("a module that wraps helm_release pins by the chart's version, not its own", async (t) => {
  const module = (source, lines) => ({
    'main.tf': `module "a" {\n source = "${source}"\n version = "1.1.1"\n${lines}\n}`,
  });
  const addon =
    'chart_version = "1.1.5"\nchart = "sqs-chart"\nrepository = "oci://registry.example/aws-controllers-k8s"';
  t.deepEqual(await pinsIn(module('aws-ia/eks-blueprints-addon/aws', addon)), ['1.1.5 main.tf:4']);
  const all = 'aws-ia/eks-ack-addons/aws';
  t.deepEqual(await pinsIn(module(all, 'sqs = { chart_version = "1.1.5" }\nenable_sqs = true')), ['1.1.5 main.tf:4']);
  t.deepEqual(await pinsIn(module(all, 'enable_sqs = true')), []);
});

test("a helm_release's values reach the controller's settings, which a configured version keeps", async (t) => {
  const removalWith = async (lines, more) => {
    const base = { 'main.tf': sqsAt(`"1.4.0"\n${lines}`), 'a.yaml': queue('a'), 'b.yaml': queue('b'), ...more };
    return (await check({ 'a.yaml': undefined }, { base })).found.map(([code]) => code);
  };
  const set = 'set {\n name = "deletionPolicy"\n value = "retain"\n}';
  t.deepEqual(await removalWith(''), ['resource-removed']);
  t.deepEqual(await removalWith(set), []);
  t.deepEqual(await removalWith('values = [yamlencode({ deletionPolicy = "retain" })]'), []);
  t.deepEqual(await removalWith(set, { '.ack-doctor.yaml': { pins: [{ versions: { sqs: '1.1.5' } }] } }), []);
});

test('GitOps Bridge values pin an add-on that they, an environment or a label can turn on', async (t) => {
  const addon = { defaultVersion: '1.1.5', chartName: 'sqs-chart', chartRepository: 'a.example/aws-controllers-k8s' };
  const off = { 'addons.yaml': { 'ack-sqs': { ...addon, enabled: false } } };
  t.deepEqual(await pinsIn({ 'addons.yaml': { 'ack-sqs': addon } }), ['1.1.5 addons.yaml:3']);
  t.deepEqual(await pinsIn(off), []);
  t.deepEqual(await pinsIn({ ...off, 'on.yaml': { 'ack-sqs': { enabled: true } } }), ['1.1.5 addons.yaml:3']);
  t.deepEqual(await pinsIn({ ...off, 'on.yaml': { 'ack-sqs': { enabled: true, defaultVersion: '1.4.0' } } }), []);
  t.deepEqual(
    await pinsIn({ 'addons.yaml': { 'ack-sqs': addon }, 'on.yaml': { 'ack-sqs': { defaultVersion: '1.4.0' } } }),
    [],
  );
  const byLabel = { targetRevision: '1.1.5', chart: 'aws-controllers-k8s/sqs-chart', enabled: false, selector: {} };
  t.deepEqual(await pinsIn({ 'addons.yaml': { addons: { ack_sqs: byLabel } } }), ['1.1.5 addons.yaml:4']);
});

test('a flag beats a configured pin with paths, which beats one without, which beats a found pin', async (t) => {
  const config = (paths) => ({
    'pin.yaml': pin('sqs', '1.4.0'),
    '.ack-doctor.yaml': `pins:\n- versions: {sqs: 1.1.5}\n- versions: {sqs: 1.1.4}\n  paths: [${paths}]\n`,
    'other/a.yaml': queue('a'),
  });
  t.deepEqual(await pinsIn(config('other/')), ['1.1.5 .ack-doctor.yaml:2']);
  t.deepEqual(await pinsIn(config('jobs.yaml')), ['1.1.4 .ack-doctor.yaml:3']);
  t.deepEqual(await pinsIn(config('jobs.yaml'), { args: ['--controller', 'sqs=1.1.3'] }), ['1.1.3']);
});

test('with no known version, a recent field is one warning, which any statement of the version settles', async (t) => {
  const files = { 'a.yaml': recent('a'), 'b.yaml': recent('b'), 'c.yaml': bucket('c', { versioning: {} }) };
  const warning = [['field-too-new', 'a.yaml', 'namespace: account-regional']];
  const { found, findings } = await check(files);
  t.deepEqual(found, warning);
  t.like(findings[0], { severity: 'warning', details: { controller: 's3', path: 'spec.namespace', objects: 2 } });
  t.deepEqual((await check({ ...files, 'pin.yaml': pin('s3', '${VERSION}') })).found, warning);
  const s3 = findings[0].details.needsChartVersion;
  t.deepEqual((await check({ ...files, 'pin.yaml': pin('s3', s3) })).found, []);
  t.deepEqual((await check({ ...files, '.ack-doctor.yaml': { pins: [{ versions: { s3 } }] } })).found, []);
  t.deepEqual((await check(files, { args: ['--controller', `s3=${s3}`] })).found, []);
});

test('a missing reference is a warning in a chart that was rendered with an unknown value', async (t) => {
  const { found } = await check({
    'Chart.yaml': { apiVersion: 'v2', name: 'shop', version: '1.0.0' },
    'templates/key.yaml':
      'apiVersion: kms.services.k8s.aws/v1alpha1\nkind: Key\nmetadata: {name: main}\nspec:\n  description: {{ required "" .Values.a }}',
    'templates/jobs.yaml': queue('jobs', { kmsMasterKeyRef: { from: { name: 'elsewhere' } } }),
  });
  t.deepEqual(
    found.map(([code]) => code),
    ['reference-unresolved'],
  );
});

test('override files replace arguments, locals and defaults, in the order of their names', async (t) => {
  const override = (version) => `resource "helm_release" "ack" {\n  version = "${version}"\n}\n`;
  const main = { 'main.tf': sqsAt('"1.4.0"') };
  const json = JSON.stringify({ resource: { helm_release: { ack: { version: '1.1.5' } } } }, null, 1);
  for (const [files, expected] of [
    [{ ...main, 'override.tf': override('1.1.5') }, ['1.1.5 override.tf:2']],
    [{ ...main, 'override.tf.json': json }, ['1.1.5 override.tf.json:5']],
    [{ ...main, 'a_override.tf': override('1.1.4'), 'b_override.tf': override('1.1.5') }, ['1.1.5 b_override.tf:2']],
    [{ ...main, 'override.tf': override('1.1.4'), 'override.tofu': override('1.1.5') }, ['1.1.5 override.tofu:2']],
    [{ ...main, 'other/override.tf': override('1.1.5'), 'nooverride.tf': override('1.1.5') }, []],
    [{ 'main.tf': sqsAt('"1.1.5"'), 'override.tf': override('1.4.0') }, []],
    [
      { 'main.tf': sqsAt('var.sqs') + VARIABLE, 'override.tf': VARIABLE.replace('1.1.5', '1.1.4') },
      ['1.1.4 main.tf:3'],
    ],
    [
      { 'main.tf': `${sqsAt('local.a')}locals { a = "1.4.0" }`, 'override.tf': 'locals { a = "1.1.5" }' },
      ['1.1.5 main.tf:3'],
    ],
  ])
    t.deepEqual(await pinsIn(files), expected, Object.keys(files).join());
});

test("an override's set blocks replace all of the original's", async (t) => {
  const set = (name, value) => `set {\n name = "${name}"\n value = "${value}"\n}`;
  const base = {
    'main.tf': sqsAt(`"1.4.0"\n${set('deletionPolicy', 'retain')}`),
    'override.tf': release(set('log.level', 'debug')),
    'a.yaml': queue('a'),
    'b.yaml': queue('b'),
  };
  t.is((await check({ 'a.yaml': undefined }, { base })).found[0][0], 'resource-removed');
});

test('a bump in the configuration is reviewed like that of any other pin', async (t) => {
  const configured = (s3, paths) => ({ '.ack-doctor.yaml': { pins: [{ versions: { s3 }, paths }] } });
  const found = (version) => ({ 'pin.yaml': pin('s3', version) });
  const review = async (at, from, to) => {
    const { findings } = await check(at(to), { base: { 'a.yaml': bucket('a'), ...at(from) } });
    return findings.map(({ code, severity }) => `${severity} ${code}`).sort();
  };
  for (const versions of [
    ['1.0.14', '1.10.0'],
    ['1.10.0', '1.0.14'],
  ]) {
    const expected = await review(found, ...versions);
    t.regex(expected.join(), /pin-changed/);
    t.deepEqual(await review(configured, ...versions), expected);
    t.deepEqual(await review((version) => configured(version, ['a.yaml']), ...versions), expected);
    t.deepEqual(await review((version) => ({ ...configured(version), ...found(version) }), ...versions), expected);
  }
});

test('a new pin moves the objects that it takes over, and needs an approval if their version was unknown', async (t) => {
  const objects = { 'prod/a.yaml': bucket('a') };
  const added = { 'prod/pin.yaml': pin('s3', '1.10.0') };
  const review = async (files, base) => {
    const { code, withCode, gaps, config } = await check(files, { base: { ...objects, ...base } });
    return { code, config, gaps, moves: withCode('pin-changed').map(({ details }) => [details.from, details.to]) };
  };
  for (const base of [{}, { 'dev/pin.yaml': pin('s3', '1.0.14') }, { 'prod/pin.yaml': pin('s3', 'HEAD') }]) {
    const { code, moves, gaps, config } = await review(added, base);
    t.deepEqual([code, moves], [2, [[undefined, '1.10.0']]]);
    t.regex(gaps.join(), /from an unknown version to 1\.10\.0/);
    t.is((await review({ ...added, '.ack-doctor.yaml': config }, base)).code, 0);
  }
  t.is((await review({ 'prod/pin.yaml': pin('s3', 'HEAD') }, added)).code, 2);
  const stated = (s3) => ({ '.ack-doctor.yaml': { pins: [{ versions: { s3 } }] } });
  const unversioned = (s3) => ({ ...stated(s3), 'prod/pin.yaml': pin('s3', 'HEAD') });
  for (const base of [{ 'pin.yaml': pin('s3', '1.0.14') }, stated('1.0.14'), unversioned('1.0.14')]) {
    const { moves, gaps } = await review(added, base);
    t.deepEqual([moves, gaps], [[['1.0.14', '1.10.0']], []]);
  }
  for (const [files, base] of [
    [stated('1.10.0'), {}],
    [added, stated('1.10.0')],
    [added, unversioned('1.10.0')],
    [{ 'dev/pin.yaml': pin('s3', '1.0.14') }, {}],
    [{ 'prod/second.yaml': pin('s3', '1.0.14') }, added],
    [{ 'sqs.yaml': pin('sqs', '1.4.0'), 'jobs.yaml': queue('jobs') }, {}],
  ]) {
    const { code, moves } = await review(files, base);
    t.deepEqual([code, moves], [0, []], Object.keys(files).join());
  }
});
