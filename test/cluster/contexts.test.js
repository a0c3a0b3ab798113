// Two real clusters, and a third that is down.
import { readFileSync } from 'node:fs';
import test from 'ava';
import { managed, synced, terminal } from '../support/ack-objects.js';
import { ackChart, crd, depot, file } from '../support/builders.js';
import { doctor, paste, printedCommands, report, unwrapped } from '../support/doctor.js';
import { applyWithStatus } from '../support/kubelet.js';
import { freePorts } from '../support/daemon.js';
import { matches } from '../support/matches.js';
import { useControlPlane } from '../support/control-plane.js';
import { install, useCluster } from '../support/scenario.js';

const east = useCluster(test);
const west = useControlPlane(test);
test.serial.beforeEach('empty the second cluster', () => west.reset());

async function throughOneKubeconfig() {
  const [eastConfig, westConfig] = [east, west].map(({ kubeconfig }) => JSON.parse(readFileSync(kubeconfig, 'utf8')));
  const closed = {
    clusters: [{ cluster: { server: `https://127.0.0.1:${(await freePorts(1))[0]}` } }],
    users: eastConfig.users,
  };
  const each = Object.entries({ east: eastConfig, west: westConfig, down: closed });
  const config = {
    'current-context': 'down',
    clusters: each.map(([name, { clusters }]) => ({ ...clusters[0], name })),
    users: each.map(([name, { users }]) => ({ ...users[0], name })),
    contexts: each.map(([name]) => ({ name, context: { cluster: name, user: name } })),
  };
  return { env: { KUBECONFIG: file(JSON.stringify(config), 'kubeconfig') } };
}

test.serial('a cluster that is down leaves the others checked, and is not healthy', async (t) => {
  await Promise.all([east, west].map((cluster) => install(cluster, 'ack-depot', depot.oldChart())));
  const options = await throughOneKubeconfig();
  matches(t, await report(east, 'crds --contexts east,west', options), { code: 0, contexts: ['east', 'west'] });
  matches(t, await report(east, 'crds --all-contexts', options), {
    code: 2,
    checked: { crds: 2 },
    notChecked: [{ code: 'context-unchecked', context: 'down', affectsResult: true }],
  });
});

test.serial('a shared fault is one entry, and each command mends its own cluster', async (t) => {
  for (const cluster of [east, west]) {
    await install(cluster, 'ack-depot', depot.oldChart());
    await install(cluster, 'ack-depot', depot.newChart());
  }
  const options = await throughOneKubeconfig();
  const { code, stdout } = await doctor(east, '--all-contexts', options);
  t.is(code, 1);
  t.is(unwrapped(stdout).match(/lacks spec\.lock\.keyRef/g).length, 1);
  const commands = printedCommands(stdout).filter((command) => command.includes('kubectl apply'));
  t.deepEqual(
    commands.map((command) => command.match(/--context[ =]\w+/g).map((flag) => flag.slice(10))),
    [
      ['east', 'east'],
      ['west', 'west'],
    ],
  );
  const script = (await doctor(east, '--all-contexts -o script', options)).stdout;
  t.deepEqual(script.match(/(?<=--context )\w+/g), ['east', 'east', 'west', 'west']);
  await paste(east, commands.slice(1), options);
  matches(t, (await report(east, 'crds --contexts east,west', options)).findings, [
    { code: 'crd-stale', context: 'east' },
  ]);
});

test.serial('status sets clusters side by side, and marks what differs', async (t) => {
  await install(east, 'ack-depot', ackChart('1.0.0', [crd()]));
  await install(west, 'ack-depot', ackChart('1.1.0', [crd()], { env: { AWS_REGION: 'us-west-2' } }));
  await applyWithStatus(east, managed('a', { name: 'a' }, synced));
  const options = await throughOneKubeconfig();
  matches(t, (await report(east, 'status --contexts east,west', options)).controllers, [
    { context: 'east', controller: 'depot', version: '1.0.0', installer: 'helm', objects: { ready: 1 } },
    { context: 'west', controller: 'depot', version: '1.1.0', objects: { ready: 0 } },
  ]);
  const { code, stdout } = await doctor(east, 'status --all-contexts', options);
  t.not(code, 0);
  t.regex(stdout, /\*.*1\.0\.0 +1\.1\.0/);
  t.regex(stdout, /\*.*eu-west-1 +us-west-2/);
  t.notRegex(stdout, /\*.*helm/);
  t.regex(stdout, /down/);
});

test.serial('a context that the kubeconfig lacks is refused before any is checked', async (t) => {
  matches(t, await doctor(east, 'crds --contexts east,wets', await throughOneKubeconfig()), {
    code: 2,
    stdout: '',
    stderr: 'error: the kubeconfig has no context "wets". Did you mean west?\n',
  });
});

/** Contexts of the first cluster, each given as its name, its cluster's name and its namespace. */
function aliases(...contexts) {
  const { clusters, users } = JSON.parse(readFileSync(east.kubeconfig, 'utf8'));
  const config = {
    'current-context': contexts[0][0],
    clusters: [...new Set(contexts.map(([, cluster]) => cluster))].map((name) => ({ ...clusters[0], name })),
    users,
    contexts: contexts.map(([name, cluster, namespace]) => ({
      name,
      context: { cluster, user: users[0].name, namespace },
    })),
  };
  return { env: { KUBECONFIG: file(JSON.stringify(config), 'kubeconfig') } };
}

test.serial("--redact withholds the commands whose context holds an account id, and keeps the others'", async (t) => {
  await install(east, 'ack-depot', depot.oldChart());
  await install(east, 'ack-depot', depot.newChart());
  const options = aliases(['arn:aws:eks:eu-west-1:111122223333:cluster/a', 'a'], ['plain', 'b']);
  for (const format of ['table', 'wide', 'json', 'yaml', 'markdown', 'script']) {
    const { code, stdout, stderr } = await doctor(east, ['--all-contexts', '--redact', '-o', format], options);
    t.is(code, 1);
    t.notRegex(stdout + stderr, /111122223333|--context arn/);
    t.regex(stdout, /--context\s+plain/);
  }
  t.deepEqual(printedCommands((await doctor(east, 'crds --redact', options)).stdout), []);
});

test.serial('contexts that differ only in their namespace are each asked about it', async (t) => {
  await install(east, 'ack-depot', depot.oldChart());
  await applyWithStatus(east, managed('a', { name: 'a' }, [terminal('InvalidState: no')], { namespace: 'ack-system' }));
  const options = aliases(['one', 'a', 'default'], ['two', 'a', 'ack-system']);
  matches(t, await report(east, 'status -l team!=x --all-contexts', options), { code: 1, contexts: ['one', 'two'] });
  matches(t, await report(east, 'diff resource --all-contexts', options), { checked: { objects: 1 } });
});
