import { readDataYaml } from '#data';
import { entriesOf, own, textAt } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import type { DataKeys } from '../../kube/data-keys.ts';
import { annotationOf, type KubeObject } from '../../kube/object.ts';
import { featureSupport } from '../controller/runtime.ts';
import { serviceOfGroup } from '../names.ts';
import type { ManagedResource, Resource } from '../resource.ts';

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
    return entriesOf(value).flatMap(([field, inner]) =>
      typeof inner === 'object' ? visit(inner, path.child(field)) : [],
    );
  };
  return visit(spec, Path.of('spec'));
}

/** The references, each with the namespace in which the object's controller looks. */
export function resolveSecretReferences(resource: ManagedResource): SecretReference[] {
  const references = findSecretReferences(resource.object);
  if (references.length === 0 || featureSupport('secret-in-own-namespace', resource) !== 'ignored') return references;
  return references.map((reference) => ({
    ...reference,
    namespace: textAt(resource.object, ...reference.path.keys, 'namespace') ?? 'default',
  }));
}

export const findSecretReferenceAt = (path: Path, object: KubeObject): SecretReference | undefined =>
  findSecretReferences(object).find((reference) => reference.path.describes(path));

export interface SecretRules {
  resentOn?: 'update' | 'reference' | 'nothing';
  recordedIn?: string;
  harmless?: string;
  caution?: string;
  outputs?: string[];
}

/** data/secret-fields.yaml documents the rules. */
export function secretRules({ object, crd: { spec } }: Resource): SecretRules {
  const table = readDataYaml<Record<string, SecretRules>>('secret-fields.yaml');
  const rules = own(table, `${serviceOfGroup(spec.group)} ${spec.names.kind}`) ?? {};
  // Releases from before the annotation do not notice a new reference.
  return rules.recordedIn && !annotationOf(object, rules.recordedIn) ? { ...rules, resentOn: undefined } : rules;
}

export interface ReferencedSecret extends SecretReference {
  /** `unknown` if its metadata could not be read. */
  secret: DataKeys | 'absent' | 'unknown';
  /** The controller writes the key, so the key need not exist. */
  isOutput: boolean;
  /** For an absent Secret that an error is about: the other namespaces that have one of its name. */
  foundIn?: string[];
}

export type SecretState = 'no-secret' | 'no-key' | 'present' | 'unknown';

export function stateOfSecret({ secret, key, isOutput }: ReferencedSecret): SecretState {
  if (typeof secret === 'string') return secret === 'absent' ? 'no-secret' : 'unknown';
  if (isOutput || secret.keys?.includes(key)) return 'present';
  return secret.keys ? 'no-key' : 'unknown';
}
