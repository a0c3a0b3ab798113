import { ACCOUNT, REGION } from '../../live/support/aws.js';
import { exported, network, objectsOf, policy, ref, tags } from './format.js';

const statesOf = (noun) => ({
  operations: [`Create${noun}`, `Describe${noun}s`],
  field: 'LifeCycleState',
  ready: 'available',
  creating: 'creating',
  deleting: 'deleting',
  failed: 'error',
});

const retag = (ResourceId) => ['TagResource', { ResourceId, Tags: [{ Key: 'team', Value: 'console' }] }];

const mountTargetByHand = ({ status: { mountTargetID: MountTargetId } }, find) => ({
  read: ['DescribeMountTargets', { MountTargetId }],
  change: ['ModifyMountTargetSecurityGroups', { MountTargetId, SecurityGroups: [find('backup').status.id] }],
  changes: 'securityGroupRefs',
  remove: ['DeleteMountTarget', { MountTargetId }],
});

export default function stack(namespace) {
  const efs = objectsOf('efs', namespace);
  const group = (name) => ({
    object: objectsOf('ec2', namespace)('SecurityGroup', name, {
      name: `${namespace}-${name}`,
      description: name,
      vpcRef: ref('network'),
    }),
  });
  const shared = efs('FileSystem', 'shared', {
    encrypted: true,
    performanceMode: 'generalPurpose',
    throughputMode: 'bursting',
    lifecyclePolicies: [{ transitionToIA: 'AFTER_30_DAYS' }],
    tags: tags('shop'),
  });
  const kmsKeyID = `arn:aws:kms:${REGION}:${ACCOUNT}:key/0b7d1f3e-5a52-4c1e-9d0a-6f2e8c4b7a19`;
  const otherFileSystem = { fileSystemID: 'fs-0123456789abcdef0', fileSystemRef: null };
  const mountTarget = (name, zone, more) =>
    efs('MountTarget', name, {
      fileSystemRef: ref('shared'),
      subnetRef: ref(zone),
      securityGroupRefs: [ref('nfs')],
      ...more,
    });
  return [
    ...network(namespace),
    group('nfs'),
    group('backup'),
    {
      object: shared,
      update: { 'lifecyclePolicies.0.transitionToIA': 'AFTER_90_DAYS' },
      createOnly: [{ performanceMode: 'maxIO' }, { encrypted: false }, { kmsKeyID }],
      bad: [{ performanceMode: 'general' }, { 'lifecyclePolicies.0.transitionToIA': '30' }],
      conflicting: [{ throughputMode: 'provisioned', provisionedThroughputInMiBps: null }],
      byHand: ({ status: { fileSystemID: FileSystemId } }) => ({
        read: ['DescribeFileSystems', { FileSystemId }],
        change: [
          'PutLifecycleConfiguration',
          { FileSystemId, LifecyclePolicies: [{ TransitionToIA: 'AFTER_7_DAYS' }] },
        ],
        changes: 'lifecyclePolicies',
        remove: ['DeleteFileSystem', { FileSystemId }],
      }),
      states: { ...statesOf('FileSystem'), updating: 'updating' },
    },
    {
      object: efs('FileSystem', 'scratch', {
        encrypted: false,
        performanceMode: 'generalPurpose',
        throughputMode: 'bursting',
        policy: policy({ Principal: { AWS: `arn:aws:iam::${ACCOUNT}:root` }, Action: 'elasticfilesystem:ClientMount' }),
        tags: tags('shop'),
      }),
      update: { throughputMode: 'elastic' },
      createOnly: [{ encrypted: true }, { availabilityZoneName: `${REGION}a` }],
      conflicting: [{ kmsKeyID, encrypted: false }],
      byHand: ({ status: { fileSystemID: FileSystemId } }) => ({
        read: ['DescribeFileSystems', { FileSystemId }],
        change: retag(FileSystemId),
        changes: 'tags',
        remove: ['DeleteFileSystem', { FileSystemId }],
      }),
      states: { ...statesOf('FileSystem'), updating: 'updating' },
    },
    {
      object: mountTarget('mount-a', 'zone-a', { ipAddress: '10.0.1.20' }),
      needs: ['backup'],
      update: { securityGroupRefs: [ref('nfs'), ref('backup')] },
      createOnly: [{ ipAddress: '10.0.1.21' }],
      bad: [
        otherFileSystem,
        { subnetID: 'subnet-0123456789abcdef0', subnetRef: null },
        { securityGroups: ['sg-0123456789abcdef0'], securityGroupRefs: null },
      ],
      conflicting: [{ ipAddress: '10.0.2.20', subnetRef: ref('zone-a') }],
      byHand: mountTargetByHand,
      states: statesOf('MountTarget'),
    },
    {
      object: mountTarget('mount-b', 'zone-b'),
      needs: ['mount-a'],
      // A file system has one mount target in each zone.
      conflicting: [{ subnetRef: ref('zone-a'), fileSystemRef: ref('shared') }],
      byHand: mountTargetByHand,
      states: statesOf('MountTarget'),
    },
    {
      object: efs('AccessPoint', 'uploads', {
        fileSystemRef: ref('shared'),
        posixUser: { uid: 1000, gid: 1000 },
        rootDirectory: { path: '/uploads', creationInfo: { ownerUID: 1000, ownerGID: 1000, permissions: '0755' } },
        tags: tags('shop'),
      }),
      update: { tags: tags('platform') },
      createOnly: [{ 'posixUser.uid': 1001 }, { 'rootDirectory.path': '/media' }],
      bad: [otherFileSystem, { 'rootDirectory.creationInfo.permissions': 'rwxr-xr-x' }, { 'posixUser.gid': null }],
      byHand: ({ status: { accessPointID: AccessPointId } }) => ({
        read: ['DescribeAccessPoints', { AccessPointId }],
        change: retag(AccessPointId),
        changes: 'tags',
        remove: ['DeleteAccessPoint', { AccessPointId }],
      }),
      states: statesOf('AccessPoint'),
    },
    ...exported(shared, '.status.fileSystemID'),
  ];
}
