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
  type ClusterReader,
  type LogQuery,
  type Overview,
  type Query,
  type ResourceType,
  type ReviewKind,
  type ServedType,
} from '../../domain/kube/reader.ts';
import { RBAC_GROUP } from '../../domain/rbac/rules.ts';
import { toJson, tryParseJsonToDepth } from '../../lib/json.ts';
import { limits } from '../../lib/limits.ts';
import { isFields, listAt, textAt, type Fields } from '../../lib/values.ts';
import type { ApiClient, Call } from './api-client.ts';
import { discover, schemasOf } from './discovery.ts';

const PAGE_SIZE = 500;
/** ACK's objects and namespaces are small and many, and each further page costs more than it saves. */
const LARGE_PAGE_SIZE = 2000;
/** A release record can be 1 MiB. */
const RECORD_PAGE_SIZE = 100;
/** Rows, metadata and bindings are small, and each further page is another round trip. */
const BRIEF_PAGE_SIZE = 10_000;
const AS_TABLE = 'application/json;as=Table;g=meta.k8s.io;v=v1';
const AS_METADATA = 'application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1';
const LOG_LINES = 5000;
const RESTARTS_AFTER_EXPIRY = 2;

export class LiveReader implements ClusterReader {
  readonly isComplete = true;
  readonly hasLogs = true;
  readonly samples = [];
  private readonly api: ApiClient;
  private readonly progress: (message: string) => void;
  private readonly signal?: AbortSignal;

  constructor(api: ApiClient, progress: (message: string) => void = () => {}, signal?: AbortSignal) {
    this.signal = signal;
    this.progress = progress;
    this.api = api;
  }

  until(signal: AbortSignal): ClusterReader {
    // Every request listens to the signal, and Node warns on stderr from the eleventh listener on.
    const own = AbortSignal.any([signal]);
    setMaxListeners(0, own);
    return new LiveReader(this.api, this.progress, own);
  }

  list<T>(type: ResourceType, query: Query, pick: (object: KubeObject) => T | undefined): Promise<T[]> {
    return this.read(type, query, () =>
      query.name && !query.asList ? this.getOne(type, query, pick) : this.listPages(type, query, pick),
    );
  }

  overview(type: ResourceType): Promise<Overview[]> {
    const parameters = new URLSearchParams({
      limit: String(BRIEF_PAGE_SIZE),
      includeObject: 'None',
      resourceVersion: '0',
    });
    return this.read(type, {}, () =>
      this.pages(type, {}, parameters, AS_TABLE, (page) => {
        const cells = listAt(page, 'rows').map((row) => listAt(row, 'cells').map(String));
        // A proxy that cannot make tables answers with the objects.
        const items = listAt(page, 'items').map((item) => [textAt(item, 'metadata', 'name') ?? '', toJson(item)]);
        return [...cells, ...items].map((row) => ({ name: row[0] ?? '', text: row.join(' ') }));
      }),
    );
  }

  servedTypes(isWanted: (group: string) => boolean): Promise<ServedType[]> {
    return discover((path) => this.json(path), isWanted);
  }

  schemas(group: string, version: string): Promise<Record<string, unknown>> {
    return schemasOf((path) => this.json(path), group, version);
  }

