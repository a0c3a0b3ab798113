// Finds pairs of manifests in a repository that manage the same AWS resource.
import { isMarkedReadOnly } from '../../domain/ack/lifecycle/annotations.ts';
import { ackAnnotation } from '../../domain/ack/names.ts';
import { annotationOf } from '../../domain/kube/object.ts';
import { environmentsDiffer } from '../../domain/repository/environments.ts';
import { MAX_COMPARED } from '../../domain/repository/manifest-index.ts';
import { groupBy, uniqueBy } from '../../lib/collections.ts';
import { canonical } from '../../lib/values.ts';
import type { Repository, ResolvedManifest } from '../../model/repository-facts.ts';
import { toAwsResourceKey } from './shared.ts';

export function findNameConflicts(repository: Repository): { earlier: ResolvedManifest; later: ResolvedManifest }[] {
  const managing = uniqueBy(repository.resolved, ({ manifest }) => manifest).filter(
    ({ resource, manifest }) => resource && !isMarkedReadOnly(manifest.object),
  );
  return [...groupBy(managing, toKeyInAccount)].flatMap(([key, manifests]) =>
    (key === undefined ? [] : manifests).flatMap((later, index) => {
      const earlier = manifests
        .slice(0, Math.min(index, MAX_COMPARED))
        .find((candidate) => mayShareCluster(later, candidate, repository));
      return earlier ? { earlier, later } : [];
    }),
  );
}

function toKeyInAccount(resolved: ResolvedManifest): string | undefined {
  const key = toAwsResourceKey(resolved);
  const inherited = (name: string): string | undefined => annotationOf(resolved.namespace, ackAnnotation(name));
  const region = annotationOf(resolved.manifest.object, ackAnnotation('region')) ?? inherited('default-region');
  return key && canonical([key, region, inherited('owner-account-id'), inherited('team-id')]);
}

function mayShareCluster(
  { manifest: one }: ResolvedManifest,
  { manifest: other }: ResolvedManifest,
  { environmentTokens }: Repository,
): boolean {
  const [a, b] = [one.object.metadata, other.object.metadata];
  const mayBeOneObject = a.name === b.name && (a.namespace === b.namespace || !a.namespace || !b.namespace);
  if (mayBeOneObject || one.template !== undefined || other.template !== undefined) return false;
  if (one.bundle === other.bundle) return true;
  // Overlays of one base, and installs of one chart, usually target different clusters, so they do not conflict.
  const haveOneSource = one.locate(['kind']).file === other.locate(['kind']).file;
  return !haveOneSource && !environmentsDiffer(one, other, environmentTokens);
}
