// Pairs each ACK object of a repository with the controller versions and the Namespace that will apply to it.
import { chartFromAtlas } from '../../domain/ack/atlas/charts.ts';
import { rebuildReleaseCrds } from '../../domain/ack/atlas/crds.ts';
import { atlasServices, findVersionUpTo, isNewerThanAtlas, newestRelease } from '../../domain/ack/atlas/releases.ts';
import type { Controller } from '../../domain/ack/controller/controller.ts';
import { parseSettings } from '../../domain/ack/controller/settings.ts';
import { serviceOfChart } from '../../domain/ack/crds/charts.ts';
import { intendedApiVersion } from '../../domain/ack/misspelt-group.ts';
import { SHARED_GROUP, chartNameOf, groupOfService, serviceOfGroup } from '../../domain/ack/names.ts';
import { findCrd, isCrd } from '../../domain/crd/crd.ts';
import type { Chart } from '../../domain/helm/chart.ts';
import { annotationOf, groupOf, versionOf, type KubeObject } from '../../domain/kube/object.ts';
import { matchPaths, type ConfiguredPin } from '../../domain/repository/config.ts';
import { deployerChain } from '../../domain/repository/deployers.ts';
import { environmentsDiffer, findClosest, tokenize } from '../../domain/repository/environments.ts';
import { isExpression, type Bundle, type RepoManifest } from '../../domain/repository/manifests.ts';
import { pinToDeployment } from '../../domain/repository/pinned-controller.ts';
import type { Pin } from '../../domain/repository/pins.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import { canonical, listAt, textAt } from '../../lib/values.ts';
import { compareVersions } from '../../lib/versions.ts';
import type { ControllerVersion, ResolvedManifest } from '../../model/repository-facts.ts';
import type { Sources } from '../sources.ts';
import type { RepoContents } from './contents.ts';

/** Fallback for the kinds that all controllers share. Any chart would do, but s3's has always had them all. */
const ANY_SERVICE = 's3';

/** The service whose controller would act on the object. Undefined if the object is not meant for ACK. */
export function findService(object: KubeObject, pins: readonly Pin[]): string | undefined {
  const group = groupOf(object);
  if (isCrd(object)) return undefined;
  if (group === SHARED_GROUP) {
    const target = textAt(object.spec, 'kubernetes', 'group') ?? textAt(object.spec, 'from', 'resource', 'group') ?? '';
    return (
      [serviceOfGroup(target), pins[0]?.service].find((service) => service && newestRelease(service)) ?? ANY_SERVICE
    );
  }
  const service = serviceOfGroup(group);
  if (service && newestRelease(service)) return service;
  if (!/k8s|aws/i.test(object.apiVersion) || /k8s\.io|fluxcd|argoproj/.test(group)) return undefined;
  const [prefix = ''] = object.apiVersion.toLowerCase().split(/[./_-]/);
  const likely = newestRelease(prefix) ? prefix : likelySpelling(prefix, atlasServices());
  const crds = likely ? rebuildReleaseCrds(likely, newestRelease(likely)?.version ?? '') : [];
  return likely && intendedApiVersion(object, crds)?.startsWith(`${groupOfService(likely)}/`) ? likely : service;
}

