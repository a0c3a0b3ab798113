// The request with which each mechanism assumes a role, as a trust policy sees it.
import type { Cluster } from '@aws-sdk/client-eks';
import { controllerIdentity } from '../ack/controller/controller.ts';
import { unique } from '../../lib/collections.ts';
import { parseArn } from '../iam/arn.ts';
import type { TrustRequest } from '../iam/trust-request.ts';
import type { RoleInUse } from './role.ts';

/** The session tags of Pod Identity and of a Capability pass on to every role further down the chain. */
function hasSessionTags(role: RoleInUse): boolean {
  const { source, association } = role.assumedBy ?? role;
  return source === 'capability' || (association !== undefined && !association.disableSessionTags);
}

export function listAssumeActions(role: RoleInUse): string[] {
  return hasSessionTags(role) ? ['sts:AssumeRole', 'sts:TagSession'] : ['sts:AssumeRole'];
}

/** `issuer` has no scheme. STS looks for its provider in the role's own account. */
export function webIdentityRequest({ arn, found, controller, audience }: RoleInUse, issuer: string): TrustRequest {
  const { partition, account } = parseArn(typeof found === 'object' ? found.arn : arn) ?? {};
  const keys = { [`${issuer}:sub`]: controller && controllerIdentity(controller)?.user, [`${issuer}:aud`]: audience };
  return {
    type: 'Federated',
    principal: `arn:${partition}:iam::${account}:oidc-provider/${issuer}`,
    actions: ['sts:AssumeRoleWithWebIdentity'],
    keys,
    identifying: Object.keys(keys),
  };
}

/** The session tags of Pod Identity that are the same for every pod, as condition keys. */
function sessionTags(
  type: 'RequestTag' | 'PrincipalTag',
  { association }: RoleInUse,
  cluster?: Cluster,
): TrustRequest['keys'] {
  if (!association) return {};
  const tags = {
    'eks-cluster-arn': cluster?.arn,
    'eks-cluster-name': cluster?.name,
    'kubernetes-namespace': association.namespace,
    'kubernetes-service-account': association.serviceAccount,
  };
  const unset = type === 'RequestTag' ? null : undefined;
  return Object.fromEntries(
    Object.entries(tags).map(([name, value]) => [
      `aws:${type}/${name}`,
      association.disableSessionTags ? unset : value,
    ]),
  );
}

/** For every role but IRSA's. Undefined if it is not known who assumes the role. */
export function assumeRoleRequest(role: RoleInUse, cluster?: Cluster): TrustRequest | undefined {
  const { source, assumedBy, association, denied } = role;
  const hasTags = hasSessionTags(role);
  const actions = unique([...listAssumeActions(role), ...(denied?.actions ?? [])]);
  if (source === 'capability')
    return { type: 'Service', principal: 'capabilities.eks.amazonaws.com', actions, keys: {}, identifying: [] };
  const tags = sessionTags('RequestTag', role, cluster);
  const identifying = Object.keys(tags).filter((key) => tags[key] && !key.endsWith('cluster-name'));
  if (association && !assumedBy) {
    const keys = { ...tags, 'aws:SourceArn': cluster?.arn, 'aws:SourceAccount': parseArn(cluster?.arn)?.account };
    const principal = 'pods.eks.amazonaws.com';
    return { type: 'Service', principal, actions, keys, identifying: hasTags ? identifying : ['aws:SourceArn'] };
  }

  const read = typeof assumedBy?.found === 'object' ? assumedBy.found.arn : undefined;
  const principal = read ?? assumedBy?.arn ?? denied?.caller;
  if (!principal) return undefined;
  const mayLackPath = !read && (assumedBy?.source ?? 'denial') === 'denial';
  const keys = {
    ...tags,
    ...sessionTags('PrincipalTag', assumedBy ?? role, cluster),
    'aws:PrincipalArn': mayLackPath ? undefined : principal,
    'aws:PrincipalAccount': parseArn(principal)?.account,
    // ACK's runtime sends no external id.
    'sts:ExternalId': association ? association.externalId : source === 'denial' ? undefined : null,
  };
  const byId = association?.externalId && !hasTags;
  return { type: 'AWS', principal, mayLackPath, actions, keys, identifying: byId ? ['sts:ExternalId'] : identifying };
}
