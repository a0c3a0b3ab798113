// Two objects of a repository that name one AWS resource.
import { ackAnnotation } from '../../domain/ack/names.ts';
import { isMarkedReadOnly } from '../../domain/ack/lifecycle/read-only.ts';
import { supportOf } from '../../domain/ack/controller/runtime.ts';
import { Path } from '../../domain/crd/path.ts';
import { annotationOf, qualifiedName } from '../../domain/kube/object.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { inDifferentEnvironments } from '../../domain/repository/environments.ts';
import { groupBy, uniqueBy } from '../../lib/collections.ts';
import { canonical } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import type { Finding } from '../../model/finding.ts';
import type { ResolvedManifest, Repository } from '../../model/repository-facts.ts';
import { resourceShared } from '../resources/resource-shared.ts';
import { awsIdentityOf, identifyingFieldsOf } from './identity.ts';
import { getDeletionEffect, placed } from './place.ts';

/** An object is held against this many of the earlier ones with its AWS name. */
const MOST_COMPARED = 50;

export const rivalClaims = defineCheck({
  topic: 'repository',
  needs: ['repository'],
  emits: [resourceShared],
  run: ({ repository }) => {
    if (!repository) return [];
    const managing = uniqueBy(repository.resolved, ({ manifest }) => manifest).filter(
      ({ served, manifest }) => served && !isMarkedReadOnly(manifest.object),
    );
    return [...groupBy(managing, claimOf)].flatMap(([claim, same]) =>
      claim === undefined
        ? []
        : same.flatMap((resolved, index) => {
            const rival = same
              .slice(0, Math.min(index, MOST_COMPARED))
              .find((other) => areRivals(resolved, other, repository));
            return rival ? findingOf(resolved, rival, repository) : [];
          }),
    );
  },
});

function claimOf(resolved: ResolvedManifest): string | undefined {
  const { object } = resolved.manifest;
  const identity = awsIdentityOf(resolved);
  const namespace = resolved.namespaces.get(object.metadata.namespace ?? '');
  const inherited = (name: string): string | undefined => annotationOf(namespace, ackAnnotation(name));
  const region = annotationOf(object, ackAnnotation('region')) ?? inherited('default-region');
  return (
    identity &&
    canonical([object.apiVersion, object.kind, identity, region, inherited('owner-account-id'), inherited('team-id')])
  );
}

function areRivals(
  { manifest: one }: ResolvedManifest,
  { manifest: other }: ResolvedManifest,
  { environmentTokens }: Repository,
): boolean {
  const [a, b] = [one.object.metadata, other.object.metadata];
  const mayBeOneObject = a.name === b.name && (a.namespace === b.namespace || !a.namespace || !b.namespace);
  if (mayBeOneObject || one.template !== undefined || other.template !== undefined) return false;
  if (one.bundle === other.bundle) return true;
  // Overlays of one base, and installs of one chart, are usually for different clusters.
  const haveOneSource = one.locate(['kind']).file === other.locate(['kind']).file;
  return !haveOneSource && !inDifferentEnvironments(one.bundle, other.bundle, environmentTokens);
}

function findingOf(resolved: ResolvedManifest, rival: ResolvedManifest, repository: Repository): Finding {
  const both = [rival, resolved].flatMap(({ served }) => served ?? []);
  const { file, line } = repository.displayLocation(rival.manifest.locate(['metadata', 'name']));
  const details = {
    awsResource: Object.values(awsIdentityOf(resolved) ?? {}).join(' '),
    affects: both.map(({ resource }) => subjectOf(resource.object)),
    retained: [rival, resolved].every((each) => getDeletionEffect(each) === 'retains'),
    canRetain: both.every(({ resource }) => supportOf('deletion-policy', resource) === 'works'),
    rivalAt: { file, line },
  };
  const finding = resourceShared.finding('warning', subjectOf(resolved.manifest.object), details, {
    key: qualifiedName(rival.manifest.object.metadata),
  });
  return placed(
    finding,
    resolved,
    repository,
    identifyingFieldsOf(resolved)[0] ?? Path.of('metadata', 'annotations', ackAnnotation('adoption-fields')),
  );
}