export async function resolveManifests(
  contents: Pick<RepoContents, 'manifests' | 'pins' | 'configuredPins' | 'deployers'>,
  objects: readonly RepoManifest[],
  sources: Sources,
): Promise<{ resolved: ResolvedManifest[]; unknown: string[] }> {
  const { manifests, pins, configuredPins, deployers } = contents;
  const pinsByService = groupBy(pins, ({ service }) => service);
  const allNamespaces = [
    ...manifests.filter(({ object }) => object.kind === 'Namespace' && object.apiVersion === 'v1'),
    ...deployers.flatMap(({ managedNamespace: object, declaration, name }) => {
      const environments = declaration.bundle.environments.map((tokens) => [...tokens, ...tokenize(name)]);
      return object ? { object, bundle: { ...declaration.bundle, environments } } : [];
    }),
  ];
  const namespaces = groupBy(allNamespaces, ({ object }) => object.metadata.name);
  const ownNamespaces = groupBy(allNamespaces, ({ bundle }) => bundle);
  const resolved: ResolvedManifest[] = [];
  const unknown: string[] = [];
  for (const [service = '', ofService] of groupBy(objects, ({ object }) => findService(object, pins))) {
    const servicePins = pinsByService.get(service) ?? [];
    // A pin under the user's paths takes precedence over pins elsewhere in the repository.
    const selected = servicePins.filter(({ bundle }) => bundle.selected);
    const usablePins = selected.length > 0 && ofService.some(({ bundle }) => bundle.selected) ? selected : servicePins;
    const ownPins = groupBy(usablePins, ({ bundle }) => bundle);
    const findConfigured = indexConfiguredPins(configuredPins.filter((pin) => pin.service === service));
    const versionOfPin = new Map<ConfiguredPin | undefined, Map<Pin | undefined, ControllerVersion>>();
    for (const configured of new Set(ofService.flatMap(({ bundle }) => findConfigured(bundle)))) {
      const versions = await findControllerVersions(service, usablePins, configured, sources);
      if (versions.length === 0) unknown.push(service);
      const entries = versions.flatMap((version) =>
        (usablePins.length > 0 ? version.pins : [undefined]).map((pin) => [pin, version] as const),
      );
      versionOfPin.set(configured, new Map(entries));
    }
    const deletingNamespaces = allNamespaces.filter(({ object }) => {
      const policy = annotationOf(object, `${groupOfService(service)}/deletion-policy`);
      return policy === 'delete' || isExpression(policy);
    });
    const deletingByName = groupBy(deletingNamespaces, ({ object }) => object.metadata.name);
    for (const each of ofService) {
      const { bundle, object } = each;
      const name = object.metadata.namespace ?? '';
      const isOtherEnvironment = (other: Pick<Pin, 'environments'>): boolean => environmentsDiffer(bundle, other);
      const namespace =
        ownNamespaces.get(bundle)?.find((candidate) => candidate.object.metadata.name === name) ??
        deletingByName.get(name)?.find((candidate) => !isOtherEnvironment(candidate.bundle)) ??
        findClosest(bundle, namespaces.get(name) ?? [])[0];
      // An object whose namespace is unknown may end up in a Namespace whose deletion policy is `delete`.
      const mayBeInDeleting =
        (!name || isExpression(name)) && deletingNamespaces.some((candidate) => !isOtherEnvironment(candidate.bundle));
      const found = (bundle.type !== 'file' && ownPins.get(bundle)) || findClosest(bundle, usablePins);
      const applying = found.length > 0 ? found : [undefined];
      const versions = findConfigured(bundle).flatMap((configured) => [
        ...groupBy(applying, (pin) => versionOfPin.get(configured)?.get(pin)),
      ]);
      for (const [controllerVersion, group] of versions) {
        if (!controllerVersion) continue;
        const versionPins = group.filter((pin) => pin !== undefined);
        const retains = controllerVersion.state.settings?.deletionPolicy === 'retain';
        const resource = toResource(object, controllerVersion);
        const assumed = { apiVersion: 'v1', kind: 'Namespace', metadata: { name } };
        resolved.push({
          manifest: each,
          controllerVersion,
          pins: versionPins,
          namespace: namespace?.object ?? (retains ? assumed : undefined),
          settingsMayNotApply:
            (mayBeInDeleting && !namespace) ||
            (namespace !== undefined && isOtherEnvironment(namespace.bundle)) ||
            (versionPins.length > 0 && versionPins.every(isOtherEnvironment)),
          resource: resource && { ...resource, mayBePatch: each.bundle.mayBePatch },
        });
      }
    }
  }
  return { resolved, unknown: unique(unknown) };
}

