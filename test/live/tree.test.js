// Under each way of setting the policy, what `tree` says is held to what deleting the namespace removes from moto.
import { setTimeout as sleep } from 'node:timers/promises';
import test from 'ava';
import { keepAttachedPolicies } from '../lab/healthy-slow-aws.js';
import { waitFor } from '../support/daemon.js';
import { doctor, paste, report } from '../support/doctor.js';
import { errorAnswer } from './support/aws-request.js';
import { annotated } from './support/manifests.js';
import { startNamespaceController } from './support/namespaces.js';
import { needing } from './support/releases.js';
import { SHOP_RELEASES, deploy, idOf, resourcesOf, runShopControllers, shop } from './support/shop.js';
import { useStage } from './support/stage.js';

const stage = useStage(test);
const scenario = needing(test, ...SHOP_RELEASES);

const POLICY = 'services.k8s.aws/deletion-policy';
const policy = (value) => annotated({ 'deletion-policy': value });
const everything = () => true;
const nothing = () => false;

const KEPT_CHILDREN = ['Subnet/private', 'Role/app', 'DBSnapshot/before-launch', 'Queue/jobs'];
const isKeptChild = (id) => KEPT_CHILDREN.includes(id);
const isQueue = (id) => id.startsWith('Queue/');

/** By namespace: its `annotations`, the `metadata` of each object, and which resources someone who knows ACK expects to be `kept`. */
const WAYS = {
  plain: { title: 'no policy', kept: nothing },
  object: { title: "the object's annotation", metadata: () => policy('retain'), kept: everything },
  namespace: {
    title: "the namespace's annotation, which the queues override",
    annotations: Object.fromEntries(SHOP_RELEASES.map((each) => [`${each?.service}.${POLICY}`, 'retain'])),
    metadata: (id) => isQueue(id) && policy('delete'),
    kept: (id) => !isQueue(id),
  },
  observed: { title: 'read-only', metadata: () => annotated({ 'read-only': 'true' }), kept: everything },
  ignored: { title: 'a namespace annotation that ACK ignores', annotations: { [POLICY]: 'retain' }, kept: nothing },
  mixed: {
    title: 'kept children of deleted parents',
    metadata: (id) => isKeptChild(id) && policy('retain'),
    kept: isKeptChild,
    blocked: ['VPC/main', 'RouteTable/routes', 'Policy/read'],
  },
  protected: { title: "tree's own command", pastes: true, kept: everything },
  flag: { title: "the controller's flag", values: { deletionPolicy: 'retain' }, kept: everything },
};

/** By namespace: its `resources` in moto, and the `rows` that `tree` gave before the deletion. */
const stacks = {};

async function create(namespace, { annotations, metadata }) {
  await stage.namespace(namespace, annotations);
  const parts = shop(namespace);
  const deployed = await deploy(stage, parts);
  // A read-only object creates nothing, so each gets its metadata afterwards.
  for (const object of deployed) await stage.patch(object, { metadata: metadata?.(idOf(object)) || {} });
  stacks[namespace] = { deployed, resources: resourcesOf(stage.aws, parts, deployed) };
}

async function predictAndDelete(t, namespaces) {
  await stage.node.report();
  for (const namespace of namespaces) {
    const stack = stacks[namespace];
    t.deepEqual(await stack.resources.existing(), stack.deployed.map(idOf).toSorted());
    if (WAYS[namespace].pastes) {
      const { stdout } = await doctor(stage.cluster, `tree -n ${namespace}`);
      await paste(stage.cluster, [/^ +kubectl annotate (?:.*\\\n)*.*/m.exec(stdout)[0]]);
    }
    stack.rows = (await report(stage.cluster, `tree -n ${namespace}`)).objects;
  }
  t.teardown(startNamespaceController(stage.cluster).stop);
  await stage.cluster.kubectl(['delete', 'namespace', '--wait=false', ...namespaces]);

  const isBlocked = ({ metadata: { namespace, name }, kind }) =>
    stacks[namespace].rows.some((row) => row.kind === kind && row.name === name && row.blockedBy.length > 0);
  const left = async () => (await stage.objects()).filter(({ metadata }) => namespaces.includes(metadata.namespace));
  const going = async () => (await left()).filter((object) => !isBlocked(object));
  // Deletions wait for one another, so the time limit is on each that goes, and not on all.
  for (let objects = await going(); objects.length > 0; objects = await going()) {
    await sleep(2000);
    const oneHasGone = async () => (await going()).length < objects.length;
    await waitFor(`one of ${objects.map(idOf).join(', ')} to go`, oneHasGone, { longestPause: 2000 });
  }
  const remaining = await left();
  for (const namespace of namespaces)
    stacks[namespace].stuck = remaining.filter(({ metadata }) => metadata.namespace === namespace).map(idOf);
}

function holdToMoto(namespace) {
  const { title, kept, blocked = [] } = WAYS[namespace];
  scenario(`with ${title}, moto loses what tree said`, async (t) => {
    const { deployed, resources, rows, stuck } = stacks[namespace];
    const ids = deployed.map(idOf).toSorted();
    const said = (check) => ids.filter((id) => check(rows.find((row) => idOf(row) === id)));
    const existing = await resources.existing();
    t.deepEqual(
      said(({ onDelete }) => onDelete === 'kept'),
      ids.filter(kept),
    );
    t.deepEqual(
      said(({ onDelete }) => onDelete === 'deleted'),
      ids.filter((id) => !kept(id)),
    );

    // moto refuses fewer deletions than AWS, so of those that tree says may be refused, only some are.
    const doubted = said(({ blockedBy }) => blockedBy.length > 0);
    const refused = existing.filter((id) => !kept(id));
    t.deepEqual(existing.filter(kept), ids.filter(kept));
    t.deepEqual(refused, blocked.toSorted());
    t.deepEqual(
      refused.filter((id) => !doubted.includes(id) || !stuck.includes(id)),
      [],
    );
    t.is(doubted.length > 0, blocked.length > 0);
  });
}

/** AWS keeps a parameter group that is in use. moto deletes it, and then fails to describe or delete its instance. */
function keepUsedParameterGroups(aws) {
  aws.intercept('rds:DeleteDBParameterGroup', async (call, forward) => {
    const { output } = await aws.ask('rds', 'DescribeDBInstances');
    if (!output.includes(`<DBParameterGroupName>${call.input.DBParameterGroupName}<`)) return forward();
    return errorAnswer(call, 400, 'InvalidDBParameterGroupState', 'The parameter group is in use.');
  });
}

const byDefault = Object.keys(WAYS).filter((namespace) => !WAYS[namespace].values);

scenario('the stacks are deployed, and their namespaces deleted', async (t) => {
  await runShopControllers(stage);
  keepAttachedPolicies(stage.aws);
  keepUsedParameterGroups(stage.aws);
  await Promise.all(Object.entries(WAYS).map(([namespace, way]) => create(namespace, way)));
  await predictAndDelete(t, byDefault);
});

byDefault.forEach(holdToMoto);

scenario('the controllers are set to retain, and the last namespace is deleted', async (t) => {
  await runShopControllers(stage, WAYS.flag.values);
  await predictAndDelete(t, ['flag']);
});

holdToMoto('flag');
