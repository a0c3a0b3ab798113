// Finds drift: what `helm upgrade` would change besides the version, such as hand edits that it would undo. The release
// is compared with ACK's unmodified (upstream) chart and with the live objects.
import {
  REPLICAS,
  findDifferences,
  findLiveEdits,
  writesOutsideHelm,
  findUnverifiedChanges,
  findOtherAppliers,
  findStaleImages,
  writesByOtherManagers,
  survivesUpgrade,
  variablesSetTwice,
  type Difference,
  type Drift,
} from '../../domain/ack/upgrade/drift.ts';
import { isScaledToZero } from '../../domain/ack/controller/controller-state.ts';
import { parseSettings } from '../../domain/ack/controller/settings.ts';
import { asWorkload } from '../../domain/ack/controller/workloads.ts';
import type { Chart } from '../../domain/helm/chart.ts';
import {
  nameOfObject,
  namespaceOfObject,
  flattenRelease,
  type ReleaseFields,
} from '../../domain/helm/object-fields.ts';
import { helmOwnerOf, type Release, type ReleaseInputs } from '../../domain/helm/release.ts';
import { withValues } from '../../domain/helm/values.ts';
import { toManifests } from '../../domain/kube/manifests.ts';
import { groupOf, qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { builtIn, ReadError } from '../../domain/kube/reader.ts';
import { isBinding, boundRole } from '../../domain/rbac/role-set.ts';
import { renderRelease } from '../../io/exec/helm-template.ts';
import { groupBy, once, unique, uniqueBy } from '../../lib/collections.ts';
import { parseDocuments } from '../../lib/documents.ts';
import { UserError } from '../../lib/errors.ts';
import { listOf } from '../../lib/phrases.ts';
import { canonical } from '../../lib/values.ts';
import { compareVersions } from '../../lib/versions.ts';
import type { Sources } from '../sources.ts';
import { mayBeFork, nearestUpstream, renderUpstream, type Upstream, type UpstreamQuery } from './upstream.ts';

interface Revision {
  release: Release;
  inputs: ReleaseInputs;
  chart: Chart;
  objects: KubeObject[];
}

const NONE: Drift = {
  differences: [],
  kept: [],
  set: {},
  idleKeys: [],
  appliesServerSide: false,
  hasOtherManagers: false,
};
const ROLES_UNREAD = "the new chart adds or renames objects, and the cluster's roles and bindings could not be listed";
const REGION = /^[a-z]{2,4}(?:-[a-z]+)+-\d$/;

/** `releases` is the revision whose values Helm reuses, then any later failed one, which may have left objects. */
export async function findDrift(releases: Release[], target: Chart, sources: Sources): Promise<Drift> {
  try {
    const [reused, ...failed] = releases.map(parseRevision);
    return reused ? await compare([reused, ...failed], target, sources) : NONE;
  } catch (error) {
    if (!(error instanceof UserError || error instanceof ReadError)) throw error;
    return { ...NONE, unproven: error.message };
  }
}

function parseRevision(release: Release): Revision {
  const { content } = release;
  const inputs = content?.inputs?.();
  if (!content || !inputs) throw new UserError('a snapshot holds neither its values nor its templates');
  return { release, inputs, chart: content.chart, objects: parseManifest(content.manifest, release) };
}

function parseManifest(manifest: string, release: Release): KubeObject[] {
  try {
    return toManifests(parseDocuments(manifest, 'manifest')).map(({ object }) => object);
  } catch (error) {
    // Replace the parser's message, which could quote a secret value.
    throw error instanceof UserError ? new UserError(`the manifest of ${qualifiedName(release)} is not YAML`) : error;
  }
}

async function compare(revisions: [Revision, ...Revision[]], target: Chart, sources: Sources): Promise<Drift> {
  const { catalog, request, signal } = sources;
  const [current] = revisions;
  const { release } = current;
  const fields = (objects: KubeObject[]): ReleaseFields => flattenRelease(objects, release.namespace);
  const upstreamFields = ({ objects, fromAtlas }: Upstream): ReleaseFields[] =>
    [objects, fromAtlas?.defaults].flatMap((each) => (each ? [fields(each)] : []));
  const given = request.charts.given?.[target.chartFlag ?? 0];
  const { name, version } = target.umbrella ?? target;
  const source = {
    release,
    address: given?.remote ? catalog.locate(given.reference).address : catalog.chartAddress(name),
  };
  const query = ({ chart, inputs }: Revision, values: unknown): UpstreamQuery => ({
    ...source,
    version: chart.version,
    templates: inputs.templates,
    values,
  });

  const asInstalled = await renderUpstream(query(current, current.inputs.values), sources);
  const set = regionsToCarry(current, asInstalled);
  const values = withValues(current.inputs.values, Object.entries(set));
  const upstream = Object.keys(set).length > 0 ? await renderUpstream(query(current, values), sources) : asInstalled;
  const nextQuery = { ...source, version, values, templates: target.templates };
  const nextUpstream = once(() => renderUpstream(nextQuery, sources));
  // A chart from anywhere but ACK's registry may have been edited, so render that chart itself.
  const customPath =
    given?.remote === false
      ? given.reference
      : mayBeFork(source.address) && (await catalog.store.archivePath(source.address, version));
  const custom = customPath ? await renderRelease(customPath, release, values, signal) : undefined;
  const next = once(async () => custom ?? (await nextUpstream()).objects);

  const isExact = ({ fromAtlas }: Upstream): boolean => !fromAtlas?.unappliedKeys.length;
  const deviations = revisions.map(async (revision) => {
    const deployed = fields([...revision.objects, ...parseManifest(revision.inputs.hooks, release)]);
    const accepted = upstreamFields(
      revision === current ? upstream : await renderUpstream(query(revision, values), sources),
    );
    if (findDifferences(deployed, accepted, 'release').length === 0) return [];
    // After --reuse-values, a release has an earlier version's default values and image, so accept that too.
    const defaultsFrom = revision.objects.map((object) => asWorkload(object)?.imageVersion).find(Boolean);
    if (compareVersions(defaultsFrom, revision.chart.version) < 0)
      accepted.push(...upstreamFields(await renderUpstream({ ...query(revision, values), defaultsFrom }, sources)));
    // A field that the upstream chart does not explain is still safe if the new chart renders it in the same way.
    const coming = custom || isExact(await nextUpstream()) ? await next() : undefined;
    return findDifferences(deployed, coming ? [...accepted, fields(coming)] : accepted, 'release');
  });
  const lost = (await Promise.all(deviations)).flat();

  // The new chart may differ wherever upstream's does, unless upstream's is known only without some of the values.
  const running = fields([...current.objects, ...parseManifest(current.inputs.hooks, release)]);
  const hasChanges = custom && findDifferences(fields(custom), [running], 'new-chart').length > 0;
  const allowed =
    hasChanges && (upstream.fromAtlas || isExact(await nextUpstream())) ? (await nextUpstream()).objects : undefined;
  const gained = hasChanges
    ? findDifferences(fields(custom), allowed ? [running, fields(allowed)] : [running], 'new-chart')
    : [];
  const unproven =
    (lost.length > 0 ? explainUncertainty(upstream, current.chart) : undefined) ??
    (gained.length > 0 ? explainUncertainty(await nextUpstream(), { name, version }) : undefined);

  const nearest = nearestUpstream(nextQuery).objects;
  // Trust the atlas (the bundled release data) to explain a change only if it also covers the running version.
  const explained = nearest && !upstream.isUnverified ? fields(nearest) : undefined;
  const unexplained =
    hasChanges && (upstream.isUnverified || (await nextUpstream()).isUnverified)
      ? findUnverifiedChanges(running, fields(custom), explained)
      : [];
  const outline = custom ?? nearest ?? (await next()) ?? current.objects;
  const conflicts = await findRbacConflicts(revisions, outline, next, sources);
  const obstacles = [
    ...unexplained,
    ...findStaleImages(custom ?? [], values, release.namespace),
    ...variablesSetTwice(current.objects, outline, release.namespace),
    ...(conflicts ?? []),
  ];

  const live = await compareWithLive(revisions, async () => fields((await next()) ?? []), sources);
  const ignoresValues = upstream.objects && findDifferences(running, [fields(upstream.objects)], 'release').length > 0;
  // A values key that the installed templates ignore is known to take effect only with the upstream templates.
  const mayActivateKeys = lost.length === 0 && (!custom || (hasChanges && !(await nextUpstream()).fromAtlas));
  const idleKeys =
    (mayActivateKeys && (ignoresValues ? upstream.fromAtlas?.keys : upstream.fromAtlas?.unappliedKeys)) || [];
  return {
    ...live,
    differences: uniqueBy([...(unproven ? [] : [...lost, ...gained]), ...obstacles, ...live.differences], canonical),
    unproven: unproven ?? live.unproven ?? (conflicts ? undefined : ROLES_UNREAD),
    set,
    appliesServerSide: revisions.at(-1)?.inputs.appliesServerSide ?? false,
    idleKeys: idleKeys.filter((key) => !(key in set)),
  };
}

/** Says why a difference from the upstream chart cannot be blamed on the release. Undefined if it can. */
function explainUncertainty(
  { objects, fromAtlas, failure }: Upstream,
  chart: Pick<Chart, 'name' | 'version'>,
): string | undefined {
  const keys = fromAtlas?.unappliedKeys ?? [];
  if (objects && keys.length === 0) return undefined;
  const what = objects ? listOf(keys) : 'its values';
  return `it is not known what the upstream ${chart.name} ${chart.version} renders for ${what}${failure ? ` (${failure})` : ''}`;
}

/** A change of region would strand every object, so pass the current one with --set. The region is not a secret. */
function regionsToCarry({ objects, chart, release }: Revision, upstream: Upstream): Record<string, string> {
  const getRegion = (deployment: KubeObject | undefined): string | undefined =>
    parseSettings(deployment && asWorkload(deployment)?.container, release.namespace).region;
  const carried = objects.flatMap((object) => {
    const name = nameOfObject(object, release.namespace);
    const counterpart = upstream.objects?.find((other) => nameOfObject(other, release.namespace) === name);
    const region = object.kind === 'Deployment' && counterpart ? getRegion(object) : undefined;
    if (!region || !REGION.test(region) || region === getRegion(counterpart)) return [];
    const alias = asWorkload(object)?.chartName ?? chart.name;
    return [[alias === chart.name ? 'aws.region' : `${alias}.aws.region`, region] as const];
  });
  return Object.fromEntries(carried);
}

/**
 * Finds roles and bindings outside the release that conflict with the upgrade, since charts have renamed their roles.
 * `outline` has at least the objects that the new chart renders by default. Calling `next` may pull the chart.
 * Undefined if there may be a conflict, and the roles cannot be listed.
 */
async function findRbacConflicts(
  revisions: [Revision, ...Revision[]],
  outline: readonly KubeObject[],
  next: () => Promise<KubeObject[] | undefined>,
  { inventory }: Sources,
): Promise<Difference[] | undefined> {
  const [{ release }] = revisions;
  const objectName = (object: KubeObject): string => nameOfObject(object, release.namespace);
  const [current, coming] = [
    new Set(revisions.flatMap(({ objects }) => objects.map(objectName))),
    new Set(outline.map(objectName)),
  ];
  if (current.size === coming.size && [...current].every((name) => coming.has(name))) return [];
  const roles = await inventory.access.roles();
  if (!roles) return undefined;
  const others = roles.objects.filter((object) => {
    const owner = helmOwnerOf(object);
    return !current.has(objectName(object)) && !(owner && qualifiedName(owner) === qualifiedName(release));
  });
  const bound = groupBy(others.filter(isBinding), (binding) => {
    const role = boundRole(binding);
    return `${role.kind} ${qualifiedName(role)}`;
  });
  const atRisk = [...bound].filter(([role]) => current.has(role) && !coming.has(role));
  const staying = new Set(atRisk.length > 0 ? (await next())?.map(objectName) : []);
  return [
    ...atRisk.flatMap(([object, bindings]): Difference[] =>
      staying.has(object) ? [] : [{ object, cause: 'still-bound', fields: [], by: bindings.map(objectName) }],
    ),
    ...others
      .map(objectName)
      .flatMap((object): Difference[] => (coming.has(object) ? [{ object, cause: 'name-taken', fields: [] }] : [])),
  ];
}

async function compareWithLive(
  revisions: [Revision, ...Revision[]],
  next: () => Promise<ReleaseFields>,
  { inventory: { reader } }: Sources,
): Promise<Pick<Drift, 'differences' | 'kept' | 'unproven' | 'hasOtherManagers'>> {
  const [{ release }] = revisions;
  const deployed = revisions.map(({ objects }) => flattenRelease(objects, release.namespace));
  const wanted = uniqueBy(
    revisions.flatMap(({ objects }) => objects),
    (object) => nameOfObject(object, release.namespace),
  );
  const found = await Promise.all(
    wanted.map(async (written) => {
      const query = { namespace: namespaceOfObject(written, release.namespace), name: written.metadata.name };
      // The plugin's minimal role has `get` on ServiceAccounts and `list` on everything else.
      const request = written.kind === 'ServiceAccount' ? query : { ...query, asList: true as const };
      const [live] = await reader.list(builtIn(groupOf(written), written.kind), request, (object) => object);
      return { object: nameOfObject(written, release.namespace), live };
    }),
  );
  const [differences, kept, absent]: [Difference[], Difference[], string[]] = [[], [], []];
  for (const { object, live } of found) {
    if (!live) {
      if (deployed.every((each) => each.has(object))) absent.push(object);
      continue;
    }
    const [edits] = deployed
      .flatMap((each) => each.get(object) ?? [])
      .map((fields) => findLiveEdits(live, fields))
      .sort((a, b) => a.changed.length + a.added.length - b.changed.length - b.added.length);
    const { changed = [], added = [] } = edits ?? {};
    const coming = added.length > 0 ? (await next()).get(object) : undefined;
    const staying = added.filter((path) => survivesUpgrade(live, path, coming));
    const isStopped = changed.includes(REPLICAS) && isScaledToZero(live);
    if (isStopped) differences.push({ object, cause: 'stopped', fields: [REPLICAS] });
    const fields = [
      ...changed.filter((path) => !isStopped || path !== REPLICAS),
      ...added.filter((path) => !staying.includes(path)),
    ];
    const [appliers, by] = [findOtherAppliers(live), unique(writesOutsideHelm(live).map(({ manager }) => manager))];
    if (appliers.length > 0) differences.push({ object, cause: 'taken-over', fields: [], by: appliers });
    else if (fields.length > 0) differences.push({ object, cause: 'edited', fields, by });
    else if (staying.length > 0) kept.push({ object, cause: 'edited', fields: staying, by });
  }
  if (reader.isComplete)
    differences.push(...absent.map((object) => ({ object, cause: 'edited' as const, fields: [] })));
  return {
    differences,
    kept,
    unproven: absent.length > 0 && !reader.isComplete ? `the files lack ${listOf(absent)}` : undefined,
    hasOtherManagers: found.some(({ live }) => live && writesByOtherManagers(live).length > 0),
  };
}
