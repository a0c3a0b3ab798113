// What the findings of an upgrade have in common.
import { controllerSubject } from '../../domain/ack/names.ts';
import { installName, type ReviewableUpgrade, type Upgrade } from '../../domain/ack/upgrade/upgrade.ts';
import { formatSubject, type Subject } from '../../domain/kube/subject.ts';
import type { Code } from '../../model/code.ts';
import type { Finding, FindingScope, Severity } from '../../model/finding.ts';
import type { Phrase } from '../../model/message.ts';

export interface UpgradeDetails {
  /** The service. */
  controller: string;
  /** The namespace and name of its Deployment, since a service may have several controllers. */
  install: string;
  /** Absent where nothing shows which version runs. */
  from?: string;
  to: string;
}

/** What is said of one obstacle to an upgrade, or of one change that it brings. */
export interface UpgradeText {
  summary: string;
  /** What to do before the upgrade, in a few words for its row. */
  todo?: string;
  advice?: string;
}

export function upgradeScope({ controller, install }: UpgradeDetails): Partial<FindingScope> {
  return { controller: { service: controller, install } };
}

/** The upgrades that are still to come, and whose versions the atlas covers. */
export function reviewableUpgrades(upgrades: readonly Upgrade[]): ReviewableUpgrade[] {
  return upgrades.filter((upgrade): upgrade is ReviewableUpgrade => upgrade.span !== undefined);
}

/** A finding about one of a service's controllers, of which there may be several. */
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
