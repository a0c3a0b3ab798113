// The facts about stored ACK objects: the selected ones, those that they refer to, and their controllers.
import {
  findConditionError,
  isClaimedButNeverSynced,
  isSynced,
  lacksSyncedCondition,
} from '../../domain/ack/lifecycle/conditions.ts';
import { looksDown } from '../../domain/ack/controller/controller-state.ts';
import { parseError } from '../../domain/ack/errors/parsed-error.ts';
import { isAckGroup, serviceOfGroup } from '../../domain/ack/names.ts';
import type { Presence } from '../../domain/ack/controller/reconciliation.ts';
import { withControllers, type ManagedResource, type Resource } from '../../domain/ack/resource.ts';
import { namesObjects, selectTypes } from '../../domain/ack/type-names.ts';
import { findKeyField } from '../../domain/ack/loops/rules.ts';
import { estimateDumpTime, classifyWait } from '../../domain/ack/lifecycle/waits.ts';
import { qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { groupBy, once, unique, uniqueBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import type { Facts } from '../../model/facts.ts';
import { includesOtherProjects, type ResourceSelection } from '../../model/request.ts';
import { resourceKey } from '../../domain/ack/references/object-graph.ts';
import { readCapabilityLogs } from '../aws/capability-log.ts';
import { ofServices } from '../cluster/definitions.ts';
import { findTypes, notFoundError, selectResources } from '../cluster/select-resources.ts';
import type { ExternalControllers } from '../controllers/external.ts';
import { readControllerState } from '../controllers/state.ts';
import type { Providers, Sources } from '../sources.ts';
import { searchDependents, withLoggedDeletions } from './dependents.ts';
import { findLostTargets } from './lost-targets.ts';
import { followReferences, type ReferenceGraph } from './reference-graph.ts';
import { findSiblings } from './siblings.ts';

type ResourceFact =
  | 'resources'
  | 'named'
  | 'links'
  | 'siblings'
  | 'dependents'
  | 'lostTargets'
  | 'controllers'
  | 'capabilityLogs'
  | 'allControllersSeen'
  | 'namespaces'
  | 'servedKinds'
  | 'crdsInAdvice';

type ObjectFacts = ReferenceGraph & Pick<Facts, 'named' | 'siblings' | 'dependents' | 'lostTargets'>;

const NO_OBJECTS: ObjectFacts = {
  resources: [],
  links: new Map(),
  named: new Set(),
  siblings: new Map(),
  dependents: new Map(),
  lostTargets: new Map(),
};

export function resourceProviders(
  sources: Sources,
  external: ExternalControllers,
  now: number,
): Providers<ResourceFact> {
  const { inventory, request } = sources;
  const { objects: selection } = request.scope;
  const graph = once(async () => (selection ? gatherObjectFacts(sources, selection, now) : NO_OBJECTS));
  const controllers = once(async () => {
    if (!selection) return [];
    // Whatever fails here is reported by the read that needs it.
    prefetchControllers(sources, selection).catch(() => {});
    const [{ resources }, found] = await Promise.all([graph(), sources.controllers()]);
    const services = new Set(resources.map(({ crd }) => serviceOfGroup(crd.spec.group)));
    const givenLogs = request.evidence?.logs ?? [];
    const hasGivenLogs = givenLogs.some(({ log }) => log.lines > 0);
    if (found.failure && services.size > 0)
      inventory.gaps.add('controllers-unread', "the controllers' state and logs", found.failure, !hasGivenLogs);
    else if (!inventory.reader.hasLogs && givenLogs.length === 0 && request.topics.includes('resources'))
      inventory.gaps.add('not-in-files', 'the logs', '--from has none; pass --logs to find update loops', false);
    const everything =
      selection.namespace === undefined &&
      selection.words.length === 0 &&
      !selection.labelSelector &&
      !selection.subjects;
    const involved = found.all.filter(({ service, crdsOnly }) => !crdsOnly && (everything || services.has(service)));
    const down = involved.filter(looksDown).map(({ service }) => service);
    const [states] = await Promise.all([
      Promise.all(involved.map((controller) => readControllerState(controller, inventory, now))),
      // A plan that starts a controller will need its types. Reading them now saves a round trip.
      inventory.definitions.types(ofServices(down)),
    ]);
    return states;
  });
  const managedResources = once(async () => {
    const presences = graph().then(({ resources }) => findExternalControllers(resources, external));
    const [{ resources }, states, absent] = await Promise.all([graph(), controllers(), presences]);
    const managed = withControllers(resources, states, absent);
    return inventory.reader.isComplete ? managed : markAsDumped(managed, inventory, now);
  });
  const capabilityLogs = once(async () => readCapabilityLogs(await managedResources(), sources, now));
  return {
    controllers,
    named: async () => (await graph()).named,
    links: async () => (await graph()).links,
    siblings: async () => (await graph()).siblings,
    dependents: once(async () => {
      const { dependents } = await graph();
      if (dependents.size === 0) return dependents;
      const given = request.evidence?.logs.map(({ log }) => log) ?? [];
      const ofPods = (await controllers()).flatMap(({ logs }) => logs);
      return withLoggedDeletions(dependents, [...given, ...ofPods, ...(await capabilityLogs()).values()]);
    }),
    lostTargets: async () => (await graph()).lostTargets,
    resources: managedResources,
    capabilityLogs,
    allControllersSeen: async () =>
      selection !== undefined && inventory.reader.isComplete && !(await sources.controllers()).failure,
    namespaces: once(async () => {
      const { resources } = await graph();
      const names = unique(resources.flatMap(({ object }) => object.metadata.namespace ?? []));
      return resources.length > 0 ? inventory.namespaces(names) : new Map<string, KubeObject>();
    }),
    servedKinds: async () => {
      const [{ resources }, states] = await Promise.all([graph(), controllers()]);
      const mayLackCrd =
        resources.some(({ object }) => saysKindIsMissing(findConditionError(object)?.text)) ||
        Boolean(request.evidence?.logs.length || request.evidence?.messages.length) ||
        states.some(
          ({ outage, logs }) =>
            outage?.state === 'crashing' ||
            logs.some(({ entries }) =>
              entries.some((entry) => entry.type === 'error' && saysKindIsMissing(entry.text)),
            ),
        );
      const crds = (selection && mayLackCrd && (await inventory.definitions.crds())?.values()) || [];
      const byGroup = groupBy(crds, ({ spec }) => spec.group);
      return new Map([...byGroup].map(([group, same]) => [group, same.map(({ spec }) => spec.names.kind)]));
    },
    crdsInAdvice: once(async () => {
      const crds = unique((await graph()).resources.map(({ crd }) => crd)).filter(findKeyField);
      const statuses = await Promise.all(crds.map(({ metadata }) => sources.crdStatuses.get(metadata.name)));
      return new Map(statuses.flatMap((status) => (status ? [[status.name, status]] : [])));
    }),
  };
}

/** A named object's type already tells its controller, whose pods can so be read in the same round trip as the object. */
async function prefetchControllers({ inventory, controllers }: Sources, { words }: ResourceSelection): Promise<void> {
  if (!namesObjects(words)) return;
  const types = selectTypes(words, (await findTypes(inventory, words)) ?? []);
  const services = types.map(({ crd }) => serviceOfGroup(crd.spec.group));
  const reads = (await controllers()).all.flatMap(({ service, workload }) =>
    workload && services.includes(service)
      ? [inventory.pods.prefetch(workload.deployment), inventory.serviceAccount(workload.deployment)]
      : [],
  );
  await Promise.all(reads);
}

/** Records a gap for operations that are pending in an old dump, since they may have finished or stalled by now. */
function markAsDumped(
  resources: readonly ManagedResource[],
  { gaps }: Sources['inventory'],
  now: number,
): ManagedResource[] {
  const pending = resources.filter(
    (resource) => estimateDumpTime(resource.object, now) < now && classifyWait(resource, [], now)?.stall,
  );
  if (pending.length > 0)
    gaps.add(
      'not-in-files',
      `what became of ${formatObjects(pending)}`,
      'the files are old, or the controller has stopped; take a new dump',
    );
  return resources.map((resource) => ({ ...resource, fromDump: true }));
}

async function gatherObjectFacts(
  { inventory, controllers, request }: Sources,
  selection: ResourceSelection,
  now: number,
): Promise<ObjectFacts> {
  const selected = await selectResources(inventory, selection, includesOtherProjects(request));
  if (selected.notFound[0]) throw notFoundError(selected.notFound[0], selection.namespace);
  const foreign = selected.types.find(({ crd }) => !isAckGroup(crd.spec.group));
  if (foreign) inventory.gaps.add('not-ack', foreign.crd.metadata.name, 'it is not an ACK type');
  const named = new Set(selected.types.flatMap(({ crd, names }) => (names.length > 0 ? crd : [])));
  addUnknownSyncGaps(selected.resources, named, inventory.gaps);
  const { namespace, labelSelector } = selection;
  const ofAck = selected.resources.filter(({ crd }) => isAckGroup(crd.spec.group));
  const siblings = await findSiblings(ofAck, inventory, controllers, namespace);
  // Also diagnose unsynced siblings (see siblings.ts) as possible causes. If an object appears twice, keep the first.
  const unsynced = [...siblings.values()].flat().flatMap(({ found }) => (isSynced(found.object) ? [] : found));
  const { searches: dependents, leaving } = await searchDependents(ofAck, inventory, controllers, now);
  const causes = [...leaving, ...unsynced];
  const start = causes.length > 0 ? uniqueBy([...ofAck, ...causes], resourceKey) : ofAck;
  const graph = await followReferences(start, inventory, controllers, namespace === undefined);
  const scope = {
    namespace,
    listed: new Set(selected.types.flatMap(({ crd, names }) => (names.length > 0 || labelSelector ? [] : crd))),
    named: new Set(selected.resources.flatMap(({ object, crd }) => (named.has(crd) ? object : []))),
  };
  const lostTargets = await findLostTargets(ofAck, inventory, controllers, scope);
  return { ...graph, named: scope.named, siblings, dependents, lostTargets };
}

/** An object passes only if its status says that it is synced, and not because the status shows no error. */
function addUnknownSyncGaps(
  resources: readonly Resource[],
  named: ReadonlySet<Resource['crd']>,
  gaps: Sources['inventory']['gaps'],
): void {
  const managed = resources.filter(({ crd }) => serviceOfGroup(crd.spec.group));
  const add = (unknown: readonly Resource[], reason: string): void => {
    const what = `whether ${formatObjects(unknown)} ${unknown.length > 1 ? 'are' : 'is'} in sync`;
    if (unknown.length > 0) gaps.add('no-status', what, reason);
  };
  for (const resource of managed)
    if (named.has(resource.crd) && isClaimedButNeverSynced(resource.object)) add([resource], 'it has no status');
  add(
    managed.filter(({ object }) => lacksSyncedCondition(object)),
    'the status has no ACK.ResourceSynced condition',
  );
}

function formatObjects(resources: readonly Resource[]): string {
  return listOf(resources.map(({ object }) => `${object.kind} ${qualifiedName(object.metadata)}`));
}

/** Looks for an external controller for each of the objects' services that has none in the cluster. */
async function findExternalControllers(
  resources: readonly Resource[],
  external: ExternalControllers,
): Promise<Map<string, Presence>> {
  if (resources.length === 0) return new Map();
  const byService = groupBy(resources, ({ crd }) => serviceOfGroup(crd.spec.group));
  const absent = (await external.absentServices()).filter((service) => byService.has(service));
  const presences = absent.map(async (service) => {
    const objects = byService.get(service)?.map(({ object }) => object);
    return [service, await external.findPresence(service, objects)] as const;
  });
  return new Map(await Promise.all(presences));
}

function saysKindIsMissing(error: string | undefined): boolean {
  return error !== undefined && parseError(error).kind === 'missing-crd';
}
