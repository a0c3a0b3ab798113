import { SHARED_GROUP } from '../../domain/ack/names.ts';
import { toManifests, type Manifests } from '../../domain/kube/manifests.ts';
import type { Document } from '../../lib/documents.ts';
import { UserError } from '../../lib/errors.ts';
import { isFields, textAt } from '../../lib/values.ts';
import { displayName, listManifestFiles, readDocuments } from './read.ts';

/** Input with no objects is an error, so that the empty output of a failed `helm template` cannot pass a CI check. */
export async function readManifests(paths: readonly string[]): Promise<Manifests & { files: string[] }> {
  const files = await listManifestFiles(paths);
  const documents = await readDocuments(files);
  documents.forEach(rejectIncompleteObject);
  const manifests = toManifests(documents);
  if (manifests.length === 0) {
    throw new UserError(
      `no Kubernetes objects in ${paths.map(displayName).join(', ')}: each needs apiVersion and kind`,
    );
  }
  return { manifests, otherDocuments: documents.length - manifests.length, files };
}

function rejectIncompleteObject({ value, location }: Document): void {
  if (!isFields(value)) return;
  const missing = ['apiVersion', 'kind'].filter((key) => !textAt(value, key));
  if (missing.length === 0) return;
  const meantForAck = Object.entries(value).some(
    ([key, text]) => /^api[-_]?version$/i.test(key) && typeof text === 'string' && text.includes(SHARED_GROUP),
  );
  if (meantForAck || (missing.length === 1 && isFields(value.metadata)))
    throw new UserError(`${location.file}:${location.line}: this object has no ${missing.join(' or ')}`);
}
