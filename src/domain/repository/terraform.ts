// Finds the Helm charts that Terraform installs: with helm_release, or with a module that wraps it.
import { dirname, join } from 'node:path';
import { groupBy, sortBy } from '../../lib/collections.ts';
import { UNKNOWN, parseHcl, parseHclJson, type Block, type Scope } from '../../lib/hcl.ts';
import { dig, entriesOf, isFields, textAt } from '../../lib/values.ts';
import { chartNameOf } from '../ack/names.ts';
import { parseInlineValues, parseSetValue, type Install, type ValuesSource } from './installs.ts';
import { isExpression, type SourceLocation } from './manifests.ts';

interface TerraformFile {
  file: string;
  body: Block;
}

const OVERRIDE = /[\\/_]override\.(?:tf|tofu)(?:\.json)?$/;
const LABEL_COUNTS = { resource: 2, module: 1, variable: 1 };

/** Parses the files, and merges each module's override files into its other files, as Terraform does. */
function parseFiles(paths: readonly string[], readText: (file: string) => string): TerraformFile[] {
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
      for (const { block } of blocks.get(toKey(file, override)) ?? []) mergeOverride(block, override, file);
  return originals;
}

function mergeOverride(block: Block, { attributes, blocks }: Block, file: string): void {
  // A local value is replaced in whichever `locals` block has it.
  for (const [name, attribute] of attributes)
    if (block.labels[0] !== 'locals' || block.attributes.has(name)) block.attributes.set(name, { ...attribute, file });
  // Nested blocks are not merged: those of one type, dynamic or not, are all replaced.
  const typeOf = ({ labels: [type, label] }: Block): string | undefined => (type === 'dynamic' ? label : type);
  const replaced = new Set([...blocks.map(typeOf), ...attributes.keys()]);
  block.blocks = [...block.blocks.filter((each) => !replaced.has(typeOf(each))), ...blocks];
}

/** Bound the work for one value, since references may form a cycle or multiply. */
const MAX_REFERENCES = 100;
const MAX_CHAIN = 12;

type Read = (block: Block, name: string, each?: unknown) => unknown;

