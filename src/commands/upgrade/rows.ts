// Sums up each upgrade: whether it may go ahead, and what comes first.
import { planCrdSteps } from '../../domain/ack/upgrade/crd-steps.ts';
import { isHelmUpgrade } from '../../domain/ack/upgrade/tools.ts';
import { releaseDistance, installName, upgradesInSameRelease, type Upgrade } from '../../domain/ack/upgrade/upgrade.ts';
import { unique } from '../../lib/collections.ts';
import { count } from '../../lib/phrases.ts';
import type { Entry } from '../../model/entry.ts';

/** A controller in the review of an upgrade. */
export interface UpgradeRow {
  context?: string;
  controller: string;
  namespace?: string;
  release?: string;
  from?: string;
  to: string;
  /** Where `latest` was asked for: a version after `to` that is known to exist, and was not reviewed. */
  later?: string;
  /** Absent where the atlas lacks one of the versions. */
  behind?: { releases: number; months: number };
  /** `unchecked`: nothing was found in the way, but not all could be reviewed. */
  state: 'ready' | 'blocked' | 'unchecked' | 'unfinished' | 'done' | 'newer';
  /** What to do first, in a few words. */
  first?: string;
  /** What the cluster shows to be still undone, of all that must come before the controller is replaced. */
  waitsFor: string[];
}

/** An error about a controller blocks its upgrade, and that of every other controller in its release. */
export function upgradeRows(upgrades: readonly Upgrade[], entries: readonly Entry[]): UpgradeRow[] {
  const aboutControllers = entries.filter(({ controller }) => controller);
  const about = (upgrade: Upgrade): Entry[] =>
    aboutControllers.filter(
      ({ controller }) =>
        [undefined, upgrade.service].includes(controller?.service) &&
        [undefined, installName(upgrade)].includes(controller?.install),
    );
  return upgrades.map((upgrade) => {
    const { service, from, to, later, now } = upgrade;
    const { namespace, release } = now.controller;
    const together = upgradesInSameRelease(upgrade, upgrades);
    const own = about(upgrade);
    const blockers = unique([...own, ...together.flatMap(about)]).filter(({ severity }) => severity === 'error');
    const { before, after } = planCrdSteps(upgrade);
    const applies = before.length > 0 ? [`apply ${count(before.length, 'CRD')}`] : [];
    const formatTodo = ({ upgradeBlocker, code }: Entry): string => upgradeBlocker?.todo ?? `see ${code}`;
    const warnings = own.filter(({ severity, upgradeBlocker }) => severity === 'warning' && upgradeBlocker);
    const hasSteps = own.some(({ code }) => code === 'upgrade-pending');
    // --ignore hides the finding, and the release differs all the same.
    const differs = !hasSteps && Boolean(upgrade.drift?.differences.length);
    const state = upgradeState(upgrade, blockers.length > 0 || differs, hasSteps);
    const isVerified = isReleaseVerified(upgrade) && !differs;
    const byHelm = isVerified ? 'helm upgrade' : 'check the release';
    const replace = isHelmUpgrade(upgrade) ? byHelm : 'change the source';
    const last =
      upgrade.progress === 'pending' ? [replace] : after.length > 0 ? [`apply ${count(after.length, 'CRD')}`] : [];
    return {
      controller: service,
      namespace,
      release: release?.name,
      from,
      to,
      later: later?.version,
      behind: releaseDistance(service, from, to),
      state,
      first: [
        ...[...blockers, ...warnings].map(formatTodo),
        ...applies,
        ...last,
        ...(later?.wanted ? [`review ${later.version}`] : []),
      ][0],
      waitsFor: unique([
        ...blockers
          .filter(({ upgradeBlocker }) => !upgradeBlocker?.unverifiable)
          .map((entry) => `${formatTodo(entry)} (${entry.code})`),
        ...applies,
        ...(upgrade.objectsRead ? [] : ['let the check list its objects and their namespaces']),
        ...(isVerified ? [] : ['let the check show that helm upgrade keeps what runs']),
      ]),
    };
  });
}

function isReleaseVerified(upgrade: Upgrade): boolean {
  const { progress, drift } = upgrade;
  return progress !== 'pending' || !isHelmUpgrade(upgrade) || (drift !== undefined && !drift.unproven);
}

function upgradeState(upgrade: Upgrade, blocked: boolean, hasSteps: boolean): UpgradeRow['state'] {
  const { progress, span, objectsRead, isStartUnchecked } = upgrade;
  const isChecked = span?.exact && objectsRead && isReleaseVerified(upgrade) && !isStartUnchecked;
  if (progress === 'pending') return blocked ? 'blocked' : isChecked ? 'ready' : 'unchecked';
  if (progress === 'unfinished' || (progress === 'done' && (blocked || hasSteps))) return 'unfinished';
  return upgrade.later?.wanted ? 'unchecked' : progress;
}
