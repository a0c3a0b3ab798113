// What the findings of an upgrade have in common.
import { controllerSubject } from '../../domain/ack/names.ts';
import { installOf, type Span, type Upgrade } from '../../domain/ack/upgrade/upgrade.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import type { Subject } from '../../domain/kube/subject.ts';
import type { Code } from '../../model/code.ts';
import type { Finding, FindingScope, Severity } from '../../model/finding.ts';
import type { Phrase } from '../../model/message.ts';

export interface AboutUpgrade {
  /** The service. */
  controller: string;
  /** The namespace and name of its Deployment, since a service may have several controllers. */
  install: string;
  /** Absent where nothing shows which version runs. */
  from?: string;
  to: string;
}

export function aboutUpgrade(upgrade: Upgrade): AboutUpgrade {
  const { service, from, to } = upgrade;
  return { controller: service, install: installOf(upgrade), from, to };
}

export function upgradeScope({ controller, install }: AboutUpgrade): Partial<FindingScope> {
  return { controller: { service: controller, install } };
}

/** The upgrades that are still to come, and that the atlas can speak of. */
export function reviewable(upgrades: readonly Upgrade[]): (Upgrade & { span: Span })[] {
  return upgrades.filter((upgrade): upgrade is Upgrade & { span: Span } => upgrade.span !== undefined);
}

/** A finding about one of a service's controllers, of which there may be several. */
export function findingAbout<Details extends AboutUpgrade>(
  code: Code<Details>,
  upgrade: Upgrade,
  severity: Severity,
  details: Omit<Details, keyof AboutUpgrade>,
  key = '',
): Finding<Details> {
  const all = { ...aboutUpgrade(upgrade), ...details } as Details;
  return code.finding(severity, controllerSubject(upgrade.service), all, {
    key: `${all.install} ${key}`,
  });
}

export function namesOf(objects: readonly Subject[]): Phrase {
  return { names: objects.map((subject) => `${subject.kind} ${qualifiedName(subject)}`) };
}
