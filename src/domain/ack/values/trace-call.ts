// Traces an error by what the failed call does: which field it sends, or which other resource it needs.
import { dig, fieldsAt } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import { findKindKnowledge } from '../atlas/kind-knowledge.ts';
import type { ReferenceTarget } from '../atlas/kinds.ts';
import type { ParsedError } from '../errors/parsed-error.ts';
import { says } from '../errors/patterns.ts';
import { isAdoptingOrReadOnly } from '../lifecycle/annotations.ts';
import { serviceOfGroup } from '../names.ts';
import type { Resource } from '../resource.ts';
import { expandFieldPath, getAwsParameters, isGiven, nameKey } from './fields.ts';
import { countOperationWords, type Mention } from './mentions.ts';
import { toTrace, type Trace } from './trace.ts';

const MISSING_IN_CODE =
  /^(?:NoSuch(\w+?)|(?:Invalid)?(\w+?)(?:I[Dd])?\.?(?:NotFound|DoesNotExist))(?:Exception|Fault)?$/;

/** A create cannot miss its own resource, so "not found" is about the one field that names a resource of that kind. */
export function traceMissingResource(
  parsed: ParsedError,
  mentions: readonly Mention[],
  resource: Resource,
): Trace | undefined {
  const { object, crd } = resource;
  if (!parsed.saysNotFound && parsed.awsMessage !== 'resource not found') return undefined;
  if (isAdoptingOrReadOnly(object) || /^(?:Describe|Get|Head)/.test(parsed.operation ?? '')) return undefined;
  const targets = (findKindKnowledge(crd, [])?.references ?? []).flatMap(({ target }) => target ?? []);
  const listIds = (of: readonly ReferenceTarget[]): Path[] =>
    of.flatMap(({ twin }) => expandFieldPath(twin, object)).filter((path) => isGiven(path, object));
  const [, prefixed, missingKind = prefixed ?? ''] = MISSING_IN_CODE.exec(parsed.awsCode ?? '') ?? [];
  // Another service's NoSuchKey is not about a KMS Key.
  const isOfKind = ({ service, kind }: ReferenceTarget): boolean =>
    nameKey(kind) === nameKey(missingKind) &&
    (service === serviceOfGroup(crd.spec.group) || !says('generic-word', kind));
  const ids = listIds(targets);
  const paths = [
    listIds(targets.filter(isOfKind)),
    ids.filter((path) => mentions.some((mention) => mention.named && path.describes(mention.path))),
    parsed.awsCode ? [] : ids,
  ].find(({ length }) => length > 0);
  return toTrace('unusable', paths?.length === 1 ? paths : [], resource, { match: 'likely', basis: 'parameter' });
}

/** Some operations, such as PutBucketCors, send only one field, so the operation identifies the field at fault. */
export function traceOperation(parsed: ParsedError, resource: Resource): Trace | undefined {
  const { operation = '' } = parsed;
  const { object, crd } = resource;
  const sent = getAwsParameters(crd).filter((each) => each.operation === operation && each.path.segments.length === 2);
  // The atlas has the parameters of few calls but the create. The others are mostly named after what they send.
  const fields =
    sent.length > 0 || !/^(?:Put|Set|Attach|Associate|Authorize|Tag|Add|Enable|Update|Create)/.test(operation)
      ? sent.map(({ path }) => path)
      : Object.keys(fieldsAt(object.spec))
          .map((field) => Path.of('spec', field))
          .filter((path) => countOperationWords(operation, path, object.kind) > 0);
  const [only, another] = fields;
  if (!only || another || dig(object, ...only.keys) === undefined) return undefined;
  const rule = parsed.blamesOtherResource ? 'unusable' : 'refused';
  return toTrace(rule, [only], resource, { match: 'likely', basis: 'operation' });
}
