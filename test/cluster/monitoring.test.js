// The script of docs/cronjob.yaml with a real Pushgateway, and the command of docs/k9s.yaml.
import test from 'ava';
import { chmodSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { read } from '../../scripts/docs/pages.js';
import { locate } from '../../scripts/tools/path.js';
import { parseDocuments } from '../../src/lib/documents.ts';
import { managed, podOf, synced, terminal } from '../support/ack-objects.js';
import { ackChart, crd, deployment, file, resource, writeFiles } from '../support/builders.js';
import { freePorts, startDaemon } from '../support/daemon.js';
import { applyWithStatus, useKubelet } from '../support/kubelet.js';
import { listen } from '../support/loopback.js';
import { metrics, parseSeries } from '../support/metrics.js';
import { cleanEnv, run, scratchFolder } from '../support/run.js';
import { install, useCluster } from '../support/scenario.js';
import { tools } from '../support/tools.js';

const cluster = useCluster(test);
useKubelet(test, cluster);

const documentsOf = (page) => parseDocuments(read(page), page).map(({ value }) => value);
const [account, binding, cronJob] = documentsOf('docs/cronjob.yaml');
const service = 'dynamodb';
const failing = (name) => managed(name, {}, [terminal('InvalidState: no')], { service });

async function installWith(...objects) {
  await install(cluster, 'ack-dynamodb', ackChart('1.0.0', [crd({ service })], { service }));
  await applyWithStatus(cluster, podOf(deployment({ service })), ...objects);
}

/** The search path, after a folder in which `name` is this program. */
function pathWith(name, program, path = cleanEnv().PATH) {
  const folder = scratchFolder();
  symlinkSync(program, join(folder, name));
  return [folder, path].join(delimiter);
}

/** Runs the container's command as the kubelet would, but with a kubeconfig for the account. */
function runJob(gateway, KUBECONFIG, { args = [], path } = {}) {
  const [container] = cronJob.spec.jobTemplate.spec.template.spec.containers;
  const url = container.env.find(({ name }) => name === 'PUSH_URL').value;
  const env = cleanEnv({
    KUBECONFIG,
    PUSH_URL: url.replace('YOUR_PUSHGATEWAY:9091', gateway).replace('YOUR_CLUSTER', 'prod'),
    PATH: pathWith('curl', locate('curl'), path),
  });
  const [program, ...words] = container.command;
  return run(program, [...words, ...container.args, '--offline', ...args], { env });
}

async function startGateway(t) {
  const address = `127.0.0.1:${(await freePorts(1))[0]}`;
  const isReady = async () => (await fetch(`http://${address}/-/ready`)).ok;
  const flags = [`--web.listen-address=${address}`, '--persistence.file='];
  t.teardown((await startDaemon(tools.pushgateway, flags, isReady)).stop);
  const scrape = async () => {
    const text = await (await fetch(`http://${address}/metrics`)).text();
    return parseSeries(
      text
        .replace(/(?:instance="prod"|job="ack-doctor"),?/g, '')
        .replace(/,}/g, '}')
        .replace(/{}/g, ''),
    );
  };
  return { address, scrape };
}

async function withClosedPort() {
  const config = JSON.parse(readFileSync(cluster.kubeconfig, 'utf8'));
  const [{ context, name }] = config.contexts;
  config.clusters.push({ name: 'down', cluster: { server: `https://127.0.0.1:${(await freePorts(1))[0]}` } });
  config.contexts.push({ name: 'down', context: { ...context, cluster: 'down' } });
  return { up: name, kubeconfig: file(JSON.stringify({ ...config, 'current-context': 'down' }), 'kubeconfig') };
}

test.serial('each run of the CronJob replaces the last, whatever its exit code', async (t) => {
  await installWith(failing('a'), managed('b', {}, synced, { service }));
  await cluster.apply(documentsOf('docs/least-role.yaml'), account, binding);
  const kubeconfig = await cluster.kubeconfigFor(account.metadata.namespace, account.metadata.name);
  const { address, scrape } = await startGateway(t);
  const push = async (...job) => {
    const { code, stderr } = await runJob(address, ...job);
    t.is(code, 0, stderr);
    return scrape();
  };
  const error = 'code_findings{code="resource-terminal",severity="error"}';
  t.like(await push(kubeconfig), {
    check_complete: 1,
    [error]: 1,
    'objects{state="failing"}': 1,
    'controller_crds{controller="dynamodb",state="ok"}': 1,
    'controller_crds{controller="dynamodb",state="stale"}': 0,
  });

  await applyWithStatus(cluster, managed('a', {}, synced, { service }));
  t.like(await push(kubeconfig), { check_complete: 1, [error]: undefined, 'findings{severity="error"}': 0 });

  t.like(await push((await withClosedPort()).kubeconfig), {
    check_complete: 0,
    'not_checked{affects_result="true",cause="unreachable",code="context-unchecked"}': 1,
    'findings{severity="error"}': undefined,
  });

  t.deepEqual(await push(kubeconfig, { args: ['--no-such-flag'] }), { check_complete: 0 });

  await cluster.apply({ ...binding, subjects: [] });
  t.like(await push(await cluster.kubeconfigFor('default', 'no-rights')), { check_complete: 0 });
});

