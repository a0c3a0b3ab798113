import type { Crd } from '../../domain/crd/crd.ts';
import type { Release } from '../../domain/helm/release.ts';
import { manifestsIn } from '../../domain/kube/manifests.ts';
import { groupOf, qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { remember } from '../../lib/collections.ts';
import { parseDocuments } from '../../lib/documents.ts';
import { UserError } from '../../lib/errors.ts';
import type { Gaps } from '../gaps.ts';

/** The custom objects in Helm releases' manifests. A manifest is parsed once, and its Secrets never. */
export class ReleaseObjects {
  private readonly indexes = new Map<Release, Map<string, KubeObject>>();

  constructor(
    private readonly groups: string[],
    private readonly gaps: Gaps,
  ) {}

  all(release: Release): KubeObject[] {
    return [...this.index(release).values()];
  }

  find(release: Release, crd: Crd, { metadata }: KubeObject): KubeObject | undefined {
    return this.index(release).get(
      keyOf(crd.spec.group, crd.spec.names.kind, metadata.namespace ?? release.namespace, metadata.name),
    );
  }

  private index(release: Release): Map<string, KubeObject> {
    return remember(this.indexes, release, () => {
      const label = `the manifest of Helm release ${qualifiedName(release)}`;
      try {
        const documents = parseDocuments(release.content?.manifest ?? '', label, (text) =>
          this.groups.some((group) => text.includes(`${group}/`)),
        );
        return new Map(
          manifestsIn(documents).map(({ object }) => [
            keyOf(groupOf(object), object.kind, object.metadata.namespace ?? release.namespace, object.metadata.name),
            object,
          ]),
        );
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        this.gaps.add('releases-unread', label, error);
        return new Map();
      }
    });
  }
}

function keyOf(...parts: string[]): string {
  return parts.join('/');
}
