// Each file is renamed into place, and a blob is written before the ref to it. So concurrent runs need no lock,
// and a killed run leaves no partial entry.
import { mkdtempSync, rmSync } from 'node:fs';
import { readFile, readdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { writeFile } from 'atomically';
import envPaths from 'env-paths';
import { once } from '../../lib/collections.ts';
import { isSha256, sha256 } from '../../lib/digest.ts';
import { UserError } from '../../lib/errors.ts';
import { tryParseJson } from '../../lib/json.ts';
import { dig, textAt, textsAt } from '../../lib/values.ts';
import type { CheckedAddress } from './address.ts';

const PROGRAM = 'kubectl-ack-doctor';

interface VersionList {
  versions: string[];
  listedAt: number;
}

/** Pulled charts on disk. An unreadable entry is a cache miss, and a failed write is ignored. */
export class ChartCache {
  readonly folder: string = process.env.XDG_CACHE_HOME
    ? resolve(process.env.XDG_CACHE_HOME, PROGRAM)
    : envPaths(PROGRAM, { suffix: '' }).cache;

  async archive(address: CheckedAddress, version: string): Promise<Buffer | undefined> {
    const digest = textAt(await readJson(this.refPath(address, version)), 'sha256');
    return isSha256(digest) ? this.blob(digest) : undefined;
  }

  async saveArchive(address: CheckedAddress, version: string, archive: Buffer): Promise<void> {
    const digest = sha256(archive);
    if (await tryWrite(this.blobPath(digest), archive)) {
      await tryWrite(this.refPath(address, version), JSON.stringify({ sha256: digest }));
    }
  }

  /** The path of a file with the archive: its cached blob, or else a temporary copy that lasts for this run. */
  async toFile(archive: Buffer): Promise<string> {
    const digest = sha256(archive);
    if (await this.blob(digest)) return this.blobPath(digest);
    try {
      const path = join(temporaryFolder(), `${digest}.tgz`);
      await writeFile(path, archive);
      return path;
    } catch {
      throw new UserError(`cannot write to ${this.folder} or ${tmpdir()}; set XDG_CACHE_HOME to a writable folder`);
    }
  }

  async archivedVersions(address: CheckedAddress): Promise<string[]> {
    const names = await readdir(join(this.chartFolder(address), 'refs')).catch(() => []);
    return names.filter((name) => name.endsWith('.json')).map((name) => name.slice(0, -'.json'.length));
  }

  async versionList(address: CheckedAddress): Promise<VersionList | undefined> {
    const list = await readJson(this.listPath(address));
    const listedAt = dig(list, 'listedAt');
    return typeof listedAt === 'number' ? { versions: textsAt(list, 'versions'), listedAt } : undefined;
  }

  async saveVersionList(address: CheckedAddress, versions: string[]): Promise<void> {
    await tryWrite(this.listPath(address), JSON.stringify({ versions, listedAt: Date.now() }));
  }

  private async blob(digest: string): Promise<Buffer | undefined> {
    const bytes = await readFile(this.blobPath(digest)).catch(() => undefined);
    return bytes && sha256(bytes) === digest ? bytes : undefined;
  }

  private blobPath(digest: string): string {
    return join(this.folder, 'blobs', `${digest}.tgz`);
  }

  private chartFolder({ repository, name }: CheckedAddress): string {
    return join(this.folder, 'charts', `${name}-${sha256(`${repository}/${name}`).slice(0, 32)}`);
  }

  private refPath(address: CheckedAddress, version: string): string {
    return join(this.chartFolder(address), 'refs', `${version}.json`);
  }

  private listPath(address: CheckedAddress): string {
    return join(this.chartFolder(address), 'versions.json');
  }
}

const temporaryFolder = once(() => {
  const folder = mkdtempSync(join(tmpdir(), `${PROGRAM}-`));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
});

function readJson(path: string): Promise<unknown> {
  return readFile(path).then(tryParseJson, () => undefined);
}

function tryWrite(path: string, content: Buffer | string): Promise<boolean> {
  // No fsync, as entries are verified when read. The timeout stops the library retrying EACCES for seconds.
  return writeFile(path, content, { fsync: false, timeout: 100, mode: 0o600 }).then(
    () => true,
    () => false,
  );
}
