// Expands kro's ResourceGraphDefinitions into objects, by themselves and for each of their instances.
import { remember } from '../../lib/collections.ts';
import { canonical, dig, fieldsAt, isFields, listAt, mapTexts, textAt } from '../../lib/values.ts';
import type { Path } from '../crd/path.ts';
import { asObject, groupOf, type KubeObject } from '../kube/object.ts';
import type { LikelyMistake } from './cel.ts';
import { itemsAt, valueAt, withDefaultNamespace, type Bundle, type Deployer, type RepoManifest } from './manifests.ts';

export const KRO_GROUP = 'kro.run';

export function isResourceGraph(object: KubeObject): boolean {
  return groupOf(object) === KRO_GROUP && ['ResourceGraphDefinition', 'ResourceGroup'].includes(object.kind);
}

export function getInstanceType({ spec }: KubeObject): { kind?: string; group: string } {
  return { kind: textAt(spec, 'schema', 'kind'), group: textAt(spec, 'schema', 'group') ?? KRO_GROUP };
}

export function kroDeployer(declaration: RepoManifest): Deployer {
  const { kind, metadata } = declaration.object;
  return {
    tool: 'kro',
    name: `${kind} ${metadata.name}`,
    declaration,
    cascades: true,
    prunes: 'always',
    unknownSettings: {},
  };
}

/** The objects of each expanded graph, by id. Every expansion has a bundle of its own. */
const expansions = new WeakMap<Bundle, Map<string, RepoManifest>>();

/** The objects in a ResourceGraphDefinition's templates, with the instance's values filled in if one is given. */
export function expandGraph(graph: RepoManifest, instance?: RepoManifest): RepoManifest[] {
  const owner = instance ?? graph;
  const bundle = {
    ...owner.bundle,
    selected: owner.bundle.selected || graph.bundle.selected,
    deployer: kroDeployer(owner),
  };
  const fill = (value: unknown): unknown =>
    instance ? mapTexts(value, (text) => fillExpressions(text, instance.object, graph.object)) : value;
  const byId = remember(expansions, bundle, () => new Map<string, RepoManifest>());
  return itemsAt(graph, 'spec', 'resources').flatMap((resource) => {
    const id = textAt(resource.value, 'id') ?? textAt(resource.value, 'name');
    const template = valueAt(resource, 'template');
    const value = fill(template.value);
    const object = asObject(value);
    const conditions = listAt(resource.value, 'includeWhen').map(fill);
    if (!object || conditions.includes(false)) return [];
    const manifest: RepoManifest = {
      ...template,
      value,
      object,
      bundle,
      template: `${graph.object.metadata.name}/${id}`,
      unknownSettings: {
        includeWhen: conditions.filter((condition) => condition !== true),
        forEach: fill(dig(resource.value, 'forEach')),
        'the defaults in its schema': listCriticalDefaults(resource.value, graph.object),
      },
    };
    const placed = withDefaultNamespace(manifest, instance?.object.metadata.namespace);
    byId.set(id ?? '', placed);
    return placed;
  });
}

const ONE_FIELD = /^\$\{\s*(\w+)(?:\.\??\w+)+(?:\.orValue\([^()]*\))?\s*\}$/;

/** The object of the same graph that a value such as `${vpc.status.vpcID}` is read from. */
export function findInGraph({ bundle }: RepoManifest, value: unknown): RepoManifest | undefined {
  const id = typeof value === 'string' ? ONE_FIELD.exec(value)?.[1] : undefined;
  return id === undefined ? undefined : expansions.get(bundle)?.get(id);
}

/** `reads` is a variable, and `field` a path that starts with one. `actual` and `expected` are mostly types. */
export type ExpressionProblem =
  | LikelyMistake
  | { problem: 'unclosed' }
  | { problem: 'go-template'; field: Path }
  | { problem: 'syntax'; reason: string }
  | { problem: 'not-standalone'; expected: string }
  | { problem: 'unknown-variable'; reads: string; didYouMean?: string }
  | { problem: 'unknown-field'; field: Path; didYouMean?: string; known: string[]; actual?: string; isGuarded: boolean }
  | { problem: 'may-be-unset'; field: Path; fallback: string }
  | { problem: 'not-own-resource'; reads: string; expected: string }
  | { problem: 'wrong-type' | 'not-a-string'; actual: string; expected: string }
  | { problem: 'cycle'; reads: string; cycle: string[] };

