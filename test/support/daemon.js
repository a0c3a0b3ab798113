import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { constants } from 'node:os';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { atExit } from './cleanup.js';
import { scratchFolder } from './run.js';

const TIMEOUT_MS = 90_000;

/** Polls until `check` gives something truthy, and returns that. */
export async function waitFor(what, check, { longestPause = 100 } = {}) {
  const deadline = Date.now() + TIMEOUT_MS;
  for (let pause = 5; Date.now() < deadline; pause = Math.min(pause * 1.5, longestPause)) {
    const result = await check();
    if (result) return result;
    await sleep(pause);
  }
  throw new Error(`gave up waiting for ${what}`);
}

export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

// Stdin closes however the test process ends, SIGKILL included. The watcher then ends the daemon's own process group.
const WATCHED = 'exec 3<&0; (read _ <&3; kill -KILL 0) & exec "$@" 3<&-';

/** Starts a program that cannot outlive this process. */
export function spawnDaemon(program, args, env = {}) {
  const logFile = join(scratchFolder(), 'log');
  const log = openSync(logFile, 'w');
  const child = spawn('/bin/sh', ['-c', WATCHED, 'sh', program, ...args], {
    env,
    detached: true,
    stdio: ['pipe', log, log],
  });
  closeSync(log);
  const exited = once(child, 'exit');
  atExit(() => child.kill('SIGKILL'));
  return {
    log: () => readFileSync(logFile, 'utf8'),
    /** Absent while it runs. */
    exitCode: () => child.exitCode ?? (child.signalCode ? 128 + constants.signals[child.signalCode] : undefined),
    signal: (name) => child.kill(name),
    stop: async () => {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

/** Starts a server that cannot outlive this process, and waits until `isReady` resolves to true. */
export async function startDaemon(program, args, isReady, env) {
  if (!existsSync(program)) throw new Error(`${program} is missing; run: node scripts/fetch-tools.js`);
  const daemon = spawnDaemon(program, args, env);
  try {
    await waitFor('it to be ready', () => {
      if (daemon.exitCode() !== undefined) throw new Error('it exited');
      return isReady().catch(() => false);
    });
  } catch (error) {
    await daemon.stop();
    throw new Error(`${basename(program)} did not start: ${error.message}\n${daemon.log().slice(-3000)}`);
  }
  return daemon;
}
