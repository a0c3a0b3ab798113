import { setMaxListeners } from 'node:events';
import { rmSync } from 'node:fs';
import { mkdtemp, realpath } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs `work` in a private temporary folder, which is removed afterwards or when the signal aborts. */
export async function inScratchFolder<T>(signal: AbortSignal, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'ack-doctor-')));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  // Many builds listen at once, so lift the limit of ten listeners, above which Node prints a warning.
  setMaxListeners(0, signal);
  signal.addEventListener('abort', remove);
  try {
    return await work(folder);
  } finally {
    signal.removeEventListener('abort', remove);
    remove();
  }
}
