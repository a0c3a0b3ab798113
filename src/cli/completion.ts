// kubectl runs `kubectl_complete-ack_doctor` with the words typed so far, and reads one candidate a line.
import { ackTypesIn, namespacesIn, objectNamesIn } from '../commands/shared/cluster-names.ts';
import { CODES } from '../engine/codes.ts';
import { loadKubeconfig } from '../io/cluster/kubeconfig.ts';
import { unique } from '../lib/collections.ts';
import { printable } from '../output/shell.ts';
import { COMMANDS, commandNamed } from '../commands/index.ts';
import { connect, type Connection } from '../commands/shared/connect.ts';
import { COMMON_FLAGS, spelled, type FlagTable, type Flags } from '../commands/shared/flags.ts';
import { parseLoosely } from './parse-flags.ts';
import { endProgress } from './progress.ts';
import { resourceSelection } from '../commands/shared/query.ts';

export const COMPLETION_SCRIPT = '#!/bin/sh\nexec kubectl-ack_doctor __complete "$@"';

/** The last line of output is a Cobra completion directive: whether the shell should offer file names. */
const OFFER_FILES = ':0';
const NO_FILES = ':4';
const FILE_FLAGS = ['filename', 'from', 'chart', 'logs', 'policy', 'values', 'kubeconfig'];
/** Shorter than the usual timeout, since the user is waiting at the prompt. */
const REQUEST_TIMEOUT = '2s';

export async function complete(args: string[]): Promise<string> {
  endProgress();
  const typed = args.at(-1) ?? '';
  const before = args.slice(0, -1);
  const flags = parseLoosely(before);
  const command = commandNamed(flags.words[0]);
  const table = { ...COMMON_FLAGS, ...command?.flags };
  const [, attached, start = typed] = /^(--[\w-]+)=(.*)$/.exec(typed) ?? [];
  const valueOf = flagTakingValue(attached ?? before.at(-1), table);
  const takesPaths = command?.name === 'check' || command?.name === 'snapshot';
  if (valueOf ? FILE_FLAGS.includes(valueOf) : takesPaths && !typed.startsWith('-')) return OFFER_FILES;

  // Whatever goes wrong, the answer is no candidates: an error would land in the middle of the user's line.
  const candidates = await (
    valueOf
      ? valuesOf(valueOf, table, flags)
      : typed.startsWith('-')
        ? Promise.resolve(flagNames(table))
        : wordsAfter(flags, typed)
  ).catch(() => []);
  return [
    ...unique(candidates)
      .filter((candidate) => candidate.startsWith(start))
      .map(printable),
    NO_FILES,
  ].join('\n');
}

function flagTakingValue(word: string | undefined, table: FlagTable): string | undefined {
  return Object.entries(table).find(
    ([name, { alias, requiresArg }]) =>
      requiresArg && [`--${name}`, spelled(String(alias ?? name))].includes(word ?? ''),
  )?.[0];
}

function flagNames(table: FlagTable): string[] {
  return [...Object.entries(table).flatMap(([name, { hidden }]) => (hidden ? [] : spelled(name))), '--help'];
}

function connectBriefly(flags: Flags): Promise<Connection> {
  return connect({ requestTimeout: REQUEST_TIMEOUT, ...flags, v: undefined });
}

async function valuesOf(flag: string, table: FlagTable, flags: Flags): Promise<string[]> {
  if (flag === 'ignore') return [...CODES];
  if (flag === 'to') return ['latest'];
  if (flag === 'context' || flag === 'contexts') return [...(await loadKubeconfig(flags.kubeconfig)).contexts.keys()];
  if (flag === 'namespace') return namespacesIn((await connectBriefly(flags)).cluster.reader);
  return table[flag]?.choices?.map(String) ?? [];
}

async function wordsAfter(flags: Flags, typed: string): Promise<string[]> {
  const [command, ...rest] = flags.words;
  if (command === undefined) return [...COMMANDS.map(({ name }) => name), 'completion'];
  if (command === 'diff' && rest.length === 0 && 'resource'.startsWith(typed)) return ['resource'];
  if (!['crds', 'diff', 'why', 'upgrade', 'status', 'wait'].includes(command)) return [];
  const connection = await connectBriefly(flags);
  const { reader } = connection.cluster;
  if (command === 'upgrade') return (await ackTypesIn(reader)).services;
  if (command === 'crds') return Object.values(await ackTypesIn(reader)).flat();

  const [earlier] = command === 'diff' && rest[0] === 'resource' ? rest.slice(1) : rest;
  const prefix = typed.slice(0, typed.indexOf('/') + 1);
  const type = prefix.slice(0, -1) || (earlier?.includes('/') ? undefined : earlier);
  if (!type) return (await ackTypesIn(reader)).types;
  return (await objectNamesIn(reader, resourceSelection(flags, connection, [type]))).map((name) => prefix + name);
}
