import type { Outage } from '../../domain/ack/controller/controller-state.ts';
import { oldPodVersions } from '../../domain/ack/upgrade/upgrade.ts';
import { listOf } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { upgradeFinding, upgradeScope, type UpgradeDetails } from './shared.ts';
import { DIAGNOSE_ALL } from '../shared/run-plugin.ts';

export interface UpgradeUnfinishedDetails extends UpgradeDetails {
  /** The versions that pods still run. */
  oldVersions: string[];
  /** What is wrong with the new controller, if that shows. */
  failure?: Outage['state'];
  reason?: string;
}

export const upgradeUnfinished: Code<UpgradeUnfinishedDetails, 'upgrade-unfinished'> = defineCode({
  code: 'upgrade-unfinished',
  traits: { wait: 'report', status: 'failing', check: 'skip', role: 'none', threatensData: false },
  manual: {
    title: 'The new controller has not taken over',
    severity: 'warning; error if a new pod fails',
    meaning: 'The Deployment has the new version, but an old pod still runs, or no new one does.',
    whatToDo: 'Wait. If that lasts, `kubectl ack-doctor` names the cause.',
  },
  scope: upgradeScope,
  short: () => 'rollout unfinished',
  describe: ({ details: { to, oldVersions, failure, reason } }) => {
    const withoutOldPods = failure ? 'no pod of it runs' : 'the rollout has not ended';
    const state = oldVersions.length > 0 ? `${listOf(oldVersions)} still runs` : withoutOldPods;
    const why = failure ? ` The new controller is ${FAILURES[failure]}${reason ? ` (${reason})` : ''}.` : '';
    return { summary: `Its Deployment has ${to}, but ${state}.${why}` };
  },
  fixes: () => [
    {
      stage: 'verify',
      step: 'explain-rollout',
      text: 'If the rollout does not end by itself, find the cause:',
      action: DIAGNOSE_ALL,
    },
  ],
  upgradeBlocker: ({ details: { failure } }) => ({ todo: failure ? 'get the new pod to run' : 'wait for the rollout' }),
});

const FAILURES: Record<Outage['state'], string> = {
  'scaled-to-zero': 'scaled to zero',
  crashing: 'crashing',
  'not-starting': 'not starting',
  'not-ready': 'not ready',
  'deployment-missing': 'gone from the cluster',
};

export const unfinishedUpgrades = defineCheck({
  topic: 'upgrade',
  needs: ['upgrades'],
  emits: [upgradeUnfinished],
  run: ({ upgrades }) =>
    upgrades
      .filter(({ progress }) => progress === 'unfinished')
      .map((upgrade) => {
        const failure = upgrade.now.outage ?? upgrade.now.rollout?.failure;
        const details = { oldVersions: oldPodVersions(upgrade.now), failure: failure?.state, reason: failure?.reason };
        return upgradeFinding(upgradeUnfinished, upgrade, failure ? 'error' : 'warning', details);
      }),
});
