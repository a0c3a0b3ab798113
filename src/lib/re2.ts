import { RE2JS } from 're2js';
import { remember } from './collections.ts';

const compiled = new Map<string, RE2JS | undefined>();

/**
 * Searches with Go's regular expressions, which differ from JavaScript's and take linear time on any text.
 * A pattern that does not compile matches everything, so that no value is reported as invalid because of it.
 */
export function matchesRe2(text: string, pattern: string): boolean {
  const expression = remember(compiled, pattern, () => {
    try {
      return RE2JS.compile(pattern);
    } catch {
      return undefined;
    }
  });
  return expression?.matcher(text).find() ?? true;
}
