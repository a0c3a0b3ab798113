// An IAM role that a controller uses, as the cluster names it and as IAM has it.
import type { PodIdentityAssociation } from '@aws-sdk/client-eks';
import type { Fields } from '../../lib/values.ts';
import type { Controller } from '../ack/controller/controller.ts';
import type { ManagedResource } from '../ack/resource.ts';
import type { TrustFault } from '../iam/trust-request.ts';
import type { Subject } from '../kube/subject.ts';

/**
 * How the role is chosen. The controller's own role assumes that of a selector or a map. `denial` is a role that only
 * an error names, as its caller or as the role that the caller could not assume.
 */
export type RoleSource = 'irsa' | 'pod-identity' | 'capability' | 'selector' | 'account-map' | 'team-map' | 'denial';

export interface IamRole {
  /** With the role's path, as IAM has it. */
  arn: string;
  name: string;
  trustPolicy: unknown;
  boundaryArn?: string;
}

export interface RoleInUse {
  /** As the cluster names it. */
  arn: string;
  source: RoleSource;
  /** Empty if only an error's text names the role. */
  service: string;
  /** Undefined for a Capability. */
  controller?: Controller;
  /** The examined objects that are reconciled under this role. */
  resources: ManagedResource[];
  /** The role that assumes this one, if any does and it is known. */
  assumedBy?: RoleInUse;
  /** The ServiceAccount, Deployment, IAMRoleSelector or ConfigMap that has the ARN. */
  namedIn?: Subject;
  /** For IRSA: the token's audience, if known. */
  audience?: string;
  /** For IRSA: the role that a new pod would get, if that is another. */
  nextArn?: string;
  /** Its `policy` limits the session further. With a `targetRoleArn` it yields two roles, one assumed by the other. */
  association?: PodIdentityAssociation;
  /** What errors say was refused to one who tried to assume it. */
  denied?: { caller: string; actions: string[] };
  /** Undefined if it could not be read, which is then a gap. A malformed ARN is `absent`. */
  found?: IamRole | 'absent';
}

export function isRoleArn(arn: string): boolean {
  return /^arn:aws[a-z-]*:iam::\d{12}:role\/(?:[!-~]+\/)?[\w+=,.@-]{1,64}$/.test(arn);
}

export interface RoleFault extends Omit<TrustFault, 'cause'> {
  cause:
    | TrustFault['cause']
    | 'role-missing'
    | 'role-arn-malformed'
    | 'role-arn-differs'
    | 'provider-missing'
    | 'provider-audience';
}

export interface RoleTrust {
  role: RoleInUse;
  /** Empty if the role exists and admits its caller. */
  faults: RoleFault[];
  /** A statement for the trust policy that admits this caller alone. */
  allow?: Fields;
  /** The service, role or user that assumes the role. */
  caller?: string;
}
