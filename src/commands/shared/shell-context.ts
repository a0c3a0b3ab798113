// The flags that printed commands carry along, so that they act on what was examined.
import { delimiter } from 'node:path';
import type { CrdSelection } from '../../model/request.ts';
import type { CommandContext } from '../../output/command-lines.ts';
import type { Question } from '../command.ts';
import type { Flags } from './flags.ts';

/** No kubeconfig has this context, so a command that holds it fails until the user has named the cluster. */
export const UNKNOWN_CONTEXT = 'YOUR_CONTEXT';

/** Whether nothing shows which cluster the answer is about. The current context may be any other. */
export function lacksContext({ request, files }: Question, flags: Flags): boolean {
  return !flags.context && (files ? !files.identity : !request.cluster);
}

export function commandContextOf(question: Question, flags: Flags): CommandContext {
  const { request, kubeconfigs = [], files } = question;
  const context = lacksContext(question, flags) ? UNKNOWN_CONTEXT : (question.context ?? flags.context);
  const { given, registry, repo } = request.charts;
  const kubeconfig = kubeconfigs.length > 1 ? undefined : (kubeconfigs[0] ?? flags.kubeconfig);
  return {
    connection: connectionWords(flags, context, kubeconfig),
    clusterIdentity: files?.identity,
    helmConnection: helmWords(flags, context, kubeconfig),
    upgradeSelection: request.scope.upgrade ? selectionWords(request.scope.upgrade) : [],
    ignored: words({ ignore: flags.ignore }),
    kubeconfigs: kubeconfigs.length > 1 ? kubeconfigs.join(delimiter) : undefined,
    sources: sourceWords(flags),
    charts: {
      ...request.charts,
      given: given?.map((chart) => ({ ...chart, reference: withoutLogin(chart.reference) })),
      registry: registry && withoutLogin(registry),
      repo: repo && withoutLogin(repo),
    },
    allCharts: Boolean(flags.allCharts),
    crdSelection: request.scope.crds && selectionWords(request.scope.crds),
  };
}

function words(flags: Record<string, string | string[] | boolean | undefined>): string[] {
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
 * The kubeconfig and the context are always named. The shell in which a line is pasted may have other ones, and many
 * installers give every cluster's context the same name.
 */
function connectionWords(flags: Flags, context: string | undefined, kubeconfig: string | undefined): string[] {
  return words({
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

function helmWords(flags: Flags, context: string | undefined, kubeconfig: string | undefined): string[] {
  return words({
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

/** Helm has no flag for these, and without them it could reach another cluster, or act as another user. */
export function helmCanFollow({ cluster, user, clientCertificate, asUid }: Flags): boolean {
  return [cluster, user, clientCertificate, asUid].every((flag) => flag === undefined);
}

/** The flags that say where charts come from. `--from` is left out, so a pasted command checks the live cluster. */
function sourceWords(flags: Flags): string[] {
  return words({
    repo: flags.repo && withoutLogin(flags.repo),
    registry: flags.registry && withoutLogin(flags.registry),
    'plain-http': flags.plainHttp,
    offline: flags.offline,
  });
}

function selectionWords({ names, namespace, labelSelector }: CrdSelection): string[] {
  return [...names, ...words({ namespace, selector: labelSelector })];
}
