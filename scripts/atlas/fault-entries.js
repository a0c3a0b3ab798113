// Reads faults/*.yaml, and holds each entry to the format in docs/known-faults.md.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Validator } from '@cfworker/json-schema';
import { load } from 'js-yaml';
import { STATES_OF_FAULTS } from '../../src/domain/ack/atlas/faults.ts';

export const FAULTS = join(import.meta.dirname, '..', '..', 'data', 'faults');

const text = (pattern = '.') => ({ type: 'string', pattern });
const listOf = (items) => ({ type: 'array', minItems: 1, items });
const only = (properties, required = []) => ({ type: 'object', properties, required, additionalProperties: false });
const commit = text('^[0-9a-f]{7,40}$');
const path = text(String.raw`^(?:spec|status)(?:\.\w+|\[\]|\{\})+$`);

const SIGN = {
  ...only({
    error: text(),
    example: text(),
    panic: text(String.raw`^\w+$`),
    loop: listOf(path),
    delta: listOf(path),
    object: listOf({ enum: STATES_OF_FAULTS }),
    fields: {
      type: 'object',
      propertyNames: path,
      additionalProperties: {
        anyOf: [
          { enum: ['set', 'unset'] },
          listOf({ type: ['string', 'number', 'boolean'] }),
          only({ like: text(), example: text() }, ['like', 'example']),
        ],
      },
    },
    certain: { type: 'boolean' },
  }),
  dependentRequired: { error: ['example'], example: ['error'] },
  minProperties: 1,
};

const ENTRY = new Validator(
  {
    ...only(
      {
        id: text('^[a-z0-9-]+$'),
        kinds: listOf(text(String.raw`^[A-Z]\w*$`)),
        says: { ...text(String.raw`\.$`), maxLength: 260 },
        workaround: { ...text(String.raw`\.$`), maxLength: 360 },
        edits: listOf(path),
        repository: { enum: ['code-generator'] },
        fixedBy: commit,
        brokenBy: commit,
        issue: { type: 'integer' },
        inPolicy: { const: true },
        harm: { enum: ['deletes', 'orphans'] },
        signs: listOf(SIGN),
      },
      ['id', 'says', 'signs'],
    ),
    anyOf: [{ required: ['fixedBy'] }, { required: ['issue'] }],
  },
  '2019-09',
);

export function servicesWithFaults(folder = FAULTS) {
  return readdirSync(folder).map((name) => basename(name, '.yaml'));
}

export function writtenFaults(service, folder = FAULTS) {
  const file = join(folder, `${service}.yaml`);
  const entries = existsSync(file) ? load(readFileSync(file, 'utf8')) : [];
  const faults = entries.flatMap((entry, index) => {
    const problem = ENTRY.validate(entry).errors.at(-1);
    if (entries.findIndex(({ id }) => id === entry.id) < index) return `${entry.id} is there twice`;
    return problem ? `${entry.id}: ${problem.instanceLocation}: ${problem.error}` : [];
  });
  if (faults.length > 0) throw new Error(`faults/${service}.yaml: ${faults.join('\n')}`);
  return entries;
}
