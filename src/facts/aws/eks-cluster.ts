// Finds the EKS cluster that is being examined, and its ACK Capability.
import type { Capability, Cluster } from '@aws-sdk/client-eks';
import { parseContextName, regionOfEksHost, type ClusterClues } from '../../domain/aws/eks-names.ts';
import { unique } from '../../lib/collections.ts';
import type { AwsSession } from './session.ts';

export interface EksCluster extends Cluster {
  name: string;
  region: string;
}

const WHAT = 'the EKS cluster';
/** How many clusters are described at once. EKS throttles at about ten requests a second. */
const BATCH = 5;

const hostOf = (url = ''): string | undefined => URL.parse(url)?.hostname;

/** Undefined if the cluster is not one of EKS's, or not in the user's account. */
export async function findEksCluster(
  clues: ClusterClues | undefined,
  issuer: string | undefined,
  aws: AwsSession,
): Promise<EksCluster | undefined> {
  const { hosts = [], names = [], certificateAuthority, exec = {} } = clues ?? {};
  const named = [exec, ...names.map(parseContextName)];
  const endpoint = hosts.find(regionOfEksHost);
  const region = regionOfEksHost(endpoint ?? hostOf(issuer)) ?? named.find((each) => each.region)?.region;
  const account = named.find((each) => each.account)?.account;
  if (account && !(await aws.isInAccount(account, WHAT))) return undefined;

  const describe = async (name: string): Promise<EksCluster | undefined> => {
    const answer = await aws.get(WHAT, 'eks:DescribeCluster', { name }, region);
    const cluster = typeof answer === 'object' ? answer.cluster : undefined;
    return cluster && { ...cluster, name, region: region ?? cluster.arn?.split(':')[3] ?? '' };
  };
  // Another account may have a cluster of the same name, so a name counts only if nothing better is known.
  const isSame = (cluster: EksCluster): boolean | undefined => {
    if (certificateAuthority && cluster.certificateAuthority?.data === certificateAuthority) return true;
    if (hosts.includes(hostOf(cluster.endpoint) ?? '')) return true;
    if (issuer) return cluster.identity?.oidc?.issuer === issuer;
    return endpoint ? false : undefined;
  };

  const tried = unique(named.flatMap(({ name }) => name ?? []));
  for (const name of tried) {
    const cluster = await describe(name);
    if (cluster && isSame(cluster) !== false) return cluster;
  }
  const pages = region && (await aws.list(WHAT, 'eks:ListClusters', {}, region));
  const others = pages ? pages.flatMap(({ clusters = [] }) => clusters) : [];
  const isLikely = (name: string): boolean => names.some((each) => each.includes(name));
  const queue = unique([...others.filter(isLikely), ...others]).filter((name) => !tried.includes(name));
  for (let size = 1; queue.length > 0; size = BATCH) {
    const found = (await Promise.all(queue.splice(0, size).map(describe))).find((each) => each && isSame(each));
    if (found) return found;
  }
  return undefined;
}

/** Undefined if the cluster has none, or, with a gap, if that cannot be read. */
export async function findAckCapability(
  { name: clusterName, region }: EksCluster,
  aws: AwsSession,
): Promise<Capability | undefined> {
  const what = 'the EKS Capability';
  const pages = await aws.list(what, 'eks:ListCapabilities', { clusterName }, region);
  const { capabilityName } =
    pages?.flatMap(({ capabilities = [] }) => capabilities).find(({ type }) => type === 'ACK') ?? {};
  if (!capabilityName) return undefined;
  const answer = await aws.get(what, 'eks:DescribeCapability', { clusterName, capabilityName }, region);
  return typeof answer === 'object' ? answer.capability : undefined;
}
