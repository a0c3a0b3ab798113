// Reads an object's earlier versions, which the API server keeps until etcd is compacted.
import { hasNoStatus } from '../../domain/ack/lifecycle/conditions.ts';
import {
  generationOf,
  wasStatusWritten,
  wasIdle,
  wasEdited,
  wasMadeWritable,
  writesSinceStatus,
} from '../../domain/ack/lifecycle/freshness.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import { resourceTypeOf } from '../../domain/crd/crd.ts';
import { withCompactWrites } from '../../domain/kube/managed-fields.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { tryRead, type ClusterReader } from '../../domain/kube/reader.ts';
import { remember } from '../../lib/collections.ts';
import { textAt } from '../../lib/values.ts';
import type { DeployState, RecentVersions } from '../../model/deploy.ts';

/** Twice as long as an API server keeps an object's earlier versions by default. */
export const VERSIONS_KEPT_MS: number = 10 * 60_000;

/** Roughly how many status writes a retrying controller makes in the five minutes before etcd is compacted. */
const MAX_STEPS = 40;

/**
 * Walks back through the object's versions, one write at a time, to the last edit of its spec. Returns undefined if a
 * read failed that may succeed at the next poll.
 */
export async function readVersions(
  resource: Resource,
  reader: ClusterReader,
  seen?: DeployState,
): Promise<RecentVersions | undefined> {
  let oldest = resource.object;
  let statusWrites = 0;
  for (let step = 0; step < MAX_STEPS; step++) {
    if (seen?.history && seen.object.metadata.resourceVersion === oldest.metadata.resourceVersion)
      return extendHistory(seen.history, statusWrites);
    // Generation 1 has no edit to find. Keep walking only if annotations may have changed since the status.
    if (
      generationOf(oldest) === 1 &&
      (statusWrites > 0 || writesSinceStatus(oldest).length === 0 || hasNoStatus(oldest))
    )
      return { oldest, statusWrites, edited: oldest };
    const before = await readPreviousVersion({ ...resource, object: oldest }, reader);
    if (before === 'failed' && generationOf(oldest) > 1) return undefined;
    if (typeof before === 'string') break;
    if (wasEdited(before, oldest))
      return {
        oldest,
        statusWrites,
        edited: oldest,
        beforeEdit: before,
        mayInterruptReconcile: !wasIdle(before) || (await followsEdit({ ...resource, object: before }, reader)),
      };
    if (statusWrites === 0 && wasMadeWritable(before, oldest)) return { oldest, statusWrites, wasReadOnly: true };
    if (wasStatusWritten(before, oldest)) statusWrites++;
    oldest = before;
  }
  if (generationOf(oldest) === 1 && !seen?.history) return { oldest, statusWrites, edited: oldest };
  if (!seen?.history) return { oldest, statusWrites };
  // Continue from the previous poll, unless the spec and the status both changed in between, in an unknown order.
  const [isEdited, hasNewStatus] = [wasEdited(seen.object, oldest), wasStatusWritten(seen.object, oldest)];
  if (!isEdited) return extendHistory(seen.history, statusWrites + Number(hasNewStatus));
  return hasNewStatus
    ? { oldest, statusWrites }
    : { oldest, statusWrites, edited: oldest, mayInterruptReconcile: true };
}

function extendHistory(past: RecentVersions, newWrites: number): RecentVersions {
  return { ...past, statusWrites: past.statusWrites + newWrites, wasReadOnly: past.wasReadOnly && newWrites === 0 };
}

async function followsEdit(resource: Resource, reader: ClusterReader): Promise<boolean> {
  const before = await readPreviousVersion(resource, reader);
  return typeof before === 'object' && wasEdited(before, resource.object);
}

/** The version is compacted, forbidden or not served, so a retry would not help. */
const PERMANENT_STATUSES = [400, 403, 404, 405, 410, 422];

type PreviousVersion = Promise<KubeObject | 'gone' | 'failed'>;

/** Several facts walk back through the same versions. Each poll of `wait` reads the objects anew, and so tries again. */
const previousVersions = new WeakMap<KubeObject, PreviousVersion>();

export function readPreviousVersion(resource: Resource, reader: ClusterReader): PreviousVersion {
  return remember(previousVersions, resource.object, () => listBeforeLastWrite(resource, reader));
}

/** Resource versions are numbers, so listing at the object's version minus one shows it before its last write. */
async function listBeforeLastWrite({ object, crd }: Resource, reader: ClusterReader): PreviousVersion {
  const { name, namespace, uid } = object.metadata;
  const version = textAt(object.metadata, 'resourceVersion') ?? '';
  if (!/^\d+$/.test(version)) return 'gone';
  const query = { namespace, name, asList: true, asOf: String(BigInt(version) - 1n) } as const;
  const { value: [before] = [], failure } = await tryRead(reader.list(resourceTypeOf(crd), query, withCompactWrites));
  if (failure) return PERMANENT_STATUSES.includes(failure.status ?? 0) ? 'gone' : 'failed';
  return before && before.metadata.uid === uid && before.metadata.resourceVersion !== version ? before : 'gone';
}
