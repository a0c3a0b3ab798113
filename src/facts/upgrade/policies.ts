// Which files of --policy belong to which controller. One role's policy proves nothing of another's.
import { namesController } from '../../domain/ack/controller/controller.ts';
import type { Upgrade } from '../../domain/ack/upgrade/upgrade.ts';
import { accountNameOf } from '../../domain/ack/controller/workloads.ts';
import type { PolicyFile } from '../../domain/iam/policy.ts';
import { annotationOf } from '../../domain/kube/object.ts';
import { SERVICE_ACCOUNTS, unlessUnreadable } from '../../domain/kube/reader.ts';
import { remember, unique } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import type { UpgradeSelection } from '../../model/request.ts';
import type { Inventory } from '../cluster/inventory.ts';

export async function policiesFor<Move extends Pick<Upgrade, 'now'>>(
  moves: readonly Move[],
  policies: UpgradeSelection['policies'],
  { reader, gaps }: Inventory,
): Promise<Map<Move, PolicyFile[]>> {
  const roles = new Map<Move, Promise<string | undefined>>();
  const roleOf = (move: Move): Promise<string | undefined> =>
    remember(roles, move, async () => {
      const { workload, namespace } = move.now.controller;
      const query = workload && { namespace, name: accountNameOf(workload.deployment) };
      const [account] = (query && (await unlessUnreadable(reader.list(SERVICE_ACCOUNTS, query, (one) => one)))) ?? [];
      return annotationOf(account, 'eks.amazonaws.com/role-arn');
    });
  const assigned = new Map<Move, PolicyFile[]>();
  for (const policy of moves.length > 0 ? policies : []) {
    const { controller, file, role } = policy;
    const named = moves.filter(({ now }) => !controller || namesController(controller, now.controller));
    if (named.length === 0)
      throw new UserError(`--policy ${controller}=${file} names none of the controllers under review`);
    const arns = await Promise.all(named.map(roleOf));
    // The output of `get-role-policy` says whose it is.
    const isOfRole = (arn: string | undefined): boolean => arn?.endsWith(`/${role}`) ?? named.length === 1;
    const isOneRole = named.length === 1 || (unique(arns).length === 1 && arns[0] !== undefined);
    const owners = role ? named.filter((_, index) => isOfRole(arns[index])) : isOneRole ? named : [];
    for (const move of owners) remember(assigned, move, () => []).push(policy);
    if (owners.length === 0)
      gaps.add(
        'upgrade-unreviewed',
        `what ${file} allows`,
        role
          ? `it is a policy of the role ${role}, which no controller under review is known to have`
          : 'the controllers are not known to share a role; say whose it is with --policy SERVICE=FILE or RELEASE=FILE',
      );
  }
  return assigned;
}
