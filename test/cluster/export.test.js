// Pastes the steps of `export` into real clusters. The test writes what a controller would.
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import test from 'ava';
import { atlasServices } from '../../src/domain/ack/atlas/releases.ts';
import { leaseOf } from '../support/ack-objects.js';
import { crd, file, roleWithBinding } from '../support/builders.js';
import { useControlPlane } from '../support/control-plane.js';
import { doctor, paste, unbroken, unwrapped } from '../support/doctor.js';
import { createWithStatus } from '../support/kubelet.js';
import { ACK, controllers, database, namespace, queue, secret, subnet, vpc } from '../support/moves.js';
import { scratchFolder } from '../support/run.js';
import { fetchObject, mayRead, useCluster } from '../support/scenario.js';
import { runInShell } from '../support/shells.js';

const old = useCluster(test);
const next = useControlPlane(test);
test.serial.beforeEach('empty the second cluster', () => next.reset());

const nameOf = ({ kind, metadata }) => `${kind.toLowerCase()}/${metadata.name}`;
const kindsOf = (objects) => objects.map(({ kind }) => kind);
const annotationsOf = async (...args) => (await fetchObject(...args)).metadata.annotations ?? {};

async function prepare(objects, ...others) {
  for (const cluster of [old, ...others]) await cluster.apply(controllers(kindsOf(objects)));
  await old.apply(namespace('shop'));
  await createWithStatus(old, objects);
}

/** Exports, and returns the printed commands with ways to paste them. */
async function startMove(args, env) {
  const cwd = scratchFolder();
  const result = await doctor(old, `export -n shop ${args}`, { env });
  const path = join(cwd, 'ack-export.yaml');
  writeFileSync(path, result.stdout);
  const commands = result.stderr.match(/^ {5}(?:.*[\\|]\n)*.*/gm);
  // Emptying a cluster leaves its namespaces, so only the first test to use one is told to create it.
  const find = (text) =>
    commands.find((command) => unbroken(command).includes(text)) ?? String(text === 'create namespace');
  // Without pipefail, as in a user's shell.
  const step = async (name, edit = (command) => command) => {
    const { code, stderr } = await runInShell(edit(find(`--step ${name}`)), {
      env: { ...old.env, ...env },
      cwd,
    });
    return { code, stderr: unwrapped(stderr) };
  };
  return {
    ...result,
    cwd,
    path,
    commands,
    step,
    paste: (...texts) => paste(old, texts.map(find), { env, cwd }),
    async refuses(t, name, reason, edit) {
      const { code, stderr } = await step(name, edit);
      t.is(code, 1, stderr);
      t.regex(stderr, reason);
    },
  };
}

async function patch(cluster, object, where, body, ...flags) {
  await cluster.kubectl(['patch', nameOf(object), '-n', where, '--type=merge', '-p', JSON.stringify(body), ...flags]);
}

async function adopt(cluster, where, objects) {
  for (const object of objects) {
    await patch(
      cluster,
      object,
      where,
      { metadata: { finalizers: object.metadata.finalizers } },
      '--field-manager=controller',
    );
    await patch(
      cluster,
      object,
      where,
      { status: object.status },
      '--subresource=status',
      '--field-manager=controller',
    );
  }
}

/** No controller removes the finalizers, so the delete would wait. */
async function release(objects) {
  for (const object of objects) await patch(old, object, 'shop', { metadata: { finalizers: null } });
}

/** A kubeconfig file for each cluster, with the context's user in a third. */
function splitKubeconfigs() {
  const read = ({ kubeconfig }) => JSON.parse(readFileSync(kubeconfig, 'utf8'));
  const { clusters, users } = read(next);
  const name = 'next';
  const parts = [
    { clusters: [{ ...clusters[0], name }], contexts: [{ name, context: { cluster: name, user: name } }] },
    { users: [{ ...users[0], name }] },
  ];
  return [old.kubeconfig, ...parts.map((part) => file(JSON.stringify(part), 'kubeconfig'))].join(delimiter);
}

