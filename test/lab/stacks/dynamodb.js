import { arnOf, objectsOf, ref, tags } from './format.js';

const attribute = (attributeName) => ({ attributeName, attributeType: 'S' });
const hashOn = (attributeName) => [{ attributeName, keyType: 'HASH' }];
const capacity = (units) => ({ readCapacityUnits: units, writeCapacityUnits: units });

const states = {
  operations: ['CreateTable', 'DescribeTable'],
  field: 'TableStatus',
  ready: 'ACTIVE',
  creating: 'CREATING',
  updating: 'UPDATING',
  deleting: 'DELETING',
};

const byHand = (change, changes) =>
  function calls({ spec: { tableName: TableName } }) {
    return {
      read: ['DescribeTable', { TableName }],
      change: ['UpdateTable', { TableName, ...change }],
      changes,
      remove: ['DeleteTable', { TableName }],
    };
  };

export default function stack(namespace) {
  const dynamodb = objectsOf('dynamodb', namespace);
  const table = (name, spec) =>
    dynamodb('Table', name, {
      tableName: `${namespace}-${name}`,
      keySchema: hashOn('id'),
      tags: tags('shop'),
      ...spec,
    });
  return [
    { object: objectsOf('kms', namespace)('Key', 'data', { description: namespace }) },
    {
      object: table('orders', {
        billingMode: 'PAY_PER_REQUEST',
        attributeDefinitions: [attribute('id'), attribute('customer')],
        globalSecondaryIndexes: [
          { indexName: 'by-customer', keySchema: hashOn('customer'), projection: { projectionType: 'ALL' } },
        ],
        deletionProtectionEnabled: false,
        sseSpecification: { enabled: true, sseType: 'KMS', kmsMasterKeyRef: ref('data') },
      }),
      namedBy: 'tableName',
      update: { tags: tags('platform') },
      createOnly: [{ 'attributeDefinitions.0.attributeType': 'N' }],
      bad: [{ 'keySchema.0.keyType': 'PARTITION' }, { 'attributeDefinitions.0.attributeType': 'String' }],
      conflicting: [
        { provisionedThroughput: capacity(5), billingMode: 'PAY_PER_REQUEST' },
        { 'attributeDefinitions.2': attribute('total'), keySchema: hashOn('id') },
        {
          'globalSecondaryIndexes.0.keySchema.0.attributeName': 'customerId',
          'attributeDefinitions.1': attribute('customer'),
        },
      ],
      byHand: byHand({ DeletionProtectionEnabled: true }, 'deletionProtectionEnabled'),
      states,
    },
    {
      object: table('sessions', {
        billingMode: 'PROVISIONED',
        provisionedThroughput: capacity(5),
        attributeDefinitions: [attribute('id')],
      }),
      namedBy: 'tableName',
      update: { provisionedThroughput: capacity(10) },
      bad: [{ tableName: `${namespace}/sessions` }, { billingMode: 'ON_DEMAND' }],
      conflicting: [
        { provisionedThroughput: null, billingMode: 'PROVISIONED' },
        { 'keySchema.0.attributeName': 'sessionId', attributeDefinitions: [attribute('id')] },
      ],
      byHand: byHand(
        { ProvisionedThroughput: { ReadCapacityUnits: 50, WriteCapacityUnits: 5 } },
        'provisionedThroughput.readCapacityUnits',
      ),
      states,
    },
    {
      object: dynamodb('Backup', 'nightly', { backupName: `${namespace}-nightly`, tableName: `${namespace}-sessions` }),
      needs: ['sessions'],
      createOnly: [{ backupName: `${namespace}-weekly` }],
      bad: [{ tableName: `${namespace}-session` }],
      byHand: (stored) => ({
        read: ['DescribeBackup', { BackupArn: arnOf(stored) }],
        remove: ['DeleteBackup', { BackupArn: arnOf(stored) }],
      }),
    },
  ];
}
