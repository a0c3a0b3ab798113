// Traces an error to the spec, by the surest route that leads there.
import { remember } from '../../../lib/collections.ts';
import { dig } from '../../../lib/values.ts';
import { brokenAwsRules } from '../atlas/aws-rules.ts';
import { existsInAws } from '../identity/aws-identity.ts';
import type { ClassifiedError } from '../errors/reported-error.ts';
import type { Resource } from '../resource.ts';
import { traceDecidingField } from './deciding-fields.ts';
import { fieldsOf, parametersOf, valuesOfSpec } from './fields.ts';
import { isWithin } from './mentions.ts';
import { traceNamedParameters } from './named-parameters.ts';
import { traceProse } from './prose.ts';
import { isAboutAnotherResource, rejectionIn, type Rejection } from './rejection.ts';
import { fieldsIn, traced, type Trace } from './trace.ts';

export interface TracedError {
  rejection: Rejection;
  traces: Trace[];
}

const known = new WeakMap<ClassifiedError, TracedError | undefined>();

/** Undefined for an error that is not about the values in a request. A deletion sends none of the spec's. */
export function traceError(error: ClassifiedError): TracedError | undefined {
  const { kind, text, context, resource } = error;
  if (kind !== 'unknown' || resource?.object.metadata.deletionTimestamp) return undefined;
  return remember(known, error, () => {
    const rejection = rejectionIn(text, context);
    return rejection && { rejection, traces: tracesOf(rejection, resource) };
  });
}

function tracesOf(rejection: Rejection, resource: Resource | undefined): Trace[] {
  const decided = resource && traceDecidingField(rejection.says, resource);
  if (decided) return [decided];
  const named = traceNamedParameters(rejection.says, resource);
  if (named || !resource) return named ?? [];
  const breaches = breachesOfModel(resource);
  const prose = traceProse(rejection, resource);
  if (prose) {
    const inside = breaches.filter((breach) => fieldsIn(prose).some(({ path }) => isWithin(breach.path, path)));
    return prose.rule === 'refused' && inside.length > 0 ? inside : [prose];
  }
  if (!rejection.code || isAboutAnotherResource(rejection)) return [];
  const guess = emptyTexts(rejection, resource) ?? sentByOperation(rejection, resource);
  // What AWS has written back may break its own model, so on an existing resource a breach needs an error about form.
  const mayBeBreach = !existsInAws(resource.object) || /Malformed|Argument/.test(rejection.code);
  return mayBeBreach && breaches.length > 0 ? breaches : guess ? [guess] : [];
}

const MOST_BREACHES = 5;

/** The values that break a limit in AWS's API model. */
export function breachesOfModel({ object, crd }: Resource): Trace[] {
  return brokenAwsRules(object.spec, parametersOf(crd))
    .slice(0, MOST_BREACHES)
    .map(({ operation: _operation, path, ...breach }) => ({
      ...breach,
      ...traced(path, dig(object, ...path.keys)),
      match: 'likely',
    }));
}

/** Fields where an empty string has a meaning, such as "no policy". */
const MAY_BE_EMPTY = /value|prefix|description|policy|comment|name$|kms/i;

/** An empty string is sent as a value, and an error about it has nothing to quote. */
function emptyTexts({ says }: Rejection, resource: Resource): Trace | undefined {
  if (!/format|empty|blank|pars(?:e|ing)|''|""|\(\)/i.test(says)) return undefined;
  const { all } = fieldsOf(resource);
  const [first, ...others] = valuesOfSpec(resource.object.spec).filter(
    ({ path, value }) =>
      value === '' && !MAY_BE_EMPTY.test(path.field ?? '') && all.some((field) => field.path.describes(path)),
  );
  return first && { rule: 'empty', ...first, others, match: 'likely' };
}

/** Some operations, such as PutBucketCors, send one field and nothing else. */
function sentByOperation({ operation }: Rejection, { object, crd }: Resource): Trace | undefined {
  const [only, another] = parametersOf(crd).filter(
    (parameter) => parameter.operation === operation && parameter.path.segments.length === 2,
  );
  const value = only && !another ? dig(object, ...only.path.keys) : undefined;
  return only && value !== undefined ? { rule: 'refused', ...traced(only.path, value), match: 'likely' } : undefined;
}
