import test from 'ava';
import { chmodSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { crd, file, resource } from '../support/builders.js';
import { doctor } from '../support/doctor.js';
import { run } from '../support/run.js';
import { useCluster } from '../support/scenario.js';
import { tools } from '../support/tools.js';

const cluster = useCluster(test);

test.serial('kubectl completes commands, flags, types and names', async (t) => {
  await cluster.apply(
    crd(),
    crd({ kind: 'Cluster' }),
    crd({ kind: 'Cluster', service: 'yard' }),
    resource('tools', {}),
    resource('toys', {}, { namespace: 'shop' }),
  );
  const script = file((await doctor(cluster, 'completion')).stdout, 'kubectl_complete-ack_doctor');
  chmodSync(script, 0o755);
  const env = { ...cluster.env, PATH: [dirname(script), cluster.env.PATH].join(delimiter) };
  const EXPECTED = {
    c: ['crds', 'check', 'completion', ':4'],
    'status cr': ['crates', ':4'],
    'wait crate/': ['crate/tools', ':4'],
    'status --contexts t': ['test', ':4'],
    'snapshot ': [':0'],
    'diff ': ['resource', ':4'],
    'why --po': ['--policy', ':4'],
    'crds -o m': ['markdown', 'manifests', ':4'],
    'wait -o s': ['script', ':4'],
    'crds --ignore=crd-st': ['crd-stale', ':4'],
    'crds d': ['depot', ':4'],
    'why -n sh': ['shop', ':4'],
    'why c': ['clusters.depot.services.k8s.aws', 'clusters.yard.services.k8s.aws', 'crates', ':4'],
    'diff resource crate ': ['tools', ':4'],
    'why -n shop crate/': ['crate/toys', ':4'],
    'why --server https://127.0.0.1:1 c': [':4'],
    'diff -f ': [':0'],
  };
  for (const [line, candidates] of Object.entries(EXPECTED)) {
    const { stdout } = await run(tools.kubectl, ['__complete', 'ack-doctor', ...line.split(' ')], { env });
    t.deepEqual(stdout.trim().split('\n'), candidates, line);
  }
});
