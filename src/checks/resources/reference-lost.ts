import type { ControllerState } from '../../domain/ack/controller/controller-state.ts';
import { mayBeMidApply } from '../../domain/ack/history/history.ts';
import { loggedObjectKey } from '../../domain/ack/logs/log-evidence.ts';
import { hasResolvedReferences, isSynced } from '../../domain/ack/lifecycle/conditions.ts';
import { deletionEffect, type Namespaces } from '../../domain/ack/lifecycle/protection.ts';
import { isMarkedReadOnly } from '../../domain/ack/lifecycle/annotations.ts';
import type { LostTarget } from '../../domain/ack/references/reference-targets.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import { subjectKey, subjectOf, formatSubject } from '../../domain/kube/subject.ts';
import { dig } from '../../lib/values.ts';
import { once } from '../../lib/collections.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';

export interface ReferenceLostDetails extends Omit<LostTarget, 'identifies' | 'deletedAt'> {
  /** Deleting the object would orphan its AWS resource, although no policy asks to retain it. */
  orphans: boolean;
}

const STATES: Record<ReferenceLostDetails['state'], string> = {
  gone: 'which no longer exists. So',
  'being-deleted': 'which is being deleted. Once it has gone,',
  'not-in-files': 'which is not in the files. If it is not in the cluster either,',
};

export const referenceLost: Code<ReferenceLostDetails, 'reference-lost'> = defineCode({
  code: 'reference-lost',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: "A reference's target has gone",
    severity: 'warning; info if the target is only missing from the given files, or for 15 seconds after its deletion',
    meaning: 'The next sync will fail, and deleting the object may silently orphan its AWS resource.',
    whatToDo: 'Replace the reference with the plain id field.',
  },
  causes: ({ details: { state, target } }, others) =>
    state === 'being-deleted' ? others.about(target, 'explanation') : [],
  scope: ({ path }) => ({ fields: [path] }),
  short: ({ target }) => `its ${target.kind} ${target.name} has gone`,
  describe: ({ subject, details: { path, target, state, orphans } }) => {
    const outcome = orphans
      ? `deleting this ${subject.kind} may leave its AWS resource orphaned, with no error`
      : 'every sync of this object fails, and no change reaches AWS';
    return { summary: `${String(path)} names ${formatSubject(target)}, ${STATES[state]} ${outcome}.` };
  },
  fixes: ({ subject, details: { path, idField, target, state }, causedBy }) => {
    // The target stays for as long as its deletion is stuck, unless someone lets the object go by retaining it.
    if (causedBy.length > 0) {
      const text = `Before you let ${formatSubject(target)} go with the retain policy, replace each reference to it with the plain id field.`;
      return [{ stage: 'protect', text }];
    }
    const before = state === 'not-in-files' ? `If the ${target.kind} has gone, then before` : 'Before';
    const caveat =
      state === 'being-deleted'
        ? `If this ${subject.kind} is meant to go too, check afterwards that its AWS resource has gone.`
        : `If the ${target.kind} is created again, it may get another id.`;
    const text = `${before} you change or delete the ${subject.kind}, replace ${String(path)} with ${String(idField)}, set to the value that AWS has now. ${caveat}`;
    return [{ stage: 'objects', text }];
  },
});

export const lostReferences = defineCheck({
  topic: 'resources',
  needs: ['resources', 'lostTargets', 'namespaces', 'controllers', 'histories', 'now'],
  emits: [referenceLost],
  run: ({ resources, lostTargets, namespaces, controllers, histories, now }) => {
    const logged = once(() => indexLoggedDeletions(controllers));
    return resources.flatMap(
      (resource) =>
        lostTargets.get(resource.object)?.flatMap(({ deletedAt, ...lost }) => {
          const time = deletedAt ?? logged().get(loggedObjectKey(lost.target));
          return checkLostTarget(lost, resource, namespaces, mayBeMidApply(time, histories.get(resource.object), now));
        }) ?? [],
    );
  },
});

function indexLoggedDeletions(controllers: readonly ControllerState[]): Map<string, number | undefined> {
  const entries = controllers.flatMap(({ logs }) => logs.flatMap((log) => log.entries));
  return new Map(
    entries.flatMap((entry) =>
      entry.type === 'success' && entry.outcome === 'deleted' && entry.object
        ? [[loggedObjectKey(entry.object), entry.time]]
        : [],
    ),
  );
}

/** `mayFollow` means that the target was deleted just now, so this object may be next in the same command. */
function checkLostTarget(
  lost: LostTarget,
  resource: ManagedResource,
  namespaces: Namespaces,
  mayFollow: boolean,
): Finding[] {
  const { object } = resource;
  const { identifies, ...details } = lost;
  if (isMarkedReadOnly(object) || !dig(object, 'status', 'ackResourceMetadata')) return [];
  const orphans = identifies && deletionEffect(resource, namespaces) !== 'retains';
  const isBeingDeleted = Boolean(object.metadata.deletionTimestamp);
  // Skip an ordinary teardown of both objects, and an object whose sync already fails with an error of its own.
  if (
    isBeingDeleted
      ? lost.state !== 'gone' || !orphans
      : !orphans && !(isSynced(object) && hasResolvedReferences(object))
  )
    return [];
  // A dump often contains only one kind, so report a missing target only if the harm would be silent.
  if (lost.state === 'not-in-files' && !(orphans && isSynced(object))) return [];
  const severity = lost.state === 'not-in-files' || (mayFollow && !isBeingDeleted) ? 'info' : 'warning';
  const key = `${String(lost.path)} ${subjectKey(lost.target)}`;
  return [referenceLost.finding(severity, subjectOf(object), { ...details, orphans }, { key })];
}
