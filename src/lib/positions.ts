// Finds the line of a field in YAML or JSON text. It parses the text again, so use it only for what is reported.
import { LineCounter, isAlias, isMap, isScalar, isSeq, parseDocument, type Document, type Node } from 'yaml';
import { once } from './collections.ts';
import { splitDocuments, type Chunk } from './documents.ts';

type Key = string | number;

/** Given a line within a document and a field's keys: that field's line, or else its nearest parent's. */
export type LineFinder = (documentLine: number, keys: readonly Key[]) => number;

export function createLineFinder(text: string): LineFinder {
  const chunks = once(() =>
    [...splitDocuments(text)].map((chunk) => ({ ...chunk, find: once(() => parseChunk(chunk)) })),
  );
  return (documentLine, keys) =>
    chunks()
      .findLast(({ line }) => line <= documentLine)
      ?.find()(keys) ?? documentLine;
}

function parseChunk({ text, line }: Chunk): (keys: readonly Key[]) => number | undefined {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, uniqueKeys: false });
  const startLine = ({ range }: Node): number => line - 1 + lineCounter.linePos(range?.[0] ?? 0).line;
  return (keys) => {
    let [node, found]: [unknown, number | undefined] = [document.contents, undefined];
    for (const [depth, key] of keys.entries()) {
      // A block of text may itself be YAML, as an inline patch or a chart's values are.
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
  const [own, merged] = [findPair(key), findPair('<<')?.value];
  if (own) return { label: own.key as Node, value: own.value };
  return (isSeq(merged) ? merged.items : merged ? [merged] : [])
    .map((each) => findChild(each, key, document))
    .find(Boolean);
}
