// Visits every string of a finding's data, and knows by the data's form which of them are secret.
import { Path } from '../../domain/crd/path.ts';
import { isCommand, isFreeMap, isPairValue, kindOfName, namesSecret } from '../../domain/secrets/names.ts';
import { MASK, isDistinctive } from '../../domain/secrets/values.ts';
import { toJson, tryParseJson } from '../../lib/json.ts';
import { dig, isFields, textAt, type Fields } from '../../lib/values.ts';
import { isSecretAt, placeAt, placeUnder, type PathContext } from '../../domain/secrets/places.ts';

/** Each method returns what the string becomes. */
export interface Visitor {
  /** A value at a secret path. `certain` is false for a variable or header whose name says nothing. */
  secret(value: string, certain: boolean): string;
  /** Any other value of an object. */
  value(value: string): string;
  /** A string of the finding's own, such as a name, a verdict or a quoted error. */
  own(text: string, key: string): string;
}

/** The keys under which a record holds parts of an object. If the record has a `path`, that is where they are from. */
const HOLDS_VALUES =
  /^(?:values?|desired|actual|wanted|written|stored|live|current|previous|old|new|before|spec|body|manifests?)$|Values?$/;
const REFERENCE_KEYS = new Set(['name', 'namespace', 'key', 'optional']);
/** JSON inside a string is not subject to the limits on files. What lies deeper is masked unread. */
const DEEPEST = 300;
/** A shorter number under a secret name is a count, as in `maxTokens`. */
const MIN_SECRET_NUMBER_LENGTH = 6;

/** What is unchanged is returned as it is and not copied, so `!==` tells whether anything was masked. */
export class Walk {
  constructor(private readonly visitor: Visitor) {}

  /** Data that a check made: details, or an action. */
  record<T>(data: T, key = ''): T {
    if (typeof data === 'string') return this.visitor.own(data, key) as T;
    if (Array.isArray(data)) return mapItems(data as unknown[], (item) => this.record(item, key)) as T;
    if (!isFields(data) || data instanceof Path) return data;
    if ((data.type === 'merge' || data.type === 'json') && 'body' in data) return this.patch(data) as T;
    const { path } = data;
    const place = path instanceof Path || typeof path === 'string' ? placeAt(path) : 'open';
    return mapFields(data, (child, name) => {
      if (HOLDS_VALUES.test(name)) return this.value(child, namesSecret(data) && isPairValue(name) ? 'secret' : place);
      // A check's `secret` is the name of one, and a short word under `credentials` is a verdict.
      const isName = /^secrets?$/.test(name) || (typeof child === 'string' && !isDistinctive(child));
      const isOwn = isName || typeof child === 'number' || isCommand(name) || isFreeMap(name);
      const under = isOwn ? 'open' : placeUnder('open', name);
      return under === 'open' ? this.record(child, name) : this.value(child, under);
    }) as T;
  }

  /** A part of a user's object. */
  value(value: unknown, place: PathContext, depth = 0): unknown {
    if (typeof value === 'string') return this.text(value, place, depth);
    if (typeof value === 'number' || typeof value === 'bigint') {
      const digits = String(value);
      const isSecret = place === 'secret' && digits.length >= MIN_SECRET_NUMBER_LENGTH;
      return isSecret ? this.visitor.secret(digits, true) : value;
    }
    if (depth > DEEPEST) return MASK;
    if (Array.isArray(value))
      return mapItems(value, (item, index) =>
        this.value(item, isSecretArgument(value[index - 1], item) ? 'secret' : placeUnder(place, 0), depth + 1),
      );
    if (!isFields(value) || value instanceof Path) return value;
    const parent = place !== 'open' && place !== 'settings' && isSecretReference(value) ? 'open' : place;
    return mapFields(value, (child, key) => {
      const isSecret =
        (isPairValue(key) && namesSecret(value)) || (value.kind === 'Secret' && /^(?:stringD|d)ata$/.test(key));
      return this.value(child, isSecret ? 'secret' : placeUnder(parent, key), depth + 1);
    });
  }

  private text(text: string, place: PathContext, depth: number): string {
    if (isSecretAt(place, text)) return this.visitor.secret(text, place === 'secret');
    // ACK takes many structures as JSON in a string.
    const parsed = /^\s*[{[]\s*["{]/.test(text) ? tryParseJson(text) : undefined;
    if (parsed === undefined) return this.visitor.value(text);
    const masked = this.value(parsed, place, depth + 1);
    return masked === parsed ? text : toJson(masked);
  }

  /** The whole body goes, since a script that applied it would write the marker into the object. */
  private patch(patch: Fields): Fields {
    const { body } = patch;
    const masked = Array.isArray(body) ? this.operations(body) : this.value(body, 'open');
    return masked === body ? patch : { ...patch, body: MASK };
  }

  /** One operation may test an item's name, and another set its value. */
  private operations(operations: unknown[]): unknown[] {
    const split = (operation: unknown): [parent: string, key: string] => {
      const pointer = textAt(operation, 'path') ?? '';
      const at = pointer.lastIndexOf('/');
      return [pointer.slice(0, at), pointer.slice(at + 1)];
    };
    const secretItems = new Set(
      operations.flatMap((operation) => {
        const [parent, key] = split(operation);
        return namesSecret({ [key]: dig(operation, 'value') }) ? [parent] : [];
      }),
    );
    return mapItems(operations, (operation) => {
      const [parent, key] = split(operation);
      const value = dig(operation, 'value');
      const place = secretItems.has(parent) && isPairValue(key) ? 'secret' : placeAt(`${parent}/${key}`);
      return this.value(value, place) === value ? operation : MASK;
    });
  }
}

/** Whether an item of a command line is the value of a flag such as `--password`. */
function isSecretArgument(flag: unknown, item: unknown): boolean {
  if (typeof flag !== 'string' || typeof item !== 'string' || item.startsWith('--')) return false;
  return /^--?[\w.-]+$/.test(flag) && kindOfName(flag) === 'secret';
}

function isSecretReference(fields: Fields): boolean {
  return typeof fields.name === 'string' && Object.keys(fields).every((key) => REFERENCE_KEYS.has(key));
}

function mapItems(items: unknown[], change: (item: unknown, index: number) => unknown): unknown[] {
  const changed = items.map(change);
  return changed.every((item, index) => Object.is(item, items[index])) ? items : changed;
}

function mapFields(fields: Fields, change: (value: unknown, key: string) => unknown): Fields {
  let changes: [string, unknown][] | undefined;
  for (const key of Object.keys(fields)) {
    const changed = change(fields[key], key);
    if (!Object.is(changed, fields[key])) (changes ??= []).push([key, changed]);
  }
  return changes ? { ...fields, ...Object.fromEntries(changes) } : fields;
}
