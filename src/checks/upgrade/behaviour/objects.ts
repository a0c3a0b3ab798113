// Finds the objects that a new version treats differently, even though no other check would report them.
import type { RuntimeFeature } from '../../../domain/ack/controller/runtime-behaviours.ts';
import { featureSupport } from '../../../domain/ack/controller/runtime.ts';
import { findAckFinalizer } from '../../../domain/ack/lifecycle/conditions.ts';
import { deletionEffect, retentionSupport, type Namespaces } from '../../../domain/ack/lifecycle/protection.ts';
import { isMarkedReadOnly } from '../../../domain/ack/lifecycle/annotations.ts';
import { ackAnnotation } from '../../../domain/ack/names.ts';
import { findReferences } from '../../../domain/ack/references/reference-targets.ts';
import { findSecretReferences } from '../../../domain/ack/references/secret-references.ts';
import type { ObjectInUpgrade, ReviewableUpgrade } from '../../../domain/ack/upgrade/upgrade.ts';
import { annotationOf } from '../../../domain/kube/object.ts';
import { subjectOf } from '../../../domain/kube/subject.ts';
import { groupBy } from '../../../lib/collections.ts';
import { listOf } from '../../../lib/phrases.ts';
import type { Severity } from '../../../model/finding.ts';
import type { UpgradeText } from '../shared.ts';
import type { BehaviourChange, ObjectChange, UpgradeChangesBehaviourDetails } from './details.ts';
import { fieldChanges } from './fields.ts';

const startsToObey = (feature: RuntimeFeature, { now, next }: ObjectInUpgrade): boolean =>
  featureSupport(feature, now) === 'ignored' && featureSupport(feature, next) !== 'ignored';

function findObjectChanges(entry: ObjectInUpgrade, namespaces: Namespaces): BehaviourChange[] {
  const { now, next } = entry;
  const { object } = now;
  const isElsewhere = ({ namespace }: { namespace?: string }): boolean =>
    Boolean(namespace) && namespace !== object.metadata.namespace;
  const isCrossNamespaceChecked =
    startsToObey('cross-namespace-switch', entry) &&
    [...findReferences(object.spec), ...findSecretReferences(object)].some(isElsewhere);
  const refusesCrossNamespace = next.owner?.settings?.crossNamespace === false;
  const willRetain = deletionEffect(next, namespaces) === 'retains';
  const isManaged = findAckFinalizer(object) !== undefined;
  const isDeletionWaiting =
    object.metadata.deletionTimestamp !== undefined && isManaged && (!now.owner || now.owner.outage !== undefined);
  const team = annotationOf(namespaces.get(object.metadata.namespace ?? ''), ackAnnotation('team-id'));
  const adoptionPolicy = annotationOf(object, ackAnnotation('adoption-policy'));
  const rules: [ObjectChange, Severity, applies: boolean][] = [
    ['protection-ends', 'error', !willRetain && deletionEffect(now, namespaces) === 'retains'],
    // People stop a controller to pause an accidental deletion, and the upgrade would start it again.
    ['deletion-resumes', 'error', isDeletionWaiting && next.owner !== undefined && !willRetain],
    ['cross-namespace-refused', 'error', isCrossNamespaceChecked && refusesCrossNamespace],
    ['read-only-wakes', 'warning', isMarkedReadOnly(object) && startsToObey('read-only', entry)],
    // ACK skips adoption for an object that it already manages, hence `!isManaged`.
    [
      'adoption-wakes',
      'warning',
      adoptionPolicy !== undefined && !isManaged && startsToObey('adoption-by-annotation', entry),
    ],
    ['team-role-wakes', 'warning', team !== undefined && startsToObey('team-roles', entry)],
    [
      'reference-namespace-wakes',
      'warning',
      startsToObey('cross-namespace-references', entry) && findReferences(object.spec).some(isElsewhere),
    ],
    [
      'retain-wakes',
      'info',
      retentionSupport(now, namespaces) === 'ignored' && retentionSupport(next, namespaces) === 'works',
    ],
    ['cross-namespace-discouraged', 'info', isCrossNamespaceChecked && !refusesCrossNamespace],
  ];
  return rules.flatMap(([change, severity, applies]) =>
    applies ? { change, severity, objects: [subjectOf(object)] } : [],
  );
}

