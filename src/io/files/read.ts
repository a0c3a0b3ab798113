import { AsyncLocalStorage } from 'node:async_hooks';
import { createReadStream } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { AliasBudget } from '../../lib/alias-budget.ts';
import { sortBy } from '../../lib/collections.ts';
import { isManifestName, parseDocuments, type Document } from '../../lib/documents.ts';
import { UserError, messageOf } from '../../lib/errors.ts';
import { inMiB, limits } from '../../lib/limits.ts';
import { decodeText } from '../../lib/text.ts';

export const STDIN = '-';

/** Within `stdinOverride.run(stream, ...)`, reading STDIN reads that stream instead of `process.stdin`. */
export const stdinOverride = new AsyncLocalStorage<NodeJS.ReadableStream>();

export function displayName(path: string): string {
  return path === STDIN ? 'stdin' : path;
}

export async function readBytes(path: string, maxBytes: number = limits.fileBytes): Promise<Buffer> {
  const tooLarge = new UserError(`${displayName(path)}: refused: it is larger than ${inMiB(maxBytes)}`);
  try {
    if (path !== STDIN && (await stat(path)).size > maxBytes) throw tooLarge;
    const chunks: Buffer[] = [];
    let size = 0;
    const stream = path === STDIN ? (stdinOverride.getStore() ?? process.stdin) : createReadStream(path);
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > maxBytes) throw tooLarge;
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw toUnreadableError(path, error);
  }
}

export async function readText(path: string): Promise<string> {
  return decodeText(await readBytes(path));
}

export async function isFolder(path: string): Promise<boolean> {
  try {
    return path !== STDIN && (await stat(path)).isDirectory();
  } catch (error) {
    throw toUnreadableError(path, error);
  }
}

/**
 * Every file below a folder, in a stable order, but for hidden entries. Symlinks to folders are skipped, as by kubectl,
 * unless `followed` is given: it collects their targets, so that each is read once and a loop ends.
 */
export async function filesUnder(folder: string, followed?: Set<string>): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    throw toUnreadableError(folder, error);
  });
  const files: string[] = [];
  for (const entry of sortBy(entries, ({ name }) => name)) {
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
    const path = join(folder, entry.name);
    const target = entry.isSymbolicLink() ? await stat(path).catch(() => undefined) : entry;
    // A broken link is listed, so that reading it fails.
    if (!target || target.isFile()) files.push(path);
    else if (target.isDirectory() && (target === entry || (await mayFollow(path, followed))))
      files.push(...(await filesUnder(path, followed)));
  }
  return files;
}

async function mayFollow(link: string, followed: Set<string> | undefined): Promise<boolean> {
  const target = await realpath(link);
  if (!followed || followed.has(target)) return false;
  followed.add(target);
  return true;
}

/** The paths, with each folder replaced by the manifest files in it. */
export async function listManifestFiles(paths: readonly string[]): Promise<string[]> {
  const files: string[][] = [];
  for (const path of paths)
    files.push((await isFolder(path)) ? (await filesUnder(path)).filter(isManifestName) : [path]);
  return files.flat();
}

/** The latest modification time of the files. Infinity if one is a pipe, whose data may be brand new. */
export async function lastModified(files: readonly string[]): Promise<number> {
  let latest = 0;
  for (const file of files) {
    const stats = file === STDIN ? undefined : await stat(file).catch(() => undefined);
    latest = Math.max(latest, stats?.isFile() ? stats.mtimeMs : Infinity);
  }
  return latest;
}

export async function readDocuments(files: readonly string[]): Promise<Document[]> {
  const documents: Document[][] = [];
  const aliases = new AliasBudget();
  for (const file of files) documents.push(parseDocuments(await readText(file), displayName(file), undefined, aliases));
  return documents.flat();
}

export function toUnreadableError(path: string, error: unknown): UserError {
  if (error instanceof UserError) return error;
  const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
  return new UserError(`cannot read ${displayName(path)}: ${reason}`);
}
