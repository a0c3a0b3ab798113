// An IAM role that a controller uses, as the cluster names it and as IAM has it.
import type { Controller } from '../ack/controller/controller.ts';
import type { ManagedResource } from '../ack/resource.ts';

/** How the role is chosen. With the last two, the controller's own role assumes it. */
export type RoleSource = 'irsa' | 'pod-identity' | 'capability' | 'selector' | 'account-map';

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
  service: string;
  /** Undefined for a Capability. */
  controller?: Controller;
  /** The examined objects that are reconciled under this role. */
  resources: ManagedResource[];
  /** The role that assumes this one, if any does. */
  assumedBy?: RoleInUse;
  /** Undefined if it could not be read, which is then a gap. */
  found?: IamRole | 'absent';
}
