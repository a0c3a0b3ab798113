import { quote } from 'shlex';

const HIDDEN = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/u;
const EVERY_HIDDEN = new RegExp(HIDDEN, 'gu');

/** Quotes one shell argument. Control characters are escaped with `$'...'`, so that it stays on one line. */
export function shellWord(word: string): string {
  // zsh replaces `=name` with a program's path, at the start of a word and after a colon in an assignment.
  if (!HIDDEN.test(word)) return quote(word) === word && /(?:^|:)=/.test(word) ? `'${word}'` : quote(word);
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
