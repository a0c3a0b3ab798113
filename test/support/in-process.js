// Runs the command line in the test's own process, which costs a small part of what starting the executable does.
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import pLimit from 'p-limit';
import { runCli } from '../../src/cli/run.ts';
import { cleanEnv, replaceEnv } from './run.js';

const oneAtATime = pLimit(1);

/** Runs `task` with this environment, working folder and clock. A process has one of each, so tasks take turns. */
export function withProcessState({ env = cleanEnv(), cwd = process.cwd(), minutesAhead = 0 }, task) {
  return oneAtATime(async () => {
    const before = { env: { ...process.env }, cwd: process.cwd(), now: Date.now };
    replaceEnv(env);
    process.chdir(cwd);
    Date.now = () => before.now() + minutesAhead * 60_000;
    try {
      return await task();
    } finally {
      Date.now = before.now;
      process.chdir(before.cwd);
      replaceEnv(before.env);
    }
  });
}

/** Like `run` of the executable: gives `{code, stdout, stderr}`. */
export function runInProcess(args, { input = '', cli = runCli, ...state } = {}) {
  return withProcessState(state, async () => {
    const [stdout, stderr] = [new PassThrough(), new PassThrough()];
    const printed = Promise.all([text(stdout), text(stderr)]);
    const code = await cli(args, { stdin: Readable.from([Buffer.from(input)]), stdout, stderr });
    for (const stream of [stdout, stderr]) stream.end();
    const texts = await printed;
    return { code, stdout: texts[0], stderr: texts[1] };
  });
}
