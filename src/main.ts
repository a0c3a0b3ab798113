import { allWritten, reportWriteErrors, write } from './cli/streams.ts';
import { VERSION } from './lib/version.ts';

const LINGER_MS = 100;

async function main(args: string[]): Promise<void> {
  reportWriteErrors();
  // The rest of the program is loaded only when it is needed.
  if (args.length === 1 && args[0] === '--version') return write(process.stdout, `${VERSION}\n`);
  const { runCli } = await import('./cli/run.ts');
  const interruption = new AbortController();
  process.once('SIGINT', () => {
    interruption.abort();
    // Raise SIGINT again instead of exiting, so that a calling shell script sees the signal and stops too.
    process.kill(process.pid, 'SIGINT');
  });
  const exitCode = await runCli(args, { stdout: process.stdout, stderr: process.stderr, signal: interruption.signal });
  process.exitCode ??= exitCode;
  // A stalled connection must not keep the process alive once all output has left it.
  await allWritten();
  // oxlint-disable-next-line unicorn/no-process-exit
  setTimeout(() => process.exit(), LINGER_MS).unref();
}

void main(process.argv.slice(2));
