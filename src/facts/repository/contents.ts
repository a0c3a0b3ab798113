// Reads a whole repository: its plain files, then its overlays, then what its deployers make of those and of its charts.
import { availableParallelism } from 'node:os';
import { basename, dirname, join } from 'node:path';
import pLimit from 'p-limit';
import { groupOf } from '../../domain/kube/object.ts';
import type { Deployer } from '../../domain/repository/manifests.ts';
import { KRO_GROUP, getInstanceType, isGraph, kroDeployer } from '../../domain/repository/kro.ts';
import type { Pin } from '../../domain/repository/pins.ts';
import { isWithin } from '../../io/repository/tree.ts';
import { sha256 } from '../../lib/digest.ts';
import { isManifestName } from '../../lib/documents.ts';
import { findChartFolders, listChartFiles } from './charts.ts';
import { findLocalFolder } from './install-inputs.ts';
import type { RepositoryFiles } from './files.ts';
import { FolderBuilder } from './folder-builder.ts';
import { Helmfiles, isHelmfile } from './helmfiles.ts';
import { findOverlays, findTopOverlays, listOverlayFiles } from './overlays.ts';
import { findPins } from './pins.ts';
import { embedsAck, findDeployedPaths, readOtherFile, readPlainText } from './plain-files.ts';
import { Scan, type ScanResult } from './scan.ts';
import { ChartRenderer, withoutTemplatesInUse } from './chart-renderer.ts';
import { readObjectsInValues } from './values-objects.ts';

export interface RepositoryContents extends ScanResult {
  pins: Pin[];
  deployers: Deployer[];
  /** Those of which nothing tells what they deploy. */
  opaqueDeployers: Deployer[];
  /** For each overlay that was built, by its id: the files and the folders that it is made from, named from the root. */
  parts: Map<string, Set<string>>;
  /** By name, with a digest: the files that have an ACK object inside something else, such as a script. */
  embeddedDigests: Map<string, string>;
  /** Each time that a file names a folder to deploy, with whether a deployer of that folder was understood. */
  namedPaths: { file: string; path: string; isFollowed: boolean }[];
  /** The folders that a deployer applies or renders. */
  deployedFolders: string[];
}

export async function readContents(files: RepositoryFiles, stdin: string | undefined): Promise<RepositoryContents> {
  const { tree } = files;
  const [scan, limit] = [new Scan(files), pLimit(availableParallelism())];
  const chartFolders = findChartFolders(files);
  const renderer = new ChartRenderer(chartFolders, scan, limit);
  const ofCharts = chartFolders.flatMap((folder) => ['templates', 'charts', 'crds'].map((name) => join(folder, name)));
  const isInChart = (file: string): boolean =>
    ofCharts.some((part) => isWithin(file, part)) &&
    // Helm installs whatever lies among a chart's CRDs, and renders none of it.
    !(
      basename(dirname(file)) === 'crds' &&
      isManifestName(file) &&
      tree.textIf(file, /^apiVersion: \S*services\.k8s\.aws\//m)
    );
  const overlays = findOverlays(files).filter(({ folders: [folder = ''] }) => !isInChart(folder));
  const folders = new FolderBuilder(scan, overlays, isInChart, limit);
  const used = new Set([...listOverlayFiles(overlays), ...[...renderer.charts.values()].flatMap(listChartFiles)]);
  const loose = tree.files.filter((file) => !used.has(file) && !isInChart(file));
  const homes = new Set(overlays.map(({ folders: [folder] }) => folder));
  const helmfiles = new Helmfiles(loose, files);
  for (const file of loose) {
    if (helmfiles.all.has(file)) {
      const bundle = files.bundle('file', file);
      const installs = scan.attempt(bundle, () => helmfiles.installsIn(bundle)) ?? [];
      scan.installs.push(...installs.map((install) => ({ install, bundle, folder: dirname(file) })));
    }
    if (isHelmfile(file)) continue;
    if (isManifestName(file) || files.isExplicitPath(file)) {
      for (const found of folders.read(file, homes.has(dirname(file)))) scan.add(found);
    } else scan.add(readOtherFile(file, files));
  }
  if (stdin !== undefined)
    scan.add(
      readPlainText(stdin, { type: 'file', path: 'stdin', id: 'stdin', selected: true, environments: [[]] }, files),
    );

  await folders.buildUndeployed(findTopOverlays(overlays));
  // What is built or rendered may deploy more.
  for (let more = true; more;) {
    scan.findInstalls();
    const applied = await folders.applyInstalled((context) => renderer.chartOf(context) !== undefined);
    more = (await renderer.renderInstalled()) || applied || (await renderer.renderUnused());
  }

  // An instance of kro is known by its group, which only its definition tells.
  const types = scan.manifests.flatMap(({ object }) => (isGraph(object) ? getInstanceType(object) : []));
  if (files.lookFor(types.map(({ group }) => group))) return readContents(files, stdin);

  scan.keepWhatIsApplied();
  const remote = scan.installs.filter((context) => !renderer.chartOf(context));
  for (const context of remote) readObjectsInValues(context, scan);
  scan.openInstances();
  const { manifests, installs, opaqueDeployers, unread, valuesFiles } = scan;
  const ofUnknownGraphs = manifests.filter(
    ({ object }) =>
      groupOf(object) === KRO_GROUP && !isGraph(object) && !types.some(({ kind }) => kind === object.kind),
  );
  const deployers = [
    ...installs.flatMap(({ install }) => install.deployer ?? []),
    ...manifests.filter(({ object }) => isGraph(object)).map(kroDeployer),
    ...scan.instances,
  ];
  const resolved = new Set([
    ...valuesFiles,
    ...[...manifests.filter(({ object }) => /\.services\.k8s\.aws\//.test(object.apiVersion)), ...unread].map(
      ({ bundle }) => bundle.path,
    ),
    ...deployers.map(({ declaration }) => declaration.bundle.path),
    ...[...folders.built.values()].flatMap((overlay) => [...overlay.files]),
  ]);
  const nameOf = (path = ''): string => tree.nameOf(path);
  const embeddedDigests = (files.comparesWithBase ? loose : []).filter(
    (file) => files.isSelected(file) && !resolved.has(file) && embedsAck(file, files),
  );
  const deployedFolders = installs.flatMap((context) => findLocalFolder(context, files) ?? []);
  const followed = new Set(deployedFolders.map(nameOf));
  const namedPaths = (files.comparesWithBase ? tree.files : []).flatMap((file) =>
    findDeployedPaths(file, files).map((path) => ({ file: nameOf(file), path, isFollowed: followed.has(path) })),
  );
  return {
    namedPaths,
    deployedFolders,
    manifests,
    pins: findPins(scan, remote),
    unread: withoutTemplatesInUse(scan),
    deployers,
    opaqueDeployers: [
      ...opaqueDeployers.filter((each) => deployers.includes(each)),
      ...ofUnknownGraphs.map(kroDeployer),
    ],
    parts: new Map(
      [...folders.built].map(([folder, each]) => [
        nameOf(folder),
        new Set([...each.folders, ...each.files].map(nameOf)),
      ]),
    ),
    embeddedDigests: new Map(
      embeddedDigests.map((file) => [nameOf(file), sha256(tree.text(file).replaceAll('\r', ''))]),
    ),
  };
}
