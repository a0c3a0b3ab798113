// Measures the executable beside kubectl, on a control plane of its own. docs/performance.md has the method.
import { cpus } from 'node:os';
import { delimiter, dirname } from 'node:path';
import { startControlPlane } from '../../test/support/control-plane.js';
import { cleanEnv, scratchFolder } from '../../test/support/run.js';
import { hasSharedData } from '../../test/support/shared-data.js';
import { buildBinary } from '../release/binary.js';
import { benchAws } from './aws.js';
import { benchBounds } from './bounds.js';
import { benchCheck } from './check.js';
import { benchCrowded, fillCrowded } from './crowded.js';
import { benchFleet } from './fleet.js';
import { measure, printComparison } from './measure.js';
import { benchParsers } from './parsers.js';
import { benchScale } from './scale.js';
import { benchTree } from './tree.js';

const asked = process.argv.slice(2);
const wants = (name) => asked.length === 0 || asked.includes(name);

const binary = await buildBinary({ folder: scratchFolder() });
// kubectl diff runs the system's diff.
const withBinary = (env) => ({ ...env, PATH: [dirname(binary), env.PATH, '/usr/bin'].join(delimiter) });
console.log(`${cpus().length} cores, ${cpus()[0].model}`);

if (wants('startup')) {
  const commands = [
    { program: binary, args: ['--version'], exitCode: 0 },
    { args: ['version', '--client'], exitCode: 0 },
  ];
  const [ours, theirs] = await measure(commands, { env: withBinary(cleanEnv()), rounds: 21 });
  printComparison('--version', ours, 'kubectl version --client', theirs);
}
if (wants('aws')) await benchAws(binary, withBinary(cleanEnv()));
if (wants('parsers')) await benchParsers(withBinary(cleanEnv()));
if (wants('bounds')) await benchBounds(withBinary(cleanEnv()));
if (wants('tree')) await benchTree(withBinary(cleanEnv()));
if (wants('check')) await benchCheck(withBinary(cleanEnv()));
if (hasSharedData) {
  if (wants('fleet') || wants('scale'))
    await onOwnCluster(async (cluster, env) => {
      await benchFleet(cluster, env);
      if (wants('scale')) await benchScale(cluster, env);
    });
  if (wants('crowded'))
    await onOwnCluster(async (cluster, env) => {
      await fillCrowded(cluster);
      await benchCrowded(cluster, env);
    });
} else {
  console.log('skipped: the fleet, scale and crowded benchmarks need the real charts in ../shared/data');
}

async function onOwnCluster(bench) {
  const cluster = await startControlPlane({ watchCache: true });
  try {
    await bench(cluster, withBinary(cluster.env));
  } finally {
    await cluster.stop();
  }
}
