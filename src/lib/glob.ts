/** A test for `*`, `**`, `?`, `[a-z]` and `{a,b}`. A single `*` stops at a slash unless it `crossesFolders`. */
export function globTest(glob: string, crossesFolders = false): (path: string) => boolean {
  const one = crossesFolders ? '.' : '[^/]';
  let depth = 0;
  const source = glob.replace(/\*\*+\/?|\[!?[\w.-]+\]|[^\w/]/g, (token) => {
    if (token.startsWith('**')) return token.endsWith('/') ? (crossesFolders ? '.*/' : '(?:.*/)?') : '.*';
    if (token.length > 1) return token.replace('!', '^');
    if (token === '*') return `${one}*`;
    if (token === '?') return one;
    if (token === '{') return (depth++, '(?:');
    if (token === '}' && depth > 0) return (depth--, ')');
    return token === ',' && depth > 0 ? '|' : `\\${token}`;
  });
  try {
    const pattern = new RegExp(`^${source}$`);
    return (path) => pattern.test(path);
  } catch {
    // The tools, too, take a malformed pattern to match nothing.
    return () => false;
  }
}
