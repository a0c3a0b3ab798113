// Installed CRDs against the charts that run.
import { synced } from '../../support/ack-objects.js';
import { integer, list, object, sharedCrd, string } from '../../support/builders.js';
import {
  LONG_AGO,
  backupCrd,
  boolean,
  bucketCrd,
  chartFiles,
  controller,
  installed,
  managedTable,
  newTableCrd,
  onDump,
  queueCrd,
  releaseRecord,
  tableCrd,
} from './shop.js';

const staleTables = (options) => [tableCrd(), installed('dynamodb', '1.4.0', [newTableCrd()], options)];

const revisionOne = (version, crds) =>
  releaseRecord('ack-dynamodb', { name: 'dynamodb-chart', version, crds }, { status: 'superseded' });

// With no release record, the chart comes from a first --from. The dump's CRD overrides the chart's.
const withoutHelm = (annotations) =>
  onDump('crds --from dynamodb-chart', [controller('dynamodb', '1.4.0', { annotations }), tableCrd()], {
    files: chartFiles('dynamodb', '1.4.0', [newTableCrd()]),
  });

const threeServices = [
  tableCrd(),
  bucketCrd(),
  queueCrd(),
  installed('dynamodb', '1.4.0', [newTableCrd(), backupCrd()]),
  installed('s3', '1.1.0', [bucketCrd({ objectLockEnabled: boolean })]),
  installed('sqs', '1.2.0', [queueCrd()]),
];

const MANY_FIELDS = {
  contributorInsights: string,
  deletionProtectionEnabled: boolean,
  onDemandThroughput: object({ maxReadRequestUnits: integer }),
  pointInTimeRecovery: boolean,
  replicaRegions: list(string),
  resourcePolicy: string,
  streamViewType: string,
  tableClass: string,
  tags: list(object({ key: string, value: string })),
  timeToLive: object({ attributeName: string }),
  warmThroughput: object({ readUnitsPerSecond: integer }),
};

const terminating = (definition) => ({
  ...definition,
  metadata: { ...definition.metadata, deletionTimestamp: LONG_AGO },
});

const selectorCrd = (fields) => sharedCrd({ arn: string, ...fields }, { kind: 'IAMRoleSelector' });

export const CRDS = {
  'crd-missing': onDump('crds', [tableCrd(), installed('dynamodb', '1.4.0', [tableCrd(), backupCrd()])]),

  'crd-stale': onDump('crds', [revisionOne('1.3.0', [tableCrd()]), staleTables({ revision: 2 })]),

  'crd-stale.flux': onDump(
    'crds',
    staleTables({
      labels: { 'helm.toolkit.fluxcd.io/name': 'ack-dynamodb', 'helm.toolkit.fluxcd.io/namespace': 'flux-system' },
    }),
  ),

  'crd-stale.argocd': withoutHelm({
    'argocd.argoproj.io/tracking-id': 'ack-dynamodb:apps/Deployment:ack-system/ack-dynamodb',
  }),

  'crd-stale.rendered': withoutHelm({}),

  'crd-stale.several': onDump('crds', threeServices),

  // Files cannot show who may write a release record, and these CRDs are not ACK's own.
  'crd-stale.manifests': onDump('crds', threeServices, { formats: ['manifests'] }),

  'crd-stale.many-changes': onDump('crds', [tableCrd(), installed('dynamodb', '1.9.0', [tableCrd(MANY_FIELDS)])]),

  'crd-stale.shared': onDump('crds', [
    bucketCrd(),
    queueCrd(),
    selectorCrd(),
    installed('s3', '1.1.0', [bucketCrd(), selectorCrd()]),
    installed('sqs', '1.2.0', [queueCrd(), selectorCrd({ namespaceSelector: object({ names: list(string) }) })]),
  ]),

  'crd-ahead': onDump('crds', [
    newTableCrd(),
    revisionOne('1.4.0', [newTableCrd()]),
    installed('dynamodb', '1.3.0', [tableCrd()], { revision: 2 }),
  ]),

  'crd-diverged': onDump('crds', [
    tableCrd({ costCentre: string }),
    installed('dynamodb', '1.4.0', [tableCrd({ tableClass: string })]),
  ]),

  'crd-diverged.many-changes': onDump('crds', [
    tableCrd({ costCentre: string }),
    installed('dynamodb', '1.9.0', [tableCrd(MANY_FIELDS)]),
  ]),

  'crd-orphaned': onDump('crds', [tableCrd(), backupCrd(), installed('dynamodb', '1.4.0', [tableCrd()])]),

  'crd-terminating': onDump('crds', [
    terminating(tableCrd()),
    installed('dynamodb', '1.4.0', [tableCrd()]),
    managedTable('orders', synced),
  ]),

  'image-mismatch': onDump('crds', [
    tableCrd(),
    revisionOne('1.3.0', [tableCrd()]),
    installed('dynamodb', '1.4.0', [tableCrd()], {
      revision: 2,
      image: 'registry.example/aws-controllers-k8s/dynamodb-controller:1.3.0',
    }),
  ]),
};
