import { subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { boundRole } from '../../domain/rbac/role-set.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { formatUser } from '../shared/rbac.ts';

export interface RbacDanglingBindingDetails {
  user: string;
  role: Subject;
}

export const rbacDanglingBinding: Code<RbacDanglingBindingDetails, 'rbac-dangling-binding'> = defineCode({
  code: 'rbac-dangling-binding',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'outage', threatensData: false },
  manual: {
    title: 'An account is bound to a role that does not exist',
    severity: 'warning',
    meaning: 'The role was deleted, renamed or misspelt.',
    whatToDo: 'Restore the role, or correct the binding.',
  },
  short: () => 'bound role missing',
  describe: ({ details: { user, role } }) => ({
    summary: `It binds ${formatUser(user)} to the ${role.kind} ${role.name}, which does not exist.`,
  }),
  fixes: ({ details: { role } }) => [
    {
      stage: 'access',
      text: `Restore the ${role.kind} ${role.name} from its chart, or correct the name in the binding.`,
    },
  ],
});

export const danglingBindings = defineCheck({
  topic: 'rbac',
  needs: ['danglingBindings'],
  emits: [rbacDanglingBinding],
  run: ({ danglingBindings: dangling }) =>
    dangling.map(({ user, binding }) =>
      rbacDanglingBinding.finding('warning', subjectOf(binding), { user, role: boundRole(binding) }),
    ),
});
