import parse from 'semver/functions/parse.js';
import valid from 'semver/functions/valid.js';

/** Negative if `a` is older. Zero if they are equal, or if either is not valid semver. */
export function compareVersions(a: string | undefined, b: string | undefined): number {
  if (!a || !b || a === b) return 0;
  const [one, other] = [parse(a), parse(b)];
  return one && other ? one.compare(other) : 0;
}

export function isVersion(text: string | undefined): text is string {
  return valid(text ?? '') !== null;
}
