// Traces an error to the fields of the spec that are at fault. What the error's words merely suggest is not a trace.
import { remember, uniqueBy } from '../../../lib/collections.ts';
import { canonical, dig, fieldsAt, isFields, listAt, textAt, toText } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import { findBrokenAwsRules } from '../atlas/aws-rules.ts';
import { findKindKnowledge } from '../atlas/kind-knowledge.ts';
import { findErrorRule } from '../errors/error-rules.ts';
import type { ParsedError } from '../errors/parsed-error.ts';
import { matches, readErrorData, says, type Patterns } from '../errors/patterns.ts';
import type { ClassifiedError } from '../errors/reported-error.ts';
import { EMPTY_HISTORY, type History } from '../history/history.ts';
import { existsInAws } from '../identity/aws-identity.ts';
import { isAdopting, isMarkedReadOnly } from '../lifecycle/annotations.ts';
import { serviceOfGroup } from '../names.ts';
import type { Resource } from '../resource.ts';
import { expandFieldPath, getAwsParameters, isGiven, listSpecFields, listSpecValues } from './fields.ts';
import { findEditEffect, findFillingReference, toManifestField } from './manifest-field.ts';
import { traceNamedParameters } from './named-parameters.ts';
import { findRefusedUpdate, isCreateCall, type Change } from './refused-update.ts';
import { findSuspects, isNamedAfter, isOwnName, type Suspect } from './signs.ts';
import { narrowChanges } from './trace-update.ts';
import { listTracedFields, toTracedField, type Trace } from './trace.ts';

/** False for an error with a known cause outside the spec, and during a deletion, which sends no values. */
export function mayBeAboutSpec(error: ClassifiedError): boolean {
  const { kind, parsed, resource } = error;
  if (kind !== 'unknown' || resource?.object.metadata.deletionTimestamp || parsed.isAboutCircumstances) return false;
  const rule = findErrorRule(error);
  return !rule || rule.nature === 'spec' || parsed.awsMessage.includes(' failed to satisfy constraint');
}

const cache = new WeakMap<ClassifiedError, Trace[]>();

export function traceError(error: ClassifiedError, history: History = EMPTY_HISTORY): Trace[] {
  const { resource } = error;
  return remember(cache, error, () => {
    if (!mayBeAboutSpec(error)) return [];
    if (!resource) return traceNamedParameters(error.parsed.awsMessage, undefined) ?? [];
    return findTraces(error, resource, history).map((trace) => withManifestFields(trace, resource));
  });
}

function withManifestFields(trace: Trace, resource: Resource): Trace {
  const others = trace.others?.map((other) => ({ ...other, path: toManifestField(other.path, resource) }));
  const reference = findFillingReference(trace.path, resource);
  return { ...trace, others, ...(reference && { path: reference, fills: trace.path }) };
}

