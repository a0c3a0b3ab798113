// Reads .ack-doctor.yaml, and says what is wrong with it.
import type { OutputUnit, Schema } from '@cfworker/json-schema';
import SCHEMA from '../../../docs/config.schema.json' with { type: 'json' };
import type { Key } from '../../domain/crd/path.ts';
import { NO_CONFIG, toConfig, type Config } from '../../domain/repository/config.ts';
import type { LocatedValue, SourceLocation } from '../../domain/repository/manifests.ts';
import { readText } from '../../io/files/read.ts';
import { exists } from '../../io/repository/tree.ts';
import { UserError } from '../../lib/errors.ts';
import { toJson } from '../../lib/json.ts';
import { listOf } from '../../lib/phrases.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import { dig, fieldsAt, textsAt } from '../../lib/values.ts';
import { parseLocated } from './files.ts';

/** `name` is the file as the user would type it. Throws a UserError. */
export async function readConfig(file: string, name: string): Promise<Config> {
  const text = exists(file) ? await readText(file) : '';
  const [document, another] = parseLocated(text, name, name);
  if (!document) return NO_CONFIG;
  if (another) reject(another.locate([]), 'the configuration must be one map');
  rejectRepeatedKey(text, name);
  const { Validator } = await import('@cfworker/json-schema');
  // Through JSON, because the validator throws on a bigint.
  const { errors } = new Validator(SCHEMA as Schema, '7', false).validate(JSON.parse(toJson(document.value)));
  // The other errors only say that something below them is wrong.
  const first = errors.find(({ keyword }) => !/^(?:properties|additionalProperties|items|false)$/.test(keyword));
  for (const { keyword, keywordLocation, instanceLocation } of errors)
    if (keyword === 'additionalProperties') rejectUnknownField(document, toKeys(instanceLocation), keywordLocation);
  if (first) reject(document.locate(toKeys(first.instanceLocation)), explain(first, document));
  return toConfig(document);
}

function reject({ file, line }: SourceLocation, why: string): never {
  throw new UserError(`${file}:${line}: ${why}`);
}

/** The parser keeps only the last, as kubectl does, so pasted lines would silently replace a list. */
function rejectRepeatedKey(text: string, file: string): void {
  const keys = text.split(/\r\n?|\n/).map((line) => /^["']?(\w+)["']? *:/.exec(line)?.[1]);
  const seen = new Set<string>();
  const index = keys.findIndex((key) => key && (seen.has(key) || !seen.add(key)));
  if (index < 0) return;
  reject(
    { file, line: index + 1 },
    `${keys[index]} is at line ${keys.indexOf(keys[index]) + 1} too; join the two lists`,
  );
}

const toKeys = (pointer: string): Key[] =>
  pointer
    .split('/')
    .slice(1)
    .map((key) => (/^\d+$/.test(key) ? Number(key) : decodeURI(key)));

function describe(keys: readonly Key[]): string {
  const last = keys.at(-1) ?? 'the configuration';
  if (typeof last !== 'number') return last;
  return keys[0] === 'approved' ? 'an approval' : `an entry of ${keys.at(-2)}`;
}

function suggest(word: unknown, known: string[]): string {
  const likely = likelySpelling(String(word), known);
  return likely ? `. Did you mean ${likely}?` : '';
}

function rejectUnknownField(document: LocatedValue, keys: Key[], rule: string): void {
  const known = Object.keys(dig(SCHEMA, ...toKeys(rule).slice(0, -1), 'properties') ?? {});
  const unknown = Object.keys(fieldsAt(document.value, ...keys)).find((key) => !known.includes(key));
  if (unknown === undefined || known.length === 0) return;
  const advice = suggest(unknown, known) || `, only ${listOf(known, known.length)}`;
  reject(document.locate([...keys, unknown]), `${describe(keys)} has no field "${unknown}"${advice}`);
}

const TYPES: Record<string, string> = { object: 'a map', array: 'a list', string: 'a string' };

/** Never quotes a value, which may be a chart's. */
function explain({ keyword, keywordLocation, instanceLocation }: OutputUnit, document: LocatedValue): string {
  const keys = toKeys(instanceLocation);
  const [subject, value] = [describe(keys), dig(document.value, ...keys)];
  const wanted = textsAt([dig(SCHEMA, ...toKeys(keywordLocation))].flat());
  if (keyword === 'required') return `${subject} needs its ${wanted.find((key) => dig(value, key) === undefined)}`;
  if (keyword === 'enum') return `${subject} must be one of ${wanted.join(', ')}${suggest(value, wanted)}`;
  if (keyword !== 'type' || value === null) return `${subject} is empty`;
  return `${subject} must be ${TYPES[wanted[0] ?? '']}${wanted[0] === 'string' && typeof value !== 'object' ? '; put it in quotes' : ''}`;
}
