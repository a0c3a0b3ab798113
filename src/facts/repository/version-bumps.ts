// The controller versions that a change moves, and for each bump an upgrade check of the repository's objects.
import { rebuildReleaseCrds } from '../../domain/ack/atlas/crds.ts';
import { findReleaseSpan } from '../../domain/ack/upgrade/upgrade.ts';
import { keysOfValues } from '../../domain/helm/values.ts';
import { environmentsDiffer } from '../../domain/repository/environments.ts';
import { pinToDeployment } from '../../domain/repository/pinned-controller.ts';
import type { Pin } from '../../domain/repository/pins.ts';
import { FileReader } from '../../io/cluster/file-reader.ts';
import { groupBy, indexBy, narrow, unique, uniqueBy } from '../../lib/collections.ts';
import { compareVersions } from '../../lib/versions.ts';
import type { Changes, ResolvedManifest } from '../../model/repository-facts.ts';
import type { Request } from '../../model/request.ts';
import type { Sources } from '../sources.ts';
import type { UnknownChange } from './unknown-changes/shared.ts';

type PinChange = Changes['changedPins'][number];

/** `pairs` has each pin of the base that is still there, with what it has become. */
export function listChangedPins(pairs: Map<Pin, Pin>, objects: Changes['objects']): PinChange[] {
  const users = indexBy(
    objects.flatMap(({ before }) => before),
    ({ pins }) => pins,
  );
  const moved = [...pairs].flatMap(([before, after]) => {
    if (!after.bundle.selected || before.version === after.version) return [];
    // The base's configuration may give the version of a pin that names none.
    const stated = before.version ? undefined : users.get(before)?.map(findStatedVersion);
    return unique(stated ?? [before.version]).flatMap((version) =>
      version === after.version ? [] : { before: { ...before, version }, after },
    );
  });
  const found = [...moved, ...listAddedPins(pairs, objects)];
  return [...found, ...listMovedConfiguredPins(objects, found)];
}

function findStatedVersion({ controllerVersion }: ResolvedManifest): string | undefined {
  const { isOverridden, newerThanAtlas, chart } = controllerVersion;
  return isOverridden ? (newerThanAtlas ?? chart.version) : undefined;
}

/** A new pin moves the objects that it takes over from the version that they had, which may be unknown. */
function listAddedPins(pairs: Map<Pin, Pin>, objects: Changes['objects']): PinChange[] {
  const paired = new Set(pairs.values());
  const listOwnPins = ({ pins, manifest }: ResolvedManifest): Pin[] =>
    pins.filter((pin) => !environmentsDiffer(manifest, pin));
  const changes = objects.flatMap(({ before, after, removal }) => {
    const pins = removal ? [] : after.flatMap(listOwnPins);
    // Beside a pin that still applies, a new one is taken to be for another cluster.
    if (pins.some((pin) => paired.has(pin))) return [];
    return before.flatMap((resolved) => {
      const [former] = listOwnPins(resolved);
      const version = findStatedVersion(resolved) ?? former?.version;
      return pins
        .filter((pin) => pin.bundle.selected && pin.version !== version)
        .map((pin) => ({ before: { ...(former ?? pin), version }, after: pin }));
    });
  });
  return [...groupBy(changes, ({ after }) => after).values()].flatMap((ofPin) =>
    uniqueBy(ofPin, ({ before }) => before.version),
  );
}

