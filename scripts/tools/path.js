import { existsSync } from 'node:fs';
import { mkdir, rm, symlink } from 'node:fs/promises';
import { delimiter, dirname, resolve } from 'node:path';

export function locate(program, path = process.env.PATH) {
  return path
    .split(delimiter)
    .map((folder) => resolve(folder, program))
    .find(existsSync);
}

/** Links `destination` to the program on PATH, whatever its version. */
export async function installFromPath(program, destination, path) {
  const found = locate(program, path);
  if (!found) throw new Error('install it, or put micromamba, mamba or conda on PATH');
  await mkdir(dirname(destination), { recursive: true });
  await rm(destination, { force: true });
  await symlink(found, destination);
}
