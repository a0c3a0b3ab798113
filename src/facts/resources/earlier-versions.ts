// Reads how an object stood just before a recent create or update, where the log cannot show that it had been synced.
import type { History } from '../../domain/ack/history/history.ts';
import { findRecreation } from '../../domain/ack/history/recreation.ts';
import { findRevertedChange } from '../../domain/ack/history/reverted-change.ts';
import { SAME_MOMENT_MS } from '../../domain/ack/history/writes.ts';
import { lastReconciled } from '../../domain/ack/controller/reconciliation.ts';
import { isFoundByStatus } from '../../domain/ack/identity/aws-identity.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import type { ClusterReader } from '../../domain/kube/reader.ts';
import { FEW_REQUESTS } from '../cluster/search.ts';
import { VERSIONS_KEPT_MS, readPreviousVersion } from './versions.ts';

/** A controller that waits for AWS writes the status twice a minute. */
const MAX_STEPS = 20;

export async function readVersionsBeforeEvents(
  resources: readonly ManagedResource[],
  histories: ReadonlyMap<KubeObject, History>,
  reader: ClusterReader,
  now: number,
): Promise<Map<KubeObject, KubeObject | undefined>> {
  const unsure = (reader.isComplete ? resources : []).flatMap((resource) => {
    const history = histories.get(resource.object);
    const time = history && findUnsureEvent(resource, history);
    return time !== undefined && now - time < VERSIONS_KEPT_MS ? { resource, time } : [];
  });
  const reads = unsure.slice(0, FEW_REQUESTS).map(async ({ resource, time }) => {
    let version: KubeObject | string = resource.object;
    for (let step = 0; step < MAX_STEPS && typeof version === 'object'; step++) {
      if ((lastReconciled(version) ?? 0) <= time - SAME_MOMENT_MS) return [resource.object, version] as const;
      version = await readPreviousVersion({ ...resource, object: version }, reader);
    }
    return [resource.object, undefined] as const;
  });
  return new Map(await Promise.all(reads));
}

function findUnsureEvent(resource: ManagedResource, history: History): number | undefined {
  const change = findRevertedChange(resource, history);
  const isUnsure =
    change &&
    (!change.hadSettled || change.fields.some(({ doubt }) => doubt === 'never-equal' || doubt === 'never-applied'));
  if (isUnsure && change.time - change.quietSince >= SAME_MOMENT_MS) return change.time;
  const recreation = findRecreation(resource, history);
  const mayLackStatus = (recreation?.sign === 'created' || recreation?.sign === 'copied') && isFoundByStatus(resource);
  return recreation?.sign === 'age' || mayLackStatus ? recreation.time : undefined;
}
