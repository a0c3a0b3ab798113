// What a denied role would have to be granted, and how much of that its policy file settles.
import { unique, uniqueBy } from '../../../collections.ts';
import { parseArn, placeholdersIn } from '../../../iam/arn.ts';
import type { Denial } from '../../../iam/denial.ts';
import { editsFor } from '../../../iam/edit.ts';
import { grantsFor, statementsFor, type Grant } from '../../../iam/grants.ts';
import type { PolicyFile } from '../../../iam/policy.ts';
import { judge, mentionsService, type Judgement } from '../../../iam/review.ts';
import type { IamDetails, PolicyReview } from '../../../report/details/iam.ts';
import { pairKey, type Refusal } from './sightings.ts';

/** Each edit is weighed against those before it, so their number is bounded. */
const MOST_REVIEWED = 200;

function mayBeOwnPolicy({ policyType, otherReason }: Denial): boolean {
  return policyType === 'identity' || (policyType === 'unknown' && !otherReason);
}

export function mayLackAllow(denial: Denial): boolean {
  return mayBeOwnPolicy(denial) && !denial.explicit;
}

export function grantsOf(same: readonly Refusal[]): Grant[] {
  const grants = same.flatMap(({ denial, complaint }) =>
    grantsFor(denial, complaint.resource?.object).slice(0, denial.explicit ? 1 : undefined),
  );
  // A wildcard is a last resort: not for a type of which the same action names a resource.
  const named = new Set(grants.filter(({ basis }) => basis !== 'any-name').map(typeKey));
  const needed = grants.filter((grant) => grant.basis !== 'any-name' || !named.has(typeKey(grant)));
  return uniqueBy([...needed.filter(({ basis }) => basis === 'denied'), ...needed], pairKey);
}

function isCompanion({ basis }: Grant): boolean {
  return basis === 'object' || basis === 'any-name';
}

function typeKey({ action, resource }: Grant): string {
  return `${action.toLowerCase()} ${parseArn(resource)?.resource.split(/[/:]/)[0]}`;
}

/** What the policy neither allows, nor denies, nor leaves to a condition that an Allow would bypass. */
export function unsettled(grants: readonly Grant[], judgements: readonly Judgement[] = []): Grant[] {
  const settled = new Set(judgements.filter(({ verdict }) => verdict !== 'not-allowed').map(pairKey));
  const futile = new Set(judgements.filter(({ verdict }) => verdict === 'denied').map(({ action }) => action));
  return grants.filter((grant) => !settled.has(pairKey(grant)) && !(isCompanion(grant) && futile.has(grant.action)));
}

export function suggestionOf(grants: readonly Grant[], allowHelps: boolean): Partial<IamDetails['iam-denied']> {
  const statements = allowHelps ? statementsFor(grants) : [];
  const inferred = grants.filter(({ basis }) => basis !== 'denied');
  const placeholders = unique(grants.flatMap(({ resource }) => placeholdersIn(resource)));
  return {
    ...(statements.length > 0 && { statement: statements[0] }),
    ...(statements.length > 1 && { statements }),
    ...(inferred.length > 0 && { inferred }),
    ...(placeholders.length > 0 && { placeholders }),
  };
}

export function reviewOf(
  policy: PolicyFile,
  first: Refusal,
  grants: readonly Grant[],
  severalRoles: boolean,
): PolicyReview {
  const { file, statements, role } = policy;
  const { denial, identity } = first;
  const skip = (skipped: PolicyReview['skipped']): PolicyReview => ({ file, skipped, judgements: [], edits: [] });
  if (!denial.action) return skip('no-action');
  if (!mayBeOwnPolicy(denial)) return skip('other-policy-type');
  const comparable = grants.filter(({ basis }) => basis !== 'unknown');
  if (comparable.length === 0) return skip('no-arn');
  const reviewed = comparable.slice(0, MOST_REVIEWED);
  // One role's permissions must not be written into another's policy.
  const foreign =
    role && identity
      ? role !== identity.name
      : severalRoles && !reviewed.some(({ action }) => statements.some((each) => mentionsService(each, action)));
  if (foreign) return skip('other-role');
  const judgements = reviewed.map((grant) => judge(policy, grant));
  const lacking = mayLackAllow(denial) ? unsettled(reviewed, judgements) : [];
  const leftOut = grants.length - reviewed.length;
  return { file, judgements, edits: editsFor(statements, lacking), ...(leftOut > 0 && { leftOut }) };
}
