// With --aws, against the stand-in for EKS: the roles of a Pod Identity association and of a Capability.
import { readFileSync } from 'node:fs';
import test from 'ava';
import { ACCOUNT, awsError, awsStandIn, paged } from '../support/aws-stand-in.js';
import { accountOf, crd, deployment, file, resource } from '../support/builders.js';
import { report } from '../support/doctor.js';
import { useCluster } from '../support/scenario.js';

const cluster = useCluster(test);
const ROLE = `arn:aws:iam::${ACCOUNT}:role/ack`;
const CLUSTER = `arn:aws:eks:eu-north-1:${ACCOUNT}:cluster/prod`;

/** The API server is on loopback, as behind a tunnel, so only the context's name leads to the cluster. */
async function diagnose(t, Service, Action, handlers) {
  const AssumeRolePolicyDocument = encodeURIComponent(
    JSON.stringify({ Statement: [{ Effect: 'Allow', Principal: { Service }, Action }] }),
  );
  const aws = await awsStandIn(t, {
    'eks:DescribeCluster': { cluster: { name: 'prod', arn: CLUSTER, identity: { oidc: { issuer: cluster.server } } } },
    'iam:GetRole': Service
      ? { Role: { Arn: ROLE, RoleName: 'ack', AssumeRolePolicyDocument } }
      : awsError('NoSuchEntity'),
    ...handlers,
  });
  const KUBECONFIG = file(readFileSync(cluster.kubeconfig, 'utf8'), 'kubeconfig');
  await cluster.kubectl(['config', 'rename-context', 'test', CLUSTER], { env: { KUBECONFIG } });
  const { withCode, notChecked } = await report(cluster, 'why -A --aws', { env: { ...aws.env, KUBECONFIG } });
  t.true(aws.calls.every(({ action, region }) => !action.startsWith('eks:') || region === 'eu-north-1'));
  t.false(aws.actions().includes('eks:ListClusters'));
  return [
    ...withCode('aws-credentials').map(({ details }) => details.cause),
    ...notChecked.flatMap(({ code }) => (code === 'role-unknown' ? code : [])),
  ];
}

const BOTH = ['sts:AssumeRole', 'sts:TagSession'];

test.serial('the role of a Pod Identity association is checked, on whichever page it is', async (t) => {
  await cluster.apply(
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'ack-system' } },
    crd(),
    accountOf(),
    deployment(),
  );
  const association = { namespace: 'ack-system', serviceAccount: 'ack-depot-controller', associationId: 'a-1' };
  const handlers = {
    'eks:ListPodIdentityAssociations': paged({ associations: [] }, { associations: [association] }),
    'eks:DescribePodIdentityAssociation': { association: { ...association, roleArn: ROLE } },
  };
  t.deepEqual(await diagnose(t, 'pods.eks.amazonaws.com', BOTH, handlers), []);
  t.deepEqual(await diagnose(t, 'pods.eks.amazonaws.com', 'sts:AssumeRole', handlers), ['trust-action']);
  t.deepEqual(await diagnose(t, undefined, BOTH, handlers), ['role-missing']);
  t.deepEqual(await diagnose(t, 'pods.eks.amazonaws.com', BOTH, {}), ['role-unknown']);
});

test.serial("the role of the ACK Capability is checked, and not another Capability's", async (t) => {
  await cluster.apply(crd());
  await cluster.crdChangesServed();
  await cluster.apply(resource('one', {}, { namespace: 'default' }));
  const handlers = {
    'eks:ListCapabilities': paged(
      { capabilities: [{ type: 'KRO', capabilityName: 'kro' }] },
      { capabilities: [{ type: 'ACK', capabilityName: 'ack' }] },
    ),
    'eks:DescribeCapability': ({ capabilityName }) => ({
      capability: { status: 'ACTIVE', roleArn: ROLE.replace(/ack$/, capabilityName) },
    }),
  };
  t.deepEqual(await diagnose(t, 'capabilities.eks.amazonaws.com', BOTH, handlers), []);
  t.deepEqual(await diagnose(t, 'pods.eks.amazonaws.com', BOTH, handlers), ['trust-principal']);
});
