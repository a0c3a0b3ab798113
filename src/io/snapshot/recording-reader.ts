import { qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { resourceName, tryRead, type ClusterReader } from '../../domain/kube/reader.ts';
import type { Answered, Read, Snapshot } from '../../domain/snapshot/snapshot.ts';
import { remember } from '../../lib/collections.ts';

/** A reader that forwards each read, and records its result. Nothing in `snapshot` is redacted yet. */
export function recordingReader(source: ClusterReader, snapshot: Snapshot): ClusterReader {
  // The index of each object in its list in the snapshot.
  const positions = new Map<string, number>();
  const keep = ({ resource, metadataOnly }: Read, object: KubeObject): void => {
    const objects = (snapshot.objects[resource] ??= []);
    const key = `${resource} ${qualifiedName(object.metadata)}`;
    if (metadataOnly && positions.has(key)) return;
    const { apiVersion, kind, metadata } = object;
    objects[remember(positions, key, () => objects.length)] = metadataOnly ? { apiVersion, kind, metadata } : object;
  };

  const wrap = (reader: ClusterReader): ClusterReader => ({
    isComplete: reader.isComplete,
    hasLogs: reader.hasLogs,
    samples: reader.samples,
    until: (signal) => wrap(reader.until(signal)),
    async list(type, query, pick) {
      // An earlier version must not take the place of the object itself.
      if (query.asOf) return reader.list(type, query, pick);
      const { namespace, name, labelSelector, metadataOnly } = query;
      const read: Read = { resource: resourceName(type), namespace, name, labelSelector, metadataOnly };
      // A diagnosis can end without waiting for a read, whose objects so far must not pass for all of them.
      read.failure = { message: 'the read had not finished' };
      snapshot.reads.push(read);
      const listing = reader.list(type, query, (object) => {
        // Clone, because `pick` may modify the object, and a file reader returns the same instance to every read.
        const picked = pick(structuredClone(object));
        if (picked === undefined) read.partial = true;
        else keep(read, object);
        return picked;
      });
      return recording(listing, ({ failure }) => (read.failure = failure));
    },
    overview: (type) => recording(reader.overview(type), (result) => (snapshot.overviews[resourceName(type)] = result)),
    servedTypes: (isWanted) => recording(reader.servedTypes(isWanted), (result) => (snapshot.servedTypes = result)),
    schemas: (group, version) =>
      recording(reader.schemas(group, version), (result) => (snapshot.schemas[`${group}/${version}`] = result)),
    // Copy the query field by field, so that nothing else of a caller's object reaches the snapshot.
    logs({ namespace, name, container, previous }) {
      const query = { namespace, name, container, previous };
      return recording(reader.logs(query), (result) => snapshot.logs.push({ ...query, ...result }));
    },
    review: (kind, spec) =>
      recording(reader.review(kind, spec), (result) => snapshot.reviews.push({ kind, spec, ...result })),
    minorVersion: async () => (snapshot.minorVersion = await reader.minorVersion()),
  });
  return wrap(source);
}

async function recording<T>(read: Promise<T>, record: (result: Answered<NonNullable<T>>) => unknown): Promise<T> {
  const { value, failure } = await tryRead(read);
  if (failure) {
    record({ failure: { message: failure.message, status: failure.status, caller: failure.caller } });
    throw failure;
  }
  record({ answer: value ?? undefined });
  return value;
}
