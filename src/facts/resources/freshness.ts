// For `wait`: finds out whether an object's manifest was applied, and whether its status reflects its current spec.
import { hasLostValues, firstUnappliedField, type ApplyEvidence } from '../../domain/ack/lifecycle/applied.ts';
import { isClaimedButNeverSynced, isSynced } from '../../domain/ack/lifecycle/conditions.ts';
import {
  MAX_RECONCILE_MS,
  freshnessByLog,
  assessFreshness,
  generationOf,
  statusWriteTime,
  writesSinceStatus,
  type Freshness,
} from '../../domain/ack/lifecycle/freshness.ts';
import type { History } from '../../domain/ack/history/history.ts';
import type { LogEntry } from '../../domain/ack/logs/log.ts';
import type { ManagedResource, Resource } from '../../domain/ack/resource.ts';
import { whyNotWatched } from '../../domain/ack/controller/settings.ts';
import type { Path } from '../../domain/crd/path.ts';
import type { Release } from '../../domain/helm/release.ts';
import { writesOf } from '../../domain/kube/managed-fields.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { builtIn, unlessUnreadable } from '../../domain/kube/reader.ts';
import { subjectKey, subjectOf } from '../../domain/kube/subject.ts';
import { unique } from '../../lib/collections.ts';
import { listAt, sameValue, textsAt } from '../../lib/values.ts';
import { includesOtherProjects } from '../../model/request.ts';
import type { ExportState } from '../../domain/ack/references/field-export.ts';
import type { Deploy, DeployState, RecentVersions } from '../../model/deploy.ts';
import type { Inventory } from '../cluster/inventory.ts';
import { ReleaseObjects } from '../cluster/release-objects.ts';
import { selectResources } from '../cluster/select-resources.ts';
import type { Sources } from '../sources.ts';
import { VERSIONS_KEPT_MS, readVersions } from './versions.ts';

/** Returns each object's state, keyed by `subjectKey`. */
export async function readDeployStates(
  resources: readonly ManagedResource[],
  histories: ReadonlyMap<KubeObject, History>,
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
    const history = await readVersions(
      resource,
      inventory.reader,
      seen?.object.metadata.uid === object.metadata.uid ? seen : undefined,
    );
    const log = histories.get(object)?.log ?? [];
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
      writesSinceStatus(object).some(({ time = 0 }) => now - time < VERSIONS_KEPT_MS),
  );
  const unreconciled = candidates.map(async (resource) => {
    const history = await readVersions(resource, reader);
    return history?.beforeEdit && history.statusWrites === 0 ? [resource.object] : [];
  });
  return new Set((await Promise.all(unreconciled)).flat());
}

async function inferFreshness(
  { oldest, statusWrites, edited, beforeEdit, mayInterruptReconcile }: RecentVersions,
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
  if (statusWrites > 0) return statusWrites === 1 && mayInterruptReconcile ? 'overlapping' : 'current';
  if (edited) return generationOf(edited) === 1 ? 'current' : 'former';

  // No write since `oldest` has changed the spec or the status, so its managedFields still apply.
  const atOldest = { ...resource, object: oldest };
  const freshness = assessFreshness(oldest);
  if (freshness === 'current' || freshness === 'overlapping') {
    const byHelm = await afterHelmRemovals(atOldest, inventory, manifests);
    if (freshness === 'current' || byHelm !== 'current') return byHelm;
  }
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
  history: RecentVersions | undefined,
  inventory: Inventory,
  manifests: ReleaseObjects,
): Promise<Path | undefined> {
  const { object, crd } = resource;
  const [latest] = (await inventory.releases.owning(object)) ?? [];
  // Helm stores a revision before it writes the objects, and keeps a failed one, so only `deployed` counts as applied.
  const revisions = latest ? await inventory.releases.unsuperseded(latest) : [];
  const release = revisions.findLast(({ status }) => status === 'deployed');
  const unfinished = revisions.filter(({ status }) => status !== 'deployed');
  const written = release && manifests.find(release, crd, object);
  const evidence: ApplyEvidence = {
    helm: written && { written, deployedAt: release.content?.deployedAt ?? 0 },
    ...history,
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
  const revisions = await releases.history((await releases.owning(object)) ?? []);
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
  const owners = await releases.owning(object);
  // A server-side apply, which is Helm 4's, does leave a time.
  if (!owners)
    return writesOf(object).some((write) => write.marksRelease && write.operation === 'Apply') ? 'current' : 'unknown';
  if (!owners.some(({ recordedAt = 0 }) => recordedAt >= statusTime)) return 'current';
  const revisions = await releases.history(owners);
  const lastTwo = revisions.slice(-2).filter(({ content }) => content);
  if (lastTwo.length < 2 && owners.some(({ revision }) => revision > 1)) return 'unknown';
  const recordedSpec = (release: Release | undefined): unknown => release && manifests.find(release, crd, object)?.spec;
  const removals = revisions.filter((release, index) => {
    if ((release.recordedAt ?? 0) < statusTime) return false;
    const [former, spec] = [recordedSpec(revisions[index - 1]), recordedSpec(release)];
    return spec !== undefined && hasLostValues(former, spec) && hasLostValues(former, object.spec);
  });
  if (removals.length === 0) return 'current';
  return removals.every(({ recordedAt }) => recordedAt === statusTime) ? 'overlapping' : 'former';
}
