// Picks, of the changes in a refused update, those that the error is about.
import { narrow, uniqueBy } from '../../../lib/collections.ts';
import type { Path } from '../../crd/path.ts';
import type { ParsedError } from '../errors/parsed-error.ts';
import type { History } from '../history/history.ts';
import type { Resource } from '../resource.ts';
import { getAwsParameters } from './fields.ts';
import { findEditEffect, toManifestField } from './manifest-field.ts';
import type { Change } from './refused-update.ts';
import { findQuote, isNamedAfter, type Suspect } from './signs.ts';

const overlaps = (a: Path, b: Path): boolean => a.contains(b) || b.contains(a);

/** Returns several changes only if the error refers to each, and none if nothing tells them apart. */
export function narrowChanges(
  changes: readonly Change[],
  { operation, awsMessage }: ParsedError,
  suspects: readonly Suspect[],
  resource: Resource,
  { lastEdit }: History,
): Change[] {
  const isSuspect = ({ path }: Change, test: (suspect: Suspect) => boolean): boolean =>
    suspects.some((suspect) => overlaps(path, suspect.path) && test(suspect));
  const isReferredTo = (change: Change): boolean =>
    [change.desired].flat().some((value) => findQuote(awsMessage, { path: change.path, value })?.quoted === 'strong') ||
    isSuspect(change, ({ named, quoted }) => named === 'parameter' || named === 'name' || quoted === 'strong');
  const sent = getAwsParameters(resource.crd).filter((parameter) => parameter.operation === operation);
  const filters: ((change: Change) => boolean)[] = [
    isReferredTo,
    ({ path }) =>
      isNamedAfter(operation, path, resource.object.kind) || sent.some((each) => each.path.keys[1] === path.keys[1]),
    ({ path }) => [undefined, 'doubtful'].includes(findEditEffect(path, resource)),
    ({ path }) => lastEdit?.changes?.some((edit) => overlaps(edit.path, toManifestField(path, resource))) ?? false,
    // A field that the spec leaves to AWS differs at every reconcile, and is seldom sent.
    ({ desired }) => desired !== null,
    (change) => isSuspect(change, () => true),
  ];
  const left = narrow(changes, filters);
  if (left.length === 1) return left;
  const wholes = uniqueBy(
    left.map((change) => change.whole ?? change),
    ({ path }) => String(path),
  );
  return wholes.length === 1 || left.every(isReferredTo) ? wholes : [];
}
