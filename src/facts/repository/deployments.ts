// Which folders a repository deploys, where to, and with what values.
import { dirname, join, resolve } from 'node:path';
import { itemsOf, type Written } from '../../domain/repository/declared.ts';
import { exists, isWithin, realPathOf } from '../../io/repository/tree.ts';
import { remember, unique } from '../../lib/collections.ts';
import { sha256 } from '../../lib/digest.ts';
import { chunksOf, isManifestName } from '../../lib/documents.ts';
import { canonical, dig, isFields, listAt, textAt, textsAt, type Fields } from '../../lib/values.ts';
import type { Files } from './files.ts';
import type { Placed, Reading } from './reading.ts';

/** The folder of this repository that an install deploys, if there is one. */
export function localFolderOf({ install: { path, chart }, folder }: Placed, { tree }: Files): string | undefined {
  if (path === undefined || chart?.includes('aws-controllers-k8s/')) return undefined;
  const local = resolve(folder, path.replace(/^\/+/, ''));
  return exists(local) && isWithin(realPathOf(local), tree.root) ? realPathOf(local) : undefined;
}

export interface Values {
  layers: Written[];
  /** The files among them. */
  sources: string[];
  incomplete: boolean;
  /** The files that were not read, each with a digest if it is here. */
  missing: unknown[];
}

export function valuesOf({ install, folder, unit }: Placed, chart: string | undefined, reading: Reading): Values {
  const { files } = reading;
  const [layers, sources]: [Written[], string[]] = [[], []];
  const missing: unknown[] = [];
  let incomplete = false;
  for (const source of install.values) {
    if (source !== 'unknown' && 'value' in source) {
      layers.push(source);
      continue;
    }
    const start = source === 'unknown' ? undefined : { chart, root: files.tree.root, declaration: folder }[source.from];
    const file = source !== 'unknown' && start ? resolve(start, source.file) : undefined;
    const isHere = file !== undefined && exists(file) && isWithin(realPathOf(file), files.tree.root);
    const documents = isHere && isManifestName(file) ? reading.attempt(unit, () => files.documents(file)) : undefined;
    if (documents && file) sources.push(file);
    if (documents && file) reading.valuesFiles.add(file);
    if (!documents && source !== 'unknown') missing.push([source.file, isHere && digestOf(file, files)]);
    layers.push(...(documents ?? []));
    incomplete ||= !documents;
  }
  return { layers: layers.filter(({ value }) => value !== undefined && value !== null), sources, incomplete, missing };
}

export function environmentsOf({ unit, install }: Placed): string[][] {
  return unit.environments.map((words) => unique([...words, ...install.words]));
}

function digestOf(file: string, { tree }: Files): string | undefined {
  const text = exists(file) ? tree.textIf(file, /^/) : undefined;
  return text && sha256(text.replaceAll('\r', ''));
}

/** The settings that lie in other files than the deployer's own. `members` are the files of its chart or its overlays. */
export function unreadSettingsOf(
  { install }: Placed,
  folder: string,
  members: readonly string[],
  files: Files,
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
  return Object.fromEntries(names.map((name) => [name, overridesIn(join(folder, name), files)]));
}

/** Without the images, which Argo CD Image Updater writes there for every release. */
function overridesIn(file: string, files: Files): unknown {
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
const valueSources = new WeakMap<Files, Map<string, string[]>>();

/**
 * A digest of what the repository has of these Secrets and ConfigMaps, whose data is encrypted or was not read.
 * With the text of a `user`, only the lines count that give its variables.
 */
export function unreadValuesOf(references: readonly unknown[], files: Files, user?: string): unknown[] {
  const variables = [...(user?.matchAll(/\$\{(\w+)/g) ?? [])].map(([, name = '']) => name);
  return references.map((reference) => {
    const name = textAt(reference, 'name') ?? '';
    const lines = remember(
      remember(valueSources, files, () => new Map<string, string[]>()),
      name,
      () => textsNaming(name, files).flatMap((text) => text.split(/\r?\n/)),
    );
    const given = user === undefined ? lines : lines.filter((line) => variables.some((each) => line.includes(each)));
    return [reference, sha256(given.join('\n'))];
  });
}

function textsNaming(name: string, files: Files): string[] {
  const { tree, listing } = files;
  return tree.files.filter(isManifestName).flatMap((file) => {
    const text = tree.textIf(file, GIVES_VALUES) ?? '';
    if (!text.includes(name)) return [];
    const generated = listing
      .documents(tree.nameOf(file))
      .flatMap((written) => ['secretGenerator', 'configMapGenerator'].flatMap((field) => itemsOf(written, field)))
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
