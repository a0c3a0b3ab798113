import { availableParallelism } from 'node:os';
import './test/runner/frozen-atlas.js';
import { bundleSource } from './test/runner/source-bundle.js';

// These take minutes. Started last, one of them would run alone while the other cores idle.
const LONGEST = /(?:upgrade-review|upgrade-installs|fleet|krew|wait)\.test\.js$/;

export default {
  // test/fast runs test/unit, whose files can also be named one by one. The other folders have commands of their own.
  files: ['test/{fast,process,shipped,cluster}/*.test.js'],
  sortTestFiles: (a, b) => LONGEST.test(b) - LONGEST.test(a) || a.localeCompare(b),
  require: ['./test/runner/register.js'],
  // kubectl and Helm start a quarter faster with fewer garbage collections.
  environmentVariables: { ACK_DOCTOR_TEST_SOURCE: await bundleSource(), GOGC: '400' },
  // Fewer garbage collections, and on one thread, since other test files keep the other cores busy.
  nodeArguments: ['--max-semi-space-size=64', '--single-threaded-gc'],
  workerThreads: false,
  // Two more than the cores, since files often wait. Each cluster test file runs its own control plane.
  concurrency: Math.min(availableParallelism() + 2, 6),
  timeout: '10m',
};
