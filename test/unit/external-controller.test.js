// No step restarts, reads, upgrades or configures a controller that does not run in the cluster.
import test from 'ava';
import { atlasServices } from '../../src/domain/ack/atlas/releases.ts';
import { Path } from '../../src/domain/crd/path.ts';
import { definitionOf } from '../../src/engine/codes.ts';
import { diagnose } from '../../src/engine/diagnose.ts';
import { forLocation } from '../../src/engine/external-controller.ts';
import { applyFixRules } from '../../src/engine/fix-rules.ts';
import { readFileSync, readdirSync } from 'node:fs';
import { load } from 'js-yaml';
import { leaseOf, managed, terminal } from '../support/ack-objects.js';
import { deployment, yamlOf } from '../support/builders.js';
import { argsToRequest, diagnoseObjects, environment, requestAboutCluster, withCrds } from '../support/engine.js';
import { withProcessState } from '../support/in-process.js';
import { brokenRecordings, recordingToObjects } from '../support/recordings.js';
import { SCENARIOS } from '../transcripts/scenarios/index.js';
import { folderFor } from '../transcripts/transcript.js';

const ON_CONTROLLER =
  /\brestart (?:the \S* ?controller|it)|\bupgrade (?:the (?:\S+ )?(?:controller|chart|CRD)|to chart|\{controller)|\bor upgrade\b|you can upgrade|chart's|chart values|helm upgrade|service ?account|ClusterRole|(?:apply|install) (?:the|its|these) CRD|controller's (?:pod|node|namespace|arguments)/i;
const READS_LOG = /\b(?:its|the|controller's) log\b|\b(?:it|controller) logs\b/i;
const HELM_RECORD = 'helm.sh/release.v1';
const COMMANDS = ['restart', 'start', 'stop', 'apply-crds', 'apply-manifests', 'upgrade-release', 'describe'];

function isImpossible({ text, action }) {
  const readsLog = READS_LOG.test(text) && !text.includes('CloudWatch');
  return readsLog || ON_CONTROLLER.test(text) || COMMANDS.includes(action?.type) || action?.args?.[0] === 'upgrade';
}

/** Runs a scenario as if its files were a whole cluster, with a Capability in place of its controllers. */
async function underCapability(scenario) {
  const { cwd } = folderFor(scenario);
  const request = await withProcessState({ cwd, env: process.env }, () => argsToRequest(scenario.args));
  const now = Date.now();
  const dumped = [...request.cluster.reader.byKind.values()].flat();
  const objects = dumped.filter(
    ({ kind, type }) => !['Deployment', 'Pod', 'Lease'].includes(kind) && type !== HELM_RECORD,
  );
  const leases = [...atlasServices(), 'depot'].map((service) => leaseOf(service, now));
  request.cluster = requestAboutCluster([...withCrds(objects), ...leases]).cluster;
  request.scope.requiredNamespace = undefined;
  return diagnose(request, environment({ now }));
}

function recordingToScenario(recording) {
  const logs = recording.controllers.map(({ service, log = '' }) => [`${service}.log`, log]).filter(([, log]) => log);
  return {
    now: new Date(recording.time).toISOString(),
    files: { 'dump.yaml': yamlOf(withCrds(recordingToObjects(recording))), ...Object.fromEntries(logs) },
    args: ['why', '-A', '--from', 'dump.yaml', ...logs.flatMap(([file]) => ['--logs', file])],
  };
}

test.serial('no scenario or recording has such a step under a Capability (exhaustive)', async (t) => {
  const scenarios = [
    ...Object.entries(SCENARIOS).filter(([, { args, base }]) => args[0] === 'why' && args.includes('--from') && !base),
    ...brokenRecordings().map((recording) => [recording.name, recordingToScenario(recording)]),
  ];
  const [impossible, substituted] = [[], []];
  for (const [name, scenario] of scenarios) {
    const { entries } = await underCapability(scenario);
    // A log that names no object could be any controller's.
    for (const { code, fix } of entries.filter(({ subject }) => subject.kind !== 'Log')) {
      impossible.push(...fix.filter(isImpossible).map(({ text }) => `${name}, ${code}: ${text}`));
      substituted.push(...fix.filter(({ text }) => text.includes('Under an EKS Capability')));
    }
  }
  t.deepEqual(impossible, []);
  t.true(substituted.length > 5);
});

test('a workaround or an error rule that acts on the controller says so', (t) => {
  const data = new URL('../../data/', import.meta.url);
  const files = [
    ...readdirSync(new URL('faults', data)).map((file) => `faults/${file}`),
    'errors/aws.yaml',
    'errors/controller.yaml',
  ];
  const rules = files
    .filter((file) => file.endsWith('.yaml'))
    .flatMap((file) => load(readFileSync(new URL(file, data), 'utf8')) ?? []);
  const unmarked = rules.filter(({ workaround, step = workaround, stage, needs, ifExternal }) => {
    if (ifExternal !== undefined) return isImpossible({ text: ifExternal });
    return step && !needs && !['access', 'crds', 'chart', 'controller'].includes(stage) && isImpossible({ text: step });
  });
  t.deepEqual(
    unmarked.map(({ id }) => id),
    [],
  );
});

const givenUp = managed('a', {}, [terminal('Frobbed: no')]);
const retryStep = ({ plan }) => plan.at(-1);
const inCluster = (objects, options) => diagnose(requestAboutCluster(withCrds(objects), options), environment());

test('a Terminal object is retried by a restart in the cluster, and by an edit under a Capability', async (t) => {
  const own = retryStep(await inCluster([givenUp, deployment({ service: 'depot' }), leaseOf('depot')]));
  t.is(own.tasks[0].action.type, 'restart');
  t.notRegex(own.text, /Capability/);
  const external = retryStep(await inCluster([givenUp, leaseOf('depot')]));
  t.regex(external.text, /change to the spec/);
  t.false(isImpossible(external));
});

test('a controller that was uninstalled is to be installed, not restarted', async (t) => {
  const { entries, plan } = await inCluster([givenUp, leaseOf('depot', Date.now() - 3_600_000)]);
  t.true(entries.some(({ code }) => code === 'controller-absent'));
  t.true(plan.some(({ text }) => text.includes('install the controller again')));
  t.false(plan.some(({ text }) => /restart/i.test(text)));
});

test('a controller that cannot be seen is not taken for a Capability, even with a Lease', async (t) => {
  const objects = [givenUp, leaseOf('depot')];
  const hidden = await inCluster(objects, { refuses: ({ kind }) => kind === 'Deployment' });
  for (const report of [hidden, await diagnoseObjects(objects)])
    t.regex(retryStep(report).text, /restart the controller to retry\. Under an EKS Capability/);
});

test('with no sign of a Capability, a restart does not speak of one', async (t) => {
  const { text } = retryStep(await diagnoseObjects([givenUp]));
  t.regex(text, /restart the controller/i);
  t.notRegex(text, /Capability/);
});

test('a Secret that may not be read needs RBAC in the cluster, and the access entry under a Capability', async (t) => {
  const objects = [
    managed('a', { password: { name: 'login', key: 'password' } }, [terminal('kubernetes secret not found')]),
    { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'login', namespace: 'default' }, data: { password: '' } },
  ];
  const ways = ({ entries }) => {
    const [{ text }] = entries.find(({ code }) => code === 'secret-missing').fix;
    return ['ServiceAccount', 'access entry'].filter((way) => text.includes(way));
  };
  t.deepEqual(ways(await inCluster([...objects, deployment({ service: 'depot' })])), ['ServiceAccount']);
  t.deepEqual(ways(await inCluster([...objects, leaseOf('depot')])), ['access entry']);
  t.deepEqual(ways(await diagnoseObjects(objects)), ['ServiceAccount', 'access entry']);
});

const ARN = { aws: { arn: 'arn:aws:depot:eu-west-1:111122223333:crate/a' } };
const TAGGED = { tags: [{ key: 'team', value: 'shop' }] };
const DELETED = { ...ARN, deletionTimestamp: '2026-03-01T09:00:00Z' };
const refused = (spec, options) => managed('a', spec, [terminal('Frobbed: no')], options);

for (const [what, object, expected] of [
  ['has tags', refused(TAGGED, ARN), /add a tag to spec\.tags/],
  ['has no tags', refused({}, ARN), /that AWS can apply in place/],
  ['has no tags, and may own a resource', refused({}), /that AWS can apply in place/],
  ['has no tags, and owns nothing', refused({}, { finalizers: [] }), /delete the object and apply it again/],
  [
    'has tags that cannot be changed',
    refused(TAGGED, { ...ARN, service: 'sagemaker', kind: 'EndpointConfig' }),
    /that AWS can apply in place/,
  ],
])
  test(`the retry under a Capability of an object that ${what}`, async (t) => {
    t.regex(retryStep(await inCluster([object, leaseOf('depot'), leaseOf('sagemaker')])).text, expected);
  });

test('a manual restart waits for pending deletions to be protected, and its substitute if it retries one', (t) => {
  const context = { protections: [], unlistedServices: [], hasUnprotectedDeletion: true };
  const waits = (location, object) => {
    const restart = { stage: 'retry', text: 'Restart.', needs: 'restart' };
    const [crd] = withCrds([object]);
    return applyFixRules(forLocation(restart, location, [{ object, crd }])[0], context)[0].text.startsWith(
      'Wait until',
    );
  };
  t.true(waits('unknown', refused({}, ARN)));
  t.true(waits('external', refused({}, DELETED)));
  t.false(waits('external', refused({}, ARN)));
});

test('a step that corrects an object is kept under a Capability, although the controller then recovers', (t) => {
  const details = { path: Path.of('spec', 'size'), wanted: 'a number', value: 'x' };
  const fixes = definitionOf('object-undecodable').fixes({ subject: { kind: 'Crate' }, details });
  t.deepEqual(
    fixes.flatMap((fix) => forLocation(fix, 'external', [])),
    fixes,
  );
});
