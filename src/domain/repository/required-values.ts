// Placeholders that let a chart render without the values that the repository does not give.
import { unique } from '../../lib/collections.ts';
import { dig } from '../../lib/values.ts';
import { withValues } from '../helm/values.ts';
import { isExpression } from './manifests.ts';

const REQUIRED = /\brequired +"[^"]*" +\$?\.Values\.([\w.]+)|\.Values\.([\w.]+) *\| *required\b/g;

export function findMissingValues(templates: readonly string[], values: unknown): string[] {
  return findValueKeys(templates, REQUIRED).filter((key) => (dig(values, ...key.split('.')) ?? '') === '');
}

const PARSED = /\bfrom(?:Json|Yaml) +\$?\.Values\.([\w.]+)|\.Values\.([\w.]+) *\| *from(?:Json|Yaml)\b/g;

/** Helm would parse an expression as a map with the key `Error`, and make objects of that. An empty map stands in. */
export function withoutUnparsable(templates: readonly string[], values: unknown): unknown {
  const keys = findValueKeys(templates, PARSED).filter((key) => isExpression(dig(values, ...key.split('.'))));
  return withValues(
    values,
    keys.map((key) => [key, '{}']),
  );
}

/** Sets each key to an expression, which is an unknown value to the checks. */
export function withPlaceholders(values: unknown, keys: readonly string[]): unknown {
  return withValues(
    values,
    keys.map((key) => [key, `$(${key})`]),
  );
}

function findValueKeys(templates: readonly string[], use: RegExp): string[] {
  return unique(templates.flatMap((text) => [...text.matchAll(use)].flatMap(([, one, other]) => one ?? other ?? [])));
}
