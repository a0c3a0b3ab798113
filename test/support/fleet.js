import pLimit from 'p-limit';
import { fleet, realChart } from './shared-data.js';

/** Installs the 24 controllers at their `oldVersion` or `newVersion`, or upgrades them to it. */
export async function installFleet(cluster, which) {
  // Validation downloads the OpenAPI document, which is slow to rebuild after each new CRD.
  const flags = ['-n', 'ack-system', '--create-namespace', '--disable-openapi-validation'];
  const install = (entry) =>
    cluster.helm3(['upgrade', '--install', `ack-${entry.service}`, realChart(entry.service, entry[which]), ...flags]);
  const [first, ...rest] = fleet();
  // The first install makes the namespace and the shared CRDs, which concurrent ones would race for.
  await install(first);
  await pLimit(3).map(rest, install);
  await cluster.crdChangesServed();
}
