// Follows references from stuck objects, across namespaces and services.
import type { ReferenceTarget } from '../../domain/ack/atlas/kinds.ts';
import { findConditionError, hasResolvedReferences } from '../../domain/ack/lifecycle/conditions.ts';
import type { Controllers } from '../../domain/ack/controller/controller.ts';
import { findKindKnowledge, type KindKnowledge } from '../../domain/ack/atlas/kind-knowledge.ts';
import { parseError } from '../../domain/ack/errors/parsed-error.ts';
import { SHARED_GROUP, serviceOfGroup } from '../../domain/ack/names.ts';
import { adoptionPolicyOf, isMarkedReadOnly } from '../../domain/ack/lifecycle/annotations.ts';
import {
  guessTargetKind,
  findReferences,
  parseNamedTargets,
  type Link,
  type NamedTarget,
  type Reference,
  type TargetKind,
} from '../../domain/ack/references/reference-targets.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import { qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { groupBy, once, remember } from '../../lib/collections.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import { indexByName, type Inventory } from '../cluster/inventory.ts';

export interface ReferenceGraph {
  /** The given resources, and those that their references lead to. */
  resources: Resource[];
  links: Map<KubeObject, Link[]>;
}

/** Each suggestion compares a name with all others of its kind, which is too slow for thousands of missing targets. */
const MAX_SUGGESTIONS = 50;

/** `everywhere` is true if the run lists all namespaces, in which case targets are looked up in the same lists. */
export async function followReferences(
  start: readonly Resource[],
  inventory: Inventory,
  controllers: () => Promise<Controllers>,
  everywhere: boolean,
): Promise<ReferenceGraph> {
  const allTypes = once(async () =>
    groupBy((await inventory.definitions.types()) ?? [], ({ spec }) => serviceOfGroup(spec.group) ?? ''),
  );
  const resourceKey = ({ crd, object }: Resource): string => `${crd.metadata.name} ${qualifiedName(object.metadata)}`;
  const known = new Map(start.map((resource) => [resourceKey(resource), resource]));

  const find = async (
    kind: TargetKind | undefined,
    namespace: string,
    name: string | undefined,
  ): Promise<Link['found']> => {
    if (!kind || !name) return 'unknown';
    const crd = await inventory.definitions.findType(kind.service, kind.kind);
    if (!crd) return inventory.reader.isComplete ? 'no-crd' : 'unknown';
    const objects = await inventory.objects(crd, everywhere ? {} : { namespace });
    const index = objects && indexByName(objects);
    const object = index?.get(qualifiedName({ namespace, name })) ?? index?.get(name);
    // A dump with no object of a kind may simply have left the kind out, so the answer is unknown.
    if (!object) return index && (inventory.reader.isComplete || index.size > 0) ? 'no-object' : 'unknown';
    return remember(known, resourceKey({ crd, object }), () => ({ crd, object }));
  };

  let suggestionsLeft = MAX_SUGGESTIONS;
  const findSimilar = async (
    kind: TargetKind | undefined,
    namespace: string,
    own: string | undefined,
    name = '',
  ): Promise<Link['similar']> => {
    const crd = kind && suggestionsLeft-- > 0 && (await inventory.definitions.findType(kind.service, kind.kind));
    const objects = (crd && (await inventory.objects(crd, everywhere ? {} : { namespace }))) || [];
    const nearby = objects.filter(({ metadata }) => metadata.namespace === namespace);
    const meant = likelySpelling(
      name,
      nearby.map(({ metadata }) => metadata.name),
    );
    // A wrong `namespace` is a common mistake, so look beside the referring object too.
    const beside =
      crd && own !== namespace ? await inventory.objectsIfReadable(crd, everywhere ? {} : { namespace: own }) : [];
    const besideIt = beside && indexByName(beside).get(qualifiedName({ namespace: own, name }));
    const [sameName, another] = besideIt ? [besideIt] : objects.filter(({ metadata }) => metadata.name === name);
    const similar = nearby.find(({ metadata }) => metadata.name === meant) ?? (another ? undefined : sameName);
    return similar && subjectOf(similar);
  };

  const links = new Map<KubeObject, Link[]>();
  // Iterating a Map also visits entries added during the loop, so targets are followed in turn.
  for (const resource of known.values()) {
    const { object } = resource;
    const isStuck = needsReferences(resource);
    const error = findConditionError(object)?.text ?? '';
    const references = isStuck || error !== '' ? findReferences(object.spec) : [];
    if (references.length === 0 || !(isStuck || saysAlreadyExists(error))) continue;
    const facts = findKindKnowledge(resource.crd, (await controllers()).all);
    const objectLinks: Link[] = [];
    const byName = groupBy(references, ({ name }) => name);
    const namedTargets = parseNamedTargets(error);
    for (const reference of references) {
      const listed = facts?.references.find(({ path }) => path.describes(reference.fieldPath));
      const field = listed?.target;
      const isIgnored = facts?.exact && listed && !field;
      if (isIgnored || !(isStuck || isAdoptionKey(field, facts))) continue;
      const named = namedTargets.find(({ name }) => name === reference.name);
      const target =
        field && facts?.exact
          ? { kind: toTargetKind(field) }
          : inferKind(
              reference,
              field,
              resource.crd,
              await allTypes(),
              named,
              byName.get(reference.name)?.length === 1,
            );
      const namespace = reference.namespace ?? object.metadata.namespace ?? 'default';
      const found = await find(target.kind, namespace, reference.name);
      const similar =
        found === 'no-object'
          ? await findSimilar(target.kind, namespace, object.metadata.namespace, reference.name)
          : undefined;
      // The object may already refer to a similar name, as to subnet-a beside a missing subnet-b.
      const isNew = similar && (similar.name === reference.name || !byName.has(similar.name));
      objectLinks.push({ ...reference, ...target, field, found, similar: isNew ? similar : undefined });
    }
    if (objectLinks.length > 0) links.set(object, objectLinks);
  }
  return { resources: [...known.values()], links };
}

