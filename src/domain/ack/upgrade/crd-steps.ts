// What an upgrade has to do about each of the new chart's CRDs.
import { groupBy } from '../../../lib/collections.ts';
import { isBlockedFromApply, mayApply } from '../../crd/apply.ts';
import { affectsBehaviour } from '../../crd/change.ts';
import { chooseApplyOrder, toApplyConditions, type CrdStatus } from '../crds/crd-status.ts';
import { findCrdApplier } from './tools.ts';
import type { Upgrade } from './upgrade.ts';

export interface CrdSteps {
  /** Safe to apply with kubectl, before the controller is replaced or after it. */
  before: CrdStatus[];
  after: CrdStatus[];
  /** Safe to apply, by the tool that owns them. */
  bySource: CrdStatus[];
  /** Not known to be safe. */
  heldBack: CrdStatus[];
}

export function planCrdSteps(upgrade: Upgrade): CrdSteps {
  const order = upgrade.progress === 'pending' ? chooseApplyOrder(upgrade.crds) : 'before';
  const steps = groupBy(upgrade.crds, (status): keyof CrdSteps | undefined => {
    const conditions = toApplyConditions(status);
    if (mayApply(conditions)) return findCrdApplier(upgrade, status) ? 'bySource' : order;
    // Where the charts disagree on a shared CRD, the installed one serves as well as any.
    const matters = status.changes.some(affectsBehaviour) && !(status.shared && status.state === 'diverged');
    return isBlockedFromApply(conditions) && matters ? 'heldBack' : undefined;
  });
  const of = (name: keyof CrdSteps): CrdStatus[] => steps.get(name) ?? [];
  return { before: of('before'), after: of('after'), bySource: of('bySource'), heldBack: of('heldBack') };
}

/** A CRD that one of these upgrades can simply apply is a step of it, and not a fault. */
export function isUpgradeStep(status: CrdStatus, upgrades: readonly Upgrade[]): boolean {
  return upgrades.some(({ chart }) => chart === status.target.chart) && mayApply(toApplyConditions(status));
}
