// Gathers the rows of `tree`, with the steps and the gaps that go with them.
import { holdsData } from '../../domain/ack/atlas/edits.ts';
import { existsInAws } from '../../domain/ack/identity/aws-identity.ts';
import {
  findOwners,
  hasDeletionProtection,
  predictDeletion,
  type Deletion,
  type DeletionOutcome,
} from '../../domain/ack/lifecycle/deletion.ts';
import { ownsData } from '../../domain/ack/lifecycle/lost-data.ts';
import { ownDeletionPolicy } from '../../domain/ack/lifecycle/protection.ts';
import { serviceOfGroup } from '../../domain/ack/names.ts';
import { resourceKey } from '../../domain/ack/references/object-graph.ts';
import type { ManagedResource, Resource } from '../../domain/ack/resource.ts';
import { findServiceTypes } from '../../domain/ack/type-names.ts';
import { formatSubject, subjectOf, type Subject } from '../../domain/kube/subject.ts';
import type { Run } from '../../engine/diagnose.ts';
import { findTypes } from '../../facts/cluster/select-resources.ts';
import { emptySelectionError, readObjectGraph, selectAckObjects } from '../../facts/resources/object-graph.ts';
import { readUninstall } from '../../facts/resources/uninstall.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import type { Step } from '../../model/fix.ts';
import { createGap, gapsHiding, type Gap } from '../../model/gap.ts';
import { gatherResourceRows, type ResourceRow } from '../shared/resource-rows.ts';
import { protectSteps, uninstallSteps } from './steps.ts';

export interface TreeRow extends ResourceRow, Subject {
  /** Its status shows an AWS resource. If not, one may still exist under the name in its spec. */
  inAws: boolean;
  /** The objects that it refers to by a `...Ref` field, or by an id, ARN or name. They may be outside the scope. */
  refersTo: Subject[];
  /** The objects outside the scope that refer to it, or that have the same AWS resource. */
  dependents: Subject[];
  /** The objects whose resources would remain, and for whose sake AWS may refuse the deletion. */
  blockedBy: Subject[];
  /** Its spec turns on AWS's own deletion protection. */
  deletionProtection: boolean;
  /** Null for a kind that the atlas lacks. */
  holdsData: boolean | null;
  /** An earlier row that has the same AWS resource. */
  sameResourceAs?: Subject;
}

export interface Tree {
  objects: TreeRow[];
  /** Set if the scope is a service. `isWhole` if that is all of its objects, so all that deleting its CRDs deletes. */
  service?: { name: string; isWhole: boolean };
  /** The objects outside the scope whose resources AWS may delete along with a parent in it. */
  outsideParts: Subject[];
  /** The services whose controllers are deleted along with the scope, and those that have none running. */
  controllers: { deleted: string[]; stopped: string[] };
  steps: Step[];
  gaps: Gap[];
}

const LEFT_BY_HELM: DeletionOutcome = { onDelete: 'kept', decidedBy: 'helm-keep' };

const UNKNOWN_BECAUSE: Partial<Record<DeletionOutcome['decidedBy'], string>> = {
  controller: "their controller's version or flags are not known",
  namespace: "their namespace's annotations were not read",
  'no-finalizer': 'they lack the finalizer by which ACK knows its own',
};

const toSubject = ({ object }: Resource): Subject => subjectOf(object);
const nameAll = (resources: readonly Resource[]): string => listOf(resources.map(toSubject).map(formatSubject), 2);

