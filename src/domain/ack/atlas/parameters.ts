// The AWS parameter that carries each spec field, in the newest release that the atlas has.
import { remember } from '../../../lib/collections.ts';
import type { Path } from '../../crd/path.ts';
import { parseFieldPath } from '../../crd/field-path.ts';
import { readTable } from './table.ts';

/** From AWS's API model. `min` and `max` bound a number's value, a text's length, or the size of a list or a map. */
export interface Limits {
  enum?: string[];
  min?: number;
  max?: number;
  /** In RE2 syntax, and not implicitly anchored. */
  pattern?: string;
  /** The structure around the field must have it. Only for nested fields, which ACK's CRDs do not require. */
  required?: true;
}

export interface Parameter {
  path: Path;
  operation: string;
  /** The parameter's path in the operation's input, such as KeySchema[].KeyType. */
  name: string;
  /** Undefined if the model has no limits, or the controller may change the value before sending it. */
  limits?: Limits;
}

const cache = new Map<string, Parameter[]>();

/** Undefined when the atlas has no parameters for the kind. */
export function awsParameters(service: string, kind: string): readonly Parameter[] | undefined {
  const parameters = remember(cache, `${service} ${kind}`, () =>
    readParameters(readTable(service, 'parameters').filter(([rowKind]) => rowKind === kind)),
  );
  return parameters.length > 0 ? parameters : undefined;
}

/** A row with no operation inherits the operation and the name prefix of its parent field, which is an earlier row. */
function readParameters(rows: string[][]): Parameter[] {
  const byPath = new Map<string, Parameter>();
  for (const [, path = '', operation = '', name = '', limits] of rows) {
    const [, parentPath = '', brackets = ''] = /^(.*?)((?:\[\]|\{\})*)(?:\.\w+)?$/.exec(path) ?? [];
    const parent = operation ? undefined : byPath.get(parentPath);
    byPath.set(path, {
      path: parseFieldPath(path),
      operation: parent?.operation ?? operation,
      name: parent ? parent.name + brackets + name : name,
      ...(limits && { limits: JSON.parse(limits) as Limits }),
    });
  }
  return [...byPath.values()];
}
