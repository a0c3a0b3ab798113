import { accountNameOf } from '../../domain/ack/controller/workloads.ts';
import { isNamespaced, resourceTypeOf, type Crd } from '../../domain/crd/crd.ts';
import { withCompactWrites } from '../../domain/kube/managed-fields.ts';
import { qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import {
  NAMESPACES,
  SERVICE_ACCOUNTS,
  unlessUnreadable,
  type ClusterReader,
  type Query,
} from '../../domain/kube/reader.ts';
import { once, remember } from '../../lib/collections.ts';
import type { Gaps } from '../gaps.ts';
import { Access } from './access.ts';
import { Definitions } from './definitions.ts';
import { Pods } from './pods.ts';
import { Releases } from './releases.ts';
import { FEW_REQUESTS } from './search.ts';

/** What is in the cluster. Each thing is read once, however many checks use it. */
export class Inventory {
  readonly definitions: Definitions;
  readonly releases: Releases;
  readonly pods: Pods;
  readonly access: Access;
  private readonly objectLists = new Map<string, Promise<KubeObject[] | undefined>>();
  private readonly singleNamespaces = new Map<string, Promise<KubeObject[] | undefined>>();
  private readonly accountsMissing = new Map<string, Promise<boolean>>();

  constructor(
    readonly reader: ClusterReader,
    readonly gaps: Gaps,
  ) {
    this.definitions = new Definitions(reader, gaps);
    this.releases = new Releases(reader, gaps);
    this.pods = new Pods(reader, gaps);
    this.access = new Access(reader, gaps);
  }

  /** Rejects when they cannot be listed. */
  readonly namespaceList: () => Promise<KubeObject[]> = once(() => this.reader.list(NAMESPACES, {}, withCompactWrites));

  /** A user who may not list namespaces may often read their own. */
  namespace(name: string): Promise<KubeObject[] | undefined> {
    return remember(this.singleNamespaces, name, () =>
      unlessUnreadable(this.reader.list(NAMESPACES, { name }, withCompactWrites)),
    );
  }

  /** At least those `wanted`, if they can be read. They only refine other checks, so no gap here affects the exit code. */
  async namespaces(wanted: readonly string[]): Promise<Map<string, KubeObject>> {
    const listed = await unlessUnreadable(this.namespaceList());
    const single = listed ? [] : await Promise.all(wanted.slice(0, FEW_REQUESTS).map((name) => this.namespace(name)));
    const found = listed ?? single.flatMap((one) => one ?? []);
    if (!listed && found.length < wanted.length)
      await this.gaps.attempt(
        'namespaces-unread',
        "namespaces' region, account and deletion annotations",
        this.namespaceList(),
        false,
      );
    return new Map(found.map((namespace) => [namespace.metadata.name, namespace]));
  }

  readonly minorVersion: () => Promise<number | undefined> = once(() => this.reader.minorVersion());

  /** Absent when they cannot be listed. */
  objects(crd: Crd, query: Query = {}): Promise<KubeObject[] | undefined> {
    return this.gaps.attempt('objects-unread', `objects of ${crd.metadata.name}`, this.listObjects(crd, query));
  }

  /** For objects that nobody asked about, so that a failure to list them is no gap. */
  objectsIfReadable(crd: Crd, query: Query = {}): Promise<KubeObject[] | undefined> {
    return unlessUnreadable(this.listObjects(crd, query));
  }

  /** Whether the ServiceAccount that the Deployment runs as is known not to exist. */
  async lacksAccount(deployment: KubeObject): Promise<boolean> {
    const query = { namespace: deployment.metadata.namespace ?? 'default', name: accountNameOf(deployment) };
    // Dumps seldom hold accounts, and Kubernetes puts a deleted `default` back by itself.
    if (!this.reader.isComplete || query.name === 'default') return false;
    return remember(this.accountsMissing, qualifiedName(query), async () => {
      const read = this.reader.list(SERVICE_ACCOUNTS, query, () => true);
      const found = await this.gaps.attempt(
        'accounts-unread',
        "whether the controllers' ServiceAccounts exist",
        read,
        false,
      );
      return found?.length === 0;
    });
  }

  private listObjects(crd: Crd, query: Query): Promise<KubeObject[] | undefined> {
    const scoped = { ...query, namespace: isNamespaced(crd) ? query.namespace : undefined };
    const key = [crd.metadata.name, scoped.namespace, scoped.name, scoped.labelSelector].join(' ');
    return remember(this.objectLists, key, () =>
      crd.spec.versions.some(({ served }) => served)
        ? this.reader.list(resourceTypeOf(crd), scoped, withCompactWrites)
        : Promise.resolve(undefined),
    );
  }

  /** The objects of this type that the run has read. The type is named as kubectl takes it, with or without its version. */
  async objectsRead(resource: string): Promise<KubeObject[]> {
    const names = [resource, resource.replace(/\.v\d\w*\./, '.')];
    const lists = [...this.objectLists].filter(([key]) => names.some((name) => key.startsWith(`${name} `)));
    return (await Promise.all(lists.map(([, list]) => list))).flatMap((objects) => objects ?? []);
  }
}
