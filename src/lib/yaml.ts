// YAML as kubectl reads it: 1.1 booleans and integers, and no timestamps or base 60.
import { DEFAULT_SCHEMA, FAILSAFE_SCHEMA, Type, dump, load, type LoadOptions } from 'js-yaml';
import { AliasBudget } from './alias-budget.ts';
import { escapeTerminalCodes, exactInteger, parseOwnJson, toJson } from './json.ts';
import { limits } from './limits.ts';

const TRUE = new Set('y Y yes Yes YES true True TRUE on On ON'.split(' '));
const FALSE = new Set('n N no No NO false False FALSE off Off OFF'.split(' '));
const NULLS = new Set(['', '~', 'null', 'Null', 'NULL']);
const INTEGER = /^[-+]?(?:0[xX][\da-fA-F]+|0[bB][01]+|0[oO]?[0-7]+|0|[1-9]\d*)$/;
const FLOAT = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?$/;

function scalar(name: string, resolve: (text: string) => boolean, construct: (text: string) => unknown): Type {
  return new Type(`tag:yaml.org,2002:${name}`, {
    kind: 'scalar',
    resolve: (text: string | null) => resolve(text ?? ''),
    construct,
  });
}

function numericText(text: string): string {
  // A fast path: digits, signs and "." sort before ":", so text that starts with a letter skips the regex.
  return text < ':' && /^(?:[-+\d]|\.\d)/.test(text) ? text.replaceAll('_', '') : '';
}

function toInteger(text: string): number | bigint {
  const unsigned = numericText(text).replace(/^[-+]/, '');
  const magnitude = BigInt(unsigned.replace(/^0(?=\d)/, '0o'));
  return exactInteger(text.startsWith('-') ? -magnitude : magnitude);
}

// prettier-ignore
const KUBECTL_SCHEMA = FAILSAFE_SCHEMA.extend({
  implicit: [
    scalar('null', (text) => NULLS.has(text), () => null),
    scalar('bool', (text) => TRUE.has(text) || FALSE.has(text), (text) => TRUE.has(text)),
    scalar('int', (text) => INTEGER.test(numericText(text)), toInteger),
    scalar('float', (text) => FLOAT.test(numericText(text)) && Number.isFinite(Number(numericText(text))), (text) => Number(numericText(text))),
    scalar('merge', (text) => text === '<<', (text) => text),
  ],
  explicit: [
    scalar('binary', () => true, (text) => Buffer.from(text, 'base64').toString()),
    scalar('timestamp', () => true, (text) => text),
  ],
});

// `json` lets the last duplicate key win.
const LOAD_OPTIONS: LoadOptions & { maxDepth: number; maxTotalMergeKeys: number } = {
  schema: KUBECTL_SCHEMA,
  json: true,
  maxDepth: limits.nesting,
  // No limit here, because AliasBudget already counts merged keys.
  maxTotalMergeKeys: -1,
};

/** Whether YAML reads this unquoted word as a boolean or null instead of a string. */
export function isKeyword(word: string): boolean {
  return word.length <= 'false'.length && (TRUE.has(word) || FALSE.has(word) || NULLS.has(word));
}

export function parseYaml(text: string, aliases = new AliasBudget()): unknown {
  return load(text, { ...LOAD_OPTIONS, listener: aliases.listenerFor(text) });
}

// The `resolve` of this type makes js-yaml quote every string that kubectl would read as a number.
const WRITE_SCHEMA = DEFAULT_SCHEMA.extend({
  implicit: [
    new Type('!bigint', {
      kind: 'scalar',
      resolve: (text: string) => INTEGER.test(numericText(text)) || FLOAT.test(numericText(text)),
      predicate: (value) => typeof value === 'bigint',
      represent: (value: unknown) => String(value),
    }),
  ],
});

/** js-yaml copies a block's text at every level above it, which is slow, so deeper values use flow style. */
const MAX_BLOCK_DEPTH = 20;

/** From the depth `flowLevel` down, lists and maps are written on one line. */
export function toYaml(value: unknown, flowLevel = MAX_BLOCK_DEPTH): string {
  return writeYaml((write) => [write(value)], flowLevel);
}

/** The YAML of what `toJson` writes for the fields. A list is converted item by item, in far less memory than whole. */
export function toYamlByItem(fields: object): string {
  return writeYaml((write) =>
    Object.entries(fields).flatMap(([key, value]: [string, unknown]) => {
      const writeField = (part: unknown): string => write(parseOwnJson(toJson({ [key]: part })));
      if (!Array.isArray(value) || value.length === 0) return value === undefined ? [] : writeField(value);
      return value.map((item, index) => writeField([item]).slice(index === 0 ? 0 : `${key}:\n`.length));
    }),
  );
}

function writeYaml(toPieces: (write: (value: unknown) => string) => string[], flowLevel = MAX_BLOCK_DEPTH): string {
  const options = { schema: WRITE_SCHEMA, flowLevel, lineWidth: -1, noRefs: true, skipInvalid: true };
  const pieces = toPieces((value) => dump(value, options));
  // js-yaml does not escape bidirectional marks, and only double-quoted strings can, so dump again with quotes.
  return pieces.every((text) => escapeTerminalCodes(text) === text)
    ? pieces.join('')
    : toPieces((value) => escapeTerminalCodes(dump(value, { ...options, forceQuotes: true, quotingType: '"' }))).join(
        '',
      );
}
