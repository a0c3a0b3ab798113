import { downDeployments } from '../../domain/ack/controller/controller-state.ts';
import { isClaimedButNeverSynced, isUntouched } from '../../domain/ack/lifecycle/conditions.ts';
import { ackAnnotation, controllerSubject, serviceOfGroup } from '../../domain/ack/names.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import { watchLimitOn, type WatchLimit } from '../../domain/ack/controller/settings.ts';
import { annotationOf, qualifiedName } from '../../domain/kube/object.ts';
import { subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { groupBy } from '../../lib/collections.ts';
import { count } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Facts } from '../../model/facts.ts';
import { findingId } from '../../model/finding.ts';
import { sentence } from '../../model/message.ts';

export interface ResourceUntouchedDetails {
  reason: WatchLimit | 'controller-down' | 'no-controller' | 'new' | 'unknown';
  controller: string;
  /** A controller did manage these once, and no longer sees them. */
  abandoned?: true;
  /** They have ACK's finalizer, but no status. */
  claimed?: true;
  /** What the controller is limited to. */
  watches?: string;
  affects: Subject[];
}

const NEEDS = ['resources', 'errors', 'allControllersSeen', 'now'] as const;
type Needs = Pick<Facts, (typeof NEEDS)[number]>;

export const resourceUntouched: Code<ResourceUntouchedDetails, 'resource-untouched'> = defineCode({
  code: 'resource-untouched',
  traits: {
    // Until an EKS Capability has answered its first object, it looks like no controller at all.
    wait: ({ severity, details: { reason } }) =>
      severity === 'error' && reason !== 'no-controller' ? 'fail-after-grace-unless-synced' : 'keep-waiting',
    status: 'failing',
    check: 'report',
    role: 'state',
    threatensData: false,
  },
  manual: {
    title: 'No controller acts on an object',
    severity: 'error; warning if no reason shows; info for the first two minutes',
    meaning:
      'The object has no status and no finalizer, so no controller has seen it; or it has the finalizer alone, so no ' +
      'sync has finished; or the controller that managed it has been told to look elsewhere. Objects with one reason ' +
      'are one finding.',
    whatToDo:
      'If the controller is down or absent, mend that. Otherwise widen the namespaces, labels or kinds that it ' +
      'watches, or move the objects to where it looks.',
  },
  explains: () => [{ of: 'not-reconciled', strength: 'likely' }],
  scope: ({ affects }) => ({ affects }),
  short: ({ reason }) =>
    reason === 'new' ? 'just created' : reason === 'unknown' ? 'never synced' : reason.replaceAll('-', ' '),
  describe: ({ details: { reason, controller, watches, affects, abandoned, claimed }, causedBy }) => {
    const [why, advice] = {
      'controller-down': [`the ${controller} controller is down`],
      'no-controller': [
        `no ${controller} controller runs in the cluster`,
        `Unless ACK runs as an EKS Capability, install the ${controller} controller.`,
      ],
      'namespace-not-watched': [
        `the ${controller} controller watches only the namespaces ${watches}`,
        `Add the namespace to watchNamespace in the ${controller} chart's values, or move the objects.`,
      ],
      'labels-not-watched': [
        `the ${controller} controller watches only objects labelled ${watches}`,
        `Label the objects ${watches}, or widen watchSelectors in the ${controller} chart's values.`,
      ],
      'kind-not-reconciled': [
        `the ${controller} controller reconciles only ${watches}`,
        `Add the kind to reconcile.resources in the ${controller} chart's values.`,
      ],
      new: ['it is less than two minutes since creation'],
      unknown: [
        'nothing that could be read says why',
        `Read the ${controller} controller's log for the untouched objects, or pass it to \`why --logs\`.`,
      ],
    }[reason];
    const names = affects.map((subject) => `${subject.kind} ${qualifiedName(subject)}`);
    return {
      summary: `No controller ${abandoned ? 'still watches' : claimed ? 'has ever synced' : 'has touched'} ${affects.length > 1 ? count(affects.length, 'object') : 'this object'}: ${why}.`,
      evidence: [
        ...(affects.length > 1 ? [sentence`${{ names }}.`] : []),
        ...(claimed ? ["ACK's finalizer is there, but no status, so the AWS resource may or may not exist."] : []),
      ],
      fix: advice && causedBy.length === 0 ? [{ stage: 'controller', text: advice }] : [],
    };
  },
});

