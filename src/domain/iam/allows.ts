// Turns a denial into the actions and resources that a policy must allow.
import { groupBy, unique } from '../../lib/collections.ts';
import { own, textAt } from '../../lib/values.ts';
import type { KubeObject } from '../kube/object.ts';
import { isOfType, listResourceTypes, actionPrefix, takesNoResource, type ArnType } from './actions.ts';
import { formatArn, parseArn, withPlaceholders, type Arn } from './arn.ts';
import type { Denial } from './denial.ts';
import type { Statement } from './policy.ts';
import { splitToFit } from './size.ts';

export interface RequiredPermission {
  action: string;
  /** The ARN for a statement's `Resource`. It may contain a `<placeholder>`. */
  resource: string;
  /**
   * `denied`: copied from the error. `derived`: built from a name. `unknown`: a placeholder, or an ARN with `*` for what
   * is not known. `object`: named by the Kubernetes object. `any-name`: another type that a denied action needs, by `*`.
   */
  basis: 'denied' | 'derived' | 'unknown' | 'object' | 'any-name';
  /** Other ARNs that AWS may check in place of `resource`. */
  alternatives?: string[];
  /** The condition keys that the request is certain to have. */
  context?: Record<string, string>;
}

export function permissionKey({ action, resource }: { action: string; resource: string | null }): string {
  return `${action.toLowerCase()} ${resource}`;
}

/** A policy is sure to be enough only if it allows each alternative. */
export function withAlternatives(needs: readonly RequiredPermission[]): RequiredPermission[] {
  return needs.flatMap(({ alternatives = [], ...need }) => [
    need,
    ...alternatives.map((resource) => ({ ...need, resource })),
  ]);
}

/** The ARNs of one type become the start that they share, and a `*`. IAM's stay, since a role could raise its own rights. */
export function widenToPrefixes(needs: readonly RequiredPermission[]): RequiredPermission[] {
  const typeOf = ({ action, resource }: RequiredPermission): string | undefined =>
    /^(?:iam|sts):/.test(action) ? undefined : /^arn:(?:[^:]*:){4}(?:\/?[^:/]+[:/])?/.exec(resource)?.[0];
  const groups = groupBy(withAlternatives(needs), (need) => `${need.action} ${typeOf(need) ?? need.resource}`);
  return [...groups.values()].map((group) => {
    const sorted = group.map(({ resource }) => resource).sort();
    const [first = '', last = ''] = [sorted[0], sorted.at(-1)];
    let length = 0;
    while (length < first.length && first[length] === last[length]) length++;
    return first === last ? group[0] : { ...group[0], resource: `${first.slice(0, length)}*`, basis: 'unknown' };
  });
}

const IAM_TYPES: Record<string, string> = {
  role: 'role',
  user: 'user',
  group: 'group',
  'instance profile': 'instance-profile',
};

/**
 * Services whose specs refer to a resource in a field named type + suffix, such as `vpcID`. In other services such a
 * field may mean something else, as RDS's `dbName` does.
 */
const NAMING_FIELD_SUFFIXES: Record<string, string> = { ec2: 'ID', sagemaker: 'Name' };

export function denialToAllows({ principal, action, resource }: Denial, object?: KubeObject): RequiredPermission[] {
  if (!action) return [];
  const caller = parseArn(principal);
  const callerLocation = {
    partition: caller?.partition ?? 'aws',
    account: caller?.account ?? '<account>',
    region: textAt(object, 'status', 'ackResourceMetadata', 'region') ?? '<region>',
  };
  const denied = allowForDenied(action, resource, callerLocation);
  const arn = parseArn(denied.resource);
  if (!arn) return [denied];
  const location = {
    partition: arn.partition,
    region: arn.region || callerLocation.region,
    account: arn.account || callerLocation.account,
  };
  const others = listResourceTypes(action).filter((type) => type.required && !isOfType(denied.resource, type));
  return [denied, ...others.map((type) => allowForOtherType(action, type, location, object))];
}

export type ArnLocation = Pick<Arn, 'partition' | 'region' | 'account'>;

