import test from 'ava';
import { load } from 'js-yaml';
import { readFileSync } from 'node:fs';
import { manifestFile, resource } from '../support/builders.js';
import { useControlPlane } from '../support/control-plane.js';
import { doctor, unwrapped } from '../support/doctor.js';
import { crdsAt, helmInstall } from '../support/upgrades.js';

const cluster = useControlPlane(test);
const namespace = (name) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } });
const arn = (name) => `arn:aws:iam::444455556666:role/${name}`;
const queue = resource('jobs', { queueName: 'jobs' }, { kind: 'Queue', service: 'sqs', namespace: 'shop' });

async function policy(args) {
  const { code, stdout, stderr } = await doctor(cluster, `policy ${args}`);
  const statements = stdout ? JSON.parse(stdout).Statement : [];
  return { code, stdout, stderr: unwrapped(stderr), statements, actions: statements.flatMap(({ Action }) => Action) };
}

test.serial('a cluster with no objects gets no policy', async (t) => {
  await cluster.apply(crdsAt('sqs', '1.5.2'), ['ack-system', 'shop', 'watch'].map(namespace));
  const { code, stdout, stderr } = await policy('sqs');
  t.deepEqual([code, stdout], [2, '']);
  t.regex(stderr, /no sqs objects are in the cluster; give manifests with -f/);
});

test.serial('with no controller in the cluster, the version must be named', async (t) => {
  await cluster.apply(queue);
  const unknown = await policy('');
  t.is(unknown.code, 2);
  t.regex(unknown.stderr, /not checked: the version of sqs was not found; name one with --to/);
  t.is((await policy('--to 1.5.2')).code, 0);
});

test.serial(
  "the policy is for the running version and every namespace's objects, as it is for their files",
  async (t) => {
    await cluster.kubectl(['create', '--field-manager=helm', '-f', manifestFile(helmInstall('sqs', '1.5.2'))]);
    const { code, stdout, stderr } = await policy('sqs');
    t.is(code, 0, stderr);
    t.regex(stderr, /For sqs 1\.5\.2: Queue/);
    t.is(stdout, (await policy(`-f ${manifestFile(queue)} --to 1.5.2`)).stdout);
  },
);

test.serial('a kind whose objects are all read-only needs only reads', async (t) => {
  const annotations = { 'services.k8s.aws/read-only': 'true' };
  await cluster.apply({ ...queue, metadata: { name: 'jobs', namespace: 'watch', annotations } });
  const { actions, stderr } = await policy('-n watch');
  t.deepEqual(actions, ['sqs:GetQueueAttributes', 'sqs:ListQueueTags']);
  t.regex(stderr, /serves only namespace watch.*other namespaces' objects may be denied/);
  t.true((await policy('')).actions.includes('sqs:DeleteQueue'));
});

test.serial(
  "the roles that selectors and the account map name may be assumed, but not another service's",
  async (t) => {
    const selector = (name, group) => ({
      apiVersion: 'services.k8s.aws/v1alpha1',
      kind: 'IAMRoleSelector',
      metadata: { name },
      spec: { arn: arn(name), resourceTypeSelector: [{ group, version: '', kind: '' }] },
    });
    await cluster.apply(selector('queues', 'sqs.services.k8s.aws'), selector('buckets', 's3.services.k8s.aws'), {
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: 'ack-role-account-map', namespace: 'ack-system' },
      data: { 444_455_556_666: arn('mapped'), 's3.444455556666': arn('mapped-buckets'), 777_788_889_999: '*' },
    });
    t.deepEqual((await policy('sqs')).statements.at(-1), {
      Sid: 'AssumeRoles',
      Effect: 'Allow',
      Action: ['sts:AssumeRole', 'sts:TagSession'],
      Resource: [arn('mapped'), arn('queues')],
    });
    const team = await policy('sqs -n shop');
    t.is(team.code, 0, team.stderr);
    t.false(team.actions.includes('sts:AssumeRole'), "one team's role must not assume the others'");
  },
);

test.serial('a refused read never passes for a whole policy', async (t) => {
  const allow = async (user, ...rules) => {
    for (const resources of rules) {
      const name = `${user}-${resources.split(/\W/)[0]}`;
      await cluster.kubectl(['create', 'clusterrole', name, '--verb=get,list', `--resource=${resources}`]);
      await cluster.kubectl(['create', 'clusterrolebinding', name, `--clusterrole=${name}`, `--user=${user}`]);
    }
  };
  await allow('ann', 'customresourcedefinitions,deployments');
  const blind = await policy('sqs --as ann');
  t.deepEqual([blind.code, blind.stdout], [2, '']);
  t.regex(blind.stderr, /cannot read objects of/);

  await allow('ann', 'queues.sqs.services.k8s.aws');
  const partly = await policy('sqs --as ann');
  t.is(partly.code, 2);
  t.true(partly.actions.includes('sqs:CreateQueue'));
  t.regex(partly.stderr, /not checked: objects of iamroleselectors.*not checked: the maps of accounts and teams/);
});

test.serial('the rules that the docs mark for policy are enough', async (t) => {
  const text = readFileSync(new URL('../../docs/least-role.yaml', import.meta.url), 'utf8');
  const marks = [...text.matchAll(/^ {2}# (.*)/gm)].map(([, commands]) => commands.split(', '));
  const role = load(text.replace('s3.services', 'sqs.services'));
  await cluster.apply({ ...role, rules: role.rules.filter((_, index) => marks[index].includes('policy')) });
  await cluster.kubectl(['create', 'clusterrolebinding', 'bea', '--clusterrole=ack-doctor', '--user=bea']);
  const { code, stdout, stderr } = await policy('sqs --as bea');
  t.is(code, 0, stderr);
  t.is(stdout, (await policy('sqs')).stdout);
});
