// The values that a chart demands of whoever installs it, and that the repository does not give.
import { unique } from '../../lib/collections.ts';
import { dig } from '../../lib/values.ts';
import { isExpression } from './manifests.ts';
import { mergeValues } from './installs.ts';

const REQUIRED = /\brequired +"[^"]*" +\$?\.Values\.([\w.]+)|\.Values\.([\w.]+) *\| *required\b/g;

export function findMissingValues(templates: readonly string[], values: unknown): string[] {
  return keysIn(templates, REQUIRED).filter((key) => (dig(values, ...key.split('.')) ?? '') === '');
}

const PARSED = /\bfrom(?:Json|Yaml) +\$?\.Values\.([\w.]+)|\.Values\.([\w.]+) *\| *from(?:Json|Yaml)\b/g;

/** Helm would parse an expression as a map with the key `Error`, and make objects of that. An empty map stands in. */
export function withoutUnparsable(templates: readonly string[], values: unknown): unknown {
  const keys = keysIn(templates, PARSED).filter((key) => isExpression(dig(values, ...key.split('.'))));
  return withEach(values, keys, () => '{}');
}

/** Sets each key to an expression, which is an unknown value to the checks. */
export function withPlaceholders(values: unknown, keys: readonly string[]): unknown {
  return withEach(values, keys, (key) => `$(${key})`);
}

function keysIn(templates: readonly string[], use: RegExp): string[] {
  return unique(templates.flatMap((text) => [...text.matchAll(use)].flatMap(([, one, other]) => one ?? other ?? [])));
}

function withEach(values: unknown, keys: readonly string[], valueOf: (key: string) => string): unknown {
  const layerOf = (key: string): unknown =>
    key.split('.').reduceRight<unknown>((inner, name) => ({ [name]: inner }), valueOf(key));
  return mergeValues([values, ...keys.map(layerOf)]);
}
