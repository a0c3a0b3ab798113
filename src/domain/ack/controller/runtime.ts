// Which version of ACK's runtime a controller is built on, and so which settings have any effect.
import lt from 'semver/functions/lt.js';
import { once, remember } from '../../../lib/collections.ts';
import { listAt, textAt } from '../../../lib/values.ts';
import type { KubeObject } from '../../kube/object.ts';
import { RUNTIME, findAtlasRelease, listAtlasReleases, type AtlasRelease } from '../atlas/releases.ts';
import { readHistory, type HistoryRow } from '../atlas/table.ts';
import type { ControllerState } from './controller-state.ts';
import { BEHAVIOURS, type Behaviour, type RuntimeFeature } from './runtime-behaviours.ts';

/** Whether a setting has an effect. `unproven` means that it does in some of the runtimes that the controller may have. */
export type Support = 'works' | 'ignored' | 'unproven';

/** The versions that a controller's runtime may have. */
export interface RuntimeRange {
  oldest: string;
  newest?: string;
}

const ANY = '0.0.0';

const provenVersions = new WeakMap<ControllerState, string>();

/** The runtime of the controller's release, or else what its flags and the status that it wrote prove. */
export function inferRuntimeRange(
  object: KubeObject | undefined,
  controller: ControllerState | undefined,
): RuntimeRange {
  // A controller that is down may have been replaced by an older one since the status was written.
  const proven = newestVersion([
    controller ? remember(provenVersions, controller, () => provenBySettings(controller)) : ANY,
    ...(controller?.outage ? [] : provenByStatus(object?.status)),
  ]);
  const { service = '', runningVersion } = controller?.controller ?? {};
  const released = controller?.rollout ? undefined : findAtlasRelease(service, runningVersion)?.runtime;
  if (!released) return { oldest: proven };
  // A custom build may carry a release's tag, and a pseudo-version lies somewhere after its number.
  return isBefore(released, proven) || released.includes('-')
    ? { oldest: released }
    : { oldest: released, newest: released };
}

/** Whether the object's controller has the feature, and runs with the gate that it needs. */
export function featureSupport(
  feature: RuntimeFeature,
  { object, owner }: { object?: KubeObject; owner?: ControllerState },
): Support {
  const runtime = inferRuntimeRange(object, owner);
  const { gate }: Behaviour = BEHAVIOURS[feature];
  const parts = [runtimeSupport(feature, runtime), ...(gate ? [gateSupport(gate, runtime, owner)] : [])];
  return parts.includes('ignored') ? 'ignored' : parts.includes('unproven') ? 'unproven' : 'works';
}

/** Whether the runtime has the feature, whatever its gate is set to. */
export function runtimeSupport(feature: RuntimeFeature, runtime: RuntimeRange): Support {
  return supportInRange(BEHAVIOURS[feature], runtime);
}

/** What the controller's flags say of the feature's gate. Absent where they leave it at its default. */
export function featureGateSetting(
  feature: RuntimeFeature,
  controller: ControllerState | undefined,
): boolean | undefined {
  const { gate }: Behaviour = BEHAVIOURS[feature];
  return gate === undefined ? undefined : controller?.settings?.gates.get(gate);
}

/** The service's first release whose runtime has the feature. */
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
  const chosen = settings.gates.get(gate);
  if (chosen !== undefined) return chosen ? 'works' : 'ignored';
  const onByDefault = settingRows().find(({ cells }) => cells.join() === `gate,${gate},true`);
  return onByDefault ? supportInRange({ since: onByDefault.first }, runtime) : 'ignored';
}

const settingRows = (): readonly HistoryRow[] => readHistory(RUNTIME, 'settings');

/** Newest first, so that a flag whose default has changed ends up with its earliest version. */
const flagsSince = once(
  () =>
    new Map(
      settingRows()
        .filter(({ cells: [type] }) => type === 'flag')
        .toSorted((a, b) => Number(isBefore(a.first, b.first)) - Number(isBefore(b.first, a.first)))
        .map(({ cells: [, name], first }) => [name, first]),
    ),
);

/**
 * A controller does not start with a flag that it lacks. Gates prove less: runtimes 0.35 to 0.38 accept any, and a user
 * of those would add the ones for read-only and adoption by hand.
 */
function provenBySettings(controller: ControllerState): string {
  const flags = [...(controller.settings?.flags ?? [])].flatMap((flag) => flagsSince().get(flag) ?? []);
  const listsSelectors = featureGateSetting('role-selectors', controller) !== undefined;
  return newestVersion([...flags, ...(listsSelectors ? [BEHAVIOURS['role-selectors'].since] : [])]);
}

function provenByStatus(status: unknown): string[] {
  const hasReady = listAt(status, 'conditions').some((condition) => textAt(condition, 'type') === 'Ready');
  return [
    ...(hasReady ? [BEHAVIOURS['ready-condition'].since] : []),
    ...(textAt(status, 'ackResourceMetadata', 'partition') ? [BEHAVIOURS['partition-in-status'].since] : []),
  ];
}

function newestVersion(versions: string[]): string {
  return versions.reduce((latest, version) => (isBefore(latest, version) ? version : latest), ANY);
}

const comparisons = new Map<string, boolean>();

/** Every object asks this of the same few versions. */
function isBefore(a: string, b: string): boolean {
  return remember(comparisons, `${a} ${b}`, () => lt(a, b));
}
