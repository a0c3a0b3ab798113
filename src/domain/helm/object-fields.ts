// Flattens a release's objects into paths and values, normalised as the API server would, so that they can be compared.
import { isEmpty, isFields, textAt } from '../../lib/values.ts';
import { qualifiedName, type KubeObject } from '../kube/object.ts';

/** Values by path, such as `spec.template.spec.containers[controller].env[AWS_REGION].value`. */
export type ObjectFields = ReadonlyMap<string, unknown>;
/** By the name that `nameOfObject` gives. */
export type ReleaseFields = ReadonlyMap<string, ObjectFields>;

/** Fields that Helm and the API server write by themselves, and labels that only give the version. */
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

/** Leaves out the controller's version. A list is one field, unless its items have names. */
export function flattenObject(object: KubeObject): ObjectFields {
  const fields = new Map<string, unknown>();
  const visit = (value: unknown, path: string): void => {
    if (value === undefined || isEmpty(value) || BOOKKEEPING.test(path)) return;
    if (isFields(value)) for (const [key, child] of Object.entries(value)) visit(child, path ? `${path}.${key}` : key);
    else if (path.endsWith('.env') && Array.isArray(value))
      // If a variable is listed twice the last one counts, and Helm 3 moves the two together.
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

/** The API server rewrites a quantity: 1024Mi as 1Gi, and 0.5 as 500m. */
function parseQuantity(value: unknown): unknown {
  const [, digits, prefix = '', binary] = /^([\d.]+(?:e\d+)?)([mkKMGTP]?)(i?)$/.exec(String(value)) ?? [];
  const power = prefix === 'm' ? -1 : prefix ? 'KMGTP'.indexOf(prefix.toUpperCase()) + 1 : 0;
  return digits ? Math.round(Number(digits) * (binary ? 1024 : 1000) ** power * 1000) : value;
}

/** The fields of the spec that a manager owns, from the JSON of its `f:spec`. An item with no name counts as its whole list. */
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
