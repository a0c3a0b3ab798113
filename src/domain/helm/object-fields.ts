// Flattens a release's objects into paths and values, normalised as the API server would, so that they can be compared.
import { isEmpty, isFields, textAt } from '../../lib/values.ts';
import { qualifiedName, type KubeObject } from '../kube/object.ts';

/** Values by path, such as `spec.template.spec.containers[controller].env[AWS_REGION].value`. */
export type ObjectFields = ReadonlyMap<string, unknown>;
/** The fields of each object in a Helm release, keyed by `nameOfObject`. */
export type ReleaseFields = ReadonlyMap<string, ObjectFields>;

/** Ignored fields: those that Helm and the API server set themselves, and labels that only give the version. */
const BOOKKEEPING =
  /^(?:status|metadata\.(?:name|namespace|uid|resourceVersion|generation|creationTimestamp|managedFields|selfLink)|metadata\.annotations\.(?:meta\.helm\.sh\/.*|deployment\.kubernetes\.io\/revision)|metadata\.labels\.app\.kubernetes\.io\/managed-by|.*\.labels\.(?:helm\.sh\/chart|app\.kubernetes\.io\/version))$/;
const RELEASE_TAG = /(?<=-controller):v?\d+\.\d+\.\d+$/;

export function namespaceOfObject({ kind, metadata }: KubeObject, releaseNamespace: string): string | undefined {
  return /^(?:Cluster|CustomResourceDefinition$)/.test(kind) ? undefined : (metadata.namespace ?? releaseNamespace);
}

export function nameOfObject(object: KubeObject, releaseNamespace: string): string {
  const namespace = namespaceOfObject(object, releaseNamespace);
  return `${object.kind} ${qualifiedName({ namespace, name: object.metadata.name })}`;
}

export function flattenRelease(objects: readonly KubeObject[], namespace: string): ReleaseFields {
  return new Map(objects.map((object) => [nameOfObject(object, namespace), flattenObject(object)]));
}

/** Drops the controller image's version tag. A list counts as one field, unless its items have names. */
export function flattenObject(object: KubeObject): ObjectFields {
  const fields = new Map<string, unknown>();
  const visit = (value: unknown, path: string): void => {
    if (value === undefined || isEmpty(value) || BOOKKEEPING.test(path)) return;
    if (isFields(value)) for (const [key, child] of Object.entries(value)) visit(child, path ? `${path}.${key}` : key);
    else if (path.endsWith('.env') && Array.isArray(value))
      // If a variable is listed twice, the last one wins. Helm 3 also reorders duplicates, so key them by name.
      for (const [name, item] of new Map(value.map((each) => [textAt(each, 'name'), each])))
        visit(item, `${path}[${name}]`);
    else if (isNamedList(value)) for (const item of value) visit(item, `${path}[${textAt(item, 'name')}]`);
    else if (typeof value === 'string' && path.endsWith('.image')) fields.set(path, value.replace(RELEASE_TAG, ''));
    else fields.set(path, /\.resources\.(?:limits|requests)\./.test(path) ? parseQuantity(value) : value);
  };
  visit(object, '');
  return fields;
}

function isNamedList(value: unknown): value is unknown[] {
  const names = new Set(Array.isArray(value) ? value.map((item) => textAt(item, 'name')) : [undefined]);
  return Array.isArray(value) && !names.has(undefined) && names.size === value.length;
}

/** Converts a quantity to thousandths, because the API server rewrites 1024Mi as 1Gi, and 0.5 as 500m. */
function parseQuantity(value: unknown): unknown {
  const [, digits, prefix = '', binary] = /^([\d.]+(?:e\d+)?)([mkKMGTP]?)(i?)$/.exec(String(value)) ?? [];
  const power = prefix === 'm' ? -1 : prefix ? 'KMGTP'.indexOf(prefix.toUpperCase()) + 1 : 0;
  return digits ? Math.round(Number(digits) * (binary ? 1024 : 1000) ** power * 1000) : value;
}

/** The spec paths that a field manager owns, given its `f:spec` as JSON. An unnamed item counts as its whole list. */
export function ownedSpecFields(spec: string): string[] {
  const pathsIn = (node: unknown, path: string): string[] => {
    const children = Object.entries(isFields(node) ? node : {}).filter(([key]) => key !== '.');
    if (children.length === 0) return [path];
    return children.flatMap(([key, child]) => {
      if (key.startsWith('f:')) return pathsIn(child, `${path}.${key.slice(2)}`);
      const name = /^k:\{"name":"([^"]*)"\}$/.exec(key)?.[1];
      return name === undefined ? path : pathsIn(child, `${path}[${name}]`);
    });
  };
  return pathsIn(JSON.parse(spec), 'spec');
}

export function isWithin(path: string, parent: string): boolean {
  return path.startsWith(parent) && /^(?:$|[.[])/.test(path.slice(parent.length));
}
