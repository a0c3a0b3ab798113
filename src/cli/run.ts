import type { Command } from '../commands/command.ts';
import { findCommand } from '../commands/index.ts';
import type { Flags } from '../commands/shared/flags.ts';
import { AccountIds } from '../domain/secrets/account-ids.ts';
import { stdinOverride } from '../io/files/read.ts';
import { UserError, messageOf } from '../lib/errors.ts';
import { VERSION } from '../lib/version.ts';
import { COMMAND_NAMES, COMPLETION_SCRIPT, complete } from './completion.ts';
import { renderHelp } from './help.ts';
import { parseFlags, parseLoosely, unknownNameError } from './parse-flags.ts';
import { StreamIo, type Streams } from './streams.ts';

/** Resolves to the exit code once all output is written, and never rejects. */
export async function runCli(args: string[], streams: Streams): Promise<number> {
  const io = new StreamIo(streams, args);
  io.signal.addEventListener('abort', () =>
    io.note('interrupted before the check was complete; nothing was changed', 'error'),
  );
  try {
    return await (streams.stdin ? stdinOverride.run(streams.stdin, dispatch, args, io) : dispatch(args, io));
  } catch (error) {
    if (!io.signal.aborted) io.note(describeFailure(error, parseLoosely(args)), 'error');
    return 2;
  } finally {
    io.endProgress();
    await io.flush();
  }
}

async function dispatch(args: string[], io: StreamIo): Promise<number> {
  const print = (text: string): number => {
    io.print(`${text}\n`);
    return 0;
  };
  const run = (command: Command): Promise<number> => {
    const { flags, notes } = parseFlags(args, command);
    if (flags.redact) io.accountIds = new AccountIds();
    for (const note of notes) io.note(note);
    return command.run(flags, io);
  };
  if (args[0] === '__complete') {
    io.endProgress();
    return print(await complete(args.slice(1), io));
  }
  // If the command is the first argument, as it usually is, skip the loose parse that would look for it.
  const leadingCommand = !args.some((arg) => /^(?:-h|--help|--version)$/.test(arg)) && findCommand(args[0]);
  if (leadingCommand) return run(leadingCommand);

  const { words, help, version } = parseLoosely(args);
  const name = words[words[0] === 'help' ? 1 : 0];
  if (version || name === 'version') return print(VERSION);
  if (name === 'completion') return print(COMPLETION_SCRIPT);
  const command = findCommand(name);
  if (!command) throw unknownNameError('command', name ?? '', COMMAND_NAMES);
  return help || words[0] === 'help' ? print(await renderHelp(command, io.terminal)) : run(command);
}

export function describeFailure(error: unknown, { v = '0' }: Pick<Flags, 'v'>): string {
  if (error instanceof UserError) return error.message;
  const stack = Number(v) > 0 && error instanceof Error ? error.stack : undefined;
  return `unexpected failure: ${stack ?? `${messageOf(error)}; -v 1 shows where`}`;
}
