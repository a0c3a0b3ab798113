// The clones of ACK's controllers that the atlas came from. Only test/clones reads them.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

export const FOLDER = process.env.ACK_DOCTOR_TEST_CLONES;
if (!FOLDER) throw new Error("Set ACK_DOCTOR_TEST_CLONES to the folder of ACK's clones. See docs/atlas.md.");

export function clonePath(service) {
  const path = resolve(FOLDER, `${service}-controller`);
  if (!existsSync(path)) throw new Error(`ACK_DOCTOR_TEST_CLONES lacks a clone: ${path}`);
  return path;
}
