// Measures the plugin beside kubectl, on a control plane of its own. docs/performance.md has the method.
import { cpus } from 'node:os';
import { startControlPlane } from '../../test/support/control-plane.js';
import { hasSharedData } from '../../test/support/shared-data.js';
import { benchFleet } from './fleet.js';
import { benchParsers } from './parsers.js';

console.log(`${cpus().length} cores, ${cpus()[0].model}, Node ${process.version}`);
benchParsers();
if (hasSharedData) {
  const cluster = await startControlPlane({ watchCache: true });
  try {
    await benchFleet(cluster);
  } finally {
    await cluster.stop();
  }
} else {
  console.log('skipped: the fleet benchmark needs the real charts in ../shared/data');
}
