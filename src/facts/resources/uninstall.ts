// What `helm uninstall` deletes. Helm goes by the release's stored manifest, not by the live objects' annotations.
import { isAckGroup } from '../../domain/ack/names.ts';
import { findOwners } from '../../domain/ack/lifecycle/deletion.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import { helmOwnerOf, type Release } from '../../domain/helm/release.ts';
import { parseObjects } from '../../domain/kube/manifests.ts';
import { annotationOf, groupOf, type KubeObject } from '../../domain/kube/object.ts';
import { subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { groupBy, remember } from '../../lib/collections.ts';
import { catchUserError, NotFoundError } from '../../lib/errors.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import type { ResourceSelection } from '../../model/request.ts';
import type { Inventory } from '../cluster/inventory.ts';
import { findRecords } from '../cluster/releases.ts';

/** Deleting one of these deletes other objects, whichever release or namespace they are in. */
const CONTAINERS = ['Namespace', 'CustomResourceDefinition', 'HelmRelease', 'Kustomization', 'Application'];

export interface Uninstall {
  /** Why Helm's record was not read. Then only the objects' annotations say what is in the release. */
  unread?: string;
  /** Whether the object is in the release, or goes with something that is. */
  includes(resource: Resource): boolean;
  /** Whether the object is proven to stay in the cluster. */
  leaves(resource: Resource): boolean;
  /** It may delete objects outside the release's namespace. */
  reachesOutside: boolean;
}

/** Undefined unless the selection names a release. Rejects if that is known not to exist. */
export async function readUninstall(
  inventory: Inventory,
  { release: name, namespace }: ResourceSelection,
): Promise<Uninstall | undefined> {
  if (name === undefined) return undefined;
  let others: string[] = [];
  const { latest, failure } = await inventory.releases.current(
    async () => (namespace ? [namespace] : []),
    (index) => {
      others = index.flatMap((entry) => (entry.namespace === (namespace ?? entry.namespace) ? entry.name : []));
      return namespace ? findRecords(index, [{ namespace, name }]) : index.filter((entry) => entry.name === name);
    },
  );
  const isAsked = (each?: { name: string; namespace: string }): boolean =>
    each?.name === name && each.namespace === (namespace ?? each.namespace);
  const releases = latest.filter((each) => isAsked(each) || isAsked({ ...each, namespace: each.storedIn }));
  if (releases.length === 0 && !failure && inventory.reader.isComplete) {
    const likely = likelySpelling(name, others);
    const where = namespace ? ` in namespace ${namespace}` : '';
    const hint = likely && likely !== name ? `Did you mean ${likely}?` : 'See: helm list -A';
    throw new NotFoundError(`Helm release "${name}" was not found${where}. ${hint}`);
  }
  const manifests = releases.flatMap((release) => readManifest(release) ?? []);
  const isRead = releases.length > 0 && manifests.length === releases.length;
  const find = (wanted: Subject): KubeObject[] => manifests.flatMap((manifest) => manifest.find(wanted));
  const withContainers = ({ object, crd }: Resource): KubeObject[] =>
    [
      subjectOf(object),
      { kind: 'Namespace', name: object.metadata.namespace ?? '' },
      { kind: 'CustomResourceDefinition', name: crd.metadata.name },
      ...findOwners(object),
    ].flatMap(find);
  return {
    unread: isRead ? undefined : (failure?.message ?? "Helm's record is missing or corrupt"),
    includes: (resource) =>
      isAsked(helmOwnerOf(resource.object)) ||
      find(subjectOf(resource.object)).length > 0 ||
      !withContainers(resource).every(isMarkedKeep),
    // An object that Helm kept when the chart dropped it is in no manifest, and still has the annotation.
    leaves: (resource) =>
      isRead &&
      !resource.object.metadata.deletionTimestamp &&
      (find(subjectOf(resource.object)).length > 0 || isMarkedKeep(resource.object)) &&
      withContainers(resource).every(isMarkedKeep),
    reachesOutside:
      !isRead ||
      manifests.some(({ objects }) =>
        objects.some(
          ({ kind, metadata }) => CONTAINERS.includes(kind) || (metadata.namespace ?? namespace) !== namespace,
        ),
      ),
  };
}

/** Whether the release is proven to have no ACK object, CRD or other object whose deletion could reach AWS. */
export function leavesAwsAlone(release: Release): boolean {
  const isRisky = (object: KubeObject): boolean => CONTAINERS.includes(object.kind) || isAckGroup(groupOf(object));
  const isChartAlone = release.content?.chart.name.endsWith('-chart') ?? false;
  return isChartAlone && (readManifest(release)?.objects.filter(isRisky).every(isMarkedKeep) ?? false);
}

interface StoredManifest {
  objects: KubeObject[];
  /** A group or namespace that `wanted` lacks matches any. */
  find(wanted: Subject): KubeObject[];
}

const manifestCache = new WeakMap<Release, StoredManifest | undefined>();

/** Undefined if it cannot be parsed. The error is dropped, as it could quote a Secret. */
function readManifest(release: Release): StoredManifest | undefined {
  const parse = (text: string): StoredManifest => {
    const objects = parseObjects(text, 'manifest');
    const byName = groupBy(objects, ({ kind, metadata }) => `${kind} ${metadata.name}`);
    const find = ({ group, kind, namespace, name }: Subject): KubeObject[] =>
      (byName.get(`${kind} ${name}`) ?? []).filter(
        (object) =>
          (!group || group === groupOf(object)) &&
          (!namespace || namespace === (object.metadata.namespace || release.namespace)),
      );
    return { objects, find };
  };
  const { content } = release;
  return remember(manifestCache, release, () =>
    catchUserError(
      () => content && parse(content.manifest),
      () => undefined,
    ),
  );
}

function isMarkedKeep(object: KubeObject): boolean {
  return annotationOf(object, 'helm.sh/resource-policy')?.trim().toLowerCase() === 'keep';
}
