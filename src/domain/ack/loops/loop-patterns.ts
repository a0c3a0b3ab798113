// Why the spec and AWS can differ at every sync.
import { canonical, isEmpty, sameValue, textAt } from '../../../lib/values.ts';
import type { Path } from '../../crd/path.ts';
import { namesSecret, narrowed, type Disagreement } from './differing-leaves.ts';
import { isReferenceField } from '../references/reference-fields.ts';
import { spellingOf, type Spelling } from './spellings.ts';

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

export interface Leaf extends Disagreement {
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

/** Whether the pattern shows that there is nothing to update. */
export const isSameValue = (pattern: LoopPattern): boolean => !MAY_BE_A_CHANGE.has(pattern);

/** These are in most logged structures, whether or not the controller compares them. */
const INCIDENTAL: LoopPattern[][] = [
  ['empty-against-unset'],
  ['unset-against-default', 'reference-compared', 'added-tags'],
];

/** The fields of a logged difference that are the likeliest cause of it. */
export function leavesOf(whole: Disagreement): Leaf[] {
  let leaves = narrowed(whole).map((leaf) => ({ ...leaf, pattern: patternOf(leaf) }));
  for (const patterns of INCIDENTAL) {
    const others = leaves.filter(({ pattern }) => !patterns.includes(pattern));
    if (others.length > 0) leaves = others;
  }
  return leaves;
}

/** Version fields that AWS upgrades by itself. Other versions, such as a launch template's, are only ever chosen. */
const VERSIONS_THAT_AWS_RAISES = /(?:^spec\.|\.(?:engine|platform|release|kafka|kubernetes|addon))version$/i;
const ADDED_TAG = /^(?:aws:|services\.k8s\.aws\/|eks:|kubernetes\.io\/cluster\/|AmazonECSManaged$)/;

export function patternOf(leaf: Disagreement): LoopPattern {
  const { path, desired, actual, onlyIn } = leaf;
  if (isEmpty(desired) && isAddedTags(path, actual)) return 'added-tags';
  if (onlyIn) return onlyIn === 'aws' ? 'only-in-aws' : 'not-in-aws';
  if (sameValue(desired, actual)) return desired === null ? 'unexplained' : 'identical';
  if (isEmpty(desired)) return isEmpty(actual) ? 'empty-against-unset' : 'unset-against-default';
  if (actual === null && isReferenceField(path.field ?? '')) return 'reference-compared';
  if (isEmpty(actual)) return 'not-in-aws';
  if (Array.isArray(desired) && Array.isArray(actual)) {
    const sorted = (items: unknown[]): string => items.map(canonical).sort().join();
    if (sorted(desired) === sorted(actual)) return 'order';
  }
  const isAhead =
    typeof desired === 'string' &&
    typeof actual === 'string' &&
    VERSIONS_THAT_AWS_RAISES.test(String(path)) &&
    isLaterVersion(actual, desired);
  return isAhead ? 'version-ahead' : (spellingOf(desired, actual) ?? 'unexplained');
}

/** Tags are a list of pairs in some kinds, and a map in others. */
function isAddedTags(path: Path, actual: unknown): boolean {
  if (!/tag/i.test(String(path)) || isEmpty(actual)) return false;
  const keys = Array.isArray(actual)
    ? actual.map((tag) => textAt(tag, 'key') ?? textAt(tag, 'tagKey'))
    : typeof actual === 'object'
      ? Object.keys(actual ?? {})
      : [path.field];
  return keys.every((key) => ADDED_TAG.test(key ?? ''));
}

/** AWS's versions are not semver: 16.11, 8.0.mysql_aurora.3.05.2. */
function isLaterVersion(a: string, b: string): boolean {
  const [first = [], second = []] = [a, b].map((text) => (text.match(/\d+/g) ?? []).map(Number));
  const at = second.findIndex((number, index) => number !== first[index]);
  return second.length > 0 && (at < 0 ? first.length > second.length : (first[at] ?? -1) > (second[at] ?? 0));
}

export const SECRET_WORDS: RegExp =
  /passw(?:or)?d|passphrase|secret(?!\w{0,20}(?:arn|id|name)s?\b)|token|credential|(?:private|api)_?key|userdata|variables|environment/i;

/** Whether AWS's value may be a secret, or what AWS returns in the place of one. In a list, the names are in the items. */
export function holdsSecret({ path, desired, actual }: Disagreement): boolean {
  return (
    SECRET_WORDS.test(String(path)) ||
    /\*{3}|redacted/i.test(canonical(actual)) ||
    [desired, actual].some(
      (value) => typeof value === 'object' && (namesSecret(value) || SECRET_WORDS.test(canonical(value))),
    )
  );
}
