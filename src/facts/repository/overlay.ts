// Reads a kustomization and its inputs into a sanitised copy, from which Kustomize can fetch nothing and run nothing.
import { isAbsolute, resolve } from 'node:path';
import { annotateGenerator } from '../../domain/repository/declared-secrets.ts';
import { kustomizationToInstalls, type Install } from '../../domain/repository/installs.ts';
import { itemsAt, valueAt, type LocatedValue } from '../../domain/repository/manifests.ts';
import { listMetadataPatches, type OverlayPatch } from '../../domain/repository/overlay-origin.ts';
import { remoteBaseToInstall } from '../../domain/repository/pins.ts';
import { exists, isFolder, isUtf16, isWithin, realPath } from '../../io/repository/tree.ts';
import { splitDocuments, parseDocuments } from '../../lib/documents.ts';
import { UserError, catchUserError } from '../../lib/errors.ts';
import { toJson } from '../../lib/json.ts';
import { dig, fieldsAt, isEmpty, isFields, textAt, type Fields } from '../../lib/values.ts';
import type { RepoFiles } from './files.ts';
import { PLAIN_FIELDS, applyEdits, findKustomizationFiles, findSyntaxErrors, isRemote } from './kustomization-file.ts';

interface Patch {
  patch: string;
  value: unknown;
  target: unknown;
  options: unknown;
}

/** Everything that one build of a kustomization reads. */
export class Overlay {
  /** The sanitised files, by path. Each kustomization's folder is its index in `folders`, so `0` is the top one. */
  readonly copy = new Map<string, string>();
  /** The folder of every kustomization in the build, starting with the top one. */
  readonly folders: string[] = [];
  readonly files = new Set<string>();
  /** Maps each resource file's path in the copy to its real path. */
  readonly resources = new Map<string, string>();
  /** In the order in which they are applied. */
  readonly patches: OverlayPatch[] = [];
  readonly installs: { install: Install; folder: string }[] = [];
  /** Descriptions of what the copy omits (such as a remote base) and that may contain or change objects. */
  readonly leftOut: string[] = [];
  /** The reasons why the overlay cannot be built. */
  readonly faults: string[] = [];
  /** The kinds of the ACK objects whose patches were skipped, as they come from a chart or a remote base. */
  readonly unappliedPatches: string[] = [];
  isComponent = false;
  /** The copy omits a patch or a generator that may add keys to a Secret. */
  omitsSecretKeys = false;
  private readonly kustomizations: Fields[] = [];

  /** `edits` are what Argo CD or Flux adds. `resources` is given if Flux generates the kustomization itself. */
  constructor(
    readonly folder: string,
    private readonly repo: RepoFiles,
    edits?: LocatedValue,
    resources?: string[],
  ) {
    this.visit(folder, edits, resources);
    // A patch for an object that the copy omits would fail the build, so drop such patches.
    const isPartial = this.leftOut.length + this.installs.length > 0;
    for (const [index, kustomization] of this.kustomizations.entries()) {
      const patches = (kustomization.patches as Patch[])
        .filter((each) => !isPartial || this.canApply(each))
        .map(({ patch, target, options }) => ({ patch, target, options }));
      const origins = index === 0 && { buildMetadata: ['originAnnotations'] };
      this.copy.set(`${index}/kustomization.yaml`, toJson({ ...kustomization, patches, ...origins }));
    }
  }

  /** The namespaces, name changes and patches that the overlay applies, as text that can be compared. */
  get transformations(): unknown {
    const fields = /^(?:namespace|name(?:Prefix|Suffix)|commonAnnotations|patches\w*|replacements|transformers)$/;
    const all = this.kustomizations.flatMap((each) =>
      Object.entries(each).filter(([field, value]) => fields.test(field) && !isEmpty(value)),
    );
    return toJson(all).replaceAll(this.repo.tree.root, '');
  }

