// Pairs each ACK object of a repository with the releases that will see it.
import { crdsAt, editionsOf } from '../../domain/ack/atlas/crds.ts';
import { isInNewestRelease } from '../../domain/ack/atlas/dating.ts';
import { firstReleaseWithField } from '../../domain/ack/atlas/fields.ts';
import { atlasServices, newestRelease, releasesOf } from '../../domain/ack/atlas/releases.ts';
import { intendedApiVersion } from '../../domain/ack/misspelt-group.ts';
import { SHARED_GROUP, groupOfService, isAckGroup, serviceOfGroup } from '../../domain/ack/names.ts';
import { isCrd, type Crd } from '../../domain/crd/crd.ts';
import { metadataViolations } from '../../domain/crd/metadata.ts';
import { standInCrd } from '../../domain/crd/stand-in.ts';
import { annotationOf, groupOf, versionOf, type KubeObject } from '../../domain/kube/object.ts';
import { isExpression, type RepoManifest } from '../../domain/repository/manifests.ts';
import { inDifferentEnvironments, findNearestByEnvironment, tokenize } from '../../domain/repository/environments.ts';
import type { Pin } from '../../domain/repository/pins.ts';
import { groupBy, remember } from '../../lib/collections.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import { dig, textAt } from '../../lib/values.ts';
import { compareVersions } from '../../lib/versions.ts';
import type { ControllerVersion, ResolvedManifest } from '../../model/repository-facts.ts';
import type { Unserved } from '../../model/write-facts.ts';
import type { Sources } from '../sources.ts';
import { judgeIntent } from '../writes/judge.ts';
import { findControllerVersions } from './controller-versions.ts';
import type { RepositoryContents } from './contents.ts';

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
  const crds = likely ? crdsAt(likely, newestRelease(likely)?.version ?? '') : [];
  return likely && intendedApiVersion(object, crds)?.startsWith(`${groupOfService(likely)}/`) ? likely : service;
}

export async function resolveManifests(
  { manifests, pins, deployers }: Pick<RepositoryContents, 'manifests' | 'pins' | 'deployers'>,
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
    // A pin among the paths that were asked about outranks those elsewhere in the repository.
    const own =
      all.some(({ bundle }) => bundle.selected) && same.some(({ bundle }) => bundle.selected)
        ? all.filter(({ bundle }) => bundle.selected)
        : all;
    const versions = await findControllerVersions(service, own, sources);
    if (versions.length === 0) unknown.push(service);
    const deleting = new Set(
      allNamespaces.filter(({ object }) => {
        const policy = annotationOf(object, `${groupOfService(service)}/deletion-policy`);
        return policy === 'delete' || isExpression(policy);
      }),
    );
    const nearest = new Map<RepoManifest['bundle'], Pin[]>();
    for (const each of same) {
      const { bundle, object } = each;
      const applying = remember(nearest, bundle, () => {
        const beside = bundle.type === 'file' ? [] : own.filter((pin) => pin.bundle === bundle);
        return beside.length > 0 ? beside : findNearestByEnvironment(bundle, own);
      });
      const isApart = (other: Pick<Pin, 'environments'>): boolean => inDifferentEnvironments(bundle, other, new Set());
      const named = namespaces.get(object.metadata.namespace ?? '') ?? [];
      const namespace =
        named.find((candidate) => candidate.bundle === bundle) ??
        named.find((candidate) => deleting.has(candidate) && !isApart(candidate.bundle)) ??
        findNearestByEnvironment(
          bundle,
          named.map((one) => ({ ...one, ...one.bundle })),
        )[0];
      // With no namespace that is known, the object may be in any.
      const mayBeInDeleting =
        (!object.metadata.namespace || isExpression(object.metadata.namespace)) &&
        [...deleting].some((one) => !isApart(one.bundle));
      for (const controllerVersion of versions) {
        const fitting = controllerVersion.pins.filter((pin) => applying.includes(pin));
        if (own.length > 0 && fitting.length === 0) continue;
        resolved.push({
          manifest: each,
          controllerVersion,
          pins: fitting,
          namespaces: toNamespaceMap(object, namespace?.object, controllerVersion),
          settingsMayNotApply:
            (mayBeInDeleting && !namespace) ||
            (namespace !== undefined && isApart(namespace.bundle)) ||
            (fitting.length > 0 && fitting.every(isApart)),
          ...validateManifest(each, controllerVersion),
        });
      }
    }
  }
  return { resolved, unknown };
}

/** Where the controller retains by default, a Namespace that is kept elsewhere is taken not to say otherwise. */
function toNamespaceMap(
  { metadata }: KubeObject,
  namespace: KubeObject | undefined,
  { state }: ControllerVersion,
): ResolvedManifest['namespaces'] {
  const name = metadata.namespace ?? '';
  const assumed =
    state.settings?.deletionPolicy === 'retain'
      ? { apiVersion: 'v1', kind: 'Namespace', metadata: { name } }
      : undefined;
  const known = namespace ?? assumed;
  return new Map(known ? [[name, known]] : []);
}

/** The checks find each finding's own line, so none is looked up here. */
const NOWHERE = { file: '', document: 1, line: 1 };

function validateManifest(
  { object, value }: RepoManifest,
  { service, chart, state }: ControllerVersion,
): Pick<ResolvedManifest, 'served' | 'unserved'> {
  const group = groupOf(object);
  const crd = chart.crds().find(({ spec }) => spec.names.kind === object.kind && spec.group === group);
  const apiVersion = versionOf(object);
  if (!crd?.spec.versions.some(({ name, served }) => served && name === apiVersion))
    return { unserved: describeUnserved(object, crd, { service, chart }) };
  const intent = judgeIntent({ written: object, origin: { source: 'file', ...NOWHERE }, crd });
  intent.violations.unshift(...metadataViolations(dig(value, 'metadata'), crd));
  intent.firstVersions = new Map(
    intent.dropped.flatMap(({ path }) => {
      const first =
        path.segments[0] === 'spec' &&
        firstReleaseWithField(service, { crd: crd.metadata.name, apiVersion, path, after: chart.version });
      return first ? [[path, first]] : [];
    }),
  );
  return { served: { intent, resource: { object, crd, candidates: [state], owner: state } } };
}

function describeUnserved(
  object: KubeObject,
  crd: Crd | undefined,
  { service, chart }: Pick<ControllerVersion, 'service' | 'chart'>,
): Unserved {
  const group = groupOf(object);
  const newest = crdsAt(service, releasesOf(service).at(-1)?.version ?? '');
  const name = (
    newest.find(({ spec }) => spec.names.kind === object.kind && spec.group === group) ?? standInCrd(object)
  ).metadata.name;
  const editions = crd ? [] : editionsOf(service, name);
  const [later, last] = [
    editions.find(({ first }) => compareVersions(first.version, chart.version) > 0),
    editions.at(-1),
  ];
  const isOwnGroup = isAckGroup(group) && (group === SHARED_GROUP || serviceOfGroup(group) === service);
  return {
    object,
    location: NOWHERE,
    crd,
    knownKinds: chart.crds().flatMap(({ spec }) => (spec.group === group ? spec.names.kind : [])),
    intendedApiVersion: isOwnGroup ? undefined : intendedApiVersion(object, newest),
    shipped: later
      ? { since: later.first.version }
      : last && !isInNewestRelease(last)
        ? { since: editions[0]?.first.version ?? '', until: last.last.version }
        : undefined,
  };
}
