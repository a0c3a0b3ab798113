// The facts about a repository: its work tree, and how that differs from the base.
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { findVersionAfterAtlas } from '../../domain/ack/atlas/releases.ts';
import { formatApprovalInline, lookUpApproval, type Approvals } from '../../domain/repository/approvals.ts';
import { CONFIG_FILE } from '../../domain/repository/config.ts';
import { findBaseCommit, listTrackedFiles, writeRevision } from '../../io/repository/git.ts';
import { inScratchFolder } from '../../io/repository/scratch.ts';
import { findGitRoot, isFolder, isWithin, realPath } from '../../io/repository/tree.ts';
import { once, unique } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import type { ControllerVersion } from '../../model/repository-facts.ts';
import type { RepositorySelection } from '../../model/request.ts';
import type { Gaps } from '../gaps.ts';
import type { Providers, Sources } from '../sources.ts';
import { compareRevisions } from './changes.ts';
import { readConfig } from './config-file.ts';
import { readRevision, type Checkout, type Revision } from './revision.ts';
import type { UnknownChange } from './unknown-changes.ts';
import { listVersionBumps } from './version-bumps.ts';

export function repositoryProviders(
  selection: RepositorySelection,
  sources: Sources,
): Providers<'repository' | 'changes'> {
  const { gaps } = sources.inventory;
  const layout = once(() => findLayout(selection.paths));
  const display = (path: string): string => displayPath(path, selection.paths);
  const configFile = once(() =>
    selection.config === undefined ? join(layout().root, CONFIG_FILE) : realPath(selection.config),
  );
  const config = once(() => readConfig(configFile(), display(configFile())));
  const head = once(async () => {
    const { root, inGit } = layout();
    const tracked = inGit ? await listTrackedFiles(root, sources.signal) : [];
    const hasBase = selection.base !== undefined;
    const revision = await readRevision(
      { ...layout(), tracked, hasBase, display, config: await config(), stdin: selection.stdin },
      sources,
    );
    addGaps(revision, display, gaps);
    return revision;
  });
  const base = once(async () => {
    const { root, paths, inGit } = layout();
    if (selection.base === undefined) return undefined;
    if (!inGit) throw new UserError('--base needs paths in one git repository');
    const { commit, isAncestor } = await findBaseCommit(root, selection.base, sources.signal);
    if (!isAncestor) {
      const reason = 'what was added there since counts as removed; fetch the whole history';
      gaps.add('base-assumed', `where this branch left ${selection.base} (no common ancestor)`, reason, false);
    }
    // Files may have been renamed, so use the work tree's contents to select the same objects in the base.
    const current = paths.includes(root) ? undefined : (await head()).contents;
    const charts = (current?.manifests ?? []).flatMap(({ bundle }) =>
      bundle.selected && bundle.type === 'chart' ? bundle.path : [],
    );
    return inScratchFolder(sources.signal, async (folder) => {
      await writeRevision(root, commit, folder, sources.signal);
      const inCopy = (path: string): string => join(folder, relative(root, path));
      const checkout: Checkout = {
        root: folder,
        paths: unique([...paths, ...charts]).map(inCopy),
        inGit,
        tracked: 'all',
        hasBase: true,
        config: await config(),
        display: (path) => display(isWithin(path, folder) ? join(root, relative(folder, path)) : path),
      };
      const revision = await readRevision(checkout, sources, current);
      const isInRepo = isWithin(configFile(), root);
      // Treat a broken configuration in the base as approving nothing, since this change may be the fix.
      const baseConfig = isInRepo ? await readConfig(inCopy(configFile()), '').catch(() => undefined) : undefined;
      return { revision, history: { inBase: baseConfig?.approved ?? [], commit: isInRepo ? undefined : commit } };
    });
  });
  return {
    repository: async () => (await head()).repository,
    changes: once(async () => {
      const [before, after] = await Promise.all([base(), head()]);
      if (!before) return undefined;
      const { unknownChanges, ...changes } = await compareRevisions(before.revision, after, sources);
      const { approved: given, keys } = await config();
      const approvals = { given, hasList: keys.includes('approved'), ...before.history, file: display(configFile()) };
      addUnknownChangeGaps(unknownChanges, approvals, gaps);
      return { ...changes, approvals, versionBumps: listVersionBumps(changes, sources) };
    }),
  };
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

/** Uses the git root if there is one, because a folder's controller versions are often pinned in another folder. */
function findLayout(userPaths: readonly string[]): Pick<Checkout, 'root' | 'paths' | 'inGit'> {
  const paths = unique(userPaths.map(realPath));
  const [gitRoot, another] = unique(paths.map(findGitRoot));
  if (gitRoot !== undefined && another === undefined && paths.every((path) => isWithin(path, gitRoot)))
    return { root: gitRoot, paths, inGit: true };
  let root = paths[0] ?? process.cwd();
  while (!isFolder(root) || !paths.every((path) => isWithin(path, root))) root = dirname(root);
  return { root, paths, inGit: false };
}

/** Relative to the current folder, unless the path is outside it and the user gave absolute paths. */
function displayPath(path: string, userPaths: readonly string[]): string {
  if (!isAbsolute(path)) return path;
  const cwd = realPath('.');
  return (isWithin(path, cwd) || !userPaths.some(isAbsolute) ? relative(cwd, path) || '.' : path).replaceAll(sep, '/');
}

function addGaps({ repository, contents, unknownServices }: Revision, display: Checkout['display'], gaps: Gaps): void {
  const { resolved, pins } = repository;
  for (const { file, reason, containsAck, bundle, isMinor } of contents.unread)
    if (bundle.selected || !containsAck)
      gaps.add('not-rendered', display(file), reason, containsAck && bundle.selected && !isMinor);
  for (const service of unknownServices) {
    const reason = 'the atlas does not have their controller; pass its --chart, or a --registry';
    gaps.add('chart-unavailable', `objects of ${service}`, reason);
  }
  for (const version of unique(resolved.map(({ controllerVersion }) => controllerVersion))) {
    const reason = explainAssumedVersion(version);
    if (reason) gaps.add('version-assumed', `${version.service}, checked as ${version.chart.version}`, reason, false);
  }
  const foundAck =
    resolved.length + unknownServices.length > 0 || contents.unread.some(({ containsAck }) => containsAck);
  if (!foundAck && !pins.some(({ bundle }) => bundle.selected))
    gaps.add('nothing-found', 'ACK', 'no ACK object, and no pin of a controller, was found in these paths');
}

function explainAssumedVersion({ service, pins, newerThanAtlas, isOverridden }: ControllerVersion): string | undefined {
  if (newerThanAtlas) return 'the atlas ends before that version; pass its --chart, or a --registry';
  if (isOverridden || (pins.length > 0 && pins.every(({ version }) => version !== undefined))) return undefined;
  const why = pins.length > 0 ? 'its pin names no known version' : 'no pin was found';
  const newerVersion = findVersionAfterAtlas(service);
  return `${why}, so ${newerVersion ? `the atlas's last release was used, though ${newerVersion} is out` : 'the newest known release was used'}; --controller SERVICE=VERSION sets another`;
}