/** The controller ignores reference errors when it adopts, only reads, or deletes. */
export function needsReferences({ object, crd }: Resource): boolean {
  const ignored = adoptionPolicyOf(object) === 'adopt' || isMarkedReadOnly(object);
  return (
    crd.spec.group !== SHARED_GROUP && !ignored && !object.metadata.deletionTimestamp && !hasResolvedReferences(object)
  );
}

/** Such an object has resolved its references, but adopting its AWS resource may need a value from one of them. */
function saysAlreadyExists(error: string): boolean {
  return parseError(error).kind === 'already-exists';
}

function isAdoptionKey(field: ReferenceTarget | undefined, facts: KindKnowledge | undefined): boolean {
  const keys = [...(facts?.adoptionFields ?? []), ...(facts?.adoptedResourceKeys ?? [])];
  return keys.some(({ sets }) => sets && field?.twin.describes(sets));
}

const toTargetKind = ({ service, kind }: ReferenceTarget): TargetKind => ({ service, kind });

/**
 * Guesses the target's kind from the newest known controller version, or else from the field's name. A kind that the
 * error mentions takes precedence. `isNameUnique` is true if no other reference of the object uses the same name.
 */
function inferKind(
  { fieldPath }: Reference,
  field: ReferenceTarget | undefined,
  crd: Crd,
  crds: Map<string, Crd[]>,
  named: NamedTarget | undefined,
  isNameUnique: boolean,
): Pick<Link, 'kind' | 'guessed'> {
  const service = serviceOfGroup(crd.spec.group) ?? '';
  const ownKinds = crds.get(service)?.map(({ spec }) => spec.names.kind) ?? [];
  const guess = field ? toTargetKind(field) : guessTargetKind(fieldPath.field ?? '', service, ownKinds);
  const guessed = { kind: guess, guessed: guess !== undefined };
  if (!named) return guessed;
  if (named.type === guess?.kind) return { kind: guess };
  const candidates = [...crds].flatMap(([owner, owned]) =>
    owned
      .filter(
        ({ spec: { names } }) => [names.kind, names.plural].includes(named.type) && (named.service ?? owner) === owner,
      )
      .map(({ spec }) => ({ service: owner, kind: spec.names.kind })),
  );
  // The error identifies its target only by name, so prefer the guess if another reference uses the same name.
  if (guess && !isNameUnique) return guessed;
  const kind =
    candidates.find((candidate) => candidate.service === service) ??
    (candidates.length === 1 ? candidates[0] : undefined);
  return kind ? { kind } : guessed;
}
