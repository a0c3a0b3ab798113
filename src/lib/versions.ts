import compare from 'semver/functions/compare.js';
import valid from 'semver/functions/valid.js';

/** Negative if `a` is older. Zero if they are equal, or if either is not valid semver. */
export function compareVersions(a: string | undefined, b: string | undefined): number {
  return a && b && valid(a) && valid(b) ? compare(a, b) : 0;
}

export function isVersion(text: string | undefined): text is string {
  return valid(text ?? '') !== null;
}
