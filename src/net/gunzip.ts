import { gunzipSync } from 'node:zlib';

/** Node's default of 16 KiB makes a large answer hundreds of buffers. */
const CHUNK_BYTES = 256 * 1024;

export function gunzip(bytes: Uint8Array, maxBytes: number): Buffer {
  return gunzipSync(bytes, { maxOutputLength: maxBytes, chunkSize: CHUNK_BYTES });
}
