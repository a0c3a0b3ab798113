// Runs the command line in the test's own process, which costs a small part of what starting the executable does.
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import pLimit from 'p-limit';
import { runCli } from '../../src/cli/run.ts';
import { cleanEnv, replaceEnv } from './run.js';

const oneAtATime = pLimit(1);

/** Runs `task` with this environment and working folder. A process has one of each, so tasks take turns. */
export function withProcessState({ env = cleanEnv(), cwd = process.cwd() }, task) {
  return oneAtATime(async () => {
    const before = { env: { ...process.env }, cwd: process.cwd() };
    replaceEnv(env);
    process.chdir(cwd);
    try {
      return await task();
    } finally {
      process.chdir(before.cwd);
      replaceEnv(before.env);
    }
  });
}

/** Like `run` of the executable: gives `{code, stdout, stderr}`. */
export function runInProcess(args, { input = '', ...state } = {}) {
  return withProcessState(state, async () => {
    const streams = {
      stdin: Readable.from([Buffer.from(input)]),
      stdout: new PassThrough(),
      stderr: new PassThrough(),
    };
    const printed = Promise.all([text(streams.stdout), text(streams.stderr)]);
    const real = Object.keys(streams).map((name) => [name, Object.getOwnPropertyDescriptor(process, name)]);
    const listeners = process.listeners('SIGINT');
    for (const [name, value] of Object.entries(streams)) Object.defineProperty(process, name, { value });
    const code = await runCli(args, streams);
    for (const [name, descriptor] of real) Object.defineProperty(process, name, descriptor);
    for (const added of process.listeners('SIGINT')) if (!listeners.includes(added)) process.off('SIGINT', added);
    streams.stdout.end();
    streams.stderr.end();
    const [stdout, stderr] = await printed;
    return { code, stdout, stderr };
  });
}
