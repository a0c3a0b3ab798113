import { isAckGroup } from '../ack.ts';
import { withoutFieldSets, type KubeObject } from '../cluster/object.ts';
import { CRDS, type ClusterReader, type Query } from '../cluster/reader.ts';
import { once, remember, sortBy } from '../collections.ts';
import { UserError } from '../errors.ts';
import { crdDefect, isCrd, isNamespaced, resourceTypeOf, type Crd } from '../schema/crd.ts';
import type { Gaps } from './gaps.ts';
import { Releases } from './releases.ts';

/** What is in the cluster. Each thing is read once, however many checks use it. */
export class Inventory {
  readonly reader: ClusterReader;
  readonly gaps: Gaps;
  readonly releases: Releases;
  private readonly keepsForeignCrds: boolean;
  private readonly objectLists = new Map<string, Promise<KubeObject[] | undefined>>();

  /** Other projects' CRDs can be hundreds of megabytes, so they are kept only for a run that may need them. */
  constructor(reader: ClusterReader, gaps: Gaps, keepsForeignCrds: boolean) {
    this.reader = reader;
    this.gaps = gaps;
    this.releases = new Releases(reader, gaps);
    this.keepsForeignCrds = keepsForeignCrds;
  }

  /** By name. Absent when they cannot be listed. */
  readonly crds: () => Promise<Map<string, Crd> | undefined> = once(async () => {
    const crds = await this.gaps.attempt(
      'the installed CRDs',
      this.reader.list(CRDS, {}, (object) => this.pickCrd(object)),
    );
    return crds && new Map(sortBy(crds, ({ metadata }) => metadata.name).map((crd) => [crd.metadata.name, crd]));
  });

  readonly minorVersion: () => Promise<number | undefined> = once(() => this.reader.minorVersion());

  /** Absent when they cannot be listed. */
  objects(crd: Crd, query: Query = {}): Promise<KubeObject[] | undefined> {
    const scoped = { ...query, namespace: isNamespaced(crd) ? query.namespace : undefined };
    const key = [crd.metadata.name, scoped.namespace, scoped.name, scoped.labelSelector].join(' ');
    return remember(this.objectLists, key, () =>
      crd.spec.versions.some(({ served }) => served)
        ? this.gaps.attempt(
            `objects of ${crd.metadata.name}`,
            this.reader.list(resourceTypeOf(crd), scoped, withoutFieldSets),
          )
        : Promise.resolve(undefined),
    );
  }

  private pickCrd(object: KubeObject): Crd | undefined {
    const defect = this.reader.live
      ? undefined
      : isCrd(object)
        ? crdDefect(object)
        : 'it is not apiextensions.k8s.io/v1';
    if (defect) throw new UserError(`the CRD "${object.metadata.name}" in --from is not usable: ${defect}`);
    const crd = withoutFieldSets(object) as Crd;
    return this.keepsForeignCrds || isAckGroup(crd.spec.group) ? crd : undefined;
  }
}
