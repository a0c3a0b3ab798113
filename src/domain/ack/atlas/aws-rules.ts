// Checks a spec against the limits in AWS's API model.
import { matchesRe2 } from '../../../lib/re2.ts';
import { likelySpelling } from '../../../lib/spelling.ts';
import { isFields } from '../../../lib/values.ts';
import type { Path } from '../../crd/path.ts';
import { valuesAt } from '../../crd/field-path.ts';
import type { Limits, Parameter } from './parameters.ts';

type Violation =
  | { rule: 'enum'; allowed: string[]; likely: string }
  | { rule: 'min' | 'max'; bound: number; of: 'value' | 'length' | 'size' }
  | { rule: 'pattern'; pattern: string };

type BrokenRule = Violation & { path: Path; operation: string; parameter: string };

/** The values of `spec` that AWS's model refuses, each with the first rule that it breaks. */
export function findBrokenAwsRules(spec: unknown, parameters: readonly Parameter[]): BrokenRule[] {
  const broken: BrokenRule[] = [];
  const object = { spec };
  for (const { path: field, operation, name, limits } of parameters) {
    if (!limits || isAbsent(object, field)) continue;
    for (const [path, value] of valuesAt(object, field)) {
      const violation = findViolation(value, limits);
      if (violation) broken.push({ ...violation, path, operation, parameter: name });
    }
  }
  return broken;
}

/** A quick test, as a spec sets few of its kind's parameters. It looks no further than the first list or map. */
function isAbsent(object: unknown, { segments }: Path): boolean {
  let value = object;
  for (const segment of segments) {
    if (typeof segment !== 'string') return false;
    value = isFields(value) ? value[segment] : undefined;
    if (value === undefined) return true;
  }
  return false;
}

function measure(value: unknown): [amount: number, of: 'value' | 'length' | 'size'] | undefined {
  if (typeof value === 'number' || typeof value === 'bigint') return [Number(value), 'value'];
  if (typeof value === 'string')
    return [/[\uD800-\uDBFF]/.test(value) ? Array.from(value).length : value.length, 'length'];
  return typeof value === 'object' && value !== null ? [Object.keys(value).length, 'size'] : undefined;
}

function findViolation(value: unknown, { enum: allowed, min, max, pattern }: Limits): Violation | undefined {
  const [amount, of] = measure(value) ?? [];
  // Zero and emptiness are how a setting is cleared, and what a controller writes back for one that AWS has not set.
  if (!amount || !of) return undefined;
  if (min !== undefined && amount < min) return { rule: 'min', bound: min, of };
  if (max !== undefined && amount > max) return { rule: 'max', bound: max, of };
  if (typeof value !== 'string') return undefined;
  const likely = allowed && findIntendedValue(value, allowed);
  if (likely) return { rule: 'enum', allowed, likely };
  // With (?s) a dot matches a line break too, since models write `.*` for any text.
  return pattern && !matchesRe2(value, `(?s)${pattern}`) ? { rule: 'pattern', pattern } : undefined;
}

const MAX_ENUM_VALUE_LENGTH = 200;
const normalise = (text: string): string => text.toLowerCase().replace(/[-_ ]/g, '');

/**
 * Enums grow, so a value that the model lacks may be a new one. It counts only as a typo for one that the model has.
 * Names with digits come in families, such as m7i.large and m7a.large, so there only case and separators are typos.
 * A new value also often adds to an old one, as HTTPS does to HTTP.
 */
function findIntendedValue(value: string, allowed: readonly string[]): string | undefined {
  if (allowed.includes(value) || value.length > MAX_ENUM_VALUE_LENGTH) return undefined;
  const respelt = allowed.find((one) => normalise(one) === normalise(value));
  if (respelt || /\d/.test(value)) return respelt;
  const words = allowed.filter((one) => !/\d/.test(one) && !normalise(value).includes(normalise(one)));
  return likelySpelling(value, words);
}
