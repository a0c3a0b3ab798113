// The checks of `why` that need no status, on each object of a repository.
import { ackAnnotation } from '../../domain/ack/names.ts';
import { Path } from '../../domain/crd/path.ts';
import { groupOf } from '../../domain/kube/object.ts';
import { subjectOf, type Subject } from '../../domain/kube/subject.ts';
import type { RepoManifest } from '../../domain/repository/manifests.ts';
import { groupBy } from '../../lib/collections.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import { dig, textAt } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import type { Finding } from '../../model/finding.ts';
import type { ResolvedManifest, Repository } from '../../model/repository-facts.ts';
import { invalidAdoptions } from '../resources/adoption-invalid.ts';
import { brokenRules } from '../resources/aws-rule-broken.ts';
import { ignoredProtections } from '../resources/protection-ignored.ts';
import { ignoredReferences } from '../resources/reference-ignored.ts';
import {
  referenceUnresolved,
  unresolvedReferences,
  type ReferenceUnresolvedDetails,
} from '../resources/reference-unresolved.ts';
import { updateLoops } from '../resources/update-loop.ts';
import { placed, restsOnUnknown } from './place.ts';

const OF_ONE_OBJECT = [brokenRules, invalidAdoptions, ignoredProtections, ignoredReferences, updateLoops];

/** What only a cluster has. */
const NO_CLUSTER = {
  errors: [],
  deltas: [],
  logged: new Map(),
  rivals: new Map(),
  crdsInAdvice: new Map(),
  allControllersSeen: false,
  now: 0,
};

export const manifestSpecs = defineCheck({
  topic: 'repository',
  needs: ['repository'],
  emits: OF_ONE_OBJECT.flatMap(({ emits }) => [...emits]),
  run: ({ repository }) =>
    repository?.resolved.flatMap((resolved) => {
      if (!resolved.served) return [];
      const facts = { ...NO_CLUSTER, resources: [resolved.served.resource], namespaces: resolved.namespaces };
      return OF_ONE_OBJECT.flatMap((check) => check.run(facts)).flatMap((finding) => {
        const path = pathAtFault(finding, resolved);
        // Only a controller can find out that there is nothing to adopt.
        const isGuess =
          textAt(finding.details, 'problem') === 'not-found' ||
          (restsOnUnknown(resolved, path) && !isAboutKey(finding));
        return isGuess ? [] : placed(finding, resolved, repository, path);
      });
    }) ?? [],
});

function isAboutKey({ code, details }: Finding): boolean {
  return (
    code === 'reference-ignored' || ['unsupported', 'gate-off', 'both-set'].includes(textAt(details, 'problem') ?? '')
  );
}

function pathAtFault({ code, details }: Finding, { manifest: { object } }: ResolvedManifest): Path {
  const [problem = '', path] = [textAt(details, 'problem'), dig(details, 'path')];
  if (path instanceof Path) return path;
  const adoption = /^(?:fields-malformed|keys-missing)$/.test(problem) ? 'adoption-fields' : 'adoption-policy';
  const key = code === 'adoption-invalid' ? ackAnnotation(adoption) : (textAt(details, 'key') ?? '');
  const holder = ['annotations', 'labels'].find((name) => dig(object.metadata, name, key) !== undefined);
  return holder ? Path.of('metadata', holder, key) : Path.of('metadata', 'name');
}

export const manifestReferences = defineCheck({
  topic: 'repository',
  needs: ['repository'],
  emits: [referenceUnresolved],
  run: ({ repository }) => {
    if (!repository) return [];
    const { links, objects } = repository;
    const byType = groupBy(objects, ({ object }) => `${object.kind}.${groupOf(object)}`);
    const referring = repository.resolved.filter(({ manifest }) => links.has(manifest.object));
    return batchesOf(referring).flatMap((batch) => {
      const resources = [...batch.values()].flatMap(({ served }) => served?.resource ?? []);
      const found = unresolvedReferences.run({
        errors: [],
        links,
        resources,
        now: 0,
      }) as Finding<ReferenceUnresolvedDetails>[];
      return found.flatMap((finding) => {
        const { problem, path, target } = finding.details;
        const resolved = batch.get(keyOf(finding.subject));
        if (!resolved || problem === 'target-unsynced' || problem === 'target-terminal') return [];
        if (problem !== 'both-set' && restsOnUnknown(resolved, path)) return [];
        const own =
          problem === 'missing-target' && target
            ? absent(finding, target, byType.get(`${target.kind}.${target.group}`) ?? [], resolved, repository)
            : finding;
        return placed(
          own,
          resolved,
          repository,
          problem === 'both-set' || problem === 'empty' ? path : path.child('from').child('name'),
        );
      });
    });
  },
});

const keyOf = ({ kind, group, namespace, name }: Subject): string => `${kind}.${group} ${namespace}/${name}`;

/** A finding names its object by kind and name, so overlays of one object go in different batches. */
function batchesOf(all: readonly ResolvedManifest[]): Map<string, ResolvedManifest>[] {
  const batches: Map<string, ResolvedManifest>[] = [];
  for (const [key, same] of groupBy(all, ({ manifest }) => keyOf(subjectOf(manifest.object))))
    for (const [index, resolved] of same.entries()) (batches[index] ??= new Map()).set(key, resolved);
  return batches;
}

/** Another repository may hold the target. That is less likely where this one has its kind, or something of a like name. */
function absent(
  finding: Finding<ReferenceUnresolvedDetails>,
  target: Subject,
  ofKind: readonly RepoManifest[],
  { manifest }: ResolvedManifest,
  { unreadBundles }: Repository,
): Finding {
  const beside = ofKind.filter(
    ({ bundle, object }) =>
      bundle === manifest.bundle || (bundle.type === 'file' && object.metadata.namespace === target.namespace),
  );
  const spelt = likelySpelling(
    target.name,
    beside.map(({ object }) => object.metadata.name),
  );
  const near =
    ofKind.find(
      ({ object }) => object.metadata.name === target.name && object.metadata.namespace !== target.namespace,
    ) ??
    beside.find(
      ({ object: { metadata } }) =>
        metadata.name === spelt || (manifest.bundle.type === 'overlay' && metadata.name.includes(target.name)),
    );
  const severity = near ? 'error' : beside.length > 0 && unreadBundles.size === 0 ? 'warning' : 'info';
  return {
    ...finding,
    severity,
    details: { ...finding.details, problem: 'not-in-repository', didYouMean: near && subjectOf(near.object) },
  };
}
