import { listFaults, hasFault, faultSourceUrl, type KnownFault } from '../../domain/ack/faults/known-faults.ts';
import { canAffect } from '../../domain/ack/faults/fault-matching.ts';
import type { ReviewableUpgrade } from '../../domain/ack/upgrade/upgrade.ts';
import { subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { groupBy } from '../../lib/collections.ts';
import { count } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Entry } from '../../model/entry.ts';
import type { Finding } from '../../model/finding.ts';
import { sentence, type Line, type LineList } from '../../model/message.ts';
import { objectNames, reviewableUpgrades, upgradeFinding, upgradeScope, type UpgradeDetails } from './shared.ts';

export interface FaultInUpgrade {
  /** The fault's id in data/faults. */
  fault: string;
  says: string;
  source: string;
  fixedIn?: string;
  harm?: 'deletes' | 'orphans';
  workaround?: string;
  /** The objects that show the fault now or, for a new fault, whose spec would trigger it. */
  objects: Subject[];
  /** The new version has the fault, and the running version does not. */
  isNew?: true;
}

export interface UpgradeFixesFaultsDetails extends UpgradeDetails {
  faults: FaultInUpgrade[];
}
export type UpgradeHasFaultsDetails = UpgradeFixesFaultsDetails;

export const upgradeFixesFaults: Code<UpgradeFixesFaultsDetails, 'upgrade-fixes-faults'> = defineCode({
  code: 'upgrade-fixes-faults',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: 'The upgrade fixes known faults',
    severity: 'info',
    meaning: 'The new version fixes [known faults](known-faults.md) in the kinds in use.',
    whatToDo: 'After the upgrade, their workarounds can go.',
  },
  scope: upgradeScope,
  short: () => 'the upgrade fixes known faults',
  describe: ({ details: { to, faults } }) => {
    const showing = withObjects(faults);
    return {
      summary: `${to} fixes ${showing.length > 0 ? `${count(showing.length, 'known fault')} that your objects show now` : `${count(faults.length, 'known fault')} in the kinds in use`}.`,
      evidence: [faultLines(faults, showing, 'It shows on')],
      ...(showing.length === 0 && { routine: true }),
    };
  },
  fixes: () => [],
});

export const upgradeHasFaults: Code<UpgradeHasFaultsDetails, 'upgrade-has-faults'> = defineCode({
  code: 'upgrade-has-faults',
  traits: {
    wait: 'report',
    status: 'failing',
    check: 'report',
    role: 'none',
    threatensData: ({ details }) => withObjects(details.faults).some(({ harm }) => harm === 'deletes'),
  },
  manual: {
    title: 'The new version has known faults',
    severity: 'info; warning if one is new and fits an object; error if that one can delete an AWS resource',
    meaning: 'The new version has [known faults](known-faults.md) in the kinds in use. `-o wide` lists all.',
    whatToDo: 'Use the workaround, or a fixed version.',
  },
  scope: upgradeScope,
  short: () => 'the new version has known faults',
  describe: ({ details: { from, to, faults } }) => {
    const added = faults.filter(({ isNew }) => isNew);
    const [worst, ...others] = added;
    if (!worst) {
      const summary = `${to} has ${count(faults.length, 'known fault')} in the kinds in use, as ${from} does.`;
      return { summary, evidence: [faultLines(faults, [], 'It could affect')], routine: true };
    }
    // No version is named, so that controllers which gain the same runtime fault share an answer.
    const lead = `The upgrade brings in ${count(added.length, 'known fault')}`;
    // Beside a blocker, a note shows no evidence, so its summary has the worst fault.
    return worst.objects.length > 0
      ? { summary: `${lead}.`, evidence: [faultLines(faults, added, 'It could affect')] }
      : {
          summary: `${lead}${others.length > 0 ? '. One of them' : ''}: ${worst.says}`,
          evidence: [faultLines(faults, others, 'It could affect')],
        };
  },
  fixes: ({ details: { controller, faults } }) =>
    withObjects(faults).map(({ fixedIn, workaround, source }) => ({
      stage: 'inspect',
      text: `${workaround ? `${workaround} ` : ''}${fixedIn ? `Choose ${controller} ${fixedIn}, which has the fix, or first` : `Before you upgrade ${controller},`} read ${source}`,
    })),
  upgradeBlocker: ({ details }) =>
    withObjects(details.faults).length > 0 ? { todo: 'read a known fault' } : undefined,
});

