// Pairs each ACK object of a repository with the controller versions and the Namespace that will apply to it.
import { rebuildReleaseCrds } from '../../domain/ack/atlas/crds.ts';
import { atlasServices, newestRelease } from '../../domain/ack/atlas/releases.ts';
import { intendedApiVersion } from '../../domain/ack/misspelt-group.ts';
import { SHARED_GROUP, groupOfService, serviceOfGroup } from '../../domain/ack/names.ts';
import { isCrd, type Crd } from '../../domain/crd/crd.ts';
import { annotationOf, groupOf, versionOf, type KubeObject } from '../../domain/kube/object.ts';
import { environmentsDiffer, findClosest, tokenize } from '../../domain/repository/environments.ts';
import { isExpression, type Bundle, type RepoManifest } from '../../domain/repository/manifests.ts';
import type { Pin } from '../../domain/repository/pins.ts';
import { groupBy, remember } from '../../lib/collections.ts';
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
  { manifests, pins, deployers }: Pick<RepoContents, 'manifests' | 'pins' | 'deployers'>,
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
  const resolved: ResolvedManifest[] = [];
  const unknown: string[] = [];
  for (const [service = '', ofService] of groupBy(objects, ({ object }) => findService(object, pins))) {
    const servicePins = pinsByService.get(service) ?? [];
    // A pin under the user's paths takes precedence over pins elsewhere in the repository.
    const selected = servicePins.filter(({ bundle }) => bundle.selected);
    const usablePins = selected.length > 0 && ofService.some(({ bundle }) => bundle.selected) ? selected : servicePins;
    const versions = await findControllerVersions(service, usablePins, sources);
    if (versions.length === 0) unknown.push(service);
    const deletingNamespaces = new Set(
      allNamespaces.filter(({ object }) => {
        const policy = annotationOf(object, `${groupOfService(service)}/deletion-policy`);
        return policy === 'delete' || isExpression(policy);
      }),
    );
    const nearest = new Map<Bundle, Pin[]>();
    for (const each of ofService) {
      const { bundle, object } = each;
      const applying = remember(nearest, bundle, () => {
        const inBundle = bundle.type === 'file' ? [] : usablePins.filter((pin) => pin.bundle === bundle);
        return inBundle.length > 0 ? inBundle : findClosest(bundle, usablePins);
      });
      const isOtherEnvironment = (other: Pick<Pin, 'environments'>): boolean => environmentsDiffer(bundle, other);
      const sameName = namespaces.get(object.metadata.namespace ?? '') ?? [];
      const namespace =
        sameName.find((candidate) => candidate.bundle === bundle) ??
        sameName.find((candidate) => deletingNamespaces.has(candidate) && !isOtherEnvironment(candidate.bundle)) ??
        findClosest(bundle, sameName)[0];
      // An object whose namespace is unknown may end up in a Namespace whose deletion policy is `delete`.
      const mayBeInDeleting =
        (!object.metadata.namespace || isExpression(object.metadata.namespace)) &&
        [...deletingNamespaces].some((candidate) => !isOtherEnvironment(candidate.bundle));
      for (const controllerVersion of versions) {
        const versionPins = controllerVersion.pins.filter((pin) => applying.includes(pin));
        if (usablePins.length > 0 && versionPins.length === 0) continue;
        const retains = controllerVersion.state.settings?.deletionPolicy === 'retain';
        const assumed = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: object.metadata.namespace ?? '' } };
        resolved.push({
          manifest: each,
          controllerVersion,
          pins: versionPins,
          namespace: namespace?.object ?? (retains ? assumed : undefined),
          settingsMayNotApply:
            (mayBeInDeleting && !namespace) ||
            (namespace !== undefined && isOtherEnvironment(namespace.bundle)) ||
            (versionPins.length > 0 && versionPins.every(isOtherEnvironment)),
          resource: toResource(object, controllerVersion),
        });
      }
    }
  }
  return { resolved, unknown };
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
