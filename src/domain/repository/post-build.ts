// What a deployer does to objects once it has built them: Flux's variables, common metadata, and a default namespace.
import { dig, fieldsAt, isFields, listAt, mapTexts, own, textAt, type Fields } from '../../lib/values.ts';
import { annotationOf, asObject, labelOf } from '../kube/object.ts';
import { withDefaultNamespace, type LocatedValue, type Lookup, type RepoManifest } from './manifests.ts';

export interface Variables {
  known: Fields;
  /** References to the ConfigMaps and Secrets that define more variables, but could not be read. */
  elsewhere: unknown[];
}

export function readVariables(postBuild: unknown, lookUp: Lookup): Variables {
  const sources = listAt(postBuild, 'substituteFrom').map((from) => ({
    from,
    map: textAt(from, 'kind') === 'ConfigMap' ? lookUp('ConfigMap', textAt(from, 'name')) : undefined,
  }));
  const layers = [...sources.map(({ map }) => map?.object.data), dig(postBuild, 'substitute')];
  return {
    known: Object.fromEntries(layers.filter(isFields).flatMap((layer) => Object.entries(layer))),
    elsewhere: sources.flatMap(({ from, map }) => (map ? [] : [from])),
  };
}

const SUBSTITUTE = 'kustomize.toolkit.fluxcd.io/substitute';
const VARIABLE = /\$\$(?=\{)|\$\{([A-Za-z_]\w*)([^\w.{}][^{}]*)?\}/g;

/** Substitutes Flux's postBuild variables. One that an unread source may define is left unchanged. */
export function substituteVariables(manifest: RepoManifest, { known, elsewhere }: Variables): RepoManifest {
  const isDisabled = [annotationOf, labelOf].some((read) => read(manifest.object, SUBSTITUTE) === 'disabled');
  if (isDisabled || Object.keys(known).length === 0) return manifest;
  const fill = (whole: string, name?: string, operation = ''): string => {
    if (name === undefined) return '$';
    const given = own(known, name) as string | undefined;
    if (given === undefined && elsewhere.length > 0) return whole;
    const text = String(given ?? '').replaceAll('\n', '');
    const fallback = /^(?::?=|:-)(.*)$/s.exec(operation)?.[1];
    if (fallback !== undefined) return text || fallback;
    // String functions are not evaluated. Inline the value, so that the text changes when the variable does.
    return operation ? `\${${text}${operation}}` : text;
  };
  return withValue(
    manifest,
    mapTexts(manifest.value, (text) => {
      const filled = text.replace(VARIABLE, fill);
      // Flux substitutes in the YAML text, so a value may turn into a number or a boolean, or bring its own quotes.
      if (filled === text) return text;
      if (/^(?:true|false|0|-?[1-9]\d{0,14})$/.test(filled)) return JSON.parse(filled);
      return /^(["'])([^"'\\]*)\1$/.exec(filled)?.[2] ?? filled;
    }),
  );
}

function withCommonMetadata(manifest: RepoManifest, common: LocatedValue | undefined): RepoManifest {
  const [value, metadata] = [manifest.value, dig(manifest.value, 'metadata')];
  if (!isFields(common?.value) || !isFields(value) || !isFields(metadata)) return manifest;
  const merged = ['labels', 'annotations'].flatMap((part) => {
    const [existing, added] = [metadata[part], dig(common.value, part)];
    return isFields(added) ? [[part, { ...fieldsAt(existing), ...added }] as const] : [];
  });
  return {
    ...withValue(manifest, { ...value, metadata: { ...metadata, ...Object.fromEntries(merged) } }),
    locate: (keys, part) =>
      keys[0] === 'metadata' && keys.length > 2 && dig(common.value, ...keys.slice(1)) !== undefined
        ? common.locate(keys.slice(1), part)
        : manifest.locate(keys, part),
  };
}

function withValue(manifest: RepoManifest, value: unknown): RepoManifest {
  return { ...manifest, value, object: asObject(value) ?? manifest.object };
}

/** Adds the namespace and the common metadata that the install gives to all its objects. */
export function withInstallMetadata(
  manifest: RepoManifest,
  install?: { namespace?: string; commonMetadata?: LocatedValue },
): RepoManifest {
  return withDefaultNamespace(withCommonMetadata(manifest, install?.commonMetadata), install?.namespace);
}
