// The spec fields that AWS or the controller cannot change, and the edits that each of them refuses.
import { listCorrectedFields, listFieldLimits, type FieldLimit, type KindRelease } from '../ack/atlas/edits.ts';
import { keepsValue } from '../ack/edits/field-edits.ts';
import { isLaterVersion } from '../ack/loops/loop-patterns.ts';
import { classifySpelling } from '../ack/loops/spellings.ts';
import { ITEMS, type Path } from '../crd/path.ts';
import { compareSpecs } from '../ack/history/history.ts';
import { isExpression } from './manifests.ts';

export interface ImmutableField {
  path: Path;
  effect: 'refused' | 'replaces' | 'unsupported';
  notSent?: true;
  limit?: 'onlyGrows' | 'onlyUpgrades' | 'keepsFamily';
  /** Whether the field cannot take this change. By default it can take none. */
  forbids?: (from: unknown, to: unknown) => boolean;
  /** The controller's version is not known, and it may send the field. */
  isDoubtful?: boolean;
}

/** `isExact` says that the release is the one that runs. */
export function listFixedInAws(release: KindRelease, isExact: boolean): ImmutableField[] {
  return [
    ...LIMIT_TESTS.flatMap(([limit, forbids]) =>
      listCorrectedFields(release, limit).map((path) => ({ path, effect: 'unsupported', limit, forbids }) as const),
    ),
    ...listFieldLimits(release).flatMap((limit) => toImmutableField(limit, isExact) ?? []),
  ];
}

function toImmutableField({ path, effect, isProperty }: FieldLimit, isExact: boolean): ImmutableField | undefined {
  // The items of a list may only have changed places.
  if (path.segments.includes(ITEMS)) return undefined;
  if (effect === 'identifies') return { path, effect: 'replaces', forbids: changesName };
  if (effect === 'create-only') return { path, effect: 'unsupported', forbids: changesValue };
  return effect === 'not-sent' && isProperty
    ? { path, effect: 'unsupported', notSent: true, forbids: changesValue, isDoubtful: !isExact }
    : undefined;
}

/** False if the edit only spells a value as AWS does, or adds or removes members of a structure. */
function changesValue(from: unknown, to: unknown): boolean {
  return compareSpecs(from, to).some(
    (change) => change.before !== undefined && change.after !== undefined && !keepsValue(change),
  );
}

/** False for a name and its ARN, or a prefix or a dot that AWS adds. A name in another case can be another name. */
function changesName(from: unknown, to: unknown): boolean {
  return !['alias-and-arn', 'arn-and-name', 'prefix', 'trailing-mark'].includes(classifySpelling(from, to) ?? '');
}

const shrinks = (from: unknown, to: unknown): boolean =>
  typeof from === 'number' && typeof to === 'number' && to < from;

/** False for a version that is only less exact, as 16 after 16.3, or of another series, as OpenSearch_1.0 after Elasticsearch_7.10. */
function downgrades(from: unknown, to: unknown): boolean {
  if (typeof from !== 'string' || typeof to !== 'string' || isExpression(from) || isExpression(to)) return false;
  const [before = '', after = ''] = [from, to].map((version) => version.replace(/\.x\b/, ''));
  const seriesOf = (version: string): string => version.replace(/[\d.]/g, '');
  return seriesOf(before) === seriesOf(after) && !before.startsWith(`${after}.`) && isLaterVersion(before, after);
}

const LIMIT_TESTS = [
  ['onlyGrows', shrinks],
  ['onlyUpgrades', downgrades],
  ['keepsFamily', changesFamily],
] as const;

function changesFamily(from: unknown, to: unknown): boolean {
  const [before, after] = [from, to].map((value) => /^[a-z]+/.exec(String(value).toLowerCase())?.[0]);
  return before !== undefined && after !== undefined && before !== after;
}
