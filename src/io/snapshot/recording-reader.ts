import { qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import {
  ReadError,
  resourceName,
  type ClusterReader,
  type LogQuery,
  type Overview,
  type Query,
  type ResourceType,
  type ReviewKind,
  type ServedType,
} from '../../domain/kube/reader.ts';
import type { Answered, Read, Snapshot } from '../../domain/snapshot/snapshot.ts';
import { remember } from '../../lib/collections.ts';

/** Passes each read on, and keeps what came of it. Nothing in `snapshot` is redacted yet. */
export class RecordingReader implements ClusterReader {
  readonly isComplete: boolean;
  readonly hasLogs: boolean;
  readonly samples: readonly KubeObject[];
  private readonly reader: ClusterReader;
  private readonly snapshot: Snapshot;
  /** Where each object is in its list in the snapshot. */
  private readonly places: Map<string, number>;

  constructor(reader: ClusterReader, snapshot: Snapshot, places = new Map<string, number>()) {
    this.isComplete = reader.isComplete;
    this.hasLogs = reader.hasLogs;
    this.samples = reader.samples;
    this.reader = reader;
    this.snapshot = snapshot;
    this.places = places;
  }

  until(signal: AbortSignal): ClusterReader {
    return new RecordingReader(this.reader.until(signal), this.snapshot, this.places);
  }

  async list<T>(type: ResourceType, query: Query, pick: (object: KubeObject) => T | undefined): Promise<T[]> {
    const { namespace, name, labelSelector, metadataOnly } = query;
    const read: Read = { resource: resourceName(type), namespace, name, labelSelector, metadataOnly };
    this.snapshot.reads.push(read);
    const listing = this.reader.list(type, query, (object) => {
      // `pick` may change the object, and a dump gives the same one to every read.
      const picked = pick(structuredClone(object));
      if (picked === undefined) read.partial = true;
      else this.keep(read, object);
      return picked;
    });
    return noting(listing, ({ failure }) => (read.failure = failure));
  }

  overview(type: ResourceType): Promise<Overview[]> {
    return noting(this.reader.overview(type), (result) => (this.snapshot.overviews[resourceName(type)] = result));
  }

  servedTypes(isWanted: (group: string) => boolean): Promise<ServedType[]> {
    return noting(this.reader.servedTypes(isWanted), (result) => (this.snapshot.servedTypes = result));
  }

  schemas(group: string, version: string): Promise<Record<string, unknown>> {
    return noting(
      this.reader.schemas(group, version),
      (result) => (this.snapshot.schemas[`${group}/${version}`] = result),
    );
  }

  logs(query: LogQuery): Promise<string | undefined> {
    const { namespace, name, container, previous } = query;
    return noting(this.reader.logs(query), (result) =>
      this.snapshot.logs.push({ namespace, name, container, previous, ...result }),
    );
  }

  review(kind: ReviewKind, spec: unknown): Promise<unknown> {
    return noting(this.reader.review(kind, spec), (result) => this.snapshot.reviews.push({ kind, spec, ...result }));
  }

  async minorVersion(): Promise<number | undefined> {
    return (this.snapshot.minorVersion = await this.reader.minorVersion());
  }

  private keep({ resource, metadataOnly }: Read, object: KubeObject): void {
    const objects = (this.snapshot.objects[resource] ??= []);
    const key = `${resource} ${qualifiedName(object.metadata)}`;
    if (metadataOnly && this.places.has(key)) return;
    const { apiVersion, kind, metadata } = object;
    objects[remember(this.places, key, () => objects.length)] = metadataOnly ? { apiVersion, kind, metadata } : object;
  }
}

async function noting<T>(read: Promise<T>, note: (result: Answered<NonNullable<T>>) => unknown): Promise<T> {
  try {
    const answer = await read;
    note({ answer: answer ?? undefined });
    return answer;
  } catch (error) {
    if (error instanceof ReadError)
      note({ failure: { message: error.message, status: error.status, caller: error.caller } });
    throw error;
  }
}
