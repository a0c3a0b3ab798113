import type { RequiredPermission } from '../../../domain/iam/allows.ts';
import type { PolicyType } from '../../../domain/iam/denial.ts';
import type { PolicyEdit } from '../../../domain/iam/edit.ts';
import type { Statement } from '../../../domain/iam/policy.ts';
import type { PolicyEvaluation } from '../../../domain/iam/review.ts';
import type { CallEvidence, DeniedPair } from '../shared/failed-calls.ts';

export interface PolicyReview {
  file: string;
  /** Why the file was not compared with the denials. */
  skipped?: 'other-role' | 'several-roles' | 'other-policy-type' | 'no-action' | 'no-arn';
  judgements: PolicyEvaluation[];
  edits: PolicyEdit[];
  /** The edits would take the policy past IAM's limit on its size, so there are none. */
  isFull?: true;
  /** How many of the needed permissions were not compared with the file. */
  leftOut?: number;
}

export interface IamDeniedDetails extends CallEvidence {
  /** Null where AWS did not say. */
  principal: string | null;
  policyType: PolicyType;
  explicit: boolean;
  role?: string;
  /** Empty where AWS named no action. */
  denials: DeniedPair[];
  requestId?: string;
  /** The API call, for a denial that names no action. */
  operation?: string;
  encoded?: true;
  otherReason?: true;
  policyArn?: string;
  /** Accounts, other than the principal's, that own a denied resource. */
  otherAccounts?: string[];
  /** Resources of the suggestion that AWS did not spell out. */
  inferred?: RequiredPermission[];
  /** Present only if an Allow would help. */
  statements?: Statement[];
  /** What must be filled in before the suggestion is valid. */
  placeholders?: string[];
  policy?: PolicyReview;
}
