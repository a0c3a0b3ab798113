// Traces each spec field to the parameter that carries it to AWS, and takes that parameter's limits from the API model.
import { findField, normaliseName, findName } from './field-paths.js';
import { withoutStrings } from './go-file.js';
import { findSdkCalls } from './operations.js';
import { searchPattern } from './patterns.js';

const SCHEMA_TYPES = {
  string: 'string',
  integer: 'integer',
  long: 'integer',
  float: 'number',
  double: 'number',
  list: 'array',
  map: 'object',
};

/** Amazon MQ takes its enums in any case, and answers in another than its model's, which the controller writes back. */
const LOOSE_ENUMS = ['mq'];

/** The operation whose input the generator made the spec from. */
function findCreateOperation(kind) {
  const request = kind.program.declaration(kind.folder, 'newCreateRequestPayload')?.text ?? '';
  const generated = /\*svcsdk\.(\w+)Input\b/.exec(request)?.[1];
  const create = kind.program.declaration(kind.folder, 'sdkCreate');
  return generated ?? (create && findSdkCalls(create, kind)[0]?.operation) ?? `Create${kind.name}`;
}

function memberAt(api, shape, names) {
  const trail = [];
  for (const wanted of names) {
    const holder = api.shape(shape?.member) ?? shape;
    const name = findName(Object.keys(holder?.members ?? {}), wanted);
    if (!name) return undefined;
    trail.push(name);
    shape = api.shape(holder.members[name]);
  }
  return { shape, parameter: trail.join('.') };
}

/** The members of the create request, and the spec fields, to which the hooks give a value of their own. */
function namesSetByHooks({ program, folder }) {
  const code = program
    .reachedFrom(folder, 'sdkCreate', ['sdkFind', 'sdkUpdate', 'newCreateRequestPayload'])
    .map(({ text }) => withoutStrings(text))
    .join('');
  return new Set(
    [...code.matchAll(/\b(?:input|desired\.ko\.Spec)\.[\w.[\]]*?(\w+) = /g)].map(([, name]) => normaliseName(name)),
  );
}

/** The fields whose text some statement hands to the SDK unchanged, and which no code compares with a text of its own. */
function namesCopiedVerbatim({ program, folder }) {
  const code = program
    .declarationsIn(folder)
    .map(({ text }) => text)
    .join('');
  const copy = /(?:\.\w+ =|\w:) +(?:(?:aws\.String|svcsdktypes\.\w+)\(\*)?(?!resp\b)[\w.]+\.(\w+)\)?,?$/gm;
  const inspected = /\bstrings\.\w+\(\*[\w.]+\.(\w+)|\bswitch \*[\w.]+\.(\w+)|\*[\w.]+\.(\w+) [!=]= "[^"]/g;
  const names = (pattern) => [...code.matchAll(pattern)].map((match) => normaliseName(match.slice(1).find(Boolean)));
  const doubtful = new Set(names(inspected));
  return new Set(names(copy).filter((name) => !doubtful.has(name)));
}

function extractLimits(shape, schema, api) {
  if (shape.enum && LOOSE_ENUMS.includes(api.name)) return {};
  if (SCHEMA_TYPES[shape.type] !== schema.type || schema.format === 'byte') return {};
  const pattern = shape.pattern && !shape.enum && searchPattern(shape.pattern);
  const isSize = schema.type !== 'integer' && schema.type !== 'number';
  return {
    ...(shape.enum && { enum: shape.enum }),
    // An empty value is taken as one that is not set, so a minimum size of 1 says nothing.
    ...(shape.min !== undefined && !shape.enum && (!isSize || shape.min > 1) && { min: shape.min }),
    ...(shape.max !== undefined && !shape.enum && { max: shape.max }),
    ...(pattern && { pattern }),
  };
}

