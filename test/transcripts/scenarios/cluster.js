// What a dump cannot show. Each `prepare` is given an empty cluster.
import { leaseOf, synced } from '../../support/ack-objects.js';
import { capabilityHandlers, CLUSTER } from '../../support/capability.js';
import { applyWithStatus } from '../../support/kubelet.js';
import { bucketCrd, controller, managedQueue, queueCrd } from './shop.js';

export const CLUSTER_SCENARIOS = {
  // A dump may simply have left the Deployment out.
  'controller-absent': { args: ['crds'], prepare: (cluster) => cluster.apply(queueCrd()) },

  'controller-external': {
    args: [],
    async prepare(cluster) {
      await cluster.apply([queueCrd(), bucketCrd(), leaseOf('sqs'), leaseOf('s3')]);
      await applyWithStatus(cluster, managedQueue('orders', synced));
    },
  },

  'capability-unhealthy': {
    args: [],
    context: CLUSTER,
    aws: (cluster) =>
      capabilityHandlers(cluster, {
        status: 'DEGRADED',
        health: { issues: [{ code: 'AccessDenied', message: 'The capability role cannot be assumed.' }] },
      }),
    prepare: (cluster) => cluster.apply(queueCrd()),
  },

  'resource-orphaned': {
    args: ['why', '-A'],
    async prepare(cluster) {
      await cluster.apply([queueCrd(), leaseOf('sqs')]);
      await applyWithStatus(cluster, managedQueue('orders', synced));
    },
    aws: {
      'tag:GetResources': {
        ResourceTagMappingList: [
          ['orders', 'shop'],
          ['orders-old', 'shop'],
          ['refunds', 'shop'],
          ['trial', 'lab'],
        ].map(([name, Value]) => ({
          ResourceARN: `arn:aws:sqs:eu-west-1:111122223333:${name}`,
          Tags: [{ Key: 'services.k8s.aws/namespace', Value }],
        })),
      },
    },
  },

  'service-account-missing': {
    args: ['why', '-A'],
    prepare: async (cluster) => {
      await cluster.apply([queueCrd(), controller('sqs')]);
      await applyWithStatus(cluster, managedQueue('orders', synced));
    },
  },
};
