// Real controllers create, update, adopt and delete an object of each kind. No stage may raise more than a note.
import test from 'ava';
import { chart, resource } from '../support/builders.js';
import { sortedFaults } from '../support/recordings.js';
import { KINDS, annotated } from './support/manifests.js';
import { record, recordOperations } from './support/record.js';
import { RELEASES } from './support/releases.js';
import { isGone, isSynced, operationsIn, useStage } from './support/stage.js';

const stage = useStage(test);

/** Each way of applying has a namespace of its name. */
const APPLIERS = {
  helm: (objects) => {
    const shop = chart({ name: 'shop', templates: objects });
    return stage.cluster.helm3(['upgrade', '--install', 'shop', shop, '-n', 'helm', '--disable-openapi-validation']);
  },
  client: (objects) => stage.apply(objects),
  // The controller owns the defaults that it has written into the spec, so setting one of them is a conflict.
  server: (objects) => stage.apply(objects, '--server-side', '--force-conflicts'),
};
const NAMESPACES = Object.keys(APPLIERS);

/** One cluster runs one release of a service, so the newest of each go first, then the second newest, and so on. */
const rounds = [];
for (const release of RELEASES.filter(({ service }) => Object.values(KINDS).some((kind) => kind.service === service))) {
  const age = RELEASES.filter(({ service }) => service === release.service).indexOf(release);
  (rounds[age] ??= []).push(release);
}

async function applyAll(objects) {
  for (const [namespace, apply] of Object.entries(APPLIERS))
    await apply(objects.filter(({ metadata }) => metadata.namespace === namespace));
}

async function expectQuiet(t, when) {
  const { findings, code } = await stage.diagnose();
  t.deepEqual(sortedFaults(findings), [], when);
  t.is(code, 0, when);
}

/** The diagnosis runs while the controllers are at work, when they have finished, and after they have looked again. */
async function expectQuietThroughout(t, what, objects, hasFinished) {
  await expectQuiet(t, `while ${what}`);
  await stage.until(objects, hasFinished);
  await stage.untilSyncedAgain(objects);
  await stage.untilSyncedAgain(objects);
  await expectQuiet(t, `after ${what}`);
}

function objectsFor(releases, kinds) {
  const services = releases.map(({ service }) => service);
  return NAMESPACES.flatMap((namespace) =>
    kinds.map((kind) => {
      const { service, spec } = KINDS[kind];
      return resource(kind.toLowerCase(), spec(`${namespace}-shop`, services), { kind, service, namespace });
    }),
  );
}

const adoptsByAnnotation = ({ values }) => values.includes('ResourceAdoption: true');

/** `adopt` takes the spec from AWS, and `adopt-or-create` keeps the written one. */
function adopting(written, stored) {
  const policy = KINDS[written.kind].adoptBy ?? (written.metadata.namespace === 'client' ? 'adopt-or-create' : 'adopt');
  const fields = JSON.stringify(KINDS[written.kind].fields(stored));
  const metadata = { ...written.metadata, ...annotated({ 'adoption-policy': policy, 'adoption-fields': fields }) };
  return { ...written, metadata, spec: policy === 'adopt' ? undefined : written.spec };
}

for (const [age, releases] of rounds.entries()) {
  const title = releases.map(({ name }) => name).join(', ');
  const keep = (moment, namespace) => record(stage, `healthy/${['newest', 'older'][age] ?? age}-${moment}`, namespace);

  test.serial(`a life with ${title} raises nothing`, async (t) => {
    await stage.clear();
    for (const namespace of NAMESPACES) await stage.namespace(namespace);
    for (const release of releases) await stage.run(release, { 'reconcile.defaultResyncPeriod': 8 });
    await expectQuiet(t, 'with no objects');

    const { items: crds } = (await stage.cluster.api('GET', '/apis/apiextensions.k8s.io/v1/customresourcedefinitions'))
      .body;
    const kinds = Object.keys(KINDS).filter((kind) => crds.some(({ spec }) => spec.names.kind === kind));
    const created = objectsFor(releases, kinds);
    const first = created.filter(({ kind }) => !KINDS[kind].after);
    await applyAll(first);
    await expectQuiet(t, 'while references wait');
    await stage.until(first, isSynced);
    await applyAll(created);
    await expectQuietThroughout(t, 'creating', created, isSynced);
    await keep('created', 'helm');

    const updated = created.map((object) => ({ ...object, spec: { ...object.spec, ...KINDS[object.kind].change } }));
    await applyAll(updated);
    await expectQuietThroughout(t, 'updating', updated, isSynced);
    await keep('updated', 'server');

    const adopters = releases.filter(adoptsByAnnotation).map(({ service }) => service);
    const adoptable = updated.filter(({ kind }) => KINDS[kind].fields && adopters.includes(KINDS[kind].service));
    if (adoptable.length > 0) {
      const stored = await stage.until(adoptable, isSynced);
      for (const object of adoptable)
        await stage.patch(object, { metadata: annotated({ 'deletion-policy': 'retain' }) });
      await stage.untilSyncedAgain(adoptable);
      await stage.delete(adoptable);
      await stage.until(adoptable, isGone);
      const adopted = adoptable.map((object, index) => adopting(object, stored[index]));
      await applyAll([...adopted, ...updated.filter((object) => !adoptable.includes(object))]);
      await expectQuietThroughout(t, 'adopting', updated, isSynced);
      await keep('adopted', 'client');
    }

    // What refers to another object goes first, as AWS requires.
    for (const kind of kinds.toReversed()) {
      const objects = updated.filter((object) => object.kind === kind);
      await stage.delete(objects);
      if (kind === kinds[0]) await expectQuiet(t, 'while deleting');
      await stage.until(objects, isGone);
    }
    await expectQuiet(t, 'after deleting');
  });
}

test.after('record the operations', () => recordOperations(operationsIn(stage.aws.calls)));
