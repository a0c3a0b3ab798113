// Servers and programs that never finish. A test that passes has ended; none measures time.
import { createServer } from 'node:http';
import test from 'ava';
import { exchange } from '../../src/io/net/http.ts';
import { crd, manifestFile } from '../support/builders.js';
import { doctor } from '../support/doctor.js';
import { kubeconfigOptions } from '../support/faulty-proxy.js';
import { listen } from '../support/loopback.js';
import { cleanEnv, run } from '../support/run.js';

/** Sends `bytes` every 20 ms, `times` times. */
async function dripping(t, bytes, times = Infinity) {
  const server = createServer((_request, response) => {
    let sent = 0;
    const timer = setInterval(() => (sent++ < times ? response.write(' '.repeat(bytes)) : response.end()), 20);
    response.on('close', () => clearInterval(timer));
  });
  return listen(t, server);
}

const runExecutable = (args, options) => doctor(undefined, args, { ...options, executable: true });
const get = (host, limits) => exchange(new URL(`http://${host}`), { maxBytes: 1e9, ...limits });

test('a trickle counts as silence, and a large answer outlasts the silence limit', async (t) => {
  await t.throwsAsync(get(await dripping(t, 1), { silenceMs: 1000, totalMs: 1e9 }), { message: /too slow|no answer/ });
  t.is((await get(await dripping(t, 4000, 150), { silenceMs: 2000 })).body.length, 600_000);
});

test('--request-timeout ends an answer that keeps coming, from a cluster or a registry', async (t) => {
  const host = await dripping(t, 4000);
  const options = kubeconfigOptions({ server: `http://${host}` }, {});
  const chart = `crds --from ${manifestFile(crd())} --chart oci://${host}/depot-chart:1.0.0 --registry oci://${host}/ack --plain-http`;
  for (const command of ['status', 'status --all-contexts', chart]) {
    const { code, stdout, stderr } = await runExecutable(`${command} --request-timeout 1s`, options);
    t.is(code, 2);
    t.regex((stdout + stderr).replace(/\s+/g, ' '), /too slow|no answer/, command);
  }
});

test('--timeout ends the first look, and a credential plugin with its children', async (t) => {
  const host = await dripping(t, 4000);
  const exec = {
    apiVersion: 'client.authentication.k8s.io/v1',
    command: 'sh',
    args: ['-c', 'cat >/dev/null; sleep 40; :'],
  };
  const hanging = kubeconfigOptions({ server: `https://${host}` }, { exec });
  const results = await Promise.all([
    runExecutable('wait crate/a --timeout 1s', kubeconfigOptions({ server: `http://${host}` }, {})),
    runExecutable('wait crate/a --timeout 1s', hanging),
    runExecutable('status --request-timeout 1s', hanging),
  ]);
  for (const { code, stderr } of results) t.deepEqual([code, /did not answer/.test(stderr)], [2, true], stderr);
});

test('--timeout ends a pipe that is never closed', async (t) => {
  const { env } = kubeconfigOptions({ server: `http://${await dripping(t, 1)}` }, {});
  // `cat` holds the pipe open until the plugin has ended and the shell with it.
  const line = 'coproc cat; kubectl ack-doctor wait -f - --timeout 1s --offline <&"${COPROC[0]}"';
  const { code, stderr } = await run('bash', ['-c', line], { env: cleanEnv(env) });
  t.deepEqual([code, stderr], [2, 'error: the input did not end within 1s\n']);
});
