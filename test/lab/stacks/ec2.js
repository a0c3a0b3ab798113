import { REGION } from '../../live/support/aws.js';
import { objectsOf, ref, tags } from './format.js';

/** Each kind has tags, and EC2 changes them by one call. */
const byId = (noun, field, { plural = `${noun}s`, key = `${noun}Id`, remove = `Delete${noun}` } = {}) =>
  function byHand({ status: { [field]: id } }) {
    return {
      read: [`Describe${plural}`, { [`${key}.1`]: id }],
      change: ['CreateTags', { 'ResourceId.1': id, 'Tag.1.Key': 'team', 'Tag.1.Value': 'console' }],
      changes: 'tags',
      remove: [remove, { [key]: id }],
    };
  };

export default function stack(namespace) {
  const ec2 = (kind, name, spec) => objectsOf('ec2', namespace)(kind, name, { ...spec, tags: tags('shop') });
  const update = { tags: tags('platform') };
  const vpcRef = ref('main');
  const https = { ipProtocol: 'tcp', fromPort: 443, toPort: 443, ipRanges: [{ cidrIP: '10.0.0.0/16' }] };
  const allowAll = { ruleNumber: 100, ruleAction: 'allow', protocol: '-1', egress: false, cidrBlock: '10.0.0.0/16' };
  return [
    {
      object: ec2('VPC', 'main', { cidrBlocks: ['10.0.0.0/16'], enableDNSSupport: true, enableDNSHostnames: true }),
      update: { cidrBlocks: ['10.0.0.0/16', '10.1.0.0/16'] },
      createOnly: [{ 'cidrBlocks.0': '10.8.0.0/16' }],
      bad: [{ 'cidrBlocks.0': '10.0.0.0/8' }, { 'cidrBlocks.0': '10.0.0.0' }, { instanceTenancy: 'shared' }],
      byHand: byId('Vpc', 'vpcID'),
    },
    {
      object: ec2('InternetGateway', 'internet', { vpcRef }),
      update,
      bad: [{ vpc: 'vpc-0a1b2c3d4e5f60718', vpcRef: null }],
      byHand: byId('InternetGateway', 'internetGatewayID'),
    },
    {
      object: ec2('Subnet', 'public', { vpcRef, availabilityZone: `${REGION}a`, cidrBlock: '10.0.1.0/24' }),
      update: { mapPublicIPOnLaunch: true },
      createOnly: [{ cidrBlock: '10.0.9.0/24' }, { availabilityZone: `${REGION}c` }],
      bad: [{ cidrBlock: '10.0.1.0/33' }, { availabilityZone: REGION }, { vpcID: 'vpc-0a1b2c3d', vpcRef: null }],
      conflicting: [{ cidrBlock: '10.20.1.0/24' }],
      byHand: byId('Subnet', 'subnetID'),
    },
    {
      object: ec2('ElasticIPAddress', 'outbound', {}),
      update,
      byHand: byId('Address', 'allocationID', { plural: 'Addresses', key: 'AllocationId', remove: 'ReleaseAddress' }),
    },
    {
      object: ec2('NATGateway', 'nat', { allocationRef: ref('outbound'), subnetRef: ref('public') }),
      update,
      bad: [{ subnetID: 'subnet-0a1b2c3d4e5f60718', subnetRef: null }],
      byHand: byId('NatGateway', 'natGatewayID'),
      states: {
        operations: ['CreateNatGateway', 'DescribeNatGateways'],
        field: 'state',
        ready: 'available',
        creating: 'pending',
        failed: 'failed',
      },
    },
    {
      object: ec2('RouteTable', 'routes', {
        vpcRef,
        routes: [{ destinationCIDRBlock: '0.0.0.0/0', natGatewayRef: ref('nat') }],
      }),
      update,
      bad: [
        { 'routes.0.destinationCIDRBlock': '0.0.0.0/O' },
        { 'routes.0.natGatewayID': 'nat-0a1b2c3d4e5f60718', 'routes.0.natGatewayRef': null },
      ],
      byHand: byId('RouteTable', 'routeTableID'),
    },
    {
      object: ec2('Subnet', 'private', {
        vpcRef,
        availabilityZone: `${REGION}b`,
        cidrBlock: '10.0.2.0/24',
        routeTableRefs: [ref('routes')],
      }),
      update,
      createOnly: [{ cidrBlock: '10.0.4.0/23' }],
      conflicting: [{ cidrBlock: '10.0.1.128/25' }, { cidrBlock: '10.0.0.0/20' }],
      byHand: byId('Subnet', 'subnetID'),
    },
    {
      object: ec2('SecurityGroup', 'web', {
        name: `${namespace}-web`,
        description: 'Web',
        vpcRef,
        ingressRules: [https],
      }),
      namedBy: 'name',
      update: { 'ingressRules.1': { ...https, fromPort: 80, toPort: 80 } },
      createOnly: [{ description: 'Web servers' }],
      bad: [{ 'ingressRules.0.ipRanges.0.cidrIP': '10.0.0.12' }, { 'ingressRules.0.ipProtocol': 'https' }],
      conflicting: [{ 'ingressRules.1': https }],
      byHand: byId('SecurityGroup', 'id', { key: 'GroupId' }),
    },
    {
      object: ec2('VPCEndpoint', 'to-s3', {
        vpcRef,
        serviceName: `com.amazonaws.${REGION}.s3`,
        vpcEndpointType: 'Gateway',
      }),
      update,
      createOnly: [{ serviceName: `com.amazonaws.${REGION}.dynamodb` }],
      bad: [{ serviceName: 's3' }, { vpcID: 'vpc-0a1b2c3d4e5f60718', vpcRef: null }],
      byHand: (stored) => ({
        ...byId('VpcEndpoint', 'vpcEndpointID')(stored),
        remove: ['DeleteVpcEndpoints', { 'VpcEndpointId.1': stored.status.vpcEndpointID }],
      }),
    },
    {
      object: ec2('NetworkACL', 'filter', { vpcRef, entries: [allowAll] }),
      update,
      conflicting: [{ 'entries.1': { ...allowAll, cidrBlock: '192.0.2.0/24' } }],
      byHand: byId('NetworkAcl', 'id'),
    },
    {
      object: ec2('LaunchTemplate', 'servers', { name: `${namespace}-servers`, data: { instanceType: 'm6i.large' } }),
      namedBy: 'name',
      bad: [{ name: `${namespace} servers` }],
      byHand: ({ status: { id } }) => ({
        read: ['DescribeLaunchTemplates', { 'LaunchTemplateId.1': id }],
        remove: ['DeleteLaunchTemplate', { LaunchTemplateId: id }],
      }),
    },
  ];
}
