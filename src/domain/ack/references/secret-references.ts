import { entriesOf, textAt } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import type { KubeObject } from '../../kube/object.ts';

export interface SecretReference {
  path: Path;
  namespace?: string;
  name: string;
  key: string;
}

const REFERENCE_KEYS = new Set<unknown>(['namespace', 'name', 'key']);

/** ACK refers to a Secret's value as `{namespace, name, key}`. The namespace defaults to the object's namespace. */
export function findSecretReferences({ spec, metadata }: KubeObject): SecretReference[] {
  const visit = (value: unknown, path: Path): SecretReference[] => {
    const [name, key] = [textAt(value, 'name'), textAt(value, 'key')];
    if (name && key && entriesOf(value).every(([part]) => REFERENCE_KEYS.has(part)))
      return [{ path, namespace: textAt(value, 'namespace') ?? metadata.namespace, name, key }];
    return entriesOf(value).flatMap(([field, inner]) => visit(inner, path.child(field)));
  };
  return visit(spec, Path.of('spec'));
}
