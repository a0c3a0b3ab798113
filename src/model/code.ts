// A code is one kind of finding. Its definition holds all that the engine and the commands may know of that kind.
import type { Subject } from '../domain/kube/subject.ts';
import type { Explanation, Question } from './explanation.ts';
import { findingId, type Finding, type FindingOptions, type FindingScope, type Severity } from './finding.ts';
import type { Fix } from './fix.ts';
import type { Message, UpgradeBlocker } from './message.ts';

/** A code's section in docs/findings.md, in Markdown. */
export interface Manual {
  title: string;
  severity: string;
  meaning: string;
  whatToDo: string;
}

/**
 * How a finding can be the cause of others. A `blocker` keeps its subject from working. A `state` only says what state
 * the subject is in. An `explanation` is a blocker that accounts for an error or a state; a note never counts as one.
 * An `outage` says that its subject is missing or does not run, and causes every finding that `dependsOn` that subject.
 */
export type CausalRole = 'explanation' | 'blocker' | 'state' | 'outage';

/**
 * What `wait` does about an error or a warning on one of its objects. Notes never count.
 * - `fail`: only a person can fix it, whatever the object's status says.
 * - `fail-if-current`: the same, unless the status is that of an earlier spec.
 * - `fail-after-grace`: a deploy often fixes it by itself, so it fails only once it has outlasted --grace.
 * - `fail-after-grace-unless-synced`: the same, for what stops a controller. An object that is already synced passes.
 * - `keep-waiting`: it may clear at any time, so it never fails a deploy.
 * - `keep-waiting-even-if-synced`: the same, for a warning that must keep a synced object from passing too.
 * - `report`: it is printed, and the object's conditions decide.
 *
 * With `fail-after-grace` and `keep-waiting`, an error keeps a synced object from passing, and a warning does not.
 */
export type WaitPolicy =
  | 'fail'
  | 'fail-if-current'
  | 'fail-after-grace'
  | 'fail-after-grace-unless-synced'
  | 'keep-waiting'
  | 'keep-waiting-even-if-synced'
  | 'report';

/**
 * What an error or a warning does to the rows of `status`.
 * - `failing`: its objects are failing.
 * - `outage`: the same, and it is shown before any other cause, since nothing gets fixed while the controller is down.
 * - `stalls-controller`: the same, and the controller may look healthy and do no work, so its other objects are unknown.
 * - `unknown`: it only shows that the objects' status cannot be trusted.
 */
export type StatusEffect = 'failing' | 'outage' | 'stalls-controller' | 'unknown';

/** Every trait is required, so that a new code cannot leave a command guessing. */
export interface Traits {
  wait: WaitPolicy;
  status: StatusEffect;
  /**
   * What `check` does when a check raises it for a repository. `skip` is for what only a cluster can show or do.
   * `report-if-value-known` skips it where an expression gives the value of the field at fault.
   */
  check: 'report' | 'report-if-value-known' | 'skip';
  role: CausalRole | 'none';
  /** Left alone, it can cost an AWS resource or stored values. The text puts such findings first. */
  threatensData: boolean;
}

/** A value, or how to work it out. The method syntax lets a code with its own details pass as a `Code<unknown>`. */
type PerFinding<Value, Details> = Value | { of(finding: Finding<Details>): Value }['of'];

/** The other findings of a run, for a finding that looks for its causes. */
export interface OtherFindings {
  /** The findings with this role that are about the subject, or affect it. */
  about(subject: Subject, role: CausalRole): Finding[];
  /** The findings that the arbiter has kept as answers to this question. */
  explaining(subject: Subject, question: Question, key?: string): Finding[];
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

interface CodeDefinition<Details, Name extends string> {
  code: Name;
  traits: { [Trait in keyof Traits]: PerFinding<Traits[Trait], Details> };
  manual: Manual;
  /** What the finding concerns beside its subject. The engine and the output read this, and never the details. */
  scope?(details: Details): Partial<FindingScope>;
  /** What the finding would explain, and how strongly. It speaks of itself alone: the arbiter compares. */
  explains?(finding: Finding<Details>): Explanation[];
  causes?(finding: Finding<Details>, others: OtherFindings): Finding[];
  /** A few words for a row of a table. They are not masked, so no value from a spec or an error may go into them. */
  short(details: Details): string;
  describe(finding: Finding<Details>, context: MessageContext): Message;
  fixes(finding: Finding<Details>, context: MessageContext): Fix[];
  /** What must be done about it before its controller is upgraded. */
  upgradeBlocker?(finding: Finding<Details>, context: MessageContext): UpgradeBlocker | undefined;
}

export interface Code<Details = unknown, Name extends string = string> extends CodeDefinition<Details, Name> {
  finding(severity: Severity, subject: Subject, details: Details, options?: FindingOptions): Finding<Details, Name>;
}

/** The findings of these codes, as a union on `code`. */
export type FindingOf<Codes> = Codes extends Code<infer Details, infer Name> ? Finding<Details, Name> : never;

export function defineCode<Details, Name extends string>(
  definition: CodeDefinition<NoInfer<Details>, Name>,
): Code<Details, Name> {
  const { code } = definition;
  return {
    ...definition,
    finding(
      severity,
      subject,
      details,
      { key, identity = subject, place, location, causedBy = [], dependsOn = [] } = {},
    ) {
      const { affects = [], fields = [], deployments = [], ...scope } = definition.scope?.(details) ?? {};
      return {
        id: findingId(code, identity, key),
        code,
        severity,
        subject,
        details,
        ...scope,
        affects,
        fields,
        deployments,
        causedBy,
        dependsOn,
        ...(location && { location }),
        place: place ?? (subject.kind === 'Log' ? subject.name : undefined),
      };
    },
  };
}
