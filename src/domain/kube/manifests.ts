import { parseDocuments, type Document, type Location } from '../../lib/documents.ts';
import { dig } from '../../lib/values.ts';
import { asObject, type KubeObject } from './object.ts';

export interface Manifest {
  object: KubeObject;
  /** The metadata as it is in the file. `object.metadata` is normalised so that `name` is always a string. */
  rawMetadata?: unknown;
  location: Location;
  template?: string;
}

export interface Manifests {
  manifests: Manifest[];
  /** The number of documents that are not Kubernetes objects, such as Helm values. */
  otherDocuments: number;
}

export function toManifests(documents: readonly Document[]): Manifest[] {
  return documents.flatMap(({ value, location, template }) => {
    const object = asObject(value);
    return object ? [{ object, rawMetadata: dig(value, 'metadata'), location, template }] : [];
  });
}

/** Throws a UserError that names `file` if the text cannot be parsed. */
export function parseObjects(text: string, file: string): KubeObject[] {
  return parseDocuments(text, file).flatMap(({ value }) => asObject(value) ?? []);
}
