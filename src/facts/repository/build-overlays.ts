// Builds the Kustomize overlays that contain ACK objects, or may pin a controller's version.
import { dirname, join } from 'node:path';
import { annotationOf, asObject } from '../../domain/kube/object.ts';
import {
  groupKind,
  type Bundle,
  type LocatedValue,
  type RepoManifest,
  type ScanResult,
  type UnreadableSource,
} from '../../domain/repository/manifests.ts';
import { findSourceDocument, locatorInOverlay } from '../../domain/repository/overlay-origin.ts';
import { buildKustomization } from '../../io/repository/kustomize.ts';
import { once, unique } from '../../lib/collections.ts';
import { isManifestName, parseDocuments } from '../../lib/documents.ts';
import { UserError } from '../../lib/errors.ts';
import { toJson } from '../../lib/json.ts';
import { dig, listAt, sameValue, textAt, type Fields } from '../../lib/values.ts';
import { parseYaml } from '../../lib/yaml.ts';
import { ACK_API_VERSION, digestDeployers, type RepoFiles } from './files.ts';
import { isKustomizationFile } from './kustomization-file.ts';
import { Overlay } from './overlay.ts';

const ORIGIN = 'config.kubernetes.io/origin';

export function findOverlays(files: RepoFiles): Overlay[] {
  const folders = unique(files.tree.files.filter(isKustomizationFile).map((file) => dirname(file)));
  return folders.map((folder) => new Overlay(folder, files));
}

/** The overlays that no other overlay uses as a base. */
export function findTopOverlays(overlays: readonly Overlay[]): Overlay[] {
  const used = new Set(overlays.flatMap(({ folders }) => folders.slice(1)));
  // Kustomizations in a cycle have no top, so keep them all: their builds will then report the failure.
  const isInCycle = (one: Overlay): boolean =>
    overlays.some((other) => other !== one && one.folders.includes(other.folder) && other.folders.includes(one.folder));
  return overlays.filter((overlay) => !overlay.isComponent && (!used.has(overlay.folder) || isInCycle(overlay)));
}

/** The files that overlays use. An unused component's resources are omitted, so that they are read as plain files. */
export function listOverlayFiles(overlays: readonly Overlay[]): string[] {
  return overlays.flatMap(({ files, resources, isComponent }) => {
    const componentResources = new Set(isComponent ? resources.values() : []);
    return [...files].filter((file) => !componentResources.has(file));
  });
}

export async function buildOverlay(overlay: Overlay, bundle: Bundle, files: RepoFiles): Promise<ScanResult> {
  // A broken kustomization may not list all its files, so also search the other manifests in its folders.
  const neighbours =
    overlay.faults.length > 0
      ? files.tree.files.filter((file) => isManifestName(file) && overlay.folders.includes(dirname(file)))
      : [];
  const mentions = (pattern: RegExp): boolean =>
    [...overlay.files, ...neighbours].some((file) => files.tree.textIf(file, pattern) !== undefined);
  const containsAck = overlay.unappliedPatches.length > 0 || mentions(ACK_API_VERSION);
  const toUnread = (reason: string): UnreadableSource => ({ bundle, file: bundle.path, reason, containsAck });
  if (!containsAck && !mentions(files.worthBuilding)) return { manifests: [], unread: [] };
  try {
    if (overlay.faults[0]) throw new UserError(overlay.faults[0]);
    // Cache the texts now: lines are looked up after the copy of the base has been deleted.
    for (const file of overlay.resources.values()) files.tree.text(file);
    const built = overlay.resources.size > 0 ? await buildKustomization(overlay.copy, files.signal) : '';
    const documents = parseDocuments(built, `the build of ${bundle.id}`, (text) => files.worthParsing.test(text));
    const manifests = documents
      .flatMap(({ value }) => toManifest(value, overlay, bundle, files) ?? [])
      .filter(({ object }) => !(overlay.omitsSecretKeys && groupKind(object) === 'Secret.'));
    const reasons =
      overlay.leftOut.length > 0
        ? overlay.leftOut.map((what) => `it uses ${what}`)
        : overlay.unappliedPatches.map(
            (kind) => `its patch of a chart's ${kind} is not applied; pipe its build to check -`,
          );
    return { manifests, unread: containsAck ? unique(reasons).map(toUnread) : [] };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const texts = [...overlay.files].flatMap((file) => files.tree.textIf(file) ?? []);
    return { manifests: [], unread: [{ ...toUnread(error.message), deployersDigest: digestDeployers(texts) }] };
  }
}

function toManifest(value: unknown, overlay: Overlay, bundle: Bundle, files: RepoFiles): RepoManifest | undefined {
  const object = asObject(value);
  if (!object) return undefined;
  const locator = once((): RepoManifest['locate'] => {
    // Kustomize prefixes the origin with the path of the kustomization that lists the file, so match by suffix.
    const origin = textAt(parseYaml(annotationOf(object, ORIGIN) ?? ''), 'path') ?? '';
    const file = [...overlay.resources].find(([copyPath]) => join('/', origin).endsWith(join('/', copyPath)))?.[1];
    const source = file ? findSourceDocument(object, files.documents(file)) : undefined;
    const [kustomization = bundle.path] = overlay.files;
    return source ? locatorInOverlay(object, source, overlay.patches) : () => ({ file: kustomization, line: 1 });
  });
  return { value, object, bundle, locate: (keys, part) => locator()(keys, part) };
}

/** A temporary top-level key that links each post-rendered object back to its manifest. */
const INDEX = 'ack-doctor/index';

/** Applies the patches of a HelmRelease's post-renderer. Throws a UserError. */
export async function applyPostRenderer(
  manifests: RepoManifest[],
  renderer: LocatedValue,
  files: RepoFiles,
): Promise<RepoManifest[]> {
  const mayMatchChart = (patch: unknown): boolean =>
    dig(patch, 'target') !== undefined ||
    parseDocuments(textAt(patch, 'patch') ?? '', 'a post-renderer').some(({ value }) =>
      manifests.some(({ object }) => object.kind === textAt(value, 'kind')),
    );
  // Only inline patches are passed on, so Kustomize has nothing to fetch.
  const patches = ['patches', 'patchesStrategicMerge', 'patchesJson6902']
    .flatMap((field) => listAt(renderer.value, field))
    .map((entry) => {
      const patch = dig(entry, 'patch') ?? entry;
      return { patch: typeof patch === 'string' ? patch : toJson(patch), target: dig(entry, 'target') };
    })
    .filter(mayMatchChart);
  if (patches.length === 0 || manifests.length === 0) return manifests;
  const objects = manifests.map(({ value }, index) => toJson({ ...(value as Fields), [INDEX]: index }));
  const copy = new Map([
    // `buildKustomization` builds the folder named `0`.
    ['0/kustomization.yaml', toJson({ resources: ['all.yaml'], patches })],
    ['0/all.yaml', objects.join('\n---\n')],
  ]);
  return parseDocuments(await buildKustomization(copy, files.signal), 'the post-rendered chart').flatMap((built) => {
    const { [INDEX]: index, ...value } = built.value as Fields;
    const [source = manifests[0], object] = [manifests[Number(index)], asObject(value)];
    if (!source || !object) return [];
    const locate: RepoManifest['locate'] = (keys, part) =>
      sameValue(dig(value, ...keys), dig(source.value, ...keys))
        ? source.locate(keys, part)
        : renderer.locate(['patches']);
    return { ...source, value, object, locate };
  });
}