  /** Returns the folder's path in the copy. */
  private visit(folder: string, edits?: LocatedValue, resources?: string[]): string {
    const visitedIndex = this.folders.indexOf(folder);
    if (visitedIndex >= 0) return `../${visitedIndex}`;
    const index = this.folders.push(folder) - 1;
    this.kustomizations[index] = { patches: [] };
    this.attempt(() => {
      const original =
        edits && resources ? { value: { resources }, locate: () => edits.locate([]) } : this.read(folder);
      if (!original) return;
      if (index === 0) this.isComponent = textAt(original.value, 'kind') === 'Component';
      this.kustomizations[index] = this.rewrite(edits ? applyEdits(original, edits, folder) : original, folder);
    });
    return `../${index}`;
  }

  private read(folder: string): LocatedValue | undefined {
    const [file, another] = findKustomizationFiles(folder);
    if (!file) throw new UserError(`${this.repo.tree.nameOf(folder)} has no kustomization.yaml`);
    this.files.add(file);
    if (another) this.faults.push(`${this.repo.tree.nameOf(folder)} has more than one kustomization file`);
    return this.repo.documents(file)[0];
  }

  private rewrite(kustomization: LocatedValue, folder: string): Fields {
    const copyEach = <T>(field: string, copy: (item: LocatedValue) => T[]): T[] =>
      itemsAt(kustomization, field).flatMap((item) => this.attempt(() => copy(item)) ?? []);
    const copyFile = (item: LocatedValue): string[] => [this.resolveFile(String(item.value), folder)];
    const withFiles = (item: LocatedValue): unknown[] => [this.withLocalFiles(item.value, folder)];
    const copyPatchEntry = (item: LocatedValue): Patch[] => this.copyPatchEntry(item, folder);
    for (const { location, why } of findSyntaxErrors(kustomization))
      this.faults.push(`${this.repo.tree.nameOf(location.file)}:${location.line}: ${why}`);
    this.installs.push(...kustomizationToInstalls(kustomization).map((install) => ({ install, folder })));
    const copied = {
      ...Object.fromEntries(
        Object.entries(fieldsAt(kustomization.value)).filter(([field]) => PLAIN_FIELDS.test(field)),
      ),
      resources: ['resources', 'bases'].flatMap((field) => copyEach(field, (item) => this.copyResource(item, folder))),
      components: copyEach('components', (item) => this.copyResource(item, folder)),
      configMapGenerator: copyEach('configMapGenerator', withFiles),
      secretGenerator: copyEach('secretGenerator', ({ value }) => [this.copySecretGenerator(value, folder)]),
      patches: [
        ...copyEach('patchesStrategicMerge', (item) =>
          this.copyPatch(item, !String(item.value).includes('\n'), folder),
        ),
        ...copyEach('patches', copyPatchEntry),
      ],
      patchesJson6902: copyEach('patchesJson6902', copyPatchEntry).map(({ patch, target }) => ({ patch, target })),
      replacements: copyEach('replacements', (item) => this.copyReplacements(item, folder)),
      configurations: copyEach('configurations', copyFile),
      crds: copyEach('crds', copyFile),
      openapi: dig(kustomization.value, 'openapi') && this.withLocalFiles(dig(kustomization.value, 'openapi'), folder),
      generators: copyEach('generators', (item) => this.copyBuiltIns(item, folder)),
      transformers: copyEach('transformers', (item) => this.copyBuiltIns(item, folder)),
    };
    this.patches.push(...listMetadataPatches(kustomization));
    return copied;
  }

  /** No check reads a Secret's data, so only the names of its keys go into the copy. */
  private copySecretGenerator(generator: unknown, folder: string): Fields {
    const readFile = (name: string): string | undefined => {
      const path = resolve(folder, name);
      return exists(path) && !isFolder(path) && isWithin(realPath(path), this.repo.tree.root)
        ? this.repo.tree.smallTextIf(realPath(path), /^/)
        : undefined;
    };
    const options = fieldsAt(generator, 'options');
    const annotations = { ...fieldsAt(options.annotations), ...annotateGenerator(generator, readFile) };
    const copied = ['name', 'namespace', 'behavior'].map((field) => [field, dig(generator, field)] as const);
    return { ...Object.fromEntries(copied), options: { ...options, annotations } };
  }

