// The summary and the step for each way in which a reference can fail.
import type { TargetKind } from '../../../domain/ack/references/reference-targets.ts';
import type { Path } from '../../../domain/crd/path.ts';
import { formatSubject, type Subject } from '../../../domain/kube/subject.ts';
import type { Quote } from '../../shared/quote.ts';

export type ReferenceProblem =
  | 'missing-target'
  | 'not-in-repository'
  | 'missing-crd'
  | 'aws-id-as-name'
  | 'aws-name-as-name'
  | 'both-set'
  | 'neither-set'
  | 'empty'
  | 'cross-namespace'
  | 'cycle'
  | 'target-terminal'
  | 'target-unsynced'
  | 'retry-pending'
  | 'retry-overdue'
  | 'reported';

export interface ReferenceUnresolvedDetails extends Partial<Quote> {
  path: Path;
  problem: ReferenceProblem;
  name?: string;
  targetKind?: TargetKind;
  /** Neither the running release nor the controller's error gives the target's kind. */
  targetKindGuessed?: true;
  target?: Subject;
  /** The objects from the target to the root cause. */
  chain?: Subject[];
  idField?: Path;
  /** For a back-off: the latest time at which the last of the targets can have become ready. */
  readySince?: string;
  /** For a missing target: an object with a similar name, or with the same name in another namespace. */
  didYouMean?: Subject;
}

export function formatProblem(details: ReferenceUnresolvedDetails): [fault: string, step: string] {
  const { problem, name, targetKind, chain } = details;
  const root = chain?.at(-1);
  const path = String(details.path);
  const target = details.target ? formatSubject(details.target) : `"${name}"`;
  const idField = details.idField ? String(details.idField) : 'the id field beside it';
  // ACK refuses an id beside any reference, so a list of references has to go as a whole.
  const field = String(details.path.field ? details.path : details.path.parent);
  const remove = `remove ${field}${details.path.field ? '' : ', moving any other entries too'}`;
  const suggestion = details.didYouMean ? `; did you mean ${formatSubject(details.didYouMean)}?` : '';
  const texts: Record<ReferenceProblem, [fault: string, step: string]> = {
    'missing-target': [
      `names ${target}, which does not exist${suggestion}`,
      `Create ${target}, or correct the name or namespace in ${path}. For a resource that ACK does not manage, set ${idField} instead.`,
    ],
    'not-in-repository': [
      `names ${target}, which is not in the repository${suggestion}`,
      `Unless ${target} comes from elsewhere, add it, or correct the name or namespace in ${path}.`,
    ],
    'missing-crd': [
      `names ${target}, but no CRD defines that kind`,
      `Set ${idField} instead, unless you mean the ${targetKind?.kind} of ACK's ${targetKind?.service} controller: then install that, and create the object.`,
    ],
    'aws-id-as-name': [
      `gives the AWS id "${name}" where the name of a Kubernetes object belongs`,
      `Put the id in ${idField}, and ${remove}.`,
    ],
    'aws-name-as-name': [
      `gives "${name}", which is not a valid Kubernetes name; a reference names an object, not a resource in AWS`,
      `If that is its name in AWS, put ${targetKind?.kind === 'Policy' ? 'its ARN (arn:aws:iam::aws:policy/... for an AWS managed policy)' : 'the ARN, id or name that AWS takes'} in ${idField}, and ${remove}: ACK accepts only one of the two. Otherwise give the object's metadata.name.`,
    ],
    'both-set': [`is set together with ${idField}, and ACK accepts only one`, `Remove either ${field} or ${idField}.`],
    'neither-set': [`is not set, nor is ${idField}, and ACK needs one of them`, `Set either ${field} or ${idField}.`],
    empty: ['names no object', `Set from.name in ${path}, or remove it.`],
    'cross-namespace': [
      `names ${target} in another namespace, which the controller is set to refuse`,
      `Move the target into the same namespace, or set ${idField} instead.`,
    ],
    cycle: [
      `names ${target}, whose references lead back here, so none of them can sync`,
      'Break the cycle: take one of the references out until both resources exist in AWS, then put it back.',
    ],
    'target-terminal': [
      `names ${target}, which is Terminal`,
      `Fix ${target} first: \`kubectl ack-doctor why\` on it shows how.`,
    ],
    'target-unsynced': [
      `waits for ${target}, which is not synced`,
      `Find out why ${root ? formatSubject(root) : target} is not synced, with \`kubectl ack-doctor why\`.`,
    ],
    'retry-pending': [
      `names ${target}, which is ready now: the controller is backing off, and tries again within 17 minutes`,
      'Wait.',
    ],
    'retry-overdue': [
      `names ${target}, which is ready, but the controller has not tried again within its longest back-off of 17 minutes`,
      'Check that the controller still works on this kind. Any change to the spec makes it try again.',
    ],
    reported: [
      'has a reference that the controller could not resolve',
      `Which is not known. Check that each reference in ${path} names an object that exists and is synced: the controller reports only its first failure.`,
    ],
  };
  return texts[problem];
}
