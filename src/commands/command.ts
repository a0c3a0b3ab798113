import type { ClusterReader } from '../domain/kube/reader.ts';
import type { AccountIds } from '../domain/secrets/account-ids.ts';
import type { ResourceSelection } from '../model/request.ts';
import type { Terminal } from '../output/text/terminal.ts';
import type { FlagTable, Flags } from './shared/flags.ts';

export const PLUGIN = 'kubectl ack-doctor';

export interface Command<Parsed extends Flags = Flags> {
  name: string;
  usage: string;
  describe: string;
  /** For the help, where they are not those of a diagnosis. */
  exitCodes?: string;
  examples: [args: string, purpose: string][];
  /** The flags that it uses. Its help lists just these. */
  flags: FlagTable;
  /** Flags of other commands that a user may well try here, and why they do not apply. */
  refuses?: { flags: string[]; reason: string };
  /** Candidates for its next argument, in the shell's completion. */
  complete?: 'files' | ((typed: Completion) => Promise<string[]>);
  /** Resolves to the exit code. */
  run(flags: Parsed, io: Io): Promise<number>;
}

export interface Completion {
  /** The arguments before the cursor. */
  words: string[];
  /** The start of the argument that is being typed. */
  partial: string;
  connect(): Promise<{ reader: ClusterReader; scope: Omit<ResourceSelection, 'words'> }>;
}

/** How a command prints, and learns of an interruption. */
export interface Io {
  /** Aborted by Ctrl-C. */
  signal: AbortSignal;
  /** The width and colours of stdout. */
  terminal: Terminal;
  /** With --redact: the replacements that notes use, which stdout must use too. */
  accountIds?: AccountIds;
  print(text: string): void;
  /** A line on stderr, with secrets masked. */
  note(message: string, label?: string): void;
  progress(message: string): void;
}