export async function gatherTree(run: Run): Promise<Tree> {
  const { sources, facts } = run;
  const { inventory, request } = sources;
  const selection = request.scope.objects ?? { words: [] };
  const { words, namespace, labelSelector, release } = selection;
  const selected = new Set((await selectAckObjects(inventory, selection)).map(resourceKey));
  const scope = (await facts.resources()).filter((resource) => selected.has(resourceKey(resource)));
  const uninstall = await readUninstall(inventory, selection);
  const serviceTypes = findServiceTypes(words, (await findTypes(inventory, words)) ?? []);
  const name = serviceOfGroup(serviceTypes[0]?.spec.group ?? '');
  const sawAll = inventory.reader.isComplete && gapsHiding('objects', inventory.gaps.list()).length === 0;
  const isWhole = sawAll && !namespace && !labelSelector && !uninstall;
  const service = name === undefined ? undefined : { name, isWhole };
  const isUnfiltered = words.length === 0 && !labelSelector;
  // That a service or a release has no object is an answer to whether it can go.
  if (scope.length === 0 && !service?.isWhole && !(sawAll && isUnfiltered && uninstall && !uninstall.unread))
    throw emptySelectionError(inventory, selection);

  const [rows, { graph, complete }, { all: controllers }] = await Promise.all([
    gatherResourceRows(run, scope),
    readObjectGraph(sources, scope),
    sources.controllers(),
  ]);
  const deletedNamespace = isUnfiltered && !uninstall ? namespace : undefined;
  const installed = controllers.filter(({ workload }) => workload);
  const deletedControllers = installed.filter((each) =>
    uninstall
      ? each.release?.name === release && each.release?.namespace === (namespace ?? each.release?.namespace)
      : deletedNamespace !== undefined && each.namespace === deletedNamespace,
  );
  const losesController = ({ owner }: ManagedResource): boolean =>
    deletedControllers.some((each) => each === owner?.controller);
  const outcomes = scope.map((resource, index): [Resource, DeletionOutcome] => {
    const { onDelete, decidedBy } = uninstall?.leaves(resource) ? LEFT_BY_HELM : (rows[index] as ResourceRow);
    const restsOnFlag = onDelete === 'kept' && decidedBy === 'controller';
    return [resource, { onDelete: restsOnFlag && losesController(resource) ? 'unknown' : onDelete, decidedBy }];
  });
  const { deletions, outsideParts } = predictDeletion(new Map(outcomes), graph);
  const objects = scope.map((resource, index): TreeRow => {
    const row = rows[index] as ResourceRow;
    const { onDelete, decidedBy, blockedBy } = deletions.get(resource) as Deletion;
    // The objects of the scope come first in the graph.
    const sameResource = graph.withSameResource(resource);
    const [first = resource] = sameResource;
    const users = [
      ...graph.referrersOf(resource).map((each) => each.resource),
      ...(first === resource ? sameResource : []),
    ];
    const { group, names } = resource.crd.spec;
    const hasResource = decidedBy !== 'no-resource';
    const isUnlisted = hasResource && holdsData(serviceOfGroup(group) ?? '', names.kind) === undefined;
    return {
      ...row.subject,
      ...row,
      onDelete,
      decidedBy,
      inAws: hasResource && existsInAws(resource.object),
      holdsData: isUnlisted ? null : ownsData(resource),
      refersTo: graph.targetsOf(resource).map(toSubject),
      dependents: unique(users.filter((user) => !deletions.has(user))).map(toSubject),
      blockedBy: blockedBy.map(toSubject),
      deletionProtection: hasDeletionProtection(resource),
      sameResourceAs: first === resource ? undefined : toSubject(first),
    };
  });

  const gaps: Gap[] = [];
  const addGap = (what: string, why: string, affectsResult = true): unknown =>
    gaps.push(createGap('deletion-unknown', what, why, affectsResult));
  const atRisk = scope.filter((resource) => deletions.get(resource)?.onDelete !== 'kept');
  const whyUnknown = (resource: ManagedResource): string | undefined => {
    const { onDelete, decidedBy } = deletions.get(resource) as DeletionOutcome;
    if (onDelete !== 'unknown') return undefined;
    if (decidedBy === 'controller' && losesController(resource))
      return 'their controller goes too, and the next one may have another --deletion-policy';
    return decidedBy === 'controller' && ownDeletionPolicy(resource.object) === 'retain'
      ? 'retain is set, and works unless their controller, whose version is not known, is from before 2023'
      : UNKNOWN_BECAUSE[decidedBy];
  };
  for (const [why, same] of groupBy(atRisk, whyUnknown)) if (why) addGap(`what deleting ${nameAll(same)} does`, why);

  const owned = findOwned(scope, deletedNamespace, graph.resources);
  if (owned.length > 0) addGap(`what deleting ${nameAll(owned)} does`, 'they are outside these, but go with an owner');
  if (uninstall?.unread) addGap(`what else uninstalling ${release} deletes`, uninstall.unread);
  if (!complete) {
    const why = inventory.reader.isComplete
      ? 'not every ACK kind could be listed in all namespaces'
      : 'not in the files';
    if (uninstall?.reachesOutside) addGap("the release's objects in other namespaces", why);
    else addGap('what else depends on these', why, false);
  }

  const stopped = atRisk.filter(({ owner, unserved }) => owner?.outage ?? (sawAll && unserved));
  return {
    objects,
    service,
    outsideParts: outsideParts.map(toSubject),
    controllers: {
      deleted: unique(deletedControllers.map((each) => each.service)),
      stopped: unique(stopped.flatMap(({ crd }) => serviceOfGroup(crd.spec.group) ?? [])),
    },
    steps: [
      // Files may lack objects that the cluster has, so a selection by type could reach others than these.
      ...protectSteps(atRisk, inventory.reader.isComplete ? selection : undefined),
      ...(service ? uninstallSteps(service, scope, installed) : []),
    ],
    gaps,
  };
}

/** The objects outside the scope whose owner is in it, or in the namespace that is deleted. */
function findOwned(scope: readonly Resource[], namespace: string | undefined, all: readonly Resource[]): Resource[] {
  const [inScope, keys] = [new Set(scope), new Set(scope.map(toSubject).map(formatSubject))];
  return all.filter(
    (resource) =>
      !inScope.has(resource) &&
      findOwners(resource.object).some(
        (owner) => keys.has(formatSubject(owner)) || (namespace && owner.namespace === namespace),
      ),
  );
}
