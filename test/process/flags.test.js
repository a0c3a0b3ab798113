// Every flag in every --help is accepted, and running the command reads it.
import test from 'ava';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { COMMANDS, findCommand } from '../../src/commands/index.ts';
import { CONNECTION } from '../../src/commands/shared/flags.ts';
import { awsStandIn } from '../support/aws-stand-in.js';
import { ackChart, crd, deployment, file, manifestFile, resource, writeFiles, yamlOf } from '../support/builders.js';
import { doctor } from '../support/doctor.js';
import { commandLine } from '../support/engine.js';
import { withProcessState } from '../support/in-process.js';
import { listen } from '../support/loopback.js';
import { controllers, vpc } from '../support/moves.js';
import { bucket, createRepository } from '../support/repositories.js';
import { cleanEnv, scratchFolder, withHelm } from '../support/run.js';

const NAMES = ['', ...COMMANDS.map(({ name }) => name)];
const words = (...args) => args.flat().filter(Boolean);

const manifests = manifestFile(resource('a', {}));
const chart = ackChart('1.0.0', [crd()], { templates: [deployment()] });
const dump = manifestFile(crd(), deployment(), resource('a', {}));
const HELM_OWNER = { 'meta.helm.sh/release-name': 'shop', 'meta.helm.sh/release-namespace': 'default' };
const releaseDump = manifestFile(crd(), resource('a', {}, { annotations: HELM_OWNER, labels: { team: 'pay' } }));
const movableDump = manifestFile(controllers(['VPC']), vpc({ namespace: 'default', labels: { team: 'pay' } }));
const UNSAFE = ['-o', 'manifests', '--allow-unsafe'];
const ACCOUNT = ['--service-account', 'ops/manager'];

/** For each flag: its value, and the other flags that it goes with. A flag in a help that has no row fails the test. */
const EXAMPLES = {
  namespace: ['default'],
  'all-namespaces': [],
  selector: ['team=pay'],
  output: ['json'],
  'fail-on': ['never'],
  ignore: ['crd-stale'],
  'show-secrets': [],
  redact: [],
  from: [dump],
  filename: [manifests],
  contexts: ['test'],
  'all-contexts': [],
  'all-charts': [],
  chart: [chart],
  to: ['1.0.0', '--chart', 'oci://127.0.0.1:1/charts/depot-chart'],
  registry: ['oci://127.0.0.1:1/charts'],
  repo: ['http://127.0.0.1:1'],
  'plain-http': [],
  offline: [],
  kubeconfig: ['kubeconfig'],
  context: ['test'],
  as: ['jane'],
  'request-timeout': ['5s'],
  v: ['6'],
  message: ['AccessDenied'],
  logs: [file('a line\n', 'controller.log')],
  policy: [file('{"Statement": [{"Effect": "Allow", "Action": "*", "Resource": "*"}]}', 'policy.json')],
  'allow-unsafe': ['-o', 'manifests'],
  backup: [manifests, ...UNSAFE],
  'backup-id': ['0', '--backup', manifests, ...UNSAFE],
  'service-account': ['ops/manager'],
  values: [file('a: 1\n'), '--chart', chart],
  set: ['a=1', '--chart', chart],
  'release-name': ['depot', '--chart', chart],
  release: ['shop'],
  'to-namespace': ['store'],
  'to-context': ['test'],
  'to-kubeconfig': ['kubeconfig'],
  step: ['retain'],
  id: ['0'],
  part: ['1'],
  preflight: [],
  'line-id': ['0', '--preflight'],
  base: ['HEAD'],
  config: [file('{}\n'), '--base', 'HEAD'],
  controller: ['s3=1.0.22'],
  timeout: ['0'],
  aws: [],
  'aws-profile': ['default'],
  grace: ['1s'],
};

/** Where a command's flag takes another value. */
const OWN_EXAMPLES = { policy: { to: ['latest'], filename: ['bucket.yaml'] } };

/** What a command needs in any case. */
const REQUIRED = {
  rbac: () => ACCOUNT,
  tree: (flag) => (flag in CONNECTION || flag === 'from' ? [] : ['--from', releaseDump]),
  export(flag) {
    if (['step', 'filename', 'id'].includes(flag)) return ['--step', 'retain', '-f', manifests];
    return flag in CONNECTION || flag === 'from' ? [] : ['--from', movableDump];
  },
  wait: () => ['--timeout', '0'],
  snapshot: () => [join(scratchFolder(), 'cluster.tgz')],
};

/** A cluster that holds nothing but the namespace `default`. Returns a repository with a kubeconfig for it. */
async function folderWithCluster(t) {
  const server = createServer(({ url }, response) => {
    const namespace = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'default' } };
    const [path] = url.split('?');
    const list = { metadata: {}, items: path.endsWith('/namespaces') ? [namespace] : [] };
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify(path.endsWith('/namespaces/default') ? namespace : list));
  });
  const kubeconfig = {
    'current-context': 'test',
    contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
    clusters: [{ name: 'test', cluster: { server: `http://${await listen(t, server)}` } }],
    users: [{ name: 'test', user: {} }],
  };
  const files = { 'bucket.yaml': bucket('assets') };
  return writeFiles({ kubeconfig: yamlOf(kubeconfig) }, createRepository(files, files));
}

