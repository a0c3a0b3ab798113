// Classifies a difference between the spec and AWS by why it can recur at every sync.
import { entriesOf, canonical, isEmpty, isFields, sameValue, textAt } from '../../../lib/values.ts';
import type { Path } from '../../crd/path.ts';
import { mentionsSecret, isSecretPair } from '../../secrets/names.ts';
import { findDifferingLeaves, type FieldDifference } from './differing-leaves.ts';
import { isReferenceField } from '../references/reference-fields.ts';
import { loopRules } from './rules.ts';
import { classifySpelling, type Spelling } from './spellings.ts';

export type LoopPattern =
  | Spelling
  | 'order'
  | 'identical'
  | 'empty-against-unset'
  | 'reference-compared'
  | 'added-tags'
  | 'version-ahead'
  | 'unset-against-default'
  | 'only-in-aws'
  | 'not-in-aws'
  | 'back-and-forth'
  | 'unexplained';

export interface Leaf extends FieldDifference {
  pattern: LoopPattern;
}

const MAY_BE_A_CHANGE = new Set<LoopPattern>([
  'version-ahead',
  'unset-against-default',
  'only-in-aws',
  'not-in-aws',
  'back-and-forth',
  'unexplained',
]);

/** Whether the pattern means that the spec and AWS have equivalent values, so that there is nothing to update. */
export const isEquivalentPattern = (pattern: LoopPattern): boolean => !MAY_BE_A_CHANGE.has(pattern);

/** Patterns that show up in most logged objects, compared or not. Each tier is dropped if other differences remain. */
const INCIDENTAL: LoopPattern[][] = [
  ['empty-against-unset'],
  ['unset-against-default', 'reference-compared', 'added-tags'],
];

/** The leaf fields of a logged difference that most likely cause it. */
export function findLikelyCauses(whole: FieldDifference): Leaf[] {
  let leaves = findDifferingLeaves(whole).map((leaf) => ({ ...leaf, pattern: classifyDifference(leaf) }));
  for (const patterns of INCIDENTAL) {
    const others = leaves.filter(({ pattern }) => !patterns.includes(pattern));
    if (others.length > 0) leaves = others;
  }
  return leaves;
}

export function classifyDifference(leaf: FieldDifference): LoopPattern {
  const { path, desired, actual, onlyIn } = leaf;
  if (isEmpty(desired) && isAddedTags(path, actual)) return 'added-tags';
  if (onlyIn) return onlyIn === 'aws' ? 'only-in-aws' : 'not-in-aws';
  if (sameValue(desired, actual)) return desired === null ? 'unexplained' : 'identical';
  if (isEmpty(desired)) return isEmpty(actual) ? 'empty-against-unset' : 'unset-against-default';
  // AWS returns only the id, so a controller that compares the `...Ref` field too always finds a difference.
  if (actual === null && isReferenceField(path.field ?? '')) return 'reference-compared';
  if (isEmpty(actual)) return 'not-in-aws';
  if (Array.isArray(desired) && Array.isArray(actual)) {
    const sorted = (items: unknown[]): string => items.map(canonical).sort().join();
    if (sorted(desired) === sorted(actual)) return 'order';
  }
  const isAhead =
    typeof desired === 'string' &&
    typeof actual === 'string' &&
    loopRules().autoUpgradedVersion.test(String(path)) &&
    isLaterVersion(actual, desired);
  return isAhead ? 'version-ahead' : (classifySpelling(desired, actual) ?? 'unexplained');
}

/** Tags are a list of pairs in some kinds, and a map in others. */
export const listTagKeys = (tags: unknown): string[] =>
  entriesOf(tags).map(([key, tag]) => textAt(tag, 'key') ?? textAt(tag, 'tagKey') ?? String(key));

function isAddedTags(path: Path, actual: unknown): boolean {
  if (!/tag/i.test(String(path)) || isEmpty(actual)) return false;
  const keys = typeof actual === 'object' ? listTagKeys(actual) : [path.field ?? ''];
  return keys.every((key) => loopRules().addedTag.test(key));
}

/** Compares the numbers one by one, because AWS's versions are not semver: 16.11, 8.0.mysql_aurora.3.05.2. */
export function isLaterVersion(a: string, b: string): boolean {
  const [first = [], second = []] = [a, b].map((text) => (text.match(/\d+/g) ?? []).map(Number));
  const at = second.findIndex((number, index) => number !== first[index]);
  return second.length > 0 && (at < 0 ? first.length > second.length : (first[at] ?? -1) > (second[at] ?? 0));
}

/** Whether AWS's value may be a secret, or a placeholder for one. Also looks for secret-like names in nested values. */
export function mayBeSecret({ path, desired, actual }: FieldDifference): boolean {
  return (
    mentionsSecret(String(path)) ||
    /\*{3}|redacted/i.test(canonical(actual)) ||
    [desired, actual].some((value) => typeof value === 'object' && mentionsSecret(canonical(value))) ||
    [desired, actual].filter(isFields).some(isSecretPair)
  );
}
