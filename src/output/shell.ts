import { quote } from 'shlex';

const HIDDEN = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/u;
const EVERY_HIDDEN = new RegExp(HIDDEN, 'gu');

/** Quotes one shell argument. Control characters are escaped with `$'...'`, so that it stays on one line. */
export function shellWord(word: string): string {
  if (!HIDDEN.test(word)) return word.startsWith('=') ? `'='${quote(word.slice(1))}` : quote(word);
  const escape = (character: string): string =>
    [...Buffer.from(character)].map((byte) => `\\x${byte.toString(16).padStart(2, '0')}`).join('');
  return `$'${word.replace(/[\\'!]/g, escape).replace(EVERY_HIDDEN, escape)}'`;
}

export function shellLine(words: readonly string[]): string {
  return words.map(shellWord).join(' ');
}

/** Replaces control characters, so that a terminal only displays the text and does not act on it. */
export function printable(text: string): string {
  return text.replace(/[\t\r\n]+/g, ' ').replace(EVERY_HIDDEN, '\uFFFD');
}
