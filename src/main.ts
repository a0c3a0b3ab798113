import { printNote } from './cli/output.ts';
import { runCli } from './cli/parse.ts';
import { UserError, codeOf, messageOf } from './errors.ts';

// `| head` closes the pipe early, which is no fault.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    if (codeOf(error) !== 'EPIPE') process.exitCode = 2;
  });
}

runCli(process.argv.slice(2)).then(
  (exitCode) => {
    process.exitCode ??= exitCode;
  },
  (error: unknown) => {
    printNote(error instanceof UserError ? error.message : `unexpected failure: ${messageOf(error)}`, 'error');
    process.exitCode = 2;
  },
);
