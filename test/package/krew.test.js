// Builds this platform's archive, checks it against krew's rules, installs it with krew, and runs its executable.
import { chmodSync, readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import ava from 'ava';
import { load } from 'js-yaml';
import { SOURCE, manifestText } from '../../scripts/release/manifest.js';
import { HOST } from '../../scripts/release/platforms.js';
import { ackChart, depot, deployment, file, writeFiles } from '../support/builders.js';
import { createAuthority } from '../support/certificates.js';
import { useControlPlane } from '../support/control-plane.js';
import { doctor, report, requestsOfPlugin } from '../support/doctor.js';
import { runsEveryCommand } from '../support/every-command.js';
import { tunnellingProxy } from '../support/loopback.js';
import { useRegistry } from '../support/registry.js';
import { FORMATS, asDeveloper, release, testKrewRules, useRelease, version } from '../support/release.js';
import { run, scratchFolder } from '../support/run.js';
import { tools } from '../support/tools.js';

// The test control plane, which the executable is run against, exists only for Linux.
const runnable = HOST?.os === 'linux';
const test = runnable ? ava.serial : ava.serial.skip;

const krewRoot = scratchFolder();
// From here on, every PATH that the support code builds has this folder and no Node.
process.env.ACK_DOCTOR_TEST_BIN = join(krewRoot, 'bin');
const cluster = runnable && useControlPlane(ava);
const registry = runnable && useRegistry(ava);

async function krew(...args) {
  const env = { PATH: process.env.PATH, HOME: krewRoot, KREW_ROOT: krewRoot, KREW_NO_UPGRADE_CHECK: '1' };
  return run(tools.krew, args, { env });
}

function installArguments({ out, manifest }) {
  const [{ uri }] = manifest.spec.platforms;
  return ['install', `--manifest=${join(out, 'ack-doctor.yaml')}`, `--archive=${join(out, basename(uri))}`];
}

async function installWithKrew(built) {
  // With an index in place, even an empty one, krew clones none.
  await run('git', ['init', join(krewRoot, 'index', 'default')], asDeveloper);
  const { code, stderr } = await krew(...installArguments(built));
  if (code !== 0) throw new Error(stderr);
}

if (runnable) {
  const built = useRelease(ava, HOST);
  ava.serial.before('install the release', async () => {
    await installWithKrew(built);
    await cluster.apply({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'ack-system' } });
    await cluster.apply(depot.oldCrd, deployment({ version: '1.1.0' }));
  });
  testKrewRules(test, built);

  test('krew lists the plugin, and installs it again after an uninstall', async (t) => {
    t.regex((await krew('list')).stdout, /ack-doctor/);
    t.is((await krew('uninstall', 'ack-doctor')).code, 0);
    t.not((await run('kubectl', ['ack-doctor', '--version'])).code, 0);
    t.is((await krew(...installArguments(built))).code, 0);
  });
}

test('the manifest of a whole release lists every platform', (t) => {
  const checksums = Object.fromEntries(SOURCE.spec.platforms.map(({ uri }) => [uri, '0']));
  t.deepEqual(
    load(manifestText(checksums)).spec.platforms.map(({ selector }) => selector),
    FORMATS.map(({ os, arch }) => ({ matchLabels: { os, arch } })),
  );
});

test('an unknown platform is refused before anything is built', async (t) => {
  const folder = scratchFolder();
  const { code, stderr } = await release('--platform', 'linux-x64', '--out', folder);
  t.is(code, 1);
  t.regex(stderr, /^error: the platform must be one of linux-amd64, /);
  t.deepEqual(readdirSync(folder), []);
});

test('a base URL that krew could not download from is refused before anything is built', async (t) => {
  const folder = scratchFolder();
  for (const args of [['files.example/v1'], ['--base-url', 'https://files.example/?v=1'], ['--base-url=']]) {
    const { code, stderr } = await release(...args, '--out', folder);
    t.is(code, 1);
    t.regex(stderr, /^error: the base URL must be http or https/);
  }
  t.deepEqual(readdirSync(folder), []);
});

test("a tag that is not the package's version is refused before anything is built", async (t) => {
  const folder = scratchFolder();
  const { code, stderr } = await release('--tag', 'v0.0.1', '--out', folder);
  t.is(code, 1);
  t.true(stderr.startsWith(`error: the tag must be v${version}`), stderr);
  t.deepEqual(readdirSync(folder), []);
});

test('the changelog has the version', (t) => {
  t.true(readFileSync(join(asDeveloper.cwd, 'CHANGELOG.md'), 'utf8').includes(`\n## ${version}\n`));
});

