import { setMaxListeners } from 'node:events';
import { rmSync } from 'node:fs';
import { mkdtemp, realpath } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs `work` with an empty folder that only this user can read, and removes that afterwards, or at an interruption. */
export async function inScratchFolder<T>(signal: AbortSignal, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'ack-doctor-')));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  // Many builds run at once, and Node warns of a leak from the eleventh listener on.
  setMaxListeners(0, signal);
  signal.addEventListener('abort', remove);
  try {
    return await work(folder);
  } finally {
    signal.removeEventListener('abort', remove);
    remove();
  }
}
