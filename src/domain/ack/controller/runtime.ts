// Infers which version of ACK's runtime library a controller is built on, and so which features it supports.
import lt from 'semver/functions/lt.js';
import { once, remember } from '../../../lib/collections.ts';
import { textAt } from '../../../lib/values.ts';
import { findCondition, type KubeObject } from '../../kube/object.ts';
import { RUNTIME, findAtlasRelease, listAtlasReleases, type AtlasRelease } from '../atlas/releases.ts';
import { readHistory, type HistoryRow } from '../atlas/table.ts';
import type { ControllerState } from './controller-state.ts';
import { BEHAVIOURS, type Behaviour, type RuntimeFeature } from './runtime-behaviours.ts';

/** Whether a feature takes effect. `unproven` means that it depends on a runtime version or flag that is unknown. */
export type Support = 'works' | 'ignored' | 'unproven';

/** Inclusive bounds on a controller's runtime version. Without `newest` there is no upper bound. */
export interface RuntimeRange {
  oldest: string;
  newest?: string;
}

const LOWEST = '0.0.0';

const minimumCache = new WeakMap<ControllerState, string>();

/** Looks the controller's version up in the atlas of ACK's releases, or infers a minimum from its flags and status. */
export function inferRuntimeRange(
  object: KubeObject | undefined,
  controller: ControllerState | undefined,
): RuntimeRange {
  // Ignore the status if the controller is down: it may have been downgraded since the status was written.
  const minimum = newestVersion([
    controller ? remember(minimumCache, controller, () => minimumFromFlags(controller)) : LOWEST,
    ...(!object || controller?.outage ? [] : minimumsFromStatus(object)),
  ]);
  const { service = '', runningVersion } = controller?.controller ?? {};
  const fromAtlas = controller?.rollout ? undefined : findAtlasRelease(service, runningVersion)?.runtime;
  if (!fromAtlas) return { oldest: minimum };
  // No upper bound for a custom build (evidence newer than its tag) or a Go pseudo-version (a commit between tags).
  return isBefore(fromAtlas, minimum) || fromAtlas.includes('-')
    ? { oldest: fromAtlas }
    : { oldest: fromAtlas, newest: fromAtlas };
}

/** Whether the object's controller has the feature, and has its feature gate on if it needs one. */
export function featureSupport(
  feature: RuntimeFeature,
  { object, owner }: { object?: KubeObject; owner?: ControllerState },
): Support {
  const runtime = inferRuntimeRange(object, owner);
  const { gate }: Behaviour = BEHAVIOURS[feature];
  const verdicts = [runtimeSupport(feature, runtime), ...(gate ? [gateSupport(gate, runtime, owner)] : [])];
  return verdicts.includes('ignored') ? 'ignored' : verdicts.includes('unproven') ? 'unproven' : 'works';
}

/** Whether the runtime has the feature, whatever its gate is set to. */
export function runtimeSupport(feature: RuntimeFeature, runtime: RuntimeRange): Support {
  return supportInRange(BEHAVIOURS[feature], runtime);
}

/** The value that `--feature-gates` gives the feature's gate. Undefined if the flag does not mention the gate. */
export function featureGateSetting(
  feature: RuntimeFeature,
  controller: ControllerState | undefined,
): boolean | undefined {
  const { gate }: Behaviour = BEHAVIOURS[feature];
  return gate === undefined ? undefined : controller?.settings?.gates.get(gate);
}

/** The first release of the service's controller whose runtime has the feature. */
export function firstReleaseWith(feature: RuntimeFeature, service: string): AtlasRelease | undefined {
  return listAtlasReleases(service).find(({ runtime }) => runtime && !isBefore(runtime, BEHAVIOURS[feature].since));
}

function supportInRange(
  { since, until }: Pick<Behaviour, 'since' | 'until'>,
  { oldest, newest }: RuntimeRange,
): Support {
  if ((newest && isBefore(newest, since)) || (until && !isBefore(oldest, until))) return 'ignored';
  return !isBefore(oldest, since) && (!until || (newest && isBefore(newest, until))) ? 'works' : 'unproven';
}

function gateSupport(gate: string, runtime: RuntimeRange, controller: ControllerState | undefined): Support {
  const settings = controller?.settings;
  if (!settings || settings.unreadFlags.has('feature-gates')) return 'unproven';
  const explicitValue = settings.gates.get(gate);
  if (explicitValue !== undefined) return explicitValue ? 'works' : 'ignored';
  const defaultOnRow = settingRows().find(
    ({ cells: [type, name, value] }) => type === 'gate' && name === gate && value === 'true',
  );
  return defaultOnRow ? supportInRange({ since: defaultOnRow.first }, runtime) : 'ignored';
}

const settingRows = (): readonly HistoryRow[] => readHistory(RUNTIME, 'settings');

/** The first runtime version of each flag. Sorted newest first, so that a flag's earliest row wins in the Map. */
const firstVersionByFlag = once(
  () =>
    new Map(
      settingRows()
        .filter(({ cells: [type] }) => type === 'flag')
        .toSorted((a, b) => Number(isBefore(a.first, b.first)) - Number(isBefore(b.first, a.first)))
        .map(({ cells: [, name], first }) => [name, first]),
    ),
);

/**
 * The oldest runtime that accepts the controller's flags, since an unknown flag stops it from starting. Of the gates
 * only IAMRoleSelector counts: runtimes 0.35 to 0.38 accept any gate, and users add the read-only and adoption ones.
 */
function minimumFromFlags(controller: ControllerState): string {
  const versions = [...(controller.settings?.flags ?? [])].flatMap((flag) => firstVersionByFlag().get(flag) ?? []);
  const setsSelectorGate = featureGateSetting('role-selectors', controller) !== undefined;
  return newestVersion([...versions, ...(setsSelectorGate ? [BEHAVIOURS['role-selectors'].since] : [])]);
}

function minimumsFromStatus(object: KubeObject): string[] {
  return [
    ...(findCondition(object, 'Ready') ? [BEHAVIOURS['ready-condition'].since] : []),
    ...(textAt(object.status, 'ackResourceMetadata', 'partition') ? [BEHAVIOURS['partition-in-status'].since] : []),
  ];
}

function newestVersion(versions: string[]): string {
  return versions.reduce((latest, version) => (isBefore(latest, version) ? version : latest), LOWEST);
}

const isBeforeCache = new Map<string, boolean>();

/** Cached, because the same few versions are compared for every object. */
function isBefore(a: string, b: string): boolean {
  return remember(isBeforeCache, `${a} ${b}`, () => lt(a, b));
}
