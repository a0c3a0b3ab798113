import type { FlagTable, Flags } from './flags.ts';

export interface Command {
  /** In yargs' notation. The arguments are always named `words`. */
  name: string;
  usage: string;
  describe: string;
  flags: FlagTable;
  examples: [command: string, what: string][];
  /** Resolves to the exit code. */
  run(flags: Flags): Promise<number>;
}
