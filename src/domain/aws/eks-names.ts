// What a kubeconfig and an issuer tell of which EKS cluster they are for.
import { listAt, textAt, textsAt } from '../../lib/values.ts';
import { parseArn } from '../iam/arn.ts';

/** The kubeconfig's entries for the cluster, without the user's credentials. */
export interface ClusterClues {
  /** The API server's host, and the name on its certificate if a tunnel is in between. */
  hosts: string[];
  /** The names of the context and of its cluster. */
  names: string[];
  /** In base64. */
  certificateAuthority?: string;
  /** What the exec plugin asks a token for. */
  exec?: EksName;
}

export interface EksName {
  name?: string;
  region?: string;
  account?: string;
}

/** Reads `aws eks get-token` and aws-iam-authenticator. */
export function parseExecPlugin(exec: unknown): EksName {
  const args = textsAt(exec, 'args').flatMap((arg) => arg.split('='));
  const after = (...flags: string[]): string | undefined => args.find((_, at) => flags.includes(args[at - 1] ?? ''));
  const variable = listAt(exec, 'env').find((each) => /^AWS_(?:DEFAULT_)?REGION$/.test(textAt(each, 'name') ?? ''));
  return {
    name: after('--cluster-name', '--cluster-id', '-i'),
    region: after('--region') ?? textAt(variable, 'value'),
  };
}

/** The AWS CLI names a context after the cluster's ARN, and eksctl after `USER@NAME.REGION.eksctl.io`. */
export function parseContextName(text: string): EksName {
  const arn = parseArn(text);
  if (arn?.service === 'eks') return { ...arn, name: arn.resource.replace('cluster/', '') };
  const [, name, region] = /([\w-]+)\.([a-z\d-]+)\.eksctl\.io$/.exec(text) ?? [];
  return { name, region };
}

/** The region of an EKS endpoint or issuer. Undefined for any other host. */
export function regionOfEksHost(host: string | undefined): string | undefined {
  const isEks = /(?:^|[.-])eks[.-](?:.*\.)?(?:amazonaws\.(?:com|com\.cn|eu)|api\.aws|amazonwebservices\.com\.cn)$/;
  return host && isEks.test(host) ? /\.([a-z]+(?:-[a-z]+)+-\d+)\./.exec(host)?.[1] : undefined;
}
