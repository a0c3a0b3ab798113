// Assigns each --policy file to its controllers, since one IAM role's policy proves nothing about another role.
import { matchesController } from '../../domain/ack/controller/controller.ts';
import type { PolicyFile } from '../../domain/iam/policy.ts';
import { remember, unique } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import type { UpgradeSelection } from '../../model/request.ts';
import { readCredentials } from '../aws/own-role.ts';
import type { Inventory } from '../cluster/inventory.ts';
import type { VersionChange } from './version-change.ts';

export async function assignPolicies(
  targets: readonly VersionChange[],
  policies: UpgradeSelection['policies'],
  inventory: Inventory,
): Promise<Map<VersionChange, PolicyFile[]>> {
  const readRoleArn = async ({ now: { controller } }: VersionChange): Promise<string | undefined> =>
    controller.workload && (await readCredentials(controller.workload, inventory)).nextArn;
  const assigned = new Map<VersionChange, PolicyFile[]>();
  for (const policy of targets.length > 0 ? policies : []) {
    const { controller, file, role } = policy;
    const named = targets.filter(({ now }) => !controller || matchesController(controller, now.controller));
    if (named.length === 0)
      throw new UserError(`--policy ${controller}=${file} names none of the controllers under review`);
    const arns = await Promise.all(named.map(readRoleArn));
    // The output of `get-role-policy` includes the role's name, so match that against the account's role ARN.
    const isSameRole = (arn: string | undefined): boolean => arn?.endsWith(`/${role}`) ?? named.length === 1;
    const isOneRole = named.length === 1 || (unique(arns).length === 1 && arns[0] !== undefined);
    const owners = role ? named.filter((_, index) => isSameRole(arns[index])) : isOneRole ? named : [];
    for (const target of owners) remember(assigned, target, () => []).push(policy);
    if (owners.length === 0)
      inventory.gaps.add(
        'upgrade-unreviewed',
        `what ${file} allows`,
        role
          ? `it is a policy of the role ${role}, which no controller under review is known to have`
          : 'the controllers are not known to share a role; say whose it is with --policy SERVICE=FILE or RELEASE=FILE',
      );
  }
  return assigned;
}
