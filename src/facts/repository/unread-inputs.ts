// Digests what each unreadable source is made from, to tell whether a change touches it.
import { basename, dirname, extname, join } from 'node:path';
import { deployerChain } from '../../domain/repository/deployers.ts';
import type { Bundle } from '../../domain/repository/manifests.ts';
import { CONFIGURATION } from '../../io/repository/git.ts';
import { exists, isFolder, isWithin, listFilesBelow } from '../../io/repository/tree.ts';
import { remember, unique } from '../../lib/collections.ts';
import { canonical } from '../../lib/values.ts';
import { digestText, type RepoFiles } from './files.ts';
import type { Scan } from './scan.ts';

/** The extensions of files that can import one another. */
const LANGUAGES = [/\.(?:jsonnet|libsonnet)$/, /\.(?:tf|tofu|tfvars)(?:\.json)?$/, /\.cue$/, /\.pkl$/, /\.dhall$/];
const CHART_PARTS = ['Chart.yaml', 'Chart.lock', 'requirements.yaml', 'charts', 'crds'];

export function digestUnreadInputs({ unread, files, renderedFor }: Scan): Map<Bundle, string> {
  const { tree } = files;
  const digests = new Map<string, string>();
  const digestFiles = (bundle: Bundle): string =>
    remember(digests, (bundle.type === 'file' && findLanguage(bundle.path)?.source) || bundle.path, () => {
      const inputs = unique(listInputs(bundle, files)).sort();
      return digestText(canonical(inputs.map((file) => [tree.nameOf(file), digestText(tree.textIf(file))])));
    });
  return new Map(
    unique(unread.map(({ bundle }) => bundle)).map((bundle) => {
      const deployers = deployerChain(bundle.deployer).map((each) => [each.declaration.object, each.unknownSettings]);
      const values = renderedFor.get(bundle)?.install.values.map((each) => (isGiven(each) ? each.value : each));
      return [bundle, digestText(canonical([digestFiles(bundle), deployers, values]))];
    }),
  );
}

const isGiven = (source: unknown): source is { value: unknown } =>
  typeof source === 'object' && 'value' in Object(source);

const findLanguage = (file: string): RegExp | undefined => LANGUAGES.find((language) => language.test(file));

function listInputs({ type, path }: Bundle, { tree, members }: RepoFiles): string[] {
  const known = [...(members.get(path) ?? [])].filter((each) => exists(each) && !isFolder(each));
  if (type === 'chart' && known.length > 0)
    return [...known, ...CHART_PARTS.flatMap((name) => listFilesBelow(join(path, name), [tree.root]))];
  // What a broken build or a plug-in reads is not known, so take all the configuration in its folder.
  if (type !== 'file')
    return [...known, ...tree.files.filter((file) => isWithin(file, path) && CONFIGURATION.test(file))];
  const language = findLanguage(path);
  if (!language) return [path, ...known];
  // Imports are not followed, so take every file of the language, and the data files that those name.
  const sources = tree.files.filter((file) => language.test(file));
  const texts = sources.map((file) => tree.textIf(file) ?? '');
  const words = new Set(texts.flatMap((text) => text.match(/[\w.-]+/g) ?? []));
  // A glob or a variable in a name, as in `teams/*.yaml`, may stand for any file of that type in a likely folder.
  const openTypes = new Set(texts.flatMap((text) => text.match(/(?<=[*}][\w-]{0,40})\.\w+(?=["'])/g) ?? []));
  const folders = new Set(sources.map((file) => dirname(file)));
  const isLikely = (file: string): boolean =>
    folders.has(dirname(file)) ||
    tree
      .nameOf(dirname(file))
      .split('/')
      .some((name) => name !== '.' && words.has(name));
  const isNamed = (file: string): boolean =>
    words.has(basename(file)) || (openTypes.has(extname(file)) && isLikely(file));
  return [...sources, ...tree.files.filter((file) => CONFIGURATION.test(file) && isNamed(file))];
}
