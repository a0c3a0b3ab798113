// Parses Terraform's files, and merges each module's override files into its other files, as Terraform does.
import { dirname } from 'node:path';
import { groupBy, sortBy } from '../../lib/collections.ts';
import { parseHcl, parseHclJson, type Block } from '../../lib/hcl.ts';

export interface TerraformFile {
  file: string;
  body: Block;
}

const OVERRIDE = /[\\/_]override\.(?:tf|tofu)(?:\.json)?$/;
const LABEL_COUNTS = { resource: 2, module: 1, variable: 1 };

export function readTerraformFiles(paths: readonly string[], readText: (file: string) => string): TerraformFile[] {
  const all = new Set(paths);
  // OpenTofu reads x.tofu in place of x.tf.
  const files = paths
    .filter((file) => !/\.tf(?:\.json)?$/.test(file) || !all.has(file.replace(/\.tf(?=(?:\.json)?$)/, '.tofu')))
    .map((file) => ({
      file,
      body: file.endsWith('.json') ? parseHclJson(readText(file), LABEL_COUNTS) : parseHcl(readText(file)),
    }));
  const originals = files.filter(({ file }) => !OVERRIDE.test(file));
  const toKey = (file: string, { labels }: Block): string => [dirname(file), ...labels].join(' ');
  const blocks = groupBy(
    originals.flatMap(({ file, body }) => body.blocks.map((block) => ({ file, block }))),
    ({ file, block }) => toKey(file, block),
  );
  for (const { file, body } of sortBy(
    files.filter((each) => OVERRIDE.test(each.file)),
    (each) => each.file,
  ))
    for (const override of body.blocks)
      for (const { block } of blocks.get(toKey(file, override)) ?? []) merge(block, override, file);
  return originals;
}

function merge(block: Block, { attributes, blocks }: Block, file: string): void {
  // A local value is replaced in whichever `locals` block has it.
  for (const [name, attribute] of attributes)
    if (block.labels[0] !== 'locals' || block.attributes.has(name)) block.attributes.set(name, { ...attribute, file });
  // Nested blocks are not merged: those of one type, dynamic or not, are all replaced.
  const typeOf = ({ labels: [type, label] }: Block): string | undefined => (type === 'dynamic' ? label : type);
  const replaced = new Set([...blocks.map(typeOf), ...attributes.keys()]);
  block.blocks = [...block.blocks.filter((each) => !replaced.has(typeOf(each))), ...blocks];
}
