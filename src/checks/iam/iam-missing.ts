import type { RoleGrants, UnmetPermission } from '../../domain/aws/grants.ts';
import type { Statement } from '../../domain/iam/policy.ts';
import type { PolicyEvaluation } from '../../domain/iam/review.ts';
import { subjectKey, type Subject } from '../../domain/kube/subject.ts';
import { groupBy, unique, uniqueBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { sentence, wideOnly } from '../../model/message.ts';
import {
  addStatementsFix,
  privilegeWarning,
  reviewFixes,
  reviewRole,
  wildcardNote,
  type RoleReview,
} from '../shared/policy-review.ts';
import type { IamDeniedDetails } from './denied/details.ts';
import { findGrantsBehind } from './denied/needed-allows.ts';
import { callerSubject, findFailedCalls, type DeniedCall } from './shared/failed-calls.ts';

export interface IamMissingDetails extends RoleReview {
  role: string;
  /** The actions that the role's policies do not allow, or that a Deny or its boundary blocks. */
  actions: string[];
  kinds: string[];
  /** Those of `actions` that only other specs, or rare edits, need. In a note, that is all of them. */
  optional: string[];
  /** The two parts of `statements`. The edits in `policy` are for the first. */
  neededStatements?: Statement[];
  optionalStatements?: Statement[];
  /** The subjects of the role's denials. The fix for one of those covers these actions too. */
  deniedAs: Subject[];
}

export const iamMissing: Code<IamMissingDetails, 'iam-missing'> = defineCode({
  code: 'iam-missing',
  traits: { wait: 'report', status: 'failing', check: 'skip', role: 'none', threatensData: false },
  manual: {
    title: 'A role lacks actions that its objects need',
    severity: 'warning; info if only other specs or rare edits need them',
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
  describe: ({ details: { role, actions, kinds, optional, policy }, causedBy }) => {
    const needed = actions.filter((action) => !optional.includes(action));
    const objects = `its ${listOf(kinds)} objects`;
    return {
      summary:
        needed.length > 0
          ? `Its policies do not allow ${listOf(needed, 6)}, which ${objects} need.`
          : `Its policies do not allow ${listOf(optional)}, which only some edits or specs of ${objects} need.`,
      evidence: [
        ...(needed.length > 0 && optional.length > 0
          ? [sentence`Some edits or specs also need ${{ names: optional }}.`]
          : []),
        ...(causedBy.length > 0 ? [] : wildcardNote(policy)),
        ...privilegeWarning(causedBy.length > 0 ? optional : actions, `role ${role}`),
        wideOnly(
          "Only the role's own policies were read. A resource's policy may allow more, and the organization's less.",
        ),
      ],
    };
  },
  fixes: ({ details: { role, policy, neededStatements, optionalStatements }, causedBy }) => [
    ...(causedBy.length > 0 ? [] : reviewFixes({ policy, statements: neededStatements }, `role ${role}`)),
    ...(optionalStatements
      ? [addStatementsFix(optionalStatements, `a policy of role ${role}, to allow those edits and specs too`)]
      : []),
  ],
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
  const isNew = ({ evaluation }: UnmetPermission): boolean => !answered.has(evaluation.action.toLowerCase());
  const required = grants.unmet.filter(({ isOptional }) => !isOptional);
  const needed = required.some(isNew) ? required : [];
  const optional = grants.unmet.filter((each) => each.isOptional && isNew(each));
  const unmet = [...needed, ...optional];
  if (unmet.length === 0) return [];
  const evaluationsOf = (list: UnmetPermission[]): PolicyEvaluation[] => list.map(({ evaluation }) => evaluation);
  const actionsOf = (list: UnmetPermission[]): string[] => unique(list.map(({ evaluation }) => evaluation.action));
  const lackingIn = (list: UnmetPermission[]): PolicyEvaluation[] =>
    evaluationsOf(list).filter(({ verdict }) => verdict === 'not-allowed');
  const { name, arn } = grants.role;
  const neededActions = actionsOf(needed);
  const { policy, statements: neededStatements } = reviewRole(grants, [], evaluationsOf(unmet), lackingIn(needed));
  const { statements: optionalStatements } = reviewRole({ ...grants, policies: [] }, [], lackingIn(optional));
  const details: IamMissingDetails = {
    role: name,
    actions: actionsOf(unmet),
    kinds: unique((needed.length > 0 ? needed : optional).map(({ kind }) => kind)),
    optional: actionsOf(optional).filter((action) => !neededActions.includes(action)),
    policy,
    statements: [neededStatements ?? [], optionalStatements ?? []].flat(),
    neededStatements,
    optionalStatements,
    deniedAs: needed.length > 0 ? uniqueBy(denials.map(callerSubject), subjectKey) : [],
  };
  // Controllers that share a role are judged apart if Pod Identity gives them session policies.
  const key = grants.limits?.some(({ type }) => type === 'inline') ? `${arn} ${details.kinds[0]}` : arn;
  return [iamMissing.finding(needed.length > 0 ? 'warning' : 'info', { kind: 'IAMRole', name }, details, { key })];
}
