import { unique } from '../../../collections.ts';
import { joinedTypes } from '../../../iam/actions.ts';
import { isAccountId, parseArn } from '../../../iam/arn.ts';
import type { PolicyFile } from '../../../iam/policy.ts';
import type { IamDetails } from '../../../report/details/iam.ts';
import { finding, type Finding } from '../../../report/finding.ts';
import { grantsOf, mayLackAllow, reviewOf, suggestionOf, unsettled } from './remedy.ts';
import { evidenceOf, merged, pairsOf, subjectOf, type Refusal, type Several } from './sightings.ts';

export function deniedFindings(refusals: readonly Refusal[], policy: PolicyFile | undefined): Finding[] {
  const severalRoles = new Set(refusals.flatMap(({ identity }) => identity?.name ?? [])).size > 1;
  return merged(refusals, refusalKey).map((same) => deniedFinding(same, policy, severalRoles));
}

function refusalKey({ identity, denial, operation }: Refusal): string {
  const { policyType, explicit, action, otherReason, policyArn } = denial;
  return [identity?.account, policyType, explicit, action === undefined, otherReason, policyArn, operation].join('\0');
}

function deniedFinding(same: Several<Refusal>, policy: PolicyFile | undefined, severalRoles: boolean): Finding {
  const [first] = same;
  const { denial, identity, operation } = first;
  const { policyType, explicit, requestId, encoded, otherReason, policyArn } = denial;
  const denials = pairsOf(same);
  const grants = grantsOf(same);
  const review = policy && reviewOf(policy, first, grants, severalRoles);
  const otherAccounts = unique(denials.map(({ resource }) => parseArn(resource ?? undefined)?.account))
    .filter(isAccountId)
    .filter((account) => isAccountId(identity?.account) && account !== identity.account);
  const resourceTypes = unique(denials.map(({ action }) => action)).flatMap((action) => {
    const types = joinedTypes(action).flatMap(({ name, required }) => (required ? name : []));
    return types.length > 0 ? { action, types } : [];
  });
  const details: IamDetails['iam-denied'] = {
    principal: denial.principal ?? null,
    action: denial.action ?? null,
    resource: denial.resource ?? null,
    policyType,
    explicit,
    ...(identity?.kind === 'IAMRole' && { role: identity.name }),
    denials,
    requestId,
    operation,
    encoded,
    otherReason,
    policyArn,
    ...(otherAccounts.length > 0 && { otherAccounts }),
    ...(resourceTypes.length > 0 && { resourceTypes }),
    ...(mayLackAllow(denial) && suggestionOf(unsettled(grants, review?.judgements), policyType === 'identity')),
    ...(review && { policy: review }),
    ...evidenceOf(same),
  };
  return finding('iam-denied', 'error', subjectOf(first), details, { key: refusalKey(first) });
}
