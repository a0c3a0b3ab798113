// What `upgrade` foretells, held to what the new controller then does. Each upgrade is made by pasting the printed plan.
import test from 'ava';
import { waitFor } from '../support/daemon.js';
import { doctor, printedCommands, report } from '../support/doctor.js';
import { pasteAll } from '../support/plans.js';
import { adoptedResource } from '../support/upgrades.js';
import { ACCOUNT, REGION } from './support/aws.js';
import { KINDS, annotated, manifest } from './support/manifests.js';
import { current, needing, release } from './support/releases.js';
import { conditionOf, holds, isGone, isSynced, useStage } from './support/stage.js';

const stage = useStage(test);
const NAMESPACE = 'shop';
const ELSEWHERE = 'us-west-2';

// The key changes with the value, since moto keeps both values of a table's tag that is set twice.
const team = (value) => ({ tags: [{ key: `team-${value}`, value }] });
const teamIn = ({ Tags = [] }) => Tags.find(({ Key }) => Key.startsWith('team-'))?.Value;
const sorted = (names) => [...new Set(names)].sort((a, b) => a.localeCompare(b));
const arnOf = ({ status }) => status.ackResourceMetadata.arn;

/** `tagged` is a spec with a team's tag, and `find` asks AWS for a stored object's resource, with that team. */
const TABLE = {
  kind: 'Table',
  from: release('dynamodb', '<1.2.21'),
  to: current.dynamodb,
  tagged: team,
  async find(stored, options) {
    const table = await stage.aws.ask('dynamodb', 'DescribeTable', { TableName: stored.spec.tableName }, options);
    if (!table.ok) return undefined;
    const { output } = await stage.aws.ask('dynamodb', 'ListTagsOfResource', { ResourceArn: arnOf(stored) }, options);
    return { team: teamIn(output) };
  },
};
const QUEUE = {
  kind: 'Queue',
  from: release('sqs', '<1.1.10'),
  to: current.sqs,
  tagged: (value) => ({ tags: { team: value } }),
  async find({ status }, options) {
    const { ok, output } = await stage.aws.ask('sqs', 'ListQueueTags', { QueueUrl: status.queueURL }, options);
    return ok ? { team: output.Tags?.team } : undefined;
  },
};
const SECRET = {
  kind: 'Secret',
  from: release('secretsmanager', '<1.0.11'),
  to: current.secretsmanager,
  tagged: team,
  async find(stored) {
    const { ok, output } = await stage.aws.ask('secretsmanager', 'DescribeSecret', { SecretId: arnOf(stored) });
    return ok && !output.DeletedDate ? { team: teamIn(output) } : undefined;
  },
};

function scenario({ from, to, kind }, title, run) {
  needing(
    test,
    from,
    to,
  )(`${KINDS[kind].service}: ${title}`, async (t) => {
    await stage.clear();
    await stage.namespace(NAMESPACE);
    await run(t);
  });
}

/** The report, and the plan as the terminal shows it: its IAM statements, and its lines around the Helm line. */
async function review({ to }, ...flags) {
  await stage.node.report();
  const args = ['upgrade', to.service, '--chart', to.chart, ...flags];
  const [found, { stdout }] = await Promise.all([report(stage.cluster, args), doctor(stage.cluster, args)]);
  const lines = printedCommands(stdout).map((line) => line.trim());
  const at = lines.findIndex((line) => line.includes('helm upgrade'));
  if (at < 0 || lines.some((line) => line.includes('oci://'))) throw new Error(`no local upgrade in:\n${stdout}`);
  const statements = (stdout.match(/\{\s*"Effect"[^}]*\}/g) ?? []).map((text) => JSON.parse(text));
  return { ...found, statements, lines, before: lines.slice(0, at), helmLine: lines[at] };
}

/** Every line must succeed, and the review that is run again must find nothing left. */
async function upgradeBy(t, lines, { to }) {
  await stage.paste(lines);
  const reviews = lines.filter(
    (line) => line.startsWith('kubectl ack-doctor upgrade') && !line.includes('helm upgrade'),
  );
  for (const { code, stdout } of await pasteAll(stage.cluster, reviews)) t.is(code, 0, stdout);
  t.is(stage.node.podOf(to.service).release.name, to.name);
}

async function expectRefused(t, helmLine, { from }, reason) {
  const [{ code, stderr }] = await pasteAll(stage.cluster, [helmLine]);
  t.is(code, 1);
  t.regex(stderr, reason);
  await stage.node.sync();
  t.is(stage.node.podOf(from.service).release.name, from.name);
}

async function create({ kind, tagged }, ...names) {
  const objects = names.map((name) => manifest(kind, NAMESPACE, name, tagged('first')));
  await stage.apply(objects);
  return stage.until(objects, isSynced);
}

const retag = ({ tagged }, stored, value) => stage.patch(stored, { spec: tagged(value) });

