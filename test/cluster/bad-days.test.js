import test from 'ava';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ackChart, applied, crd, depot, file, resource } from '../support/builders.js';
import { doctor, report } from '../support/doctor.js';
import { answer, kubeconfigOptions, throughFaultyProxy } from '../support/faulty-proxy.js';
import { listen } from '../support/loopback.js';
import { matches } from '../support/matches.js';
import { run, scratchFolder } from '../support/run.js';
import { install, useCluster } from '../support/scenario.js';
import { tools } from '../support/tools.js';

const cluster = useCluster(test, { executable: true });
const DIFF = 'diff resource -A --request-timeout 1s';
const isCrates = ({ url }) => url.includes('/crates');
const execUser = (script) => ({
  exec: { apiVersion: 'client.authentication.k8s.io/v1', command: 'sh', args: [file(script, 'plugin.sh')] },
});

/** A fault that the cluster has, so that a run which reports health has lost something. */
test.serial.beforeEach('drop a field', () =>
  cluster.apply(depot.oldCrd, applied(depot.crate, { name: 'tools', lock: { enabled: true } })),
);

function failsClearly(t, { code, stdout, stderr }, message) {
  t.is(code, 2);
  t.regex(`${stdout}${stderr}`.replace(/\s+/g, ' '), message);
  t.notRegex(`${stdout}${stderr}`, /No problems|unexpected|\n\s+at /);
}

test.serial('an unreachable API server', async (t) => {
  failsClearly(
    t,
    await doctor(cluster, '--server https://127.0.0.1:1'),
    /cannot reach the API server at https:\/\/127\.0\.0\.1:1 .*kubectl cluster-info/,
  );
});

test.serial('an API server that never answers', async (t) => {
  failsClearly(
    t,
    await doctor(cluster, DIFF, await throughFaultyProxy(t, cluster, () => true)),
    /cannot reach .*no answer for 1 s/,
  );
});

test.serial('a proxy that never answers', async (t) => {
  const proxy = createServer((socket) => socket.on('error', () => {}).unref());
  const options = kubeconfigOptions({ server: cluster.server, 'proxy-url': `http://${await listen(t, proxy)}` }, {});
  failsClearly(t, await doctor(cluster, DIFF, options), /cannot reach/);
});

test.serial('an answer that stalls half way', async (t) => {
  const options = await throughFaultyProxy(
    t,
    cluster,
    (request, response) => isCrates(request) && (response.write('{"items":['), true),
  );
  failsClearly(t, await doctor(cluster, DIFF, options), /objects of crates\S+ no answer for 1 s/);
});

test.serial("a named object's controller is read meanwhile, and is no gap if the object cannot be read", async (t) => {
  await install(cluster, 'ack-depot', ackChart('1.0.0', [depot.oldCrd]));
  let sawPods;
  const podsAsked = new Promise((resolve) => (sawPods = resolve));
  const options = await throughFaultyProxy(t, cluster, ({ url }, response) => {
    if (url.includes('/pods?')) return (sawPods(), answer(response, 500, 'no pods'));
    return url.includes('/crates/') && podsAsked.then(() => answer(response, 500, 'no crates'));
  });
  const result = await doctor(cluster, 'why crate/a', options);
  failsClearly(t, result, /objects of crates\S+ no crates/);
  t.notRegex(result.stdout, /no pods/);
});

test.serial('an API server that restarts in the middle of a run', async (t) => {
  let cuts = 2;
  const options = await throughFaultyProxy(
    t,
    cluster,
    (request) => isCrates(request) && cuts-- > 0 && request.socket.destroy(),
  );
  matches(t, await report(cluster, DIFF, options), { codes: ['field-dropped'] });
  t.true(cuts < 0);
});

test.serial('an API server that goes away in the middle of a run', async (t) => {
  const options = await throughFaultyProxy(
    t,
    cluster,
    (request) => !request.url.includes('customresourcedefinitions') && request.socket.destroy(),
  );
  failsClearly(t, await doctor(cluster, DIFF, options), /Not checked: .*cannot reach the API server/);
});

test.serial('429 with Retry-After, once and for ever', async (t) => {
  const busy = (times, seconds) =>
    throughFaultyProxy(
      t,
      cluster,
      (request, response) =>
        isCrates(request) && times-- > 0 && answer(response, 429, 'too many requests', { 'retry-after': seconds }),
    );
  matches(t, await report(cluster, DIFF, await busy(1, '1')), { codes: ['field-dropped'] });
  failsClearly(t, await doctor(cluster, DIFF, await busy(Infinity, '0')), /too many requests/);
  failsClearly(t, await doctor(cluster, DIFF, await busy(Infinity, '3600')), /too many requests/);
});

test.serial('a token that expires in the middle of a run', async (t) => {
  const runs = join(scratchFolder(), 'runs');
  const plugin = execUser(`echo run >> ${runs}; printf '{"status":{"token":"token-%s"}}' $(wc -l < ${runs})`);
  const expires = (request, response) =>
    !request.url.includes('customresourcedefinitions') &&
    request.headers.authorization !== 'Bearer token-2' &&
    answer(response, 401, 'Unauthorized');
  matches(t, await report(cluster, DIFF, await throughFaultyProxy(t, cluster, expires, plugin)), {
    codes: ['field-dropped'],
  });
  t.is(readFileSync(runs, 'utf8'), 'run\nrun\n');
  const fixed = await doctor(cluster, DIFF, await throughFaultyProxy(t, cluster, expires, { token: 'swordfish' }));
  failsClearly(t, fixed, /refused your credentials; log in again/);
  t.false(fixed.stdout.includes('swordfish'));
});

