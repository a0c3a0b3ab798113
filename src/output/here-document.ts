// Writes a patch or a manifest as YAML that fits a terminal, and that kubectl reads as the same value.
// The YAML libraries cannot: js-yaml breaks a string only at a space, and yaml breaks one inside a character.
import { parseOwnJson, toJson } from '../lib/json.ts';
import { entriesOf } from '../lib/values.ts';
import { isKeyword } from '../lib/yaml.ts';
import { breakText } from './line-breaks.ts';

/** YAML needs a `?` before a key of more than 1024 characters. */
const MAX_SIMPLE_KEY = 1000;
/** Past this column there is too little room left for breaks to help. */
const MIN_ROOM = 12;

/** No line can end the here-document: each has a key or a dash, or is indented. */
export function toHereDocument(value: unknown, indent: string, width: number): string[] {
  const data = parseOwnJson(toJson(value));
  return isLeaf(data) ? [indent + toJson(data)] : blockLines(data, indent, width);
}

function blockLines(collection: unknown, indent: string, width: number): string[] {
  const inner = `${indent}  `;
  const after = (marker: string, item: unknown): string[] => {
    const lines = inlineLines(`${indent}${marker} `, item, inner, width);
    if (lines) return lines;
    const [first = '', ...rest] = blockLines(item, inner, width);
    return [`${indent}${marker} ${first.slice(inner.length)}`, ...rest];
  };
  if (Array.isArray(collection)) return collection.flatMap((item) => after('-', item));
  return entriesOf(collection).flatMap(([key, item]) => {
    if (scalar(key).length > MAX_SIMPLE_KEY) return [...after('?', key), ...after(':', item)];
    const lead = `${indent}${scalar(key)}:`;
    return inlineLines(`${lead} `, item, inner, width) ?? [lead, ...blockLines(item, inner, width)];
  });
}

/** A value that starts on the line of its key or dash. Undefined for a collection that needs lines of its own. */
function inlineLines(lead: string, value: unknown, indent: string, width: number): string[] | undefined {
  const entries = entriesOf(value);
  if (entries.some(([, item]) => !isLeaf(item))) return undefined;
  const items = entries.map(([key, item]) => (Array.isArray(value) ? '' : `${scalar(key)}: `) + scalar(item));
  const flow = Array.isArray(value) ? `[${items.join(', ')}]` : `{${items.join(', ')}}`;
  const line = lead + (isLeaf(value) ? scalar(value) : flow);
  if (line.length <= Math.min(width, MAX_SIMPLE_KEY)) return [line];
  if (typeof value !== 'string') return isLeaf(value) ? [line] : undefined;
  return brokenString(lead, value, indent, width);
}

/** In double quotes, a backslash joins two lines, and drops the second one's indentation. */
function brokenString(lead: string, text: string, indent: string, width: number): string[] {
  const write = (start: string): string[] => {
    const toLine = (part: string, isFirst: boolean): string =>
      isFirst ? `${start}"${escape(part)}` : indent + escape(part).replace(/^ /, '\\ ');
    const limit = Math.max(width, indent.length + MIN_ROOM);
    return breakText(text, (part, isFirst) => toLine(part, isFirst).length < limit).map(
      (part, index, parts) => toLine(part, index === 0) + (index < parts.length - 1 ? '\\' : '"'),
    );
  };
  const [beside, below] = [write(lead), write(indent)];
  const isBetterBelow = lead.length > indent.length && (below.length === 1 || (beside[0] ?? '').length > width);
  return isBetterBelow ? [lead.trimEnd(), ...below] : beside;
}

function isLeaf(value: unknown): boolean {
  return entriesOf(value).length === 0;
}

/** kubectl reads YAML 1.1, in which `on`, `0777` and much else that starts with no letter is no string. */
function scalar(value: unknown): string {
  if (typeof value !== 'string') return toJson(value);
  return /^[A-Za-z/][\w./-]*$/.test(value) && !isKeyword(value) ? value : `"${escape(value)}"`;
}

/** As in JSON, except for what YAML refuses. From JSON, too, kubectl reads half a surrogate pair as U+FFFD. */
function escape(text: string): string {
  return toJson(text.replace(/\p{Cs}/gu, '\uFFFD'))
    .slice(1, -1)
    .replace(/[\uFEFF\uFFFE\uFFFF]/g, (code) => `\\u${code.charCodeAt(0).toString(16)}`);
}
