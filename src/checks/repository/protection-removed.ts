import { DELETION_POLICY, ownDeletionPolicy } from '../../domain/ack/lifecycle/protection.ts';
import { READ_ONLY, isMarkedReadOnly } from '../../domain/ack/lifecycle/annotations.ts';
import { Path } from '../../domain/crd/path.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { isKeptBy, type Deletion } from '../../domain/repository/deployers.ts';
import { environmentsDiffer } from '../../domain/repository/environments.ts';
import type { Deployer } from '../../domain/repository/manifests.ts';
import { groupBy, once } from '../../lib/collections.ts';
import { dig, fieldsAt } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { placeAtField } from '../../model/placement.ts';
import type { ResolvedManifest } from '../../model/repository-facts.ts';
import { findPolicyExpression, getDeletionEffect, requireApproval, toAwsResourceKey } from './shared.ts';

export interface ProtectionRemovedDetails {
  /**
   * `inherited`: the namespace's or controller's retain policy. `deletion-protection`: the setting in AWS.
   * `mark`: an annotation or setting that stops the deployer (such as Flux or Argo CD) from deleting the object.
   */
  was: 'retain' | 'read-only' | 'inherited' | 'mark' | 'deletion-protection';
  /** True if it is proven that nothing else retains the AWS resource. */
  certain: boolean;
}

const PROTECTIONS: Record<ProtectionRemovedDetails['was'], string> = {
  retain: 'its retain policy',
  'read-only': 'its read-only annotation',
  inherited: 'the retain policy that it had from its namespace or its controller',
  mark: 'the annotation or setting that keeps its deployer from deleting it',
  'deletion-protection': 'its deletion protection in AWS',
};

export const protectionRemoved: Code<ProtectionRemovedDetails, 'protection-removed'> = defineCode({
  code: 'protection-removed',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: true },
  manual: {
    title: 'The change removes a protection of an AWS resource',
    severity: 'warning',
    meaning:
      'Since `--base`, the object has lost a retain policy, read-only, deletion protection, or what stops its ' +
      'deployer from pruning it.',
    whatToDo: 'Put it back, or [approve it](check.md#approving-a-change).',
  },
  short: () => 'a protection is removed',
  describe: ({ details: { was, certain } }) => ({
    summary: `This change removes ${PROTECTIONS[was]}, so ${was === 'deletion-protection' ? 'AWS no longer refuses to delete the resource' : `deleting the object ${certain ? 'will' : 'may'} delete its AWS resource`}.`,
  }),
  fixes: ({ details: { was } }) => [
    {
      stage: 'protect',
      text:
        was === 'deletion-protection'
          ? 'Turn its deletion protection back on.'
          : `Give the object the annotation ${DELETION_POLICY}: retain.`,
    },
  ],
});

export const removedProtections = defineCheck({
  topic: 'changes',
  needs: ['changes'],
  emits: [protectionRemoved],
  run: ({ changes }) => {
    if (!changes) return [];
    const added = once(() => groupBy(changes.added, toAwsResourceKey));
    return changes.objects.flatMap(({ before, after, isApplied }) => {
      const [prior] = before;
      if (!prior) return [];
      // If a retained object is removed, check any new object that takes over its AWS resource under another name.
      const key = isApplied || !before.every(isKept) ? undefined : toAwsResourceKey(prior);
      const candidates = ((key && added().get(key)) || []).filter(
        ({ manifest }) => !environmentsDiffer(manifest, prior.manifest, changes.head.environmentTokens),
      );
      return (isApplied ? after : candidates).flatMap((resolved) =>
        (resolved.resource ? findLostProtections(before, resolved) : []).map(({ was, path }) => {
          const details = { was, certain: getDeletionEffect(resolved) === 'deletes' };
          const finding = protectionRemoved.finding('warning', subjectOf(resolved.manifest.object), details, {
            key: was === 'deletion-protection' ? was : undefined,
          });
          const placed = { ...finding, ...placeAtField(changes.head, resolved, path) };
          return requireApproval(placed, resolved.manifest, [was, prior.manifest.object.spec], changes.approvals);
        }),
      );
    });
  },
});

interface LostProtection {
  was: ProtectionRemovedDetails['was'];
  path: Path;
}

function findLostProtections(before: readonly ResolvedManifest[], after: ResolvedManifest): LostProtection[] {
  const [prior = after] = before;
  const [old, { object }] = [prior.manifest.object, after.manifest];
  const isOn = (spec: unknown, field: string): boolean => /^(?:true|ACTIVE|ENABLED)$/.test(String(dig(spec, field)));
  const inAws = Object.keys(isMarkedReadOnly(object) ? {} : fieldsAt(old.spec))
    .filter((field) => /^delet(?:e|ion)Protection/.test(field) && isOn(old.spec, field) && !isOn(object.spec, field))
    .map((field): LostProtection => ({ was: 'deletion-protection', path: Path.of('spec', field) }));
  if (isKept(after) || getDeletionEffect(after) === 'none') return inAws;
  const mayHaveKept =
    findPolicyExpression(prior) !== undefined && findPolicyExpression(prior) !== findPolicyExpression(after);
  if (before.every(isKept) || mayHaveKept) {
    const isOwn = (ownDeletionPolicy(old) ?? 'delete') !== 'delete';
    const lost = isOwn ? 'retain' : isMarkedReadOnly(old) ? 'read-only' : 'inherited';
    const path = Path.of('metadata', 'annotations', lost === 'read-only' ? READ_ONLY : DELETION_POLICY);
    return [...inAws, { was: lost, path }];
  }
  const [former, deployer] = [prior.manifest.bundle.deployer, after.manifest.bundle.deployer];
  const neverDeletes = (by: Deployer | undefined, how: Deletion): boolean =>
    by !== undefined && (how === 'cascade' ? !by.cascades : by.prunes === 'never');
  const losesKeepSetting =
    deployer !== undefined &&
    (['prune', 'cascade'] as const).some(
      (how) =>
        (isKeptBy(deployer.tool, how, old) || (neverDeletes(former, how) && !neverDeletes(deployer, how))) &&
        !isKeptBy(deployer.tool, how, object),
    );
  return losesKeepSetting ? [...inAws, { was: 'mark', path: Path.of('metadata', 'annotations') }] : inAws;
}

/** Counts read-only as kept even if no pinned version proves that it is obeyed, since the author relies on it. */
function isKept(resolved: ResolvedManifest): boolean {
  const effect = getDeletionEffect(resolved);
  return effect === 'retains' || (effect === undefined && isMarkedReadOnly(resolved.manifest.object));
}
