export interface Arn {
  partition: string;
  service: string;
  region: string;
  account: string;
  resource: string;
}

export function parseArn(text: string | undefined): Arn | undefined {
  const [prefix, partition = '', service = '', region = '', account = '', ...rest] = text?.split(':') ?? [];
  return prefix === 'arn' && rest.length > 0
    ? { partition, service, region, account, resource: rest.join(':') }
    : undefined;
}

export function formatArn({ partition, service, region, account, resource }: Arn): string {
  return ['arn', partition, service, region, account, resource].join(':');
}

export function isAccountId(text: string | undefined): text is string {
  return /^\d{12}$/.test(text ?? '');
}

export function isRegion(text: string | undefined): text is string {
  return /^[a-z]{2,4}(?:-[a-z]+){1,3}-\d+$/.test(text ?? '');
}

/** A service that has no regions keeps its tags and CloudTrail events in one region of each partition. */
export function findGlobalRegion(service: string, partition: string): string | undefined {
  if (!['iam', 'route53', 'cloudfront', 'organizations'].includes(service)) return undefined;
  if (partition === 'aws-cn') return service === 'iam' ? 'cn-north-1' : 'cn-northwest-1';
  return { aws: 'us-east-1', 'aws-us-gov': 'us-gov-west-1' }[partition];
}

/** Turns redactions such as `***` into uniform placeholders, so that a policy cannot read them as wildcards. */
export function withPlaceholders(arn: Arn): Arn {
  return {
    ...arn,
    region: ['', '*'].includes(arn.region) || isRegion(arn.region) ? arn.region : '<region>',
    account: /^(?:|\*|aws|\d{12})$/.test(arn.account) ? arn.account : '<account>',
    resource: arn.resource.replace(/\*{2,}/g, '<name>'),
  };
}

export function findPlaceholders(text: string): string[] {
  return text.match(/<[^<>]*>/g) ?? [];
}

export interface IamPrincipal {
  kind: 'IAMRole' | 'IAMUser';
  name: string;
  account: string;
  /** The EC2 instance id, for an instance profile: EC2 names the role session after the instance. */
  instance?: string;
}

export function parsePrincipal(principal: string | undefined): IamPrincipal | undefined {
  const arn = parseArn(principal);
  const [type, first, ...rest] = arn?.resource.split('/') ?? [];
  if (!arn || !first) return undefined;
  const { account } = withPlaceholders(arn);
  if (type === 'assumed-role') {
    return { kind: 'IAMRole', name: first, account, instance: /^i-[\da-f]{8,17}$/.exec(rest.at(-1) ?? '')?.[0] };
  }
  if (type !== 'role' && type !== 'user') return undefined;
  return { kind: type === 'role' ? 'IAMRole' : 'IAMUser', name: rest.at(-1) ?? first, account };
}
