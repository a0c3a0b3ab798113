// Describes a value that a CRD's schema refuses.
import type { Violation } from '../../domain/crd/validate.ts';
import { sentence, type Sentence } from '../../model/message.ts';

const DEMANDS: Record<string, string> = {
  type: 'must be of type',
  enum: 'must be one of',
  pattern: 'must match',
  format: 'must have the format',
  minimum: 'must be at least',
  maximum: 'must be at most',
  exclusiveMinimum: 'must be more than',
  exclusiveMaximum: 'must be less than',
  multipleOf: 'must be a multiple of',
};

export type ViolationDetails = Pick<Violation, 'path' | 'keyword' | 'expected' | 'value'>;

export function violationDetails({ path, keyword, expected, value }: Violation): ViolationDetails {
  return { path, keyword, expected, value };
}

export function describeViolation(violation: Pick<Violation, 'path'> & Partial<Violation>): Sentence {
  const { path, keyword = '', expected, value } = violation;
  if (keyword === 'required') return sentence`${String(path)} is required`;
  if (keyword === 'unique') return sentence`${String(path)} has duplicate items`;
  if (keyword === 'rule') return sentence`${String(path)} must ${String(expected)}`;
  if (keyword === 'keySyntax') return sentence`The key of ${String(path)} must ${String(expected)}`;
  if (keyword === 'syntax') return sentence`${String(path)} is ${{ value, path }}, but must ${String(expected)}`;
  const wanted = keyword === 'type' ? String(expected) : { value: expected };
  return sentence`${String(path)} is ${{ value, path }}, but ${DEMANDS[keyword] ?? `must satisfy ${keyword}`} ${wanted}`;
}
