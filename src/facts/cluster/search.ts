import type { KubeObject } from '../../domain/kube/object.ts';
import { CRDS, type ClusterReader, type TableRow, type ResourceType } from '../../domain/kube/reader.ts';
import { groupBy, once, unique } from '../../lib/collections.ts';

/** This many requests are sent concurrently, so they cost one round trip. */
export const FEW_REQUESTS = 12;

/** Fetches a few objects of a type that has very many: lists them as table rows, then gets the wanted ones in full. */
export class Search<T> {
  private readonly byName = new Map<string, Promise<T[]>>();

  constructor(
    private readonly reader: ClusterReader,
    private readonly type: ResourceType,
    private readonly pick: (object: KubeObject) => T | undefined,
  ) {}

  /** Rejects when the type cannot be listed. */
  readonly rows: () => Promise<TableRow[]> = once(() => this.reader.overview(this.type));

  /** A row has no namespace, so this also returns objects of the same name in other namespaces. */
  async find(isWanted: (row: TableRow) => boolean): Promise<T[]> {
    const rows = await this.rows();
    const names = unique(rows.filter(isWanted).map(({ name }) => name)).sort();
    const toFetch = names.filter((name) => !this.byName.has(name));
    const isCheaperToListAll = toFetch.length > FEW_REQUESTS && toFetch.length * 3 >= rows.length;
    const together = isCheaperToListAll ? this.readTogether(new Set(toFetch)) : undefined;
    for (const name of toFetch) this.byName.set(name, together?.then((all) => all.get(name) ?? []) ?? this.read(name));
    return (await Promise.all(names.map(async (name) => (await this.byName.get(name)) ?? []))).flat();
  }

  private read(name: string): Promise<T[]> {
    // Allow a cached read, since a search of all namespaces would scan etcd. CRDs are cluster-scoped and need no scan.
    const mayLag = this.type !== CRDS || undefined;
    return this.reader.list(this.type, { name, asList: true, mayLag }, this.pick);
  }

  private async readTogether(names: ReadonlySet<string>): Promise<Map<string, T[]>> {
    const found = await this.reader.list(this.type, {}, (object) => {
      const picked = names.has(object.metadata.name) ? this.pick(object) : undefined;
      return picked === undefined ? undefined : { name: object.metadata.name, picked };
    });
    const groups = groupBy(found, ({ name }) => name);
    return new Map([...groups].map(([name, group]) => [name, group.map(({ picked }) => picked)]));
  }
}
