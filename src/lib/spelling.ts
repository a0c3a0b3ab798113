import { distance } from 'fastest-levenshtein';
import { remember } from './collections.ts';

/** Makes `DBInstance` and "DB instance" compare equal. */
export const lettersAndDigits = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');

function normalize(name: string): string {
  return name.toLowerCase().replace(/[-_]/g, '');
}

const MAX_EDITS = 2;

/** The candidate that `word` is probably a typo for. Undefined if none is close, or if two are equally close. */
export function likelySpelling(word: string, candidates: readonly string[]): string | undefined {
  const typed = normalize(word);
  const tolerance = typed.length < 4 ? 0 : typed.length < 8 ? 1 : MAX_EDITS;
  const scored = candidates
    .filter((candidate) => !meansSomethingElse(word, candidate))
    .map((candidate) => ({ candidate, edits: editsBetween(typed, normalize(candidate)) }))
    .filter(({ edits }) => edits <= tolerance)
    .sort((a, b) => a.edits - b.edits);
  const [best, next] = scored;
  return best && best.edits !== next?.edits ? best.candidate : undefined;
}

interface Trie {
  words: string[];
  next: Map<string, Trie>;
}

/** The longest name that Kubernetes allows. It also bounds the depth of the search. */
const MAX_INDEXED_LENGTH = 253;

function buildTrie(words: readonly string[], lettersOf: (word: string) => string[]): Trie {
  const createNode = (): Trie => ({ words: [], next: new Map() });
  const root = createNode();
  for (const word of words.filter(({ length }) => length <= MAX_INDEXED_LENGTH))
    lettersOf(word)
      .reduce((node, letter) => remember(node.next, letter, createNode), root)
      .words.push(word);
  return root;
}

/** `likelySpelling` for many words among the same many candidates. A search visits only those within reach. */
export function indexSpellings(candidates: readonly string[]): (word: string) => string | undefined {
  const root = buildTrie(candidates, (word) => normalize(word).split(''));
  const endings = buildTrie(candidates, (word) => normalize(word).split('').reverse());
  return (word) => {
    const [typed, reached] = [normalize(word), new Set<Trie>()];
    // What follows the last edit must be some candidate's ending, which rules out most places for that edit.
    let lastEditFrom = typed.length - 1;
    for (let node: Trie | undefined = endings; (node = node.next.get(typed.charAt(lastEditFrom)));) lastEditFrom--;
    const visit = (node: Trie | undefined, at: number, edits: number): void => {
      if (!node) return;
      if (at === typed.length) reached.add(node);
      visit(node.next.get(typed.charAt(at)), at + 1, edits);
      if (edits === MAX_EDITS || (edits === MAX_EDITS - 1 && at < lastEditFrom)) return;
      visit(node, at + 1, edits + 1);
      for (const [letter, child] of node.next) {
        visit(child, at, edits + 1);
        if (letter !== typed[at]) visit(child, at + 1, edits + 1);
      }
    };
    visit(root, 0, 0);
    return likelySpelling(
      word,
      [...reached].flatMap(({ words }) => words),
    );
  };
}

function editsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  const swapped = edits === 2 && a.split('').sort().join('') === b.split('').sort().join('');
  return swapped ? 1 : edits;
}

/** Close spellings that are different fields: ipv4 and ipv6, min and max, a reference and an id. */
function meansSomethingElse(a: string, b: string): boolean {
  const [ofA, ofB] = [listMarks(a), listMarks(b)];
  return ofA !== '' && ofB !== '' ? ofA !== ofB : /Refs?$/.test(a) && /(?:ID|ARN)s?$/.test(b);
}

function listMarks(name: string): string {
  return (name.match(/\d+|Refs?$|^min|^max|Min(?=[A-Z]|$)|Max(?=[A-Z]|$)/g) ?? []).join().replace('Refs', 'Ref');
}
