// IAM's answers about roles and their policies, for the stand-in or for a reader in memory.
import { AwsError } from '../../src/domain/aws/reader.ts';
import { ACCOUNT } from './aws-stand-in.js';

export const ISSUER = 'oidc.eks.eu-west-1.amazonaws.com/id/AB12';
export const roleArn = (name, account = ACCOUNT) => `arn:aws:iam::${account}:role/${name}`;
export const allow = (Action, Resource = '*', rest = {}) => ({ Effect: 'Allow', Action, Resource, ...rest });
export const deny = (Action, Resource = '*', rest = {}) => ({ ...allow(Action, Resource, rest), Effect: 'Deny' });
export const documentOf = (statements) => JSON.stringify({ Version: '2012-10-17', Statement: statements });

export function irsaAccount(service, role = `ack-${service}`) {
  const annotations = { 'eks.amazonaws.com/role-arn': roleArn(role) };
  const metadata = { name: `ack-${service}-controller`, namespace: 'ack-system', annotations };
  return { apiVersion: 'v1', kind: 'ServiceAccount', metadata };
}

export function trustingIrsa(issuer = ISSUER, account = ACCOUNT) {
  return {
    Effect: 'Allow',
    Principal: { Federated: `arn:aws:iam::${account}:oidc-provider/${issuer}` },
    Action: 'sts:AssumeRoleWithWebIdentity',
    Condition: { StringLike: { [`${issuer}:sub`]: 'system:serviceaccount:ack-system:*' } },
  };
}

/**
 * `roles` maps a name to `{ inline, attached, boundary, trust }`. `inline` and `managed` map a policy's name to its
 * statements, and `attached` and `boundary` name managed policies. Those that start with "Amazon" are AWS's own.
 */
export function iamAnswers(roles, managed = {}) {
  const encode = (statements) => encodeURIComponent(documentOf(statements));
  const arnOf = (name) => `arn:aws:iam::${name.startsWith('Amazon') ? 'aws' : ACCOUNT}:policy/${name}`;
  const nameOf = (arn) => arn.split('/').at(-1);
  return {
    'sts:GetCallerIdentity': () => ({ Arn: `arn:aws:iam::${ACCOUNT}:user/tester` }),
    'eks:ListClusters': () => ({ clusters: [] }),
    'iam:GetOpenIDConnectProvider': () => ({ ClientIDList: ['sts.amazonaws.com'] }),
    'iam:GetRole': ({ RoleName }) => {
      const { boundary, trust = trustingIrsa() } = roles[RoleName];
      const PermissionsBoundary = boundary && { PermissionsBoundaryArn: arnOf(boundary) };
      return {
        Role: { RoleName, Arn: roleArn(RoleName), AssumeRolePolicyDocument: encode([trust]), PermissionsBoundary },
      };
    },
    'iam:ListRolePolicies': ({ RoleName }) => ({ PolicyNames: Object.keys(roles[RoleName].inline ?? {}) }),
    'iam:GetRolePolicy': ({ RoleName, PolicyName }) => ({ PolicyDocument: encode(roles[RoleName].inline[PolicyName]) }),
    'iam:ListAttachedRolePolicies': ({ RoleName }) => ({
      AttachedPolicies: (roles[RoleName].attached ?? []).map((name) => ({ PolicyArn: arnOf(name) })),
    }),
    'iam:GetPolicy': ({ PolicyArn }) => {
      const users = Object.values(roles).filter(({ attached }) => attached?.includes(nameOf(PolicyArn)));
      return { Policy: { DefaultVersionId: 'v3', AttachmentCount: users.length } };
    },
    'iam:GetPolicyVersion': ({ PolicyArn, VersionId }) => ({
      PolicyVersion: { Document: encode(VersionId === 'v3' ? managed[nameOf(PolicyArn)] : []) },
    }),
  };
}

/** An operation with no answer is refused. */
export function readerOf(answers) {
  const calls = [];
  return {
    calls,
    async *pages(operation, input) {
      calls.push(operation);
      if (!answers[operation]) throw new AwsError(`forbidden: needs ${operation}`, 'forbidden');
      yield answers[operation](input);
    },
  };
}
