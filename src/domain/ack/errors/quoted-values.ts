// Finds a spec's value in an error's text: whole, and not as part of a longer name.

/** The position of the first such occurrence, or -1. With `insideArn`, it may also follow a colon or a slash. */
export function findQuotedValue(text: string, value: string, { insideArn = false } = {}): number {
  const partOfName = insideArn ? /[\w-]/ : /[^\s'"`,;=()[\]{}\\]/;
  for (let at = value ? text.indexOf(value) : -1; at >= 0; at = text.indexOf(value, at + 1)) {
    const end = at + value.length;
    if (!partOfName.test(text[at - 1] ?? '') && !/^(?:[\w/-]|[.:]\w)/.test(text.slice(end, end + 2))) return at;
  }
  return -1;
}

export const quotesValue = (text: string, value: string): boolean => findQuotedValue(text, value) >= 0;
