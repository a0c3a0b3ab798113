// A controller's IAM role, as far as the scenarios need one: Allow statements, and the resource that a call is about.

/** Knows dynamodb's tables and secretsmanager's secrets. Any other call needs a statement for every resource. */
export function resourceOf({ service, region, input }, account) {
  if (service === 'dynamodb' && input.TableName)
    return `arn:aws:dynamodb:${region}:${account}:table/${input.TableName}`;
  return input.ResourceArn ?? input.SecretId ?? '*';
}

/** The only wildcard is a resource of `*`, so a statement that rests on another one allows nothing. */
export function allows(statements, action, resource) {
  return statements.some(
    ({ Effect, Action, Resource }) =>
      Effect === 'Allow' &&
      [Action].flat().includes(action) &&
      [Resource].flat().some((allowed) => allowed === '*' || allowed === resource),
  );
}

/** S3's operations whose action has another name, from the S3 user guide's list of required permissions. */
const S3_ACTIONS = [
  [/^ListBuckets$/, 'ListAllMyBuckets'],
  [/^HeadBucket$/, 'ListBucket'],
  [/^ListBucket(\w+Configuration)s$/, 'Get$1'],
  [/^Delete(?!Bucket$|BucketPolicy$|BucketWebsite$)/, 'Put'],
  [/Bucket(Accelerate|Analytics|IntelligentTiering|Inventory|Metrics)Configuration$/, '$1Configuration'],
  [/Bucket(Encryption|Lifecycle|Replication)(?:Configuration)?$/, '$1Configuration'],
  [/BucketNotificationConfiguration$/, 'BucketNotification'],
  [/^(Get|Put)(PublicAccessBlock|ObjectLockConfiguration)$/, '$1Bucket$2'],
];

/** What a create that carries tags also needs, by the name that signs the call. */
const TAG_ACTIONS = { ec2: 'CreateTags', rds: 'AddTagsToResource', sqs: 'TagQueue' };

function listFields(value, key = '') {
  if (typeof value !== 'object' || value === null) return [[key, String(value)]];
  return Object.entries(value).flatMap(([name, inner]) => listFields(inner, `${key}.${name}`));
}

/** Each `{ action, resource, context }` that IAM is asked about for a call. Only a passed role has a resource of its own. */
export function checksOf({ service, operation, input, text }, account) {
  const name = service === 's3' ? S3_ACTIONS.reduce((now, rule) => now.replace(...rule), operation) : operation;
  const fields = listFields(input);
  const isTagged = /^(?:Create|Allocate|Run|PutRule)/.test(operation) && fields.some(([key]) => /^\.tag/i.test(key));
  const tagAction = service === 'iam' ? operation.replace('Create', 'Tag') : (TAG_ACTIONS[service] ?? 'TagResource');
  const roles = [
    ...fields.flatMap(([key, value]) => (/role(?:arn)?$/i.test(key) && value.startsWith('arn:') ? value : [])),
    ...(text.match(/(?<=<Role>)arn:[^<]+/g) ?? []),
    ...(operation === 'AddRoleToInstanceProfile' ? [`arn:aws:iam::${account}:role/${input.RoleName}`] : []),
  ];
  const context = { 'iam:PassedToService': `${service === 'iam' ? 'ec2' : service}.amazonaws.com` };
  return [
    ...[name, ...(isTagged ? [tagAction] : [])].map((each) => ({ action: `${service}:${each}`, resource: '*' })),
    ...roles.map((resource) => ({ action: 'iam:PassRole', resource, context })),
  ];
}

const isLike = (pattern, text) =>
  new RegExp(`^${pattern.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*')}$`).test(text);

/** Like `allows`, with wildcards in resources and conditions. A key that the request lacks fails its condition. */
export function passes(statements, { action, resource, context = {} }) {
  return statements.some(
    ({ Effect, Action, Resource, Condition = {} }) =>
      Effect === 'Allow' &&
      [Action].flat().some((allowed) => allowed.toLowerCase() === action.toLowerCase()) &&
      [Resource].flat().some((allowed) => isLike(allowed, resource)) &&
      Object.values(Condition)
        .flatMap(Object.entries)
        .every(([key, pattern]) => key in context && isLike(pattern, context[key])),
  );
}
