// What AWS's service authorization data says about an action. scripts/extract-iam-data.js writes the tables.
import { readDataTable, readDataYaml } from '#data';
import { groupBy, once, remember } from '../../lib/collections.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import { own } from '../../lib/values.ts';
import { parseArn } from './arn.ts';
import { hasWildcard, matchesAction, matchesWildcard } from './wildcard.ts';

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

const shapesByService = once(() => groupBy(readDataTable('iam/arn-shapes.tsv'), ([service]) => service));
const shapesByAction = new Map<string, string[]>();

/** The shapes of the ARNs that an action is authorised against. Empty unless ACK's controllers call it. */
export function listArnShapes(action: string): string[] {
  return remember(shapesByAction, action, () => {
    const name = action.slice(action.indexOf(':') + 1).toLowerCase();
    const rows = shapesByService().get(actionPrefix(action)) ?? [];
    return rows.flatMap(([, shape = '', names = '']) => (names.split(',').includes(name) ? shape : []));
  });
}

export function isOfType(resource: string, { shape }: Pick<ArnType, 'shape'>): boolean {
  const [arn, wanted] = [parseArn(resource), parseArn(shape)];
  return !!arn && arn.service === wanted?.service && matchesWildcard(wanted.resource, arn.resource);
}

const namesByService = once(() => new Map(readDataTable('iam/actions.tsv').map(([key = '', names]) => [key, names])));
const lookups = new Map<string, { didYouMean?: string } | undefined>();

export const isServicePrefix = (prefix: string): boolean => namesByService().has(prefix);

/** Undefined if the action, or some action that the pattern matches, is in AWS's list. */
export function findUnknownAction(action: string): { didYouMean?: string } | undefined {
  return remember(lookups, action, () => {
    const [prefix, name] = [actionPrefix(action), action.slice(action.indexOf(':') + 1)];
    if (hasWildcard(prefix) || hasAction(prefix, name)) return undefined;
    const mistaken = readDataYaml<Record<string, string>>('iam-mistaken-names.yaml');
    const service = isServicePrefix(prefix)
      ? prefix
      : (own(mistaken, prefix) ?? likelySpelling(prefix, [...namesByService().keys()]));
    if (service !== prefix) return service && hasAction(service, name) ? { didYouMean: `${service}:${name}` } : {};
    // A name that differs in a digit, such as a V2, is more likely new than misspelt.
    const digits = (text: string): string => text.replace(/\D/g, '');
    const alike = listActions(prefix).filter((each) => digits(each) === digits(name));
    const respelled = hasWildcard(name) ? undefined : likelySpelling(name, alike);
    return { didYouMean: own(mistaken, `${prefix}:${name}`) ?? (respelled && `${prefix}:${respelled}`) };
  });
}

function listActions(service: string): string[] {
  return namesByService().get(service)?.split(',') ?? [];
}

function hasAction(service: string, pattern: string): boolean {
  return listActions(service).some((name) => matchesAction(pattern, name));
}