/** The bumps that .ack-doctor.yaml gives the objects, unless a pin that was found has `moved` alike. */
function listMovedConfiguredPins(objects: Changes['objects'], moved: PinChange[]): PinChange[] {
  const toKey = ({ before, after }: PinChange): string => `${after.service} ${before.version} ${after.version}`;
  const toPins = ({ controllerVersion, manifest: { bundle }, pins: [found] }: ResolvedManifest): Pin[] => {
    const { service, chart, newerThanAtlas, configuredAt } = controllerVersion;
    // A found pin supplies the settings, but a Deployment would bring its own version along.
    const settings =
      found && !found.deployment ? found : { bundle, environments: bundle.environments, valuesIncomplete: true };
    return configuredAt
      ? [{ ...settings, service, version: newerThanAtlas ?? chart.version, locateVersion: () => configuredAt }]
      : [];
  };
  const bumps = objects.flatMap((change) => {
    const [from, to] = [change.before.flatMap(toPins), change.after.flatMap(toPins)];
    const lacks = (pins: Pin[]) => (pin: Pin) => pins.every(({ version }) => version !== pin.version);
    return from.filter(lacks(to)).flatMap((before) => narrow(to, [lacks(from)]).map((after) => ({ before, after })));
  });
  const reviewed = new Set(moved.map(toKey));
  return uniqueBy(
    bumps.filter((bump) => !reviewed.has(toKey(bump))),
    (bump) => `${toKey(bump)} ${bump.after.locateVersion().line}`,
  );
}

/** Flags a pin that moves existing objects from or to an unknown version, as that may be any upgrade or downgrade. */
export function findUnknownBumps({ changedPins, objects }: Pick<Changes, 'changedPins' | 'objects'>): UnknownChange[] {
  const inUse = new Set(objects.flatMap(({ after }) => after.flatMap(({ pins }) => pins)));
  return changedPins.flatMap(({ before: { version: from }, after }) => {
    const { service, version: to, bundle } = after;
    if ((from && to) || !inUse.has(after)) return [];
    const [oldVersion, newVersion] = [from, to].map((version) => version ?? 'an unknown version');
    const reason = `it moves the objects of ${service} from ${oldVersion} to ${newVersion}, which cannot be reviewed`;
    return { type: 'pin', object: bundle.id, reason, content: [service, from, to] };
  });
}

export function listVersionBumps(
  changes: Pick<Changes, 'changedPins' | 'objects' | 'added'>,
  sources: Sources,
): Changes['versionBumps'] {
  const policies = sources.request.scope.repository?.policies ?? [];
  return changes.changedPins.flatMap(({ before, after }) => {
    const { service, version: to } = after;
    if (compareVersions(to, before.version) < 0) return [];
    const span = to === undefined ? undefined : findReleaseSpan(service, before.version, to);
    if (!span?.exact) {
      const what = `what ${service} ${to ?? 'at its new pin'} does differently`;
      const reason = span
        ? `the atlas lacks one of the versions, so ${span.from} to ${span.to} was reviewed`
        : 'a pin names no known version';
      sources.inventory.gaps.add('upgrade-unreviewed', what, reason, false);
    }
    if (!span || span.from === span.to) return [];
    const location = after.locateVersion();
    const usesPin = ({ pins, controllerVersion }: ResolvedManifest): boolean =>
      pins.includes(after) || controllerVersion.configuredAt === location;
    // Use the base's version of each object, as that is what the cluster has when the upgrade begins.
    const stored = [
      ...changes.objects.flatMap((change) => (change.after.some(usesPin) ? change.before.slice(0, 1) : [])),
      ...changes.added.filter(usesPin),
    ];
    const objects = [
      ...rebuildReleaseCrds(service, span.from),
      pinToDeployment({ ...before, version: span.from }, span.from),
      ...stored.flatMap(({ manifest, namespace }) => (namespace ? [manifest.object, namespace] : manifest.object)),
    ];
    const valueKeys = after.values !== undefined && !after.valuesIncomplete ? keysOfValues(after.values) : undefined;
    const request: Request = {
      topics: ['upgrade'],
      cluster: { reader: new FileReader(objects.map((each) => structuredClone(each))), installedCharts: [], valueKeys },
      scope: { upgrade: { names: [], policies, helmCanConnect: false }, crds: { names: [] } },
      charts: { to: span.to, maySearch: false },
    };
    return { pin: after, request };
  });
}
