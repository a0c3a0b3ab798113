import type { CrdFacts } from '../../facts/crd-facts.ts';
import type { Finding } from '../../report/finding.ts';
import { absentControllers, mismatchedImages } from './controllers.ts';
import { differentCrds } from './different.ts';
import { missingCrds } from './missing.ts';
import { orphanedCrds } from './orphaned.ts';
import { terminatingCrds } from './terminating.ts';
import { unsafeUpgrades } from './unsafe-upgrade.ts';

const CHECKS = [
  absentControllers,
  mismatchedImages,
  terminatingCrds,
  missingCrds,
  differentCrds,
  unsafeUpgrades,
  orphanedCrds,
];

export function checkCrds(facts: CrdFacts): Finding[] {
  return CHECKS.flatMap((check) => check(facts));
}
