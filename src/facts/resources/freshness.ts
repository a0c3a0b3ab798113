// For `wait`: finds out whether an object's manifest was applied, and whether its status reflects its current spec.
import { hasLostValues, firstUnappliedField, type ApplyEvidence } from '../../domain/ack/lifecycle/applied.ts';
import { hasNoStatus, isClaimedButNeverSynced, isSynced } from '../../domain/ack/lifecycle/conditions.ts';
import {
  MAX_RECONCILE_MS,
  freshnessByLog,
  assessFreshness,
  generationOf,
  statusWriteTime,
  wasStatusWritten,
  wasIdle,
  wasEdited,
  wasMadeWritable,
  writesSinceStatus,
  type Freshness,
} from '../../domain/ack/lifecycle/freshness.ts';
import type { LogEntry } from '../../domain/ack/logs/log.ts';
import type { ManagedResource, Resource } from '../../domain/ack/resource.ts';
import { whyNotWatched } from '../../domain/ack/controller/settings.ts';
import { resourceTypeOf } from '../../domain/crd/crd.ts';
import type { Path } from '../../domain/crd/path.ts';
import { helmOwnerOf, type Release } from '../../domain/helm/release.ts';
import { withCompactWrites } from '../../domain/kube/managed-fields.ts';
import { qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { builtIn, tryRead, unlessUnreadable, type ClusterReader } from '../../domain/kube/reader.ts';
import { subjectKey, subjectOf } from '../../domain/kube/subject.ts';
import { unique } from '../../lib/collections.ts';
import { listAt, sameValue, textAt, textsAt } from '../../lib/values.ts';
import { includesOtherProjects } from '../../model/request.ts';
import type { Deploy, DeployState, ExportState, ObjectHistory } from '../../model/deploy.ts';
import type { Inventory } from '../cluster/inventory.ts';
import { ReleaseObjects } from '../cluster/release-objects.ts';
import { findRecords } from '../cluster/releases.ts';
import { selectResources } from '../cluster/select-resources.ts';
import type { Sources } from '../sources.ts';

/** Returns each object's state, keyed by `subjectKey`. */
export async function readDeployStates(
  resources: readonly ManagedResource[],
  logged: ReadonlyMap<KubeObject, LogEntry[]>,
  exports: ReadonlyMap<KubeObject, ExportState>,
  { files, previous }: Deploy,
  { request, inventory }: Sources,
): Promise<Map<string, DeployState>> {
  const { objects: selection = { words: [] } } = request.scope;
  const selected = await selectResources(inventory, selection, includesOtherProjects(request));
  const asked = new Set(selected.resources.map(({ object }) => subjectKey(subjectOf(object))));
  const manifests = new ReleaseObjects(unique(resources.map(({ crd }) => crd.spec.group)));
  const states = resources.map(async (resource): Promise<[string, DeployState]> => {
    const { object } = resource;
    const key = subjectKey(subjectOf(object));
    const [file, seen] = [files.get(key), previous?.get(key)];
    const history = await readHistory(
      resource,
      inventory.reader,
      seen?.object.metadata.uid === object.metadata.uid ? seen : undefined,
    );
    const log = logged.get(object) ?? [];
    const freshness = history?.wasReadOnly
      ? 'read-only'
      : (freshnessByLog(object, log, history?.edited && generationOf(history.edited)) ??
        (history ? await inferFreshness(history, resource, log, inventory, manifests) : 'unknown'));
    const unapplied = file && (await findUnappliedField(file, resource, history, inventory, manifests));
    return [
      key,
      { object, history, freshness, unapplied, exported: exports.get(object), isDependency: !asked.has(key) },
    ];
  });
  return new Map(await Promise.all(states));
}

/** Twice as long as an API server keeps an object's earlier versions by default. */
const RECENT_MS = 10 * 60_000;

/** Finds synced objects whose spec was just edited, with no status written since. Only recent writes cost a read. */
export async function findUnreconciledEdits(
  resources: readonly Resource[],
  { reader }: Inventory,
  now: number,
): Promise<Set<KubeObject>> {
  const candidates = resources.filter(
    ({ object }) =>
      reader.isComplete &&
      isSynced(object) &&
      generationOf(object) > 1 &&
      writesSinceStatus(object).some(({ time = 0 }) => now - time < RECENT_MS),
  );
  const unreconciled = candidates.map(async (resource) => {
    const history = await readHistory(resource, reader, undefined);
    return history?.beforeEdit && history.statusWrites === 0 ? [resource.object] : [];
  });
  return new Set((await Promise.all(unreconciled)).flat());
}

/** Roughly how many status writes a retrying controller makes in the five minutes before etcd is compacted. */
const MAX_STEPS = 40;

/**
 * Walks back through the object's versions, one write at a time, to the last edit of its spec. Returns undefined if a
 * read failed that may succeed at the next poll.
 */
async function readHistory(
  resource: Resource,
  reader: ClusterReader,
  seen: DeployState | undefined,
): Promise<ObjectHistory | undefined> {
  let oldest = resource.object;
  let statusWrites = 0;
  for (let step = 0; step < MAX_STEPS; step++) {
    if (seen?.history && seen.object.metadata.resourceVersion === oldest.metadata.resourceVersion)
      return extendHistory(seen.history, statusWrites);
    // Generation 1 has no edit to find. Keep walking only if annotations may have changed since the status.
    if (
      generationOf(oldest) === 1 &&
      (statusWrites > 0 || writesSinceStatus(oldest).length === 0 || hasNoStatus(oldest))
    )
      return { oldest, statusWrites, edited: oldest };
    const before = await readPreviousVersion({ ...resource, object: oldest }, reader);
    if (before === 'failed' && generationOf(oldest) > 1) return undefined;
    if (typeof before === 'string') break;
    if (wasEdited(before, oldest))
      return {
        oldest,
        statusWrites,
        edited: oldest,
        beforeEdit: before,
        mayInterruptPass: !wasIdle(before) || (await followsEdit({ ...resource, object: before }, reader)),
      };
    if (statusWrites === 0 && wasMadeWritable(before, oldest)) return { oldest, statusWrites, wasReadOnly: true };
    if (wasStatusWritten(before, oldest)) statusWrites++;
    oldest = before;
  }
  if (generationOf(oldest) === 1 && !seen?.history) return { oldest, statusWrites, edited: oldest };
  if (!seen?.history) return { oldest, statusWrites };
  // Continue from the previous poll, unless the spec and the status both changed in between, in an unknown order.
  const [isEdited, hasNewStatus] = [wasEdited(seen.object, oldest), wasStatusWritten(seen.object, oldest)];
  if (!isEdited) return extendHistory(seen.history, statusWrites + Number(hasNewStatus));
  return hasNewStatus ? { oldest, statusWrites } : { oldest, statusWrites, edited: oldest, mayInterruptPass: true };
}

function extendHistory(past: ObjectHistory, newWrites: number): ObjectHistory {
  return { ...past, statusWrites: past.statusWrites + newWrites, wasReadOnly: past.wasReadOnly && newWrites === 0 };
}

async function followsEdit(resource: Resource, reader: ClusterReader): Promise<boolean> {
  const before = await readPreviousVersion(resource, reader);
  return typeof before === 'object' && wasEdited(before, resource.object);
}

/** The version is compacted, forbidden or not served, so a retry would not help. */
const PERMANENT_STATUSES = [400, 403, 404, 405, 410, 422];

/** Resource versions are numbers, so listing at the object's version minus one shows it before its last write. */
async function readPreviousVersion(
  { object, crd }: Resource,
  reader: ClusterReader,
): Promise<KubeObject | 'gone' | 'failed'> {
  const { name, namespace, uid } = object.metadata;
  const version = textAt(object.metadata, 'resourceVersion') ?? '';
  if (!/^\d+$/.test(version)) return 'gone';
  const query = { namespace, name, asList: true, asOf: String(BigInt(version) - 1n) } as const;
  const { value: [before] = [], failure } = await tryRead(reader.list(resourceTypeOf(crd), query, withCompactWrites));
  if (failure) return PERMANENT_STATUSES.includes(failure.status ?? 0) ? 'gone' : 'failed';
  return before && before.metadata.uid === uid && before.metadata.resourceVersion !== version ? before : 'gone';
}

async function inferFreshness(
  { oldest, statusWrites, edited, beforeEdit, mayInterruptPass }: ObjectHistory,
  resource: ManagedResource,
  log: readonly LogEntry[],
  inventory: Inventory,
  manifests: ReleaseObjects,
): Promise<Freshness> {
  const byManagedFields = assessFreshness(resource.object);
  if (byManagedFields === 'none' || byManagedFields === 'first') return byManagedFields;
  // Removing a field leaves no trace in managedFields, so compare the specs to detect an edit during a create.
  const isOvertaken = beforeEdit && isClaimedButNeverSynced(beforeEdit) && hasLostValues(edited?.spec, beforeEdit.spec);
  if (statusWrites === 1 && isOvertaken) return 'overtaken';
  if (statusWrites > 0) return statusWrites === 1 && mayInterruptPass ? 'overlapping' : 'current';
  if (edited) return generationOf(edited) === 1 ? 'current' : 'former';

  // No write since `oldest` has changed the spec or the status, so its managedFields still apply.
  const atOldest = { ...resource, object: oldest };
  const freshness = assessFreshness(oldest);
  if (freshness === 'current') return afterHelmRemovals(atOldest, inventory, manifests);
  const isKept =
    (await helmKeptSpec(atOldest, inventory, manifests)) || (await controllerSkippedWrite(atOldest, log, inventory));
  return isKept ? 'current' : freshness;
}

/**
 * A controller has one queue per kind, and a spec change is queued at once. So if it reconciled another object well
 * after the write, and wrote no status or log line for this object, the write did not change the spec.
 */
async function controllerSkippedWrite(
  { object, crd, owner, candidates }: ManagedResource,
  log: readonly LogEntry[],
  inventory: Inventory,
): Promise<boolean> {
  const writes = writesSinceStatus(object).map(({ time = Infinity }) => time);
  const statusTime = statusWriteTime(object) ?? 0;
  const { settings, logs = [], outage } = owner ?? {};
  const isSilent = logs.length > 0 && log.every(({ time = Infinity }) => time < statusTime + 1000);
  if (!settings || outage || !isSilent || writes.length === 0) return false;
  const query = candidates.length > 1 ? { namespace: object.metadata.namespace } : {};
  return ((await inventory.objectsIfReadable(crd, query)) ?? []).some(
    (other) =>
      !whyNotWatched(other, settings) && (statusWriteTime(other) ?? 0) > Math.max(...writes) + MAX_RECONCILE_MS,
  );
}

async function findUnappliedField(
  file: KubeObject,
  resource: Resource,
  history: ObjectHistory | undefined,
  inventory: Inventory,
  manifests: ReleaseObjects,
): Promise<Path | undefined> {
  const { object, crd } = resource;
  const [latest] = await releasesOwning(object, inventory.releases);
  // Helm stores a revision before it writes the objects, and keeps a failed one, so only `deployed` counts as applied.
  const revisions = latest ? await inventory.releases.unsuperseded(latest) : [];
  const release = revisions.findLast(({ status }) => status === 'deployed');
  const unfinished = revisions.filter(({ status }) => status !== 'deployed');
  const written = release && manifests.find(release, crd, object);
  const evidence: ApplyEvidence = {
    helm: written && { written, deployedAt: release.content?.deployedAt ?? 0 },
    edited: history?.edited,
    beforeEdit: history?.beforeEdit,
    mayInterruptPass: history?.mayInterruptPass,
    abandoned: unfinished.flatMap((each) => manifests.find(each, crd, object) ?? []),
  };
  const unapplied = firstUnappliedField(file, resource, evidence);
  if (unapplied?.field !== 'tags') return unapplied;
  return firstUnappliedField(file, resource, {
    ...evidence,
    injectedTags: await findInjectedTags(resource, inventory),
  });
}

const WEBHOOKS = builtIn('admissionregistration.k8s.io', 'MutatingWebhookConfiguration');

/** Nothing records what a webhook added. If one covers the kind, assume it added the tags that all objects share. */
async function findInjectedTags({ object, crd }: Resource, inventory: Inventory): Promise<unknown[]> {
  const lists = (rule: unknown, field: string, name: string): boolean =>
    textsAt(rule, field).some((each) => each === name || each === '*' || each === '*/*');
  const covers = (configuration: KubeObject): boolean =>
    listAt(configuration, 'webhooks')
      .flatMap((webhook) => listAt(webhook, 'rules'))
      .some((rule) => lists(rule, 'apiGroups', crd.spec.group) && lists(rule, 'resources', crd.spec.names.plural));
  if (!(await unlessUnreadable(inventory.reader.list(WEBHOOKS, {}, covers)))?.includes(true)) return [];
  const others = await inventory.objectsIfReadable(crd, { namespace: object.metadata.namespace });
  return listAt(object.spec, 'tags').filter((tag) =>
    others?.every(({ spec }) => listAt(spec, 'tags').some((other) => sameValue(tag, other))),
  );
}

/** A chart upgrade can bump Helm's managedFields time by changing only a label, so compare the revisions' specs. */
async function helmKeptSpec(
  { object, crd }: Resource,
  { releases }: Inventory,
  manifests: ReleaseObjects,
): Promise<boolean> {
  const [statusTime, writes] = [statusWriteTime(object), writesSinceStatus(object)];
  if (statusTime === undefined || writes.length === 0 || !writes.every(({ marksRelease }) => marksRelease))
    return false;
  const revisions = await releases.history(await releasesOwning(object, releases));
  // Start from the revision that was deployed when the status was written.
  const start = revisions.findLastIndex(({ content }) => (content?.deployedAt ?? Infinity) < statusTime);
  const since = start < 0 ? [] : revisions.slice(start);
  const specs = since.map((release) => manifests.find(release, crd, object)?.spec);
  const isUnbroken = since.every(({ revision }, index) => revision === (since[0]?.revision ?? 0) + index);
  return since.length > 1 && isUnbroken && specs.every((spec) => spec !== undefined && sameValue(spec, specs[0]));
}

/** Helm 3 leaves no time in managedFields if it only removes a field, so use the time of its release record. */
async function afterHelmRemovals(
  { object, crd }: Resource,
  { releases }: Inventory,
  manifests: ReleaseObjects,
): Promise<Freshness> {
  const statusTime = statusWriteTime(object);
  if (object.metadata.generation === 1 || statusTime === undefined) return 'current';
  const owners = await releasesOwning(object, releases);
  if (!owners.some(({ recordedAt = 0 }) => recordedAt >= statusTime)) return 'current';
  const revisions = await releases.history(owners);
  const recordedSpec = (release: Release | undefined): unknown => release && manifests.find(release, crd, object)?.spec;
  const removals = revisions.filter((release, index) => {
    if ((release.recordedAt ?? 0) < statusTime) return false;
    const [former, spec] = [recordedSpec(revisions[index - 1]), recordedSpec(release)];
    return spec !== undefined && hasLostValues(former, spec) && hasLostValues(former, object.spec);
  });
  if (removals.length === 0) return 'current';
  return removals.every(({ recordedAt }) => recordedAt === statusTime) ? 'overlapping' : 'former';
}

async function releasesOwning(object: KubeObject, releases: Inventory['releases']): Promise<Release[]> {
  const owner = helmOwnerOf(object);
  if (!owner) return [];
  const { latest } = await releases.current(
    async () => [owner.namespace],
    (index) => findRecords(index, [owner]),
  );
  return latest.filter((release) => qualifiedName(release) === qualifiedName(owner));
}
