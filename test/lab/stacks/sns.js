import { ACCOUNT, REGION } from '../../live/support/aws.js';
import { arnOf, objectsOf, ref, tags } from './format.js';

const topicByHand = (stored) => ({
  read: ['GetTopicAttributes', { TopicArn: arnOf(stored) }],
  change: ['SetTopicAttributes', { TopicArn: arnOf(stored), AttributeName: 'DisplayName', AttributeValue: 'By hand' }],
  changes: 'displayName',
  remove: ['DeleteTopic', { TopicArn: arnOf(stored) }],
});

export default function stack(namespace) {
  const sns = objectsOf('sns', namespace);
  const inbox = `arn:aws:sqs:${REGION}:${ACCOUNT}:${namespace}-inbox`;
  return [
    { object: objectsOf('sqs', namespace)('Queue', 'inbox', { queueName: `${namespace}-inbox` }) },
    {
      object: sns('Topic', 'events', { name: `${namespace}-events`, displayName: 'Events', tags: tags('shop') }),
      namedBy: 'name',
      update: { displayName: 'Shop events' },
      bad: [{ name: `${namespace}.events` }],
      conflicting: [{ fifoTopic: 'true', name: `${namespace}-events` }],
      byHand: topicByHand,
    },
    {
      object: sns('Topic', 'payments', { name: `${namespace}-payments.fifo`, fifoTopic: 'true', displayName: 'Pay' }),
      namedBy: 'name',
      update: { displayName: 'Payments' },
      conflicting: [{ name: `${namespace}-payments`, fifoTopic: 'true' }],
      byHand: topicByHand,
    },
    {
      object: sns('Subscription', 'to-inbox', {
        topicRef: ref('events'),
        protocol: 'sqs',
        endpoint: inbox,
        rawMessageDelivery: 'true',
      }),
      needs: ['inbox'],
      update: { filterPolicy: '{"kind":["order"]}' },
      createOnly: [{ topicARN: `arn:aws:sns:${REGION}:${ACCOUNT}:${namespace}-payments.fifo`, topicRef: null }],
      bad: [
        { filterPolicy: '{"kind":"order"}' },
        { topicARN: `arn:aws:sns:${REGION}:${ACCOUNT}:${namespace}-event`, topicRef: null },
      ],
      conflicting: [
        { protocol: 'sms', endpoint: inbox },
        { endpoint: `https://sqs.${REGION}.amazonaws.com/${ACCOUNT}/${namespace}-inbox`, protocol: 'sqs' },
      ],
      byHand: (stored) => ({
        read: ['GetSubscriptionAttributes', { SubscriptionArn: arnOf(stored) }],
        change: [
          'SetSubscriptionAttributes',
          { SubscriptionArn: arnOf(stored), AttributeName: 'RawMessageDelivery', AttributeValue: 'false' },
        ],
        changes: 'rawMessageDelivery',
        remove: ['Unsubscribe', { SubscriptionArn: arnOf(stored) }],
      }),
    },
  ];
}
