// What `helm uninstall` deletes. Helm goes by the release's stored manifest, and never looks at the live objects.
import type { Resource } from '../../domain/ack/resource.ts';
import { helmOwnerOf } from '../../domain/helm/release.ts';
import { annotationOf, qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { unique } from '../../lib/collections.ts';
import { createGap, type Gap } from '../../model/gap.ts';
import type { Inventory } from '../cluster/inventory.ts';
import { ReleaseObjects } from '../cluster/release-objects.ts';
import { findRecords } from '../cluster/releases.ts';

/** Deleting one of these deletes other objects, whichever release they are in. */
const CONTAINER_KIND = /\bkind["']?:\s*["']?(Namespace|CustomResourceDefinition)\b/;

export interface Uninstall {
  /** The objects that Helm is proven to leave in the cluster. */
  left: Set<Resource>;
  gaps: Gap[];
}

export async function predictUninstall(resources: readonly Resource[], inventory: Inventory): Promise<Uninstall> {
  const owners = resources.flatMap(({ object }) => helmOwnerOf(object) ?? []);
  const { latest, failure } = await inventory.releases.current(
    async () => unique(owners.map(({ namespace }) => namespace)),
    (index) => findRecords(index, owners),
  );
  const records = new Map(latest.map((release) => [qualifiedName(release), release]));
  const gaps = unique(owners.map(qualifiedName)).flatMap((name) => {
    const manifest = records.get(name)?.content?.manifest;
    const what = `what else uninstalling ${name} deletes`;
    if (manifest === undefined) return createGap('deletion-unknown', what, failure ?? "Helm's record was not found");
    const kind = CONTAINER_KIND.exec(manifest)?.[1];
    return kind ? createGap('deletion-unknown', what, `it has a ${kind}, whose objects all go with it`) : [];
  });
  const manifests = new ReleaseObjects(unique(resources.map(({ crd }) => crd.spec.group)));
  const isLeft = ({ object, crd }: Resource): boolean => {
    const owner = helmOwnerOf(object);
    const release = owner && records.get(qualifiedName(owner));
    return release !== undefined && isMarkedKeep(manifests.find(release, crd, object));
  };
  return { left: new Set(gaps.length > 0 ? [] : resources.filter(isLeft)), gaps };
}

function isMarkedKeep(manifest: KubeObject | undefined): boolean {
  return annotationOf(manifest, 'helm.sh/resource-policy')?.trim().toLowerCase() === 'keep';
}
