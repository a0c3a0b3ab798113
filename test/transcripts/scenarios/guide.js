// The examples of the README and the guide. They play in a cluster, so that each reads as it does for a user.
import { denial, managed, recoverable, referenceFailure, synced, terminal } from '../../support/ack-objects.js';
import { manifestFile } from '../../support/builders.js';
import { createWithStatus } from '../../support/kubelet.js';
import { controllers, vpc } from '../../support/moves.js';
import { RETAIN, bucket, inAws, ref, setUpFor } from '../../support/shop-stack.js';
import { crdsAt, healthyTable, helmInstall, tableArn } from '../../support/upgrades.js';
import { RBAC, installer } from './rbac.js';
import { ENCRYPTED, KEY, installed, keyCrd, namespace, newTableCrd, tableCrd } from './shop.js';
import { BAD_CLASS } from './values.js';

function inCluster(command, objects, { service = 'dynamodb', version = '1.9.2', crds, release, files } = {}) {
  return {
    args: command.split(' '),
    formats: ['table'],
    files,
    async prepare(cluster) {
      await cluster.apply(
        crds ?? crdsAt(service, version),
        ['ack-system', 'shop'].map((name) => namespace(name)),
      );
      const releaseFile = manifestFile(release ?? helmInstall(service, version));
      await cluster.kubectl(['create', '--field-manager=helm', '-f', releaseFile]);
      if (objects.length > 0) await createWithStatus(cluster, objects);
    },
  };
}

function tableWith(condition, name, options) {
  const table = healthyTable(name, { aws: {}, ...options });
  return { ...table, status: { ...table.status, conditions: [condition] } };
}

const orders = healthyTable('orders');

const lostQueue = managed(
  'orders',
  { queueName: 'orders' },
  recoverable('AWS.SimpleQueueService.NonExistentQueue: The specified queue does not exist.'),
  { kind: 'Queue', service: 'sqs', namespace: 'shop' },
);

const refused = tableWith(recoverable(BAD_CLASS), 'carts', { spec: { tableClass: 'INFREQUENT' } });
const denied = tableWith(recoverable(denial('dynamodb:CreateTable', tableArn('orders'), 'ack-dynamodb')), 'orders');
const taken = tableWith(terminal('Resource already exists'), 'orders', { finalizers: [] });
const creating = tableWith(recoverable('Table is currently being created'), 'reviews');

const misreferred = tableWith(referenceFailure('keys.kms.services.k8s.aws "orders-key" not found'), 'orders', {
  spec: ENCRYPTED,
});

const account = {
  apiVersion: 'v1',
  kind: 'ServiceAccount',
  metadata: { name: 'ack-dynamodb-controller', namespace: 'ack-system' },
};

const stack = [
  inAws('ec2 VPC', 'main'),
  inAws('ec2 Subnet', 'private', { vpcRef: ref('main') }),
  bucket('assets'),
  bucket('invoices', RETAIN),
];

export const GUIDE = {
  'guide.readme': inCluster('why queue/orders -n shop', [lostQueue], { service: 'sqs', version: '1.0.3' }),

  'guide.why': inCluster('why table/orders -n shop', [managed('order-key', {}, synced, KEY), misreferred], {
    crds: [...crdsAt('dynamodb', '1.9.2'), keyCrd()],
  }),

  'guide.adoption': inCluster('why table/orders -n shop', [taken]),

  'guide.iam': inCluster('why table/orders -n shop', [denied]),

  'guide.rbac': {
    args: ['rbac', '--service-account', 'ops/installer', '-f', 'metrics-agent.yaml'],
    formats: ['table'],
    files: { 'metrics-agent.yaml': RBAC['rbac-escalation'].files['metrics-agent.yaml'] },
    prepare: (cluster) => cluster.apply(installer),
  },

  'guide.crds': inCluster('crds', [], {
    crds: [tableCrd()],
    release: [...installed('dynamodb', '1.4.0', [newTableCrd()]), account],
  }),

  'guide.upgrade': inCluster('upgrade dynamodb --to 1.9.2', [orders], { version: '1.9.1' }),

  'guide.wait': inCluster('wait tables -n shop', [orders, refused]),

  'guide.tree': {
    args: ['tree', '-n', 'shop'],
    formats: ['table'],
    async prepare(cluster) {
      await cluster.apply(setUpFor(stack));
      await createWithStatus(cluster, stack);
    },
  },

  'guide.export': {
    args: ['export', '-n', 'shop', '--to-namespace', 'store'],
    formats: ['table'],
    async prepare(cluster) {
      await cluster.apply(controllers(['VPC']), namespace('shop'));
      await createWithStatus(cluster, vpc());
    },
  },

  'guide.metrics': { ...inCluster('status -n shop', [orders, refused]), formats: ['prometheus'] },

  'guide.status': inCluster('status -n shop', [orders, refused, creating]),
};
