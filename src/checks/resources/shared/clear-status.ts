// ACK reads an id, a region and an account from the status before the spec, so no edit gets rid of wrong ones.
import type { ManagedResource } from '../../../domain/ack/resource.ts';
import { textAt, textsAt } from '../../../lib/values.ts';
import { toObjectRef, type Fix, type ObjectRef } from '../../../model/fix.ts';
import { retryFix, terminalRetry, type TerminalRetry } from '../../shared/restart.ts';

export interface StaleStatus extends TerminalRetry {
  target: ObjectRef;
  uid?: string;
  /** Other tools' finalizers. They would let the controller see a deletion, and an old one then acts on it. */
  finalizers: string[];
}

/** Only for an object without ACK's finalizer. */
export function toStaleStatus(resource: ManagedResource): StaleStatus {
  const { object, owner } = resource;
  return {
    target: toObjectRef(resource),
    uid: textAt(object.metadata, 'uid'),
    finalizers: textsAt(object.metadata, 'finalizers'),
    ...terminalRetry(object, owner?.controller),
  };
}

// The command is not `kubectl replace --force`. That loses the object if its create is refused, has the garbage
// collector delete whatever the object owns, and cannot check the finalizers in the same request.
export function clearStatusFixes(stale: StaleStatus): Fix[] {
  const { target, uid, finalizers } = stale;
  const text =
    finalizers.length > 0
      ? 'Clear its status, so that the controller starts afresh. That deletes nothing:'
      : 'Clear its status with this command, which deletes nothing. Or, as it has no finalizer, delete the object and apply it again.';
  return [
    { stage: 'objects', text, step: text, action: { type: 'clear-status', target, uid, finalizers } },
    ...retryFix(stale),
  ];
}
