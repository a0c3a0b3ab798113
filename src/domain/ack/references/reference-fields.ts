// ACK pairs a field that contains an AWS id with a `...Ref` or `...Refs` field that refers to another object.
import type { Path } from '../../crd/path.ts';
import type { ReferenceField } from '../atlas/kinds.ts';

export function isReferenceField(name: string): boolean {
  return /.Refs?$/.test(name);
}

/** Guesses the id field that a reference field fills in. The pairing is irregular: `policyRefs` fills `policies`. */
function guessIdField(reference: string, siblings: readonly string[]): string | undefined {
  if (!isReferenceField(reference)) return undefined;
  const stem = reference.replace(/Refs?$/, '').toLowerCase();
  const spellings = reference.endsWith('s')
    ? [`${stem}ids`, `${stem}arns`, `${stem}s`, stem.replace(/y$/, 'ies'), `${stem}names`]
    : [`${stem}id`, `${stem}arn`, stem, `${stem}name`, `${stem}identifier`];
  return spellings.map((spelling) => siblings.find((name) => name.toLowerCase() === spelling)).find(Boolean);
}

/**
 * The id field paired with a reference field, or the other way round. `siblings` are the field names at that level.
 * `known` are the kind's references in the atlas of ACK's releases. Other fields are paired by name.
 */
export function findPairedField(
  path: Path,
  siblings: readonly string[],
  known: readonly ReferenceField[] = [],
): string | undefined {
  const pairs = known.filter(
    ({ path: reference, target }) => reference.describes(path) || target?.twin.describes(path),
  );
  if (pairs.length > 0) {
    const twins = pairs.map(
      ({ path: reference, target }) => (reference.describes(path) ? target?.twin : reference)?.field,
    );
    return siblings.find((sibling) => twins.includes(sibling));
  }
  const field = path.field ?? '';
  return guessIdField(field, siblings) ?? siblings.find((sibling) => guessIdField(sibling, [field]) === field);
}
