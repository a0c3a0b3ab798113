import { findAckFinalizer } from '../../../domain/ack/lifecycle/conditions.ts';
import { SHARED_GROUP } from '../../../domain/ack/names.ts';
import { lastReconciled } from '../../../domain/ack/controller/reconciliation.ts';
import type { ClassifiedError } from '../../../domain/ack/errors/reported-error.ts';
import type { ManagedResource } from '../../../domain/ack/resource.ts';
import { once } from '../../../lib/collections.ts';
import { textAt } from '../../../lib/values.ts';
import type { Facts } from '../../../model/facts.ts';
import { groupErrorsByObject } from '../../shared/quote.ts';

/** Databases and clusters take this long to delete. */
const ORDINARY_DELETION_MS = 30 * 60_000;
/** A controller responds to a deletion at once: it removes its finalizer, or writes what it waits for. */
const ANSWER_MS = 60_000;

export interface Deletion {
  resource: ManagedResource;
  since: string;
  finalizer: string;
  /** The error that blocks it. An ordinary wait does not count. */
  error?: ClassifiedError;
  stuck: boolean;
  /** No controller was found, and none has written to the object since. */
  unanswered: boolean;
}

/** The objects that wait for ACK to remove its finalizer. */
export function findPendingDeletions({
  resources,
  errors,
  allControllersSeen,
  now,
}: Pick<Facts, 'resources' | 'errors' | 'allControllersSeen' | 'now'>): Deletion[] {
  const reported = once(() => groupErrorsByObject(errors));
  return resources.flatMap((resource) => {
    const { object, owner } = resource;
    const since = textAt(object.metadata, 'deletionTimestamp');
    const finalizer = since && findAckFinalizer(object);
    if (!since || !finalizer) return [];
    const error = reported()
      .get(object)
      ?.find(({ kind }) => kind !== 'wait');
    // An object of a shared kind has no owner here, though some controller may be working on it.
    const isOwnerless =
      !owner?.controller.workload && !resource.servedFromOutside && resource.crd.spec.group !== SHARED_GROUP;
    const asked = Date.parse(since);
    const unanswered = isOwnerless && !error && now - asked > ANSWER_MS && (lastReconciled(object) ?? asked) < asked;
    const unattended = owner?.outage !== undefined || (isOwnerless && allControllersSeen) || unanswered;
    const ordinary = !error && !unattended && now - asked < ORDINARY_DELETION_MS;
    return { resource, since, finalizer, error, stuck: !ordinary, unanswered };
  });
}
