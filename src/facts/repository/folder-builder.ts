// Builds a folder as Argo CD or Flux would: chooses the same files, and adds the same Kustomize edits.
import { basename, dirname, relative, sep } from 'node:path';
import type { LimitFunction } from 'p-limit';
import { annotationOf } from '../../domain/kube/object.ts';
import { withUnknownSettings } from '../../domain/repository/deployers.ts';
import type { Install } from '../../domain/repository/installs.ts';
import {
  containsExpression,
  type Bundle,
  type Deployer,
  type LocatedValue,
  type RepoManifest,
  type ScanResult,
} from '../../domain/repository/manifests.ts';
import { substituteVariables, withInstallMetadata } from '../../domain/repository/post-build.ts';
import { withParentFolders } from '../../io/repository/tree.ts';
import { groupBy, once, remember, unique } from '../../lib/collections.ts';
import { globTest } from '../../lib/glob.ts';
import { canonical, dig, isEmpty, textAt } from '../../lib/values.ts';
import { buildOverlay } from './build-overlays.ts';
import { isHelmfile } from './helmfiles.ts';
import { digestValueSources, findLocalFolder, installEnvironments, readExternalSettings } from './install-inputs.ts';
import { findKustomizationFiles, isKustomizationFile } from './kustomization-file.ts';
import { Overlay } from './overlay.ts';
import { findAssertions, readPlainText } from './plain-files.ts';
import type { InstallContext, Scan } from './scan.ts';

/** The objects of one file or overlay, before a deployer's settings are applied to them. */
interface BuiltBundle extends ScanResult {
  bundle: Bundle;
  overlay?: Overlay;
}

export class FolderBuilder {
  /** Keyed by the overlay's folder. */
  readonly built = new Map<string, Overlay>();
  private readonly overlays: Map<string, Overlay>;
  private readonly builds = new Map<string, Promise<BuiltBundle>>();
  private readonly assertions = once(() => findAssertions(this.scan.files));
  private readonly plainFiles = new Map<string, BuiltBundle[]>();
  private readonly seenInstalls = new Set<InstallContext>();

  constructor(
    private readonly scan: Scan,
    overlays: readonly Overlay[],
    private readonly isInChart: (file: string) => boolean,
    private readonly limit: LimitFunction,
  ) {
    this.overlays = new Map(overlays.map((overlay) => [overlay.folder, overlay]));
  }

  /** Reads a plain file, once. It is skipped if it mentions nothing that `check` looks at. */
  read(file: string, mayBePatch = false): BuiltBundle[] {
    const { files } = this.scan;
    return remember(this.plainFiles, file, () => {
      const text = files.tree.textIf(file, files.worthParsing);
      if (text === undefined) return [];
      const bundle = { ...files.bundle('file', file), mayBePatch: mayBePatch || this.assertions().has(file) };
      return [{ bundle, ...readPlainText(text, bundle, files) }];
    });
  }

  async buildUndeployed(overlays: readonly Overlay[]): Promise<void> {
    for (const part of await Promise.all(overlays.map((overlay) => this.build(overlay)))) this.add(part);
  }

  /** Applies the installs that are new since the last call, and returns whether there were any. */
  async applyInstalled(isChart: (context: InstallContext) => boolean): Promise<boolean> {
    const pending = this.scan.installs.flatMap((context) => {
      const { deployer, tool } = context.install;
      // Skip Helm deployers, except a helmfile, which can install a plain folder as if it were a chart.
      if (!deployer || this.seenInstalls.has(context) || (deployer.tool === 'Helm' && tool !== 'helmfile')) return [];
      this.seenInstalls.add(context);
      const folder = findLocalFolder(context, this.scan.files);
      return folder && !isChart(context) && this.isInThisRepository(context, folder)
        ? { context, deployer, folder }
        : [];
    });
    const applied = await Promise.all(
      pending.map(({ context, deployer, folder }) => this.apply(context, deployer, folder)),
    );
    for (const part of applied.flat()) this.add(part);
    return pending.length > 0;
  }

  private add({ bundle, overlay, ...found }: BuiltBundle): void {
    const unknownSettings = overlay && { "the kustomization's changes to its chart": overlay.transformations };
    this.scan.installs.push(...(overlay?.installs ?? []).map((each) => ({ ...each, bundle, unknownSettings })));
    this.scan.add(found);
  }

  private buildFolder(folder: string, edits?: LocatedValue): Promise<BuiltBundle> {
    return this.build((!edits && this.overlays.get(folder)) || new Overlay(folder, this.scan.files, edits));
  }

  private build(overlay: Overlay): Promise<BuiltBundle> {
    const { files } = this.scan;
    return remember(this.builds, canonical([overlay.folders, ...overlay.copy.values()]), async () => {
      const bundle = files.bundle('overlay', overlay.folder, [...overlay.files]);
      this.built.set(bundle.path, overlay);
      return { bundle, overlay, ...(await this.limit(() => buildOverlay(overlay, bundle, files))) };
    });
  }

  /** The path `.` exists in every repository, so compare the URL with those of the installs known to be local. */
  private isInThisRepository({ install }: InstallContext, folder: string): boolean {
    if (folder !== this.scan.files.tree.root || findKustomizationFiles(folder).length > 0) return true;
    // With no URL to compare, reject a deployer that never prunes: it would make every file look safe to remove.
    if (this.localRepositoryUrls().size === 0) return install.deployer?.prunes !== 'never';
    return this.localRepositoryUrls().has(install.repository);
  }

  private readonly localRepositoryUrls = once(() => {
    const { installs, files } = this.scan;
    const local = installs.filter(
      (context) => (findLocalFolder(context, files) ?? files.tree.root) !== files.tree.root,
    );
    return new Set(local.map(({ install }) => install.repository).filter(Boolean));
  });

