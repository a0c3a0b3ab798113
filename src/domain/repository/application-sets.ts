// Generates an ApplicationSet's Applications from its lists and this repository's files and folders.
import { basename, dirname } from 'node:path/posix';
import { groupBy } from '../../lib/collections.ts';
import { sha256 } from '../../lib/digest.ts';
import { globTest } from '../../lib/glob.ts';
import { canonical, dig, fieldsAt, isFields, listAt, mapTexts, textAt, type Fields } from '../../lib/values.ts';
import type { Key } from '../crd/path.ts';
import { tokenize } from './environments.ts';
import { itemsAt, valueAt, type LocatedValue, type SourceLocation } from './manifests.ts';

/** The generator elements that fill in the template for one Application. A matrix gives several. */
type Parameters = LocatedValue[];

/** The repository as the generators see it. Paths are relative to the root. */
export interface RepoListing {
  files(): string[];
  folders(): string[];
  /** The metadata of the Secrets that register a cluster with Argo CD. */
  clusters(): unknown[];
  documents(file: string): LocatedValue[];
}

export interface GeneratedApplication extends LocatedValue {
  /** The words in its parameters that may identify its environment, such as `prod`. */
  tokens: string[];
  unknownSettings: Fields;
}

const MAX_APPLICATIONS = 2000;
const PARAMETER = /\{\{-?\s*\.?([\w.-]+)\s*-?\}\}/g;
const EXPRESSION = /\{\{.*?\}\}/g;
const SEGMENT = /\{\{\s*(?:path\[(\d+)\]|index \.path\.segments (\d+))\s*\}\}/g;

