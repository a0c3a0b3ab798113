// The files of a repository. They are read synchronously, which for thousands of small files is several times faster.
import { existsSync, readFileSync, readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { once, remember, sortBy } from '../../lib/collections.ts';
import { UserError, catchUserError } from '../../lib/errors.ts';
import { inMiB, limits } from '../../lib/limits.ts';
import { decodeText } from '../../lib/text.ts';
import { toUnreadableError } from '../files/read.ts';

/** The size limit for a file that is not configuration. Charts and overlays do not need larger ones. */
export const LARGEST_OTHER_FILE = 4 * 1024 * 1024;

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

export function findGitRoot(path: string): string | undefined {
  if (existsSync(join(path, '.git'))) return path;
  return dirname(path) === path ? undefined : findGitRoot(dirname(path));
}

export function realPath(path: string): string {
  try {
    return realpathSync(path);
  } catch (error) {
    throw toUnreadableError(path, error);
  }
}

export const exists: (path: string) => boolean = existsSync;

export function listPaths(folder: string): string[] {
  return isFolder(folder) ? listFolder(folder).map(({ name }) => join(folder, name)) : [];
}

/** Looks for a zero byte, which YAML has only in UTF-16. */
export function isUtf16(file: string): boolean {
  return readFileSync(file).includes(0);
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The files at or below the path, even ignored ones. A symlink is followed only if its target is within `bounds`. */
export function listFilesBelow(path: string, bounds: readonly string[], seen = new Set<string>()): string[] {
  const real = existsSync(path) ? realPath(path) : undefined;
  if (real === undefined || seen.has(real) || !bounds.some((bound) => isWithin(real, bound))) return [];
  seen.add(real);
  if (isFolder(real)) return listPaths(real).flatMap((each) => listFilesBelow(each, bounds, seen));
  return statSync(real).isFile() ? [real] : [];
}

interface Rules {
  folder: string;
  ignored: Ignore;
}

export class FileTree {
  /** Absolute paths in a stable order, without the files that git ignores. */
  readonly files: string[] = [];
  /** Maps each symlink to its target, if that is a file in the repository. */
  readonly links = new Map<string, string>();
  /** Links that lead out of the repository. They are not followed. */
  readonly externalLinks: string[] = [];
  readonly missingSubmodules: string[] = [];
  /** The files that `leaveOut` has taken from `files`. */
  readonly leftOut: string[] = [];
  /** The files and folders that could not be read, each with the reason. */
  readonly unreadable = new Map<string, string>();
  private readonly texts = new Map<string, string>();
  private readonly tracked: Set<string> | 'all';
  private readonly trackedFiles: Set<string>;

  /** Lists `wanted` paths and `tracked` files even if git ignores them. With `onlyWanted`, lists only `wanted`. */
  constructor(
    readonly root: string,
    wanted: readonly string[],
    onlyWanted: boolean,
    tracked: readonly string[] | 'all',
  ) {
    this.tracked =
      tracked === 'all' ? tracked : new Set(tracked.flatMap((name) => withParentFolders(join(root, name), root)));
    this.trackedFiles = new Set(tracked === 'all' ? [] : tracked.map((name) => join(root, name)));
    if (!onlyWanted) this.walk(root, []);
    const listed = new Set(this.files);
    const outermost = wanted.filter(
      (path) => !onlyWanted || !wanted.some((other) => other !== path && isWithin(path, other)),
    );
    for (const path of outermost) {
      if (listed.has(path) || (!onlyWanted && this.files.some((file) => isWithin(file, path)))) continue;
      if (isFolder(path)) this.walk(path, []);
      else if (existsSync(path)) this.files.push(path);
    }
  }

  /** Forgets the paths that pass the test, as if git ignored them. */
  leaveOut(isLeftOut: (path: string) => boolean): void {
    for (const file of this.files.splice(0)) (isLeftOut(file) ? this.leftOut : this.files).push(file);
    for (const list of [this.externalLinks, this.missingSubmodules])
      for (const path of list.splice(0)) if (!isLeftOut(path)) list.push(path);
    for (const map of [this.links, this.unreadable])
      for (const path of map.keys()) if (isLeftOut(path)) map.delete(path);
  }

  /** The path relative to the root, which is the same in every checkout. */
  nameOf(path: string): string {
    return relative(this.root, path).replaceAll(sep, '/') || '.';
  }

  /** Throws a UserError. */
  text(file: string): string {
    return remember(this.texts, file, () => readWhole(file));
  }

  /** The text, if it can be read and matches the pattern. Only such texts are cached. */
  textIf(file: string, pattern = /^/): string | undefined {
    const text = this.texts.get(file) ?? this.attempt(file, () => readWhole(file));
    if (text === undefined || !pattern.test(text)) return undefined;
    this.texts.set(file, text);
    return text;
  }

  /** Like `textIf`, but skips a large file. For files that are unlikely to be configuration. */
  smallTextIf(file: string, pattern: RegExp): string | undefined {
    return (statSync(file, { throwIfNoEntry: false })?.size ?? 0) > LARGEST_OTHER_FILE
      ? undefined
      : this.textIf(file, pattern);
  }

  /** Records a read error and carries on, because an unreadable file is seldom a manifest. */
  private attempt<T>(path: string, read: () => T): T | undefined {
    return catchUserError(read, ({ message }) => void this.unreadable.set(path, message.replace(`${path}: `, '')));
  }

  private walk(folder: string, inherited: readonly Rules[], isInIgnored = false): void {
    const entries = sortBy(this.attempt(folder, () => listFolder(folder)) ?? [], ({ name }) => name);
    // An empty folder that git tracks can only be a submodule that is not checked out.
    if (entries.length === 0 && this.trackedFiles.has(folder)) this.missingSubmodules.push(folder);
    const hasRules = entries.some((entry) => entry.name === '.gitignore' && entry.isFile());
    const rules = hasRules
      ? [...inherited, parseIgnoreRules(folder, readWhole(join(folder, '.gitignore')))]
      : inherited;
    for (const entry of entries) {
      const path = folder + sep + entry.name;
      const isLeftOut = isInIgnored || entry.name === 'node_modules' || isIgnored(path, entry.isDirectory(), rules);
      if (entry.name === '.git' || (isLeftOut && this.tracked !== 'all' && !this.tracked.has(path))) continue;
      if (entry.isDirectory()) this.walk(path, rules, isLeftOut);
      else if (entry.isFile()) this.files.push(path);
      else if (entry.isSymbolicLink() && existsSync(path)) {
        const real = realpathSync(path);
        if (!isWithin(real, this.root)) this.externalLinks.push(path);
        else if (statSync(real).isFile()) this.links.set(path, real);
      }
    }
  }

  /** Returns a test for the files that Flux ignores: by default, by .sourceignore, and by the source's `patterns`. */
  ignoredByFlux(patterns = ''): (file: string) => boolean {
    const rules = [
      parseIgnoreRules(this.root, IGNORED_BY_FLUX),
      ...sortBy(this.sourceIgnores(), (file) => dirname(file)).map((file) =>
        parseIgnoreRules(dirname(file), this.text(file)),
      ),
      parseIgnoreRules(this.root, patterns),
    ];
    return (file) => isIgnored(file, false, rules);
  }

  private readonly sourceIgnores = once(() => this.files.filter((file) => file.endsWith(`${sep}.sourceignore`)));
}

const IGNORED_BY_FLUX = '.github/\n.circleci/\n.gitlab-ci.yml\n.sops.yaml\n.flux.yaml';

/** The path, and the folders above it that lie inside the root. */
export function withParentFolders(path: string, root: string): string[] {
  return path.length > root.length ? [path, ...withParentFolders(dirname(path), root)] : [];
}

function parseIgnoreRules(folder: string, patterns: string): Rules {
  return { folder, ignored: ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns) };
}

/** The deepest .gitignore that matches the path decides. */
function isIgnored(path: string, isDirectory: boolean, rules: readonly Rules[]): boolean {
  for (const { folder, ignored } of rules.toReversed()) {
    if (!isWithin(path, folder)) continue;
    const verdict = ignored.test(path.slice(folder.length + 1).replaceAll(sep, '/') + (isDirectory ? '/' : ''));
    if (verdict.ignored || verdict.unignored) return verdict.ignored;
  }
  return false;
}

function listFolder(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    throw toUnreadableError(folder, error);
  }
}

function readWhole(file: string): string {
  try {
    if (statSync(file).size > limits.fileBytes)
      throw new UserError(`${file}: refused: it is larger than ${inMiB(limits.fileBytes)}`);
    return decodeText(readFileSync(file));
  } catch (error) {
    throw toUnreadableError(file, error);
  }
}
