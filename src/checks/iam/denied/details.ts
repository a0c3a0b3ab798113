import type { TrailResult } from '../../../domain/aws/cloudtrail.ts';
import type { RequiredPermission } from '../../../domain/iam/allows.ts';
import type { PolicyType } from '../../../domain/iam/denial.ts';
import type { Statement } from '../../../domain/iam/policy.ts';
import type { PolicyReview } from '../../shared/policy-review.ts';
import type { AssumedRole } from './assumed-role.ts';
import type { CallEvidence, DeniedPair } from '../shared/failed-calls.ts';

export interface IamDeniedDetails extends CallEvidence {
  /** Null if AWS's message does not give the principal. */
  principal: string | null;
  policyType: PolicyType;
  explicit: boolean;
  role?: string;
  /** Empty if AWS's message does not give an action. */
  denials: DeniedPair[];
  /** The denied actions that take a part, such as a policy or a rule, from a resource whose object stays. */
  removals?: string[];
  requestId?: string;
  /** The API operation that failed. Set if AWS's message does not give an action. */
  operation?: string;
  encoded?: true;
  cloudTrail?: TrailResult;
  otherReason?: true;
  policyArn?: string;
  /** Accounts, other than the principal's, that own a denied resource. */
  otherAccounts?: string[];
  /** The account of the objects, in which the controller should have assumed a role and did not. */
  unassumedAccount?: string;
  /** The roles that the principal could not assume. */
  assumedRoles?: AssumedRole[];
  /** The suggested permissions whose resource was inferred, because AWS's message does not give its ARN. */
  inferred?: RequiredPermission[];
  /** The suggested policy statements. Set only if an Allow would help. */
  statements?: Statement[];
  /** The placeholders to fill in before the suggested statements are valid. */
  placeholders?: string[];
  policy?: PolicyReview;
  /** The --policy file, if the role's own policies were read in its place. */
  unusedFile?: string;
}
