// macOS kills a program whose signature does not match its code, and compiling changes the code that Bun's covered.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';

const LC_CODE_SIGNATURE = 0x1d;
const CODE_DIRECTORY = 0xfade0c02;
const HASHES = { 1: 'sha1', 2: 'sha256' };

/** Gives an executable an ad hoc signature if its own is stale. Throws if it stays stale. */
export async function mendSignature(path) {
  if (signatureHolds(await readFile(path))) return;
  await promisify(execFile)('codesign', ['--force', '--sign', '-', path]);
  if (!signatureHolds(await readFile(path))) throw new Error('codesign left it stale');
}

/** Whether a 64-bit Mach-O file has a signature whose page hashes cover all that precedes it, and are true. */
export function signatureHolds(file) {
  const start = signatureOffset(file);
  if (start === undefined) return false;
  const signature = file.subarray(start);
  const directories = Array.from({ length: signature.readUInt32BE(8) }, (_, index) =>
    signature.subarray(signature.readUInt32BE(16 + 8 * index)),
  ).filter((blob) => blob.readUInt32BE(0) === CODE_DIRECTORY);
  return directories.length > 0 && directories.every((directory) => covers(directory, file.subarray(0, start)));
}

function signatureOffset(file) {
  for (let left = file.readUInt32LE(16), at = 32; left > 0; left--, at += file.readUInt32LE(at + 4)) {
    if (file.readUInt32LE(at) === LC_CODE_SIGNATURE) return file.readUInt32LE(at + 8);
  }
}

function covers(directory, code) {
  const [hashes, pages, codeLimit] = [16, 28, 32].map((at) => directory.readUInt32BE(at));
  const [hashSize, algorithm, pageSize] = [directory[36], HASHES[directory[37]], 2 ** directory[39]];
  if (codeLimit !== code.length || pages !== Math.ceil(code.length / pageSize)) return false;
  return Array.from({ length: pages }).every((_, page) => {
    const actual = createHash(algorithm).update(code.subarray(page * pageSize, (page + 1) * pageSize));
    return actual.digest().equals(directory.subarray(hashes + page * hashSize, hashes + (page + 1) * hashSize));
  });
}
