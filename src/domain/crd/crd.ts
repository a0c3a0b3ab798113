// The shape of a CustomResourceDefinition, and accessors for its schemas.
import { dig, isFields, listAt, own, textAt, type Fields } from '../../lib/values.ts';
import { ownsWithin, specWritesOf, type Write } from '../kube/managed-fields.ts';
import { annotationOf, groupOf, type KubeObject } from '../kube/object.ts';
import type { ResourceType } from '../kube/reader.ts';
import { ITEMS, VALUES, type Path, type Segment } from './path.ts';

export interface Schema extends Fields {
  type?: string;
  format?: string;
  pattern?: string;
  nullable?: boolean;
  default?: unknown;
  enum?: unknown[];
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  not?: Schema;
  'x-kubernetes-preserve-unknown-fields'?: boolean;
  'x-kubernetes-embedded-resource'?: boolean;
  'x-kubernetes-int-or-string'?: boolean;
  'x-kubernetes-list-type'?: string;
  'x-kubernetes-list-map-keys'?: string[];
  'x-kubernetes-validations'?: { rule: string; optionalOldSelf?: boolean }[];
}

export interface CrdVersion extends Fields {
  name: string;
  served?: boolean;
  storage?: boolean;
  schema?: { openAPIV3Schema?: Schema };
}

export interface CrdNames extends Fields {
  kind: string;
  plural: string;
  singular?: string;
  shortNames?: string[];
}

export interface Crd extends KubeObject {
  spec: Fields & { group: string; scope: string; names: CrdNames; versions: CrdVersion[] };
}

/** The annotation with the version of controller-gen that generated a CRD. */
export const GENERATOR_ANNOTATION = 'controller-gen.kubebuilder.io/version';

export function controllerGenVersion(crd: Crd): string | undefined {
  return annotationOf(crd, GENERATOR_ANNOTATION);
}

export function isCrd({ apiVersion, kind }: KubeObject): boolean {
  return kind === 'CustomResourceDefinition' && apiVersion === 'apiextensions.k8s.io/v1';
}

/** Why a CRD from a file is too malformed to use, if it is. CRDs from the API server are already validated. */
export function crdDefect(object: KubeObject): string | undefined {
  const missing = [
    ['metadata', 'name'],
    ['spec', 'group'],
    ['spec', 'scope'],
    ['spec', 'names', 'kind'],
    ['spec', 'names', 'plural'],
    ['spec', 'versions', 0, 'name'],
  ].find((keys) => !textAt(object, ...keys));
  if (missing) return `it has no ${missing.join('.')}`;
  const isWellFormed = listAt(object, 'spec', 'versions').every(
    (version) => textAt(version, 'name') && isSchema(dig(version, 'schema', 'openAPIV3Schema') ?? {}),
  );
  return isWellFormed ? undefined : 'a version or its schema is malformed';
}

function isSchema(value: unknown): boolean {
  if (!isFields(value)) return false;
  const { properties, items, additionalProperties } = value;
  return (
    isListOrAbsent(value.required) &&
    isListOrAbsent(value.enum) &&
    isListOrAbsent(value['x-kubernetes-validations']) &&
    (!properties || Object.values(properties).every(isSchema)) &&
    (!items || isSchema(items)) &&
    (!isFields(additionalProperties) || isSchema(additionalProperties))
  );
}

function isListOrAbsent(value: unknown): boolean {
  return value === undefined || value === null || Array.isArray(value);
}

export function findCrd(crds: readonly Crd[], object: KubeObject): Crd | undefined {
  const group = groupOf(object);
  return crds.find(({ spec }) => spec.names.kind === object.kind && spec.group === group);
}

export function isNamespaced(crd: Crd): boolean {
  return crd.spec.scope !== 'Cluster';
}

export function hasConversionWebhook({ spec }: Crd): boolean {
  return textAt(spec, 'conversion', 'strategy') === 'Webhook';
}

export function schemaOf(crd: Crd, version: string = resourceTypeOf(crd).version): Schema | undefined {
  const found = crd.spec.versions.find(({ name }) => name === version);
  return found && (found.schema?.openAPIV3Schema ?? { 'x-kubernetes-preserve-unknown-fields': true });
}

/** The type to read objects as. Prefers the storage version, if served, because it needs no conversion. */
export function resourceTypeOf({ spec }: Crd): ResourceType {
  const version =
    spec.versions.find(({ served, storage }) => served && storage) ?? spec.versions.find(({ served }) => served);
  return {
    group: spec.group,
    version: (version ?? spec.versions[0])?.name ?? '',
    plural: spec.names.plural,
    kind: spec.names.kind,
  };
}

export function mapValuesOf({ additionalProperties }: Schema): Schema | undefined {
  return typeof additionalProperties === 'object' ? additionalProperties : undefined;
}

export function childSchema(schema: Schema | undefined, segment: Segment): Schema | undefined {
  if (!schema) return undefined;
  if (segment === ITEMS || typeof segment === 'number') return schema.items;
  return (segment === VALUES ? undefined : own(schema.properties, segment)) ?? mapValuesOf(schema);
}

export function schemaAt(schema: Schema | undefined, path: Path): Schema | undefined {
  return path.segments.reduce(childSchema, schema);
}

export function isImmutabilityRule(rule: string): boolean {
  return /^(?:self==oldSelf|oldSelf==self)$/.test(rule.replace(/\s/g, ''));
}

export function isImmutable(schema: Schema | undefined): boolean {
  return schema?.['x-kubernetes-validations']?.some(({ rule }) => isImmutabilityRule(rule)) ?? false;
}

/** Whether a value at this path of an object survives pruning. */
export function keepsField(schema: Schema | undefined, path: Path): boolean {
  let node = schema;
  for (const segment of path.segments) {
    const child = childSchema(node, segment);
    if (!child) return node?.['x-kubernetes-preserve-unknown-fields'] ?? false;
    node = child;
  }
  return node !== undefined;
}

/** The managedFields entries that own the CRD's `spec.versions`, and so its schemas. */
export function schemaWritesOf(crd: Crd): Write[] {
  return specWritesOf(crd).filter((write) => ownsWithin(write, 'versions'));
}

/** Whether this value, or any part of it, may be set only when the object is created. */
export function containsImmutable(value: unknown, schema: Schema | undefined): boolean {
  if (!schema || isImmutable(schema)) return schema !== undefined;
  if (Array.isArray(value)) return value.some((item) => containsImmutable(item, schema.items));
  return (
    isFields(value) && Object.entries(value).some(([key, child]) => containsImmutable(child, childSchema(schema, key)))
  );
}
