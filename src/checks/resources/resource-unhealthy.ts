import { matches, readErrorData, type Patterns } from '../../domain/ack/errors/patterns.ts';
import {
  findAwsReasons,
  isDeletingInAws,
  readAwsStates,
  saysDeleting,
  type AwsReason,
} from '../../domain/ack/lifecycle/aws-state.ts';
import { findAckFinalizer, isSynced } from '../../domain/ack/lifecycle/conditions.ts';
import { Path } from '../../domain/crd/path.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { fillTemplate } from '../../lib/phrases.ts';
import { dig, isFields, timeAt } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { reasonLines } from './shared/wait-details.ts';

export interface ResourceUnhealthyDetails {
  state: string;
  statePath: Path;
  /** AWS's own explanations, from the status. */
  reasons: AwsReason[];
  /** The spec field that usually fixes the state, if the object sets it. */
  path?: Path;
}

/** An entry of data/errors/bad-states.yaml. */
interface StateFix {
  match: Patterns;
  field?: string;
  step: string;
}

export const resourceUnhealthy: Code<ResourceUnhealthyDetails, 'resource-unhealthy'> = defineCode({
  code: 'resource-unhealthy',
  traits: {
    // A degraded or full resource may be recovering, perhaps through this deploy, so keep waiting for it.
    wait: ({ details: { state } }) => (/fail/i.test(state) ? 'fail-after-grace' : 'keep-waiting'),
    status: 'failing',
    check: 'report',
    role: 'explanation',
    threatensData: ({ details }) => /inaccessible.encryption/i.test(details.state) || saysDeleting(details.state),
  },
  manual: {
    title: 'AWS reports a bad state',
    severity: 'error; info for a job that failed over a week ago',
    meaning:
      'The status holds a state such as `DEGRADED`, whatever the conditions say, or AWS is deleting the resource of an object that stays.',
    whatToDo: "Act on AWS's reason. A restart does not help.",
  },
  explains: ({ severity }) => (severity === 'info' ? [] : [{ of: 'aws-state', strength: 'proven' }]),
  scope: ({ path }) => ({ fields: path && [path] }),
  short: ({ state }) => `${state} in AWS`,
  describe: ({ details: { state, statePath, reasons } }) => ({
    summary: `AWS reports a bad state: ${String(statePath)} is ${state}.`,
    state: 'unhealthy',
    evidence: [reasonLines(reasons)],
    groupKey: reasons.map(({ value }) => value).join(' '),
  }),
  fixes: ({ details }) => {
    const { state, reasons, path } = details;
    if (saysDeleting(state)) return [{ stage: 'inspect', text: DELETED_ELSEWHERE }];
    const unknown =
      reasons.length > 0
        ? "No fix is known for this state. Look up AWS's reason in the service's troubleshooting guide."
        : "The status gives no reason. Look for it in the resource's events in AWS, or in CloudTrail.";
    const limit = /\b[a-z]+(?:Limit|Quota)Exceeded/i.exec(formatStatus(details))?.[0];
    const text = fillTemplate(findStateFix(details)?.step ?? unknown, { field: path && String(path), limit });
    return [{ stage: 'aws', text }];
  },
});

const DELETED_ELSEWHERE =
  'CloudTrail shows who asked AWS to delete the resource. Cancel that in AWS if you can, or else save ' +
  'its snapshots or backups: once it is gone, ACK may create an empty one. If it was meant to go, remove the object.';

export const unhealthyResources = defineCheck({
  topic: 'resources',
  needs: ['resources', 'now'],
  emits: [resourceUnhealthy],
  run: ({ resources, now }) =>
    resources.flatMap((resource) => {
      const { object } = resource;
      // Without the finalizer, the state may be of an earlier resource whose name this object waits for.
      const isUnasked = !object.metadata.deletionTimestamp && findAckFinalizer(object) && isDeletingInAws(resource);
      const bad = readAwsStates(resource).find(
        ({ nature, value }) => nature === 'bad' || (isUnasked && saysDeleting(value)),
      );
      if (!bad) return [];
      const details = { state: bad.value, statePath: bad.path, reasons: findAwsReasons(object) };
      const field = findStateFix(details)?.field;
      const path = field && dig(object.spec, field) !== undefined ? Path.of('spec', field) : undefined;
      return resourceUnhealthy.finding(endedLongAgo(object, now) ? 'info' : 'error', subjectOf(object), {
        ...details,
        path,
      });
    }),
});

const RUNS_ONCE = /(?:Job|JobRun|Execution)$/;
const HISTORY_MS = 7 * 24 * 3_600_000;

/** Whether this is a job that ended long ago. Its object remains only as history, so there is nothing to fix. */
function endedLongAgo(object: KubeObject, now: number): boolean {
  if (!RUNS_ONCE.test(object.kind) || !isSynced(object) || object.metadata.deletionTimestamp) return false;
  const { metadata, status } = object;
  const stamps = Object.keys(isFields(status) ? status : {}).filter((key) => /(?:Time|At)$/.test(key));
  const times = [timeAt(metadata, 'creationTimestamp'), ...stamps.map((key) => timeAt(status, key))].filter(
    (time) => time !== undefined,
  );
  return times.length > 0 && times.every((time) => now - time > HISTORY_MS);
}

function formatStatus({ state, reasons }: ResourceUnhealthyDetails): string {
  return [state, ...reasons.map(({ value }) => value)].join(' ');
}

function findStateFix(details: ResourceUnhealthyDetails): StateFix | undefined {
  return readErrorData<StateFix[]>('bad-states').find(({ match }) => matches(match, formatStatus(details)));
}
