// The bare command, gaps, exit codes and usage errors.
import {
  CRASHING,
  denial,
  managed,
  podOf,
  recoverable,
  referenceFailure,
  synced,
  terminal,
} from '../../support/ack-objects.js';
import { applied, resource, string } from '../../support/builders.js';
import {
  ENCRYPTED,
  KEY,
  LONG_AGO,
  QUEUE,
  backupCrd,
  bucketCrd,
  controller,
  installed,
  keyCrd,
  managedQueue,
  managedTable,
  newTableCrd,
  onDump,
  queueCrd,
  releaseRecord,
  table,
  tableCrd,
} from './shop.js';

/** As `kubectl apply` leaves an object of which nothing was dropped, once its controller has seen it. */
const kept = ({ status, ...object }) => ({ ...applied(object, object.spec), status });

const badDay = [
  newTableCrd(),
  keyCrd(),
  queueCrd(),
  installed('dynamodb', '1.4.0', [newTableCrd(), backupCrd()]),
  installed('kms', '1.1.0', [keyCrd()]),
  installed('sqs', '1.2.0', [queueCrd({ redrivePolicy: string })]),
  podOf(controller('dynamodb'), CRASHING),
  kept(table('baskets', { billingMode: 'PAY_PER_REQUEST' }, { creationTimestamp: LONG_AGO })),
  kept(managed('orders-key', { description: 'Orders' }, terminal(denial('kms:CreateKey', '*', 'ack-kms')), KEY)),
  kept(
    managedTable(
      'orders',
      referenceFailure('the referenced resource is not synced yet. resource:Key, namespace:shop, name:orders-key'),
      ENCRYPTED,
    ),
  ),
  {
    ...applied(resource('shipments', { queueName: 'shipments', redrivePolicy: '{"maxReceiveCount":5}' }, QUEUE), {
      queueName: 'shipments',
    }),
    status: managedQueue('shipments', synced).status,
  },
];

const twoWarnings = [
  queueCrd(),
  installed('sqs', '1.2.0', [queueCrd({ redrivePolicy: string })]),
  kept(managedQueue('shipments', recoverable('RequestThrottled: Rate exceeded for this account.'))),
];

const corruptRecord = {
  ...releaseRecord('ack-sqs', { name: 'sqs-chart', version: '1.2.0' }),
  data: { release: btoa('cut short') },
};

const healthy = [tableCrd(), installed('dynamodb', '1.4.0', [tableCrd()]), kept(managedTable('orders', synced))];

const once = { formats: ['table'] };

export const DIAGNOSIS = {
  diagnosis: onDump('', badDay),

  'diagnosis.healthy': onDump('', healthy),

  'diagnosis.yaml': onDump('', twoWarnings, { formats: ['yaml'] }),

  'diagnosis.context': onDump('--context staging', twoWarnings, once),

  ignore: onDump('--ignore crd-stale', twoWarnings),

  'fail-on': onDump('--fail-on error', twoWarnings),

  'not-checked': onDump('--fail-on never', [
    bucketCrd(),
    corruptRecord,
    tableCrd(),
    controller('dynamodb', '1.4.99'),
    managedTable('orders', synced),
  ]),

  'usage-error.flag': { args: ['crds', '--allow-unsave'], ...once },

  'usage-error.code': onDump('--ignore crd-stael', healthy, once),

  'usage-error.name': onDump('crds dynamo', healthy),
};
