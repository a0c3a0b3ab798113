import { gzipSync } from 'node:zlib';
import pLimit from 'p-limit';
import { denial, managed, recoverable, synced } from '../../test/support/ack-objects.js';
import { successBody } from '../../test/support/admin-api.js';
import { yamlOf } from '../../test/support/builders.js';
import { measure, printComparison } from './measure.js';

const RELEASES = 200;
const tags = [{ key: 'team', value: 'payments' }];
const KINDS = [
  ['s3', 'Bucket', (name) => ({ name, versioning: { status: 'Enabled' }, tagging: { tagSet: tags } })],
  ['sqs', 'Queue', (name) => ({ queueName: name, visibilityTimeout: '60', tags: { team: 'payments' } })],
  ['sns', 'Topic', (name) => ({ name, displayName: name, tags })],
  ['iam', 'Role', (name) => ({ name, assumeRolePolicyDocument: '{"Version":"2012-10-17","Statement":[]}', tags })],
  [
    'dynamodb',
    'Table',
    (name) => ({
      tableName: name,
      attributeDefinitions: [{ attributeName: 'id', attributeType: 'S' }],
      keySchema: [{ attributeName: 'id', keyType: 'HASH' }],
      tags,
    }),
  ],
];

/** One in twenty is denied by IAM, and one in a hundred has lost a field. */
function objectOf(release, index) {
  const [service, kind, specOf] = KINDS[index % KINDS.length];
  const name = `app-${release}-${index}`;
  const serial = release + index * 7;
  const condition =
    serial % 20 === 0
      ? recoverable(denial(`${service}:Describe${kind}`, `arn:aws:${service}:us-east-1:111122223333:${name}`))
      : synced;
  const annotations = { 'meta.helm.sh/release-name': `app-${release}`, 'meta.helm.sh/release-namespace': 'default' };
  const stored = managed(name, specOf(name), condition, { service, kind, annotations, aws: { region: 'us-east-1' } });
  const spec = serial % 100 === 1 ? { ...stored.spec, notAField: true } : stored.spec;
  return { stored, written: { apiVersion: stored.apiVersion, kind, metadata: { name }, spec } };
}

/** In Helm's format. Installing this many objects with Helm itself would take too long. */
export function recordOf(release, objects) {
  const name = `app-${release}`;
  const payload = {
    name,
    namespace: 'default',
    version: 1,
    info: { status: 'deployed' },
    chart: { metadata: { name: 'app', version: '1.0.0' } },
    manifest: yamlOf(objects),
  };
  const labels = { owner: 'helm', name, status: 'deployed', version: '1' };
  const metadata = { name: `sh.helm.release.v1.${name}.v1`, namespace: 'default', labels };
  return {
    apiVersion: 'v1',
    kind: 'Secret',
    type: 'helm.sh/release.v1',
    metadata,
    stringData: { release: gzipSync(JSON.stringify(payload)).toString('base64') },
  };
}

/** Brings the cluster from `existing` objects up to `total`. */
export async function populate({ api, apply }, existing, total) {
  const send = async (...request) => successBody(await api(...request));
  await pLimit(8).map(Array(RELEASES).keys(), async (release) => {
    const objects = Array.from({ length: total / RELEASES }, (_, index) => objectOf(release, index));
    await apply(
      recordOf(
        release,
        objects.map(({ written }) => written),
      ),
    );
    for (const { stored } of objects.slice(existing / RELEASES)) {
      const path = `/apis/${stored.apiVersion}/namespaces/default/${stored.kind.toLowerCase()}s`;
      const created = await send('POST', path, stored);
      await send('PUT', `${path}/${stored.metadata.name}/status`, { ...created, status: stored.status });
    }
  });
}

/** The whole diagnosis beside kubectl get of every ACK kind. */
export async function benchScale(cluster, env) {
  const { stdout } = await cluster.kubectl(['get', 'crds', '-o', 'jsonpath={.items[*].metadata.name}']);
  const commands = [
    { args: ['ack-doctor', '--offline'], exitCode: 1 },
    { args: ['get', stdout.trim().replaceAll(' ', ','), '-A', '-o', 'json'], exitCode: 0 },
  ];
  for (const [existing, total] of [
    [0, 2000],
    [2000, 20_000],
  ]) {
    await populate(cluster, existing, total);
    const [ours, theirs] = await measure(commands, { env, rounds: 3 });
    printComparison(`the whole diagnosis, ${total} objects`, ours, 'kubectl get', theirs);
  }
}
