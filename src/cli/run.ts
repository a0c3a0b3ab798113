import { stdinOverride } from '../io/files/read.ts';
import { VERSION } from '../lib/version.ts';
import { answerTo, printAnswer } from '../commands/shared/report-command.ts';
import type { Command } from '../commands/command.ts';
import { COMMANDS, commandNamed } from '../commands/index.ts';
import { COMPLETION_SCRIPT, complete } from './completion.ts';
import { answerAcross, namesSeveralClusters } from '../commands/shared/contexts.ts';
import { helpFor } from './help.ts';
import { printEarlyNote, printNote, redactAccountIds, resetNotes } from './notes.ts';
import { resetProgress } from './progress.ts';
import { parseFlags, parseLoosely, unknown } from './parse-flags.ts';
import { streams, write } from './streams.ts';
import { describeFailure } from './verbosity.ts';

interface Stdio {
  stdin?: NodeJS.ReadableStream;
  stdout: NodeJS.WriteStream;
  stderr: NodeJS.WriteStream;
  signal?: AbortSignal;
}

/** Resolves to the exit code, and never rejects. */
export async function runCli(
  args: string[],
  { stdin, stdout, stderr, signal = new AbortController().signal }: Stdio,
): Promise<number> {
  Object.assign(streams, { stdout, stderr });
  resetNotes();
  resetProgress();
  signal.addEventListener('abort', () =>
    printNote('interrupted before the check was complete; nothing was changed', 'error'),
  );
  try {
    return await (stdin ? stdinOverride.run(stdin, dispatch, args, signal) : dispatch(args, signal));
  } catch (error) {
    if (!signal.aborted) printNote(describeFailure(error, parseLoosely(args)), 'error');
    return 2;
  }
}

async function dispatch(args: string[], signal: AbortSignal): Promise<number> {
  const run = async (command: Command): Promise<number> => {
    const flags = parseFlags(args, command);
    if (flags.redact) redactAccountIds();
    for (const note of flags.overridden ?? []) printEarlyNote(note);
    if (command.run) return command.run(flags, signal);
    const answer = namesSeveralClusters(flags) ? answerAcross : answerTo;
    return printAnswer(await answer(command, flags, signal), flags);
  };
  if (args[0] === '__complete') return print(await complete(args.slice(1)));
  // When the command is the first argument, as it usually is, skip the loose parse that would look for it.
  const plain = !args.some((arg) => /^(?:-h|--help|--version)$/.test(arg)) && commandNamed(args[0]);
  if (plain) return run(plain);

  const { words, help, version } = parseLoosely(args);
  const name = words[words[0] === 'help' ? 1 : 0];
  if (version || name === 'version') return print(VERSION);
  if (name === 'completion') return print(COMPLETION_SCRIPT);
  const command = commandNamed(name);
  if (!command) throw unknown('command', name ?? '', [...COMMANDS.map((known) => known.name), 'completion']);
  return help || words[0] === 'help' ? print(await helpFor(command)) : run(command);
}

function print(text: string): number {
  write(streams.stdout, `${text}\n`);
  return 0;
}
