// Searches every ACK kind, whatever the run's scope, for the objects that hold up a deletion which AWS has refused.
import { looksDown } from '../../domain/ack/controller/controller-state.ts';
import type { Controllers } from '../../domain/ack/controller/controller.ts';
import {
  classifyRefusal,
  findDependents,
  isSilentlyOverdue,
  type DependentSearch,
} from '../../domain/ack/lifecycle/dependents.ts';
import type { Log } from '../../domain/ack/logs/log.ts';
import { serviceOfGroup } from '../../domain/ack/names.ts';
import { ReferrerIndex } from '../../domain/ack/references/referrers.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { groupBy, remember, unique } from '../../lib/collections.ts';
import { timeAt } from '../../lib/values.ts';
import type { Inventory } from '../cluster/inventory.ts';
import { listInAllOrOwnNamespaces } from './competing-claims.ts';
import { resourceKey } from '../../domain/ack/references/object-graph.ts';

export interface Dependents {
  searches: Map<KubeObject, DependentSearch>;
  /** The dependents that are being deleted too, and so must be diagnosed to tell whether the wait will end. */
  leaving: Resource[];
}

/** A tool that deletes a stack reaches all of its objects within this time. */
const TOGETHER_MS = 60_000;

const deletedAt = ({ metadata }: KubeObject): number => timeAt(metadata, 'deletionTimestamp') ?? -Infinity;

export async function searchDependents(
  resources: readonly Resource[],
  inventory: Inventory,
  controllers: () => Promise<Controllers>,
  now: number,
): Promise<Dependents> {
  const searches = new Map<KubeObject, DependentSearch>();
  const silent = resources.filter(({ object }) => isSilentlyOverdue(object, now));
  // A deletion that no controller works on needs no other explanation.
  const running =
    silent.length > 0 ? (await controllers()).all.filter((each) => each.workload && !looksDown(each)) : [];
  const overdue = new Set(
    silent.filter(({ crd }) => running.some(({ service }) => service === serviceOfGroup(crd.spec.group))),
  );
  const refused = resources.filter((resource) => overdue.has(resource) || classifyRefusal(resource.object));
  if (refused.length === 0) return { searches, leaving: [] };

  const types = await inventory.definitions.types();
  const crds = (types ?? []).filter(({ spec }) => serviceOfGroup(spec.group));
  const namespaces = unique(refused.map(({ object }) => object.metadata.namespace));
  const listed = await listInAllOrOwnNamespaces(crds, namespaces, inventory);
  const index = new ReferrerIndex(listed.resources, (await controllers()).all);
  const deleted = listed.resources
    .filter(({ object }) => object.metadata.deletionTimestamp)
    .sort((a, b) => deletedAt(b.object) - deletedAt(a.object));
  const newestFirst = groupBy(deleted, ({ object }) => object.metadata.namespace);

  const known = new Map(resources.map((resource) => [resourceKey(resource), resource]));
  // Iterating a Map also visits entries added during the loop, so the dependents' own dependents are found too.
  for (const resource of known.values()) {
    const { object } = resource;
    const refusal = overdue.has(resource) ? 'other' : classifyRefusal(object);
    if (!refusal) continue;
    const found = findDependents(resource, refusal, index);
    const other = newestFirst
      .get(object.metadata.namespace)
      ?.find((each) => resourceKey(each) !== resourceKey(resource));
    const lastDeletedWith = ifDeletedWith(object, other && deletedAt(other.object));
    searches.set(object, { refusal, ...found, complete: listed.complete && types !== undefined, lastDeletedWith });
    for (const { resource: dependent } of found.blamed ? found.dependents : []) {
      if (dependent.object.metadata.deletionTimestamp) remember(known, resourceKey(dependent), () => dependent);
    }
  }
  return { searches, leaving: [...known.values()].slice(resources.length) };
}

/** An object that has already gone leaves no trace but a line in its controller's log. */
export function withLoggedDeletions(searches: Dependents['searches'], logs: readonly Log[]): Dependents['searches'] {
  const latest = new Map<string | undefined, number>();
  for (const entry of logs.flatMap(({ entries }) => entries)) {
    const namespace = entry.object?.namespace;
    if (entry.type === 'success' && entry.outcome === 'deleted')
      latest.set(namespace, Math.max(entry.time ?? 0, latest.get(namespace) ?? 0));
  }
  return new Map(
    [...searches].map(([object, search]) => {
      const time = Math.max(latest.get(object.metadata.namespace) ?? 0, search.lastDeletedWith ?? 0);
      return [object, { ...search, lastDeletedWith: ifDeletedWith(object, time) }];
    }),
  );
}

function ifDeletedWith(object: KubeObject, time: number | undefined): number | undefined {
  return time !== undefined && time > deletedAt(object) - TOGETHER_MS ? time : undefined;
}
