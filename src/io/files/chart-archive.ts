import { gunzipSync } from 'node:zlib';
import { unpackTar } from 'modern-tar';
import { UserError, errorCode, messageOf } from '../../lib/errors.ts';
import { inMiB, limits, unpackLimit } from '../../lib/limits.ts';

/** A chart's files, by their path inside the chart. */
export type ChartFiles = Map<string, Uint8Array>;

/** The bytes that may still be unpacked. Nested archives share the outer archive's budget. */
export interface UnpackBudget {
  bytes: number;
}

export function createUnpackBudget(packedBytes: number): UnpackBudget {
  return { bytes: unpackLimit(packedBytes, limits.chartRatio) };
}

/** Unpacks a packaged chart, or a snapshot, in memory. Nothing is written to disk. */
export async function unpackArchive(archive: Uint8Array, label: string, budget: UnpackBudget): Promise<ChartFiles> {
  const files: ChartFiles = new Map();
  for (const { header, data } of await readEntries(archive, label, budget)) {
    const parts = header.name.split(/[/\\]/).filter((part) => part !== '.');
    if (parts.includes('..') || parts[0] === '') {
      throw new UserError(`${label}: refused: the archive's entry "${header.name}" points outside the chart`);
    }
    if (header.type === 'file') files.set(parts.slice(1).join('/'), data ?? new Uint8Array());
  }
  return files;
}

async function readEntries(archive: Uint8Array, label: string, budget: UnpackBudget): ReturnType<typeof unpackTar> {
  try {
    const tar = gunzipSync(archive, { maxOutputLength: Math.max(budget.bytes, 1) });
    budget.bytes -= tar.length;
    return await unpackTar(tar, { strict: true });
  } catch (error) {
    if (errorCode(error) === 'ERR_BUFFER_TOO_LARGE') {
      throw new UserError(
        `${label}: refused: it unpacks to more than ${inMiB(limits.unpackedBytes)}, or than ${inMiB(limits.smallArchiveBytes)} plus ${limits.chartRatio} times its size`,
      );
    }
    throw new UserError(`${label}: not a chart archive, or a truncated one (${messageOf(error)})`);
  }
}