  private async apply(context: InstallContext, declaredDeployer: Deployer, folder: string): Promise<BuiltBundle[]> {
    const { scan } = this;
    const { install } = context;
    const parts = await (declaredDeployer.tool === 'Argo CD'
      ? this.readAsArgoCd(install, folder)
      : this.readAsFlux(install, folder));
    const members = parts.flatMap(({ overlay }) => [...(overlay?.files ?? [])]);
    const deployer = withUnknownSettings(declaredDeployer, readExternalSettings(context, folder, members, scan.files));
    const { variables } = install;
    return parts.map((part) => {
      const tokens = part.bundle.environments.flat();
      const bundle: Bundle = {
        ...part.bundle,
        mayBePatch: false,
        deployer,
        selected: part.bundle.selected || context.bundle.selected,
        environments: installEnvironments(context).map((each) => unique([...tokens, ...each])),
      };
      // If the build failed, do not mark its files as applied, so that they are still checked unbuilt.
      if (part.manifests.length > 0 || part.unread.length === 0)
        scan.noteApplied(deployer, part.overlay ? [...part.overlay.folders, ...part.overlay.files] : [bundle.path]);
      // Flux runs Kustomize on plain files too, and Kustomize drops local-config objects.
      const isLocalConfig = ({ object }: RepoManifest): boolean =>
        deployer.tool === 'Flux' && (annotationOf(object, 'config.kubernetes.io/local-config') ?? 'false') !== 'false';
      const manifests = part.manifests
        .filter((each) => !isLocalConfig(each))
        .map((each) => {
          const copy = { ...each, object: { ...each.object }, bundle };
          const deployed = withInstallMetadata(variables ? substituteVariables(copy, variables) : copy, install);
          if (variables && variables.elsewhere.length > 0 && containsExpression(copy.value))
            deployed.unknownSettings = {
              'postBuild.substituteFrom': digestValueSources(variables.elsewhere, scan.files, canonical(copy.value)),
            };
          return deployed;
        });
      return { ...part, bundle, manifests, unread: part.unread.map((each) => ({ ...each, bundle })) };
    });
  }

  private async readAsArgoCd(
    { directory, kustomize, usesPlugin, name }: Install,
    folder: string,
  ): Promise<BuiltBundle[]> {
    const { files } = this.scan;
    const { tree } = files;
    const all = this.listFiles(folder);
    if (usesPlugin) {
      const reason = `a plug-in of Argo CD makes the objects of ${name}, and is not run; pipe its output to "check -"`;
      const bundle = files.bundle('overlay', folder);
      const containsAck = all.some((file) => tree.smallTextIf(file, /services\.k8s\.aws/) !== undefined);
      if (containsAck) return [{ bundle, manifests: [], unread: [{ bundle, file: folder, reason, containsAck }] }];
    }
    const isPlain = Object.values(directory ?? {}).some((setting) => setting && !isEmpty(setting));
    if (!isPlain && findKustomizationFiles(folder).length > 0) return [await this.buildFolder(folder, kustomize)];
    const [include, exclude] = [textAt(directory, 'include'), textAt(directory, 'exclude')];
    const [isIncluded, isExcluded] = [globTest(include ?? '*', true), globTest(exclude ?? '', true)];
    return all
      .filter((file) => {
        const path = relative(folder, file).replaceAll(sep, '/');
        const isInReach = dig(directory, 'recurse') === true || !path.includes('/');
        return isInReach && /\.(?:ya?ml|json)$/.test(path) && isIncluded(path) && !isExcluded(path);
      })
      .flatMap((file) => this.read(tree.links.get(file) ?? file))
      .filter(({ bundle }) => !tree.text(bundle.path).includes('+argocd:skip-file-rendering'));
  }

  private async readAsFlux({ kustomize, ignore }: Install, folder: string): Promise<BuiltBundle[]> {
    const { files } = this.scan;
    const { tree } = files;
    const isIgnored = tree.ignoredByFlux(ignore);
    const all = this.listFiles(folder).filter((file) => !isIgnored(file));
    const kustomized = new Set(all.filter(isKustomizationFile).map((file) => dirname(file)));
    if (kustomized.has(folder)) return [await this.buildFolder(folder, kustomize)];
    // With no kustomization, Flux generates one that lists every YAML file and every subfolder that has one.
    const resources = unique(
      all.flatMap(
        (file) =>
          withParentFolders(file, folder).findLast((above) => kustomized.has(above)) ??
          (/\.ya?ml$/.test(file) && !isKustomizationFile(file) ? file : []),
      ),
    );
    if (kustomize) {
      const listed = resources
        .filter((path) => kustomized.has(path) || tree.textIf(path, /^\W*kind\b|[{,] *"?kind"?:/m))
        .map((path) => relative(folder, path));
      return [await this.build(new Overlay(folder, files, kustomize, listed))];
    }
    const parts = resources.map(async (path) =>
      kustomized.has(path) ? [await this.buildFolder(path)] : this.read(tree.links.get(path) ?? path),
    );
    return (await Promise.all(parts)).flat();
  }

  private listFiles(folder: string): string[] {
    return (this.filesByFolder().get(folder) ?? []).map(({ file }) => file);
  }

  /** Maps each folder to all the files below it, at any depth. */
  private readonly filesByFolder = once(() => {
    const { files, links, root } = this.scan.files.tree;
    return groupBy(
      [...files, ...links.keys()]
        .filter((file) => !this.isInChart(file) && !isHelmfile(file) && !basename(file).startsWith('.argocd-source'))
        .flatMap((file) => [root, ...withParentFolders(dirname(file), root)].map((folder) => ({ folder, file }))),
      ({ folder }) => folder,
    );
  });
}
