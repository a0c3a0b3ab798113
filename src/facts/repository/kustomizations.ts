// Reads a kustomization and all that it uses, into a copy that can fetch nothing and run nothing.
import { basename, isAbsolute, join, resolve } from 'node:path';
import type { Key } from '../../domain/crd/path.ts';
import { itemsAt, valueAt, type LocatedValue } from '../../domain/repository/manifests.ts';
import { kustomizationToInstalls, type Install } from '../../domain/repository/installs.ts';
import { listMetadataPatches, type OverlayPatch } from '../../domain/repository/overlay-origin.ts';
import { remoteBaseToInstall } from '../../domain/repository/pins.ts';
import { exists, isFolder, isUtf16, isWithin, realPath } from '../../io/repository/tree.ts';
import { chunksOf, parseDocuments } from '../../lib/documents.ts';
import { UserError } from '../../lib/errors.ts';
import { toJson } from '../../lib/json.ts';
import { dig, isEmpty, isFields, listAt, textAt, type Fields } from '../../lib/values.ts';
import type { RepositoryFiles } from './files.ts';

const NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];
/** The fields that name no file. */
const PLAIN_FIELDS =
  /^(?:apiVersion|kind|metadata|namespace|namePrefix|nameSuffix|commonLabels|labels|commonAnnotations|images|imageTags|replicas|vars|generatorOptions|sortOptions)$/i;
const LISTS =
  /^(?:resources|bases|components|(?:configMap|secret)Generator|patches(?:StrategicMerge|Json6902)?|replacements|configurations|crds|generators|transformers|validators|helmCharts|helmChartInflationGenerator|buildMetadata)$/;
const FIELDS = new RegExp(`${PLAIN_FIELDS.source}|${LISTS.source}|^(?:openapi|helmGlobals)$`, 'i');
const REMOTE = /^[a-z][\w+.-]*:\/\/|^git[@:]|^[\w-]+(?:\.[\w-]+)+[/:]/i;

interface Patch {
  patch: string;
  value: unknown;
  target: unknown;
  options: unknown;
}

export function isKustomizationFile(file: string): boolean {
  return NAMES.includes(basename(file));
}

export function findKustomizationFiles(folder: string): string[] {
  return NAMES.map((name) => join(folder, name)).filter((file) => exists(file) && !isFolder(file));
}

/** Everything that one build of a kustomization reads. */
export class Overlay {
  /** The copy, by path. The folder `0` has the kustomization itself. */
  readonly copy = new Map<string, string>();
  /** The folders of the kustomizations, its own first. */
  readonly folders: string[] = [];
  readonly files = new Set<string>();
  /** By the path that the copy gives it: each file of objects. */
  readonly resources = new Map<string, string>();
  /** In the order in which they are applied. */
  readonly patches: OverlayPatch[] = [];
  readonly installs: { install: Install; folder: string }[] = [];
  /** What was left out of the copy, and may hold or change objects. */
  readonly leftOut: string[] = [];
  /** Why it cannot be built. */
  readonly faults: string[] = [];
  /** Patches of ACK objects that a chart or a remote base would give. */
  readonly unappliedPatches: string[] = [];
  isComponent = false;
  private readonly source: RepositoryFiles;
  private readonly kustomizations: Fields[] = [];

  /** `edits` are what Argo CD or Flux adds. With `resources`, Flux has made the kustomization itself. */
  constructor(folder: string, source: RepositoryFiles, edits?: LocatedValue, resources?: string[]) {
    this.source = source;
    this.visit(folder, edits, resources);
    // A patch of an object that was left out would fail the build.
    const isPartial = this.leftOut.length + this.installs.length > 0;
    for (const [index, kustomization] of this.kustomizations.entries()) {
      const patches = (kustomization.patches as Patch[])
        .filter((each) => !isPartial || this.keeps(each))
        .map(({ patch, target, options }) => ({ patch, target, options }));
      const marks = index === 0 && { buildMetadata: ['originAnnotations'] };
      this.copy.set(`${index}/kustomization.yaml`, toJson({ ...kustomization, patches, ...marks }));
    }
  }

