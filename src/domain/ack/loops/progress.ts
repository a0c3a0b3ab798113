// Distinguishes a loop from an ordinary update, whose delta also repeats in the log until AWS has finished it.
import { lastReconciled } from '../controller/reconciliation.ts';
import { isInTransition } from '../lifecycle/aws-state.ts';
import { isSynced } from '../lifecycle/conditions.ts';
import type { RepeatedDelta } from '../logs/log-evidence.ts';
import { MISSED_REPEATS, RECENT_MS } from './repeated-deltas.ts';
import type { Path } from '../../crd/path.ts';
import { dig } from '../../../lib/values.ts';

/** Longer than most updates take, and shorter than the ten-hour resync period. */
const LONGER_THAN_AN_UPDATE_MS = 5 * 3_600_000;
/** This many accepted updates, with nothing under way in AWS, cannot be one slow update. */
const MANY_UPDATES = 10;
/** A status written this soon after a delta may be from the same reconcile. */
const QUICK_UPDATE_MS = 10_000;

/** Whether the repeats of a delta may be one change that AWS is still making, or has made. */
export function mayBeOneUpdate(delta: RepeatedDelta, path: Path, isEquivalent: boolean, waiting: boolean): boolean {
  const { resource, stopped, spanMs, accepted, revertsSpec } = delta;
  const object = resource?.object;
  if (object?.metadata.deletionTimestamp) return true;
  if (delta.recurrence === 'back-and-forth') return stopped;
  if (dig(object, 'status', 'pendingModifiedValues', path.field ?? '') !== undefined) return true;
  // A controller also stops when it gives up, so a stopped delta counts as finished only if the object is synced.
  if (stopped && (!object || isSynced(object))) return true;

  const busy = resource !== undefined && isInTransition(resource);
  // A loop keeps its resource busy too. The sign of a loop is that AWS accepts the same update repeatedly.
  const sentAgain = accepted > 1;
  if (isEquivalent && sentAgain) return false;
  if (!busy && !revertsSpec && accepted >= MANY_UPDATES) return false;
  if (busy && !sentAgain) return true;
  // The difference was logged while the controller waited for AWS, and has been sent only once.
  const sentOnce = accepted === 1 || (accepted === 0 && endedAtNextRequeue(delta));
  if (sentOnce && !isEquivalent && object && isSynced(object) && spanMs < LONGER_THAN_AN_UPDATE_MS) return true;
  return (busy || waiting || revertsSpec) && spanMs < LONGER_THAN_AN_UPDATE_MS;
}

/**
 * Some controllers requeue after an update and log no success, so a sync at the next requeue is the only sign of its
 * end. A much later sync shows nothing, since the log may not reach that far.
 */
function endedAtNextRequeue({ resource, repeats, spanMs, lastAt = Infinity }: RepeatedDelta): boolean {
  const interval = spanMs / (repeats - 1);
  const untilSync = ((resource && lastReconciled(resource.object)) ?? 0) - lastAt;
  // Repeats that are further apart than any requeue are from separate resyncs.
  return interval < RECENT_MS && untilSync > QUICK_UPDATE_MS && untilSync <= MISSED_REPEATS * interval;
}
