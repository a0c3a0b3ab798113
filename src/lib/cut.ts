const BREAK = /[\s"',]/;
const MAX_WORD_LENGTH = 300;

/** Where to cut a text, at or before `at`, without splitting a word: half a secret would escape masking. */
export function breakBefore(text: string, at: number): number {
  for (let index = at; index > 0 && index > at - MAX_WORD_LENGTH; index--)
    if (BREAK.test(text[index] ?? ' ')) return index;
  return at <= MAX_WORD_LENGTH ? 0 : at;
}
