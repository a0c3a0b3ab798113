// --contexts and --all-contexts: one command on several clusters.
import pLimit from 'p-limit';
import { maskShapes } from '../../domain/secrets/shapes.ts';
import { loadKubeconfig } from '../../io/cluster/kubeconfig.ts';
import { STDIN } from '../../io/files/read.ts';
import { unique, uniqueBy } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import { canonical, dig } from '../../lib/values.ts';
import { createGap } from '../../model/gap.ts';
import { acrossClusters } from '../../output/command-lines.ts';
import type { Io } from '../command.ts';
import type { FlagTable, Flags } from './flags.ts';
import { mergeReports } from './merge-reports.ts';
import type { Result } from './result.ts';

const CLUSTERS_AT_ONCE = 8;

export function isMultiCluster({ contexts, allContexts }: Flags): boolean {
  return contexts !== undefined || Boolean(allContexts);
}

export async function selectContexts(
  flags: Flags,
  table: FlagTable,
  usesNamespace: boolean,
  io: Io,
): Promise<string[]> {
  const option = flags.allContexts ? '--all-contexts' : '--contexts';
  const clash =
    Object.keys(table).find((name) => table[name]?.forOneCluster && dig(flags, name) !== undefined) ??
    (flags.allContexts && flags.contexts && 'contexts');
  if (clash) throw new UserError(`--${clash} does not go with ${option}`);
  if (flags.filename?.includes(STDIN)) throw new UserError(`stdin can be read only once; with ${option}, name a file`);

  const { contexts } = await loadKubeconfig(flags.kubeconfig);
  const known = [...contexts.keys()];
  const names = unique(flags.contexts ?? known);
  const missing = names.find((name) => !contexts.has(name));
  if (missing !== undefined) {
    const likely = likelySpelling(missing, known);
    const hint = likely ? `Did you mean ${likely}?` : 'See: kubectl config get-contexts';
    throw new UserError(`the kubeconfig has no context "${missing}". ${hint}`);
  }
  if (names.length === 0) throw new UserError('the kubeconfig has no context');
  // Skip duplicate contexts: two with the same cluster and user would double the findings and the plan.
  const keys = ['cluster', 'user', ...(usesNamespace && !flags.namespace && !flags.allNamespaces ? ['namespace'] : [])];
  const distinct = uniqueBy(names, (name) => canonical(keys.map((key) => contexts.get(name)?.[key])));
  for (const name of names.filter((each) => !distinct.includes(each)))
    io.note(`context ${name} is left out, as an earlier one has the same cluster and user`);
  return distinct;
}

/** Merges the clusters' results, whose rows must be lists. A cluster that cannot be examined becomes a gap. */
export async function forEachContext<Rows>(
  contexts: string[],
  examine: (context: string) => Promise<Result<Rows>>,
  io: Io,
): Promise<Result<Rows>> {
  const outcomes = await pLimit(CLUSTERS_AT_ONCE).map(contexts, async (context) => {
    try {
      return { context, ...(await examine(context)) };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const failure = { cause: error.cause, message: maskShapes(error.message) };
      return { ...createGap('context-unchecked', `context ${context}`, failure), context };
    }
  });
  const reached = outcomes.filter((outcome) => 'report' in outcome);
  const report = mergeReports(reached);
  report.notChecked.unshift(...outcomes.filter((outcome) => 'code' in outcome));
  const rows: Record<string, object[]> = {};
  for (const { context, rows: clusterRows } of reached)
    for (const [key, list] of Object.entries(clusterRows as Record<string, object[]>))
      rows[key] = [...(rows[key] ?? []), ...list.map((row) => ({ context, ...row }))];
  // Tasks look up their commands by context name. An EKS name includes the account id, so redact these keys too.
  const shownName = (context: string): string => io.accountIds?.inText(context) ?? context;
  return {
    report: { ...report, contexts },
    rows: rows as Partial<Rows>,
    commands: acrossClusters(new Map(reached.map(({ context, commands }) => [shownName(context), commands]))),
    notes: reached.flatMap(({ context, notes }) => notes.map((note) => `${context}: ${note}`)),
  };
}
