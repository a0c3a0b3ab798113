// Each real controller creates, updates and deletes its healthy objects under nothing but the policy that `policy` printed.
import test from 'ava';
import { edited, referencesOf, serviceOf } from '../lab/stacks/format.js';
import { STACKS } from '../lab/stacks/index.js';
import { manifestFile, resource } from '../support/builders.js';
import { waitFor } from '../support/daemon.js';
import { doctor } from '../support/doctor.js';
import { ACCOUNT, denied } from './support/aws.js';
import { KINDS } from './support/manifests.js';
import { RELEASES, release } from './support/releases.js';
import { checksOf, passes } from './support/role.js';
import { isGone, isSynced, useStage } from './support/stage.js';

const stage = useStage(test);

const newest = RELEASES.filter((each) => each === release(each.service) && STACKS[each.service]);
const older = RELEASES.filter((each) => each === RELEASES.filter(({ service }) => service === each.service)[1]);

/** The lab's stacks use fields that older releases lack, so these get the plain objects of the healthy scenario. */
function plainStack(service, installed) {
  const kinds = Object.entries(KINDS).filter(([kind, of]) => of.service === service && installed.includes(kind));
  return kinds.map(([kind, { spec, change, after }]) => ({
    object: resource(kind.toLowerCase(), spec(`${service}-shop`), { kind, service, namespace: service }),
    update: change,
    needs: after && [after.toLowerCase()],
  }));
}

async function printPolicy(t, cluster, args) {
  const { code, stdout, stderr } = await doctor(cluster, ['policy', ...args], { executable: true });
  t.is(code, 0, stderr);
  return JSON.parse(stdout).Statement;
}

/** Runs the step on each part once it has run on those that `waitsFor` names, which spares the controllers' back-off. */
async function inOrder(parts, waitsFor, step) {
  const done = new Map();
  for (const part of parts) {
    const earlier = [...done].flatMap(([other, promise]) => (waitsFor(part, other) ? promise : []));
    done.set(
      part,
      Promise.all(earlier).then(() => step(part)),
    );
  }
  await Promise.all(done.values());
}

const dependsOn = ({ object, needs = [] }, other) =>
  [...needs, ...referencesOf(object).map(({ name }) => name)].includes(other.object.metadata.name);

const create = (parts) =>
  inOrder(parts, dependsOn, async ({ object }) => {
    await stage.apply(object);
    if (serviceOf(object)) await stage.until(object, isSynced);
  });

async function change(parts) {
  for (const { object, update } of parts.filter((part) => part.update)) {
    const updates = () => stage.logAbout(object).filter((line) => line.includes('state has changed')).length;
    const before = updates();
    await stage.apply(edited(object, update));
    await waitFor(`the update of ${object.metadata.name}`, () => updates() > before, { longestPause: 500 });
    await stage.until(object, isSynced);
  }
}

const remove = (parts) =>
  inOrder(
    parts.toReversed(),
    (part, other) => dependsOn(other, part),
    async ({ object }) => {
      await stage.delete(object);
      await stage.until(object, isGone);
    },
  );

async function liveUnderPolicies(t, releases, stackOf) {
  await stage.clear();
  for (const each of releases) await stage.run(each, { 'reconcile.defaultResyncPeriod': 36_000 });
  const { items } = (await stage.cluster.api('GET', '/apis/apiextensions.k8s.io/v1/customresourcedefinitions')).body;
  const kinds = items.map(({ spec }) => spec.names.kind);
  const stacks = releases.map(({ service }) =>
    stackOf(service, kinds).filter(({ object }) => object.kind !== 'FieldExport'),
  );
  const file = manifestFile(stacks.flat().map(({ object }) => object));
  const policies = new Map();
  for (const { name, service, version } of releases) {
    policies.set(name, await printPolicy(t, undefined, [service, '-f', file, '--to', version]));
    await stage.namespace(service);
  }

  const checked = [];
  let reject;
  const refusal = new Promise((_, fail) => (reject = fail));
  stage.aws.intercept('*', (call, forward) => {
    // The identity check needs no permission.
    if (call.operation === 'GetCallerIdentity') return forward();
    const checks = checksOf(call, ACCOUNT).map((check) => ({ ...check, caller: call.caller }));
    checked.push(...checks);
    const lacking = checks.find((check) => !passes(policies.get(call.caller), check));
    if (lacking) reject(new Error(`${call.caller} was denied ${lacking.action} on ${lacking.resource}`));
    return lacking ? denied(call, lacking) : forward();
  });
  const inEachStack = (phase) => Promise.race([refusal, Promise.all(stacks.map(phase))]);

  await inEachStack(create);
  for (const { name, service } of releases)
    t.deepEqual(await printPolicy(t, stage.cluster, [service]), policies.get(name), `${name}, from the cluster`);
  await inEachStack(change);
  await inEachStack(remove);

  for (const [caller, statements] of policies) {
    const own = checked.filter((check) => check.caller === caller);
    t.deepEqual(
      own.filter((check) => !passes(statements, check)),
      [],
    );
    // `iam-missing` reports these, so one that is never used would be a false alarm.
    const sure = statements.filter(({ Sid }) => /(?:Always|ForTheseSpecs)$/.test(Sid)).flatMap(({ Action }) => Action);
    const used = new Set(own.map(({ action }) => action.toLowerCase()));
    t.deepEqual(
      sure.filter((action) => !used.has(action.toLowerCase())),
      [],
      `${caller} used all that it was sure to need`,
    );
  }
  return { checked, policies };
}

test.serial(`no denial for ${newest.map(({ name }) => name).join(', ')}`, async (t) => {
  const { checked, policies } = await liveUnderPolicies(t, newest, (service) => STACKS[service](service));
  const passed = checked.filter(({ action }) => action === 'iam:PassRole');
  t.is(
    passed.length > 0,
    ['eks', 'iam'].some((service) => release(service)),
  );
  for (const check of passed)
    t.false(passes(policies.get(check.caller), { ...check, resource: `arn:aws:iam::${ACCOUNT}:role/admin` }));
});

(older.length > 0 ? test.serial : test.serial.skip)(
  `no denial for the older ${older.map(({ name }) => name).join(', ')}`,
  async (t) => {
    await liveUnderPolicies(t, older, plainStack);
  },
);
