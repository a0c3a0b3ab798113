import { distance } from 'fastest-levenshtein';

/** Makes `DBInstance` and "DB instance" compare equal. */
export const lettersAndDigits = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');

function normalize(name: string): string {
  return name.toLowerCase().replace(/[-_]/g, '');
}

/** The candidate that `word` is probably a typo for. Undefined if none is close, or if two are equally close. */
export function likelySpelling(word: string, candidates: readonly string[]): string | undefined {
  const typed = normalize(word);
  const tolerance = typed.length < 4 ? 0 : typed.length < 8 ? 1 : 2;
  const scored = candidates
    .filter((candidate) => !meansSomethingElse(word, candidate))
    .map((candidate) => ({ candidate, edits: editsBetween(typed, normalize(candidate)) }))
    .filter(({ edits }) => edits <= tolerance)
    .sort((a, b) => a.edits - b.edits);
  const [best, next] = scored;
  return best && best.edits !== next?.edits ? best.candidate : undefined;
}

function editsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  const swapped = edits === 2 && a.split('').sort().join('') === b.split('').sort().join('');
  return swapped ? 1 : edits;
}

/** Close spellings that are different fields: ipv4 and ipv6, min and max, a reference and an id. */
function meansSomethingElse(a: string, b: string): boolean {
  const marks = (name: string): string =>
    (name.match(/\d+|Refs?$|^min|^max|Min(?=[A-Z]|$)|Max(?=[A-Z]|$)/g) ?? []).join().replace('Refs', 'Ref');
  return marks(a) !== '' && marks(b) !== '' ? marks(a) !== marks(b) : /Refs?$/.test(a) && /(?:ID|ARN)s?$/.test(b);
}
