export default {
  // A file of test/unit can also be named to run by itself. The other folders have commands of their own.
  files: ['test/{fast,process,cluster,package}/*.test.js'],
  require: ['./test/support/compile.js'],
  workerThreads: false,
  // Each cluster test file runs its own control plane.
  concurrency: 2,
  timeout: '10m',
};
