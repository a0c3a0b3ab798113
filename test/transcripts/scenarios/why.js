// Stuck resources.
import {
  CRASHING,
  QUOTA_ERROR,
  deltaLine,
  errorLine,
  managed,
  podOf,
  recoverable,
  referenceFailure,
  synced,
  terminal,
} from '../../support/ack-objects.js';
import { resource } from '../../support/builders.js';
import {
  BUCKET,
  ENCRYPTED,
  KEY,
  LONG_AGO,
  bucketCrd,
  controller,
  installed,
  keyCrd,
  managedBucket,
  managedQueue,
  managedTable,
  namespace,
  newTableCrd,
  numbered,
  onDump,
  table,
} from './shop.js';

const why = (...objects) => onDump('why -A', objects);

const untouchedBy = (settings) =>
  why(
    newTableCrd(),
    installed('dynamodb', '1.4.0', [newTableCrd()], settings),
    table('orders', { billingMode: 'PAY_PER_REQUEST' }, { creationTimestamp: LONG_AGO }),
  );

const OUT_OF_MEMORY = { ...CRASHING, lastState: { terminated: { exitCode: 137, reason: 'OOMKilled' } } };

const BAD_TIMEOUT = 'InvalidAttributeValue: The two timeouts do not fit each other.';

const DATABASE = { kind: 'DBInstance', namespace: 'shop', name: 'catalogue' };
const twice = (field, desired, actual) =>
  ['2025-03-01T10:00:00.000Z', '2025-03-01T10:00:30.000Z'].map((ts) =>
    deltaLine([field], desired, actual, { ...DATABASE, ts }),
  );
const logOf = (...lines) => ({
  files: { 'controller.log': `${lines.flat().join('\n')}\n` },
  args: ['why', '--logs', 'controller.log'],
});

const NOT_SYNCED = 'the referenced resource is not synced yet. resource:Key, namespace:shop, name:orders-key';

const UNSYNCED = { type: 'ACK.ResourceSynced', status: 'False' };
const withStatus = (object, status) => ({ ...object, status: { ...object.status, ...status } });
const daysLater = (scenario) => ({ ...scenario, now: '2025-03-13T21:00:00Z' });
const database = (condition, dbInstanceStatus) =>
  withStatus(
    managed('catalogue', { allocatedStorage: 20 }, condition, {
      kind: 'DBInstance',
      service: 'rds',
      namespace: 'shop',
      creationTimestamp: LONG_AGO,
    }),
    { dbInstanceStatus },
  );

const STACK = [
  'panic: runtime error: index out of range [0] with length 0',
  '',
  'goroutine 1 [running]:',
  'github.com/aws-controllers-k8s/depot-controller/pkg/resource/crate.firstLabel(...)',
  '\t/src/pkg/resource/crate/hooks.go:42 +0x8c',
];

const writeOf = (manager, field) => ({ manager, operation: 'Update', fieldsV1: { 'f:spec': { [`f:${field}`]: {} } } });
const contestedQueue = managedQueue('orders', synced, {
  generation: 6,
  managedFields: [writeOf('argocd-controller', 'queueName'), writeOf('queue-tuner', 'visibilityTimeout')],
});
const timeoutChange = (value, index) =>
  deltaLine(['VisibilityTimeout'], value, value === '60' ? '30' : '60', {
    kind: 'Queue',
    namespace: 'shop',
    name: 'orders',
    generation: index + 2,
    ts: `2025-03-01T10:0${index}:00.000Z`,
  });

