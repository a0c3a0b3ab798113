import { SHARED_GROUP, ackAnnotation, groupOfCrdName, serviceOfGroup } from '../../domain/ack/names.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import { crdSubject, type Subject } from '../../domain/kube/subject.ts';
import { unique } from '../../lib/collections.ts';
import { textAt } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';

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
    meaning:
      'Someone deleted the CRD. Kubernetes is deleting all of its objects, and the controller deletes their AWS ' +
      'resources with them. No new object of the kind can be created, and the deletion cannot be taken back.',
    whatToDo:
      'Act at once: annotate the remaining objects with `services.k8s.aws/deletion-policy=retain`, and save their ' +
      'manifests. When the CRD is gone, apply it again. The kept resources then need [adopting](ownership.md#adoption).',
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
      summary: `The CRD is being deleted: no object of it can be created, and those that exist are being deleted${effect}.`,
      evidence: [`Deletion was asked for at ${details.since}, and cannot be taken back.`],
    };
  },
  fixes: ({ subject }) => {
    const rescue = managesAws(subject)
      ? `To keep the AWS resources of a CRD that is being deleted, annotate its remaining objects with ${ackAnnotation('deletion-policy')}=retain now, and save their manifests.`
      : 'Save the manifests of the remaining objects of a CRD that is being deleted.';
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