test.serial('a move to another namespace, in which each step fails until those before it are done', async (t) => {
  const objects = [vpc(), subnet('a'), database('orders'), database('reports')];
  await prepare(objects);
  await old.apply([secret('orders'), secret('reports')]);
  const move = await startMove('--to-namespace store');
  t.is(move.code, 0, move.stderr);
  t.notRegex(move.stdout + move.stderr, /canary|Y2FuYXJ5/);

  await move.refuses(t, 'adopt', /not known to retain/);
  await move.refuses(t, 'delete', /not known to retain/);
  await move.paste('--step retain', '--step retain');
  await move.refuses(t, 'adopt', /Secret store\/orders and Secret store\/reports: the destination lacks it/);
  await move.refuses(t, 'delete', /no copy at the destination/);
  await move.paste('create namespace', 'secret/orders', '--step adopt');
  for (const name of ['secret/orders', 'secret/reports'])
    t.deepEqual((await fetchObject(old, name, 'store')).data, (await fetchObject(old, name, 'shop')).data);
  t.regex((await move.step('adopt')).stderr, /done already/);

  await move.refuses(t, 'delete', /its copy is not synced/);
  await adopt(old, 'store', [vpc({ aws: { ownerAccountID: '444455556666' } }), ...objects.slice(1)]);
  await move.refuses(t, 'delete', /VPC shop\/main: its copy has another AWS resource: its account is 444455556666/);
  await adopt(old, 'store', [vpc({ finalizers: null })]);
  await move.refuses(t, 'delete', /its copy has not adopted/);
  await adopt(old, 'store', [vpc(), database('orders', { status: { pendingModifiedValues: { port: 1 } } })]);
  await move.refuses(t, 'delete', /pendingModifiedValues/);
  await adopt(old, 'store', [database('orders', { status: { pendingModifiedValues: null } })]);
  await paste(old, [`${move.commands.find((line) => line.includes('ack-doctor wait'))} --timeout 0`], {
    cwd: move.cwd,
  });
  await move.refuses(t, 'activate', /the original still exists/);

  await release(objects);
  await move.paste('--step delete', '--step delete', '--step activate', '--step activate');
  t.is((await old.kubectl(['get', 'vpcs,subnets,dbinstances', '-n', 'shop', '-o', 'name'])).stdout, '');
  for (const object of objects)
    t.like(await annotationsOf(old, nameOf(object), 'store'), {
      [`${ACK}/read-only`]: undefined,
      [`${ACK}/deletion-policy`]: 'retain',
    });
});

test.serial(
  'a move to a context that is spread over a KUBECONFIG list, and the wrong cluster as its source',
  async (t) => {
    await prepare([queue()], next);
    const env = { KUBECONFIG: splitKubeconfigs() };
    const move = await startMove('--to-context next', env);
    t.is(move.code, 0, move.stderr);
    // The shell that the steps are pasted into need not have the list.
    env.KUBECONFIG = old.kubeconfig;
    await move.paste('--step retain', 'create namespace', '--step adopt');
    await adopt(next, 'shop', [queue()]);
    await move.refuses(t, 'activate', /still exists/, (command) => command.replace('--context test', '--context next'));
    await release([queue()]);
    await move.paste('--step delete', '--step activate');
    t.is((await annotationsOf(next, 'queue/orders', 'shop'))[`${ACK}/read-only`], undefined);
  },
);

test.serial('a cluster that never had the originals is not taken for one that they have left', async (t) => {
  await prepare([queue()], next);
  const move = await startMove('--to-namespace store', { KUBECONFIG: splitKubeconfigs() });
  const elsewhere = (command) => unbroken(command).replaceAll(/--kubeconfig \S+ --context test/g, '--context next');
  await move.refuses(t, 'retain', /the original is not in this cluster/, elsewhere);
  await next.apply(namespace('store'));
  t.is((await move.step('adopt', elsewhere)).code, 0);
  await adopt(next, 'store', [queue()]);
  await move.refuses(t, 'activate', /not known to be the cluster that it came from/, elsewhere);
});

