// Puts one question to several clusters.
import pLimit from 'p-limit';
import { mergeReports } from './merge-reports.ts';
import { loadKubeconfig } from '../../io/cluster/kubeconfig.ts';
import { unique, uniqueBy } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import { canonical } from '../../lib/values.ts';
import { acrossClusters } from '../../output/command-lines.ts';
import { maskText } from '../../output/mask/text.ts';
import { type Answer, answerTo, chartStoreFor } from './report-command.ts';
import type { Command } from '../command.ts';
import type { Flags } from './flags.ts';
import { printEarlyNote, redactAccountIds } from '../../cli/notes.ts';

/** Each of these names one cluster, or a credential that must not be sent to others, or prints for one alone. */
const FOR_ONE_CLUSTER = [
  'context',
  'from',
  'cluster',
  'server',
  'user',
  'token',
  'username',
  'password',
  'preflight',
  'message',
  'logs',
  'policy',
] as const;
const CLUSTERS_AT_ONCE = 8;

export function namesSeveralClusters({ contexts, allContexts }: Flags): boolean {
  return contexts !== undefined || Boolean(allContexts);
}

export async function answerAcross(command: Command, flags: Flags, signal: AbortSignal): Promise<Answer> {
  const contexts = await contextsOf(flags, command);
  const charts = chartStoreFor(flags);
  const answers = await pLimit(CLUSTERS_AT_ONCE).map(contexts, async (context) => {
    try {
      return { context, ...(await answerTo(command, { ...flags, context }, signal, charts)) };
    } catch (error) {
      if (error instanceof UserError)
        return { context, failure: { cause: error.cause, message: maskText(error.message) } };
      throw error;
    }
  });
  const reached = answers.filter((answer) => 'report' in answer);
  // Tasks find their commands by the context's name, in which EKS has the account id.
  const shownName = (context: string): string => (flags.redact ? redactAccountIds().inText(context) : context);
  return {
    report: mergeReports(answers),
    commands: acrossClusters(new Map(reached.map(({ context, commands }) => [shownName(context), commands]))),
    rowsOnly: reached[0]?.rowsOnly,
    notes: reached.flatMap(({ context, notes }) => notes.map((note) => `${context}: ${note}`)),
  };
}

async function contextsOf(flags: Flags, command: Command): Promise<string[]> {
  const given = flags.allContexts ? '--all-contexts' : '--contexts';
  const clash =
    FOR_ONE_CLUSTER.find((flag) => flags[flag] !== undefined) ?? (flags.allContexts && flags.contexts && 'contexts');
  if (clash) throw new UserError(`--${clash} does not go with ${given}`);
  if (flags.filename?.includes('-')) throw new UserError(`stdin can be read only once; with ${given}, name a file`);
  if (flags.output === 'manifests')
    throw new UserError(`-o manifests prints for one cluster, and does not go with ${given}`);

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
  // Two names for one way into one cluster would double its findings, and its plan.
  const usesNamespace =
    command.name === 'why' ||
    (command.name === 'diff' && !flags.filename) ||
    (command.name === 'status' && (flags.words.length > 0 || flags.selector !== undefined));
  const parts = [
    'cluster',
    'user',
    ...(usesNamespace && !flags.namespace && !flags.allNamespaces ? ['namespace'] : []),
  ];
  const distinct = uniqueBy(names, (name) => canonical(parts.map((part) => contexts.get(name)?.[part])));
  for (const name of names.filter((each) => !distinct.includes(each)))
    printEarlyNote(`context ${name} is left out, as an earlier one has the same cluster and user`);
  return distinct;
}
