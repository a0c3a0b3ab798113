// Says how each examined object stands, from the findings and from its conditions.
import { downDeployments } from '../../domain/ack/controller/controller-state.ts';
import {
  awaitsAdoption,
  conditionErrorOf,
  hasNoStatus,
  isSynced,
  isTerminal,
  needsNoAnswer,
} from '../../domain/ack/lifecycle/conditions.ts';
import { controllerSubject, serviceOfGroup } from '../../domain/ack/names.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { subjectKey, subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { SEVERITIES, type Finding } from '../../model/finding.ts';
import type { ExportState } from '../../model/deploy.ts';
import { shortCause, traitOf } from '../../engine/codes.ts';

/** The worst comes first. `unknown` is for an object whose status proves nothing. */
export const OBJECT_STATES = ['failing', 'unknown', 'waiting', 'ready'] as const;
export type ObjectState = (typeof OBJECT_STATES)[number];

export interface ObjectRow {
  context?: string;
  subject: Subject;
  /** The type, as kubectl takes it. */
  resource: string;
  state: ObjectState;
  /** In a few words. It names fields, actions and objects, and never a value. */
  cause?: string;
  /** The ids of the findings that the state rests on, the one that gave `cause` first. */
  findings: string[];
}

type Standing = Pick<ObjectRow, 'state' | 'cause' | 'findings'>;

const UNANSWERED: Standing = { state: 'waiting', cause: 'its new spec has had no answer', findings: [] };

/** `findings` are those that the report shows, causes first. An ignored finding leaves the conditions to speak. */
export function objectRows(
  resources: readonly ManagedResource[],
  findings: readonly Finding[],
  exports: ReadonlyMap<KubeObject, ExportState>,
  unanswered?: ReadonlySet<KubeObject>,
): ObjectRow[] {
  const byId = new Map(findings.map((finding) => [finding.id, finding]));
  const mentions = groupBy(
    findings.flatMap((finding) => unique(subjectsOf(finding).map(subjectKey)).map((key) => ({ key, finding }))),
    ({ key }) => key,
  );
  const about = (subject: Subject): Finding[] => mentions.get(subjectKey(subject))?.map(({ finding }) => finding) ?? [];
  const resting = (state: ObjectState, on: Finding[]): Standing | undefined => {
    const main = mainOf(on, byId);
    return main && { state, cause: shortCause(main), findings: unique([main, ...on].map(({ id }) => id)) };
  };

  return resources.map((resource) => {
    const { object, crd, owner } = resource;
    const subject = subjectOf(object);
    const own = about(subject);
    const service = serviceOfGroup(crd.spec.group);
    const outages = [...downDeployments(owner), ...(service ? [controllerSubject(service)] : [])].flatMap((needed) =>
      about(needed).filter(
        (finding) => roleOf(finding) === 'outage' && subjectKey(finding.subject) === subjectKey(needed),
      ),
    );
    const faults = [...own, ...outages].filter(isFault);
    const deployment = owner?.controller.workload?.deployment;
    const stalls = (deployment ? about(subjectOf(deployment)) : []).filter(
      (finding) => isFault(finding) && traitOf(finding, 'status') === 'stalls-controller',
    );
    const byConditions = standingByConditions(object, exports.get(object));
    const standing =
      resting(faults.every(leavesItOpen) ? 'unknown' : 'failing', faults) ??
      (byConditions.state === 'failing' ? undefined : resting('unknown', stalls)) ??
      (byConditions.state === 'ready' || isTerminal(object)
        ? undefined
        : resting('waiting', own.filter(tellsOfAWait))) ??
      (byConditions.state === 'ready' && unanswered?.has(object) ? UNANSWERED : byConditions);
    return { subject, resource: crd.metadata.name, ...standing };
  });
}

const isFault = ({ severity }: Finding): boolean => severity !== 'info';
const roleOf = (finding: Finding): string => traitOf(finding, 'role');
const tellsOfAWait = (finding: Finding): boolean => roleOf(finding) === 'state' || roleOf(finding) === 'blocker';

const leavesItOpen = (finding: Finding): boolean => traitOf(finding, 'status') === 'unknown';

/** The objects and the controllers' Deployments that a finding is about. */
export function subjectsOf({ subject, affects, deployments }: Finding): Subject[] {
  return [subject, ...affects, ...deployments];
}

/** The gravest finding that none of the others causes. One that only describes a state gives way to its cause. */
function mainOf(findings: readonly Finding[], byId: ReadonlyMap<string, Finding>): Finding | undefined {
  const ids = new Set(findings.map(({ id }) => id));
  const rank = (finding: Finding): number =>
    traitOf(finding, 'status') === 'outage' ? -1 : SEVERITIES.indexOf(finding.severity);
  const [main] = findings
    .filter(({ causedBy }) => !causedBy.some((id) => ids.has(id)))
    .sort((a, b) => rank(a) - rank(b));
  return (main && roleOf(main) === 'state' && byId.get(main.causedBy[0] ?? '')) || main;
}

const EXPORT_STANDINGS: Record<ExportState, [ObjectState, string?]> = {
  unseen: ['unknown', 'no controller has seen it'],
  'no-source': ['waiting', 'its source does not exist'],
  'source-unsynced': ['waiting', 'its source is not synced'],
  'no-target': ['waiting', 'its target does not exist'],
  'not-written': ['waiting', 'its target lacks the value'],
  unread: ['unknown', 'cannot read its source or target'],
  written: ['ready'],
};

/** How the object stands by itself, whatever was found about it. */
export function standingByConditions(object: KubeObject, exported?: ExportState): Standing {
  const stands = (state: ObjectState, cause?: string): Standing => ({ state, cause, findings: [] });
  if (object.metadata.deletionTimestamp) return stands('waiting', 'being deleted');
  if (isTerminal(object)) return stands('failing', 'terminal error');
  const error = conditionErrorOf(object);
  if (error)
    return error.source === 'ACK.ResourceSynced'
      ? stands('waiting', 'not synced yet')
      : stands('failing', 'has an error');
  if (awaitsAdoption(object)) return stands('waiting', 'not adopted yet');
  if (exported) return stands(...EXPORT_STANDINGS[exported]);
  if (isSynced(object) || object.kind === 'AdoptedResource' || needsNoAnswer(object)) return stands('ready');
  return stands('unknown', hasNoStatus(object) ? 'no status' : 'no Synced condition');
}
