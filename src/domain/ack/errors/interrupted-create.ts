// A create is often several calls. If a later call fails, ACK removes the finalizer that records its ownership. The
// next reconcile finds the resource, assumes that someone else owns it, and overwrites the cause in the conditions.
import type { KubeObject } from '../../kube/object.ts';
import { findAckFinalizer, findConditionError } from '../lifecycle/conditions.ts';
import type { LogEntry } from '../logs/log.ts';
import { creationOf } from '../history/writes.ts';
import { parseError } from './parsed-error.ts';

export interface InterruptedCreate {
  /** The call that failed, such as `EnableKeyRotation`. */
  operation: string;
  text: string;
}

export const isRead = (operation: string): boolean => /^(?:Describe|Get|List|Head)/.test(operation);

/** Calls made before a resource exists: getting credentials, or a create whose verb is not Create. */
const BEFORE_IT_EXISTS = /^(?:AssumeRole|Restore|Run|Request|Import|Allocate|Copy)|ReadReplica$/;

function runsAfterCreate(operation: string, kind: string): boolean {
  const createdKind = /^(?:Create|Put|Register|Start)(\w+)/.exec(operation)?.[1]?.toLowerCase();
  return !isRead(operation) && !BEFORE_IT_EXISTS.test(operation) && !createdKind?.endsWith(kind.toLowerCase());
}

/** The logged error that made the controller disown a resource which it had just created for this object. */
export function findInterruptedCreate(object: KubeObject, history: readonly LogEntry[]): InterruptedCreate | undefined {
  if (findAckFinalizer(object) || parseError(findConditionError(object)?.text ?? '').kind !== 'already-exists')
    return undefined;
  // Skip older lines, which are about an earlier object of the same name.
  const created = creationOf(object) ?? 0;
  const failures = history.flatMap((entry) => {
    if (entry.type !== 'error' || (entry.time ?? created) < created) return [];
    const { operation, kind } = parseError(entry.text);
    return operation && kind !== 'already-exists' ? { operation, text: entry.text } : [];
  });
  const last = failures.at(-1);
  if (!last || !runsAfterCreate(last.operation, object.kind)) return undefined;
  // A failed first call is retried, and a later call is not. So a repeated failure is not an interrupted create.
  return failures.at(-2)?.operation === last.operation ? undefined : last;
}
