// With --aws: the roles under which an upgraded controller will make its new calls.
import { findUnmetCalls, findNewCalls } from '../../domain/ack/upgrade/new-calls.ts';
import type { Upgrade } from '../../domain/ack/upgrade/upgrade.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { gapsHiding } from '../../model/gap.ts';
import { addOpenGap } from '../aws/grants.ts';
import { readRolePolicies } from '../aws/policies.ts';
import { findRolesInUse, readRole } from '../aws/roles.ts';
import type { Sources } from '../sources.ts';

export async function findUpgradeRoles(
  { service, span, objects }: Pick<Upgrade, 'service' | 'span' | 'objects'>,
  sources: Sources,
): Promise<Pick<Upgrade, 'roles' | 'isIamUnchecked'>> {
  const {
    aws,
    inventory: { gaps },
  } = sources;
  if (!aws || !span) return { roles: [] };
  const calls = findNewCalls(service, span, unique(objects.map(({ now }) => now.object.kind)));
  const affected = objects.filter(({ now }) => calls.some(({ kind }) => kind === now.object.kind));
  const resources = affected.map(({ now }) => now);
  const inUse = await findRolesInUse(unique(resources.flatMap(({ owner }) => owner ?? [])), resources, sources);
  // The upgrade replaces the pod, so it counts which role a new pod gets.
  const next = inUse
    .filter((use) => use.resources.length > 0)
    .map(async (use) => (use.nextArn ? { ...use, found: await readRole(use.nextArn, aws) } : use));
  const roles = await readRolePolicies(await Promise.all(next), sources);

  let isIamUnchecked = resources.some((resource) => !roles.some((role) => role.resources.has(resource)));
  if (isIamUnchecked && gapsHiding('upgrade-blockers', gaps.list()).length === 0)
    gaps.add('iam-unknown', `whether the ${service} controller may make its new calls`, 'its role was not found');
  for (const role of roles) {
    const own = affected.filter(({ now }) => role.resources.has(now));
    const unmet = findUnmetCalls(service, span, own, role, role.role.arn);
    // A call that no object makes yet does not hold the upgrade.
    for (const [isCertain, group] of groupBy(unmet, (each) => each.isCertain)) {
      const open = group.flatMap(({ needs }) => needs).filter(({ verdict }) => verdict === 'open');
      addOpenGap(role.role, open, gaps, isCertain);
      isIamUnchecked ||= isCertain && open.length > 0;
    }
  }
  return { roles, isIamUnchecked };
}
