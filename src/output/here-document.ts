// Writes a patch or a manifest as YAML that fits a terminal, and that kubectl reads as the same value.
import { Document, isCollection, isPair, visit } from 'yaml';
import { escapeTerminalCodes, parseOwnJson, toJson } from '../lib/json.ts';
import { parseYaml } from '../lib/yaml.ts';

/** No line can end the here-document: each has a key or a dash, or is indented. */
export function toHereDocument(value: unknown, indent: string, width: number): string[] {
  const room = width - indent.length;
  const document = new Document(parseOwnJson(toJson(value)));
  visit(document, {
    Scalar(key, node, path) {
      if (typeof node.value !== 'string') return;
      const parent = path.at(-1);
      const before = columnOf(path) + (key === 'value' && isPair(parent) ? String(parent.key).length + 2 : 0);
      // Only a string in double quotes can be broken anywhere.
      node.type = isPlain(node.value) && before + node.value.length <= room ? 'PLAIN' : 'QUOTE_DOUBLE';
    },
    Collection(_key, node, path) {
      const parent = path.at(-1);
      const before = columnOf(path) + (isPair(parent) ? String(parent.key).length : 0);
      const isFlat = node.items.every((item) => !isCollection(isPair(item) ? item.value : item));
      // As JSON it has no spaces and more quotes, which makes it about as long.
      node.flow = path.length > 1 && isFlat && before + toJson(node.toJSON()).length <= room;
    },
  });
  const text = document.toString({
    lineWidth: room,
    minContentWidth: 0,
    flowCollectionPadding: false,
    doubleQuotedMinMultiLineLength: Infinity,
  });
  return text
    .trimEnd()
    .split('\n')
    .map((line) => indent + escapeTerminalCodes(line));
}

function columnOf(path: readonly unknown[]): number {
  return 2 * path.filter(isCollection).length;
}

/** kubectl reads YAML 1.1, in which words such as `on` and `0777` are no strings. */
function isPlain(text: string): boolean {
  return /^[\w/][\w./-]*$/.test(text) && parseYaml(text) === text;
}
