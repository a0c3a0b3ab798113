// Words what --aws found wrong with a role, and how to repair it.
import type { RoleFault, RoleSource } from '../../../domain/aws/role.ts';
import { findPlaceholders, parseArn } from '../../../domain/iam/arn.ts';
import { hasWildcard } from '../../../domain/iam/wildcard.ts';
import { formatSubject, type Subject } from '../../../domain/kube/subject.ts';
import { unique } from '../../../lib/collections.ts';
import { toJson } from '../../../lib/json.ts';
import { listOf } from '../../../lib/phrases.ts';
import type { Fields } from '../../../lib/values.ts';
import { objectRef, type Fix } from '../../../model/fix.ts';
import type { Message } from '../../../model/message.ts';
import { restartFixes } from '../../shared/restart.ts';

/** A role that cannot be assumed. */
export interface FaultyRole {
  arn: string;
  source: RoleSource;
  faults: RoleFault[];
  /** The statements that the trust policy needs, each for one caller. */
  trustStatements: Fields[];
  /** The objects that have the ARN. */
  namedIn: Subject[];
  /** The ACK Role object for this role. */
  object?: Subject;
  /** For IRSA: the token's audience. */
  audience?: string;
  /** The role that a new pod would get, if that is another. */
  nextArn?: string;
}

const SUMMARIES: Record<RoleFault['cause'], string> = {
  'role-missing': 'The role does not exist.',
  'role-arn-malformed': "That is not a role's ARN.",
  'role-arn-differs': 'The role is named by a wrong ARN: its path and its case count.',
  'provider-missing': "IAM has no OIDC provider for this cluster's issuer.",
  'provider-audience': "The cluster's OIDC provider in IAM does not list the token's audience.",
  'trust-issuer': "Its trust policy does not admit this cluster's issuer.",
  'trust-subject': "Its trust policy does not admit the controller's service account (the token's subject).",
  'trust-audience': "Its trust policy does not admit the token's audience.",
  'trust-principal': 'Its trust policy does not name the caller.',
  'trust-action': 'Its trust policy lacks an action that the caller needs.',
  'trust-condition': 'The caller does not meet a condition of its trust policy.',
  'trust-denied': 'Its trust policy denies the caller.',
};

function describeFault({ cause, statement = 0, operator, key, expected, found }: RoleFault): string[] {
  const [at, listed] = [`Statement ${statement + 1}`, listOf(found) || 'none'];
  if (key) {
    const needsLike = expected !== null && operator?.includes('StringEquals') && found.some(hasWildcard);
    const claim = { 'trust-subject': 'sub', 'trust-audience': 'aud' }[cause as string];
    const lacks = key.startsWith('https://')
      ? 'No request has that key: it must not begin with https://.'
      : 'The request has no such key.';
    return [
      `${at} has ${operator} ${listed} for ${claim ?? key}.`,
      expected === null ? lacks : `The ${claim ? 'token' : 'request'} has ${expected}.`,
      ...(needsLike ? ['Only StringLike reads * as a wildcard.'] : []),
    ];
  }
  if (cause === 'role-missing') return [`IAM has no ${expected}.`];
  if (cause === 'role-arn-malformed') return [`${toJson(expected)} lacks the form arn:aws:iam::ACCOUNT:role/NAME.`];
  if (cause === 'role-arn-differs') return [`The controller asks for ${expected}.`, `IAM has ${listed}.`];
  if (cause === 'provider-missing') return [`No provider is registered for ${expected}.`];
  if (cause === 'provider-audience') return [`The token is for ${expected}; the provider's client ids: ${listed}.`];
  if (cause === 'trust-action') return [`${at} allows ${listed}, and not ${expected}.`];
  if (cause === 'trust-denied') return [`${at} denies ${listed} to ${expected}.`];
  const deleted = found.filter((name) => /^A[RI][OD]A[A-Z\d]+$/.test(name));
  return [
    `It must name ${expected}.`,
    `It names ${listOf(found) || 'no one'}.`,
    ...deleted.map((id) => `${id} is a deleted principal. One made again under its name does not inherit the trust.`),
  ];
}

