import type { ClassifiedError } from '../../../domain/ack/errors/reported-error.ts';
import { findLoopingKey } from '../../../domain/ack/loops/rules.ts';

/** Whether the error is of no kind that has a check of its own. */
export function isUnexplained({ kind, resource }: ClassifiedError): boolean {
  return (
    kind === 'unknown' ||
    kind === 'missing-crd' ||
    (kind === 'encryption-quota' && resource !== undefined && !findLoopingKey(resource))
  );
}
