// What Argo CD and Flux make of a folder: the files that they choose, with what they lay on top.
import { basename, dirname, relative, sep } from 'node:path';
import type { LimitFunction } from 'p-limit';
import { annotationOf } from '../../domain/kube/object.ts';
import {
  holdsUnknown,
  inNamespace,
  type Declared,
  type Deployer,
  type Unit,
} from '../../domain/repository/declared.ts';
import { withUnmodelled } from '../../domain/repository/deployers.ts';
import { substituted, withCommonMetadata } from '../../domain/repository/flux.ts';
import type { Install } from '../../domain/repository/installs.ts';
import { withFolders } from '../../io/repository/tree.ts';
import { groupBy, once, remember, unique } from '../../lib/collections.ts';
import { globTest } from '../../lib/glob.ts';
import { canonical, dig, isEmpty, textAt } from '../../lib/values.ts';
import { environmentsOf, localFolderOf, unreadSettingsOf, unreadValuesOf } from './deployments.ts';
import { isHelmfile } from './helmfiles.ts';
import { Overlay, isKustomizationFile, kustomizationsIn } from './kustomizations.ts';
import { build, unitOf } from './overlays.ts';
import { readPlainText } from './plain-files.ts';
import type { Found, Placed, Reading } from './reading.ts';

/** A file or an overlay, as it is before a deployer takes it. */
interface Part extends Found {
  unit: Unit;
  overlay?: Overlay;
}

export class Folders {
  /** By folder. */
  readonly built = new Map<string, Overlay>();
  private readonly reading: Reading;
  private readonly limit: LimitFunction;
  private readonly overlays: Map<string | undefined, Overlay>;
  private readonly isOfChart: (file: string) => boolean;
  private readonly builds = new Map<string, Promise<Part>>();
  private readonly plain = new Map<string, Part[]>();
  private readonly done = new Set<Placed>();

  constructor(
    reading: Reading,
    overlays: readonly Overlay[],
    isOfChart: (file: string) => boolean,
    limit: LimitFunction,
  ) {
    this.reading = reading;
    this.limit = limit;
    this.overlays = new Map(overlays.map((overlay) => [overlay.folders[0], overlay]));
    this.isOfChart = isOfChart;
  }

  /** Nothing for a file that holds nothing of interest. */
  read(file: string, mayBePatch = false): Part[] {
    const { files } = this.reading;
    return remember(this.plain, file, () => {
      const text = files.tree.textIf(file, files.worthReading);
      if (text === undefined) return [];
      const unit = { ...files.unit('file', file), mayBePatch };
      return [{ unit, ...readPlainText(text, unit, files) }];
    });
  }

  async buildAsTheyStand(overlays: readonly Overlay[]): Promise<void> {
    for (const part of await Promise.all(overlays.map((overlay) => this.build(overlay)))) this.add(part);
  }

  /** Applies the installs that are new since the last call, and says whether there were any. */
  async applyInstalled(isChart: (placed: Placed) => boolean): Promise<boolean> {
    const wanted = this.reading.installs.flatMap((placed) => {
      const { deployer, tool } = placed.install;
      // A helmfile makes a chart of a folder that is none.
      if (!deployer || this.done.has(placed) || (deployer.tool === 'Helm' && tool !== 'helmfile')) return [];
      this.done.add(placed);
      const folder = localFolderOf(placed, this.reading.files);
      return folder && !isChart(placed) && this.isOfThisRepository(placed, folder) ? { placed, deployer, folder } : [];
    });
    const applied = await Promise.all(
      wanted.map(({ placed, deployer, folder }) => this.apply(placed, deployer, folder)),
    );
    for (const part of applied.flat()) this.add(part);
    return wanted.length > 0;
  }

  private add({ unit, overlay, ...found }: Part): void {
    const unmodelled = overlay && { "the kustomization's changes to its chart": overlay.transformations };
    this.reading.installs.push(...(overlay?.installs ?? []).map((each) => ({ ...each, unit, unmodelled })));
    this.reading.add(found);
  }

  private build(overlay: Overlay): Promise<Part> {
    const { files } = this.reading;
    return remember(this.builds, canonical([overlay.folders, ...overlay.copy.values()]), async () => {
      const unit = unitOf(overlay, files);
      this.built.set(unit.path, overlay);
      return { unit, overlay, ...(await this.limit(() => build(overlay, unit, files))) };
    });
  }

  /** Every repository has a root. That path is taken for this one's unless other installs know it by another address. */
  private isOfThisRepository({ install }: Placed, folder: string): boolean {
    if (folder !== this.reading.files.tree.root || kustomizationsIn(folder).length > 0) return true;
    // With nothing to go by, one that deletes nothing is not taken to vouch for every file.
    if (this.addresses().size === 0) return install.deployer?.prunes !== 'never';
    return this.addresses().has(install.repository);
  }

  private readonly addresses = once(() => {
    const { installs, files } = this.reading;
    const local = installs.filter((placed) => (localFolderOf(placed, files) ?? files.tree.root) !== files.tree.root);
    return new Set(local.map(({ install }) => install.repository).filter(Boolean));
  });

