// kubectl runs `kubectl_complete-ack_doctor` with the arguments typed so far, and reads one candidate per line.
import type { Completion, Io } from '../commands/command.ts';
import { COMMANDS, findCommand } from '../commands/index.ts';
import { completeNamespaces } from '../commands/shared/cluster-names.ts';
import { connect } from '../commands/shared/connect.ts';
import { withDashes, withGlobalFlags, type FlagTable } from '../commands/shared/flags.ts';
import { resourceSelection } from '../commands/shared/query.ts';
import { CODES } from '../engine/codes.ts';
import { loadKubeconfig } from '../io/cluster/kubeconfig.ts';
import { unique } from '../lib/collections.ts';
import { printable } from '../output/shell.ts';
import { parseLoosely } from './parse-flags.ts';

export const COMPLETION_SCRIPT = '#!/bin/sh\nexec kubectl-ack_doctor __complete "$@"';
export const COMMAND_NAMES = [...COMMANDS.map(({ name }) => name), 'completion'];

/** The last line of output is a Cobra completion directive: whether the shell should offer file names. */
const OFFER_FILES = ':0';
const NO_FILES = ':4';
/** Shorter than the usual timeout, since the user is waiting at the prompt. */
const REQUEST_TIMEOUT = '2s';

export async function complete(args: string[], io: Io): Promise<string> {
  const [before, current = ''] = [args.slice(0, -1), args.at(-1)];
  const flags = parseLoosely(before);
  const [name, ...words] = flags.words;
  const command = findCommand(name);
  const table = withGlobalFlags(command?.flags ?? {});
  const [, attached, partial = current] = /^(--[\w-]+)=(.*)$/.exec(current) ?? [];
  const flag = findFlagWithValue(attached ?? before.at(-1), table);
  if (flag ? table[flag]?.isPath : command?.complete === 'files' && !current.startsWith('-')) return OFFER_FILES;

  const completion: Completion = {
    words,
    partial,
    async connect() {
      const connection = await connect({ requestTimeout: REQUEST_TIMEOUT, ...flags, v: undefined }, io);
      return { reader: connection.cluster.reader, scope: resourceSelection(flags, connection, []) };
    },
  };
  const findCandidates = async (): Promise<readonly string[]> => {
    if (flag === 'ignore') return CODES;
    if (flag === 'to') return ['latest'];
    if (flag === 'context' || flag === 'contexts') return [...(await loadKubeconfig(flags.kubeconfig)).contexts.keys()];
    if (flag === 'namespace') return completeNamespaces(completion);
    if (flag) return table[flag]?.choices?.map(String) ?? [];
    if (current.startsWith('-'))
      return [...Object.keys(table).filter((key) => !table[key]?.hidden), 'help'].map(withDashes);
    if (name === undefined) return COMMAND_NAMES;
    return typeof command?.complete === 'function' ? command.complete(completion) : [];
  };
  // On any failure, offer no candidates: an error message would land in the middle of the user's command line.
  const candidates = unique(await findCandidates().catch(() => []));
  return [...candidates.filter((candidate) => candidate.startsWith(partial)).map(printable), NO_FILES].join('\n');
}

function findFlagWithValue(word: string | undefined, table: FlagTable): string | undefined {
  return Object.entries(table).find(
    ([name, { alias, requiresArg }]) =>
      requiresArg && [`--${name}`, withDashes(String(alias ?? name))].includes(word ?? ''),
  )?.[0];
}
