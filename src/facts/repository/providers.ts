import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import {
  CONFIG_FILE,
  approvalFor,
  approvalInline,
  approvalsIn,
  whereApproved,
  type Approvals,
} from '../../domain/repository/approvals.ts';
import { laterThanAtlas } from '../../domain/ack/atlas/releases.ts';
import type { Unit, Unread } from '../../domain/repository/declared.ts';
import type { Pin } from '../../domain/repository/pins.ts';
import { readText } from '../../io/files/read.ts';
import { baseCommitOf, trackedFilesOf, writeRevision } from '../../io/repository/git.ts';
import { inScratchFolder } from '../../io/repository/scratch.ts';
import { Tree, exists, gitRootOf, isFolderAt, isWithin, realPathOf } from '../../io/repository/tree.ts';
import { groupBy, once, unique } from '../../lib/collections.ts';
import { isManifestName } from '../../lib/documents.ts';
import { UserError } from '../../lib/errors.ts';
import type { Basis, Repository } from '../../model/repository-facts.ts';
import type { RepositorySelection } from '../../model/request.ts';
import type { Gaps } from '../gaps.ts';
import type { Providers, Sources } from '../sources.ts';
import { changesBetween, type Unjudged } from './changes.ts';
import { readContents, type Contents } from './contents.ts';
import { Files, HOLDS_ACK, writtenIn } from './files.ts';
import { judgeAll, serviceFor } from './judge.ts';
import { linksAmong } from './links.ts';
import { nameOf, type Revision } from './successors.ts';

interface Layout {
  root: string;
  paths: string[];
  inGit: boolean;
}

interface Checkout extends Layout {
  tracked: readonly string[] | 'all';
  compares: boolean;
}

export function repositoryProviders(
  selection: RepositorySelection,
  sources: Sources,
): Providers<'repository' | 'changes'> {
  const { gaps } = sources.inventory;
  const layout = once(() => layoutOf(selection.paths));
  const shown = (path: string): string => displayed(path, selection.paths);
  const configFile = once(() =>
    selection.config === undefined ? join(layout().root, CONFIG_FILE) : realPathOf(selection.config),
  );
  const config = once(() => readConfig(configFile(), shown(configFile())));
  const head = once(async () => {
    const { root, inGit } = layout();
    await config();
    const tracked = inGit ? await trackedFilesOf(root, sources.signal) : [];
    const checkout = { ...layout(), tracked, compares: selection.base !== undefined };
    const read = await readRepository(checkout, selection.stdin, shown, sources);
    noteGaps(read, shown, gaps);
    return read;
  });
  const base = once(async () => {
    const { root, paths, inGit } = layout();
    if (selection.base === undefined) return undefined;
    if (!inGit) throw new UserError('--base needs paths in one git repository');
    const { commit, isAncestor } = await baseCommitOf(root, selection.base, sources.signal);
    if (!isAncestor) {
      const reason =
        'git has no common ancestor, so what was added there since counts as removed; fetch the whole history';
      gaps.add('base-assumed', `where this branch left ${selection.base}`, reason, false);
    }
    // With a PATH, the base is asked about whatever the work tree is, though its files may have had other names.
    const current = paths.includes(root) ? undefined : (await head()).contents;
    const charts = unitsOf(current).flatMap(({ type, path, selected }) => (selected && type === 'chart' ? path : []));
    return inScratchFolder(sources.signal, async (folder) => {
      await writeRevision(root, commit, folder, sources.signal);
      const there = {
        root: folder,
        inGit,
        tracked: 'all' as const,
        compares: true,
        paths: unique([...paths, ...charts]).map((path) => join(folder, relative(root, path))),
      };
      const here = (path: string): string => shown(join(root, relative(folder, path)));
      const read = await readRepository(there, undefined, here, sources, current);
      const isInside = isWithin(configFile(), root);
      // A faulty configuration in the base has approved nothing, and the change may be what mends it.
      const earlier = isInside
        ? await readConfig(join(folder, relative(root, configFile())), '').catch(() => undefined)
        : undefined;
      return { ...read, spent: earlier?.given ?? [], commit: isInside ? undefined : commit };
    });
  });
  return {
    repository: async () => (await head()).repository,
    changes: once(async () => {
      const [before, after] = await Promise.all([base(), head()]);
      if (!before) return undefined;
      const { unjudged, ...changes } = await changesBetween(before, after, sources);
      const approvals = { ...(await config()), file: shown(configFile()), spent: before.spent, commit: before.commit };
      noteUnjudged(unjudged, approvals, gaps);
      return { ...changes, approvals };
    }),
  };
}

