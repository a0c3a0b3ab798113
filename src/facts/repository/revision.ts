// Reads one revision of a repository: the work tree, or a copy of the base.
import { basename, join } from 'node:path';
import type { Config } from '../../domain/repository/config.ts';
import { findEnvironmentTokens } from '../../domain/repository/environments.ts';
import {
  toObjectKey,
  type Bundle,
  type RepoManifest,
  type UnreadableSource,
} from '../../domain/repository/manifests.ts';
import { FileTree, exists, isFolder, isWithin } from '../../io/repository/tree.ts';
import { remember, unique } from '../../lib/collections.ts';
import { isManifestName } from '../../lib/documents.ts';
import type { Repository } from '../../model/repository-facts.ts';
import type { Sources } from '../sources.ts';
import {
  applyConfig,
  findUnusedPaths,
  matchExcluded,
  type ComparedConfigs,
  type UnusedEntry,
} from './applied-config.ts';
import { readContents, type RepoContents } from './contents.ts';
import { ACK_API_VERSION, RepoFiles } from './files.ts';
import { findGraphFaults } from './graph-faults.ts';
import { resolveReferences } from './references.ts';
import { findService, resolveManifests } from './resolve.ts';

export interface Checkout {
  root: string;
  /** The paths that the user asked about. */
  paths: string[];
  inGit: boolean;
  tracked: readonly string[] | 'all';
  hasBase: boolean;
  config: Config;
  /** Set if the revision is read to be compared with another. */
  compared?: ComparedConfigs;
  /** Turns an absolute path into the one that the user would type. */
  display: (path: string) => string;
  /** Rendered manifests that were piped in. */
  stdin?: string;
}

export interface Revision {
  repository: Repository;
  contents: RepoContents;
  config: Config;
  unusedEntries: UnusedEntry[];
  /** Whether the user asked about the whole repository. */
  isWhole: boolean;
  isExcluded: (path: string) => boolean;
  /** Reads the paths that are left out, which only an object that may have moved there makes necessary. */
  readExcluded: () => Promise<Excluded>;
  nameOf: (path: string) => string;
  /** Every ACK manifest, including those outside the user's paths. */
  objects: RepoManifest[];
  /** Services that are neither in the atlas of ACK's releases nor in a given chart. */
  unknownServices: string[];
  /** Whether the revision has this file or folder. The name is relative to the root. */
  has(name: string | undefined): boolean;
  containsAck(name: string): boolean;
  /** For each path that could not be read, the files in it that have ACK objects. */
  unreadAckFiles: Map<string, string[]>;
}

export interface Excluded {
  manifests: RepoManifest[];
  /** The sources with ACK objects that could not be read, each with the text of all its files. */
  unread: { name: string; text: string }[];
}

/** When reading the base, pass `workTree` so that the same objects are selected in both revisions. */
export async function readRevision(checkout: Checkout, sources: Sources, workTree?: RepoContents): Promise<Revision> {
  const { root, paths, inGit, tracked, hasBase, display, config, compared, stdin } = checkout;
  const tree = new FileTree(root, paths, !inGit, tracked);
  const isWhole = paths.includes(root);
  const unusedEntries = inGit || isWhole ? findUnusedPaths(tree, config) : [];
  const isExcluded = matchExcluded(tree, compared ? [compared.base, compared.head] : [config], paths);
  tree.leaveOut(isExcluded);
  const files = new RepoFiles(tree, paths, hasBase, sources.signal, applyConfig(tree, config, compared));
  const contents = await readContents(files, stdin);
  dropExcluded(contents, isExcluded);
  if (workTree) selectBaseVersions(contents, workTree);
  contents.unread.push(...listUnreadableFiles(files), ...listMissingSubmodules(files, contents));
  const { pins, unread } = contents;
  const objects = contents.manifests.filter(({ object }) => findService(object, pins) !== undefined);
  const selected = objects.filter(({ bundle }) => bundle.selected);
  const { resolved, unknown } = await resolveManifests(contents, selected, sources);
  const environmentTokens = findEnvironmentTokens(pins);
  const fragments = await resolveManifests(contents, contents.fragments, sources);
  const repository: Repository = {
    resolved,
    manifests: contents.manifests,
    fragments: fragments.resolved,
    pins,
    links: resolveReferences(resolved, objects, environmentTokens, unread),
    graphFaults: await findGraphFaults(contents, files, sources),
    environmentTokens,
    displayLocation: ({ file, line }) => ({ file: display(file), line }),
    root: display(root),
  };
  const has = (name?: string): boolean => name !== undefined && exists(join(root, name));
  const containsAck = (name: string): boolean =>
    has(name) && tree.smallTextIf(join(root, name), ACK_API_VERSION) !== undefined;
  const listWithAck = (path: string): string[] =>
    tree.files.flatMap((file) => (isWithin(file, path) ? tree.nameOf(file) : [])).filter(containsAck);
  const failed = unique(unread.flatMap((each) => (hasBase && each.containsAck ? each.file : [])));
  return {
    repository,
    contents,
    config,
    unusedEntries,
    isWhole,
    isExcluded,
    readExcluded: async () =>
      tree.leftOut.length > 0 ? readExcluded(checkout, isExcluded, sources) : { manifests: [], unread: [] },
    nameOf: (path) => tree.nameOf(path),
    objects,
    unknownServices: unique([...unknown, ...fragments.unknown]),
    has,
    containsAck,
    unreadAckFiles: new Map(failed.map((path) => [path, listWithAck(path)])),
  };
}

