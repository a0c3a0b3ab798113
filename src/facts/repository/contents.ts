// Reads a whole repository: plain files, then overlays, then what its deployers (Argo CD, Flux, Helm, kro) apply.
import { availableParallelism } from 'node:os';
import { basename, dirname, join } from 'node:path';
import pLimit from 'p-limit';
import { asObject, groupOf } from '../../domain/kube/object.ts';
import type { ConfiguredPin } from '../../domain/repository/config.ts';
import { KRO_GROUP, getInstanceType, isResourceGraph, kroDeployer } from '../../domain/repository/kro.ts';
import type { Bundle, Deployer, RepoManifest, ScanResult } from '../../domain/repository/manifests.ts';
import type { Pin } from '../../domain/repository/pins.ts';
import { isWithin } from '../../io/repository/tree.ts';
import { isManifestName } from '../../lib/documents.ts';
import { findOverlays, findTopOverlays, listOverlayFiles } from './build-overlays.ts';
import { ChartRenderer } from './chart-renderer.ts';
import { listArchiveUses, listChartFiles, type ArchiveUse } from './charts.ts';
import { NAMESPACE_OR_CRD, digestText, type RepoFiles } from './files.ts';
import { FolderBuilder } from './folder-builder.ts';
import { Helmfiles, isHelmfile } from './helmfiles.ts';
import { findLocalFolder } from './install-inputs.ts';
import { findPins } from './pins.ts';
import { embedsAck, findDeployedPaths, readOtherFile, readPlainText } from './plain-files.ts';
import { Scan } from './scan.ts';
import { digestUnreadInputs } from './unread-inputs.ts';
import { readObjectsInValues } from './values-objects.ts';

export interface RepoContents extends ScanResult {
  /** What the untaken branches of Helm templates would add to ACK objects. */
  fragments: RepoManifest[];
  pins: Pin[];
  configuredPins: ConfiguredPin[];
  deployers: Deployer[];
  /** Deployers whose objects cannot be determined from the repository. */
  opaqueDeployers: Deployer[];
  /** The input files and folders of each built overlay, relative to the root. Keyed by the overlay's id. */
  overlayFiles: Map<string, Set<string>>;
  /** A digest of each file that embeds an ACK object in something else, such as a script. Keyed by file name. */
  embeddedDigests: Map<string, string>;
  /** Every mention of a folder to deploy. `isFollowed` is true if a deployer of that folder was recognised. */
  namedPaths: { file: string; path: string; isFollowed: boolean }[];
  deployedFolders: string[];
  /** With --base: the names of the Namespaces in the paths that are left out. */
  excludedNamespaces: string[];
  /** With --base: what the selected charts ask of each subchart archive. */
  archiveUses: Map<string, ArchiveUse>;
  identities: RepoFiles['identities'];
  templateObjects: RepoFiles['templateObjects'];
  /** With --base: a digest of all that each bundle in `unread` is made from. */
  unreadInputs: Map<Bundle, string>;
}