/** A search path in which `name` is this shell script. */
function pathWithScript(name, script) {
  const path = join(writeFiles({ [name]: `#!/bin/sh\n${script}\n` }), name);
  chmodSync(path, 0o755);
  return pathWith(name, path);
}

test.serial('a run that is killed half way pushes an incomplete check', async (t) => {
  const { address, scrape } = await startGateway(t);
  const path = pathWithScript('kubectl-ack_doctor', 'echo ack_doctor_check_complete 1; kill -KILL $$');
  t.like(await runJob(address, cluster.kubeconfig, { path }), { code: 0 });
  t.deepEqual(await scrape(), { check_complete: 0 });
});

test.serial('a push that is refused, redirected or unanswered fails the Job', async (t) => {
  const answering = (status) =>
    listen(
      t,
      createServer((_, response) => response.writeHead(status).end()),
    );
  const path = pathWithScript('kubectl-ack_doctor', 'echo ack_doctor_check_complete 1');
  for (const gateway of [await answering(400), await answering(302), `127.0.0.1:${(await freePorts(1))[0]}`]) {
    const { code, stderr } = await runJob(gateway, cluster.kubeconfig, { path });
    t.is(code, 1);
    t.regex(stderr, /the push failed/);
  }
});

test.serial('a context that is down is incomplete, and has no zeros', async (t) => {
  await installWith(failing('a'));
  const { up, kubeconfig } = await withClosedPort();
  const { code, series, named } = await metrics(cluster, ['--all-contexts'], { env: { KUBECONFIG: kubeconfig } });
  t.is(code, 1);
  t.like(series, {
    [`check_complete{context="${up}"}`]: 1,
    [`findings{context="${up}",severity="error"}`]: 1,
    'check_complete{context="down"}': 0,
    'findings{context="down",severity="error"}': undefined,
  });
  t.regex(named('controller_info').join(), /controller="dynamodb",.*installer="helm",version="1\.0\.0"/);
});

test.serial('contexts whose names print alike are complete only together, and --redact applies', async (t) => {
  await installWith(failing('a'));
  const config = JSON.parse(readFileSync((await withClosedPort()).kubeconfig, 'utf8'));
  config.contexts.forEach((context, index) => (context.name = `111122223333${['\x01', '\x02'][index]}`));
  const env = { KUBECONFIG: file(JSON.stringify(config), 'kubeconfig') };
  t.like((await metrics(cluster, ['status', '--all-contexts', '--redact'], { env })).series, {
    'check_complete{context="999900000001\uFFFD"}': 0,
    'findings{context="999900000001\uFFFD",severity="error"}': 1,
  });
});

test.serial("the k9s entry explains the selected object, in k9s's cluster", async (t) => {
  await installWith(failing('a'), failing('b'));
  const { command, args } = documentsOf('docs/k9s.yaml')[0].plugins['ack-doctor-why'];
  const { up, kubeconfig } = await withClosedPort();
  const env = cleanEnv({ PATH: pathWithScript('less', 'cat') });
  const select = (NAMESPACE, RESOURCE_NAME, NAME) => {
    const RESOURCE_GROUP = 'dynamodb.services.k8s.aws';
    const variables = { KUBECONFIG: kubeconfig, CONTEXT: up, NAMESPACE, NAME, RESOURCE_NAME, RESOURCE_GROUP };
    const words = args.map((arg) => arg.replace(/\$([\w-]+)/g, (_, name) => variables[name]));
    return run(command, [...words, '--offline'], { env });
  };
  const { code, stdout } = await select('default', 'crates', 'a');
  t.is(code, 0);
  t.regex(stdout, /^error: Crate default\/a /);
  t.notRegex(stdout, /default\/b/);

  await cluster.apply(crd({ service, kind: 'Rack', scope: 'Cluster' }));
  await cluster.apply(resource('c', {}, { service, kind: 'Rack', namespace: undefined }));
  t.regex((await select('-', 'racks', 'c')).stdout, /^\w+: Rack c /);
});
