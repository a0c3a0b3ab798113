import { serviceAccountName } from '../../domain/ack/controller/workloads.ts';
import { isNamespaced, resourceTypeOf, type Crd } from '../../domain/crd/crd.ts';
import { withCompactWrites } from '../../domain/kube/managed-fields.ts';
import { qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import {
  NAMESPACES,
  SERVICE_ACCOUNTS,
  tryRead,
  unlessUnreadable,
  type ClusterReader,
  type Query,
} from '../../domain/kube/reader.ts';
import { once, remember } from '../../lib/collections.ts';
import { NotFoundError } from '../../lib/errors.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import { Gaps } from '../gaps.ts';
import { Access } from './access.ts';
import { Definitions } from './definitions.ts';
import { Pods } from './pods.ts';
import { Releases } from './releases.ts';
import { FEW_REQUESTS } from './search.ts';

/** A cached view of the cluster. Each thing is read once, however many checks use it. */
export class Inventory {
  readonly gaps = new Gaps();
  readonly definitions: Definitions;
  readonly releases: Releases;
  readonly pods: Pods;
  readonly access: Access;
  private readonly objectLists = new Map<string, Promise<KubeObject[] | undefined>>();
  private readonly singleNamespaces = new Map<string, Promise<KubeObject[] | undefined>>();
  private readonly accounts = new Map<string, Promise<KubeObject[]>>();

  constructor(readonly reader: ClusterReader) {
    this.definitions = new Definitions(reader, this.gaps);
    this.releases = new Releases(reader, this.gaps);
    this.pods = new Pods(reader, this.gaps);
    this.access = new Access(reader, this.gaps);
  }

  /** At least the `wanted` namespaces, if readable. They only refine checks, so a gap never changes the exit code. */
  async namespaces(wanted: readonly string[]): Promise<Map<string, KubeObject>> {
    const { value: listed, failure } = await this.allNamespaces();
    const single = listed ? [] : await Promise.all(wanted.slice(0, FEW_REQUESTS).map((name) => this.namespace(name)));
    const found = listed ?? single.flatMap((one) => one ?? []);
    if (failure && found.length < wanted.length)
      this.gaps.add('namespaces-unread', "namespaces' annotations", failure, false);
    return new Map(found.map((namespace) => [namespace.metadata.name, namespace]));
  }

  /** Rejects if the namespace is known not to exist. Resolves if the user may not read namespaces. */
  async requireNamespace(name: string): Promise<void> {
    if (!this.reader.isComplete) return;
    const namespaces = (await this.allNamespaces()).value ?? (await this.namespace(name));
    const found = namespaces?.map(({ metadata }) => metadata.name);
    if (!found || found.includes(name)) return;
    const likely = likelySpelling(name, found);
    throw new NotFoundError(`namespace "${name}" does not exist${likely ? `. Did you mean ${likely}?` : ''}`);
  }

  private readonly allNamespaces = once(() => tryRead(this.reader.list(NAMESPACES, {}, withCompactWrites)));

  /** Gets one namespace, since a user who may not list namespaces can often read their own. */
  private namespace(name: string): Promise<KubeObject[] | undefined> {
    return remember(this.singleNamespaces, name, () =>
      unlessUnreadable(this.reader.list(NAMESPACES, { name }, withCompactWrites)),
    );
  }

  readonly minorVersion: () => Promise<number | undefined> = once(() => this.reader.minorVersion());

  /** Returns undefined, and records a gap, if the objects cannot be listed. */
  objects(crd: Crd, query: Query = {}): Promise<KubeObject[] | undefined> {
    return this.gaps.attempt('objects-unread', `objects of ${crd.metadata.name}`, this.listObjects(crd, query));
  }

  /** Like `objects`, for the targets of references. They may be another team's, so the exit code is left alone. */
  relatedObjects(crd: Crd, query: Query): Promise<KubeObject[] | undefined> {
    return this.gaps.attempt('related-unread', `objects of ${crd.metadata.name}`, this.listObjects(crd, query), false);
  }

  /** Like `objects`, but records no gap. Use it for objects that the user did not ask about. */
  objectsIfReadable(crd: Crd, query: Query = {}): Promise<KubeObject[] | undefined> {
    return unlessUnreadable(this.listObjects(crd, query));
  }

  /** Records that a dump has no objects of a type or service that the run needs. */
  addNoObjectsGap(name: string): void {
    this.gaps.add('not-in-files', `objects of ${name}`, '--from has none, but the cluster may');
  }

  /** Whether the ServiceAccount that the Deployment runs as is known not to exist. */
  async lacksAccount(deployment: KubeObject): Promise<boolean> {
    // Dumps seldom include ServiceAccounts, and Kubernetes recreates a deleted `default` account.
    if (!this.reader.isComplete || serviceAccountName(deployment) === 'default') return false;
    const what = "the controllers' ServiceAccounts";
    return (await this.gaps.attempt('accounts-unread', what, this.serviceAccount(deployment), false))?.length === 0;
  }

  /** The ServiceAccount that the Deployment runs as, if it exists. Rejects when it cannot be read. */
  serviceAccount(deployment: KubeObject): Promise<KubeObject[]> {
    const query = { namespace: deployment.metadata.namespace, name: serviceAccountName(deployment) };
    return remember(this.accounts, qualifiedName(query), () => this.reader.list(SERVICE_ACCOUNTS, query, (one) => one));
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

  /** The objects of this type that the run has already read. `resource` is in kubectl's notation, version optional. */
  async objectsRead(resource: string): Promise<KubeObject[]> {
    const names = [resource, resource.replace(/\.v\d\w*\./, '.')];
    const lists = [...this.objectLists].filter(([key]) => names.some((name) => key.startsWith(`${name} `)));
    return (await Promise.all(lists.map(([, list]) => unlessUnreadable(list)))).flatMap((objects) => objects ?? []);
  }
}

const indexes = new WeakMap<readonly KubeObject[], Map<string, KubeObject>>();

/** Indexes by qualified name. Cached per array, since the inventory returns the same array for the same query. */
export function indexByName(objects: readonly KubeObject[]): Map<string, KubeObject> {
  return remember(indexes, objects, () => new Map(objects.map((object) => [qualifiedName(object.metadata), object])));
}