export function objectChanges(upgrade: ReviewableUpgrade, namespaces: Namespaces): BehaviourChange[] {
  const byChange = groupBy(
    upgrade.objects.flatMap((entry) => findObjectChanges(entry, namespaces)),
    ({ change }) => change,
  );
  const byKind = groupBy(
    upgrade.objects.map(({ now }) => now.object),
    ({ kind }) => kind,
  );
  return [
    ...[...byChange.values()].map((group) => ({ ...group[0], objects: group.flatMap(({ objects = [] }) => objects) })),
    ...[...byKind].flatMap(([kind, objects]) => fieldChanges(upgrade, kind, objects)),
  ];
}

export function objectChangeTexts(details: UpgradeChangesBehaviourDetails): Record<ObjectChange, UpgradeText> {
  const { to, paths = [], knownHarm, crdComesWithController } = details;
  const fields = listOf(paths, Infinity);
  return {
    'protection-ends': {
      summary: `Deleting these objects keeps their AWS resources today, and may not with ${to} and the release's values.`,
      todo: 'protect AWS resources',
      advice:
        'Annotate these objects with services.k8s.aws/deletion-policy=retain, or put the setting that keeps them into the values.',
    },
    'deletion-resumes': {
      summary: `These objects are being deleted, and no controller acts on them now. Once ${to} runs, it may delete their AWS resources.`,
      todo: 'review pending deletions',
      advice:
        'To keep an AWS resource, annotate its object with services.k8s.aws/deletion-policy=retain. If the deletions are meant, pass --ignore upgrade-changes-behaviour once nothing else has that code.',
    },
    'values-not-restored': {
      summary: `The new CRD has dropped what these objects had under the old name of ${fields}, and it has not been put back. ${to} would act on them without it.`,
      todo: 'put values back',
      advice: `Set ${fields} from the backup, or apply the objects' source with the new name.`,
    },
    'cross-namespace-refused': {
      summary: `${to} reads enableCrossNamespace, which is off, and will refuse references to other namespaces.`,
      todo: 'fix references',
      advice: 'Move what these objects refer to into their own namespace, or turn enableCrossNamespace on.',
    },
    'read-only-wakes': {
      summary: `${to} obeys the read-only annotation, which is ignored today. It will no longer create, update or delete these AWS resources.`,
      todo: 'review read-only',
      advice: 'Remove the read-only annotation from those of these objects that ACK should go on managing.',
    },
    'adoption-wakes': {
      summary: `${to} obeys the adoption annotations, which are ignored today. It will take over the AWS resources that they name, and may overwrite the specs or update AWS to them.`,
      todo: 'review adoptions',
      advice:
        'Check what these objects would adopt, and give them deletion-policy: retain unless deleting them should delete it.',
    },
    'team-role-wakes': {
      summary: `${to} obeys the team-id annotation of these objects' namespaces, and will use the team's IAM role for them.`,
      todo: 'review team roles',
      advice: "Check that ack-role-team-map gives each team a role in its objects' own account.",
    },
    'reference-namespace-wakes': {
      summary: `${to} follows a reference's namespace, which is ignored today, so these references may come to mean other AWS resources.`,
      todo: 'review references',
      advice: 'Check that the namespace in each reference of these objects is the one that is meant.',
    },
    'retain-wakes': {
      summary: `${to} obeys a retain policy that is ignored today, so deleting these objects will keep their AWS resources.`,
    },
    'cross-namespace-discouraged': {
      summary: `${to} still allows references to other namespaces, and marks these objects with an advisory. A later version is to refuse them unless enableCrossNamespace is set.`,
    },
    'becomes-immutable': { summary: `${to} refuses a change to ${fields}. The present values stay.` },
    'starts-being-compared': {
      summary: `${to} compares ${fields} with AWS, which is not done today, and will update AWS where they differ.`,
      todo: 'compare specs with AWS',
      advice: `Check that ${fields} says what AWS has now.`,
    },
    'starts-being-managed': {
      summary: `${to} starts to manage ${fields}, which the specs leave out. What was set there outside ACK may be reset.`,
      todo: 'compare specs with AWS',
      advice: `Where AWS has a setting for ${fields} that was made outside ACK, put it into the spec ${crdComesWithController ? 'before the new controller starts. The CRD drops the field until the version changes, so change that with the replicas at 0, then the spec, and then the replicas' : 'now that the CRD has the field'}.${knownHarm ? ` ${knownHarm}` : ''}`,
    },
    'gains-fields': { summary: `${to} also compares ${fields} with AWS, which the specs leave out.` },
  };
}
