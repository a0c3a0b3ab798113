import { parseError } from '../../domain/ack/errors/parsed-error.ts';
import { existsInAws, readResourceMetadata } from '../../domain/ack/identity/aws-identity.ts';
import { wasAdopted, isMarkedReadOnly } from '../../domain/ack/lifecycle/annotations.ts';
import { findAckFinalizer, findConditionError, isSynced } from '../../domain/ack/lifecycle/conditions.ts';
import { ackAnnotation } from '../../domain/ack/names.ts';
import { inheritedAnnotation, type Namespaces } from '../../domain/ack/lifecycle/protection.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import { featureGateSetting, featureSupport } from '../../domain/ack/controller/runtime.ts';
import { annotationOf } from '../../domain/kube/object.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { unwrap } from '../../lib/unwrap.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Explanation } from '../../model/explanation.ts';
import type { Finding } from '../../model/finding.ts';
import { formatSourceOf, objectRef, type Fix } from '../../model/fix.ts';
import { wideOnly, type Message } from '../../model/message.ts';
import { groupErrorsByObject, errorsOfKind, toQuote, quoteLines, type Quote } from '../shared/quote.ts';
import { clearStatusFixes, toStaleStatus, type StaleStatus } from './shared/clear-status.ts';

interface Drift extends Partial<Quote> {
  actual?: string;
  wanted?: string;
  /** Where `wanted` is configured. */
  setBy?: 'annotation' | 'namespace' | 'controller';
  resource?: string;
  beingDeleted?: true;
  /** Whether the controller refuses to act on the object. Older controllers just ignore the new setting. */
  blocks: boolean;
  /** The object has no AWS resource: `actual` is only where the controller first tried to create one. */
  ownsNothing?: true;
  staleStatus?: StaleStatus;
  /** The object lacks ACK's finalizer, but a resource exists in `actual`. It may be another's, or the object's own. */
  ownerUnknown?: true;
  /** The error of that try, which the status still shows. */
  earlierError?: string;
}

export type RegionDriftDetails = Drift;
export type AccountDriftDetails = Drift;

const TRAITS: Code<Drift>['traits'] = {
  wait: ({ severity }) => (severity === 'error' ? 'fail' : 'report'),
  status: 'failing',
  check: 'report',
  role: ({ details }) => (details.ownsNothing ? 'explanation' : 'blocker'),
  threatensData: false,
};

export const regionDrift: Code<RegionDriftDetails, 'region-drift'> = defineCode({
  code: 'region-drift',
  traits: TRAITS,
  manual: {
    title: 'A resource is in another region than is configured',
    severity: 'error; warning on an older controller, which ignores the change',
    meaning:
      'The status records one region, and an annotation or flag names another. The controller stops updating and ' +
      'deleting it, and only logs that.',
    whatToDo:
      'Pin the object to its region; a pending deletion then proceeds. If it never had a resource, clear its ' +
      'status.',
  },
  explains: explain,
  short: () => 'in another region',
  describe: ({ details }) => describeDrift(details, 'region'),
  fixes: ({ subject, details }) => {
    const { resource, actual, beingDeleted } = details;
    return (
      unownedFixes(details, 'region') ?? [
        {
          stage: 'objects',
          text: `${beingDeleted ? 'This lets the pending deletion go ahead. ' : ''}Pin the object to its region, in ${formatSourceOf('object')} too; for another region, create another object:`,
          sourceOf: 'object',
          step: beingDeleted ? 'pin-region-and-delete' : 'pin-region',
          action:
            resource && actual
              ? { type: 'annotate', target: objectRef(resource, subject), key: ackAnnotation('region'), value: actual }
              : undefined,
        },
      ]
    );
  },
});

export const accountDrift: Code<AccountDriftDetails, 'account-drift'> = defineCode({
  code: 'account-drift',
  traits: TRAITS,
  manual: {
    title: 'A resource is in another account than its role',
    severity: 'error; warning on an older controller, which ignores the change',
    meaning:
      'Its namespace now maps it to a role in another account, so the controller neither updates nor deletes it.',
    whatToDo:
      'Restore the `owner-account-id` annotation or IAMRoleSelector. If it never had a resource, clear its status.',
  },
  explains: explain,
  short: () => 'in another account',
  describe: ({ details }) => describeDrift(details, 'account'),
  fixes: ({ details }) =>
    unownedFixes(details, 'account') ?? [
      {
        stage: 'controller',
        needs: 'nothing',
        text: `Give the object a role in account ${details.actual ?? 'that owns it'} again, through its namespace's owner-account-id annotation or an IAMRoleSelector. For another account, create another object.`,
      },
    ],
});

/** Undefined for an object that owns its resource. */
function unownedFixes({ staleStatus, ownerUnknown, actual }: Drift, what: 'region' | 'account'): Fix[] | undefined {
  if (!ownerUnknown) return staleStatus && clearStatusFixes(staleStatus);
  const text = `See whose the resource in ${actual ?? `the first ${what}`} is. If it is this object's, put the ${what} back, and check again for how to adopt it. If not, remove the object's status: the controller then makes a new, empty resource in the other ${what}.`;
  return [{ stage: 'objects', text }];
}

function explain({ details: { earlierError } }: Finding<Drift>): Explanation[] {
  const questions = earlierError ? (['error', 'error-meaning'] as const) : [];
  return questions.map((of) => ({ of, key: earlierError, strength: 'proven' }));
}

