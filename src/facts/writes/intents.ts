// Recovers what the user wrote for each stored object (its intent), from its Helm release or last-applied annotation.
import type { Resource } from '../../domain/ack/resource.ts';
import { findCurrentRecord, wasAppliedServerSide } from '../../domain/ack/crds/write-record.ts';
import { isNamespaced } from '../../domain/crd/crd.ts';
import { helmOwnerOf, releaseRef, type Release } from '../../domain/helm/release.ts';
import { groupOf, qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { reworded } from '../../domain/kube/reader.ts';
import { parseSelector } from '../../domain/kube/selector.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { createGap } from '../../model/gap.ts';
import type { ResourceSelection } from '../../model/request.ts';
import type { Intent, Origin } from '../../model/write-facts.ts';
import type { Inventory } from '../cluster/inventory.ts';
import { ReleaseObjects } from '../cluster/release-objects.ts';
import { corruptRecord, findRecords, type Releases } from '../cluster/releases.ts';
import type { SelectedResources } from '../cluster/select-resources.ts';
import { Gaps } from '../gaps.ts';

export interface RecoveredIntents {
  intents: Intent[];
  /** How many objects lost no field. This includes server-side applied objects, since that rejects unknown fields. */
  intact: number;
  /** How many objects have no record of what the user wrote. */
  unrecorded: number;
}

/** Only intents that pass `isWanted` are kept, and one release is parsed at a time, so that memory stays small. */
export async function recoverIntents(
  records: Releases,
  gaps: Gaps,
  selected: SelectedResources,
  selection: ResourceSelection,
  isWanted: (intent: Intent) => boolean,
): Promise<RecoveredIntents> {
  const { resources, types } = selected;
  const owners = resources.flatMap(({ object }) => helmOwnerOf(object) ?? []);
  // An object that the API server rejected exists only in the failed Helm release, so read failed releases too.
  const mayLackSome = selected.notFound.length > 0 || types.some(({ names }) => names.length === 0);
  const { latest, failure } = await records.current(
    async () => [...(selection.namespace ? [selection.namespace] : []), ...owners.map(({ namespace }) => namespace)],
    (index) => [...findRecords(index, owners), ...index.filter(({ status }) => mayLackSome && status === 'failed')],
  );
  const releases = new Map(latest.map((release) => [qualifiedName(release), release]));
  const groups = unique(types.map(({ crd }) => crd.spec.group));
  const recovered: RecoveredIntents = { intents: [], intact: 0, unrecorded: 0 };
  const ownerName = ({ object }: Resource): string | undefined => {
    const owner = helmOwnerOf(object);
    return owner && qualifiedName(owner);
  };

  for (const [owner, owned] of groupBy(resources, ownerName)) {
    const release = releases.get(owner ?? '');
    const unreadable = release ? !release.content && corruptRecord(release) : failure;
    if (owner && unreadable) {
      // Do not fall back to the last-applied annotation: it may hold a value that the release has since removed.
      const why = reworded(unreadable, `${unreadable.message}; or pass their manifests with -f`);
      const gap = createGap('releases-unread', `objects of Helm release ${owner}`, why);
      gaps.record({ ...gap, hides: [...gap.hides, 'dropped-fields'] });
      continue;
    }
    const manifests = new ReleaseObjects(groups, gaps);
    for (const resource of owned) {
      const intent = recoverIntent(resource, release, manifests);
      if (intent && isWanted(intent)) recovered.intents.push(intent);
      else if (intent || wasAppliedServerSide(resource.object)) recovered.intact++;
      else recovered.unrecorded++;
    }
  }
  const refused = neverCreated(latest, new ReleaseObjects(groups, gaps), selected, selection);
  return { ...recovered, intents: [...recovered.intents, ...refused] };
}

/** Maps each stored object to the manifest that was last applied for it, if that is known for certain. */
export async function findAppliedManifests(
  resources: readonly Resource[],
  { releases }: Inventory,
  selection: ResourceSelection,
): Promise<Map<KubeObject, KubeObject>> {
  const types = unique(resources.map(({ crd }) => crd)).map((crd) => ({ crd, names: [] }));
  const selected = { resources: [...resources], types, notFound: [] };
  // Every caller can do without a Helm release record, so discard this read's gaps.
  const { intents } = await recoverIntents(releases, new Gaps(), selected, selection, () => true);
  return new Map(
    intents.flatMap(({ stored, written, contested }) => (stored && !contested ? [[stored, written]] : [])),
  );
}

function recoverIntent(
  { object, crd }: Resource,
  release: Release | undefined,
  manifests: ReleaseObjects,
): Intent | undefined {
  const installed = release && manifests.find(release, crd, object);
  const record = findCurrentRecord(
    object,
    installed && { written: installed, deployedAt: release.content?.deployedAt ?? 0 },
  );
  if (!record) return undefined;
  const { source, written, writer, contested } = record;
  const origin: Origin =
    source === 'helm-release' && release ? { source, release: releaseRef(release) } : { source: 'last-applied' };
  return { written, origin, crd, stored: object, contested, writer };
}

/** Finds objects that exist only in a failed release, as when server-side apply rejected an unknown field. */
function neverCreated(
  releases: Release[],
  manifests: ReleaseObjects,
  { types, resources }: SelectedResources,
  selection: ResourceSelection,
): Intent[] {
  const failed = releases.filter(({ status }) => status === 'failed');
  if (failed.length === 0) return [];
  const hasLabels = parseSelector(selection.labelSelector);
  const existing = new Set(
    resources.map(({ crd, object }) => `${crd.metadata.name} ${qualifiedName(object.metadata)}`),
  );
  return failed.flatMap((release) =>
    manifests.all(release).flatMap(({ object }): Intent[] => {
      const type = types.find(({ crd }) => crd.spec.group === groupOf(object) && crd.spec.names.kind === object.kind);
      if (
        !type ||
        (type.names.length > 0 && !type.names.includes(object.metadata.name)) ||
        !hasLabels(object.metadata.labels)
      )
        return [];
      const namespace = isNamespaced(type.crd) ? (object.metadata.namespace ?? release.namespace) : undefined;
      const written = { ...object, metadata: { ...object.metadata, namespace } };
      const inScope = !namespace || !selection.namespace || namespace === selection.namespace;
      if (!inScope || existing.has(`${type.crd.metadata.name} ${qualifiedName(written.metadata)}`)) return [];
      return [{ written, origin: { source: 'helm-release', release: releaseRef(release) }, crd: type.crd }];
    }),
  );
}
