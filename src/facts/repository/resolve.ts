// Pairs each ACK object of a repository with the controller versions and the Namespace that will apply to it.
import { rebuildReleaseCrds } from '../../domain/ack/atlas/crds.ts';
import { atlasServices, newestRelease } from '../../domain/ack/atlas/releases.ts';
import { intendedApiVersion } from '../../domain/ack/misspelt-group.ts';
import { SHARED_GROUP, groupOfService, serviceOfGroup } from '../../domain/ack/names.ts';
import { isCrd, type Crd } from '../../domain/crd/crd.ts';
import { annotationOf, groupOf, versionOf, type KubeObject } from '../../domain/kube/object.ts';
import { matchPaths, type ConfiguredPin } from '../../domain/repository/config.ts';
import { deployerChain } from '../../domain/repository/deployers.ts';
import { environmentsDiffer, findClosest, tokenize } from '../../domain/repository/environments.ts';
import { isExpression, type Bundle, type RepoManifest } from '../../domain/repository/manifests.ts';
import type { Pin } from '../../domain/repository/pins.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import { textAt } from '../../lib/values.ts';
import type { ControllerVersion, ResolvedManifest } from '../../model/repository-facts.ts';
import type { Sources } from '../sources.ts';
import type { RepoContents } from './contents.ts';
import { findControllerVersions } from './controller-versions.ts';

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
  {
    manifests,
    pins,
    configuredPins,
    deployers,
  }: Pick<RepoContents, 'manifests' | 'pins' | 'configuredPins' | 'deployers'>,
  objects: readonly RepoManifest[],
  sources: Sources,
): Promise<{ resolved: ResolvedManifest[]; unknown: string[] }> {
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

export function findCrd(crds: readonly Crd[], object: KubeObject): Crd | undefined {
  const group = groupOf(object);
  return crds.find(({ spec }) => spec.names.kind === object.kind && spec.group === group);
}

function toResource(object: KubeObject, { chart, state }: ControllerVersion): ResolvedManifest['resource'] {
  const crd = findCrd(chart.crds(), object);
  const isServed = crd?.spec.versions.some(({ name, served }) => served && name === versionOf(object));
  return crd && isServed ? { object, crd, candidates: [state], owner: state } : undefined;
}
