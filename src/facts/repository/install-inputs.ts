// Which folders a repository deploys, where to, and with what values.
import { dirname, join, resolve } from 'node:path';
import { itemsAt, type LocatedValue } from '../../domain/repository/manifests.ts';
import { exists, isWithin, realPath } from '../../io/repository/tree.ts';
import { remember, unique } from '../../lib/collections.ts';
import { sha256 } from '../../lib/digest.ts';
import { chunksOf, isManifestName } from '../../lib/documents.ts';
import { canonical, dig, isFields, listAt, textAt, textsAt, type Fields } from '../../lib/values.ts';
import type { RepositoryFiles } from './files.ts';
import type { InstallContext, Scan } from './scan.ts';

/** The folder of this repository that an install deploys, if there is one. */
export function findLocalFolder(
  { install: { path, chart }, folder }: InstallContext,
  { tree }: RepositoryFiles,
): string | undefined {
  if (path === undefined || chart?.includes('aws-controllers-k8s/')) return undefined;
  const local = resolve(folder, path.replace(/^\/+/, ''));
  return exists(local) && isWithin(realPath(local), tree.root) ? realPath(local) : undefined;
}

export interface Values {
  layers: LocatedValue[];
  /** The files among them. */
  sources: string[];
  incomplete: boolean;
  /** The files that were not read, each with a digest if it is here. */
  missing: unknown[];
}

export function readValues({ install, folder, bundle }: InstallContext, chart: string | undefined, scan: Scan): Values {
  const { files } = scan;
  const [layers, sources]: [LocatedValue[], string[]] = [[], []];
  const missing: unknown[] = [];
  let incomplete = false;
  for (const source of install.values) {
    if (source !== 'unknown' && 'value' in source) {
      layers.push(source);
      continue;
    }
    const start = source === 'unknown' ? undefined : { chart, root: files.tree.root, declaration: folder }[source.from];
    const file = source !== 'unknown' && start ? resolve(start, source.file) : undefined;
    const isHere = file !== undefined && exists(file) && isWithin(realPath(file), files.tree.root);
    const documents = isHere && isManifestName(file) ? scan.attempt(bundle, () => files.documents(file)) : undefined;
    if (documents && file) sources.push(file);
    if (documents && file) scan.valuesFiles.add(file);
    if (!documents && source !== 'unknown') missing.push([source.file, isHere && digestOf(file, files)]);
    layers.push(...(documents ?? []));
    incomplete ||= !documents;
  }
  return { layers: layers.filter(({ value }) => value !== undefined && value !== null), sources, incomplete, missing };
}

export function installEnvironments({ bundle, install }: InstallContext): string[][] {
  return bundle.environments.map((tokens) => unique([...tokens, ...install.tokens]));
}

function digestOf(file: string, { tree }: RepositoryFiles): string | undefined {
  const text = exists(file) ? tree.textIf(file, /^/) : undefined;
  return text && sha256(text.replaceAll('\r', ''));
}

/** The settings that lie in other files than the deployer's own. `members` are the files of its chart or its overlays. */
export function readExternalSettings(
  { install }: InstallContext,
  folder: string,
  members: readonly string[],
  files: RepositoryFiles,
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

/** Without the images, which Argo CD Image Updater writes there for every release. */
function digestOverrides(file: string, files: RepositoryFiles): unknown {
  const digest = digestOf(file, files);
  const [value] = digest ? files.listing.documents(files.tree.nameOf(file)).map((each) => each.value) : [];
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

const GIVES_VALUES = /\bkind["']?: *["']?(?:\w*Secret|ConfigMap)\b|^(?:secret|configMap)Generator:/m;
const valueSources = new WeakMap<RepositoryFiles, Map<string, string[]>>();

/**
 * A digest of what the repository has of these Secrets and ConfigMaps, whose data is encrypted or was not read.
 * With the text of a `user`, only the lines count that give its variables.
 */
export function digestValueSources(references: readonly unknown[], files: RepositoryFiles, user?: string): unknown[] {
  const variables = [...(user?.matchAll(/\$\{(\w+)/g) ?? [])].map(([, name = '']) => name);
  return references.map((reference) => {
    const name = textAt(reference, 'name') ?? '';
    const lines = remember(
      remember(valueSources, files, () => new Map<string, string[]>()),
      name,
      () => findValueSourceTexts(name, files).flatMap((text) => text.split(/\r?\n/)),
    );
    const given = user === undefined ? lines : lines.filter((line) => variables.some((each) => line.includes(each)));
    return [reference, sha256(given.join('\n'))];
  });
}

function findValueSourceTexts(name: string, files: RepositoryFiles): string[] {
  const { tree, listing } = files;
  return tree.files.filter(isManifestName).flatMap((file) => {
    const text = tree.textIf(file, GIVES_VALUES) ?? '';
    if (!text.includes(name)) return [];
    const generated = listing
      .documents(tree.nameOf(file))
      .flatMap((written) => ['secretGenerator', 'configMapGenerator'].flatMap((field) => itemsAt(written, field)))
      .filter(({ value }) => dig(value, 'name') === name)
      .flatMap(({ value }) => [
        ...textsAt(value, 'literals'),
        ...[...textsAt(value, 'files'), ...textsAt(value, 'envs')]
          .map((path) => resolve(dirname(file), path.replace(/^[^=/]+=/, '')))
          .flatMap((path) => (isWithin(path, tree.root) && exists(path) && tree.textIf(path, /^/)) || []),
      ]);
    const isNamed = (document: string): boolean =>
      /^\W*kind["']?: *["']?(?:\w*Secret|ConfigMap)\b/m.test(document) &&
      [...document.matchAll(/\bname["']?: *["']?([\w.-]+)/g)].some(([, each]) => each === name);
    return [...generated, ...[...chunksOf(text)].map((chunk) => chunk.text).filter(isNamed)];
  });
}
