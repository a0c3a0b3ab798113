// A code is one kind of finding, such as `crd-stale`. The engine and the commands rely only on its definition.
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
 * How a finding can be the cause of other findings.
 * - `blocker`: it keeps its subject from working.
 * - `state`: it only describes the state of its subject.
 * - `explanation`: a blocker that accounts for an error or a state. An `info` finding never counts as one.
 * - `outage`: its subject is missing or down, which causes every finding that `dependsOn` that subject.
 */
export type CausalRole = 'explanation' | 'blocker' | 'state' | 'outage';

/**
 * How `wait` treats an error or a warning on an object that it waits for. `info` findings are ignored.
 * - `fail`: only a person can fix it, whatever the object's status says.
 * - `fail-if-current`: like `fail`, unless the status describes an earlier spec.
 * - `fail-after-grace`: a deploy often fixes it by itself, so it fails only once it has outlasted --grace.
 * - `fail-after-grace-unless-synced`: the same, for faults that stop a controller. A synced object passes.
 * - `keep-waiting`: it may clear at any time, so it never fails a deploy.
 * - `keep-waiting-even-if-synced`: like `keep-waiting`, but even a warning keeps a synced object from passing.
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
 * How an error or a warning affects the rows of `status`.
 * - `failing`: its objects are failing.
 * - `outage`: like `failing`, but shown before any other cause, since nothing recovers while the controller is down.
 * - `stalls-controller`: like `failing`, and the controller's other objects are `unknown`, as it may be doing no work.
 * - `unknown`: it only shows that the objects' status cannot be trusted.
 */
export type StatusEffect = 'failing' | 'outage' | 'stalls-controller' | 'unknown';

/** How each command treats a code's findings. Every trait is required, so that no command has to guess. */
export interface Traits {
  wait: WaitPolicy;
  status: StatusEffect;
  /**
   * How the `check` command treats the finding in a repository. `skip` is for findings that need a cluster.
   * `report-if-value-known` skips the finding if the faulty field's value is an unevaluated expression.
   */
  check: 'report' | 'report-if-value-known' | 'skip';
  role: CausalRole | 'none';
  /** If ignored, the fault can destroy an AWS resource or stored values. Text output lists such findings first. */
  threatensData: boolean;
}

/** A value, or a function that computes it. Method syntax keeps a `Code<Details>` assignable to `Code<unknown>`. */
type PerFinding<Value, Details> = Value | { of(finding: Finding<Details>): Value }['of'];

/** Lets a finding look for its causes among the other findings of the run. */
export interface OtherFindings {
  /** The findings with this role that are about the subject, or affect it. */
  about(subject: Subject, role: CausalRole): Finding[];
  /** The findings that engine/arbiter.ts has kept as answers to this question. */
  explaining(subject: Subject, question: Question, key?: string): Finding[];
}

export interface MessageContext {
  /** The run compares the cluster with a chart version other than the installed one. */
  upgrading: boolean;
  /** The run reviews a whole upgrade, whose own steps apply the CRDs and replace the controller. */
  reviewing?: boolean;
  /** The run is about a repository, whose findings are shown under their file and line. */
  inRepository?: boolean;
  /** The run has --aws. */
  readsAws?: boolean;
  /** In milliseconds since 1970. Details contain timestamps, not ages, so that they are the same in every run. */
  now: number;
}

interface CodeDefinition<Details, Name extends string> {
  code: Name;
  traits: { [Trait in keyof Traits]: PerFinding<Traits[Trait], Details> };
  manual: Manual;
  /** What the finding concerns besides its subject. The engine and the output read this instead of the details. */
  scope?(details: Details): Partial<FindingScope>;
  /** What the finding would explain, and how strongly. It ignores rival findings: engine/arbiter.ts compares them. */
  explains?(finding: Finding<Details>): Explanation[];
  /** The subject's AWS resource no longer exists, whatever its status says, so no edit can abandon it. */
  saysResourceIsGone?: true;
  causes?(finding: Finding<Details>, others: OtherFindings): Finding[];
  /** A few words for a table row. They are not masked, so they must not include a value from a spec or an error. */
  short(details: Details): string;
  describe(finding: Finding<Details>, context: MessageContext): Message;
  fixes(finding: Finding<Details>, context: MessageContext): Fix[];
  /** What must be done about the finding before its controller is upgraded. */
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
