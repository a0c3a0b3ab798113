import type { RbacFacts } from '../../facts/rbac-facts.ts';
import { roleOf } from '../../rbac/role-set.ts';
import { finding, subjectOf, type Finding } from '../../report/finding.ts';

export function danglingBindings({ dangling }: RbacFacts): Finding[] {
  return dangling.map(({ user, binding }) =>
    finding('rbac-dangling-binding', 'warning', subjectOf(binding), { user, role: roleOf(binding) }),
  );
}
