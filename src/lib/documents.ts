// Splits and parses a file of YAML or JSON documents as kubectl does, with errors that never quote the file.
import { YAMLException } from 'js-yaml';
import { AliasBudget } from './alias-budget.ts';
import { UserError, messageOf } from './errors.ts';
import { tryParseJson } from './json.ts';
import { LimitError, limits, tooDeep } from './limits.ts';
import { isFields, listAt, textAt } from './values.ts';
import { parseYaml } from './yaml.ts';

export interface Location {
  file: string;
  /** The document's number in the file, from 1, not counting empty documents. */
  document: number;
  line: number;
}

export interface Document {
  value: unknown;
  location: Location;
  /** The template path from the `# Source:` comment that `helm template` prints. */
  template?: string;
  /** For an item of a `List` or array: its path within the document, such as `['items', 2]`. */
  within?: (string | number)[];
}

export interface Chunk {
  text: string;
  line: number;
}

/**
 * The documents of a YAML or JSON text, with each `List` replaced by its items.
 * A document whose text fails `worthParsing` is skipped, and is not counted.
 */
export function parseDocuments(
  text: string,
  file: string,
  worthParsing?: (text: string) => boolean,
  aliases = new AliasBudget(),
): Document[] {
  const documents: Document[] = [];
  let count = 0;
  let carried: string | undefined;
  for (const chunk of splitDocuments(text)) {
    const source = chunk.text.includes('# Source: ') ? /^# Source: (\S+)/m.exec(chunk.text)?.[1] : undefined;
    const template = source ?? carried;
    // Where a template has two `---` in a row, Helm prints the second between the comment and its object.
    carried = source && chunk.text.trimEnd().endsWith(`# Source: ${source}`) ? source : undefined;
    if (worthParsing && !worthParsing(chunk.text)) continue;
    const value = parseChunk(chunk, file, aliases);
    if (value === null || value === undefined) continue;
    const location = { file, document: ++count, line: chunk.line + leadingLines(chunk.text) };
    for (const item of flattenLists(value)) documents.push({ ...item, location, template });
  }
  return documents;
}

// These match the end of a document. Like kubectl, split at `---` before parsing.
// JSON values may also simply follow one another, as jq prints them.
const YAML_BOUNDARY = /\n(?=---(?:\s|$))/g;
const JSON_BOUNDARY = /\}[ \t\r]*\n(?=[\r\n]*\{)|\n(?=---(?:\s|$))/g;

export function* splitDocuments(text: string): Generator<Chunk> {
  // Concatenated files can each start with a byte order mark.
  const withoutBom = text.includes('\uFEFF') ? text.replace(/^\uFEFF/gm, '') : text;
  const normalized = withoutBom.includes('\r') ? withoutBom.replace(/\r\n?/g, '\n') : withoutBom;
  let [start, line] = [0, 1];
  for (const match of normalized.matchAll(/^\s*\{/.test(normalized) ? JSON_BOUNDARY : YAML_BOUNDARY)) {
    const part = normalized.slice(start, match.index + match[0].length);
    yield { text: part, line };
    start += part.length;
    for (let at = part.indexOf('\n'); at >= 0; at = part.indexOf('\n', at + 1)) line++;
  }
  yield { text: normalized.slice(start), line };
}

function leadingLines(text: string): number {
  const firstContent = text.search(/^(?!---)[ \t]*[^\s#]/m);
  return text.slice(0, Math.max(firstContent, 0)).split('\n').length - 1;
}

function parseChunk(chunk: Chunk, file: string, aliases: AliasBudget): unknown {
  if (chunk.text.includes('%YAML ') && !/^[^%#\s]/m.test(chunk.text)) return undefined;
  try {
    const json = /^\s*[{[]/.test(chunk.text) ? tryParseJson(chunk.text) : undefined;
    if (json !== undefined) return json;
    const value = parseYaml(chunk.text, aliases);
    checkShape(value, 0);
    return value;
  } catch (error) {
    const { line, cause } = explain(error, chunk.text.split('\n'));
    throw new UserError(`${file}:${chunk.line + line}: ${cause}`);
  }
}

/** Rejects excessive nesting. This also catches the cycle made by an alias inside its own anchor. */
function checkShape(value: unknown, depth: number): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > limits.nesting) throw tooDeep();
  // js-yaml reads an unrendered `{{ x }}` as a map with this key.
  if (Object.hasOwn(value, '[object Object]')) throw new Error('a map is used as a key');
  for (const child of Object.values(value)) checkShape(child, depth + 1);
}

// Never pass on the parser's whole message: it quotes the file, which may contain a Secret.
function explain(error: unknown, lines: string[]): { line: number; cause: string } {
  if (error instanceof LimitError) return { line: 0, cause: `refused: ${error.message}` };
  const line = error instanceof YAMLException ? (error.mark?.line ?? 0) : 0;
  const reason = error instanceof YAMLException ? error.reason : messageOf(error);
  if (/maxDepth/.test(reason)) return { line, cause: `refused: ${tooDeep().message}` };
  const template = lines.findIndex((text) => /^[^#"']*\{\{/.test(text));
  if (template >= 0) {
    return { line: template, cause: 'this is an unrendered Helm template; pass the output of `helm template` instead' };
  }
  const tab = [line, line - 1, line + 1].find((index) => /^ *\t/.test(lines[index] ?? ''));
  if (tab !== undefined) return { line: tab, cause: 'this line is indented with a tab; YAML allows only spaces' };
  const fence = lines.findIndex((text) => text.startsWith('```'));
  if (fence >= 0) return { line: fence, cause: 'this line is a Markdown code fence; remove it' };
  const nbsp = lines.slice(0, line + 1).findIndex((text) => /^[ \w-]*:?\u00A0/.test(text));
  if (nbsp >= 0) return { line: nbsp, cause: 'this line has a no-break space where YAML needs a plain one' };
  return { line, cause: `not valid YAML or JSON: ${withoutQuotations(reason)}` };
}

/** Removes file text from a js-yaml error, which would quote a password starting with `*` or `!` as an alias or tag. */
function withoutQuotations(reason: string): string {
  return reason.replace(/(?<=\b(?:alias|tag|handle|characters|malformed)):? (?:"|!<|(?<=: )).*/, '');
}

function flattenLists(value: unknown, within?: Document['within']): Pick<Document, 'value' | 'within'>[] {
  const under = (...keys: (string | number)[]): Document['within'] => [...(within ?? []), ...keys];
  if (Array.isArray(value)) return value.flatMap((item, index) => flattenLists(item, under(index)));
  const kind = textAt(value, 'kind');
  if (!isFields(value) || !kind?.endsWith('List') || !('items' in value))
    return [within ? { value, within } : { value }];
  // The API server omits apiVersion and kind from the items of a typed list, so add them back.
  const type = kind === 'List' ? {} : { apiVersion: value.apiVersion, kind: kind.slice(0, -'List'.length) };
  return listAt(value, 'items').flatMap((item, index) =>
    flattenLists(isFields(item) ? { ...type, ...item } : item, under('items', index)),
  );
}

export function isManifestName(path: string): boolean {
  return /\.(?:ya?ml|json)$/i.test(path);
}
