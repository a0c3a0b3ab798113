import { setMaxListeners } from 'node:events';
import { isAckGroup } from '../../domain/ack/names.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import {
  CONFIG_MAPS,
  NAMESPACES,
  PODS,
  ReadError,
  SECRETS,
  builtIn,
  formatRefusedRead,
  refusedRead,
  resourceName,
  tryRead,
  type ClusterReader,
  type LogQuery,
  type TableRow,
  type Query,
  type ResourceType,
  type ReviewKind,
  type ServedType,
} from '../../domain/kube/reader.ts';
import { RBAC_GROUP } from '../../domain/rbac/rules.ts';
import { toJson, tryParseJsonToDepth } from '../../lib/json.ts';
import { limits } from '../../lib/limits.ts';
import { dig, fieldsAt, isFields, listAt, textAt, textsAt, type Fields } from '../../lib/values.ts';
import type { ApiClient, Call } from './api-client.ts';

const PAGE_SIZE = 500;
/** ACK objects and Namespaces are small and numerous, so use larger pages to save round trips. */
const LARGE_PAGE_SIZE = 2000;
/** Small, because one Helm release record can be 1 MiB. */
const RECORD_PAGE_SIZE = 100;
/** Table rows, metadata and RBAC objects are tiny, so use very large pages to save round trips. */
const METADATA_PAGE_SIZE = 10_000;
const AS_TABLE = 'application/json;as=Table;g=meta.k8s.io;v=v1';
const AS_METADATA = 'application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1';
const AS_ONE_METADATA = 'application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1';
const LOG_LINES = 5000;
const RESTARTS_AFTER_EXPIRY = 2;

export class LiveReader implements ClusterReader {
  readonly isComplete = true;
  readonly hasLogs = true;
  readonly samples = [];

  constructor(
    private readonly api: ApiClient,
    private readonly progress: (message: string) => void = () => {},
    private readonly signal?: AbortSignal,
  ) {}

  until(signal: AbortSignal): ClusterReader {
    // Every request adds a listener, so derive a signal without Node's limit of ten, above which it warns.
    const derived = AbortSignal.any([signal]);
    setMaxListeners(0, derived);
    return new LiveReader(this.api, this.progress, derived);
  }

  list<T>(type: ResourceType, query: Query, pick: (object: KubeObject) => T | undefined): Promise<T[]> {
    return this.read(resourceName(type), query, () =>
      query.name && !query.asList ? this.getOne(type, query, pick) : this.listPages(type, query, pick),
    );
  }

  overview(type: ResourceType): Promise<TableRow[]> {
    const parameters = { limit: String(METADATA_PAGE_SIZE), includeObject: 'None', resourceVersion: '0' };
    return this.read(resourceName(type), {}, () =>
      this.pages(type, {}, new URLSearchParams(parameters), AS_TABLE, (page) => {
        const cells = listAt(page, 'rows').map((row) => listAt(row, 'cells').map(String));
        // A proxy that does not support Tables returns whole objects, so accept those too.
        const items = listAt(page, 'items').map((item) => [textAt(item, 'metadata', 'name') ?? '', toJson(item)]);
        return [...cells, ...items].map((row) => ({ name: row[0] ?? '', text: row.join(' ') }));
      }),
    );
  }

  /** Runs discovery only for the wanted groups, so that a broken aggregated API has no effect. */
  async servedTypes(isWanted: (group: string) => boolean): Promise<ServedType[]> {
    const groups = listAt(await this.json('/apis'), 'groups').filter((group) => isWanted(textAt(group, 'name') ?? ''));
    const types = groups.map(async (entry) => {
      const [group = '', version = ''] = [textAt(entry, 'name'), textAt(entry, 'preferredVersion', 'version')];
      const resources = listAt(await this.json(groupPath(group, version)), 'resources');
      const names = resources.map((resource) => textAt(resource, 'name'));
      return resources.flatMap((resource, index): ServedType[] => {
        const [plural, kind] = [names[index], textAt(resource, 'kind')];
        if (!plural || !kind || plural.includes('/')) return [];
        const [namespaced, shortNames] = [dig(resource, 'namespaced') === true, textsAt(resource, 'shortNames')];
        return [
          { group, version, plural, kind, namespaced, shortNames, hasStatus: names.includes(`${plural}/status`) },
        ];
      });
    });
    return (await Promise.all(types)).flat();
  }

  async schemas(group: string, version: string): Promise<Record<string, unknown>> {
    const document = await this.json(`/openapi/v3${groupPath(group, version)}`);
    return Object.fromEntries(
      Object.values(fieldsAt(document, 'components', 'schemas')).flatMap((schema) => {
        const type = dig(schema, 'x-kubernetes-group-version-kind', 0);
        return textAt(type, 'group') === group ? [[textAt(type, 'kind') ?? '', schema]] : [];
      }),
    );
  }

