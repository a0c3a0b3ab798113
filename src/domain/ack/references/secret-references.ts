import { isFields, textAt } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import type { KubeObject } from '../../kube/object.ts';

export interface SecretReference {
  path: Path;
  namespace?: string;
  name: string;
  key: string;
}

const PARTS = ['namespace', 'name', 'key'];

/** ACK names a Secret's value as `{namespace, name, key}`. The namespace defaults to the object's own. */
export function findSecretReferences({ spec, metadata }: KubeObject): SecretReference[] {
  const within = (value: unknown, path: Path): SecretReference[] => {
    if (Array.isArray(value)) return value.flatMap((item, index) => within(item, path.child(index)));
    if (!isFields(value)) return [];
    const [name, key] = [textAt(value, 'name'), textAt(value, 'key')];
    if (name && key && Object.keys(value).every((part) => PARTS.includes(part)))
      return [{ path, namespace: textAt(value, 'namespace') ?? metadata.namespace, name, key }];
    return Object.entries(value).flatMap(([field, inner]) => within(inner, path.child(field)));
  };
  return within(spec, Path.of('spec'));
}
