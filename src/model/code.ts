import type { Subject } from '../domain/kube/subject.ts';
import { findingId, type Finding, type FindingOptions, type Severity } from './finding.ts';
import type { Message } from './message.ts';

/** A code's section in docs/findings.md, in Markdown. */
export interface Manual {
  title: string;
  severity: string;
  meaning: string;
  whatToDo: string;
}

/**
 * A `blocker` keeps its subject from working. A `state` only says how the subject stands. An `explanation` is a blocker
 * that accounts for an error or a state which no check could otherwise explain; a note never counts as one.
 */
export type CausalRole = 'explanation' | 'blocker' | 'state';

/**
 * What `wait` does about an error or a warning on one of its objects. Notes never count.
 * - `fail`: only a person can mend it, whatever the object's status says.
 * - `fail-if-current`: the same, unless the status is that of a former spec.
 * - `grace`: a deploy often mends it by itself, so it fails only once it has outlasted --grace.
 * - `grace-if-unanswered`: the same, for what stops a controller. An object that was already synced still passes.
 * - `wait`: it may mend at any time, so it never fails a deploy.
 * - `hold`: the same, for a warning that must keep a synced object from passing too.
 * - `report`: it is printed, and the object's conditions decide.
 *
 * With `grace` and `wait`, an error keeps a synced object from passing, and a warning does not.
 */
export type WaitTreatment = 'fail' | 'fail-if-current' | 'grace' | 'grace-if-unanswered' | 'wait' | 'hold' | 'report';

/** The other findings of a run, for a finding that looks for its causes. */
export interface OtherFindings {
  /** Those with this role that have the subject as their own, or among `details.affects`. */
  about(subject: Subject, role: CausalRole): Finding[];
  withCode<Details>(code: Code<Details>): Finding<Details>[];
}

export interface MessageContext {
  /** The run compares with another version of a chart than the one that is installed. */
  upgrading: boolean;
  /** The run reviews a whole upgrade, whose own steps apply the CRDs and replace the controller. */
  reviewing?: boolean;
  /** The run is about a repository, whose findings are shown under their file and line. */
  inRepository?: boolean;
  /** In milliseconds since 1970. Details hold times and not ages, so that they are the same in every run. */
  now: number;
}

/** Taken from a method, so that a code with its own details is still a `Code<unknown>`. */
type TreatmentOf<Details> = { of(finding: Finding<Details>): WaitTreatment }['of'];

interface CodeDefinition<Details> {
  code: string;
  inWait: WaitTreatment | TreatmentOf<Details>;
  manual: Manual;
  /** Lets other checks' findings name this one as their cause. */
  role?: CausalRole;
  /** For a blocker that is an explanation only in some findings. */
  explains?(finding: Finding<Details>): boolean;
  causes?(finding: Finding<Details>, others: OtherFindings): Finding[];
  /** Whether another finding contradicts this one, which is then left out. */
  isOverruled?(finding: Finding<Details>, others: OtherFindings): boolean;
  describe(finding: Finding<Details>, context: MessageContext): Message;
}

/** One kind of finding: its details, its causes and its wording. */
export interface Code<Details = unknown> extends CodeDefinition<Details> {
  finding(severity: Severity, subject: Subject, details: Details, options?: FindingOptions): Finding<Details>;
  /** The id that such a finding would have. A cause that the run has not found is dropped from `causedBy`. */
  idOf(subject: Subject, key?: string): string;
}

export function defineCode<Details>(definition: CodeDefinition<Details>): Code<Details> {
  const { code } = definition;
  return {
    ...definition,
    idOf: (subject, key) => findingId(code, subject, key),
    finding: (
      severity,
      subject,
      details,
      { key, identity = subject, place, location, causedBy = [], foretells } = {},
    ) => ({
      id: findingId(code, identity, key),
      code,
      severity,
      subject,
      details,
      causedBy,
      ...(location && { location }),
      ...(foretells && { foretells }),
      place: place ?? (subject.kind === 'Log' ? subject.name : undefined),
    }),
  };
}
