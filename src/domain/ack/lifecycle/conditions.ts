// What an ACK object's conditions mean. Every sync resets their timestamps, which therefore do not show a fault's age.
import { dig, listAt, textAt, textsAt } from '../../../lib/values.ts';
import { findCondition, type KubeObject } from '../../kube/object.ts';
import { isMarkedReadOnly } from './annotations.ts';

export const TERMINAL = 'ACK.Terminal';
export const REFERENCES = 'ACK.ReferencesResolved';
const ADOPTED = 'ACK.Adopted';
const RECOVERABLE = 'ACK.Recoverable';
const SYNCED = 'ACK.ResourceSynced';

export const NOT_SYNCED = 'Resource not synced';

interface ConditionError {
  source: string;
  text: string;
  context?: string;
}

function conditionStatus(object: KubeObject, type: string): string | undefined {
  const status = findCondition(object, type)?.status;
  return typeof status === 'string' && status !== '' ? status : undefined;
}

export function isTerminal(object: KubeObject): boolean {
  return conditionStatus(object, TERMINAL) === 'True';
}

/** An object can have both Terminal=True and ResourceSynced=True. It then counts as not synced. */
export function isSynced(object: KubeObject): boolean {
  return conditionStatus(object, SYNCED) === 'True' && !isTerminal(object);
}

/**
 * Whether the controller resolved the object's references. ReferencesResolved=True alone is no proof, as it can be set
 * after a failure, so a ResourceSynced condition must be present too.
 */
export function hasResolvedReferences(object: KubeObject): boolean {
  return (
    conditionStatus(object, SYNCED) !== undefined &&
    (conditionStatus(object, REFERENCES) ?? (isSynced(object) ? 'True' : undefined)) === 'True'
  );
}

export function findAckFinalizer(object: KubeObject): string | undefined {
  return textsAt(object.metadata, 'finalizers').find((name) =>
    /^finalizers\.(?:[\w-]+\.)?services\.k8s\.aws\//.test(name),
  );
}

export function hasNoStatus(object: KubeObject): boolean {
  return listAt(object, 'status', 'conditions').length === 0 && !dig(object, 'status', 'ackResourceMetadata');
}

export function isUntouched(object: KubeObject): boolean {
  return hasNoStatus(object) && !findAckFinalizer(object);
}

/** Whether AWS has yet to see the spec. A stored object that has the finalizer may have lost its status in a restore. */
export function isUnsent(object: KubeObject): boolean {
  return object.metadata.uid ? isUntouched(object) : hasNoStatus(object);
}

/** The object has ACK's finalizer but no status: a controller stopped halfway, or the object was restored. */
export function isClaimedButNeverSynced(object: KubeObject): boolean {
  return hasNoStatus(object) && findAckFinalizer(object) !== undefined && !object.metadata.deletionTimestamp;
}

/** The status shows neither success nor an error, as after a reconcile that ended before it read from AWS. */
export function lacksSyncedCondition(object: KubeObject): boolean {
  if (findCondition(object, SYNCED) || object.metadata.deletionTimestamp) return false;
  return !hasNoStatus(object) && !findConditionError(object);
}

/** The controller is still copying AWS's defaults into the spec. */
export function isLateInitialising(object: KubeObject): boolean {
  return conditionStatus(object, 'ACK.LateInitialized') === 'False';
}

/** The ACK.Advisory conditions, which are the controller's notices to the user. */
export function listAdvisories(object: KubeObject): { reason?: string; message: string }[] {
  return listAt(object, 'status', 'conditions').flatMap((advisory) => {
    if (textAt(advisory, 'type') !== 'ACK.Advisory' || textAt(advisory, 'status') !== 'True') return [];
    const reason = textAt(advisory, 'reason');
    return { reason, message: textAt(advisory, 'message') ?? reason ?? 'ACK.Advisory' };
  });
}

/** What the conditions say is wrong. Some types keep the error in `message`, and others in `reason`. */
export function findConditionError(object: KubeObject): ConditionError | undefined {
  const [synced, references] = [findCondition(object, SYNCED), findCondition(object, REFERENCES)];
  for (const source of [TERMINAL, RECOVERABLE]) {
    if (conditionStatus(object, source) !== 'True') continue;
    const condition = findCondition(object, source);
    return {
      source,
      text: textAt(condition, 'message') ?? textAt(condition, 'reason') ?? source,
      context: textAt(synced, 'reason'),
    };
  }
  const notAdopted = conditionStatus(object, ADOPTED) === 'False' && textAt(findCondition(object, ADOPTED), 'message');
  if (notAdopted) return { source: ADOPTED, text: notAdopted };
  // A read-only object syncs without resolving its references, so ignore a failure there.
  if (references && textAt(references, 'status') !== 'True' && !(isMarkedReadOnly(object) && isSynced(object))) {
    return {
      source: REFERENCES,
      text: textAt(references, 'reason') ?? textAt(references, 'message') ?? 'Reference resolution failed',
    };
  }
  if (!synced || textAt(synced, 'status') === 'True') return undefined;
  const [message, reason] = [textAt(synced, 'message'), textAt(synced, 'reason')];
  const isGeneric = message === undefined || /^(?:Resource not synced|Unable to determine if desired)/.test(message);
  return {
    source: SYNCED,
    text: isGeneric ? (reason ?? NOT_SYNCED) : [message, reason].filter(Boolean).join(': '),
  };
}

/** An AdoptedResource is pending until it has ACK.Adopted=True. */
export function awaitsAdoption(object: KubeObject): boolean {
  return object.kind === 'AdoptedResource' && conditionStatus(object, ADOPTED) !== 'True';
}

/** Controllers only read an IAMRoleSelector, and write nothing on it. */
export function neverGetsStatus(object: KubeObject): boolean {
  return object.kind === 'IAMRoleSelector';
}