type Setting = Pick<Drift, 'wanted' | 'setBy'>;

const DRIFTS = [
  { code: regionDrift, statusField: 'region', findSetting: findRegionSetting },
  { code: accountDrift, statusField: 'ownerAccountID', findSetting: findAccountSetting },
] as const;

export const driftedResources = defineCheck({
  topic: 'resources',
  needs: ['resources', 'errors', 'namespaces'],
  emits: [regionDrift, accountDrift],
  run: ({ resources, errors, namespaces }) =>
    DRIFTS.flatMap(({ code, statusField, findSetting }) => {
      const reported = groupErrorsByObject(errorsOfKind(errors, code.code));
      const computed = resources.flatMap((resource) => {
        const { object, crd } = resource;
        const actual = readResourceMetadata(object, statusField);
        const setting = actual ? findSetting(resource, namespaces) : {};
        const error = reported.get(object)?.[0];
        // If the current setting is known, it supersedes the logged error, so do not report that below.
        if (setting.wanted) reported.delete(object);
        if (!setting.wanted || setting.wanted === actual) return [];
        const blocks = error !== undefined || featureSupport('drift-guards', resource) === 'works';
        // An older controller keeps using the region in the status, so a different controller flag is not reported.
        if (!blocks && setting.setBy === 'controller') return [];
        // An older controller takes the region from the status too, but not the account.
        const unowned = blocks || code === regionDrift ? describeUnowned(resource) : undefined;
        const details = {
          actual,
          ...setting,
          blocks,
          resource: crd.metadata.name,
          beingDeleted: object.metadata.deletionTimestamp ? (true as const) : undefined,
          ...unowned,
          ...(error && toQuote(error)),
        };
        return code.finding(blocks || unowned ? 'error' : 'warning', subjectOf(object), details);
      });
      const logged = [...reported.values()].flat().map((error) => {
        const [, actual, wanted] =
          /exists in \w+ ([\w-]{1,40}), but .{1,80}? (?:region|account) ([\w-]{1,40})?/.exec(unwrap(error.text)) ?? [];
        return code.finding('error', error.subject, {
          actual,
          wanted,
          blocks: true,
          beingDeleted: error.resource?.object.metadata.deletionTimestamp ? true : undefined,
          ...(error.resource && describeUnowned(error.resource)),
          ...toQuote(error),
        });
      });
      return [...computed, ...logged];
    }),
});

/** ACK records the region and account at its first try, even one that fails. Only its finalizer shows ownership. */
function describeUnowned(resource: ManagedResource): Partial<Drift> | undefined {
  const { object } = resource;
  const error = findConditionError(object);
  if (!error || findAckFinalizer(object) || isSynced(object) || isMarkedReadOnly(object)) return undefined;
  if (object.metadata.deletionTimestamp) return undefined;
  // A create that stops halfway drops the finalizer, and so does `kubectl replace`.
  if (wasAdopted(object) || existsInAws(object) || parseError(error.text).kind === 'already-exists')
    return { ownerUnknown: true };
  return { ownsNothing: true, staleStatus: toStaleStatus(resource), earlierError: toQuote(error).message };
}

function findRegionSetting(resource: ManagedResource, namespaces: Namespaces): Setting {
  const annotated = annotationOf(resource.object, ackAnnotation('region'));
  if (annotated) return { wanted: annotated, setBy: 'annotation' };
  const inherited = inheritedAnnotation(resource, ackAnnotation('default-region'), namespaces);
  if (inherited) return { wanted: inherited, setBy: 'namespace' };
  // Fall back to the controller's flag only if the namespace was read: its annotation would override the flag.
  return namespaces.has(resource.object.metadata.namespace ?? '')
    ? { wanted: resource.owner?.settings?.region, setBy: 'controller' }
    : {};
}

function findAccountSetting(resource: ManagedResource, namespaces: Namespaces): Setting {
  // An IAMRoleSelector or a team's role may override the annotation, so the account is unknown.
  const mayBeOverridden =
    featureGateSetting('role-selectors', resource.owner) || featureGateSetting('team-roles', resource.owner);
  if (mayBeOverridden) return {};
  return { wanted: inheritedAnnotation(resource, ackAnnotation('owner-account-id'), namespaces), setBy: 'namespace' };
}

function describeDrift(details: Drift, what: 'region' | 'account'): Message {
  const { actual = 'one', wanted = 'another', setBy, blocks } = details;
  const who = {
    annotation: 'its annotation',
    namespace: "its namespace's annotation",
    controller: "the controller's flag",
    none: 'its configuration',
  }[setBy ?? 'none'];
  if (details.ownsNothing)
    return {
      summary: `It owns no AWS resource, but its status ties it to the ${what} of its first try, ${actual}, though ${who} now says ${wanted}.`,
      evidence: [`The error from that ${what}: "${details.earlierError}"`],
    };
  if (details.ownerUnknown)
    return {
      summary: `Its status ties it to a resource in ${what} ${actual}, though ${who} now says ${wanted}. It has no finalizer to show that the resource is its own.`,
    };
  const effect = blocks
    ? 'so the controller neither updates nor deletes it'
    : 'which does not move it, and which a newer controller refuses';
  const summary = `The AWS resource is in ${what} ${actual}, but ${who} says ${wanted}, ${effect}.`;
  return { summary, evidence: setBy ? [wideOnly(...quoteLines(details))] : quoteLines(details) };
}