  /** Inlines replacements. Omits any that copies a Secret's data, because a finding could then quote the data. */
  private copyReplacements(item: LocatedValue, folder: string): unknown[] {
    const path = textAt(item.value, 'path');
    const all = path ? this.repo.documents(this.resolveFile(path, folder)) : [item];
    return all.flatMap((replacement) => {
      const source = dig(replacement.value, 'source');
      if (
        /^(?:data|stringData)\b/.test(textAt(source, 'fieldPath') ?? '') &&
        (textAt(source, 'kind') ?? 'Secret') === 'Secret' &&
        this.mayBeSecret(source)
      ) {
        this.leftOut.push("a replacement with a Secret's data, which is not read");
        return [];
      }
      for (const target of itemsAt(replacement, 'targets'))
        for (const field of itemsAt(target, 'fieldPaths'))
          this.patches.push({ ...field, target: dig(target.value, 'select'), replaces: String(field.value) });
      return [this.withLocalFiles(replacement.value, folder)];
    });
  }

  /** A source may omit its kind. It may then be a Secret if any of the overlay's files has one. */
  private mayBeSecret(source: unknown): boolean {
    return (
      textAt(source, 'kind') === 'Secret' ||
      [...this.files].some((file) => this.repo.tree.textIf(file, /^kind: *["']?Secret\b/m))
    );
  }

  private copyResource(item: LocatedValue, folder: string): string[] {
    const name = String(item.value);
    if (isRemote(name, folder)) {
      const install = remoteBaseToInstall(name, () => item.locate([]));
      if (install) this.installs.push({ install, folder });
      else this.leftOut.push('a remote base, which is not fetched');
      return [];
    }
    if (isFolder(resolve(folder, name))) return [this.visit(realPath(resolve(folder, name)))];
    const file = this.resolveFile(name, folder);
    const copyPath = this.ensureUtf8(file);
    this.resources.set(copyPath, file);
    return [copyPath];
  }

  /** Kustomize does not split a UTF-16 file into documents, so give it a UTF-8 copy. */
  private ensureUtf8(file: string): string {
    if (!isUtf16(file)) return file;
    const name = `decoded-${this.copy.size}.yaml`;
    this.copy.set(name, this.repo.tree.text(file));
    return `../${name}`;
  }

  private copyPatchEntry(item: LocatedValue, folder: string): Patch[] {
    const isPath = textAt(item.value, 'path') !== undefined;
    return this.copyPatch(valueAt(item, isPath ? 'path' : 'patch'), isPath, folder, item.value);
  }

  /** Inlines a patch, as one entry per YAML document. `source` is its path or its text. */
  private copyPatch(source: LocatedValue, isPath: boolean, folder: string, entry?: unknown): Patch[] {
    const [target, options] = [dig(entry, 'target'), dig(entry, 'options')];
    const file = isPath && this.resolveFile(String(source.value), folder);
    const text = file ? this.repo.tree.text(file) : (textAt(source.value) ?? '');
    const documents = file
      ? this.repo.documents(file)
      : parseDocuments(text, 'an inline patch').map(({ value, within = [] }) => ({
          ...valueAt(source, ...within),
          value,
        }));
    this.patches.push(...documents.map((document) => ({ ...document, target })));
    const values = documents.map(({ value }) => value);
    const isJsonPatch = values.some((value) => textAt(value, 'op'));
    if (isJsonPatch) return [{ patch: text, value: values, target, options }];
    // Pass the original text if possible: Kustomize reads `yes` and `no` in a patch as strings, unlike our parser.
    const texts = [...splitDocuments(text)].map((chunk) => chunk.text).filter((each) => /^\s*[^\s#-]/m.test(each));
    this.omitsSecretKeys ||= values.some((value) => textAt(value, 'kind') === 'Secret');
    return values
      .map((value, index) => ({
        patch: (texts.length === values.length && texts[index]) || toJson(value),
        value,
        target,
        options,
      }))
      .filter(({ value }) => textAt(value, 'kind') !== 'Secret');
  }

  /** Whether the patch can be applied to a copy that omits some objects. Also notes the ACK patches that miss. */
  private canApply({ patch, value, target }: Patch): boolean {
    const [kind, name] = target
      ? [textAt(target, 'kind'), undefined]
      : [textAt(value, 'kind'), textAt(value, 'metadata', 'name')];
    // A base may have added a prefix or a suffix to the name, so match a substring.
    const matches = ({ value: each }: LocatedValue): boolean =>
      (kind === undefined || kind === textAt(each, 'kind')) &&
      (name?.includes(textAt(each, 'metadata', 'name') ?? '') ?? true);
    const hasTarget = [...this.resources.values()].some((file) =>
      this.attempt(() => this.repo.tree.text(file).includes(kind ?? '') && this.repo.documents(file).some(matches)),
    );
    if (!hasTarget && /services\.k8s\.aws/.test(patch + toJson(target ?? {})))
      this.unappliedPatches.push(kind ?? 'object');
    return target !== undefined || hasTarget;
  }

  /** Inlines Kustomize's built-in generators and transformers. Plug-ins are omitted, so that none is run. */
  private copyBuiltIns(item: LocatedValue, folder: string): string[] {
    const name = String(item.value);
    const isInline = name.includes('\n');
    if (!isInline && (isRemote(name, folder) || isFolder(resolve(folder, name)))) {
      this.leftOut.push('a folder of generators or transformers');
      return [];
    }
    const documents = isInline
      ? parseDocuments(name, 'an inline transformer')
      : this.repo.documents(this.resolveFile(name, folder));
    return documents.flatMap((document) => {
      const { value } = document;
      const kind = textAt(value, 'kind') ?? '';
      if (/^(?:SecretGenerator|ksops)$/i.test(kind)) {
        this.omitsSecretKeys = true;
        return [];
      }
      if (textAt(value, 'apiVersion') === 'builtin' && !kind.startsWith('Helm')) {
        // Called only to record the patch's lines in `patches`.
        if (kind === 'PatchTransformer' && 'locate' in document) this.copyPatchEntry(document, folder);
        return toJson(this.withLocalFiles(value, folder));
      }
      this.leftOut.push(`the plug-in ${kind}, which is not run`);
      return [];
    });
  }

  /** Replaces each file reference in the settings with an absolute path that `resolveFile` has checked. */
  private withLocalFiles(settings: unknown, folder: string): unknown {
    if (!isFields(settings)) return settings;
    const resolveEntry = (name: unknown): unknown => {
      if (typeof name !== 'string' || name.includes('\n')) return this.withLocalFiles(name, folder);
      const [, key = '', path = name] = /^([^=/]+=)(.*)$/.exec(name) ?? [];
      return key + this.resolveFile(path, folder);
    };
    return Object.fromEntries(
      Object.entries(settings).map(([field, value]) => {
        const isFileField = /^(?:paths?|files|envs?|replacements|targetFilePath)$/i.test(field);
        return [field, !isFileField ? value : Array.isArray(value) ? value.map(resolveEntry) : resolveEntry(value)];
      }),
    );
  }

  private resolveFile(name: string, folder: string): string {
    const { tree } = this.repo;
    const path = resolve(folder, name);
    if (isRemote(name, folder)) throw new UserError('it names a remote file, which is not fetched');
    if (!exists(path) || isFolder(path)) throw new UserError(`${tree.nameOf(path)} is missing`);
    const file = realPath(path);
    if (isAbsolute(name) || !(isWithin(file, tree.root) || isWithin(file, folder)))
      throw new UserError(`${name} lies outside the repository`);
    this.files.add(file);
    return file;
  }

  private attempt<T>(read: () => T): T | undefined {
    return catchUserError(read, ({ message }) => void this.faults.push(message));
  }
}
