// Expands kro's ResourceGraphDefinitions into objects, by themselves and for each of their instances.
import { canonical, dig, fieldsAt, isFields, listAt, mapTexts, textAt } from '../../lib/values.ts';
import { asObject, groupOf, type KubeObject } from '../kube/object.ts';
import { itemsAt, valueAt, withDefaultNamespace, type Deployer, type RepoManifest } from './manifests.ts';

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
  return itemsAt(graph, 'spec', 'resources').flatMap((resource) => {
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
      template: `${graph.object.metadata.name}/${textAt(resource.value, 'id') ?? textAt(resource.value, 'name')}`,
      unknownSettings: {
        includeWhen: conditions.filter((condition) => condition !== true),
        forEach: fill(dig(resource.value, 'forEach')),
        'the defaults in its schema': listCriticalDefaults(resource.value, graph.object),
      },
    };
    return withDefaultNamespace(manifest, instance?.object.metadata.namespace);
  });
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
