import { isTerminal } from '../../domain/ack/lifecycle/conditions.ts';
import { controllerSubject, serviceOfGroup } from '../../domain/ack/names.ts';
import { downControllersOf } from '../../domain/ack/resource.ts';
import { lastReconciled } from '../../domain/ack/controller/reconciliation.ts';
import { featureSupport } from '../../domain/ack/controller/runtime.ts';
import { subjectOf, formatSubject, type Subject } from '../../domain/kube/subject.ts';
import { groupBy } from '../../lib/collections.ts';
import { count, timeSince } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { sentence, wideOnly } from '../../model/message.ts';

export interface StatusOutdatedDetails {
  controller: string;
  /** The latest time at which any of the affected objects was reconciled. */
  lastReconciled: string;
  affects: Subject[];
}

/** Several times the default resync period of ten hours. */
const MIN_AGE_MS = 48 * 3_600_000;

export const statusOutdated: Code<StatusOutdatedDetails, 'status-outdated'> = defineCode({
  code: 'status-outdated',
  traits: { wait: 'report', status: 'unknown', check: 'report', role: 'state', threatensData: false },
  manual: {
    title: 'A status has not been written for days',
    severity: 'warning',
    meaning: 'No reconcile has rewritten the conditions for two days, or two resync periods if longer.',
    whatToDo: "Read the controller's log. For a dump, take a new one.",
  },
  scope: ({ affects }) => ({ affects }),
  short: () => 'status is days old',
  describe: ({ details: { lastReconciled: last, affects } }, { now }) => {
    const age = timeSince(last, now);
    const when = wideOnly(`The last reconcile was ${age} ago, at ${last}.`);
    return affects.length > 1
      ? {
          summary: `No controller has written the status of ${count(affects.length, 'object')} for ${age}, so it cannot be trusted.`,
          evidence: [sentence`${{ names: affects.map(formatSubject) }}.`, when],
        }
      : {
          summary: 'No controller has written its status for days, so it cannot be trusted.',
          state: 'without a reconcile',
          age,
          evidence: [when],
        };
  },
  fixes: ({ details: { controller, affects }, causedBy }) => {
    const text = `See whether the ${controller} controller runs, and what it logs for ${affects.length > 1 ? 'these objects' : 'this object'}.`;
    return causedBy.length > 0 ? [] : [{ stage: 'inspect', text, needs: 'log' }];
  },
  causes: ({ affects: [first] }, others) => (first ? others.explaining(first, 'not-reconciled') : []),
});

export const outdatedStatuses = defineCheck({
  topic: 'resources',
  needs: ['resources', 'errors', 'now'],
  emits: [statusOutdated],
  run: ({ resources, errors, now }) => {
    // Skip objects with a logged error: it prevents status updates, and is reported separately.
    const failing = new Set(errors.flatMap(({ source, resource }) => (source === 'log' && resource?.object) || []));
    const outdated = resources.flatMap((resource) => {
      const { object, crd, owner } = resource;
      const [controller, last] = [serviceOfGroup(crd.spec.group), lastReconciled(object)];
      const maxAge = Math.max(MIN_AGE_MS, 2 * (owner?.settings?.longestResyncMs ?? 0));
      if (!controller || last === undefined || now - last < maxAge) return [];
      const shouldResync = !isTerminal(object) && !object.metadata.deletionTimestamp && !failing.has(object);
      return shouldResync && featureSupport('periodic-resync', resource) !== 'ignored'
        ? { resource, controller, last }
        : [];
    });
    return [...groupBy(outdated, ({ controller }) => controller)].map(([controller, group]) => {
      const last = group.reduce((latest, each) => Math.max(latest, each.last), 0);
      const affects = group.map(({ resource }) => subjectOf(resource.object));
      const identity = controllerSubject(controller);
      const dependsOn = [identity, ...downControllersOf(group[0].resource)];
      const subject = affects.length === 1 ? subjectOf(group[0].resource.object) : identity;
      const details = { controller, lastReconciled: new Date(last).toISOString(), affects };
      return statusOutdated.finding('warning', subject, details, { identity, dependsOn });
    });
  },
});
