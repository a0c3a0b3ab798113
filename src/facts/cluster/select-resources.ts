// Resolves a kubectl-style selection (types, names, a namespace, labels) to stored objects.
import { groupOfCrdName } from '../../domain/ack/names.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import {
  findServiceTypes,
  mayNameType,
  matchesType,
  selectTypes,
  typeArguments,
  type TypeSelection,
} from '../../domain/ack/type-names.ts';
import { isNamespaced, type Crd } from '../../domain/crd/crd.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import type { Subject } from '../../domain/kube/subject.ts';
import { groupBy, sortBy } from '../../lib/collections.ts';
import { NotFoundError } from '../../lib/errors.ts';
import type { ResourceSelection } from '../../model/request.ts';
import { readUninstall } from '../resources/uninstall.ts';
import { isAckCrdName, ofServices, type CrdFilter } from './definitions.ts';
import type { Inventory } from './inventory.ts';

export interface SelectedResources {
  /** The selected types whose objects could be listed. */
  types: TypeSelection[];
  resources: Resource[];
  /** Objects that were named, and do not exist. */
  notFound: { crd: Crd; name: string }[];
}

/** The types that the arguments may refer to, and as few others as possible. ACK's types are tried first. */
export async function findTypes(
  { definitions }: Inventory,
  words: readonly string[],
  otherProjects = false,
): Promise<Crd[] | undefined> {
  const typeNames = typeArguments(words);
  if (typeNames.length === 0) return definitions.types();
  const mayBeNamed: CrdFilter = (name) => typeNames.some((word) => mayNameType(word, name));
  const isOfNamedService = ofServices(typeNames);
  const attempts: CrdFilter[] = [
    (name) => isAckCrdName(name) && (mayBeNamed(name) || isOfNamedService(name)),
    isAckCrdName,
    ...(otherProjects ? [(name: string) => isAckCrdName(name) || mayBeNamed(name), () => true] : []),
  ];
  let crds: Crd[] | undefined;
  for (const isWanted of attempts) {
    const found = (crds = await definitions.types(isWanted));
    if (!found || findServiceTypes(words, found).length > 0) break;
    if (typeNames.every((word) => found.some((crd) => matchesType(word, crd)))) break;
  }
  return crds;
}

export async function selectResources(
  inventory: Inventory,
  selection: ResourceSelection,
  otherProjects = false,
): Promise<SelectedResources> {
  const { words, subjects, namespace, labelSelector } = selection;
  if (subjects) return selectSubjects(inventory, subjects);
  const selected: SelectedResources = { types: [], resources: [], notFound: [] };
  const crds = await findTypes(inventory, words, otherProjects);
  if (!crds) return selected;
  const types = selectTypes(words, crds);
  if (types.length === 0) {
    inventory.gaps.add(
      'nothing-found',
      'ACK objects',
      inventory.reader.isComplete
        ? 'no ACK CRD is installed; is this the right cluster?'
        : 'the --from files hold no ACK object or CRD',
    );
  }
  const uninstall = await readUninstall(inventory, selection);
  const lists = await Promise.all(
    types.map(async ({ crd, names }) => {
      // A release can have objects outside its own namespace.
      const everywhere = uninstall && (await inventory.objectsIfReadable(crd, { labelSelector }));
      if (everywhere) return everywhere;
      // Fetch a single named object directly, which needs only the `get` permission and not `list`.
      const name = names.length === 1 && !labelSelector && (namespace || !isNamespaced(crd)) ? names[0] : undefined;
      return inventory.objects(crd, { namespace, labelSelector, name });
    }),
  );
  for (const [index, type] of types.entries()) {
    const { crd, names } = type;
    const objects = lists[index]?.filter(
      (object) =>
        (names.length === 0 || names.includes(object.metadata.name)) && (uninstall?.includes({ object, crd }) ?? true),
    );
    if (!objects) continue;
    selected.types.push(type);
    for (const object of sortBy(objects, ({ metadata }) => qualifiedName(metadata)))
      selected.resources.push({ object, crd });
    for (const name of names)
      if (!objects.some(({ metadata }) => metadata.name === name)) selected.notFound.push({ crd, name });
  }
  return selected;
}

/** Skips any subject whose object or kind does not exist. */
async function selectSubjects(inventory: Inventory, subjects: readonly Subject[]): Promise<SelectedResources> {
  const groups = new Set(subjects.map(({ group }) => group));
  const crds = (await inventory.definitions.types((name) => groups.has(groupOfCrdName(name)))) ?? [];
  const ofKinds = crds.flatMap((crd) => {
    const ofKind = subjects.filter(({ group, kind }) => group === crd.spec.group && kind === crd.spec.names.kind);
    return ofKind.length > 0 ? { crd, ofKind } : [];
  });
  const lists = ofKinds.flatMap(({ crd, ofKind }) =>
    [...groupBy(ofKind, ({ namespace }) => namespace)].map(async ([namespace, same]) => {
      const names = new Set(same.map(({ name }) => name));
      const objects = await inventory.objects(crd, { namespace, name: names.size === 1 ? same[0].name : undefined });
      return (objects ?? []).flatMap((object) => (names.has(object.metadata.name) ? { object, crd } : []));
    }),
  );
  return {
    types: ofKinds.map(({ crd, ofKind }) => ({ crd, names: ofKind.map(({ name }) => name) })),
    resources: (await Promise.all(lists)).flat(),
    notFound: [],
  };
}

export function notFoundError(
  { crd, name }: SelectedResources['notFound'][number],
  namespace: string | undefined,
): NotFoundError {
  const where = namespace && isNamespaced(crd) ? ` in namespace ${namespace}; try -n or -A` : '';
  return new NotFoundError(`${crd.metadata.name} "${name}" was not found${where}`);
}
