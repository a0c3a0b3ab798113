// What goes wrong while an object says Synced.
import { podOf, recoverable } from '../../support/ack-objects.js';
import {
  DAY,
  HOUR,
  ago,
  configMap,
  fieldExport,
  logLines,
  secretMetadata,
  syncedObject,
  write,
} from '../../support/synced-objects.js';
import { QUEUE, TABLE, controller, onDump } from './shop.js';

const why = (objects, log) =>
  onDump(log ? 'why -A --logs controller.log' : 'why -A', objects, {
    now: ago(0),
    files: log && { 'controller.log': log.flat().join('\n') },
  });

const queue = syncedObject(
  { queueName: 'jobs', visibilityTimeout: '30' },
  { ...QUEUE, name: 'jobs', uid: 'a1', status: { queueURL: 'https://sqs.example/jobs' } },
);
const table = syncedObject(
  { tableName: 'orders' },
  { ...TABLE, name: 'orders', aws: { arn: 'arn:aws:dynamodb:eu-west-1:111122223333:table/orders' } },
);
const refusedCreate = recoverable(
  'operation error DynamoDB: CreateTable, api error LimitExceededException: Too many tables',
);
const sqs = controller('sqs', '1.5.2');
const ROUTE53 = { service: 'route53' };

export const SYNCED = {
  'change-reverted': why([queue], logLines(queue).updated(2 * HOUR, 'VisibilityTimeout', '30', '900')),

  'created-again': why(
    [table],
    [3 * DAY, 2 * HOUR].map((age) => logLines(table).created(age)),
  ),

  'resource-gone': why([{ ...table, status: { ...table.status, conditions: [refusedCreate] } }]),

  'secret-not-sent': why([
    syncedObject(
      { masterUserPassword: { name: 'catalogue-login', key: 'password' } },
      {
        kind: 'DBInstance',
        service: 'rds',
        name: 'catalogue',
        annotations: { 'rds.services.k8s.aws/last-applied-secret-reference': 'shop/catalogue-login.password' },
        status: { instanceCreateTime: ago(3 * DAY) },
      },
    ),
    secretMetadata('catalogue-login', [write('kubectl-patch', 2 * HOUR, { data: ['password'] })]),
  ]),

  'export-not-written': why([
    queue,
    fieldExport(queue, '.status.queueURL', { kind: 'configmap', name: 'worker', key: 'URL' }, { name: 'jobs-url' }),
    configMap('worker', {}),
    sqs,
    podOf(sqs),
  ]),

  'zone-repeated': why([
    syncedObject({ name: 'shop.example' }, { ...ROUTE53, kind: 'HostedZone', name: 'shop' }),
    syncedObject(
      { name: 'www.shop.example', hostedZoneRef: { from: { name: 'shop' } } },
      { ...ROUTE53, kind: 'RecordSet', name: 'www' },
    ),
  ]),
};