/** A parameter that only a cluster or a remote repository could supply is left as `{{...}}`, an unknown value. */
export function generateApplications(set: LocatedValue, listing: RepoListing): GeneratedApplication[] {
  const template = valueAt(set, 'spec', 'template');
  return itemsAt(set, 'spec', 'generators')
    .flatMap((generator) => {
      const setSettings = findUnknownSettings(set, generator.value, listing);
      // A selector, a merge or a patch may read any parameter that it mentions, so track changes to those.
      const mentioned = new Set(
        canonical([listAt(setSettings.generators).filter(isFields), setSettings.templatePatch]).match(/\w+/g),
      );
      return listParameters(generator, listing).map((parameters) => ({ parameters, setSettings, mentioned }));
    })
    .slice(0, MAX_APPLICATIONS)
    .map(({ parameters, setSettings, mentioned }) => {
      const find = (name: string): LocatedValue | undefined =>
        parameters
          .map((element) => valueAt(element, ...name.split('.')))
          .find(({ value }) => /string|number|boolean/.test(typeof value));
      // Inline the parameters into an expression that cannot be evaluated, so that its text changes when they do.
      const inlineParameters = (expression: string): string =>
        expression.replace(/(?<=[\s({])\.(\w[\w.]*)/g, (whole, name: string) => {
          const value = parameters
            .map((each) => dig(each.value, ...name.split('.')))
            .findLast((each) => each !== undefined);
          const text = scalarText(value) ?? '';
          return value === undefined ? whole : /^[\w./-]+$/.test(text) ? text : sha256(canonical(value)).slice(0, 12);
        });
      const fill = (text: string): string =>
        text
          .replace(SEGMENT, '{{path.segments.$1$2}}')
          .replace(PARAMETER, (whole, name: string) => scalarText(find(name)?.value) ?? whole)
          .replace(EXPRESSION, inlineParameters);
      const locate = (keys: readonly Key[]): SourceLocation => {
        const [first] = (scalarText(dig(template.value, ...keys)) ?? '').matchAll(PARAMETER);
        return find(first?.[1] ?? '')?.locate([]) ?? template.locate(keys);
      };
      const texts = parameters.flatMap(({ value }) =>
        Object.values(fieldsAt(value)).flatMap((each) => scalarText(each) ?? []),
      );
      const value = mapTexts(template.value, fill);
      return {
        value,
        unknownSettings: {
          ...setSettings,
          "its template's expressions": canonical(dig(value, 'spec') ?? {}).match(EXPRESSION),
          "its generator's parameters": parameters.flatMap((each) =>
            Object.entries(fieldsAt(each.value)).filter(([key]) => mentioned.has(key)),
          ),
        },
        locate,
        tokens: tokenize(...texts.filter((text) => !/^v?\d+\.\d/.test(text))),
      };
    });
}

/** The settings that affect a generator's Applications, but that `generateApplications` does not evaluate. */
function findUnknownSettings({ value }: LocatedValue, topGenerator: unknown, listing: RepoListing): Fields {
  const listUnevaluated = (generator: unknown): unknown[] => {
    const [type = '', ...others] = Object.keys(fieldsAt(generator));
    const config = dig(generator, type);
    const hasOnly = (...fields: string[]): boolean =>
      others.length === 0 && isFields(config) && Object.keys(config).every((field) => fields.includes(field));
    if (type === 'list' && hasOnly('elements')) return [];
    if (type === 'matrix' && hasOnly('generators')) return listAt(config, 'generators').flatMap(listUnevaluated);
    if (type === 'git' && hasOnly('repoURL', 'revision', 'directories', 'files', 'requeueAfterSeconds'))
      return [[dig(config, 'repoURL'), dig(config, 'revision')]];
    // A list's elements are always evaluated, so omit them.
    const list = dig(generator, 'list');
    return [isFields(generator) && isFields(list) ? { ...generator, list: { ...list, elements: [] } } : generator];
  };
  const spec = dig(value, 'spec');
  const known =
    /^(?:template|syncPolicy|strategy|preservedFields|ignoreApplicationDifferences|goTemplate(?:Options)?)$/;
  const generators = listUnevaluated(topGenerator);
  const text = canonical(spec ?? {});
  // Keep only the cluster labels and annotations that the spec mentions: no others can affect the result.
  const clusters = groupBy(
    canonical(generators).includes('"clusters"') ? listing.clusters() : [],
    (metadata) => `clusters.${textAt(metadata, 'name')}`,
  );
  const listUsedMetadata = (metadata: unknown): unknown[] =>
    ['labels', 'annotations'].flatMap((part) =>
      Object.entries(dig(metadata, part) ?? {}).filter(([key]) => text.includes(key)),
    );
  return {
    ...Object.fromEntries(Object.entries(fieldsAt(spec)).filter(([field]) => !known.test(field))),
    generators,
    ...Object.fromEntries([...clusters].map(([name, secrets]) => [name, secrets.map(listUsedMetadata)])),
  };
}

export function scalarText(value: unknown): string | undefined {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    ? String(value)
    : undefined;
}

function listParameters(generator: LocatedValue, listing: RepoListing): Parameters[] {
  const { value } = generator;
  if (dig(value, 'list')) return itemsAt(generator, 'list', 'elements').map((element) => [element]);
  if (listAt(value, 'matrix', 'generators').length > 0)
    return itemsAt(generator, 'matrix', 'generators')
      .map((each) => listParameters(each, listing))
      .reduce((all, next) =>
        all.flatMap((left) => next.map((right) => [...left, ...right])).slice(0, MAX_APPLICATIONS),
      );
  const [first] = itemsAt(generator, 'merge', 'generators');
  if (first) return listParameters(first, listing);
  const found = dig(value, 'git') ? listGitParameters(valueAt(generator, 'git'), listing) : [];
  if (found.length > 0) return found;
  // The cluster and git generators may give `values` of their own.
  const [type = ''] = Object.keys(fieldsAt(value));
  return [[valueAt(generator, type)]];
}

function listGitParameters(git: LocatedValue, listing: RepoListing): Parameters[] {
  const matching = (field: string, paths: () => string[], crossesFolders: boolean): string[] => {
    const rules = listAt(git.value, field).map((rule) => ({
      fits: globTest(textAt(rule, 'path') ?? '', crossesFolders),
      excludes: dig(rule, 'exclude') === true,
    }));
    return (rules.length > 0 ? paths() : []).filter((path) => {
      const matched = rules.filter(({ fits }) => fits(path));
      return matched.length > 0 && !matched.some(({ excludes }) => excludes);
    });
  };
  // `path` is a map with goTemplate and a string without it, so offer both forms.
  const pathParameters = (path: string, filename?: string): Parameters => {
    const segments = Object.fromEntries(path.split('/').entries());
    const basenameNormalized = basename(path)
      .toLowerCase()
      .replace(/[^a-z\d.-]/g, '-');
    const fields = { path, basename: basename(path), basenameNormalized, filename, segments };
    const values = [{ path }, { path: fields }, { values: dig(git.value, 'values') }];
    return values.map((value) => ({ value, locate: () => git.locate([]) }));
  };
  return [
    ...matching('directories', () => listing.folders(), false).map((folder) => pathParameters(folder)),
    ...matching('files', () => listing.files(), true).flatMap((file) =>
      listing.documents(file).map((document) => [document, ...pathParameters(dirname(file), basename(file))]),
    ),
  ];
}
