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
  /** Help text for the exit codes, if they differ from the usual ones. */
  exitCodes?: string;
  examples: [args: string, purpose: string][];
  /** The flags that the command uses. Its help lists only these. */
  flags: FlagTable;
  /** Flags of other commands that a user is likely to try here, and why they do not apply. */
  refuses?: Refusal | Refusal[];
  /** Its output decides what is deleted or shared, so an empty -n or -l is refused. */
  needsExactScope?: true;
  /** Shell completion candidates for the next argument. */
  complete?: 'files' | ((completion: Completion) => Promise<string[]>);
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
  /** With --redact: the account id replacements, shared so that stdout and stderr agree. */
  accountIds?: AccountIds;
  print(text: string): void;
  /** Prints a line on stderr, with secrets masked. */
  note(message: string, label?: string): void;
  /** Prints text on stderr that is laid out already, for a command whose stdout is a file's content. */
  explain(layOut: (terminal: Terminal) => string[]): void;
  progress(message: string): void;
}

interface Refusal {
  flags: string[];
  reason: string;
}