  private async read<T>(type: ResourceType, query: Query, attempt: () => Promise<T>): Promise<T> {
    for (let restarts = 0; ; restarts++) {
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof ReadError)) throw error;
        if (error.status === 403) throw forbidden(resourceName(type), query, error);
        if (error.status !== 410 || query.asOf || restarts === RESTARTS_AFTER_EXPIRY) throw error;
      }
    }
  }

  /** `limitBytes` cuts off the end of the tail, where the newest lines are. So a tail that it cuts is asked for again, shorter. */
  async logs(query: LogQuery): Promise<string> {
    for (let lines = LOG_LINES; ; lines = Math.floor(lines / 2)) {
      const tail = await this.tail(query, lines);
      if (tail.length < limits.logBytes || lines === 1) return tail.toString();
    }
  }

  private async tail({ namespace, name, container, previous }: LogQuery, lines: number): Promise<Buffer> {
    const parameters = new URLSearchParams({
      container,
      previous: String(previous),
      tailLines: String(lines),
      limitBytes: String(limits.logBytes),
    });
    try {
      return await this.api.request(
        `${collectionPath(PODS, { namespace })}/${encodeURIComponent(name)}/log?${parameters.toString()}`,
        { signal: this.signal },
      );
    } catch (error) {
      throw error instanceof ReadError && error.status === 403
        ? forbidden('pods/log', { namespace, name }, error)
        : error;
    }
  }

  async review(kind: ReviewKind, spec: unknown): Promise<unknown> {
    const type = builtIn('authorization.k8s.io', kind);
    try {
      return (
        await this.json(collectionPath(type, {}), {
          body: JSON.stringify({ apiVersion: `${type.group}/v1`, kind, spec }),
        })
      ).status;
    } catch (error) {
      throw error instanceof ReadError && error.status === 403
        ? new ReadError(`needs "create" on ${resourceName(type)}`, error)
        : error;
    }
  }

  async minorVersion(): Promise<number | undefined> {
    const version = await this.json('/version').catch(() => undefined);
    const minor = /^v1\.(\d+)/.exec(textAt(version, 'gitVersion') ?? '')?.[1];
    return minor === undefined ? undefined : Number(minor);
  }

  private listPages<T>(type: ResourceType, query: Query, pick: (object: KubeObject) => T | undefined): Promise<T[]> {
    const { name, labelSelector, metadataOnly, mayLag, asOf } = query;
    const apiVersion = type.group ? `${type.group}/${type.version}` : type.version;
    const parameters = new URLSearchParams({ limit: String(metadataOnly ? BRIEF_PAGE_SIZE : pageSizeOf(type)) });
    if (mayLag) parameters.set('resourceVersion', '0');
    if (asOf) {
      parameters.set('resourceVersion', asOf);
      parameters.set('resourceVersionMatch', 'Exact');
    }
    if (labelSelector) parameters.set('labelSelector', labelSelector);
    if (name) parameters.set('fieldSelector', `metadata.name=${name.replace(/[\\,=]/g, '\\$&')}`);
    return this.pages(type, query, parameters, metadataOnly && AS_METADATA, (page) =>
      (listAt(page, 'items') as KubeObject[])
        .map((item) => pick(Object.assign(item, { apiVersion, kind: type.kind })))
        .filter((picked) => picked !== undefined),
    );
  }

  private async pages<T>(
    type: ResourceType,
    query: Query,
    first: URLSearchParams,
    accept: string | undefined,
    itemsOf: (page: Fields) => T[],
  ): Promise<T[]> {
    const parameters = new URLSearchParams(first);
    const pages: T[][] = [];
    for (;;) {
      const page = await this.json(`${collectionPath(type, query)}?${parameters.toString()}`, { accept });
      if (!('items' in page || 'rows' in page))
        throw new ReadError('the server answered with something other than a list');
      pages.push(itemsOf(page));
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
    try {
      const result = pick(
        (await this.json(`${collectionPath(type, query)}/${encodeURIComponent(query.name ?? '')}`)) as KubeObject,
      );
      return result === undefined ? [] : [result];
    } catch (error) {
      if (error instanceof ReadError && error.status === 404) return [];
      throw error;
    }
  }

  private async json(path: string, call: Call = {}): Promise<Fields> {
    const value = tryParseJsonToDepth((await this.api.request(path, { ...call, signal: this.signal })).toString());
    if (!isFields(value)) throw new ReadError('the server answered with something other than JSON');
    return value;
  }
}

function pageSizeOf(type: ResourceType): number {
  if (type === SECRETS || type === CONFIG_MAPS) return RECORD_PAGE_SIZE;
  if (type.group === RBAC_GROUP) return BRIEF_PAGE_SIZE;
  return isAckGroup(type.group) || type === NAMESPACES ? LARGE_PAGE_SIZE : PAGE_SIZE;
}

function collectionPath({ group, version, plural }: ResourceType, { namespace }: Query): string {
  const root = group ? `/apis/${group}/${version}` : `/api/${version}`;
  return namespace ? `${root}/namespaces/${encodeURIComponent(namespace)}/${plural}` : `${root}/${plural}`;
}

function forbidden(resource: string, query: Query, { message, status }: ReadError): ReadError {
  const read = refusedRead(resource, query);
  const caller = /User "([^"]+)" cannot/.exec(message)?.[1];
  return new ReadError(formatRefusedRead(read), { status, caller, refused: [read] });
}
