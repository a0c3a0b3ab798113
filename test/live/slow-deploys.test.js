// Many deploys at once, each in its own namespace, against an AWS that takes its time. `wait` has its default grace.
import test from 'ava';
import { chart, manifestFile, resource } from '../support/builders.js';
import { waitFor } from '../support/daemon.js';
import { report } from '../support/doctor.js';
import { install } from '../support/scenario.js';
import { REGION } from './support/aws.js';
import { holdInState, refuse } from './support/delays.js';
import { annotated, manifest } from './support/manifests.js';
import { current, needing } from './support/releases.js';
import { conditionOf, isSynced, useStage } from './support/stage.js';

const stage = useStage(test);
const scenario = needing(test, current.ec2, current.rds, current.sqs);
const GRACE_MS = 30_000;
/** ACK tries again 41, 82, 164 and 328 seconds after a first failure, and each link of a chain may just miss one try. */
const SLOW_MS = 70_000;

async function start(t) {
  for (const release of [current.ec2, current.rds, current.sqs])
    if (!stage.node.podOf(release.service)) await stage.run(release, { 'reconcile.defaultResyncPeriod': 36000 });
  t.teardown(stage.node.keepReporting());
}

const ref = (name) => ({ from: { name } });
const maker = (service) => (kind, namespace, name, spec) => resource(name, spec, { kind, service, namespace });
const [ec2, rds] = [maker('ec2'), maker('rds')];
const queue = (namespace, spec, metadata) => manifest('Queue', namespace, 'jobs', spec, metadata);
const vpc = (namespace) => ec2('VPC', namespace, 'net', { cidrBlocks: ['10.0.0.0/16'] });
const subnet = (namespace, zone, spec) =>
  ec2('Subnet', namespace, zone, {
    vpcRef: ref('net'),
    availabilityZone: REGION + zone,
    cidrBlock: `10.0.${zone.codePointAt(0)}.0/24`,
    ...spec,
  });
const gateway = (namespace) => [
  vpc(namespace),
  subnet(namespace, 'a'),
  ec2('ElasticIPAddress', namespace, 'out', {}),
  ec2('NATGateway', namespace, 'out', { allocationRef: ref('out'), subnetRef: ref('a') }),
  ec2('RouteTable', namespace, 'inner', {
    vpcRef: ref('net'),
    routes: [{ destinationCIDRBlock: '0.0.0.0/0', natGatewayRef: ref('out') }],
  }),
  subnet(namespace, 'b', { routeTableRefs: [ref('inner')] }),
];
const database = (namespace) =>
  rds('DBInstance', namespace, 'db', {
    dbInstanceIdentifier: `${namespace}-db`,
    dbInstanceClass: 'db.t4g.micro',
    engine: 'postgres',
    allocatedStorage: 20,
    masterUsername: 'owner',
    masterUserPassword: { namespace, name: 'login', key: 'password' },
  });
const core = (kind, namespace, name, rest) => ({ apiVersion: 'v1', kind, metadata: { namespace, name }, ...rest });
const login = (namespace) => core('Secret', namespace, 'login', { stringData: { password: 'invented-password' } });
const fieldExport = (namespace, from, kind) => ({
  apiVersion: 'services.k8s.aws/v1alpha1',
  kind: 'FieldExport',
  metadata: { namespace, name: 'out' },
  spec: { from, to: { kind, name: 'out', key: 'value' } },
});

const HEALTHY = {
  nat(namespace) {
    holdInState(stage.aws, namespace, 'NATGateway', 'pending', SLOW_MS);
    return gateway(namespace);
  },
  vpc(namespace) {
    // As while the VPC that this one replaces is still being deleted.
    refuse(
      stage.aws,
      namespace,
      'ec2:CreateVpc',
      'VpcLimitExceeded',
      'The maximum number of VPCs has been reached.',
      SLOW_MS,
    );
    const group = { name: namespace, description: 'inner', subnetRefs: [ref('a'), ref('b')] };
    return [
      vpc(namespace),
      subnet(namespace, 'a'),
      subnet(namespace, 'b'),
      rds('DBSubnetGroup', namespace, 'in', group),
    ];
  },
  db(namespace) {
    holdInState(stage.aws, namespace, 'DBInstance', 'creating', SLOW_MS);
    return [login(namespace), database(namespace)];
  },
  queue(namespace) {
    const message = 'You must wait 60 seconds after deleting a queue before you can create another with the same name.';
    refuse(stage.aws, namespace, 'sqs:CreateQueue', 'QueueDeletedRecently', message, SLOW_MS);
    return [queue(namespace)];
  },
};

