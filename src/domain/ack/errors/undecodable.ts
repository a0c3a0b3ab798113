// Parses Go's error about a stored object that does not fit the controller's types, and finds the offending values.
import { entriesOf } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import type { KubeObject } from '../../kube/object.ts';

export interface DecodeFailure {
  kind?: string;
  /** The field's path. Go leaves out list indexes and map keys, and old Go versions give only the last name. */
  fields: string[];
  /** The JSON type that is stored: `bool`, `string`, `number`, `array` or `object`. */
  found: string;
  /** The number itself, if it is too large or has a fraction. */
  literal?: string;
  /** The Go type. */
  wanted: string;
}

const FAILURE =
  /cannot unmarshal (bool|string|number|array|object)(?: (\S{1,40}))? into Go struct field (\w{0,100})\.([\w.]{1,500}) of type ([\w.*[\]]{1,200})/;

export function parseDecodeFailure(text: string): DecodeFailure | undefined {
  const [, found, literal, struct = '', path, wanted] = FAILURE.exec(text) ?? [];
  if (!found || !path || !wanted) return undefined;
  const kind = /\*v1\w{1,20}\.(\w{1,100})/.exec(text)?.[1] ?? /^(\w+)(?:Spec|Status|List)$/.exec(struct)?.[1];
  // Without a kind, the error may be about any JSON, such as an annotation or a policy, so ignore it.
  if (!kind) return undefined;
  return { kind, fields: path.replace(/^items\./i, '').split('.'), found, literal, wanted };
}

/** A stored value whose type the controller cannot decode. */
export interface UndecodableValue {
  object: KubeObject;
  path: Path;
  value: unknown;
}

export function findUndecodableValues(objects: readonly KubeObject[], failure: DecodeFailure): UndecodableValue[] {
  const { fields, found, literal, wanted } = failure;
  const isMismatch = ({ value }: UndecodableValue): boolean =>
    jsonType(value) === found && (literal === undefined || Number(value) === Number(literal));
  const places = objects.flatMap((object) => findFieldValues(object, fields));
  // Go reports the field even if only one item of it is wrong. Unless it wanted a list or map, check the items first.
  const items = /^(?:\[\]|map\[)/.test(wanted) ? [] : places.flatMap(childValues).filter(isMismatch);
  return items.length > 0 ? items : places.filter(isMismatch);
}

function jsonType(value: unknown): string {
  if (value === null) return 'null';
  if (typeof value === 'boolean') return 'bool';
  if (typeof value === 'bigint') return 'number';
  return Array.isArray(value) ? 'array' : typeof value;
}

function childValues({ object, path, value }: UndecodableValue): UndecodableValue[] {
  return entriesOf(value).map(([key, child]) => ({ object, path: path.child(key), value: child }));
}

function findFieldValues(object: KubeObject, fields: readonly string[]): UndecodableValue[] {
  const follow = (place: UndecodableValue, [name, ...rest]: readonly string[]): UndecodableValue[] => {
    if (name === undefined) return [place];
    if (Array.isArray(place.value)) return childValues(place).flatMap((item) => follow(item, [name, ...rest]));
    return childValues(place).flatMap((child) => (child.path.field === name ? follow(child, rest) : []));
  };
  const root = { object, path: Path.root, value: object };
  const isFullPath = ['spec', 'status', 'metadata'].includes(fields[0] ?? '');
  return isFullPath ? follow(root, fields) : ['spec', 'status'].flatMap((part) => follow(root, [part, ...fields]));
}

/** A Go type, as someone who writes YAML would call it. */
export type YamlType = 'a list' | 'a whole number' | 'a number' | 'a boolean' | 'a string' | 'a map';

export function describeGoType(wanted: string): YamlType {
  if (wanted.startsWith('[]')) return 'a list';
  if (/^\*?(?:u?int|float)/.test(wanted)) return wanted.includes('int') ? 'a whole number' : 'a number';
  if (/^\*?bool$/.test(wanted)) return 'a boolean';
  return /^\*?string$/.test(wanted) ? 'a string' : 'a map';
}
