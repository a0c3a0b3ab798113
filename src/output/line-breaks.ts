// Where a value that is too long for one line of a command may be broken.

const TOKEN = /(?:[\w-]|(?<=\d)\.(?=\d))+|./gsu;
/** --redact searches the finished text for account ids, so a break must neither hide one nor make one out of a UUID. */
const TWELVE_DIGITS = /\d{4}-?\d{4}-?\d{4}/;

/** Breaks after a space or punctuation where it can, then beside a word, and last of all between two characters. */
export function breakText(text: string, fits: (part: string, isFirst: boolean) => boolean): string[] {
  const isWhole = (piece: string): boolean => fits(piece, false);
  const pieces = text
    .split(/(?<=[ ,/]|\.(?!\d))/)
    .flatMap((phrase) => (isWhole(phrase) ? phrase : (phrase.match(TOKEN) ?? [])))
    .flatMap((token) => (isWhole(token) || TWELVE_DIGITS.test(token) ? token : Array.from(token)));
  const parts: string[] = [];
  let part = '';
  for (const piece of pieces) {
    if (part !== '' && !fits(part + piece, parts.length === 0)) {
      parts.push(part);
      part = '';
    }
    part += piece;
  }
  return [...parts, part];
}
