// The objects that a new version treats differently, although nothing will be wrong with them.
import { ackFinalizerOf } from '../../../domain/ack/lifecycle/conditions.ts';
import { ackAnnotation } from '../../../domain/ack/names.ts';
import { deletionEffect, retention, type Namespaces } from '../../../domain/ack/lifecycle/protection.ts';
import { isMarkedReadOnly } from '../../../domain/ack/lifecycle/read-only.ts';
import { referencesIn } from '../../../domain/ack/references/reference-targets.ts';
import type { RuntimeFeature } from '../../../domain/ack/controller/runtime-behaviours.ts';
import { supportOf } from '../../../domain/ack/controller/runtime.ts';
import { secretReferencesIn } from '../../../domain/ack/references/secret-references.ts';
import type { ObjectInUpgrade, Span, Upgrade } from '../../../domain/ack/upgrade/upgrade.ts';
import { annotationOf, type KubeObject } from '../../../domain/kube/object.ts';
import { subjectOf } from '../../../domain/kube/subject.ts';
import { groupBy } from '../../../lib/collections.ts';
import { listOf } from '../../../lib/phrases.ts';
import type { Severity } from '../../../model/finding.ts';
import type { ChangeWords, Changed, ObjectChange, UpgradeChangesBehaviourDetails } from './details.ts';
import { fieldChanges } from './fields.ts';

type Test = (object: ObjectInUpgrade, namespaces: Namespaces) => boolean;

const wakes = (feature: RuntimeFeature, { now, next }: ObjectInUpgrade): boolean =>
  supportOf(feature, now) === 'ignored' && supportOf(feature, next) !== 'ignored';

const crosses = (object: KubeObject, targets: { namespace?: string }[]): boolean =>
  targets.some(({ namespace }) => namespace && namespace !== object.metadata.namespace);

const meetsSwitch = (each: ObjectInUpgrade): boolean => {
  const { object } = each.now;
  return (
    wakes('cross-namespace-switch', each) &&
    crosses(object, [...referencesIn(object.spec), ...secretReferencesIn(object)])
  );
};

const TESTS: [ObjectChange, Severity, Test][] = [
  [
    'protection-ends',
    'error',
    ({ now, next }, namespaces) =>
      deletionEffect(now, namespaces) === 'retains' && deletionEffect(next, namespaces) !== 'retains',
  ],
  [
    'deletion-resumes',
    'error',
    // Stopping the controller is how people hold back a deletion that they did not mean.
    ({ now, next }, namespaces) =>
      now.object.metadata.deletionTimestamp !== undefined &&
      ackFinalizerOf(now.object) !== undefined &&
      (!now.owner || now.owner.outage !== undefined) &&
      next.owner !== undefined &&
      deletionEffect(next, namespaces) !== 'retains',
  ],
  [
    'cross-namespace-refused',
    'error',
    (each) => meetsSwitch(each) && each.next.owner?.settings?.crossNamespace === false,
  ],
  ['read-only-wakes', 'warning', (each) => isMarkedReadOnly(each.now.object) && wakes('read-only', each)],
  [
    'adoption-wakes',
    'warning',
    // An object that ACK already manages is never adopted.
    (each) =>
      annotationOf(each.now.object, ackAnnotation('adoption-policy')) !== undefined &&
      !ackFinalizerOf(each.now.object) &&
      wakes('adoption-by-annotation', each),
  ],
  [
    'team-role-wakes',
    'warning',
    (each, namespaces) =>
      annotationOf(namespaces.get(each.now.object.metadata.namespace ?? ''), ackAnnotation('team-id')) !== undefined &&
      wakes('team-roles', each),
  ],
  [
    'reference-namespace-wakes',
    'warning',
    (each) => wakes('cross-namespace-references', each) && crosses(each.now.object, referencesIn(each.now.object.spec)),
  ],
  [
    'retain-wakes',
    'info',
    ({ now, next }, namespaces) => retention(now, namespaces) === 'ignored' && retention(next, namespaces) === 'works',
  ],
  [
    'cross-namespace-discouraged',
    'info',
    (each) => meetsSwitch(each) && each.next.owner?.settings?.crossNamespace !== false,
  ],
];