export function locateShape(shape: string, location: ArnLocation): string {
  return shape.replace(/\{(partition|region|account)\}/g, (_, part: keyof ArnLocation) => location[part]);
}

function allowForDenied(action: string, resource: string | undefined, callerLocation: ArnLocation): RequiredPermission {
  if (resource === '*' || takesNoResource(action)) return { action, resource: '*', basis: 'denied' };
  const fromError = parseArn(resource?.replace(/^policy /, ''));
  if (fromError) return { action, resource: formatArn(withPlaceholders(fromError)), basis: 'denied' };
  const derived = resource && nameToArn(actionPrefix(action), resource, callerLocation);
  if (derived) return { action, resource: formatArn(withPlaceholders(derived)), basis: 'derived' };
  return { action, resource: resource ? `<ARN of ${resource.replace(/[<>]/g, '')}>` : '<ARN>', basis: 'unknown' };
}

function nameToArn(service: string, text: string, callerLocation: ArnLocation): Arn | undefined {
  const name = text.slice(text.lastIndexOf(' ') + 1);
  if (!/^[\w/+=,.@!-]+$/.test(name)) return undefined;
  // Secrets Manager ends each ARN with six random characters.
  if (service === 'secretsmanager' && name === text)
    return { ...callerLocation, service, resource: `secret:${name}-??????` };
  const type = own(IAM_TYPES, text.slice(0, -name.length - 1));
  return service === 'iam' && type
    ? { ...callerLocation, service, region: '', resource: `${type}/${name}` }
    : undefined;
}

export function allowForOtherType(
  action: string,
  type: ArnType,
  location: ArnLocation,
  object: KubeObject | undefined,
): RequiredPermission {
  const anyName = locateShape(type.shape, location);
  const named = findArnInObject(object, type, anyName);
  const arn = parseArn(named ?? anyName);
  return { action, resource: arn ? formatArn(withPlaceholders(arn)) : anyName, basis: named ? 'object' : 'any-name' };
}

/** The object's own ARN, or a spec field such as `endpointConfigName` or `vpcID`. */
function findArnInObject(object: KubeObject | undefined, type: ArnType, anyName: string): string | undefined {
  const ownArn = textAt(object, 'status', 'ackResourceMetadata', 'arn');
  if (ownArn && isOfType(ownArn, type)) return ownArn;
  // A peering connection needs two VPCs.
  if (textAt(object, 'spec', 'peerVPCID')) return undefined;
  const field = type.name.replace(/[- ](\w)/g, (_, letter: string) => letter.toUpperCase());
  const service = parseArn(type.shape)?.service ?? '';
  const suffix = own(NAMING_FIELD_SUFFIXES, service);
  return suffix && fillName(anyName, textAt(object, 'spec', field + suffix));
}

/** The services that put names into ARNs in lower case. */
const LOWER_CASE = new Set(['elasticache', 'memorydb', 'rds', 'sagemaker']);

/** Puts a name in place of the `*` that ends an ARN. Undefined if the ARN needs several names. */
export function fillName(anyName: string, name = ''): string | undefined {
  const { service = '', resource = '' } = parseArn(anyName) ?? {};
  if (!/^[^*]*\*$/.test(resource) || !/^[\w./-]+$/.test(name)) return undefined;
  return anyName.slice(0, -1) + (LOWER_CASE.has(service) ? name.toLowerCase() : name);
}

/** Actions share a statement only if they need the very same resources, so that nothing extra is granted. */
export function allowsToStatements(needs: readonly RequiredPermission[]): Statement[] {
  const actions = [...groupBy(withAlternatives(needs), ({ action }) => action.toLowerCase()).values()].map((group) => ({
    action: group[0].action,
    resources: unique(group.map(({ resource }) => resource)),
  }));
  return [...groupBy(actions, ({ resources }) => resources.toSorted().join('\n')).values()].flatMap((group) =>
    splitToFit({ Effect: 'Allow', Action: group.map(({ action }) => action), Resource: group[0].resources }),
  );
}
