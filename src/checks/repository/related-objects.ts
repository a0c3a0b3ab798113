// Follows a manifest's references to other manifests, for the checks that compare objects with each other.
import { kindFacts, type ReferenceTarget } from '../../domain/ack/atlas/kinds.ts';
import { newestRelease } from '../../domain/ack/atlas/releases.ts';
import { isAdoptingOrReadOnly } from '../../domain/ack/lifecycle/annotations.ts';
import { groupOfService, serviceOfGroup } from '../../domain/ack/names.ts';
import { findReferences } from '../../domain/ack/references/reference-targets.ts';
import { valuesAt } from '../../domain/crd/field-path.ts';
import { ITEMS, type Path } from '../../domain/crd/path.ts';
import { groupOf } from '../../domain/kube/object.ts';
import { findDeclaredSecret, type DeclaredSecret } from '../../domain/repository/declared-secrets.ts';
import { findInGraph } from '../../domain/repository/kro.ts';
import { ManifestIndex, toDeclared } from '../../domain/repository/manifest-index.ts';
import { groupKind, type RepoManifest } from '../../domain/repository/manifests.ts';
import { groupBy, remember } from '../../lib/collections.ts';
import type { Repository } from '../../model/repository-facts.ts';

const indexes = new WeakMap<Repository, (type: string) => ManifestIndex>();

/** `type` is a `groupKind`. */
export function indexOf(repository: Repository, type: string): ManifestIndex {
  return remember(indexes, repository, () => {
    const byType = groupBy(repository.manifests, ({ object }) => groupKind(object));
    const built = new Map<string, ManifestIndex>();
    return (wanted: string) =>
      remember(
        built,
        wanted,
        () => new ManifestIndex((byType.get(wanted) ?? []).map(toDeclared), repository.environmentTokens),
      );
  })(type);
}

type Secrets = Record<'made' | 'additions' | 'generated', ManifestIndex<DeclaredSecret>>;

const secrets = new WeakMap<Repository, Secrets>();

/** `generated` has the Secrets of each secretGenerator, by the name that it gives. */
export function secretsOf(repository: Repository): Secrets {
  return remember(secrets, repository, () => {
    const all = repository.manifests.flatMap((manifest) => findDeclaredSecret(manifest) ?? []);
    const index = (some: DeclaredSecret[]): Secrets['made'] => new ManifestIndex(some, repository.environmentTokens);
    return {
      made: index(all.filter(({ isAddition }) => !isAddition)),
      additions: index(all.filter(({ isAddition }) => isAddition)),
      generated: index(all.flatMap((each) => (each.generatorName ? { ...each, name: each.generatorName } : []))),
    };
  });
}

export interface Related {
  path: Path;
  field: ReferenceTarget;
  name: string;
  namespace?: string;
  /** Undefined unless exactly one manifest can be meant, and AWS will have what its spec says. */
  target?: RepoManifest;
}

/** The spec of an adopted or read-only object need not say what AWS has. */
export const isSentToAws = ({ object }: RepoManifest): boolean => !isAdoptingOrReadOnly(object);

/** The references of a manifest. The newest release says what they point to, as a target may have no pin. */
export function listRelated(repository: Repository, from: RepoManifest): Related[] {
  const { object } = from;
  const service = serviceOfGroup(groupOf(object)) ?? '';
  const known = kindFacts(service, newestRelease(service)?.version, object.kind)?.references ?? [];
  const references = (known.length > 0 ? findReferences(object.spec) : []).flatMap(
    ({ path, fieldPath, name, namespace = object.metadata.namespace }) => {
      const field = known.find((each) => each.path.describes(fieldPath))?.target;
      if (!field || !name) return [];
      const inGraph = name.includes('metadata.name') ? followExpression(from, path, field, name) : undefined;
      if (inGraph) return inGraph;
      const [only, another] = indexOf(repository, typeOf(field)).findNearest(from, { namespace, name });
      return {
        path,
        field,
        name,
        namespace,
        target: only && !another && isSentToAws(only.manifest) ? only.manifest : undefined,
      };
    },
  );
  const fields = from.template === undefined ? [] : known.flatMap(({ target }) => target ?? []);
  const expressions = fields.flatMap((field) =>
    [field.twin, field.twin.child(ITEMS)]
      .flatMap((twin) => valuesAt(object, twin))
      .flatMap(([path, value]) => followExpression(from, path, field, value) ?? []),
  );
  return [...references, ...expressions];
}

const typeOf = ({ kind, service }: ReferenceTarget): string => `${kind}.${groupOfService(service)}`;

/** In a kro graph, a value such as `${vpc.status.vpcID}` does the work of a reference. */
function followExpression(from: RepoManifest, path: Path, field: ReferenceTarget, value: unknown): Related | undefined {
  const target = findInGraph(from, value);
  if (!target || groupKind(target.object) !== typeOf(field)) return undefined;
  const { name, namespace } = target.object.metadata;
  return { path, field, name, namespace, target: isSentToAws(target) ? target : undefined };
}
