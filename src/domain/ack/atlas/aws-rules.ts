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

/** A fast pre-check, since a spec sets few of its kind's parameters. It stops at the first list or map in the path. */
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

export function findViolation(value: unknown, { enum: allowed, min, max, pattern }: Limits): Violation | undefined {
  const [amount, of] = measure(value) ?? [];
  // Skip zero and empty values: they clear a setting, and a controller writes them back for settings unset in AWS.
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
 * The enum value that `value` is a typo for. Enums grow, so an unknown value is not wrong in itself. Values with digits
 * come in families (m7i.large, m7a.large), so for them only case and separators count as typos. A value that extends a
 * known one, as HTTPS extends HTTP, is assumed to be new.
 */
function findIntendedValue(value: string, allowed: readonly string[]): string | undefined {
  if (allowed.includes(value) || value.length > MAX_ENUM_VALUE_LENGTH) return undefined;
  const respelt = allowed.find((option) => normalise(option) === normalise(value));
  if (respelt || /\d/.test(value)) return respelt;
  const candidates = allowed.filter((option) => !/\d/.test(option) && !normalise(value).includes(normalise(option)));
  return likelySpelling(value, candidates);
}
