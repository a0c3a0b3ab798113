// What has been read of a repository so far.
import { groupOf } from '../../domain/kube/object.ts';
import type { Listing } from '../../domain/repository/application-sets.ts';
import type { Declared, Deployer, Lookup, Unit, Unread } from '../../domain/repository/declared.ts';
import { deployersAbove } from '../../domain/repository/deployers.ts';
import { nearestTo } from '../../domain/repository/environments.ts';
import { installsOf, type Install } from '../../domain/repository/installs.ts';
import { instanceTypeOf, isGraph, kroDeployer, objectsOfGraph } from '../../domain/repository/kro.ts';
import { isWithin } from '../../io/repository/tree.ts';
import { groupBy, remember } from '../../lib/collections.ts';
import { isManifestName } from '../../lib/documents.ts';
import { UserError } from '../../lib/errors.ts';
import { globTest } from '../../lib/glob.ts';
import type { Fields } from '../../lib/values.ts';
import { HOLDS_ACK, type Files } from './files.ts';

export interface Found {
  declared: Declared[];
  unread: Unread[];
}

/** An install, with the unit that declares it and the folder that its relative paths start from. */
export interface Placed {
  install: Install;
  unit: Unit;
  folder: string;
  /** What the kustomization that installs the chart does to its objects. */
  unmodelled?: Fields;
  /** A chart of the repository depends on it, and does not have it. */
  isDependency?: boolean;
}

const PLACEHOLDER = /\{\{.*?\}\}|\$\{.*?\}/g;

/** For a path that only a cluster can fill in: the pattern of those that fit it. */
export function globOf(path: string): string | undefined {
  if (path.search(PLACEHOLDER) < 0) return undefined;
  return path.replace(/^\.?\/+|\/+$/g, '').replace(PLACEHOLDER, (_, at: number) => (at === 0 ? '**' : '*'));
}

export class Reading implements Found {
  readonly files: Files;
  declared: Declared[] = [];
  unread: Unread[] = [];
  installs: Placed[] = [];
  /** The install for which a chart was rendered. */
  readonly renderedFor = new Map<Unit, Placed>();
  readonly valuesFiles = new Set<string>();
  /** Those of which nothing tells what they deploy. */
  readonly opaque: Deployer[] = [];
  /** The instances of kro, whether or not they make anything. */
  readonly instances: Deployer[] = [];
  /** By the declaration at the top of each tree of deployers: the files and the overlays that the tree applies. */
  private readonly applied = new Map<Declared, Set<string>>();
  /** By declaration: the deployers that it has applied. */
  private readonly children = new Map<Declared, Set<string>>();
  private searched = 0;

  constructor(files: Files) {
    this.files = files;
  }

  add({ declared, unread }: Found): void {
    for (const each of declared) this.declared.push(each, ...(isGraph(each.object) ? objectsOfGraph(each) : []));
    this.unread.push(...unread);
  }

  noteApplied(deployer: Deployer, paths: Iterable<string>): void {
    const all = remember(this.applied, topOf(deployer), () => new Set<string>());
    for (const path of paths) all.add(path);
  }

  /** Among the objects that have been added since the last call. */
  findInstalls(): void {
    const byName = groupBy(
      this.declared.filter(
        ({ object }) =>
          /Repository$|^(?:ConfigMap|HelmChart|Bucket)$/.test(object.kind) && !object.apiVersion.includes('k8s.aws'),
      ),
      ({ object }) => `${object.kind} ${object.metadata.name}`,
    );
    const among = this.declared.slice(this.searched);
    this.searched = this.declared.length;
    const { listing, tree } = this.files;
    for (const declared of among) {
      const lookUp: Lookup = (kind, name) => nearestOf(byName.get(`${kind} ${name}`) ?? [], declared);
      const installs = installsOf(declared, lookUp, listing);
      if (installs.length === 0 || this.isRepeat(declared)) continue;
      for (const install of installs.flatMap((each) => this.withPathFilled(each, listing)))
        this.installs.push({ install, unit: declared.unit, folder: tree.root });
    }
  }

  /** A deployer may apply itself, or what one above it applies, as Flux's own Kustomization does. */
  private isRepeat(declared: Declared): boolean {
    const id = idOf(declared);
    const above = deployersAbove(declared.unit.deployer).map(({ declaration }) => declaration);
    if (above[0]) remember(this.children, above[0], () => new Set<string>()).add(id);
    return above.some((each, index) => idOf(each) === id || (index > 0 && this.children.get(each)?.has(id)));
  }

