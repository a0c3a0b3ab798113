// Compares each role's policies with what its objects need.
import { kindFacts } from '../../domain/ack/atlas/kinds.ts';
import { newestRelease } from '../../domain/ack/atlas/releases.ts';
import { deletionEffect } from '../../domain/ack/lifecycle/protection.ts';
import { listNeededActions, listUnknownRoles } from '../../domain/ack/permissions/needs.ts';
import { isReviewed } from '../../domain/ack/permissions/rules.ts';
import type { RoleFinder } from '../../domain/ack/references/role-uses.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import { findReleaseSpan } from '../../domain/ack/upgrade/upgrade.ts';
import {
  listRecommendedActions,
  mayAssumeWithoutAllow,
  weighNeed,
  type RoleGrants,
  type UnmetPermission,
} from '../../domain/aws/grants.ts';
import { createPermissionFinder } from '../../domain/aws/object-permissions.ts';
import { listAssumeActions } from '../../domain/aws/role-requests.ts';
import type { IamRole, RoleInUse } from '../../domain/aws/role.ts';
import { permissionKey, type RequiredPermission } from '../../domain/iam/allows.ts';
import { parseDenials, withoutUserInput } from '../../domain/iam/denial.ts';
import type { PolicyFile } from '../../domain/iam/policy.ts';
import { evaluatePolicies, type PolicyEvaluation } from '../../domain/iam/review.ts';
import { isAssumeAction } from '../../domain/iam/trust.ts';
import { groupBy, unique, uniqueBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import type { Gaps } from '../gaps.ts';
import type { Providers, Sources } from '../sources.ts';
import { readRolePolicies } from './policies.ts';

type ObjectNeed = Omit<UnmetPermission, 'evaluation'> & { need: RequiredPermission };

const ALLOW_ALL: PolicyFile = {
  file: 'the trust policy',
  statements: [{ Effect: 'Allow', Action: '*', Resource: '*' }],
  hasVariables: false,
};

export async function findRoleGrants(
  facts: Providers<'awsRoles' | 'errors' | 'named' | 'links' | 'namespaces'>,
  sources: Sources,
): Promise<RoleGrants[]> {
  const { gaps } = sources.inventory;
  const roles = await facts.awsRoles();
  if (roles.length === 0) return [];
  const [read, named, links, namespaces] = await Promise.all([
    readRolePolicies(roles, sources),
    facts.named(),
    facts.links(),
    facts.namespaces(),
  ]);
  const errors = groupBy(await facts.errors(), ({ resource }) => resource?.object);
  // The objects that a named one refers to are examined too, but were not asked about.
  const isAsked = ({ object }: ManagedResource): boolean => named.size === 0 || named.has(object);
  const findRole: RoleFinder = (user, reference) => {
    const path = typeof reference === 'object' && String(reference.path);
    const found = links.get(user)?.find((link) => String(link.path) === path)?.found;
    return typeof found === 'object' ? found.object : undefined;
  };

  function listObjectNeeds(resource: ManagedResource, service: string, version: string, role: IamRole): ObjectNeed[] {
    const { object } = resource;
    const denied = (errors.get(object) ?? [])
      .flatMap(({ kind, text }) => (kind === 'aws-refusal' ? parseDenials(withoutUserInput(text)) : []))
      .flatMap((denial) => denial.resource ?? []);
    const find = createPermissionFinder(resource, { service, version, roleArn: role.arn, denied, namespaces });
    const asOnlyObject = [service, version, new Map([[object.kind, [resource]]]), findRole] as const;
    const isKept = deletionEffect(resource, namespaces) === 'retains';
    const passes = listUnknownRoles(...asOnlyObject).flatMap(({ isCertain, path, passedTo }): RequiredPermission[] => {
      const context = passedTo ? { 'iam:PassedToService': passedTo } : undefined;
      const arn = `<ARN of the role in ${String(path)}>`;
      return isCertain ? [{ action: 'iam:PassRole', resource: arn, basis: 'unknown', context }] : [];
    });
    const needs = listNeededActions(...asOnlyObject);
    const recommended = listRecommendedActions(service, version);
    return [
      ...needs.flatMap((needed) => {
        const { purpose, kind, context } = needed;
        const weight = weighNeed(needed, needs, recommended);
        if (!weight || (purpose === 'delete' && isKept)) return [];
        const isOptional = weight === 'optional';
        return find(needed).map((need) => ({ need: { ...need, ...(context && { context }) }, kind, isOptional }));
      }),
      ...passes.map((need) => ({ need, kind: object.kind, isOptional: false })),
    ];
  }

  const byCaller = groupBy(roles, ({ assumedBy }) => assumedBy);
  return read.map(({ uses, ...set }) => {
    const { role } = set;
    const forObjects = uses.flatMap((use) => {
      const resources = use.resources.filter(isAsked);
      const version = findKnownVersion(use, resources, gaps);
      return version ? resources.flatMap((resource) => listObjectNeeds(resource, use.service, version, role)) : [];
    });
    const assumed = uses.flatMap((use) => byCaller.get(use) ?? []);
    const trustedBy = assumed.flatMap((target) => (mayAssumeWithoutAllow(role, target) ? target.arn : []));
    const toAssume = assumed.filter(({ source, resources }) => source !== 'denial' && resources.some(isAsked));
    const needs = [...forObjects, ...toAssume.flatMap(listAssumeNeeds)];
    const required = needs.filter(({ isOptional }) => !isOptional);
    const evaluate = (need: RequiredPermission): PolicyEvaluation => {
      // A trust policy stands in for the caller's Allow, but its boundary and session policy still apply.
      const isTrusted = isAssumeAction(need.action) && trustedBy.includes(need.resource);
      return evaluatePolicies(isTrusted ? { ...set, policies: [...set.policies, ALLOW_ALL] } : set, need);
    };
    const unmet = uniqueBy([...required, ...needs], ({ need }) => permissionKey(need))
      .map(({ need, ...use }) => ({ ...use, evaluation: evaluate(need) }))
      .filter(({ evaluation }) => evaluation.verdict !== 'allowed');
    const open = unmet.flatMap(({ evaluation, isOptional }) =>
      evaluation.verdict === 'open' && !isOptional ? evaluation : [],
    );
    addOpenGap(role, open, gaps);
    return { ...set, trustedBy, unmet: unmet.filter(({ evaluation }) => evaluation.verdict !== 'open') };
  });
}

function listAssumeNeeds(role: RoleInUse): ObjectNeed[] {
  return listAssumeActions(role).map((action) => ({
    need: { action, resource: role.arn, basis: 'object' },
    kind: role.resources[0]?.object.kind ?? '',
    isOptional: false,
  }));
}

/** The release in the atlas to judge by. AWS does not tell a Capability's version, and keeps it up to date. */
function findKnownVersion(
  { service, controller }: RoleInUse,
  resources: ManagedResource[],
  gaps: Gaps,
): string | undefined {
  if (resources.length === 0) return undefined;
  const running = controller?.runningVersion ?? controller?.version;
  const span = running ? findReleaseSpan(service, running, running) : undefined;
  const version = span?.to ?? newestRelease(service)?.version;
  const kinds = unique(resources.map(({ object }) => object.kind));
  const unknown = kinds.filter((kind) => !version || !kindFacts(service, version, kind));
  if (unknown.length > 0)
    gaps.add('iam-unknown', `the IAM actions for ${service}'s ${listOf(unknown)}`, 'the atlas does not have them');
  else if (!isReviewed(service))
    gaps.add('iam-unknown', `what else AWS checks for ${service}'s calls`, 'only the calls themselves are known');
  else if (!span?.exact)
    gaps.add(
      'iam-unknown',
      `the IAM actions of ${service} ${running ?? 'as it runs'}`,
      `those of ${version} were used`,
      false,
    );
  return version;
}

export function addOpenGap(
  { name }: IamRole,
  open: readonly PolicyEvaluation[],
  gaps: Gaps,
  affectsResult = true,
): void {
  if (open.length === 0) return;
  const doubts = open.flatMap(({ statements }) => statements).filter(({ remark }) => remark !== 'allows');
  const reasons = doubts.map(({ remark, conditionKeys = [], policy }) => {
    if (remark.endsWith('-some')) return 'ARNs that are not known';
    return `${remark.endsWith('-variable') ? 'a variable' : `a Condition on ${listOf(conditionKeys)}`} in ${policy}`;
  });
  const actions = listOf(unique(open.map(({ action }) => action)));
  gaps.add(
    'iam-unknown',
    `whether role ${name} may call ${actions}`,
    `it depends on ${listOf(unique(reasons), 2)}`,
    affectsResult,
  );
}
