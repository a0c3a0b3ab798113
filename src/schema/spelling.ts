import { distance } from 'fastest-levenshtein';
import type { Schema } from './crd.ts';

function folded(name: string): string {
  return name.toLowerCase().replace(/[-_]/g, '');
}

/** The one candidate that `word` is probably a slip for. */
export function likelySpelling(word: string, candidates: readonly string[]): string | undefined {
  const typed = folded(word);
  const tolerance = typed.length < 4 ? 0 : typed.length < 8 ? 1 : 2;
  const scored = candidates
    .filter((candidate) => !meansSomethingElse(word, candidate))
    .map((candidate) => ({ candidate, slips: slipsBetween(typed, folded(candidate)) }))
    .filter(({ slips }) => slips <= tolerance)
    .sort((a, b) => a.slips - b.slips);
  const [best, next] = scored;
  return best && best.slips !== next?.slips ? best.candidate : undefined;
}

function slipsBetween(a: string, b: string): number {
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

/** Old name to new name, for the sibling fields that one schema lost and gained. */
export function likelyRenames(from: Record<string, Schema>, to: Record<string, Schema>): Map<string, string> {
  const renames = new Map<string, string>();
  const removed = Object.keys(from).filter((name) => !Object.hasOwn(to, name));
  if (removed.length === 0) return renames;
  const added = Object.keys(to).filter((name) => !Object.hasOwn(from, name));
  for (const name of removed) {
    const sameType = added.filter((candidate) => to[candidate]?.type === from[name]?.type);
    const shortened = sameType.filter((candidate) => endsWithWords(name, candidate) || endsWithWords(candidate, name));
    const newName = likelySpelling(name, sameType) ?? (shortened.length === 1 ? shortened[0] : undefined);
    if (newName) renames.set(name, newName);
  }
  // Two fields cannot both have become one.
  const targets = [...renames.values()];
  return new Map([...renames].filter(([, newName]) => targets.indexOf(newName) === targets.lastIndexOf(newName)));
}

/** ACK drops the kind from the front of a name: replicationGroupDescription becomes description. */
function endsWithWords(long: string, short: string): boolean {
  const start = long.length - short.length;
  return start > 0 && /[A-Z]/.test(long.charAt(start)) && long.slice(start).toLowerCase() === short.toLowerCase();
}