  /** All that it does to its objects, apart from where they come from. */
  get transformations(): unknown {
    const fields = /^(?:namespace|name(?:Prefix|Suffix)|commonAnnotations|patches\w*|replacements|transformers)$/;
    const all = this.kustomizations.flatMap((each) =>
      Object.entries(each).filter(([field, value]) => fields.test(field) && !isEmpty(value)),
    );
    return toJson(all).replaceAll(this.source.tree.root, '');
  }

  /** Returns the folder's path in the copy. */
  private visit(folder: string, edits?: LocatedValue, resources?: string[]): string {
    const known = this.folders.indexOf(folder);
    if (known >= 0) return `../${known}`;
    const index = this.folders.push(folder) - 1;
    this.kustomizations[index] = { patches: [] };
    const [file, another] = findKustomizationFiles(folder);
    this.attempt(() => {
      if (edits && resources) {
        const made = { value: { resources }, locate: () => edits.locate([]) };
        this.kustomizations[index] = this.rewritten(edited(made, edits, folder), folder);
        return;
      }
      if (!file) throw new UserError(`${this.source.tree.nameOf(folder)} has no kustomization.yaml`);
      this.files.add(file);
      if (another) this.faults.push(`${this.source.tree.nameOf(folder)} has more than one kustomization file`);
      const [written] = this.source.documents(file);
      if (index === 0) this.isComponent = textAt(written?.value, 'kind') === 'Component';
      if (written)
        this.kustomizations[index] = this.rewritten(edits ? edited(written, edits, folder) : written, folder);
    });
    return `../${index}`;
  }

  private rewritten(written: LocatedValue, folder: string): Fields {
    const each = <T>(field: string, rewrite: (item: LocatedValue) => T[]): T[] =>
      itemsAt(written, field).flatMap((item) => this.attempt(() => rewrite(item)) ?? []);
    const file = (item: LocatedValue): string[] => [this.fileAt(String(item.value), folder)];
    const withFiles = (item: LocatedValue): unknown[] => [this.withLocalFiles(item.value, folder)];
    this.validate(written);
    this.installs.push(...kustomizationToInstalls(written).map((install) => ({ install, folder })));
    const copy = {
      ...Object.fromEntries(
        Object.entries(isFields(written.value) ? written.value : {}).filter(([field]) => PLAIN_FIELDS.test(field)),
      ),
      resources: ['resources', 'bases'].flatMap((field) => each(field, (item) => this.resource(item, folder))),
      components: each('components', (item) => this.resource(item, folder)),
      configMapGenerator: each('configMapGenerator', withFiles),
      // No check reads a Secret, so its data stays out of the copy.
      secretGenerator: each('secretGenerator', ({ value }) => [
        Object.fromEntries(['name', 'namespace', 'behavior', 'options'].map((field) => [field, dig(value, field)])),
      ]),
      patches: [
        ...each('patchesStrategicMerge', (item) =>
          this.patch(String(item.value).includes('\n') ? { patch: item } : { path: item }, undefined, folder),
        ),
        ...each('patches', (item) => this.patchEntry(item, folder)),
      ],
      patchesJson6902: each('patchesJson6902', (item) => this.patchEntry(item, folder)).map(({ patch, target }) => ({
        patch,
        target,
      })),
      replacements: each('replacements', (item) => this.replacementsIn(item, folder)),
      configurations: each('configurations', file),
      crds: each('crds', file),
      openapi: dig(written.value, 'openapi') && this.withLocalFiles(dig(written.value, 'openapi'), folder),
      generators: each('generators', (item) => this.builtIns(item, folder)),
      transformers: each('transformers', (item) => this.builtIns(item, folder)),
    };
    this.patches.push(...listMetadataPatches(written));
    return copy;
  }

