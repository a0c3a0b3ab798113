/** Compiles a glob with `*`, `**`, `?`, `[a-z]` and `{a,b}`. A single `*` matches a slash only if `crossesFolders`. */
export function globTest(glob: string, crossesFolders = false): (path: string) => boolean {
  const anyChar = crossesFolders ? '.' : '[^/]';
  let depth = 0;
  const source = glob.replace(/\*\*+\/?|\[!?[\w.-]+\]|[^\w/]/g, (token) => {
    if (token.startsWith('**')) return token.endsWith('/') ? (crossesFolders ? '.*/' : '(?:.*/)?') : '.*';
    if (token.length > 1) return token.replace('!', '^');
    if (token === '*') return `${anyChar}*`;
    if (token === '?') return anyChar;
    if (token === '{') return (depth++, '(?:');
    if (token === '}' && depth > 0) return (depth--, ')');
    return token === ',' && depth > 0 ? '|' : `\\${token}`;
  });
  try {
    const pattern = new RegExp(`^${source}$`);
    return (path) => pattern.test(path);
  } catch {
    // A malformed pattern matches nothing, as in the tools whose globs these are.
    return () => false;
  }
}