const viaHelm = (helm) => (objects, namespace) =>
  install(stage.cluster, 'app', chart({ name: 'app', templates: objects }), { namespace, helm });
const serverSide = (objects) => stage.apply(objects, '--server-side');
/** How each is deployed, and whether the user of `wait` has rights in that namespace alone. */
const WAYS = [
  [(objects) => stage.apply(objects), false],
  [serverSide, false],
  [viaHelm('helm3'), false],
  [viaHelm('helm4'), false],
  [serverSide, true],
];

async function tenantOf(namespace) {
  const rbac = { apiVersion: 'rbac.authorization.k8s.io/v1', metadata: { namespace, name: 'ci' } };
  const apiGroups = ['ec2', 'rds', 'sqs'].map((service) => `${service}.services.k8s.aws`);
  await stage.cluster.apply(
    { ...rbac, kind: 'Role', rules: [{ apiGroups, resources: ['*'], verbs: ['get', 'list'] }] },
    {
      ...rbac,
      kind: 'RoleBinding',
      roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'Role', name: 'ci' },
      subjects: [{ kind: 'ServiceAccount', namespace, name: 'ci' }],
    },
  );
  return { env: { KUBECONFIG: await stage.cluster.kubeconfigFor(namespace, 'ci') } };
}

const wait = (objects, timeout, options) =>
  report(stage.cluster, ['wait', '-f', manifestFile(objects), '--timeout', timeout], options);
const causesIn = ({ objects = [] }) =>
  objects.flatMap(({ subject, cause }) => (cause ? `${subject.kind}: ${cause}` : []));
const syncedAt = (stored) => Date.parse(conditionOf(stored, 'ACK.ResourceSynced').lastTransitionTime);

scenario('20 of 20 healthy deploys with slow dependencies pass (imitated)', async (t) => {
  t.timeout(20 * 60_000);
  await start(t);
  const deploys = Object.entries(HEALTHY).flatMap(([name, objectsIn]) =>
    WAYS.map(async ([deploy, isTenant], index) => {
      const namespace = `${name}${index}`;
      const objects = objectsIn(namespace);
      await stage.namespace(namespace);
      const options = isTenant ? await tenantOf(namespace) : {};
      await deploy(objects, namespace);
      const result = await wait(objects, '15m', options);
      const stored = await Promise.all(objects.filter(({ spec }) => spec).map((object) => stage.get(object)));
      return { namespace, code: result.code, causes: causesIn(result), stored };
    }),
  );
  const results = await Promise.all(deploys);
  t.is(results.length, 20);
  t.deepEqual(
    results.map(({ namespace, code, causes, stored }) => [namespace, code, causes, stored.every(isSynced)]),
    results.map(({ namespace }) => [namespace, 0, [], true]),
  );

  const backOffs = results.flatMap(({ stored }) => {
    const slow = stored.find(({ kind }) => kind === 'NATGateway') ?? stored.find(({ kind }) => kind === 'VPC');
    return slow ? Math.max(...stored.map(syncedAt)) - syncedAt(slow) : [];
  });
  t.log(`seconds of back-off after the slow dependency was synced: ${backOffs.map((ms) => ms / 1000).join(', ')}`);
  t.true(backOffs.filter((ms) => ms > GRACE_MS).length >= backOffs.length / 2);
});

async function deployed(...objects) {
  await stage.apply(objects);
  return objects;
}

async function synced(object) {
  await stage.apply(object);
  await stage.until(object, isSynced);
  // A status that is written again within its second stays the same.
  const time = syncedAt(await stage.get(object));
  await waitFor('the next second', () => Date.now() > time + 2000);
}

const denialOf = (action) =>
  `User: arn:aws:sts::123456789012:assumed-role/ack/1 is not authorized to perform: ${action} on resource: * because no identity-based policy allows the ${action} action`;

