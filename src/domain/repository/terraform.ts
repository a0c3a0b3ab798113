// Finds the Helm charts that Terraform installs: with helm_release, or with a module that wraps it.
import { dirname, join } from 'node:path';
import { groupBy } from '../../lib/collections.ts';
import { UNKNOWN, type Block, type Scope } from '../../lib/hcl.ts';
import { dig, entriesOf, isFields, textAt } from '../../lib/values.ts';
import { chartNameOf } from '../ack/names.ts';
import { parseInlineValues, parseSetValue, type Install, type ValuesSource } from './installs.ts';
import { isExpression } from './manifests.ts';

export interface TerraformFile {
  file: string;
  body: Block;
}

/** Bounds the work for one value, since references may form a cycle or multiply. */
const MAX_REFERENCES = 100;

type Read = (block: Block, name: string, each?: unknown) => unknown;

export function terraformToInstalls(files: readonly TerraformFile[]): { file: string; install: Install }[] {
  const readerOf = createReaders(files);
  return files.flatMap(({ file, body }) =>
    body.blocks.flatMap((block) => {
      const [type, resource] = block.labels;
      if (type !== 'module' && !(type === 'resource' && resource === 'helm_release')) return [];
      const read = readerOf(dirname(file));
      const forEach = read(block, 'for_each');
      const instances =
        typeof forEach === 'object'
          ? entriesOf(forEach).map(([key, value]) => ({ key: Array.isArray(forEach) ? value : key, value }))
          : [undefined];
      return instances
        .flatMap((each) => listReleases(block, (inner, name) => read(inner, name, each)))
        .map((release) => ({ file, install: toInstall(release, file) }));
    }),
  );
}

/** A reader for each folder, which is one module. A variable has the value that it is given, or else its default. */
function createReaders(files: readonly TerraformFile[]): (folder: string) => Read {
  const definitions = files.flatMap(({ file, body }) => {
    const folder = dirname(file);
    const define = (block: Block, root: string, module = folder): Definition[] =>
      [...block.attributes.keys()].map((name) => ({ key: `${module} ${root}.${name}`, folder, block, name }));
    // Files of variables are often kept below their module, such as envs/prod.tfvars.
    if (file.endsWith('.tfvars'))
      return [folder, dirname(folder), dirname(dirname(folder))].flatMap((module) => define(body, 'var', module));
    return body.blocks.flatMap((block) => {
      const [type, label] = block.labels;
      if (type === 'variable') return { key: `${folder} default.${label}`, folder, block, name: 'default' };
      if (type === 'locals') return define(block, 'local');
      const source = type === 'module' ? textAt(block.attributes.get('source')?.evaluate(() => UNKNOWN)) : undefined;
      return source?.startsWith('.') ? define(block, 'var', join(folder, source).replace(/[\\/]$/, '')) : [];
    });
  });
  const byKey = groupBy(definitions, ({ key }) => key);
  return (module) => (block, attribute, each) => {
    let references = 0;
    const scopeOf =
      (folder: string): Scope =>
      (root, name) => {
        if (root === 'each') return (folder === module ? dig(each, name) : undefined) ?? UNKNOWN;
        const [only, another] =
          byKey.get(`${folder} ${root}.${name}`) ??
          (root === 'var' ? byKey.get(`${folder} default.${name}`) : []) ??
          [];
        if (!only || another || ++references > MAX_REFERENCES) return UNKNOWN;
        return only.block.attributes.get(only.name)?.evaluate(scopeOf(only.folder)) ?? UNKNOWN;
      };
    return block.attributes.get(attribute)?.evaluate(scopeOf(module));
  };
}

interface Definition {
  /** The module and the reference, such as `/repo/eks var.region`. */
  key: string;
  /** The module in which the value is evaluated. */
  folder: string;
  block: Block;
  name: string;
}

interface Release {
  chart: string;
  version: unknown;
  line: number;
  /** Reads an argument of helm_release, such as `namespace`. */
  get: (name: string) => unknown;
  /** Each `{name, value}` that a `set` block gives. */
  setBlocks: unknown[];
}

function listReleases(block: Block, read: Read): Release[] {
  const get = (name: string): unknown => read(block, name);
  const lineOf = (name: string): number => (block.attributes.get(name) ?? block).line;
  if (get('count') === 0 || get('create') === false || get('enabled') === false) return [];
  const isModule = block.labels[0] === 'module';
  if (isModule && textAt(get('source'))?.includes('eks-ack-addons'))
    return [...block.attributes.keys()].flatMap((name) => {
      const service = /^enable_(\w+)$/.exec(name)?.[1];
      if (!service || get(name) === false) return [];
      // The module's own default versions differ between its releases, so they are left unknown.
      const config = block.attributes.has(service) ? service : `${service}_helm_config`;
      const version = dig(get(config), 'chart_version') ?? dig(get(config), 'version');
      const line = lineOf(version ? config : name);
      return { chart: chartNameOf(service), version, line, get: (key) => dig(get(config), key), setBlocks: [UNKNOWN] };
    });
  const chart = textAt(get('chart'));
  // A local module's own helm_release is read instead, with these arguments as its variables.
  if (!chart || isExpression(chart.replace(/.*\//, '')) || textAt(get('source'))?.startsWith('.')) return [];
  const versionKey = isModule ? 'chart_version' : 'version';
  const setBlocks = block.blocks
    .filter(({ labels }) => labels.some((label) => /^set(?:_|$)/.test(label)))
    .map((each) => (each.labels[0] === 'set' ? { name: read(each, 'name'), value: read(each, 'value') } : UNKNOWN));
  const address = `${textAt(get('repository')) ?? ''}/${chart}`;
  return [{ chart: address, version: get(versionKey), line: lineOf(versionKey), get, setBlocks }];
}

function toInstall({ chart, version, line, get, setBlocks }: Release, file: string): Install {
  const locate = (): { file: string; line: number } => ({ file, line });
  const listOf = (name: string): unknown[] => [get(name) ?? []].flat();
  const toValues = (value: unknown): ValuesSource =>
    isFields(value) ? { value, locate } : (value !== UNKNOWN && parseInlineValues({ value, locate })) || 'unknown';
  const toSetting = (value: unknown): ValuesSource =>
    isFields(value) && !isExpression(value.name) ? parseSetValue({ value, locate }) : 'unknown';
  return {
    tool: 'Terraform',
    name: textAt(get('name')) ?? '',
    chart,
    version: textAt(version),
    locateVersion: locate,
    namespace: textAt(get('namespace')),
    values: [
      ...listOf('values').map(toValues),
      ...[...listOf('set'), ...listOf('set_sensitive'), ...listOf('set_list'), ...setBlocks].map(toSetting),
    ],
    tokens: [],
  };
}
