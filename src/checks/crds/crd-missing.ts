import { controllerSubject, groupOfCrdName } from '../../domain/ack/names.ts';
import { isUpgradeStep } from '../../domain/ack/upgrade/crd-steps.ts';
import { crdSubject, kindSubject } from '../../domain/kube/subject.ts';
import { unique } from '../../lib/collections.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { chartDetails, crdRow, releaseLines, safeUpgradeFixes, type ChartDetails } from './chart-details.ts';

export interface CrdMissingDetails extends ChartDetails {
  kind: string;
  /** The services whose running charts ship the CRD. */
  neededBy: string[];
}

/** The only CRD whose absence does not stop a controller from starting. */
const OPTIONAL_CRD = 'fieldexports.services.k8s.aws';

export const crdMissing: Code<CrdMissingDetails, 'crd-missing'> = defineCode({
  code: 'crd-missing',
  traits: {
    wait: 'fail-after-grace-unless-synced',
    status: 'failing',
    check: 'skip',
    role: 'state',
    threatensData: false,
  },
  manual: {
    title: 'A CRD is missing',
    severity: 'error; warning if no running controller needs it to start; info as a step of an upgrade',
    meaning: '`helm upgrade` never creates new CRDs, and the controller crashes without them.',
    whatToDo: 'Run the printed command, which applies the CRD. The controller then recovers.',
  },
  explains: ({ subject: { name }, details: { kind, neededBy } }) => [
    { of: 'not-served', subject: kindSubject({ group: groupOfCrdName(name), kind }), strength: 'likely' },
    ...(name === OPTIONAL_CRD ? [] : neededBy).map(
      (service) => ({ of: 'startup', subject: controllerSubject(service), strength: 'proven' }) as const,
    ),
  ],
  scope: ({ controller }) => ({ controller: { service: controller } }),
  short: () => 'CRD missing',
  describe: ({ details, severity }, context) => ({
    summary: `${details.chart} ${details.chartVersion} ships this CRD, and the cluster lacks it${severity === 'error' ? '; the controller may fail to start' : ''}.`,
    evidence: releaseLines(details),
    ...(context.reviewing && { routine: true }),
    row: crdRow(details, 'missing', severity === 'error' ? 'the controller may fail to start' : 'not in the cluster'),
  }),
  fixes: ({ subject, details }, context) => safeUpgradeFixes(subject.name, details, context),
});

export const missingCrds = defineCheck({
  topic: ['crds', 'upgrade'],
  needs: ['crds', 'upgrades'],
  emits: [crdMissing],
  run: ({ crds, upgrades }) =>
    crds.statuses
      .filter(({ state }) => state === 'missing')
      .map((status) => {
        const neededBy = unique(status.current.flatMap(({ controller }) => controller?.service ?? []));
        const stopsController = neededBy.length > 0 && status.name !== OPTIONAL_CRD;
        const severity = isUpgradeStep(status, upgrades) ? 'info' : stopsController ? 'error' : 'warning';
        return crdMissing.finding(severity, crdSubject(status.name), {
          ...chartDetails(status, crds),
          kind: status.target.crd.spec.names.kind,
          neededBy,
        });
      }),
});
