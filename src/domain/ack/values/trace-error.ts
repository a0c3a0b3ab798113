// Traces an error to the spec to find the fields at fault. The most reliable method that applies wins.
import { remember } from '../../../lib/collections.ts';
import { dig, textAt } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import { findBrokenAwsRules } from '../atlas/aws-rules.ts';
import { existsInAws } from '../identity/aws-identity.ts';
import type { ClassifiedError } from '../errors/reported-error.ts';
import { matches, readErrorData, type Patterns } from '../errors/patterns.ts';
import { serviceOfGroup } from '../names.ts';
import type { Resource } from '../resource.ts';
import { indexSpecFields, getAwsParameters, listSpecValues } from './fields.ts';
import { traceNamedParameters } from './named-parameters.ts';
import { traceProse } from './prose.ts';
import { listTracedFields, toTracedField, type Trace } from './trace.ts';

/** Whether the error rejects values that may come from the spec. False during deletion, which sends none. */
export function rejectsSpec({ kind, parsed, resource }: ClassifiedError): boolean {
  return kind === 'unknown' && !resource?.object.metadata.deletionTimestamp && parsed.rejectsValues;
}

const cache = new WeakMap<ClassifiedError, Trace[]>();

export function traceError(error: ClassifiedError): Trace[] {
  return rejectsSpec(error) ? remember(cache, error, () => findTraces(error)) : [];
}

function findTraces({ parsed, resource }: ClassifiedError): Trace[] {
  const { awsCode, awsMessage, operation } = parsed;
  const decided = resource && traceDecidingField(awsMessage, resource);
  if (decided) return [decided];
  const named = traceNamedParameters(awsMessage, resource);
  if (named || !resource) return named ?? [];
  const violations = findModelViolations(resource);
  const prose = traceProse(parsed, resource);
  if (prose) {
    const inside = violations.filter((violation) =>
      listTracedFields(prose).some(({ path }) => path.contains(violation.path)),
    );
    return prose.rule === 'refused' && inside.length > 0 ? inside : [prose];
  }
  if (!awsCode || parsed.blamesOtherResource) return [];
  const guess = traceEmptyStrings(awsMessage, resource) ?? traceOperation(operation, resource);
  // Values that AWS wrote back may break its own model, so for an existing resource require a format error.
  const mayViolateModel = !existsInAws(resource.object) || /Malformed|Argument/.test(awsCode);
  return mayViolateModel && violations.length > 0 ? violations : guess ? [guess] : [];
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
    }));
}

/** Fields where an empty string has a meaning, such as "no policy". */
const MAY_BE_EMPTY = /value|prefix|description|policy|comment|name$|kms/i;

/** Blames empty strings in the spec: they are sent as values, but leave the error nothing to quote. */
function traceEmptyStrings(awsMessage: string, resource: Resource): Trace | undefined {
  if (!/format|empty|blank|pars(?:e|ing)|''|""|\(\)/i.test(awsMessage)) return undefined;
  const { all } = indexSpecFields(resource);
  const [first, ...others] = listSpecValues(resource.object.spec).filter(
    ({ path, value }) =>
      value === '' && !MAY_BE_EMPTY.test(path.field ?? '') && all.some((field) => field.path.describes(path)),
  );
  return first && { rule: 'empty', ...first, others, match: 'likely' };
}

/** Some operations, such as PutBucketCors, send only one field, so the operation identifies the field at fault. */
function traceOperation(operation: string | undefined, { object, crd }: Resource): Trace | undefined {
  const [only, another] = getAwsParameters(crd).filter(
    (parameter) => parameter.operation === operation && parameter.path.segments.length === 2,
  );
  const value = only && !another ? dig(object, ...only.path.keys) : undefined;
  return only && value !== undefined
    ? { rule: 'refused', ...toTracedField(only.path, value), match: 'likely' }
    : undefined;
}
