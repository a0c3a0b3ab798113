// A stack is moved to another namespace, and to another cluster, by pasting what `export` prints.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { serviceOf } from '../lab/stacks/format.js';
import { waitFor } from '../support/daemon.js';
import { doctor, paste, printedCommands } from '../support/doctor.js';
import { pasteAll } from '../support/plans.js';
import { scratchFolder } from '../support/run.js';
import { needing } from './support/releases.js';
import { SHOP_RELEASES, changesBetween, deploy, idOf, resourcesOf, runShopControllers, shop } from './support/shop.js';
import { isSynced, startStage, useStage } from './support/stage.js';

const source = useStage(test);
const scenario = needing(test, ...SHOP_RELEASES);

const annotationOf = ({ metadata }, key) => metadata.annotations?.[`services.k8s.aws/${key}`];
const isReadOnly = (object) => annotationOf(object, 'read-only') === 'true';
const isRetained = (object) => annotationOf(object, 'deletion-policy') === 'retain';
const inNamespace = (namespace) => (object) => ({ ...object, metadata: { ...object.metadata, namespace } });

const isRead = ({ operation }) => /^(?:Describe|Get|List|Head)/.test(operation);
const isCreateOrDelete = ({ operation }) => !/^(?:Modify|Update|Set|Put)|Tag|Untag/.test(operation);
const describe = ({ kind, operation, text }) => `${kind} ${operation} ${text}`;

async function objectsIn(stage, namespace) {
  return (await stage.objects()).filter((object) => object.metadata.namespace === namespace && serviceOf(object));
}

/** Deploys the stack in `from`, and moves it to the namespace `to` of `target`. */
async function move(t, { from, to, target, flags }) {
  const { aws, cluster } = source;
  await source.namespace(from);
  const parts = shop(from);
  const originals = await deploy(source, parts);
  const copies = originals.map(inNamespace(to));
  const ids = originals.map(idOf).toSorted();
  t.true(ids.length >= 20);
  const resources = resourcesOf(aws, parts, originals);
  const settings = await resources.settings();
  const start = aws.calls.length;
  const writes = () => aws.calls.slice(start).filter((call) => !isRead(call));

  await source.node.report();
  const { code, stdout, stderr } = await doctor(cluster, ['export', '-n', from, ...flags]);
  t.is(code, 0, stderr);
  t.false((stdout + stderr).includes('invented-password'));
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'ack-export.yaml'), stdout);
  const steps = stderr
    .split(/^\d+\. /m)
    .slice(1)
    .map((step) => printedCommands(`Then:\n${step}`));
  t.is(steps.length, 6, stderr);
  const [retain, createNamespace, copyData, apply, release, lift] = steps;

  const both = () => Promise.all([objectsIn(source, from), objectsIn(target, to)]);
  /** What a step can change of the objects. The status and the spec are also the controller's to write. */
  const marks = async () =>
    (await both()).map((objects) =>
      objects.map((each) =>
        [idOf(each), each.metadata.uid, each.metadata.deletionTimestamp, isReadOnly(each), isRetained(each)].join(),
      ),
    );
  async function pasteTooEarly(...early) {
    const before = await marks();
    for (const step of early) {
      // What follows a step's first command only waits.
      const [{ stderr: refusal }] = await pasteAll(cluster, [step[0]], { cwd });
      t.regex(refusal, /this step was not done/, step[0]);
      t.deepEqual(await marks(), before, step[0]);
    }
  }
  async function pasteStep(step) {
    await paste(cluster, step, { cwd });
    const objects = (await both()).flat();
    t.deepEqual(await resources.existing(), ids);
    t.deepEqual(objects.filter((object) => !isRetained(object)).map(idOf), [], 'no object would delete its resource');
    const managed = objects.filter((object) => !isReadOnly(object)).map(idOf);
    t.deepEqual(managed, [...new Set(managed)], 'no resource has two objects that can change it');
    return managed.toSorted();
  }

  await pasteTooEarly(apply, release, lift);
  t.deepEqual(await pasteStep(retain), ids);
  await pasteStep(createNamespace);
  await pasteTooEarly(apply);
  await pasteStep(copyData);
  await pasteTooEarly(release, lift);
  await pasteStep(apply);
  await target.until(copies, isSynced);
  await pasteTooEarly(lift);
  t.deepEqual(await pasteStep(release), []);
  t.deepEqual(await objectsIn(source, from), []);
  await target.reconcileAll(copies);
  // The originals were idle throughout, so this covers the copies.
  t.deepEqual(writes().map(describe), [], 'a read-only copy only reads');

  t.deepEqual(await pasteStep(lift), ids);
  async function holdUnchanged(rounds) {
    for (let round = 0; round < rounds; round++) await target.reconcileAll(copies);
    t.deepEqual(changesBetween(settings, await resources.settings()), []);
    t.deepEqual(writes().filter(isCreateOrDelete).map(describe), []);
    t.deepEqual(
      writes()
        .filter(({ text }) => /password/i.test(text))
        .map(describe),
      [],
    );
  }
  // The ConfigMap was copied with its value, which the moved FieldExport must be able to write again.
  const values = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { namespace: to, name: 'failed-values' } };
  await target.patch(values, { data: null });
  await holdUnchanged(3);
  const { data } = await target.get(values);
  t.deepEqual(data, { value: originals.find((each) => idOf(each) === 'Queue/failed').status.queueURL });

  // This puts back what adoption overwrote in the specs, and read-only with it.
  await target.cluster.kubectl(['apply', '-f', join(cwd, 'ack-export.yaml')]);
  await paste(cluster, lift, { cwd });
  await holdUnchanged(2);

  await target.patch(
    copies.find((each) => idOf(each) === 'Queue/jobs'),
    { spec: { delaySeconds: '5' } },
  );
  const changes = async () => changesBetween(settings, await resources.settings());
  await waitFor('the edit to reach moto', async () => (await changes()).length > 0);
  t.deepEqual(await changes(), [
    'Queue/jobs GetQueueAttributes: - DelaySeconds=0',
    'Queue/jobs GetQueueAttributes: + DelaySeconds=5',
  ]);
}

scenario('the controllers run', async (t) => {
  await t.notThrowsAsync(runShopControllers(source));
});

scenario('a stack moves to a second cluster', async (t) => {
  const target = await startStage(source.aws);
  t.teardown(target.stop);
  await runShopControllers(target);
  const flags = ['--to-context', 'test', '--to-kubeconfig', target.cluster.kubeconfig];
  await move(t, { from: 'store', to: 'store', target, flags });
});

scenario('a stack moves to a second namespace', (t) =>
  move(t, { from: 'shop', to: 'market', target: source, flags: ['--to-namespace', 'market'] }),
);