test.serial('an exec plugin that fails, or is not there', async (t) => {
  const failing = await throughFaultyProxy(
    t,
    cluster,
    () => false,
    execUser('echo "the SSO session has expired" >&2; exit 1'),
  );
  failsClearly(
    t,
    await doctor(cluster, DIFF, failing),
    /SSO session has expired.*credential plugin "sh" failed; log in again/,
  );
  const absent = await throughFaultyProxy(t, cluster, () => false, { exec: { command: 'no-such-plugin' } });
  failsClearly(t, await doctor(cluster, DIFF, absent), /"no-such-plugin" is not installed/);
});

test.serial('an expired continue token, once and for ever', async (t) => {
  await cluster.applyCopies(resource('crate', {}), 2000);
  const expiring = (times) =>
    throughFaultyProxy(
      t,
      cluster,
      ({ url }, response) =>
        url.includes('continue=') && times-- > 0 && answer(response, 410, 'the continue parameter is too old'),
    );
  matches(t, await report(cluster, 'diff resource -A', await expiring(1)), {
    codes: ['field-dropped'],
    checked: { objects: 2001 },
  });
  failsClearly(t, await doctor(cluster, 'diff resource -A', await expiring(Infinity)), /too old/);
});

test.serial('a broken conversion webhook', async (t) => {
  const barrel = crd({ kind: 'Barrel' });
  await cluster.apply(barrel, resource('old', {}, { kind: 'Barrel' }));
  const [first] = barrel.spec.versions;
  const webhook = { conversionReviewVersions: ['v1'], clientConfig: { url: 'https://127.0.0.1:1/convert' } };
  const spec = {
    versions: [
      { ...first, storage: false },
      { ...first, name: 'v1' },
    ],
    conversion: { strategy: 'Webhook', webhook },
  };
  await cluster.kubectl(['patch', 'crd', barrel.metadata.name, '--type', 'merge', '-p', JSON.stringify({ spec })]);
  await cluster.crdChangesServed();
  const { codes, notChecked } = await report(cluster, 'diff resource -A');
  t.deepEqual(codes, ['field-dropped']);
  matches(t, notChecked, [{ what: 'objects of barrels.depot.services.k8s.aws' }]);
  t.regex(notChecked[0].reason, /conversion webhook/);
});

test.serial('a broken aggregated API', async (t) => {
  const services = '/apis/apiregistration.k8s.io/v1/apiservices';
  const spec = {
    group: 'metrics.example.com',
    version: 'v1',
    groupPriorityMinimum: 1,
    versionPriority: 1,
    service: { namespace: 'default', name: 'absent' },
  };
  t.is((await cluster.api('POST', services, { metadata: { name: 'v1.metrics.example.com' }, spec })).status, 201);
  t.teardown(() => cluster.api('DELETE', `${services}/v1.metrics.example.com`));
  matches(t, await report(cluster, 'diff resource crate'), { codes: ['field-dropped'], stderr: '' });
});

test.serial('a corrupt release record matters only if something points to it', async (t) => {
  await install(cluster, 'ack-depot', ackChart('1.1.0', [depot.newCrd]));
  const corrupt = (release, namespace, version) => ({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: {
      name: `sh.helm.release.v1.${release}.v${version}`,
      namespace,
      labels: { owner: 'helm', name: release, status: 'deployed', version },
    },
    stringData: { release: 'swordfish' },
  });
  await cluster.apply(corrupt('unrelated', 'default', '1'));
  matches(t, await report(cluster, 'crds'), { codes: ['crd-stale'], notChecked: [] });
  await cluster.apply(corrupt('ack-depot', 'ack-system', '9'));
  const { code, notChecked, stdout } = await report(cluster, 'crds');
  t.not(code, 0);
  t.true(notChecked.some(({ what, affectsResult }) => what === 'Helm release ack-system/ack-depot' && affectsResult));
  t.false(stdout.includes('swordfish'));
});

test.serial('a closed pipe, and a full disk', async (t) => {
  const child = spawn(tools.kubectl, ['ack-doctor', 'diff', 'resource', '--offline'], { env: cluster.env });
  child.stdout.destroy();
  const [[code], stderr] = await Promise.all([once(child, 'close'), text(child.stderr)]);
  t.deepEqual([code, stderr], [1, '']);
  if (process.platform !== 'linux') return;
  failsClearly(
    t,
    await run('bash', ['-c', 'kubectl ack-doctor diff resource --offline > /dev/full'], { env: cluster.env }),
    /cannot write the output/,
  );
});

test.serial('a slow reader gets all of an output that no pipe can hold', async (t) => {
  const large = crd({ kind: 'Barrel', fields: { name: { type: 'string', description: 'word '.repeat(100_000) } } });
  const command = `kubectl ack-doctor crds --chart ${ackChart('1.0.0', [large])} -o manifests --offline`;
  const readBy = async (reader) => (await run('bash', ['-c', `${command} | ${reader}`], { env: cluster.env })).stdout;
  const whole = await readBy('cat');
  t.true(whole.length > 500_000);
  t.is((await readBy('(read -r line; echo "$line"; sleep 1; cat)')).length, whole.length);
});

test.serial('Ctrl-C', async (t) => {
  const options = await throughFaultyProxy(t, cluster, () => child.kill('SIGINT'));
  const child = spawn(tools.kubectl, ['ack-doctor', 'diff', 'resource', '--offline'], {
    env: { ...cluster.env, ...options.env },
  });
  const [[, signal], stdout, stderr] = await Promise.all([
    once(child, 'close'),
    text(child.stdout),
    text(child.stderr),
  ]);
  t.deepEqual([signal, stdout], ['SIGINT', '']);
  t.regex(stderr, /^error: interrupted.*\n$/);
});
