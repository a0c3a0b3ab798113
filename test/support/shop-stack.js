// A stack over five services, as their controllers leave it, for the tests of `tree`.
import { createHash } from 'node:crypto';
import { managed, synced } from './ack-objects.js';
import { accountOf, deployment } from './builders.js';
import { withCrds } from './engine.js';

export const POLICY = 'services.k8s.aws/deletion-policy';
export const RETAIN = { annotations: { [POLICY]: 'retain' } };
export const ref = (name, namespace) => ({ from: { name, namespace } });
export const namespaceNamed = (name, annotations) => ({
  apiVersion: 'v1',
  kind: 'Namespace',
  metadata: { name, annotations },
});

const VERSIONS = { apigatewayv2: '1.1.0', ec2: '1.4.0', iam: '1.4.0', rds: '1.4.10', s3: '1.0.30', sqs: '1.1.7' };
const EC2_IDS = { VPC: ['vpcID', 'vpc'], Subnet: ['subnetID', 'subnet'], SecurityGroup: ['id', 'sg'] };

/** `type` is a service and a kind. */
export function inAws(type, name, spec = {}, options = {}) {
  const [service, kind] = type.split(' ');
  const [field, prefix] = EC2_IDS[kind] ?? [];
  const id = field ? `${prefix}-0${createHash('sha256').update(name).digest('hex').slice(0, 16)}` : name;
  const aws = { arn: `arn:aws:${service}:eu-west-1:111122223333:${kind.toLowerCase()}/${id}` };
  const object = managed(name, spec, synced, { service, kind, namespace: 'shop', aws, ...options });
  return { ...object, status: { ...object.status, ...(field && { [field]: id }) } };
}

export const bucket = (name, options) => inAws('s3 Bucket', name, { name }, options);

export function controllersFor(objects, options) {
  return Object.entries(VERSIONS)
    .filter(([service]) => objects.some(({ apiVersion }) => apiVersion.startsWith(`${service}.`)))
    .flatMap(([service, version]) => [deployment({ service, version, ...options }), accountOf(service)]);
}

/** The CRDs, namespaces and controllers that the objects need. */
export function setUpFor(objects, options) {
  const crds = withCrds(objects).filter(({ kind }) => kind === 'CustomResourceDefinition');
  const namespaces = new Set(['ack-system', 'shop', ...objects.flatMap(({ metadata }) => metadata.namespace ?? [])]);
  return [
    ...new Map(crds.map((each) => [each.metadata.name, each])).values(),
    ...[...namespaces].map((name) => namespaceNamed(name)),
    ...controllersFor(objects, options),
  ];
}

/** 25 objects, each named with `prefix`. */
export function shopStack(prefix = '') {
  const named = (name) => prefix + name;
  const subnets = ['public', 'private', 'database'].flatMap((tier) =>
    ['a', 'b', 'c'].map((zone) => named(`${tier}-${zone}`)),
  );
  const vpcRef = ref(named('main'));
  return [
    inAws('ec2 VPC', named('main')),
    ...subnets.map((name) => inAws('ec2 Subnet', name, { vpcRef })),
    ...['web', 'api', 'db'].map((name) => inAws('ec2 SecurityGroup', named(name), { name: named(name), vpcRef })),
    inAws('rds DBSubnetGroup', named('db'), {
      name: named('db'),
      subnetRefs: subnets.slice(6).map((name) => ref(name)),
    }),
    inAws('rds DBInstance', named('orders'), {
      dbInstanceIdentifier: named('orders'),
      dbSubnetGroupRef: ref(named('db')),
      vpcSecurityGroupRefs: [ref(named('db'))],
    }),
    inAws('iam Policy', named('app'), { name: named('app') }),
    ...['web', 'api', 'worker'].map((name) =>
      inAws('iam Role', named(name), { name: named(name), policyRefs: [ref(named('app'))] }),
    ),
    bucket(named('assets')),
    bucket(named('exports')),
    bucket(named('invoices'), RETAIN),
    ...['jobs', 'mail', 'retries'].map((name) => inAws('sqs Queue', named(name), { queueName: named(name) })),
  ];
}
