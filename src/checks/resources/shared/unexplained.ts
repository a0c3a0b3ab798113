import type { ClassifiedError } from '../../../domain/ack/errors/reported-error.ts';
import { findLoopingKey } from '../../../domain/ack/loops/rules.ts';

/** Whether no other check has anything to say about this error. */
export function isUnexplained({ kind, resource }: ClassifiedError): boolean {
  return (
    kind === 'unknown' ||
    kind === 'missing-crd' ||
    (kind === 'encryption-quota' && resource !== undefined && !findLoopingKey(resource))
  );
}
