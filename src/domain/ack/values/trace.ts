// The result of tracing an error to the spec.
import { dig } from '../../../lib/values.ts';
import type { Path } from '../../crd/path.ts';
import type { Resource } from '../resource.ts';

/**
 * `not-sent`: the spec sets what AWS says is missing. `not-in-spec`: AWS rejects a value that is not in the spec.
 * `unusable`: the value refers to a resource that AWS cannot find or use. `decided-by`: see deciding-fields.yaml.
 * `unmet`: the field does not meet the `demand` of a rule in data/rules.
 */
export type AwsRule =
  | 'enum'
  | 'min'
  | 'max'
  | 'pattern'
  | 'refused'
  | 'empty'
  | 'repeated'
  | 'missing'
  | 'not-sent'
  | 'not-in-spec'
  | 'combination'
  | 'parent-setting'
  | 'unchangeable'
  | 'unusable'
  | 'decided-by'
  | 'unmet';

export interface TracedField {
  path: Path;
  /** Undefined if the field is unset, or is a list or a nested object. */
  value?: unknown;
}

/** The part of a spec that an error is about, and what is wrong with it. */
export interface Trace extends TracedField {
  rule: AwsRule;
  /** `certain` if the error gives the parameter in a fixed format, or two signs point to this field and to no other. */
  match: 'certain' | 'likely';
  /** What ties the error to the field, where the error does not give its path. */
  basis?: 'difference' | 'edit' | 'value' | 'parameter' | 'limit' | 'operation';
  /** The id field that the controller fills in from `path`, which is then a reference. */
  fills?: Path;
  /** Further fields that the error concerns. */
  others?: TracedField[];
  /** AWS's name for the field. */
  parameter?: string;
  allowed?: string[];
  /** The allowed value that the field's value is probably a typo for. */
  likely?: string;
  bound?: number;
  of?: 'value' | 'length' | 'size';
  pattern?: string;
  /** The value that AWS has now or, if `basis` is `edit`, that the spec had before. Null if there is none. */
  actual?: unknown;
  /** The same, if the error gives it. */
  current?: string;
  /** For `decided-by`: how the field causes the error. `remedy` says what to do. */
  because?: string;
  remedy?: string;
  /** For `unmet`: what follows "AWS needs the field to". If there are `others`, they end the sentence. */
  demand?: string;
  /** The fields that make a rule apply. */
  given?: TracedField[];
  /** Where AWS states a rule that its API model lacks. */
  documentedIn?: string;
  /** For `refused`: a rule in data/rules that the field breaks, and that so gives the fix. */
  breach?: Trace;
}

export function toTracedField(path: Path, value: unknown): TracedField {
  return typeof value === 'object' || value === undefined ? { path } : { path, value };
}

export function listTracedFields({ path, value, others = [] }: Trace): TracedField[] {
  return [toTracedField(path, value), ...others];
}

const MAX_OTHER_FIELDS = 4;

export function toTrace(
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
