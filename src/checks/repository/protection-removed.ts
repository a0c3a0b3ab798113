import { DELETION_POLICY, deletionEffect, ownDeletionPolicy } from '../../domain/ack/protection.ts';
import { READ_ONLY, isMarkedReadOnly } from '../../domain/ack/read-only.ts';
import { Path } from '../../domain/crd/path.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Judged } from '../../model/repository-facts.ts';
import { approvable, placed } from './place.ts';

export interface ProtectionRemovedDetails {
  /** `inherited`: the policy of its namespace, or of its controller. */
  was: 'retain' | 'read-only' | 'inherited';
  /** It is proven that nothing else keeps the AWS resource. */
  certain: boolean;
}

const PROTECTIONS: Record<ProtectionRemovedDetails['was'], string> = {
  retain: 'its retain policy',
  'read-only': 'its read-only annotation',
  inherited: 'the retain policy that it had from its namespace or its controller',
};

export const protectionRemoved: Code<ProtectionRemovedDetails> = defineCode({
  code: 'protection-removed',
  inWait: 'report',
  manual: {
    title: 'The change takes away what keeps an AWS resource',
    severity: 'warning',
    meaning:
      'In the revision that `--base` names, deleting this object would keep its AWS resource, by its own annotation, ' +
      "its namespace's, or the controller's values. After the change it may not.",
    whatToDo:
      'Put the setting back, unless the resource is meant to go with its object. Then [approve it](check.md#approving-a-change).',
  },
  describe: ({ details: { was, certain } }) => ({
    summary: `This change takes away ${PROTECTIONS[was]}, so deleting the object ${certain ? 'will' : 'may'} delete its AWS resource.`,
    threatensData: true,
    fix: [
      {
        stage: 'protect',
        text: `Unless the AWS resource is meant to go with its object, give that the annotation ${DELETION_POLICY}: retain.`,
      },
    ],
  }),
});

export const removedProtections = defineCheck({
  topic: 'changes',
  needs: ['repository', 'changes'],
  emits: [protectionRemoved],
  run: ({ repository, changes }) =>
    (changes?.objects ?? []).flatMap(({ before, after, removal }) => {
      const [first] = before;
      if (!repository || removal || !first || !before.every(isKept)) return [];
      const old = first.declared.object;
      const was =
        ownDeletionPolicy(old) !== undefined && ownDeletionPolicy(old) !== 'delete'
          ? 'retain'
          : isMarkedReadOnly(old)
            ? 'read-only'
            : 'inherited';
      return after
        .filter((judged) => judged.served && !isKept(judged))
        .map((judged) => {
          const details = { was, certain: effectOn(judged) === 'deletes' } as const;
          const path = Path.of('metadata', 'annotations', was === 'read-only' ? READ_ONLY : DELETION_POLICY);
          const finding = protectionRemoved.finding('warning', subjectOf(judged.declared.object), details);
          return approvable(placed(finding, judged, repository, path), judged, [was, old.spec]);
        });
    }),
});

function effectOn({ served, namespaces }: Judged): ReturnType<typeof deletionEffect> {
  return served && deletionEffect(served.resource, namespaces);
}

/** Without a pin, nothing proves that read-only is obeyed. It is what the author relies on all the same. */
function isKept(judged: Judged): boolean {
  const effect = effectOn(judged);
  return effect === 'retains' || (effect === undefined && isMarkedReadOnly(judged.declared.object));
}
