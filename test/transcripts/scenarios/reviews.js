// The review of an upgrade. These are real versions, as the review rests on the atlas.
import { podOf, terminal } from '../../support/ack-objects.js';
import {
  adoptedResource,
  allowing,
  crdsAt,
  releaseDeployment,
  healthyTable,
  helmInstall,
} from '../../support/upgrades.js';
import { accessOf, managedTable, namespace, onDump } from './shop.js';

/** The new CRDs are there already, which keeps them out of the example. */
function review(from, to, objects, { install = helmInstall('dynamodb', from), flags = '', ...rest } = {}) {
  const kept = crdsAt('dynamodb', from).filter(({ spec }) => spec.names.kind === 'AdoptedResource');
  const cluster = [kept, crdsAt('dynamodb', to), install, namespace('shop'), objects];
  return onDump(`upgrade dynamodb --to ${to} ${flags}`, cluster, rest);
}

const orders = healthyTable('orders');
const [record, upgraded] = helmInstall('dynamodb', '1.9.2');
const withoutTables = crdsAt('dynamodb', '1.9.2').filter(({ spec }) => spec.names.kind !== 'Backup');

export const REVIEWS = {
  'upgrade-pending': onDump('upgrade', [
    crdsAt('dynamodb', '1.9.0'),
    helmInstall('dynamodb', '1.9.0'),
    namespace('shop'),
    orders,
  ]),

  'upgrade-pending.whole': onDump(
    'upgrade',
    [
      crdsAt('dynamodb', '1.2.18'),
      helmInstall('dynamodb', '1.2.18'),
      namespace('shop'),
      healthyTable('legacy', { region: 'us-east-1' }),
      orders,
      adoptedResource('orders'),
      adoptedResource('invoices'),
    ],
    { formats: ['table', 'markdown'] },
  ),

  'upgrade-unfinished': review('1.9.2', '1.9.2', [orders, podOf(releaseDeployment('dynamodb', '1.2.18'))], {
    install: [record, upgraded],
  }),

  'upgrade-needs-iam': review('1.5.2', '1.6.0', [healthyTable('orders', { spec: { resourcePolicy: '{}' } })], {
    flags: '--policy role.json',
    files: { 'role.json': allowing(['dynamodb:Describe*', 'dynamodb:List*', 'dynamodb:Update*']) },
  }),

  'upgrade-needs-rbac': review('1.9.1', '1.9.2', [orders], {
    install: [
      releaseDeployment('dynamodb', '1.9.1', {
        annotations: { 'argocd.argoproj.io/tracking-id': 'dynamodb:apps/Deployment:x' },
      }),
      ...accessOf('dynamodb', withoutTables),
    ],
  }),

  'upgrade-removes-kind': review('1.6.0', '1.6.1', [orders, adoptedResource('orders')]),

  'upgrade-changes-behaviour': review('1.6.0', '1.6.1', [healthyTable('legacy', { region: 'us-east-1' })]),

  'upgrade-fixes-faults': review('1.5.0', '1.5.1', [
    managedTable(
      'orders',
      terminal('ValidationException: ProvisionedThroughput must be specified for index by-customer'),
      { globalSecondaryIndexes: [{ indexName: 'by-customer', provisionedThroughput: { readCapacityUnits: 1 } }] },
    ),
  ]),

  'upgrade-has-faults': review('1.2.22', '1.2.23', [
    healthyTable('orders', { spec: { tableReplicas: [{ regionName: 'us-east-1' }] } }),
  ]),
};
