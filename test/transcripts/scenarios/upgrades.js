// Upgrades, and what they would do to the stored objects.
import { synced } from '../../support/ack-objects.js';
import { string } from '../../support/builders.js';
import {
  LONG_POLICY,
  backupCrd,
  boolean,
  bucketCrd,
  chartFiles,
  installed,
  managedTable,
  newTableCrd,
  onDump,
  queueCrd,
  tableCrd,
} from './shop.js';

const beforeRename = tableCrd({ kmsKeyId: string });
const afterRename = tableCrd({ kmsKeyID: string });
// The backup's name is derived from the objects' uids.
const renamed = (name) => managedTable(name, synced, { kmsKeyId: `${name}-key` }, { uid: `uid-of-${name}` });

const upgrade = (before, after, objects = []) =>
  onDump('crds --chart dynamodb-chart', [before, installed('dynamodb', '1.4.0', before), objects], {
    files: chartFiles('dynamodb', '1.5.0', after),
  });

// The generator's version shows which Table CRD is newer, as its fields cannot.
const THREE_CHARTS = [
  ['dynamodb', '1.5.0', [tableCrd({ kmsKeyID: string }, { generator: 'v0.16.2' })]],
  ['s3', '1.1.0', [bucketCrd({ objectLockEnabled: boolean })]],
  ['sqs', '1.2.0', [queueCrd({ redrivePolicy: string })]],
];
const oneOfThreeUnsafe = [
  tableCrd({ kmsKeyId: string }, { generator: 'v0.14.0' }),
  bucketCrd(),
  queueCrd(),
  ...THREE_CHARTS.map((each) => installed(...each)),
  renamed('orders'),
];

const manifests = (flags) =>
  onDump(`crds ${flags} --chart dynamodb-chart --chart s3-chart --chart sqs-chart`, oneOfThreeUnsafe, {
    files: Object.assign({}, ...THREE_CHARTS.map((each) => chartFiles(...each))),
    formats: ['manifests'],
  });

export const UPGRADES = {
  upgrade: upgrade([tableCrd()], [newTableCrd(), backupCrd()], [managedTable('orders', synced)]),

  'upgrade.removal': upgrade([tableCrd({ tableClass: string })], [tableCrd()], [managedTable('orders', synced)]),

  'upgrade.safety-unknown': upgrade([beforeRename], [afterRename]),

  'crd-upgrade-unsafe': upgrade([beforeRename], [afterRename], [renamed('orders')]),

  'crd-upgrade-unsafe.obstacle': upgrade(
    [tableCrd()],
    [tableCrd({}, { scope: 'Cluster' })],
    [managedTable('orders', synced)],
  ),

  'crd-upgrade-unsafe.invalid': upgrade(
    [tableCrd()],
    [tableCrd({ billingMode: { ...string, enum: ['PROVISIONED', 'PAY_PER_REQUEST'] } })],
    [managedTable('orders', synced, { billingMode: 'on-demand' })],
  ),

  'crd-upgrade-unsafe.long-value': upgrade(
    [tableCrd({ resourcePolicy: string })],
    [tableCrd()],
    [managedTable('orders', synced, { resourcePolicy: LONG_POLICY })],
  ),

  'crd-upgrade-unsafe.left-out': onDump('crds', oneOfThreeUnsafe),

  'crd-upgrade-unsafe.manifests': manifests(''),

  'crd-upgrade-unsafe.manifests-allowed': manifests('--allow-unsafe'),
};
