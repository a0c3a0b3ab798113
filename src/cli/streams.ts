// All output goes through here, so that notes are masked and every write is flushed before the process exits.
import yoctoSpinner, { type Spinner } from 'yocto-spinner';
import type { Io } from '../commands/command.ts';
import { maskShapes } from '../domain/secrets/shapes.ts';
import { printable } from '../output/shell.ts';
import { Terminal } from '../output/text/terminal.ts';

export interface Streams {
  /** Defaults to `process.stdin`. */
  stdin?: NodeJS.ReadableStream;
  stdout: NodeJS.WriteStream;
  stderr: NodeJS.WriteStream;
  signal?: AbortSignal;
}

/** Work that finishes within this time shows no spinner. */
const QUIET_MS = 400;
/** Stands for a space at which no line may break. Wrapping takes a no-break space for an ordinary one. */
const GLUE = '\uE000';

export class StreamIo implements Io {
  readonly signal: AbortSignal;
  readonly terminal: Terminal;
  accountIds: Io['accountIds'];
  private readonly writes: Promise<unknown>[] = [];
  private spinner?: Spinner;
  private spinnerDelay?: NodeJS.Timeout;
  private isProgressOver = false;

  /** A note that quotes one of `args`, such as a path with a space in it, keeps it on one line. */
  constructor(
    private readonly streams: Streams,
    private readonly args: readonly string[] = [],
  ) {
    this.signal = streams.signal ?? new AbortController().signal;
    this.terminal = new Terminal(streams.stdout);
  }

  print(text: string): void {
    this.endProgress();
    this.write(this.streams.stdout, text);
  }

  note(message: string, label = 'note'): void {
    // End progress only if it has begun, so that a note printed before the work does not suppress the spinner.
    if (this.spinner) this.endProgress();
    const lines = `${label}: ${this.mask(message)}`.split('\n');
    // The trace of -v 6 keeps one request to a line, for grep.
    const shown = label === 'request' ? lines.map(printable) : lines.flatMap((line) => this.wrap(line));
    this.write(this.streams.stderr, `${shown.join('\n')}\n`);
  }

  explain(layOut: (terminal: Terminal) => string[]): void {
    this.endProgress();
    this.write(this.streams.stderr, `${layOut(new Terminal(this.streams.stderr)).join('\n')}\n`);
  }

  /** Shows a spinner, but only on a terminal: the library would also write it into a pipe. */
  progress(message: string): void {
    const { stderr } = this.streams;
    if (this.isProgressOver || !stderr.isTTY || process.env.TERM === 'dumb') return;
    this.spinner ??= yoctoSpinner({ stream: stderr });
    this.spinner.text = printable(this.mask(message));
    this.spinnerDelay ??= setTimeout(() => this.spinner?.start(), Math.max(QUIET_MS - performance.now(), 0));
  }

  endProgress(): void {
    this.isProgressOver = true;
    clearTimeout(this.spinnerDelay);
    this.spinner?.stop();
  }

  /** Waits until every write is flushed. Awaiting a last empty write would not work: Bun completes it out of order. */
  async flush(): Promise<void> {
    await Promise.all(this.writes);
  }

  private mask(message: string): string {
    return maskShapes(this.accountIds?.inText(message) ?? message);
  }

  private wrap(line: string): string[] {
    const text = line.trimStart();
    const indent = ' '.repeat(line.length - text.length);
    const glued = this.args
      .map((arg) => arg.replace(/^--?[\w-]+=/, ''))
      .reduce((rest, value) => rest.replaceAll(value, () => value.replaceAll(' ', GLUE)), text);
    return new Terminal(this.streams.stderr)
      .wrap(glued, `${indent}  `, indent)
      .map((each) => each.replaceAll(GLUE, ' '));
  }

  private write(stream: NodeJS.WriteStream, text: string): void {
    this.writes.push(new Promise((done) => stream.write(text, done)));
  }
}
