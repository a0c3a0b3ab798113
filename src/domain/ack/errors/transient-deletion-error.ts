// Errors on a deleted object that its next reconcile is likely to clear.
import { timeAt } from '../../../lib/values.ts';
import { writesOf } from '../../kube/managed-fields.ts';
import { EMPTY_HISTORY, FIRST_RECONCILE_MS, FIRST_RETRY_MS, isWithin, type LoggedHistory } from '../history/history.ts';
import { isTerminal } from '../lifecycle/conditions.ts';
import { statusWriteTime } from '../lifecycle/freshness.ts';
import { parseError } from './parsed-error.ts';
import type { ClassifiedError } from './reported-error.ts';

/**
 * Each reconcile of a deletion reads the resource, and removes the finalizer if it is gone. So "not found" from a later
 * call, when the resource goes between the two, lasts only until the retry.
 */
export function isTransientDeletionError(
  { resource, parsed }: ClassifiedError,
  { reconciles, logStart }: LoggedHistory = EMPTY_HISTORY,
  now: number,
): boolean {
  const object = resource?.object;
  const deleted = timeAt(object?.metadata, 'deletionTimestamp');
  if (!object || deleted === undefined || isTerminal(object)) return false;
  const justBegan = isWithin(FIRST_RECONCILE_MS, deleted, now);
  // A deletion leaves the conditions' own times as they were, so only managedFields dates its writes.
  const written = writesOf(object).length > 0 ? statusWriteTime(object) : undefined;
  const isLogged = reconciles.some(
    ({ error, time = deleted }) =>
      error !== undefined && time >= deleted && parseError(error).awsCode === parsed.awsCode,
  );
  const isUnlogged = logStart !== undefined && !isLogged;
  const isLeftOver = isUnlogged && (written ?? deleted) < deleted;
  if (isLeftOver) return justBegan;
  // The status is written before the error is logged.
  const isFirst = isUnlogged && isWithin(FIRST_RETRY_MS, written, now);
  return parsed.saysNotFound ? justBegan || isFirst : justBegan && isFirst;
}
