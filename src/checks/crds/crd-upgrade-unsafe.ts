import type { CrdStatus } from '../../domain/ack/crds/crd-status.ts';
import { SHARED_GROUP } from '../../domain/ack/names.ts';
import { findCrdApplier } from '../../domain/ack/upgrade/tools.ts';
import type { Upgrade } from '../../domain/ack/upgrade/upgrade.ts';
import { isRefused, mayWipeEdits, type AffectedValue, type Obstacle } from '../../domain/crd/upgrade.ts';
import { releaseRef } from '../../domain/helm/release.ts';
import { annotationOf, qualifiedName } from '../../domain/kube/object.ts';
import { crdSubject, type Subject } from '../../domain/kube/subject.ts';
import { count } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { CrdFacts } from '../../model/crd-facts.ts';
import type { Finding } from '../../model/finding.ts';
import { objectRef, type Fix } from '../../model/fix.ts';
import { sentence, type Sentence } from '../../model/message.ts';
import { describeViolation } from '../shared/violation.ts';
import { chartDetails } from './chart-details.ts';
import {
  controllersToStop,
  losesValues,
  migrationPlan,
  planRewrites,
  type CrdUpgradeUnsafeDetails,
} from './migration.ts';

const HELM_POLICY = 'helm.sh/resource-policy';

export const crdUpgradeUnsafe: Code<CrdUpgradeUnsafeDetails, 'crd-upgrade-unsafe'> = defineCode({
  code: 'crd-upgrade-unsafe',
  traits: {
    wait: 'report',
    status: 'failing',
    check: 'report',
    role: 'none',
    threatensData: ({ details }) => details.deletedByHelm ?? losesValues(details),
  },
  manual: {
    title: 'Applying a CRD would do damage',
    severity: 'error; warning if the API server tolerates the objects until they are edited',
    meaning:
      'The new CRD would lose stored values, as with a renamed field, invalidate objects, or be refused. Or Helm ' +
      'would delete the CRD and its objects.',
    whatToDo:
      'Back up, apply with `--allow-unsafe`, put the values back, and only then upgrade. Change the source too.',
  },
  causes: ({ subject }, others) => others.about(subject, 'state'),
  scope: ({ controller }) => ({ controller: { service: controller } }),
  short: () => 'CRD unsafe to apply',
  describe: ({ details }) => {
    const { objects, obstacles, chart, chartVersion, deletedByHelm } = details;
    if (deletedByHelm) {
      return {
        summary: `Upgrading to ${chart} ${chartVersion} would make Helm delete this CRD, all of its objects, and with them their AWS resources.`,
        evidence: ['The installed chart has the CRD as a template, and the new one does not.'],
      };
    }
    return {
      summary: `Applying the CRD of ${chart} ${chartVersion} would ${describeHarm(details)}.`,
      state: `unsafe to upgrade, as that would ${describeHarm(details)}`,
      evidence: [...obstacles.flatMap(describeObstacle), { items: objects.map(describeAffected), most: 4 }],
    };
  },
  fixes: (finding, context) => {
    const { subject, details } = finding;
    if (details.deletedByHelm) return [keepCrdFix(subject)];
    if (isRefused(details)) return [refusedFix(finding)];
    return mayWipeEdits(details) || details.untrusted ? [] : migrationPlan(finding, context);
  },
  upgradeBlocker: ({ details }) => ({
    todo: details.deletedByHelm ? 'protect a CRD' : `migrate ${countObjects(details)}`,
  }),
});

export const unsafeUpgrades = defineCheck({
  topic: ['crds', 'upgrade'],
  needs: ['crds', 'upgrades'],
  emits: [crdUpgradeUnsafe],
  run: ({ crds, upgrades }) => [
    ...crds.statuses.flatMap((status) => unsafeApplyFinding(status, crds, upgrades) ?? []),
    ...crds.leavingTemplates
      .filter(({ installed }) => annotationOf(installed, HELM_POLICY) !== 'keep')
      .map(helmDeletionFinding),
  ],
});

