// Gives each examined object a state and a cause, from the findings and from its conditions.
import {
  awaitsAdoption,
  findConditionError,
  hasNoStatus,
  isSynced,
  isTerminal,
  neverGetsStatus,
} from '../../domain/ack/lifecycle/conditions.ts';
import { controllerSubject, serviceOfGroup } from '../../domain/ack/names.ts';
import type { ExportState } from '../../domain/ack/references/field-export.ts';
import { downControllersOf, type ManagedResource } from '../../domain/ack/resource.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { subjectKey, subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { shortCause, traitOf } from '../../engine/codes.ts';
import { indexBy, unique } from '../../lib/collections.ts';
import { SEVERITIES, type Finding } from '../../model/finding.ts';

/** Ordered worst first. `unknown` is for an object whose status proves nothing. */
export const OBJECT_STATES = ['failing', 'unknown', 'waiting', 'ready'] as const;
export type ObjectState = (typeof OBJECT_STATES)[number];

export interface ObjectRow {
  context?: string;
  subject: Subject;
  /** The resource type in kubectl's notation. */
  resource: string;
  state: ObjectState;
  /** The cause in a few words. It may mention fields, actions and objects, but never a value. */
  cause?: string;
  /** The ids of the findings behind the state. The first is the source of `cause`. */
  findings: string[];
}

type ObjectStatus = Pick<ObjectRow, 'state' | 'cause' | 'findings'>;

const NOT_RECONCILED: ObjectStatus = { state: 'waiting', cause: 'its new spec is not reconciled yet', findings: [] };

/** `findings` are the report's findings, causes first. If --ignore hid a finding, the conditions decide. */
export function objectRows(
  resources: readonly ManagedResource[],
  findings: readonly Finding[],
  exports: ReadonlyMap<KubeObject, ExportState>,
  unreconciled?: ReadonlySet<KubeObject>,
): ObjectRow[] {
  const byId = new Map(findings.map((finding) => [finding.id, finding]));
  const mentions = indexBy(findings, ({ subject, affects, deployments }) =>
    [subject, ...affects, ...deployments].map(subjectKey),
  );
  const about = (subject: Subject): Finding[] => mentions.get(subjectKey(subject)) ?? [];
  const fromFindings = (state: ObjectState, basis: Finding[]): ObjectStatus | undefined => {
    const main = findMainCause(basis, byId);
    return main && { state, cause: shortCause(main), findings: unique([main, ...basis].map(({ id }) => id)) };
  };

  return resources.map((resource) => {
    const { object, crd, owner } = resource;
    const subject = subjectOf(object);
    const objectFindings = about(subject);
    const service = serviceOfGroup(crd.spec.group);
    const outages = [...downControllersOf(resource), ...(service ? [controllerSubject(service)] : [])].flatMap(
      (needed) =>
        about(needed).filter(
          (finding) => causalRole(finding) === 'outage' && subjectKey(finding.subject) === subjectKey(needed),
        ),
    );
    const faults = [...objectFindings, ...outages].filter(isFault);
    const deployment = owner?.controller.workload?.deployment;
    const stalls = (deployment ? about(subjectOf(deployment)) : []).filter(
      (finding) => isFault(finding) && traitOf(finding, 'status') === 'stalls-controller',
    );
    const byConditions = statusFromConditions(object, exports.get(object));
    const status =
      fromFindings(faults.every(makesStatusUnknown) ? 'unknown' : 'failing', faults) ??
      (byConditions.state === 'failing' ? undefined : fromFindings('unknown', stalls)) ??
      (byConditions.state === 'ready' || isTerminal(object)
        ? undefined
        : fromFindings('waiting', objectFindings.filter(explainsAWait))) ??
      (byConditions.state === 'ready' && unreconciled?.has(object) ? NOT_RECONCILED : byConditions);
    return { subject, resource: crd.metadata.name, ...status };
  });
}

const isFault = ({ severity }: Finding): boolean => severity !== 'info';
const causalRole = (finding: Finding): string => traitOf(finding, 'role');
const explainsAWait = (finding: Finding): boolean =>
  causalRole(finding) === 'state' || causalRole(finding) === 'blocker';

const makesStatusUnknown = (finding: Finding): boolean => traitOf(finding, 'status') === 'unknown';

/** The most severe finding that no other causes. If it only describes a state, its cause is returned instead. */
function findMainCause(findings: readonly Finding[], byId: ReadonlyMap<string, Finding>): Finding | undefined {
  const ids = new Set(findings.map(({ id }) => id));
  const rank = (finding: Finding): number =>
    traitOf(finding, 'status') === 'outage' ? -1 : SEVERITIES.indexOf(finding.severity);
  const [main] = findings
    .filter(({ causedBy }) => !causedBy.some((id) => ids.has(id)))
    .sort((a, b) => rank(a) - rank(b));
  return (main && causalRole(main) === 'state' && byId.get(main.causedBy[0] ?? '')) || main;
}

const EXPORT_STATUS: Record<ExportState, [ObjectState, string?]> = {
  unseen: ['unknown', 'no controller has seen it'],
  'no-source': ['waiting', 'its source does not exist'],
  'source-unsynced': ['waiting', 'its source is not synced'],
  'no-target': ['waiting', 'its target does not exist'],
  'not-written': ['waiting', 'its target lacks the value'],
  unread: ['unknown', 'cannot read its source or target'],
  written: ['ready'],
};

/** The state according to the object's status alone, ignoring findings. */
export function statusFromConditions(object: KubeObject, exported?: ExportState): ObjectStatus {
  const status = (state: ObjectState, cause?: string): ObjectStatus => ({ state, cause, findings: [] });
  if (object.metadata.deletionTimestamp) return status('waiting', 'being deleted');
  if (isTerminal(object)) return status('failing', 'terminal error');
  const error = findConditionError(object);
  if (error)
    return error.source === 'ACK.ResourceSynced'
      ? status('waiting', 'not synced yet')
      : status('failing', 'has an error');
  if (awaitsAdoption(object)) return status('waiting', 'not adopted yet');
  if (exported) return status(...EXPORT_STATUS[exported]);
  if (isSynced(object) || object.kind === 'AdoptedResource' || neverGetsStatus(object)) return status('ready');
  return status('unknown', hasNoStatus(object) ? 'no status' : 'no Synced condition');
}
