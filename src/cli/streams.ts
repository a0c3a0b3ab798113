// All output goes through here, so that the process never ends with some of it unwritten.
import { codeOf } from '../lib/errors.ts';

export const streams: { stdout: NodeJS.WriteStream; stderr: NodeJS.WriteStream } = {
  stdout: process.stdout,
  stderr: process.stderr,
};

const writes: Promise<unknown>[] = [];

export function write(stream: NodeJS.WriteStream, text: string): void {
  writes.push(new Promise((done) => stream.write(text, done)));
}

/** Waits until every write is flushed. Awaiting a last empty write would not work: Bun completes it out of order. */
export async function allWritten(): Promise<void> {
  await Promise.all(writes);
}

/** `| head` closes the pipe early, which is no fault. A full disk is. */
export function reportWriteErrors(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: Error) => {
      if (codeOf(error) === 'EPIPE' || process.exitCode === 2) return;
      process.exitCode = 2;
      write(process.stderr, `error: cannot write the output: ${error.message}\n`);
    });
  }
}