export async function readContents(files: RepoFiles, stdin: string | undefined): Promise<RepoContents> {
  const { tree } = files;
  const [scan, limit] = [new Scan(files), pLimit(availableParallelism())];
  const chartFolders = tree.files.filter((file) => basename(file) === 'Chart.yaml').map((file) => dirname(file));
  const renderer = new ChartRenderer(chartFolders, scan, limit);
  const chartParts = chartFolders.flatMap((folder) =>
    ['templates', 'charts', 'crds'].map((name) => join(folder, name)),
  );
  const isInChart = (file: string): boolean =>
    chartParts.some((part) => isWithin(file, part)) &&
    // Helm installs the files in crds/ without rendering them, so read ACK objects there as plain files.
    !(
      basename(dirname(file)) === 'crds' &&
      isManifestName(file) &&
      tree.textIf(file, /^apiVersion: \S*services\.k8s\.aws\//m)
    );
  const overlays = findOverlays(files).filter(({ folder }) => !isInChart(folder));
  const folders = new FolderBuilder(scan, overlays, isInChart, limit);
  const used = new Set([...listOverlayFiles(overlays), ...[...renderer.charts.values()].flatMap(listChartFiles)]);
  const plainFiles = tree.files.filter((file) => !used.has(file) && !isInChart(file));
  const kustomized = new Set(overlays.map(({ folder }) => folder));
  const helmfiles = new Helmfiles(plainFiles, files);
  for (const file of plainFiles) {
    if (helmfiles.all.has(file)) {
      const bundle = files.bundle('file', file);
      const installs = scan.attempt(bundle, () => helmfiles.listInstalls(bundle)) ?? [];
      scan.installs.push(...installs.map((install) => ({ install, bundle, folder: dirname(file) })));
    }
    if (isHelmfile(file)) continue;
    if (isManifestName(file) || files.isExplicitPath(file)) {
      for (const found of folders.read(file, kustomized.has(dirname(file)))) scan.add(found);
    } else scan.add(readOtherFile(file, files));
  }
  if (stdin !== undefined)
    scan.add(
      readPlainText(stdin, { type: 'file', path: 'stdin', id: 'stdin', selected: true, environments: [[]] }, files),
    );

  await folders.buildUndeployed(findTopOverlays(overlays));
  // A build or a rendering may produce more deployers, so repeat until nothing new appears.
  for (let more = true; more;) {
    scan.findInstalls();
    const applied = await folders.applyInstalled((context) => renderer.findChart(context) !== undefined);
    more = (await renderer.renderInstalled()) || applied || (await renderer.renderUnused());
  }

  // The API group of a kro instance is known only from its definition, so start again if a new group was found.
  const types = scan.manifests.flatMap(({ object }) => (isResourceGraph(object) ? getInstanceType(object) : []));
  if (files.lookFor(types.map(({ group }) => group))) return readContents(files, stdin);

  scan.keepWhatIsApplied();
  const remoteInstalls = scan.installs.filter((context) => !renderer.findChart(context));
  for (const context of remoteInstalls) readObjectsInValues(context, scan);
  scan.expandInstances();
  const { manifests, installs, opaqueDeployers, unread, valuesFiles } = scan;
  const instancesWithoutGraph = manifests.filter(
    ({ object }) =>
      groupOf(object) === KRO_GROUP && !isResourceGraph(object) && !types.some(({ kind }) => kind === object.kind),
  );
  const deployers = [
    ...installs.flatMap(({ install }) => install.deployer ?? []),
    ...manifests.filter(({ object }) => isResourceGraph(object)).map(kroDeployer),
    ...scan.instances,
  ];
  const understood = new Set([
    ...valuesFiles,
    ...[...manifests.filter(({ object }) => /\.services\.k8s\.aws\//.test(object.apiVersion)), ...unread].map(
      ({ bundle }) => bundle.path,
    ),
    ...deployers.map(({ declaration }) => declaration.bundle.path),
    ...[...folders.built.values()].flatMap((overlay) => [...overlay.files]),
  ]);
  const nameOf = (path = ''): string => tree.nameOf(path);
  const embeddingFiles = (files.hasBase ? plainFiles : []).filter(
    (file) => files.isSelected(file) && !understood.has(file) && embedsAck(file, files),
  );
  const deployedFolders = installs.flatMap((context) => findLocalFolder(context, files) ?? []);
  const followed = new Set(deployedFolders.map(nameOf));
  const namedPaths = (files.hasBase ? [...tree.files, ...tree.leftOut] : []).flatMap((file) =>
    findDeployedPaths(file, files).map((path) => ({ file: nameOf(file), path, isFollowed: followed.has(path) })),
  );
  const excludedNamespaces = (files.hasBase ? tree.leftOut : [])
    .filter((file) => isManifestName(file) && tree.smallTextIf(file, NAMESPACE_OR_CRD))
    .flatMap((file) => files.tryDocuments(file).flatMap(({ value }) => asObject(value) ?? []))
    .flatMap(({ kind, metadata }) => (kind === 'Namespace' ? metadata.name : []));
  const selectedCharts = [...renderer.charts.values()].filter(
    ({ folder }) => files.hasBase && (files.isSelected(folder) || files.selectedWithin([folder]).length > 0),
  );
  return {
    archiveUses: new Map(selectedCharts.flatMap((chart) => listArchiveUses(chart, files))),
    namedPaths,
    excludedNamespaces,
    identities: files.identities,
    templateObjects: files.templateObjects,
    unreadInputs: files.hasBase ? digestUnreadInputs(scan) : new Map(),
    deployedFolders,
    manifests,
    pins: findPins(scan, remoteInstalls),
    configuredPins: files.config.pins,
    ...renderer.listGapsAndFragments(),
    deployers,
    opaqueDeployers: [
      ...opaqueDeployers.filter((each) => deployers.includes(each)),
      ...instancesWithoutGraph.map(kroDeployer),
    ],
    overlayFiles: new Map(
      [...folders.built].map(([folder, each]) => [
        nameOf(folder),
        new Set([...each.folders, ...each.files].map(nameOf)),
      ]),
    ),
    embeddedDigests: new Map(embeddingFiles.map((file) => [nameOf(file), digestText(tree.text(file))])),
  };
}
