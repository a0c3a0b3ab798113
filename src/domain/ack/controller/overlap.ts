// Whether two controllers of one service can act on the same object.
import { canonical } from '../../../lib/values.ts';
import { selectorsOverlap } from '../../kube/selector.ts';
import type { ControllerState } from './controller-state.ts';
import type { Settings } from './settings.ts';

/** False only if their namespaces, kinds or labels keep them apart. */
export function scopesOverlap(a: Settings, b: Settings): boolean {
  return (
    listsOverlap(a.watchNamespaces, b.watchNamespaces) &&
    listsOverlap(a.kinds, b.kinds) &&
    selectorsOverlap(a.watchSelector, b.watchSelector)
  );
}

/** An empty list means everything. */
function listsOverlap(a: readonly string[], b: readonly string[]): boolean {
  const others = new Set(b.map((name) => name.toLowerCase()));
  return a.length === 0 || b.length === 0 || a.some((name) => others.has(name.toLowerCase()));
}

/** A service's Lease has a fixed name, so controllers that keep it in the same namespace share one leader election. */
export function haveSameLease({ leaderElection: a }: Settings, { leaderElection: b }: Settings): boolean {
  return a !== undefined && b !== undefined && a.namespace === b.namespace;
}

const SCOPE_FLAGS = /^(?:watch-|reconcile-resources$)|leader-election/;

/** Whether what the controller watches, or its Lease, is set in a source that is not fetched, such as a ConfigMap. */
export function hasUnreadScope({ unreadFlags }: Settings): boolean {
  return [...unreadFlags].some((flag) => SCOPE_FLAGS.test(flag));
}

/** The other installed controllers, running or not, that could act on some of this one's objects. */
export function findOverlappingControllers(
  state: ControllerState,
  states: readonly ControllerState[],
): ControllerState[] {
  const { controller, settings } = state;
  return states.filter(
    (other) =>
      other !== state &&
      other.controller.service === controller.service &&
      other.controller.workload &&
      settings &&
      other.settings &&
      scopesOverlap(settings, other.settings),
  );
}

export function haveSameScope(a: Settings, b: Settings): boolean {
  const sorted = (names: readonly string[]): string[] => names.map((name) => name.toLowerCase().trim()).sort();
  const scopeKey = ({ watchNamespaces, kinds, watchSelector = '' }: Settings): string =>
    canonical([watchNamespaces, kinds, watchSelector.split(',')].map(sorted));
  return scopeKey(a) === scopeKey(b);
}
