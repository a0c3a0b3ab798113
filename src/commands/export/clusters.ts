// Opens the two clusters of a move, which may be one.
import { delimiter, resolve } from 'node:path';
import { openSources, type Sources } from '../../facts/sources.ts';
import { ChartStore } from '../../io/registry/chart-store.ts';
import { UserError } from '../../lib/errors.ts';
import { ShellCommands } from '../../output/command-lines.ts';
import type { Io } from '../command.ts';
import { connect, storeOptions, type Connection } from '../shared/connect.ts';
import type { Flags } from '../shared/flags.ts';
import { createQuery, type Query } from '../shared/query.ts';
import { UNKNOWN_CONTEXT, shellContext } from '../shared/shell-context.ts';
import type { StepName } from './steps.ts';

export interface ExportFlags extends Flags {
  toNamespace?: string;
  toContext?: string;
  toKubeconfig?: string;
  step?: StepName;
  id?: string;
}

export interface ConnectedCluster {
  query: Required<Pick<Query, 'request' | 'connection'>>;
  sources: Sources;
}

export interface Clusters {
  from: ShellCommands;
  to: ShellCommands;
  /** The plugin's flags that name the destination cluster. Empty if it is the same cluster. */
  toArguments: string[];
}

/** A placeholder that no kubeconfig has, so a printed command fails until the user fills in the context. */
export const NEW_CONTEXT = 'NEW_CONTEXT';

export async function connectCluster(flags: Flags, io: Io): Promise<ConnectedCluster> {
  const connection = await connect(flags, io);
  if (connection.snapshot)
    throw new UserError('a snapshot masks values, so it cannot be exported; use the cluster, or a dump of it');
  const query = { ...createQuery(flags, connection, { topics: [], scope: {} }), connection };
  const sources = openSources(query.request, new ChartStore(storeOptions({ ...flags, offline: true }, io)), io.signal);
  return { query, sources };
}

/** Undefined if the flags name no other cluster. */
export async function connectDestination(flags: ExportFlags, io: Io): Promise<ConnectedCluster | undefined> {
  return (flags.toContext ?? flags.toKubeconfig) === undefined
    ? undefined
    : connectCluster(destinationFlags(flags), io);
}

/** `to` is undefined if the destination was not named. One call of the plugin must reach both clusters as kubectl does. */
export function commandsFor(flags: ExportFlags, from: ConnectedCluster, to: ConnectedCluster | undefined): Clusters {
  const [source, destination] = [from.query.connection, to?.query.connection];
  const toFile = flags.toKubeconfig && resolve(flags.toKubeconfig);
  // Of a list in KUBECONFIG, the two contexts may need different files.
  const listed = flags.kubeconfig || toFile || to === from ? [] : (process.env.KUBECONFIG?.split(delimiter) ?? []);
  const kubeconfigs =
    listed.length > 1
      ? listed.filter(Boolean).map((file) => resolve(file))
      : (source.kubeconfigs ?? (toFile ? undefined : destination?.kubeconfigs));
  const commands = (own: Flags, connection: Connection): ShellCommands =>
    new ShellCommands(shellContext({ ...from.query, connection }, own));
  // In a wrong cluster the originals would seem to be gone, so after --from the user must name theirs.
  const context = flags.context ?? source.context ?? (source.files && UNKNOWN_CONTEXT);
  const here = commands({ ...flags, context }, { ...source, kubeconfigs });
  if (to === from) return { from: here, to: here, toArguments: [] };
  const toContext = destination?.context ?? NEW_CONTEXT;
  return {
    from: here,
    to: commands(destinationFlags(flags, toContext), {
      cluster: source.cluster,
      kubeconfigs: toFile ? [toFile] : kubeconfigs,
    }),
    toArguments: ['--to-context', toContext, ...(toFile ? ['--to-kubeconfig', toFile] : [])],
  };
}

/** The flags that reach the destination. The source's credentials and server must never go to another cluster. */
function destinationFlags(flags: ExportFlags, context = flags.toContext): Flags {
  const { output, failOn, requestTimeout, v } = flags;
  return { words: [], output, failOn, requestTimeout, v, context, kubeconfig: flags.toKubeconfig ?? flags.kubeconfig };
}
