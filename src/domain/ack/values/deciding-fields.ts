// Traces an error to the field that makes AWS demand, or refuse, the one that the error names.
import { dig, textAt } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import { matches, readErrorData, type Patterns } from '../errors/patterns.ts';
import { existsInAws } from '../identity/aws-identity.ts';
import { serviceOfGroup } from '../names.ts';
import type { Resource } from '../resource.ts';
import { toTracedField, type Trace } from './trace.ts';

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

/**
 * Only for a resource that AWS has yet to create, because these fields are hard to change afterwards.
 * With no message, it finds the field that will make AWS refuse the create.
 */
export function traceDecidingField(awsMessage: string | undefined, { object, crd }: Resource): Trace | undefined {
  if (existsInAws(object)) return undefined;
  const rule = readErrorData<DecidingField[]>('deciding-fields').find(
    ({ kinds, message, spec = {}, unset = [], field, expected }) =>
      kinds.includes(`${serviceOfGroup(crd.spec.group)} ${object.kind}`) &&
      (awsMessage === undefined || matches(message, awsMessage)) &&
      Object.entries(spec).every(([path, value]) => matches(value, textAt(object.spec, ...path.split('.')) ?? '')) &&
      unset.every((name) => !dig(object.spec, name)) &&
      (expected === undefined || dig(object.spec, field) !== expected),
  );
  if (!rule) return undefined;
  const at = toTracedField(Path.of('spec', rule.field), dig(object.spec, rule.field));
  return { rule: 'decided-by', ...at, match: 'certain', because: rule.because, remedy: rule.step };
}