  /** Restarts a list whose continue token has expired, and turns a 403 into the permission that is needed. */
  private async read<T>(resource: string, query: Query, attempt: () => Promise<T>): Promise<T> {
    for (let restarts = 0; ; restarts++) {
      const { value, failure } = await tryRead(attempt());
      if (!failure) return value;
      if (failure.cause === 'forbidden') {
        const read = refusedRead(resource, query);
        const caller = /User "([^"]+)" cannot/.exec(failure.message)?.[1];
        throw new ReadError(formatRefusedRead(read), { status: failure.status, caller, refused: [read] });
      }
      if (failure.status !== 410 || query.asOf || restarts === RESTARTS_AFTER_EXPIRY) throw failure;
    }
  }

  /** `limitBytes` cuts off the newest lines, so if the limit is reached, ask again for half as many lines. */
  async logs(query: LogQuery): Promise<string> {
    for (let lines = LOG_LINES; ; lines = Math.floor(lines / 2)) {
      const tail = await this.readLogTail(query, lines);
      if (tail.length < limits.logBytes || lines === 1) return tail.toString();
    }
  }

  private readLogTail({ namespace, name, container, previous }: LogQuery, lines: number): Promise<Buffer> {
    const parameters = new URLSearchParams({
      container,
      previous: String(previous),
      tailLines: String(lines),
      limitBytes: String(limits.logBytes),
    });
    const path = `${collectionPath(PODS, { namespace })}/${encodeURIComponent(name)}/log?${parameters.toString()}`;
    return this.read('pods/log', { namespace, name }, () => this.api.request(path, { signal: this.signal }));
  }

  async review(kind: ReviewKind, spec: unknown): Promise<unknown> {
    const type = builtIn('authorization.k8s.io', kind);
    const body = JSON.stringify({ apiVersion: `${type.group}/v1`, kind, spec });
    const { value, failure } = await tryRead(this.json(collectionPath(type, {}), { body }));
    if (failure?.cause === 'forbidden') throw new ReadError(`needs "create" on ${resourceName(type)}`, failure);
    if (failure) throw failure;
    return value.status;
  }

  async minorVersion(): Promise<number | undefined> {
    const version = await this.json('/version').catch(() => undefined);
    const minor = /^v1\.(\d+)/.exec(textAt(version, 'gitVersion') ?? '')?.[1];
    return minor === undefined ? undefined : Number(minor);
  }

  async issuer(): Promise<string | undefined> {
    return textAt((await tryRead(this.json('/.well-known/openid-configuration'))).value, 'issuer');
  }

  private listPages<T>(type: ResourceType, query: Query, pick: (object: KubeObject) => T | undefined): Promise<T[]> {
    const { name, labelSelector, metadataOnly, mayLag, asOf } = query;
    const parameters = new URLSearchParams({ limit: String(metadataOnly ? METADATA_PAGE_SIZE : pageSize(type)) });
    if (mayLag) parameters.set('resourceVersion', '0');
    if (asOf) {
      parameters.set('resourceVersion', asOf);
      parameters.set('resourceVersionMatch', 'Exact');
    }
    if (labelSelector) parameters.set('labelSelector', labelSelector);
    if (name) parameters.set('fieldSelector', `metadata.name=${name.replace(/[\\,=]/g, '\\$&')}`);
    const meta = typeMeta(type);
    return this.pages(type, query, parameters, metadataOnly && AS_METADATA, (page) =>
      (listAt(page, 'items') as KubeObject[])
        .map((item) => pick(Object.assign(item, meta)))
        .filter((picked) => picked !== undefined),
    );
  }

  private async pages<T>(
    type: ResourceType,
    query: Query,
    parameters: URLSearchParams,
    accept: string | undefined,
    getItems: (page: Fields) => T[],
  ): Promise<T[]> {
    const pages: T[][] = [];
    for (;;) {
      const page = await this.json(`${collectionPath(type, query)}?${parameters.toString()}`, { accept });
      if (!('items' in page || 'rows' in page))
        throw new ReadError('the server answered with something other than a list');
      pages.push(getItems(page));
      // Show progress only after a response: until then, a credential plugin may be prompting on the terminal.
      this.progress(`Reading ${resourceName(type)}`);
      const next = textAt(page, 'metadata', 'continue');
      if (!next) return pages.flat();
      if (next === parameters.get('continue')) throw new ReadError('the server sends the same page again and again');
      parameters.delete('resourceVersion');
      parameters.delete('resourceVersionMatch');
      parameters.set('continue', next);
    }
  }

  private async getOne<T>(type: ResourceType, query: Query, pick: (object: KubeObject) => T | undefined): Promise<T[]> {
    const path = `${collectionPath(type, query)}/${encodeURIComponent(query.name ?? '')}`;
    const { value, failure } = await tryRead(this.json(path, { accept: query.metadataOnly && AS_ONE_METADATA }));
    if (failure && failure.status !== 404) throw failure;
    const picked = value && pick({ ...value, ...(query.metadataOnly && typeMeta(type)) } as KubeObject);
    return picked === undefined ? [] : [picked];
  }

  private async json(path: string, call: Call = {}): Promise<Fields> {
    const value = tryParseJsonToDepth((await this.api.request(path, { ...call, signal: this.signal })).toString());
    if (!isFields(value)) throw new ReadError('the server answered with something other than JSON');
    return value;
  }
}

/** The items of a list lack these fields, and a reply with only metadata has a kind of its own. */
function typeMeta({ group, version, kind }: ResourceType): Pick<KubeObject, 'apiVersion' | 'kind'> {
  return { apiVersion: group ? `${group}/${version}` : version, kind };
}

function pageSize(type: ResourceType): number {
  if (type === SECRETS || type === CONFIG_MAPS) return RECORD_PAGE_SIZE;
  if (type.group === RBAC_GROUP) return METADATA_PAGE_SIZE;
  return isAckGroup(type.group) || type === NAMESPACES ? LARGE_PAGE_SIZE : PAGE_SIZE;
}

function groupPath(group: string, version: string): string {
  return `/apis/${encodeURIComponent(group)}/${encodeURIComponent(version)}`;
}

function collectionPath({ group, version, plural }: ResourceType, { namespace }: Query): string {
  const root = group ? `/apis/${group}/${version}` : `/api/${version}`;
  return namespace ? `${root}/namespaces/${encodeURIComponent(namespace)}/${plural}` : `${root}/${plural}`;
}
