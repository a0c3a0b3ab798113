// Turns a JSON schema of CloudFormation's into rules about ACK's fields. What it cannot say exactly, it leaves out.
import { findName, isReference, normaliseName } from '../kinds/field-paths.js';
import { searchPattern } from '../kinds/patterns.js';

/** cfn-lint's formats, by their names in data/rules/shared/formats.yaml. */
const FORMATS = {
  'ipv4-network': 'ipv4-cidr',
  'ipv6-network': 'ipv6-cidr',
  'AWS::ACM::Certificate.Arn': 'arn',
  'AWS::EC2::SecurityGroup.Id': 'security-group-id',
  'AWS::EC2::Subnet.Id': 'subnet-id',
  'AWS::EC2::VPC.Id': 'vpc-id',
  'AWS::IAM::Role.Arn': 'role-arn',
  'AWS::SNS::Topic.Arn': 'arn',
  'AWS::SQS::Queue.Arn': 'arn',
};
/** CloudFormation has a type for tags, but many controllers have a map, and ACK adds tags of its own. */
const TAGS = /^tag(?:s|ging|Specifications)$/;

const join = (...parts) => parts.filter(Boolean).join('.');

/** A place is a field's `path` below the spec, its `schema` in the CRD, and the `kind` with its AWS parameters. */
function findChild({ path, schema, kind }, property) {
  const names = Object.keys(schema.properties ?? {}).filter((name) => !isReference(name, schema.properties[name]));
  const parameterOf = (name) => kind.parameters.get(join('spec', path, name));
  const name =
    findName(names, property) ??
    names.find((each) => normaliseName(parameterOf(each)?.name.split('.').at(-1) ?? '') === normaliseName(property)) ??
    (path ? undefined : names.find((each) => normaliseName(kind.kind + each) === normaliseName(property)));
  // A field with no parameter is the controller's own, and may mean something else.
  if (!name || TAGS.test(name) || !parameterOf(name)) return undefined;
  return { name, path: join(path, name), schema: schema.properties[name], kind };
}

/** What the schema says of one value, and the API model does not. */
function valueRules(node, { path, schema, kind }) {
  const model = kind.parameters.get(`spec.${path}`)?.limits ?? {};
  const isNumber = schema.type === 'string' && node.type === 'integer';
  const bounds =
    schema.type === 'array'
      ? [node.minItems > 1 ? node.minItems : undefined, node.maxItems]
      : schema.type === 'string' && !isNumber
        ? [node.minLength > 1 ? node.minLength : undefined, node.maxLength]
        : [node.minimum, node.maximum];
  const [min, max] = model.min === undefined && model.max === undefined && !model.enum && !node.enum ? bounds : [];
  const values = model.enum ? undefined : node.enum;
  const isText = schema.type === 'string' && !isNumber && !model.enum;
  const format = isText && !model.pattern && FORMATS[node.format];
  const pattern = isText && !model.pattern && !format && !values && node.pattern && searchPattern(node.pattern);
  return [
    (min !== undefined || max !== undefined) && schema.type !== 'object' && { min, max, ...(isNumber && { isNumber }) },
    // Lists of words grow, so `enum` only finds typos. Lists of numbers are ranges with gaps.
    values && (isText ? { enum: values } : schema.type === 'integer' && { oneOf: values.filter(Number.isInteger) }),
    format && { format },
    pattern && { pattern },
  ].flatMap((rule) => rule || []);
}

/** The `when` for an `if`, or nothing if some part of it has no counterpart. */
function translateCondition({ required = [], properties = {}, type: _type, ...rest }, place) {
  if (Object.keys(rest).length > 0) return undefined;
  const entries = [...new Set([...required, ...Object.keys(properties)])].map((property) => {
    const name = findChild(place, property)?.name;
    if (properties[property] === false) return [name, false];
    const { const: only, enum: values = only && [only], pattern, type: _, ...more } = properties[property] ?? {};
    const test = values ?? (pattern ? searchPattern(`.*(?:${pattern}).*`) : true);
    return [Object.keys(more).length === 0 && test && name, test];
  });
  return entries.every(([name]) => name) ? Object.fromEntries(entries) : undefined;
}

