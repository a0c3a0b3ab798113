// `check` on a repository. A scenario with a `base` is a git repository, whose one commit has those files.
import { resource } from '../../support/builders.js';
import { RETAIN, asTexts, bucket, pin, queue, table } from '../../support/repositories.js';

const change = (base, files) => ({ base, files: asTexts(files), args: ['check', '--base', 'HEAD'] });
const s3 = { 'clusters/ack-s3.yaml': pin('s3', '1.10.0') };

const inShop = (service, kind, name, spec) => resource(name, spec, { service, kind, namespace: 'shop' });
const subnet = (name, cidrBlock) =>
  inShop('ec2', 'Subnet', name, { cidrBlock, availabilityZone: 'eu-west-1a', vpcID: 'vpc-0123abcd' });
const subnetsInOneZone = [
  subnet('a', '10.0.1.0/24'),
  subnet('b', '10.0.2.0/24'),
  inShop('rds', 'DBSubnetGroup', 'orders', {
    name: 'orders',
    description: 'orders',
    subnetRefs: [{ from: { name: 'a' } }, { from: { name: 'b' } }],
  }),
];

export const REPOSITORIES = {
  'field-dropped.repository': {
    files: asTexts({
      'clusters/prod/ack-sqs.yaml': pin('sqs', '1.1.5'),
      'clusters/staging/ack-sqs.yaml': pin('sqs', '1.4.0'),
      'shop/base/kustomization.yaml': 'resources: [jobs.yaml]\n',
      'shop/base/jobs.yaml': queue('jobs', { queueName: 'jobs.fifo', deduplicationScope: 'queue', fifoQueue: 'true' }),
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
    {
      'shop/orders.yaml': table('orders', {
        keySchema: [{ attributeName: 'sku', keyType: 'HASH' }],
        attributeDefinitions: [{ attributeName: 'sku', attributeType: 'S' }],
      }),
    },
  ),

  'network-mismatch': change(
    { 'clusters/ack-ec2.yaml': pin('ec2', '1.15.1'), 'clusters/ack-rds.yaml': pin('rds', '1.9.3') },
    { 'shop/network.yaml': subnetsInOneZone },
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
