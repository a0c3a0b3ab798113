import type { Replay } from './snapshot/take.ts';
import type { readManifests } from '../io/files/manifests.ts';
import type { UserError } from '../lib/errors.ts';
import type { Report } from '../model/report.ts';
import type { Request } from '../model/request.ts';
import type { CommandContext } from '../output/command-lines.ts';
import type { FlagTable, Flags } from './shared/flags.ts';

/** A question to the engine, as a command line put it. */
export interface Question {
  request: Request;
  /** The kubeconfig context that is examined. */
  context?: string;
  /** The files that define that context. */
  kubeconfigs?: string[];
  /** For `crds -o manifests`: the backup that an unsafe CRD's objects must be in. */
  backup?: Awaited<ReturnType<typeof readManifests>>;
  /** Whether the default format shows the rows without the findings. */
  rowsOnly?: boolean;
  replay?: Replay;
  /** With --from: the time up to which ages are counted, and what tells their cluster from any other. */
  files?: { time: number; identity?: CommandContext['clusterIdentity'] };
  /** The question to ask instead if this one fails with a UserError, such as an unreachable cluster. */
  ifUnanswered?: (error: UserError) => Question;
}

/** A command turns its flags into a question. It judges nothing itself. */
export interface Command {
  name: string;
  usage: string;
  describe: string;
  /** For the help, where they are not those of a diagnosis. */
  exitCodes?: string;
  flags: FlagTable;
  examples: [command: string, what: string][];
  ask(flags: Flags): Promise<Question>;
  /** For a command that does more than print one answer. It resolves to the exit code. */
  run?(flags: Flags, signal: AbortSignal): Promise<number>;
  /** Remarks for stderr, after the report. */
  notes?(report: Report, request: Request): string[];
}
