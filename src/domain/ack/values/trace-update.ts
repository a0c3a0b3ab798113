// Traces an error to the changes, in a refused update, that it is about.
import { narrow, uniqueBy } from '../../../lib/collections.ts';
import { fieldsAt } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import type { ParsedError } from '../errors/parsed-error.ts';
import type { History } from '../history/history.ts';
import { classifySpelling } from '../loops/spellings.ts';
import type { Resource } from '../resource.ts';
import { getAwsParameters } from './fields.ts';
import { findEditEffect, toManifestField } from './manifest-field.ts';
import type { Change, RefusedUpdate } from './refused-update.ts';
import { countOperationWords, findQuote, isNamed, type Mention } from './mentions.ts';
import { chooseRule } from './trace-text.ts';
import { toTrace, type Trace } from './trace.ts';

const isClearSign = (mention: Mention): boolean => isNamed(mention) || mention.quoted === 'strong';
const isFixed = (path: Path, resource: Resource): boolean =>
  ['create-only', 'identifies'].includes(findEditEffect(path, resource) ?? '');

export function traceUpdate(
  update: RefusedUpdate,
  parsed: ParsedError,
  mentions: readonly Mention[],
  resource: Resource,
  history: History,
): Trace | undefined {
  const [first, ...others] = narrowChanges(update.changes, parsed, mentions, resource, history);
  if (!first) return undefined;
  const paths = [first, ...others].map(({ path }) => path);
  const isAlone = others.length === 0;
  const rule =
    first.desired === null
      ? 'not-in-spec'
      : isAlone && isFixed(first.path, resource)
        ? 'unchangeable'
        : chooseRule(paths, parsed, resource);
  return toTrace(rule, paths, resource, {
    match: isAlone && mentions.some(({ path }) => first.path.contains(path)) ? 'certain' : 'likely',
    basis: update.source === 'log' ? 'difference' : 'edit',
    actual: first.actual,
  });
}

/** Returns several changes only if the error refers to each, and none if nothing tells them apart. */
function narrowChanges(
  changes: readonly Change[],
  parsed: ParsedError,
  mentions: readonly Mention[],
  resource: Resource,
  { lastEdit }: History,
): Change[] {
  const { operation, awsMessage } = parsed;
  const signsOf = ({ path }: Change): Mention[] => mentions.filter((mention) => path.overlaps(mention.path));
  const isReferredTo = (change: Change): boolean =>
    [change.desired].flat().some((value) => findQuote(awsMessage, { path: change.path, value })?.quoted === 'strong') ||
    signsOf(change).some(isClearSign);
  const possible = changes.filter(
    (change) =>
      isReferredTo(change) ||
      (mayBeSent(change, parsed, resource) &&
        (signsOf(change).length > 0 || fitsError(change, parsed, mentions, resource))),
  );
  const left = narrow(possible, [
    isReferredTo,
    ({ path }) => isSentBy(operation, path, resource),
    ({ path }) => [undefined, 'doubtful'].includes(findEditEffect(path, resource)),
    ({ path }) => lastEdit?.changes?.some((edit) => edit.path.overlaps(toManifestField(path, resource))) ?? false,
    // A field that the spec leaves to AWS differs at every reconcile, and is seldom sent.
    ({ desired }) => desired !== null,
    (change) => signsOf(change).length > 0,
  ]);
  if (left.length === 1) return left;
  const wholes = uniqueBy(
    left.map((change) => change.whole ?? change),
    ({ path }) => String(path),
  );
  return wholes.length === 1 || left.every(isReferredTo) ? wholes : [];
}

function isSentBy(operation: string | undefined, path: Path, { object, crd }: Resource): boolean {
  return (
    countOperationWords(operation, path, object.kind) > 0 ||
    getAwsParameters(crd).some((each) => each.operation === operation && each.path.keys[1] === path.keys[1])
  );
}

/** False if the change is none to AWS, or the failed call is there for another field. */
function mayBeSent(
  { path, desired, actual }: Change,
  { operation, awsCode }: ParsedError,
  resource: Resource,
): boolean {
  if (awsCode && (classifySpelling(desired, actual) || findEditEffect(path, resource) === 'not-sent')) return false;
  // The controller adds tags of its own, so it makes tag calls even for a spec that has none.
  const fields = ['tags', ...Object.keys(fieldsAt(resource.object.spec))].map((field) => Path.of('spec', field));
  return (
    isSentBy(operation, path, resource) ||
    !fields.some((field) => countOperationWords(operation, field, resource.object.kind) > 0)
  );
}

/** Whether an error that shows no sign of a change may still be about it. */
function fitsError(
  { desired }: Change,
  parsed: ParsedError,
  mentions: readonly Mention[],
  resource: Resource,
): boolean {
  // The controller also passes on errors from the API server and the network.
  if (!parsed.awsCode && !parsed.rejectsValues) return false;
  // A number or a switch cannot be what AWS fails to find.
  if (parsed.saysNotFound && (desired === null || typeof desired === 'number' || typeof desired === 'boolean'))
    return false;
  // An update sends more than what changed. Errors give the fields that identify the resource whatever is wrong.
  return !mentions.some(
    (other) => other.given && isClearSign(other) && other.path.keys[1] !== 'tags' && !isFixed(other.path, resource),
  );
}
