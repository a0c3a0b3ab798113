// Chooses the cluster, user and namespace as kubectl does: from the kubeconfig, the flags, or the pod's ServiceAccount.
import { existsSync, readFileSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import { newClusters, newUsers, type Cluster, type User } from '@kubernetes/client-node/dist/config_types.js';
import { parseExecPlugin, type ClusterClues } from '../../domain/aws/eks-names.ts';
import { unique } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import { dig, textAt, textsAt, type Fields } from '../../lib/values.ts';
import { loadKubeconfig } from './kubeconfig.ts';

export interface ConnectionFlags {
  kubeconfig?: string;
  context?: string;
  cluster?: string;
  user?: string;
  server?: string;
  token?: string;
  username?: string;
  password?: string;
  as?: string;
  asGroup?: string[];
  asUid?: string;
  certificateAuthority?: string;
  clientCertificate?: string;
  clientKey?: string;
  tlsServerName?: string;
  insecureSkipTlsVerify?: boolean;
  disableCompression?: boolean;
  requestTimeout?: string;
}

export interface Target {
  context?: string;
  /** The kubeconfig files that define the context, its cluster and its user. */
  files: string[];
  namespace: string;
  cluster: Cluster;
  user: User;
  tokenFile?: string;
  impersonation: Record<string, string | string[]>;
  /** What an exec plugin with `provideClusterInfo` is given as `config`. */
  execExtension?: unknown;
  clues: ClusterClues;
}

const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount';

export async function resolveTarget(flags: ConnectionFlags, accountFolder: string = SERVICE_ACCOUNT): Promise<Target> {
  const config = await loadKubeconfig(flags.kubeconfig);
  const contextName = flags.context ?? config.currentContext;
  const context = requireEntry(config.contexts, 'context', contextName);
  let cluster = flags.cluster
    ? requireEntry(config.clusters, 'cluster', flags.cluster)
    : (config.clusters.get(textAt(context, 'cluster') ?? '') ?? {});
  let user = flags.user
    ? requireEntry(config.users, 'user', flags.user)
    : (config.users.get(textAt(context, 'user') ?? '') ?? {});
  const used = [context, cluster, user];
  const files = unique([...config.files].filter(([entry]) => used.includes(entry)).map(([, file]) => file));
  let namespace = textAt(context, 'namespace');

  if (!flags.server && !cluster.server) {
    const pod = inCluster(accountFolder);
    if (!pod)
      throw new UserError('no cluster is configured: set KUBECONFIG, or pass --kubeconfig, --context or --from');
    ({ cluster, user } = pod);
    namespace ??= pod.namespace;
  }
  cluster = overrideCluster(cluster, flags);
  user = overrideUser(user, flags);
  const extensions = (cluster.extensions ?? []) as { name?: string; extension?: unknown }[];
  return {
    context: contextName,
    files,
    namespace: namespace ?? 'default',
    cluster: newClusters([{ name: 'cluster', cluster }])[0] as Cluster,
    user: newUsers([{ name: 'user', user }])[0] as User,
    tokenFile: textAt(user, 'tokenFile'),
    impersonation: impersonationHeaders(user),
    execExtension: extensions.find(({ name }) => name === 'client.authentication.k8s.io/exec')?.extension,
    clues: {
      hosts: [
        URL.parse(textAt(cluster, 'server') ?? '')?.hostname ?? [],
        textAt(cluster, 'tls-server-name') ?? [],
      ].flat(),
      names: flags.server
        ? []
        : flags.cluster
          ? [flags.cluster]
          : [textAt(context, 'cluster') ?? [], contextName ?? []].flat(),
      certificateAuthority: textAt(cluster, 'certificate-authority-data'),
      exec: parseExecPlugin(user.exec),
    },
  };
}

function requireEntry(entries: Map<string, Fields>, section: string, name: string | undefined): Fields {
  const entry = name === undefined ? {} : entries.get(name);
  if (!entry) throw new UserError(`the kubeconfig has no ${section} "${name}"; see kubectl config get-${section}s`);
  return entry;
}

function inCluster(folder: string): { cluster: Fields; user: Fields; namespace?: string } | undefined {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port, POD_NAMESPACE } = process.env;
  if (!host || !port || !existsSync(`${folder}/token`)) return undefined;
  const namespaceFile = `${folder}/namespace`;
  return {
    cluster: {
      server: `https://${isIPv6(host) ? `[${host}]` : host}:${port}`,
      'certificate-authority': `${folder}/ca.crt`,
    },
    user: { tokenFile: `${folder}/token` },
    namespace: POD_NAMESPACE || (existsSync(namespaceFile) ? readFileSync(namespaceFile, 'utf8').trim() : undefined),
  };
}

function overrideCluster(cluster: Fields, flags: ConnectionFlags): Fields {
  const result = { ...cluster };
  if (flags.server) Object.assign(result, { server: flags.server, 'tls-server-name': undefined });
  if (flags.tlsServerName) result['tls-server-name'] = flags.tlsServerName;
  if (flags.disableCompression) result['disable-compression'] = true;
  if (flags.insecureSkipTlsVerify || flags.certificateAuthority) {
    result['insecure-skip-tls-verify'] = flags.insecureSkipTlsVerify;
    result['certificate-authority'] = flags.certificateAuthority;
    result['certificate-authority-data'] = undefined;
  }
  return result;
}

function overrideUser(user: Fields, flags: ConnectionFlags): Fields {
  return {
    ...user,
    ...(flags.token && { token: flags.token, tokenFile: undefined }),
    ...(flags.username && { username: flags.username }),
    ...(flags.password && { password: flags.password }),
    ...(flags.clientCertificate && {
      'client-certificate': flags.clientCertificate,
      'client-certificate-data': undefined,
    }),
    ...(flags.clientKey && { 'client-key': flags.clientKey, 'client-key-data': undefined }),
    ...(flags.as && { as: flags.as }),
    ...(flags.asUid && { 'as-uid': flags.asUid }),
    ...(flags.asGroup?.length && { 'as-groups': flags.asGroup }),
  };
}

function impersonationHeaders(user: Fields): Record<string, string | string[]> {
  const extras = Object.keys(dig(user, 'as-user-extra') ?? {}).map((key): [string, string[]] => [
    `impersonate-extra-${encodeURIComponent(key)}`,
    textsAt(user, 'as-user-extra', key),
  ]);
  const headers: [string, string | string[]][] = [
    ['impersonate-user', textAt(user, 'as') ?? ''],
    ['impersonate-uid', textAt(user, 'as-uid') ?? ''],
    ['impersonate-group', textsAt(user, 'as-groups')],
    ...extras,
  ];
  return Object.fromEntries(headers.filter(([, value]) => value.length > 0));
}
