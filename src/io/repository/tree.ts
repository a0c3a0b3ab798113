// The files of a repository. They are read synchronously, which for thousands of small files is several times faster.
import { existsSync, readFileSync, readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { once, remember, sortBy } from '../../lib/collections.ts';
import { UserError, catchUserError } from '../../lib/errors.ts';
import { inMiB, limits } from '../../lib/limits.ts';
import { decodeText } from '../../lib/text.ts';
import { toUnreadableError } from '../files/read.ts';

/** No chart or overlay needs a larger file that is not configuration. */
export const LARGEST_OTHER_FILE = 4 * 1024 * 1024;

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** The top of the git work tree that holds the path. */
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

/** The paths of the entries of a folder, or none if there is no such folder. */
export function listPaths(folder: string): string[] {
  return isFolder(folder) ? listFolder(folder).map(({ name }) => join(folder, name)) : [];
}

/** YAML has a zero byte only if it is encoded in UTF-16. */
export function isUtf16(file: string): boolean {
  return readFileSync(file).includes(0);
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The files at or below the path, whatever .gitignore says. A link is followed if it stays within one of the `bounds`. */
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
  /** Absolute, in a fixed order, and without what .gitignore keeps out of git. */
  readonly files: string[] = [];
  /** Links to files of the repository, each with the file. */
  readonly links = new Map<string, string>();
  /** Links that lead out of the repository. They are not followed. */
  readonly externalLinks: string[] = [];
  /** The submodules that are not checked out. */
  readonly missingSubmodules: string[] = [];
  /** The files and folders that could not be read, each with the reason. */
  readonly unreadable = new Map<string, string>();
  private readonly texts = new Map<string, string>();
  private readonly tracked: Set<string> | 'all';
  private readonly trackedFiles: Set<string>;

  /**
   * The `wanted` paths are listed even if they are ignored, as the user named them. With `only`, nothing else is.
   * So are the `tracked` files, as they are deployed all the same.
   */
  constructor(
    readonly root: string,
    wanted: readonly string[],
    only: boolean,
    tracked: readonly string[] | 'all' = [],
  ) {
    this.tracked =
      tracked === 'all' ? tracked : new Set(tracked.flatMap((name) => withParentFolders(join(root, name), root)));
    this.trackedFiles = new Set(tracked === 'all' ? [] : tracked.map((name) => join(root, name)));
    if (!only) this.walk(root, []);
    const listed = new Set(this.files);
    const outermost = wanted.filter(
      (path) => !only || !wanted.some((other) => other !== path && isWithin(path, other)),
    );
    for (const path of outermost) {
      if (listed.has(path) || (!only && this.files.some((file) => isWithin(file, path)))) continue;
      if (isFolder(path)) this.walk(path, []);
      else if (existsSync(path)) this.files.push(path);
    }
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
  textIf(file: string, interest = /^/): string | undefined {
    const text = this.texts.get(file) ?? this.attempt(file, () => readWhole(file));
    if (text === undefined || !interest.test(text)) return undefined;
    this.texts.set(file, text);
    return text;
  }

  /** As `textIf`, for a file that is seldom configuration. It is not read if it is large. */
  smallTextIf(file: string, interest: RegExp): string | undefined {
    return (statSync(file, { throwIfNoEntry: false })?.size ?? 0) > LARGEST_OTHER_FILE
      ? undefined
      : this.textIf(file, interest);
  }

  /** An unreadable file is seldom a manifest, so it does not end the run. */
  private attempt<T>(path: string, read: () => T): T | undefined {
    return catchUserError(read, ({ message }) => void this.unreadable.set(path, message.replace(`${path}: `, '')));
  }

  private walk(folder: string, inherited: readonly Rules[], isInIgnored = false): void {
    const entries = sortBy(this.attempt(folder, () => listFolder(folder)) ?? [], ({ name }) => name);
    // git tracks no other empty folder.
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

  /** Whether Flux leaves a file out of its source, by the .sourceignore files and then the source's own patterns. */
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
