import { styleText } from 'node:util';
import wordWrap from 'word-wrap';
import { toLines, type ShellCommand } from '../command-layout.ts';
import { printable } from '../shell.ts';

type Style = Parameters<typeof styleText>[0];

export const SEVERITY_COLOURS = { error: 'red', warning: 'yellow', info: 'cyan' } as const;

const WIDTH_WITHOUT_TERMINAL = 120;
const MIN_WIDTH = 40;
const MAX_PROSE_WIDTH = 120;

/** Long words, such as ARNs and paths, are left whole so that they can be copied, unless `cut` is set. */
export function fold(text: string, width: number, cut = false): string[] {
  // A `command` that fits on a line is one word meanwhile. `printable` has left no NUL to confuse with the filler.
  const joined = printable(text).replace(/`[^`]+`/g, (code) =>
    code.length < width ? code.replaceAll(' ', '\0') : code,
  );
  return wordWrap(joined, { width: Math.max(width, 1), indent: '', trim: true, cut })
    .replaceAll('\0', ' ')
    .split('\n');
}

/** The width and colours of an output stream. All text passes through here, which strips its control characters. */
export class Terminal {
  readonly width: number;
  private readonly colours: boolean;

  constructor(stream: NodeJS.WriteStream) {
    const { COLUMNS, NO_COLOR, TERM } = process.env;
    this.width = Math.max(Number(COLUMNS) || (stream.isTTY && stream.columns) || WIDTH_WITHOUT_TERMINAL, MIN_WIDTH);
    this.colours = stream.isTTY && !NO_COLOR && TERM !== 'dumb';
  }

  paint(text: string, style?: Style): string {
    return style && this.colours ? styleText(style, printable(text), { validateStream: false }) : printable(text);
  }

  wrap(text: string, indent: string, firstIndent: string = indent): string[] {
    const lines = fold(text, Math.min(this.width, MAX_PROSE_WIDTH) - indent.length);
    return lines.map((line, index) => (index === 0 ? firstIndent : indent) + line);
  }

  commands(commands: readonly ShellCommand[], indent: string): string[] {
    return commands.flatMap((command) => toLines(command, indent, this.width)).map((line) => this.paint(line, 'cyan'));
  }
}
