import { DELETION_POLICY, deletionEffect } from '../../domain/ack/protection.ts';
import { Path } from '../../domain/crd/path.ts';
import { annotationOf, labelOf, qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { groupBy } from '../../lib/collections.ts';
import { canonical } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Judged, Withdrawal } from '../../model/repository-facts.ts';
import { awsIdentityOf } from './identity.ts';
import { placed } from './place.ts';

export interface ResourceRemovedDetails {
  /** It is proven that nothing keeps the AWS resource. Otherwise a setting outside the repository may. */
  certain: boolean;
  /** A new object for the same AWS resource. */
  renamedTo?: Subject;
  /** Where its file stays: the overlay, Application, Flux Kustomization or HelmRelease that no longer deploys it. */
  withdrawnFrom?: string;
}

export const resourceRemoved: Code<ResourceRemovedDetails> = defineCode({
  code: 'resource-removed',
  inWait: 'report',
  manual: {
    title: 'The change deletes an object, and its AWS resource',
    severity: 'error',
    meaning:
      'The revision that `--base` names has this object, and the repository no longer does. Once that is applied with ' +
      'pruning, ACK deletes the AWS resource. A new name or namespace is a removal too, and so is a file ' +
      'that stays while its overlay, Application, Flux Kustomization or HelmRelease no longer deploys it.',
    whatToDo:
      'To keep the resource, first merge and apply a change that only adds the `retain` policy. If it is meant to go, ' +
      'pass `--ignore resource-removed` for this change.',
  },
  describe: ({ details: { certain, renamedTo, withdrawnFrom } }) => ({
    summary: `This change ${renamedTo ? `renames the object to ${qualifiedName(renamedTo)}, which deletes the old one` : withdrawnFrom ? `leaves the file, but ${withdrawnFrom} no longer deploys the object` : 'removes the object'}. ACK then ${certain ? 'deletes' : 'may delete'} its AWS resource.`,
    evidence: certain
      ? []
      : ["Nothing in the repository keeps it, though its namespace or the controller's settings may."],
    threatensData: true,
    fix: [
      {
        stage: 'protect',
        text: `To keep the AWS resource, first merge and apply a change that only adds the annotation ${DELETION_POLICY}: retain${renamedTo ? ', and have the new object adopt the resource' : ''}. If it is meant to go, pass --ignore resource-removed.`,
      },
    ],
  }),
});

export const removedResources = defineCheck({
  topic: 'changes',
  needs: ['repository', 'changes'],
  emits: [resourceRemoved],
  run: ({ repository, changes }) => {
    if (!repository || !changes) return [];
    const gone = changes.objects.flatMap(({ before, after, withdrawn }) =>
      after.length === 0 || withdrawn ? before.map((judged) => ({ judged, withdrawn, left: after[0] })) : [],
    );
    const successors = groupBy(gone.length > 0 ? changes.added : [], likenessOf);
    return gone.flatMap(({ judged, withdrawn, left }) => {
      const { served, namespaces, declared } = judged;
      const effect = served && deletionEffect(served.resource, namespaces);
      if (!served || effect === 'retains' || effect === 'none' || isNeverPruned(declared, withdrawn)) return [];
      const alike = withdrawn ? [] : successors.get(likenessOf(judged));
      const successor = alike?.find((each) => each.declared.unit.id === declared.unit.id) ?? alike?.[0];
      const details = {
        certain: effect === 'deletes',
        renamedTo: successor && subjectOf(successor.declared.object),
        withdrawnFrom: withdrawn?.from,
      };
      const finding = resourceRemoved.finding('error', subjectOf(declared.object), details);
      const moved = successor?.declared.object.metadata.name === declared.object.metadata.name;
      const here = successor
        ? placed(finding, successor, repository, Path.of('metadata', moved ? 'namespace' : 'name'))
        : placed(finding, left ?? judged, left ? repository : changes.base, Path.of('metadata', 'name'));
      return { ...here, declaredBy: declared.object };
    });
  },
});

function likenessOf(judged: Judged): string {
  const { apiVersion, kind, spec } = judged.declared.object;
  return canonical([apiVersion, kind, awsIdentityOf(judged) ?? spec]);
}

/** The marks with which the tools that prune are told to leave an object in the cluster. Helm's counts only for a chart. */
function isNeverPruned({ object, unit }: Judged['declared'], withdrawn: Withdrawal | undefined): boolean {
  // Argo CD has one option for a sync, and another for the deletion of the Application.
  const option = withdrawn?.isDeleted ? /\bDelete=false\b/ : /\bPrune=false\b/;
  const flux = (read: (object: KubeObject, key: string) => string | undefined): boolean =>
    read(object, 'kustomize.toolkit.fluxcd.io/prune') === 'disabled';
  return (
    option.test(annotationOf(object, 'argocd.argoproj.io/sync-options') ?? '') ||
    (unit.type === 'chart'
      ? annotationOf(object, 'helm.sh/resource-policy') === 'keep'
      : flux(annotationOf) || flux(labelOf))
  );
}
