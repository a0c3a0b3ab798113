import { qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import {
  resourceName,
  tryRead,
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

/** Forwards each read, and records its result. Nothing in `snapshot` is redacted yet. */
export class RecordingReader implements ClusterReader {
  readonly isComplete: boolean;
  readonly hasLogs: boolean;
  readonly samples: readonly KubeObject[];

  constructor(
    private readonly reader: ClusterReader,
    private readonly snapshot: Snapshot,
    /** Where each object is in its list in the snapshot. */
    private readonly positions = new Map<string, number>(),
  ) {
    this.isComplete = reader.isComplete;
    this.hasLogs = reader.hasLogs;
    this.samples = reader.samples;
  }

  until(signal: AbortSignal): ClusterReader {
    return new RecordingReader(this.reader.until(signal), this.snapshot, this.positions);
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
    return recording(listing, ({ failure }) => (read.failure = failure));
  }

  overview(type: ResourceType): Promise<Overview[]> {
    return recording(this.reader.overview(type), (result) => (this.snapshot.overviews[resourceName(type)] = result));
  }

  servedTypes(isWanted: (group: string) => boolean): Promise<ServedType[]> {
    return recording(this.reader.servedTypes(isWanted), (result) => (this.snapshot.servedTypes = result));
  }

  schemas(group: string, version: string): Promise<Record<string, unknown>> {
    return recording(
      this.reader.schemas(group, version),
      (result) => (this.snapshot.schemas[`${group}/${version}`] = result),
    );
  }

  logs(query: LogQuery): Promise<string | undefined> {
    const { namespace, name, container, previous } = query;
    return recording(this.reader.logs(query), (result) =>
      this.snapshot.logs.push({ namespace, name, container, previous, ...result }),
    );
  }

  review(kind: ReviewKind, spec: unknown): Promise<unknown> {
    return recording(this.reader.review(kind, spec), (result) => this.snapshot.reviews.push({ kind, spec, ...result }));
  }

  async minorVersion(): Promise<number | undefined> {
    return (this.snapshot.minorVersion = await this.reader.minorVersion());
  }

  private keep({ resource, metadataOnly }: Read, object: KubeObject): void {
    const objects = (this.snapshot.objects[resource] ??= []);
    const key = `${resource} ${qualifiedName(object.metadata)}`;
    if (metadataOnly && this.positions.has(key)) return;
    const { apiVersion, kind, metadata } = object;
    objects[remember(this.positions, key, () => objects.length)] = metadataOnly
      ? { apiVersion, kind, metadata }
      : object;
  }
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
