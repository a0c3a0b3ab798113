export default {
  files: ['test/**/*.test.js'],
  nodeArguments: ['--import=tsx'],
  workerThreads: false,
  // Each cluster test file runs its own control plane.
  concurrency: 2,
  timeout: '10m',
};
