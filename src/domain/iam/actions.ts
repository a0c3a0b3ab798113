// What AWS's service authorization data says about an action. scripts/extract-iam-data.js writes the tables.
import { readDataTable } from '#data';
import { groupBy, once } from '../../lib/collections.ts';
import { parseArn } from './arn.ts';
import { matchesWildcard } from './wildcard.ts';

export interface ArnType {
  name: string;
  required: boolean;
  /** An ARN with `{partition}`, `{region}` and `{account}`, and `*` for each name. */
  shape: string;
}

export function actionPrefix(action: string): string {
  return action.slice(0, action.indexOf(':')).toLowerCase();
}

const actionsWithoutResource = once(
  () =>
    new Set(
      readDataTable('iam/no-resource.tsv').flatMap(([service, names = '']) =>
        names.split(',').map((name) => `${service}:${name}`),
      ),
    ),
);
const typesByAction = once(() => groupBy(readDataTable('iam/resource-types.tsv'), ([action]) => action));

export function takesNoResource(action: string): boolean {
  return actionsWithoutResource().has(action.toLowerCase());
}

/** The resource types of an action that is authorised against several at once. Empty for any other action. */
export function listResourceTypes(action: string): ArnType[] {
  const rows = typesByAction().get(action.toLowerCase()) ?? [];
  return rows.map(([, name = '', required, shape = '']) => ({ name, required: required === 'yes', shape }));
}

export function isOfType(resource: string, { shape }: ArnType): boolean {
  const [arn, wanted] = [parseArn(resource), parseArn(shape)];
  return !!arn && arn.service === wanted?.service && matchesWildcard(wanted.resource, arn.resource);
}
