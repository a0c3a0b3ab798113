// AWS writes its patterns for Java, and the plugin runs them with RE2, which takes linear time.
import { RE2JS } from 're2js';

/** Java's nested and intersected classes and its surrogate pairs compile in RE2, but mean something else there. */
function meansSomethingElse(pattern) {
  return /\\u[dD][89a-fA-F]/.test(pattern) || /\[[^\]]*(?:\[|&&)/.test(pattern.replace(/\\./g, '_'));
}

/**
 * Most patterns that have no anchor must match the whole value. A few only ask that it contain or start with
 * something, as `\S` and `arn:` do, and those end in a single character.
 */
function coversWholeValue(pattern) {
  const plain = pattern.replace(/\\[pP]\{\w+\}|\\./g, '_');
  return !plain.startsWith('^') && /[*+?})]$/.test(plain);
}

/** The pattern to search a value for, or nothing if it cannot be trusted. */
export function searchPattern(pattern) {
  if (meansSomethingElse(pattern)) return undefined;
  const translated = pattern.replace(/\\u([\da-fA-F]{4})|\\./g, (escape, code) => (code ? `\\x{${code}}` : escape));
  const search = coversWholeValue(pattern) ? `^(?:${translated})$` : translated;
  try {
    RE2JS.compile(search);
  } catch {
    return undefined;
  }
  return /^\^?(?:\(\?:)?(?:\.|\[\\s\\S\]|\[\\S\\s\])\*\)?\$?$/.test(search) ? undefined : search;
}
