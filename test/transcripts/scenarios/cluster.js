// What a dump cannot show. Each `prepare` is given an empty cluster.
import { leaseOf, synced, terminal } from '../../support/ack-objects.js';
import { accountOf } from '../../support/builders.js';
import { applyWithStatus } from '../../support/kubelet.js';
import { bucketCrd, controller, managedBucket, managedQueue, queueCrd } from './shop.js';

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

  // Adoption is advised only once every namespace has been searched.
  'already-exists': {
    args: ['why', '-A'],
    async prepare(cluster) {
      const s3 = controller('s3', '1.10.0');
      await cluster.apply([bucketCrd(), s3, accountOf('s3')]);
      await applyWithStatus(
        cluster,
        managedBucket('invoices', terminal('Resource already exists'), { finalizers: [] }),
      );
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
