// Finds siblings: objects that a failing object refers to by a plain name, id or ARN instead of an ACK reference.
import { findOwnAwsNames } from '../../domain/ack/identity/aws-identity.ts';
import { findConditionError } from '../../domain/ack/lifecycle/conditions.ts';
import type { Controllers } from '../../domain/ack/controller/controller.ts';
import { findKindKnowledge } from '../../domain/ack/atlas/kind-knowledge.ts';
import { parseError } from '../../domain/ack/errors/parsed-error.ts';
import { serviceOfGroup } from '../../domain/ack/names.ts';
import { findReferences } from '../../domain/ack/references/reference-targets.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import {
  findNamedServices,
  findDependencies,
  findElsewhere,
  findQuotedIds,
  isDependencyTarget,
  namesToLookUp,
  selectBlamedDependencies,
  type Sibling,
} from '../../domain/ack/errors/siblings.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { subjectKey, subjectOf } from '../../domain/kube/subject.ts';
import { groupBy, remember, uniqueBy } from '../../lib/collections.ts';
import { ofServices } from '../cluster/definitions.ts';
import type { Inventory } from '../cluster/inventory.ts';

/** These kinds of error quote names for other reasons. An IAM denial quotes its role, for example. */
const NOT_ABOUT_A_SIBLING = new Set(['aws-refusal', 'rbac', 'reference', 'adoption', 'already-exists', 'wait']);

/** Lists only the kinds that an error points to, in `namespace` or else everywhere. */
export async function findSiblings(
  resources: readonly Resource[],
  inventory: Inventory,
  controllers: () => Promise<Controllers>,
  namespace: string | undefined,
): Promise<Map<KubeObject, Sibling[]>> {
  const indexes = new Map<Crd, Promise<Map<string, { object: KubeObject }[]>>>();
  const byName = (crd: Crd): Promise<Map<string, { object: KubeObject }[]>> =>
    remember(indexes, crd, async () => {
      const objects = (await inventory.objectsIfReadable(crd, { namespace })) ?? [];
      const names = objects.flatMap((object) =>
        Object.values(findOwnAwsNames({ object, crd }))
          .flat()
          .map((name) => ({ name, object })),
      );
      return groupBy(names, ({ name }) => name);
    });

  const siblings = new Map<KubeObject, Sibling[]>();
  for (const { object, crd } of resources) {
    const error = findConditionError(object)?.text;
    if (!error || object.metadata.deletionTimestamp) continue;
    const { kind, saysNotReady, saysInvalid } = parseError(error);
    if (NOT_ABOUT_A_SIBLING.has(kind) || !(saysNotReady || saysInvalid)) continue;
    const service = serviceOfGroup(crd.spec.group);
    if (!service) continue;
    const references = findKindKnowledge(crd, (await controllers()).all)?.references ?? [];
    const services = [
      service,
      ...references.flatMap(({ target }) => target?.service ?? []),
      ...findNamedServices(object),
    ];
    const types = (await inventory.definitions.types(ofServices(services))) ?? [];
    const crds = groupBy(types, ({ spec }) => serviceOfGroup(spec.group));
    const installedKinds = (owner: string): string[] => crds.get(owner)?.map(({ spec }) => spec.names.kind) ?? [];
    const dependencies = findDependencies(object, service, references, installedKinds);
    const matches: Sibling[] = [];
    for (const dependency of selectBlamedDependencies(error, dependencies)) {
      const target = crds.get(dependency.kind.service)?.find(({ spec }) => spec.names.kind === dependency.kind.kind);
      if (!target) continue;
      const index = await byName(target);
      const targets = namesToLookUp(dependency.value)
        .flatMap((name) => index.get(name) ?? [])
        .map((named) => named.object)
        .filter(
          (other) =>
            subjectKey(subjectOf(other)) !== subjectKey(subjectOf(object)) &&
            isDependencyTarget(dependency, object, other),
        );
      const found = targets.find(({ metadata }) => metadata.namespace === object.metadata.namespace) ?? targets[0];
      if (found) matches.push({ ...dependency, found: { object: found, crd: target } });
    }
    // An id that AWS cannot find may belong to an object in another region or account, named plainly or by reference.
    const ids = parseError(error).saysNotFound ? findQuotedIds(error) : [];
    const referenced = findReferences(ids.length > 0 ? object.spec : {}).flatMap(({ path, fieldPath, name }) => {
      const target = references.find((field) => field.path.describes(fieldPath))?.target;
      return target ? ids.map((value) => ({ path, value, kind: target, name })) : [];
    });
    for (const use of [...dependencies.filter(({ value }) => ids.includes(value)), ...referenced]) {
      const target = crds.get(use.kind.service)?.find(({ spec }) => spec.names.kind === use.kind.kind);
      const other = target && (await byName(target)).get(use.value)?.[0]?.object;
      if (!other || ('name' in use && use.name !== other.metadata.name)) continue;
      const found = { object: other, crd: target };
      const elsewhere = findElsewhere(object, found);
      if (elsewhere) matches.push({ path: use.path, value: use.value, kind: use.kind, found, elsewhere });
    }
    const distinct = uniqueBy(matches, ({ found }) => found.object);
    if (distinct.length > 0) siblings.set(object, distinct);
  }
  return siblings;
}
