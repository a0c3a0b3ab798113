import { subjectKey, subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { grantFor, type Need } from '../../domain/rbac/grant.ts';
import { subjectOfUser } from '../../domain/rbac/identity.ts';
import { asRules, uncovered, type Permission } from '../../domain/rbac/rules.ts';
import { groupBy, unique, uniqueBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import type { PastRefusal, UnmetNeed } from '../../model/access-facts.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { quoted } from '../shared/quote.ts';
import { grantFixes, sharing } from '../shared/rbac.ts';
import { ruleLines, standing, unconfirmedFix, type MissingRules } from './shared/lack.ts';

export interface RbacMissingDetails extends MissingRules {
  /** Absent for the whole cluster. */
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
    severity: 'error; warning if only its chart wants it; info once it is mended',
    meaning:
      'A service account lacks a Kubernetes permission that its controller needs, that its chart grants, or that it ' +
      'was refused with a "forbidden" error. The error is checked against the roles as they are now.',
    whatToDo:
      'Unless the permission was taken away on purpose, apply the printed role and binding, or hand them to whoever ' +
      "owns the cluster's RBAC. They grant just what is missing. See [Permissions](rbac.md).",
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
        ...quoted(details),
        ...absent,
        ...(details.stillMissing === false ? [] : standing(details)),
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

/** One finding for each account and scope, whether its roles or its errors show the lack. */
export const missingPermissions = defineCheck({
  topic: 'rbac',
  needs: ['unmetNeeds', 'refusals', 'danglingBindings'],
  emits: [rbacMissing],
  run: ({ unmetNeeds, refusals, danglingBindings: dangling }) => {
    const forbidden = refusals.filter(({ subject }) => !subject);
    const lacks: Lack[] = [
      ...unmetNeeds.map((unmet) => ({ ...unmet, unmet })),
      ...forbidden.map((past) => ({
        user: past.refusal.user,
        namespace: past.namespace,
        permissions: past.stillMissing ?? past.permissions,
        past,
      })),
    ];
    const standing = [
      ...groupBy(
        lacks.filter(({ permissions }) => permissions.length > 0),
        ({ user }) => user,
      ),
    ].flatMap(([user, own]) => {
      const confirmed = own.filter(({ past }) => past?.confirmed ?? true);
      const grant = grantFor(user, confirmed);
      const clusterWide = asRules(
        confirmed.filter(({ namespace }) => !namespace).flatMap(({ permissions }) => permissions),
      );
      const scopeOf = ({ namespace, permissions }: Lack): string | undefined =>
        uncovered(clusterWide, permissions).length > 0 ? namespace : undefined;
      const dependsOn = dangling.filter((entry) => entry.user === user).map(({ binding }) => subjectOf(binding));
      const scopes = [...groupBy(own, scopeOf)];
      const grantOf = sharing(grant, scopes.length);
      return scopes.map(([namespace, same], index) => {
        const past = same.find((lack) => lack.past)?.past;
        const controller = same.find(({ unmet }) => unmet)?.unmet?.controller;
        const stopsIt = same.some(({ unmet }) => unmet?.essential);
        const affected = [
          ...(stopsIt && controller?.workload ? [subjectOf(controller.workload.deployment)] : []),
          ...same.flatMap((lack) => lack.past?.affected ?? []),
        ];
        const granted = confirmed.filter((lack) => !lack.namespace || lack.namespace === namespace);
        const unconfirmed = uncovered(
          asRules(granted.flatMap(({ permissions }) => permissions)),
          same.flatMap((lack) => (lack.past?.confirmed === false ? lack.permissions : [])),
        );
        const details = {
          user,
          missing: asRules(withoutRedundantNames(same.flatMap(({ permissions }) => permissions))),
          namespace,
          controller: controller?.service,
          absentRoles: dependsOn.length > 0 ? [] : unique(same.flatMap((lack) => lack.past?.refusal.absentRoles ?? [])),
          affects: uniqueBy(affected, subjectKey),
          ...(past && { message: past.refusal.message, source: past.source, stillMissing: past.stillMissing && true }),
          grant: grantOf(index),
          ...(unconfirmed.length > 0 && { unconfirmed: asRules(unconfirmed) }),
        };
        return rbacMissing.finding(stopsIt || past ? 'error' : 'warning', subjectOfUser(user), details, {
          key: namespace,
          dependsOn,
        });
      });
    });
    return [
      ...standing,
      ...forbidden.filter(({ askedFor, stillMissing }) => askedFor && stillMissing?.length === 0).map(mended),
    ];
  },
});

interface Lack extends Need {
  user: string;
  unmet?: UnmetNeed;
  past?: PastRefusal;
}

function withoutRedundantNames(permissions: Permission[]): Permission[] {
  const unnamed = permissions.filter((permission) => permission.url !== undefined || permission.name === undefined);
  return [...unnamed, ...uncovered(asRules(unnamed), permissions)];
}

function mended({ refusal: { user, message }, source, namespace }: PastRefusal): Finding {
  const details = {
    user,
    missing: [],
    namespace,
    absentRoles: [],
    affects: [],
    message,
    source,
    stillMissing: false,
    grant: grantFor(user, []),
  };
  return rbacMissing.finding('info', subjectOfUser(user), details, { key: message });
}
