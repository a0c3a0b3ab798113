// Reads one revision of a repository: the work tree, or a copy of the base.
import { basename, join } from 'node:path';
import { findEnvironmentTokens } from '../../domain/repository/environments.ts';
import { toObjectKey, type RepoManifest, type UnreadSource } from '../../domain/repository/manifests.ts';
import { FileTree, exists, isFolder, isWithin } from '../../io/repository/tree.ts';
import { unique } from '../../lib/collections.ts';
import { isManifestName } from '../../lib/documents.ts';
import type { Repository } from '../../model/repository-facts.ts';
import type { Sources } from '../sources.ts';
import { readContents, type RepoContents } from './contents.ts';
import { ACK_API_VERSION, RepoFiles } from './files.ts';
import { resolveReferences } from './references.ts';
import { findService, resolveManifests } from './resolve.ts';

export interface Checkout {
  root: string;
  /** The paths that the user asked about. */
  paths: string[];
  inGit: boolean;
  tracked: readonly string[] | 'all';
  hasBase: boolean;
  /** Turns an absolute path into the one that the user would type. */
  display: (path: string) => string;
  /** Rendered manifests. */
  stdin?: string;
}

export interface Revision {
  repository: Repository;
  contents: RepoContents;
  /** Every ACK manifest, under the paths that were asked about or not. */
  objects: RepoManifest[];
  /** The services that neither the atlas nor a chart has. */
  unknownServices: string[];
  /** Whether it has this file or folder, named from the root. */
  has(name: string | undefined): boolean;
  containsAck(name: string): boolean;
  /** For each file or folder that could not be read: its name, and those of the files in it that have ACK objects. */
  unreadFiles: Map<string, { name: string; withAck: string[] }>;
}

/** With `later`, the work tree's contents say which parts of this revision were asked about. */
export async function readRevision(checkout: Checkout, sources: Sources, later?: RepoContents): Promise<Revision> {
  const { root, paths, inGit, tracked, hasBase, display, stdin } = checkout;
  const tree = new FileTree(root, paths, !inGit, tracked);
  const files = new RepoFiles(tree, paths, hasBase, sources.signal);
  const contents = await readContents(files, stdin);
  if (later) selectBaseVersions(contents, later);
  contents.unread.push(...listUnreadableFiles(files), ...listMissingSubmodules(files, contents));
  const { pins, unread } = contents;
  const objects = contents.manifests.filter(({ object }) => findService(object, pins) !== undefined);
  const selected = objects.filter(({ bundle }) => bundle.selected);
  const { resolved, unknown } = await resolveManifests(contents, selected, sources);
  const environmentTokens = findEnvironmentTokens(pins);
  const repository: Repository = {
    resolved,
    pins,
    links: resolveReferences(resolved, objects, environmentTokens, !unread.some(({ containsAck }) => containsAck)),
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
  const unreadFiles = new Map(failed.map((path) => [path, { name: tree.nameOf(path), withAck: listWithAck(path) }]));
  return { repository, contents, objects, unknownServices: unknown, has, containsAck, unreadFiles };
}

/** Selects the base's version of each manifest that is selected in the work tree, even if its file has moved. */
function selectBaseVersions({ manifests }: RepoContents, later: RepoContents): void {
  const bundles = new Map(later.manifests.map(({ bundle }) => [bundle.id, bundle.selected]));
  const old = new Set(manifests.map(({ bundle }) => bundle.id));
  const arrived = new Set(
    later.manifests.filter(({ bundle }) => bundle.selected && !old.has(bundle.id)).map(toObjectKey),
  );
  for (const each of manifests) each.bundle.selected ||= bundles.get(each.bundle.id) ?? arrived.has(toObjectKey(each));
}

/** Nothing shows what these contain, so a YAML file, or one that the user named, is assumed to have ACK objects. */
function listUnreadableFiles(files: RepoFiles): UnreadSource[] {
  const { unreadable, externalLinks } = files.tree;
  const links = externalLinks.filter((link) => isManifestName(link) || isFolder(link));
  const all = [...unreadable, ...links.map((link) => [link, 'it links to a place outside the repository'] as const)];
  return all.flatMap(([file, reason]) => {
    const containsAck = files.isExplicitPath(file) || (unreadable.has(file) && /\.ya?ml$/.test(file));
    return files.isSelected(file) ? { bundle: files.bundle('file', file), file, reason, containsAck } : [];
  });
}

/** A submodule matters if a deployer, a kustomization or a chart reaches it. A theme for the docs does not. */
function listMissingSubmodules(files: RepoFiles, { deployedFolders }: RepoContents): UnreadSource[] {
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
