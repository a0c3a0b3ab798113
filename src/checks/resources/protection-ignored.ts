import { SHARED_GROUP, ackAnnotation, serviceOfGroup } from '../../domain/ack/names.ts';
import {
  DELETION_POLICY,
  deletionEffect,
  namespacePolicyKey,
  namespaceSupport,
  ownDeletionPolicy,
  retentionSupport,
  type DeletionEffect,
  type Namespaces,
} from '../../domain/ack/lifecycle/protection.ts';
import { READ_ONLY, isMarkedReadOnly } from '../../domain/ack/lifecycle/annotations.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import type { RuntimeFeature } from '../../domain/ack/controller/runtime-behaviours.ts';
import {
  firstReleaseWith,
  featureGateSetting,
  inferRuntimeRange,
  runtimeSupport,
  featureSupport,
} from '../../domain/ack/controller/runtime.ts';
import { whyNamespaceIgnored } from '../../domain/ack/controller/settings.ts';
import { Path } from '../../domain/crd/path.ts';
import { annotationOf, labelOf, type KubeObject } from '../../domain/kube/object.ts';
import { subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import { dig } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { objectRef, type Fix } from '../../model/fix.ts';
import { upgradeController } from '../shared/upgrade-controller.ts';
import { needsRetainAnnotation, retainFix } from './shared/retain.ts';

export type ProtectionProblem =
  | 'namespace-form-on-object'
  | 'object-form-on-namespace'
  | 'label'
  | 'misspelt'
  | 'one-namespace'
  | 'carm-off'
  | 'system-namespace'
  | 'own-namespace'
  | 'environment-only'
  | 'read-only-gate-off'
  | 'read-only-gate-unlisted'
  | 'version-too-old';

export interface ProtectionIgnoredDetails {
  problem: ProtectionProblem;
  key: string;
  resource: string;
  beingDeleted?: true;
  /** The controller's version does not show whether the setting works. */
  unproven?: true;
  /** What deleting the object does in AWS, if that is proven. */
  effect?: DeletionEffect;
  /** The object should get the retain annotation. */
  needsRetain?: true;
  /** For `version-too-old`: the controller's first release that obeys the setting. */
  worksFrom?: string;
}

export const protectionIgnored: Code<ProtectionIgnoredDetails, 'protection-ignored'> = defineCode({
  code: 'protection-ignored',
  traits: {
    wait: ({ severity }) => (severity === 'error' ? 'fail' : 'report'),
    status: 'failing',
    check: 'report-if-value-known',
    role: 'none',
    threatensData: ({ details }) => details.effect !== 'retains',
  },
  manual: {
    title: 'A retain or read-only setting has no effect',
    severity: 'error; warning where it depends on the version',
    meaning:
      'The setting is misplaced, switched off, or too new for the controller, so deleting the object can [delete ' +
      'the resource](ownership.md#protection).',
    whatToDo: 'First paste the annotation, and add it to the source. `read-only` needs the ReadOnlyResources gate.',
  },
  scope: ({ problem, key }) => ({
    editAt: { path: Path.of('metadata', problem === 'label' ? 'labels' : 'annotations', key) },
  }),
  short: () => 'retain or read-only is ignored',
  describe: ({ details }) => ({ summary: formatSummary(details) }),
  fixes: ({ subject, details }) => {
    const { problem, resource, beingDeleted = false, needsRetain } = details;
    const text = FIXES[problem];
    // A change of the chart's values rolls the controller out, even one that was scaled to zero.
    const wait = needsRetain && beingDeleted ? 'Do not start or redeploy the controller before retain is set. ' : '';
    return [
      ...(needsRetain ? [retainFix(objectRef(resource, subject), beingDeleted)] : []),
      ...(problem === 'version-too-old' ? [upgradeFix(subject, details)] : []),
      ...(text ? [{ stage: 'protect', text: wait + text } as const] : []),
    ];
  },
});

export const ignoredProtections = defineCheck({
  topic: ['resources', 'manifests'],
  needs: ['resources', 'namespaces'],
  emits: [protectionIgnored],
  run: ({ resources, namespaces }) =>
    resources
      // Skip the shared services.k8s.aws kinds, which have no AWS resource to protect.
      .filter(({ crd }) => crd.spec.group !== SHARED_GROUP)
      .flatMap((resource) =>
        [checkReadOnly(resource), checkRetain(resource, namespaces)].flatMap((fault) =>
          fault ? faultToFinding(fault, resource, namespaces) : [],
        ),
      ),
});

type Fault = Pick<ProtectionIgnoredDetails, 'problem' | 'key' | 'unproven' | 'worksFrom'>;

function faultToFinding(fault: Fault, resource: ManagedResource, namespaces: Namespaces): Finding {
  const { object, crd } = resource;
  const details: ProtectionIgnoredDetails = {
    ...fault,
    resource: crd.metadata.name,
    beingDeleted: object.metadata.deletionTimestamp ? true : undefined,
    effect: deletionEffect(resource, namespaces),
    needsRetain: needsRetainAnnotation(resource, namespaces) || undefined,
  };
  return protectionIgnored.finding(fault.unproven ? 'warning' : 'error', subjectOf(object), details, {
    key: fault.key,
  });
}

function checkReadOnly(resource: ManagedResource): Fault | undefined {
  const settings = resource.owner?.settings;
  if (!settings || settings.unreadFlags.has('feature-gates') || !isMarkedReadOnly(resource.object)) return undefined;
  if (isTooOldFor('read-only', resource)) return versionFault('read-only', READ_ONLY, resource);
  const support = featureSupport('read-only', resource);
  const gate = featureGateSetting('read-only', resource.owner);
  if (gate === false) return { problem: 'read-only-gate-off', key: READ_ONLY };
  // Every chart that supports the gate lists it, so warn only if it is not listed.
  if (support === 'works' || (gate && support === 'unproven')) return undefined;
  return support === 'ignored'
    ? { problem: 'read-only-gate-off', key: READ_ONLY }
    : { problem: 'read-only-gate-unlisted', key: READ_ONLY, unproven: true };
}

function isTooOldFor(feature: RuntimeFeature, { object, owner }: ManagedResource): boolean {
  return runtimeSupport(feature, inferRuntimeRange(object, owner)) === 'ignored';
}

function versionFault(feature: RuntimeFeature, key: string, { owner }: ManagedResource): Fault {
  const worksFrom = firstReleaseWith(feature, owner?.controller.service ?? '')?.version;
  return { problem: 'version-too-old', key, worksFrom };
}

function upgradeFix({ group = '' }: Subject, details: ProtectionIgnoredDetails): Fix {
  const { key, worksFrom: version, beingDeleted, effect, needsRetain } = details;
  const service = serviceOfGroup(group);
  const blocksResume = (beingDeleted && effect !== 'retains' && !needsRetain) || undefined;
  const cautions = [
    ...(key === READ_ONLY ? ['Set featureGates.ReadOnlyResources to true with it.'] : []),
    ...(blocksResume ? ['Do not let this version go on: it would delete the AWS resource.'] : []),
  ];
  return service && version
    ? upgradeController({ service, version, stage: 'protect', cautions, blocksResume })
    : { stage: 'protect', text: ['Upgrade the controller.', ...cautions].join(' '), blocksResume };
}

function checkRetain(resource: ManagedResource, namespaces: Namespaces): Fault | undefined {
  const { object, owner } = resource;
  const namespace = namespaces.get(object.metadata.namespace ?? '');
  const key = namespacePolicyKey(resource);
  const [direct, inherited] = [ownDeletionPolicy(object), annotationOf(namespace, key)];
  if (saysRetain(direct ?? inherited) && isTooOldFor('deletion-policy', resource))
    return versionFault('deletion-policy', direct ? DELETION_POLICY : key, resource);
  // A policy annotation on the object, even `delete`, is deliberate, so there is nothing to report.
  if (direct !== undefined || retentionSupport(resource, namespaces) === 'works') return undefined;
  if (saysRetain(inherited)) return checkNamespacePolicy(resource);
  if (inherited === undefined && owner?.settings?.deletionPolicy === 'retain') return undefined;
  if (saysRetain(annotationOf(object, key))) return { problem: 'namespace-form-on-object', key };
  if (saysRetain(labelOf(object, DELETION_POLICY))) return { problem: 'label', key: DELETION_POLICY };
  const misspelt = findMisspeltKey(object);
  if (misspelt) return { problem: 'misspelt', key: misspelt };
  if (inherited !== undefined) return undefined;
  if (saysRetain(annotationOf(namespace, DELETION_POLICY)))
    return { problem: 'object-form-on-namespace', key: DELETION_POLICY };
  return saysRetain(owner?.settings?.unusedDeletionPolicy)
    ? { problem: 'environment-only', key: 'DELETION_POLICY' }
    : undefined;
}

/** Does not report merely unproven support, which even recent charts have. deletion-stuck mentions it instead. */
function checkNamespacePolicy(resource: ManagedResource): Fault | undefined {
  const { object, owner } = resource;
  if (!owner?.settings) return undefined;
  const [key, support] = [namespacePolicyKey(resource), namespaceSupport(resource)];
  const reason = whyNamespaceIgnored(object.metadata.namespace ?? '', owner.settings);
  if (reason) return support === 'ignored' ? { problem: reason, key } : undefined;
  if (object.metadata.namespace !== owner.controller.namespace) return undefined;
  const own = featureSupport('own-namespace-annotations', resource);
  return own === 'works' ? undefined : { problem: 'own-namespace', key, unproven: own === 'unproven' || undefined };
}

function formatSummary({ problem, key, effect, beingDeleted }: ProtectionIgnoredDetails): string {
  if (key === READ_ONLY) {
    const harm = effect === 'retains' ? 'change' : 'change or delete';
    return `${key} ${PROBLEMS[problem]}, so the controller may ${harm} the AWS resource.`;
  }
  const consequence =
    effect === 'retains'
      ? 'only read-only protects the AWS resource'
      : beingDeleted
        ? `the pending deletion ${effect ? 'will' : 'may'} delete the AWS resource`
        : `deleting the object ${effect ? 'would' : 'may'} delete the AWS resource`;
  return `${key}: retain ${PROBLEMS[problem]}, so ${consequence}.`;
}

function saysRetain(value: unknown): boolean {
  return typeof value === 'string' && value.toLowerCase() === 'retain';
}

function findMisspeltKey(object: KubeObject): string | undefined {
  const annotations = Object.entries(dig(object.metadata, 'annotations') ?? {});
  return annotations.find(
    ([key, value]) =>
      saysRetain(value) && (likelySpelling(key, [DELETION_POLICY]) || key.endsWith(`.${DELETION_POLICY}`)),
  )?.[0];
}

const PROBLEMS: Record<ProtectionProblem, string> = {
  'namespace-form-on-object': 'is the form for a namespace, and is ignored on an object',
  'object-form-on-namespace': 'is the form for an object, and is ignored on its namespace',
  label: 'is set as a label, and ACK reads only the annotation',
  misspelt: `is not the key that ACK reads, ${ackAnnotation('deletion-policy')}`,
  'one-namespace': 'on the namespace is ignored, because the controller watches a single namespace',
  'carm-off': 'on the namespace is ignored, because the controller runs with --enable-carm=false',
  'system-namespace': "on the namespace is ignored, because ACK does not read Kubernetes' own namespaces",
  'own-namespace': "is on the controller's own namespace, which old controllers do not read",
  'environment-only': "is in the controller's environment, where ACK does not read it",
  'version-too-old': 'is ignored by this version',
  'read-only-gate-off': "is ignored, because the controller's ReadOnlyResources gate is off",
  'read-only-gate-unlisted': 'needs the ReadOnlyResources gate, which is not known to be on',
};

const FIXES: Partial<Record<ProtectionProblem, string>> = {
  'environment-only':
    "To make retain the default, add --deletion-policy=retain to the controller's arguments (ACK runtime 0.22 or later).",
  'read-only-gate-off': "Set featureGates.ReadOnlyResources to true in the controller's chart values.",
  'read-only-gate-unlisted':
    "Set featureGates.ReadOnlyResources to true in the controller's chart values. If they lack it, first upgrade to ACK runtime 0.39 or later.",
};
