// The result of tracing an error to the spec.
import type { Path } from '../../crd/path.ts';

/**
 * `not-sent`: the spec has what AWS misses. `not-in-spec`: AWS refuses a value that the spec does not hold.
 * `unusable`: the value names another resource, which AWS cannot find or use. `decided-by`: see data/errors/deciding-fields.yaml.
 */
export type AwsRule =
  | 'enum'
  | 'min'
  | 'max'
  | 'pattern'
  | 'refused'
  | 'empty'
  | 'missing'
  | 'not-sent'
  | 'not-in-spec'
  | 'combination'
  | 'not-applicable'
  | 'parent-setting'
  | 'only-for-type'
  | 'unchangeable'
  | 'unusable'
  | 'decided-by';

export interface TracedField {
  path: Path;
  /** Absent where the field is unset, or holds a list or a structure. */
  value?: unknown;
}

/** The part of a spec that an error is about, and what is wrong with it. */
export interface Trace extends TracedField {
  rule: AwsRule;
  /** `certain` if the error gives the parameter in a fixed form, or both names the field and quotes its value. */
  match: 'certain' | 'likely';
  /** Further fields that the error concerns. */
  others?: TracedField[];
  /** AWS's name for it. */
  parameter?: string;
  allowed?: string[];
  /** The allowed value that it looks like a typo of. */
  likely?: string;
  bound?: number;
  of?: 'value' | 'length' | 'size';
  pattern?: string;
  /** What AWS has now, where the error says so. */
  current?: string;
  /** For `decided-by`: how the field brings the error about, and what to do. */
  because?: string;
  remedy?: string;
}

export function toTracedField(path: Path, value: unknown): TracedField {
  return typeof value === 'object' || value === undefined ? { path } : { path, value };
}

export function listTracedFields({ path, value, others = [] }: Trace): TracedField[] {
  return [toTracedField(path, value), ...others];
}
