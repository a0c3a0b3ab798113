// Traces an error to the fields of the spec that are at fault. What the error's words merely suggest is not a trace.
import { remember } from '../../../lib/collections.ts';
import { findErrorRule } from '../errors/error-rules.ts';
import type { ClassifiedError } from '../errors/reported-error.ts';
import { EMPTY_HISTORY, type History } from '../history/history.ts';
import { existsInAws, findOwnAwsNames } from '../identity/aws-identity.ts';
import type { Resource } from '../resource.ts';
import type { ParsedError } from '../errors/parsed-error.ts';
import { traceDecidingField } from './deciding-fields.ts';
import { splitIntoWords } from './fields.ts';
import { findFillingReference, toManifestField } from './manifest-field.ts';
import { traceNamedParameters } from './named-parameters.ts';
import { findRefusedUpdate, isCreateCall } from './refused-update.ts';
import { findMentions, isOwnName, listSpecificWords, type Mention } from './mentions.ts';
import { traceMissingResource, traceOperation } from './trace-call.ts';
import {
  findModelViolations,
  findRuleViolations,
  traceComparison,
  traceEmptyStrings,
  traceRepeatedItem,
  traceStatedCharacters,
  traceStatedLimit,
} from './trace-limits.ts';
import { traceRelatedFields, traceMentions } from './trace-text.ts';
import { traceUpdate } from './trace-update.ts';
import { listTracedFields, type Trace } from './trace.ts';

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
    const isSent = resource && error.kind === 'unknown' && !resource.object.metadata.deletionTimestamp;
    const repeated = isSent && traceRepeatedItem(error.parsed, resource);
    if (repeated) return [repeated];
    if (!mayBeAboutSpec(error)) return [];
    if (!resource) return traceNamedParameters(error.parsed.awsMessage, undefined) ?? [];
    return findTraces(error, resource, history).map((trace) =>
      withManifestFields(withBreach(trace, resource), resource),
    );
  });
}

/** If a value that AWS cannot find or use also breaks a rule, looking for what it names would not help. */
function withBreach(trace: Trace, resource: Resource): Trace {
  if (trace.rule !== 'unusable' || existsInAws(resource.object)) return trace;
  const breach = findRuleViolations(resource).find(({ path }) => path.describes(trace.path));
  return breach ? { ...trace, breach } : trace;
}

function withManifestFields(trace: Trace, resource: Resource): Trace {
  const others = trace.others?.map((other) => ({ ...other, path: toManifestField(other.path, resource) }));
  const reference = findFillingReference(trace.path, resource);
  return { ...trace, others, ...(reference && { path: reference, fills: trace.path }) };
}

/** The most reliable method that applies wins. */
function findTraces(error: ClassifiedError, resource: Resource, history: History): Trace[] {
  const { parsed } = error;
  const { awsMessage } = parsed;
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
  const mentions = findMentions(parsed, resource).filter((mention) => !(exists && isNameInAws(mention, resource)));
  const inText = parsed.rejectsValues
    ? (traceComparison(awsMessage, resource) ??
      traceMentions(mentions, parsed, resource) ??
      traceRelatedFields(awsMessage, resource))
    : undefined;
  const inUpdate = update && traceUpdate(update, parsed, mentions, resource, history);
  // An update may send fields that did not change, and AWS may object to one of those, or miss one.
  const isElsewhere =
    inText && inUpdate?.match !== 'certain' && (inText.match === 'certain' || inText.basis === 'parameter');
  const trace = inText && (!inUpdate || isElsewhere || inText.rule === 'missing') ? withOldValue(inText) : inUpdate;
  if (!trace) return traceWithoutMention(parsed, mentions, resource, exists);
  if (trace.rule !== 'refused') return [trace];

  // A limit that the refused field breaks says more than that it was refused.
  const isInside = ({ path }: Trace): boolean => listTracedFields(trace).some((field) => field.path.contains(path));
  const violations = findModelViolations(resource).filter(isInside);
  if (violations.length > 0) return violations.map((each) => withOldValue({ ...each, basis: undefined }));
  const breach = exists ? undefined : findRuleViolations(resource).find(isInside);
  return [breach ? { ...trace, breach } : trace];
}

/** For an error that singles out no field: goes by what the call needs, and by the limits that the spec breaks. */
function traceWithoutMention(
  parsed: ParsedError,
  mentions: readonly Mention[],
  resource: Resource,
  exists: boolean,
): Trace[] {
  const { awsCode, awsMessage } = parsed;
  const missing = exists ? undefined : traceMissingResource(parsed, mentions, resource);
  if (missing || !awsCode) return missing ? [missing] : [];
  // Values that AWS wrote back may break its own model, so for an existing resource require a format error.
  const mayViolateModel =
    parsed.rejectsValues && !parsed.blamesOtherResource && (!exists || /Malformed|Argument/.test(awsCode));
  const violations = mayViolateModel ? findModelViolations(resource) : [];
  if (violations.length > 0) return violations;
  const other =
    (parsed.rejectsValues
      ? (traceStatedLimit(awsMessage, mentions, resource) ??
        (exists ? undefined : traceStatedCharacters(awsMessage, mentions, resource)) ??
        traceEmptyStrings(awsMessage, resource))
      : undefined) ?? traceOperation(parsed, resource);
  if (other) return [other];
  // The error must share a word with the field, or else it may be about something that AWS checks first.
  const words = splitIntoWords(`${awsCode} ${awsMessage}`);
  const isMentioned = ({ path }: Trace): boolean =>
    listSpecificWords(path.field ?? '').some((word) => words.includes(word));
  return mayViolateModel && !exists ? findRuleViolations(resource).filter(isMentioned) : [];
}

/** Errors quote the name of a resource that exists only to say what they are about. An edited name is not that name. */
function isNameInAws({ value, named }: Mention, resource: Resource): boolean {
  if (!isOwnName(value, resource)) return false;
  const { recorded } = findOwnAwsNames(resource);
  const isRecorded = (text: string): boolean => text.toLowerCase().includes(String(value).toLowerCase());
  return named !== 'parameter' || recorded.length === 0 || recorded.some(isRecorded);
}
