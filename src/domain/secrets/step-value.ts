// A step's text is not masked by path, so it may hold only a value that is short and cannot be secret.
import { toJson } from '../../lib/json.ts';
import { toText } from '../../lib/values.ts';
import type { Path } from '../crd/path.ts';
import { isSecretAt, placeAt } from './places.ts';

/** Undefined if the value may not be printed in a step. */
export function formatForStep(path: Path, value: unknown): string | undefined {
  if (value === undefined || typeof value === 'object') return undefined;
  const text = toText(value);
  return /^[^"\\\p{C}]{0,70}$/u.test(text) && !isSecretAt(placeAt(path), text) ? toJson(value) : undefined;
}
