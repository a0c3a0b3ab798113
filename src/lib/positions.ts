// Finds the line of a field in YAML or JSON text. It parses the text again, so use it only for what is reported.
import { LineCounter, isAlias, isMap, isScalar, isSeq, parseDocument, type Document, type Node } from 'yaml';
import { once } from './collections.ts';
import { splitDocuments, type Chunk } from './documents.ts';

type Key = string | number;

/** As the last key, it asks for a line of a literal block, counted from 1. */
export const lineKey = (line: number): Key => -line;

/** Finds the line of a field, or else of its nearest parent. `documentLine` is any line of the field's document. */
export function createLineFinder(text: string): (documentLine: number, keys: readonly Key[]) => number {
  const chunks = once(() =>
    [...splitDocuments(text)].map((chunk) => ({ ...chunk, find: once(() => parseChunk(chunk)) })),
  );
  return (documentLine, keys) => {
    // A binary search, since a file may have thousands of documents with a finding in each.
    let [low, high] = [0, chunks().length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((chunks()[middle]?.line ?? 0) <= documentLine) low = middle;
      else high = middle;
    }
    return chunks()[low]?.find()(keys) ?? documentLine;
  };
}

function parseChunk({ text, line }: Chunk): (keys: readonly Key[]) => number | undefined {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, uniqueKeys: false });
  const startLine = ({ range }: Node): number => line - 1 + lineCounter.linePos(range?.[0] ?? 0).line;
  return (keys) => {
    let [node, found]: [unknown, number | undefined] = [document.contents, undefined];
    for (const [depth, key] of keys.entries()) {
      if (isScalar(node) && node.type === 'BLOCK_LITERAL' && Number(key) < 0) return startLine(node) - Number(key);
      // A literal block may itself be YAML, such as an inline patch or Helm values, so continue inside it.
      if (isScalar(node) && node.type === 'BLOCK_LITERAL')
        return parseChunk({ text: String(node.value), line: startLine(node) + 1 })(keys.slice(depth)) ?? found;
      const child = findChild(node, key, document);
      if (!child) break;
      [node, found] = [child.value, startLine(child.label)];
    }
    return found;
  };
}

function findChild(given: unknown, key: Key, document: Document): { label: Node; value: unknown } | undefined {
  const node = isAlias(given) ? given.resolve(document) : given;
  if (isSeq(node)) {
    const item = node.items[Number(key)] as Node | undefined;
    return item && { label: item, value: item };
  }
  if (!isMap(node)) return undefined;
  const findPair = (wanted: Key): (typeof node.items)[number] | undefined =>
    node.items.findLast((pair) => isScalar(pair.key) && pair.key.source === String(wanted));
  const [direct, merged] = [findPair(key), findPair('<<')?.value];
  if (direct) return { label: direct.key as Node, value: direct.value };
  return (isSeq(merged) ? merged.items : merged ? [merged] : [])
    .map((each) => findChild(each, key, document))
    .find(Boolean);
}
