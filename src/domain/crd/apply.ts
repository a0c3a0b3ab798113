// The one rule for whether a chart's copy of a CRD may replace the installed one.
import { listOf } from '../../lib/phrases.ts';
import { canonical } from '../../lib/values.ts';
import { qualifiedName, type KubeObject } from '../kube/object.ts';
import type { Age } from './age.ts';
import { isRefused, mayWipeEdits, objectVersionOf, type UpgradeVerdict } from './upgrade.ts';

export type CrdState = 'ok' | 'missing' | Age['state'];

export interface ApplyConditions {
  state: CrdState;
  /** Set only for a stale CRD. */
  safety?: UpgradeVerdict['safety'];
  /** The chart's copy may have been authored by someone who has no right to change CRDs. */
  untrusted?: true;
}

/** Whether applying the chart's copy is both needed and known to be harmless. */
export function mayApply({ state, safety, untrusted }: ApplyConditions): boolean {
  return !untrusted && (state === 'missing' || (state === 'stale' && safety === 'safe'));
}

/** Whether the CRD is missing, stale or diverged, but is not known to be safe to apply. */
export function isBlockedFromApply(conditions: ApplyConditions): boolean {
  return conditions.state !== 'ok' && conditions.state !== 'ahead' && !mayApply(conditions);
}

/** Why the chart's copy must not be applied, if so. Not even `allowUnsafe` lets a downgrade through. */
export function reasonNotToApply(
  state: CrdState,
  upgrade: UpgradeVerdict | undefined,
  { allowUnsafe, backup }: Consent,
): string | undefined {
  if (state === 'ok' || mayApply({ state, safety: upgrade?.safety })) return undefined;
  if (state === 'ahead') return "the installed CRD is newer than the chart's";
  if (state === 'diverged') return "it differs from the chart's, and nothing shows which is newer";
  if (upgrade && isRefused(upgrade)) return 'the API server would refuse the change';
  if (allowUnsafe) return backup && upgrade && backupDefect(backup, upgrade);
  if (upgrade && mayWipeEdits(upgrade))
    return 'it may have been edited by hand, and applying it would take the edits away';
  return upgrade?.safety === 'unsafe'
    ? 'applying it would lose or break stored values'
    : 'it is not known to be safe to apply';
}

/** What the user has agreed to, beyond a safe apply. */
export interface Consent {
  allowUnsafe: boolean;
  /** Consent is valid only if the backup covers every stored object, and `id` still equals the fingerprint. */
  backup?: { objects: readonly KubeObject[]; id?: string };
}

function backupDefect(
  { objects, id }: NonNullable<Consent['backup']>,
  { checkedObjects, objectsChecked, fingerprint }: UpgradeVerdict,
): string | undefined {
  const saved = new Set(objects.map((object) => canonical(objectVersionOf(object))));
  const lacking = checkedObjects
    .filter((version) => !saved.has(canonical(version)))
    .map(([namespace, name]) => qualifiedName({ namespace, name }));
  const changed = id !== undefined && id !== fingerprint;
  const advice = changed ? 'run the check again for a new plan' : 'move it away, and back up again';
  if (lacking.length > 0) return `the backup lacks ${listOf(lacking)}, or holds an older version; ${advice}`;
  if (changed) return `the CRD or its objects have changed since the plan was made; ${advice}`;
  return objectsChecked === undefined ? 'its objects could not be compared with the backup' : undefined;
}
