// How the checks read AWS. An operation that is not listed here cannot be called.
import type * as cloudtrail from '@aws-sdk/client-cloudtrail';
import type * as logs from '@aws-sdk/client-cloudwatch-logs';
import type * as eks from '@aws-sdk/client-eks';
import type * as iam from '@aws-sdk/client-iam';
import type * as tag from '@aws-sdk/client-resource-groups-tagging-api';
import type * as sts from '@aws-sdk/client-sts';
import type { Cause } from '../../lib/errors.ts';
import { ReadError } from '../kube/reader.ts';

/** Each operation's input and output, keyed by the IAM action that it needs. */
interface Signatures {
  'sts:GetCallerIdentity': [sts.GetCallerIdentityRequest, sts.GetCallerIdentityResponse];
  'iam:GetRole': [iam.GetRoleRequest, iam.GetRoleResponse];
  'iam:ListRolePolicies': [iam.ListRolePoliciesRequest, iam.ListRolePoliciesResponse];
  'iam:GetRolePolicy': [iam.GetRolePolicyRequest, iam.GetRolePolicyResponse];
  'iam:ListAttachedRolePolicies': [iam.ListAttachedRolePoliciesRequest, iam.ListAttachedRolePoliciesResponse];
  'iam:GetPolicy': [iam.GetPolicyRequest, iam.GetPolicyResponse];
  'iam:GetPolicyVersion': [iam.GetPolicyVersionRequest, iam.GetPolicyVersionResponse];
  'iam:GetOpenIDConnectProvider': [iam.GetOpenIDConnectProviderRequest, iam.GetOpenIDConnectProviderResponse];
  'eks:ListClusters': [eks.ListClustersRequest, eks.ListClustersResponse];
  'eks:DescribeCluster': [eks.DescribeClusterRequest, eks.DescribeClusterResponse];
  'eks:ListPodIdentityAssociations': [eks.ListPodIdentityAssociationsRequest, eks.ListPodIdentityAssociationsResponse];
  'eks:DescribePodIdentityAssociation': [
    eks.DescribePodIdentityAssociationRequest,
    eks.DescribePodIdentityAssociationResponse,
  ];
  'eks:ListCapabilities': [eks.ListCapabilitiesRequest, eks.ListCapabilitiesResponse];
  'eks:DescribeCapability': [eks.DescribeCapabilityRequest, eks.DescribeCapabilityResponse];
  'tag:GetResources': [tag.GetResourcesInput, tag.GetResourcesOutput];
  'logs:DescribeDeliverySources': [logs.DescribeDeliverySourcesRequest, logs.DescribeDeliverySourcesResponse];
  'logs:DescribeDeliveries': [logs.DescribeDeliveriesRequest, logs.DescribeDeliveriesResponse];
  'logs:DescribeDeliveryDestinations': [
    logs.DescribeDeliveryDestinationsRequest,
    logs.DescribeDeliveryDestinationsResponse,
  ];
  'logs:FilterLogEvents': [logs.FilterLogEventsRequest, logs.FilterLogEventsResponse];
  'cloudtrail:LookupEvents': [cloudtrail.LookupEventsRequest, cloudtrail.LookupEventsResponse];
}

export type AwsOperation = keyof Signatures;
export type InputOf<Operation extends AwsOperation> = Signatures[Operation][0];
export type OutputOf<Operation extends AwsOperation> = Signatures[Operation][1];

/** Every method rejects with an AwsError. Without a `region`, it is the one that the user has configured. For IAM and STS, `region` only decides the partition. */
export interface AwsReader {
  /** Yields each page as it is asked for. An operation that has no paging yields one. */
  pages<Operation extends AwsOperation>(
    operation: Operation,
    input: InputOf<Operation>,
    region: string | undefined,
    signal: AbortSignal,
  ): AsyncIterable<OutputOf<Operation>>;
}

export class AwsError extends ReadError {
  constructor(message: string, cause: Cause) {
    super(message, { cause });
  }
}