test('the installed plugin runs every command', (t) => runsEveryCommand(t, cluster, cluster.env.PATH));

test('the installed plugin runs with no Node on PATH', async (t) => {
  t.is((await run('sh', ['-c', 'command -v node'])).stdout, '');
  t.like(await run('kubectl', ['ack-doctor', '--version']), { code: 0, stdout: `${version}\n`, stderr: '' });
});

// Its runtime is not Node, and differs most in sockets, pipes and signals.
test('it passes the end-to-end scenarios, and the bad days', async (t) => {
  const files = ['main-job', 'bad-days'].map((name) => `test/cluster/${name}.test.js`);
  const args = ['node_modules/ava/entrypoints/cli.mjs', '--tap', ...files];
  const { code, stdout, stderr } = await run(process.execPath, args, asDeveloper);
  t.is(code, 0, stdout + stderr);
  t.regex(stdout, /^# pass [1-9]/m);
});

const newChart = () => ackChart('1.1.0', [depot.newCrd]);

function kubeconfig(user, server = {}) {
  const config = JSON.parse(readFileSync(cluster.kubeconfig, 'utf8'));
  Object.assign(config.clusters[0].cluster, server);
  config.users[0].user = user;
  return file(JSON.stringify(config), 'kubeconfig');
}

async function findsStaleCrd(t, args, options) {
  const { code, codes, stderr } = await report(cluster, ['crds', ...args], options);
  t.deepEqual({ code, codes }, { code: 1, codes: ['crd-stale'] }, stderr);
}

test('it presents a client certificate', async (t) => {
  const { cert, key } = await cluster.issueCertificate('CN=jane, O=system:masters');
  const user = { 'client-certificate-data': btoa(cert), 'client-key-data': btoa(key) };
  await findsStaleCrd(t, ['--chart', newChart(), '--kubeconfig', kubeconfig(user)]);
  t.true(requestsOfPlugin(cluster).some((request) => request.user.username === 'jane'));
});

test('it refuses a server that another authority signed', async (t) => {
  const stranger = { 'certificate-authority-data': btoa((await createAuthority()).cert) };
  const config = kubeconfig({ token: cluster.adminToken }, stranger);
  const { code, stderr } = await doctor(cluster, ['crds', '--kubeconfig', config]);
  t.is(code, 2);
  t.regex(stderr, /certificate/);
});

test('it runs a credential plugin', async (t) => {
  const apiVersion = 'client.authentication.k8s.io/v1';
  const answer = { apiVersion, kind: 'ExecCredential', status: { token: cluster.adminToken } };
  const command = file(`#!/bin/sh\necho '${JSON.stringify(answer)}'\n`, 'plugin');
  chmodSync(command, 0o755);
  const config = kubeconfig({ exec: { apiVersion, command, interactiveMode: 'Never' } });
  await findsStaleCrd(t, ['--chart', newChart(), '--kubeconfig', config]);
});

test('it tunnels through a proxy', async (t) => {
  const { host } = new URL(cluster.server);
  const { address, tunnels } = await tunnellingProxy(t, cluster.server);
  const config = kubeconfig({ token: cluster.adminToken }, { 'proxy-url': `http://me:pw@${address}` });
  await findsStaleCrd(t, ['--chart', newChart(), '--kubeconfig', config]);
  t.deepEqual([...new Set(tunnels.map((tunnel) => tunnel.join(' ')))], [`${host} Basic ${btoa('me:pw')}`]);
});

test('it pulls a chart from a registry', async (t) => {
  await registry.push(newChart());
  await findsStaleCrd(t, registry.flags, { env: { XDG_CACHE_HOME: scratchFolder() } });
  t.true(registry.requests.includes('GET /v2/ack/depot-chart/manifests/1.1.0'));
});

test('it takes no settings or code from the working directory', async (t) => {
  const cwd = writeFiles({
    '.env': `KUBECONFIG=${cluster.kubeconfig}\n`,
    'bunfig.toml': 'preload = ["./preload.js"]\n',
    'preload.js': 'console.log("preloaded");\n',
    'package.json': '{ broken',
    'tsconfig.json': '{ broken',
  });
  const env = { KUBECONFIG: undefined };
  const elsewhere = await doctor(undefined, 'crds', { env, cwd: scratchFolder() });
  t.regex(elsewhere.stderr, /no cluster is configured/);
  t.deepEqual(await doctor(undefined, 'crds', { env, cwd }), elsewhere);

  const { stdout } = await doctor(undefined, '--version', { env: { BUN_OPTIONS: '--preload=./preload.js' }, cwd });
  t.notRegex(stdout, /preloaded/);
});