async function readConfig(file: string, name: string): Promise<ReturnType<typeof approvalsIn>> {
  return approvalsIn(exists(file) ? writtenIn(await readText(file), name, name) : []);
}

function noteUnjudged(unjudged: readonly Unjudged[], approvals: Approvals, gaps: Gaps): void {
  for (const { object, reason, content } of unjudged) {
    const approval = approvalFor({ code: 'change-unjudged', object, content: [reason, content] }, approvals);
    const spot = whereApproved(approval, approvals);
    const advice = spot
      ? `${spot.file}:${spot.line} approves this`
      : `once you know that it deletes nothing, add ${approvalInline(approval)} to the list "approved" in ${approvals.file}`;
    gaps.add('change-unjudged', object, `${reason}; ${advice}`, !spot);
  }
}

/** In a git repository, all of it is read, since a folder's versions are often pinned in another. */
function layoutOf(typed: readonly string[]): Layout {
  const paths = unique(typed.map(realPathOf));
  const [gitRoot, another] = unique(paths.map(gitRootOf));
  if (gitRoot !== undefined && another === undefined && paths.every((path) => isWithin(path, gitRoot)))
    return { root: gitRoot, paths, inGit: true };
  let root = paths[0] ?? process.cwd();
  while (!isFolderAt(root) || !paths.every((path) => isWithin(path, root))) root = dirname(root);
  return { root, paths, inGit: false };
}

/** From the current folder, unless it lies outside that and the user gave absolute paths. */
function displayed(path: string, typed: readonly string[]): string {
  if (!isAbsolute(path)) return path;
  const cwd = realPathOf('.');
  return (isWithin(path, cwd) || !typed.some(isAbsolute) ? relative(cwd, path) || '.' : path).replaceAll(sep, '/');
}

interface Read extends Revision {
  unread: Unread[];
  /** The services that neither the atlas nor a chart has. */
  unknown: string[];
}

async function readRepository(
  { root, paths, inGit, tracked, compares }: Checkout,
  stdin: string | undefined,
  shown: (path: string) => string,
  sources: Sources,
  later?: Contents,
): Promise<Read> {
  const tree = new Tree(root, paths, !inGit, tracked);
  const files = new Files(tree, paths, compares, sources.signal);
  const contents = await readContents(files, stdin);
  if (later) selectForerunners(contents, later);
  contents.unread.push(...passedOver(files), ...absentSubmodules(files, contents));
  const { pins, unread } = contents;
  const objects = contents.declared.filter(({ object }) => serviceFor(object, pins) !== undefined);
  const { judged, unknown } = await judgeAll(
    contents,
    objects.filter(({ unit }) => unit.selected),
    sources,
  );
  const tellingWords = tellingWordsOf(pins);
  const repository: Repository = {
    judged,
    objects,
    pins,
    links: linksAmong(judged, objects, tellingWords),
    unreadUnits: new Set(unread.filter(({ holdsAck }) => holdsAck).map(({ unit }) => unit.id)),
    tellingWords,
    lineAt: ({ file, line }) => ({ file: shown(file), line }),
    root: shown(root),
  };
  const has = (name: string): boolean => exists(join(root, name));
  const holdsAck = (name: string): boolean => has(name) && tree.smallTextIf(join(root, name), HOLDS_ACK) !== undefined;
  const holdingIn = (path: string): string[] =>
    tree.files
      .filter((file) => isWithin(file, path))
      .map((file) => tree.nameOf(file))
      .filter(holdsAck);
  const failed = unique(unread.flatMap((each) => (compares && each.holdsAck ? each.file : [])));
  const unreadFiles = new Map(failed.map((path) => [path, { name: tree.nameOf(path), holding: holdingIn(path) }]));
  return { repository, contents, unread, unknown, has, holdsAck, unreadFiles };
}