function withObjects(faults: FaultInUpgrade[]): FaultInUpgrade[] {
  return faults.filter(({ objects }) => objects.length > 0);
}

function faultLines(all: FaultInUpgrade[], notable: FaultInUpgrade[], verb: string): LineList {
  const toLine = ({ says, objects }: FaultInUpgrade, more = ''): Line =>
    objects.length > 0 ? sentence`${says} ${verb} ${objectNames(objects)}.${more}` : says + more;
  return {
    items: all.map((each) => toLine(each, ` See ${each.source}`)),
    notable: notable.map((each) => toLine(each)),
    most: 1,
  };
}

export const faultsInUpgrades = defineCheck({
  topic: 'upgrade',
  needs: ['upgrades', 'upgradeFindings'],
  emits: [upgradeHasFaults, upgradeFixesFaults],
  run: ({ upgrades, upgradeFindings }) =>
    reviewableUpgrades(upgrades).flatMap((upgrade) => faultFindings(upgrade, upgradeFindings.present)),
});

function faultFindings(upgrade: ReviewableUpgrade, present: readonly Entry[]): Finding[] {
  const { service, span, objects } = upgrade;
  const kinds = new Set(objects.map(({ now }) => now.object.kind));
  // Skip faults in the recommended IAM policy, which an upgrade does not change.
  const relevant = (kinds.size > 0 ? listFaults(service) : []).filter(
    (fault) => !fault.inPolicy && (fault.kinds?.some((kind) => kinds.has(kind)) ?? true),
  );
  const observed = present.filter(({ knownFault }) => knownFault?.observed && knownFault.service === service);
  const showing = groupBy(observed, ({ knownFault }) => knownFault?.id);
  const fixed = relevant
    .filter((fault) => hasFault(span.from, fault) && !hasFault(span.to, fault))
    .map((fault) => faultDetails(fault, showing.get(fault.id)?.map(({ subject }) => subject) ?? []));
  const kept = relevant
    .filter((fault) => hasFault(span.to, fault))
    .map((fault) => {
      if (hasFault(span.from, fault)) return faultDetails(fault, []);
      const affected = objects.flatMap(({ now }) => (canAffect(fault, now.object) ? subjectOf(now.object) : []));
      return { ...faultDetails(fault, affected), isNew: true as const };
    });
  const risky = withObjects(kept);
  const severity = risky.some(({ harm }) => harm === 'deletes') ? 'error' : risky.length > 0 ? 'warning' : 'info';
  const sortByImpact = (faults: FaultInUpgrade[]): FaultInUpgrade[] =>
    faults.toSorted((a, b) => b.objects.length - a.objects.length || rank(b) - rank(a));
  return [
    ...(kept.length > 0 ? [upgradeFinding(upgradeHasFaults, upgrade, severity, { faults: sortByImpact(kept) })] : []),
    ...(fixed.length > 0 ? [upgradeFinding(upgradeFixesFaults, upgrade, 'info', { faults: sortByImpact(fixed) })] : []),
  ];
}

/** A new fault comes first, and among those one that can delete or orphan an AWS resource. */
function rank({ isNew, harm }: FaultInUpgrade): number {
  return isNew ? 1 + [undefined, 'orphans', 'deletes'].indexOf(harm) : 0;
}

function faultDetails(fault: KnownFault, objects: Subject[]): FaultInUpgrade {
  const { id, says, fixedIn, harm, workaround } = fault;
  return { fault: id, says, source: faultSourceUrl(fault), fixedIn, harm, workaround, objects };
}
