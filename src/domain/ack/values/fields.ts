// Lists a kind's spec fields, with the names that AWS has for them.
import { remember, uniqueBy } from '../../../lib/collections.ts';
import { dig, entriesOf, isFields } from '../../../lib/values.ts';
import { schemaOf, type Crd, type Schema } from '../../crd/crd.ts';
import { valuesAt } from '../../crd/field-path.ts';
import { ITEMS, Path } from '../../crd/path.ts';
import type { FieldValue } from '../../crd/prune.ts';
import type { KubeObject } from '../../kube/object.ts';
import { awsParameters, type Parameter } from '../atlas/parameters.ts';
import { serviceOfGroup } from '../names.ts';
import { findPairedField, isReferenceField } from '../references/reference-fields.ts';
import type { Resource } from '../resource.ts';

export interface Field {
  path: Path;
  /** The segments of the field's path below `spec`, and of its AWS parameter's path, each as a `nameKey`. */
  namePaths: string[][];
}

/** Splits a name into lower-case, singular words: `subnetIDs` and "Subnet id" give the same result. */
export function splitIntoWords(text: string): string[] {
  return (text.match(/[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+/g) ?? []).map((word) =>
    word
      .toLowerCase()
      .replace(/(?<=..)ies$/, 'y')
      .replace(/(?<=.[^su])s$/, ''),
  );
}

/** Equal for two spellings of one name. Every `s` is dropped, since `KMSKey` and `Kmskey` split differently. */
export const nameKey = (name: string): string => splitIntoWords(name).join('').replaceAll('s', '');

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

const cache = new WeakMap<Crd, Field[]>();

/** Uses the CRD's fields. For a dump without the CRD, uses the atlas's AWS parameters, or else the object's fields. */
export function listSpecFields({ crd, object }: Resource): Field[] {
  const [schema, parameters] = [schemaOf(crd)?.properties?.spec, getAwsParameters(crd)];
  if (schema?.properties)
    return remember(cache, crd, () => toFields(listSchemaPaths(schema, Path.of('spec')), parameters));
  const paths = (): Path[] => parameters.map(({ path }) => path);
  if (parameters.length > 0) return remember(cache, crd, () => toFields(paths(), parameters));
  const ownPaths = listSpecValues(object.spec).map(({ path }) => path.forAnyItem);
  return toFields(ownPaths, []);
}

function listSchemaPaths({ items, properties = {} }: Schema, path: Path): Path[] {
  if (path.segments.length > MAX_DEPTH) return [];
  if (items) return listSchemaPaths(items, path.child(ITEMS));
  return Object.entries(properties).flatMap(([name, child]) =>
    isReferenceField(name) ? [] : [path.child(name), ...listSchemaPaths(child, path.child(name))],
  );
}

function toFields(paths: readonly Path[], parameters: readonly Parameter[]): Field[] {
  const parameterAt = new Map(parameters.map((parameter) => [String(parameter.path), parameter]));
  return uniqueBy(paths, String).flatMap((path): Field[] => {
    if (path.field === undefined) return [];
    const parameter = parameterAt.get(String(path));
    const namePaths = [path.keys.slice(1).map(String), ...(parameter ? [parameter.name.match(/\w+/g) ?? []] : [])];
    return [{ path, namePaths: namePaths.map((names) => names.map(nameKey)) }];
  });
}

/** The concrete paths at which the field is, or would be, in the object: one for each existing parent. */
export function expandFieldPath(field: Path, object: KubeObject): Path[] {
  const parents = field.segments.length === 2 ? [field.parent] : valuesAt(object, field.parent).map(([path]) => path);
  const isInSetStructure =
    field.keys.length === field.segments.length && dig(object, ...field.keys.slice(0, 2)) !== undefined;
  if (parents.length === 0 && isInSetStructure) return [field];
  return parents.map((parent) => parent.child(field.field ?? ''));
}

/** Whether the spec sets the field, directly or through a reference. */
export function isGiven(path: Path, object: KubeObject): boolean {
  const parent = dig(object, ...path.parent.keys);
  if (!isFields(parent)) return false;
  return (dig(object, ...path.keys) ?? '') !== '' || findPairedField(path, Object.keys(parent)) !== undefined;
}
