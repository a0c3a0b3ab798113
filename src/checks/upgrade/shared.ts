import { controllerSubject } from '../../domain/ack/names.ts';
import { installName, type ReviewableUpgrade, type Upgrade } from '../../domain/ack/upgrade/upgrade.ts';
import { formatSubject, type Subject } from '../../domain/kube/subject.ts';
import type { Code } from '../../model/code.ts';
import type { Finding, FindingScope, Severity } from '../../model/finding.ts';
import type { Phrase } from '../../model/message.ts';

export interface UpgradeDetails {
  /** The controller's service, such as `s3`. */
  controller: string;
  /** The namespace and name of the controller's Deployment, since a service may have several controllers. */
  install: string;
  /** The running version. Undefined if it is unknown. */
  from?: string;
  to: string;
}

/** The wording for one obstacle to an upgrade, or one change that the upgrade brings. */
export interface UpgradeText {
  summary: string;
  /** What to do before the upgrade, in a few words for the summary table. */
  todo?: string;
  advice?: string;
}

/** Ends the advice for a change that blocks the upgrade although the user wants it. */
export const IGNORE_ADVICE = 'pass --ignore upgrade-changes-behaviour once nothing else has that code.';

export function upgradeScope({ controller, install }: UpgradeDetails): Partial<FindingScope> {
  return { controller: { service: controller, install } };
}

/** The pending upgrades whose versions are both in the atlas (the built-in record of ACK releases). */
export function reviewableUpgrades(upgrades: readonly Upgrade[]): ReviewableUpgrade[] {
  return upgrades.filter((upgrade): upgrade is ReviewableUpgrade => upgrade.span !== undefined);
}

/** Creates a finding keyed by the controller's Deployment, since a service may have several controllers. */
export function upgradeFinding<Details extends UpgradeDetails>(
  code: Code<Details>,
  upgrade: Upgrade,
  severity: Severity,
  details: Omit<Details, keyof UpgradeDetails>,
  { key = '', subject = controllerSubject(upgrade.service) } = {},
): Finding<Details> {
  const { service, from, to } = upgrade;
  const all = { controller: service, install: installName(upgrade), from, to, ...details } as Details;
  return code.finding(severity, subject, all, { key: `${all.install} ${key}` });
}

export function objectNames(objects: readonly Subject[]): Phrase {
  return { names: objects.map(formatSubject) };
}
