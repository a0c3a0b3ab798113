import { crdDefect, isCrd } from '../../domain/crd/crd.ts';
import { groupOf, type KubeObject } from '../../domain/kube/object.ts';
import {
  CRDS,
  ReadError,
  type ClusterReader,
  type TableRow,
  type Query,
  type ResourceType,
  type ServedType,
} from '../../domain/kube/reader.ts';
import { parseSelector } from '../../domain/kube/selector.ts';
import { groupBy } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';

/** Answers reads from the objects that were given with --from. */
export class FileReader implements ClusterReader {
  readonly isComplete = false;
  readonly hasLogs = false;
  readonly samples: KubeObject[];
  private readonly byKind: Map<string, KubeObject[]>;

  constructor(objects: readonly KubeObject[]) {
    // Remove duplicates, because overlapping dumps can contain the same object.
    const distinct = new Map(
      objects.map((object) => [`${kindKey(object)} ${object.metadata.namespace} ${object.metadata.name}`, object]),
    );
    this.byKind = groupBy(distinct.values(), kindKey);
    this.samples = [...this.byKind.values()].flatMap((objects) => objects.slice(0, 1));
  }

  async list<T>(type: ResourceType, query: Query, pick: (object: KubeObject) => T | undefined): Promise<T[]> {
    const hasLabels = parseSelector(query.labelSelector);
    return (this.byKind.get(`${type.kind}.${type.group}`) ?? [])
      .filter(({ metadata }) => !query.namespace || (metadata.namespace ?? query.namespace) === query.namespace)
      .filter(({ metadata }) => (!query.name || metadata.name === query.name) && hasLabels(metadata.labels))
      .map((object) => pick(type === CRDS ? requireUsableCrd(object) : object))
      .filter((picked) => picked !== undefined);
  }

  async overview(type: ResourceType): Promise<TableRow[]> {
    return this.list(type, {}, ({ metadata: { name } }) => ({ name, text: name }));
  }

  async servedTypes(): Promise<ServedType[]> {
    return [];
  }

  async schemas(): Promise<Record<string, unknown>> {
    return {};
  }

  until(): ClusterReader {
    return this;
  }

  async logs(): Promise<undefined> {
    return undefined;
  }

  async review(): Promise<never> {
    throw new ReadError('files cannot answer an access review', { cause: 'unsupported' });
  }

  async minorVersion(): Promise<undefined> {
    return undefined;
  }
}

function kindKey(object: KubeObject): string {
  return `${object.kind}.${groupOf(object)}`;
}

/** Throws if the CRD is malformed. Unlike a cluster's, a CRD from a file has not been validated. */
function requireUsableCrd(object: KubeObject): KubeObject {
  const defect = isCrd(object) ? crdDefect(object) : 'it is not apiextensions.k8s.io/v1';
  if (defect) throw new UserError(`the CRD "${object.metadata.name}" in --from is not usable: ${defect}`);
  return object;
}
