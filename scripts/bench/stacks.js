// Dumps of synced ec2, sqs and iam objects, in the shapes on which `tree` or `export` could take quadratic time.
import { rebuildReleaseCrds } from '../../src/domain/ack/atlas/crds.ts';
import { newestRelease } from '../../src/domain/ack/atlas/releases.ts';
import { managed, podOf, recoverable, synced } from '../../test/support/ack-objects.js';
import { accountOf, applied, deployment, jsonFile } from '../../test/support/builders.js';
import { times } from '../../test/support/costly-inputs.js';
import { write } from '../../test/support/synced-objects.js';
import { recordOf } from './scale.js';

const SERVICES = ['ec2', 'iam', 'sqs'];
const RETAINED = { annotations: { 'services.k8s.aws/deletion-policy': 'retain' } };
const READER = { namespace: 'readers', annotations: { 'services.k8s.aws/read-only': 'true' } };
const HELM = { annotations: { 'meta.helm.sh/release-name': 'app-0', 'meta.helm.sh/release-namespace': 'default' } };
const tags = [{ key: 'team', value: 'payments' }];
const ref = (name) => ({ from: { name } });
const inVpc = (n) => ({ vpcRef: ref(`vpc-${n}`) });
const idOf = (prefix, n) => `${prefix}-${n.toString(16).padStart(17, '0')}`;
const SHARED_VPC = idOf('vpc', 0);
const ago = (seconds) => new Date(Date.now() - seconds * 1000).toISOString().replace(/\.\d+/, '');
const toWritten = ({ apiVersion, kind, metadata: { name, namespace }, spec }) => ({
  apiVersion,
  kind,
  metadata: { name, namespace },
  spec,
});

function stored(service, kind, name, spec, { arn, ...status }, { condition = synced, ...metadata } = {}) {
  const managedFields = [
    { ...write('kubectl-client-side-apply', 0, { spec: Object.keys(spec) }), time: ago(3600) },
    { ...write('controller', 0, { status: ['conditions'] }), time: ago(60), subresource: 'status' },
  ];
  const object = managed(name, spec, condition, { service, kind, aws: { arn }, managedFields, ...metadata });
  const lastApplied = applied(toWritten(object), spec).metadata;
  return { ...object, metadata: { ...lastApplied, ...object.metadata }, status: { ...object.status, ...status } };
}

const vpc = (n, options, vpcID = idOf('vpc', n)) =>
  stored('ec2', 'VPC', `vpc-${n}`, { cidrBlocks: ['10.0.0.0/16'], tags }, { vpcID }, options);

/** `parent` has its `vpcRef` or its `vpcID`. */
function subnet(n, parent, options) {
  const spec = { cidrBlock: `10.0.${n >> 4}.${(n % 16) * 16}/28`, ...parent, tags };
  return stored('ec2', 'Subnet', `subnet-${n}`, spec, { subnetID: idOf('subnet', n) }, options);
}

/** A security group that admits the traffic of the one that `peer` numbers. */
function group(n, peer, options) {
  const rule = { ipProtocol: 'tcp', fromPort: 443, toPort: 443, userIDGroupPairs: [{ groupRef: ref(`sg-${peer}`) }] };
  const spec = { name: `app-${n}`, description: 'An app', vpcID: SHARED_VPC, ingressRules: [rule] };
  return stored('ec2', 'SecurityGroup', `sg-${n}`, spec, { id: idOf('sg', n) }, options);
}

function queue(n, options) {
  const queueName = `app-${n}`;
  const status = {
    arn: `arn:aws:sqs:eu-west-1:111122223333:${queueName}`,
    queueURL: `https://sqs.eu-west-1.amazonaws.com/111122223333/${queueName}`,
  };
  return stored('sqs', 'Queue', `queue-${n}`, { queueName, visibilityTimeout: '60' }, status, options);
}

function role(n, options) {
  const spec = { name: `app-${n}`, assumeRolePolicyDocument: '{"Version":"2012-10-17","Statement":[]}', tags };
  return stored('iam', 'Role', `role-${n}`, spec, { arn: `arn:aws:iam::111122223333:role/app-${n}` }, options);
}

const apps = (count, optionsOf) =>
  times(count / 4, (n) => [
    vpc(n, optionsOf(n)),
    subnet(n, inVpc(n), optionsOf(n)),
    queue(n, optionsOf(n)),
    role(n, optionsOf(n)),
  ]).flat();

const THROTTLED = { condition: recoverable('RequestLimitExceeded: Request limit exceeded.') };
const halves = (count, make) => times(count / 2, make).flat();

/** `objects` makes about `count` objects. The scope is the namespace `default`, and exit codes are 0, unless given. */
export const STACKS = {
  'one parent': { objects: (count) => [vpc(0), ...times(count, (n) => subnet(n, inVpc(0)))] },
  'a chain': { objects: (count) => times(count, (n) => group(n, Math.min(n + 1, count - 1))) },
  'a cycle': { objects: (count) => times(count, (n) => group(n, (n + 1) % count)) },
  // A third of the objects manage one VPC, a third only read it, and a third use it by its id.
  'one AWS resource': {
    objects: (count) =>
      times(count / 3, (n) => [
        vpc(n, {}, SHARED_VPC),
        vpc(n, READER, SHARED_VPC),
        subnet(n, { vpcID: SHARED_VPC }),
      ]).flat(),
    exitCodes: { tree: 1, export: 1 },
  },
  'half left out': {
    objects: (count) => halves(count, (n) => [subnet(n, inVpc(n)), vpc(n, THROTTLED)]),
    exitCodes: { tree: 1, export: 1 },
  },
  'kept children': { objects: (count) => halves(count, (n) => [vpc(n), subnet(n, inVpc(n), RETAINED)]) },
  'many namespaces': { objects: (count) => apps(count, (n) => ({ namespace: `team-${n}` })), scope: ['-A'] },
  'one Helm release': {
    objects: (count) => {
      const objects = apps(count, () => HELM);
      const { stringData, ...record } = recordOf(0, objects.map(toWritten));
      return [...objects, { ...record, data: { release: btoa(stringData.release) } }];
    },
    treeFlags: ['--release', 'app-0'],
  },
};

/** Writes the objects to a file, with their namespaces, CRDs and controllers. */
export function dumpOf(objects) {
  const names = new Set(objects.map(({ metadata }) => metadata.namespace));
  const namespaces = [...names].map((name) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } }));
  const installs = SERVICES.flatMap((service) => {
    const { version } = newestRelease(service);
    const controller = deployment({ service, version });
    return [...rebuildReleaseCrds(service, version), controller, podOf(controller), accountOf(service)];
  });
  return jsonFile(namespaces, installs, objects);
}
