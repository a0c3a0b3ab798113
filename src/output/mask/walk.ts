// Visits every string in a finding's data, and decides from the keys around it whether it is secret.
import { Path } from '../../domain/crd/path.ts';
import { isCommand, isFreeMap, isPairValue, kindOfName, isSecretPair } from '../../domain/secrets/names.ts';
import { MASK, isDistinctive } from '../../domain/secrets/values.ts';
import { remember } from '../../lib/collections.ts';
import { toJson, tryParseJson } from '../../lib/json.ts';
import { dig, isFields, mapItems, textAt, type Fields } from '../../lib/values.ts';
import { isSecretAt, placeAt, placeUnder, type PathContext } from '../../domain/secrets/places.ts';

/** Each method returns the replacement for the string. */
export interface Visitor {
  /** A value at a secret path. `certain` is false for a variable or header whose name does not look secret. */
  secret(value: string, certain: boolean): string;
  /** Any other value from a user's object. */
  value(value: string): string;
  /** A string that the check produced, such as a name, a verdict or a quoted error. */
  own(text: string, key: string): string;
}

/** The keys under which a finding's data quotes a user's object. A `path` beside them gives the quoted field. */
const QUOTES_AN_OBJECT =
  /^(?:values?|desired|actual|wanted|written|stored|live|current|previous|old|new|before|spec|body|manifests?)$|Values?$/;
const REFERENCE_KEYS = new Set(['name', 'namespace', 'key', 'optional']);
/** JSON inside a string escapes the depth limit on files, so anything nested deeper than this is masked whole. */
const MAX_DEPTH = 300;
/** A shorter number in a secret-looking field is taken to be a count, as in `maxTokens`. */
const MIN_SECRET_NUMBER_LENGTH = 6;

/** Unchanged data is returned without being copied, so `!==` shows whether anything was masked. */
export class Walk {
  constructor(private readonly visitor: Visitor) {}

  /** Walks data that a check produced: a finding's details, or an action. */
  record<T>(data: T, key = ''): T {
    if (typeof data === 'string') return this.visitor.own(data, key) as T;
    if (Array.isArray(data)) return mapItems(data as unknown[], (item) => this.record(item, key)) as T;
    if (!isFields(data) || data instanceof Path) return data;
    if ((data.type === 'merge' || data.type === 'json') && 'body' in data) return this.visitPatch(data) as T;
    const { path } = data;
    return mapFields(data, (child, name) => {
      const place = remember(keyPlaces, name, () => placeOfKey(name));
      if (place === 'quote') {
        if (isSecretPair(data) && isPairValue(name)) return this.value(child, 'secret');
        return this.value(child, path instanceof Path || typeof path === 'string' ? placeAt(path) : 'open');
      }
      // In a check's data, a short word under `credentials` is a verdict.
      const isCheckOutput =
        place === 'open' || typeof child === 'number' || (typeof child === 'string' && !isDistinctive(child));
      return isCheckOutput ? this.record(child, name) : this.value(child, place);
    }) as T;
  }

  /** Walks a part of a user's object. */
  value(value: unknown, place: PathContext, depth = 0): unknown {
    if (typeof value === 'string') return this.visitString(value, place, depth);
    if (typeof value === 'number' || typeof value === 'bigint') {
      const digits = String(value);
      const isSecret = place === 'secret' && digits.length >= MIN_SECRET_NUMBER_LENGTH;
      return isSecret ? this.visitor.secret(digits, true) : value;
    }
    if (depth > MAX_DEPTH) return MASK;
    if (Array.isArray(value))
      return mapItems(value, (item, index) =>
        this.value(item, isSecretArgument(value[index - 1], item) ? 'secret' : placeUnder(place, 0), depth + 1),
      );
    if (!isFields(value) || value instanceof Path) return value;
    const parent = place !== 'open' && place !== 'settings' && isSecretReference(value) ? 'open' : place;
    return mapFields(value, (child, key) => {
      const isSecret =
        (isPairValue(key) && isSecretPair(value)) || (value.kind === 'Secret' && /^(?:stringD|d)ata$/.test(key));
      return this.value(child, isSecret ? 'secret' : placeUnder(parent, key), depth + 1);
    });
  }

  private visitString(text: string, place: PathContext, depth: number): string {
    if (isSecretAt(place, text)) return this.visitor.secret(text, place === 'secret');
    // ACK has many fields that are JSON in a string, so look inside them.
    const parsed = /^\s*[{[]\s*["{]/.test(text) ? tryParseJson(text) : undefined;
    if (parsed === undefined) return this.visitor.value(text);
    const masked = this.value(parsed, place, depth + 1);
    return masked === parsed ? text : toJson(masked);
  }

  /** Masks the whole body, because a script that applied a partly masked patch would write the mask to the object. */
  private visitPatch(patch: Fields): Fields {
    const { body } = patch;
    const masked = Array.isArray(body) ? this.visitOperations(body) : this.value(body, 'open');
    return masked === body ? patch : { ...patch, body: MASK };
  }

  /** Looks at JSON Patch operations together: one may test an item's secret name, and another set its value. */
  private visitOperations(operations: unknown[]): unknown[] {
    const split = (operation: unknown): [parent: string, key: string] => {
      const pointer = textAt(operation, 'path') ?? '';
      const at = pointer.lastIndexOf('/');
      return [pointer.slice(0, at), pointer.slice(at + 1)];
    };
    const secretItems = new Set(
      operations.flatMap((operation) => {
        const [parent, key] = split(operation);
        return isSecretPair({ [key]: dig(operation, 'value') }) ? [parent] : [];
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

const keyPlaces = new Map<string, PathContext | 'quote'>();

/** What a key of a check's data says about its value. There, `secret` is the name of a Secret. */
function placeOfKey(key: string): PathContext | 'quote' {
  if (QUOTES_AN_OBJECT.test(key)) return 'quote';
  return /^secrets?$/.test(key) || isCommand(key) || isFreeMap(key) ? 'open' : placeUnder('open', key);
}

/** Whether an item of a command line is the value of a flag such as `--password`. */
function isSecretArgument(flag: unknown, item: unknown): boolean {
  if (typeof flag !== 'string' || typeof item !== 'string' || item.startsWith('--')) return false;
  return /^--?[\w.-]+$/.test(flag) && kindOfName(flag) === 'secret';
}

function isSecretReference(fields: Fields): boolean {
  return typeof fields.name === 'string' && Object.keys(fields).every((key) => REFERENCE_KEYS.has(key));
}

function mapFields(fields: Fields, change: (value: unknown, key: string) => unknown): Fields {
  let changes: [string, unknown][] | undefined;
  for (const key of Object.keys(fields)) {
    const changed = change(fields[key], key);
    if (!Object.is(changed, fields[key])) (changes ??= []).push([key, changed]);
  }
  return changes ? { ...fields, ...Object.fromEntries(changes) } : fields;
}
