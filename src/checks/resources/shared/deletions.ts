import { findAckFinalizer } from '../../../domain/ack/lifecycle/conditions.ts';
import { SHARED_GROUP } from '../../../domain/ack/names.ts';
import { lastReconciled } from '../../../domain/ack/controller/reconciliation.ts';
import type { ClassifiedError } from '../../../domain/ack/errors/reported-error.ts';
import type { ManagedResource } from '../../../domain/ack/resource.ts';
import { once } from '../../../lib/collections.ts';
import { textAt } from '../../../lib/values.ts';
import type { Facts } from '../../../model/facts.ts';
import { groupErrorsByObject } from '../../shared/quote.ts';

/** Databases and clusters can take this long to delete, so a shorter wait is not reported as stuck. */
const ORDINARY_DELETION_MS = 30 * 60_000;
/** A running controller reacts to a deletion within this time, by removing its finalizer or updating the status. */
const RESPONSE_MS = 60_000;

export interface Deletion {
  resource: ManagedResource;
  since: string;
  finalizer: string;
  /** The error that blocks the deletion. An ordinary wait does not count. */
  error?: ClassifiedError;
  stuck: boolean;
  /** No controller was found, and none has written to the object since it was deleted. */
  unanswered: boolean;
}

/** Finds the deleted objects that are waiting for ACK to remove its finalizer. */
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
    // A shared kind (services.k8s.aws) never has an `owner`, though any controller may serve it, so exclude it.
    const isOwnerless =
      !owner?.controller.workload && !resource.servedFromOutside && resource.crd.spec.group !== SHARED_GROUP;
    const start = Date.parse(since);
    const unanswered = isOwnerless && !error && now - start > RESPONSE_MS && (lastReconciled(object) ?? start) < start;
    const unattended = owner?.outage !== undefined || (isOwnerless && allControllersSeen) || unanswered;
    const ordinary = !error && !unattended && now - start < ORDINARY_DELETION_MS;
    return { resource, since, finalizer, error, stuck: !ordinary, unanswered };
  });
}