/** The most reliable method that applies wins. */
function findTraces(error: ClassifiedError, resource: Resource, history: History): Trace[] {
  const { parsed } = error;
  const { awsCode, awsMessage } = parsed;
  const decided = traceDecidingField(awsMessage, resource);
  if (decided) return [decided];
  const update = findRefusedUpdate(error, history);
  const withOldValue = (trace: Trace): Trace => {
    const change = update?.changes.find(({ path }) => path.describes(trace.path));
    return change
      ? { ...trace, basis: update?.source === 'log' ? 'difference' : 'edit', actual: change.actual }
      : trace;
  };
  const named = traceNamedParameters(awsMessage, resource);
  if (named) return named.map(withOldValue);

  // After a rename the status still describes the old resource, while the controller tries to create another.
  const exists = (existsInAws(resource.object) || update !== undefined) && !isCreateCall(parsed, resource);
  const suspects = findSuspects(parsed, resource).filter(({ value }) => !(exists && isOwnName(value, resource)));
  const inText = parsed.rejectsValues ? traceSuspects(suspects, parsed, resource) : undefined;
  const changes = update ? narrowChanges(update.changes, parsed, suspects, resource, history) : [];
  const inUpdate = update && traceChanges(changes, update.source, suspects, parsed, resource);
  // An update may send fields that did not change, and AWS may object to one of those, or miss one.
  const isElsewhere =
    inText && inUpdate?.match !== 'certain' && (inText.match === 'certain' || inText.basis === 'parameter');
  const trace = inText && (!inUpdate || isElsewhere || inText.rule === 'missing') ? withOldValue(inText) : inUpdate;
  const violations = findModelViolations(resource);
  if (trace) {
    const inside = violations.filter(({ path }) => listTracedFields(trace).some((field) => field.path.contains(path)));
    return trace.rule === 'refused' && inside.length > 0
      ? inside.map((each) => withOldValue({ ...each, basis: undefined }))
      : [trace];
  }
  const missing = exists ? undefined : traceMissingResource(parsed, suspects, resource);
  if (missing || !awsCode) return missing ? [missing] : [];
  // Values that AWS wrote back may break its own model, so for an existing resource require a format error.
  const mayViolateModel =
    parsed.rejectsValues && !parsed.blamesOtherResource && (!exists || /Malformed|Argument/.test(awsCode));
  if (mayViolateModel && violations.length > 0) return violations;
  const other =
    (parsed.rejectsValues
      ? (traceStatedLimit(awsMessage, suspects, resource) ?? traceEmptyStrings(awsMessage, resource))
      : undefined) ?? traceOperation(parsed, resource);
  return other ? [other] : [];
}

const MAX_OTHER_FIELDS = 4;

function toTrace(
  rule: Trace['rule'],
  paths: readonly Path[],
  { object }: Resource,
  more: Pick<Trace, 'match' | 'basis' | 'actual' | 'current'>,
): Trace | undefined {
  const [first, ...others] = paths
    .slice(0, MAX_OTHER_FIELDS + 1)
    .map((path) => toTracedField(path, dig(object, ...path.keys)));
  return first && { rule, ...first, others: others.length > 0 ? others : undefined, ...more };
}

function traceChanges(
  changes: readonly Change[],
  source: 'log' | 'edit',
  suspects: readonly Suspect[],
  parsed: ParsedError,
  resource: Resource,
): Trace | undefined {
  const [first] = changes;
  if (!first) return undefined;
  const paths = changes.map(({ path }) => path);
  const isConfirmed = suspects.some(({ path }) => first.path.contains(path));
  const isFixed =
    changes.length === 1 && ['create-only', 'identifies'].includes(findEditEffect(first.path, resource) ?? '');
  const rule = first.desired === null ? 'not-in-spec' : isFixed ? 'unchangeable' : chooseRule(paths, parsed, resource);
  return toTrace(rule, paths, resource, {
    match: isConfirmed && changes.length === 1 ? 'certain' : 'likely',
    basis: source === 'log' ? 'difference' : 'edit',
    actual: first.actual,
  });
}