  /** The copy has only the fields that are known, so it would build where the original does not. */
  private validate(written: LocatedValue): void {
    const refuse = (keys: Key[], why: string): void => {
      const { file, line } = written.locate(keys);
      this.faults.push(`${this.source.tree.nameOf(file)}:${line}: ${why}`);
    };
    const fieldsOf = (value: unknown): string[] => Object.keys(isFields(value) ? value : {});
    for (const field of fieldsOf(written.value)) {
      if (!FIELDS.test(field)) refuse([field], `kustomize has no field ${field}`);
      else if (LISTS.test(field) && !Array.isArray(dig(written.value, field) ?? []))
        refuse([field], `${field} must be a list`);
      else if (!LISTS.test(field) && new RegExp(LISTS, 'i').test(field))
        refuse([field], `${field} is read only in its usual case`);
    }
    for (const [index, { value }] of itemsAt(written, 'patches').entries()) {
      if (!isFields(value)) refuse(['patches', index], 'a patch must have a path or a patch field');
      for (const field of fieldsOf(value).filter((each) => !/^(?:path|patch|target|options)$/.test(each)))
        refuse(['patches', index, field], `a patch has no field ${field}`);
    }
  }

  /** Inline. One that copies a Secret's data is left out, as a finding could then quote that. */
  private replacementsIn(item: LocatedValue, folder: string): unknown[] {
    const path = textAt(item.value, 'path');
    const all = path ? this.source.documents(this.fileAt(path, folder)) : [item];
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

  /** A source may give a name alone. */
  private mayBeSecret(source: unknown): boolean {
    return (
      textAt(source, 'kind') === 'Secret' ||
      [...this.files].some((file) => this.source.tree.textIf(file, /^kind: *["']?Secret\b/m))
    );
  }

  private resource(item: LocatedValue, folder: string): string[] {
    const name = String(item.value);
    if (isRemote(name, folder)) {
      const install = remoteBaseToInstall(name, () => item.locate([]));
      if (install) this.installs.push({ install, folder });
      else this.leftOut.push('a remote base, which is not fetched');
      return [];
    }
    if (isFolder(resolve(folder, name))) return [this.visit(realPath(resolve(folder, name)))];
    const file = this.fileAt(name, folder);
    const named = this.inUtf8(file);
    this.resources.set(named, file);
    return [named];
  }

  /** Kustomize does not split a UTF-16 file into its documents. */
  private inUtf8(file: string): string {
    if (!isUtf16(file)) return file;
    const name = `decoded-${this.copy.size}.yaml`;
    this.copy.set(name, this.source.tree.text(file));
    return `../${name}`;
  }

  private patchEntry(item: LocatedValue, folder: string): Patch[] {
    const source = textAt(item.value, 'path') ? { path: valueAt(item, 'path') } : { patch: valueAt(item, 'patch') };
    return this.patch(source, item.value, folder);
  }

  /** The copy has each patch inline, one document at a time. */
  private patch(
    { path, patch }: { path?: LocatedValue; patch?: LocatedValue },
    entry: unknown,
    folder: string,
  ): Patch[] {
    const [target, options] = [dig(entry, 'target'), dig(entry, 'options')];
    const file = path && this.fileAt(String(path.value), folder);
    const text = file ? this.source.tree.text(file) : (textAt(patch?.value) ?? '');
    const documents = file
      ? this.source.documents(file)
      : parseDocuments(text, 'an inline patch').map(({ value, within = [] }) => ({
          ...valueAt(patch as LocatedValue, ...within),
          value,
        }));
    this.patches.push(...documents.map((document) => ({ ...document, target })));
    const values = documents.map(({ value }) => value);
    const isJsonPatch = values.some((value) => textAt(value, 'op'));
    if (isJsonPatch) return [{ patch: text, value: values, target, options }];
    // Kustomize reads `yes` or `no` in a patch as text, so it gets the patch as it was written.
    const texts = [...chunksOf(text)].map((chunk) => chunk.text).filter((each) => /^\s*[^\s#-]/m.test(each));
    return values
      .map((value, index) => ({
        patch: (texts.length === values.length && texts[index]) || toJson(value),
        value,
        target,
        options,
      }))
      .filter(({ value }) => textAt(value, 'kind') !== 'Secret');
  }

  /** Whether a copy that lacks some objects can apply the patch. */
  private keeps({ patch, value, target }: Patch): boolean {
    const [kind, name] = target
      ? [textAt(target, 'kind'), undefined]
      : [textAt(value, 'kind'), textAt(value, 'metadata', 'name')];
    // A base may have put a prefix and a suffix around the name.
    const fits = ({ value: each }: LocatedValue): boolean =>
      (kind === undefined || kind === textAt(each, 'kind')) &&
      (name?.includes(textAt(each, 'metadata', 'name') ?? '') ?? true);
    const isHere = [...this.resources.values()].some((file) =>
      this.attempt(() => this.source.tree.text(file).includes(kind ?? '') && this.source.documents(file).some(fits)),
    );
    if (!isHere && /services\.k8s\.aws/.test(patch + toJson(target ?? {})))
      this.unappliedPatches.push(kind ?? 'object');
    return target !== undefined || isHere;
  }

  /** Kustomize's own generators and transformers, inline. Any other is a plug-in. */
  private builtIns(item: LocatedValue, folder: string): string[] {
    const name = String(item.value);
    const isInline = name.includes('\n');
    if (!isInline && (isRemote(name, folder) || isFolder(resolve(folder, name)))) {
      this.leftOut.push('a folder of generators or transformers');
      return [];
    }
    const documents = isInline
      ? parseDocuments(name, 'an inline transformer')
      : this.source.documents(this.fileAt(name, folder));
    return documents.flatMap((document) => {
      const { value } = document;
      const kind = textAt(value, 'kind') ?? '';
      if (/^(?:SecretGenerator|ksops)$/i.test(kind)) return [];
      if (textAt(value, 'apiVersion') === 'builtin' && !kind.startsWith('Helm')) {
        // Its patch is read only to find lines.
        if (kind === 'PatchTransformer' && 'locate' in document) this.patchEntry(document, folder);
        return toJson(this.withLocalFiles(value, folder));
      }
      this.leftOut.push(`the plug-in ${kind}, which is not run`);
      return [];
    });
  }

  /** The fields in which Kustomize's settings name files. */
  private withLocalFiles(settings: unknown, folder: string): unknown {
    if (!isFields(settings)) return settings;
    const local = (name: unknown): unknown => {
      if (typeof name !== 'string' || name.includes('\n')) return this.withLocalFiles(name, folder);
      const [, key = '', path = name] = /^([^=/]+=)(.*)$/.exec(name) ?? [];
      return key + this.fileAt(path, folder);
    };
    return Object.fromEntries(
      Object.entries(settings).map(([field, value]) => {
        const namesFiles = /^(?:paths?|files|envs?|replacements|targetFilePath)$/i.test(field);
        return [field, !namesFiles ? value : Array.isArray(value) ? value.map(local) : local(value)];
      }),
    );
  }

  private fileAt(name: string, folder: string): string {
    const { tree } = this.source;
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
    try {
      return read();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.faults.push(error.message);
      return undefined;
    }
  }
}

/** As `kustomize edit` does: lists are added to, maps are merged, and anything else is replaced. */
function edited(own: LocatedValue, edits: LocatedValue, folder: string): LocatedValue {
  const merged = Object.entries(isFields(edits.value) ? edits.value : {}).map(([field, added]) => {
    const had = dig(own.value, field);
    // Both tools can be told to pass over a missing component.
    const isThere = (item: unknown): boolean =>
      field !== 'components' || REMOTE.test(String(item)) || exists(resolve(folder, String(item)));
    if (Array.isArray(added)) return [field, [...listAt(had), ...added.filter(isThere)]] as const;
    return [field, isFields(added) && isFields(had) ? { ...had, ...added } : added] as const;
  });
  return {
    value: { ...(isFields(own.value) && own.value), ...Object.fromEntries(merged) },
    locate: (keys, part) => {
      const [field = '', key, ...rest] = keys;
      const at = typeof key === 'number' ? [field, key - listAt(own.value, field).length, ...rest] : keys;
      return dig(edits.value, ...at.slice(0, 2)) === undefined ? own.locate(keys, part) : edits.locate(at, part);
    },
  };
}

function isRemote(name: string, folder: string): boolean {
  return REMOTE.test(name) && !exists(resolve(folder, name));
}
