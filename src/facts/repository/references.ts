// Follows references from object to object within a repository.
import { findKindKnowledge } from '../../domain/ack/atlas/kind-knowledge.ts';
import { groupOfService } from '../../domain/ack/names.ts';
import { findReferences, type AbsentTarget, type Link } from '../../domain/ack/references/reference-targets.ts';
import { type KubeObject } from '../../domain/kube/object.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { environmentsDiffer } from '../../domain/repository/environments.ts';
import {
  groupKind,
  isExpression,
  type Bundle,
  type RepoManifest,
  type UnreadableSource,
} from '../../domain/repository/manifests.ts';
import { groupBy, once, remember } from '../../lib/collections.ts';
import { indexSpellings } from '../../lib/spelling.ts';
import type { ResolvedManifest } from '../../model/repository-facts.ts';
import { needsReferences } from '../resources/reference-graph.ts';

export function resolveReferences(
  resolved: readonly ResolvedManifest[],
  objects: readonly RepoManifest[],
  environmentTokens: ReadonlySet<string>,
  unread: readonly UnreadableSource[],
): Map<KubeObject, Link[]> {
  const byType = groupBy(objects, ({ object }) => groupKind(object));
  const indexes = new Map<string, Targets>();
  // A chart that was rendered with some value unknown still shows which objects it has.
  const rendered = new Set(objects.flatMap(({ bundle }) => (bundle.type === 'chart' ? bundle : [])));
  const isComplete = unread.every(({ containsAck, bundle }) => !containsAck || rendered.has(bundle));
  const links = new Map<KubeObject, Link[]>();
  for (const { manifest, resource, controllerVersion } of resolved) {
    if (!resource || !needsReferences(resource)) continue;
    const { object, bundle } = manifest;
    const { crd } = resource;
    const knowledge = findKindKnowledge(crd, [controllerVersion.state.controller]);
    const objectLinks = findReferences(object.spec).flatMap((reference): Link[] => {
      const field = knowledge?.references.find(({ path }) => path.describes(reference.fieldPath))?.target;
      if (!field) return [];
      const type = `${field.kind}.${groupOfService(field.service)}`;
      const targets = remember(indexes, type, () => new Targets(byType.get(type) ?? []));
      const [name = '', namespace] = [reference.name, reference.namespace ?? object.metadata.namespace];
      const target = targets.find(name, namespace, bundle, environmentTokens);
      // The referrer's CRD is a placeholder here: only the target's object is ever read.
      const found = target
        ? { object: target.object, crd }
        : targets.hasTemplatedName(bundle)
          ? 'unknown'
          : 'no-object';
      const notInRepository = (): AbsentTarget => targets.assessAbsence(name, namespace, bundle, isComplete);
      return [{ ...reference, kind: { service: field.service, kind: field.kind }, field, found, notInRepository }];
    });
    if (objectLinks.length > 0) links.set(object, objectLinks);
  }
  return links;
}

const nameOf = ({ object }: RepoManifest): string => object.metadata.name;
const namespaceOf = ({ object }: RepoManifest): string | undefined => object.metadata.namespace;

/** A missing or templated namespace is filled in at apply time, so it may match any other. */
const knownOrAny = (namespace: string | undefined): string => (!namespace || isExpression(namespace) ? '' : namespace);

/** Some objects of one kind. Each index is built when it is first needed. */
class Names {
  private readonly byPart = new Map<number, Map<string, RepoManifest>>();
  private readonly byName = once(() => groupBy(this.all, nameOf));
  private readonly byNamespace = once(() =>
    groupBy(this.all, (each) => `${knownOrAny(namespaceOf(each))}/${nameOf(each)}`),
  );
  private readonly respell = once(() => indexSpellings(this.all.map(nameOf)));
  readonly hasTemplatedName = once(() => this.all.map(nameOf).some(isExpression));

  constructor(readonly all: readonly RepoManifest[]) {}

  named(name: string): RepoManifest[] {
    return isExpression(name) ? [] : (this.byName().get(name) ?? []);
  }

  /** The first that has the name, may be in the namespace, and passes the test. */
  find(name: string, namespace: string | undefined, test: (each: RepoManifest) => boolean): RepoManifest | undefined {
    if (!knownOrAny(namespace) || isExpression(name)) return this.named(name).find(test);
    return this.byNamespace().get(`${namespace}/${name}`)?.find(test) ?? this.byNamespace().get(`/${name}`)?.find(test);
  }

  findRespelled(name: string): RepoManifest | undefined {
    return this.named(this.respell()(name) ?? '')[0];
  }

  findContaining(part: string): RepoManifest | undefined {
    const listParts = (each: RepoManifest): [string, RepoManifest][] =>
      Array.from({ length: nameOf(each).length - part.length + 1 }, (_, at) => [
        nameOf(each).slice(at, at + part.length),
        each,
      ]);
    return remember(this.byPart, part.length, () => new Map(this.all.toReversed().flatMap(listParts))).get(part);
  }
}

const NO_NAMES = new Names([]);

function groupNames<Key>(all: readonly RepoManifest[], keyOf: (each: RepoManifest) => Key): (key: Key) => Names {
  const groups = once(() => new Map([...groupBy(all, keyOf)].map(([key, group]) => [key, new Names(group)])));
  return (key) => groups().get(key) ?? NO_NAMES;
}

/** The repository's objects of one kind. */
class Targets {
  private readonly anywhere: Names;
  private readonly inBundle: (bundle: Bundle) => Names;
  private readonly inPlainFiles: (namespace: string | undefined) => Names;

  constructor(all: readonly RepoManifest[]) {
    this.anywhere = new Names(all);
    this.inBundle = groupNames(all, ({ bundle }) => bundle);
    this.inPlainFiles = groupNames(
      all.filter(({ bundle }) => bundle.type === 'file'),
      namespaceOf,
    );
  }

  find(
    name: string,
    namespace: string | undefined,
    from: Bundle,
    tokens: ReadonlySet<string>,
  ): RepoManifest | undefined {
    return (
      this.inBundle(from).find(name, namespace, () => true) ??
      this.anywhere.find(name, namespace, (each) => !environmentsDiffer(from, each, tokens))
    );
  }

  hasTemplatedName(bundle: Bundle): boolean {
    return this.inBundle(bundle).hasTemplatedName();
  }

  /** A missing target may be in another repository. That is less likely if this one has its kind, or a similar name. */
  assessAbsence(name: string, namespace: string | undefined, from: Bundle, isComplete: boolean): AbsentTarget {
    const [own, plain] = [this.inBundle(from), this.inPlainFiles(namespace)];
    const similar =
      this.anywhere.named(name).find((each) => namespaceOf(each) !== namespace) ??
      own.findRespelled(name) ??
      plain.findRespelled(name) ??
      // An overlay's namePrefix and nameSuffix rename an object, but not the references to it.
      (from.type === 'overlay' ? (own.findContaining(name) ?? plain.findContaining(name)) : undefined);
    const isExpectedHere = isComplete && own.all.length + plain.all.length > 0;
    return { didYouMean: similar && subjectOf(similar.object), isExpectedHere };
  }
}
