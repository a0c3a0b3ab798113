// Readers for data of unknown shape, which is anything that came from a file or a cluster.

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isEmpty(value: unknown): boolean {
  return value === null || value === '' || (typeof value === 'object' && Object.keys(value).length === 0);
}

/** The entries of a list or a map. Empty for any other value. */
export function entriesOf(value: unknown): [string | number, unknown][] {
  return Array.isArray(value) ? [...value.entries()] : Object.entries(isFields(value) ? value : {});
}

/** Looks up own properties only, because a user's key may be `constructor`. */
export function own<T>(record: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  const value = record?.[key];
  return value !== undefined && Object.hasOwn(record as object, key) ? value : undefined;
}

export function dig(value: unknown, ...keys: readonly (string | number)[]): unknown {
  return follow(value, keys);
}

/** Takes the keys as an array, to avoid spreading them again: a large cluster makes millions of these calls. */
function follow(value: unknown, keys: readonly (string | number)[]): unknown {
  let current = value;
  for (const key of keys) {
    if (current === undefined) break;
    if (typeof key === 'number') current = Array.isArray(current) ? current[key] : undefined;
    else current = isFields(current) ? own(current, key) : undefined;
  }
  return current;
}

export function textAt(value: unknown, ...keys: readonly (string | number)[]): string | undefined {
  const found = follow(value, keys);
  return typeof found === 'string' && found !== '' ? found : undefined;
}

export function listAt(value: unknown, ...keys: readonly (string | number)[]): unknown[] {
  const found = follow(value, keys);
  return Array.isArray(found) ? found : [];
}

export function fieldsAt(value: unknown, ...keys: readonly (string | number)[]): Fields {
  const found = follow(value, keys);
  return isFields(found) ? found : {};
}

export function textsAt(value: unknown, ...keys: readonly (string | number)[]): string[] {
  return listAt(value, ...keys).filter((item) => typeof item === 'string');
}

/** Like `map`, but returns the list itself if no item changes. */
export function mapItems<T>(items: T[], change: (item: T, index: number) => T): T[] {
  let copy: T[] | undefined;
  for (let index = 0; index < items.length; index++) {
    const changed = change(items[index] as T, index);
    if (!Object.is(changed, items[index])) (copy ??= [...items])[index] = changed;
  }
  return copy ?? items;
}

/** Like a spread, but returns the object itself if it already has these values, or lists of the same items. */
export function withChanges<T extends object>(object: T, changes: Partial<T>): T {
  const isSame = (a: unknown, b: unknown): boolean =>
    a === b ||
    (Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, index) => item === b[index]));
  for (const key in changes) if (!isSame(object[key], changes[key])) return { ...object, ...changes };
  return object;
}

/** A deep copy with `replace` applied to each string value. Keys are not changed. */
export function mapTexts(value: unknown, replace: (text: string) => unknown): unknown {
  if (typeof value === 'string') return replace(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, replace));
  return isFields(value)
    ? Object.fromEntries(Object.entries(value).map(([key, child]) => [key, mapTexts(child, replace)]))
    : value;
}

/** Serialises with sorted keys, so that equal JSON values give equal strings. */
export function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  if (!isFields(value)) return typeof value === 'string' ? JSON.stringify(value) : String(value);
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return `{${keys
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)
    .join(',')}}`;
}

/** A string as it is, and any other value as canonical JSON. */
export function toText(value: unknown): string {
  return typeof value === 'string' ? value : canonical(value);
}

export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, index) => sameValue(item, b[index]));
  if (!isFields(a) || !isFields(b)) return false;
  return (
    Object.keys(a).every((key) => sameValue(a[key], own(b, key))) &&
    Object.keys(b).every((key) => b[key] === undefined || Object.hasOwn(a, key))
  );
}

/** Parses a timestamp to Unix time in milliseconds. */
export function timeAt(value: unknown, ...keys: readonly (string | number)[]): number | undefined {
  const time = Date.parse(textAt(value, ...keys) ?? '');
  return Number.isNaN(time) ? undefined : time;
}