export const WHY = {
  'known-fault': why(
    controller('sqs', '1.0.3'),
    managedQueue('shipments', recoverable('AWS.SimpleQueueService.NonExistentQueue: No such queue.')),
  ),

  'controller-panic': logOf(STACK),

  'resource-unhealthy': why(database(UNSYNCED, 'storage-full')),

  'resource-stalled': daysLater(why(database(UNSYNCED, 'creating'))),

  'status-outdated': daysLater(why(database({ ...synced, lastTransitionTime: LONG_AGO }, 'available'))),

  'foreign-finalizer': why(
    managedBucket('invoices', synced, { deletionTimestamp: LONG_AGO, finalizers: ['example.com/audit'] }),
  ),

  'resource-advisory': why(
    managedBucket('invoices', [
      synced,
      { type: 'ACK.Advisory', status: 'True', message: 'Immutable Spec fields have been modified: Name' },
    ]),
  ),

  'controller-down': why(
    bucketCrd(),
    installed('s3', '1.4.0', [bucketCrd()]),
    podOf(controller('s3'), OUT_OF_MEMORY),
    managedBucket('invoices', synced),
  ),

  'controller-misconfigured': onDump(
    'why -A --logs controller.log',
    [bucketCrd(), installed('s3', '1.4.0', [bucketCrd()]), podOf(controller('s3'), CRASHING)],
    { files: { 'controller.log': 'unknown flag: --enable-carm\n' } },
  ),

  'rollout-stuck': why(
    bucketCrd(),
    {
      ...controller('s3'),
      status: {
        replicas: 2,
        updatedReplicas: 1,
        availableReplicas: 1,
        conditions: [{ reason: 'ProgressDeadlineExceeded' }],
      },
    },
    managedBucket('invoices', synced),
  ),

  'controller-duplicated': why(
    bucketCrd(),
    installed('s3', '1.4.0', [bucketCrd()]),
    controller('s3', '1.3.0', { namespace: 'ack-old', annotations: {} }),
    managedBucket('invoices', synced),
  ),

  'controller-lease-shared': why(
    bucketCrd(),
    ...['default', 'shop'].map((watched) =>
      controller('s3', '1.4.0', {
        name: `ack-s3-${watched}`,
        annotations: {},
        args: ['--enable-leader-election', `--watch-namespace=${watched}`],
      }),
    ),
    managedBucket('invoices', synced),
  ),

  'controller-down.scaled-to-zero': untouchedBy({ replicas: 0 }),

  'update-loop': why(
    installed('dynamodb', '1.4.0', [newTableCrd()]),
    newTableCrd(),
    managedTable('orders', synced, { sseSpecification: { enabled: true, kmsMasterKeyID: 'alias/orders' } }),
  ),

  'update-loop.quota': why(
    managedTable('orders', recoverable(QUOTA_ERROR), {
      sseSpecification: { enabled: true, kmsMasterKeyID: 'alias/orders' },
    }),
  ),

  'update-loop.logs': logOf(
    twice('EngineVersion', '16.8', '16.11'),
    twice('PreferredMaintenanceWindow', 'Sun:05:00-Sun:06:00', 'sun:05:00-sun:06:00'),
    twice('StorageType', null, 'gp2'),
    twice('MasterUserPassword', 'made-up-one', 'made-up-two'),
  ),

  'reference-unresolved': why(
    newTableCrd(),
    keyCrd(),
    managed('order-key', {}, synced, KEY),
    managedTable('orders', referenceFailure('keys.kms.services.k8s.aws "orders-key" not found'), ENCRYPTED),
  ),

  'reference-unresolved.waiting': why(
    newTableCrd(),
    keyCrd(),
    managed('orders-key', {}, { type: 'ACK.ResourceSynced', status: 'False' }, KEY),
    managedTable('orders', referenceFailure(NOT_SYNCED), ENCRYPTED),
  ),

  'already-exists': why(
    controller('s3', '1.10.0'),
    managed('invoices', { name: 'shop-invoices' }, terminal('Resource already exists'), { ...BUCKET, finalizers: [] }),
  ),

  'reference-ignored': why(
    controller('elbv2', '1.0.4'),
    managed(
      'checkout',
      { actions: [{ forwardConfig: { targetGroups: [{ targetGroupRef: { from: { name: 'web' } } }] } }] },
      synced,
      { service: 'elbv2', kind: 'Rule', namespace: 'shop' },
    ),
  ),

  'field-ignored': why(
    controller('dynamodb', '1.2.9'),
    managed('orders', { tableName: 'orders', contributorInsights: 'ENABLE' }, synced, {
      service: 'dynamodb',
      kind: 'Table',
      namespace: 'shop',
    }),
  ),

  'secret-missing': why(
    managed(
      'catalogue',
      { masterUserPassword: { name: 'catalogue-login', key: 'password' } },
      recoverable('kubernetes secret not found'),
      { ...DATABASE, service: 'rds' },
    ),
  ),

  'writers-conflict': onDump('why -A --logs controller.log', [contestedQueue], {
    now: '2025-03-01T10:10:00Z',
    files: { 'controller.log': `${['60', '30', '60', '30', '60'].map(timeoutChange).join('\n')}\n` },
  }),

  'adoption-invalid': why(
    resource(
      'invoices',
      {},
      { ...BUCKET, creationTimestamp: LONG_AGO, annotations: { 'services.k8s.aws/adoption-policy': 'adopt-only' } },
    ),
  ),

  'region-drift': why(
    controller('sqs', '1.2.2', { env: { AWS_REGION: 'eu-central-1', FEATURE_GATES: 'IAMRoleSelector=false' } }),
    namespace('shop'),
    managedQueue('shipments', synced),
  ),

  'account-drift': why(
    controller('sqs', '1.2.2', { env: { FEATURE_GATES: 'IAMRoleSelector=false' } }),
    namespace('shop', { 'services.k8s.aws/owner-account-id': '444455556666' }),
    managedQueue('shipments', synced),
  ),

  'protection-ignored': why(
    managedBucket('invoices', synced, { annotations: { 's3.services.k8s.aws/deletion-policy': 'retain' } }),
  ),

  'resource-untouched': untouchedBy({ env: { ACK_WATCH_NAMESPACE: 'billing' } }),

  'resource-terminal': why(managedQueue('shipments', terminal(BAD_TIMEOUT))),

  'resource-terminal.many-objects': why(
    numbered(4, (shard) => managedQueue(`shipments-${shard}`, terminal(BAD_TIMEOUT))),
    numbered(3, (shard) => managedTable(`orders-${shard}`, terminal('ValidationException: No hash key is specified.'))),
  ),

  'resource-error': why(managedQueue('shipments', recoverable('InvalidAttributeName: Unknown Attribute FifoQueue.'))),

  'resource-error.logs': logOf(
    'a line in no known format',
    errorLine('InvalidDBInstanceState: The instance is stopped.', {
      controllerKind: 'DBInstance',
      namespace: 'shop',
      name: 'catalogue',
    }),
  ),

  'deletion-stuck': why(
    managedBucket('invoices', recoverable('InvalidBucketState: The request is not valid for the bucket'), {
      deletionTimestamp: LONG_AGO,
    }),
  ),

  'resource-waiting': why(managedTable('orders', recoverable('Table is currently being created'))),
};
