import type { RbacFacts } from '../../facts/rbac-facts.ts';
import type { Finding } from '../../report/finding.ts';
import { danglingBindings } from './dangling.ts';
import { escalations } from './escalation.ts';
import { missingPermissions } from './missing.ts';

const CHECKS = [danglingBindings, missingPermissions, escalations];

export function checkRbac(facts: RbacFacts): Finding[] {
  return CHECKS.flatMap((check) => check(facts));
}