  /** A path that only a cluster can fill in stands for every folder that fits it. */
  private withPathFilled(install: Install, listing: Listing): Install[] {
    const { path = '', deployer } = install;
    const glob = globOf(path);
    if (!deployer || glob === undefined) return [install];
    if (!/\w/.test(glob)) this.opaque.push(deployer);
    const folders = /\w/.test(glob) ? listing.folders().filter(globTest(glob)) : [];
    if (folders.length === 0) return [install];
    return folders.map((folder) => ({
      ...install,
      path: folder,
      deployer: { ...deployer, name: `${deployer.name} for ${folder}` },
    }));
  }

  /** Every file was first read as it stands. Where a deployer applies it, only what the deployer makes of it is kept. */
  keepWhatIsApplied(): void {
    const appliers = groupBy(
      [...this.applied].flatMap(([top, paths]) => [...paths].map((path) => ({ top, path }))),
      ({ path }) => path,
    );
    const isBelowAnother = (root: Declared, paths: Set<string>): boolean =>
      appliers.get(root.unit.path)?.some(({ top }) => !paths.has(top.unit.path)) ?? false;
    const inOrder = [...this.applied]
      .map(([top, paths]) => ({ top, paths, rank: Number(isBelowAnother(top, paths)) }))
      .sort((a, b) => a.rank - b.rank || b.paths.size - a.paths.size);
    const [tops, replaced] = [new Set<Declared>(), new Set<string>()];
    const stands = ({ type, path }: Unit): boolean => type === 'chart' || !replaced.has(path);
    for (const { top, paths } of inOrder) {
      if (!stands(top.unit)) continue;
      tops.add(top);
      for (const path of paths) replaced.add(path);
    }
    const isLive = (deployer: Deployer): boolean => tops.has(topOf(deployer)) || stands(topOf(deployer).unit);
    const isKept = (unit: Unit): boolean => {
      const parent = this.renderedFor.get(unit)?.unit;
      return unit.deployer ? isLive(unit.deployer) : stands(unit) && (!parent || isKept(parent));
    };
    this.declared = this.declared.filter(({ unit }) => isKept(unit));
    this.unread = this.unread.filter(({ unit }) => isKept(unit));
    this.installs = this.installs.filter(({ install: { deployer }, unit }) =>
      deployer ? isLive(deployer) : isKept(unit),
    );
  }

  /** Adds the objects that kro makes. One of them may be an instance too. */
  openInstances(): void {
    const graphs = groupBy(
      this.declared.filter(({ object }) => isGraph(object)),
      ({ object }) => Object.values(instanceTypeOf(object)).join('.'),
    );
    const typeOf = ({ object }: Declared): string => `${object.kind}.${groupOf(object)}`;
    for (const instance of graphs.size > 0 ? this.declared : []) {
      const graph = nearestOf(graphs.get(typeOf(instance)) ?? [], instance);
      const above = deployersAbove(instance.unit.deployer);
      if (!graph || above.some(({ declaration }) => typeOf(declaration) === typeOf(instance))) continue;
      this.instances.push(kroDeployer(instance));
      this.declared.push(...objectsOfGraph(graph, instance));
    }
  }

  attempt<T>(unit: Unit, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const { tree } = this.files;
      const holdsAck = tree.files.some(
        (file) => isWithin(file, unit.path) && isManifestName(file) && tree.textIf(file, HOLDS_ACK),
      );
      if (holdsAck || unit.type === 'file')
        this.unread.push({ unit, file: unit.path, reason: error.message, holdsAck });
      return undefined;
    }
  }
}

function topOf(deployer: Deployer): Declared {
  return (deployersAbove(deployer).at(-1) ?? deployer).declaration;
}

function idOf({ object: { kind, metadata }, unit }: Declared): string {
  return [kind, metadata.name, unit.path].join(' ');
}

/** Of several objects with one name, the one that `user` most likely means. */
function nearestOf(candidates: readonly Declared[], { unit, object }: Declared): Declared | undefined {
  if (candidates.length < 2) return candidates[0];
  const local = candidates.filter((each) => each.object.metadata.namespace === object.metadata.namespace);
  const all = local.length > 0 ? local : candidates;
  return (
    all.find((each) => each.unit === unit) ??
    all.find((each) => unit.deployer && each.unit.deployer === unit.deployer) ??
    nearestTo(
      unit,
      all.map((each) => ({ each, ...each.unit })),
    )[0]?.each
  );
}
