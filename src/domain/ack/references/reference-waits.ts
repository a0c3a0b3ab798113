// Tells whether the object at the end of a chain of references will become ready without anyone's help.
import { once, remember } from '../../../lib/collections.ts';
import { timeAt } from '../../../lib/values.ts';
import type { KubeObject } from '../../kube/object.ts';
import { lastReconciled } from '../controller/reconciliation.ts';
import { EMPTY_HISTORY, isFirstFailure, mayBeMidApply, type History } from '../history/history.ts';
import { findConditionError, hasNoStatus, isSynced, isTerminal } from '../lifecycle/conditions.ts';
import { classifyWait } from '../lifecycle/waits.ts';
import type { ManagedResource } from '../resource.ts';
import { MAX_BACKOFF_MS, awaitsTarget, parseNamedTargets, type Link } from './reference-targets.ts';

/** The object's error is about a target that has since become ready, which the controller sees at its next retry. */
export interface BackOff {
  link: Link;
  /** When the last of its targets synced. Every sync resets that time, so they may have been ready for longer. */
  since?: number;
  overdue: boolean;
}

const FIRST_SYNC_MS = 2 * 60_000;
/** The object and its target may have different controllers, on different nodes. */
const CLOCK_SKEW_MS = 60_000;
const ABOUT_THE_TARGET = /is not synced yet|has 'ACK\.Terminal' condition|" not found/;

function isUsable(link: Link): boolean {
  return typeof link.found === 'object' && (!awaitsTarget(link) || isSynced(link.found.object));
}

function latestSync(objects: readonly KubeObject[]): number | undefined {
  return objects.reduce((latest, object) => Math.max(latest, lastReconciled(object) ?? 0), 0) || undefined;
}

export class ReferenceWaits {
  /** Many references can have one root, whose error can be long. */
  private readonly verdicts = new Map<KubeObject, boolean>();
  private readonly byObject = once(() => new Map(this.resources.map((resource) => [resource.object, resource])));
  /** Files show nothing after their last write. */
  private readonly dumpTime = once(() => latestSync(this.resources.map(({ object }) => object)));

  constructor(
    private readonly resources: readonly ManagedResource[],
    private readonly links: ReadonlyMap<KubeObject, readonly Link[]>,
    private readonly histories: ReadonlyMap<KubeObject, History>,
    private readonly now: number,
  ) {}

  /** Whether the object is so new that its targets may come later in the same apply. */
  isBeingApplied(object: KubeObject): boolean {
    return mayBeMidApply(timeAt(object.metadata, 'creationTimestamp'), this.histories.get(object), this.now);
  }

  isOrdinary(root: KubeObject): boolean {
    return remember(this.verdicts, root, () => {
      const resource = this.byObject().get(root);
      if (!resource || isTerminal(root)) return false;
      if (hasNoStatus(root)) return this.now - (timeAt(root.metadata, 'creationTimestamp') ?? 0) < FIRST_SYNC_MS;
      const backOff = this.findBackOff(root);
      if (backOff) return !backOff.overdue;
      if (!(this.links.get(root) ?? []).every(isUsable)) return this.isBeingApplied(root);
      const history = this.histories.get(root) ?? EMPTY_HISTORY;
      const wait = classifyWait(resource, history.log, this.now);
      return wait ? !wait.stall : isFirstFailure(root, history, this.now);
    });
  }

  findBackOff(object: KubeObject): BackOff | undefined {
    const text = findConditionError(object)?.text ?? '';
    const links = this.links.get(object) ?? [];
    if (!ABOUT_THE_TARGET.test(text) || !links.every((link) => link.found === 'unknown' || isUsable(link)))
      return undefined;
    const names = parseNamedTargets(text);
    const named = links.filter((link) => isUsable(link) && names.some(({ name }) => name === link.name));
    const link = named.find(({ kind }) => names.some(({ type }) => type === kind?.kind)) ?? named[0];
    if (!link) return undefined;
    const since = latestSync(links.flatMap(({ found }) => (typeof found === 'object' ? found.object : [])));
    // Every retry rewrites the conditions. One that failed although the target was ready is no back-off.
    const tried = lastReconciled(object);
    if (tried !== undefined && since !== undefined && tried - since > CLOCK_SKEW_MS) return undefined;
    const now = this.byObject().get(object)?.fromDump ? (this.dumpTime() ?? this.now) : this.now;
    // A target that is synced every few minutes always looks as if it had just become ready.
    const overdue = [since, tried].some((time = now) => now - time > MAX_BACKOFF_MS + FIRST_SYNC_MS);
    return { link, since, overdue };
  }
}
