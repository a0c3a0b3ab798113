import { resolveAwsIdentity, sharedResourceKey, type AwsIdentity } from '../../domain/ack/identity/aws-identity.ts';
import { isDeletingInAws } from '../../domain/ack/lifecycle/aws-state.ts';
import { findAckFinalizer } from '../../domain/ack/lifecycle/conditions.ts';
import {
  mayBeReadOnly,
  DELETION_POLICY,
  deletionEffect,
  type Namespaces,
} from '../../domain/ack/lifecycle/protection.ts';
import { ADOPTION_FIELDS, isMarkedReadOnly } from '../../domain/ack/lifecycle/annotations.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import { createTargetFinder } from '../../domain/ack/identity/competing-claims.ts';
import { featureSupport } from '../../domain/ack/controller/runtime.ts';
import { ackAnnotation } from '../../domain/ack/names.ts';
import { Path } from '../../domain/crd/path.ts';
import { annotationOf, qualifiedName } from '../../domain/kube/object.ts';
import { subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { environmentsDiffer } from '../../domain/repository/environments.ts';
import { MAX_COMPARED } from '../../domain/repository/manifest-index.ts';
import { groupBy, once, uniqueBy } from '../../lib/collections.ts';
import { canonical } from '../../lib/values.ts';
import { defineCheck, defineRepositoryCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding, SourceLine } from '../../model/finding.ts';
import { toObjectRef, type Fix, type ObjectRef } from '../../model/fix.ts';
import { sentence } from '../../model/message.ts';
import { placeAtField } from '../../model/placement.ts';
import type { Repository, ResolvedManifest } from '../../model/repository-facts.ts';
import { getDeletionEffect, getManifestIdentity, listLookupFields, toAwsResourceKey } from '../repository/shared.ts';
import { findRetainTarget, needsRetainAnnotation, retainFix } from './shared/retain.ts';

export interface ResourceSharedDetails {
  /** The AWS resource's ARN or, failing that, its id or names. */
  awsResource: string;
  /** Every object that manages the AWS resource. */
  affects: Subject[];
  /** True if it is proven that deleting any of the objects retains the AWS resource. */
  retained: boolean;
  /** The objects being deleted that may delete the AWS resource while another object still manages it. */
  leaving?: LeavingObject[];
  /** The objects that need the retain annotation, if that is proven to protect them all. */
  toRetain?: ObjectRef[];
  /** The location of the other object. Set only when checking a repository. */
  otherAt?: SourceLine;
}

export interface LeavingObject {
  target: ObjectRef;
  /** The object has no deletion-policy annotation, and its controller may obey one. */
  needsRetain: boolean;
  /** AWS has accepted the deletion, so retain comes too late. */
  deletingInAws?: true;
}

export const resourceShared: Code<ResourceSharedDetails, 'resource-shared'> = defineCode({
  code: 'resource-shared',
  traits: {
    wait: 'report',
    status: 'failing',
    check: 'report',
    role: 'blocker',
    threatensData: ({ details }) => !details.retained,
  },
  manual: {
    title: 'Several objects manage one AWS resource',
    severity: 'warning',
    meaning:
      "Each object undoes the others' changes, and deleting any can delete the resource. In a repository, their " +
      'specs have the same AWS name.',
    whatToDo: 'Set `retain`, and keep one.',
  },
  explains: () => [{ of: 'drift', strength: 'likely' }],
  scope: ({ affects }) => ({ affects }),
  short: () => 'AWS resource shared with another object',
  describe: ({ details: { awsResource, affects, retained, otherAt } }) => ({
    summary: `More than one object ${otherAt ? 'names this AWS resource. In one account and region, the second fails as it already exists, or' : 'manages this AWS resource:'} each undoes the others' changes${retained ? '' : ', and deleting any may delete it'}.`,
    evidence: [
      sentence`${{ names: affects.map(qualifiedName) }} have ${awsResource}.${otherAt ? ` The other is at ${otherAt.file}:${otherAt.line}.` : ''}`,
    ],
  }),
  fixes: ({ details: { retained, leaving, toRetain } }, { inRepository }) => {
    if (leaving) return leaving.flatMap(protectionFixes);
    if (retained)
      return [
        { stage: 'objects', text: 'Keep one object, and delete the others: their policy keeps the AWS resource.' },
      ];
    if (toRetain)
      return [
        ...toRetain.map((target) =>
          retainFix(target, false, 'Set retain, so that deleting one keeps the AWS resource:'),
        ),
        {
          stage: 'objects',
          text: 'Only then keep one object, and remove the others from their sources and the cluster.',
        },
      ];
    if (inRepository) {
      const text = `If they are meant to be two resources, give the one that is not applied yet another name in AWS. Otherwise keep one: first merge and apply the annotation ${DELETION_POLICY}: retain on the other, and only then remove it.`;
      return [{ stage: 'objects', text }];
    }
    const text = `Keep one object. Give the others the annotation ${DELETION_POLICY}: retain, and only then remove them from their sources and the cluster.`;
    return [{ stage: 'objects', text }];
  },
});

function protectionFixes({ target, needsRetain, deletingInAws }: LeavingObject): Fix[] {
  if (deletingInAws) {
    const text = `Retain on ${qualifiedName(target)} comes too late by itself. If you can cancel the deletion in AWS, set it first, or ACK deletes again. Otherwise save the resource's snapshots or backups: once it is gone, ACK may create an empty one for the object that stays.`;
    return [{ stage: 'protect', text }];
  }
  const warning = `${qualifiedName(target)} is being deleted, but another object still manages its AWS resource. Do not empty, unprotect or delete that resource.`;
  if (needsRetain) return [{ stage: 'protect', text: warning }, retainFix(target, true)];
  const text = `${warning} Unless it is meant to go, set that object's ${DELETION_POLICY} to retain.`;
  return [{ stage: 'protect', text, blocksResume: true }];
}

export const sharedResources = defineCheck({
  topic: 'resources',
  needs: ['resources', 'possibleSharers', 'namespaces'],
  emits: [resourceShared],
  run: ({ resources: examined, possibleSharers, namespaces }) => {
    const resources = [...examined, ...possibleSharers];
    const isExamined = once(() => new Set(examined));
    const findTarget = once(() => createTargetFinder(resources));
    const identify = (resource: ManagedResource): AwsIdentity =>
      resolveAwsIdentity(resource, (...reference) => findTarget()(...reference));
    const byResource = groupBy(resources.filter(isManaging), (resource) =>
      sharedResourceKey(resource, identify(resource)),
    );
    return [...byResource].flatMap(([key, sharers]) => {
      const [first, ...others] =
        key && sharers.length > 1 ? uniqueBy(sharers, ({ object }) => qualifiedName(object.metadata)) : [];
      return first && others.length > 0 && isExamined().has(first)
        ? createFinding(formatIdentity(identify(first)), [first, ...others], namespaces)
        : [];
    });
  },
});

export const conflictingAwsNames = defineRepositoryCheck([resourceShared], (repository) =>
  findNameConflicts(repository).map(({ earlier, later }) => {
    const both = [earlier, later];
    const details = {
      awsResource: Object.values(getManifestIdentity(later) ?? {}).join(' '),
      affects: both.map(({ manifest }) => subjectOf(manifest.object)),
      retained: both.every((each) => getDeletionEffect(each) === 'retains'),
      otherAt: repository.displayLocation(earlier.manifest.locate(['metadata', 'name'])),
    };
    const key = qualifiedName(earlier.manifest.object.metadata);
    const [path = Path.of('metadata', 'annotations', ADOPTION_FIELDS)] = listLookupFields(later);
    return {
      ...resourceShared.finding('warning', subjectOf(later.manifest.object), details, { key }),
      ...placeAtField(repository, later, path),
    };
  }),
);

/** Pairs of manifests in a repository that manage the same AWS resource. */
function findNameConflicts(repository: Repository): { earlier: ResolvedManifest; later: ResolvedManifest }[] {
  const managing = uniqueBy(repository.resolved, ({ manifest }) => manifest).filter(
    ({ resource, manifest }) => resource && !isMarkedReadOnly(manifest.object),
  );
  return [...groupBy(managing, toKeyInAccount)].flatMap(([key, manifests]) =>
    (key === undefined ? [] : manifests).flatMap((later, index) => {
      const earlier = manifests
        .slice(0, Math.min(index, MAX_COMPARED))
        .find((candidate) => mayShareCluster(later, candidate, repository));
      return earlier ? { earlier, later } : [];
    }),
  );
}

function toKeyInAccount(resolved: ResolvedManifest): string | undefined {
  const key = toAwsResourceKey(resolved);
  const inherited = (name: string): string | undefined => annotationOf(resolved.namespace, ackAnnotation(name));
  const region = annotationOf(resolved.manifest.object, ackAnnotation('region')) ?? inherited('default-region');
  return key && canonical([key, region, inherited('owner-account-id'), inherited('team-id')]);
}

function mayShareCluster(
  { manifest: one }: ResolvedManifest,
  { manifest: other }: ResolvedManifest,
  { environmentTokens }: Repository,
): boolean {
  const [a, b] = [one.object.metadata, other.object.metadata];
  const mayBeOneObject = a.name === b.name && (a.namespace === b.namespace || !a.namespace || !b.namespace);
  if (mayBeOneObject || one.template !== undefined || other.template !== undefined) return false;
  if (one.bundle === other.bundle) return true;
  // Overlays of one base, and installs of one chart, usually target different clusters, so they do not conflict.
  const haveOneSource = one.locate(['kind']).file === other.locate(['kind']).file;
  return !haveOneSource && !environmentsDiffer(one, other, environmentTokens);
}

function createFinding(
  awsResource: string,
  managers: [ManagedResource, ...ManagedResource[]],
  namespaces: Namespaces,
): Finding {
  const retains = (manager: ManagedResource): boolean => deletionEffect(manager, namespaces) === 'retains';
  const deleting = managers.filter(({ object }) => object.metadata.deletionTimestamp);
  const leaving = deleting.length < managers.length ? deleting.filter((manager) => !retains(manager)) : [];
  const canRetain = managers.every((manager) => featureSupport('deletion-policy', manager) === 'works');
  const targets = managers.filter((manager) => !retains(manager)).map((each) => findRetainTarget(each, namespaces));
  // Prefer an object being deleted as the subject, so that even a run about other objects includes this finding.
  return resourceShared.finding('warning', subjectOf((leaving[0] ?? managers[0]).object), {
    awsResource,
    affects: managers.map(({ object }) => subjectOf(object)),
    retained: managers.every(retains),
    toRetain:
      canRetain && deleting.length === 0 && targets.every((target) => target !== undefined) ? targets : undefined,
    leaving:
      leaving.length > 0
        ? leaving.map((manager) => ({
            target: toObjectRef(manager),
            needsRetain: needsRetainAnnotation(manager, namespaces),
            deletingInAws: isDeletingInAws(manager) || undefined,
          }))
        : undefined,
  });
}

function isManaging(resource: ManagedResource): boolean {
  return findAckFinalizer(resource.object) !== undefined && !mayBeReadOnly(resource);
}

function formatIdentity({ arn, ids, names }: AwsIdentity): string {
  return arn ?? Object.values(ids)[0] ?? Object.values(names).filter(Boolean).join(' ');
}
