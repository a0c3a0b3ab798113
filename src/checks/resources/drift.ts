import { ackAnnotation } from '../../domain/ack/names.ts';
import { inheritedAnnotation } from '../../domain/ack/lifecycle/protection.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import { gateSettingOf, supportOf } from '../../domain/ack/controller/runtime.ts';
import { annotationOf } from '../../domain/kube/object.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { unwrap } from '../../lib/unwrap.ts';
import { textAt } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Facts } from '../../model/facts.ts';
import { objectRef } from '../../model/fix.ts';
import { byObject, ofKind, quote, quoted, type Quote } from '../shared/quote.ts';

interface Drift extends Partial<Quote> {
  actual?: string;
  wanted?: string;
  /** Where the wanted value is set. */
  setBy?: 'annotation' | 'namespace' | 'controller';
  resource?: string;
  /** Whether the controller refuses to act on the object. Older controllers just ignore the new setting. */
  blocks: boolean;
}

export type RegionDriftDetails = Drift;
export type AccountDriftDetails = Drift;

const NEEDS = ['resources', 'errors', 'namespaces'] as const;
type Needs = Pick<Facts, (typeof NEEDS)[number]>;

export const regionDrift: Code<RegionDriftDetails, 'region-drift'> = defineCode({
  code: 'region-drift',
  traits: {
    wait: ({ severity }) => (severity === 'error' ? 'fail' : 'report'),
    status: 'failing',
    check: 'report',
    role: 'blocker',
    threatensData: false,
  },
  manual: {
    title: 'A resource is in another region than is configured',
    severity: 'error; warning on an older controller, which ignores the change',
    meaning:
      "The object's status records one region, but its annotation, its namespace or the controller's flag now names " +
      'another. A resource cannot move, so the controller neither updates nor deletes it, and says so only in its ' +
      'log.',
    whatToDo:
      'Pin the object to the region that it is in, with the printed command and in its source. A pending deletion ' +
      'then goes ahead. For the other region, create another object.',
  },
  short: () => 'a resource is in another region than is configured',
  describe: ({ subject, details }) => ({
    summary: driftSummary(details, 'region'),
    evidence: quoted(details),
    fix: [
      {
        stage: 'objects',
        text: 'A resource cannot move between regions; for another region, create another object. Pin this one to where it is, in its source too. A deletion that is pending then goes ahead:',
        step: 'pin-region',
        action:
          details.resource && details.actual
            ? {
                type: 'annotate',
                target: objectRef(details.resource, subject),
                key: ackAnnotation('region'),
                value: details.actual,
              }
            : undefined,
      },
    ],
  }),
});

export const accountDrift: Code<AccountDriftDetails, 'account-drift'> = defineCode({
  code: 'account-drift',
  traits: {
    wait: ({ severity }) => (severity === 'error' ? 'fail' : 'report'),
    status: 'failing',
    check: 'report',
    role: 'blocker',
    threatensData: false,
  },
  manual: {
    title: 'A resource is in another account than its role',
    severity: 'error; warning on an older controller, which ignores the change',
    meaning:
      "The object's status records one AWS account, but its namespace now maps it to a role in another. The " +
      'controller neither updates nor deletes it, and says so only in its log.',
    whatToDo:
      "Restore the namespace's `owner-account-id` annotation, or the IAMRoleSelector, that gave it a role in the " +
      'first account. For the other account, create another object.',
  },
  short: () => 'a resource is in another account than its role',
  describe: ({ details }) => ({
    summary: driftSummary(details, 'account'),
    evidence: quoted(details),
    fix: [
      {
        stage: 'controller',
        text: `Give the object a role in account ${details.actual ?? 'that owns it'} again, through its namespace's owner-account-id annotation or an IAMRoleSelector. For another account, create another object.`,
      },
    ],
  }),
});

type Wish = Pick<Drift, 'wanted' | 'setBy'>;

const DRIFTS = [
  { code: regionDrift, kind: 'region-drift', statusField: 'region', wishOf: wantedRegion },
  { code: accountDrift, kind: 'account-drift', statusField: 'ownerAccountID', wishOf: wantedAccount },
] as const;

export const driftedResources = defineCheck({
  topic: 'resources',
  needs: NEEDS,
  emits: [regionDrift, accountDrift],
  run: (facts) =>
    DRIFTS.flatMap(({ code, kind, statusField, wishOf }) => {
      const reported = byObject(ofKind(facts.errors, kind));
      const computed = facts.resources.flatMap((resource) => {
        const { object, crd } = resource;
        const actual = textAt(object, 'status', 'ackResourceMetadata', statusField);
        const wish = actual ? wishOf(resource, facts) : {};
        const reportedError = reported.get(object)?.[0];
        if (wish.wanted) reported.delete(object);
        if (!wish.wanted || wish.wanted === actual) return [];
        const blocks = reportedError !== undefined || supportOf('drift-guards', resource) === 'works';
        // An older controller keeps using the region in the status, so a different controller flag is not reported.
        if (!blocks && wish.setBy === 'controller') return [];
        const details = {
          actual,
          ...wish,
          blocks,
          resource: crd.metadata.name,
          ...(reportedError && quote(reportedError)),
        };
        return code.finding(blocks ? 'error' : 'warning', subjectOf(object), details);
      });
      const logged = [...reported.values()].flat().map((reportedError) => {
        const [, actual, wanted] =
          /exists in \w+ ([\w-]{1,40}), but .{1,80}? (?:region|account) ([\w-]{1,40})/.exec(
            unwrap(reportedError.text),
          ) ?? [];
        return code.finding('error', reportedError.subject, { actual, wanted, blocks: true, ...quote(reportedError) });
      });
      return [...computed, ...logged];
    }),
});

function wantedRegion(resource: ManagedResource, facts: Needs): Wish {
  const own = annotationOf(resource.object, ackAnnotation('region'));
  if (own) return { wanted: own, setBy: 'annotation' };
  const inherited = inheritedAnnotation(resource, ackAnnotation('default-region'), facts.namespaces);
  if (inherited) return { wanted: inherited, setBy: 'namespace' };
  // Fall back to the controller's flag only if the namespace was read: its annotation would override the flag.
  return facts.namespaces.has(resource.object.metadata.namespace ?? '')
    ? { wanted: resource.owner?.settings?.region, setBy: 'controller' }
    : {};
}

function wantedAccount(resource: ManagedResource, facts: Needs): Wish {
  // An IAMRoleSelector or a team's role may override the annotation, so the account is unknown.
  const outranked = gateSettingOf('role-selectors', resource.owner) || gateSettingOf('team-roles', resource.owner);
  return outranked
    ? {}
    : {
        wanted: inheritedAnnotation(resource, ackAnnotation('owner-account-id'), facts.namespaces),
        setBy: 'namespace',
      };
}

function driftSummary({ actual = 'one', wanted = 'another', setBy, blocks }: Drift, what: string): string {
  const who = {
    annotation: 'its annotation',
    namespace: "its namespace's annotation",
    controller: "the controller's flag",
    none: 'its configuration',
  }[setBy ?? 'none'];
  const effect = blocks
    ? 'so the controller neither updates nor deletes it'
    : 'which does not move it, and which a newer controller refuses';
  return `The AWS resource is in ${what} ${actual}, but ${who} says ${wanted}, ${effect}.`;
}
