// Indexes a kind's spec fields under every name that an error may use for them.
import { groupBy, remember, uniqueBy } from '../../../lib/collections.ts';
import { entriesOf, own } from '../../../lib/values.ts';
import { schemaOf, type Crd, type Schema } from '../../crd/crd.ts';
import { ITEMS, Path } from '../../crd/path.ts';
import type { FieldValue } from '../../crd/prune.ts';
import { awsParameters, type Parameter } from '../atlas/parameters.ts';
import { readErrorData } from '../errors/patterns.ts';
import { serviceOfGroup } from '../names.ts';
import { isReferenceField } from '../references/reference-fields.ts';
import type { Resource } from '../resource.ts';

export interface Field {
  path: Path;
  /** The segments of the field's path below `spec`, and of its AWS parameter's path, each as a `nameKey`. */
  namePaths: string[][];
  /** The words of the field's name, and of its AWS parameter's name. */
  names: string[][];
}

interface KindFields {
  all: Field[];
  byName: Map<string, Field[]>;
  /** Keyed by a part of the name: its last words, or all but a suffix such as ID. */
  byPart: Map<string, Field[]>;
}

const fieldWords = (): Record<'suffixes' | 'specific' | 'generic', string> & { synonyms: Record<string, string> } =>
  readErrorData('field-words');
const wordSets = new Map<string, Set<string>>();

/** Whether a list in data/errors/field-words.yaml has the word with this `nameKey`. */
export function isListedAs(list: 'suffixes' | 'specific' | 'generic', key: string): boolean {
  return remember(wordSets, list, () => new Set(fieldWords()[list].split(' ').map(nameKey))).has(key);
}

/** Splits a name into lower-case, singular words: `subnetIDs` and "Subnet id" give the same result. */
export function splitIntoWords(text: string): string[] {
  return (text.match(/[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+/g) ?? []).map((raw) => {
    const word = raw
      .toLowerCase()
      .replace(/(?<=..)ies$/, 'y')
      .replace(/(?<=.[^su])s$/, '');
    return own(fieldWords().synonyms, word) ?? word;
  });
}

/** Equal for two spellings of one name. Every `s` is dropped, since `KMSKey` and `Kmskey` split differently. */
export const wordsToKey = (words: readonly string[]): string => words.join('').replaceAll('s', '');
export const nameKey = (name: string): string => wordsToKey(splitIntoWords(name));

const MAX_DEPTH = 12;
const MAX_VALUES = 2000;

/** Every value of the spec, parents before children. By default references are left out: AWS never sees them. */
export function listSpecValues(spec: unknown, { withReferences = false } = {}): FieldValue[] {
  const found: FieldValue[] = [];
  const visit = (value: unknown, path: Path): void => {
    if (path.segments.length > MAX_DEPTH) return;
    for (const [key, child] of entriesOf(value)) {
      if (found.length >= MAX_VALUES || (!withReferences && isReferenceField(String(key)))) continue;
      found.push({ path: path.child(key), value: child });
      visit(child, path.child(key));
    }
  };
  visit(spec, Path.of('spec'));
  return found;
}

export function getAwsParameters({ spec }: Crd): readonly Parameter[] {
  return awsParameters(serviceOfGroup(spec.group) ?? '', spec.names.kind) ?? [];
}

const cache = new WeakMap<Crd, KindFields>();

/** Uses the CRD's fields. For a dump without the CRD, uses the atlas's AWS parameters, or else the object's fields. */
export function indexSpecFields({ crd, object }: Resource): KindFields {
  const [schema, parameters] = [schemaOf(crd)?.properties?.spec, getAwsParameters(crd)];
  if (schema?.properties)
    return remember(cache, crd, () => indexFields(listSchemaPaths(schema, Path.of('spec')), parameters));
  const paths = (): Path[] => parameters.map(({ path }) => path);
  if (parameters.length > 0) return remember(cache, crd, () => indexFields(paths(), parameters));
  const ownPaths = listSpecValues(object.spec).map(({ path }) => path.forAnyItem);
  return indexFields(ownPaths, []);
}

function listSchemaPaths({ items, properties = {} }: Schema, path: Path): Path[] {
  if (path.segments.length > MAX_DEPTH) return [];
  if (items) return listSchemaPaths(items, path.child(ITEMS));
  return Object.entries(properties).flatMap(([name, child]) =>
    isReferenceField(name) ? [] : [path.child(name), ...listSchemaPaths(child, path.child(name))],
  );
}

function indexFields(paths: readonly Path[], parameters: readonly Parameter[]): KindFields {
  const parameterAt = new Map(parameters.map((parameter) => [String(parameter.path), parameter]));
  const all = uniqueBy(paths, String).flatMap((path): Field[] => {
    if (path.field === undefined) return [];
    const parameter = parameterAt.get(String(path));
    const namePaths = [path.keys.slice(1).map(String), ...(parameter ? [parameter.name.match(/\w+/g) ?? []] : [])];
    const ownNames = namePaths.map((names) => splitIntoWords(names.at(-1) ?? ''));
    return [{ path, names: ownNames, namePaths: namePaths.map((names) => names.map(nameKey)) }];
  });
  const indexBy = (keysOf: (field: Field) => string[]): Map<string, Field[]> => {
    const pairs = all.flatMap((field) => [...new Set(keysOf(field))].map((key) => ({ key, field })));
    return new Map([...groupBy(pairs, ({ key }) => key)].map(([key, group]) => [key, group.map(({ field }) => field)]));
  };
  return {
    all,
    byName: indexBy(({ namePaths }) =>
      namePaths.flatMap((names) => [names.slice(-1).join(''), names.slice(-2).join('')]),
    ),
    byPart: indexBy(({ names }) => names.flatMap(listNameParts).map(wordsToKey)),
  };
}

function listNameParts(words: string[]): string[][] {
  const stem = words.length > 1 && isListedAs('suffixes', wordsToKey(words.slice(-1))) ? [words.slice(0, -1)] : [];
  const endings = [words, ...stem].flatMap((whole) => whole.slice(1, -1).map((_, index) => whole.slice(index + 1)));
  return [...stem, ...endings];
}
