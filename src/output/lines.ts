// Formats a finding's evidence, whole or shortened for the terminal.
import type { FieldValue } from '../domain/crd/prune.ts';
import { toYaml } from '../lib/yaml.ts';
import { formatSentence, type Line, type Sentence } from '../model/message.ts';

export type Length = 'brief' | 'whole';

/** A string is prose, and is wrapped. A styled line is never wrapped. */
export type ShownLine = string | { text: string; style: NonNullable<Sentence['style']> };

const MAX_LINES = 8;
const MAX_VALUE_LINES = 12;

export function showLines(lines: readonly Line[], length: Length): ShownLine[] {
  return lines.flatMap((line): ShownLine[] => {
    if (typeof line === 'string') return [line];
    if ('lost' in line) return fieldDiff(line.lost, length);
    if ('items' in line)
      return capped(showLines((length === 'brief' && line.notable) || line.items, length), length, line.most);
    const text = formatSentence(line, length);
    return [line.style ? { text, style: line.style } : text];
  });
}

export function capped<T>(lines: T[], length: Length, most = MAX_LINES): (T | string)[] {
  return length === 'whole' || lines.length <= most + 1
    ? lines
    : [...lines.slice(0, most), `... and ${lines.length - most} more; -o wide lists all`];
}

/** Shows lost fields as YAML under their parents, marked like the removed lines of a diff. */
function fieldDiff(fields: readonly FieldValue[], length: Length): ShownLine[] {
  const lines: ShownLine[] = [];
  let lastParents: string[] = [];
  for (const { path, value } of fields) {
    const parents: string[] = [];
    for (const key of path.parent.keys) parents.push(typeof key === 'number' ? `${parents.pop() ?? ''}[${key}]` : key);
    const firstNew = parents.findIndex((parent, depth) => parent !== lastParents[depth]);
    for (let depth = firstNew; depth >= 0 && depth < parents.length; depth++) {
      lines.push({ text: `  ${'  '.repeat(depth)}${parents[depth]}:`, style: 'context' });
    }
    lastParents = parents;
    const body = toYaml({ [path.field ?? '']: value })
      .trimEnd()
      .split('\n');
    lines.push(
      ...capped(
        body.map((text): ShownLine => ({ text: `- ${'  '.repeat(parents.length)}${text}`, style: 'removed' })),
        length,
        MAX_VALUE_LINES,
      ),
    );
  }
  return lines;
}
