// Generates docs/output.schema.json. A code's details are the exported type that is named after it, such as
// CrdMissingDetails for crd-missing.
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { createGenerator } from 'ts-json-schema-generator';
import { PUBLIC_DETAILS } from '../../src/checks/public-details.ts';
import { CODES } from '../../src/engine/codes.ts';
import { CAUSES } from '../../src/lib/errors.ts';
import { SEVERITIES } from '../../src/model/finding.ts';
import { GAP_CODES } from '../../src/model/gap.ts';

const ROOT = join(import.meta.dirname, '..', '..');

/** The rows of `wait`, `status` and `tree`. */
const OBJECT_ROWS = ['ObjectRow', 'ResourceRow', 'TreeRow'];

const string = { type: 'string' };
const listOf = (items) => ({ type: 'array', items });
const ref = (name) => ({ $ref: `#/$defs/${name}` });
const object = (required, optional = {}) => ({
  type: 'object',
  required: Object.keys(required),
  properties: { ...required, ...optional },
});

function detailsTypeOf(code) {
  return `${code.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase())}Details`;
}

function typesInSource() {
  const generator = createGenerator({
    path: join(ROOT, 'src', '{checks,commands,model}', '**', '*.ts'),
    tsconfig: join(ROOT, 'tsconfig.json'),
    skipTypeCheck: true,
    additionalProperties: true,
    encodeRefs: false,
  });
  const definitions = {};
  const roots = [...CODES.map(detailsTypeOf), 'UpgradeRow', 'ControllerRow', ...OBJECT_ROWS, 'AppliesTo'];
  for (const type of roots) {
    for (const [name, definition] of Object.entries(generator.createSchema(type).definitions)) {
      if (name in definitions && !isDeepStrictEqual(definitions[name], definition))
        throw new Error(`two types in the output are named ${name}; rename one`);
      definitions[name] = definition;
    }
  }
  // A Path is a class in the source, and is printed as its text.
  const types = {
    ...definitions,
    ...Object.fromEntries(
      CODES.map((code) => [
        detailsTypeOf(code),
        pick(definitions[detailsTypeOf(code)], PUBLIC_DETAILS[code], definitions),
      ]),
    ),
    Path: { type: 'string', description: 'A place in an object or a schema, as in spec.tags[0].key.' },
  };
  return JSON.parse(JSON.stringify(reachableFrom(roots, types)).replaceAll('#/definitions/', '#/$defs/'));
}

const referredTo = (schema) =>
  [...JSON.stringify(schema).matchAll(/"#\/definitions\/([^"]+)"/g)].map(([, name]) => name);

/** The schema of an object, or of a union of objects, with only these properties. */
function pick(schema, keys, definitions) {
  if (schema.$ref) return pick(definitions[referredTo(schema)[0]], keys, definitions);
  if (schema.anyOf) return { ...schema, anyOf: schema.anyOf.map((member) => pick(member, keys, definitions)) };
  return {
    ...schema,
    properties: Object.fromEntries(Object.entries(schema.properties ?? {}).filter(([key]) => keys.includes(key))),
    required: (schema.required ?? []).filter((key) => keys.includes(key)),
  };
}

function reachableFrom(roots, types) {
  const names = new Set(roots);
  for (const name of names) for (const other of referredTo(types[name])) names.add(other);
  return Object.fromEntries([...names].map((name) => [name, types[name]]));
}

export function outputSchema() {
  const gap = object(
    {
      code: { type: 'string', examples: Object.keys(GAP_CODES) },
      cause: { enum: CAUSES },
      what: string,
      reason: string,
      affectsResult: { type: 'boolean' },
    },
    { context: string, refused: listOf(string), command: ref('command'), config: string },
  );
  const finding = object(
    {
      id: string,
      code: { type: 'string', examples: CODES },
      severity: { enum: SEVERITIES },
      subject: ref('Subject'),
      summary: string,
      evidence: listOf(string),
      details: { type: 'object' },
      causedBy: listOf(string),
      fix: listOf(object({ text: string }, { command: ref('command'), snippet: string })),
    },
    { context: string, location: ref('SourceLine'), appliesTo: listOf(ref('AppliesTo')), inBase: { const: true } },
  );
  const detailsByCode = CODES.map((code) => ({
    if: { properties: { code: { const: code } } },
    // oxlint-disable-next-line unicorn/no-thenable -- JSON Schema's own keyword
    then: { properties: { details: ref(detailsTypeOf(code)) } },
  }));
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: 'The output of kubectl ack-doctor -o json',
    description:
      'Later releases may add fields, codes and the values of an enum. docs/output.md says which parts stay as they are.',
    ...object(
      {
        schemaVersion: { const: 1 },
        findings: listOf(ref('finding')),
        notChecked: listOf(gap),
        plan: listOf(
          object(
            { text: string, subjects: listOf(ref('Subject')), commands: listOf(ref('command')) },
            { snippet: string },
          ),
        ),
        checked: { type: 'object', additionalProperties: { type: 'integer' } },
      },
      {
        contexts: listOf(string),
        config: string,
        outcome: { enum: ['ready', 'failed', 'waiting'] },
        upgrades: listOf(ref('UpgradeRow')),
        controllers: listOf(ref('ControllerRow')),
        objects: listOf({ anyOf: OBJECT_ROWS.map(ref) }),
      },
    ),
    $defs: {
      command: { description: 'One POSIX shell line.', type: 'string', pattern: '^[^\\n]+$' },
      finding: { ...finding, allOf: detailsByCode },
      ...typesInSource(),
    },
  };
}
