// Reads another revision of a repository, without touching its work tree or running its hooks and filters.
import { execFile } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { parseDocuments } from '../../lib/documents.ts';
import { UserError, catchUserError, errorCode } from '../../lib/errors.ts';
import { limits } from '../../lib/limits.ts';
import { dig, listAt, textAt } from '../../lib/values.ts';
import { LARGEST_OTHER_FILE, isFolder, isWithin } from './tree.ts';

const LINK_MODE = '120000';
/** The files that a copy of a revision has, wherever they are. */
export const CONFIGURATION =
  /\.(?:ya?ml|json|gotmpl|tmpl|tpl|tftpl|env|properties|jsonnet|libsonnet|tf|tfvars|tofu|hcl|cue|pkl|dhall)$|(?:^|\/)(?:\.sourceignore|Kustomization)$/i;
const CHART_OR_KUSTOMIZATION = /(?:^|\/)(?:Chart\.yaml|kustomization\.ya?ml|Kustomization)$/;

async function git(root: string, args: string[], signal: AbortSignal, input = ''): Promise<Buffer> {
  // Forbid every protocol, or a partial clone would fetch its missing objects from the network.
  const env = { ...process.env, GIT_TERMINAL_PROMPT: '0', GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' };
  const running = promisify(execFile)('git', ['-C', root, '-c', 'core.fsmonitor=false', ...args], {
    encoding: 'buffer',
    maxBuffer: 4 * limits.fileBytes,
    signal,
    env,
  });
  running.child.stdin?.on('error', () => {}).end(input);
  return (await running).stdout;
}

/** The paths are relative to the root. Returns `all` if git fails. */
export async function listTrackedFiles(root: string, signal: AbortSignal): Promise<string[] | 'all'> {
  return git(root, ['ls-files', '-z', '--recurse-submodules'], signal).then(
    (listing) => listing.toString().split('\0').filter(Boolean),
    () => 'all' as const,
  );
}

/** The merge base of HEAD and `ref`, so that what others have added since does not count as removed. */
export async function findBaseCommit(
  root: string,
  ref: string,
  signal: AbortSignal,
): Promise<{ commit: string; isAncestor: boolean }> {
  const commit = await git(root, ['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`], signal).catch(
    (error: unknown) => {
      throw new UserError(
        errorCode(error) === 'ENOENT'
          ? '--base needs git on PATH'
          : `--base "${ref}" is no commit that git can find here; in CI, fetch the history first`,
      );
    },
  );
  const id = commit.toString().trim();
  // A shallow clone may have no common ancestor, so fall back to `ref` itself.
  const ancestor = await git(root, ['merge-base', id, 'HEAD'], signal).catch(() => undefined);
  return { commit: ancestor?.toString().trim() ?? id, isAncestor: ancestor !== undefined };
}

/** Writes to `folder` the commit's files that may be manifests, or part of a chart or an overlay. */
export async function writeRevision(root: string, commit: string, folder: string, signal: AbortSignal): Promise<void> {
  const failAsIncomplete = (): never => {
    signal.throwIfAborted();
    throw new UserError(
      `git lacks files of the base, and check fetches nothing; in a partial clone, first run: git diff --stat ${commit}`,
    );
  };
  const listing = (await git(root, ['ls-tree', '-r', '-l', '-z', commit], signal).catch(failAsIncomplete))
    .toString()
    .split('\0');
  if (listing.some((line) => /^\d+ blob \w+ +BAD\t/.test(line))) failAsIncomplete();
  const entries = listing.flatMap((line) => {
    const [, mode, id = '', size, path = ''] = /^(\d+) blob (\w+) +(\d+)\t(.*)$/s.exec(line) ?? [];
    return mode && isWithin(join(folder, path), folder) ? { mode, id, size: Number(size), path } : [];
  });
  const projectFolders = new Set(
    entries.filter(({ path }) => CHART_OR_KUSTOMIZATION.test(path)).map(({ path }) => dirname(path)),
  );
  const isInProject = (path: string): boolean =>
    path !== '.' && (projectFolders.has(dirname(path)) || isInProject(dirname(path)));
  // git grep exits 1 when it finds nothing.
  const found = await git(
    root,
    ['grep', '-lzIF', '--no-color', '--no-recurse-submodules', 'services.k8s.aws', commit],
    signal,
  ).catch((error: unknown) => (dig(error, 'code') === 1 ? '' : failAsIncomplete()));
  const mentionsAck = new Set(
    found
      .toString()
      .split('\0')
      .map((name) => name.slice(commit.length + 1)),
  );
  const wanted = entries.filter(({ mode, path, size }) =>
    mode === LINK_MODE || CONFIGURATION.test(path)
      ? size <= limits.fileBytes
      : size <= LARGEST_OTHER_FILE && (isInProject(path) || mentionsAck.has(path)),
  );
  const blobs = await git(root, ['cat-file', '--batch'], signal, wanted.map(({ id }) => `${id}\n`).join('')).catch(
    failAsIncomplete,
  );
  const links: [target: string, path: string][] = [];
  let offset = 0;
  for (const { mode, size, path } of wanted) {
    offset = blobs.indexOf('\n', offset) + 1;
    const content = blobs.subarray(offset, (offset += size));
    offset += 1;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    if (mode === LINK_MODE) links.push([content.toString(), join(folder, path)]);
    else writeFileSync(join(folder, path), content);
  }
  for (const line of listing) {
    const [, id, path = ''] = /^160000 commit (\w+) +-\t(.*)$/s.exec(line) ?? [];
    if (!id || !isWithin(join(folder, path), folder) || !existsSync(join(root, path, '.git'))) continue;
    // Ignore a missing submodule commit: whatever uses the submodule is later reported as not rendered.
    await writeRevision(join(root, path), id, join(folder, path), signal).catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
    });
  }
  for (const project of projectFolders)
    copyFetchedCharts(join(root, project, 'charts'), join(folder, project, 'charts'));
  // Create symlinks last, so that no file is written through a symlink.
  for (const [target, path] of links) {
    if (!existsSync(path)) symlinkSync(isWithin(target, root) ? folder + target.slice(root.length) : target, path);
  }
}

/** Copies the work tree's chart archives, which are seldom committed, so that the base's chart can be rendered. */
function copyFetchedCharts(from: string, to: string): void {
  if (!isFolder(from) || (existsSync(to) && (!isFolder(to) || readdirSync(to).some((name) => name.endsWith('.tgz')))))
    return;
  // Helm renders every archive, so the base must not get that of a dependency which the change adds.
  const inBase = listDependencyNames(dirname(to));
  const added = listDependencyNames(dirname(from)).filter((name) => !inBase.includes(name));
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    if (!entry.isFile() || !entry.name.endsWith('.tgz') || added.includes(entry.name.replace(/-v?\d+\.\d.*/, '')))
      continue;
    mkdirSync(to, { recursive: true });
    copyFileSync(join(from, entry.name), join(to, entry.name));
  }
}

function listDependencyNames(chart: string): string[] {
  return ['Chart.yaml', 'requirements.yaml']
    .map((name) => join(chart, name))
    .filter((file) => existsSync(file) && lstatSync(file).isFile())
    .flatMap((file) =>
      catchUserError(
        () => parseDocuments(readFileSync(file, 'utf8'), file),
        () => [],
      ),
    )
    .flatMap(({ value }) => listAt(value, 'dependencies').flatMap((each) => textAt(each, 'name') ?? []));
}
