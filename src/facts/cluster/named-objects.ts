// Fetches objects by name, with a number of requests that does not grow with the number of names.
import { qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { ReadError, tryRead, type ClusterReader, type Query, type ResourceType } from '../../domain/kube/reader.ts';
import type { ObjectName } from '../../domain/kube/subject.ts';
import { groupBy, uniqueBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import type { Gaps } from '../gaps.ts';
import { FEW_REQUESTS } from './search.ts';

/** With neither field, the object does not exist. */
export interface Lookup<T> {
  found?: T;
  failure?: ReadError;
}

/** Keyed by `qualifiedName`. */
export async function readNamed<T>(
  reader: ClusterReader,
  type: ResourceType,
  names: readonly ObjectName[],
  pick: (object: KubeObject) => T,
  { metadataOnly }: Pick<Query, 'metadataOnly'> = {},
): Promise<Map<string, Lookup<T>>> {
  const results = new Map<string, Lookup<T>>();
  const absent = reader.isComplete ? {} : { failure: new ReadError('not in the files', { cause: 'absent' }) };

  const read = async (wanted: readonly ObjectName[], query: Query): Promise<boolean> => {
    const keys = new Set(wanted.map(qualifiedName));
    const { value, failure } = await tryRead(
      reader.list(type, { ...query, metadataOnly }, (object) => {
        const key = qualifiedName({ ...object.metadata, namespace: object.metadata.namespace ?? query.namespace });
        return keys.has(key) ? ([key, { found: pick(object) }] as const) : undefined;
      }),
    );
    const found = new Map(value);
    for (const key of keys) results.set(key, found.get(key) ?? (failure ? { failure } : absent));
    return !failure;
  };
  // A role may allow only one of `list` and `get`, so try both.
  const readOne = async ({ namespace, name }: ObjectName): Promise<boolean> =>
    (await read([{ namespace, name }], { namespace, name, asList: true })) ||
    read([{ namespace, name }], { namespace, name });

  const distinct = uniqueBy(names, qualifiedName);
  const byNamespace = [...groupBy(distinct, ({ namespace }) => namespace)];
  if (distinct.length <= FEW_REQUESTS) await Promise.all(distinct.map(readOne));
  else if (byNamespace.length <= FEW_REQUESTS || !(await read(distinct, {})))
    await Promise.all(byNamespace.map(([namespace, same]) => read(same, { namespace })));
  return results;
}

/** Many users may not read Secrets, and their objects are none the worse for it, so the exit code is left alone. */
export function addUnreadSecretGaps(gaps: Gaps, lookups: ReadonlyMap<string, Lookup<unknown>>): void {
  const failed = [...lookups].flatMap(([name, { failure }]) => (failure ? { name, failure } : []));
  for (const same of groupBy(failed, ({ failure }) => failure.cause).values())
    gaps.add(
      'related-unread',
      `Secret${same.length > 1 ? 's' : ''} ${listOf(same.map(({ name }) => name))}`,
      same[0].failure,
      false,
    );
}