test.serial("another kubeconfig file gets none of the source's flags, and its gates are checked again", async (t) => {
  await prepare([queue()], next);
  const move = await startMove(`--to-kubeconfig ${next.kubeconfig} --as jane --as-group system:masters`);
  t.is(move.code, 0, move.stderr);
  await move.paste('--step retain', 'create namespace');
  await next.apply(controllers(['Queue'], { env: { FEATURE_GATES: 'ResourceAdoption=false' } }));
  await move.refuses(t, 'adopt', /needs ResourceAdoption on/);
  await next.apply(controllers(['Queue']));
  await move.paste('--step adopt');
  t.is((await annotationsOf(next, 'queue/orders', 'shop'))[`${ACK}/read-only`], 'true');
  t.false(next.auditEvents().some(({ impersonatedUser }) => impersonatedUser));
});

test.serial('two contexts for one cluster do not make an object its own rival', async (t) => {
  await prepare([vpc(), subnet('a')]);
  const move = await startMove('--to-context test --to-namespace store');
  t.is(move.code, 0, move.stderr);
  await move.paste('--step retain', 'create namespace', '--step adopt');
});

test.serial('an edited file, an edited original and a copy from before the edit are each refused', async (t) => {
  await prepare([vpc(), queue()]);
  const move = await startMove('--to-namespace store');
  await move.paste('--step retain', 'create namespace');
  writeFileSync(move.path, move.stdout.slice(0, move.stdout.lastIndexOf('---')));
  await move.refuses(t, 'retain', /the file was edited/);
  writeFileSync(move.path, move.stdout.replaceAll(/.*read-only.*\n/g, ''));
  await move.refuses(t, 'adopt', /the file was edited/);
  await move.refuses(t, 'adopt', /no longer has the export's annotations/, (line) =>
    unbroken(line).replace(/--id \S+/, ''),
  );
  writeFileSync(move.path, move.stdout);
  await move.paste('--step adopt');
  await adopt(old, 'store', [vpc(), queue()]);

  await patch(old, queue(), 'shop', { spec: { delaySeconds: '5' } });
  await move.refuses(t, 'delete', /Queue shop\/orders: the original has changed/);
  const again = await startMove('--to-namespace store -o json');
  await again.refuses(t, 'delete', /Queue shop\/orders: its copy is from an earlier export/);
});

test.serial("a release's objects are left to Helm, with a warning about those that were not exported", async (t) => {
  const annotations = { 'meta.helm.sh/release-name': 'shop', 'meta.helm.sh/release-namespace': 'shop' };
  const labels = { 'app.kubernetes.io/managed-by': 'Helm' };
  await prepare([queue({ annotations, labels }), vpc({ annotations, labels })]);
  const move = await startMove('queues --to-namespace store');
  await move.paste('--step retain', 'create namespace', '--step adopt');
  await adopt(old, 'store', [queue()]);
  const { code, stderr } = await move.step('delete');
  t.is(code, 0);
  t.regex(stderr, /safe to remove it from Helm release shop\/shop, but do not remove VPC shop\/main/);
  t.is((await fetchObject(old, 'queue/orders', 'shop')).metadata.deletionTimestamp, undefined);
});

test.serial('no copy is created under a controller outside the cluster, even a Capability', async (t) => {
  await prepare([queue()]);
  await next.apply([controllers(['Queue'])[0], leaseOf('sqs')]);
  const unknown = await startMove(`--to-kubeconfig ${next.kubeconfig}`);
  t.is(unknown.code, 2);
  await unknown.paste('--step retain', 'create namespace');
  await unknown.refuses(t, 'adopt', /feature gates could not be read/);
  await next.apply(atlasServices().map((service) => crd({ service })));
  await unknown.refuses(t, 'adopt', /Capability is not known to honour read-only/);
  const { code, stderr } = await startMove(`--to-kubeconfig ${next.kubeconfig}`);
  t.is(code, 2);
  t.regex(unwrapped(stderr), /not checked: an EKS Capability is not known to honour read-only/);
});

