import { entriesOf, textAt } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import type { KubeObject } from '../../kube/object.ts';

export interface SecretReference {
  path: Path;
  namespace?: string;
  name: string;
  key: string;
}

const PARTS = new Set<unknown>(['namespace', 'name', 'key']);

/** ACK names a Secret's value as `{namespace, name, key}`. The namespace defaults to the object's own. */
export function findSecretReferences({ spec, metadata }: KubeObject): SecretReference[] {
  const within = (value: unknown, path: Path): SecretReference[] => {
    const [name, key] = [textAt(value, 'name'), textAt(value, 'key')];
    if (name && key && entriesOf(value).every(([part]) => PARTS.has(part)))
      return [{ path, namespace: textAt(value, 'namespace') ?? metadata.namespace, name, key }];
    return entriesOf(value).flatMap(([field, inner]) => within(inner, path.child(field)));
  };
  return within(spec, Path.of('spec'));
}
