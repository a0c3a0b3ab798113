// AWS's refusals.
import { denial, managed, recoverable, synced } from '../../support/ack-objects.js';
import { resource } from '../../support/builders.js';
import { allow, iamAnswers, irsaAccount } from '../../support/iam-roles.js';
import { asTexts } from '../../support/repositories.js';
import { controller, managedQueue, managedTable, numbered, onDump } from './shop.js';

const arn = (service, path) => `arn:aws:${service}:eu-west-1:111122223333:${path}`;
const pasted = (message) => ({ args: ['why', '--message', message] });

const deniedTable = (name) =>
  managedTable(name, recoverable(denial('dynamodb:CreateTable', arn('dynamodb', `table/${name}`), 'ack-dynamodb')));

const deniedEndpoint = managed(
  'search',
  { endpointName: 'search', endpointConfigName: 'search-v2' },
  recoverable(denial('sagemaker:UpdateEndpoint', arn('sagemaker', 'endpoint-config/search-v2'), 'ack-sagemaker')),
  { kind: 'Endpoint', service: 'sagemaker', namespace: 'shop' },
);

function withPolicy(configActions) {
  const Statement = [
    {
      Sid: 'Endpoints',
      Effect: 'Allow',
      Action: ['sagemaker:UpdateEndpoint'],
      Resource: arn('sagemaker', 'endpoint/search'),
    },
    { Sid: 'Configs', Effect: 'Allow', Action: configActions, Resource: arn('sagemaker', 'endpoint-config/search-*') },
  ];
  return onDump('why endpoint/search -n shop --policy policy.json', [deniedEndpoint], {
    files: { 'policy.json': JSON.stringify({ Version: '2012-10-17', Statement }) },
  });
}

const roleSelector = (name, role, spec) => ({
  apiVersion: 'services.k8s.aws/v1alpha1',
  kind: 'IAMRoleSelector',
  metadata: { name },
  spec: { arn: `arn:aws:iam::111122223333:role/${role}`, ...spec },
});

const document = (statement) =>
  JSON.stringify({ Version: '2012-10-17', Statement: [{ Effect: 'Allow', ...statement }] }, null, 2);

function checkOf(kind, spec) {
  const object = resource('orders', { name: 'orders', ...spec }, { service: 'iam', kind, namespace: 'shop' });
  return { files: asTexts({ 'shop/orders.yaml': object }), args: ['check'] };
}

const READS = ['dynamodb:Describe*', 'dynamodb:Get*', 'dynamodb:List*'];
const tables = [allow([...READS, 'dynamodb:Update*'], arn('dynamodb', 'table/orders*'), { Sid: 'Orders' })];
const withRole = (object) => ({
  ...onDump('why -A', [controller('dynamodb', '1.9.2'), irsaAccount('dynamodb'), object]),
  aws: iamAnswers({ 'ack-dynamodb': { attached: ['tables'] } }, { tables }),
});

/** These open a socket, and so run with the scenarios that need a cluster. */
export const IAM_WITH_AWS = {
  'iam-missing': withRole(managedTable('orders', synced)),
  'iam-denied.aws': withRole(deniedTable('orders')),
};

export const IAM = {
  'document-invalid': checkOf('Policy', { policyDocument: document({ Action: 's3:GetObject', Resource: 'orders/*' }) }),

  'iam-action-unknown': checkOf('Policy', { policyDocument: document({ Action: 's3:ListObjects', Resource: '*' }) }),

  'trust-incomplete': checkOf('Role', {
    assumeRolePolicyDocument: document({ Principal: { Service: 'pods.eks.amazonaws.com' }, Action: 'sts:AssumeRole' }),
  }),

  'role-selectors-overlap': onDump('why queues -A', [
    roleSelector('shop', 'shop-team', { namespaceSelector: { names: ['shop'] } }),
    roleSelector('queues', 'messaging', { resourceTypeSelector: [{ group: '', version: '', kind: 'Queue' }] }),
    managedQueue('shipments', [
      synced,
      {
        type: 'ACK.IAMRoleSelected',
        status: 'True',
        message: 'roleARN: arn:aws:iam::111122223333:role/shop-team, selectorName: shop, selectorResourceVersion: 7',
      },
    ]),
  ]),

  'iam-denied': onDump('why -A', [deniedTable('orders')]),

  'iam-denied.many-resources': onDump(
    'why -A',
    numbered(30, (shard) => deniedTable(`orders-${shard}`)),
  ),

  'iam-denied.policy': withPolicy(['sagemaker:CreateEndpointConfig']),

  'iam-denied.policy-allows': withPolicy(['sagemaker:CreateEndpointConfig', 'sagemaker:UpdateEndpoint']),

  'iam-denied.message': pasted(denial('iam:PassRole', 'arn:aws:iam::111122223333:role/thumbnails', 'ack-lambda')),

  'iam-denied.organization': pasted(
    'AccessDenied: User: arn:aws:sts::111122223333:assumed-role/ack-s3/1 is not authorized to perform: s3:CreateBucket on resource: arn:aws:s3:::shop-invoices with an explicit deny in a service control policy',
  ),

  'aws-credentials': onDump('why -A', [
    controller('sqs', '1.2.0'),
    managedQueue('shipments', recoverable('failed to refresh cached credentials, no EC2 IMDS role found')),
  ]),
};
