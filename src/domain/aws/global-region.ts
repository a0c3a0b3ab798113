/** A service that has no regions keeps its tags and CloudTrail events in one region of each partition. */
export function findGlobalRegion(service: string, partition: string): string | undefined {
  if (!['iam', 'route53', 'cloudfront', 'organizations'].includes(service)) return undefined;
  if (partition === 'aws-cn') return service === 'iam' ? 'cn-north-1' : 'cn-northwest-1';
  return { aws: 'us-east-1', 'aws-us-gov': 'us-gov-west-1' }[partition];
}
