import { DELETION_POLICY, ownDeletionPolicy, type DeletionEffect } from '../../domain/ack/lifecycle/protection.ts';
import { isMarkedReadOnly } from '../../domain/ack/lifecycle/annotations.ts';
import { Path } from '../../domain/crd/path.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import { subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { findKeepAnnotations } from '../../domain/repository/deployers.ts';
import { environmentsDiffer } from '../../domain/repository/environments.ts';
import { groupBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { canonical } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { placeAtField } from '../../model/placement.ts';
import type { Removal, ResolvedManifest } from '../../model/repository-facts.ts';
import { getDeletionEffect, getManifestIdentity, requireApproval } from './shared.ts';

export interface ResourceRemovedDetails {
  /** True if it is proven that nothing retains the AWS resource. Otherwise a setting outside the repository might. */
  certain: boolean;
  /** A new object for the same AWS resource. */
  renamedTo?: Subject;
  cause: Removal['cause'];
  /** The deployer (such as a Flux Kustomization), overlay, Namespace, CRD or setting that `cause` refers to. */
  by?: string;
  /** Annotations on the object that are meant to prevent its deletion but have no effect here. */
  ignoredAnnotations?: string[];
}

const CAUSES: Record<Removal['cause'], (by?: string) => string> = {
  removed: () => 'removes the object',
  withdrawn: (by) => `leaves the file, but ${by} no longer deploys the object`,
  moved: (by) => `takes the object from ${by}, which prunes it unless its new deployer is quicker`,
  cascade: (by) => `deletes ${by}, and the object with it`,
  uninstall: (by) => `makes Flux uninstall ${by} before it installs it again, which deletes the object`,
  holder: (by) => `deletes ${by}, and the object with it`,
  recreated: (by) => `applies the object under ${by}, which deletes it and creates it again`,
};

export const resourceRemoved: Code<ResourceRemovedDetails, 'resource-removed'> = defineCode({
  code: 'resource-removed',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: true },
  manual: {
    title: 'The change deletes an object, and its AWS resource',
    severity: 'error',
    meaning:
      'The change [deletes the object](check.md#what-a-change-deletes), as a rename or removing its deployer does. ' +
      'ACK then deletes the AWS resource.',
    whatToDo: 'First merge and apply only a `retain` policy, or [approve it](check.md#approving-a-change).',
  },
  short: () => 'deleted by the change',
  describe: ({ details: { certain, renamedTo, cause, by, ignoredAnnotations } }) => ({
    summary: `This change ${renamedTo ? `renames the object to ${qualifiedName(renamedTo)}, which deletes the old one` : CAUSES[cause](by)}. ACK ${certain ? 'then deletes' : 'may then delete'} its AWS resource.`,
    evidence: [
      ...(ignoredAnnotations
        ? [
            `${listOf(ignoredAnnotations)} does not keep it: nothing shows that the tool which deletes it obeys that here.`,
          ]
        : []),
      ...(certain ? [] : ['Only a setting outside the repository could keep it.']),
    ],
  }),
  fixes: ({ details: { renamedTo } }) => [
    {
      stage: 'protect',
      text: `To keep the AWS resource, first merge and apply a change that only adds the annotation ${DELETION_POLICY}: retain${renamedTo ? ', and have the new object adopt the resource' : ''}.`,
    },
  ],
});

export const removedResources = defineCheck({
  topic: 'changes',
  needs: ['changes'],
  emits: [resourceRemoved],
  run: ({ changes }) => {
    if (!changes) return [];
    const gone = changes.objects.flatMap(({ before, after, removal, whenDeleted }) =>
      removal ? before.map((resolved) => ({ resolved, removal, whenDeleted, left: after[0] })) : [],
    );
    const successors = groupBy(gone.length > 0 ? changes.added : [], toRenameKey);
    return gone.flatMap(({ resolved, removal, whenDeleted, left }) => {
      const { resource, manifest } = resolved;
      const effects = [resolved, ...whenDeleted.filter((each) => each.resource)].map(getProvenEffect);
      if (!resource || effects.every((effect) => effect === 'retains' || effect === 'none')) return [];
      const { cause, by } = removal;
      const { metadata } = manifest.object;
      const renamed = (cause === 'removed' ? (successors.get(toRenameKey(resolved)) ?? []) : []).filter(
        // An object added in another environment is a different AWS resource, so it is not a rename.
        ({ manifest: { object, bundle } }) =>
          qualifiedName(object.metadata) !== qualifiedName(metadata) &&
          !environmentsDiffer(bundle, manifest.bundle, changes.head.environmentTokens),
      );
      const successor = renamed.find((each) => each.manifest.bundle.id === manifest.bundle.id) ?? renamed[0];
      const annotations = findKeepAnnotations(manifest.object);
      const details = {
        certain: effects.every((effect) => effect === 'deletes'),
        renamedTo: successor && subjectOf(successor.manifest.object),
        cause,
        by,
        ignoredAnnotations: annotations.length > 0 ? annotations : undefined,
      };
      const finding = resourceRemoved.finding('error', subjectOf(manifest.object), details);
      const moved = successor?.manifest.object.metadata.name === metadata.name;
      const place = successor
        ? placeAtField(changes.head, successor, Path.of('metadata', moved ? 'namespace' : 'name'))
        : placeAtField(left ? changes.head : changes.base, left ?? resolved, Path.of('metadata', 'name'));
      // One template can render several objects, so include the name to keep their removals distinct.
      const duplicateKey = `${place.field} ${metadata.name}`;
      const placed = { ...finding, ...place, duplicateKey, declaredBy: manifest.object };
      return requireApproval(placed, manifest, [cause, by, manifest.object.spec], changes.approvals);
    });
  },
});

/** Distrusts an inherited retain policy that may belong to another environment, such as staging's Namespace. */
function getProvenEffect(resolved: ResolvedManifest): DeletionEffect | undefined {
  const [effect, { object }] = [getDeletionEffect(resolved), resolved.manifest];
  const isInherited = ownDeletionPolicy(object) === undefined && !isMarkedReadOnly(object);
  return effect === 'retains' && isInherited && resolved.settingsMayNotApply ? undefined : effect;
}

/** A key that stays the same when the object is renamed. */
function toRenameKey(resolved: ResolvedManifest): string {
  const { apiVersion, kind, spec } = resolved.manifest.object;
  return canonical([apiVersion, kind, getManifestIdentity(resolved) ?? spec]);
}
