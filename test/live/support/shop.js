// The lab's stacks of five services as one application, and a reading of each of its resources in moto.
import { arnOf, referencesOf, serviceOf } from '../../lab/stacks/format.js';
import { STACKS } from '../../lab/stacks/index.js';
import { current } from './releases.js';
import { isSynced } from './stage.js';

const SERVICES = ['ec2', 'rds', 'iam', 's3', 'sqs'];
export const SHOP_RELEASES = SERVICES.map((service) => current[service]);

/** Names repeat across kinds. */
export const idOf = ({ kind, name, metadata }) => `${kind}/${name ?? metadata.name}`;

export const shop = (namespace) => SERVICES.flatMap((service) => STACKS[service](namespace));

/** With the charts' own resync period, so that nothing passes only because an object was reconciled unasked. */
export async function runShopControllers(stage, values) {
  for (const release of SHOP_RELEASES) await stage.run(release, { 'reconcile.defaultResyncPeriod': 36_000, ...values });
}

/** Applies each object once all that it needs is synced, which spares ACK's back-off. Returns the stored ACK resources. */
export async function deploy(stage, parts) {
  const needsOf = ({ object, needs = [] }) => [...needs, ...referencesOf(object).map(({ name }) => name)];
  const deployed = [];
  for (let left = parts; left.length > 0;) {
    const names = new Set(left.map(({ object }) => object.metadata.name));
    const ready = left.filter((part) => !needsOf(part).some((name) => names.has(name)));
    const objects = ready.map(({ object }) => object);
    await stage.apply(objects);
    deployed.push(...(await stage.until(objects.filter(serviceOf), isSynced)));
    left = left.filter((part) => !ready.includes(part));
  }
  return deployed;
}

const each = (operations, input) => operations.split(' ').map((operation) => [operation, input]);
const rdsTags = (stored) => ['ListTagsForResource', { ResourceName: arnOf(stored) }];

/** By kind, the calls that read what the stack's own `read` leaves out. */
const MORE_READS = {
  VPC: ({ status: { vpcID } }) => [
    ['DescribeVpcAttribute', { VpcId: vpcID, Attribute: 'enableDnsSupport' }],
    ['DescribeVpcAttribute', { VpcId: vpcID, Attribute: 'enableDnsHostnames' }],
    // These have the VPC's default group, table and ACL too.
    ...each('DescribeSecurityGroups DescribeRouteTables DescribeNetworkAcls', {
      'Filter.1.Name': 'vpc-id',
      'Filter.1.Value.1': vpcID,
    }),
  ],
  SecurityGroup: ({ status }) => [
    ['DescribeSecurityGroupRules', { 'Filter.1.Name': 'group-id', 'Filter.1.Value.1': status.id }],
  ],
  LaunchTemplate: ({ status }) => [
    ['DescribeLaunchTemplateVersions', { LaunchTemplateId: status.id }],
    ['DescribeTags', { 'Filter.1.Name': 'resource-id', 'Filter.1.Value.1': status.id }],
  ],
  DBSubnetGroup: (stored) => [rdsTags(stored)],
  DBParameterGroup: (stored) => [['DescribeDBParameters', { DBParameterGroupName: stored.spec.name }], rdsTags(stored)],
  DBClusterParameterGroup: (stored) => [rdsTags(stored)],
  Policy: (stored) => each('ListPolicyVersions ListEntitiesForPolicy', { PolicyArn: arnOf(stored) }),
  Role: ({ spec }) => each('ListAttachedRolePolicies ListRolePolicies', { RoleName: spec.name }),
  User: ({ spec }) => each('ListAttachedUserPolicies ListUserPolicies ListUserTags', { UserName: spec.name }),
  Group: ({ spec }) => each('ListAttachedGroupPolicies ListGroupPolicies', { GroupName: spec.name }),
  ServiceLinkedRole: ({ status }) => [['GetRole', { RoleName: status.roleName }]],
  Queue: ({ status }) => [['ListQueueTags', { QueueUrl: status.queueURL }]],
  Bucket: ({ spec }) =>
    each(
      'GetBucketAccelerateConfiguration GetBucketAcl GetBucketCors GetBucketEncryption GetBucketLifecycleConfiguration GetBucketLogging GetBucketNotificationConfiguration GetBucketOwnershipControls GetBucketPolicy GetBucketReplication GetBucketTagging GetBucketWebsite GetPublicAccessBlock',
      { Bucket: spec.name },
    ),
};

/** EC2 lists some resources for a while after their deletion, and moto answers for others with an empty list. */
const GONE = /<state>deleted<|<launchTemplates\/>|Result><\w+\/><\/\w+Result>/;

const ACK_TAG = String.raw`services\.k8s\.aws/[\w-]+`;
const LEAVES = String.raw`\s*(?:<\w+>[^<]*</\w+>\s*)*`;
const NOT_SETTINGS = [
  /<(requestId|RequestId|RequestID|HostId|LatestRestorableTime)>[^<]*<\/\1>/g,
  new RegExp(String.raw`<(item|member|Tag)>${LEAVES}<key>${ACK_TAG}</key>${LEAVES}</\1>`, 'gi'),
];

/** One element a line, so that a failure shows the setting. Only SQS answers in JSON. */
function linesOf(output) {
  if (typeof output !== 'string')
    return Object.entries(output.Attributes ?? output.Tags ?? {})
      .filter(([key]) => key !== 'LastModifiedTimestamp' && !new RegExp(ACK_TAG).test(key))
      .map(([key, value]) => `${key}=${value}`);
  return NOT_SETTINGS.reduce((text, pattern) => text.replace(pattern, ''), output).split(/(?<=>)\s*(?=<)/);
}

/** Reads the resources of a deployed stack, whatever has since become of their objects. */
export function resourcesOf(aws, parts, deployed) {
  const resources = deployed.map((stored) => {
    // No kind is read in two ways, and the network of the rds stack does not say how.
    const { byHand } = parts.find((part) => part.byHand && part.object.kind === stored.kind) ?? {};
    const reads = [...(byHand ? [byHand(stored).read] : []), ...(MORE_READS[stored.kind]?.(stored) ?? [])];
    return { id: idOf(stored), reads, ask: ([operation, input]) => aws.ask(serviceOf(stored), operation, input) };
  });
  return {
    /** The ids of the objects whose resources exist. */
    async existing() {
      const found = [];
      for (const { id, reads, ask } of resources) {
        const { ok, output } = await ask(reads[0]);
        if (!ok && !/NotFound|NoSuch|NonExistent|DoesNotExist/.test(output))
          throw new Error(`moto does not say whether ${id} exists: ${output}`);
        if (ok && !GONE.test(JSON.stringify(output))) found.push(id);
      }
      return found.toSorted();
    },
    /** Every setting but ACK's own tags. */
    async settings() {
      const settings = {};
      for (const { id, reads, ask } of resources)
        for (const read of reads) (settings[`${id} ${read[0]}`] ??= []).push(...linesOf((await ask(read)).output));
      return settings;
    },
  };
}

/** The lines that differ between two readings, by call. */
export function changesBetween(before, after) {
  const without = (lines, others) => {
    const unmatched = [...others];
    return lines.filter((line) => !unmatched.includes(line) || !unmatched.splice(unmatched.indexOf(line), 1));
  };
  return Object.keys(before).flatMap((call) => [
    ...without(before[call], after[call]).map((line) => `${call}: - ${line}`),
    ...without(after[call], before[call]).map((line) => `${call}: + ${line}`),
  ]);
}
