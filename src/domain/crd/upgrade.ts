// Predicts what replacing a CRD does to its stored objects.
import { sha256 } from '../../lib/digest.ts';
import { canonical, sameValue, textsAt } from '../../lib/values.ts';
import { versionOf, type KubeObject } from '../kube/object.ts';
import { containsMask } from '../secrets/values.ts';
import { riskOf, type Change } from './change.ts';
import { hasConversionWebhook, schemaOf, type Crd } from './crd.ts';
import { valuesAt } from './field-path.ts';
import { isUnevaluatedFormat } from './formats.ts';
import { guardsAlong } from './patch.ts';
import type { Path } from './path.ts';
import { prune, type FieldValue } from './prune.ts';
import { validate, type Violation } from './validate.ts';

export interface AffectedValue {
  namespace?: string;
  name: string;
  path: Path;
  effect: 'value-lost' | 'wrong-type' | 'invalid';
  value?: unknown;
  likelyRenamedTo?: Path;
  /** The value may not be stored at all: it equals the installed CRD's default, which the new CRD changes or drops. */
  fromDefault?: true;
  /** JSON patch tests that identify the list items around a lost value, as they are after pruning. */
  guards?: FieldValue[];
  keyword?: string;
  expected?: unknown;
  /** With validation ratcheting, only an update that changes this path is refused. If undefined, every update is. */
  refusedOnChangeOf?: Path;
}

/** A change that keeps the upgrade from being called safe, even if no stored value is affected. */
export interface Obstacle {
  reason: 'stored-version' | 'immutable' | 'version-in-use' | 'unproven' | 'hand-edit';
  change: Change;
}

export interface UpgradeVerdict {
  safety: 'safe' | 'unsafe' | 'unknown';
  affectedValues: AffectedValue[];
  obstacles: Obstacle[];
  /** The identity and version of each object that was checked. */
  checkedObjects: ObjectVersion[];
  /** The fields whose new constraints could not be tested, because a snapshot has masked their values. */
  maskedFields: Path[];
  /** How many objects were validated against the new schema. */
  objectsChecked?: number;
  /** A hash of the identities and generations of the installed CRD and the objects that were checked. */
  fingerprint: string;
}

export interface CrdUpgrade {
  installed: Crd;
  target: Crd;
  changes: readonly Change[];
  /** Undefined if the objects could not be listed. */
  objects?: readonly KubeObject[];
  ratcheting: boolean;
  /** The changes that may undo a manual edit of the installed CRD. */
  handEdits?: readonly Change[];
}

export function dependsOnObjects(changes: readonly Change[]): boolean {
  return changes.some((change) => riskOf(change) === 'objects');
}

/** Whether the API server would refuse the new CRD, so that no flag can force it. */
export function isRefused({ obstacles }: Pick<UpgradeVerdict, 'obstacles'>): boolean {
  return obstacles.some(({ reason }) => reason === 'stored-version' || reason === 'immutable');
}

/** The versions in which objects may be stored and that `target` lacks. The API server refuses such a CRD. */
export function findDroppedStoredVersions(installed: Crd, target: Crd): string[] {
  return textsAt(installed, 'status', 'storedVersions').filter((version) => !schemaOf(target, version));
}

export function assessUpgrade(upgrade: CrdUpgrade): UpgradeVerdict {
  const { changes, objects, handEdits = [] } = upgrade;
  const obstacles = changes.flatMap((change): Obstacle[] => {
    const reason = findObstacle(change, upgrade) ?? (handEdits.includes(change) ? 'hand-edit' : undefined);
    return reason ? [{ reason, change }] : [];
  });
  const affectedValues = objects?.flatMap((object) => findAffectedValues(object, upgrade)) ?? [];
  const harmful =
    affectedValues.length > 0 || obstacles.some(({ reason }) => reason !== 'unproven' && reason !== 'hand-edit');
  const unsure = obstacles.length > 0 || (dependsOnObjects(changes) && !objects);
  return {
    safety: harmful ? 'unsafe' : unsure ? 'unknown' : 'safe',
    affectedValues,
    obstacles,
    maskedFields: changes.filter((change) => limitsMaskedValue(change, objects)).map(({ path }) => path),
    checkedObjects: (objects ?? []).map(objectVersionOf),
    objectsChecked: objects?.length,
    fingerprint: sha256(canonical([upgrade.installed, ...(objects ?? [])].map(objectVersionOf))).slice(0, 8),
  };
}

export type ObjectVersion = [namespace: string | undefined, name: string, uid: unknown, generation: unknown];

export function objectVersionOf({ metadata: { namespace, name, uid, generation } }: KubeObject): ObjectVersion {
  return [namespace, name, uid, generation];
}

