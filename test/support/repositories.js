// Small repositories, and `check` on them.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { resource, writeFiles, yamlOf } from './builders.js';
import { cleanEnv } from './run.js';

const ack = (service, kind, nameField) => (name, spec, metadata) =>
  resource(name, { [nameField]: name, ...spec }, { service, kind, namespace: 'shop', ...metadata });

export const bucket = ack('s3', 'Bucket', 'name');
export const queue = ack('sqs', 'Queue', 'queueName');
export const kmsKey = ack('kms', 'Key', 'description');
export const table = (name, spec, metadata) =>
  ack('dynamodb', 'Table', 'tableName')(
    name,
    {
      attributeDefinitions: [{ attributeName: 'id', attributeType: 'S' }],
      keySchema: [{ attributeName: 'id', keyType: 'HASH' }],
      billingMode: 'PAY_PER_REQUEST',
      ...spec,
    },
    metadata,
  );

export const RETAIN = { annotations: { 'services.k8s.aws/deletion-policy': 'retain' } };

export function application(name, source, destination = {}) {
  return { apiVersion: 'argoproj.io/v1alpha1', kind: 'Application', metadata: { name }, spec: { source, destination } };
}

/** An Argo CD Application of a controller's chart. */
export function pin(service, version, valuesObject) {
  const source = {
    repoURL: 'registry.example/aws-controllers-k8s',
    chart: `${service}-chart`,
    targetRevision: version,
  };
  return application(`ack-${service}`, { ...source, helm: valuesObject && { valuesObject } });
}

/** Objects become YAML, and text stays as it is. */
export function asTexts(files) {
  return Object.fromEntries(
    Object.entries(files).flatMap(([name, content]) =>
      content === undefined
        ? []
        : [[name, typeof content === 'string' || Buffer.isBuffer(content) ? content : yamlOf(content)]],
    ),
  );
}

/** The chart in this subfolder, as `helm package` makes it. */
export function packageChart(folder, chart) {
  execFileSync('helm', ['package', chart], { cwd: folder, env: cleanEnv(), stdio: 'pipe' });
  return readFileSync(join(folder, `${chart}-1.0.0.tgz`));
}

export function runGit(folder, ...args) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  return execFileSync('git', [...identity, ...args], { cwd: folder, env: cleanEnv(), stdio: 'pipe' });
}

/** A folder with `files`. With `base`, a git repository whose commit has those, and whose work tree has `files` on top. */
export function createRepository(files, base) {
  const folder = writeFiles(asTexts(base ?? {}));
  if (base) {
    const git = (...args) => runGit(folder, ...args);
    git('init');
    git('add', '.');
    git('commit', '--allow-empty', '-m', 'base');
    for (const name of Object.keys(files)) rmSync(join(folder, name), { force: true });
  }
  return writeFiles(asTexts(files), folder);
}