/** A name in plain words is only a guess. It counts if the spec bears the error out, or beside a field that is confirmed. */
function traceSuspects(suspects: readonly Suspect[], parsed: ParsedError, resource: Resource): Trace | undefined {
  const { awsMessage } = parsed;
  const isNamed = ({ named }: Suspect): boolean => named === 'parameter' || named === 'name';
  const given = suspects.filter((suspect) => suspect.given);
  const isSet = ({ path }: Suspect): boolean => given.some((other) => other.path.field === path.field);
  const isMember = blamesMembership(parsed, resource);
  if (
    says('missing', awsMessage) &&
    !isMember &&
    !(says('exclusive', awsMessage) && given.filter(isNamed).length > 1)
  ) {
    // A field that is set elsewhere is missing only from a list item that the error picks out by a value.
    const isInQuotedItem = ({ path }: Suspect): boolean =>
      path.segments.length > 3 && given.some((other) => other.quoted && path.parent.contains(other.path));
    const unset = suspects.filter((each) => !each.given && isNamed(each) && (!isSet(each) || isInQuotedItem(each)));
    const paths = uniqueBy(unset, ({ path }) => path.field).map(({ path }) => path);
    if (paths.length > 0) return toTrace('missing', paths, resource, { match: 'likely', basis: 'parameter' });
  }
  const isConfirmed = ({ path, value, named, quoted }: Suspect): boolean => {
    // Errors quote the resource's name, and its tags' values repeat other fields, whatever is wrong.
    if (isOwnName(value, resource))
      return (
        named !== undefined &&
        named !== 'word' &&
        says('bad-value', `${parsed.awsCode} ${awsMessage}`) &&
        given.find(isNamed)?.path === path
      );
    if (path.keys[1] === 'tags' && !named && !/\btag/i.test(awsMessage)) return false;
    if (named && /\bduplicate/i.test(awsMessage) && hasDuplicates(value)) return true;
    if (quoted) return quoted === 'strong' || named !== undefined;
    // "The bucket policy does not exist" names a field, and is about the resource itself.
    if (parsed.blamesOtherResource && value !== undefined) return false;
    return named === 'parameter' || (isMember && named !== undefined) || (value === '' && named === 'name');
  };
  const confirmed = given.filter(isConfirmed).filter(({ path }) => !(isMember && CLUSTER_FIELD.test(path.field ?? '')));
  if (confirmed.length === 0) {
    const unset = suspects.filter((each) => each.named === 'parameter' && !isSet(each)).slice(0, 1);
    const paths =
      says('bad-value', awsMessage) && !parsed.blamesOtherResource && !given.some(isNamed)
        ? unset.map(({ path }) => path)
        : [];
    return toTrace('not-in-spec', paths, resource, { match: 'likely', basis: 'parameter' });
  }
  const beside =
    parsed.blamesOtherResource || isMember
      ? []
      : given.filter(
          (each) =>
            (each.named === 'name' || (each.quoted && typeof each.value === 'string')) &&
            each.path.keys[1] !== 'tags' &&
            !isOwnName(each.value, resource),
        );
  const fields = pickDistinct(
    given.filter((each) => confirmed.includes(each) || beside.includes(each)),
    isMember,
  );
  const [first] = fields;
  if (!first) return undefined;
  const isAlone = fields.length === 1;
  const paths = fields.map(({ path }) => path);
  const [, current, wanted] = /\bfrom (\S{1,80}) to (\S{0,80}[^\s.,])/.exec(awsMessage) ?? [];
  const changed = fields.find(({ value }) => wanted !== undefined && toText(value) === wanted);
  if (changed)
    return toTrace('unchangeable', [changed.path], resource, {
      match: 'likely',
      basis: 'value',
      current,
      actual: current,
    });
  const isUnsent =
    isAlone && !first.quoted && first.value !== '' && !isFields(first.value) && says('absent', awsMessage);
  return toTrace(isUnsent ? 'not-sent' : chooseRule(paths, parsed, resource), paths, resource, {
    match: isAlone && (first.quoted || isMember) && isNamed(first) ? 'certain' : 'likely',
    basis: confirmed.some(({ quoted }) => quoted) ? 'value' : 'parameter',
  });
}

/** Whether a list has an item, or a key, twice. AWS ignores case in many keys. */
function hasDuplicates(value: unknown): boolean {
  const keys = listAt(value).map((item) => canonical(dig(item, 'key') ?? item).toLowerCase());
  return new Set(keys).size < keys.length;
}

/** Several fields may answer to one name or value. Keeps the one with most signs, or their list if they have the same. */
function pickDistinct(suspects: readonly Suspect[], prefersNames: boolean): Suspect[] {
  const weight = ({ named, quoted }: Suspect): number => (quoted ? 3 : 0) + (named ? (named === 'word' ? 1 : 2) : 0);
  const isRival = (a: Suspect, b: Suspect): boolean =>
    prefersNames || a.at === b.at || a.path.field === b.path.field || (a.quoted !== undefined && a.value === b.value);
  const best = suspects.filter(
    (each) =>
      !suspects.some(
        (other) =>
          other !== each && (each.path.contains(other.path) || (isRival(each, other) && weight(other) > weight(each))),
      ),
  );
  const merged = best.map((each) => {
    const list = each.path.keys.findIndex((key) => typeof key === 'number');
    const isRepeated = best.some((other) => other !== each && each.path.forAnyItem.describes(other.path));
    return isRepeated ? { ...each, path: Path.of(...each.path.keys.slice(0, list)) } : each;
  });
  return uniqueBy(merged, ({ path }) => String(path));
}

