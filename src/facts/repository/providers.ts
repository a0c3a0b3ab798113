import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import {
  CONFIG_FILE,
  formatApprovalInline,
  lookUpApproval,
  parseApprovals,
  type Approvals,
} from '../../domain/repository/approvals.ts';
import { laterThanAtlas } from '../../domain/ack/atlas/releases.ts';
import type { Bundle, UnreadSource } from '../../domain/repository/manifests.ts';
import type { Pin } from '../../domain/repository/pins.ts';
import { readText } from '../../io/files/read.ts';
import { findBaseCommit, listTrackedFiles, writeRevision } from '../../io/repository/git.ts';
import { inScratchFolder } from '../../io/repository/scratch.ts';
import { FileTree, exists, findGitRoot, isFolder, isWithin, realPath } from '../../io/repository/tree.ts';
import { groupBy, once, unique } from '../../lib/collections.ts';
import { isManifestName } from '../../lib/documents.ts';
import { UserError } from '../../lib/errors.ts';
import type { ControllerVersion, Repository } from '../../model/repository-facts.ts';
import type { RepositorySelection } from '../../model/request.ts';
import type { Gaps } from '../gaps.ts';
import type { Providers, Sources } from '../sources.ts';
import { compareRevisions, type UnknownChange } from './changes.ts';
import { readContents, type RepositoryContents } from './contents.ts';
import { ACK_API_VERSION, RepositoryFiles, parseLocated } from './files.ts';
import { findService, resolveManifests } from './resolve.ts';
import { resolveReferences } from './references.ts';
import { nameOf, type Revision } from './successors.ts';
import { listVersionBumps } from './version-bumps.ts';

interface Layout {
  root: string;
  paths: string[];
  inGit: boolean;
}

interface Checkout extends Layout {
  tracked: readonly string[] | 'all';
  comparesWithBase: boolean;
}

export function repositoryProviders(
  selection: RepositorySelection,
  sources: Sources,
): Providers<'repository' | 'changes'> {
  const { gaps } = sources.inventory;
  const layout = once(() => findLayout(selection.paths));
  const shown = (path: string): string => displayPath(path, selection.paths);
  const configFile = once(() =>
    selection.config === undefined ? join(layout().root, CONFIG_FILE) : realPath(selection.config),
  );
  const config = once(() => readConfig(configFile(), shown(configFile())));
  const head = once(async () => {
    const { root, inGit } = layout();
    await config();
    const tracked = inGit ? await listTrackedFiles(root, sources.signal) : [];
    const checkout = { ...layout(), tracked, comparesWithBase: selection.base !== undefined };
    const read = await readRepository(checkout, selection.stdin, shown, sources);
    addGaps(read, shown, gaps);
    return read;
  });
  const base = once(async () => {
    const { root, paths, inGit } = layout();
    if (selection.base === undefined) return undefined;
    if (!inGit) throw new UserError('--base needs paths in one git repository');
    const { commit, isAncestor } = await findBaseCommit(root, selection.base, sources.signal);
    if (!isAncestor) {
      const reason =
        'git has no common ancestor, so what was added there since counts as removed; fetch the whole history';
      gaps.add('base-assumed', `where this branch left ${selection.base}`, reason, false);
    }
    // With a PATH, the base is asked about whatever the work tree is, though its files may have had other names.
    const current = paths.includes(root) ? undefined : (await head()).contents;
    const charts = listBundles(current).flatMap(({ type, path, selected }) =>
      selected && type === 'chart' ? path : [],
    );
    return inScratchFolder(sources.signal, async (folder) => {
      await writeRevision(root, commit, folder, sources.signal);
      const there = {
        root: folder,
        inGit,
        tracked: 'all' as const,
        comparesWithBase: true,
        paths: unique([...paths, ...charts]).map((path) => join(folder, relative(root, path))),
      };
      const here = (path: string): string => shown(join(root, relative(folder, path)));
      const read = await readRepository(there, undefined, here, sources, current);
      const isInside = isWithin(configFile(), root);
      // A faulty configuration in the base has approved nothing, and the change may be what mends it.
      const earlier = isInside
        ? await readConfig(join(folder, relative(root, configFile())), '').catch(() => undefined)
        : undefined;
      return { ...read, inBase: earlier?.given ?? [], commit: isInside ? undefined : commit };
    });
  });
  return {
    repository: async () => (await head()).repository,
    changes: once(async () => {
      const [before, after] = await Promise.all([base(), head()]);
      if (!before) return undefined;
      const { unknownChanges, ...changes } = await compareRevisions(before, after, sources);
      const approvals = {
        ...(await config()),
        file: shown(configFile()),
        inBase: before.inBase,
        commit: before.commit,
      };
      addUnknownChangeGaps(unknownChanges, approvals, gaps);
      return { ...changes, approvals, versionBumps: listVersionBumps(changes, sources) };
    }),
  };
}

