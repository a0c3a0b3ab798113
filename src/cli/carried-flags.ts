// The flags that printed commands carry along, so that they act on what was examined.
import type { Flags } from './flags.ts';

function words(flags: Record<string, string | string[] | boolean | undefined>): string[] {
  return Object.entries(flags).flatMap(([name, value]) =>
    [value ?? []].flat().flatMap((item) => {
      if (typeof item === 'boolean') return item ? [`--${name}`] : [];
      return item.startsWith('-') ? [`--${name}=${item}`] : [`--${name}`, item];
    }),
  );
}

export function withoutLogin(address: string | undefined): string | undefined {
  return address?.replace(/^(\w+:\/\/)[^/]*@/, '$1');
}

/** The context is named even when it is the current one, which may have changed by the time that a line is pasted. */
export function connectionWords(flags: Flags, context: string | undefined): string[] {
  return words({
    kubeconfig: flags.kubeconfig,
    context: context ?? flags.context,
    cluster: flags.cluster,
    user: flags.user,
    server: withoutLogin(flags.server),
    'certificate-authority': flags.certificateAuthority,
    'client-certificate': flags.clientCertificate,
    'client-key': flags.clientKey,
    'tls-server-name': flags.tlsServerName,
    'insecure-skip-tls-verify': flags.insecureSkipTlsVerify,
    as: flags.as,
    'as-group': flags.asGroup,
    'as-uid': flags.asUid,
  });
}

/** `--from` is not among them: what is applied must be judged against the cluster that it is applied to. */
export function sourceWords(flags: Flags): string[] {
  return words({
    repo: withoutLogin(flags.repo),
    registry: withoutLogin(flags.registry),
    'plain-http': flags.plainHttp,
    offline: flags.offline,
  });
}

export function selectionWords(flags: Flags): string[] {
  return [
    ...flags.words,
    ...words({ namespace: flags.allNamespaces ? undefined : flags.namespace, selector: flags.selector }),
  ];
}
