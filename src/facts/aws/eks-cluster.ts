// Finds the EKS cluster that is being examined.
import type { Cluster } from '@aws-sdk/client-eks';
import type { AwsSession } from './session.ts';

export interface EksCluster extends Cluster {
  name: string;
  region: string;
}

const EKS_HOST = /\.([a-z]+(?:-[a-z]+)+-\d+)\.(?:eks\.amazonaws\.com(?:\.cn)?|api\.aws)$/;

/** Undefined if the API server is not known to be one of EKS's. */
export async function findEksCluster(server: string | undefined, aws: AwsSession): Promise<EksCluster | undefined> {
  const hostOf = (url = ''): string | undefined => URL.parse(url)?.hostname;
  const region = EKS_HOST.exec(hostOf(server) ?? '')?.[1];
  const pages = region && (await aws.list('the EKS cluster', 'eks:ListClusters', {}, region));
  if (!region || !Array.isArray(pages)) return undefined;
  for (const name of pages.flatMap(({ clusters = [] }) => clusters)) {
    const answer = await aws.get('the EKS cluster', 'eks:DescribeCluster', { name }, region);
    if (typeof answer === 'object' && hostOf(answer.cluster?.endpoint) === hostOf(server))
      return { ...answer.cluster, name, region };
  }
  return undefined;
}