async function readConfig(file: string, name: string): Promise<ReturnType<typeof parseApprovals>> {
  return parseApprovals(exists(file) ? parseLocated(await readText(file), name, name) : []);
}

function addUnknownChangeGaps(unknownChanges: readonly UnknownChange[], approvals: Approvals, gaps: Gaps): void {
  for (const { type, object, reason, content } of unknownChanges) {
    const approval = lookUpApproval('change-unjudged', object, [type, content], approvals);
    const location = approval.approvedAt;
    const advice = location
      ? `${location.file}:${location.line} approves this`
      : `once you know that it deletes nothing, add ${formatApprovalInline(approval)} to the list "approved" in ${approvals.file}`;
    gaps.add('change-unjudged', object, `${reason}; ${advice}`, !location);
  }
}

/** In a git repository, all of it is read, since a folder's versions are often pinned in another. */
function findLayout(typed: readonly string[]): Layout {
  const paths = unique(typed.map(realPath));
  const [gitRoot, another] = unique(paths.map(findGitRoot));
  if (gitRoot !== undefined && another === undefined && paths.every((path) => isWithin(path, gitRoot)))
    return { root: gitRoot, paths, inGit: true };
  let root = paths[0] ?? process.cwd();
  while (!isFolder(root) || !paths.every((path) => isWithin(path, root))) root = dirname(root);
  return { root, paths, inGit: false };
}

/** From the current folder, unless it lies outside that and the user gave absolute paths. */
function displayPath(path: string, typed: readonly string[]): string {
  if (!isAbsolute(path)) return path;
  const cwd = realPath('.');
  return (isWithin(path, cwd) || !typed.some(isAbsolute) ? relative(cwd, path) || '.' : path).replaceAll(sep, '/');
}

interface Read extends Revision {
  /** The services that neither the atlas nor a chart has. */
  unknown: string[];
}

async function readRepository(
  { root, paths, inGit, tracked, comparesWithBase }: Checkout,
  stdin: string | undefined,
  shown: (path: string) => string,
  sources: Sources,
  later?: RepositoryContents,
): Promise<Read> {
  const tree = new FileTree(root, paths, !inGit, tracked);
  const files = new RepositoryFiles(tree, paths, comparesWithBase, sources.signal);
  const contents = await readContents(files, stdin);
  if (later) selectBaseVersions(contents, later);
  contents.unread.push(...listUnreadableFiles(files), ...listMissingSubmodules(files, contents));
  const { pins, unread } = contents;
  const objects = contents.manifests.filter(({ object }) => findService(object, pins) !== undefined);
  const { resolved, unknown } = await resolveManifests(
    contents,
    objects.filter(({ bundle }) => bundle.selected),
    sources,
  );
  const environmentTokens = findEnvironmentTokens(pins);
  const repository: Repository = {
    resolved,
    pins,
    links: resolveReferences(resolved, objects, environmentTokens, !unread.some(({ containsAck }) => containsAck)),
    environmentTokens,
    displayLocation: ({ file, line }) => ({ file: shown(file), line }),
    root: shown(root),
  };
  const has = (name: string): boolean => exists(join(root, name));
  const containsAck = (name: string): boolean =>
    has(name) && tree.smallTextIf(join(root, name), ACK_API_VERSION) !== undefined;
  const holdingIn = (path: string): string[] =>
    tree.files
      .filter((file) => isWithin(file, path))
      .map((file) => tree.nameOf(file))
      .filter(containsAck);
  const failed = unique(unread.flatMap((each) => (comparesWithBase && each.containsAck ? each.file : [])));
  const unreadFiles = new Map(failed.map((path) => [path, { name: tree.nameOf(path), holding: holdingIn(path) }]));
  return { repository, contents, objects, unknown, has, containsAck, unreadFiles };
}

