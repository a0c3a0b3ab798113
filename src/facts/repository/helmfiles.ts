// Reads the Helm releases in a repository's helmfiles, and the other inputs that can change each release.
import { basename, dirname, resolve } from 'node:path';
import { omitKnownSettings, oneOf } from '../../domain/repository/deployers.ts';
import { tokenize } from '../../domain/repository/environments.ts';
import { findUnparsedSettings, parseSetValue, versionAt, type Install } from '../../domain/repository/installs.ts';
import { isExpression, itemsAt, type Bundle, type LocatedValue } from '../../domain/repository/manifests.ts';
import { once, remember, unique } from '../../lib/collections.ts';
import { isManifestName } from '../../lib/documents.ts';
import { catchUserError } from '../../lib/errors.ts';
import { globTest } from '../../lib/glob.ts';
import { dig, fieldsAt, isFields, textAt, textsAt, type Fields } from '../../lib/values.ts';
import { digestText, parseLocated, type RepoFiles } from './files.ts';

const ACTION = /\{\{.*?\}\}/g;
const LINE_OF_ACTIONS = /^[ \t]*\{\{.*\}\}[ \t]*\r?$/gm;
const KNOWN_SETTINGS = oneOf(
  'name|namespace|chart|version|values|set|installed|labels|needs|wait|waitForJobs|timeout|createNamespace|historyMax',
);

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
    const { tree } = this.files;
    const documents = this.parse(bundle.path);
    const releases = documents.flatMap((each) => itemsAt(each, 'releases'));
    const starts = new Set(releases.map((each) => each.locate([]).line));
    // Template actions, keyed by their release's first line. Those under `undefined` may affect every release.
    const actionsAt = new Map<number | undefined, string[]>();
    let start: number | undefined;
    for (const [index, line] of tree.text(bundle.path).split('\n').entries()) {
      start = starts.has(index + 1) ? index + 1 : /^\w/.test(line) ? undefined : start;
      remember(actionsAt, line.match(LINE_OF_ACTIONS) ? undefined : start, () => []).push(
        ...(line.match(ACTION) ?? []),
      );
    }
    const findOtherInputs = (release: LocatedValue): Fields => {
      const actions = [undefined, release.locate([]).line].flatMap((at) => actionsAt.get(at) ?? []);
      const filesAt = (field: string): string[] => this.resolveFiles(bundle.path, textsAt(release.value, field));
      const templates = filesAt('values').flatMap((file) => (isManifestName(file) ? [] : (tree.textIf(file) ?? '')));
      const condition = textAt(release.value, 'condition');
      const uses = [...actions, ...templates, condition ? `.Values.${condition}` : ''];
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
        'its templates of values': templates.map((text) => digestText(text)),
        'its secrets': filesAt('secrets').map((file) => digestText(tree.textIf(file))),
      };
    };
    return releases
      .filter(({ value }) => dig(value, 'installed') !== false)
      .map((release) => releaseToInstall(release, bundle, findOtherInputs(release)));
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
    const { inline, valuesFiles } = this.environments();
    return paths.map((path) => {
      const keys = path.split('.').slice(1);
      const ofFiles = valuesFiles.map((file) =>
        isManifestName(file)
          ? this.files.tryDocuments(file).map(({ value }) => dig(value, ...keys))
          : digestText(this.files.tree.textIf(file)),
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
    return { inline, valuesFiles: unique(valuesFiles) };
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
}

/** `otherInputs` are the other parts of the helmfile that can change the release. */
function releaseToInstall(release: LocatedValue, bundle: Bundle, otherInputs: Fields): Install {
  const { value } = release;
  const [declared, name = '', namespace] = ['chart', 'name', 'namespace'].map((field) => textAt(value, field));
  // If the chart's name is templated or missing, assume the release's name, which it nearly always is.
  const chart =
    declared === undefined || isExpression(declared.replace(/.*\/(?=\w)/, '')) ? `$UNKNOWN/${name}` : declared;
  const object = { apiVersion: 'helmfile', kind: 'Release', metadata: { name, namespace } };
  const set = itemsAt(release, 'set');
  return {
    tool: 'helmfile',
    name,
    chart: chart.replace(/:[^:/]+$/, ''),
    path: chart.startsWith('oci://') ? undefined : chart,
    version: versionAt(value, 'version') ?? /:([^:/]+)$/.exec(chart)?.[1] ?? '*',
    locateVersion: () => release.locate(['version']),
    namespace,
    values: [
      ...itemsAt(release, 'values').map((each) =>
        typeof each.value === 'string' ? { file: each.value, from: 'declaration' as const } : each,
      ),
      ...(dig(value, 'secrets') ? ['unknown' as const] : []),
      ...set.map(parseSetValue),
    ],
    tokens: tokenize(name, textAt(value, 'kubeContext')),
    deployer: {
      tool: 'Helm',
      name: `release ${name}`,
      declaration: { ...release, bundle, object },
      cascades: true,
      prunes: 'always',
      unknownSettings: {
        ...omitKnownSettings(value, KNOWN_SETTINGS),
        ...otherInputs,
        set: findUnparsedSettings(set),
      },
    },
  };
}
