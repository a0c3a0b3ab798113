import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { locate } from '../../scripts/tools/path.js';
import { atExit } from './cleanup.js';
import { tools } from './tools.js';

const SYSTEM_PROGRAMS =
  'bash sh env cat echo printf true false sleep ls mkdir rm cp mv chmod dirname basename grep sed head tail tee sort tr wc xargs base64 git';

/** Runs a program to its end. One that a signal ended has the code that a shell would give it. */
export async function run(command, args = [], { env = cleanEnv(), input, cwd, detached } = {}) {
  const child = spawn(command, args, { env, cwd, detached });
  // A program may exit without reading its input.
  child.stdin.on('error', () => {}).end(input);
  const [[code, signal], stdout, stderr] = await Promise.all([
    once(child, 'close'),
    text(child.stdout),
    text(child.stderr),
  ]);
  return { code: code ?? 128 + constants.signals[signal], stdout, stderr };
}

let scratchRoot;

/** An empty folder, removed when the process ends. */
export function scratchFolder() {
  if (!scratchRoot) {
    scratchRoot = realpathSync(mkdtempSync(join(tmpdir(), 'ack-doctor-test-')));
    atExit(() => rmSync(scratchRoot, { recursive: true, force: true, maxRetries: 5 }));
  }
  return mkdtempSync(join(scratchRoot, 's'));
}

/** The folder with the plugin's bin/, dist/ and data/: under test, a copy with the frozen atlas. */
export function pluginFolder() {
  const data = globalThis.BUILT_DATA?.folder ?? new URL('../../data/', import.meta.url);
  return fileURLToPath(new URL('..', data));
}

let searchPath;

/** An environment that takes nothing from the user's. A key of `extra` set to undefined is left out. */
export function cleanEnv(extra = {}) {
  const home = scratchFolder();
  return {
    HOME: home,
    XDG_CACHE_HOME: join(home, '.cache'),
    KUBECONFIG: join(home, 'no-kubeconfig'),
    ...(process.env.GOGC && { GOGC: process.env.GOGC }),
    PATH: (searchPath ??= buildSearchPath()),
    ...extra,
  };
}

/** Replaces process.env, for code under test that reads it. Tests that call this must be serial. */
export function enterCleanEnv(extra) {
  replaceEnv(cleanEnv(extra));
}

export function replaceEnv(env) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  for (const [name, value] of Object.entries(env)) if (value !== undefined) process.env[name] = value;
}

/** Whether the tests are to run a packaged executable, and never the source. */
export function hasPackagedPlugin() {
  return Boolean(process.env.ACK_DOCTOR_TEST_BIN);
}

function buildSearchPath() {
  const packaged = process.env.ACK_DOCTOR_TEST_BIN;
  const system = SYSTEM_PROGRAMS.split(' ')
    .map((name) => [name, locate(name)])
    .filter(([, path]) => path);
  return [
    packaged ? resolve(packaged) : join(pluginFolder(), 'bin'),
    folderOfLinks({ kubectl: tools.kubectl, helm: tools.helm3 }),
    // Node's own folder may be /usr/bin, with everything else in it. A packaged plugin must run without Node.
    ...(packaged ? [] : [folderOfLinks({ node: process.execPath })]),
    folderOfLinks(Object.fromEntries(system)),
  ].join(delimiter);
}

/** An environment in which `helm` is that of the test tools, such as helm4. */
export function withHelm(name, env) {
  return { PATH: [folderOfLinks({ helm: tools[name] }), env.PATH].join(delimiter) };
}

function folderOfLinks(targets) {
  const folder = scratchFolder();
  for (const [name, target] of Object.entries(targets)) symlinkSync(target, join(folder, name));
  return folder;
}
