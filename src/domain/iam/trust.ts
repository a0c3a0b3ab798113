// Reads a role's trust policy.
import { readDataYaml } from '#data';
import { once, unique } from '../../lib/collections.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import { dig, isFields, own, type Fields } from '../../lib/values.ts';
import { isServicePrefix } from './actions.ts';
import { isUnknown } from './json-text.ts';
import { statementsOf, toPatternList } from './policy.ts';
import { matchPrincipal } from './trust-request.ts';
import { matchesAction } from './wildcard.ts';

/** data/role-uses.yaml explains these. */
export interface RoleUse {
  by: string;
  unless?: Record<string, string>;
  tagsIf?: string;
  tagsUnless?: string;
}

interface RoleUses {
  actions: Record<string, string[]>;
  uses: Record<string, Record<string, Record<string, RoleUse>>>;
}

const readRoleUses = (): RoleUses => readDataYaml('role-uses.yaml') as RoleUses;
const DOMAIN = '.amazonaws.com';
/** The end of a service principal, in any partition. */
const REGION_AND_DOMAIN =
  /(?:\.[a-z]+(?:-[a-z]+)+-\d)?\.(?:amazonaws\.(?:com|com\.cn|eu)|(?:c2s|csp\.hci)\.ic\.gov|sc2s\.sgov\.gov|cloud\.adc-e\.uk)$/;

export function listRoleFields(service: string, kind: string): [string, RoleUse][] {
  return Object.entries(own(own(readRoleUses().uses, service), kind) ?? {});
}

/** A principal is a service's name without its domain, or `oidc` or `saml` for any provider of that type. */
export function actionsNeededBy(principal: string): string[] {
  return own(readRoleUses().actions, principal) ?? ['sts:AssumeRole'];
}

export function describePrincipal(principal: string): string {
  return own({ oidc: 'an OIDC provider', saml: 'a SAML provider' }, principal) ?? principal + DOMAIN;
}

/** The statements that may allow something. Undefined if what they allow cannot be told. */
function listAllows(policy: unknown): Fields[] | undefined {
  const statements = statementsOf(policy);
  const isPlain = (statement: unknown): statement is Fields =>
    isFields(statement) && !Object.keys(statement).some((key) => key.startsWith('Not') || isUnknown(key));
  return statements.every(isPlain) ? statements.filter(({ Effect }) => Effect !== 'Deny') : undefined;
}

function findMissing(statements: readonly Fields[], actions: readonly string[]): string[] {
  const allowed = statements.flatMap(({ Action }) => toPatternList(Action));
  return actions.filter((action) => !allowed.some((each) => isUnknown(each) || matchesAction(each, action)));
}

/** Which of the actions no Allow grants to a role or user, even under a Condition. Undefined if that cannot be told. */
export function findUntrustedActions(policy: unknown, principal: string, actions: string[]): string[] | undefined {
  const statements = listAllows(policy)?.filter((each) => matchPrincipal(each, { type: 'AWS', principal }) !== 'no');
  return statements && findMissing(statements, actions);
}

/** The services and providers that a statement names. One that may be any is `*`. */
function principalsOf({ Principal }: Fields): string[] {
  const isAny = (name: string): boolean => name === '' || name === '*' || isUnknown(name);
  const services = toPatternList(dig(Principal, 'Service')).map((name) =>
    isAny(name) ? '*' : name.toLowerCase().replace(REGION_AND_DOMAIN, ''),
  );
  const providers = toPatternList(dig(Principal, 'Federated')).map((name) =>
    name.includes('saml-provider/') ? 'saml' : 'oidc',
  );
  const isOpen = toPatternList(Principal).some(isAny) || toPatternList(dig(Principal, 'AWS')).includes('*');
  return [...services, ...providers, ...(isOpen ? ['*'] : [])];
}

export function listTrustedPrincipals(policy: unknown): string[] {
  return unique(listAllows(policy)?.flatMap(principalsOf) ?? []).filter((each) => each !== '*');
}

/** Which of the actions the policy certainly does not allow to a service or provider. */
export function findActionsDeniedTo(policy: unknown, principal: string, actions: readonly string[]): string[] {
  const statements = listAllows(policy)?.filter((each) =>
    principalsOf(each).some((name) => name === principal || name === '*'),
  );
  // A provider whose ARN is a placeholder may be of either type.
  const mayBeSaml = principal === 'oidc' && statements && findMissing(statements, actionsNeededBy('saml')).length === 0;
  return statements && !mayBeSaml ? findMissing(statements, actions) : [];
}

const knownServices = once(() =>
  unique(
    Object.values(readRoleUses().uses)
      .flatMap((kinds) => Object.values(kinds))
      .flatMap((fields) => Object.values(fields).map(({ by }) => by)),
  ).filter((name) => name !== 'oidc'),
);

/** The service principal that a name is a slip for. AWS publishes no list of them, so any other name may be right. */
export function respellServicePrincipal(name: string): string | undefined {
  const [, service = name, domain = ''] = /^(.*?)(\.a[mz]\w{4,10}(?:\.\w+)?)$/.exec(name) ?? [];
  const isKnown = isServicePrefix(service) || knownServices().includes(service);
  if (domain !== DOMAIN)
    return isKnown && domain !== '.amazon.com' && domain !== '.amazonaws.eu' ? service + DOMAIN : undefined;
  const respelled = isKnown ? undefined : likelySpelling(service, knownServices());
  return respelled && respelled + DOMAIN;
}

export function isAssumeAction(action: string | undefined): boolean {
  return /^sts:(?:AssumeRole|TagSession|SetSourceIdentity)$/i.test(action ?? '');
}
