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

/** Every chart ships the shared kinds, and this one has had each of them from the first. */
const ANY_SERVICE = 's3';

/** The service whose controller would act on the object. Nothing for an object that is not meant for ACK. */
export function findService(object: KubeObject, pins: readonly Pin[]): string | undefined {
  const group = groupOf(object);
  if (isCrd(object)) return undefined;
  if (group === SHARED_GROUP) {
    const named = textAt(object.spec, 'kubernetes', 'group') ?? textAt(object.spec, 'from', 'resource', 'group') ?? '';
    return (
      [serviceOfGroup(named), pins[0]?.service].find((service) => service && newestRelease(service)) ?? ANY_SERVICE
    );
  }
  const service = serviceOfGroup(group);
  if (service && newestRelease(service)) return service;
  if (!/k8s|aws/i.test(object.apiVersion) || /k8s\.io|fluxcd|argoproj/.test(group)) return undefined;
  const [typed = ''] = object.apiVersion.toLowerCase().split(/[./_-]/);
  const likely = newestRelease(typed) ? typed : likelySpelling(typed, atlasServices());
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
  for (const [service = '', same] of groupBy(objects, ({ object }) => findService(object, pins))) {
    const all = pinsByService.get(service) ?? [];
    // A pin among the paths that were asked about takes precedence over those elsewhere in the repository.
    const selected = all.filter(({ bundle }) => bundle.selected);
    const own = selected.length > 0 && same.some(({ bundle }) => bundle.selected) ? selected : all;
    const versions = await findControllerVersions(service, own, sources);
    if (versions.length === 0) unknown.push(service);
    const deleting = new Set(
      allNamespaces.filter(({ object }) => {
        const policy = annotationOf(object, `${groupOfService(service)}/deletion-policy`);
        return policy === 'delete' || isExpression(policy);
      }),
    );
    const nearest = new Map<Bundle, Pin[]>();
    for (const each of same) {
      const { bundle, object } = each;
      const applying = remember(nearest, bundle, () => {
        const beside = bundle.type === 'file' ? [] : own.filter((pin) => pin.bundle === bundle);
        return beside.length > 0 ? beside : findClosest(bundle, own);
      });
      const isElsewhere = (other: Pick<Pin, 'environments'>): boolean => environmentsDiffer(bundle, other);
      const named = namespaces.get(object.metadata.namespace ?? '') ?? [];
      const namespace =
        named.find((candidate) => candidate.bundle === bundle) ??
        named.find((candidate) => deleting.has(candidate) && !isElsewhere(candidate.bundle)) ??
        findClosest(bundle, named)[0];
      // An object whose namespace is not known may end up in any.
      const mayBeInDeleting =
        (!object.metadata.namespace || isExpression(object.metadata.namespace)) &&
        [...deleting].some((one) => !isElsewhere(one.bundle));
      for (const controllerVersion of versions) {
        const fitting = controllerVersion.pins.filter((pin) => applying.includes(pin));
        if (own.length > 0 && fitting.length === 0) continue;
        const retains = controllerVersion.state.settings?.deletionPolicy === 'retain';
        const assumed = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: object.metadata.namespace ?? '' } };
        resolved.push({
          manifest: each,
          controllerVersion,
          pins: fitting,
          namespace: namespace?.object ?? (retains ? assumed : undefined),
          settingsMayNotApply:
            (mayBeInDeleting && !namespace) ||
            (namespace !== undefined && isElsewhere(namespace.bundle)) ||
            (fitting.length > 0 && fitting.every(isElsewhere)),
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
