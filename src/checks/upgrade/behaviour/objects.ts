// Finds the objects that a new version treats differently, even though no other check would report them.
import type { RuntimeFeature } from '../../../domain/ack/controller/runtime-behaviours.ts';
import { featureSupport } from '../../../domain/ack/controller/runtime.ts';
import { findAckFinalizer } from '../../../domain/ack/lifecycle/conditions.ts';
import { deletionEffect, retentionSupport, type Namespaces } from '../../../domain/ack/lifecycle/protection.ts';
import { adoptionPolicyOf, isMarkedReadOnly } from '../../../domain/ack/lifecycle/annotations.ts';
import { ackAnnotation } from '../../../domain/ack/names.ts';
import { findReferences } from '../../../domain/ack/references/reference-targets.ts';
import { findSecretReferences } from '../../../domain/ack/references/secret-references.ts';
import type { ObjectInUpgrade, ReviewableUpgrade } from '../../../domain/ack/upgrade/upgrade.ts';
import { annotationOf } from '../../../domain/kube/object.ts';
import { formatSubject, subjectOf } from '../../../domain/kube/subject.ts';
import { groupBy } from '../../../lib/collections.ts';
import { count, listOf } from '../../../lib/phrases.ts';
import type { Severity } from '../../../model/finding.ts';
import { objectRef } from '../../../model/fix.ts';
import { IGNORE_ADVICE, type UpgradeText } from '../shared.ts';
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
  const adoptionPolicy = adoptionPolicyOf(object);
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
  const target = objectRef(now.crd.metadata.name, object.metadata);
  return rules.flatMap(([change, severity, applies]) => {
    const toRetain = change === 'protection-ends' || change === 'deletion-resumes' ? [target] : undefined;
    return applies ? { change, severity, objects: [subjectOf(object)], toRetain } : [];
  });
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
    ...[...byChange.values()].map((group) => ({
      ...group[0],
      objects: group.flatMap(({ objects = [] }) => objects),
      toRetain: group[0].toRetain && group.flatMap(({ toRetain = [] }) => toRetain),
    })),
    ...[...byKind].flatMap(([kind, objects]) => fieldChanges(upgrade, kind, objects)),
  ];
}

export function objectChangeTexts(details: UpgradeChangesBehaviourDetails): Record<ObjectChange, UpgradeText> {
  const { to, objects = [], paths = [], knownHarm, crdComesWithController } = details;
  const [fields, names] = [listOf(paths, Infinity), listOf(objects.map(formatSubject))];
  const some = count(objects.length, 'object');
  return {
    'protection-ends': {
      summary: `With ${to} and the release's values, deleting ${names} may delete AWS resources that are kept today.`,
      todo: 'protect AWS resources',
      advice: 'Keep those AWS resources with a retain annotation, in the source too:',
    },
    'deletion-resumes': {
      summary: `The deletion of ${names} waits for a controller. Once ${to} runs, it may delete AWS resources.`,
      todo: 'review pending deletions',
      advice: `If the deletions are meant, skip this, and ${IGNORE_ADVICE} Otherwise keep the AWS resources:`,
    },
    'values-not-restored': {
      summary: `The new CRD has dropped what ${some} had under the old name of ${fields}, and ${to} would act without it.`,
      todo: 'put values back',
      advice: `Set ${fields} of ${names} from the backup, or apply the source with the new name.`,
    },
    'cross-namespace-refused': {
      summary: `${to} refuses references to other namespaces, since enableCrossNamespace is off.`,
      todo: 'fix references',
      advice: `Keep the references of ${names} within one namespace, or turn enableCrossNamespace on.`,
    },
    'read-only-wakes': {
      summary: `${to} starts to obey the read-only annotation of ${some}, and so stops creating, updating and deleting in AWS.`,
      todo: 'review read-only',
      advice: `If ACK is to go on managing ${names}, remove the read-only annotation.`,
    },
    'adoption-wakes': {
      summary: `${to} starts to obey the adoption annotations of ${some}. It takes over the AWS resources that they name, and may overwrite the specs or update AWS.`,
      todo: 'review adoptions',
      advice: `Check what ${names} would adopt. Set deletion-policy: retain, unless deleting the object should delete that too.`,
    },
    'team-role-wakes': {
      summary: `${to} starts to obey a namespace's team-id annotation, and will use the team's IAM role for ${some}.`,
      todo: 'review team roles',
      advice: `Check that ack-role-team-map gives the team of ${names} a role in the account that is used today.`,
    },
    'reference-namespace-wakes': {
      summary: `${to} starts to follow a reference's namespace, so the references of ${some} may come to mean other AWS resources.`,
      todo: 'review references',
      advice: `Check that each reference of ${names} has the namespace that is meant.`,
    },
    'retain-wakes': {
      summary: `${to} starts to obey the retain policy of ${some}, so a deletion will keep the AWS resource.`,
    },
    'cross-namespace-discouraged': {
      summary: `${to} marks references to other namespaces with an advisory. A later version is to refuse them unless enableCrossNamespace is set.`,
    },
    'becomes-immutable': { summary: `${to} refuses a change to ${fields}. The present values stay.` },
    'starts-being-compared': {
      summary: `${to} starts to compare ${fields} with AWS, and will update AWS where they differ.`,
      todo: 'compare specs with AWS',
      advice: `In ${names}, check that ${fields} ${paths.length > 1 ? 'say' : 'says'} what AWS has now.`,
    },
    'starts-being-managed': {
      summary: `${to} starts to manage ${fields}, and may reset what was set outside ACK.`,
      todo: 'compare specs with AWS',
      advice: `Copy any setting that AWS has for ${fields} into ${names}${crdComesWithController ? ' before the new controller starts. The CRD comes with the version, so change that with the replicas at 0, then the spec, and then the replicas' : ''}.${knownHarm ? ` ${knownHarm}` : ''}`,
    },
    'gains-fields': { summary: `${to} also compares ${fields} with AWS, which the specs leave out.` },
  };
}
