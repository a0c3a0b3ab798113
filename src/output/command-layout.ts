// Writes a shell command on one line for programs, or on several that fit a terminal. Both do the same.
import { toJson } from '../lib/json.ts';
import { toHereDocument } from './here-document.ts';
import { breakText } from './line-breaks.ts';
import { shellWord } from './shell.ts';

/** One program with its arguments. `open` and `close` are shell syntax, and everything else is quoted. */
export interface Call {
  open?: string;
  env?: Record<string, string>;
  args: string[];
  /** The file to write to. */
  stdout?: string;
  close?: string;
  /** The body of a `kubectl patch`. Like `stdin`, it is only for the last call of a command. */
  patch?: unknown;
  stdin?: unknown;
  /** It runs the plugin to show something, so its findings must not stop a program that runs the plan. */
  onlyShows?: true;
  /** It is a `kubectl wait` that only tests the cluster's state. */
  isGuard?: true;
}

/** Pipelines, each of which runs only if those before it have succeeded. */
export type ShellCommand = Call[][];

/** Shell syntax, and then text to quote. */
type Word = [syntax: string, text: string];

const CONTINUATION_INDENT = '  ';
const CONTINUES = ' \\';

export function toOneLine(command: ShellCommand): string {
  const format = (call: Call): string => {
    const { open = '', close = '', stdin } = call;
    const input = stdin === undefined ? '' : `printf %s ${shellWord(toJson(stdin))} | `;
    return `${open}${input}${toWords(call, inlinePatch(call)).map(formatWord).join(' ')}${close}`;
  };
  return command.map((calls) => calls.map(forPrograms).map(format).join(' ')).join(' && ');
}

/** Each call starts a line. */
export function toLines(command: ShellCommand, indent: string, width: number): string[] {
  return command.flatMap((calls, index) =>
    calls.flatMap((call, position) => {
      const isJoined = position === calls.length - 1 && index < command.length - 1;
      return callLines(call, isJoined ? ' &&' : '', indent, width);
    }),
  );
}

/** For a script under `set -e`, from which `&&` would hide a failure. */
export function toScriptLines(command: ShellCommand, indent: string, width: number): string[] {
  return command.flatMap((calls) => toLines([calls.map(forPrograms)], indent, width));
}

function forPrograms(call: Call): Call {
  return call.onlyShows ? { ...call, args: [...call.args, '--fail-on', 'never'] } : call;
}

function callLines(call: Call, joiner: string, indent: string, width: number): string[] {
  const end = (call.close ?? '') + joiner;
  const widest = width - Math.max(end.length, CONTINUES.length);
  const room = widest - indent.length - CONTINUATION_INDENT.length;
  const inline = inlinePatch(call);
  const patchFits = inline.map(shellWord).join(' ').length <= room;
  const body = patchFits ? call.stdin : call.patch;
  const words = toWords(call, patchFits ? inline : ['--patch-file', '/dev/stdin']);
  const lines: string[] = [];
  let line = indent + (call.open ?? '');
  const units = [...toUnits(words, room, widest), ...(body === undefined ? [] : [["<<'EOF'"]])];
  const add = (text: string, index: number): void => {
    const after = index === units.length - 1 && units[index]?.length === 1 ? end : CONTINUES;
    if (index === 0) line += text;
    else if (`${line} ${text}${after}`.length <= width) line += ` ${text}`;
    else {
      lines.push(line + CONTINUES);
      // A long word gives up its indentation before it is split.
      line = (indent + CONTINUATION_INDENT).slice(0, widest - text.length) + text;
    }
  };
  for (const [index, [first = '', ...rest]] of units.entries()) {
    add(first, index);
    // A backslash and a newline vanish, so the parts of a word join again only if nothing indents them.
    for (const part of rest) {
      lines.push(`${line}\\`);
      line = part;
    }
  }
  lines.push(line + end);
  return body === undefined ? lines : [...lines, ...toHereDocument(body, indent, width), 'EOF'];
}

function inlinePatch({ patch }: Call): string[] {
  return patch === undefined ? [] : ['-p', toJson(patch)];
}

function toWords({ env = {}, args, stdout }: Call, patchArgs: string[]): Word[] {
  return [
    ...Object.entries(env).map(([name, value]): Word => [`${name}=`, value]),
    ...[...args, ...patchArgs].map((text): Word => ['', text]),
    ...(stdout === undefined ? [] : [['> ', stdout] satisfies Word]),
  ];
}

function formatWord([syntax, text]: Word): string {
  return syntax + shellWord(text);
}

/** What stays on one line: a flag with its value, or a word. A word that is wider than a line comes in parts. */
function toUnits(words: readonly Word[], room: number, widest: number): string[][] {
  const units: string[][] = [];
  for (const word of words) {
    const [text, last] = [formatWord(word), units.at(-1)];
    const flag = last?.length === 1 ? last.find((part) => /^--?[\w-]+$/.test(part)) : undefined;
    if (text.length > (last ? widest : room)) units.push(splitWord(word, room));
    else if (last && flag && !/^-./.test(text) && flag.length + text.length < room) last[0] = `${flag} ${text}`;
    else units.push([text]);
  }
  return units;
}

/** Every part is in quotes, so that none can end a here-document. */
function splitWord([syntax, text]: Word, room: number): string[] {
  const quote = (part: string): string => (shellWord(part) === part ? `'${part}'` : shellWord(part));
  return breakText(text, (part) => syntax.length + quote(part).length <= room).map(
    (part, index) => (index === 0 ? syntax : '') + quote(part),
  );
}
