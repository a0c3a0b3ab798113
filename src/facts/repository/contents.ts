// Reads a whole repository: its plain files, then its overlays, then what its deployers make of those and of its charts.
import { availableParallelism } from 'node:os';
import { basename, dirname, join } from 'node:path';
import pLimit from 'p-limit';
import { groupOf } from '../../domain/kube/object.ts';
import type { Deployer } from '../../domain/repository/declared.ts';
import { KRO_GROUP, instanceTypeOf, isGraph, kroDeployer } from '../../domain/repository/kro.ts';
import type { Pin } from '../../domain/repository/pins.ts';
import { isWithin } from '../../io/repository/tree.ts';
import { sha256 } from '../../lib/digest.ts';
import { isManifestName } from '../../lib/documents.ts';
import { chartFoldersIn, membersOf } from './charts.ts';
import { localFolderOf } from './deployments.ts';
import type { Files } from './files.ts';
import { Folders } from './folders.ts';
import { Helmfiles, isHelmfile } from './helmfiles.ts';
import { filesOfOverlays, overlaysIn, topmost } from './overlays.ts';
import { pinsIn } from './pinning.ts';
import { embedsAck, pathsNamedIn, readOtherFile, readPlainText } from './plain-files.ts';
import { Reading, type Found } from './reading.ts';
import { Renderings, withoutTemplatesInUse } from './renderings.ts';
import { readObjectsInValues } from './values-objects.ts';

export interface Contents extends Found {
  pins: Pin[];
  deployers: Deployer[];
  /** Those of which nothing tells what they deploy. */
  opaque: Deployer[];
  /** For each overlay that was built, by its id: the files and the folders that it is made from, named from the root. */
  parts: Map<string, Set<string>>;
  /** By name, with a digest: the files that have an ACK object inside something else, such as a script. */
  embedding: Map<string, string>;
  /** Each time that a file names a folder to deploy, with whether a deployer of that folder was understood. */
  namedPaths: { file: string; path: string; isFollowed: boolean }[];
  /** The folders that a deployer applies or renders. */
  deployedFolders: string[];
}

export async function readContents(files: Files, stdin: string | undefined): Promise<Contents> {
  const { tree } = files;
  const [reading, limit] = [new Reading(files), pLimit(availableParallelism())];
  const chartFolders = chartFoldersIn(files);
  const renderings = new Renderings(chartFolders, reading, limit);
  const ofCharts = chartFolders.flatMap((folder) => ['templates', 'charts', 'crds'].map((name) => join(folder, name)));
  const isInChart = (file: string): boolean =>
    ofCharts.some((part) => isWithin(file, part)) &&
    // Helm installs whatever lies among a chart's CRDs, and renders none of it.
    !(
      basename(dirname(file)) === 'crds' &&
      isManifestName(file) &&
      tree.textIf(file, /^apiVersion: \S*services\.k8s\.aws\//m)
    );
  const overlays = overlaysIn(files).filter(({ folders: [folder = ''] }) => !isInChart(folder));
  const folders = new Folders(reading, overlays, isInChart, limit);
  const used = new Set([...filesOfOverlays(overlays), ...[...renderings.charts.values()].flatMap(membersOf)]);
  const loose = tree.files.filter((file) => !used.has(file) && !isInChart(file));
  const homes = new Set(overlays.map(({ folders: [folder] }) => folder));
  const helmfiles = new Helmfiles(loose, files);
  for (const file of loose) {
    if (helmfiles.all.has(file)) {
      const unit = files.unit('file', file);
      const installs = reading.attempt(unit, () => helmfiles.installsIn(unit)) ?? [];
      reading.installs.push(...installs.map((install) => ({ install, unit, folder: dirname(file) })));
    }
    if (isHelmfile(file)) continue;
    if (isManifestName(file) || files.wasNamed(file)) {
      for (const found of folders.read(file, homes.has(dirname(file)))) reading.add(found);
    } else reading.add(readOtherFile(file, files));
  }
  if (stdin !== undefined)
    reading.add(
      readPlainText(stdin, { type: 'file', path: 'stdin', id: 'stdin', selected: true, environments: [[]] }, files),
    );

  await folders.buildAsTheyStand(topmost(overlays));
  // What is built or rendered may deploy more.
  for (let more = true; more;) {
    reading.findInstalls();
    const applied = await folders.applyInstalled((placed) => renderings.chartOf(placed) !== undefined);
    more = (await renderings.renderInstalled()) || applied || (await renderings.renderUnused());
  }

  // An instance of kro is known by its group, which only its definition tells.
  const types = reading.declared.flatMap(({ object }) => (isGraph(object) ? instanceTypeOf(object) : []));
  if (files.lookFor(types.map(({ group }) => group))) return readContents(files, stdin);

  reading.keepWhatIsApplied();
  const remote = reading.installs.filter((placed) => !renderings.chartOf(placed));
  for (const placed of remote) readObjectsInValues(placed, reading);
  reading.openInstances();
  const { declared, installs, opaque, unread, valuesFiles } = reading;
  const ofUnknownGraphs = declared.filter(
    ({ object }) =>
      groupOf(object) === KRO_GROUP && !isGraph(object) && !types.some(({ kind }) => kind === object.kind),
  );
  const deployers = [
    ...installs.flatMap(({ install }) => install.deployer ?? []),
    ...declared.filter(({ object }) => isGraph(object)).map(kroDeployer),
    ...reading.instances,
  ];
  const judged = new Set([
    ...valuesFiles,
    ...[...declared.filter(({ object }) => /\.services\.k8s\.aws\//.test(object.apiVersion)), ...unread].map(
      ({ unit }) => unit.path,
    ),
    ...deployers.map(({ declaration }) => declaration.unit.path),
    ...[...folders.built.values()].flatMap((overlay) => [...overlay.files]),
  ]);
  const nameOf = (path = ''): string => tree.nameOf(path);
  const embedding = (files.compares ? loose : []).filter(
    (file) => files.isSelected(file) && !judged.has(file) && embedsAck(file, files),
  );
  const deployedFolders = installs.flatMap((placed) => localFolderOf(placed, files) ?? []);
  const followed = new Set(deployedFolders.map(nameOf));
  const namedPaths = (files.compares ? tree.files : []).flatMap((file) =>
    pathsNamedIn(file, files).map((path) => ({ file: nameOf(file), path, isFollowed: followed.has(path) })),
  );
  return {
    namedPaths,
    deployedFolders,
    declared,
    pins: pinsIn(reading, remote),
    unread: withoutTemplatesInUse(reading),
    deployers,
    opaque: [...opaque.filter((each) => deployers.includes(each)), ...ofUnknownGraphs.map(kroDeployer)],
    parts: new Map(
      [...folders.built].map(([folder, each]) => [
        nameOf(folder),
        new Set([...each.folders, ...each.files].map(nameOf)),
      ]),
    ),
    embedding: new Map(embedding.map((file) => [nameOf(file), sha256(tree.text(file).replaceAll('\r', ''))])),
  };
}