function unsafeApplyFinding(status: CrdStatus, crds: CrdFacts, upgrades: readonly Upgrade[]): Finding | undefined {
  if (status.upgrade?.safety !== 'unsafe') return undefined;
  const { affectedValues, obstacles, fingerprint } = status.upgrade;
  // With validation ratcheting, the API server tolerates an invalid value until it is edited, so only warn.
  const tolerated =
    obstacles.length === 0 &&
    affectedValues.every(({ effect, refusedOnChangeOf }) => effect === 'invalid' && refusedOnChangeOf);
  const upgrade = upgrades.find(({ chart }) => chart === status.target.chart);
  return crdUpgradeUnsafe.finding(tolerated ? 'warning' : 'error', crdSubject(status.name), {
    ...chartDetails(status, crds),
    appliedBy: upgrade && findCrdApplier(upgrade, status),
    objects: affectedValues.map(({ guards: _guards, ...affectedValue }) => affectedValue),
    obstacles,
    rewrites: planRewrites(affectedValues, status),
    ...controllersToStop(status, crds),
    backupId: fingerprint,
  });
}

function helmDeletionFinding({ installed, controller, next }: CrdFacts['leavingTemplates'][number]): Finding {
  const noMigration = { objects: [], obstacles: [], rewrites: [], stopFirst: [], backupId: '' };
  const details = {
    controller: controller.service,
    chart: next.name,
    chartVersion: next.version,
    shared: installed.spec.group === SHARED_GROUP,
    named: true,
    templated: true,
    release: controller.release && releaseRef(controller.release),
    ...noMigration,
    deletedByHelm: true as const,
  };
  return crdUpgradeUnsafe.finding('error', crdSubject(installed.metadata.name), details, { key: 'deleted-by-helm' });
}

function countObjects({ objects }: CrdUpgradeUnsafeDetails): string {
  return count(new Set(objects.map(qualifiedName)).size, 'object');
}

function describeHarm(details: CrdUpgradeUnsafeDetails): string {
  if (isRefused(details)) return 'be refused';
  if (losesValues(details)) return `lose stored values of ${countObjects(details)}`;
  return details.objects.length > 0 ? `break ${countObjects(details)}` : 'break clients';
}

function describeAffected(affectedValue: AffectedValue): Sentence {
  const { path, value, likelyRenamedTo, refusedOnChangeOf } = affectedValue;
  const object = qualifiedName(affectedValue);
  if (affectedValue.effect === 'value-lost') {
    if (affectedValue.fromDefault)
      return sentence`${object} reads ${String(path)} as ${{ value, path }}, which may be only the default that this CRD changes`;
    return sentence`${object} would lose ${String(path)}: ${{ value, path }}${likelyRenamedTo ? `; its likely new name is ${String(likelyRenamedTo)}` : ''}`;
  }
  const refused = refusedOnChangeOf ? `any change to ${String(refusedOnChangeOf)}` : 'every update';
  return sentence`${object}: ${describeViolation(affectedValue)}; ${refused} would be refused until that is fixed`;
}

function describeObstacle({ reason, change }: Obstacle): string | [] {
  // Skip manual edits, because the crd-stale finding lists them.
  if (reason === 'hand-edit') return [];
  return {
    'stored-version': `${change.version} is in status.storedVersions, so the API server refuses a CRD without it.`,
    immutable: `${String(change.path)} cannot change on an established CRD.`,
    'version-in-use': `${change.version} would no longer be served, and objects exist whose clients may use it.`,
    unproven: `The change to ${String(change.path)} cannot be checked against the objects.`,
  }[reason];
}

function refusedFix({ subject, details }: Finding<CrdUpgradeUnsafeDetails>): Fix {
  const text = details.obstacles.some(({ reason }) => reason === 'immutable')
    ? `Do not delete the CRD: that deletes its objects, and what they manage. Follow the chart's upgrade notes for ${subject.name}.`
    : `Upgrade ${subject.name} through a chart version that serves both API versions. Then rewrite every object in the new storage version, and only then take the old one out of status.storedVersions.`;
  return { stage: 'inspect', text };
}

function keepCrdFix(crd: Subject): Fix {
  return {
    stage: 'protect',
    step: 'keep-crds',
    text: 'Before you upgrade the chart, tell Helm to keep these CRDs:',
    action: { type: 'annotate', target: objectRef('crd', crd), key: HELM_POLICY, value: 'keep' },
    scriptable: true,
  };
}
