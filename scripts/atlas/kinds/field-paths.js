// Go's and AWS's names for a field differ from the CRD's only in case, and in an underscore after a keyword.

export const normaliseName = (name) => name.toLowerCase().replaceAll('_', '');

export function findName(names, wanted) {
  return names.includes(wanted) ? wanted : names.find((name) => normaliseName(name) === normaliseName(wanted));
}

/** Steps into the items of lists and the values of maps, down to a node that may have fields of its own. */
export function innermost({ path, schema }) {
  if (schema.items) return innermost({ path: `${path}[]`, schema: schema.items });
  if (typeof schema.additionalProperties === 'object')
    return innermost({ path: `${path}{}`, schema: schema.additionalProperties });
  return { path, schema };
}

/**
 * Finds a Go path, such as Spec.Routes.GatewayID, in a kind's schema. Gives `{path, schema, parent}`, with a path such
 * as spec.routes[].gatewayID, or nothing where the CRD lacks the field.
 */
export function findField({ schema, config }, goPath) {
  const parts = goPath.split('.').filter(Boolean);
  let field = { path: '', schema };
  for (const [index, part] of parts.entries()) {
    const parent = innermost(field);
    const names = Object.keys(parent.schema.properties ?? {});
    const tag = config.fields?.[parts.slice(1, index + 1).join('.')]?.go_tag;
    const name = findName(names, /json:"(\w+)/.exec(tag ?? '')?.[1] ?? part);
    if (!name) return undefined;
    field = { path: parent.path ? `${parent.path}.${name}` : name, schema: parent.schema.properties[name], parent };
  }
  return field;
}

/** The spec fields that generator.yaml configures, each as `{goPath, settings, path, schema, parent}`. */
export function configuredFields(kind) {
  return Object.entries(kind.config.fields ?? {}).flatMap(([goPath, settings]) => {
    const field = settings && !settings.is_read_only && findField(kind, `Spec.${goPath}`);
    return field ? { ...field, goPath, settings } : [];
  });
}

export function isReference(name, schema) {
  return /Refs?$/.test(name) && innermost({ schema }).schema.properties?.from !== undefined;
}

const isSecretAddress = ({ properties = {} }) => Object.keys(properties).sort().join() === 'key,name,namespace';

/** Every field of a spec as `{path, name, schema}`, without the insides of references to objects and Secrets. */
export function listSpecFields(spec, at = 'spec') {
  const holder = innermost({ path: at, schema: spec });
  if (isSecretAddress(holder.schema)) return [];
  return Object.entries(holder.schema.properties ?? {}).flatMap(([name, schema]) => {
    const path = `${holder.path}.${name}`;
    return [{ path, name, schema }, ...(isReference(name, schema) ? [] : listSpecFields(schema, path))];
  });
}
