// `check` on a repository. A scenario with a `base` is a git repository, whose one commit has those files.
import { RETAIN, asTexts, bucket, pin, queue, table } from '../../support/repositories.js';

const change = (base, files) => ({ base, files: asTexts(files), args: ['check', '--base', 'HEAD'] });
const s3 = { 'clusters/ack-s3.yaml': pin('s3', '1.10.0') };

export const REPOSITORIES = {
  'field-dropped.repository': {
    files: asTexts({
      'clusters/prod/ack-sqs.yaml': pin('sqs', '1.1.5'),
      'clusters/staging/ack-sqs.yaml': pin('sqs', '1.4.0'),
      'shop/base/kustomization.yaml': 'resources: [jobs.yaml]\n',
      'shop/base/jobs.yaml': queue('jobs', { deduplicationScope: 'queue' }),
      'shop/prod/kustomization.yaml': 'resources: [../base]\n',
      'shop/staging/kustomization.yaml': 'resources: [../base]\n',
    }),
    args: ['check'],
    formats: ['table', 'json', 'markdown', 'github', 'sarif'],
  },

  'field-too-new': {
    files: asTexts({ 'shop/assets.yaml': bucket('assets', { namespace: 'account-regional' }) }),
    args: ['check'],
  },

  'expression-invalid': {
    files: asTexts({
      'clusters/ack-sqs.yaml': pin('sqs', '1.4.0'),
      'kro/shop.yaml': {
        apiVersion: 'kro.run/v1alpha1',
        kind: 'ResourceGraphDefinition',
        metadata: { name: 'shop' },
        spec: {
          schema: { apiVersion: 'v1alpha1', kind: 'Shop', status: { url: '${jobs.status.queueUrl}' } },
          resources: [{ id: 'jobs', template: queue('jobs') }],
        },
      },
    }),
    args: ['check'],
  },

  'immutable-changed': change(
    { 'clusters/ack-dynamodb.yaml': pin('dynamodb', '1.9.2'), 'shop/orders.yaml': table('orders') },
    { 'shop/orders.yaml': table('orders', { keySchema: [{ attributeName: 'sku', keyType: 'HASH' }] }) },
  ),

  'resource-removed': change(
    { ...s3, 'shop/assets.yaml': bucket('assets') },
    { 'shop/assets.yaml': bucket('images', { name: 'assets' }) },
  ),

  'protection-removed': change(
    { ...s3, 'shop/assets.yaml': bucket('assets', {}, RETAIN) },
    { 'shop/assets.yaml': bucket('assets') },
  ),

  'pin-changed': change(
    { 'clusters/ack-sqs.yaml': pin('sqs', '1.1.5') },
    { 'clusters/ack-sqs.yaml': pin('sqs', '1.4.0') },
  ),
};
