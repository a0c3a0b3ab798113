import { isAckGroup } from '../../domain/ack/names.ts';
import { AwsError, type AwsReader } from '../../domain/aws/reader.ts';
import {
  CONFIG_MAPS,
  ReadError,
  refusedRead,
  resourceName,
  SECRETS,
  type ClusterReader,
  type Query,
  type RefusedRead,
  type ResourceType,
} from '../../domain/kube/reader.ts';
import { containsMask } from '../../domain/secrets/values.ts';
import { packRelease } from '../../domain/snapshot/release.ts';
import type { Answered, Failure, Snapshot } from '../../domain/snapshot/snapshot.ts';
import { toJson } from '../../lib/json.ts';
import { own, sameValue } from '../../lib/values.ts';
import { FileReader } from '../cluster/file-reader.ts';

const LOG_KEYS = ['namespace', 'name', 'container', 'previous'] as const;

/** A snapshot's names are masked, and may be a stranger's, so none of them is sent to AWS. */
export const AWS_NOT_HELD: AwsReader = {
  pages() {
    throw new AwsError('a snapshot does not hold it; use --aws on the cluster', 'unsupported');
  },
};

/** Answers reads from a snapshot. A read that the snapshot cannot answer fails, and is never treated as empty. */
export function replayReader(snapshot: Snapshot): ClusterReader {
  const { isComplete, hasLogs, masking, scope } = snapshot;
  const objects = new FileReader(Object.values(snapshot.objects).flat());

  /** Whether redacted names or labels may hide an object that would match the query in the real cluster. */
  const mayBeHiddenByMask = async (type: ResourceType, { namespace, name, labelSelector }: Query): Promise<boolean> => {
    if (!masking) return false;
    const stored = await objects.list(type, { namespace }, ({ metadata }) => metadata);
    if (labelSelector && labelSelector !== scope.labelSelector)
      return stored.some(({ labels = {} }) => containsMask(toJson(labels)));
    return (
      name !== undefined && !stored.some((each) => each.name === name) && stored.some((each) => containsMask(each.name))
    );
  };

  /** Whether the snapshot has every object that matches, even though this exact query was not recorded. */
  const hasAllMatches = async (type: ResourceType, query: Query): Promise<boolean> => {
    const stored = await objects.list(type, query, (object) => object);
    if (type === SECRETS || type === CONFIG_MAPS) {
      // The snapshot's Helm release records cover the current revisions only, so the query must exclude the rest.
      return (
        stored.length > 0 &&
        stored.every(({ release }) => release !== undefined) &&
        /status!=superseded/.test(query.labelSelector ?? '')
      );
    }
    if (query.name) return stored.length > 0;
    const names = new Set(stored.map(({ metadata }) => metadata.name));
    return own(snapshot.overviews, resourceName(type))?.answer?.every(({ name }) => names.has(name)) ?? false;
  };

  const reader: ClusterReader = {
    isComplete,
    hasLogs,
    masking: masking && { ...masking, allCharts: scope.allCharts },
    samples: isComplete ? [] : objects.samples,
    until: () => reader,
    async list(type, query, pick) {
      const resource = resourceName(type);
      const reads = snapshot.reads.filter((read) => read.resource === resource);
      const exactRead = reads.find((read) => covers(read, query) && covers(query, read));
      if (exactRead?.failure) throw toReadError(exactRead.failure, resource, refusedRead(resource, query));
      const wasNarrowed = Boolean(scope.namespace ?? scope.labelSelector) && isAckGroup(type.group);
      if (!exactRead && isAckGroup(type.group) && (await mayBeHiddenByMask(type, query)))
        throw new ReadError(`the snapshot has masked the names or labels of some ${resource}`, { cause: 'absent' });
      const isKnown =
        (!isComplete && !wasNarrowed) ||
        exactRead !== undefined ||
        reads.some((read) => !read.failure && !read.partial && covers(read, query)) ||
        (await hasAllMatches(type, query));
      if (!isKnown) {
        const wider = reads.find((read) => read.failure && covers(read, query));
        throw toReadError(wider?.failure, resource, wider && refusedRead(resource, wider));
      }
      const isHelmRecord = (type === SECRETS || type === CONFIG_MAPS) && !query.metadataOnly;
      return objects.list(type, query, (object) => pick(isHelmRecord ? packRelease(object) : object));
    },
    async overview(type) {
      const resource = resourceName(type);
      return replay(own(snapshot.overviews, resource), resource, { verb: 'list', resource });
    },
    servedTypes: async (isWanted) =>
      replay(snapshot.servedTypes, 'the served types').filter(({ group }) => isWanted(group)),
    schemas: async (group, version) => replay(own(snapshot.schemas, `${group}/${version}`), `the schemas of ${group}`),
    async logs(query) {
      if (!hasLogs) return undefined;
      const log = snapshot.logs.find((each) => LOG_KEYS.every((key) => each[key] === query[key]));
      return replay(log, `the log of ${query.name}`, { verb: 'get', resource: 'pods/log', namespace: query.namespace });
    },
    async review(kind, spec) {
      const review = snapshot.reviews.find((each) => each.kind === kind && sameValue(each.spec, spec));
      return replay(review, 'this access review');
    },
    minorVersion: async () => snapshot.minorVersion,
  };
  return reader;
}

type QueryFilter = Pick<Query, 'namespace' | 'name' | 'labelSelector' | 'metadataOnly'>;

function covers(wide: QueryFilter, narrow: QueryFilter): boolean {
  return (['namespace', 'name', 'labelSelector', 'metadataOnly'] as const).every(
    (key) => !wide[key] || wide[key] === narrow[key],
  );
}

function replay<T>(result: Answered<T> | undefined, what: string, read?: RefusedRead): T {
  if (result?.answer === undefined) throw toReadError(result?.failure, what, read);
  return result.answer;
}

/** A snapshot stores only the status of a failure, so for a 403 pass on `read` as the request that was refused. */
function toReadError(failure: Failure | undefined, what: string, read?: RefusedRead): ReadError {
  if (!failure) return new ReadError(`the snapshot does not hold ${what}`, { cause: 'absent' });
  const { message, status, caller } = failure;
  return new ReadError(message, { status, caller, refused: read && status === 403 ? [read] : [] });
}
