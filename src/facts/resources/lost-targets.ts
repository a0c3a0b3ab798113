// Finds the references that once resolved, and whose targets have since been deleted, or are being deleted.
import { valuesAt } from '../../domain/crd/field-path.ts';
import { findAckFinalizer } from '../../domain/ack/lifecycle/conditions.ts';
import type { Controllers } from '../../domain/ack/controller/controller.ts';
import { findKindKnowledge } from '../../domain/ack/atlas/kind-knowledge.ts';
import { groupOfService } from '../../domain/ack/names.ts';
import type { LostTarget } from '../../domain/ack/references/reference-targets.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import { qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { groupBy, remember } from '../../lib/collections.ts';
import { dig, textAt, timeAt } from '../../lib/values.ts';
import { indexByName, type Inventory } from '../cluster/inventory.ts';

/** Limits the search to what is cheap to read. */
interface SearchScope {
  /** The types that the run has already listed in full, in `namespace` or else everywhere. */
  listed: ReadonlySet<Crd>;
  namespace?: string;
  /** The objects that the user named. Only they justify listing another type. */
  named: ReadonlySet<KubeObject>;
}

export async function findLostTargets(
  resources: readonly Resource[],
  inventory: Inventory,
  controllers: () => Promise<Controllers>,
  scope: SearchScope,
): Promise<Map<KubeObject, LostTarget[]>> {
  const lost = new Map<KubeObject, LostTarget[]>();
  for (const [crd, ofKind] of groupBy(resources, (resource) => resource.crd)) {
    const known = findKindKnowledge(crd, (await controllers()).all);
    const managed = ofKind.filter(({ object }) => findAckFinalizer(object));
    for (const { path: fieldPath, target: field } of known?.references ?? []) {
      if (!field || !managed.some(({ object }) => valuesAt(object, fieldPath).length > 0)) continue;
      const group = groupOfService(field.service);
      const targetCrd = await inventory.definitions.findType(field.service, field.kind);
      if (!targetCrd) continue;
      const identifies = [...(known?.adoptionFields ?? []), ...(known?.adoptedResourceKeys ?? [])].some(
        ({ sets, required }) => required && sets && field.twin.describes(sets),
      );
      for (const { object } of managed) {
        for (const [path, value] of valuesAt(object, fieldPath)) {
          const idField = path.parent.child(field.twin.field ?? '');
          // Old controllers stored the resolved value in the spec, so such an object no longer needs its target.
          if (dig(object, ...idField.keys) !== undefined) continue;
          for (const reference of [value].flat()) {
            const name = textAt(reference, 'from', 'name');
            const namespace = textAt(reference, 'from', 'namespace') ?? object.metadata.namespace;
            const isListed = scope.listed.has(targetCrd) && (scope.namespace ?? namespace) === namespace;
            if (!name || !(isListed || scope.named.has(object))) continue;
            const targets = await (isListed
              ? inventory.objectsIfReadable(targetCrd, { namespace: scope.namespace })
              : inventory.relatedObjects(targetCrd, { namespace }));
            const found = targets && indexByName(targets).get(qualifiedName({ namespace, name }));
            const state = targets && targetState(found, inventory.reader.isComplete);
            if (state)
              remember(lost, object, () => []).push({
                path,
                idField,
                target: { kind: field.kind, group, namespace, name },
                state,
                deletedAt: timeAt(found?.metadata, 'deletionTimestamp'),
                identifies,
              });
          }
        }
      }
    }
  }
  return lost;
}

function targetState(target: KubeObject | undefined, isComplete: boolean): LostTarget['state'] | undefined {
  if (!target) return isComplete ? 'gone' : 'not-in-files';
  return target.metadata.deletionTimestamp ? 'being-deleted' : undefined;
}
