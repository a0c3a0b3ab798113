// Finds and validates a kustomization.yaml, and applies the edits that Argo CD or Flux makes to it.
import { basename, join, resolve } from 'node:path';
import type { Key } from '../../domain/crd/path.ts';
import type { LocatedValue, SourceLocation } from '../../domain/repository/manifests.ts';
import { exists, isFolder } from '../../io/repository/tree.ts';
import { dig, fieldsAt, isFields, listAt } from '../../lib/values.ts';

const NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];
/** The fields that never refer to a file, and so are safe to copy unchanged. */
export const PLAIN_FIELDS =
  /^(?:apiVersion|kind|metadata|namespace|namePrefix|nameSuffix|commonLabels|labels|commonAnnotations|images|imageTags|replicas|vars|generatorOptions|sortOptions)$/i;
const LIST_FIELDS =
  /^(?:resources|bases|components|(?:configMap|secret)Generator|patches(?:StrategicMerge|Json6902)?|replacements|configurations|crds|generators|transformers|validators|helmCharts|helmChartInflationGenerator|buildMetadata)$/;
const FIELDS = new RegExp(`${PLAIN_FIELDS.source}|${LIST_FIELDS.source}|^(?:openapi|helmGlobals)$`, 'i');
const REMOTE = /^[a-z][\w+.-]*:\/\/|^git[@:]|^[\w-]+(?:\.[\w-]+)+[/:]/i;

export function isKustomizationFile(file: string): boolean {
  return NAMES.includes(basename(file));
}

export function findKustomizationFiles(folder: string): string[] {
  return NAMES.map((name) => join(folder, name)).filter((file) => exists(file) && !isFolder(file));
}

/** Finds what Kustomize would reject. Only a sanitised copy is built, so the build itself would miss these errors. */
export function findSyntaxErrors(kustomization: LocatedValue): { location: SourceLocation; why: string }[] {
  const errors: { location: SourceLocation; why: string }[] = [];
  const reject = (keys: Key[], why: string): unknown => errors.push({ location: kustomization.locate(keys), why });
  for (const [field, value] of Object.entries(fieldsAt(kustomization.value))) {
    if (!FIELDS.test(field)) reject([field], `kustomize has no field ${field}`);
    else if (LIST_FIELDS.test(field) && !Array.isArray(value ?? [])) reject([field], `${field} must be a list`);
    else if (!LIST_FIELDS.test(field) && new RegExp(LIST_FIELDS, 'i').test(field))
      reject([field], `${field} is read only in its usual case`);
  }
  for (const [index, patch] of listAt(kustomization.value, 'patches').entries()) {
    if (!isFields(patch)) reject(['patches', index], 'a patch must have a path or a patch field');
    for (const field of Object.keys(fieldsAt(patch)).filter((each) => !/^(?:path|patch|target|options)$/.test(each)))
      reject(['patches', index, field], `a patch has no field ${field}`);
  }
  return errors;
}

/** As `kustomize edit` does: lists are added to, maps are merged, and anything else is replaced. */
export function applyEdits(original: LocatedValue, edits: LocatedValue, folder: string): LocatedValue {
  const merged = Object.entries(fieldsAt(edits.value)).map(([field, added]) => {
    const existing = dig(original.value, field);
    // Argo CD and Flux can be told to ignore a missing component, so drop any that does not exist.
    const isUsable = (item: unknown): boolean =>
      field !== 'components' || REMOTE.test(String(item)) || exists(resolve(folder, String(item)));
    if (Array.isArray(added)) return [field, [...listAt(existing), ...added.filter(isUsable)]] as const;
    return [field, isFields(added) && isFields(existing) ? { ...existing, ...added } : added] as const;
  });
  return {
    value: { ...fieldsAt(original.value), ...Object.fromEntries(merged) },
    locate: (keys, part) => {
      const [field = '', key, ...rest] = keys;
      const at = typeof key === 'number' ? [field, key - listAt(original.value, field).length, ...rest] : keys;
      return dig(edits.value, ...at.slice(0, 2)) === undefined ? original.locate(keys, part) : edits.locate(at, part);
    },
  };
}

export function isRemote(name: string, folder: string): boolean {
  return REMOTE.test(name) && !exists(resolve(folder, name));
}
