// The facts about a repository: its work tree, and how that differs from the base.
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { CONFIG_FILE, NO_CONFIG } from '../../domain/repository/config.ts';
import { findBaseCommit, listTrackedFiles, writeRevision } from '../../io/repository/git.ts';
import { inScratchFolder } from '../../io/repository/scratch.ts';
import { findGitRoot, isFolder, isWithin, realPath } from '../../io/repository/tree.ts';
import { once, unique } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import type { RepositorySelection } from '../../model/request.ts';
import type { Providers, Sources } from '../sources.ts';
import { readsAlike, type ComparedConfigs } from './applied-config.ts';
import { compareRevisions } from './changes.ts';
import { readConfig } from './config-file.ts';
import { RepositoryGaps } from './repository-gaps.ts';
import { readRevision, type Checkout, type Revision } from './revision.ts';
import { findUnknownBumps, listVersionBumps } from './version-bumps.ts';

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
  const readWorkTree = async (compared?: ComparedConfigs): Promise<Revision> => {
    const { root, inGit } = layout();
    const settings = { config: await config(), compared, hasBase: selection.base !== undefined };
    const tracked = inGit ? await listTrackedFiles(root, sources.signal) : [];
    return readRevision({ ...layout(), ...settings, tracked, display, stdin: selection.stdin }, sources);
  };
  const head = once(readWorkTree);
  const base = once(async () => {
    const { root, paths, inGit } = layout();
    if (selection.base === undefined) return undefined;
    if (!inGit) throw new UserError('--base needs paths in one git repository');
    const { commit, isAncestor } = await findBaseCommit(root, selection.base, sources.signal);
    if (!isAncestor) {
      const reason = 'what was added there since counts as removed; fetch the whole history';
      gaps.add('base-assumed', `where this branch left ${selection.base} (no common ancestor)`, reason, false);
    }
    return inScratchFolder(sources.signal, async (folder) => {
      await writeRevision(root, commit, folder, sources.signal);
      const inCopy = (path: string): string => join(folder, relative(root, path));
      const isInRepo = isWithin(configFile(), root);
      // Treat a broken configuration in the base as empty, since this change may be the fix.
      const baseConfig = isInRepo
        ? await readConfig(inCopy(configFile()), display(configFile())).catch(() => NO_CONFIG)
        : await config();
      const compared = { base: baseConfig, head: await config(), root };
      const workTree = readsAlike(compared.base, compared.head) ? head() : readWorkTree(compared);
      // Files may have been renamed, so use the work tree's contents to select the same objects in the base.
      const current = paths.includes(root) ? undefined : (await workTree).contents;
      const charts = (current?.manifests ?? []).flatMap(({ bundle }) =>
        bundle.selected && bundle.type === 'chart' ? bundle.path : [],
      );
      const checkout: Checkout = {
        root: folder,
        paths: unique([...paths, ...charts]).map(inCopy),
        inGit,
        tracked: 'all',
        hasBase: true,
        config: baseConfig,
        compared,
        display: (path) => display(isWithin(path, folder) ? join(root, relative(folder, path)) : path),
      };
      const [before, after] = await Promise.all([readRevision(checkout, sources, current), workTree]);
      const history = isInRepo ? { inBase: baseConfig.approved } : { inBase: [], commit };
      return { before, after, history };
    });
  });
  const read = once(async () => {
    const [comparison, current] = await Promise.all([base(), head()]);
    const found = new RepositoryGaps(gaps, display(configFile()), current, comparison?.before);
    found.addAll();
    return { comparison, current, found };
  });
  return {
    repository: async () => (await read()).current.repository,
    changes: once(async () => {
      const { comparison, current, found } = await read();
      if (!comparison) return undefined;
      const { before, after, history } = comparison;
      const { unknownChanges, ...changes } = await compareRevisions(before, after, sources, (unread) =>
        found.getStatus(unread, after),
      );
      const { approved: given, keys: existingKeys } = current.config;
      const approvals = { given, existingKeys, ...history, file: display(configFile()) };
      found.addUnknownChanges([...unknownChanges, ...findUnknownBumps(changes)], approvals);
      return { ...changes, approvals, versionBumps: listVersionBumps(changes, sources) };
    }),
  };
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
