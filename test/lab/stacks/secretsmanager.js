import { randomUUID } from 'node:crypto';
import { REGION } from '../../live/support/aws.js';
import { arnOf, objectsOf, secret, tags } from './format.js';

export default function stack(namespace) {
  return [
    secret(namespace, 'token', { value: 'invented-token' }),
    {
      object: objectsOf('secretsmanager', namespace)('Secret', 'payments', {
        name: `${namespace}/payments`,
        description: 'Payments',
        secretString: { namespace, name: 'token', key: 'value' },
        tags: tags('shop'),
      }),
      namedBy: 'name',
      update: { description: 'The payment provider' },
      bad: [{ name: `${namespace}:payments` }, { kmsKeyID: `alias/${namespace}-secrets` }],
      conflicting: [{ replicaRegions: [{ region: REGION }] }],
      byHand: (stored) => ({
        read: ['DescribeSecret', { SecretId: arnOf(stored) }],
        change: ['UpdateSecret', { SecretId: arnOf(stored), Description: 'By hand', ClientRequestToken: randomUUID() }],
        changes: 'description',
        remove: ['DeleteSecret', { SecretId: arnOf(stored) }],
      }),
    },
  ];
}
