// The releases of a repository's helmfiles, and what else can change each of them.
import { basename, dirname, resolve } from 'node:path';
import { itemsAt, type Bundle, type LocatedValue } from '../../domain/repository/manifests.ts';
import { helmfileToInstalls, type Install } from '../../domain/repository/installs.ts';
import { once, remember, unique } from '../../lib/collections.ts';
import { sha256 } from '../../lib/digest.ts';
import { isManifestName } from '../../lib/documents.ts';
import { UserError } from '../../lib/errors.ts';
import { globTest } from '../../lib/glob.ts';
import { dig, isFields, textAt, textsAt, type Fields } from '../../lib/values.ts';
import { parseLocated, type RepositoryFiles } from './files.ts';

const ACTION = /\{\{.*?\}\}/g;
const LINE_OF_ACTIONS = /^[ \t]*\{\{.*\}\}[ \t]*\r?$/gm;

export function isHelmfile(file: string): boolean {
  return (
    /^helmfile.*\.ya?ml(?:\.gotmpl)?$/.test(basename(file)) || /helmfile\.d[\\/][^\\/]+\.ya?ml(?:\.gotmpl)?$/.test(file)
  );
}

export class Helmfiles {
  /** With those that another names under `helmfiles` or `bases`, which may have any name. */
  readonly all: Set<string>;
  private readonly files: RepositoryFiles;
  private readonly parsed = new Map<string, LocatedValue[]>();

  constructor(candidates: readonly string[], files: RepositoryFiles) {
    this.files = files;
    const isPart = (file: string): boolean =>
      /\.(?:ya?ml|gotmpl)$/.test(file) &&
      files.tree.textIf(file, /^releases:[^]*\bchart:|^environments:[^]*\b(?:values|secrets):/m) !== undefined;
    this.all = new Set(
      candidates.some(isHelmfile) ? candidates.filter((file) => isHelmfile(file) || isPart(file)) : [],
    );
  }

  /** Throws a UserError. */
  installsIn(bundle: Bundle): Install[] {
    const documents = this.documentsOf(bundle.path);
    const starts = new Set(documents.flatMap((each) => itemsAt(each, 'releases')).map((each) => each.locate([]).line));
    // By the first line of their release. Those outside any, and a line such as an `if`, may reach every release.
    const actionsAt = new Map<number | undefined, string[]>();
    let start: number | undefined;
    for (const [index, line] of this.files.tree.text(bundle.path).split('\n').entries()) {
      start = starts.has(index + 1) ? index + 1 : /^\w/.test(line) ? undefined : start;
      remember(actionsAt, line.match(LINE_OF_ACTIONS) ? undefined : start, () => []).push(
        ...(line.match(ACTION) ?? []),
      );
    }
    const around = (release: LocatedValue): Fields => {
      const actions = [undefined, release.locate([]).line].flatMap((at) => actionsAt.get(at) ?? []);
      const templates = this.named(bundle.path, textsAt(release.value, 'values')).filter(
        (file) => !isManifestName(file),
      );
      const condition = textAt(release.value, 'condition');
      const uses = [...actions, ...templates.map((file) => this.textOf(file)), condition ? `.Values.${condition}` : ''];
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
        "its environments' values": this.valuesUsedIn(uses.join('\n')),
        'its templates of values': templates.map((file) => sha256(this.textOf(file))),
        'its secrets': this.named(bundle.path, textsAt(release.value, 'secrets')).map((file) =>
          sha256(this.textOf(file)),
        ),
      };
    };
    return documents.flatMap((helmfile) => helmfileToInstalls(helmfile, bundle, around));
  }

  /** A helmfile is a template. Its actions become unknown values, and the lines that hold nothing else are left blank. */
  private documentsOf(file: string): LocatedValue[] {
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
  private valuesUsedIn(text: string): unknown[] {
    const paths = unique(text.match(/(?<=\.(?:State)?Values)(?:\.[\w-]+)*/g) ?? []);
    const { inline, named } = this.environments();
    const { listing, tree } = this.files;
    return paths.map((path) => {
      const keys = path.split('.').slice(1);
      const ofFiles = named.map((file) =>
        isManifestName(file)
          ? listing.documents(tree.nameOf(file)).map(({ value }) => dig(value, ...keys))
          : sha256(this.textOf(file)),
      );
      return [inline.map((values) => dig(values, ...keys)), ofFiles];
    });
  }

  /** Those of every helmfile, as one passes them on to another. */
  private readonly environments = once(() => {
    const [inline, named]: [unknown[], string[]] = [[], []];
    for (const file of this.all) {
      try {
        for (const { value } of this.documentsOf(file)) {
          const environments = dig(value, 'environments');
          const containers = [value, ...Object.values(isFields(environments) ? environments : {})];
          const given = containers.flatMap((each) => [dig(each, 'values'), dig(each, 'secrets')].flat());
          inline.push(...given.filter(isFields));
          named.push(...this.named(file, textsAt(given)));
        }
      } catch (error) {
        // The helmfile is listed as not read when its releases are asked for.
        if (!(error instanceof UserError)) throw error;
      }
    }
    return { inline, named: unique(named) };
  });

  /** A name with an action in it stands for every file that fits. */
  private named(helmfile: string, names: readonly string[]): string[] {
    const { tree } = this.files;
    return names.flatMap((name) => {
      const path = resolve(dirname(helmfile), name.replaceAll('$UNKNOWN', '*'));
      if (!path.includes('*')) return this.present().has(path) ? path : [];
      const fits = globTest(tree.nameOf(path));
      return tree.files.filter((file) => fits(tree.nameOf(file)));
    });
  }

  private readonly present = once(() => new Set(this.files.tree.files));

  private textOf(file: string): string {
    return this.files.tree.textIf(file, /^/)?.replaceAll('\r', '') ?? '';
  }
}
