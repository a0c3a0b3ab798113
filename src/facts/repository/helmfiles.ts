// The releases of a repository's helmfiles, and what else can change each of them.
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
  /** The helmfiles, with those that another names under `helmfiles` or `bases`, which may have any name. */
  readonly all: Set<string>;
  private readonly parsed = new Map<string, LocatedValue[]>();

  constructor(
    candidates: readonly string[],
    private readonly files: RepoFiles,
  ) {
    const isPart = (file: string): boolean =>
      /\.(?:ya?ml|gotmpl)$/.test(file) &&
      files.tree.textIf(file, /^releases:[^]*\bchart:|^environments:[^]*\b(?:values|secrets):/m) !== undefined;
    this.all = new Set(
      candidates.some(isHelmfile) ? candidates.filter((file) => isHelmfile(file) || isPart(file)) : [],
    );
  }

  /** Throws a UserError. */
  listInstalls(bundle: Bundle): Install[] {
    const documents = this.parse(bundle.path);
    const starts = new Set(documents.flatMap((each) => itemsAt(each, 'releases')).map((each) => each.locate([]).line));
    // By the first line of their release. An action outside any release, or a line such as an `if`, may affect every release.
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

  /** A helmfile is a template. Its actions become unknown values, and the lines that hold nothing else are left blank. */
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

  /** What each environment gives for the values that the text reads. */
  private findUsedValues(text: string): unknown[] {
    const paths = unique(text.match(/(?<=\.(?:State)?Values)(?:\.[\w-]+)*/g) ?? []);
    const { inline, named } = this.environments();
    return paths.map((path) => {
      const keys = path.split('.').slice(1);
      const ofFiles = named.map((file) =>
        isManifestName(file)
          ? this.files.tryDocuments(file).map(({ value }) => dig(value, ...keys))
          : sha256(this.readText(file)),
      );
      return [inline.map((values) => dig(values, ...keys)), ofFiles];
    });
  }

  /** The environments of every helmfile, as one passes them on to another. */
  private readonly environments = once(() => {
    const [inline, named]: [unknown[], string[]] = [[], []];
    for (const file of this.all) {
      // A helmfile that cannot be parsed is listed as unread when its releases are asked for.
      for (const { value } of catchUserError(
        () => this.parse(file),
        () => [],
      )) {
        const holders = [value, ...Object.values(fieldsAt(value, 'environments'))];
        const given = holders.flatMap((each) => [dig(each, 'values'), dig(each, 'secrets')].flat());
        inline.push(...given.filter(isFields));
        named.push(...this.resolveFiles(file, textsAt(given)));
      }
    }
    return { inline, named: unique(named) };
  });

  /** A name with an action in it is expanded to every file that fits. */
  private resolveFiles(helmfile: string, names: readonly string[]): string[] {
    const { tree } = this.files;
    return names.flatMap((name) => {
      const path = resolve(dirname(helmfile), name.replaceAll('$UNKNOWN', '*'));
      if (!path.includes('*')) return this.present().has(path) ? path : [];
      const fits = globTest(tree.nameOf(path));
      return tree.files.filter((file) => fits(tree.nameOf(file)));
    });
  }

  private readonly present = once(() => new Set(this.files.tree.files));

  private readText(file: string): string {
    return this.files.tree.textIf(file)?.replaceAll('\r', '') ?? '';
  }
}
