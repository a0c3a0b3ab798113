import { EMPTY_HISTORY } from '../../domain/ack/history/history.ts';
import { findRecreation, type Recreation } from '../../domain/ack/history/recreation.ts';
import { hasIdFromName } from '../../domain/ack/identity/aws-identity.ts';
import { isClaimedButNeverSynced, isSynced } from '../../domain/ack/lifecycle/conditions.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { timeSince } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Severity } from '../../model/finding.ts';
import { wideOnly } from '../../model/message.ts';
import { ownsData } from '../../domain/ack/lifecycle/lost-data.ts';

export interface CreatedAgainDetails extends Omit<Recreation, 'time' | 'signTime'> {
  /** The time of `sign`: when the earlier resource is known to have existed, or else when the first try was. */
  first: string;
  last: string;
  holdsData: boolean;
  /** The object has no status, where ACK keeps the id by which it finds most resources again. */
  unrecorded?: true;
  /** The creates that lacked a status cannot have made duplicates, as AWS has one resource for each name. */
  oneForName?: true;
}

const DAY_MS = 24 * 3_600_000;

export const createdAgain: Code<CreatedAgainDetails, 'created-again'> = defineCode({
  code: 'created-again',
  // The status can show a create for years, and that must not fail every deploy.
  traits: {
    wait: 'report',
    status: 'failing',
    check: 'report',
    role: 'none',
    threatensData: ({ severity, details }) => severity === 'error' && !details.unrecorded,
  },
  manual: {
    title: 'The controller has created the AWS resource again',
    severity: 'error for a week if the log shows lost data, or with no status; else warning; info if in doubt or old',
    meaning:
      'A resource that is deleted outside ACK comes back empty, and the object says Synced. Or ACK lost track of ' +
      'the earlier one, which remains, as when it may not write the status.',
    whatToDo: 'Secure the backups first, and restore under another name.',
  },
  explains: () => [{ of: 'created', strength: 'general' }],
  causes: ({ subject, details }, others) => (details.mayBeRename ? others.about(subject, 'explanation') : []),
  short: ({ holdsData, mayBeRename, statusPath, sign, unrecorded, lackedStatus, mayBeSame }) =>
    sign === 'age'
      ? 'newer in AWS than its object'
      : holdsData && !mayBeRename && !statusPath && !unrecorded && !lackedStatus && !mayBeSame
        ? 'created again, without its data'
        : 'created more than once',
  describe: ({ details }, { now }) => {
    const { sign, first, last, times, statusPath, holdsData, mayBeRename } = details;
    const loss = holdsData ? ', without its data' : '';
    const createdBy = statusPath ? `${String(statusPath)} says that it was created` : 'The controller created it';
    const earlier = `${timeSince(first, now)} ago`;
    const before: Record<typeof sign, string> = {
      created: times > 2 ? `That makes ${times} creates in the log.` : `It had already created it ${earlier}.`,
      compared: `An earlier one was found ${earlier}.`,
      copied: `An earlier one's settings were copied into the spec ${earlier}.`,
      synced: `The object had been synced ${earlier}.`,
      age: `The object asked for it ${earlier}, but the first create may have been held up that long.`,
    };
    const evidence = [
      `${createdBy} ${timeSince(last, now)} ago. ${before[sign]}`,
      wideOnly(`Those times are ${last} and ${first}.`),
    ];
    if (details.unrecorded) {
      const summary =
        'The controller has written no status, so it likely loses track of the AWS resource and creates it again at each reconcile.';
      return { summary, evidence };
    }
    if (details.mayBeSame) {
      const summary = `Its AWS resource was deleted outside ACK and created again${loss}, unless the controller could not write the status and only repeated its create.`;
      return { summary, evidence };
    }
    if (details.lackedStatus) {
      const duplicates = details.oneForName ? '' : ', so duplicates may be left in AWS';
      const doubt = 'The last create may instead have followed a deletion outside ACK.';
      return {
        summary: `The controller repeated its create, most likely while it could not write the status${duplicates}.`,
        evidence: details.lackedStatus === 'earlier-creates' ? [...evidence, doubt] : evidence,
      };
    }
    return {
      summary: mayBeRename
        ? 'The controller has created its AWS resource more than once, perhaps after an edit, so a duplicate may be left behind.'
        : sign === 'age'
          ? `Its AWS resource is much newer than the object, so it may have been deleted outside ACK and created again${holdsData ? ', empty' : ''}.`
          : statusPath && holdsData
            ? 'Its AWS resource is not the one that it first had. Unless a restore or a switchover put it there, the earlier one was deleted outside ACK and created again, empty.'
            : `Its AWS resource was gone, most likely deleted outside ACK, and the controller created it again${loss}.`,
      evidence,
    };
  },
  fixes: ({ severity, details: { holdsData, mayBeRename, unrecorded, lackedStatus, oneForName, mayBeSame } }) => {
    if (severity === 'info') return [];
    const lookUp =
      'Look in CloudTrail for who deleted the earlier resource. If nobody did, it is still in AWS, unmanaged.';
    const spare =
      "Look in AWS or CloudTrail for an earlier resource than the one in the object's status. ACK will never delete it. Make sure that it holds no data and is unused before you delete it.";
    const restore =
      'If data is missing, stop writes to the new resource, copy any snapshot or backup before it expires, and restore it under another name. Delete neither this object nor the new resource, which may hold newer data.';
    const access =
      'Run `kubectl ack-doctor rbac`: the controller may lack the right to write the status. Fix that first.';
    const ruleOut = 'To rule out a deletion, look in CloudTrail for one before the last create.';
    if (unrecorded) return [access, spare].map((text) => ({ stage: 'inspect', text }));
    if (lackedStatus) {
      const steps = [...(oneForName ? [] : [spare]), ...(lackedStatus === 'earlier-creates' ? [ruleOut] : [])];
      return steps.map((text) => ({ stage: 'inspect', text }));
    }
    return [
      ...(holdsData && !mayBeRename ? [{ stage: 'inspect', text: restore } as const] : []),
      { stage: 'inspect', text: mayBeRename ? spare : mayBeSame ? ruleOut : lookUp },
    ];
  },
});

