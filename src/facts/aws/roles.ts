// Finds the IAM roles that the controllers use, and reads them.
import { unescape } from 'node:querystring';
import type { ControllerState } from '../../domain/ack/controller/controller-state.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import type { RoleInUse } from '../../domain/aws/role.ts';
import { parsePrincipal } from '../../domain/iam/arn.ts';
import { annotationOf } from '../../domain/kube/object.ts';
import { unlessUnreadable } from '../../domain/kube/reader.ts';
import { groupBy } from '../../lib/collections.ts';
import { tryParseJson } from '../../lib/json.ts';
import type { Sources } from '../sources.ts';
import type { AwsSession } from './session.ts';

/** Empty without --aws. */
export async function findRolesInUse(
  states: readonly ControllerState[],
  resources: readonly ManagedResource[],
  { aws, inventory }: Sources,
): Promise<RoleInUse[]> {
  if (!aws) return [];
  const byController = groupBy(resources, ({ owner }) => owner?.controller);
  const roles = states.map(async ({ controller }): Promise<RoleInUse[]> => {
    const read = controller.workload && inventory.serviceAccount(controller.workload.deployment);
    const arn = annotationOf((read && (await unlessUnreadable(read)))?.[0], 'eks.amazonaws.com/role-arn');
    if (!arn) return [];
    const own = byController.get(controller) ?? [];
    return [
      { arn, source: 'irsa', service: controller.service, controller, resources: own, found: await readRole(arn, aws) },
    ];
  });
  return (await Promise.all(roles)).flat();
}

export async function readRole(arn: string, aws: AwsSession): Promise<RoleInUse['found']> {
  const { name, account } = parsePrincipal(arn) ?? {};
  const what = `IAM role ${name}`;
  if (!name || !account || !(await aws.isInAccount(account, what))) return undefined;
  const answer = await aws.get(what, 'iam:GetRole', { RoleName: name });
  if (typeof answer !== 'object') return answer;
  const { Arn = arn, AssumeRolePolicyDocument = '', PermissionsBoundary } = answer.Role ?? {};
  return {
    arn: Arn,
    name,
    trustPolicy: tryParseJson(unescape(AssumeRolePolicyDocument)),
    boundaryArn: PermissionsBoundary?.PermissionsBoundaryArn,
  };
}
