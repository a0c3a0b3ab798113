import { ACCOUNT, REGION } from '../../live/support/aws.js';
import { exported, objectsOf } from './format.js';

const byHand = ({ status: { queueURL: QueueUrl } }) => ({
  read: ['GetQueueAttributes', { QueueUrl, AttributeNames: ['All'] }],
  change: ['SetQueueAttributes', { QueueUrl, Attributes: { VisibilityTimeout: '300' } }],
  changes: 'visibilityTimeout',
  remove: ['DeleteQueue', { QueueUrl }],
});

export default function stack(namespace) {
  const sqs = objectsOf('sqs', namespace);
  const redriveTo = (name) =>
    JSON.stringify({ deadLetterTargetArn: `arn:aws:sqs:${REGION}:${ACCOUNT}:${name}`, maxReceiveCount: 5 });
  const failed = sqs('Queue', 'failed', { queueName: `${namespace}-failed`, visibilityTimeout: '45' });
  return [
    {
      object: failed,
      namedBy: 'queueName',
      update: { messageRetentionPeriod: '1209600' },
      bad: [{ queueName: `${namespace}.failed jobs` }, { maximumMessageSize: '256' }, { visibilityTimeout: '86400' }],
      conflicting: [{ fifoQueue: 'true', queueName: `${namespace}-failed` }],
      byHand,
    },
    {
      object: sqs('Queue', 'jobs', {
        queueName: `${namespace}-jobs`,
        visibilityTimeout: '45',
        redrivePolicy: redriveTo(`${namespace}-failed`),
        tags: { team: 'shop' },
      }),
      needs: ['failed'],
      namedBy: 'queueName',
      update: { delaySeconds: '5' },
      bad: [{ redrivePolicy: redriveTo(`${namespace}-dlq`) }, { redrivePolicy: '{maxReceiveCount: 5}' }],
      byHand,
    },
    {
      object: sqs('Queue', 'orders', {
        queueName: `${namespace}-orders.fifo`,
        fifoQueue: 'true',
        visibilityTimeout: '45',
      }),
      namedBy: 'queueName',
      update: { contentBasedDeduplication: 'true' },
      bad: [{ delaySeconds: '3600' }],
      conflicting: [{ queueName: `${namespace}-orders`, fifoQueue: 'true' }],
      byHand,
    },
    ...exported(failed, '.status.queueURL'),
  ];
}
