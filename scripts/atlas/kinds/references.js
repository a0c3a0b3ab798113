// Each reference field of a kind, with its target and its plain twin.
import { configuredFields, listSpecFields, normaliseName, isReference } from './field-paths.js';

const GENERATED =
  /^(?:resolveReference|ResolveReferences|ClearResolvedReferences|validateReferenceFields|hasNonNilReferences|newResourceDelta)/;

/** The generator drops the twin's ending (Id, Name, Arn), and for a list makes the rest singular. */
function referenceBeside(twin) {
  const name = normaliseName(twin.goPath.split('.').at(-1));
  const stems = [name.replace(/(?:id|name|arn)s?$/, ''), name];
  const spellings = stems.flatMap((stem) =>
    twin.schema.items
      ? [stem, stem.replace(/s$/, ''), stem.replace(/es$/, ''), stem.replace(/ies$/, 'y')].map((one) => `${one}refs`)
      : `${stem}ref`,
  );
  const siblings = Object.entries(twin.parent.schema.properties)
    .filter(([sibling, schema]) => isReference(sibling, schema))
    .map(([sibling]) => sibling);
  return spellings.flatMap((spelling) => siblings.filter((sibling) => normaliseName(sibling) === spelling))[0];
}

function resolvedReferences(kind) {
  return configuredFields(kind).flatMap((twin) => {
    const target = twin.settings.references;
    const name = target && referenceBeside(twin);
    if (!name) return [];
    return {
      path: `${twin.parent.path}.${name}`,
      twin: twin.path,
      service: target.service_name || kind.service,
      kind: target.resource,
      reads: target.path ?? '',
      ...(target.skip_resource_state_validations && { anyState: true }),
    };
  });
}

/**
 * A structure that two fields share gets its reference field in both places, but only the configured one is resolved.
 * The other is given with no target, unless a hook mentions it and reads a `From`, and so may resolve it by hand.
 */
export function extractReferences(kind) {
  const resolved = resolvedReferences(kind);
  const isInHooks = (name) =>
    kind.program
      .declarationsIn(kind.folder)
      .some(
        (code) =>
          !GENERATED.test(code.name) &&
          /\.From\b/.test(code.text) &&
          new RegExp(`\\.${normaliseName(name)}\\b`, 'i').test(code.text),
      );
  const ignored = listSpecFields(kind.schema.properties?.spec ?? {}).filter(
    ({ path, name, schema }) =>
      isReference(name, schema) && !resolved.some((one) => one.path === path) && !isInHooks(name),
  );
  return [...resolved, ...ignored.map(({ path }) => ({ path }))];
}