function unitsOf(contents: Contents | undefined): Unit[] {
  return unique(contents?.declared.map(({ unit }) => unit) ?? []);
}

function selectForerunners({ declared }: Contents, later: Contents): void {
  const units = new Map(unitsOf(later).map(({ id, selected }) => [id, selected]));
  const old = new Set(declared.map(({ unit }) => unit.id));
  const arrived = new Set(later.declared.filter(({ unit }) => unit.selected && !old.has(unit.id)).map(nameOf));
  for (const each of declared) each.unit.selected ||= units.get(each.unit.id) ?? arrived.has(nameOf(each));
}

/** Nothing shows what these hold. A file of YAML, or one that the user named, is taken to matter. */
function passedOver(files: Files): Unread[] {
  const { unreadable, strayLinks } = files.tree;
  const links = strayLinks.filter((link) => isManifestName(link) || isFolderAt(link));
  return [...unreadable, ...links.map((link) => [link, 'it links to a place outside the repository'] as const)].flatMap(
    ([file, reason]) => {
      const holdsAck = files.wasNamed(file) || (unreadable.has(file) && /\.ya?ml$/.test(file));
      return files.isSelected(file) ? { unit: files.unit('file', file), file, reason, holdsAck } : [];
    },
  );
}

/** One matters where a deployer, a kustomization or a chart reaches it. A theme for the docs does not. */
function absentSubmodules(files: Files, { deployedFolders }: Contents): Unread[] {
  const { tree } = files;
  return tree.absent.flatMap((file) => {
    const isUser = (other: string): boolean =>
      tree
        .textIf(other, /^(?:resources|bases|components|dependencies|releases):|repoURL|sourceRef/m)
        ?.includes(basename(file)) === true;
    const holdsAck =
      deployedFolders.some((folder) => isWithin(file, folder)) || tree.files.filter(isManifestName).some(isUser);
    const reason = 'it is a submodule that is not checked out; run git submodule update --init';
    return files.isSelected(file) ? { unit: files.unit('file', file), file, reason, holdsAck } : [];
  });
}

/** The words that some pins of a service have, and others not. */
function tellingWordsOf(pins: readonly Pin[]): Set<string> {
  const telling = [...groupBy(pins, ({ service }) => service).values()].flatMap((same) => {
    const words = same.map(({ environments }) => environments.flat());
    return words.flat().filter((word) => !words.every((own) => own.includes(word)));
  });
  return new Set(telling);
}

function noteGaps(
  { repository: { judged, pins }, unread, unknown }: Read,
  shown: (path: string) => string,
  gaps: Gaps,
): void {
  for (const { file, reason, holdsAck, unit } of unread)
    if (unit.selected || !holdsAck) gaps.add('not-rendered', shown(file), reason, holdsAck && unit.selected);
  for (const service of unknown)
    gaps.add(
      'chart-unavailable',
      `objects of ${service}`,
      'the atlas does not have their controller; pass its --chart, or a --registry',
    );
  for (const basis of unique(judged.map((each) => each.basis))) {
    const reason = assumptionIn(basis);
    if (reason) gaps.add('version-assumed', `${basis.service}, judged as ${basis.chart.version}`, reason, false);
  }
  if (
    judged.length + unknown.length === 0 &&
    !pins.some(({ unit }) => unit.selected) &&
    !unread.some(({ holdsAck }) => holdsAck)
  )
    gaps.add('nothing-found', 'ACK', 'no ACK object, and no pin of a controller, was found in these paths');
}

function assumptionIn({ service, pins, beyond, isOverridden }: Basis): string | undefined {
  if (beyond) return 'the atlas ends before that version; pass its --chart, or a --registry';
  if (isOverridden || (pins.length > 0 && pins.every(({ version }) => version !== undefined))) return undefined;
  const why = pins.length > 0 ? 'its pin names no known version' : 'no pin was found';
  const later = laterThanAtlas(service);
  return `${why}, so ${later ? `the atlas's last release was used, though ${later} is out` : 'the newest known release was used'}; --controller SERVICE=VERSION sets another`;
}
