const BREAK = /[\s"',]/;
const MAX_WORD_LENGTH = 300;

/** Where to cut a text, at or before `at`, so that no word is split. Half a secret would not be recognised as one. */
export function breakBefore(text: string, at: number): number {
  for (let index = at; index > 0 && index > at - MAX_WORD_LENGTH; index--)
    if (BREAK.test(text[index] ?? ' ')) return index;
  return at <= MAX_WORD_LENGTH ? 0 : at;
}