  private async apply(placed: Placed, declaredDeployer: Deployer, folder: string): Promise<Part[]> {
    const { reading } = this;
    const { install } = placed;
    const parts = await (declaredDeployer.tool === 'Argo CD'
      ? this.ofArgo(install, folder)
      : this.ofFlux(install, folder));
    const members = parts.flatMap(({ overlay }) => [...(overlay?.files ?? [])]);
    const deployer = withUnmodelled(declaredDeployer, unreadSettingsOf(placed, folder, members, reading.files));
    const { variables } = install;
    return parts.map((part) => {
      const words = part.unit.environments.flat();
      const unit: Unit = {
        ...part.unit,
        mayBePatch: false,
        deployer,
        selected: part.unit.selected || placed.unit.selected,
        environments: environmentsOf(placed).map((each) => unique([...words, ...each])),
      };
      // The files of a build that failed are still checked as they stand.
      if (part.declared.length > 0 || part.unread.length === 0)
        reading.noteApplied(deployer, part.overlay ? [...part.overlay.folders, ...part.overlay.files] : [unit.path]);
      // Flux runs Kustomize on plain files too, which leaves these out.
      const isLocal = ({ object }: Declared): boolean =>
        deployer.tool === 'Flux' && (annotationOf(object, 'config.kubernetes.io/local-config') ?? 'false') !== 'false';
      const declared = part.declared
        .filter((each) => !isLocal(each))
        .map((each) => {
          const own = { ...each, object: { ...each.object }, unit };
          const made = withCommonMetadata(variables ? substituted(own, variables) : own, install.commonMetadata);
          if (variables && variables.elsewhere.length > 0 && holdsUnknown(own.value))
            made.unmodelled = {
              'postBuild.substituteFrom': unreadValuesOf(variables.elsewhere, reading.files, canonical(own.value)),
            };
          return inNamespace(made, install.namespace);
        });
      return { ...part, unit, declared, unread: part.unread.map((each) => ({ ...each, unit })) };
    });
  }

  private async ofArgo({ directory, kustomize, usesPlugin, name }: Install, folder: string): Promise<Part[]> {
    const { files } = this.reading;
    const { tree } = files;
    const all = this.filesIn(folder);
    if (usesPlugin) {
      const reason = `a plug-in of Argo CD makes the objects of ${name}, and is not run; pipe its output to "check -"`;
      const unit = files.unit('overlay', folder);
      const holdsAck = all.some((file) => tree.smallTextIf(file, /services\.k8s\.aws/) !== undefined);
      if (holdsAck) return [{ unit, declared: [], unread: [{ unit, file: folder, reason, holdsAck }] }];
    }
    const isPlain = Object.values(directory ?? {}).some((setting) => setting && !isEmpty(setting));
    if (!isPlain && kustomizationsIn(folder).length > 0)
      return [await this.build((!kustomize && this.overlays.get(folder)) || new Overlay(folder, files, kustomize))];
    const [include, exclude] = [textAt(directory, 'include'), textAt(directory, 'exclude')];
    const [isIncluded, isExcluded] = [globTest(include ?? '*', true), globTest(exclude ?? '', true)];
    return all
      .filter((file) => {
        const path = relative(folder, file).replaceAll(sep, '/');
        const isInReach = dig(directory, 'recurse') === true || !path.includes('/');
        return isInReach && /\.(?:ya?ml|json)$/.test(path) && isIncluded(path) && !isExcluded(path);
      })
      .flatMap((file) => this.read(tree.links.get(file) ?? file))
      .filter(({ unit }) => !tree.text(unit.path).includes('+argocd:skip-file-rendering'));
  }

  private async ofFlux({ kustomize, ignore }: Install, folder: string): Promise<Part[]> {
    const { files } = this.reading;
    const { tree } = files;
    const isIgnored = tree.ignoredByFlux(ignore);
    const all = this.filesIn(folder).filter((file) => !isIgnored(file));
    const homes = new Set(all.filter(isKustomizationFile).map((file) => dirname(file)));
    if (homes.has(folder))
      return [await this.build((!kustomize && this.overlays.get(folder)) || new Overlay(folder, files, kustomize))];
    // Flux takes every YAML file, and a folder with a kustomization as a whole.
    const resources = unique(
      all.flatMap(
        (file) =>
          withFolders(file, folder).findLast((above) => homes.has(above)) ??
          (/\.ya?ml$/.test(file) && !isKustomizationFile(file) ? file : []),
      ),
    );
    if (kustomize) {
      const manifests = resources.filter((path) => homes.has(path) || tree.textIf(path, /^\W*kind\b|[{,] *"?kind"?:/m));
      return [
        await this.build(
          new Overlay(
            folder,
            files,
            kustomize,
            manifests.map((path) => relative(folder, path)),
          ),
        ),
      ];
    }
    const parts = resources.map(async (path) =>
      homes.has(path)
        ? [await this.build(this.overlays.get(path) ?? new Overlay(path, files))]
        : this.read(tree.links.get(path) ?? path),
    );
    return (await Promise.all(parts)).flat();
  }

  private filesIn(folder: string): string[] {
    return (this.below().get(folder) ?? []).map(({ file }) => file);
  }

  /** By each folder above them. */
  private readonly below = once(() => {
    const { files, links, root } = this.reading.files.tree;
    return groupBy(
      [...files, ...links.keys()]
        .filter((file) => !this.isOfChart(file) && !isHelmfile(file) && !basename(file).startsWith('.argocd-source'))
        .flatMap((file) => [root, ...withFolders(dirname(file), root)].map((folder) => ({ folder, file }))),
      ({ folder }) => folder,
    );
  });
}