/** The configured pins whose paths match a bundle, or else those without paths, or else `[undefined]`. */
function indexConfiguredPins(pins: readonly ConfiguredPin[]): (bundle: Bundle) => (ConfiguredPin | undefined)[] {
  const scoped = pins.flatMap((pin) => (pin.paths ? { pin, matches: matchPaths(pin.paths) } : []));
  const general = pins.filter(({ paths }) => !paths);
  return (bundle) => {
    const places = [bundle, ...deployerChain(bundle.deployer).map(({ declaration }) => declaration.bundle)];
    const matching = scoped.filter(({ matches }) =>
      places.some(
        ({ type, source, variant }) =>
          (source && matches(source, type !== 'file')) || (variant && matches(variant.valuesFile)),
      ),
    );
    return matching.length > 0 ? matching.map(({ pin }) => pin) : general.length > 0 ? general : [undefined];
  };
}

/**
 * One entry per distinct version and flags that the controller is pinned at. Empty for an unknown service.
 * `configured`, like --controller, sets only the version: the settings still come from the pins.
 */
async function findControllerVersions(
  service: string,
  pins: readonly Pin[],
  configured: ConfiguredPin | undefined,
  sources: Sources,
): Promise<ControllerVersion[]> {
  const userChart = (await sources.namedCharts()).find((chart) => serviceOfChart(chart) === service);
  const byFlag = userChart?.version ?? sources.request.scope.repository?.versions.get(service);
  const wanted = byFlag ?? configured?.version;
  const [isOverridden, configuredAt] = [wanted !== undefined, byFlag ? undefined : configured?.location];
  const versions = (pins.length > 0 ? pins : [undefined]).map(async (pin): Promise<ControllerVersion[]> => {
    const version = wanted ?? pin?.version;
    const chart = userChart ?? (await loadChart(service, version, sources));
    if (!chart) return [];
    const isNewerThanChart = version !== undefined && compareVersions(version, chart.version) > 0;
    const newerThanAtlas = isNewerThanChart && isNewerThanAtlas(service, version) ? version : undefined;
    const deployment = pin && pinToDeployment(pin, findNewestKnown(service, chart.version) ?? '');
    const [container] = listAt(deployment, 'spec', 'template', 'spec', 'containers');
    const controller: Controller = {
      service,
      namespace: pin?.namespace,
      version: chart.version,
      runningVersion: chart.version,
      recorded: false,
      installer: {},
      chart: async () => chart,
    };
    const state = { controller, settings: container ? parseSettings(container, pin?.namespace) : undefined, logs: [] };
    return [{ service, chart, state, newerThanAtlas, isOverridden, configuredAt, pins: pin ? [pin] : [] }];
  });
  const groups = groupBy((await Promise.all(versions)).flat(), ({ chart, newerThanAtlas, state }) => {
    const { gates = [], unreadFlags = [], region: _region, ...settings } = state.settings ?? {};
    return canonical([
      chart.version,
      newerThanAtlas,
      state.controller.namespace,
      settings,
      [...gates],
      [...unreadFlags],
    ]);
  });
  return [...groups.values()].map((group) => ({ ...group[0], pins: group.flatMap((each) => each.pins) }));
}

function findNewestKnown(service: string, wanted: string | undefined): string | undefined {
  return findVersionUpTo(service, wanted) ?? newestRelease(service)?.version;
}

/** Uses the atlas (the built-in data on ACK's releases). Pulls only if it lacks the version and a source was given. */
async function loadChart(
  service: string,
  wanted: string | undefined,
  { catalog, inventory }: Sources,
): Promise<Chart | undefined> {
  const known = findNewestKnown(service, wanted);
  if (catalog.hasSource && (known === undefined || (wanted !== undefined && compareVersions(known, wanted) !== 0))) {
    try {
      return await catalog.pull(catalog.serviceChartAddress(service), wanted ?? 'latest');
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      inventory.gaps.add('chart-unavailable', `${service} ${wanted ?? ''}`.trim(), error, false);
    }
  }
  return known === undefined ? undefined : chartFromAtlas(chartNameOf(service), known);
}

function toResource(object: KubeObject, { chart, state }: ControllerVersion): ResolvedManifest['resource'] {
  const crd = findCrd(chart.crds(), object);
  const isServed = crd?.spec.versions.some(({ name, served }) => served && name === versionOf(object));
  return crd && isServed ? { object, crd, candidates: [state], owner: state } : undefined;
}
