// Splits a Go file into its top-level declarations. Controllers are formatted by gofmt, so each starts at a line's
// first column, and no parser is needed.

const COMMENT_OR_LITERAL = /\/\/[^\n]*|\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"|`[^`]*`|'(?:[^'\\\n]|\\.)+'/g;
const STRING = /"(?:[^"\\\n]|\\.)*"/g;

/** Drops comments, and empties the literals that could be mistaken for code: raw strings span lines, and runes hold quotes. */
function withoutComments(source) {
  return source.replace(COMMENT_OR_LITERAL, (token) => (token[0] === '"' ? token : token[0] === '/' ? '' : '""'));
}

export function withoutStrings(code) {
  return code.replace(STRING, '""');
}

export function findStringLiterals(code) {
  return (code.match(STRING) ?? []).map((literal) => literal.slice(1, -1));
}

/** `{imports, declarations}`: the path of each import by its name, and `{name, isMethod, text}` for each function and value. */
export function parseGoFile(source) {
  const imports = new Map();
  const declarations = [];
  for (const text of withoutComments(source).split(/^(?=(?:func|var|const|type|import)\b)/m)) {
    if (text.startsWith('import')) {
      for (const [, alias, path] of text.slice('import'.length).matchAll(/(\w+)?[ \t]*"([^"]+)"/g))
        imports.set(alias ?? path.split('/').at(-1), path);
    } else if (text.startsWith('func')) {
      const [, receiver, name] = /^func (\([^)]*\) )?(\w+)/.exec(text) ?? [];
      if (name) declarations.push({ name, isMethod: receiver !== undefined, text });
    } else if (/^(?:var|const)\b/.test(text)) {
      const values = /^\w+ \(/.test(text) ? text.split(/^\t(?=\w)/m).slice(1) : [text.replace(/^\w+ /, '')];
      for (const value of values) declarations.push({ name: /^\w*/.exec(value)[0], isMethod: false, text: value });
    }
  }
  return { imports, declarations };
}