function listBundles(contents: RepositoryContents | undefined): Bundle[] {
  return unique(contents?.manifests.map(({ bundle }) => bundle) ?? []);
}

function selectBaseVersions({ manifests }: RepositoryContents, later: RepositoryContents): void {
  const bundles = new Map(listBundles(later).map(({ id, selected }) => [id, selected]));
  const old = new Set(manifests.map(({ bundle }) => bundle.id));
  const arrived = new Set(later.manifests.filter(({ bundle }) => bundle.selected && !old.has(bundle.id)).map(nameOf));
  for (const each of manifests) each.bundle.selected ||= bundles.get(each.bundle.id) ?? arrived.has(nameOf(each));
}

/** Nothing shows what these hold. A file of YAML, or one that the user named, is taken to matter. */
function listUnreadableFiles(files: RepositoryFiles): UnreadSource[] {
  const { unreadable, externalLinks } = files.tree;
  const links = externalLinks.filter((link) => isManifestName(link) || isFolder(link));
  return [...unreadable, ...links.map((link) => [link, 'it links to a place outside the repository'] as const)].flatMap(
    ([file, reason]) => {
      const containsAck = files.isExplicitPath(file) || (unreadable.has(file) && /\.ya?ml$/.test(file));
      return files.isSelected(file) ? { bundle: files.bundle('file', file), file, reason, containsAck } : [];
    },
  );
}

/** One matters where a deployer, a kustomization or a chart reaches it. A theme for the docs does not. */
function listMissingSubmodules(files: RepositoryFiles, { deployedFolders }: RepositoryContents): UnreadSource[] {
  const { tree } = files;
  return tree.absent.flatMap((file) => {
    const isUser = (other: string): boolean =>
      tree
        .textIf(other, /^(?:resources|bases|components|dependencies|releases):|repoURL|sourceRef/m)
        ?.includes(basename(file)) === true;
    const containsAck =
      deployedFolders.some((folder) => isWithin(file, folder)) || tree.files.filter(isManifestName).some(isUser);
    const reason = 'it is a submodule that is not checked out; run git submodule update --init';
    return files.isSelected(file) ? { bundle: files.bundle('file', file), file, reason, containsAck } : [];
  });
}

/** The words that some pins of a service have, and others not. */
function findEnvironmentTokens(pins: readonly Pin[]): Set<string> {
  const distinguishing = [...groupBy(pins, ({ service }) => service).values()].flatMap((same) => {
    const tokens = same.map(({ environments }) => environments.flat());
    return tokens.flat().filter((token) => !tokens.every((own) => own.includes(token)));
  });
  return new Set(distinguishing);
}

function addGaps(
  { repository: { resolved, pins }, contents: { unread }, unknown }: Read,
  shown: (path: string) => string,
  gaps: Gaps,
): void {
  for (const { file, reason, containsAck, bundle } of unread)
    if (bundle.selected || !containsAck) gaps.add('not-rendered', shown(file), reason, containsAck && bundle.selected);
  for (const service of unknown)
    gaps.add(
      'chart-unavailable',
      `objects of ${service}`,
      'the atlas does not have their controller; pass its --chart, or a --registry',
    );
  for (const controllerVersion of unique(resolved.map((each) => each.controllerVersion))) {
    const reason = explainAssumedVersion(controllerVersion);
    if (reason)
      gaps.add(
        'version-assumed',
        `${controllerVersion.service}, judged as ${controllerVersion.chart.version}`,
        reason,
        false,
      );
  }
  if (
    resolved.length + unknown.length === 0 &&
    !pins.some(({ bundle }) => bundle.selected) &&
    !unread.some(({ containsAck }) => containsAck)
  )
    gaps.add('nothing-found', 'ACK', 'no ACK object, and no pin of a controller, was found in these paths');
}

function explainAssumedVersion({ service, pins, newerThanAtlas, isOverridden }: ControllerVersion): string | undefined {
  if (newerThanAtlas) return 'the atlas ends before that version; pass its --chart, or a --registry';
  if (isOverridden || (pins.length > 0 && pins.every(({ version }) => version !== undefined))) return undefined;
  const why = pins.length > 0 ? 'its pin names no known version' : 'no pin was found';
  const later = laterThanAtlas(service);
  return `${why}, so ${later ? `the atlas's last release was used, though ${later} is out` : 'the newest known release was used'}; --controller SERVICE=VERSION sets another`;
}