/** By namespace: the exit code, the cause, and what is deployed. Exit 2 is for what might yet mend. */
const BROKEN = {
  dangling: [1, /cannot find VPC net/, (namespace) => deployed(subnet(namespace, 'a'))],
  twofold: [1, /cannot use VPC/, (namespace) => deployed(vpc(namespace), subnet(namespace, 'a', { vpcID: 'vpc-1' }))],
  secretless: [1, /cannot read Secret login/, (namespace) => deployed(database(namespace))],
  misspelt: [1, /^$/, (namespace) => deployed(queue(namespace, { visibiltyTimeout: '5' }))],
  unprotected: [
    1,
    /retain or read-only is ignored/,
    (namespace) =>
      deployed(queue(namespace, {}, { annotations: { 'sqs.services.k8s.aws/deletion-policy': 'retain' } })),
  ],
  unadoptable: [
    1,
    /adoption cannot work/,
    (namespace) => deployed(queue(namespace, {}, annotated({ 'adoption-policy': 'adopt-only' }))),
  ],
  refused: [
    1,
    /InvalidAttributeValue|bad value/,
    (namespace) => {
      refuse(stage.aws, namespace, 'sqs:CreateQueue', 'InvalidAttributeValue', 'Invalid value for the parameter.');
      return deployed(queue(namespace));
    },
  ],
  denied: [
    1,
    /IAM denies sqs:CreateQueue/,
    (namespace) => {
      refuse(stage.aws, namespace, 'sqs:CreateQueue', 'AccessDeniedException', denialOf('sqs:CreateQueue'));
      return deployed(queue(namespace));
    },
  ],
  taken: [
    1,
    /already exists/,
    async (namespace) => {
      const input = { DBParameterGroupName: namespace, DBParameterGroupFamily: 'postgres16', Description: 'theirs' };
      await stage.aws.ask('rds', 'CreateDBParameterGroup', { ...input, Version: '2014-10-31' });
      return deployed(
        rds('DBParameterGroup', namespace, 'own', { name: namespace, family: 'postgres16', description: 'ours' }),
      );
    },
  ],
  failed: [
    1,
    /NATGateway: failed in AWS/,
    (namespace) => {
      holdInState(stage.aws, namespace, 'NATGateway', 'failed');
      return deployed(...gateway(namespace));
    },
  ],
  endless: [
    2,
    /creating in AWS/,
    (namespace) => {
      holdInState(stage.aws, namespace, 'DBInstance', 'creating');
      return deployed(login(namespace), database(namespace));
    },
  ],
  unexported: [
    1,
    /FieldExport: its target lacks the value/,
    async (namespace) => {
      const resource = { group: 'sqs.services.k8s.aws', kind: 'Queue', name: 'jobs' };
      const early = fieldExport(namespace, { resource, path: '.status.queueURL' }, 'configmap');
      // This runtime never comes back to an export whose source was not there at first.
      await deployed(core('ConfigMap', namespace, 'out'), early);
      await stage.until(early, ({ metadata }) => metadata.finalizers);
      await new Promise((resolve) => void setTimeout(resolve, 2000));
      return [early, ...(await deployed(queue(namespace)))];
    },
  ],
  unapplied: [
    2,
    /deletion-policy.* is not yet as in the file/,
    async (namespace) => {
      await synced(queue(namespace));
      return [queue(namespace, {}, annotated({ 'deletion-policy': 'retain' }))];
    },
  ],
  moved: [
    1,
    /another region/,
    async (namespace) => {
      await synced(queue(namespace));
      return deployed(queue(namespace, { delaySeconds: '5' }, annotated({ region: 'us-east-2' })));
    },
  ],
  stuck: [
    2,
    /Queue: /,
    async (namespace) => {
      await synced(queue(namespace));
      refuse(stage.aws, namespace, 'sqs:SetQueueAttributes', 'OverLimit', 'The action violates a limit.');
      return deployed(queue(namespace, { delaySeconds: '5' }));
    },
  ],
};

scenario('none of the broken deploys passes (imitated)', async (t) => {
  await start(t);
  const outcomes = Object.entries(BROKEN).map(async ([namespace, [code, cause, deploy]]) => {
    await stage.namespace(namespace);
    const result = await wait(await deploy(namespace), code === 1 ? '5m' : '75s');
    const causes = causesIn(result).join('; ');
    return [namespace, result.code, cause.test(causes) || causes];
  });
  t.deepEqual(
    await Promise.all(outcomes),
    Object.entries(BROKEN).map(([namespace, [code]]) => [namespace, code, true]),
  );
});

scenario('a FieldExport passes once it is written, to a ConfigMap or a Secret', async (t) => {
  await start(t);
  for (const kind of ['ConfigMap', 'Secret']) {
    const namespace = kind.toLowerCase();
    await stage.namespace(namespace);
    await synced(queue(namespace));
    const resource = { group: 'sqs.services.k8s.aws', kind: 'Queue', name: 'jobs' };
    const path = kind === 'Secret' ? '.status.queueURL' : '.status.queueURL | ascii_upcase';
    const objects = await deployed(core(kind, namespace, 'out'), fieldExport(namespace, { resource, path }, namespace));
    t.is((await wait(objects, '1m')).code, 0, kind);
  }
});