export type ExpressionFault = ExpressionProblem & {
  /** The id of the resource that has the expression. Undefined for the instance's status. */
  resource?: string;
  /** Where the definition has the expression, and its text. */
  path: Path;
  value: string;
  /** It fails under every version of kro, and no other tool is likely to fill it in first. */
  isCertain: boolean;
};

/** Finds the expressions in a text as kro does: braces nest, except within double quotes. */
export function splitExpressions(text: string): { sources: string[]; unclosed?: string; isStandalone: boolean } {
  const sources: string[] = [];
  for (let start = text.indexOf('${'); start >= 0;) {
    let [end, depth, isQuoted] = [start + 2, 1, false];
    for (; end < text.length && depth > 0; end++) {
      const character = text[end];
      if (character === '"') isQuoted = !isQuoted;
      else if (isQuoted) end += Number(character === '\\');
      else depth += Number(character === '{') - Number(character === '}');
    }
    if (depth > 0) return { sources, unclosed: text.slice(start).split('\n')[0], isStandalone: false };
    sources.push(text.slice(start + 2, end - 1));
    start = text.indexOf('${', end);
  }
  return { sources, isStandalone: sources.length === 1 && text === `\${${sources[0]}}` };
}

const REFERENCE = /(?<![\w.])schema((?:\.\??\w+)+)\b(?!\()/g;
const LITERAL = String.raw`true|false|-?(?:0|[1-9]\d{0,14})|"[^"\\\p{Cc}]*"`;
const SIMPLE = new RegExp(String.raw`^\s*(!?)\s*(${LITERAL})\s*(?:([=!]=)\s*(${LITERAL})\s*)?$`, 'u');

/** Evaluates simple `${...}` expressions. Others get the instance's values inlined, so that a change still shows. */
function fillExpressions(text: string, instance: KubeObject, graph: KubeObject): unknown {
  const evaluate = (expression: string): unknown => {
    const inlined = expression.replace(REFERENCE, (whole, path: string) => {
      const keys = path.replaceAll('?', '').slice(1).split('.');
      const value = dig(instance, ...keys) ?? parseDefault(textAt(graph.spec, 'schema', ...keys));
      return value === undefined ? whole : canonical(value);
    });
    const [, not, left, operator, right = ''] = SIMPLE.exec(inlined) ?? [];
    if (left === undefined || (not && operator)) return `\${${inlined}}`;
    if (operator) return (left === right) === (operator === '==');
    return not ? left === 'false' : JSON.parse(left);
  };
  const whole = /^\$\{([^{}]*)\}$/.exec(text)?.[1];
  if (whole !== undefined) return evaluate(whole);
  return text.replace(/\$\{((?:[^{}]|\{[^{}]*\})*)\}/g, (_, expression: string) => String(evaluate(expression)));
}

/** The schema defaults that decide an object's existence, name or retention. Instances elsewhere may rely on them. */
function listCriticalDefaults(resource: unknown, graph: KubeObject): unknown[] {
  const [metadata, spec] = [dig(resource, 'template', 'metadata'), dig(resource, 'template', 'spec')];
  const annotations = dig(metadata, 'annotations');
  const critical = [
    ...['includeWhen', 'forEach'].map((field) => dig(resource, field)),
    ...['name', 'namespace'].map((field) => dig(metadata, field)),
    isFields(annotations)
      ? Object.entries(annotations).filter(([key]) => /services\.k8s\.aws\/|\$\{/.test(key))
      : annotations,
    ...Object.entries(fieldsAt(spec)).filter(([field]) => /name$|identifier$|protection/i.test(field)),
  ];
  return [...canonical(critical).matchAll(REFERENCE)].flatMap(
    ([, path = '']) =>
      parseDefault(textAt(graph.spec, 'schema', ...path.replaceAll('?', '').slice(1).split('.'))) ?? [],
  );
}

/** Parses the default out of a schema field such as `string | default="orders"`. */
function parseDefault(type = ''): unknown {
  const [, quoted, bare] = /\bdefault=(?:"([^"]*)"|(\S+))/.exec(type) ?? [];
  const text = quoted ?? bare;
  if (text === undefined || type.startsWith('string')) return text;
  return /^(?:true|false|0|-?[1-9]\d{0,14})$/.test(text) ? JSON.parse(text) : `\${${text}}`;
}