/** `setElsewhere` are the names that files in other formats, such as Terragrunt's, may give a value. */
export function terraformToInstalls(
  paths: readonly string[],
  readText: (file: string) => string,
  setElsewhere: ReadonlySet<string>,
): { file: string; install: Install }[] {
  const files = parseFiles(paths, readText);
  const readerOf = createReaders(files, setElsewhere);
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
function createReaders(files: readonly TerraformFile[], setElsewhere: ReadonlySet<string>): (folder: string) => Read {
  // How many callers and optional .tfvars files each module has.
  const uses = new Map<string, number>();
  const definitions = files.flatMap(({ file, body }): Definition[] => {
    const folder = dirname(file);
    const define = (block: Block, root: string, module = folder): Definition[] => {
      const isAlways = root === 'local' || /\b(?:terraform|auto)\.tfvars$/.test(file);
      if (!isAlways) uses.set(module, (uses.get(module) ?? 0) + 1);
      return [...block.attributes.keys()].map((name) => ({
        key: `${module} ${root}.${name}`,
        folder,
        block,
        name,
        isAlways,
      }));
    };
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
  const results = new Map<Definition, Result>();
  const evaluate = ({ folder, block, name }: Omit<Definition, 'key'>, depth: number, each?: unknown): Result => {
    let references = 1;
    const scope: Scope = (root, label) => {
      if (root === 'each') return dig(each, label) ?? UNKNOWN;
      const [only, another] =
        byKey.get(`${folder} ${root}.${label}`) ??
        (root === 'var' ? byKey.get(`${folder} default.${label}`) : []) ??
        [];
      if (!only || another || references > MAX_REFERENCES || depth > MAX_CHAIN) return UNKNOWN;
      // Another use of the module may get the default, or a value that is not read.
      const mayDiffer =
        only.key === `${folder} var.${label}` &&
        !only.isAlways &&
        (uses.get(folder) ?? 0) > 1 &&
        byKey.get(`${folder} default.${label}`)?.[0].block.attributes.has('default');
      if (mayDiffer || (root === 'var' && setElsewhere.has(label))) return UNKNOWN;
      if (!results.has(only)) {
        // A definition that refers to itself meets this entry.
        results.set(only, { value: UNKNOWN, references: 1 });
        results.set(only, evaluate(only, depth + 1));
      }
      references += results.get(only)?.references ?? 0;
      return results.get(only)?.value ?? UNKNOWN;
    };
    const value = block.attributes.get(name)?.evaluate(scope);
    return { value, references };
  };
  return (folder) => (block, name, each) => evaluate({ folder, block, name }, 0, each).value;
}

interface Result {
  value: unknown;
  /** How many definitions went into it. */
  references: number;
}

interface Definition {
  /** The module and the reference, such as `/repo/eks var.region`. */
  key: string;
  /** The module in which the value is evaluated. */
  folder: string;
  block: Block;
  name: string;
  /** Whether every use of the module gets this value. */
  isAlways?: boolean;
}

interface Release {
  chart: string;
  version: unknown;
  /** Where the version is set. `file` is an override file. */
  at: { line: number; file?: string };
  /** Reads an argument of helm_release, such as `namespace`. */
  get: (name: string) => unknown;
  /** Each `{name, value}` that a `set` block gives. */
  setBlocks: unknown[];
}

function listReleases(block: Block, read: Read): Release[] {
  const get = (name: string): unknown => read(block, name);
  const locate = (name: string): Release['at'] => block.attributes.get(name) ?? block;
  if (get('count') === 0 || get('create') === false || get('enabled') === false) return [];
  const isModule = block.labels[0] === 'module';
  if (isModule && textAt(get('source'))?.includes('eks-ack-addons'))
    return [...block.attributes.keys()].flatMap((name) => {
      const service = /^enable_(\w+)$/.exec(name)?.[1];
      if (!service || get(name) === false) return [];
      // The module's own default versions differ between its releases, so they are left unknown.
      const config = block.attributes.has(service) ? service : `${service}_helm_config`;
      const version = dig(get(config), 'chart_version') ?? dig(get(config), 'version');
      const at = locate(version ? config : name);
      return { chart: chartNameOf(service), version, at, get: (key) => dig(get(config), key), setBlocks: [UNKNOWN] };
    });
  const chart = textAt(get('chart'));
  // A local module's own helm_release is read instead, with these arguments as its variables.
  if (!chart || isExpression(chart.split('/').at(-1)) || textAt(get('source'))?.startsWith('.')) return [];
  const versionKey = isModule ? 'chart_version' : 'version';
  const setBlocks = block.blocks
    .filter(({ labels }) => labels.some((label) => /^set(?:_|$)/.test(label)))
    .map((each) => (each.labels[0] === 'set' ? { name: read(each, 'name'), value: read(each, 'value') } : UNKNOWN));
  const address = `${textAt(get('repository')) ?? ''}/${chart}`;
  return [{ chart: address, version: get(versionKey), at: locate(versionKey), get, setBlocks }];
}

function toInstall({ chart, version, at, get, setBlocks }: Release, file: string): Install {
  const locate = (): SourceLocation => ({ file: at.file ?? file, line: at.line });
  const listOf = (name: string): unknown[] => [get(name) ?? []].flat();
  const toValues = (value: unknown): ValuesSource =>
    isFields(value) ? { value, locate } : (value !== UNKNOWN && parseInlineValues({ value, locate })) || 'unknown';
  const toSetting = (value: unknown): ValuesSource =>
    isFields(value) && !isExpression(value.name) ? parseSetValue({ value, locate }) : 'unknown';
  const given = [
    ...listOf('values').map(toValues),
    ...[...listOf('set'), ...listOf('set_sensitive'), ...listOf('set_list'), ...setBlocks].map(toSetting),
  ];
  // Do not rely on a policy that a later unknown value may replace, or on that of a release that may not exist.
  const last = given.findLastIndex((each) => dig(each, 'value', 'deletionPolicy') !== undefined);
  const isInDoubt =
    last >= 0 && (given.includes('unknown', last) || isExpression(get('count')) || isExpression(get('create')));
  return {
    tool: 'Terraform',
    name: textAt(get('name')) ?? '',
    chart,
    version: textAt(version),
    locateVersion: locate,
    namespace: textAt(get('namespace')),
    values: isInDoubt ? [...given, { value: { deletionPolicy: UNKNOWN }, locate }] : given,
    tokens: [],
  };
}
