// Decides, from one diagnosis after another, whether a deploy has succeeded, has failed, or is still under way.
import { hasNoStatus, isSynced, isTerminal, neverGetsStatus } from '../../domain/ack/lifecycle/conditions.ts';
import { MAX_RECONCILE_MS, statusWriteTime, type Freshness } from '../../domain/ack/lifecycle/freshness.ts';
import { subjectKey, subjectOf } from '../../domain/kube/subject.ts';
import { shortCause, traitOf } from '../../engine/codes.ts';
import { diagnose, type Diagnosis, type Environment } from '../../engine/diagnose.ts';
import { readExportStates } from '../../facts/resources/field-exports.ts';
import { readDeployStates } from '../../facts/resources/freshness.ts';
import { remember } from '../../lib/collections.ts';
import { canonical } from '../../lib/values.ts';
import type { WaitPolicy } from '../../model/code.ts';
import type { Deploy, DeployState } from '../../model/deploy.ts';
import type { Finding } from '../../model/finding.ts';
import { gapsHiding } from '../../model/gap.ts';
import type { Request } from '../../model/request.ts';
import { objectRows, statusFromConditions, type ObjectRow } from '../shared/object-rows.ts';

export interface Observation {
  objects: ObjectRow[];
  /** Keyed by `subjectKey`. Never printed. */
  states: ReadonlyMap<string, DeployState>;
}

export function diagnoseDeploy(
  request: Request,
  deploy: Deploy,
  environment: Environment,
): Promise<Diagnosis<Observation>> {
  return diagnose(request, environment, async ({ entries, facts, sources }) => {
    const resources = await facts.resources();
    const exports = await readExportStates(await facts.exports(), sources.inventory);
    const states = await readDeployStates(resources, await facts.histories(), exports, deploy, sources);
    return { objects: objectRows(resources, entries, exports), states };
  });
}

export interface WaitStatus {
  outcome: 'ready' | 'failed' | 'waiting';
  rows: ObjectRow[];
  /** The outcome is known, but must last a moment longer before it is trusted. */
  isSettling: boolean;
}

/** How long a verdict must last. A controller that was reconciling the previous spec writes its status once more. */
const SETTLING_MS: Partial<Record<Freshness, number>> = {
  first: 0,
  current: 2000,
  overlapping: 5000,
  overtaken: MAX_RECONCILE_MS,
};

const STALE_CAUSES: Partial<Record<Freshness, string>> = {
  former: 'the status is older than the last write',
  'read-only': 'last synced while it was read-only',
  unknown: 'the status may be of a former spec',
  none: "the status is not the controller's",
};

export class ReadinessTracker {
  /** When each state was first seen. A state is forgotten as soon as a diagnosis lacks it. */
  private since = new Map<string, number>();

  /** `graceMs` is how long to tolerate a fault that a deploy often clears by itself. */
  constructor(
    private readonly graceMs: number,
    private readonly files: Deploy['files'],
  ) {}

  /** `elapsed` is a monotonic clock, in milliseconds. */
  observe(report: Diagnosis<Observation>, elapsed: number): WaitStatus {
    const seen = new Map<string, number>();
    const findings = new Map(report.entries.map((entry) => [entry.id, entry]));
    const { objects, states } = report.rows;
    const missing = [...this.files].flatMap(([key, file]) => (states.has(key) ? [] : subjectOf(file)));
    const isApplied = missing.length === 0 && [...states.values()].every(({ unapplied }) => !unapplied);

    const verdicts = objects.map((row): ObjectRow & Verdict => {
      const state = states.get(subjectKey(row.subject));
      if (!state) return { ...row, state: 'waiting' };
      const faults = row.findings.flatMap((id) => findings.get(id) ?? []).filter(({ severity }) => severity !== 'info');
      const { uid, generation } = state.object.metadata;
      const heldMs = (...what: unknown[]): number => {
        const key = canonical([row.subject, uid, generation, what]);
        return elapsed - remember(seen, key, () => this.since.get(key) ?? elapsed);
      };
      return { ...row, ...this.assess({ ...state, row, faults, isApplied, heldMs }) };
    });
    this.since = seen;

    const hasUnreadObjects = gapsHiding('objects', report.notChecked).length > 0;
    const cause = hasUnreadObjects ? 'could not be read' : 'does not exist yet';
    const rows = [
      ...verdicts.map(({ settlesAs: _settlesAs, ...row }): ObjectRow => row),
      ...missing.map((subject): ObjectRow => ({
        subject,
        resource: `${subject.kind}.${subject.group}`,
        state: 'waiting',
        cause,
        findings: [],
      })),
    ];
    const toOutcome = (rowStates: readonly string[]): WaitStatus['outcome'] => {
      if (rowStates.includes('failing')) return 'failed';
      const isComplete = rowStates.length > 0 && missing.length === 0 && !hasUnreadObjects;
      return isComplete && rowStates.every((state) => state === 'ready') ? 'ready' : 'waiting';
    };
    return {
      outcome: toOutcome(verdicts.map(({ state }) => state)),
      rows,
      isSettling: toOutcome(verdicts.map(({ state, settlesAs }) => settlesAs ?? state)) !== 'waiting',
    };
  }