function formatPlace({ source, namedIn }: FaultyRole): string {
  const places = listOf(namedIn.map(formatSubject));
  if (source === 'pod-identity') return 'the Pod Identity association';
  if (source === 'capability') return 'the EKS Capability';
  if (source !== 'irsa') return places || 'the IAMRoleSelector or role map';
  return `${namedIn[0]?.kind === 'Deployment' ? 'AWS_ROLE_ARN' : 'the eks.amazonaws.com/role-arn annotation'} of ${places}`;
}

export function describeFaultyRole(role: FaultyRole): Required<Pick<Message, 'summary' | 'evidence'>> {
  const { faults, source, nextArn } = role;
  const origin = nextArn
    ? "The controller's pod got this role when it was created."
    : `The role is set in ${formatPlace(role)}.`;
  return {
    summary: SUMMARIES[faults[0]?.cause ?? 'role-missing'],
    evidence: [...faults.flatMap(describeFault), ...(source === 'denial' ? [] : [origin])],
  };
}

export function faultyRoleFixes(role: FaultyRole, name: string, deployments: readonly Subject[]): Fix[] {
  const { arn, source, faults, trustStatements, object, audience, nextArn } = role;
  const restart = (text: string): Fix[] => restartFixes(text, 'restart-for-credentials', deployments);
  if (nextArn) return restart(`Restart the controller, as only a new pod gets ${nextArn}`);
  const place = formatPlace(role);
  const inAws = (text: string, snippet?: string): Fix => ({ stage: 'aws', text, snippet });
  const correct = (text: string): Fix[] => [
    inAws(text),
    ...(source === 'irsa' ? restart('Restart the controller, as only a new pod gets the ARN') : []),
  ];
  const fillIn = unique(findPlaceholders(toJson(trustStatements)))
    .map((each) => ` For ${each} put that of the controller's token${each === '<issuer>' ? ', without https://' : ''}.`)
    .join('');

  const fixes = faults.flatMap(({ cause, expected, found, statement = 0 }): Fix[] => {
    if (cause === 'role-arn-malformed') return correct(`Put the role's whole ARN in ${place}.`);
    if (cause === 'role-arn-differs') return correct(`Put ${found[0]} in ${place}.`);
    if (cause === 'provider-missing')
      return [
        inAws(
          `In account ${parseArn(arn)?.account}, create an IAM OIDC provider for ${expected}, with the client id ${audience ?? "that is the token's audience"}. AWS must be able to reach that address.`,
        ),
      ];
    if (cause === 'provider-audience')
      return [inAws(`Add the client id ${expected} to the cluster's IAM OIDC provider, and keep its others.`)];
    if (cause === 'trust-denied')
      return [
        inAws(
          `Ask the owner of role ${name} about the Deny in statement ${statement + 1} of its trust policy. It may be deliberate, and no Allow overrides it.`,
        ),
      ];
    if (cause !== 'role-missing') return [];
    if (object)
      return [
        inAws(
          `Get ${formatSubject(object)} to create the role: \`kubectl ack-doctor why\` on it says what holds it up. It cannot while it is reconciled under that same role.`,
        ),
      ];
    const text = `Correct the ARN in ${place}${source === 'irsa' ? ' and restart the controller' : ''}, or create role ${name}`;
    const policy = toJson({ Version: '2012-10-17', Statement: trustStatements }, 2);
    return [trustStatements.length > 0 ? inAws(`${text} with this trust policy.${fillIn}`, policy) : inAws(`${text}.`)];
  });
  if (trustStatements.length === 0 || faults[0]?.cause === 'role-missing') return fixes;
  const policy = object
    ? `spec.assumeRolePolicyDocument of ${formatSubject(object)}`
    : `the trust policy of role ${name}`;
  const add = inAws(
    `If that is the right role, add this to ${policy}. Keep the statements that others may use.${fillIn}`,
    trustStatements.map((each) => toJson(each, 2)).join(',\n'),
  );
  return [...fixes, { ...add, targets: object && [objectRef('roles.iam.services.k8s.aws', object)] }];
}
