// What becomes of an edit of a spec field once the resource exists. docs/atlas.md says where this comes from.
import { readDataYaml } from '#data';
import { groupBy, remember } from '../../../lib/collections.ts';
import { own } from '../../../lib/values.ts';
import { parseFieldPath } from '../../crd/field-path.ts';
import type { Path } from '../../crd/path.ts';
import { isReviewed } from '../permissions/rules.ts';
import { kindFacts } from './kinds.ts';
import { readReleaseRows, readTable } from './table.ts';

export interface KindRelease {
  service: string;
  version: string;
  kind: string;
}

/**
 * - `identifies`: the controller finds the resource by the field, so after an edit it looks for another resource.
 * - `create-only`: AWS sets it only at creation, or the controller calls it immutable.
 * - `not-sent`: the controller sends no change of it. AWS may well be able to change it.
 * - `doubtful`: CloudFormation replaces the resource for it, but the controller's update reads it. Never proof alone.
 */
export type EditEffect = 'identifies' | 'create-only' | 'not-sent' | 'doubtful';

export interface FieldLimit {
  /** The field that the limit is on: the one that was asked about, one around it, or the plain twin of a `...Ref`. */
  path: Path;
  effect: EditEffect;
  /** CloudFormation has the field too, so it is a setting of the resource, and not an option of the create call. */
  isProperty: boolean;
  /** The controller compares the field with AWS's value, and so logs a difference for an edit that it ignores. */
  isCompared: boolean;
}

/** data/edits.yaml explains each. */
type Correction =
  'changeable' | 'createOnly' | 'onlyGrows' | 'onlyUpgrades' | 'keepsFamily' | 'startsArn' | 'foundById';

export function listCorrectedFields({ service, kind }: Omit<KindRelease, 'version'>, correction: Correction): Path[] {
  const table = readDataYaml<Record<string, Partial<Record<Correction, string[]>>>>('edits.yaml');
  return (own(table, `${service} ${kind}`)?.[correction] ?? []).map((field) => parseFieldPath(`spec.${field}`));
}

const cache = new Map<string, FieldLimit[]>();

/** The fields that an edit may fail to change. Empty if the atlas lacks the release or the kind. */
export function listFieldLimits(release: KindRelease): readonly FieldLimit[] {
  const { service, version, kind } = release;
  return remember(cache, `${service} ${version} ${kind}`, () => {
    const facts = kindFacts(service, version, kind);
    if (!facts) return [];
    const changeable = listCorrectedFields(release, 'changeable');
    const foundById = listCorrectedFields(release, 'foundById');
    const rows = (readReleaseRows(service, 'edits', version) ?? []).filter(([of]) => of === kind);
    const lookupKeys = [...facts.adoptionFields, ...facts.adoptedResourceKeys].flatMap(({ sets, required }) =>
      required && sets?.segments[0] === 'spec' ? sets : [],
    );
    const fromCode = rows.map((row) => readLimit(row, changeable, facts.neverCompared));
    const declared =
      (effect: EditEffect) =>
      (path: Path): FieldLimit => ({
        path,
        effect,
        isProperty: true,
        isCompared: fromCode.find((limit) => limit.path.describes(path))?.isCompared ?? true,
      });
    const limits = [
      ...fromCode,
      ...[...facts.immutable, ...listCorrectedFields(release, 'createOnly')].map(declared('create-only')),
      ...lookupKeys.map(declared('identifies')),
    ].filter(({ path, effect }) => effect !== 'identifies' || !foundById.some((field) => field.describes(path)));
    return [...groupBy(limits, ({ path }) => String(path)).values()].map((same) => same.reduce(stronger));
  });
}

function readLimit(
  [, field = '', replaces, controller, readsBack]: string[],
  changeable: readonly Path[],
  neverCompared: readonly Path[],
): FieldLimit {
  const path = parseFieldPath(field);
  const isAmong = (paths: readonly Path[]): boolean => paths.some((other) => other.contains(path));
  const limit = { path, isProperty: replaces !== '', isCompared: readsBack === 'yes' && !isAmong(neverCompared) };
  if (controller === 'finds by it') return { ...limit, effect: 'identifies' };
  if (controller === 'may send it') return { ...limit, effect: 'doubtful' };
  // AWS can tag anything later, even where CloudFormation cannot.
  const isFixed = replaces === 'yes' && field !== 'spec.tags' && !isAmong(changeable);
  return { ...limit, effect: isFixed ? 'create-only' : 'not-sent' };
}

const BY_STRENGTH: readonly EditEffect[] = ['identifies', 'create-only', 'not-sent', 'doubtful'];

const stronger = (a: FieldLimit, b: FieldLimit): FieldLimit =>
  BY_STRENGTH.indexOf(b.effect) < BY_STRENGTH.indexOf(a.effect) ? b : a;

/** The limit on editing a path in an object. Undefined if the controller may send the edit, or nothing is known. */
export function findFieldLimit(release: KindRelease, path: Path): FieldLimit | undefined {
  const { references = [] } = kindFacts(release.service, release.version, release.kind) ?? {};
  const field =
    references.find((reference) => reference.path.contains(path.forAnyItem))?.target?.twin ?? path.forAnyItem;
  const [first, ...others] = listFieldLimits(release).filter((limit) => limit.path.contains(field));
  return first && others.reduce(stronger, first);
}

/** Whether the controller needs an id from the status to find the resource, since the spec has no name for it. */
export function needsIdInStatus({ service, version, kind }: KindRelease): boolean {
  const { adoptionFields = [] } = kindFacts(service, version, kind) ?? {};
  const keys = adoptionFields.flatMap(({ sets, required }) => (required && sets ? sets : []));
  return keys.some(({ segments }) => segments[0] === 'status') && !keys.some(({ field }) => field === 'name');
}

/** Whether deleting a resource of this kind destroys data. Undefined if the atlas lacks the kind. */
export function holdsData(service: string, kind: string): boolean | undefined {
  const row = readTable(service, 'resource-types').find(([of]) => of === kind);
  // CloudFormation leaves many kinds with data unmarked, so "no" holds only once the service has been reviewed.
  return row && (row[2] === 'yes' || (isReviewed(service) ? false : undefined));
}

/** Whether the ARN of a resource of this kind ends in the resource's name. */
export function hasNameInArn(service: string, kind: string): boolean {
  return readTable(service, 'resource-types').some(([of, , , nameInArn]) => of === kind && nameInArn === 'yes');
}
