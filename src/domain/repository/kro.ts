// Expands kro's ResourceGraphDefinitions into objects, by themselves and for each of their instances.
import { canonical, dig, fieldsAt, isFields, listAt, mapTexts, textAt } from '../../lib/values.ts';
import { asObject, groupOf, type KubeObject } from '../kube/object.ts';
import { itemsAt, valueAt, withDefaultNamespace, type Deployer, type RepoManifest } from './manifests.ts';

export const KRO_GROUP = 'kro.run';

export function isGraph(object: KubeObject): boolean {
  return groupOf(object) === KRO_GROUP && ['ResourceGraphDefinition', 'ResourceGroup'].includes(object.kind);
}

/** The kind and the group of its instances. */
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

/** Its templates, with the values of the instance filled in if one is given. */
export function expandGraph(graph: RepoManifest, instance?: RepoManifest): RepoManifest[] {
  const owner = instance ?? graph;
  const bundle = {
    ...owner.bundle,
    selected: owner.bundle.selected || graph.bundle.selected,
    deployer: kroDeployer(owner),
  };
  const fill = (value: unknown): unknown =>
    instance ? mapTexts(value, (text) => fillExpressions(text, instance.object, graph.object)) : value;
  return itemsAt(graph, 'spec', 'resources').flatMap((resource) => {
    const written = valueAt(resource, 'template');
    const value = fill(written.value);
    const object = asObject(value);
    const conditions = listAt(resource.value, 'includeWhen').map(fill);
    if (!object || conditions.includes(false)) return [];
    const made: RepoManifest = {
      ...written,
      value,
      object,
      bundle,
      template: `${graph.object.metadata.name}/${textAt(resource.value, 'id') ?? textAt(resource.value, 'name')}`,
      unknownSettings: {
        includeWhen: conditions.filter((condition) => condition !== true),
        forEach: fill(dig(resource.value, 'forEach')),
        'the defaults in its schema': listCriticalDefaults(resource.value, graph.object),
      },
    };
    return withDefaultNamespace(made, instance?.object.metadata.namespace);
  });
}

const REFERENCE = /(?<![\w.])schema((?:\.\??\w+)+)\b(?!\()/g;
const LITERAL = String.raw`true|false|-?(?:0|[1-9]\d{0,14})|"[^"\\\p{Cc}]*"`;
const SIMPLE = new RegExp(String.raw`^\s*(!?)\s*(${LITERAL})\s*(?:([=!]=)\s*(${LITERAL})\s*)?$`, 'u');

/** An expression that cannot be evaluated stays one, with the instance's values in it, so that it changes when they do. */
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

/** Instances elsewhere may rely on a default for whether the object exists, what it is called and whether it is kept. */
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

/** A field of the schema is written `string | default="orders"`. */
function parseDefault(type = ''): unknown {
  const [, quoted, bare] = /\bdefault=(?:"([^"]*)"|(\S+))/.exec(type) ?? [];
  const text = quoted ?? bare;
  if (text === undefined || type.startsWith('string')) return text;
  return /^(?:true|false|0|-?[1-9]\d{0,14})$/.test(text) ? JSON.parse(text) : `\${${text}}`;
}
