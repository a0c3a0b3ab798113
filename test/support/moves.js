// A small stack for `export`, with real CRDs and the statuses that its controllers would write.
import { managed, synced } from './ack-objects.js';
import { crdsAt, releaseDeployment } from './upgrades.js';

export const VERSIONS = { ec2: '1.15.1', rds: '1.9.3', sqs: '1.5.2' };
export const ACK = 'services.k8s.aws';
export const LAST_SECRET = `rds.${ACK}/last-applied-secret-reference`;

export const namespace = (name, annotations) => ({
  apiVersion: 'v1',
  kind: 'Namespace',
  metadata: { name, annotations },
});

export const secret = (name) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name, namespace: 'shop' },
  stringData: { password: `canary-${name}` },
});

/** The controllers, and the CRDs of these kinds. */
export function controllers(kinds, { versions = VERSIONS, env } = {}) {
  const crds = Object.entries(versions)
    .flatMap(([service, version]) => crdsAt(service, version))
    .filter(({ spec }) => kinds.includes(spec.names.kind));
  return [
    ...new Map(crds.map((crd) => [crd.metadata.name, crd])).values(),
    namespace('ack-system'),
    ...Object.entries(versions).map(([service, version]) => releaseDeployment(service, version, { env })),
  ];
}

export function stored(type, name, spec, { status, conditions = synced, ...metadata } = {}) {
  const [service, kind] = type.split(' ');
  const object = managed(name, spec, conditions, { service, kind, namespace: 'shop', ...metadata });
  return { ...object, status: { ...object.status, ...status } };
}

export const vpc = (options) =>
  stored('ec2 VPC', 'main', { cidrBlocks: ['10.0.0.0/16'] }, { status: { vpcID: 'vpc-0a1b2c3d' }, ...options });

export const subnet = (name, options) =>
  stored(
    'ec2 Subnet',
    name,
    { cidrBlock: '10.0.1.0/24', vpcRef: { from: { name: 'main', namespace: 'shop' } } },
    { status: { subnetID: `subnet-0${name}` }, ...options },
  );

export const database = (name, options) =>
  stored(
    'rds DBInstance',
    name,
    {
      dbInstanceIdentifier: name,
      dbInstanceClass: 'db.t4g.micro',
      engine: 'postgres',
      masterUserPassword: { namespace: 'shop', name, key: 'password' },
    },
    { annotations: { [LAST_SECRET]: `shop/${name}.password` }, ...options },
  );

export const queue = (options) =>
  stored(
    'sqs Queue',
    'orders',
    { queueName: 'orders' },
    { status: { queueURL: 'https://sqs.eu-west-1.amazonaws.com/111122223333/orders' }, ...options },
  );