async function readExcluded(
  { root, tracked, config }: Checkout,
  isExcluded: Revision['isExcluded'],
  { signal }: Sources,
): Promise<Excluded> {
  const tree = new FileTree(root, [root], false, tracked);
  const { manifests, unread } = await readContents(
    new RepoFiles(tree, [root], false, signal, applyConfig(tree, config)),
    undefined,
  );
  const paths = unique(
    unread.flatMap(({ bundle, containsAck }) => (containsAck && isExcluded(bundle.path) ? bundle.path : [])),
  );
  const readAll = (path: string): string =>
    tree.files.flatMap((file) => (isWithin(file, path) && tree.smallTextIf(file, /^/)) || []).join('\n');
  return {
    manifests: manifests.filter(({ bundle }) => isExcluded(bundle.path)),
    unread: paths.map((path) => ({ name: tree.nameOf(path), text: readAll(path) })),
  };
}

/** A deployer or a kustomization may still lead to a path that is left out. */
function dropExcluded(contents: RepoContents, isExcluded: Revision['isExcluded']): void {
  const verdicts = new Map<string, boolean>();
  const isKept = ({ bundle: { path } }: { bundle: Bundle }): boolean =>
    remember(verdicts, path, () => !isExcluded(path));
  contents.manifests = contents.manifests.filter(isKept);
  contents.fragments = contents.fragments.filter(isKept);
  contents.pins = contents.pins.filter(isKept);
  contents.unread = contents.unread.filter((each) => isKept(each) && !isExcluded(each.file));
}

/** Selects the base's version of each manifest that is selected in the work tree, even if its file has moved. */
function selectBaseVersions({ manifests }: RepoContents, workTree: RepoContents): void {
  const selectedById = new Map(workTree.manifests.map(({ bundle }) => [bundle.id, bundle.selected]));
  const baseIds = new Set(manifests.map(({ bundle }) => bundle.id));
  const newKeys = new Set(
    workTree.manifests.filter(({ bundle }) => bundle.selected && !baseIds.has(bundle.id)).map(toObjectKey),
  );
  for (const each of manifests)
    each.bundle.selected ||= selectedById.get(each.bundle.id) ?? newKeys.has(toObjectKey(each));
}

/** Their contents are unknown, so assume that a YAML file, or a file that the user gave, has ACK objects. */
function listUnreadableFiles(files: RepoFiles): UnreadableSource[] {
  const { unreadable, externalLinks } = files.tree;
  const links = externalLinks.filter((link) => isManifestName(link) || isFolder(link));
  const all = [...unreadable, ...links.map((link) => [link, 'it links to a place outside the repository'] as const)];
  return all.flatMap(([file, reason]) => {
    const containsAck = files.isExplicitPath(file) || (unreadable.has(file) && /\.ya?ml$/.test(file));
    return files.isSelected(file) ? { bundle: files.bundle('file', file), file, reason, containsAck } : [];
  });
}

/** A missing submodule counts as having ACK objects only if a deployer, a kustomization or a chart refers to it. */
function listMissingSubmodules(files: RepoFiles, { deployedFolders }: RepoContents): UnreadableSource[] {
  const { tree } = files;
  return tree.missingSubmodules.flatMap((file) => {
    const usesIt = (other: string): boolean =>
      tree
        .textIf(other, /^(?:resources|bases|components|dependencies|releases):|repoURL|sourceRef/m)
        ?.includes(basename(file)) === true;
    const containsAck =
      deployedFolders.some((folder) => isWithin(file, folder)) || tree.files.filter(isManifestName).some(usesIt);
    const reason = 'it is a submodule that is not checked out; run git submodule update --init';
    return files.isSelected(file) ? { bundle: files.bundle('file', file), file, reason, containsAck } : [];
  });
}
