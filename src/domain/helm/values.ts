// Flattens and overrides Helm values by dotted key. Values can contain secrets, so mostly only the keys are kept.
import { isFields, own, type Fields } from '../../lib/values.ts';

/** The keys that the user set, in `helm --set` syntax. Only boolean values are kept. */
export type ValueKeys = ReadonlyMap<string, boolean | undefined>;

/** Anything deeper is treated as one value. Real charts do not nest this deeply. */
const MAX_KEY_DEPTH = 8;

export function keysOfValues(values: unknown): ValueKeys {
  return new Map(
    [...leavesOfValues(values)].map(([key, value]) => [key, typeof value === 'boolean' ? value : undefined]),
  );
}

/** The values by dotted key. They are only for comparing, and must never reach a report. */
export function leavesOfValues(values: unknown): Map<string, unknown> {
  const leaves = new Map<string, unknown>();
  const visit = (value: unknown, steps: string[]): void => {
    if (isFields(value) && steps.length < MAX_KEY_DEPTH)
      for (const [name, child] of Object.entries(value)) visit(child, [...steps, name.replaceAll('.', '\\.')]);
    else if (steps.length > 0) leaves.set(steps.join('.'), value);
  };
  visit(values, []);
  return leaves;
}

/** A copy of `values` with these keys set, as by `helm --set`. */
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
