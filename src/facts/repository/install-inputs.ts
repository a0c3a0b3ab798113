// What an install reads from the repository: its folder, its values, and the other files that can change its objects.
import { dirname, join, resolve } from 'node:path';
import { itemsAt, type LocatedValue } from '../../domain/repository/manifests.ts';
import { exists, isWithin, realPath } from '../../io/repository/tree.ts';
import { remember, unique } from '../../lib/collections.ts';
import { sha256 } from '../../lib/digest.ts';
import { splitDocuments, isManifestName } from '../../lib/documents.ts';
import { canonical, dig, isFields, listAt, textAt, textsAt, type Fields } from '../../lib/values.ts';
import { digestText, type RepoFiles } from './files.ts';
import type { InstallContext, Scan } from './scan.ts';

/** The folder of this repository that an install deploys, if there is one. */
export function findLocalFolder(
  { install: { path, chart }, folder }: InstallContext,
  { tree }: RepoFiles,
): string | undefined {
  if (path === undefined || chart?.includes('aws-controllers-k8s/')) return undefined;
  const local = resolve(folder, path.replace(/^\/+/, ''));
  return exists(local) && isWithin(realPath(local), tree.root) ? realPath(local) : undefined;
}

export interface Values {
  layers: LocatedValue[];
  /** The files that layers were read from. */
  sources: string[];
  incomplete: boolean;
  /** The values files that could not be read, each with a digest if it is in the repository. */
  missing: unknown[];
}

export function readValues({ install, folder, bundle }: InstallContext, chart: string | undefined, scan: Scan): Values {
  const { files } = scan;
  const values: Values = { layers: [], sources: [], incomplete: false, missing: [] };
  for (const source of install.values) {
    if (source === 'unknown') values.incomplete = true;
    else if ('value' in source) values.layers.push(source);
    else {
      const baseFolder = { chart, root: files.tree.root, declaration: folder }[source.from];
      const file = baseFolder ? resolve(baseFolder, source.file) : '';
      const isInRepo = exists(file) && isWithin(realPath(file), files.tree.root);
      const documents =
        isInRepo && isManifestName(file) ? scan.attempt(bundle, () => files.documents(file)) : undefined;
      if (documents) {
        values.layers.push(...documents);
        values.sources.push(file);
        scan.valuesFiles.add(file);
      } else {
        values.missing.push([source.file, isInRepo && digestFile(file, files)]);
        values.incomplete = true;
      }
    }
  }
  return { ...values, layers: values.layers.filter(({ value }) => value !== undefined && value !== null) };
}

export function installEnvironments({ bundle, install }: InstallContext): string[][] {
  return bundle.environments.map((tokens) => unique([...tokens, ...install.tokens]));
}

function digestFile(file: string, { tree }: RepoFiles): string | undefined {
  const text = exists(file) ? tree.textIf(file) : undefined;
  return text && digestText(text);
}

/** Deployer settings that are kept in separate files. `members` are the files of the deployed chart or overlays. */
export function readExternalSettings(
  { install }: InstallContext,
  folder: string,
  members: readonly string[],
  files: RepoFiles,
): Fields {
  const { tree } = files;
  if (install.tool === 'Flux')
    return {
      'the files that its source ignores': members
        .filter(tree.ignoredByFlux(install.ignore))
        .map((file) => tree.nameOf(file)),
    };
  if (install.tool !== 'Argo CD') return {};
  const names = ['.argocd-source.yaml', `.argocd-source-${install.deployer?.name.replace(/^\w+ /, '')}.yaml`];
  return Object.fromEntries(names.map((name) => [name, digestOverrides(join(folder, name), files)]));
}

/** Digests an .argocd-source file, ignoring images, which Argo CD Image Updater rewrites on every rollout. */
function digestOverrides(file: string, files: RepoFiles): unknown {
  const digest = digestFile(file, files);
  const [value] = digest ? files.tryDocuments(file).map((each) => each.value) : [];
  if (!isFields(value)) return digest;
  const isImage = (parameter: unknown): boolean => /(?:^|\.)image(?:\.\w+|Tag)?$/.test(textAt(parameter, 'name') ?? '');
  const settings = Object.entries(value).flatMap(([tool, own]) =>
    Object.entries(isFields(own) ? own : { own }).flatMap(([field, setting]) => {
      const path = `${tool}.${field}`;
      if (path === 'kustomize.images') return [];
      const parts = path === 'helm.parameters' ? listAt(setting).filter((each) => !isImage(each)) : [setting];
      return parts.map((part) => [path, part]);
    }),
  );
  return settings.length > 0 ? sha256(canonical(settings)) : undefined;
}

const VALUE_SOURCE = /\bkind["']?: *["']?(?:\w*Secret|ConfigMap)\b|^(?:secret|configMap)Generator:/m;
const valueSources = new WeakMap<RepoFiles, Map<string, string[]>>();

/**
 * Digests the repository's text for these Secrets and ConfigMaps, so that a change is noticed without reading the data.
 * If `usedBy` (an object's text) is given, only the lines that mention its `${variables}` count.
 */
export function digestValueSources(references: readonly unknown[], files: RepoFiles, usedBy?: string): unknown[] {
  const variables = [...(usedBy?.matchAll(/\$\{(\w+)/g) ?? [])].map(([, name = '']) => name);
  return references.map((reference) => {
    const name = textAt(reference, 'name') ?? '';
    const lines = remember(
      remember(valueSources, files, () => new Map<string, string[]>()),
      name,
      () => findValueSourceTexts(name, files).flatMap((text) => text.split(/\r?\n/)),
    );
    const relevant =
      usedBy === undefined ? lines : lines.filter((line) => variables.some((each) => line.includes(each)));
    return [reference, sha256(relevant.join('\n'))];
  });
}

function findValueSourceTexts(name: string, files: RepoFiles): string[] {
  const { tree } = files;
  return tree.files.filter(isManifestName).flatMap((file) => {
    const text = tree.textIf(file, VALUE_SOURCE) ?? '';
    if (!text.includes(name)) return [];
    const generated = files
      .tryDocuments(file)
      .flatMap((document) => ['secretGenerator', 'configMapGenerator'].flatMap((field) => itemsAt(document, field)))
      .filter(({ value }) => dig(value, 'name') === name)
      .flatMap(({ value }) => [
        ...textsAt(value, 'literals'),
        ...[...textsAt(value, 'files'), ...textsAt(value, 'envs')]
          .map((path) => resolve(dirname(file), path.replace(/^[^=/]+=/, '')))
          .flatMap((path) => (isWithin(path, tree.root) && exists(path) && tree.textIf(path)) || []),
      ]);
    const isWantedSource = (document: string): boolean =>
      /^\W*kind["']?: *["']?(?:\w*Secret|ConfigMap)\b/m.test(document) &&
      [...document.matchAll(/\bname["']?: *["']?([\w.-]+)/g)].some(([, each]) => each === name);
    return [...generated, ...[...splitDocuments(text)].map((chunk) => chunk.text).filter(isWantedSource)];
  });
}
