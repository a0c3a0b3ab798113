// The only module that loads the AWS SDK, and the one list of the operations that the plugin calls. All of them read.
// It is built into a file of its own, so it may import only types from src: a class would otherwise exist twice.
import * as cloudtrail from '@aws-sdk/client-cloudtrail';
import * as logs from '@aws-sdk/client-cloudwatch-logs';
import * as eks from '@aws-sdk/client-eks';
import * as iam from '@aws-sdk/client-iam';
import * as tag from '@aws-sdk/client-resource-groups-tagging-api';
import * as sts from '@aws-sdk/client-sts';
import { state } from '@aws-sdk/core/client';
import type { AwsOperation } from '../../domain/aws/reader.ts';

export { getDefaultRoleAssumer, getDefaultRoleAssumerWithWebIdentity } from '@aws-sdk/client-sts';
export { partition } from '@aws-sdk/core/client';
export { fromIni } from '@aws-sdk/credential-provider-ini';
export { defaultProvider } from '@aws-sdk/credential-provider-node';
export { parseKnownFiles } from '@smithy/core/config';
export { NodeHttpHandler } from '@smithy/node-http-handler';

// The SDK warns that its later releases need a newer Node, which says nothing to the user of a bundled one.
state.warningEmitted = true;

export const CLIENTS = {
  sts: sts.STSClient,
  iam: iam.IAMClient,
  eks: eks.EKSClient,
  tag: tag.ResourceGroupsTaggingAPIClient,
  logs: logs.CloudWatchLogsClient,
  cloudtrail: cloudtrail.CloudTrailClient,
};

/** The names by which the environment and a profile set a service's endpoint. */
export const SERVICE_IDS: Record<keyof typeof CLIENTS, string> = {
  sts: 'STS',
  iam: 'IAM',
  eks: 'EKS',
  tag: 'Resource Groups Tagging API',
  logs: 'CloudWatch Logs',
  cloudtrail: 'CloudTrail',
};

type Call = { command: new (input: never) => unknown } | { paginate: (...args: never[]) => AsyncIterable<unknown> };

export const OPERATIONS: Record<AwsOperation, Call> = {
  'sts:GetCallerIdentity': { command: sts.GetCallerIdentityCommand },
  'iam:GetRole': { command: iam.GetRoleCommand },
  'iam:ListRolePolicies': { paginate: iam.paginateListRolePolicies },
  'iam:GetRolePolicy': { command: iam.GetRolePolicyCommand },
  'iam:ListAttachedRolePolicies': { paginate: iam.paginateListAttachedRolePolicies },
  'iam:GetPolicy': { command: iam.GetPolicyCommand },
  'iam:GetPolicyVersion': { command: iam.GetPolicyVersionCommand },
  'iam:GetOpenIDConnectProvider': { command: iam.GetOpenIDConnectProviderCommand },
  'eks:ListClusters': { paginate: eks.paginateListClusters },
  'eks:DescribeCluster': { command: eks.DescribeClusterCommand },
  'eks:ListPodIdentityAssociations': { paginate: eks.paginateListPodIdentityAssociations },
  'eks:DescribePodIdentityAssociation': { command: eks.DescribePodIdentityAssociationCommand },
  'eks:ListCapabilities': { paginate: eks.paginateListCapabilities },
  'eks:DescribeCapability': { command: eks.DescribeCapabilityCommand },
  'tag:GetResources': { paginate: tag.paginateGetResources },
  'logs:DescribeDeliverySources': { paginate: logs.paginateDescribeDeliverySources },
  'logs:DescribeDeliveries': { paginate: logs.paginateDescribeDeliveries },
  'logs:DescribeDeliveryDestinations': { paginate: logs.paginateDescribeDeliveryDestinations },
  'logs:FilterLogEvents': { paginate: logs.paginateFilterLogEvents },
  'cloudtrail:LookupEvents': { paginate: cloudtrail.paginateLookupEvents },
};
