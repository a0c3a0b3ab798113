// Finds the faults in a ResourceGraphDefinition's expressions that concern its ACK resources.
import { remember, uniqueBy } from '../../lib/collections.ts';
import { stronglyConnected } from '../../lib/graph.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import { dig, entriesOf, fieldsAt, isFields, listAt, own, textAt } from '../../lib/values.ts';
import { childSchema, mapValuesOf, schemaAt, type Schema } from '../crd/crd.ts';
import { METADATA_TYPES } from '../crd/metadata.ts';
import { ITEMS, Path } from '../crd/path.ts';
import { childOf, inferType, listOfType, parseCel, type Reads, type Typed } from './cel.ts';
import { splitExpressions, type ExpressionFault, type ExpressionProblem } from './kro.ts';
import { isExpression, type RepoManifest } from './manifests.ts';

type Variables = ReadonlyMap<string, Typed>;

/** A part of the graph that holds expressions, such as one resource's template. */
interface Section {
  /** The id of the resource. Undefined for the instance's status. */
  id?: string;
  name: string;
  at: Path;
  /** The variables that exist only here. */
  locals?: Variables;
}

/** A variable of a shell or of Flux, such as `REGION` or `region:=eu-west-1`. */
const VARIABLE = /^([A-Za-z_]\w*)(?::?[-=][^{}]*)?$/;
/** An action of a Go template that reads the instance, such as `{{ if .spec.enabled }}`. */
const GO_ACTION = /\{\{[^{}]{0,200}?(?<![\w)$])(?:\.schema)?\.spec\.(\w+)[^{}]{0,200}\}\}/;
const BOOLEAN: Schema = { type: 'boolean' };

