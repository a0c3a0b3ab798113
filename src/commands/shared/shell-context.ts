// The flags to add to printed commands, so that they act on the cluster and charts that were examined.
import { delimiter } from 'node:path';
import type { CrdSelection } from '../../model/request.ts';
import type { ShellContext } from '../../output/command-lines.ts';
import { crdsArguments } from '../crds/arguments.ts';
import { upgradeArguments } from '../upgrade/arguments.ts';
import type { Flags } from './flags.ts';
import type { Query } from './query.ts';

/** A placeholder that no kubeconfig has, so a printed command fails until the user fills in the context. */
export const UNKNOWN_CONTEXT = 'YOUR_CONTEXT';

/** Whether the examined cluster cannot be identified. The current context may point to a different one. */
export function lacksContext({ connection }: Query, flags: Flags): boolean {
  return !flags.context && (connection?.files ? !connection.files.identity : !connection);
}

export function shellContext(query: Query, flags: Flags): ShellContext {
  const { request, connection } = query;
  const { kubeconfigs = [], files } = connection ?? {};
  const context = lacksContext(query, flags) ? UNKNOWN_CONTEXT : (connection?.context ?? flags.context);
  const kubeconfig = kubeconfigs.length > 1 ? undefined : (kubeconfigs[0] ?? flags.kubeconfig);
  const { given, registry, repo } = request.charts;
  const charts = {
    ...request.charts,
    given: given?.map((chart) => ({ ...chart, reference: withoutLogin(chart.reference) })),
    registry: registry && withoutLogin(registry),
    repo: repo && withoutLogin(repo),
  };
  // `--from` is left out, so a pasted command checks the live cluster.
  const sources = toArguments({
    repo: charts.repo,
    registry: charts.registry,
    'plain-http': flags.plainHttp,
    offline: flags.offline,
  });
  const { crds, upgrade } = request.scope;
  return {
    connection: kubectlArguments(flags, context, kubeconfig),
    helmConnection: helmArguments(flags, context, kubeconfig),
    clusterIdentity: files?.identity,
    kubeconfigs: kubeconfigs.length > 1 ? kubeconfigs.join(delimiter) : undefined,
    sources,
    aws: awsArguments(flags),
    charts,
    ...crdsArguments({
      charts,
      sources,
      allCharts: Boolean(flags.allCharts),
      selection: crds && selectionArguments(crds),
    }),
    ...upgradeArguments(
      charts,
      upgrade ? selectionArguments(upgrade) : [],
      toArguments({ ignore: flags.ignore }),
      awsArguments(flags),
    ),
  };
}

function awsArguments({ aws, awsProfile }: Flags): string[] {
  return toArguments(awsProfile ? { 'aws-profile': awsProfile } : { aws });
}

function toArguments(flags: Record<string, string | string[] | boolean | undefined>): string[] {
  return Object.entries(flags).flatMap(([name, value]) =>
    [value ?? []].flat().flatMap((item) => {
      if (typeof item === 'boolean') return item ? [`--${name}`] : [];
      return item.startsWith('-') ? [`--${name}=${item}`] : [`--${name}`, item];
    }),
  );
}

export function withoutLogin(address: string): string {
  return address.replace(/^(\w+:\/\/)[^/]*@/, '$1');
}

/**
 * Always passes the kubeconfig and the context. The shell in which a command is pasted may have different defaults, and
 * many installers give every cluster's context the same name.
 */
function kubectlArguments(flags: Flags, context: string | undefined, kubeconfig: string | undefined): string[] {
  return toArguments({
    kubeconfig,
    context,
    cluster: flags.cluster,
    user: flags.user,
    server: flags.server && withoutLogin(flags.server),
    'certificate-authority': flags.certificateAuthority,
    'client-certificate': flags.clientCertificate,
    'client-key': flags.clientKey,
    'tls-server-name': flags.tlsServerName,
    'insecure-skip-tls-verify': flags.insecureSkipTlsVerify,
    as: flags.as,
    'as-group': flags.asGroup,
    'as-uid': flags.asUid,
    'request-timeout': flags.requestTimeout,
  });
}

function helmArguments(flags: Flags, context: string | undefined, kubeconfig: string | undefined): string[] {
  return toArguments({
    kubeconfig,
    'kube-context': context,
    'kube-apiserver': flags.server && withoutLogin(flags.server),
    'kube-ca-file': flags.certificateAuthority,
    'kube-tls-server-name': flags.tlsServerName,
    'kube-insecure-skip-tls-verify': flags.insecureSkipTlsVerify,
    'kube-as-user': flags.as,
    'kube-as-group': flags.asGroup,
  });
}

function selectionArguments({ names, namespace, labelSelector }: CrdSelection): string[] {
  return [...names, ...toArguments({ namespace, selector: labelSelector })];
}

export function scopeArguments({ namespace, labelSelector }: { namespace?: string; labelSelector?: string }): string[] {
  return [...(namespace ? ['-n', namespace] : []), ...(labelSelector ? ['-l', labelSelector] : [])];
}
