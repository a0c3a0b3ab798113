// Explains a role that the controller cannot assume. STS answers alike for a missing role and for one with no trust.
import { findSelectedRole } from '../../../domain/ack/controller/role-selectors.ts';
import { parseError } from '../../../domain/ack/errors/parsed-error.ts';
import { adoptionPolicyOf } from '../../../domain/ack/lifecycle/annotations.ts';
import { readResourceMetadata } from '../../../domain/ack/identity/aws-identity.ts';
import { findConditionError, isSynced } from '../../../domain/ack/lifecycle/conditions.ts';
import { ackAnnotation } from '../../../domain/ack/names.ts';
import { parsePrincipal } from '../../../domain/iam/arn.ts';
import { findUntrustedActions, isAssumeAction } from '../../../domain/iam/trust.ts';
import { annotationOf, type KubeObject } from '../../../domain/kube/object.ts';
import { formatSubject, subjectKey, subjectOf, type Subject } from '../../../domain/kube/subject.ts';
import { groupBy, unique, uniqueBy } from '../../../lib/collections.ts';
import { tryParseJson } from '../../../lib/json.ts';
import { listOf } from '../../../lib/phrases.ts';
import { textAt } from '../../../lib/values.ts';
import type { MessageContext } from '../../../model/code.ts';
import type { Facts } from '../../../model/facts.ts';
import { objectRef, type Fix } from '../../../model/fix.ts';
import { awsWouldTell } from '../../shared/aws-hint.ts';
import { findTrustBehind, type DeniedCall } from '../shared/failed-calls.ts';

export interface AssumedRole {
  arn: string;
  /** The denied actions. */
  actions: string[];
  /** The IAMRoleSelectors that choose the role, or the namespaces whose annotation does. */
  chosenBy: Subject[];
  /** The ACK Role object for this role. */
  object?: Subject;
  /**
   * What that object shows, or with --aws what IAM does. `blocks-itself`: it is not created, and needs this same role for that.
   * `untrusted`: its trust policy does not allow the caller the actions in `lacks`.
   */
  state: 'unknown' | 'not-created' | 'blocks-itself' | 'untrusted' | 'trusted';
  lacks?: string[];
}

type RoleFacts = Pick<Facts, 'roleSelectors' | 'roleObjects' | 'roleTrust' | 'namespaces'>;

export function findAssumedRoles(calls: readonly DeniedCall[], facts: RoleFacts): AssumedRole[] | undefined {
  const assuming = calls.filter(({ denial }) => isAssumeAction(denial.action) && parsePrincipal(denial.resource));
  const roles = [...groupBy(assuming, ({ denial }) => denial.resource ?? '')].map(([arn, group]): AssumedRole => {
    const actions = unique(group.flatMap(({ denial }) => denial.action ?? []));
    const failing = group.flatMap(({ error }) => error.resource?.object ?? []);
    const sources = failing.flatMap((object) => findRoleSource(object, arn, facts) ?? []);
    const role = { arn, actions, chosenBy: uniqueBy(sources, formatSubject) };
    if (findTrustBehind(group[0], facts.roleTrust)?.faults.length === 0) return { ...role, state: 'trusted' };
    const object = findRoleObject(arn, facts.roleObjects);
    if (!object) return { ...role, state: 'unknown' };
    const known = { ...role, object: subjectOf(object) };
    if (!arnOf(object)) {
      const isBlocked = failing.some((each) => subjectKey(subjectOf(each)) === subjectKey(known.object));
      return { ...known, state: isBlocked ? 'blocks-itself' : 'not-created' };
    }
    // Only a synced object's spec is known to be what IAM has.
    const [{ identity, denial }] = group;
    const policy = isSynced(object) && tryParseJson(textAt(object.spec, 'assumeRolePolicyDocument') ?? '');
    const lacks =
      identity && findUntrustedActions(policy, denial.principal ?? '', unique(['sts:AssumeRole', ...actions]));
    if (!lacks) return { ...known, state: 'unknown' };
    return lacks.length > 0 ? { ...known, state: 'untrusted', lacks } : { ...known, state: 'trusted' };
  });
  return roles.length > 0 ? roles : undefined;
}

const arnOf = (object: KubeObject): string | undefined => readResourceMetadata(object, 'arn');

export function findRoleObject(arn: string, objects: readonly KubeObject[]): KubeObject | undefined {
  const { name, account } = parsePrincipal(arn) ?? {};
  const wouldCreate = (object: KubeObject): boolean =>
    !arnOf(object) &&
    !mayFindExisting(object) &&
    textAt(object.spec, 'name') === name &&
    (readResourceMetadata(object, 'ownerAccountID') ?? account) === account;
  return objects.find((object) => arnOf(object) === arn) ?? objects.find(wouldCreate);
}

