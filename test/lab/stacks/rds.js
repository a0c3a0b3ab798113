import { REGION } from '../../live/support/aws.js';
import { network, objectsOf, ref, secret, tags } from './format.js';

const statesOf = (noun, field) => ({
  operations: [`Create${noun}`, `Describe${noun}s`],
  field,
  ready: 'available',
  creating: 'creating',
  updating: 'modifying',
  deleting: 'deleting',
  failed: 'failed',
  stopped: 'stopped',
});

const databaseByHand = (noun, id) => () => ({
  read: [`Describe${noun}s`, { [`${noun}Identifier`]: id }],
  change: [`Modify${noun}`, { [`${noun}Identifier`]: id, BackupRetentionPeriod: 21, ApplyImmediately: true }],
  changes: 'backupRetentionPeriod',
  remove: [`Delete${noun}`, { [`${noun}Identifier`]: id, SkipFinalSnapshot: true }],
});

export default function stack(namespace) {
  const rds = objectsOf('rds', namespace);
  const login = { masterUsername: 'shop', masterUserPassword: { namespace, name: 'login', key: 'password' } };
  const DBSubnetGroupName = `${namespace}-subnets`;
  const DBParameterGroupName = `${namespace}-settings`;
  return [
    ...network(namespace),
    secret(namespace, 'login', { password: 'invented-password' }),
    {
      object: rds('DBSubnetGroup', 'subnets', {
        name: DBSubnetGroupName,
        description: 'Databases',
        subnetRefs: [ref('zone-a'), ref('zone-b')],
      }),
      namedBy: 'name',
      // It has no update, since moto loses a subnet group that is modified.
      bad: [{ subnetIDs: ['subnet-0a1b2c3d4e5f60718', 'subnet-0a1b2c3d4e5f60719'], subnetRefs: null }],
      byHand: () => ({
        read: ['DescribeDBSubnetGroups', { DBSubnetGroupName }],
        remove: ['DeleteDBSubnetGroup', { DBSubnetGroupName }],
      }),
    },
    {
      object: rds('DBParameterGroup', 'settings', {
        name: DBParameterGroupName,
        description: 'Shop',
        family: 'postgres16',
        tags: tags('shop'),
      }),
      namedBy: 'name',
      update: { tags: tags('platform') },
      createOnly: [{ family: 'postgres17' }, { description: 'Shop, tuned' }],
      bad: [{ family: 'postgresql16' }],
      byHand: () => ({
        read: ['DescribeDBParameterGroups', { DBParameterGroupName }],
        remove: ['DeleteDBParameterGroup', { DBParameterGroupName }],
      }),
    },
    {
      object: rds('DBInstance', 'orders', {
        dbInstanceIdentifier: `${namespace}-orders`,
        dbInstanceClass: 'db.t4g.micro',
        engine: 'postgres',
        engineVersion: '16.3',
        dbName: 'orders',
        allocatedStorage: 20,
        backupRetentionPeriod: 7,
        preferredBackupWindow: '02:00-03:00',
        preferredMaintenanceWindow: 'sun:04:00-sun:05:00',
        storageEncrypted: false,
        dbSubnetGroupRef: ref('subnets'),
        dbParameterGroupRef: ref('settings'),
        ...login,
      }),
      namedBy: 'dbInstanceIdentifier',
      update: { allocatedStorage: 50 },
      createOnly: [{ storageEncrypted: true }, { masterUsername: 'owner' }, { dbName: 'sales' }],
      bad: [
        { engine: 'postgresql' },
        { dbInstanceIdentifier: `${namespace}_orders` },
        { preferredMaintenanceWindow: 'Sunday 04:00-05:00' },
        { dbSubnetGroupName: `${namespace}-private`, dbSubnetGroupRef: null },
        { dbParameterGroupName: `${namespace}-tuned`, dbParameterGroupRef: null },
        { optionGroupName: `${namespace}-options` },
      ],
      conflicting: [
        { preferredBackupWindow: '04:00-05:00', preferredMaintenanceWindow: 'sun:04:00-sun:05:00' },
        { maxAllocatedStorage: 10, allocatedStorage: 20 },
        { multiAZ: true, availabilityZone: `${REGION}a` },
      ],
      byHand: databaseByHand('DBInstance', `${namespace}-orders`),
      states: statesOf('DBInstance', 'DBInstanceStatus'),
    },
    {
      object: rds('DBSnapshot', 'before-launch', {
        dbSnapshotIdentifier: `${namespace}-before-launch`,
        dbInstanceIdentifierRef: ref('orders'),
      }),
      namedBy: 'dbSnapshotIdentifier',
      bad: [{ dbInstanceIdentifier: `${namespace}-order`, dbInstanceIdentifierRef: null }],
      byHand: ({ spec: { dbSnapshotIdentifier: DBSnapshotIdentifier } }) => ({
        read: ['DescribeDBSnapshots', { DBSnapshotIdentifier }],
        remove: ['DeleteDBSnapshot', { DBSnapshotIdentifier }],
      }),
    },
    {
      object: rds('DBClusterParameterGroup', 'aurora', {
        name: `${namespace}-aurora`,
        description: 'Reports',
        family: 'aurora-postgresql16',
      }),
      namedBy: 'name',
      createOnly: [{ family: 'aurora-postgresql17' }],
      byHand: ({ spec: { name: DBClusterParameterGroupName } }) => ({
        read: ['DescribeDBClusterParameterGroups', { DBClusterParameterGroupName }],
        remove: ['DeleteDBClusterParameterGroup', { DBClusterParameterGroupName }],
      }),
    },
    {
      object: rds('DBCluster', 'reports', {
        dbClusterIdentifier: `${namespace}-reports`,
        engine: 'aurora-postgresql',
        engineVersion: '16.3',
        databaseName: 'reports',
        backupRetentionPeriod: 7,
        dbSubnetGroupRef: ref('subnets'),
        ...login,
      }),
      namedBy: 'dbClusterIdentifier',
      update: { backupRetentionPeriod: 14 },
      createOnly: [{ databaseName: 'analytics' }, { masterUsername: 'owner' }, { storageEncrypted: true }],
      bad: [{ engine: 'aurora-postgres' }, { globalClusterIdentifier: `${namespace}-global` }],
      conflicting: [{ backtrackWindow: 3600, engine: 'aurora-postgresql' }],
      byHand: databaseByHand('DBCluster', `${namespace}-reports`),
      states: statesOf('DBCluster', 'Status'),
    },
  ];
}
