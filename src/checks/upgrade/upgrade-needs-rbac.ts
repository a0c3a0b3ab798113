import { controllerIdentity } from '../../domain/ack/controller/controller.ts';
import { allPermissions, buildGrant } from '../../domain/rbac/grant.ts';
import { asRules } from '../../domain/rbac/rules.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { formatUser, grantFixes, ruleLines, type MissingRules } from '../shared/rbac.ts';
import { upgradeFinding, upgradeScope, type UpgradeDetails } from './shared.ts';

export type UpgradeNeedsRbacDetails = UpgradeDetails & Pick<MissingRules, 'user' | 'missing' | 'grant'>;

export const upgradeNeedsRbac: Code<UpgradeNeedsRbacDetails, 'upgrade-needs-rbac'> = defineCode({
  code: 'upgrade-needs-rbac',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: 'The new version needs permissions that its account lacks',
    severity: 'error',
    meaning:
      "The roles are not the chart's, so the upgrade leaves them. A controller that cannot list a kind does not " +
      'start.',
    whatToDo: 'Add the printed rules first.',
  },
  scope: upgradeScope,
  short: () => 'upgrade needs RBAC',
  describe: ({ details: { to, user, missing } }) => ({
    summary: `${to} needs permissions that ${formatUser(user)} lacks. Its roles are not the chart's, so the upgrade will not add them.`,
    evidence: [ruleLines(missing)],
  }),
  fixes: ({ details: { user, grant } }) => grantFixes(user, grant, 'Before the upgrade, grant'),
  upgradeBlocker: () => ({ todo: 'grant RBAC' }),
});

export const newPermissions = defineCheck({
  topic: 'upgrade',
  needs: ['upgrades'],
  emits: [upgradeNeedsRbac],
  run: ({ upgrades }) =>
    upgrades.flatMap((upgrade) => {
      const { unmetNeeds = [], now } = upgrade;
      const user = controllerIdentity(now.controller)?.user;
      if (!user || unmetNeeds.length === 0) return [];
      const missing = asRules(allPermissions(unmetNeeds));
      return upgradeFinding(upgradeNeedsRbac, upgrade, 'error', { user, missing, grant: buildGrant(user, unmetNeeds) });
    }),
});
