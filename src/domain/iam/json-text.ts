// Reads JSON that a string field holds. Parts of it may be placeholders, which stand for any valid value.
import { parse } from 'lossless-json';
import { tryParseJson } from '../../lib/json.ts';
import type { Key } from '../crd/path.ts';

export interface DocumentFault {
  /** An `error` is what AWS is known to refuse. */
  severity: 'error' | 'warning';
  /** The element at fault. Empty for the document as a whole. */
  at: Key[];
  /** The element's value, which `problem` follows. It is kept apart so that it can be masked. */
  value?: unknown;
  /** What is wrong, to follow the element's name, such as `has no Effect`. */
  problem: string;
  fix: string;
  isOverQuota?: true;
  /** The line of the document, from 1. */
  line?: number;
}

/** Takes the place of each character of a placeholder, so that positions stay the same. It is in a private use area. */
const UNKNOWN = '\uE000';

export const isUnknown = (value: unknown): boolean => typeof value === 'string' && value.includes(UNKNOWN);
export const withoutUnknown = (text: string): string => text.replaceAll(UNKNOWN, '');

export interface JsonText {
  /** The text with its placeholders blanked out. */
  text: string;
  /** Undefined if the text is not JSON, or if that depends on a placeholder. */
  value?: unknown;
  faults: DocumentFault[];
}

/** The `value` of `readJsonText`, without the slow search for faults. */
export const parseJsonText = (written: string): unknown => tryParseJson(blankPlaceholders(written).text);

/** With `isLiteral`, nothing is a placeholder: the text is what was sent to AWS. */
export function readJsonText(written: string, isLiteral: boolean): JsonText {
  const { text, certainUntil } = isLiteral ? { text: written, certainUntil: Infinity } : blankPlaceholders(written);
  const lineAt = (position: number): number => written.slice(0, position).split('\n').length;
  const faults: DocumentFault[] = [];
  try {
    parse(text, null, {
      onDuplicateKey({ key, position }) {
        if (faults.length > 0 || isUnknown(key)) return;
        const [problem, fix] = [`has the key ${JSON.stringify(key)} twice in one object`, 'Merge the two into one.'];
        faults.push({ severity: 'warning', at: [], problem, fix, line: lineAt(position) });
      },
    });
  } catch (error) {
    const [, complaint = '', offset] = /^(.*) at position (\d+)$/s.exec((error as Error).message) ?? [];
    if (offset === undefined || Number(offset) >= certainUntil) return { text, faults: [] };
    const [position, what, fix] = explainSyntax(text, Number(offset), complaint);
    const [line, column] = [lineAt(position), position - written.slice(0, position).lastIndexOf('\n')];
    const place = written.trim().includes('\n') ? `its line ${line}` : `character ${column}`;
    // Some services stop reading at the end of the first value.
    const severity = complaint.startsWith('Expected end') ? 'warning' : 'error';
    return { text, faults: [{ severity, at: [], problem: `is not JSON: ${what}, at ${place}`, fix, line }] };
  }
  return { text, value: tryParseJson(text), faults };
}

/** The parser's own message is not shown, because it may quote a secret. */
function explainSyntax(text: string, position: number, complaint: string): [number, what: string, fix: string] {
  const previous = Math.max(text.slice(0, position).trimEnd().length - 1, 0);
  const found = text.charAt(position);
  if (found === '') return [previous, 'it ends too soon', 'Close each quote, brace and bracket.'];
  if (/[#/]/.test(found)) return [position, 'it has a comment', 'Move the comment out of the string.'];
  if (complaint.startsWith('Expected end'))
    return [position, 'text follows its end', 'Remove it, or match the braces.'];
  if (/^Invalid (?:character|escape|unicode)/.test(complaint))
    return [position, 'a string has a line break or a bad escape', 'Close the string, or escape the character.'];
  if (/[\]}]/.test(found) && text[previous] === ',')
    return [previous, 'a comma has nothing after it', 'Remove the comma.'];
  if (complaint.startsWith('Comma'))
    return /[\]}:]/.test(found)
      ? [position, `"${found}" is out of place`, 'Match the braces and brackets before it.']
      : [previous, 'a comma is missing', 'Add the comma.'];
  if (complaint.startsWith('Colon')) return [previous, 'a colon is missing', 'Add the colon after the key.'];
  return /[,:[\]{}]/.test(found)
    ? [position, `"${found}" is out of place`, 'Remove it, or add what is missing before it.']
    : [position, 'text is not in double quotes', 'Write JSON, with each key and string in double quotes.'];
}

/** `certainUntil` is the position of the first placeholder that may stand for more or less than one value. */
function blankPlaceholders(written: string): { text: string; certainUntil: number } {
  const tokens = /\\.|"|\$+\{|\$\([^()"]*\)|\$[a-z_]\w+|\{\{|<[\w .-]+>|\b__[A-Z][A-Z\d_]*/gis;
  let [text, inString, certainUntil] = ['', false, Infinity];
  if (!/[$<]|\{\{|__/.test(written)) return { text: written, certainUntil };
  for (let match = tokens.exec(written); match; match = tokens.exec(written)) {
    const { 0: token, index } = match;
    if (token === '"') inString = !inString;
    if (token === '"' || token.startsWith('\\')) continue;
    const end = token.endsWith('{') ? findClosingBrace(written, index) : tokens.lastIndex;
    if (end === undefined) return { text: '', certainUntil: 0 };
    const before = written.slice(text.length, index);
    const isOneValue = before.trimEnd().endsWith(':') && /^\s*[,}]/.test(written.slice(end));
    if (!inString && !isOneValue) certainUntil = Math.min(certainUntil, index);
    text += before + (inString ? UNKNOWN.repeat(end - index) : `"${UNKNOWN.repeat(Math.max(end - index - 2, 1))}"`);
    tokens.lastIndex = text.length;
  }
  return { text: text + written.slice(text.length), certainUntil };
}

/** The position after the expression. It may have braces and strings of its own, as in CEL. */
function findClosingBrace(text: string, start: number): number | undefined {
  let [depth, quote] = [0, ''];
  for (let at = start; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === '\\') at++;
    else if (quote) quote = character === quote ? '' : quote;
    else if (character === '"' || character === "'") quote = character;
    else if (character === '{') depth++;
    else if (character === '}' && --depth === 0) return at + 1;
  }
  return undefined;
}
