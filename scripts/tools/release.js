import { createHash } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { unpackTar } from 'modern-tar';

/** Downloads a program, or the archive that holds it as `member`, and checks it against the published checksum. */
export async function installFromRelease({ url, checksums, member }, destination) {
  const expected = findChecksum(basename(url), (await download(checksums)).toString());
  if (!expected) throw new Error(`${checksums} lists no checksum for ${basename(url)}`);
  const bytes = await download(url);
  const actual = createHash('sha256').update(bytes).digest('hex');
  if (actual !== expected) throw new Error(`${url} has the checksum ${actual}, not the published ${expected}`);

  const partial = `${destination}.partial`;
  await mkdir(dirname(destination), { recursive: true });
  await writeFile(partial, member ? await unpack(bytes, member) : bytes, { mode: 0o755 });
  await rename(partial, destination);
}

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered HTTP ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

/** Lines are `DIGEST  NAME`, except that Kubernetes publishes the digest alone. */
function findChecksum(file, listing) {
  const lines = listing.trim().split('\n');
  return lines.map((line) => line.trim().split(/\s+\*?/)).find(([, name = file]) => name === file)?.[0];
}

async function unpack(archive, member) {
  const [entry] = await unpackTar(gunzipSync(archive), { filter: ({ name }) => name === member });
  if (!entry) throw new Error(`the archive holds no ${member}`);
  return entry.data;
}
