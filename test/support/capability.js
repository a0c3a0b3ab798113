// What AWS says of a cluster that has an ACK Capability, whose log goes to the log group /ack.
import { readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { ACCOUNT } from './aws-stand-in.js';
import { file } from './builders.js';

export const CLUSTER = `arn:aws:eks:eu-north-1:${ACCOUNT}:cluster/prod`;
export const CAPABILITY = `arn:aws:eks:eu-north-1:${ACCOUNT}:capability/prod/ack/ack/1`;

/** The API server is on loopback, so only the context's name leads to the cluster. */
export function eksKubeconfig(cluster) {
  const config = load(readFileSync(cluster.kubeconfig, 'utf8'));
  config.contexts.find(({ name }) => name === 'test').name = CLUSTER;
  return file(JSON.stringify({ ...config, 'current-context': CLUSTER }), 'kubeconfig');
}

export function capabilityHandlers(cluster, capability) {
  const roleArn = `arn:aws:iam::${ACCOUNT}:role/ack`;
  const destinationResourceArn = `arn:aws:logs:eu-north-1:${ACCOUNT}:log-group:/ack:*`;
  return {
    'eks:DescribeCluster': { cluster: { name: 'prod', arn: CLUSTER, identity: { oidc: { issuer: cluster.server } } } },
    'eks:ListCapabilities': { capabilities: [{ type: 'ACK', capabilityName: 'ack' }] },
    'eks:DescribeCapability': {
      capability: { capabilityName: 'ack', arn: CAPABILITY, status: 'ACTIVE', roleArn, ...capability },
    },
    'logs:DescribeDeliverySources': {
      deliverySources: [{ name: 'ack', logType: 'EKS_CAPABILITY_ACK_LOGS', resourceArns: [CAPABILITY] }],
    },
    'logs:DescribeDeliveries': { deliveries: [{ deliverySourceName: 'ack', deliveryDestinationArn: 'group' }] },
    'logs:DescribeDeliveryDestinations': {
      deliveryDestinations: [{ arn: 'group', deliveryDestinationConfiguration: { destinationResourceArn } }],
    },
    'logs:FilterLogEvents': {},
  };
}
