// The facts for the RBAC checks: roles about to be installed, past refusals, and what controllers need.
import type { Controller } from '../domain/ack/controller/controller.ts';
import type { Release } from '../domain/helm/release.ts';
import type { KubeObject } from '../domain/kube/object.ts';
import type { Subject } from '../domain/kube/subject.ts';
import type { Need } from '../domain/rbac/grant.ts';
import type { RoleOrigin } from '../domain/rbac/origin.ts';
import type { RbacRefusal } from '../domain/rbac/refusals.ts';
import type { Permission } from '../domain/rbac/rules.ts';

export interface PlannedObject {
  object: KubeObject;
  origin: RoleOrigin;
}

/** What keeps an account from writing one role or binding. */
export interface RoleWrite extends PlannedObject {
  /** The permissions that the object grants and the account does not have. */
  missing: Permission[];
  /** The permission to create or update the object, if the account lacks it. */
  write: Permission[];
  /** The role has an aggregationRule, which requires cluster-admin. */
  aggregates: boolean;
  /** The role that a binding refers to. */
  role?: Subject;
  roleAbsent: boolean;
}

export function isRefusedWrite({ missing, write, aggregates, roleAbsent }: RoleWrite): boolean {
  return missing.length + write.length > 0 || aggregates || roleAbsent;
}

export const DEFAULT_RELEASE_NAME = 'release-name';

/** The roles and bindings that an account is about to install. */
export interface PlannedRoles {
  user: string;
  writes: RoleWrite[];
  /** How many documents are neither roles nor bindings. */
  skipped: number;
  /** The same review for another version of the chart. */
  other?: { version: string; writes: RoleWrite[] };
}

export interface ReportedRefusal {
  refusal: RbacRefusal;
  source: string;
  /** The object or controller that the refusal blocked. */
  affected?: Subject;
  release?: Release;
  /** The user asked about this refusal, so it is reported even if it has been fixed. */
  askedFor: boolean;
  /** The user supplied the text, or other evidence shows the need. Only a confirmed refusal may lead to a grant. */
  confirmed: boolean;
}

export interface PastRefusal extends ReportedRefusal {
  permissions: Permission[];
  /** For a privilege escalation error: the role or binding that was refused. */
  subject?: Subject;
  /** Where the permissions are needed. */
  namespace?: string;
  namespaceAssumed: boolean;
  /** Undefined if there is no cluster to ask. */
  stillMissing?: Permission[];
  origin?: RoleOrigin;
}

export interface ControllerNeed extends Need {
  /** True if the controller cannot work without these permissions. False if its chart merely grants them. */
  essential: boolean;
}

export interface UnmetNeed extends ControllerNeed {
  user: string;
  controller: Controller;
}

/** A binding of an account to a role that does not exist. */
export interface DanglingBinding {
  user: string;
  binding: KubeObject;
}
