// What a role's policies allow, and what its objects need beyond that.
import { dig } from '../../lib/values.ts';
import { recommendedPolicies } from '../ack/atlas/policies.ts';
import type { NeededAction } from '../ack/permissions/needs.ts';
import type { ManagedResource } from '../ack/resource.ts';
import { actionPrefix } from '../iam/actions.ts';
import { parseArn } from '../iam/arn.ts';
import { statementsOf, type PolicySet } from '../iam/policy.ts';
import type { PolicyEvaluation } from '../iam/review.ts';
import { matchesAction } from '../iam/wildcard.ts';
import type { IamRole, RoleInUse } from './role.ts';

/** A role whose every policy was read. */
export interface RolePolicies extends PolicySet {
  role: IamRole;
  resources: ReadonlySet<ManagedResource>;
}

export interface UnmetPermission extends Pick<NeededAction, 'kind'> {
  evaluation: PolicyEvaluation;
  /** Only other specs, or edits of fields that few objects set, need the action. */
  isOptional: boolean;
}

export interface RoleGrants extends RolePolicies {
  /** Those that are `open` are a gap instead. */
  unmet: UnmetPermission[];
  /** The roles that it may assume without an Allow of its own. */
  trustedBy: string[];
}

/** Nearly every object comes to need the tag calls, the main update, and the reads that follow from its state. */
function isCommon({ action, kind, purpose }: NeededAction): boolean {
  if (purpose === 'read') return true;
  const [, noun] = /:(?:Update|Modify|Put|Set)(\w+?)(?:Attributes?|Config(?:uration)?|Code|Value)?$/.exec(action) ?? [];
  const changesTags = /:(?:Un|Add|Remove|Create|Delete|Change)?tag|Tagging$/i.test(action);
  return purpose === 'update' && (changesTags || noun?.toLowerCase() === kind.toLowerCase());
}

/** A kind calls a service that it does not always need only for a feature, as a Bucket does S3 Express. */
export function isOfUsedService(action: string, needs: readonly NeededAction[]): boolean {
  return needs.some((need) => need.when === 'always' && actionPrefix(need.action) === actionPrefix(action));
}

/**
 * How much it matters if a role lacks the action. Undefined if it does not: where a key's policy or a linked role may
 * do instead, or where ACK's own recommended policy does without it.
 */
export function weighNeed(
  need: NeededAction,
  needs: readonly NeededAction[],
  recommended: string[] | undefined,
): 'required' | 'optional' | undefined {
  const { action, when, reason = 'tags' } = need;
  if (when !== 'optional') return 'required';
  if (reason !== 'tags' || !isOfUsedService(action, needs)) return undefined;
  const isRecommended = !recommended || recommended.some((pattern) => matchesAction(pattern, action));
  if (isCommon(need)) return isRecommended ? 'required' : 'optional';
  return isRecommended ? 'optional' : undefined;
}

/** Undefined if the atlas does not know what they allow. */
export function listRecommendedActions(service: string, version: string): string[] | undefined {
  const policies = recommendedPolicies(service, version) ?? [];
  if (policies.length === 0 || policies.some(({ allows }) => !allows)) return undefined;
  return policies.flatMap(({ allows }) => (allows ? [...allows.outright, ...allows.limited] : []));
}

/** Within one account, a trust policy that names the caller itself takes the place of the caller's own Allow. */
export function mayAssumeWithoutAllow(caller: IamRole, { arn, found }: RoleInUse): boolean {
  if (parseArn(arn)?.account !== parseArn(caller.arn)?.account) return false;
  if (typeof found !== 'object') return true;
  const allows = statementsOf(found.trustPolicy).filter((each) => dig(each, 'Effect') === 'Allow');
  const principals = allows.flatMap((each) => dig(each, 'Principal', 'AWS') ?? dig(each, 'Principal'));
  return principals.includes(caller.arn) || principals.includes('*');
}
