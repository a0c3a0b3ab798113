// Finds out whether each role in use exists, and admits the one that assumes it.
import { assumeRoleRequest, webIdentityRequest } from '../../domain/aws/role-requests.ts';
import { isRoleArn, type IamRole, type RoleFault, type RoleInUse, type RoleTrust } from '../../domain/aws/role.ts';
import { evaluateTrust, listIssuers, type TrustVerdict } from '../../domain/iam/trust-request.ts';
import type { Sources } from '../sources.ts';
import type { AwsSession } from './session.ts';

const UNKNOWN_ISSUER = '<issuer>';

/** A role that could not be read, or whose trust cannot be told, is left out, and is a gap. */
export async function checkRoleTrust(roles: readonly RoleInUse[], sources: Sources): Promise<RoleTrust[]> {
  const { aws } = sources;
  // The caller in a denial did get its credentials.
  const assumed = roles.filter(({ source, denied }) => source !== 'denial' || denied);
  return aws ? (await Promise.all(assumed.map((role) => checkRole(role, aws, sources)))).flat() : [];
}

async function checkRole(role: RoleInUse, aws: AwsSession, sources: Sources): Promise<RoleTrust[]> {
  const { arn, found, source, association, assumedBy } = role;
  if (!found) return [];
  if (!isRoleArn(arn)) return [{ role, faults: [{ cause: 'role-arn-malformed', expected: arn, found: [] }] }];
  const policy = found === 'absent' ? { Statement: [] } : found.trustPolicy;
  const cluster = (association ?? assumedBy?.association) && (await sources.eksCluster());
  const request = source === 'irsa' ? undefined : assumeRoleRequest(role, cluster);
  const { verdict, providerFaults = [] } =
    source === 'irsa'
      ? await checkWebIdentity(role, policy, aws, sources)
      : { verdict: request ? evaluateTrust(policy, request) : unknown('it is not known who assumes it') };
  const { faults = [], allow } = verdict.state === 'refused' ? verdict : {};
  if (found !== 'absent' && verdict.state === 'unknown')
    sources.inventory.gaps.add('role-unknown', `whether IAM role ${found.name} can be assumed`, verdict.reason);
  const all = [...checkArn(arn, found), ...(found === 'absent' ? [] : faults), ...providerFaults];
  return all.length > 0 || verdict.state === 'trusted'
    ? [{ role, faults: all, allow, caller: request?.principal }]
    : [];
}

const unknown = (reason: string): TrustVerdict => ({ state: 'unknown', reason });

/** IAM finds a role by its name in any case, whereas STS wants the exact ARN, with its path. */
function checkArn(arn: string, found: IamRole | 'absent'): RoleFault[] {
  if (found === 'absent') return [{ cause: 'role-missing', expected: arn, found: [] }];
  return found.arn === arn ? [] : [{ cause: 'role-arn-differs', expected: arn, found: [found.arn] }];
}

async function checkWebIdentity(
  role: RoleInUse,
  policy: unknown,
  aws: AwsSession,
  sources: Sources,
): Promise<{ verdict: TrustVerdict; providerFaults?: RoleFault[] }> {
  const url = (await sources.issuer()) ?? (await sources.eksCluster())?.identity?.oidc?.issuer;
  const issuer = url?.replace(/^https:\/\//, '');
  const request = webIdentityRequest(role, issuer ?? UNKNOWN_ISSUER);
  const verdict = evaluateTrust(policy, request);
  if (!issuer) {
    // A policy that refuses this service account whichever of its issuers is the cluster's is wrong all the same.
    const verdicts = listIssuers(policy).map((each) => evaluateTrust(policy, webIdentityRequest(role, each)));
    const [first = verdict] = verdicts;
    if (first.state === 'refused' && verdict.state === 'refused' && verdicts.every(({ state }) => state === 'refused'))
      return { verdict: { ...first, allow: first.allow && verdict.allow } };
    return {
      verdict: unknown('the cluster\'s issuer is not known; that needs "get" on /.well-known/openid-configuration'),
    };
  }
  const { principal } = request;
  const provider = await aws.get("the cluster's OIDC provider", 'iam:GetOpenIDConnectProvider', {
    OpenIDConnectProviderArn: principal,
  });
  if (provider === 'absent')
    return { verdict, providerFaults: [{ cause: 'provider-missing', expected: `https://${issuer}`, found: [] }] };
  const { audience } = role;
  const found = provider?.ClientIDList ?? [];
  if (provider && audience && !found.includes(audience))
    return { verdict, providerFaults: [{ cause: 'provider-audience', expected: audience, found }] };
  const isOpen = verdict.state === 'trusted' && !audience;
  return { verdict: isOpen ? unknown("its token's audience is not known") : verdict };
}
