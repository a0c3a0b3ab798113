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
  /** In RE2's syntax, to be searched for. */
  pattern?: string;
}

export interface Parameter {
  path: Path;
  operation: string;
  /** Its place in the operation's input, such as KeySchema[].KeyType. */
  name: string;
  /** Absent where the model has none, or the controller may change the value before it sends it. */
  limits?: Limits;
}

const known = new Map<string, Parameter[]>();

/** Undefined when the atlas has no parameters for the kind. */
export function awsParameters(service: string, kind: string): readonly Parameter[] | undefined {
  const parameters = remember(known, `${service} ${kind}`, () =>
    readParameters(readTable(service, 'parameters').filter(([of]) => of === kind)),
  );
  return parameters.length > 0 ? parameters : undefined;
}

/** A row with no operation continues the parameter of the field that holds it, which is an earlier row. */
function readParameters(rows: string[][]): Parameter[] {
  const byPath = new Map<string, Parameter>();
  for (const [, path = '', operation = '', name = '', limits] of rows) {
    const [, holderPath = '', between = ''] = /^(.*?)((?:\[\]|\{\})*)(?:\.\w+)?$/.exec(path) ?? [];
    const holder = operation ? undefined : byPath.get(holderPath);
    byPath.set(path, {
      path: parseFieldPath(path),
      operation: holder?.operation ?? operation,
      name: holder ? holder.name + between + name : name,
      ...(limits && { limits: JSON.parse(limits) as Limits }),
    });
  }
  return [...byPath.values()];
}
