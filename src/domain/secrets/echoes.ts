// Masks echoes: places where a text repeats a known secret. Linear in the text, however many secrets there are.
import { MASK } from './values.ts';

/** Matches escapes such as `\n` so that they count as punctuation. Only the capture group is a word. */
const TOKEN = /\\(?:u[\da-f]{4}|[nrt])|([\p{L}\p{N}]+)/gu;
const ARN = /\barn:aws[\w-]*:[^\s"',]+/g;
/** A secret with more words than this is split into runs of this length, which are matched separately. */
const MAX_RUN_LENGTH = 8;

interface Word {
  text: string;
  start: number;
  end: number;
}

/** The punctuation at the two ends of a secret, and what replaces the secret. */
interface Ends {
  before: string;
  after: string;
  mask: string;
}

/** Matches on words and ignores what lies between them, because a quoted value may have been escaped or wrapped. */
export class Echoes {
  private readonly runPrefixes = new Set<string>();
  private readonly runs = new Map<string, Ends>();

  add(secret: string, mask = MASK): void {
    const words = splitWords(secret);
    const ends = { before: secret.slice(0, words[0]?.start), after: secret.slice(words.at(-1)?.end), mask };
    for (let next = 0; next < words.length; next += MAX_RUN_LENGTH) {
      const from = Math.max(Math.min(next, words.length - MAX_RUN_LENGTH), 0);
      let run = '';
      for (const { text } of words.slice(from, from + MAX_RUN_LENGTH)) {
        if (run) this.runPrefixes.add(run);
        run = run ? `${run} ${text}` : text;
      }
      this.runs.set(run, ends);
    }
  }

  /** With `quotedOnly`, masks a secret only if it is quoted or bracketed. Never masks part of an ARN. */
  mask(text: string, quotedOnly = false): string {
    if (this.runs.size === 0) return text;
    const words = splitWords(text.replace(ARN, (arn) => ' '.repeat(arn.length)));
    let [masked, copiedUpTo] = ['', 0];
    // The index of the last masked word. -2 keeps word 0 from looking adjacent to an earlier match.
    let lastMasked = -2;
    for (const [index, word] of words.entries()) {
      const found = this.longestRunAt(words, index);
      if (!found || found.last <= lastMasked) continue;
      const { before, after, mask } = found.ends;
      const start = text.endsWith(before, word.start) ? word.start - before.length : word.start;
      const end = text.startsWith(after, found.end) ? found.end + after.length : found.end;
      if (quotedOnly && !isQuoted(text, start, end)) continue;
      // A match that directly continues the previous one shares its mask.
      if (index > lastMasked + 1 || start - copiedUpTo > 2)
        masked += text.slice(copiedUpTo, Math.max(start, copiedUpTo)) + mask;
      [copiedUpTo, lastMasked] = [end, found.last];
    }
    return masked + text.slice(copiedUpTo);
  }

  private longestRunAt(words: Word[], first: number): { last: number; end: number; ends: Ends } | undefined {
    let found;
    let run = '';
    for (let last = first, word = words[last]; word; word = words[++last]) {
      run = run ? `${run} ${word.text}` : word.text;
      const ends = this.runs.get(run);
      if (ends) found = { last, end: word.end, ends };
      if (!this.runPrefixes.has(run)) break;
    }
    return found;
  }
}

function splitWords(text: string): Word[] {
  const words: Word[] = [];
  for (const { 1: word, index } of text.matchAll(TOKEN))
    if (word) words.push({ text: word, start: index, end: index + word.length });
  return words;
}

function isQuoted(text: string, start: number, end: number): boolean {
  return /(?:["'`=([]|: |[Vv]alue )$/.test(text.slice(Math.max(start - 6, 0), start)) && text[end] !== '-';
}
