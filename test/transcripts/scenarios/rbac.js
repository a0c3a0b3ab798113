// Kubernetes permissions.
import { roleWithBinding, yamlOf } from '../../support/builders.js';
import { accessOf, installed, onDump, queueCrd } from './shop.js';

const sqsWith = (access) => onDump('rbac', [queueCrd(), installed('sqs', '1.2.0', [queueCrd()], { access })]);

const reading = (...resources) => ({ apiGroups: [''], resources, verbs: ['get', 'list'] });

export const installer = roleWithBinding(
  'installer',
  [
    {
      apiGroups: ['rbac.authorization.k8s.io'],
      resources: ['clusterroles', 'clusterrolebindings', 'roles', 'rolebindings'],
      verbs: ['get', 'create', 'update', 'patch'],
    },
    reading('pods'),
  ],
  { name: 'installer', namespace: 'ops' },
);

const agent = { name: 'metrics-agent', namespace: 'monitoring' };
const [agentRole] = roleWithBinding('metrics-agent', [reading('pods', 'nodes')], agent);

const installing = (...objects) =>
  onDump('rbac --service-account ops/installer -f metrics-agent.yaml', installer, {
    files: { 'metrics-agent.yaml': yamlOf(...objects) },
  });

const [, bindingWithoutRole] = roleWithBinding(
  'queue-secrets',
  [],
  { name: 'ack-sqs-controller', namespace: 'ack-system' },
  'shop',
);

export const RBAC = {
  'rbac-missing': sqsWith(accessOf('sqs', [queueCrd()], ['get', 'list', 'patch'])),

  'rbac-missing.logs': onDump('rbac --logs operator.log', installer, {
    files: {
      'operator.log':
        'E0301 10:00:00.000000       1 reflector.go:150] secrets is forbidden: User "system:serviceaccount:ops:installer" cannot list resource "secrets" in API group "" in the namespace "shop"\n',
    },
  }),

  'rbac-escalation': installing(agentRole),

  'rbac-escalation.several': installing(
    roleWithBinding('metrics-agent', [reading('pods', 'nodes', 'nodes/proxy')], agent),
    roleWithBinding('metrics-agent-tokens', [reading('secrets')], agent, 'monitoring'),
    { apiVersion: 'v1', kind: 'ServiceAccount', metadata: agent },
  ),

  'rbac-escalation.message': {
    args: [
      'rbac',
      '--message',
      'clusterroles.rbac.authorization.k8s.io "metrics-agent" is forbidden: user "system:serviceaccount:ops:installer" (groups=["system:serviceaccounts" "system:authenticated"]) is attempting to grant RBAC permissions not currently held: {APIGroups:[""], Resources:["nodes"], Verbs:["get" "list"]}',
      '--from',
      'cluster.yaml',
    ],
    files: { 'cluster.yaml': yamlOf(installer) },
  },

  'rbac-dangling-binding': sqsWith([...accessOf('sqs', [queueCrd()]), bindingWithoutRole]),
};
