// The rules that predict a refusal stay quiet about what AWS has accepted, and about what a snapshot masks.
import test from 'ava';
import { leaseOf, managed, synced } from '../support/ack-objects.js';
import { resource } from '../support/builders.js';
import { report } from '../support/doctor.js';
import { withCrds } from '../support/engine.js';
import { applyWithStatus } from '../support/kubelet.js';
import { matches } from '../support/matches.js';
import { useCluster } from '../support/scenario.js';
import { runSnapshot } from '../support/snapshots.js';

const cluster = useCluster(test);
const ROLE = { service: 'iam', kind: 'Role' };
const DATABASE = { service: 'rds', kind: 'DBInstance' };
const RULES = ['aws-rule-broken', 'document-invalid', 'iam-action-unknown', 'trust-incomplete'];

const policy = (...Statement) => JSON.stringify({ Version: '2012-10-17', Statement });
const trusts = (Principal, Condition) => ({ Effect: 'Allow', Action: 'sts:AssumeRole', Principal, Condition });
// The account's quota was raised, and the controller wrote the zone into the spec.
const LARGE_ROLE = {
  assumeRolePolicyDocument: policy(...Array(30).fill(trusts({ Service: 'pods.eks.amazonaws.com' }))),
  inlinePolicies: { read: policy({ Effect: 'Allow', Action: 's3:HeadObject', Resource: '*' }) },
};
const MULTI_AZ = { multiAZ: true, availabilityZone: 'eu-west-1a' };

const alarms = ({ findings }) =>
  findings
    .filter(({ code, severity }) => RULES.includes(code) && severity !== 'info')
    .map(({ code, subject }) => `${subject.name} ${code}`)
    .sort();

test.serial('only an object that no controller has seen is held to the rules, also in a snapshot', async (t) => {
  const condition = { ...synced, lastTransitionTime: new Date(Date.now() + 60_000).toISOString() };
  const accepted = [managed('synced', LARGE_ROLE, condition, ROLE), managed('synced', MULTI_AZ, condition, DATABASE)];
  const copies = (name, keep) =>
    accepted.map(({ apiVersion, kind, metadata, spec }) => ({
      apiVersion,
      kind,
      metadata: { name, namespace: metadata.namespace, finalizers: keep ? metadata.finalizers : [] },
      spec,
    }));
  const partner = policy(trusts({ AWS: '444455556666' }, { StringEquals: { 'sts:ExternalId': 'partner-canary' } }));
  const withSecret = resource('masked', { assumeRolePolicyDocument: partner }, ROLE);

  await cluster.apply(withCrds(accepted).filter(({ kind }) => kind === 'CustomResourceDefinition'));
  await cluster.crdChangesServed();
  await cluster.apply(['iam', 'rds'].map((service) => leaseOf(service)));
  await applyWithStatus(cluster, accepted);
  await cluster.apply([...copies('restored', true), ...copies('new', false), withSecret]);

  const live = alarms(await report(cluster, 'why -A'));
  t.deepEqual(
    live,
    RULES.map((code) => `new ${code}`),
  );
  matches(t, await report(cluster, 'wait roles.iam.services.k8s.aws/synced dbinstance/synced --timeout 0'), {
    code: 0,
    outcome: 'ready',
  });

  const { path, text } = await runSnapshot(cluster);
  t.notRegex(text, /canary/);
  t.deepEqual(alarms(await report(cluster, ['why', '-A', '--from', path])), live);
});
