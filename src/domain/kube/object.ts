import { isFields, textAt, type Fields } from '../../lib/values.ts';

export interface Metadata extends Fields {
  name: string;
  namespace?: string;
}

export interface KubeObject extends Fields {
  apiVersion: string;
  kind: string;
  metadata: Metadata;
}

export function asObject(value: unknown): KubeObject | undefined {
  const apiVersion = textAt(value, 'apiVersion');
  const kind = textAt(value, 'kind');
  if (!isFields(value) || !apiVersion || !kind) return undefined;
  const metadata = {
    ...(isFields(value.metadata) ? value.metadata : {}),
    name: textAt(value, 'metadata', 'name') ?? textAt(value, 'metadata', 'generateName') ?? '',
    namespace: textAt(value, 'metadata', 'namespace'),
  };
  return { ...value, apiVersion, kind, metadata };
}

export function groupOf({ apiVersion }: { apiVersion: string }): string {
  return apiVersion.includes('/') ? apiVersion.slice(0, apiVersion.indexOf('/')) : '';
}

export function versionOf({ apiVersion }: { apiVersion: string }): string {
  return apiVersion.slice(apiVersion.indexOf('/') + 1);
}

export function labelOf(object: { metadata?: unknown } | undefined, key: string): string | undefined {
  return textAt(object?.metadata, 'labels', key);
}

export function annotationOf(object: { metadata?: unknown } | undefined, key: string): string | undefined {
  return textAt(object?.metadata, 'annotations', key);
}

/** Reads the fields directly for speed, because every check calls this for every object. */
export function findCondition({ status }: KubeObject | { status: unknown }, type: string): Fields | undefined {
  if (!isFields(status) || !Array.isArray(status.conditions)) return undefined;
  for (const condition of status.conditions as unknown[])
    if (isFields(condition) && condition.type === type) return condition;
  return undefined;
}

/** `namespace/name`, or the name of a cluster-scoped object. */
export function qualifiedName({ namespace, name }: { namespace?: string; name: string }): string {
  return namespace ? `${namespace}/${name}` : name;
}

export function isSystemNamespace(namespace = ''): boolean {
  return ['kube-system', 'kube-public', 'kube-node-lease'].includes(namespace);
}
