import { SHARED_GROUP, ackAnnotation, groupOfCrdName, serviceOfGroup } from '../../domain/ack/names.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import { crdSubject, type Subject } from '../../domain/kube/subject.ts';
import { unique } from '../../lib/collections.ts';
import { textAt } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { wideOnly } from '../../model/message.ts';

export interface CrdTerminatingDetails {
  since: string;
  /** Undefined for a CRD that all controllers share. */
  service?: string;
}

export const crdTerminating: Code<CrdTerminatingDetails, 'crd-terminating'> = defineCode({
  code: 'crd-terminating',
  traits: {
    wait: 'fail',
    status: 'failing',
    check: 'report',
    role: 'none',
    threatensData: ({ subject }) => managesAws(subject),
  },
  manual: {
    title: 'A CRD is being deleted',
    severity: 'error',
    meaning: 'Its objects are being deleted, and with them their AWS resources. That cannot be taken back.',
    whatToDo:
      'At once, annotate them to `retain` and save them. Reapply the CRD, and [adopt](ownership.md#adoption) the ' +
      'resources.',
  },
  scope: ({ service }) => ({ controller: { service } }),
  upgradeBlocker: () => ({ todo: 'restore a deleted CRD' }),
  short: () => 'CRD being deleted',
  describe: ({ subject, details }) => {
    const effect = managesAws(subject)
      ? ', with their AWS resources unless those are retained'
      : groupOfCrdName(subject.name) === SHARED_GROUP
        ? ', which deletes nothing in AWS'
        : '';
    return {
      summary: `The CRD's deletion cannot be taken back. No object of it can be created, and those that exist are being deleted${effect}.`,
      state: 'being deleted',
      evidence: [wideOnly(`Deletion was asked for at ${details.since}.`)],
    };
  },
  fixes: ({ subject }) => {
    const rescue = managesAws(subject)
      ? `Annotate the remaining ${subject.name} objects with ${ackAnnotation('deletion-policy')}=retain now, to keep the resources that AWS has not begun to delete, and save their manifests.`
      : `Save the manifests of the remaining ${subject.name} objects.`;
    return [{ stage: 'inspect', text: `${rescue} Apply the CRD again once it is gone.` }];
  },
});

export const terminatingCrds = defineCheck({
  topic: ['crds', 'upgrade'],
  needs: ['crds'],
  emits: [crdTerminating],
  run: ({ crds: { statuses, orphans, unmanaged } }) =>
    [...statuses.flatMap(({ installed }) => installed ?? []), ...orphans, ...unmanaged].flatMap(terminationFindings),
});

/** Reports a terminating CRD for objects not yet created, which the API server would refuse even if valid. */
export const terminatingKinds = defineCheck({
  topic: 'fields',
  needs: ['writes'],
  emits: [crdTerminating],
  run: ({ writes: { intents } }) =>
    unique(intents.filter(({ stored }) => !stored).map(({ crd }) => crd)).flatMap(terminationFindings),
});

function terminationFindings({ metadata, spec }: Crd): Finding[] {
  const since = textAt(metadata, 'deletionTimestamp');
  return since
    ? [crdTerminating.finding('error', crdSubject(metadata.name), { since, service: serviceOfGroup(spec.group) })]
    : [];
}

function managesAws(crd: Subject): boolean {
  return serviceOfGroup(groupOfCrdName(crd.name)) !== undefined;
}
