// A real OCI registry on loopback, behind a proxy that records what clients ask of it.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer, request as httpRequest } from 'node:http';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import pLimit from 'p-limit';
import { freePorts, startDaemon } from './daemon.js';
import { run, scratchFolder } from './run.js';
import { tools } from './tools.js';

const PUSHES_AT_ONCE = 6;

/** Starts a registry before the file's tests and stops it after them. The handle is filled in once it runs. */
export function useRegistry(test) {
  const handle = {};
  // Serial, so that the file's own `before` hooks find it running.
  test.serial.before('start the registry', async () => {
    Object.assign(handle, await startRegistry());
  });
  test.after.always('stop the registry', () => handle.stop?.());
  return handle;
}

async function startRegistry() {
  const [port] = await freePorts(1);
  const backend = `127.0.0.1:${port}`;
  const daemon = await startDaemon(
    tools.crane,
    ['registry', 'serve', '--address', backend],
    async () => (await fetch(`http://${backend}/v2/`)).ok,
  );
  const requests = [];
  const front = createServer((request, response) => {
    const { method, url, headers } = request;
    requests.push(`${method} ${url}`);
    const forwarded = httpRequest({ host: '127.0.0.1', port, method, path: url, headers }, (answer) =>
      pipeline(answer, response.writeHead(answer.statusCode, answer.headers), () => {}),
    );
    request.pipe(forwarded).on('error', () => response.destroy());
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  const address = `oci://127.0.0.1:${front.address().port}/ack`;
  const limit = pLimit(PUSHES_AT_ONCE);
  return {
    address,
    flags: ['--registry', address, '--plain-http'],
    requests,
    async push(...chartFolders) {
      await limit.map(chartFolders, (folder) => push(folder, `oci://${backend}/ack`));
    },
    async stop() {
      front.close().closeAllConnections();
      await daemon.stop();
    },
  };
}

async function push(chartFolder, destination) {
  const output = scratchFolder();
  await helm('package', chartFolder, '--destination', output);
  await helm('push', join(output, readdirSync(output)[0]), destination, '--plain-http');
}

async function helm(...args) {
  const { code, stderr } = await run(tools.helm3, args);
  if (code !== 0) throw new Error(`helm ${args.join(' ')} failed: ${stderr}`);
}
