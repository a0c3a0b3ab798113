// The findings of `crds --to`, less those that do not bear on the upgrade.
import { applyQuestionOf } from '../../domain/ack/crds/crd-status.ts';
import { applierOf } from '../../domain/ack/upgrade/route.ts';
import { mayApply } from '../../domain/crd/apply.ts';
import { defineCheck } from '../../model/check.ts';
import { divergedCrds } from '../crds/crd-diverged.ts';
import { missingCrds } from '../crds/crd-missing.ts';
import { staleCrds } from '../crds/crd-stale.ts';
import { terminatingCrds } from '../crds/crd-terminating.ts';
import { crdsThatHelmWouldDelete, unsafeUpgrades } from '../crds/crd-upgrade-unsafe.ts';

const CRD_CHECKS = [terminatingCrds, missingCrds, staleCrds, divergedCrds, unsafeUpgrades, crdsThatHelmWouldDelete];

export const crdsInTheWay = defineCheck({
  topic: 'upgrade',
  needs: ['crds', 'upgrades'],
  emits: CRD_CHECKS.flatMap(({ emits }) => [...emits]),
  run: ({ crds, upgrades }) => {
    const statuses = new Map(crds.statuses.map((status) => [status.name, status]));
    return CRD_CHECKS.flatMap((check) => check.run({ crds })).map((finding) => {
      const status = statuses.get(finding.subject.name);
      const upgrade = upgrades.find(({ chart }) => chart === status?.target.chart);
      if (!status || !upgrade) return finding;
      // A CRD that may simply be applied is a step of the upgrade, and no fault.
      const isRoutine = ['crd-missing', 'crd-stale'].includes(finding.code) && mayApply(applyQuestionOf(status));
      const details = { ...(finding.details as object), appliedBy: applierOf(upgrade, status) };
      return { ...finding, severity: isRoutine ? 'info' : finding.severity, details };
    });
  },
});