/** An object that adopts, or that met "already exists", has no ARN although the role is there. */
function mayFindExisting(object: KubeObject): boolean {
  const error = findConditionError(object)?.text;
  const adopts = adoptionPolicyOf(object) !== undefined;
  return adopts || (error !== undefined && parseError(error).kind === 'already-exists');
}

/** The IAMRoleSelector, or the namespace whose annotation leads to a role map. */
function findRoleSource(
  object: KubeObject,
  arn: string,
  { roleSelectors, namespaces }: RoleFacts,
): Subject | undefined {
  const selected = findSelectedRole(object);
  const matching = roleSelectors.get(object)?.find(({ spec }) => textAt(spec, 'arn') === arn);
  const selector = matching?.metadata.name ?? (selected?.role === arn ? selected.selector : undefined);
  if (selector) return { kind: 'IAMRoleSelector', name: selector };
  const namespace = namespaces.get(object.metadata.namespace ?? '');
  const isMapped =
    annotationOf(namespace, ackAnnotation('team-id')) !== undefined ||
    annotationOf(namespace, ackAnnotation('owner-account-id')) === parsePrincipal(arn)?.account;
  return namespace && isMapped ? subjectOf(namespace) : undefined;
}

function nameOf({ arn }: AssumedRole): string {
  return parsePrincipal(arn)?.name ?? arn;
}

function deniesOnlyTags({ actions }: AssumedRole): boolean {
  return !actions.some((action) => /AssumeRole/i.test(action));
}

export function describeAssumedRole(role: AssumedRole, caller: string): string {
  const object = role.object ? formatSubject(role.object) : '';
  const unknown = deniesOnlyTags(role)
    ? `its trust policy or the caller's own does not allow ${listOf(role.actions)}`
    : role.object
      ? `${object} created it, so it may not trust the caller`
      : 'that role may not exist, or may not trust the caller';
  const causes: Record<AssumedRole['state'], string> = {
    unknown,
    'not-created': `${object} has not created it yet`,
    'blocks-itself': `${object} has not created it yet, and cannot, since it is told to use that same role`,
    untrusted: `the trust policy in ${object} does not allow ${listOf(role.lacks ?? [])} to the caller`,
    trusted: object
      ? `${object} trusts the caller, so the caller's own policy, a Condition or a Deny refuses`
      : "that role exists and trusts the caller, so the refusal is on the caller's side",
  };
  return `${caller} cannot assume role ${nameOf(role)}: ${causes[role.state]}.`;
}

export function describeRoleSource(role: AssumedRole, context: MessageContext): string[] {
  const sources = role.chosenBy.map((source) =>
    source.kind === 'Namespace' ? `the role map's entry for namespace ${source.name}` : formatSubject(source),
  );
  return [
    ...(sources.length > 0 ? [`Role ${nameOf(role)} is chosen by ${listOf(sources)}.`] : []),
    ...(role.state === 'unknown' ? awsWouldTell(`checks role ${nameOf(role)} and its trust policy`, context) : []),
  ];
}

export function assumedRoleFix(role: AssumedRole, who: string): Fix {
  const { state, object, arn, actions, lacks = [] } = role;
  const source = object ? formatSubject(object) : '';
  const needed = unique(['sts:AssumeRole', ...actions]);
  const allow = (listed: readonly string[]): string =>
    `${listOf(listed)} to ${who}${[...listed, ...actions].includes('sts:TagSession') ? '' : ' (and sts:TagSession, for Pod Identity or a Capability)'}`;
  const ownPolicy = `a policy of ${who} allows ${listOf(needed)} on ${arn}`;
  const ifMade = `If the role exists all the same, its trust policy must allow ${allow(needed)}.`;
  const exists = object || deniesOnlyTags(role);
  const trustPolicy = exists
    ? `the trust policy of role ${nameOf(role)}`
    : `the role exists (\`aws iam get-role\` in account ${parsePrincipal(arn)?.account}), or create it; that its trust policy`;
  const texts: Record<AssumedRole['state'], string> = {
    unknown: `Check in this order that ${trustPolicy} allows ${allow(needed)}; and that the caller's own policy allows that on ${arn}.`,
    'not-created': `Get ${source} to sync first: \`kubectl ack-doctor why\` on it says what holds it up. ${ifMade}`,
    'blocks-itself': `Have ${source} created with a role that exists: keep it out of what chooses ${nameOf(role)}, or create that role outside ACK. ${ifMade}`,
    untrusted: `In spec.assumeRolePolicyDocument of ${source}, allow ${allow(lacks)}.`,
    trusted: `Check that ${ownPolicy}, and that ${object ? `the request meets any Condition in the trust policy of ${source}` : "no boundary or organization's policy forbids that"}.`,
  };
  const targets = object && state === 'untrusted' ? [objectRef('roles.iam.services.k8s.aws', object)] : undefined;
  return { stage: 'aws', text: texts[state], targets };
}
