// Reads the Helm releases in a repository's helmfiles, and the other inputs that can change each release.
import { basename, dirname, resolve } from 'node:path';
import { helmfileToInstalls } from '../../domain/repository/helmfile.ts';
import type { Install } from '../../domain/repository/installs.ts';
import { itemsAt, type Bundle, type LocatedValue } from '../../domain/repository/manifests.ts';
import { once, remember, unique } from '../../lib/collections.ts';
import { sha256 } from '../../lib/digest.ts';
import { isManifestName } from '../../lib/documents.ts';
import { catchUserError } from '../../lib/errors.ts';
import { globTest } from '../../lib/glob.ts';
import { dig, fieldsAt, isFields, textAt, textsAt, type Fields } from '../../lib/values.ts';
import { parseLocated, type RepoFiles } from './files.ts';

const ACTION = /\{\{.*?\}\}/g;
const LINE_OF_ACTIONS = /^[ \t]*\{\{.*\}\}[ \t]*\r?$/gm;

export function isHelmfile(file: string): boolean {
  return (
    /^helmfile.*\.ya?ml(?:\.gotmpl)?$/.test(basename(file)) || /helmfile\.d[\\/][^\\/]+\.ya?ml(?:\.gotmpl)?$/.test(file)
  );
}

export class Helmfiles {
  /** Every helmfile, including files of any name that look like one, as `helmfiles` or `bases` may include them. */
  readonly all: Set<string>;
  private readonly parsed = new Map<string, LocatedValue[]>();

  constructor(
    candidates: readonly string[],
    private readonly files: RepoFiles,
  ) {
    const looksLikeHelmfile = (file: string): boolean =>
      /\.(?:ya?ml|gotmpl)$/.test(file) &&
      files.tree.textIf(file, /^releases:[^]*\bchart:|^environments:[^]*\b(?:values|secrets):/m) !== undefined;
    this.all = new Set(
      candidates.some(isHelmfile) ? candidates.filter((file) => isHelmfile(file) || looksLikeHelmfile(file)) : [],
    );
  }

  /** Throws a UserError. */
  listInstalls(bundle: Bundle): Install[] {
    const documents = this.parse(bundle.path);
    const starts = new Set(documents.flatMap((each) => itemsAt(each, 'releases')).map((each) => each.locate([]).line));
    // Template actions, keyed by their release's first line. Those under `undefined` may affect every release.
    const actionsAt = new Map<number | undefined, string[]>();
    let start: number | undefined;
    for (const [index, line] of this.files.tree.text(bundle.path).split('\n').entries()) {
      start = starts.has(index + 1) ? index + 1 : /^\w/.test(line) ? undefined : start;
      remember(actionsAt, line.match(LINE_OF_ACTIONS) ? undefined : start, () => []).push(
        ...(line.match(ACTION) ?? []),
      );
    }
    const findOtherInputs = (release: LocatedValue): Fields => {
      const actions = [undefined, release.locate([]).line].flatMap((at) => actionsAt.get(at) ?? []);
      const templates = this.resolveFiles(bundle.path, textsAt(release.value, 'values')).filter(
        (file) => !isManifestName(file),
      );
      const condition = textAt(release.value, 'condition');
      const uses = [
        ...actions,
        ...templates.map((file) => this.readText(file)),
        condition ? `.Values.${condition}` : '',
      ];
      return {
        ...Object.fromEntries(
          ['environments', 'values', 'bases', 'templates'].map((field) => [
            field,
            documents.map(({ value }) => dig(value, field)),
          ]),
        ),
        helmDefaults: documents.map(({ value }) =>
          ['kubeContext', 'force', 'args'].map((field) => dig(value, 'helmDefaults', field)),
        ),
        "the helmfile's template actions": actions,
        "its environments' values": this.findUsedValues(uses.join('\n')),
        'its templates of values': templates.map((file) => sha256(this.readText(file))),
        'its secrets': this.resolveFiles(bundle.path, textsAt(release.value, 'secrets')).map((file) =>
          sha256(this.readText(file)),
        ),
      };
    };
    return documents.flatMap((helmfile) => helmfileToInstalls(helmfile, bundle, findOtherInputs));
  }

  /** A helmfile is a Go template, so blank the lines that are only actions, and replace other actions with $UNKNOWN. */
  private parse(file: string): LocatedValue[] {
    const { tree } = this.files;
    return remember(this.parsed, file, () => {
      const text = tree
        .text(file)
        .replace(LINE_OF_ACTIONS, '')
        .replace(/\{\{ *`.*?` *\}\}/g, '{{}}');
      return parseLocated(text.replace(ACTION, '$UNKNOWN'), file, tree.nameOf(file));
    });
  }

  /** Each environment's value for every `.Values` path that the text reads. */
  private findUsedValues(text: string): unknown[] {
    const paths = unique(text.match(/(?<=\.(?:State)?Values)(?:\.[\w-]+)*/g) ?? []);
    const { inline, named: valuesFiles } = this.environments();
    return paths.map((path) => {
      const keys = path.split('.').slice(1);
      const ofFiles = valuesFiles.map((file) =>
        isManifestName(file)
          ? this.files.tryDocuments(file).map(({ value }) => dig(value, ...keys))
          : sha256(this.readText(file)),
      );
      return [inline.map((values) => dig(values, ...keys)), ofFiles];
    });
  }

  /** The environments of all helmfiles, pooled because one helmfile can pass its environment to another. */
  private readonly environments = once(() => {
    const [inline, valuesFiles]: [unknown[], string[]] = [[], []];
    for (const file of this.all) {
      // Ignore a parse error here: it is reported when `listInstalls` reads the same file.
      for (const { value } of catchUserError(
        () => this.parse(file),
        () => [],
      )) {
        const scopes = [value, ...Object.values(fieldsAt(value, 'environments'))];
        const given = scopes.flatMap((each) => [dig(each, 'values'), dig(each, 'secrets')].flat());
        inline.push(...given.filter(isFields));
        valuesFiles.push(...this.resolveFiles(file, textsAt(given)));
      }
    }
    return { inline, named: unique(valuesFiles) };
  });

  /** A name that contains a template action is expanded to every matching file. */
  private resolveFiles(helmfile: string, names: readonly string[]): string[] {
    const { tree } = this.files;
    return names.flatMap((name) => {
      const path = resolve(dirname(helmfile), name.replaceAll('$UNKNOWN', '*'));
      if (!path.includes('*')) return this.existingFiles().has(path) ? path : [];
      const matches = globTest(tree.nameOf(path));
      return tree.files.filter((file) => matches(tree.nameOf(file)));
    });
  }

  private readonly existingFiles = once(() => new Set(this.files.tree.files));

  private readText(file: string): string {
    return this.files.tree.textIf(file)?.replaceAll('\r', '') ?? '';
  }
}
