import { DELETION_POLICY, ownDeletionPolicy } from '../../domain/ack/lifecycle/protection.ts';
import { READ_ONLY, isMarkedReadOnly } from '../../domain/ack/lifecycle/read-only.ts';
import { Path } from '../../domain/crd/path.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import type { Deployer } from '../../domain/repository/declared.ts';
import { isSparedBy, type Deletion } from '../../domain/repository/deployers.ts';
import { areApart } from '../../domain/repository/environments.ts';
import { groupBy, once } from '../../lib/collections.ts';
import { canonical, dig, isFields } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Judged } from '../../model/repository-facts.ts';
import { awsIdentityOf } from './identity.ts';
import { approvable, effectOfDeleting, placed, unknownPolicyOf } from './place.ts';

export interface ProtectionRemovedDetails {
  /**
   * `inherited`: the policy of its namespace, or of its controller. `mark`: what keeps its deployer from deleting it.
   * `deletion-protection`: AWS's own setting.
   */
  was: 'retain' | 'read-only' | 'inherited' | 'mark' | 'deletion-protection';
  /** It is proven that nothing else keeps the AWS resource. */
  certain: boolean;
}

const PROTECTIONS: Record<ProtectionRemovedDetails['was'], string> = {
  retain: 'its retain policy',
  'read-only': 'its read-only annotation',
  inherited: 'the retain policy that it had from its namespace or its controller',
  mark: 'the mark or the setting that keeps its deployer from deleting it',
  'deletion-protection': 'its deletion protection in AWS',
};

export const protectionRemoved: Code<ProtectionRemovedDetails, 'protection-removed'> = defineCode({
  code: 'protection-removed',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: true },
  manual: {
    title: 'The change takes away what keeps an AWS resource',
    severity: 'warning',
    meaning:
      'In the revision that `--base` names, deleting this object would keep its AWS resource, by its own annotation, ' +
      "its namespace's, or the controller's values. After the change it may not. Or the change turns off its " +
      'deletion protection in AWS, or drops the mark or the setting that keeps its deployer from deleting it.',
    whatToDo:
      'Put the setting back, unless the resource is meant to go with its object. Then [approve it](check.md#approving-a-change).',
  },
  short: () => 'a protection is removed',
  describe: ({ details: { was, certain } }) => ({
    summary: `This change takes away ${PROTECTIONS[was]}, so ${was === 'deletion-protection' ? 'AWS no longer refuses to delete the resource' : `deleting the object ${certain ? 'will' : 'may'} delete its AWS resource`}.`,
  }),
  fixes: ({ details: { was } }) => [
    {
      stage: 'protect',
      text:
        was === 'deletion-protection'
          ? 'Unless the AWS resource is about to be deleted, turn its deletion protection back on.'
          : `Unless the AWS resource is meant to go with its object, give that the annotation ${DELETION_POLICY}: retain.`,
    },
  ],
});

export const removedProtections = defineCheck({
  topic: 'changes',
  needs: ['repository', 'changes'],
  emits: [protectionRemoved],
  run: ({ repository, changes }) => {
    if (!repository || !changes) return [];
    const added = once(() => groupBy(changes.added, resourceKeyOf));
    return changes.objects.flatMap(({ before, after, isApplied }) => {
      const [first] = before;
      if (!first) return [];
      // Under another name, a new object may take over the AWS resource that the old one has kept.
      const key = isApplied || !before.every(isKept) ? undefined : resourceKeyOf(first);
      const heirs = ((key && added().get(key)) || []).filter(
        ({ declared }) => !areApart(declared.unit, first.declared.unit, repository.tellingWords),
      );
      return (isApplied ? after : heirs).flatMap((judged) =>
        (judged.served ? lossesOf(before, judged) : []).map(({ was, path }) => {
          const details = { was, certain: effectOfDeleting(judged) === 'deletes' };
          const finding = protectionRemoved.finding('warning', subjectOf(judged.declared.object), details, {
            key: was === 'deletion-protection' ? was : undefined,
          });
          return approvable(placed(finding, judged, repository, path), judged, [was, first.declared.object.spec]);
        }),
      );
    });
  },
});

function resourceKeyOf(judged: Judged): string | undefined {
  const [{ apiVersion, kind }, identity] = [judged.declared.object, awsIdentityOf(judged)];
  return identity && canonical([apiVersion, kind, identity]);
}

interface Loss {
  was: ProtectionRemovedDetails['was'];
  path: Path;
}

function lossesOf(before: readonly Judged[], after: Judged): Loss[] {
  const [was = after] = before;
  const [old, { object }] = [was.declared.object, after.declared];
  const isOn = (spec: unknown, field: string): boolean => /^(?:true|ACTIVE|ENABLED)$/.test(String(dig(spec, field)));
  const inAws = Object.keys(isFields(old.spec) && !isMarkedReadOnly(object) ? old.spec : {})
    .filter((field) => /^delet(?:e|ion)Protection/.test(field) && isOn(old.spec, field) && !isOn(object.spec, field))
    .map((field): Loss => ({ was: 'deletion-protection', path: Path.of('spec', field) }));
  if (isKept(after) || effectOfDeleting(after) === 'none') return inAws;
  const mayHaveKept = unknownPolicyOf(was) !== undefined && unknownPolicyOf(was) !== unknownPolicyOf(after);
  if (before.every(isKept) || mayHaveKept) {
    const isOwn = (ownDeletionPolicy(old) ?? 'delete') !== 'delete';
    const lost = isOwn ? 'retain' : isMarkedReadOnly(old) ? 'read-only' : 'inherited';
    const path = Path.of('metadata', 'annotations', lost === 'read-only' ? READ_ONLY : DELETION_POLICY);
    return [...inAws, { was: lost, path }];
  }
  const [former, deployer] = [was.declared.unit.deployer, after.declared.unit.deployer];
  const isSparing = (by: Deployer | undefined, how: Deletion): boolean =>
    by !== undefined && (how === 'cascade' ? !by.cascades : by.prunes === 'never');
  const isUnmarked =
    deployer !== undefined &&
    (['prune', 'cascade'] as const).some(
      (how) =>
        (isSparedBy(deployer.tool, how, old) || (isSparing(former, how) && !isSparing(deployer, how))) &&
        !isSparedBy(deployer.tool, how, object),
    );
  return isUnmarked ? [...inAws, { was: 'mark', path: Path.of('metadata', 'annotations') }] : inAws;
}

/** Without a pin, nothing proves that read-only is obeyed. It is what the author relies on all the same. */
function isKept(judged: Judged): boolean {
  const effect = effectOfDeleting(judged);
  return effect === 'retains' || (effect === undefined && isMarkedReadOnly(judged.declared.object));
}
