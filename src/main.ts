import { errorCode } from './lib/errors.ts';
import { VERSION } from './lib/version.ts';

declare const Bun: { unsafe: { setJITPolicy?: (scale: number) => void } } | undefined;

const LINGER_MS = 100;
const BUN_THRESHOLD_SCALE = 4;
/** About 15 times V8's default. */
const NODE_20_BUDGET = 1_000_000;

async function main(args: string[]): Promise<void> {
  const { stdout, stderr } = process;
  for (const stream of [stdout, stderr]) stream.on('error', reportWriteError);
  // The rest of the program is loaded only when it is needed.
  if (args.length === 1 && args[0] === '--version') return void stdout.write(`${VERSION}\n`);
  const { runCli } = await import('./cli/run.ts');
  await delayOptimisation();
  const interruption = new AbortController();
  process.once('SIGINT', () => {
    interruption.abort();
    // Raise SIGINT again instead of exiting, so that a calling shell script sees the signal and stops too.
    process.kill(process.pid, 'SIGINT');
  });
  const exitCode = await runCli(args, { stdout, stderr, signal: interruption.signal });
  process.exitCode ??= exitCode;
  // A stalled connection must not keep the process alive once all output has left it.
  // oxlint-disable-next-line unicorn/no-process-exit
  setTimeout(() => process.exit(), LINGER_MS).unref();
}

/**
 * Makes the JavaScript engine wait for hotter code before it optimises. Otherwise its compiler takes over a third of
 * the processor time, mostly for code that has finished by then.
 */
async function delayOptimisation(): Promise<void> {
  if (typeof Bun !== 'undefined') Bun.unsafe.setJITPolicy?.(BUN_THRESHOLD_SCALE);
  // V8's flags change between versions, and it prints an error for one that it lacks.
  else if (process.version.startsWith('v20.'))
    (await import('node:v8')).setFlagsFromString(`--interrupt-budget=${NODE_20_BUDGET}`);
}

/** `| head` closes the pipe early, which is no fault. A full disk is. */
function reportWriteError(error: Error): void {
  if (errorCode(error) === 'EPIPE' || process.exitCode === 2) return;
  process.exitCode = 2;
  process.stderr.write(`error: cannot write the output: ${error.message}\n`);
}

void main(process.argv.slice(2));
