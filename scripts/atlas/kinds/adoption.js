// What identifies a kind for adoption, read from the two methods that the runtime calls for it.
import { findField } from './field-paths.js';

const ARN_PATH = 'status.ackResourceMetadata.arn';

/** The field that the first assignment in this code sets. */
function fieldSetIn(code, kind) {
  const goPath = /r\.ko\.((?:Spec|Status)\.(?!ACKResourceMetadata =)[\w.]+) = /.exec(code)?.[1];
  return goPath && findField(kind, goPath)?.path;
}

/** Each key that the code looks up in a map. A key is required if an error is returned when it is absent. */
function keysLookedUp(code, map, kind) {
  const lookups = [...code.matchAll(new RegExp(`(\\w+), \\w+ :?= ${map}\\["([^"]+)"\\]`, 'g'))];
  const keys = lookups.map(({ 0: lookup, 1: variable, 2: key, index }, at) => {
    const after = code.slice(index + lookup.length, lookups[at + 1]?.index);
    const required = /^(?:;|\s*if) !\w+ \{\s*return (?!nil)|\} else \{\s*return (?!nil)/.test(after);
    return { key, required, path: fieldSetIn(after, kind), onlyTested: variable === '_' };
  });
  // Where a key's absence leads to the lookup of another, either will do.
  const choices = keys.flatMap(({ key, required, onlyTested }, at) =>
    onlyTested && !required && keys[at + 1] ? [[keys[at + 1].key, key]] : [],
  );
  const insteadOf = new Map(choices);
  const read = new Map(keys.filter(({ onlyTested, required }) => !onlyTested || required).map((one) => [one.key, one]));
  return [...read.values()].map(({ key, required, path }) => ({
    key,
    required: required && !insteadOf.has(key),
    ...(path && { path }),
    ...(insteadOf.has(key) && { insteadOf: insteadOf.get(key) }),
  }));
}

/** The keys of the adoption-fields annotation, or nothing for a release that predates it. */
export function extractAdoptionFields(kind) {
  const method = kind.program.declaration(kind.folder, 'PopulateResourceFromAnnotation');
  return method && keysLookedUp(method.text, 'fields', kind);
}

/** The keys under an AdoptedResource's spec.aws: nameOrID, arn, and additionalKeys.NAME. */
export function extractAdoptedResourceKeys(kind) {
  const code = kind.program.declaration(kind.folder, 'SetIdentifiers')?.text;
  if (code === undefined) return undefined;
  const named = /^.*= &identifier\.NameOrID$/m.exec(code)?.[0];
  const path = named && fieldSetIn(named, kind);
  return [
    ...(code.includes('identifier.NameOrID') ? [{ key: 'nameOrID', required: true, ...(path && { path }) }] : []),
    ...(/\.ARN = identifier\.ARN/.test(code) ? [{ key: 'arn', required: !named, path: ARN_PATH }] : []),
    ...keysLookedUp(code, 'identifier\\.AdditionalKeys', kind).map((one) => ({
      ...one,
      key: `additionalKeys.${one.key}`,
    })),
  ];
}

export function isAdoptable({ config }) {
  return config.is_adoptable !== false;
}
