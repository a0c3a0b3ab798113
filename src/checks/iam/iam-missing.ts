import type { RoleGrants } from '../../domain/aws/grants.ts';
import { subjectKey, type Subject } from '../../domain/kube/subject.ts';
import { groupBy, unique, uniqueBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { sentence, wideOnly } from '../../model/message.ts';
import { privilegeWarning, reviewFixes, reviewRole, wildcardNote, type RoleReview } from '../shared/policy-review.ts';
import type { IamDeniedDetails } from './denied/details.ts';
import { findGrantsBehind } from './denied/needed-allows.ts';
import { callerSubject, findFailedCalls, type DeniedCall } from './shared/failed-calls.ts';

export interface IamMissingDetails extends RoleReview {
  role: string;
  /** The actions that the role's policies do not allow, or that a Deny or its boundary blocks. */
  actions: string[];
  kinds: string[];
  /** Lacking actions that only certain edits need. In a note, they are the same as `actions`. */
  optional: string[];
  /** The subjects of the role's denials. The fix for one of those covers these actions too. */
  deniedAs: Subject[];
}

export const iamMissing: Code<IamMissingDetails, 'iam-missing'> = defineCode({
  code: 'iam-missing',
  traits: { wait: 'report', status: 'failing', check: 'skip', role: 'none', threatensData: false },
  manual: {
    title: 'A role lacks actions that its objects need',
    severity: 'warning; info if only certain edits need them',
    meaning: "With `--aws`: the role's policies or its boundary do not allow calls that the controller will make.",
    whatToDo: 'Make the printed edit. Take a Deny or a boundary to its owner. See [IAM](iam.md#missing-actions).',
  },
  causes: ({ details: { deniedAs, policy } }, others) =>
    deniedAs
      .flatMap((subject) => others.about(subject, 'blocker'))
      .filter(({ details }) => {
        const review = (details as Partial<IamDeniedDetails>).policy;
        return review?.file === policy.file && Boolean(review.foreseen?.length);
      }),
  short: ({ actions }) => `its role lacks ${actions[0]}`,
  describe: ({ severity, details, causedBy }) => {
    const { role, actions, kinds, optional, policy } = details;
    const need = `${severity === 'info' ? 'some edits of ' : ''}its ${listOf(kinds)} objects need`;
    return {
      summary: `It is not allowed ${listOf(actions)}, which ${need}.`,
      evidence: [
        ...(severity !== 'info' && optional.length > 0
          ? [sentence`Some edits would also need ${{ names: optional }}.`]
          : []),
        ...(causedBy.length > 0 ? [] : [...wildcardNote(policy), ...privilegeWarning(actions, `role ${role}`)]),
        wideOnly(
          "Only the role's own policies were read. A resource's policy may allow more, and the organization's less.",
        ),
      ],
    };
  },
  fixes: ({ details, causedBy }) => (causedBy.length > 0 ? [] : reviewFixes(details, `role ${details.role}`)),
});

export const missingActions = defineCheck({
  topic: 'resources',
  needs: ['roleGrants', 'errors'],
  emits: [iamMissing],
  run: ({ roleGrants, errors }) => {
    if (roleGrants.length === 0) return [];
    const denials = findFailedCalls(errors).filter((call): call is DeniedCall => !('cause' in call));
    const byRole = groupBy(denials, (call) => findGrantsBehind(call, roleGrants));
    return roleGrants.flatMap((grants) => missingFindings(grants, byRole.get(grants) ?? []));
  },
});

function missingFindings(grants: RoleGrants, denials: readonly DeniedCall[]): Finding[] {
  const answered = new Set(denials.map(({ denial }) => denial.action?.toLowerCase()));
  const required = grants.unmet.filter(({ isOptional }) => !isOptional);
  // A Deny of an edit that nobody has made is likely deliberate.
  const optional = grants.unmet.filter(
    ({ isOptional, evaluation }) => isOptional && evaluation.verdict === 'not-allowed',
  );
  const unmet = required.length > 0 || answered.size > 0 ? required : optional;
  const actionsOf = (list: typeof unmet): string[] => unique(list.map(({ evaluation }) => evaluation.action));
  const actions = actionsOf(unmet);
  if (actions.every((action) => answered.has(action.toLowerCase()))) return [];
  const { name, arn } = grants.role;
  const evaluations = unmet.map(({ evaluation }) => evaluation);
  const details: IamMissingDetails = {
    role: name,
    actions,
    kinds: unique(unmet.map(({ kind }) => kind)),
    optional: actionsOf(optional).filter(
      (action) => unmet === optional || !(actions.includes(action) || answered.has(action.toLowerCase())),
    ),
    ...reviewRole(grants, [], evaluations),
    deniedAs: uniqueBy(denials.map(callerSubject), subjectKey),
  };
  return [
    iamMissing.finding(unmet === required ? 'warning' : 'info', { kind: 'IAMRole', name }, details, { key: arn }),
  ];
}
