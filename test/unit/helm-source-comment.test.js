import test from 'ava';
import { parseDocuments } from '../../src/lib/documents.ts';

test("a document keeps its template where Helm prints a second --- after the template's name", (t) => {
  const text = '---\n# Source: c/templates/a.yaml\n---\na: 1\n---\n# Source: c/templates/b.yaml\nb: 1\n---\nc: 1\n';
  const documents = parseDocuments(text, 'file', (chunk) => chunk.includes(': 1'));
  t.deepEqual(
    documents.map(({ template }) => template),
    ['c/templates/a.yaml', 'c/templates/b.yaml', undefined],
  );
});
