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
  /** What it grants that the account does not hold. */
  missing: Permission[];
  /** The plain right to write the object, where the account lacks it. */
  write: Permission[];
  /** It has an aggregationRule, which takes cluster-admin. */
  aggregates: boolean;
  /** For a binding. */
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
  /** Documents of other kinds. */
  skipped: number;
  /** The same for another version of the chart. */
  other?: { version: string; writes: RoleWrite[] };
}

export interface ReportedRefusal {
  refusal: RbacRefusal;
  source: string;
  /** The object or controller that it blocked. */
  affected?: Subject;
  release?: Release;
  /** The user asked about it, so it is reported even when it has been fixed. */
  askedFor: boolean;
  /** The user gave the text, or something other than the text shows the need. Only then may it lead to a grant. */
  confirmed: boolean;
}

export interface PastRefusal extends ReportedRefusal {
  /** What was refused. */
  permissions: Permission[];
  /** For an escalation: the role or binding. */
  subject?: Subject;
  /** Where the permissions are needed. */
  namespace?: string;
  namespaceAssumed: boolean;
  /** Absent when there is no cluster to ask. */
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
