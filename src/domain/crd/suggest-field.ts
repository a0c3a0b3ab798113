// Guesses which field was meant, for a field that the CRD does not declare.
import { likelySpelling } from '../../lib/spelling.ts';
import { dig, isFields, type Fields } from '../../lib/values.ts';
import { keepsField, schemaAt, type Schema } from './crd.ts';
import { Path } from './path.ts';
import { OBJECT_META } from './prune.ts';

/** The declared field that an unknown field is probably a typo for. Fields that are already set are ruled out. */
export function misspeltField(path: Path, object: Fields, schema: Schema | undefined): Path | undefined {
  const parent = path.parent.field === 'metadata' ? OBJECT_META : schemaAt(schema, path.parent);
  const siblings = dig(object, ...path.parent.keys);
  const unset = Object.keys(parent?.properties ?? {}).filter(
    (name) => !isFields(siblings) || !Object.hasOwn(siblings, name),
  );
  const name = likelySpelling(path.field ?? '', unset);
  return name === undefined ? undefined : path.parent.child(name);
}

/** The first part of a path that the CRD does not keep, and the path with that part respelled. */
export function findUndeclared(schema: Schema, path: Path): { at: Path; didYouMean?: Path } | undefined {
  const prefixes = path.segments.map((_, index) => Path.of(...path.segments.slice(0, index + 1)));
  const at = prefixes.find((prefix) => !keepsField(schema, prefix));
  const near = at && misspeltField(at, {}, schema);
  return at && { at, didYouMean: near && Path.of(...near.segments, ...path.segments.slice(at.segments.length)) };
}

/** The path one level up or down at which this field is declared, which suggests wrong indentation. */
export function misplacedField(path: Path, schema: Schema | undefined): Path | undefined {
  const name = path.field ?? '';
  const below = Object.keys(schemaAt(schema, path.parent)?.properties ?? {}).map((sibling) =>
    path.parent.child(sibling),
  );
  const places = [...(path.segments.length > 1 ? [path.parent.parent] : []), ...below].filter(
    (place) => place.segments[0] !== 'status' && Object.hasOwn(schemaAt(schema, place)?.properties ?? {}, name),
  );
  return places.length === 1 ? places[0]?.child(name) : undefined;
}
