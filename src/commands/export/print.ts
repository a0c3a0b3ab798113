import type { KubeObject } from '../../domain/kube/object.ts';
import { groupBy } from '../../lib/collections.ts';
import { toJson } from '../../lib/json.ts';
import { listOf } from '../../lib/phrases.ts';
import { toYaml } from '../../lib/yaml.ts';
import type { Io } from '../command.ts';

export function formatManifests(items: readonly KubeObject[], format: string): string {
  if (format === 'json') return `${toJson({ apiVersion: 'v1', kind: 'List', items }, 2)}\n`;
  return items.map((item) => `---\n${toYaml(item)}`).join('');
}

/** Names every object, with each reason once. */
export function noteReasons(items: readonly { name: string; reason: string }[], label: string, io: Io): void {
  for (const [reason, group] of groupBy(items, (item) => item.reason)) {
    const names = group.map(({ name }) => name);
    io.note(`${listOf(names, Infinity)}: ${reason}`, label);
  }
}
