// How a controller can adopt an existing AWS resource, and which keys identify that resource.
import { tryParseJson } from '../../../lib/json.ts';
import { likelySpelling } from '../../../lib/spelling.ts';
import { entriesOf, isFields, own, textAt } from '../../../lib/values.ts';
import type { Path } from '../../crd/path.ts';
import { annotationOf, type KubeObject } from '../../kube/object.ts';
import type { AdoptionKey, ReferenceTarget } from '../atlas/kinds.ts';
import { findRunningKnowledge, type KindKnowledge } from '../atlas/kind-knowledge.ts';
import { ADOPTION_FIELDS, adoptionPolicyOf, wasAdopted } from '../lifecycle/annotations.ts';
import { findAckFinalizer } from '../lifecycle/conditions.ts';
import type { Link } from '../references/reference-targets.ts';
import type { ManagedResource, Resource } from '../resource.ts';
import { inferRuntimeRange, runtimeSupport, featureSupport } from '../controller/runtime.ts';

/** `none` means that the controller's version cannot adopt the kind. */
export type AdoptionMethod = 'annotation' | 'adopted-resource' | 'none';

export interface AdoptionSupport {
  method: AdoptionMethod;
  /** The controller ignores the annotations until its ResourceAdoption gate is turned on. */
  gateOff: boolean;
  /** Empty if the atlas of ACK's releases lacks the kind. */
  keys: AdoptionKey[];
  known?: KindKnowledge;
}

/** Assumes adoption by annotation, as in every recent release, unless the running version is proven to lack it. */
export function findAdoptionSupport(resource: ManagedResource): AdoptionSupport {
  const { object, owner } = resource;
  const known = findRunningKnowledge(resource);
  const runtime = inferRuntimeRange(object, owner);
  const none: AdoptionSupport = { method: 'none', gateOff: false, keys: [], known };
  if (known?.exact && !known.adoptable) return none;
  if (runtimeSupport('adoption-by-annotation', runtime) !== 'ignored') {
    const gateOff = featureSupport('adoption-by-annotation', resource) === 'ignored';
    return { method: 'annotation', gateOff, keys: known?.adoptionFields ?? [], known };
  }
  const keys = known?.adoptedResourceKeys ?? [];
  return keys.length > 0 && runtimeSupport('adopted-resource', runtime) === 'works'
    ? { ...none, method: 'adopted-resource', keys }
    : none;
}

/** The required keys that are not among `given`, and that no given key replaces. */
export function missingKeys(keys: readonly AdoptionKey[], given: readonly string[]): string[] {
  const covered = [...given, ...keys.flatMap(({ key, insteadOf }) => (given.includes(key) && insteadOf) || [])];
  return keys.flatMap(({ key, required }) => (required && !covered.includes(key) ? key : []));
}

/** The value that the controller reads from a reference's target. */
export function readReferencedValue({ object }: Resource, { reads }: ReferenceTarget): string | undefined {
  // `reads` has Go names, which differ from the fields' only in letter case.
  const child = (parent: unknown, name: string): unknown =>
    entriesOf(parent).find(([key]) => String(key).toLowerCase() === name)?.[1];
  return textAt(reads.toLowerCase().split('.').reduce(child, object));
}

/** A field's value. If a `...Ref` field fills it in, reads it from the reference's target, as the controller does. */
function resolveField(path: Path, object: KubeObject, links: readonly Link[]): string | undefined {
  const { field, found } = links.find((link) => link.field?.twin.describes(path)) ?? {};
  return (
    textAt(object, ...path.keys) ?? (field && typeof found === 'object' ? readReferencedValue(found, field) : undefined)
  );
}

/** Parses an adoption-fields annotation. Undefined if the controller would reject it. */
export function parseAdoptionFields(annotation: string): Record<string, string> | undefined {
  const parsed = tryParseJson(annotation);
  const isValid = isFields(parsed) && Object.values(parsed).every((value) => typeof value === 'string');
  return isValid ? (parsed as Record<string, string>) : undefined;
}

/** The values that the object's adoption-fields annotation gives for the keys. */
export function keyValuesFromAnnotation(object: KubeObject, keys: readonly AdoptionKey[]): Record<string, string> {
  const annotation = annotationOf(object, ADOPTION_FIELDS);
  return annotation === undefined ? {} : correctKeySpelling(parseAdoptionFields(annotation) ?? {}, keys).values;
}

/** The keys' values from the spec and status. An alternative key is dropped if the key it replaces has a value. */
export function keyValuesFromObject(
  object: KubeObject,
  keys: readonly AdoptionKey[],
  links: readonly Link[] = [],
): Record<string, string> {
  const values = Object.fromEntries(
    keys.flatMap(({ key, sets }) => {
      const value = sets && resolveField(sets, object, links);
      return value ? [[key, value]] : [];
    }),
  );
  for (const { key, insteadOf } of keys) if (insteadOf && own(values, insteadOf)) delete values[key];
  return values;
}

/** Corrects misspelt keys. `strays` are the given keys that resemble none of the kind's adoption keys. */
export function correctKeySpelling(
  given: Readonly<Record<string, string>>,
  keys: readonly AdoptionKey[],
): { values: Record<string, string>; strays: string[] } {
  const names = keys.map(({ key }) => key);
  const unused = names.filter((name) => !Object.hasOwn(given, name));
  const entries = Object.entries(given).map(([key, value]) => ({
    key,
    value,
    meant: names.includes(key) ? key : likelySpelling(key, unused),
  }));
  return {
    values: Object.fromEntries(entries.flatMap(({ meant, value }) => (meant ? [[meant, value]] : []))),
    strays: entries.flatMap(({ meant, key }) => (meant ? [] : key)),
  };
}

/** The object has the adopt policy, its controller obeys that, and the adoption has not happened. */
export function isAwaitingAdoption(resource: ManagedResource): boolean {
  const { object } = resource;
  if (adoptionPolicyOf(object) !== 'adopt' || findAckFinalizer(object) || object.metadata.deletionTimestamp)
    return false;
  return obeysAdoptionAnnotations(resource);
}

export function obeysAdoptionAnnotations(resource: ManagedResource): boolean {
  const { method, gateOff } = findAdoptionSupport(resource);
  return method === 'annotation' && !gateOff;
}

/** The controller sets the `adopted` annotation with its finalizer. In a manifest, it makes ACK skip the adoption. */
export const isWronglyMarkedAdopted = (resource: ManagedResource): boolean =>
  wasAdopted(resource.object) && isAwaitingAdoption(resource);
