import { findAckFinalizer, isTerminal } from '../../../domain/ack/lifecycle/conditions.ts';
import { ORDINARY_DELETION_MS, type DependentSearch } from '../../../domain/ack/lifecycle/dependents.ts';
import { namingRules } from '../../../domain/ack/identity/naming-rules.ts';
import { SHARED_GROUP } from '../../../domain/ack/names.ts';
import { lastReconciled } from '../../../domain/ack/controller/reconciliation.ts';
import type { ClassifiedError } from '../../../domain/ack/errors/reported-error.ts';
import type { ManagedResource, Resource } from '../../../domain/ack/resource.ts';
import { groupBy, once } from '../../../lib/collections.ts';
import { textAt, timeAt } from '../../../lib/values.ts';
import type { Facts } from '../../../model/facts.ts';
import { groupErrorsByObject } from '../../shared/quote.ts';
import { resourceKey } from '../../../domain/ack/references/object-graph.ts';

/** A running controller reacts to a deletion within this time, by removing its finalizer or updating the status. */
const RESPONSE_MS = 60_000;

export interface Deletion {
  resource: ManagedResource;
  since: string;
  finalizer: string;
  /** The error that blocks the deletion. An ordinary wait does not count. */
  error?: ClassifiedError;
  /** Set if a dependent could be what causes the error. */
  search?: DependentSearch;
  stuck: boolean;
  /** No controller was found, and none has written to the object since it was deleted. */
  unanswered: boolean;
}

/** Finds the deleted objects that are waiting for ACK to remove its finalizer. */
export function findPendingDeletions({
  resources,
  errors,
  dependents,
  allControllersSeen,
  now,
}: Pick<Facts, 'resources' | 'errors' | 'dependents' | 'allControllersSeen' | 'now'>): Deletion[] {
  const reported = once(() => groupErrorsByObject(errors));
  const deletions = resources.flatMap((resource): Deletion[] => {
    const { object, owner } = resource;
    const since = textAt(object.metadata, 'deletionTimestamp');
    const finalizer = since && findAckFinalizer(object);
    if (!since || !finalizer) return [];
    // A deletion ignores references that fail, so such an error is left over from before it.
    const [error, another] =
      reported()
        .get(object)
        ?.filter(({ kind }) => kind !== 'wait' && kind !== 'reference') ?? [];
    // A shared kind (services.k8s.aws) never has an `owner`, though any controller may serve it, so exclude it.
    const isOwnerless =
      !owner?.controller.workload && !resource.servedFromOutside && resource.crd.spec.group !== SHARED_GROUP;
    const start = Date.parse(since);
    const unanswered = isOwnerless && !error && now - start > RESPONSE_MS && (lastReconciled(object) ?? start) < start;
    const isUnhandled = owner?.outage !== undefined || (isOwnerless && allControllersSeen) || unanswered;
    const found = dependents.get(object);
    const search = found && wasJustEmptied(resource, found, start, now) ? { ...found, blamed: true } : found;
    const ordinary = error
      ? search?.blamed && !another && !isTerminal(object) && isTearingDown(search, start, now)
      : now - start < ORDINARY_DELETION_MS;
    return [{ resource, since, finalizer, error, search, stuck: isUnhandled || !ordinary, unanswered }];
  });
  spreadStuck(deletions);
  return deletions;
}

/** A zone's "not empty" outlasts its last RecordSet until the next retry. A bucket's does not, as no object fills one. */
function wasJustEmptied({ crd }: Resource, search: DependentSearch, start: number, now: number): boolean {
  const holdsObjects = search.refusal === 'not-empty' && namingRules(crd).heldBy !== undefined;
  return holdsObjects && search.lastDeletedWith !== undefined && isTearingDown(search, start, now);
}

/** Whether whatever uses the resource is on its way out, so that AWS's refusal should end by itself. */
function isTearingDown({ dependents, lastDeletedWith }: DependentSearch, start: number, now: number): boolean {
  const times = dependents.map(({ resource }) => timeAt(resource.object.metadata, 'deletionTimestamp'));
  if (times.includes(undefined)) return false;
  const isMoving = [start, lastDeletedWith, ...times].some((time = 0) => now - time < ORDINARY_DELETION_MS);
  if (dependents.length > 0) return isMoving;
  // A dependent's resource can outlast its object, as a function's network interface does, and ACK's back-off adds to
  // that. The limit is for a busy namespace, where something else has always just been deleted.
  return isMoving && now - start < (lastDeletedWith === undefined ? RESPONSE_MS : 2 * ORDINARY_DELETION_MS);
}

/** A deletion that waits for a stuck one is stuck too. */
function spreadStuck(deletions: readonly Deletion[]): void {
  const waits = deletions.flatMap((deletion) =>
    deletion.search?.blamed ? deletion.search.dependents.map(({ resource }) => ({ deletion, resource })) : [],
  );
  const waitingFor = groupBy(waits, ({ resource }) => resourceKey(resource));
  const stuck = new Set(deletions.filter((deletion) => deletion.stuck));
  for (const deletion of stuck) {
    deletion.stuck = true;
    for (const waiting of waitingFor.get(resourceKey(deletion.resource)) ?? []) stuck.add(waiting.deletion);
  }
}