export const repeatedCreations = defineCheck({
  topic: 'resources',
  needs: ['resources', 'histories', 'earlierVersions', 'now'],
  emits: [createdAgain],
  run: ({ resources, histories, earlierVersions, now }) =>
    resources.flatMap((resource) => {
      const { object } = resource;
      const found = findRecreation(resource, histories.get(object) ?? EMPTY_HISTORY, earlierVersions.get(object));
      const holdsData = found !== undefined && ownsData(resource);
      // Where no data is at stake, mere age is worth a word only for a long gap that has ended well.
      const isSlight =
        found?.sign === 'age' && !holdsData && (found.time - found.signTime < DAY_MS || !isSynced(object));
      if (!found || isSlight) return [];
      const { time, signTime, ...rest } = found;
      const unrecorded = (found.sign === 'created' && isClaimedButNeverSynced(object)) || undefined;
      const oneForName = (found.lackedStatus && hasIdFromName(resource)) || undefined;
      const severity = unrecorded ? 'error' : severityOf({ ...found, oneForName }, holdsData, now);
      const [first, last] = [new Date(signTime).toISOString(), new Date(time).toISOString()];
      const details = { ...rest, first, last, holdsData, unrecorded, oneForName };
      return severity ? createdAgain.finding(severity, subjectOf(object), details) : [];
    }),
});

function severityOf(
  { time, sign, statusPath, mayBeRename, mayBeSame, lackedStatus, oneForName }: Recreation & { oneForName?: true },
  holdsData: boolean,
  now: number,
): Severity | undefined {
  if (lackedStatus) return oneForName && lackedStatus === 'all-creates' ? 'info' : 'warning';
  if (mayBeRename) return 'warning';
  // The status never forgets, so what only it shows is dropped once the longest automatic backups have expired.
  const isOld = now - time > 7 * DAY_MS;
  if (isOld && (statusPath || sign === 'age')) return holdsData && now - time < 35 * DAY_MS ? 'info' : undefined;
  if (sign === 'age') return 'info';
  return holdsData && !isOld && !statusPath && !mayBeSame ? 'error' : 'warning';
}
