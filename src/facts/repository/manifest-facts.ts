// Presents a repository's manifests as if they came from a cluster, so that the cluster checks can run on them.
import { rebuildReleaseCrds, listCrdRevisions } from '../../domain/ack/atlas/crds.ts';
import { isInNewestRelease } from '../../domain/ack/atlas/crd-age.ts';
import { firstReleaseWithField } from '../../domain/ack/atlas/field-history.ts';
import { newestRelease } from '../../domain/ack/atlas/releases.ts';
import { intendedApiVersion } from '../../domain/ack/misspelt-group.ts';
import { SHARED_GROUP, serviceOfGroup } from '../../domain/ack/names.ts';
import { findCrd, schemaOf } from '../../domain/crd/crd.ts';
import { metadataViolations } from '../../domain/crd/metadata.ts';
import type { Path } from '../../domain/crd/path.ts';
import { placeholderCrd } from '../../domain/crd/placeholder.ts';
import { groupOf, versionOf, type KubeObject } from '../../domain/kube/object.ts';
import { subjectKey, subjectOf } from '../../domain/kube/subject.ts';
import { CONFIG_FILE } from '../../domain/repository/config.ts';
import { dependsOnExpression, isExpression } from '../../domain/repository/manifests.ts';
import { groupBy, remember } from '../../lib/collections.ts';
import { reachableFrom } from '../../lib/graph.ts';
import { canonical, dig } from '../../lib/values.ts';
import { compareVersions } from '../../lib/versions.ts';
import {
  toNamespaceMap,
  type ControllerVersion,
  type Repository,
  type ResolvedManifest,
} from '../../model/repository-facts.ts';
import type { EvaluatedIntent, UnservedManifest } from '../../model/write-facts.ts';
import type { Providers } from '../sources.ts';
import { NO_WRITES, evaluateIntent } from '../writes/evaluate.ts';

/** Manifests that could share a cluster: the same controller version and Namespace, and no duplicate names. */
interface ManifestBatch {
  /** Keyed by `subjectKey`, so that a finding can be traced back to its manifest. */
  manifests: Map<string, ResolvedManifest>;
  facts: Providers<'writes' | 'resources' | 'namespaces' | 'links'>;
}

export function batchManifests({ resolved, fragments, links }: Repository): ManifestBatch[] {
  const namespaceKeys = new Map<KubeObject | undefined, string>();
  const toNamespaceKey = ({ namespace }: ResolvedManifest): string =>
    remember(namespaceKeys, namespace, () => canonical(namespace));
  const groups = [
    ...groupBy([...resolved, ...fragments], ({ controllerVersion }) => controllerVersion).values(),
  ].flatMap((ofVersion) => [...groupBy(ofVersion, toNamespaceKey).values()]);
  return groups.flatMap((group) => {
    const [{ controllerVersion, namespace }] = group;
    const batches: ManifestBatch['manifests'][] = [];
    // The nth manifest with a given name goes into the nth batch.
    for (const [key, duplicates] of groupBy(group, ({ manifest }) => subjectKey(subjectOf(manifest.object))))
      for (const [index, each] of duplicates.entries()) (batches[index] ??= new Map()).set(key, each);
    return batches.map((manifests) => {
      const members = [...manifests.values()];
      // A fragment is not a whole object, so it is checked only against its CRD.
      const resources = members.flatMap(({ resource, manifest }) => (!manifest.isQuoted && resource) || []);
      const writes = {
        ...NO_WRITES,
        intents: members.flatMap(listFaultyFields),
        unserved: members.flatMap(describeUnserved),
        chart: controllerVersion.chart,
        mayBeInNewerChart: controllerVersion.newerThanAtlas !== undefined,
      };
      const facts: ManifestBatch['facts'] = {
        writes: async () => writes,
        resources: async () => resources,
        namespaces: async () => toNamespaceMap(namespace),
        links: async () => selectReachable(links, resources),
      };
      return { manifests, facts };
    });
  });
}

/** Keeps the references reachable from these objects. Giving every batch all of them would take quadratic time. */
function selectReachable(links: Repository['links'], from: readonly { object: KubeObject }[]): Repository['links'] {
  const starts = from.map(({ object }) => object);
  const reached = reachableFrom(starts, (object) =>
    (links.get(object) ?? []).flatMap(({ found }) => (typeof found === 'object' ? found.object : [])),
  );
  return new Map([...reached].filter((object) => links.has(object)).map((object) => [object, links.get(object) ?? []]));
}

/** A placeholder location. Finding the real line is slow, so that is done later, and only for findings. */
const NO_LOCATION = { file: '', document: 1, line: 1 };
const MAX_FAULTS_PER_OBJECT = 25;

