// Parses a CEL expression and works out its type, as far as the schemas of its variables show it.
import { Environment, ParseError, type ASTNode } from '@marcbachmann/cel-js';
import { own } from '../../lib/values.ts';
import { childSchema, type Schema } from '../crd/crd.ts';
import { ITEMS, VALUES, type Path, type Segment } from '../crd/path.ts';

/** What is known of a value. `path` starts with the variable that the value was read from. */
export interface Typed {
  schema?: Schema;
  path?: Path;
}

export interface Reads {
  /** The variables that the expression does not bind itself, whether or not they exist. */
  variables: Set<string>;
  /** Fields that their parent does not have. `isGuarded` is true under `has()` or `.?`. */
  missing: { path: Path; parent: Schema; isGuarded: boolean }[];
  /** Fields that their parent has. */
  fields: { path: Path; schema: Schema; isGuarded: boolean }[];
  mistakes: LikelyMistake[];
}

/** Valid CEL that the author cannot have meant. `use` is a method or a comparison. */
export type LikelyMistake = { problem: 'optional-as-value'; use: string } | { problem: 'ternary-precedence' };

// The limit keeps the recursion below within the stack.
const environment = new Environment({ enableOptionalTypes: true, limits: { maxAstNodes: 2000 } });
const OPTIONAL_ITEM = /([[{,]\s*)\?/g;
/** Valid CEL that the parser refuses: quoted fields, messages, a leading dot, and some raw strings. */
const UNSUPPORTED = /\.`|\w\s*\{|(?:^|[^\w)\]}"'\s])\s*\.\w|\b[bB]?[rR]["']|\bprototype\b/;

/** Returns the syntax error as a string, and undefined if the parser cannot tell whether the source is valid. */
export function parseCel(source: string): ASTNode | string | undefined {
  try {
    return environment.parse(source).ast;
  } catch (error) {
    // The parser lacks `[?item]` and `{?key: value}`, which read the same fields without the question mark.
    const plain = source.replace(OPTIONAL_ITEM, '$1');
    if (plain !== source) return parseCel(plain);
    const isCertain = error instanceof ParseError && !/limit|macro/.test(error.code) && !UNSUPPORTED.test(source);
    return isCertain ? error.summary : undefined;
  }
}

const TYPE_NAME = /^(?:bool|bytes|double|dyn|google|int|list|map|null_type|optional_type|string|type|uint)$/;
const MACRO = /^(?:all|exists(?:_one|One)?|filter|map|sortBy|opt(?:Flat)?Map|transform(?:List|Map|MapEntry))$/;
const OPTIONAL_METHOD = /^(?:hasValue|or|orValue|value|opt(?:Flat)?Map)$/;
const LITERAL_TYPES: Record<string, string> = {
  bigint: 'integer',
  number: 'number',
  string: 'string',
  boolean: 'boolean',
};
const RESULT_TYPES = Object.entries({
  boolean: /^(?:all|bool|contains|endsWith|exists(?:_one|One)?|has|hasValue|matches|startsWith)$/,
  integer: /^(?:indexOf|int|lastIndexOf|size)$/,
  string: /^(?:format|join|lowerAscii|replace|string|substring|trim|upperAscii)$/,
});

const ofType = (type: string | undefined): Typed => ({ schema: { type } });
export const listOfType = (items: Schema | undefined): Schema => ({ type: 'array', items });

export function childOf({ schema, path }: Typed, segment: Segment): Typed {
  return { schema: childSchema(schema, segment), path: path?.child(segment) };
}

export function inferType(root: ASTNode, variables: (name: string) => Typed | undefined): Typed & Reads {
  const reads: Reads = { variables: new Set(), missing: [], fields: [], mistakes: [] };
  type Bound = ReadonlyMap<string, Typed>;

  const select = (parent: Typed, field: string, isGuarded: boolean): Typed => {
    const child = childOf(parent, field);
    // Kubernetes escapes some names with two underscores, as in `__namespace__`.
    if (!child.schema && child.path && parent.schema && isClosed(parent.schema) && !field.includes('__'))
      reads.missing.push({ path: child.path, parent: parent.schema, isGuarded });
    if (child.schema && child.path) reads.fields.push({ path: child.path, schema: child.schema, isGuarded });
    return child;
  };

  const visitMacro = (name: string, target: Typed, args: ASTNode[], bound: Bound): Typed => {
    const isList = target.schema?.type === 'array';
    const item = name.startsWith('opt') ? target : isList ? childOf(target, ITEMS) : {};
    const hasTwoVariables = args.length > 2 && name !== 'map';
    const values = hasTwoVariables ? [{}, childOf(target, isList ? ITEMS : VALUES)] : [item];
    const inner = new Map(bound);
    for (const [index, value] of values.entries()) if (args[index]?.op === 'id') inner.set(args[index].args, value);
    const result = args
      .slice(values.length)
      .map((arg) => visit(arg, inner))
      .at(-1);
    if (name === 'filter' || name === 'sortBy') return isList ? target : ofType('array');
    return name === 'map' || name === 'transformList' ? { schema: listOfType(result?.schema) } : resultOf(name);
  };

  const visit = (node: ASTNode, bound: Bound, isGuarded = false): Typed => {
    const visitAll = (nodes: ASTNode[]): Typed[] => nodes.map((each) => visit(each, bound));
    const mistake = findLikelyMistake(node);
    if (mistake) reads.mistakes.push(mistake);
    switch (node.op) {
      case 'value':
        return ofType(own(LITERAL_TYPES, typeof node.args));
      case 'id': {
        const known = bound.get(node.args) ?? variables(node.args);
        if (!bound.has(node.args) && (known || !TYPE_NAME.test(node.args))) reads.variables.add(node.args);
        return known ?? {};
      }
      case '.':
      case '.?':
        return select(visit(node.args[0], bound), node.args[1], isGuarded || isOptional(node));
      case '[]':
      case '[?]': {
        const [parent = {}] = visitAll(node.args);
        const key = node.args[1].args;
        if (node.args[1].op === 'value' && typeof key === 'string') return select(parent, key, isOptional(node));
        return childOf(parent, parent.schema?.type === 'array' ? ITEMS : VALUES);
      }
      case 'call':
        for (const arg of node.args[1]) visit(arg, bound, node.args[0] === 'has');
        return resultOf(node.args[0]);
      case 'rcall': {
        const [name, receiver, args] = node.args;
        const [first, value, body] = args;
        if (MACRO.test(name) && args.length > 1) return visitMacro(name, visit(receiver, bound), args, bound);
        if (name === 'bind' && first?.op === 'id' && value && body)
          return visit(body, new Map([...bound, [first.args, visit(value, bound)]]));
        // In `json.marshal(x)` the receiver is a library. kro keeps adding these, and a resource may share the name.
        const isLibrary =
          receiver.op === 'id' && !bound.has(receiver.args) && variables(receiver.args)?.schema?.type !== 'array';
        const target = isLibrary ? {} : visit(receiver, bound);
        visitAll(args);
        if (name === 'orValue' || name === 'value') return target;
        return name === 'split' ? { schema: listOfType({ type: 'string' }) } : resultOf(name);
      }
      case 'list':
        return { schema: listOfType(commonType(visitAll(node.args))) };
      case 'map':
        visitAll(node.args.flat());
        return ofType('object');
      case '?:':
        return { schema: commonType(visitAll(node.args).slice(1)) };
      case '!_':
      case '-_':
        return { schema: visit(node.args, bound).schema };
      default: {
        const operands = visitAll(node.args);
        const key = node.args[0].args;
        // `"name" in parent` tests for a field, as has() does.
        if (node.op === 'in' && typeof key === 'string' && operands[1]?.schema?.properties?.[key])
          select(operands[1], key, true);
        return '+-*/%'.includes(node.op) ? { schema: commonType(operands) } : ofType('boolean');
      }
    }
  };

  return { ...visit(root, new Map()), ...reads };
}

/** Whether the schema names every field that its values can have. */
function isClosed(schema: Schema): boolean {
  if (schema['x-kubernetes-preserve-unknown-fields'] || schema.additionalProperties) return false;
  return schema.type === 'object' ? schema.properties !== undefined : schema.type !== undefined;
}

/** After one `.?`, the rest of a path is optional too. */
function isOptional(node: ASTNode): boolean {
  return node.op === '.' || node.op === '[]' ? isOptional(node.args[0]) : node.op === '.?' || node.op === '[?]';
}

function findLikelyMistake(node: ASTNode): LikelyMistake | undefined {
  if (node.op === 'rcall' && isOptional(node.args[1]) && !OPTIONAL_METHOD.test(node.args[0]))
    return { problem: 'optional-as-value', use: `${node.args[0]}()` };
  // An optional equals only another optional, so even an empty one is not null.
  if (
    (node.op === '==' || node.op === '!=') &&
    node.args.some(isOptional) &&
    node.args.some(({ op }) => op === 'value')
  )
    return { problem: 'optional-as-value', use: node.op };
  // `+` binds more tightly than `:`, so `c ? [a] : [] + rest` adds the rest to nothing. `c ? [] : [] + rest` means to.
  return node.op === '?:' && node.args[2].op === '+' && startsEmpty(node.args[2]) && !startsEmpty(node.args[1])
    ? { problem: 'ternary-precedence' }
    : undefined;
}

function startsEmpty(node: ASTNode): boolean {
  if (node.op === '+') return startsEmpty(node.args[0]);
  return node.op === 'list' ? node.args.length === 0 : node.op === 'value' && node.args === '';
}

function resultOf(name: string): Typed {
  return ofType(RESULT_TYPES.find(([, names]) => names.test(name))?.[0]);
}

/** Strings with a format are left out: CEL takes them for timestamps or bytes, whose operators give other types. */
function commonType(values: readonly Typed[]): Schema | undefined {
  const type = values[0]?.schema?.type;
  if (!type || values.some(({ schema }) => schema?.type !== type || (type === 'string' && schema.format)))
    return undefined;
  return type === 'array' ? listOfType(commonType(values.map((each) => childOf(each, ITEMS)))) : { type };
}
