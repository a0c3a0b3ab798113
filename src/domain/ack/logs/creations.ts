import { unique } from '../../../lib/collections.ts';
import { timeAt } from '../../../lib/values.ts';
import type { KubeObject } from '../../kube/object.ts';
import type { LogEntry } from './log.ts';

/** The times at which the log says that this object's AWS resource was created. An earlier object of its name does not count. */
export function creationsIn(log: readonly LogEntry[], { metadata }: KubeObject): number[] {
  const times = log.flatMap((entry) => (entry.type === 'success' && entry.created ? (entry.time ?? []) : []));
  const born = times.length > 0 ? timeAt(metadata, 'creationTimestamp') : undefined;
  return born === undefined ? [] : unique(times.filter((time) => time >= born));
}