test.serial("no step passes a Secret that lacks the original's value, and none prints it", async (t) => {
  await prepare([database('orders')], next);
  await old.apply(secret('orders'));
  const setPassword = (cluster, stringData) =>
    cluster.kubectl([
      'patch',
      'secret/orders',
      '-n',
      'shop',
      '--type=merge',
      '-p',
      JSON.stringify({ data: { password: null }, stringData }),
    ]);
  await next.apply([namespace('shop'), secret('orders')]);
  await setPassword(next, { password: 'canary-other' });
  const move = await startMove(`--to-kubeconfig ${next.kubeconfig}`);
  await move.paste('--step retain');
  const differs = /Secret shop\/orders: its key password differs from the original's/;
  await move.refuses(t, 'adopt', differs);
  t.notRegex((await move.step('adopt')).stderr, /canary|Y2FuYXJ5|[\da-f]{16}/);
  await setPassword(next, { other: 'canary-orders' });
  await move.refuses(t, 'adopt', differs);
  await setPassword(next, { password: 'canary-orders' });
  await move.paste('--step adopt');
  await adopt(next, 'shop', [database('orders')]);

  await setPassword(old, { password: 'canary-rotated' });
  await move.refuses(t, 'delete', differs);
  await setPassword(old, {});
  await move.refuses(t, 'delete', /its key password could not be compared/);
  await setPassword(old, { password: 'canary-orders' });
  await release([database('orders')]);
  await move.paste('--step delete');
});

test.serial(
  'with rights in one namespace the export does not pass, and with a kind unread there is none',
  async (t) => {
    await prepare([vpc(), queue()]);
    const asTenant = async (...groups) => {
      const rules = groups.map((group) => mayRead(`${group}.${ACK}`, '*'));
      const account = { name: 'tenant', namespace: 'shop' };
      await old.apply([
        ...roleWithBinding('tenant', rules, account, 'shop'),
        ...roleWithBinding('crds', [mayRead('apiextensions.k8s.io', 'customresourcedefinitions')], account),
      ]);
      const env = { KUBECONFIG: await old.kubeconfigFor('shop', 'tenant') };
      return doctor(old, 'export -n shop --to-namespace store', { env });
    };
    const partly = await asTenant('sqs');
    t.deepEqual([partly.code, partly.stdout], [2, '']);
    t.regex(unwrapped(partly.stderr), /nothing was exported/);
    const { code, stdout, stderr } = await asTenant('sqs', 'ec2');
    t.is(code, 2);
    t.is(stdout.match(/^kind:/gm).length, 2);
    t.regex(unwrapped(stderr), /need "list" in all namespaces/);
  },
);

test.serial('kubectl reads each value as the original has it', async (t) => {
  const values = [
    'yes',
    'off',
    'y',
    '0123',
    '0o17',
    '1e3',
    '1_000',
    '12:30',
    '2024-01-01',
    '~',
    '=',
    '<<',
    ' a\n\nb ',
    '',
  ];
  const tags = Object.fromEntries(
    values.flatMap((value, index) => [
      [`k${index}`, value],
      [value || 'n', 'v'],
    ]),
  );
  const object = { ...queue(), spec: { queueName: 'orders', tags } };
  await old.apply(controllers(['Queue']), namespace('shop'));
  await old.kubectl(['create', '-f', file(JSON.stringify({ ...object, status: undefined }), 'queue.json')]);
  await adopt(old, 'shop', [object]);
  await (await startMove('--to-namespace store')).paste('--step retain', 'create namespace', '--step adopt');
  t.deepEqual((await fetchObject(old, 'queue/orders', 'store')).spec, object.spec);
});
