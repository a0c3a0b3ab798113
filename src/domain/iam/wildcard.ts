import { remember } from '../../lib/collections.ts';

/** Matches IAM's `*` and `?`. Each piece between stars is matched at its first occurrence, with no backtracking. */
export function matchesWildcard(pattern: string, text: string): boolean {
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop();
  if (!matchesAt(first, text, 0)) return false;
  if (last === undefined) return text.length === first.length;
  let from = first.length;
  for (const piece of middle) {
    const at = indexOfPiece(piece, text, from);
    if (at < 0) return false;
    from = at + piece.length;
  }
  return from + last.length <= text.length && matchesAt(last, text, text.length - last.length);
}

/** Letter case counts in an ARN, but not in an action. */
export function matchesAction(pattern: string, action: string): boolean {
  return matchesWildcard(pattern.toLowerCase(), action.toLowerCase());
}

function matchesAt(piece: string, text: string, start: number): boolean {
  if (start + piece.length > text.length) return false;
  for (let at = 0; at < piece.length; at++) if (piece[at] !== '?' && piece[at] !== text[start + at]) return false;
  return true;
}

const regExpCache = new Map<string, RegExp>();

function indexOfPiece(piece: string, text: string, from: number): number {
  if (piece.length > text.length - from) return -1;
  if (!piece.includes('?')) return text.indexOf(piece, from);
  // This regular expression has no repetition, and so cannot backtrack.
  const search = remember(
    regExpCache,
    piece,
    () => new RegExp(piece.replace(/[^\w?]/g, '\\$&').replaceAll('?', '.'), 'gs'),
  );
  search.lastIndex = from;
  return search.exec(text)?.index ?? -1;
}

export function hasWildcard(pattern: string): boolean {
  return /[*?]/.test(pattern);
}
