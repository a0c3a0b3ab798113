import { isInteger, parse, stringify } from 'lossless-json';
import { limits, tooDeep } from './limits.ts';
import { decodeText } from './text.ts';

const LONG_NUMBER = /[:,[]\s*-?\d{16}/;

/** Integers past 2^53 become bigints. Throws if the text nests too deeply to be walked safely. */
export function parseJson(text: string): unknown {
  const value: unknown = JSON.parse(text);
  if (cutBelow(value, limits.nesting)) throw tooDeep();
  return withExactIntegers(value, text);
}

/** Undefined if parsing fails. The parser's message is dropped, because it could quote a token. */
export function tryParseJson(text: string | Uint8Array): unknown {
  try {
    return parseJson(typeof text === 'string' ? text : decodeText(text));
  } catch {
    return undefined;
  }
}

/** Has no depth limit, because the plugin's own output wraps input values in a few more levels. */
export function parseOwnJson(text: string): unknown {
  return withExactIntegers(JSON.parse(text), text);
}

/** Replaces what nests too deeply with "...", so that one bad part cannot make the whole text unreadable. */
export function tryParseJsonToDepth(text: string, levels: number = limits.nesting): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return cutBelow(value, levels) ? value : withExactIntegers(value, text);
  } catch {
    return undefined;
  }
}

/** Replaces in place whatever is nested deeper than `levels` with "...". Returns whether anything was replaced. */
function cutBelow(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  let cut = false;
  if (levels > 0) {
    for (const child of Array.isArray(value) ? value : Object.values(value)) cut = cutBelow(child, levels - 1) || cut;
    return cut;
  }
  for (const [key, child] of Object.entries(value)) {
    if (typeof child === 'object' && child !== null) cut = Reflect.set(value, key, '...');
  }
  return cut;
}

/** The exact parser is slower, so it runs only if the text may contain a long integer. */
function withExactIntegers(value: unknown, text: string): unknown {
  if (!LONG_NUMBER.test(text)) return value;
  return parse(text, null, {
    parseNumber: (digits) => (isInteger(digits) ? exactInteger(BigInt(digits)) : Number(digits)),
    onDuplicateKey: ({ newValue }) => newValue,
  });
}

export function exactInteger(value: bigint): number | bigint {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

// Control and bidirectional characters that JSON leaves unescaped, but that a terminal acts on.
const TERMINAL_CODES = /[\u007f-\u009f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

/** Only valid for JSON or YAML whose strings are all double-quoted. */
export function escapeTerminalCodes(text: string): string {
  return text.replace(TERMINAL_CODES, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function toJson(value: unknown, indent?: number): string {
  return escapeTerminalCodes(stringify(value, null, indent) ?? 'null');
}

/** What `toJson` writes with an indent of 2, and a newline, in pieces: one for each field, or for each item of a list. */
export function* toJsonByItem(fields: object): Generator<string> {
  const write = (value: unknown, indent: string): string => toJson(value, 2).replace(/\n(?!\n)/g, `\n${indent}`);
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  for (const [position, [key, value]] of entries.entries()) {
    yield `${position === 0 ? '{' : ','}\n  ${toJson(key)}: `;
    if (Array.isArray(value) && value.length > 0) {
      for (const [index, item] of value.entries()) yield `${index === 0 ? '[' : ','}\n    ${write(item, '    ')}`;
      yield '\n  ]';
    } else yield write(value, '  ');
  }
  yield entries.length > 0 ? '\n}\n' : '{}\n';
}
