// Normalises error texts, which arrive escaped by JSON logs, folded by YAML and wrapped by terminals.
import { breakBefore } from '../../lib/cut.ts';

const ESCAPES: Record<string, string> = { n: '\n', r: '\n', t: ' ', u003c: '<', u003e: '>', u0026: '&' };
const MAX_EXCERPT_LENGTH = 700;
const CONTEXT_BEFORE = 250;

/** Undoes escapes, and collapses white space. A line break is kept as `\n`, because it may have split a word. */
export function tidy(text: string): string {
  return text
    .replace(/\\\r?\n[ \t]*/g, '')
    .replace(/\\{1,8}([nrt"/ ]|u003[ce]|u0026)/g, (_, code: string) => ESCAPES[code] ?? code)
    .replace(/\s+/g, (run) => (run.includes('\n') ? '\n' : ' '))
    .trim();
}

/** A regular expression source that matches these words in tidied text, even if a line break splits them. */
export function wrappable(words: string): string {
  return words.replaceAll(' ', '').split('').join('\\s?');
}

/** A one-line excerpt of bounded length, starting a little before `at`. */
export function formatExcerpt(tidied: string, at: number): string {
  const text = tidied.replaceAll('\n', ' ');
  const start = text.length > MAX_EXCERPT_LENGTH ? breakBefore(text, Math.max(at - CONTEXT_BEFORE, 0)) : 0;
  const rest = text.slice(start).replace(/(failure message: [\w-]{16})[\w-]+(?: [\w-]{30,})*/g, '$1...');
  return `${start > 0 ? '...' : ''}${rest.slice(0, breakBefore(rest, MAX_EXCERPT_LENGTH))}${rest.length > MAX_EXCERPT_LENGTH ? '...' : ''}`;
}