/** Returns one intent (a manifest checked against its CRD) per dropped or rejected field, so each is a finding. */
function listFaultyFields({ manifest, resource, controllerVersion }: ResolvedManifest): EvaluatedIntent[] {
  const { object } = manifest;
  const { service, chart } = controllerVersion;
  // If the pinned version lacks the kind, the fields must suit the first release that has it.
  const next = resource ? undefined : findRevisions(object, controllerVersion).nextRevision;
  const crd = resource?.crd ?? next?.crd();
  if (!crd || (next && !schemaOf(crd, versionOf(object)))) return [];
  const after = next?.first.version ?? chart.version;
  const intent = evaluateIntent({ written: object, origin: { source: 'file', ...NO_LOCATION }, crd });
  const allViolations = [...metadataViolations(dig(manifest.value, 'metadata'), crd), ...intent.violations];
  // A map where a list belongs makes all its keys unknown, so report the wrong type and not each key.
  const wrongShape = allViolations.filter(
    ({ path, keyword }) => keyword === 'type' && typeof dig(object, ...path.keys) === 'object',
  );
  const isInWrongShape = (field: Path): boolean => wrongShape.some(({ path }) => path.contains(field));
  const dropped = intent.dropped
    .filter(({ path }) => !isExpression(path.field) && !path.field?.startsWith('$') && !isInWrongShape(path))
    .slice(0, MAX_FAULTS_PER_OBJECT)
    .flatMap((field) => {
      const { path } = field;
      const query = { crd: crd.metadata.name, apiVersion: versionOf(object), path, after };
      const addedIn = path.segments[0] === 'spec' && firstReleaseWithField(service, query);
      // A branch may be switched off until the controller is upgraded.
      // A later release may also be the one that is pinned for the kind.
      if (addedIn && (manifest.isQuoted || next)) return [];
      const firstVersions = new Map(addedIn ? [[path, addedIn]] : []);
      const doubt = addedIn ? findPinDoubt(controllerVersion) : undefined;
      return { ...intent, dropped: [field], violations: [], firstVersions, doubt };
    });
  const rejected = allViolations
    .filter(({ keyword }) => !(keyword === 'required' && manifest.bundle.mayBePatch))
    .filter(({ keyword }) => keyword === 'type' || !manifest.isQuoted)
    .flatMap((violation) => {
      if (wrongShape.includes(violation) || manifest.isQuoted?.(violation.path.keys))
        return { ...violation, value: dig(object, ...violation.path.keys) };
      return dependsOnExpression(object, violation.path) ? [] : violation;
    })
    .slice(0, MAX_FAULTS_PER_OBJECT)
    .map((violation) => ({ ...intent, dropped: [], violations: [violation], doubt: findValueDoubt(violation.value) }));
  return [...dropped, ...rejected];
}

/** Nothing shows whether a script or a person fills in `<CLUSTER_NAME>`, or whether it was forgotten. */
function findValueDoubt(value: unknown): string | undefined {
  const isPlaceholder = typeof value === 'string' && /<[A-Za-z][\w .-]*>/.test(value);
  return isPlaceholder ? 'It is no fault if the part in <...> is filled in before the object is applied.' : undefined;
}

function findPinDoubt({ pins, isOverridden }: ControllerVersion): string | undefined {
  const doubt = !isOverridden && pins.every((pin) => pin.doubt) && pins[0]?.doubt;
  return doubt ? `The pin ${doubt}. If another version runs, state it under pins in ${CONFIG_FILE}.` : undefined;
}

/** The revisions of a kind's CRD, if this version of the controller has none. */
function findRevisions(object: KubeObject, { service, chart }: ControllerVersion) {
  const crd = findCrd(chart.crds(), object);
  const newestCrds = rebuildReleaseCrds(service, newestRelease(service)?.version ?? '');
  const revisions = crd
    ? []
    : listCrdRevisions(service, (findCrd(newestCrds, object) ?? placeholderCrd(object)).metadata.name);
  const nextRevision = revisions.find(({ first: addedIn }) => compareVersions(addedIn.version, chart.version) > 0);
  return { crd, newestCrds, revisions, nextRevision };
}

/** Describes a manifest whose kind or API version the controller's CRDs do not serve. Returns `[]` for any other. */
function describeUnserved({
  manifest: { object, isQuoted },
  resource,
  controllerVersion,
}: ResolvedManifest): UnservedManifest | [] {
  if (resource || isExpression(object.kind) || isExpression(object.apiVersion)) return [];
  const { service, chart } = controllerVersion;
  const group = groupOf(object);
  const { crd, newestCrds, revisions, nextRevision } = findRevisions(object, controllerVersion);
  if (nextRevision && isQuoted) return [];
  const lastRevision = revisions.at(-1);
  const isOwnGroup = group === SHARED_GROUP || serviceOfGroup(group) === service;
  return {
    object,
    location: NO_LOCATION,
    crd,
    knownKinds: chart.crds().flatMap(({ spec }) => (spec.group === group ? spec.names.kind : [])),
    intendedApiVersion: isOwnGroup ? undefined : intendedApiVersion(object, newestCrds),
    doubt: nextRevision && findPinDoubt(controllerVersion),
    shipped: nextRevision
      ? { since: nextRevision.first.version }
      : lastRevision && !isInNewestRelease(lastRevision)
        ? { since: revisions[0]?.first.version ?? '', until: lastRevision.last.version }
        : undefined,
  };
}
