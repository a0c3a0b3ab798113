import { subjectKey, subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { allPermissions, buildGrant, type Need } from '../../domain/rbac/grant.ts';
import { subjectOfUser } from '../../domain/rbac/identity.ts';
import { asRules, findUngranted, type Permission } from '../../domain/rbac/rules.ts';
import { groupBy, unique, uniqueBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import type { DanglingBinding, PastRefusal, UnmetNeed } from '../../model/access-facts.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import {
  createGrantLookup,
  grantFixes,
  refusalLines,
  ruleLines,
  stillMissingLines,
  unconfirmedFix,
  type MissingRules,
} from '../shared/rbac.ts';

export interface RbacMissingDetails extends MissingRules {
  /** Undefined if the permissions are cluster-wide. */
  namespace?: string;
  controller?: string;
  absentRoles: string[];
  affects: Subject[];
}

export const rbacMissing: Code<RbacMissingDetails, 'rbac-missing'> = defineCode({
  code: 'rbac-missing',
  traits: {
    wait: 'fail-after-grace-unless-synced',
    status: 'failing',
    check: 'report',
    role: 'blocker',
    threatensData: false,
  },
  manual: {
    title: 'An account lacks a permission',
    severity: 'error; warning if only its chart wants it; info once it is fixed',
    meaning: 'Its controller needs the permission, its chart grants it, or it was refused it.',
    whatToDo: 'Unless it was removed on purpose, apply the printed grant. See [Permissions](rbac.md).',
  },
  scope: ({ affects }) => ({ affects }),
  short: () => 'RBAC permission missing',
  describe: ({ details, severity }) => {
    const { namespace, controller, missing, absentRoles } = details;
    const where = namespace ? `in namespace ${namespace}` : 'across the cluster';
    const what = !controller
      ? 'it was refused'
      : severity === 'error'
        ? `the ${controller} controller needs`
        : `the ${controller} chart grants`;
    const absent =
      absentRoles.length > 0
        ? [`It is bound to ${listOf(absentRoles)}, which did not exist; that is the likely cause.`]
        : [];
    return {
      summary:
        details.stillMissing === false
          ? `It was refused a permission ${where}, and holds it now.`
          : `It lacks permissions ${where} that ${what}.`,
      evidence: [
        ruleLines(missing),
        ...refusalLines(details),
        ...absent,
        ...(details.stillMissing === false ? [] : stillMissingLines(details)),
      ],
    };
  },
  fixes: ({ details }) => {
    const { user, grant, absentRoles } = details;
    const text = `Restore the role ${listOf(absentRoles)} from its chart, or correct the name in the binding.`;
    return [
      ...(absentRoles.length > 0 ? [{ stage: 'access', text } as const] : []),
      ...grantFixes(user, grant, 'Unless it was taken away on purpose, grant'),
      ...unconfirmedFix(details),
    ];
  },
});

/** Emits one finding per account and namespace, combining what RBAC rules and "forbidden" errors show is missing. */
export const missingPermissions = defineCheck({
  topic: 'rbac',
  needs: ['unmetNeeds', 'refusals', 'danglingBindings'],
  emits: [rbacMissing],
  run: ({ unmetNeeds, refusals, danglingBindings: dangling }) => {
    const forbidden = refusals.filter(({ subject }) => !subject);
    const shortfalls: Shortfall[] = [
      ...unmetNeeds.map((unmet) => ({ ...unmet, unmet })),
      ...forbidden.map((past) => ({
        user: past.refusal.user,
        namespace: past.namespace,
        permissions: past.stillMissing ?? past.permissions,
        past,
      })),
    ];
    const unmet = shortfalls.filter(({ permissions }) => permissions.length > 0);
    const fixed = forbidden.filter(({ askedFor, stillMissing }) => askedFor && stillMissing?.length === 0);
    return [
      ...[...groupBy(unmet, ({ user }) => user)].flatMap(([user, gaps]) => accountFindings(user, gaps, dangling)),
      ...fixed.map(fixedFinding),
    ];
  },
});

function accountFindings(user: string, shortfalls: Shortfall[], dangling: readonly DanglingBinding[]): Finding[] {
  const confirmed = shortfalls.filter(({ past }) => past?.confirmed ?? true);
  const clusterWide = asRules(allPermissions(confirmed.filter(({ namespace }) => !namespace)));
  const byNamespace = groupBy(shortfalls, ({ namespace, permissions }) =>
    findUngranted(clusterWide, permissions).length > 0 ? namespace : undefined,
  );
  const grantAt = createGrantLookup(buildGrant(user, confirmed), byNamespace.size);
  const dependsOn = dangling.filter((entry) => entry.user === user).map(({ binding }) => subjectOf(binding));
  return [...byNamespace].map(([namespace, inNamespace], index) => {
    const refusals = inNamespace.flatMap((each) => each.past ?? []);
    const [past] = refusals;
    const controller = inNamespace.find(({ unmet }) => unmet)?.unmet?.controller;
    const stopsController = inNamespace.some(({ unmet }) => unmet?.essential);
    const affected = [
      ...(stopsController && controller?.workload ? [subjectOf(controller.workload.deployment)] : []),
      ...refusals.flatMap((each) => each.affected ?? []),
    ];
    const granted = confirmed.filter((each) => !each.namespace || each.namespace === namespace);
    const claimed = inNamespace.filter((each) => each.past?.confirmed === false);
    const unconfirmed = findUngranted(asRules(allPermissions(granted)), allPermissions(claimed));
    const details = {
      user,
      missing: asRules(withoutRedundantNames(allPermissions(inNamespace))),
      namespace,
      controller: controller?.service,
      absentRoles: dependsOn.length > 0 ? [] : unique(refusals.flatMap(({ refusal }) => refusal.absentRoles ?? [])),
      affects: uniqueBy(affected, subjectKey),
      ...(past && { message: past.refusal.message, source: past.source, stillMissing: past.stillMissing && true }),
      grant: grantAt(index),
      ...(unconfirmed.length > 0 && { unconfirmed: asRules(unconfirmed) }),
    };
    const severity = stopsController || past ? 'error' : 'warning';
    return rbacMissing.finding(severity, subjectOfUser(user), details, { key: namespace, dependsOn });
  });
}

interface Shortfall extends Need {
  user: string;
  unmet?: UnmetNeed;
  past?: PastRefusal;
}

function withoutRedundantNames(permissions: Permission[]): Permission[] {
  const unnamed = permissions.filter((permission) => permission.url !== undefined || permission.name === undefined);
  return [...unnamed, ...findUngranted(asRules(unnamed), permissions)];
}

function fixedFinding({ refusal: { user, message }, source, namespace }: PastRefusal): Finding {
  const emptyDetails = { missing: [], absentRoles: [], affects: [], grant: buildGrant(user, []) };
  const details = { user, namespace, message, source, stillMissing: false, ...emptyDetails };
  return rbacMissing.finding('info', subjectOfUser(user), details, { key: message });
}
