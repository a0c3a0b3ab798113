import { asWorkload, type Workload } from '../../domain/ack/controller/workloads.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import type { Release } from '../../domain/helm/release.ts';
import { toManifests, type Manifest } from '../../domain/kube/manifests.ts';
import { groupOf, qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { remember } from '../../lib/collections.ts';
import { parseDocuments } from '../../lib/documents.ts';
import { Gaps } from '../gaps.ts';

/** Finds the objects of some API groups in Helm release manifests. Parses each manifest once, and skips Secrets. */
export class ReleaseObjects {
  private readonly indexes = new Map<Release, Map<string, Manifest>>();

  constructor(
    private readonly groups: string[],
    /** Omit this if an unparsable manifest is not worth reporting. */
    private readonly gaps = new Gaps(),
  ) {}

  all(release: Release): Manifest[] {
    return [...this.index(release).values()];
  }

  find(release: Release, { spec }: Crd, object: KubeObject): KubeObject | undefined {
    return this.index(release).get(objectKey(spec.group, spec.names.kind, object, release))?.object;
  }

  private index(release: Release): Map<string, Manifest> {
    return remember(this.indexes, release, () => {
      const label = `the manifest of Helm release ${qualifiedName(release)}`;
      const isWanted = (text: string): boolean => this.groups.some((group) => text.includes(`${group}/`));
      try {
        const manifests = toManifests(parseDocuments(release.content?.manifest ?? '', label, isWanted));
        return new Map(
          manifests.map((each) => [objectKey(groupOf(each.object), each.object.kind, each.object, release), each]),
        );
      } catch (error) {
        this.gaps.addUserError('releases-unread', label, error);
        return new Map();
      }
    });
  }
}

function objectKey(group: string, kind: string, { metadata }: KubeObject, release: Release): string {
  return [group, kind, metadata.namespace ?? release.namespace, metadata.name].join('/');
}

/** The controllers that the release deployed, whether or not they still exist. */
export function recordedWorkloads(release: Release, gaps: Gaps): Workload[] {
  // Parsing is slow, and most releases have nothing to do with ACK.
  if (!/aws-controllers-k8s|ACK_/.test(release.content?.manifest ?? '')) return [];
  const deployments = new ReleaseObjects(['apps'], gaps)
    .all(release)
    .filter(({ object }) => object.kind === 'Deployment')
    .map(({ object }) => ({
      ...object,
      metadata: { ...object.metadata, namespace: object.metadata.namespace ?? release.namespace },
    }));
  return deployments.flatMap((deployment) => asWorkload(deployment) ?? []).filter(({ certain }) => certain);
}
