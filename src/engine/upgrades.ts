// One controller gets one upgrade step: to the highest version that a finding needs, at the earliest stage.
import { upgradeController } from '../checks/shared/upgrade-controller.ts';
import { formatSubject } from '../domain/kube/subject.ts';
import { groupBy, unique } from '../lib/collections.ts';
import { listOf } from '../lib/phrases.ts';
import { compareVersions } from '../lib/versions.ts';
import type { Entry } from '../model/entry.ts';
import { STAGES, type ControllerUpgrade, type Fix } from '../model/fix.ts';

interface Need extends ControllerUpgrade {
  entry: Entry;
}

/** A finding that is not shown neither raises the version nor has its step changed. */
export function withUpgradesMerged(entries: Entry[], isShown: (entry: Entry) => boolean): Entry[] {
  const needs = entries
    .filter(isShown)
    .flatMap((entry) => entry.fix.flatMap(({ upgrade }): Need[] => (upgrade ? [{ ...upgrade, entry }] : [])));
  const steps = new Map([...groupBy(needs, ({ service }) => service)].map(([service, all]) => [service, merge(all)]));
  const changed = new Set(needs.map(({ entry }) => entry));
  return entries.map((entry) => (changed.has(entry) ? withSteps(entry, steps) : entry));
}

function merge(needs: [Need, ...Need[]]): Fix {
  const { service, version } = needs.reduce((a, b) => (compareVersions(b.version, a.version) > 0 ? b : a));
  const atRisk = needs.filter(({ canDelete }) => canDelete);
  const upgrade: ControllerUpgrade = {
    service,
    version,
    ifOlder: needs.every((need) => need.version !== version || need.ifOlder),
    canDelete: atRisk.length > 0,
    stage: STAGES.find((stage) => needs.some((need) => need.stage === stage)),
    cautions: unique(needs.flatMap(({ cautions = [] }) => cautions)),
    blocksResume: needs.some(({ blocksResume }) => blocksResume) || undefined,
  };
  return upgradeController(upgrade, nameObjects(needs).length > 1 ? listOf(nameObjects(atRisk)) : undefined);
}

function nameObjects(needs: readonly Need[]): string[] {
  const subjects = needs.flatMap(({ entry }) => (entry.affects.length > 0 ? entry.affects : [entry.subject]));
  return unique(subjects.map(formatSubject));
}

function withSteps(entry: Entry, steps: ReadonlyMap<string, Fix>): Entry {
  const merged = (own: Fix): Fix => (own.upgrade && steps.get(own.upgrade.service)) ?? own;
  const raised = entry.fix.find((own) => merged(own).upgrade?.version !== own.upgrade?.version);
  return {
    ...entry,
    fix: unique(entry.fix.map(merged)),
    ...(raised &&
      entry.publicDetails.includes('upgradeTo') && {
        details: { ...(entry.details as object), upgradeTo: merged(raised).upgrade?.version },
      }),
  } as Entry;
}
