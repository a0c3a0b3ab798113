// Helm values can hold secrets, so only their keys are kept. This flattens and overrides values by key.
import { isFields, own, type Fields } from '../../lib/values.ts';

/** The keys that the user set, as `helm --set` writes them. Of the values themselves, only true and false are kept. */
export type ValueKeys = ReadonlyMap<string, boolean | undefined>;

/** Charts nest their values less deeply than this. */
const DEEPEST_KEY = 8;

export function keysOfValues(values: unknown): ValueKeys {
  return new Map(
    [...leavesOfValues(values)].map(([key, value]) => [key, typeof value === 'boolean' ? value : undefined]),
  );
}

/** The values themselves, by key. They are for comparing, and must reach no report. */
export function leavesOfValues(values: unknown): Map<string, unknown> {
  const leaves = new Map<string, unknown>();
  const visit = (value: unknown, steps: string[]): void => {
    if (isFields(value) && steps.length < DEEPEST_KEY)
      for (const [name, child] of Object.entries(value)) visit(child, [...steps, name.replaceAll('.', '\\.')]);
    else if (steps.length > 0) leaves.set(steps.join('.'), value);
  };
  visit(values, []);
  return leaves;
}

/** A copy in which these keys are set, as by `helm --set`. */
export function withValues(values: unknown, leaves: readonly (readonly [string, unknown])[]): Fields {
  const put = (parent: unknown, [step, ...rest]: string[], value: unknown): unknown => {
    if (step === undefined) return value;
    const [fields, name] = [isFields(parent) ? parent : {}, step.replaceAll('\\.', '.')];
    return { ...fields, [name]: put(own(fields, name), rest, value) };
  };
  return leaves.reduce<Fields>(
    (all, [key, value]) => put(all, key.split(/(?<!\\)\./), value) as Fields,
    isFields(values) ? values : {},
  );
}

/** The keys that a sub-chart sees. */
export function keysUnder(keys: ValueKeys, subchart: string): ValueKeys {
  const prefix = `${subchart}.`;
  return new Map([...keys].flatMap(([key, on]) => (key.startsWith(prefix) ? [[key.slice(prefix.length), on]] : [])));
}
