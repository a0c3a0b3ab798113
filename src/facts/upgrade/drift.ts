// Shows that `helm upgrade` would change nothing but the version, or finds what else it would.
import {
  REPLICAS,
  differencesFrom,
  editsOf,
  foreignWritesOf,
  lossesBetween,
  otherAppliersOf,
  otherImagesIn,
  otherWritesOf,
  survivesUpgrade,
  variablesSetTwice,
  type Difference,
  type Drift,
} from '../../domain/ack/upgrade/drift.ts';
import { isScaledToZero } from '../../domain/ack/controller/controller-state.ts';
import { settingsOf } from '../../domain/ack/controller/settings.ts';
import { asWorkload } from '../../domain/ack/controller/workloads.ts';
import type { Chart } from '../../domain/helm/chart.ts';
import {
  nameOfObject,
  namespaceOfObject,
  releaseFieldsOf,
  type ReleaseFields,
} from '../../domain/helm/object-fields.ts';
import { helmOwnerOf, type Release, type ReleaseInputs } from '../../domain/helm/release.ts';
import { withValues } from '../../domain/helm/values.ts';
import { manifestsIn } from '../../domain/kube/manifests.ts';
import { groupOf, qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { builtIn, ReadError } from '../../domain/kube/reader.ts';
import { isBinding, roleOf } from '../../domain/rbac/role-set.ts';
import { renderRelease } from '../../io/exec/helm-template.ts';
import { groupBy, once, unique, uniqueBy } from '../../lib/collections.ts';
import { parseDocuments } from '../../lib/documents.ts';
import { UserError } from '../../lib/errors.ts';
import { listOf } from '../../lib/phrases.ts';
import { canonical } from '../../lib/values.ts';
import { compareVersions } from '../../lib/versions.ts';
import { locateChart } from '../charts/named.ts';
import type { Sources } from '../sources.ts';
import { mayBeFork, nearestStockOf, stockOf, type Stock, type StockQuestion } from './stock.ts';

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
const REGION = /^[a-z]{2,4}(?:-[a-z]+)+-\d$/;

/** `releases` are the revision whose values Helm reuses, and then a later one that failed, which may have left its objects. */
export async function driftOf(releases: Release[], target: Chart, sources: Sources): Promise<Drift> {
  try {
    const [first, ...later] = releases.map(revisionOf);
    return first ? await compare([first, ...later], target, sources) : NONE;
  } catch (error) {
    if (!(error instanceof UserError || error instanceof ReadError)) throw error;
    return { ...NONE, unproven: error.message };
  }
}

function revisionOf(release: Release): Revision {
  const { content } = release;
  const inputs = content?.inputs?.();
  if (!content || !inputs) throw new UserError('a snapshot holds neither its values nor its templates');
  return { release, inputs, chart: content.chart, objects: objectsIn(content.manifest, release) };
}

function objectsIn(manifest: string, release: Release): KubeObject[] {
  try {
    return manifestsIn(parseDocuments(manifest, 'manifest')).map(({ object }) => object);
  } catch (error) {
    // The parser's own message could quote a value.
    throw error instanceof UserError ? new UserError(`the manifest of ${qualifiedName(release)} is not YAML`) : error;
  }
}

async function compare(revisions: [Revision, ...Revision[]], target: Chart, sources: Sources): Promise<Drift> {
  const { catalog, request, signal } = sources;
  const [current] = revisions;
  const { release } = current;
  const fields = (objects: KubeObject[]): ReleaseFields => releaseFieldsOf(objects, release.namespace);
  const fieldsOfStock = ({ objects, fromAtlas }: Stock): ReleaseFields[] =>
    [objects, fromAtlas?.defaults].flatMap((each) => (each ? [fields(each)] : []));
  const given = request.charts.given?.[target.chartFlag ?? 0];
  const { name, version } = target.umbrella ?? target;
  const source = {
    release,
    address: given?.remote ? locateChart(given.reference, version, catalog).address : catalog.addressOf(name),
  };
  const about = ({ chart, inputs }: Revision, values: unknown): StockQuestion => ({
    ...source,
    version: chart.version,
    templates: inputs.templates,
    values,
  });

  const asItIs = await stockOf(about(current, current.inputs.values), sources);
  const set = regionsToCarry(current, asItIs);
  const values = withValues(current.inputs.values, Object.entries(set));
  const stock = Object.keys(set).length > 0 ? await stockOf(about(current, values), sources) : asItIs;
  const aboutNext = { ...source, version, values, templates: target.templates };
  const nextStock = once(() => stockOf(aboutNext, sources));
  // A chart from anywhere but ACK's own registry may have been edited, so it is rendered as it is.
  const ownPath =
    given?.remote === false
      ? given.reference
      : mayBeFork(source.address) && (await catalog.store.archivePath(source.address, version));
  const own = ownPath ? await renderRelease(ownPath, release, values, signal) : undefined;
  const next = once(async () => own ?? (await nextStock()).objects);

  const isExact = ({ fromAtlas }: Stock): boolean => !fromAtlas?.unappliedKeys.length;
  const departures = revisions.map(async (revision) => {
    const deployed = fields([...revision.objects, ...objectsIn(revision.inputs.hooks, release)]);
    const accepted = fieldsOfStock(revision === current ? stock : await stockOf(about(revision, values), sources));
    if (differencesFrom(deployed, accepted, 'release').length === 0) return [];
    // After --reuse-values, the chart has the defaults of an earlier version, and with them its image.
    const defaultsFrom = revision.objects.map((object) => asWorkload(object)?.imageVersion).find(Boolean);
    if (compareVersions(defaultsFrom, revision.chart.version) < 0)
      accepted.push(...fieldsOfStock(await stockOf({ ...about(revision, values), defaultsFrom }, sources)));
    // A field that the stock chart does not explain is still safe if the new chart renders it in the same way.
    const coming = own || isExact(await nextStock()) ? await next() : undefined;
    return differencesFrom(deployed, coming ? [...accepted, fields(coming)] : accepted, 'release');
  });
  const lost = (await Promise.all(departures)).flat();

  // The named chart may change what the stock chart does, unless that is known only without values that are in effect.
  const running = fields([...current.objects, ...objectsIn(current.inputs.hooks, release)]);
  const changes = own && differencesFrom(fields(own), [running], 'new-chart').length > 0;
  const allowed = changes && (stock.fromAtlas || isExact(await nextStock())) ? (await nextStock()).objects : undefined;
  const gained = changes
    ? differencesFrom(fields(own), allowed ? [running, fields(allowed)] : [running], 'new-chart')
    : [];
  const unproven =
    (lost.length > 0 ? doubtAbout(stock, current.chart) : undefined) ??
    (gained.length > 0 ? doubtAbout(await nextStock(), { name, version }) : undefined);

  const nearest = nearestStockOf(aboutNext).objects;
  // The atlas explains a change only where it has also vouched for what runs.
  const explained = nearest && !stock.isUnverified ? fields(nearest) : undefined;
  const unexplained =
    changes && (stock.isUnverified || (await nextStock()).isUnverified)
      ? lossesBetween(running, fields(own), explained)
      : [];
  const outline = own ?? nearest ?? (await next()) ?? current.objects;
  const obstacles = [
    ...unexplained,
    ...otherImagesIn(own ?? [], values, release.namespace),
    ...variablesSetTwice(current.objects, outline, release.namespace),
    ...(await neighboursInTheWay(revisions, outline, next, sources)),
  ];

  const live = await liveDrift(revisions, async () => fields((await next()) ?? []), sources);
  const isIdle = stock.objects && differencesFrom(running, [fields(stock.objects)], 'release').length > 0;
  // Only the stock templates are known to read a key that the installed ones ignore.
  const wakes = lost.length === 0 && (!own || (changes && !(await nextStock()).fromAtlas));
  const idleKeys = (wakes && (isIdle ? stock.fromAtlas?.keys : stock.fromAtlas?.unappliedKeys)) || [];
  return {
    ...live,
    differences: uniqueBy([...(unproven ? [] : [...lost, ...gained]), ...obstacles, ...live.differences], canonical),
    unproven: unproven ?? live.unproven,
    set,
    appliesServerSide: revisions.at(-1)?.inputs.appliesServerSide ?? false,
    idleKeys: idleKeys.filter((key) => !(key in set)),
  };
}

/** Why a difference from this stock need not be a fault of the release. */
function doubtAbout(
  { objects, fromAtlas, failure }: Stock,
  chart: Pick<Chart, 'name' | 'version'>,
): string | undefined {
  const keys = fromAtlas?.unappliedKeys ?? [];
  if (objects && keys.length === 0) return undefined;
  const what = objects ? listOf(keys) : 'its values';
  return `nothing at hand shows what the stock ${chart.name} ${chart.version} makes of ${what}${failure ? ` (${failure})` : ''}`;
}

/** A controller in another region would strand every object. The region is no secret, so the line can pass it. */
function regionsToCarry({ objects, chart, release }: Revision, stock: Stock): Record<string, string> {
  const regionOf = (deployment: KubeObject | undefined): string | undefined =>
    settingsOf(deployment && asWorkload(deployment)?.container, release.namespace).region;
  const carried = objects.flatMap((object) => {
    const name = nameOfObject(object, release.namespace);
    const twin = stock.objects?.find((other) => nameOfObject(other, release.namespace) === name);
    const region = object.kind === 'Deployment' && twin ? regionOf(object) : undefined;
    if (!region || !REGION.test(region) || region === regionOf(twin)) return [];
    const alias = asWorkload(object)?.chartName ?? chart.name;
    return [[alias === chart.name ? 'aws.region' : `${alias}.aws.region`, region] as const];
  });
  return Object.fromEntries(carried);
}

/**
 * The roles and bindings of others that the upgrade runs into: charts have renamed their own. `outline` has at least the
 * objects that the new chart makes by default, and `next` may need a pull.
 */
async function neighboursInTheWay(
  revisions: [Revision, ...Revision[]],
  outline: readonly KubeObject[],
  next: () => Promise<KubeObject[] | undefined>,
  { inventory }: Sources,
): Promise<Difference[]> {
  const [{ release }] = revisions;
  const nameOf = (object: KubeObject): string => nameOfObject(object, release.namespace);
  const [held, coming] = [
    new Set(revisions.flatMap(({ objects }) => objects.map(nameOf))),
    new Set(outline.map(nameOf)),
  ];
  if (held.size === coming.size && [...held].every((name) => coming.has(name))) return [];
  const others = ((await inventory.access.roles())?.objects ?? []).filter((object) => {
    const owner = helmOwnerOf(object);
    return !held.has(nameOf(object)) && !(owner && qualifiedName(owner) === qualifiedName(release));
  });
  const bound = groupBy(others.filter(isBinding), (binding) => {
    const role = roleOf(binding);
    return `${role.kind} ${qualifiedName(role)}`;
  });
  const atRisk = [...bound].filter(([role]) => held.has(role) && !coming.has(role));
  const staying = new Set(atRisk.length > 0 ? (await next())?.map(nameOf) : []);
  return [
    ...atRisk.flatMap(([object, bindings]): Difference[] =>
      staying.has(object) ? [] : [{ object, cause: 'still-bound', fields: [], by: bindings.map(nameOf) }],
    ),
    ...others
      .map(nameOf)
      .flatMap((object): Difference[] => (coming.has(object) ? [{ object, cause: 'name-taken', fields: [] }] : [])),
  ];
}

async function liveDrift(
  revisions: [Revision, ...Revision[]],
  next: () => Promise<ReleaseFields>,
  { inventory: { reader } }: Sources,
): Promise<Pick<Drift, 'differences' | 'kept' | 'unproven' | 'hasOtherManagers'>> {
  const [{ release }] = revisions;
  const deployed = revisions.map(({ objects }) => releaseFieldsOf(objects, release.namespace));
  const wanted = uniqueBy(
    revisions.flatMap(({ objects }) => objects),
    (object) => nameOfObject(object, release.namespace),
  );
  const found = await Promise.all(
    wanted.map(async (written) => {
      const query = { namespace: namespaceOfObject(written, release.namespace), name: written.metadata.name };
      // The least role has `get` on accounts, and `list` on all else.
      const how = written.kind === 'ServiceAccount' ? query : { ...query, asList: true as const };
      const [live] = await reader.list(builtIn(groupOf(written), written.kind), how, (object) => object);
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
      .map((fields) => editsOf(live, fields))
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
    const [appliers, by] = [otherAppliersOf(live), unique(foreignWritesOf(live).map(({ manager }) => manager))];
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
    hasOtherManagers: found.some(({ live }) => live && otherWritesOf(live).length > 0),
  };
}
