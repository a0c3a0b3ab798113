/** Undoes line wrapping in pasted text: each run of white space, real or escaped, becomes one space. */
export function unwrap(text: string): string {
  return text
    .replace(/\\[nt]/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}