export const untouchedResources = defineCheck({
  topic: 'resources',
  needs: NEEDS,
  emits: [resourceUntouched],
  run: (facts) => {
    const explained = new Set(facts.errors.map(({ resource }) => resource?.object));
    const untouched = facts.resources.flatMap((resource) => {
      const explanation = explain(resource, explained.has(resource.object), facts);
      return explanation
        ? [
            {
              resource,
              explanation,
              key: [
                explanation.reason,
                explanation.controller,
                explanation.abandoned,
                ...(explanation.claimed ? ['claimed'] : []),
                ...downDeployments(resource.owner).map((deployment) => findingId('controller-down', deployment)),
              ].join(' '),
            },
          ]
        : [];
    });
    return [...groupBy(untouched, ({ key }) => key)].map(([key, same]) => {
      const [{ resource, explanation }] = same;
      const controller = controllerSubject(explanation.controller);
      const affects = same.map((entry) => subjectOf(entry.resource.object));
      const dependsOn = explanation.reason === 'no-controller' ? [controller] : downDeployments(resource.owner);
      const severity = explanation.reason === 'new' ? 'info' : explanation.reason === 'unknown' ? 'warning' : 'error';
      return resourceUntouched.finding(
        severity,
        affects.length === 1 ? subjectOf(resource.object) : controller,
        { ...explanation, affects },
        { key, dependsOn, identity: controller },
      );
    });
  },
});

type Explanation = Omit<ResourceUntouchedDetails, 'affects'>;

const NEW_FOR_MS = 2 * 60_000;

/** `hasError` says that a log or a message already tells why the object has no status. */
function explain(resource: ManagedResource, hasError: boolean, facts: Needs): Explanation | undefined {
  const { object, crd } = resource;
  if (isUntouched(object)) return hasError ? undefined : whyUntouched(resource, facts);
  const abandoned = whyAbandoned(resource, facts);
  const controller = serviceOfGroup(crd.spec.group);
  if (abandoned || hasError || !controller || !isClaimedButNeverSynced(object)) return abandoned;
  return { controller, reason: 'unknown', ...whyUntouched(resource, facts), claimed: true };
}

/**
 * Why no controller acts on the object. Undefined for the shared kinds, which need no status, and for an otherwise
 * unexplained adoption, which `invalidAdoptions` reports.
 */
export function whyUntouched(
  { object, crd, owner, candidates, servedFromOutside }: ManagedResource,
  { allControllersSeen, now }: Pick<Facts, 'allControllersSeen' | 'now'>,
): Explanation | undefined {
  const controller = serviceOfGroup(crd.spec.group);
  if (!controller) return undefined;
  if (owner?.outage) return { controller, reason: 'controller-down' };
  const settings = owner ? undefined : candidates[0]?.settings;
  const limit = settings && watchLimitOn(object, settings);
  if (limit) {
    const limits = {
      'namespace-not-watched': settings.watchNamespaces.join(),
      'kind-not-reconciled': settings.kinds.join(),
      'labels-not-watched': settings.watchSelector,
    };
    return { controller, reason: limit, watches: limits[limit] };
  }
  if (allControllersSeen && !servedFromOutside && !candidates.some((state) => state.controller.workload))
    return { controller, reason: 'no-controller' };
  if (now - Date.parse(String(object.metadata.creationTimestamp)) < NEW_FOR_MS) return { controller, reason: 'new' };
  const policy = annotationOf(object, ackAnnotation('adoption-policy'));
  const adopting = policy && policy !== 'adopt-or-create' && object.metadata.creationTimestamp;
  return adopting ? undefined : { controller, reason: 'unknown' };
}

/** Why an object that was once managed is no longer watched. Such an object keeps its last status, so may look well. */
function whyAbandoned(resource: ManagedResource, facts: Needs): Explanation | undefined {
  const explanation = resource.candidates.length > 0 && !resource.owner ? whyUntouched(resource, facts) : undefined;
  return explanation && { ...explanation, abandoned: true };
}