async function flagsInHelp(name) {
  const { stdout } = await doctor(undefined, words(name, '--help'));
  const listed = [...stdout.matchAll(/^ +(?:-\w, )?--?([a-z][\w-]*) /gm)].map(([, flag]) => flag);
  return listed.filter((flag) => flag !== 'help' && flag !== 'version');
}

/** The flags that a run reads. Neither copying them all nor carrying one into the printed commands is a use. */
async function flagsReadBy(args) {
  const { command, flags, io } = commandLine(args);
  const read = new Set();
  let copying;
  const watched = new Proxy(flags, {
    getOwnPropertyDescriptor: (target, key) => Reflect.getOwnPropertyDescriptor(target, (copying = key)),
    get(target, key) {
      if (key !== copying && !/\b(?:shellContext|lacksContext)\b/.test(new Error().stack)) read.add(key);
      copying = undefined;
      return target[key];
    },
  });
  await command.run(watched, io).catch((error) => {
    // The run is offline, so it stops at asking for a chart. The cluster has no objects, and no file is an export.
    if (!/without --offline|no ACK (?:CRD is installed|objects are in)|from an(?:other)? export/.test(error.message))
      throw error;
  });
  return read;
}

for (const name of NAMES) {
  test(`each flag in the help of "${name}" is accepted, and read`, async (t) => {
    const cwd = await folderWithCluster(t);
    const aws = await awsStandIn(t, {});
    const env = cleanEnv({ KUBECONFIG: join(cwd, 'kubeconfig'), ...aws.env, ...withHelm('helm3', cleanEnv()) });
    const listed = await flagsInHelp(name);
    // `export` and `policy` pull no chart.
    t.true(listed.includes('v') && (['export', 'policy'].includes(name) || listed.includes('offline')));
    for (const flag of listed) {
      t.assert(EXAMPLES[flag], `--${flag} needs an example`);
      const args = words(name, REQUIRED[name]?.(flag) ?? [], `--${flag}`, OWN_EXAMPLES[name]?.[flag] ?? EXAMPLES[flag]);
      const read = await withProcessState({ env, cwd }, () => flagsReadBy(args)).catch(({ message }) =>
        t.fail(`${args.join(' ')}: ${message}`),
      );
      t.true(read.has(flag.replace(/-(\w)/g, (_, letter) => letter.toUpperCase())), `${name} ignores --${flag}`);
    }
  });

  test(`completion offers the flags in the help of "${name}"`, async (t) => {
    const { stdout } = await doctor(undefined, words('__complete', name, '--repo', 'x', '-'));
    const offered = stdout.split('\n').flatMap((line) => /^--?(.*)/.exec(line)?.[1] ?? []);
    t.deepEqual(offered.sort(), [...(await flagsInHelp(name)), 'help'].sort());
  });
}

test('flags that scripts pass to every command are accepted where they have no effect', (t) => {
  const everywhere = '-A --fail-on never --redact -o table --kubeconfig k --context c --as jane --token t --plain-http';
  for (const name of NAMES)
    t.is(commandLine(words(name, everywhere.split(' '))).command, findCommand(name || undefined));
  t.notThrows(() => commandLine(['rbac', '-l', 'team=pay']));
  t.notThrows(() => commandLine(['check', '-f', 'a.yaml', '-R']));
});

test('a flag that does not apply is refused, with the reason', async (t) => {
  const refusals = COMMANDS.flatMap(({ name, refuses = [] }) => [refuses].flat().map((each) => ({ name, ...each })));
  for (const { name, flags, reason } of refusals)
    for (const flag of flags) {
      const { code, stderr } = await doctor(undefined, [name, `--${flag}=1`]);
      t.deepEqual([code, stderr], [2, `error: --${flag} does not go with ${name}: ${reason}\n`]);
    }
  t.regex((await doctor(undefined, 'upgrade -l a=b')).stderr, /^error: -l does not go with upgrade/);
  t.regex((await doctor(undefined, 'check -nshop')).stderr, /^error: -n does not go with check/);
});

test('only the bare command and status offer and accept -o prometheus', async (t) => {
  for (const name of NAMES) {
    const hasMetrics = name === '' || name === 'status';
    t.is((await doctor(undefined, words(name, '--help'))).stdout.includes('prometheus'), hasMetrics, name);
    const parse = () => commandLine(words(name, '-o', 'prometheus'));
    if (hasMetrics) t.notThrows(parse);
    else t.throws(parse, { message: /prometheus/ });
  }
});
