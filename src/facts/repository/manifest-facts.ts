// Presents a repository's manifests as the facts that the ordinary checks ask for.
import { rebuildReleaseCrds, listCrdRevisions } from '../../domain/ack/atlas/crds.ts';
import { isInNewestRelease } from '../../domain/ack/atlas/crd-age.ts';
import { firstReleaseWithField } from '../../domain/ack/atlas/field-history.ts';
import { newestRelease } from '../../domain/ack/atlas/releases.ts';
import { intendedApiVersion } from '../../domain/ack/misspelt-group.ts';
import { SHARED_GROUP, serviceOfGroup } from '../../domain/ack/names.ts';
import { metadataViolations } from '../../domain/crd/metadata.ts';
import type { Path } from '../../domain/crd/path.ts';
import { placeholderCrd } from '../../domain/crd/placeholder.ts';
import { groupOf, versionOf, type KubeObject } from '../../domain/kube/object.ts';
import { subjectKey, subjectOf } from '../../domain/kube/subject.ts';
import { dependsOnExpression, isExpression } from '../../domain/repository/manifests.ts';
import { groupBy, remember } from '../../lib/collections.ts';
import { canonical, dig } from '../../lib/values.ts';
import { compareVersions } from '../../lib/versions.ts';
import { toNamespaceMap, type Repository, type ResolvedManifest } from '../../model/repository-facts.ts';
import type { EvaluatedIntent, UnservedManifest } from '../../model/write-facts.ts';
import type { Providers } from '../sources.ts';
import { NO_WRITES, evaluateIntent } from '../writes/evaluate.ts';
import { findCrd } from './resolve.ts';

/** Manifests that one cluster could hold together: one controller version, one Namespace, and no two with one name. */
interface ManifestBatch {
  /** By the key of each one's subject. */
  manifests: Map<string, ResolvedManifest>;
  facts: Providers<'writes' | 'resources' | 'namespaces' | 'links'>;
}

export function batchManifests({ resolved, links }: Repository): ManifestBatch[] {
  const keys = new Map<KubeObject | undefined, string>();
  const toNamespaceKey = ({ namespace }: ResolvedManifest): string =>
    remember(keys, namespace, () => canonical(namespace));
  const groups = [...groupBy(resolved, ({ controllerVersion }) => controllerVersion).values()].flatMap((same) => [
    ...groupBy(same, toNamespaceKey).values(),
  ]);
  return groups.flatMap((group) => {
    const [{ controllerVersion, namespace }] = group;
    const batches: ManifestBatch['manifests'][] = [];
    for (const [key, same] of groupBy(group, ({ manifest }) => subjectKey(subjectOf(manifest.object))))
      for (const [index, each] of same.entries()) (batches[index] ??= new Map()).set(key, each);
    return batches.map((manifests) => {
      const all = [...manifests.values()];
      const resources = all.flatMap(({ resource }) => resource ?? []);
      const writes = {
        ...NO_WRITES,
        intents: all.flatMap(listFaultyFields),
        unserved: all.flatMap(describeUnserved),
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

/** Every batch is checked by itself, so giving each all the links would take quadratic time. */
function selectReachable(links: Repository['links'], from: readonly { object: KubeObject }[]): Repository['links'] {
  const reached = new Set(from.map(({ object }) => object));
  for (const object of reached)
    for (const { found } of links.get(object) ?? []) if (typeof found === 'object') reached.add(found.object);
  return new Map([...reached].filter((object) => links.has(object)).map((object) => [object, links.get(object) ?? []]));
}

/** Finding a line is slow, so it is done later, and only for findings. */
const NOWHERE = { file: '', document: 1, line: 1 };
const MAX_FAULTS_PER_OBJECT = 25;

/** One intent for each field that would be dropped or refused, so that each is a finding with its own line. */
function listFaultyFields({ manifest, resource, controllerVersion }: ResolvedManifest): EvaluatedIntent[] {
  if (!resource) return [];
  const { object, crd } = resource;
  const { service, chart } = controllerVersion;
  const intent = evaluateIntent({ written: object, origin: { source: 'file', ...NOWHERE }, crd });
  const all = [...metadataViolations(dig(manifest.value, 'metadata'), crd), ...intent.violations];
  // A map where a list belongs is wrong whatever it holds, and is the reason why none of its keys is known.
  const misshapen = all.filter(
    ({ path, keyword }) => keyword === 'type' && typeof dig(object, ...path.keys) === 'object',
  );
  const isInMisshapen = (field: Path): boolean => misshapen.some(({ path }) => path.contains(field));
  const dropped = intent.dropped
    .filter(({ path }) => !isExpression(path.field) && !path.field?.startsWith('$') && !isInMisshapen(path))
    .slice(0, MAX_FAULTS_PER_OBJECT)
    .map((field) => {
      const { path } = field;
      const query = { crd: crd.metadata.name, apiVersion: versionOf(object), path, after: chart.version };
      const first = path.segments[0] === 'spec' && firstReleaseWithField(service, query);
      return { ...intent, dropped: [field], violations: [], firstVersions: new Map(first ? [[path, first]] : []) };
    });
  const refused = all
    .filter(({ keyword }) => !(keyword === 'required' && manifest.bundle.mayBePatch))
    .flatMap((violation) => {
      if (misshapen.includes(violation)) return { ...violation, value: dig(object, ...violation.path.keys) };
      return dependsOnExpression(object, violation.path) ? [] : violation;
    })
    .slice(0, MAX_FAULTS_PER_OBJECT)
    .map((violation) => ({ ...intent, dropped: [], violations: [violation] }));
  return [...dropped, ...refused];
}

function describeUnserved({
  manifest: { object },
  resource,
  controllerVersion,
}: ResolvedManifest): UnservedManifest | [] {
  if (resource || isExpression(object.kind) || isExpression(object.apiVersion)) return [];
  const { service, chart } = controllerVersion;
  const group = groupOf(object);
  const crd = findCrd(chart.crds(), object);
  const newest = rebuildReleaseCrds(service, newestRelease(service)?.version ?? '');
  const revisions = crd
    ? []
    : listCrdRevisions(service, (findCrd(newest, object) ?? placeholderCrd(object)).metadata.name);
  const later = revisions.find(({ first }) => compareVersions(first.version, chart.version) > 0);
  const last = revisions.at(-1);
  const isOwnGroup = group === SHARED_GROUP || serviceOfGroup(group) === service;
  return {
    object,
    location: NOWHERE,
    crd,
    knownKinds: chart.crds().flatMap(({ spec }) => (spec.group === group ? spec.names.kind : [])),
    intendedApiVersion: isOwnGroup ? undefined : intendedApiVersion(object, newest),
    shipped: later
      ? { since: later.first.version }
      : last && !isInNewestRelease(last)
        ? { since: revisions[0]?.first.version ?? '', until: last.last.version }
        : undefined,
  };
}
