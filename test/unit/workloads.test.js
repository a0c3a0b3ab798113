import test from 'ava';
import { detectInstaller } from '../../src/domain/ack/controller/installer.ts';
import { asWorkload } from '../../src/domain/ack/controller/workloads.ts';
import { matches } from '../support/matches.js';

const ACK_VARIABLES = [{ name: 'ACK_SYSTEM_NAMESPACE', value: 'ack-system' }];
const DIGEST = `@sha256:${'0'.repeat(64)}`;

function running(image, { name = 'ack-s3-controller', labels, env } = {}) {
  const spec = { template: { spec: { containers: [{ name: 'controller', image, env }] } } };
  return { apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name, labels }, spec };
}

test('a controller from a Kustomize base is known by its image, mirrored or renamed', (t) => {
  const labels = { 'app.kubernetes.io/part-of': 'ack-system' };
  for (const image of ['mirror.example/s3-controller:1.0.4', 'mirror.example/storage:1.0.4']) {
    const deployment = running(image, { labels, env: ACK_VARIABLES });
    matches(t, asWorkload(deployment), { service: 's3', imageVersion: '1.0.4', certain: true });
    t.deepEqual(detectInstaller(deployment), { tool: 'Kustomize' });
  }
});

test("under OLM, the operator's name gives the version of an image that is pinned by digest", (t) => {
  const labels = { 'olm.owner': 'ack-s3-controller.v1.0.14' };
  const deployment = running(`mirror.example/s3-controller${DIGEST}`, { labels, name: 'storage' });
  matches(t, asWorkload(deployment), { service: 's3', imageVersion: '1.0.14' });
  t.deepEqual(detectInstaller(deployment), { tool: 'OLM' });
});

test('the first releases have the service in the tag', (t) => {
  const deployment = running('registry.example/aws-controllers-k8s/controller:rds-v0.0.1', { name: 'rds' });
  matches(t, asWorkload(deployment), { service: 'rds', imageVersion: 'v0.0.1' });
});

test("another project's controller, and a sidecar, are not ACK's", (t) => {
  t.is(asWorkload(running('registry.example/s3-controller:1.0.4', { name: 'minio' })), undefined);
  t.is(asWorkload(running('registry.example/proxy:1.0.4')), undefined);
});
