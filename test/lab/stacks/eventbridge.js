import { ACCOUNT, REGION } from '../../live/support/aws.js';
import { arnOf, objectsOf, ref, tags } from './format.js';

const retag = (stored) => ['TagResource', { ResourceARN: arnOf(stored), Tags: [{ Key: 'team', Value: 'console' }] }];

export default function stack(namespace) {
  const events = objectsOf('eventbridge', namespace);
  const [bus, placed, nightly, archive] = ['orders', 'placed', 'nightly', 'history'].map(
    (name) => `${namespace}-${name}`,
  );
  const queue = (name) => `arn:aws:sqs:${REGION}:${ACCOUNT}:${namespace}-${name}`;
  const eventPattern = '{"source":["shop.orders"]}';
  return [
    { object: objectsOf('sqs', namespace)('Queue', 'inbox', { queueName: `${namespace}-inbox` }) },
    {
      object: events('EventBus', 'orders', { name: bus, tags: tags('shop') }),
      namedBy: 'name',
      update: { tags: tags('platform') },
      createOnly: [{ eventSourceName: `aws.partner/example.com/${namespace}` }],
      bad: [{ name: `${namespace}/orders` }, { eventSourceName: `aws.partner/example.com/${namespace}` }],
      byHand: (stored) => ({
        read: ['DescribeEventBus', { Name: bus }],
        change: retag(stored),
        changes: 'tags',
        remove: ['DeleteEventBus', { Name: bus }],
      }),
    },
    {
      object: events('Rule', 'placed', {
        name: placed,
        eventBusRef: ref('orders'),
        description: 'New orders',
        eventPattern,
        state: 'ENABLED',
        targets: [{ id: 'inbox', arn: queue('inbox') }],
        tags: tags('shop'),
      }),
      needs: ['inbox'],
      namedBy: 'name',
      update: { eventPattern: '{"source":["shop.orders","shop.returns"]}' },
      bad: [
        { eventPattern: '{"source":"shop.orders"}' },
        { eventBusName: `${namespace}-order`, eventBusRef: null },
        { 'targets.0.arn': `${namespace}-inbox` },
        { state: 'Enabled' },
      ],
      conflicting: [
        { scheduleExpression: 'rate(5 minutes)', eventBusRef: ref('orders') },
        { 'targets.0.arn': queue('inbox.fifo'), 'targets.0.sqsParameters': null },
      ],
      byHand: () => ({
        read: ['DescribeRule', { Name: placed, EventBusName: bus }],
        change: ['DisableRule', { Name: placed, EventBusName: bus }],
        changes: 'state',
        remove: ['DeleteRule', { Name: placed, EventBusName: bus }],
      }),
    },
    {
      object: events('Rule', 'nightly', {
        name: nightly,
        scheduleExpression: 'cron(0 3 * * ? *)',
        state: 'ENABLED',
        tags: tags('shop'),
      }),
      namedBy: 'name',
      update: { targets: [{ id: 'inbox', arn: queue('inbox') }] },
      bad: [{ scheduleExpression: '0 3 * * *' }, { scheduleExpression: 'rate(1 days)' }, { scheduleExpression: null }],
      byHand: () => ({
        read: ['DescribeRule', { Name: nightly }],
        change: ['PutRule', { Name: nightly, ScheduleExpression: 'rate(1 hour)', State: 'ENABLED' }],
        changes: 'scheduleExpression',
        remove: ['DeleteRule', { Name: nightly }],
      }),
    },
    {
      object: events('Archive', 'history', {
        name: archive,
        eventSourceRef: ref('orders'),
        eventPattern,
        retentionDays: 30,
      }),
      namedBy: 'name',
      update: { retentionDays: 90 },
      createOnly: [{ eventSourceARN: `arn:aws:events:${REGION}:${ACCOUNT}:event-bus/default`, eventSourceRef: null }],
      bad: [
        { name: `${archive}-of-every-order-that-the-shop-has-taken` },
        { eventPattern: '{"source":[]}' },
        { eventSourceARN: `arn:aws:events:${REGION}:${ACCOUNT}:event-bus/${namespace}-order`, eventSourceRef: null },
        { retentionDays: -1 },
      ],
      byHand: () => ({
        read: ['DescribeArchive', { ArchiveName: archive }],
        change: ['UpdateArchive', { ArchiveName: archive, RetentionDays: 7 }],
        changes: 'retentionDays',
        remove: ['DeleteArchive', { ArchiveName: archive }],
      }),
      states: {
        operations: ['CreateArchive', 'DescribeArchive'],
        field: 'State',
        ready: 'ENABLED',
        creating: 'CREATING',
        updating: 'UPDATING',
        failed: 'CREATE_FAILED',
      },
    },
  ];
}
