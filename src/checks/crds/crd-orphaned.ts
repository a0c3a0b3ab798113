import { controllerSubject, serviceOfGroup } from '../../domain/ack/names.ts';
import { crdSubject } from '../../domain/kube/subject.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';

export interface CrdOrphanedDetails {
  controller?: string;
  /** The CRD's service has no controller in the cluster, and so no chart to compare with. */
  noController?: true;
}

export const crdOrphaned: Code<CrdOrphanedDetails, 'crd-orphaned'> = defineCode({
  code: 'crd-orphaned',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: 'No chart ships a CRD any more',
    severity: 'info',
    meaning: 'A newer version has usually dropped the kind, so nothing reconciles it.',
    whatToDo: 'Deleting the CRD deletes its objects: check first.',
  },
  scope: ({ controller }) => ({ controller: controller ? { service: controller } : undefined }),
  short: () => 'CRD in no chart',
  describe: ({ details: { controller = '(shared)', noController } }, { upgrading }) => {
    if (noController)
      return {
        summary: 'No controller in the cluster serves this CRD; deleting it would delete its objects.',
        state: 'without a controller',
      };
    return {
      summary: `${upgrading ? 'The new chart does not ship this CRD' : 'No installed chart ships this CRD any more'}, so nothing acts on its objects; deleting it would delete them.`,
      row: { controller, chartVersion: '-', state: 'orphaned', detail: 'its chart no longer ships it' },
    };
  },
  fixes: () => [],
});

export const orphanedCrds = defineCheck({
  topic: 'crds',
  needs: ['crds'],
  emits: [crdOrphaned],
  run: ({ crds: { orphans, unmanaged } }) =>
    [...unmanaged, ...orphans].map((crd) => {
      const controller = serviceOfGroup(crd.spec.group);
      const noController = unmanaged.includes(crd) || undefined;
      const dependsOn = noController ? [controllerSubject(controller)] : [];
      return crdOrphaned.finding('info', crdSubject(crd.metadata.name), { controller, noController }, { dependsOn });
    }),
});
