// Finds the file and line in a Kustomize overlay that set a field of a built object.
import { dig, isFields, sameValue, textAt } from '../../lib/values.ts';
import { keysOfPointer } from '../crd/patch.ts';
import type { Key } from '../crd/path.ts';
import { groupOf, type KubeObject } from '../kube/object.ts';
import type { LocatedValue, SourceLocation } from './manifests.ts';

/** A strategic merge patch, or one operation of a JSON patch. */
export interface OverlayPatch extends LocatedValue {
  target?: unknown;
  /** For a replacement: the path that it writes, such as `spec.tags.[key=team].value`. */
  replaces?: string;
}

/** A kustomization's namespace, common labels and common annotations, expressed as patches. */
export function listMetadataPatches(kustomization: LocatedValue): OverlayPatch[] {
  return Object.entries({ commonAnnotations: 'annotations', commonLabels: 'labels', namespace: 'namespace' }).map(
    ([field, part]) => ({
      value: { metadata: { [part]: dig(kustomization.value, field) ?? undefined } },
      locate: (keys) => kustomization.locate([field, ...keys.slice(2)]),
    }),
  );
}

/** The document that a built object came from. An overlay may have put a prefix and a suffix around its name. */
export function findSourceDocument(built: KubeObject, documents: readonly LocatedValue[]): LocatedValue | undefined {
  const readName = ({ value }: LocatedValue): string => textAt(value, 'metadata', 'name') ?? '';
  const ofKind = documents.filter(
    ({ value }) => textAt(value, 'kind') === built.kind && textAt(value, 'apiVersion') === built.apiVersion,
  );
  const namespaceScore = ({ value }: LocatedValue): number =>
    Number(textAt(value, 'metadata', 'namespace') === built.metadata.namespace);
  const byName = ofKind
    .filter((each) => built.metadata.name.includes(readName(each)))
    .sort((a, b) => readName(b).length - readName(a).length || namespaceScore(b) - namespaceScore(a));
  return byName[0] ?? ofKind[0];
}

/** `patches` must be in the order in which they are applied. The last patch that set the field is reported. */
export function locatorInOverlay(
  built: KubeObject,
  source: LocatedValue,
  patches: readonly OverlayPatch[],
): LocatedValue['locate'] {
  const originalName = textAt(source.value, 'metadata', 'name') ?? built.metadata.name;
  return (keys, part) => {
    const value = dig(built, ...keys);
    for (const patch of patches.toReversed()) {
      // Skip a replacement if the source document already has this key or value.
      if (
        patch.replaces !== undefined &&
        (part === 'key' ? dig(source.value, ...keys) !== undefined : sameValue(dig(source.value, ...keys), value))
      )
        continue;
      const location = appliesTo(patch, built, originalName) ? locateInPatch(patch, keys, value) : undefined;
      if (location) return location;
    }
    return source.locate(keys, part);
  };
}

function appliesTo({ target, value }: OverlayPatch, built: KubeObject, originalName: string): boolean {
  const [kind, name] = target
    ? [textAt(target, 'kind'), textAt(target, 'name')]
    : [textAt(value, 'kind'), textAt(value, 'metadata', 'name')];
  const group = textAt(target, 'group');
  // A target may be a regular expression. Accept any of those, since the patch's value must match as well.
  const fits = (wanted: string | undefined, ...names: string[]): boolean =>
    wanted === undefined || /[*+|?[]/.test(wanted) || names.includes(wanted);
  const isRenamedFrom = name !== undefined && name.includes(originalName) && built.metadata.name.includes(name);
  return (
    fits(kind, built.kind) &&
    fits(group, groupOf(built)) &&
    (isRenamedFrom || fits(name, originalName, built.metadata.name))
  );
}

function locateInPatch(patch: OverlayPatch, keys: readonly Key[], value: unknown): SourceLocation | undefined {
  if (patch.replaces !== undefined) {
    const steps = patch.replaces.match(/\[[^\]]*\]|[^.]+/g) ?? [];
    const fits = (step: string, key: Key | undefined): boolean =>
      step.replace(/^\[|\]$/g, '') === String(key) || (typeof key === 'number' && /[*=]/.test(step));
    return value !== undefined && steps.every((step, index) => fits(step, keys[index])) ? patch.locate([]) : undefined;
  }
  const pointer = textAt(patch.value, 'op') && textAt(patch.value, 'path');
  if (!pointer)
    return producesValue(dig(patch.value, ...keys), value) && !isIdentifyingField(keys)
      ? patch.locate(keys)
      : undefined;
  const at = keysOfPointer(pointer);
  const isPrefix = at.every(
    (key, index) => String(key) === String(keys[index]) || (key === '-' && typeof keys[index] === 'number'),
  );
  if (!isPrefix) return undefined;
  const rest = keys.slice(at.length);
  if (textAt(patch.value, 'op') === 'remove') return value === undefined ? patch.locate(['path']) : undefined;
  if (!producesValue(dig(patch.value, 'value', ...rest), value)) return undefined;
  return patch.locate(rest.length > 0 || isFields(value) ? ['value', ...rest] : ['path']);
}

/** In a patch, null removes a field, and a map may set only some of the keys. */
function producesValue(given: unknown, value: unknown): boolean {
  if (given === undefined) return false;
  return given === null ? value === undefined : (isFields(given) && isFields(value)) || sameValue(given, value);
}

/** A patch repeats these fields only to identify its target, so it is not their origin. */
function isIdentifyingField(keys: readonly Key[]): boolean {
  return ['', 'apiVersion', 'kind', 'metadata', 'metadata.name', 'spec'].includes(keys.join('.'));
}
