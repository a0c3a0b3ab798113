import { arnOf, objectsOf, policy, ref, tags, trustOf } from './format.js';

const READ = { Action: 's3:GetObject', Resource: 'arn:aws:s3:::shop/*' };

const retag = (noun, input) => ({
  change: [`Tag${noun}`, { ...input, 'Tags.member.1.Key': 'team', 'Tags.member.1.Value': 'console' }],
  changes: 'tags',
});

const byName = (noun) =>
  function byHand({ spec }) {
    const input = { [`${noun}Name`]: spec.name };
    return { read: [`Get${noun}`, input], remove: [`Delete${noun}`, input], ...(spec.tags && retag(noun, input)) };
  };

export default function stack(namespace) {
  const iam = (kind, name, spec) => objectsOf('iam', namespace)(kind, name, { name: `${namespace}-${name}`, ...spec });
  const team = { tags: tags('shop') };
  const update = { tags: tags('platform') };
  return [
    {
      object: iam('Policy', 'read', { description: 'Reads', path: '/', policyDocument: policy(READ), ...team }),
      namedBy: 'name',
      update: { policyDocument: policy({ ...READ, Action: 's3:GetObjectVersion' }) },
      createOnly: [{ description: 'Reads the shop' }, { path: '/shop/' }],
      bad: [
        { policyDocument: policy({ Action: READ.Action }) },
        { policyDocument: policy({ ...READ, Resource: 'shop/*' }) },
        { policyDocument: policy({ ...READ, Action: 'GetObject' }) },
      ],
      byHand: (stored) => ({
        read: ['GetPolicy', { PolicyArn: arnOf(stored) }],
        ...retag('Policy', { PolicyArn: arnOf(stored) }),
        remove: ['DeletePolicy', { PolicyArn: arnOf(stored) }],
      }),
    },
    {
      object: iam('Role', 'app', {
        description: 'The shop',
        path: '/',
        maxSessionDuration: 3600,
        assumeRolePolicyDocument: trustOf('ec2.amazonaws.com'),
        policyRefs: [ref('read')],
        ...team,
      }),
      namedBy: 'name',
      update: { maxSessionDuration: 7200 },
      createOnly: [{ path: '/shop/' }],
      bad: [
        { policies: ['arn:aws:iam::aws:policy/AmazonS3ReadOnly'], policyRefs: null },
        { permissionsBoundary: 'developer-boundary' },
        { inlinePolicies: { logs: policy({ Action: 'logs:PutLogEvents' }) } },
        { maxSessionDuration: 60 },
      ],
      conflicting: [{ 'tags.1': { key: 'Team', value: 'web' } }],
      byHand: (stored) => ({
        ...byName('Role')(stored),
        change: ['UpdateRole', { RoleName: stored.spec.name, Description: 'The shop', MaxSessionDuration: 14_400 }],
        changes: 'maxSessionDuration',
      }),
    },
    {
      object: iam('InstanceProfile', 'servers', { roleRef: ref('app'), ...team }),
      namedBy: 'name',
      update,
      bad: [{ role: `${namespace}-application`, roleRef: null }],
      byHand: byName('InstanceProfile'),
    },
    {
      object: iam('User', 'deployer', team),
      namedBy: 'name',
      update,
      bad: [{ policies: ['ReadOnlyAccess'] }, { path: 'robots' }],
      byHand: byName('User'),
    },
    {
      object: iam('Group', 'support', { policyRefs: [ref('read')] }),
      namedBy: 'name',
      update: { inlinePolicies: { read: policy(READ) } },
      bad: [{ inlinePolicies: { read: policy({ ...READ, Effect: 'Permit' }) } }],
      byHand: byName('Group'),
    },
    {
      object: objectsOf('iam', namespace)('ServiceLinkedRole', 'scaling', {
        awsServiceName: 'autoscaling.amazonaws.com',
        customSuffix: namespace,
        description: 'Scaling',
      }),
      update: { description: 'Scaling of the shop' },
    },
    {
      object: objectsOf('iam', namespace)('OpenIDConnectProvider', 'ci', {
        url: `https://${namespace}.ci.example`,
        clientIDs: ['sts.amazonaws.com'],
        // It has no tags, since moto's answer to the create omits them, and the controller then drops them from the spec.
        thumbprints: ['a'.repeat(40)],
      }),
      namedBy: 'url',
      update: { thumbprints: ['b'.repeat(40)] },
      bad: [{ url: `${namespace}.ci.example` }, { thumbprints: [`${'AA:'.repeat(19)}AA`] }],
      byHand(stored) {
        const input = { OpenIDConnectProviderArn: arnOf(stored) };
        return {
          read: ['GetOpenIDConnectProvider', input],
          remove: ['DeleteOpenIDConnectProvider', input],
        };
      },
    },
  ];
}
