// What an ACK object's conditions mean. Their times are reset at every sync, so they cannot say how long a fault has lasted.
import { dig, isFields, listAt, textAt, textsAt } from '../../../lib/values.ts';
import type { KubeObject } from '../../kube/object.ts';
import { isMarkedReadOnly } from './read-only.ts';

export const TERMINAL = 'ACK.Terminal';
export const REFERENCES = 'ACK.ReferencesResolved';
const ADOPTED = 'ACK.Adopted';
const RECOVERABLE = 'ACK.Recoverable';
const SYNCED = 'ACK.ResourceSynced';

export const NOT_SYNCED = 'Resource not synced';

export interface ConditionError {
  source: string;
  text: string;
  context?: string;
}

/** Every check asks this of every object, so it reads the fields directly. */
function condition({ status }: KubeObject, type: string): unknown {
  const conditions = isFields(status) ? status.conditions : undefined;
  return Array.isArray(conditions)
    ? conditions.find((each: unknown) => isFields(each) && each.type === type)
    : undefined;
}

function statusOf(object: KubeObject, type: string): string | undefined {
  return textAt(condition(object, type), 'status');
}

export function isTerminal(object: KubeObject): boolean {
  return statusOf(object, TERMINAL) === 'True';
}

/** An object can have both Terminal=True and ResourceSynced=True. It then counts as not synced. */
export function isSynced(object: KubeObject): boolean {
  return statusOf(object, SYNCED) === 'True' && !isTerminal(object);
}

/**
 * Whether the controller resolved the object's references. ReferencesResolved=True alone is no proof, as it can be set
 * after a failure, so a ResourceSynced condition must be present too.
 */
export function gotPastReferences(object: KubeObject): boolean {
  return (
    statusOf(object, SYNCED) !== undefined &&
    (statusOf(object, REFERENCES) ?? (isSynced(object) ? 'True' : undefined)) === 'True'
  );
}

export function ackFinalizerOf(object: KubeObject): string | undefined {
  return textsAt(object.metadata, 'finalizers').find((name) =>
    /^finalizers\.(?:[\w-]+\.)?services\.k8s\.aws\//.test(name),
  );
}

export function hasNoStatus(object: KubeObject): boolean {
  return listAt(object, 'status', 'conditions').length === 0 && !dig(object, 'status', 'ackResourceMetadata');
}

export function isUntouched(object: KubeObject): boolean {
  return hasNoStatus(object) && !ackFinalizerOf(object);
}

/** It has ACK's finalizer, but no sync has finished: a controller stopped halfway, or the object was restored. */
export function isClaimedButNeverSynced(object: KubeObject): boolean {
  return hasNoStatus(object) && ackFinalizerOf(object) !== undefined && !object.metadata.deletionTimestamp;
}

/** The controller is still copying AWS's defaults into the spec. */
export function isLateInitialising(object: KubeObject): boolean {
  return statusOf(object, 'ACK.LateInitialized') === 'False';
}

/** What the controller wants the user to know. There can be several. */
export function advisoriesOf(object: KubeObject): { reason?: string; message: string }[] {
  return listAt(object, 'status', 'conditions').flatMap((advisory) => {
    if (textAt(advisory, 'type') !== 'ACK.Advisory' || textAt(advisory, 'status') !== 'True') return [];
    const reason = textAt(advisory, 'reason');
    return { reason, message: textAt(advisory, 'message') ?? reason ?? 'ACK.Advisory' };
  });
}

/** What the conditions say is wrong. Some types keep the error in `message`, and others in `reason`. */
export function conditionErrorOf(object: KubeObject): ConditionError | undefined {
  const [synced, references] = [condition(object, SYNCED), condition(object, REFERENCES)];
  for (const source of [TERMINAL, RECOVERABLE]) {
    if (statusOf(object, source) !== 'True') continue;
    const own = condition(object, source);
    return {
      source,
      text: textAt(own, 'message') ?? textAt(own, 'reason') ?? source,
      context: textAt(synced, 'reason'),
    };
  }
  const unadopted = statusOf(object, ADOPTED) === 'False' && textAt(condition(object, ADOPTED), 'message');
  if (unadopted) return { source: ADOPTED, text: unadopted };
  // A read-only object syncs without its references.
  if (references && textAt(references, 'status') !== 'True' && !(isMarkedReadOnly(object) && isSynced(object))) {
    return {
      source: REFERENCES,
      text: textAt(references, 'reason') ?? textAt(references, 'message') ?? 'Reference resolution failed',
    };
  }
  if (!synced || textAt(synced, 'status') === 'True') return undefined;
  const [message, reason] = [textAt(synced, 'message'), textAt(synced, 'reason')];
  const generic = message === undefined || /^(?:Resource not synced|Unable to determine if desired)/.test(message);
  return {
    source: SYNCED,
    text: generic ? (reason ?? NOT_SYNCED) : [message, reason].filter(Boolean).join(': '),
  };
}

/** An AdoptedResource has done its work only once it says so. */
export function awaitsAdoption(object: KubeObject): boolean {
  return object.kind === 'AdoptedResource' && statusOf(object, 'ACK.Adopted') !== 'True';
}

/** Controllers only read an IAMRoleSelector, and write nothing on it. */
export function needsNoAnswer(object: KubeObject): boolean {
  return object.kind === 'IAMRoleSelector';
}
