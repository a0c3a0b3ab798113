import { asObject, type KubeObject } from '../cluster/object.ts';
import { UserError } from '../errors.ts';
import { isFields, textAt } from '../values.ts';
import type { Document, Location } from './documents.ts';
import { displayName, readDocuments } from './files.ts';

export interface Manifest {
  object: KubeObject;
  location: Location;
  template?: string;
}

export interface Manifests {
  manifests: Manifest[];
  /** Documents that are not Kubernetes objects, such as Helm values. */
  otherDocuments: number;
}

export function manifestsIn(documents: readonly Document[]): Manifest[] {
  return documents.flatMap(({ value, location, template }) => {
    const object = asObject(value);
    return object ? [{ object, location, template }] : [];
  });
}

/** Input without a single object is an error: a failed `helm template` must not pass a gate. */
export async function readManifests(paths: readonly string[]): Promise<Manifests> {
  const documents = await readDocuments(paths);
  documents.forEach(rejectHalfObject);
  const manifests = manifestsIn(documents);
  if (manifests.length === 0) {
    throw new UserError(
      `no Kubernetes objects in ${paths.map(displayName).join(', ')}: each needs apiVersion and kind`,
    );
  }
  return { manifests, otherDocuments: documents.length - manifests.length };
}

function rejectHalfObject({ value, location }: Document): void {
  if (!isFields(value) || !isFields(value.metadata)) return;
  const missing = ['apiVersion', 'kind'].filter((key) => !textAt(value, key));
  if (missing.length === 1) throw new UserError(`${location.file}:${location.line}: this object has no ${missing[0]}`);
}
