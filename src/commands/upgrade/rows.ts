// Sums up each upgrade: whether it may go ahead, and what comes first.
import { planCrdSteps } from '../../domain/ack/upgrade/crd-steps.ts';
import { isHelmUpgrade } from '../../domain/ack/upgrade/tools.ts';
import { releaseDistance, installName, upgradesInSameRelease, type Upgrade } from '../../domain/ack/upgrade/upgrade.ts';
import { unique } from '../../lib/collections.ts';
import { count } from '../../lib/phrases.ts';
import type { Entry } from '../../model/entry.ts';
import { gapsHiding, type Gap } from '../../model/gap.ts';

/** A controller in the review of an upgrade. */
export interface UpgradeRow {
  context?: string;
  controller: string;
  namespace?: string;
  release?: string;
  from?: string;
  to: string;
  /** With `--to latest`: a version after `to` that is known to exist but was not reviewed. */
  later?: string;
  /** How far `from` is behind `to`. Undefined if the atlas of ACK's releases lacks either version. */
  behind?: { releases: number; months: number };
  /** `unchecked`: nothing blocks the upgrade, but part of it could not be reviewed. */
  state: 'ready' | 'blocked' | 'unchecked' | 'unfinished' | 'done' | 'newer';
  /** What to do first, in a few words. */
  first?: string;
  /** The steps that must precede the upgrade, and that the cluster shows are not done yet. */
  waitsFor: string[];
}

/** An error about a controller blocks its upgrade, and that of every other controller in its Helm release. */
export function upgradeRows(
  upgrades: readonly Upgrade[],
  entries: readonly Entry[],
  gaps: readonly Gap[],
): UpgradeRow[] {
  const isInstallationRead = gapsHiding('installation', gaps).length === 0;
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
    const ownEntries = about(upgrade);
    const blockers = unique([...ownEntries, ...together.flatMap(about)]).filter(({ severity }) => severity === 'error');
    const { before, after, separately, heldBack } = planCrdSteps(upgrade);
    // An unsafe CRD has an error of its own, unless the API server tolerates its objects or --ignore hides it.
    const unsafe = heldBack.filter(
      ({ name, upgrade: verdict }) =>
        verdict?.safety === 'unsafe' && !blockers.some(({ subject }) => subject.name === name),
    );
    const unapplied = before.length + separately.length + unsafe.length;
    const applies = unapplied > 0 ? [`apply ${count(unapplied, 'CRD')}`] : [];
    const formatTodo = ({ upgradeBlocker, code }: Entry): string => upgradeBlocker?.todo ?? `see ${code}`;
    const warnings = ownEntries.filter(({ severity, upgradeBlocker }) => severity === 'warning' && upgradeBlocker);
    const hasSteps = ownEntries.some(({ code }) => code === 'upgrade-pending');
    // --ignore can hide the finding, but a release that differs from its chart still blocks the upgrade.
    const differs = !hasSteps && Boolean(upgrade.drift?.differences.length);
    const state = upgradeState(upgrade, blockers.length > 0 || differs, hasSteps, isInstallationRead);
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
        ...(upgrade.unmetNeeds ? [] : ["let the check read its account's permissions"]),
        ...(isVerified ? [] : ['let the check show that helm upgrade keeps what runs']),
      ]),
    };
  });
}

function isReleaseVerified(upgrade: Upgrade): boolean {
  const { progress, drift } = upgrade;
  return progress !== 'pending' || !isHelmUpgrade(upgrade) || (drift !== undefined && !drift.unproven);
}

function upgradeState(
  upgrade: Upgrade,
  blocked: boolean,
  hasSteps: boolean,
  isInstallationRead: boolean,
): UpgradeRow['state'] {
  const { progress, span, objectsRead, unmetNeeds, isStartUnchecked, isIamUnchecked } = upgrade;
  const isRead = isInstallationRead && objectsRead && unmetNeeds !== undefined;
  const isChecked = span?.exact && isRead && isReleaseVerified(upgrade) && !isStartUnchecked && !isIamUnchecked;
  if (progress === 'pending') return blocked ? 'blocked' : isChecked ? 'ready' : 'unchecked';
  if (progress === 'unfinished' || (progress === 'done' && (blocked || hasSteps))) return 'unfinished';
  return upgrade.later?.wanted || !isInstallationRead ? 'unchecked' : progress;
}