const CLUSTER_FIELD = /^(?:dbCluster(?:Identifier)?|replicationGroup(?:ID)?)(?:Ref)?$/;

function blamesMembership({ awsMessage }: ParsedError, { object: { kind, spec } }: Resource): boolean {
  return (
    says('parent-setting', awsMessage) &&
    /Instance$|^CacheCluster$/.test(kind) &&
    Object.keys(fieldsAt(spec)).some((key) => CLUSTER_FIELD.test(key))
  );
}

/** Once the fields are known, the error's words choose the advice. */
function chooseRule(paths: readonly Path[], parsed: ParsedError, resource: Resource): Trace['rule'] {
  const { awsMessage } = parsed;
  const [first = Path.root] = paths;
  const value = dig(resource.object, ...first.keys);
  const isSetting = typeof value === 'number' || /(?:version|class|type|family)$/i.test(first.field ?? '');
  if (value === '') return 'empty';
  if (parsed.blamesOtherResource && !isSetting) return 'unusable';
  if (blamesMembership(parsed, resource)) return 'parent-setting';
  if (paths.length > 1 && says('exclusive', awsMessage)) return 'combination';
  return says('unchangeable', awsMessage) && existsInAws(resource.object) ? 'unchangeable' : 'refused';
}

/** An entry of data/errors/deciding-fields.yaml, which documents these fields. */
interface DecidingField {
  kinds: string[];
  message: Patterns;
  spec?: Record<string, Patterns>;
  unset?: string[];
  field: string;
  expected?: unknown;
  because: string;
  step: string;
}

/** Only for a resource that AWS has yet to create, because these fields are hard to change afterwards. */
function traceDecidingField(awsMessage: string, { object, crd }: Resource): Trace | undefined {
  if (existsInAws(object)) return undefined;
  const rule = readErrorData<DecidingField[]>('deciding-fields').find(
    ({ kinds, message, spec = {}, unset = [], field, expected }) =>
      kinds.includes(`${serviceOfGroup(crd.spec.group)} ${object.kind}`) &&
      matches(message, awsMessage) &&
      Object.entries(spec).every(([path, value]) => matches(value, textAt(object.spec, ...path.split('.')) ?? '')) &&
      unset.every((name) => !dig(object.spec, name)) &&
      (expected === undefined || dig(object.spec, field) !== expected),
  );
  if (!rule) return undefined;
  const at = toTracedField(Path.of('spec', rule.field), dig(object.spec, rule.field));
  return { rule: 'decided-by', ...at, match: 'certain', because: rule.because, remedy: rule.step };
}

const MAX_VIOLATIONS = 5;

/** The values that break a limit in AWS's API model. */
export function findModelViolations({ object, crd }: Resource): Trace[] {
  return findBrokenAwsRules(object.spec, getAwsParameters(crd))
    .slice(0, MAX_VIOLATIONS)
    .map(({ operation: _operation, path, ...violation }) => ({
      ...violation,
      ...toTracedField(path, dig(object, ...path.keys)),
      match: 'likely',
      basis: 'limit',
    }));
}

/** A create cannot miss its own resource, so "not found" is about one that the spec names: the only one, or one of that word. */
function traceMissingResource(
  parsed: ParsedError,
  suspects: readonly Suspect[],
  resource: Resource,
): Trace | undefined {
  const { object, crd } = resource;
  if (!parsed.saysNotFound && !/^resource not found$/.test(parsed.awsMessage)) return undefined;
  if (isAdopting(object) || isMarkedReadOnly(object) || /^(?:Describe|Get|Head)/.test(parsed.operation ?? ''))
    return undefined;
  const ids = (findKindKnowledge(crd, [])?.references ?? [])
    .flatMap(({ target }) => (target ? expandFieldPath(target.twin, object) : []))
    .filter((path) => isGiven(path, object));
  const mentioned = ids.filter((path) => suspects.some((suspect) => suspect.named && path.describes(suspect.path)));
  const paths = mentioned.length > 0 || parsed.awsCode ? mentioned : ids;
  return paths.length === 1 ? toTrace('unusable', paths, resource, { match: 'likely', basis: 'parameter' }) : undefined;
}

