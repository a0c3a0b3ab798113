// The ConfigMaps that map accounts and teams to IAM roles.
import { listAt, textAt } from '../../../lib/values.ts';
import type { Controller } from './controller.ts';

export const ROLE_MAPS = { 'account-map': 'ack-role-account-map', 'team-map': 'ack-role-team-map' };

/** Where the controller looks for the maps. */
export function systemNamespaceOf({ workload, namespace }: Controller): string | undefined {
  const variable = listAt(workload?.container, 'env').find((each) => textAt(each, 'name') === 'ACK_SYSTEM_NAMESPACE');
  return textAt(variable, 'value') ?? namespace;
}
