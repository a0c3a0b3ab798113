import { whyUntouched, type UntouchedReason } from '../../domain/ack/controller/untouched.ts';
import { isClaimedButNeverSynced, isUntouched } from '../../domain/ack/lifecycle/conditions.ts';
import { controllerSubject, serviceOfGroup } from '../../domain/ack/names.ts';
import { downControllersOf, type ManagedResource } from '../../domain/ack/resource.ts';
import { subjectOf, formatSubject, type Subject } from '../../domain/kube/subject.ts';
import { groupBy } from '../../lib/collections.ts';
import { count } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Facts } from '../../model/facts.ts';
import { findingId } from '../../model/finding.ts';
import { sentence } from '../../model/message.ts';
import { upgradeController } from '../shared/upgrade-controller.ts';

export interface ResourceUntouchedDetails extends UntouchedReason {
  /** A controller used to manage the objects, but no longer watches them. */
  abandoned?: true;
  /** The objects have ACK's finalizer but no status. */
  claimed?: true;
  affects: Subject[];
}

export const resourceUntouched: Code<ResourceUntouchedDetails, 'resource-untouched'> = defineCode({
  code: 'resource-untouched',
  traits: {
    // An EKS Capability looks like no controller until it reconciles its first object, so keep waiting in that case.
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
    meaning: 'No controller has finished a sync of it, or its controller no longer watches it.',
    whatToDo: 'Start or install the controller, or widen the namespaces, labels or kinds that it watches.',
  },
  explains: () => [{ of: 'not-reconciled', strength: 'likely' }],
  scope: ({ affects }) => ({ affects }),
  short: ({ reason }) =>
    reason === 'new' ? 'just created' : reason === 'unknown' ? 'never synced' : reason.replaceAll('-', ' '),
  describe: ({ details, causedBy }) => {
    const { affects, abandoned, claimed, reason } = details;
    // The subject of several objects is their controller, which the state would not fit.
    const isAboutObjects = affects.length === 1 || (reason === 'controller-down' && causedBy.length > 0);
    return {
      state: isAboutObjects ? formatState(details) : undefined,
      summary: `No controller ${abandoned ? 'still watches' : claimed ? 'has ever synced' : 'has touched'} ${affects.length > 1 ? count(affects.length, 'object') : 'this object'}: ${formatReason(details)[0]}.`,
      evidence: [
        ...(affects.length > 1 ? [sentence`${{ names: affects.map(formatSubject) }}.`] : []),
        ...(claimed ? ["ACK's finalizer is there, but no status, so the AWS resource may or may not exist."] : []),
      ],
    };
  },
  fixes: ({ details, causedBy }) => {
    const [, text] = formatReason(details);
    if (causedBy.length > 0) return [];
    const { controller: service, knownSince: version } = details;
    const cautions = ['It then creates the AWS resources.'];
    if (version) return [upgradeController({ service, version, stage: 'controller', cautions })];
    if (!text) return [];
    if (details.reason !== 'unknown') return [{ stage: 'controller', text }];
    const ifExternal = 'See whether `aws eks describe-capability` reports a health issue.';
    return [{ stage: 'controller', text, needs: 'log', ifExternal }];
  },
});

function formatState({ reason }: UntouchedReason): string {
  if (reason === 'new') return 'new';
  return ['controller-down', 'no-controller', 'unknown'].includes(reason)
    ? 'not reconciled'
    : 'ignored by its controller';
}

function formatReason({
  reason,
  controller,
  watches,
  version,
  knownSince,
}: UntouchedReason): [why: string, step?: string] {
  const texts: Record<typeof reason, [why: string, step?: string]> = {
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
    'kind-not-in-version': [`the ${controller} controller runs ${version}, and this kind arrives in ${knownSince}`],
    'variable-unset': [
      `the ${controller} controller watches a namespace named ${watches}, as its Deployment does not set that variable`,
      `Set the variable in the ${controller} controller's Deployment: to the namespaces to watch, or empty for all.`,
    ],
    new: ['less than two minutes have passed since creation'],
    unknown: [
      'nothing that could be read says why',
      `Read the ${controller} controller's log, or pass it to \`why --logs\`.`,
    ],
  };
  return texts[reason];
}

export const untouchedResources = defineCheck({
  topic: 'resources',
  needs: ['resources', 'errors', 'roleSelectors', 'allControllersSeen', 'now'],
  emits: [resourceUntouched],
  run: (facts) => {
    const withError = new Set(facts.errors.map(({ resource }) => resource?.object));
    const untouched = facts.resources.flatMap((resource) => {
      const why = findReason(resource, withError.has(resource.object), facts);
      // Overlapping role selectors leave an object untouched too, and have a finding of their own.
      const hasOverlap = (facts.roleSelectors.get(resource.object)?.length ?? 0) > 1;
      if (hasOverlap && (why?.reason === 'unknown' || why?.reason === 'new')) return [];
      return why ? { subject: subjectOf(resource.object), why, down: downControllersOf(resource) } : [];
    });
    return [...groupBy(untouched, ({ why, down }) => formatKey(why, down))].map(([key, group]) => {
      const [{ subject, why, down }] = group;
      const identity = controllerSubject(why.controller);
      const details = { ...why, affects: group.map((each) => each.subject) };
      const dependsOn = why.reason === 'no-controller' ? [identity] : down;
      const severity = why.reason === 'new' ? 'info' : why.reason === 'unknown' ? 'warning' : 'error';
      return resourceUntouched.finding(severity, group.length > 1 ? identity : subject, details, {
        key,
        dependsOn,
        identity,
      });
    });
  },
});

type Reason = Omit<ResourceUntouchedDetails, 'affects'>;

/** The finding's id is a hash of this key, so its format must not change. */
function formatKey({ reason, controller, abandoned, claimed, knownSince }: Reason, down: Subject[]): string {
  const deployments = down.map((deployment) => findingId('controller-down', deployment));
  return [
    reason,
    controller,
    abandoned,
    ...(claimed ? ['claimed'] : []),
    ...(knownSince ? [knownSince] : []),
    ...deployments,
  ].join(' ');
}

/** `hasError` means that a log or message already explains why the object has no status. */
function findReason(
  resource: ManagedResource,
  hasError: boolean,
  facts: Pick<Facts, 'allControllersSeen' | 'now'>,
): Reason | undefined {
  const { object, crd, owner, candidates } = resource;
  if (isUntouched(object)) return hasError ? undefined : whyUntouched(resource, facts);
  // An object that is no longer watched keeps its last status and may look healthy, so report it too.
  const unwatched = candidates.length > 0 && !owner && whyUntouched(resource, facts);
  if (unwatched) return { ...unwatched, abandoned: true };
  const controller = serviceOfGroup(crd.spec.group);
  if (hasError || !controller || !isClaimedButNeverSynced(object)) return undefined;
  return { controller, reason: 'unknown', ...whyUntouched(resource, facts), claimed: true };
}
