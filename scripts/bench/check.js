import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { rebuildReleaseCrds } from '../../src/domain/ack/atlas/crds.ts';
import { newestRelease } from '../../src/domain/ack/atlas/releases.ts';
import { toYaml } from '../../src/lib/yaml.ts';
import { resource, writeFiles } from '../../test/support/builders.js';
import { run } from '../../test/support/run.js';
import { measure, printComparison } from './measure.js';

const SIZES = [1250, 2500, 5000, 10_000];
const COMPARED = 5000;
const SERVICES = ['kms', 's3', 'sqs', 'dynamodb', 'iam'];

const POLICY = JSON.stringify({
  Version: '2012-10-17',
  Statement: [
    { Effect: 'Allow', Principal: { Service: 'pods.eks.amazonaws.com' }, Action: ['sts:AssumeRole', 'sts:TagSession'] },
  ],
});

/** What one application has in AWS. Its queue refers to its key. */
function objectsOf(number) {
  const name = `app-${number}`;
  const namespace = `team-${number % 50}`;
  const tags = [{ key: 'team', value: namespace }];
  const ack = (service, kind, spec) => resource(name, spec, { service, kind, namespace, labels: { app: name } });
  return [
    ack('kms', 'Key', { description: `The key of ${name}`, enableKeyRotation: true }),
    ack('s3', 'Bucket', {
      name: `example-${name}`,
      // One in a hundred is misspelt, so that finding a line and wording a report are timed too.
      [number % 100 === 0 ? 'versionning' : 'versioning']: { status: 'Enabled' },
      publicAccessBlock: { blockPublicACLs: true, blockPublicPolicy: true },
      tagging: { tagSet: tags },
    }),
    ack('sqs', 'Queue', {
      queueName: name,
      visibilityTimeout: '60',
      kmsMasterKeyRef: { from: { name } },
      tags: { team: namespace },
    }),
    ack('dynamodb', 'Table', {
      tableName: name,
      billingMode: 'PAY_PER_REQUEST',
      attributeDefinitions: [{ attributeName: 'id', attributeType: 'S' }],
      keySchema: [{ attributeName: 'id', keyType: 'HASH' }],
      tags,
    }),
    ack('iam', 'Role', { name, assumeRolePolicyDocument: POLICY, maxSessionDuration: 3600, tags }),
  ];
}

/** `size` files of one object each, by their paths. */
export function manifestsOf(size) {
  const objects = Array.from({ length: size / objectsOf(0).length }, (_, number) => objectsOf(number)).flat();
  return Object.fromEntries(
    objects.map((object) => [
      `${object.metadata.namespace}/${object.metadata.name}-${object.kind.toLowerCase()}.yaml`,
      toYaml(object),
    ]),
  );
}

export async function benchCheck(env) {
  const commands = SIZES.map((size) => ({
    args: ['ack-doctor', 'check', writeFiles(manifestsOf(size)), '--offline'],
    exitCode: 1,
  }));
  const ours = await measure(commands, { env, rounds: 3 });
  console.log(`check: ${SIZES.map((size, index) => `${size} files ${ours[index].seconds.toFixed(2)} s`).join(', ')}`);

  await compareWithKubeconform(commands[SIZES.indexOf(COMPARED)], env);

  // In a folder of its own, as `check` would build a kustomization too.
  const files = manifestsOf(COMPARED);
  const overlay = writeFiles({ ...files, 'kustomization.yaml': toYaml({ resources: Object.keys(files) }) });
  const [theirs] = await measure([{ args: ['kustomize', overlay], exitCode: 0 }], { env, rounds: 1, warm: false });
  printComparison(`check, ${COMPARED} files`, ours[SIZES.indexOf(COMPARED)], 'kubectl kustomize', theirs);
}

async function compareWithKubeconform(check, env) {
  const program = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'kubeconform'))
    .find((path) => existsSync(path));
  if (!program) return console.log('skipped: there is no kubeconform on PATH to compare with');
  const files = manifestsOf(COMPARED);
  // A -schema-location replaces the default one, which is a URL, so nothing is downloaded.
  const schemas = join(writeFiles(jsonSchemas()), '{{.Group}}', '{{.ResourceKind}}_{{.ResourceAPIVersion}}.json');
  const args = ['-strict', '-schema-location', schemas, '-output', 'json', check.args[2]];

  const misspelt = Object.keys(files).filter((name) => files[name].includes('versionning'));
  const { findings } = JSON.parse((await run('kubectl', [...check.args, '-o', 'json'], { env })).stdout);
  const { resources } = JSON.parse((await run(program, args, { env })).stdout);
  const namesOf = (paths) => paths.map((path) => basename(path)).sort();
  for (const reported of [
    findings.map(({ location, summary }) => [location.file, summary]),
    resources.map(({ filename, msg }) => [filename, msg]),
  ]) {
    assert.deepEqual(namesOf(reported.map(([file]) => file)), namesOf(misspelt));
    for (const [, message] of reported) assert.match(message, /versionning/);
  }

  const [ours, theirs] = await measure([check, { program, args, exitCode: 1 }], { env, rounds: 5 });
  printComparison(`check, ${COMPARED} files, ${misspelt.length} misspelt`, ours, 'kubeconform', theirs);
}

/** The schemas of the CRDs that `check` uses, by the paths at which kubeconform looks for them. */
function jsonSchemas() {
  // The API server drops an undeclared field, but JSON Schema allows one unless it is told otherwise.
  const close = (_, schema) =>
    schema?.type === 'object' && schema.properties && !schema['x-kubernetes-preserve-unknown-fields']
      ? { additionalProperties: false, ...schema }
      : schema;
  return Object.fromEntries(
    SERVICES.flatMap((service) => rebuildReleaseCrds(service, newestRelease(service).version)).flatMap(({ spec }) =>
      spec.versions.map(({ name, schema }) => [
        `${spec.group}/${spec.names.kind.toLowerCase()}_${name}.json`,
        JSON.stringify(schema.openAPIV3Schema, close),
      ]),
    ),
  );
}
