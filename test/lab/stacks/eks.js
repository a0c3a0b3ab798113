import { ACCOUNT } from '../../live/support/aws.js';
import { arnOf, network, objectsOf, ref, trustOf } from './format.js';

const statesOf = (noun, failed) => ({
  operations: [`Create${noun}`, `Describe${noun}`],
  field: 'status',
  ready: 'ACTIVE',
  creating: 'CREATING',
  deleting: 'DELETING',
  failed,
});

const byHand = (noun, input) => (stored) => ({
  read: [`Describe${noun}`, input],
  change: ['TagResource', { resourceArn: arnOf(stored), tags: { team: 'console' } }],
  changes: 'tags',
  remove: [`Delete${noun}`, input],
});

export default function stack(namespace) {
  const eks = (kind, name, spec) => objectsOf('eks', namespace)(kind, name, { ...spec, tags: { team: 'shop' } });
  const role = (name, principal) => ({
    object: objectsOf('iam', namespace)('Role', name, {
      name: `${namespace}-${name}`,
      assumeRolePolicyDocument: trustOf(principal),
    }),
  });
  const [clusterName, nodegroupName, fargateProfileName] = ['apps', 'workers', 'batch'].map(
    (name) => `${namespace}-${name}`,
  );
  const subnetRefs = [ref('zone-a'), ref('zone-b')];
  const update = { 'tags.team': 'platform' };
  const otherCluster = { clusterName: `${namespace}-app`, clusterRef: null };
  return [
    ...network(namespace),
    role('control-plane', 'eks.amazonaws.com'),
    role('nodes', 'ec2.amazonaws.com'),
    {
      object: eks('Cluster', 'apps', {
        name: clusterName,
        version: '1.32',
        roleRef: ref('control-plane'),
        resourcesVPCConfig: { subnetRefs, endpointPublicAccess: true, endpointPrivateAccess: true },
        kubernetesNetworkConfig: { ipFamily: 'ipv4', serviceIPv4CIDR: '172.20.0.0/16' },
      }),
      namedBy: 'name',
      update,
      createOnly: [
        { 'kubernetesNetworkConfig.serviceIPv4CIDR': '172.21.0.0/16' },
        { roleARN: `arn:aws:iam::${ACCOUNT}:role/${namespace}-nodes`, roleRef: null },
      ],
      bad: [{ version: 'v1.32' }],
      byHand: byHand('Cluster', { name: clusterName }),
      states: { ...statesOf('Cluster', 'FAILED'), updating: 'UPDATING' },
    },
    {
      object: eks('Nodegroup', 'workers', {
        name: nodegroupName,
        clusterRef: ref('apps'),
        nodeRoleRef: ref('nodes'),
        subnetRefs,
        capacityType: 'ON_DEMAND',
        instanceTypes: ['m6i.large'],
        scalingConfig: { minSize: 1, desiredSize: 2, maxSize: 3 },
      }),
      namedBy: 'name',
      update: { 'scalingConfig.maxSize': 6 },
      createOnly: [{ capacityType: 'SPOT' }],
      bad: [otherCluster, { capacityType: 'OnDemand' }],
      conflicting: [
        { 'scalingConfig.minSize': 5, 'scalingConfig.maxSize': 3 },
        { diskSize: 50, launchTemplate: { name: `${namespace}-nodes` } },
      ],
      byHand: () => ({
        read: ['DescribeNodegroup', { clusterName, nodegroupName }],
        change: [
          'UpdateNodegroupConfig',
          { clusterName, nodegroupName, scalingConfig: { minSize: 1, desiredSize: 2, maxSize: 10 } },
        ],
        changes: 'scalingConfig.maxSize',
        remove: ['DeleteNodegroup', { clusterName, nodegroupName }],
      }),
      states: { ...statesOf('Nodegroup', 'CREATE_FAILED'), updating: 'UPDATING' },
    },
    role('pods', 'eks-fargate-pods.amazonaws.com'),
    {
      object: eks('FargateProfile', 'batch', {
        name: fargateProfileName,
        clusterRef: ref('apps'),
        podExecutionRoleRef: ref('pods'),
        subnetRefs,
        selectors: [{ namespace: 'batch' }],
      }),
      namedBy: 'name',
      createOnly: [{ 'selectors.0.namespace': 'jobs' }],
      bad: [otherCluster, { selectors: [{ labels: { tier: 'batch' } }] }],
      byHand: () => ({
        read: ['DescribeFargateProfile', { clusterName, fargateProfileName }],
        remove: ['DeleteFargateProfile', { clusterName, fargateProfileName }],
      }),
      states: statesOf('FargateProfile', 'CREATE_FAILED'),
    },
  ];
}
