// Finds two writers that keep reverting each other's value for a field, from the log and from managedFields.
import { groupBy, unique, uniqueBy } from '../../../lib/collections.ts';
import { canonical } from '../../../lib/values.ts';
import type { Path } from '../../crd/path.ts';
import { isNoEarlier, ownsWithin, specWritesOf } from '../../kube/managed-fields.ts';
import type { KubeObject } from '../../kube/object.ts';
import { loggedPath } from '../errors/go-names.ts';
import type { LogEntry } from '../logs/log.ts';
import type { Resource } from '../resource.ts';
import { isControllerWrite } from '../crds/write-record.ts';

export interface WriterConflict {
  path: Path;
  /** The field managers that own the field now. */
  owners: string[];
  /** The other managers that have written the spec since the changes began. */
  rivals: string[];
  /** How often the field was reverted soon after a change. */
  reversals: number;
}

/** GitOps tools resync at least this often. Slower changes may be a schedule, such as scaling down at night. */
const REVERSAL_MS = 10 * 60_000;
const MIN_REVERSALS = 3;
/** A conflict that has been quiet for this long is over. */
const QUIET_MS = 60 * 60_000;

/** A writer that has lost its only field leaves no trace in managedFields, so not every conflict is found. */
export function findWriterConflicts(resource: Resource, history: readonly LogEntry[], now: number): WriterConflict[] {
  if (history.length === 0) return [];
  const changes = history.flatMap((entry) =>
    entry.type === 'delta' ? entry.differences.map((change) => ({ ...change, entry })) : [],
  );
  return [...groupBy(changes, ({ parts }) => parts.join('.')).values()].flatMap((ofField) => {
    const steps = uniqueBy(ofField, ({ entry }) => entry.generation);
    const times = reversalTimes(
      steps.map(({ desired, entry }) => ({ value: canonical(desired), time: entry.time ?? 0 })),
    );
    if (times.length < MIN_REVERSALS || now - Math.max(...times) > QUIET_MS) return [];
    const path = loggedPath(ofField[0].parts, resource);
    const { owners, rivals } = findWriters(resource.object, path, Math.min(...times) - REVERSAL_MS);
    return owners.length > 0 && rivals.length > 0 ? { path, owners, rivals, reversals: times.length } : [];
  });
}

/** The times at which a change was quickly reverted. */
function reversalTimes(steps: readonly { value: string; time: number }[]): number[] {
  return steps.flatMap(({ value, time }, index) => {
    const [before, undone] = [steps[index - 2], steps[index - 1]];
    return before?.value === value && undone && undone.value !== value && time - undone.time <= REVERSAL_MS ? time : [];
  });
}

function findWriters(object: KubeObject, path: Path, since: number): Pick<WriterConflict, 'owners' | 'rivals'> {
  // A conflict with the controller is an update loop.
  const writes = specWritesOf(object).filter((write) => !isControllerWrite(write));
  const owning = writes.filter((write) => ownsWithin(write, ...path.keys.slice(1).map(String)));
  const owners = unique(owning.map(({ manager }) => manager));
  const recent = unique(writes.filter((write) => isNoEarlier(write, since)).map(({ manager }) => manager));
  return { owners, rivals: recent.filter((manager) => !owners.includes(manager)) };
}
