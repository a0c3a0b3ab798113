// What an upgrade has to do about each of the new chart's CRDs.
import { groupBy } from '../../../lib/collections.ts';
import { isBlockedFromApply, mayApply } from '../../crd/apply.ts';
import { affectsBehaviour } from '../../crd/change.ts';
import { chooseApplyOrder, toApplyConditions, type CrdStatus } from '../crds/crd-status.ts';
import { findChartApplier, findCrdApplier } from './tools.ts';
import type { Upgrade } from './upgrade.ts';

export interface CrdSteps {
  /** Safe to apply with kubectl, before or after the controller is replaced. */
  before: CrdStatus[];
  after: CrdStatus[];
  /** Safe to apply, but through the tool that manages them. */
  bySource: CrdStatus[];
  /** Those of `bySource` that need a step of their own, as replacing the controller does not apply them. */
  separately: CrdStatus[];
  /** Not known to be safe. */
  heldBack: CrdStatus[];
}

export function planCrdSteps(upgrade: Upgrade): CrdSteps {
  const order = upgrade.progress === 'pending' ? chooseApplyOrder(upgrade.crds) : 'before';
  const steps = groupBy(upgrade.crds, (status): keyof CrdSteps | undefined => {
    const conditions = toApplyConditions(status);
    if (mayApply(conditions)) return findCrdApplier(upgrade, status) ? 'bySource' : order;
    // If the charts disagree on a shared CRD, the installed copy is as good as any, so nothing is held back.
    const matters = status.changes.some(affectsBehaviour) && !(status.shared && status.state === 'diverged');
    return isBlockedFromApply(conditions) && matters ? 'heldBack' : undefined;
  });
  const step = (name: keyof CrdSteps): CrdStatus[] => steps.get(name) ?? [];
  const bySource = step('bySource');
  const separately = bySource.filter((status) => upgrade.progress !== 'pending' || !findChartApplier(upgrade, status));
  return { before: step('before'), after: step('after'), bySource, separately, heldBack: step('heldBack') };
}

/** A CRD that one of these upgrades can simply apply is a step of it, and not a fault. */
export function isUpgradeStep(status: CrdStatus, upgrades: readonly Upgrade[]): boolean {
  return upgrades.some(({ chart }) => chart === status.target.chart) && mayApply(toApplyConditions(status));
}
