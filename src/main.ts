import { errorCode } from './lib/errors.ts';
import { VERSION } from './lib/version.ts';

const LINGER_MS = 100;

async function main(args: string[]): Promise<void> {
  const { stdout, stderr } = process;
  for (const stream of [stdout, stderr]) stream.on('error', reportWriteError);
  // The rest of the program is loaded only when it is needed.
  if (args.length === 1 && args[0] === '--version') return void stdout.write(`${VERSION}\n`);
  const { runCli } = await import('./cli/run.ts');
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

/** `| head` closes the pipe early, which is no fault. A full disk is. */
function reportWriteError(error: Error): void {
  if (errorCode(error) === 'EPIPE' || process.exitCode === 2) return;
  process.exitCode = 2;
  process.stderr.write(`error: cannot write the output: ${error.message}\n`);
}

void main(process.argv.slice(2));