function untilTagged({ find }, stored, value, options) {
  const isTagged = async () => (await find(stored, options))?.team === value;
  return waitFor(`AWS to have the tag ${value}`, isTagged, { longestPause: 400 });
}

async function expectDeleted(t, { find }, stored, options) {
  await stage.until(stored, isGone);
  t.is(await find(stored, options), undefined);
}

/** Gives a function for the distinct actions of the calls since now that pass a filter. */
function watchCalls() {
  const start = stage.aws.calls.length;
  return (filter = () => true) => {
    const calls = stage.aws.calls.slice(start).filter((call) => call.kind && filter(call));
    return sorted(calls.map(({ service, operation }) => `${service}:${operation}`));
  };
}

const isRefused = ({ refused }) => refused;
const isDenied = (action) => (stored) =>
  conditionOf(stored, 'ACK.Recoverable')?.message?.includes(`not authorized to perform: ${action}`);

/**
 * Takes an object through its life under the old version, limits the role to what that called, and upgrades without the
 * grant. Gives an object that the old version made, the predicted actions by purpose, and the printed grant.
 */
async function upgradeWithOldRole(t, subject, live) {
  const called = watchCalls();
  await stage.run(subject.from);
  const [stored, trial] = await create(subject, 'orders', 'trial');
  await live(trial);
  await stage.delete(trial);
  await expectDeleted(t, subject, trial);
  const oldRole = { Effect: 'Allow', Action: called(), Resource: '*' };
  stage.aws.allowOnly([oldRole]);
  await stage.untilSyncedAgain(stored);

  const { withCode, statements, lines } = await review(subject);
  const [{ details }] = withCode('upgrade-needs-iam');
  t.deepEqual(statements, details.statements);
  t.deepEqual(called(isRefused), []);
  await upgradeBy(t, lines, subject);
  return {
    stored,
    predicted: (purpose) => details.calls.flatMap((call) => (call.purpose === purpose ? call.action : [])),
    /** Holds each denial so far to the prediction, and adds the printed statements. Gives a check of the later calls. */
    grant: () => {
      t.deepEqual(
        called(isRefused).filter((action) => !details.actions.includes(action)),
        [],
      );
      stage.aws.allowOnly([oldRole, ...statements]);
      const since = watchCalls();
      return () => {
        t.deepEqual(since(isRefused), []);
        const isNew = (action) => !oldRole.Action.includes(action);
        t.deepEqual(since().filter(isNew), sorted(details.actions), 'just the predicted actions were new');
      };
    },
  };
}

scenario(TABLE, 'an untouched Table breaks on a predicted read, until the grant (imitated)', async (t) => {
  const { stored, predicted, grant } = await upgradeWithOldRole(t, TABLE, async (trial) => {
    await retag(TABLE, trial, 'second');
    await untilTagged(TABLE, trial, 'second');
  });
  const [broken] = await stage.until(stored, holds('ACK.Recoverable'));
  t.true(predicted('read').some((action) => isDenied(action)(broken)));
  t.deepEqual(broken.spec, stored.spec);

  const expectGrantWasExact = grant();
  await stage.untilSyncedAgain(stored);
  const ResourceArn = arnOf(stored);
  const hasPolicy = async () => (await stage.aws.ask('dynamodb', 'GetResourcePolicy', { ResourceArn })).ok;
  const reader = { Principal: { AWS: ACCOUNT }, Action: 'dynamodb:GetItem', Resource: ResourceArn };
  const resourcePolicy = JSON.stringify({ Version: '2012-10-17', Statement: [{ Effect: 'Allow', ...reader }] });
  await stage.patch(stored, { spec: { resourcePolicy } });
  await waitFor('the policy to be put', hasPolicy);
  await stage.patch(stored, { spec: { resourcePolicy: null } });
  await waitFor('the policy to be deleted', async () => !(await hasPolicy()));
  const called = watchCalls();
  await stage.patch(stored, { spec: { contributorInsights: 'ENABLE' } });
  await waitFor('the insights to be enabled', () => called().includes('dynamodb:UpdateContributorInsights'));
  await stage.untilSyncedAgain(stored);
  expectGrantWasExact();
});

scenario(SECRET, 'a change of tags breaks on a predicted update, until the grant (imitated)', async (t) => {
  const { stored, predicted, grant } = await upgradeWithOldRole(t, SECRET, async (trial) => {
    await stage.patch(trial, { spec: KINDS.Secret.change });
    await stage.untilLogged(trial, 'updated resource');
  });
  await retag(SECRET, stored, 'second');
  await stage.until(stored, (now) => predicted('update').some((action) => isDenied(action)(now)));
  t.deepEqual(await SECRET.find(stored), { team: 'first' });
  // The one new read looks for a secret by its name, so only an object that has no ID yet makes it.
  const added = manifest('Secret', NAMESPACE, 'added');
  await stage.apply(added);
  await stage.until(added, (now) => predicted('read').some((action) => isDenied(action)(now)));

  const expectGrantWasExact = grant();
  await untilTagged(SECRET, stored, 'second');
  await stage.untilSyncedAgain([stored, added]);
  expectGrantWasExact();
});

