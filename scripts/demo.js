// Shows the main job on the examples. It reads no kubeconfig and pulls nothing.
import { spawnSync } from 'node:child_process';
import { devNull } from 'node:os';
import { fileURLToPath } from 'node:url';

const cwd = fileURLToPath(new URL('..', import.meta.url));
const examples = ['--from', 'examples/cluster', '--chart', 'examples/dynamodb-chart', '--offline'];

for (const command of [['crds'], ['diff', 'resource']]) {
  console.log(`\n$ kubectl ack-doctor ${[...command, ...examples].join(' ')}`);
  const { status } = spawnSync(process.execPath, ['bin/kubectl-ack_doctor', ...command, ...examples], {
    cwd,
    env: { ...process.env, KUBECONFIG: devNull },
    stdio: 'inherit',
  });
  // 1 means findings, and the examples are there to have some.
  if (status !== 1) process.exitCode = 2;
}