/** Gives `{path, operation, parameter, limits}` for each traced field, and for the items and values inside it. */
export function traceParameters(kind) {
  const { api, config } = kind;
  const spec = kind.schema.properties?.spec;
  if (!api || !spec) return [];
  const create = findCreateOperation(kind);
  const inputOf = (operation) => api.shape(api.operation(operation)?.input);
  const settingsByPath = new Map(
    Object.entries(config.fields ?? {}).map(([goPath, settings]) => [
      findField(kind, `Spec.${goPath}`)?.path,
      { ...settings, goName: goPath.split('.').at(-1) },
    ]),
  );
  const [setByHooks, copiedVerbatim] = [namesSetByHooks(kind), namesCopiedVerbatim(kind)];
  const traced = [];

  const visit = (path, schema, { operation, parameter, shape, sentByHooks, altered, isRequired }) => {
    const settings = settingsByPath.get(path);
    const names = [path, parameter].map((name) => normaliseName(/(\w*)\W*$/.exec(name)[1]));
    const skipped = settings?.set?.some(({ method, ignore }) => method === 'Create' && ['to', 'all'].includes(ignore));
    sentByHooks ||= skipped || names.some((name) => setByHooks.has(name));
    altered ||= settings?.type !== undefined && !settings.from;
    const trusted = !altered && (!sentByHooks || copiedVerbatim.has(names[0]));
    // A hook or a reference may fill in any member, the runtime a tag's value, and the SDK false or 0.
    const isFilledIn = sentByHooks || settings?.references || /tag\w*\[\]\.\w*value$/i.test(path);
    const required = isRequired && !isFilledIn && /^(?:string|array|object)$/.test(schema.type);
    const limits = trusted ? { ...extractLimits(shape, schema, api), ...(required && { required }) } : {};
    traced.push({ path, operation, parameter, limits });
    const within = { operation, sentByHooks, altered };
    if (schema.items && shape.member)
      visit(`${path}[]`, schema.items, { ...within, parameter: `${parameter}[]`, shape: api.shape(shape.member) });
    else if (typeof schema.additionalProperties === 'object' && shape.value)
      visit(`${path}{}`, schema.additionalProperties, {
        ...within,
        parameter: `${parameter}{}`,
        shape: api.shape(shape.value),
      });
    else visitFields(path, schema, { ...within, parameter, shape });
  };

  const visitFields = (path, schema, holder) => {
    for (const [name, child] of Object.entries(schema.properties ?? {})) {
      const source = traceField(`${path}.${name}`, name, holder);
      // A CRD requires only fields at the top of the spec, where the controller may also have a default.
      const member = path !== 'spec' && !schema.required?.includes(name) && source?.parameter.split('.').at(-1);
      const isRequired = holder.shape?.required?.includes(member) && !holder.shape.members[member].idempotencyToken;
      if (source) visit(`${path}.${name}`, child, { ...source, isRequired });
    }
  };

  const traceField = (path, name, holder) => {
    const { from, is_attribute: isAttribute, goName = name } = settingsByPath.get(path) ?? {};
    const elsewhere = from && memberAt(api, inputOf(from.operation), from.path.split('.').filter(Boolean));
    if (elsewhere) return { ...elsewhere, operation: from.operation, sentByHooks: true };
    const within = (member) => [holder.parameter, member].filter(Boolean).join('.');
    const attributes = isAttribute && memberAt(api, holder.shape, ['Attributes']);
    if (attributes) return { ...holder, parameter: within(`${attributes.parameter}.${goName}`), shape: {} };
    const renames = Object.entries(config.renames?.operations?.[holder.operation]?.input_fields ?? {});
    const renamed = renames.flatMap(([original, to]) =>
      normaliseName(to.split('.').at(-1)) === normaliseName(goName) ? original.split('.').at(-1) : [],
    );
    const member = [...renamed, goName]
      .map((one) => holder.shape?.members && memberAt(api, holder.shape, [one]))
      .find(Boolean);
    if (member) return { ...holder, shape: member.shape, parameter: within(member.parameter) };
    const wrapper =
      holder.operation === create && !holder.parameter && kind.generator.operations?.[create]?.input_wrapper_field_path;
    const wrapped = wrapper && memberAt(api, holder.shape, [...wrapper.split('.'), goName]);
    return wrapped ? { ...holder, ...wrapped } : undefined;
  };

  visitFields('spec', spec, { operation: create, parameter: '', shape: inputOf(create) });
  return traced;
}
