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
  /** What a statement would list. It may hold a `<placeholder>`. */
  resource: string;
  /**
   * `denied`: as AWS wrote it. `derived`: built from a name that AWS wrote. `unknown`: a placeholder for the whole ARN.
   * `object` and `any-name`: another type that the action needs, named by the Kubernetes object or by a wildcard.
   */
  basis: 'denied' | 'derived' | 'unknown' | 'object' | 'any-name';
}

const IAM_TYPES: Record<string, string> = {
  role: 'role',
  user: 'user',
  group: 'group',
  'instance profile': 'instance-profile',
};

/**
 * Services whose spec names a resource in a field called type + suffix, such as `vpcID`. In other services such a field
 * may mean something else, as RDS's `dbName` does.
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

type ArnLocation = Pick<Arn, 'partition' | 'region' | 'account'>;

function allowForDenied(action: string, resource: string | undefined, callerLocation: ArnLocation): RequiredPermission {
  if (resource === '*' || takesNoResource(action)) return { action, resource: '*', basis: 'denied' };
  const written = parseArn(resource?.replace(/^policy /, ''));
  if (written) return { action, resource: formatArn(withPlaceholders(written)), basis: 'denied' };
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

function allowForOtherType(
  action: string,
  type: ArnType,
  location: ArnLocation,
  object: KubeObject | undefined,
): RequiredPermission {
  const anyName = type.shape
    .replace('{partition}', () => location.partition)
    .replace('{region}', () => location.region)
    .replace('{account}', () => location.account);
  const named = findArnInObject(object, type, anyName);
  const arn = parseArn(named ?? anyName);
  return { action, resource: arn ? formatArn(withPlaceholders(arn)) : anyName, basis: named ? 'object' : 'any-name' };
}

/** The object's own ARN, or a spec field such as `endpointConfigName` or `vpcID`. */
function findArnInObject(object: KubeObject | undefined, type: ArnType, anyName: string): string | undefined {
  const ownArn = textAt(object, 'status', 'ackResourceMetadata', 'arn');
  if (ownArn && isOfType(ownArn, type)) return ownArn;
  // A peering connection needs two VPCs, so one name would not do.
  if (anyName.indexOf('*') !== anyName.length - 1 || textAt(object, 'spec', 'peerVPCID')) return undefined;
  const field = type.name.replace(/[- ](\w)/g, (_, letter: string) => letter.toUpperCase());
  const service = parseArn(type.shape)?.service ?? '';
  const suffix = own(NAMING_FIELD_SUFFIXES, service);
  const name = suffix && textAt(object, 'spec', field + suffix);
  if (!name || !/^[\w.-]+$/.test(name)) return undefined;
  // SageMaker writes names in lower case in its ARNs.
  return anyName.slice(0, -1) + (service === 'sagemaker' ? name.toLowerCase() : name);
}

/** Actions share a statement only if they need the very same resources, so that nothing extra is granted. */
export function allowsToStatements(needs: readonly RequiredPermission[]): Statement[] {
  const actions = [...groupBy(needs, ({ action }) => action.toLowerCase()).values()].map((same) => ({
    action: same[0].action,
    resources: unique(same.map(({ resource }) => resource)),
  }));
  return [...groupBy(actions, ({ resources }) => resources.toSorted().join('\n')).values()].flatMap((same) =>
    splitToFit({ Effect: 'Allow', Action: same.map(({ action }) => action), Resource: same[0].resources }),
  );
}