/** `crdSchemas` has the id of each ACK resource, with its CRD's schema if that is known. `otherSchemas` is for the rest. */
export function findExpressionFaults(
  { object: graph, bundle }: RepoManifest,
  crdSchemas: ReadonlyMap<string, Schema | undefined>,
  otherSchemas: ReadonlyMap<string, Schema | undefined>,
): ExpressionFault[] {
  const resources = listAt(graph.spec, 'resources').map((entry, index) => {
    const id = textAt(entry, 'id') ?? '';
    const crdSchema = crdSchemas.get(id) ?? otherSchemas.get(id);
    const isCollection =
      listAt(entry, 'forEach').length > 0 || dig(entry, 'externalRef', 'metadata', 'selector') !== undefined;
    return {
      id,
      at: Path.of('spec', 'resources', index),
      entry,
      isCollection,
      schema: crdSchema && asResource(crdSchema),
    };
  });
  const globals = new Map<string, Typed>(
    resources.map(({ id, isCollection, schema }) => [
      id,
      { schema: isCollection ? listOfType(schema) : schema, path: Path.of(id) },
    ]),
  ).set('schema', { schema: toInstanceSchema(dig(graph.spec, 'schema')), path: Path.of('schema') });
  const faults: ExpressionFault[] = [];
  /** For each resource: the resources that it waits for, and the first expression that reads each. */
  const dependencies = new Map<string, Map<string, Pick<ExpressionFault, 'path' | 'value'>>>();
  /** The instance's fields that an includeWhen tests with has(), so that a resource which reads one may be skipped. */
  const tested = new Set<string>();
  /** The resources that a boolean of the instance turns on. A field that only they read may be unset while it is off. */
  const switched = new Set<string | undefined>();

  const isPlaceholder = (source: string, locals?: Variables): boolean => {
    const name = locals?.has(source) ? undefined : VARIABLE.exec(source)?.[1];
    return name !== undefined && !globals.has(name) && (bundle.deployer?.tool === 'Flux' || /^[A-Z_\d]+$/.test(name));
  };

  const checkText = (text: string, path: Path, wanted: Schema | undefined, { id, name, locals }: Section): Typed => {
    const lookUp = (variable: string): Typed | undefined => locals?.get(variable) ?? globals.get(variable);
    const report = (value: string, problem: ExpressionProblem, isCertain = true): void => {
      const roots = [...(value.match(/(?<![\w.?'"-])[a-z]\w*/g) ?? []), 'didYouMean' in problem && problem.didYouMean];
      const readsAck =
        value.includes('.ackResourceMetadata') ||
        roots.some((root) => {
          const origin = root && lookUp(root)?.path?.segments[0];
          return typeof origin === 'string' && crdSchemas.has(origin);
        });
      if (crdSchemas.has(id ?? '') || readsAck) faults.push({ ...problem, resource: id, path, value, isCertain });
    };
    // Flux turns `$${` into `${`, and fills in its own variables, before kro sees the text.
    const unescaped = text.replaceAll('$${', '${');
    const { sources, unclosed, isStandalone } = splitExpressions(unescaped);
    const hasPlaceholder = [...unescaped.matchAll(/\$\{([^{}]*)\}/g)].some(([, source = '']) =>
      isPlaceholder(source, locals),
    );
    const [action, read = ''] = GO_ACTION.exec(text) ?? [];
    const isQuoted = action && sources.some((source) => source.includes(action));
    if (action && !isQuoted && crdSchemas.has(id ?? '') && dig(graph.spec, 'schema', 'spec', read) !== undefined)
      report(action, { problem: 'go-template', field: Path.of('schema', 'spec', read) }, false);
    const takesText = !wanted?.type || wanted.type === 'string';
    if (unclosed !== undefined) {
      report(unclosed, { problem: 'unclosed' }, lookUp(/^\$\{\s*(\w+)\./.exec(unclosed)?.[1] ?? '') !== undefined);
    } else if (!isStandalone && !hasPlaceholder && !takesText) {
      // A plain value in a template is checked against the CRD like any other.
      if (sources.length > 0 || (name !== 'template' && !isExpression(text)))
        report(text, { problem: 'not-standalone', expected: describeType(wanted) });
    }
    const types = sources.map((source): Typed => {
      const value = `\${${source}}`;
      if (isPlaceholder(source, locals)) return {};
      const ast = parseCel(source);
      const mayBeTemplated = isExpression(source) && (hasPlaceholder || !source.includes('${'));
      if (typeof ast === 'string' && !mayBeTemplated)
        report(value, { problem: 'syntax', reason: ast }, !VARIABLE.test(source));
      if (typeof ast !== 'object') return {};
      const result = inferType(ast, lookUp);
      for (const variable of result.variables) {
        const allowed = locals?.has('each') ? 'each' : id;
        if (!lookUp(variable)) {
          const didYouMean = suggestVariable(variable, [...globals.keys(), ...(locals?.keys() ?? [])]);
          report(value, { problem: 'unknown-variable', reads: variable, didYouMean }, !VARIABLE.test(source));
        } else if (name === 'readyWhen') {
          if (variable !== allowed)
            report(value, { problem: 'not-own-resource', reads: variable, expected: allowed ?? '' });
        } else if (id !== undefined && !locals?.has(variable)) {
          remember(
            remember(dependencies, id, () => new Map()),
            variable,
            () => ({ path, value }),
          );
        }
      }
      for (const missing of uniqueBy(result.missing, (each) => String(each.path))) {
        const root = String(missing.path.segments[0]);
        // A cluster may have another version of a CRD than the repository has.
        const isCertain = !missing.isGuarded && !otherSchemas.has(root);
        report(value, describeMissing(missing, globals.get(root)?.schema), isCertain);
      }
      for (const mistake of uniqueBy(result.mistakes, ({ problem }) => problem)) report(value, mistake, false);
      const guarded = result.fields.flatMap((field) => (field.isGuarded ? String(field.path) : []));
      if (name === 'includeWhen') for (const field of guarded) tested.add(field);
      const hasSwitch = result.fields.some(
        ({ path: field, schema }) => field.segments[0] === 'schema' && schema.type === 'boolean' && !schema.fallback,
      );
      if (hasSwitch && name === 'includeWhen') switched.add(id);
      // kro leaves out a field of the status that it cannot compute.
      const isAlwaysRead = !hasSwitch && !switched.has(id) && name !== 'status';
      for (const { path: field, schema } of isAlwaysRead ? result.fields : [])
        if (typeof schema.fallback === 'string' && !guarded.includes(String(field)))
          report(value, { problem: 'may-be-unset', field, fallback: schema.fallback }, false);
      const expected = isStandalone ? wanted : takesText ? { type: 'string' } : undefined;
      const mismatch = findTypeMismatch(result.schema, expected);
      if (mismatch && result.schema && expected) {
        const problem = isStandalone ? 'wrong-type' : 'not-a-string';
        // Before 0.6, kro had no type checker: it printed any value into a string, and JSON has one type of number.
        const isTolerated = isStandalone ? mismatch === 'number' : !/array|object/.test(result.schema.type ?? '');
        report(value, { problem, actual: describeType(result.schema), expected: describeType(expected) }, !isTolerated);
      }
      return result;
    });
    return (isStandalone && types[0]) || {};
  };

  const checkSection = (section: Section, wanted?: Schema): void => {
    const visit = (value: unknown, path: Path, schema: Schema | undefined): void => {
      if (typeof value === 'string') checkText(value, path, schema, section);
      else for (const [key, child] of entriesOf(value)) visit(child, path.child(key), childSchema(schema, key));
    };
    const path = section.at.child(section.name);
    visit(dig(graph, ...path.keys), path, wanted);
  };

  for (const { id, at, entry, isCollection, schema } of resources) {
    checkSection({ id, at, name: 'includeWhen' }, { items: BOOLEAN });
    const iterators = new Map<string, Typed>();
    for (const [index, dimension] of listAt(entry, 'forEach').entries())
      for (const [name, text] of Object.entries(fieldsAt(dimension))) {
        const path = at.child('forEach').child(index).child(name);
        const list =
          typeof text === 'string' ? checkText(text, path, listOfType(undefined), { id, at, name: 'forEach' }) : {};
        iterators.set(name, childOf(list, ITEMS));
      }
    const each = new Map(isCollection ? [['each', childOf(globals.get(id) ?? {}, ITEMS)]] : []);
    checkSection({ id, at, name: 'template', locals: iterators }, schema);
    checkSection({ id, at, name: 'externalRef' });
    checkSection({ id, at, name: 'readyWhen', locals: each }, { items: BOOLEAN });
  }
  checkSection({ at: Path.of('spec', 'schema'), name: 'status' });

  for (const cycle of stronglyConnected(dependencies.keys(), (id) => [...(dependencies.get(id)?.keys() ?? [])])) {
    const members = new Set(cycle);
    const resource = cycle.find((id) => crdSchemas.has(id));
    const [reads, place] = [...(dependencies.get(resource ?? '') ?? [])].find(([id]) => members.has(id)) ?? [];
    if (reads && place)
      faults.push({ problem: 'cycle', reads, cycle: cycle.toSorted(), resource, ...place, isCertain: true });
  }
  // One default in the schema fixes every use of a field, so only the first is reported.
  return faults.filter(
    (fault) => fault.problem !== 'may-be-unset' || tested.size < tested.add(String(fault.field)).size,
  );
}

function asResource({ properties }: Schema): Schema {
  const text = { type: 'string' };
  return { type: 'object', properties: { ...properties, apiVersion: text, kind: text, metadata: METADATA_TYPES } };
}

/** Converts kro's SimpleSchema. Expressions cannot read the instance's status. */
function toInstanceSchema(definition: unknown): Schema {
  const custom = new Map<string, Schema>();
  const convert = (field: unknown): Schema => {
    if (isFields(field)) {
      const entries = Object.entries(field).map(([name, each]) => [name, withFallback(convert(each), each)] as const);
      return { type: 'object', properties: entries.length > 0 ? Object.fromEntries(entries) : undefined };
    }
    const type = typeof field === 'string' ? (field.split('|')[0] ?? '').trim() : '';
    const [, container, inner] = /^(\[\]|map\[string\])(.{1,200})$/.exec(type) ?? [];
    if (container)
      return container === '[]' ? listOfType(convert(inner)) : { type: 'object', additionalProperties: convert(inner) };
    if (/^(?:string|integer|boolean|float)$/.test(type)) return { type: type === 'float' ? 'number' : type };
    const declared = own(fieldsAt(definition, 'types'), type);
    if (declared === undefined || custom.has(type)) return custom.get(type) ?? {};
    // A type that contains itself finds this entry, and is left unknown.
    custom.set(type, {});
    return custom.set(type, convert(declared)).get(type) ?? {};
  };
  return asResource({ properties: { spec: convert(dig(definition, 'spec')) } });
}

/**
 * Gives a `fallback` to a flag, list or map that is neither required nor defaulted, since people leave these out to mean
 * "off" or "none". A string or a number without a marker is most often meant to be required.
 */
function withFallback(schema: Schema, field: unknown): Schema {
  if (typeof field === 'string' && /\bdefault=\W*\{\s*\\?"/.test(field)) return withoutFallbacks(schema);
  if (typeof field !== 'string' || /\b(?:default=|required="?true)/i.test(field)) return schema;
  const fallback = field.startsWith('boolean')
    ? 'false'
    : field.startsWith('[]')
      ? '[]'
      : field.startsWith('map[') && '{}';
  return fallback ? { ...schema, fallback } : schema;
}

/** The default of a structure may set the fields within it. */
function withoutFallbacks({ properties, ...schema }: Schema): Schema {
  const fields =
    properties && Object.entries(properties).map(([name, each]) => [name, withoutFallbacks(each)] as const);
  return { ...schema, fallback: undefined, properties: fields && Object.fromEntries(fields) };
}

function suggestVariable(name: string, known: readonly string[]): string | undefined {
  return name === 'spec' || name === 'metadata' ? `schema.${name}` : likelySpelling(name, known);
}

function describeMissing(
  { path, parent, isGuarded }: Reads['missing'][number],
  root: Schema | undefined,
): ExpressionProblem {
  const name = path.field ?? '';
  const known = Object.keys(parent.properties ?? {});
  const top = path.segments.slice(0, root?.type === 'array' ? 2 : 1);
  const findSimilar = (word: string, ...keys: string[]): Path | undefined => {
    const found = likelySpelling(word, Object.keys(schemaAt(root?.items ?? root, Path.of(...keys))?.properties ?? {}));
    return found === undefined ? undefined : Path.of(...top, ...keys, found);
  };
  const spelling = likelySpelling(name, known);
  // A field of the right name in the wrong part is likely only near the top. ACK keeps most ARNs in one place.
  const isNearTop = path.segments.length <= top.length + 2;
  const arn = /arn$/i.test(name) ? findSimilar('arn', 'status', 'ackResourceMetadata') : undefined;
  const parts = isNearTop ? [['status'], ['spec'], ['status', 'ackResourceMetadata'], ['metadata']] : [];
  const elsewhere = parts.map((keys) => findSimilar(name, ...keys)).find(Boolean) ?? (isNearTop ? arn : undefined);
  const didYouMean = spelling === undefined ? elsewhere : path.parent.child(spelling);
  const actual = parent.properties ? undefined : describeType(parent);
  return { problem: 'unknown-field', field: path, didYouMean: didYouMean?.toString(), known, actual, isGuarded };
}

/** `number` means that the types differ only as an integer does from a float. */
function findTypeMismatch(actual: Schema | undefined, wanted: Schema | undefined): 'type' | 'number' | undefined {
  if (!actual?.type || !wanted?.type || wanted['x-kubernetes-preserve-unknown-fields']) return undefined;
  if (actual.type !== wanted.type)
    return [actual.type, wanted.type].every((type) => type === 'integer' || type === 'number') ? 'number' : 'type';
  return findTypeMismatch(actual.items ?? mapValuesOf(actual), wanted.items ?? mapValuesOf(wanted));
}

/** In the notation of SimpleSchema, such as `[]string`. */
function describeType(schema: Schema): string {
  const values = mapValuesOf(schema);
  if (schema.type === 'array') return schema.items?.type ? `[]${describeType(schema.items)}` : 'list';
  if (values?.type) return `map[string]${describeType(values)}`;
  return schema.type === 'number' ? 'float' : (schema.type ?? '');
}
