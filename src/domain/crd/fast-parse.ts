// A fast CRD parser that skips descriptions: parsing CRDs is most of a run's time, and comparing them needs none.
// controller-gen writes very regular YAML, so this follows the indentation and uses the real parser only for leaves.
import { mayHaveAliases } from '../../lib/alias-budget.ts';
import { remember } from '../../lib/collections.ts';
import { limits } from '../../lib/limits.ts';
import { dig, type Fields } from '../../lib/values.ts';
import { isKeyword, parseYaml } from '../../lib/yaml.ts';

/** A key, followed by a single word (group 2), the end of the line (group 3), or any other value. */
const ENTRY = /([A-Za-z][\w./-]*):(?: ([A-Za-z][\w./-]*)\n|(\n)| )/y;
const BLANK_LINE = -1;
/** Keys whose values are data, not schemas, so a `description` inside them must be kept. */
const DATA_KEYS = new Set(['default', 'enum', 'example', 'metadata']);

function indentAt(text: string, start: number): number {
  let end = start;
  while (text.charCodeAt(end) === 32) end++;
  return end === text.length || text[end] === '\n' ? BLANK_LINE : end - start;
}

class Irregular extends Error {}

/**
 * Parses a one-document file, dropping most descriptions. Undefined unless it is laid out as controller-gen does.
 * Small values repeat from file to file, so `parsedValues` may be shared between calls.
 */
export function parseWithoutDescriptions(text: string, parsedValues = new Map<string, unknown>()): Fields | undefined {
  if (!text.includes('controller-gen.kubebuilder.io/version') || text.includes('\r')) return undefined;
  // The current line starts at offset `at`. Most lines are skipped, so they are sliced out only when needed.
  let at = /^(?:(?:---|#.*|)\n)*/.exec(text)?.[0].length ?? 0;
  let indent = indentAt(text, at);
  const advance = (): void => {
    at = text.indexOf('\n', at) + 1 || text.length;
    indent = indentAt(text, at);
  };
  const parseValue = (entry: string, level: number): unknown => {
    if (mayHaveAliases(entry)) throw new Irregular();
    const indented = ' '.repeat(level) + entry;
    return remember(parsedValues, indented, () => parseYaml(indented));
  };
  const isItem = (level: number): boolean => indent === level && text.startsWith('- ', at + level);

  const readMap = (level: number, keysAreFields: boolean): Fields => {
    if (level > limits.nesting) throw new Irregular();
    const map: Fields = {};
    while (indent === level) {
      ENTRY.lastIndex = at + level;
      const match = ENTRY.exec(text);
      const key = match?.[1];
      if (!match || key === undefined || isKeyword(key)) throw new Irregular();
      const start = at + level;
      advance();
      const word = match[2];
      const opens = match[3] !== undefined;
      if (word && !isKeyword(word) && indent !== BLANK_LINE && indent <= level) {
        map[key] = word;
      } else if (opens && indent > level && (keysAreFields || !DATA_KEYS.has(key)) && !isItem(indent)) {
        map[key] = readMap(indent, !keysAreFields && key === 'properties');
      } else if (opens && key === 'versions' && isItem(level)) {
        map[key] = readItems(level);
      } else {
        while (at < text.length && (indent === BLANK_LINE || indent > level || isItem(level))) advance();
        if (key !== 'description' || keysAreFields) map[key] = dig(parseValue(text.slice(start, at), level), key);
      }
    }
    return map;
  };

  const readItems = (level: number): Fields[] => {
    const items = [];
    while (isItem(level)) {
      // Treat the "- " as indentation, so that the item's first key lines up with its other keys.
      indent = level + 2;
      items.push(readMap(indent, false));
    }
    return items;
  };

  try {
    // Give up on YAML anchors: values are parsed one by one, so an alias could miss its anchor or evade the size limit.
    const outline = text.includes('&') && /[\s[{,]&\w/.test(text) ? undefined : readMap(0, false);
    return at === text.length ? outline : undefined;
  } catch {
    // The caller falls back to the full YAML parser, which reports any syntax error.
    return undefined;
  }
}
