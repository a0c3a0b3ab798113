// Gathers the rows of `tree`, with the steps and the gaps that go with them.
import { holdsData } from '../../domain/ack/atlas/edits.ts';
import { findFate, hasDeletionProtection, predictDeletion, type Fate } from '../../domain/ack/lifecycle/deletion.ts';
import { ownsData } from '../../domain/ack/lifecycle/lost-data.ts';
import { serviceOfGroup } from '../../domain/ack/names.ts';
import { resourceKey } from '../../domain/ack/references/object-graph.ts';
import type { ManagedResource, Resource } from '../../domain/ack/resource.ts';
import { findServiceTypes } from '../../domain/ack/type-names.ts';
import { formatSubject, subjectOf, type Subject } from '../../domain/kube/subject.ts';
import type { Run } from '../../engine/diagnose.ts';
import { findTypes } from '../../facts/cluster/select-resources.ts';
import { emptySelectionError, readObjectGraph, selectAckObjects } from '../../facts/resources/object-graph.ts';
import { predictUninstall } from '../../facts/resources/uninstall.ts';
import { groupBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import type { Step } from '../../model/fix.ts';
import { createGap, type Gap } from '../../model/gap.ts';
import { gatherResourceRows, type ResourceRow } from '../shared/resource-rows.ts';
import { protectSteps, uninstallSteps } from './steps.ts';

export interface TreeRow extends ResourceRow, Subject {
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
  /** The services whose controllers run in the namespace that is the scope. */
  controllersInScope: string[];
  steps: Step[];
  gaps: Gap[];
}

const LEFT_BY_HELM: Fate = { onDelete: 'kept', decidedBy: 'helm-keep' };

const UNKNOWN_BECAUSE: Partial<Record<Fate['decidedBy'], string>> = {
  controller: "their controller's version or flags are not known",
  namespace: "their namespace's annotations were not read",
  'no-finalizer': 'they lack the finalizer by which ACK knows its own',
};

const toSubject = ({ object }: Resource): Subject => subjectOf(object);

export async function gatherTree(run: Run): Promise<Tree> {
  const { sources, facts } = run;
  const { inventory, request } = sources;
  const selection = request.scope.objects ?? { words: [] };
  const { words, namespace, labelSelector, release } = selection;
  const selected = new Set((await selectAckObjects(inventory, selection)).map(resourceKey));
  const scope = (await facts.resources()).filter((resource) => selected.has(resourceKey(resource)));
  const serviceTypes = findServiceTypes(words, (await findTypes(inventory, words)) ?? []);
  const name = serviceOfGroup(serviceTypes[0]?.spec.group ?? '');
  const isNarrowed = labelSelector !== undefined || release !== undefined;
  const service = name === undefined ? undefined : { name, isWhole: !namespace && !isNarrowed };
  // That a service has no object is an answer to whether its controller can go.
  if (scope.length === 0 && !(service?.isWhole && inventory.reader.isComplete))
    throw emptySelectionError(inventory, selection);

  const [rows, { graph, complete }, uninstall, { all: controllers }] = await Promise.all([
    gatherResourceRows(run, scope),
    readObjectGraph(sources, scope),
    release === undefined ? undefined : predictUninstall(scope, inventory),
    sources.controllers(),
  ]);
  const namespaces = await facts.namespaces();
  const fateOf = (each: ManagedResource): Fate =>
    uninstall?.left.has(each) ? LEFT_BY_HELM : findFate(each, namespaces);
  const deletions = predictDeletion(new Map(scope.map((each) => [each, fateOf(each)])), graph);
  const objects = scope.map((resource, index): TreeRow => {
    const row = rows[index] as ResourceRow;
    const { onDelete, decidedBy, blockedBy } = deletions.get(resource) ?? { ...row, blockedBy: [] };
    // The objects of the scope come first in the graph.
    const [first = resource, ...sharers] = graph.sharersOf(resource);
    const users = [...graph.referrersOf(resource).map((each) => each.resource), ...(first === resource ? sharers : [])];
    const { group, names } = resource.crd.spec;
    const isUnlisted = row.awsId !== null && holdsData(serviceOfGroup(group) ?? '', names.kind) === undefined;
    return {
      ...row.subject,
      ...row,
      onDelete,
      decidedBy,
      holdsData: isUnlisted ? null : ownsData(resource),
      refersTo: graph.targetsOf(resource).map(toSubject),
      dependents: users.filter((user) => !deletions.has(user)).map(toSubject),
      blockedBy: blockedBy.map(toSubject),
      deletionProtection: hasDeletionProtection(resource),
      sameResourceAs: first === resource ? undefined : toSubject(first),
    };
  });

  const gaps = [...findUnknownFates(objects), ...(uninstall?.gaps ?? [])];
  if (!complete) {
    const what = release === undefined ? 'what else depends on these' : "the release's objects in other namespaces";
    const why = inventory.reader.isComplete
      ? 'not every ACK kind could be listed in all namespaces'
      : 'not in the files';
    gaps.push(createGap('deletion-unknown', what, why, release !== undefined));
  }
  const atRisk = scope.filter((resource) => deletions.get(resource)?.onDelete !== 'kept');
  const isNamespace = namespace !== undefined && words.length === 0 && !isNarrowed;
  const running = controllers.filter(({ workload }) => workload);
  const own = running.filter((controller) => controller.service === name);
  return {
    objects,
    service,
    controllersInScope: running.flatMap((each) => (isNamespace && each.namespace === namespace ? each.service : [])),
    steps: [
      ...protectSteps(atRisk, selection),
      ...(service?.isWhole ? uninstallSteps(service.name, scope.length, own, serviceTypes) : []),
    ],
    gaps,
  };
}

function findUnknownFates(objects: readonly TreeRow[]): Gap[] {
  const unknown = objects.filter(({ onDelete }) => onDelete === 'unknown');
  return [...groupBy(unknown, ({ decidedBy }) => UNKNOWN_BECAUSE[decidedBy])].flatMap(([reason, rows]) =>
    reason ? createGap('deletion-unknown', `what deleting ${listOf(rows.map(formatSubject), 2)} does`, reason) : [],
  );
}