const there = { region: ELSEWHERE };

/** Two objects that the old version made before its flag changed, and still manages. `upgrade` must name just these. */
async function strand(t, subject) {
  await stage.run(subject.from, { 'aws.region': ELSEWHERE });
  const [changed, deleted, trial] = await create(subject, 'changed', 'deleted', 'trial');
  await stage.run(subject.from, { 'aws.region': REGION });
  await create(subject, 'at-home');
  await retag(subject, changed, 'second');
  await untilTagged(subject, changed, 'second', there);
  await stage.delete(trial);
  await expectDeleted(t, subject, trial, there);

  const plan = await review(subject);
  const named = plan
    .withCode('upgrade-changes-behaviour')
    .filter(({ severity, details }) => severity === 'error' && details.finding?.code === 'region-drift')
    .flatMap(({ details }) => details.objects.map(({ name }) => name));
  t.deepEqual(sorted(named), ['changed', 'deleted']);
  return { changed, deleted, ...plan };
}

const isPin = (line) => line.includes(`services.k8s.aws/region=${ELSEWHERE}`);

for (const subject of [TABLE, QUEUE]) {
  scenario(subject, 'the Helm line waits for each step, and then an object in another region works', async (t) => {
    const { changed, deleted, before, helmLine, lines } = await strand(t, subject);
    t.true(before.some(isPin));
    for (const line of before) {
      await expectRefused(t, helmLine, subject, isPin(line) ? /not ready: .* region-drift/ : /not ready: .* CRD/);
      await stage.paste([line]);
    }
    await upgradeBy(t, lines.slice(before.length), subject);

    await retag(subject, changed, 'third');
    await stage.delete(deleted);
    await untilTagged(subject, changed, 'third', there);
    await expectDeleted(t, subject, deleted, there);
  });

  scenario(subject, 'without its step, an object in another region is neither updated nor deleted', async (t) => {
    const { changed, deleted, before } = await strand(t, subject);
    const regardless = await review(subject, '--ignore', 'upgrade-changes-behaviour');
    await expectRefused(t, regardless.helmLine, subject, /not ready: .* CRD/);
    await upgradeBy(t, [...regardless.before, regardless.helmLine], subject);

    const refusal = 'Resource already exists in region';
    const refusals = (stored) => stage.logAbout(stored).filter((line) => line.includes(refusal)).length;
    await retag(subject, changed, 'third');
    await stage.delete(deleted);
    // A reconcile that was under way may have seen the object as it was, so wait for a second.
    await Promise.all([changed, deleted].map((stored) => stage.untilLogged(stored, refusal, refusals(stored) + 2)));
    t.deepEqual(await subject.find(changed, there), { team: 'second' });
    t.deepEqual(await subject.find(deleted, there), { team: 'first' });
    t.truthy(await stage.get(deleted));

    await stage.paste(before.filter(isPin));
    await untilTagged(subject, changed, 'third', there);
    await expectDeleted(t, subject, deleted, there);
  });
}

scenario(TABLE, 'the printed delete of an AdoptedResource leaves its Table, and the table in AWS', async (t) => {
  await stage.run(TABLE.from);
  // The old version can panic on adopting a table whose tags it must change, so it adopts one that it has left behind.
  const retained = manifest(
    'Table',
    NAMESPACE,
    'invoices',
    { tableName: 'invoices' },
    annotated({ 'deletion-policy': 'retain' }),
  );
  await stage.apply(retained);
  await stage.until(retained, isSynced);
  await stage.delete(retained);
  await stage.until(retained, isGone);
  const adoption = adoptedResource('invoices', { namespace: NAMESPACE });
  await stage.apply(adoption);
  await stage.until(adoption, holds('ACK.Adopted'));
  const [stored] = await stage.until(retained, isSynced);
  t.is(stored.metadata.annotations['services.k8s.aws/deletion-policy'], undefined);

  const called = watchCalls();
  const { before, lines } = await review(TABLE);
  t.true(before.some((line) => line.includes('kubectl delete adoptedresources.services.k8s.aws/invoices')));
  await upgradeBy(t, lines, TABLE);
  t.is(await stage.get(adoption), undefined);

  await retag(TABLE, stored, 'second');
  await untilTagged(TABLE, stored, 'second');
  const [{ metadata }] = await stage.untilSyncedAgain(stored);
  t.is(metadata.uid, stored.metadata.uid);
  // No garbage collector runs here. In a cluster, an owner's deletion would take the Table with it.
  t.is(stored.metadata.ownerReferences, undefined);
  t.deepEqual(
    called(({ operation }) => ['CreateTable', 'DeleteTable'].includes(operation)),
    [],
  );
});