/** `when` is the condition on this structure that the node is under, if any. */
function relationRules(node, place, when) {
  const nameOf = (property) => findChild(place, property)?.name;
  const namesOf = (properties) => properties.flatMap((property) => nameOf(property) ?? []);
  const requireOne = (properties) => {
    const names = namesOf(properties);
    const isInCrd = names.some((name) => place.schema.required?.includes(name));
    return names.length === properties.length && !isInCrd ? { requires: names } : [];
  };
  const exclusive = (properties) => (namesOf(properties).length > 1 ? { atMostOne: namesOf(properties).sort() } : []);
  const refused = namesOf(Object.keys(node.properties ?? {}).filter((name) => node.properties[name] === false));
  return [
    // CloudFormation demands many properties that the API, or the controller, has a default for.
    ...(when ? (node.required ?? []).map((property) => requireOne([property])) : []),
    refused.length > 0 ? { forbids: refused } : [],
    node.requiredOr ? requireOne(node.requiredOr) : [],
    node.requiredXor ? [requireOne(node.requiredXor), exclusive(node.requiredXor)] : [],
    ...Object.entries(node.dependentExcluded ?? {}).flatMap(([property, others]) =>
      when?.[nameOf(property)] ? { forbids: namesOf(others) } : others.map((other) => exclusive([property, other])),
    ),
    ...Object.entries(node.dependentRequired ?? {}).flatMap(([property, others]) =>
      others.flatMap((other) =>
        [requireOne([other])]
          .flat()
          .flatMap((rule) => (nameOf(property) ? { when: { [nameOf(property)]: true }, ...rule } : [])),
      ),
    ),
  ].flat(2);
}

/** `condition` is the `each` and `when` of the `if` that the node is under. */
function visit(reference, place, condition) {
  const { root } = place.kind;
  const node = { ...root.definitions?.[reference.$ref?.split('/').at(-1)], ...reference };
  const { path, schema } = place;
  const field = condition?.each ? path.slice(condition.each.length + 1) : path;
  const isAtCondition = condition?.each === path;
  const when = node.if && node.then && (!condition || isAtCondition) && translateCondition(node.if, place);
  const items = schema.items ?? (node.items && schema.properties?.items?.items);
  return [
    ...valueRules(node, place).map((rule) => ({ ...condition, field, ...rule })),
    ...(schema.properties && (!condition || isAtCondition) ? relationRules(node, place, condition?.when) : []).map(
      (rule) => ({ each: path, ...rule, when: { ...condition?.when, ...rule.when } }),
    ),
    ...(when ? visit(node.then, place, { each: path, when: { ...condition?.when, ...when } }) : []),
    ...(node.allOf ?? []).flatMap((part) => visit(part, place, condition)),
    // CloudFront's API wraps each list in a structure, as `items`.
    ...(node.items && items
      ? visit(node.items, { ...place, path: `${path}${schema.items ? '' : '.items'}[]`, schema: items }, condition)
      : []),
    ...Object.entries(node.properties ?? {}).flatMap(([property, child]) => {
      const inner = typeof child === 'object' && findChild(place, property);
      return inner ? visit(child, inner, condition) : [];
    }),
  ];
}

/** `kind` has the resource type's `root` schema, and ACK's `kind`, `spec` schema and `parameters` by path. */
export function translateSchema(schema, kind) {
  return visit(schema, { path: '', schema: kind.spec, kind }).map(({ each, when = {}, ...rule }) => {
    // "If it is set" adds nothing to a rule about the field's own value.
    const conditions = Object.entries(when).filter(([name, test]) => name !== rule.field || test !== true);
    return { ...(each && { each }), ...(conditions.length > 0 && { when: Object.fromEntries(conditions) }), ...rule };
  });
}