const STRING_LIMITS: Change['change'][] = ['enum-narrowed', 'bound-tightened', 'pattern-changed', 'format-changed'];

/** Whether the change constrains a value that a snapshot has masked, so the real value cannot be tested. */
function limitsMaskedValue({ change, path }: Change, objects: readonly KubeObject[] = []): boolean {
  const isMasked = ([, value]: [Path, unknown]): boolean => typeof value === 'string' && containsMask(value);
  return STRING_LIMITS.includes(change) && objects.some((object) => valuesAt(object, path).some(isMasked));
}

function findObstacle(change: Change, { installed, target, objects }: CrdUpgrade): Obstacle['reason'] | undefined {
  if (change.change === 'scope-changed' || String(change.path) === 'names.kind') return 'immutable';
  const hasObjects = (objects?.length ?? 0) > 0;
  if (change.change === 'version-removed') {
    if (findDroppedStoredVersions(installed, target).includes(change.version)) return 'stored-version';
    // There is no way to see which version clients use, so any existing object counts as use of this version.
    return hasObjects ? 'version-in-use' : undefined;
  }
  if (riskOf(change) === 'unproven') return 'unproven';
  if (!hasObjects) return undefined;
  if (limitsMaskedValue(change, objects)) return 'unproven';
  // CEL rules are not evaluated, so any value that a new one applies to may break it.
  if (change.change === 'rule-added' && objects?.some((object) => valuesAt(object, change.path).length > 0))
    return 'unproven';
  // The objects were read in one API version. With a conversion webhook, they prove nothing about another version.
  const otherVersion = riskOf(change) === 'objects' && change.version !== versionOf(objects?.[0] ?? installed);
  const converted = otherVersion && hasConversionWebhook(installed);
  return converted || (change.change === 'format-changed' && isUnevaluatedFormat(change.to)) ? 'unproven' : undefined;
}

function findAffectedValues(
  object: KubeObject,
  { installed, target, changes, ratcheting }: CrdUpgrade,
): AffectedValue[] {
  const { namespace, name } = object.metadata;
  const versions = target.spec.versions.filter((version) =>
    hasConversionWebhook(target)
      ? version.name === versionOf(object)
      : version.storage || (version.served && schemaOf(installed, version.name)),
  );
  const affectedValues = new Map<string, AffectedValue>();
  for (const version of versions) {
    const before = schemaOf(installed, version.name) ?? schemaOf(installed, versionOf(object)) ?? {};
    const after = schemaOf(target, version.name) ?? {};
    const stored = prune(object, before).kept;
    const { kept, dropped } = prune(stored, after);
    const lost = [
      ...dropped.map((field) => ({ ...field, likelyRenamedTo: findNewName(field.path, changes) })),
      ...findDefaultedValues(object, changes).map((field) => ({ ...field, fromDefault: true as const })),
    ];
    for (const { path, ...rest } of lost) {
      const guards = guardsAlong(path, kept);
      affectedValues.set(String(path), { namespace, name, path, effect: 'value-lost', ...rest, guards });
    }
    const violations = validate(kept, after);
    const existing = new Set(violations.length > 0 ? validate(stored, before).map(violationKey) : []);
    for (const violation of violations) {
      if (violation.excusedOnceStored || existing.has(violationKey(violation))) continue;
      const { path, keyword, expected, value, refusedOnChangeOf } = violation;
      affectedValues.set(violationKey(violation), {
        namespace,
        name,
        path,
        effect: keyword === 'type' ? 'wrong-type' : 'invalid',
        value,
        keyword,
        expected,
        ...(ratcheting && refusedOnChangeOf.segments.length > 0 && { refusedOnChangeOf }),
      });
    }
  }
  return [...affectedValues.values()];
}

function violationKey({ path, keyword }: Violation): string {
  return `${String(path)} ${keyword}`;
}

function findNewName(path: Path, changes: readonly Change[]): Path | undefined {
  const field = changes.find((change) => change.likelyRenamedTo && change.path.describes(path))?.likelyRenamedTo?.field;
  return field === undefined ? undefined : path.parent.child(field);
}

/** The values that equal an old default. The API server adds defaults on read, so these may not be stored at all. */
function findDefaultedValues(object: KubeObject, changes: readonly Change[]): FieldValue[] {
  return changes
    .filter(({ change, version }) => change === 'default-changed' && version === versionOf(object))
    .flatMap(({ path, from }) => valuesAt(object, path).filter(([, value]) => sameValue(value, from)))
    .map(([path, value]) => ({ path, value }));
}

export function mayWipeEdits({ obstacles }: Pick<UpgradeVerdict, 'obstacles'>): boolean {
  return obstacles.some(({ reason }) => reason === 'hand-edit');
}
