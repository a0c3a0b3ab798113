// What a role's policies allow, and what its objects need beyond that.
import { dig } from '../../lib/values.ts';
import type { NeededAction } from '../ack/permissions/needs.ts';
import type { ManagedResource } from '../ack/resource.ts';
import { parseArn } from '../iam/arn.ts';
import type { PolicySet } from '../iam/policy.ts';
import type { PolicyEvaluation } from '../iam/review.ts';

import type { IamRole, RoleInUse } from './role.ts';

/** A role whose every policy was read. */
export interface RolePolicies extends PolicySet {
  role: IamRole;
  resources: ReadonlySet<ManagedResource>;
}

export interface UnmetPermission extends Pick<NeededAction, 'kind'> {
  evaluation: PolicyEvaluation;
  /** Only an edit that has not been made would need it. */
  isOptional: boolean;
}

export interface RoleGrants extends RolePolicies {
  /** Those that are `open` are a gap instead. */
  unmet: UnmetPermission[];
  /** The roles that it may assume without an Allow of its own. */
  trustedBy: string[];
}

/** Within one account, a trust policy that names the caller itself takes the place of the caller's own Allow. */
export function mayAssumeWithoutAllow(caller: IamRole, { arn, found }: RoleInUse): boolean {
  if (parseArn(arn)?.account !== parseArn(caller.arn)?.account) return false;
  if (typeof found !== 'object') return true;
  const statements = [dig(found.trustPolicy, 'Statement')].flat();
  const principals = statements.flatMap((each) => dig(each, 'Principal', 'AWS') ?? dig(each, 'Principal'));
  return principals.includes(caller.arn) || principals.includes('*');
}
