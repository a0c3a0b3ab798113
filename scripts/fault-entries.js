// Checks data/faults/*.yaml against the format in src/domain/ack/faults/known-faults.ts. The plugin trusts those files.
import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Validator } from '@cfworker/json-schema';
import { SIGN_STATES, SIGN_STRENGTHS } from '../src/domain/ack/faults/known-faults.ts';
import { compareVersions } from '../src/lib/versions.ts';
import { parseYaml } from '../src/lib/yaml.ts';
import { DATA } from './pack-data.js';

const FAULTS = join(DATA, 'faults');

const text = (pattern = '.') => ({ type: 'string', pattern });
const listOf = (items) => ({ type: 'array', minItems: 1, items });
const only = (properties, required = []) => ({ type: 'object', properties, required, additionalProperties: false });
const commit = text('^[0-9a-f]{7,40}$');
const version = text(String.raw`^\d+\.\d+\.\d+$`);
const path = text(String.raw`^(?:spec|status)(?:\.\w+|\[\]|\{\})+$`);

const SIGN = {
  ...only({
    error: text(),
    example: text(),
    earlier: text(),
    earlierExample: text(),
    log: text(),
    logExample: text(),
    panic: text(String.raw`^\w+$`),
    loop: listOf(path),
    delta: listOf(path),
    object: listOf({ enum: SIGN_STATES }),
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
    strength: { enum: SIGN_STRENGTHS },
  }),
  dependentRequired: {
    error: ['example'],
    example: ['error'],
    earlier: ['error', 'earlierExample'],
    log: ['logExample'],
  },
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
        needs: { enum: ['restart', 'log', 'version', 'settings', 'access'] },
        ifExternal: { ...text(String.raw`\.$`), maxLength: 360 },
        edits: listOf(path),
        repository: { enum: ['code-generator'] },
        brokenIn: version,
        brokenBy: commit,
        fixedIn: version,
        fixedBy: commit,
        issue: { type: 'integer' },
        inPolicy: { const: true },
        comparesAsText: { const: true },
        harm: { enum: ['deletes', 'orphans'] },
        signs: listOf(SIGN),
      },
      ['id', 'says', 'signs'],
    ),
    dependentRequired: { brokenBy: ['brokenIn'] },
  },
  '2019-09',
);

export function servicesWithFaults() {
  return readdirSync(FAULTS).map((name) => basename(name, '.yaml'));
}

export function writtenFaults(service, folder = FAULTS) {
  return parseFaults(readFileSync(join(folder, `${service}.yaml`), 'utf8'), `data/faults/${service}.yaml`);
}

/** Throws an error that names the file, and each malformed entry with what is wrong in it. */
export function parseFaults(yaml, file) {
  const entries = parseYaml(yaml);
  if (!Array.isArray(entries)) throw new Error(`${file} must be a list of entries`);
  const problems = entries.flatMap((entry, index) => {
    const problem = findProblem(entry, entries.slice(0, index));
    return problem ? `${file}: ${entry?.id ?? `entry ${index + 1}`}: ${problem}` : [];
  });
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return entries;
}

function findProblem(entry, earlier) {
  const invalid = ENTRY.validate(entry).errors.at(-1);
  if (invalid) {
    const place = invalid.instanceLocation.slice('#/'.length) || 'the entry';
    return `${place}: ${invalid.keyword === 'false' ? 'there is no such key' : invalid.error}`;
  }
  const { id, issue, fixedBy, brokenIn, fixedIn, signs } = entry;
  if (earlier.some((other) => other?.id === id)) return 'an earlier entry has this id';
  if (!issue && !fixedBy) return 'give issue or fixedBy, which the finding links to';
  if (brokenIn && fixedIn && compareVersions(fixedIn, brokenIn) <= 0) return 'fixedIn must be later than brokenIn';
  const patterns = signs.flatMap(({ error, earlier, log, fields = {} }) => [
    error,
    earlier,
    log,
    ...Object.values(fields).map(({ like }) => like),
  ]);
  try {
    for (const pattern of patterns) new RegExp(pattern);
  } catch (error) {
    return error.message;
  }
}

/** The versions that an entry should have, by its commits. They are undefined for a commit that no release has. */
export function versionsFromGit({ brokenBy, fixedBy }, repository) {
  return {
    ...(brokenBy && { brokenIn: repository.firstReleaseWith(brokenBy) }),
    ...(fixedBy && { fixedIn: repository.firstReleaseWith(fixedBy) }),
  };
}
