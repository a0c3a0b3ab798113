import { isAckGroup } from '../../domain/ack/names.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import {
  CONFIG_MAPS,
  ReadError,
  refusedRead,
  resourceName,
  SECRETS,
  type ClusterReader,
  type LogQuery,
  type Masking,
  type Overview,
  type Query,
  type RefusedRead,
  type ResourceType,
  type ReviewKind,
  type ServedType,
} from '../../domain/kube/reader.ts';
import { holdsMask } from '../../domain/secrets/values.ts';
import { packRelease } from '../../domain/snapshot/release.ts';
import type { Answered, Failure, Snapshot } from '../../domain/snapshot/snapshot.ts';
import { parseOwnJson, toJson } from '../../lib/json.ts';
import { canonical, own, sameValue } from '../../lib/values.ts';
import { FileReader } from '../cluster/file-reader.ts';

/** Answers from a snapshot. What was not read then is unknown now, and is never assumed to be absent. */
export class ReplayReader implements ClusterReader {
  readonly isComplete: boolean;
  readonly hasLogs: boolean;
  readonly masking?: Masking;
  readonly samples: readonly KubeObject[];
  private readonly objects: FileReader;

  constructor(private readonly snapshot: Snapshot) {
    this.isComplete = snapshot.isComplete;
    this.hasLogs = snapshot.hasLogs;
    this.masking = snapshot.masking && { ...snapshot.masking, allCharts: snapshot.scope.allCharts };
    this.objects = new FileReader(Object.values(snapshot.objects).flat());
    this.samples = snapshot.isComplete ? [] : this.objects.samples;
  }

  until(): ClusterReader {
    return this;
  }

  async list<T>(type: ResourceType, query: Query, pick: (object: KubeObject) => T | undefined): Promise<T[]> {
    const resource = resourceName(type);
    const reads = this.snapshot.reads.filter((read) => read.resource === resource);
    const same = reads.find((read) => covers(read, query) && covers(query, read));
    if (same?.failure) throw toReadError(same.failure, resource, refusedRead(resource, query));
    const { namespace, labelSelector } = this.snapshot.scope;
    const wasNarrowed = Boolean(namespace ?? labelSelector) && isAckGroup(type.group);
    if (!same && isAckGroup(type.group) && (await this.isMaskedFrom(type, query)))
      throw new ReadError(`the snapshot has masked the names or labels of some ${resource}`, { cause: 'absent' });
    const isKnown =
      (!this.isComplete && !wasNarrowed) ||
      same !== undefined ||
      reads.some((read) => !read.failure && !read.partial && covers(read, query)) ||
      (await this.holdsAll(type, query));
    if (!isKnown) {
      const wider = reads.find((read) => read.failure && covers(read, query));
      throw toReadError(wider?.failure, resource, wider && refusedRead(resource, wider));
    }
    const isRecord = (type === SECRETS || type === CONFIG_MAPS) && !query.metadataOnly;
    return this.objects.list(type, query, (object) => pick(isRecord ? packRelease(object) : object));
  }

  /** An object may match the query in the cluster, and not here, where its name or its labels are masked. */
  private async isMaskedFrom(type: ResourceType, { namespace, name, labelSelector }: Query): Promise<boolean> {
    if (!this.masking) return false;
    const stored = await this.objects.list(type, { namespace }, ({ metadata }) => metadata);
    if (labelSelector && labelSelector !== this.snapshot.scope.labelSelector)
      return stored.some(({ labels = {} }) => holdsMask(toJson(labels)));
    return (
      name !== undefined && !stored.some((each) => each.name === name) && stored.some((each) => holdsMask(each.name))
    );
  }

  /** Whether the objects are here although they were asked for in another way. */
  private async holdsAll(type: ResourceType, query: Query): Promise<boolean> {
    const stored = await this.objects.list(type, query, (object) => object);
    if (type === SECRETS || type === CONFIG_MAPS) {
      // An index lists the current records, so it shows that no other matches. It says nothing of earlier revisions.
      return (
        stored.length > 0 &&
        stored.every(({ release }) => release !== undefined) &&
        /status!=superseded/.test(query.labelSelector ?? '')
      );
    }
    if (query.name) return stored.length > 0;
    const names = new Set(stored.map(({ metadata }) => metadata.name));
    return own(this.snapshot.overviews, resourceName(type))?.answer?.every(({ name }) => names.has(name)) ?? false;
  }

  async overview(type: ResourceType): Promise<Overview[]> {
    const resource = resourceName(type);
    return replay(own(this.snapshot.overviews, resource), resource, { verb: 'list', resource });
  }

  async servedTypes(isWanted: (group: string) => boolean): Promise<ServedType[]> {
    return replay(this.snapshot.servedTypes, 'the served types').filter(({ group }) => isWanted(group));
  }

  async schemas(group: string, version: string): Promise<Record<string, unknown>> {
    return replay(own(this.snapshot.schemas, `${group}/${version}`), `the schemas of ${group}`);
  }

  async logs({ namespace, name, container, previous }: LogQuery): Promise<string | undefined> {
    if (!this.hasLogs) return undefined;
    const wanted = canonical([namespace, name, container, previous]);
    const log = this.snapshot.logs.find(
      (each) => canonical([each.namespace, each.name, each.container, each.previous]) === wanted,
    );
    return replay(log, `the log of ${name}`, { verb: 'get', resource: 'pods/log', namespace });
  }

  async review(kind: ReviewKind, spec: unknown): Promise<unknown> {
    // The recorded spec went through JSON, which drops undefined fields, so this one must too.
    const wanted = parseOwnJson(toJson(spec));
    return replay(
      this.snapshot.reviews.find((each) => each.kind === kind && sameValue(each.spec, wanted)),
      'this access review',
    );
  }

  async minorVersion(): Promise<number | undefined> {
    return this.snapshot.minorVersion;
  }
}

type Narrowing = Pick<Query, 'namespace' | 'name' | 'labelSelector' | 'metadataOnly'>;

function covers(wide: Narrowing, narrow: Narrowing): boolean {
  return (['namespace', 'name', 'labelSelector', 'metadataOnly'] as const).every(
    (key) => !wide[key] || wide[key] === narrow[key],
  );
}

function replay<T>(result: Answered<T> | undefined, what: string, read?: RefusedRead): T {
  if (result?.answer === undefined) throw toReadError(result?.failure, what, read);
  return result.answer;
}

/** A snapshot keeps a failure's status beside the request, so a 403 shows that this `read` was refused. */
function toReadError(failure: Failure | undefined, what: string, read?: RefusedRead): ReadError {
  if (!failure) return new ReadError(`the snapshot does not hold ${what}`, { cause: 'absent' });
  const { message, status, caller } = failure;
  return new ReadError(message, { status, caller, refused: read && status === 403 ? [read] : [] });
}