export function objectChanges(upgrade: Upgrade & { span: Span }, namespaces: Namespaces): Changed<ObjectChange>[] {
  const byKind = groupBy(upgrade.objects, ({ now }) => now.object.kind);
  return [
    ...TESTS.map(([change, severity, applies]) => ({
      change,
      severity,
      objects: upgrade.objects.filter((each) => applies(each, namespaces)).map(({ now }) => subjectOf(now.object)),
    })),
    ...[...byKind].flatMap(([kind, same]) =>
      fieldChanges(
        upgrade,
        kind,
        same.map(({ now }) => now.object),
      ),
    ),
  ].filter(({ objects }) => objects?.length);
}

export function objectWords(
  change: ObjectChange,
  { to, paths = [], knownHarm, crdComesAlong }: UpgradeChangesBehaviourDetails,
): ChangeWords {
  const fields = listOf(paths, Infinity);
  return {
    'protection-ends': {
      says: `Deleting these objects keeps their AWS resources today, and may not with ${to} and the release's values.`,
      todo: 'protect AWS resources',
      advice:
        'Annotate these objects with services.k8s.aws/deletion-policy=retain, or put the setting that keeps them into the values.',
    },
    'deletion-resumes': {
      says: `These objects are being deleted, and no controller acts on them now. Once ${to} runs, it may delete their AWS resources.`,
      todo: 'review pending deletions',
      advice:
        'To keep an AWS resource, annotate its object with services.k8s.aws/deletion-policy=retain. If the deletions are meant, pass --ignore upgrade-changes-behaviour once nothing else has that code.',
    },
    'values-not-restored': {
      says: `The new CRD has dropped what these objects had under the old name of ${fields}, and it has not been put back. ${to} would act on them without it.`,
      todo: 'put values back',
      advice: `Set ${fields} from the backup, or apply the objects' source with the new name.`,
    },
    'cross-namespace-refused': {
      says: `${to} reads enableCrossNamespace, which is off, and will refuse references to other namespaces.`,
      todo: 'mend references',
      advice: 'Move what these objects refer to into their own namespace, or turn enableCrossNamespace on.',
    },
    'read-only-wakes': {
      says: `${to} obeys the read-only annotation, which is ignored today. It will no longer create, update or delete these AWS resources.`,
      todo: 'review read-only',
      advice: 'Remove the read-only annotation from those of these objects that ACK should go on managing.',
    },
    'adoption-wakes': {
      says: `${to} obeys the adoption annotations, which are ignored today. It will take over the AWS resources that they name, and may overwrite the specs or update AWS to them.`,
      todo: 'review adoptions',
      advice:
        'Check what these objects would adopt, and give them deletion-policy: retain unless deleting them should delete it.',
    },
    'team-role-wakes': {
      says: `${to} obeys the team-id annotation of these objects' namespaces, and will use the team's IAM role for them.`,
      todo: 'review team roles',
      advice: "Check that ack-role-team-map gives each team a role in its objects' own account.",
    },
    'reference-namespace-wakes': {
      says: `${to} follows a reference's namespace, which is ignored today, so these references may come to mean other AWS resources.`,
      todo: 'review references',
      advice: 'Check that the namespace in each reference of these objects is the one that is meant.',
    },
    'retain-wakes': {
      says: `${to} obeys a retain policy that is ignored today, so deleting these objects will keep their AWS resources.`,
    },
    'cross-namespace-discouraged': {
      says: `${to} still allows references to other namespaces, and marks these objects with an advisory. A later version is to refuse them unless enableCrossNamespace is set.`,
    },
    'becomes-immutable': { says: `${to} refuses a change to ${fields}. The present values stay.` },
    'starts-being-compared': {
      says: `${to} compares ${fields} with AWS, which is not done today, and will update AWS where they differ.`,
      todo: 'compare specs with AWS',
      advice: `Check that ${fields} says what AWS has now.`,
    },
    'starts-being-managed': {
      says: `${to} starts to manage ${fields}, which the specs leave out. What was set there outside ACK may be reset.`,
      todo: 'compare specs with AWS',
      advice: `Where AWS has a setting for ${fields} that was made outside ACK, put it into the spec ${crdComesAlong ? 'before the new controller starts. The CRD drops the field until the version changes, so change that with the replicas at 0, then the spec, and then the replicas' : 'now that the CRD has the field'}.${knownHarm ? ` ${knownHarm}` : ''}`,
    },
    'gains-fields': { says: `${to} also compares ${fields} with AWS, which the specs leave out.` },
  }[change];
}