const STATED_RANGE = /\b(\d{1,10})(?: to | and | through |-)(\d{1,10})\b( in length| (?:\w{1,20} )?char)?/;
const STATED_LENGTH = /\b(?:at most|up to|(?:longer|more) than|exceeds?|maximum(?: length)? of) (\d{1,6}) char/i;

/** A limit that the error states, and that just one value of the spec breaks. A number's field must be mentioned too. */
function traceStatedLimit(awsMessage: string, suspects: readonly Suspect[], { object }: Resource): Trace | undefined {
  const [, low = '0', high = STATED_LENGTH.exec(awsMessage)?.[1], unit] = STATED_RANGE.exec(awsMessage) ?? [];
  if (high === undefined) return undefined;
  const of = unit || STATED_LENGTH.test(awsMessage) ? 'length' : 'value';
  const isName = ({ path }: { path: Path }): boolean => /(?:name|identifier)$/i.test(path.field ?? '');
  const fields = of === 'length' && suspects.length === 0 ? listSpecValues(object.spec).filter(isName) : suspects;
  const [only, another] = fields.flatMap(({ path, value }): Trace[] => {
    if (typeof value !== 'string' && (typeof value !== 'number' || of === 'length')) return [];
    const amount = of === 'length' ? String(value).length : Number(value);
    const rule = amount > Number(high) ? 'max' : amount < Number(low) ? 'min' : undefined;
    const bound = Number(rule === 'max' ? high : low);
    return rule ? [{ rule, path, value, bound, of, match: 'likely', basis: 'limit' }] : [];
  });
  return another ? undefined : only;
}

/** Fields where an empty string has a meaning, such as "no policy". */
const MAY_BE_EMPTY = /value|prefix|description|policy|comment|name$|kms/i;

/** Blames empty strings in the spec: they are sent as values, but leave the error nothing to quote. */
function traceEmptyStrings(awsMessage: string, resource: Resource): Trace | undefined {
  if (!/format|empty|blank|pars(?:e|ing)|''|""|\(\)/i.test(awsMessage)) return undefined;
  const all = listSpecFields(resource);
  const [first, ...others] = listSpecValues(resource.object.spec).filter(
    ({ path, value }) =>
      value === '' && !MAY_BE_EMPTY.test(path.field ?? '') && all.some((field) => field.path.describes(path)),
  );
  return first && { rule: 'empty', ...first, others, match: 'likely' };
}

/** Some operations, such as PutBucketCors, send only one field, so the operation identifies the field at fault. */
function traceOperation(parsed: ParsedError, resource: Resource): Trace | undefined {
  const { operation = '' } = parsed;
  const { object, crd } = resource;
  const sent = getAwsParameters(crd).filter((each) => each.operation === operation && each.path.segments.length === 2);
  // The atlas has the parameters of few calls but the create. The others are mostly named after what they send.
  const fields =
    sent.length > 0 || !/^(?:Put|Set|Attach|Associate|Authorize|Tag|Add|Enable|Update|Create)/.test(operation)
      ? sent.map(({ path }) => path)
      : Object.keys(fieldsAt(object.spec))
          .map((field) => Path.of('spec', field))
          .filter((path) => isNamedAfter(operation, path, object.kind));
  const [only, another] = fields;
  if (!only || another || dig(object, ...only.keys) === undefined) return undefined;
  const rule = parsed.blamesOtherResource ? 'unusable' : 'refused';
  return toTrace(rule, [only], resource, { match: 'likely', basis: 'operation' });
}