  private assess(observed: ObservedObject): Verdict {
    const { row, object, faults, unapplied, freshness, exported, isApplied, isDependency, heldMs } = observed;
    const withPolicy = (policy: WaitPolicy): Finding[] => faults.filter((fault) => traitOf(fault, 'wait') === policy);
    const failing = (fault?: Finding): Verdict => ({
      state: 'failing',
      cause: fault ? shortCause(fault) : row.cause,
    });
    const waiting = (cause = row.cause): Verdict => ({ state: 'waiting', cause });
    if (unapplied) return waiting(`${unapplied.toString()} is not yet as in the file`);
    const [fatal] = withPolicy('fail');
    // A dependency may belong to another team, so require only what ACK does: that it is synced.
    if (isDependency && isSynced(object)) return { state: 'ready', cause: undefined };
    if (fatal && !isDependency) return failing(fatal);

    const status = statusFromConditions(object, exported);
    // Some kinds get no status while they are healthy, and a missing status cannot be stale.
    const cannotBeStale = neverGetsStatus(object) || (exported && status.state === 'ready') || hasNoStatus(object);
    const settlingMs = cannotBeStale ? 0 : SETTLING_MS[freshness];
    const isCurrent = settlingMs !== undefined;
    const statusTime = statusWriteTime(object);
    const settled = (verdict: Verdict, meanwhile?: string): Verdict =>
      heldMs(verdict.state) >= (settlingMs ?? 0) ? verdict : { ...waiting(meanwhile), settlesAs: verdict.state };

    const [terminal] = withPolicy('fail-if-current');
    if (isCurrent && (terminal ?? isTerminal(object))) return settled(failing(terminal));
    const isHealthy = isCurrent && status.state === 'ready';
    const errors = [...withPolicy('fail-after-grace'), ...withPolicy('keep-waiting')].filter(
      ({ severity }) => severity === 'error',
    );
    if (isHealthy && errors.length + withPolicy('keep-waiting-even-if-synced').length === 0)
      return settled(
        { state: 'ready', cause: undefined },
        freshness === 'overtaken' ? STALE_CAUSES.unknown : 'synced just now',
      );

    // The missing thing may be in a file that is not applied yet, so the grace starts only once all are applied.
    const withinGrace =
      isCurrent && isApplied
        ? withPolicy('fail-after-grace').filter((fault) => !isHealthy || errors.includes(fault))
        : [];
    // An error stays in the status until the next retry. Fail if it recurs after the grace, or no retry comes in time.
    const outlasts = ({ id }: Finding): boolean => {
      const [lastedMs, sinceTryMs] = [heldMs(id), heldMs(id, statusTime)];
      return Math.max(lastedMs - sinceTryMs, sinceTryMs) >= this.graceMs;
    };
    // Use `filter`, not `find`: calling `heldMs` for each fault is what keeps its clock running.
    const [lasting] = [...withinGrace, ...(isHealthy ? [] : withPolicy('fail-after-grace-unless-synced'))].filter(
      outlasts,
    );
    if (lasting) return failing(lasting);
    if (isCurrent || withPolicy('fail-after-grace-unless-synced').length > 0) return waiting(row.cause ?? status.cause);
    return waiting(
      exported || (freshness === 'none' && status.state !== 'ready') ? row.cause : STALE_CAUSES[freshness],
    );
  }
}

type Verdict = Pick<ObjectRow, 'state' | 'cause'> & { settlesAs?: ObjectRow['state'] };

interface ObservedObject extends DeployState {
  row: ObjectRow;
  faults: Finding[];
  /** Every object in the files exists in the cluster and matches its file. */
  isApplied: boolean;
  /** How long every diagnosis of the object's current spec has shown the state that `what` identifies. */
  heldMs: (...what: unknown[]) => number;
}
