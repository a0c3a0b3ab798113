// Makes the references in an exported spec lead to the same AWS resources and Secrets as before.
import { groupBy } from '../../../lib/collections.ts';
import { dig, fieldsAt, textAt, type Fields } from '../../../lib/values.ts';
import type { Path } from '../../crd/path.ts';
import type { KubeObject } from '../../kube/object.ts';
import type { KindKnowledge } from '../atlas/kind-knowledge.ts';
import { readReferencedValue } from '../identity/adoption.ts';
import type { TargetFinder } from '../identity/aws-identity.ts';
import { findReferences } from '../references/reference-targets.ts';
import { findSecretReferences, secretRules } from '../references/secret-references.ts';
import type { Resource } from '../resource.ts';

export interface Relocation {
  isExported: (resource: Resource) => boolean;
  findTarget: TargetFinder;
  /** Where the objects and Secrets of a namespace go. */
  moveNamespace: (namespace: string | undefined) => string | undefined;
}

/**
 * A reference to an object that stays behind becomes the id that it stood for. `unresolved` is a reference for which
 * that id is not known. The object is not changed.
 */
export function relocateSpec(
  object: KubeObject,
  known: KindKnowledge,
  { isExported, findTarget, moveNamespace }: Relocation,
): { spec: Fields; unresolved?: Path } {
  const copy = { spec: structuredClone(fieldsAt(object.spec)) };
  const moveAt = (...keys: (string | number)[]): void => {
    const holder = fieldsAt(copy, ...keys);
    if (holder.namespace) holder.namespace = moveNamespace(textAt(holder, 'namespace'));
  };
  for (const { path } of findSecretReferences(object)) moveAt(...path.keys);

  // A list takes either references or ids, so its items are decided together.
  for (const items of groupBy(findReferences(object.spec), ({ fieldPath }) => String(fieldPath)).values()) {
    const [{ fieldPath }] = items;
    const field = known.references.find(({ path }) => path.describes(fieldPath));
    if (!field) return { ...copy, unresolved: fieldPath };
    const { target } = field;
    const found = items.map(
      ({ name = '', namespace = object.metadata.namespace }) => target && findTarget(target, namespace, name),
    );
    // The controller ignores a field that has no target.
    if (!target || found.every((each) => each && isExported(each))) {
      for (const { path } of items) moveAt(...path.keys, 'from');
      continue;
    }
    const ids = found.map((each) => each && readReferencedValue(each, target));
    const [from, to] = [fieldPath.field, target.twin.keys.at(-1)];
    if (!from || !to || ids.includes(undefined)) return { ...copy, unresolved: fieldPath };
    const parent = fieldsAt(copy, ...fieldPath.parent.keys);
    parent[to] = Array.isArray(dig(parent, from)) ? ids : ids[0];
    delete parent[from];
  }
  return copy;
}

/**
 * The annotation in which rds records the Secret that it last sent. It sets the password again unless that is the one
 * that `spec` names, letter for letter. Empty for other kinds.
 */
export function lastSecretAnnotation(resource: Resource, spec: unknown): Record<string, string> {
  const { recordedIn } = secretRules(resource);
  const [reference] = recordedIn ? findSecretReferences({ ...resource.object, spec }) : [];
  if (!recordedIn || !reference) return {};
  const namespace = textAt({ spec }, ...reference.path.keys, 'namespace') ?? '';
  return { [recordedIn]: `${namespace}/${reference.name}.${reference.key}` };
}
