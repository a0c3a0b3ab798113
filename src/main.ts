import { codeOf } from './errors.ts';
import { VERSION } from './version.ts';

const LINGER_MS = 100;

// `| head` closes the pipe early, which is no fault. A full disk is.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: Error) => {
    if (codeOf(error) === 'EPIPE' || process.exitCode === 2) return;
    process.exitCode = 2;
    process.stderr.write(`error: cannot write the output: ${error.message}\n`);
  });
}

async function main(args: string[]): Promise<void> {
  // The rest of the program is loaded only when it is needed.
  if (args.length === 1 && args[0] === '--version') return void process.stdout.write(`${VERSION}\n`);
  const exitCode = await (await import('./cli/run.ts')).runCli(args);
  process.exitCode ??= exitCode;
  // A stalled connection must not keep the process alive once all output has left it.
  await Promise.all(
    [process.stdout, process.stderr].map((stream) => new Promise((flushed) => stream.write('', flushed))),
  );
  // oxlint-disable-next-line unicorn/no-process-exit
  setTimeout(() => process.exit(), LINGER_MS).unref();
}

void main(process.argv.slice(2));
