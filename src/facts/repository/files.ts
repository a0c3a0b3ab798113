// The files of one revision of a repository: which are worth reading, their parsed documents, and what a scan caches.
import { basename, dirname, join } from 'node:path';
import type { RepoListing } from '../../domain/repository/application-sets.ts';
import type { Config } from '../../domain/repository/config.ts';
import { tokenize } from '../../domain/repository/environments.ts';
import { KRO_GROUP } from '../../domain/repository/kro.ts';
import type { Bundle, LocatedValue } from '../../domain/repository/manifests.ts';
import type { TemplateObject } from '../../domain/repository/template-fields.ts';
import { isWithin, withParentFolders, type FileTree } from '../../io/repository/tree.ts';
import { AliasBudget } from '../../lib/alias-budget.ts';
import { groupBy, once, remember, unique } from '../../lib/collections.ts';
import { sha256 } from '../../lib/digest.ts';
import { isManifestName, parseDocuments } from '../../lib/documents.ts';
import { catchUserError } from '../../lib/errors.ts';
import { createLineFinder } from '../../lib/positions.ts';
import { dig, listAt, textAt } from '../../lib/values.ts';

/** Matches an ACK `apiVersion`, or a likely typo of one. */
const MENTIONS_ACK = /api_?version["']?\s*:\s*["']?[\w.-]*(?:services?\.k8s|k8s\.aws|services?\.aws)/i;
export const ACK_API_VERSION = /api_?version["']?\s*:\s*["']?[^\n]{0,80}services\.k8s\.aws\b/i;
/** Matches text that may be an ACK object, pin a controller's version, or deploy a folder or a chart. */
const RELEVANT = new RegExp(
  `${MENTIONS_ACK.source}|services\\.k8s\\.aws/|aws-controllers-k8s|ACK_SYSTEM_NAMESPACE|argoproj\\.io/v1|toolkit\\.fluxcd\\.io/v`,
  'i',
);

/** Deleting a Namespace or an ACK CRD deletes its ACK objects too, so these matter when revisions are compared. */
export const NAMESPACE_OR_CRD = /\bkind["']?: *["']?Namespace\b|\bgroup["']?: *["']?[\w.]*services\.k8s\.aws/;

export const DEPLOYER_KIND =
  /kind["']?: *["']?(?:Application|ApplicationSet|HelmRelease)\b|kustomize\.toolkit\.fluxcd\.io\/v/;

/** Ignores line endings, so that every checkout gives the same digest. */
export function digestText(text = ''): string {
  return sha256(text.replaceAll('\r', ''));
}

export function digestDeployers(texts: readonly string[]): string | undefined {
  return texts.some((text) => DEPLOYER_KIND.test(text)) ? digestText(texts.join('\n')) : undefined;
}

export function parseLocated(
  text: string,
  file: string,
  label: string,
  worthParsing?: (text: string) => boolean,
  aliases?: AliasBudget,
): LocatedValue[] {
  const findLine = createLineFinder(text);
  return parseDocuments(text, label, worthParsing, aliases).map(({ value, location: { line }, within = [] }) => ({
    value,
    locate: (keys) => ({ file, line: findLine(line, [...within, ...keys]) }),
  }));
}

export class RepoFiles {
  readonly aliases = new AliasBudget();
  /** The API groups of kro's instances. */
  readonly groups = new Set<string>();
  /** What an overlay must mention to be built. */
  worthBuilding = RELEVANT;
  /** What a document must mention to be parsed. */
  worthParsing = RELEVANT;
  /** Cache of Helm's output, keyed by its input. */
  readonly rendered = new Map<string, Promise<string>>();
  /** The input files and folders of the bundles at each path. */
  readonly members = new Map<string, Set<string>>();
  /** With --base: for each rendering of a chart, digests of the name fields and deletion settings in its templates. */
  readonly identities = new Map<Bundle, Set<string>>();
  /** With --base: the ACK objects that each rendering of a chart could have, with the fields of every branch. */
  readonly templateObjects: (TemplateObject & { bundle: Bundle })[] = [];
  private readonly parsed = new Map<string, LocatedValue[]>();

  /** `selection` has the paths that the user asked about. With `hasBase`, this revision is compared with another. */
  constructor(
    readonly tree: FileTree,
    private readonly selection: readonly string[],
    readonly hasBase: boolean,
    readonly signal: AbortSignal,
    readonly config: Config,
  ) {
    this.lookFor([KRO_GROUP]);
  }

  /** From now on, objects of these groups are read too. Returns whether any group is new. */
  lookFor(groups: readonly string[]): boolean {
    const sizeBefore = this.groups.size;
    for (const group of groups) if (/^[\w.-]+$/.test(group)) this.groups.add(group);
    const instances = [...this.groups].map((group) => `${group.replaceAll('.', '\\.')}/v`);
    this.worthBuilding = new RegExp(
      [RELEVANT.source, ...instances, ...(this.hasBase ? [NAMESPACE_OR_CRD.source] : [])].join('|'),
      'i',
    );
    this.worthParsing = new RegExp(
      `${this.worthBuilding.source}|\\bkind["']?: *["']?(?:ConfigMap|Namespace|(?:External|Sealed)?Secret)\\b`,
      'i',
    );
    return this.groups.size > sizeBefore;
  }

  readonly listing: RepoListing = {
    files: once(() => this.tree.files.filter(isManifestName).map((file) => this.tree.nameOf(file))),
    folders: once(() =>
      unique(this.tree.files.flatMap((file) => withParentFolders(dirname(file), this.tree.root))).map((folder) =>
        this.tree.nameOf(folder),
      ),
    ),
    clusters: once(() =>
      this.tree.files
        .filter(
          (file) => isManifestName(file) && this.tree.textIf(file, /argoproj\.io\/secret-type["']?: *["']?cluster/),
        )
        .flatMap((file) => this.tryDocuments(file).map(({ value }) => dig(value, 'metadata'))),
    ),
    documents: (name) => this.tryDocuments(join(this.tree.root, name)),
  };

  /** The folder of the only local chart with this name, unless it just wraps a dependency of the same name. */
  findChartByName(name: string): string | undefined {
    const [only, another] = this.chartsByName().get(name) ?? [];
    return only && !another && !listAt(only.value, 'dependencies').some((each) => textAt(each, 'name') === name)
      ? only.folder
      : undefined;
  }

  private readonly chartsByName = once(() =>
    groupBy(
      this.tree.files
        .filter((file) => basename(file) === 'Chart.yaml')
        .map((file) => ({ folder: dirname(file), value: this.tryDocuments(file)[0]?.value })),
      ({ value }) => textAt(value, 'name'),
    ),
  );

  /** Throws a UserError. */
  documents(file: string): LocatedValue[] {
    return remember(this.parsed, file, () =>
      parseLocated(this.tree.text(file), file, this.tree.nameOf(file), undefined, this.aliases),
    );
  }

  tryDocuments(file: string): LocatedValue[] {
    return catchUserError(
      () => this.documents(file),
      () => [],
    );
  }

  isSelected(path: string): boolean {
    return this.selection.some((selected) => isWithin(path, selected));
  }

  /** Whether the user gave this exact path. Such a file is read whatever its extension. */
  isExplicitPath(file: string): boolean {
    return this.selection.includes(file);
  }

  /** The user's paths that are inside these folders, or contain them. */
  selectedWithin(folders: readonly string[]): string[] {
    return this.selection.filter((selected) =>
      folders.some((folder) => isWithin(selected, folder) || isWithin(folder, selected)),
    );
  }

  /** `members` are the bundle's other input files and folders. Selecting any of them selects the bundle. */
  bundle(type: Bundle['type'], path: string, members: readonly string[] = []): Bundle {
    const id = this.tree.nameOf(path);
    for (const member of members) remember(this.members, path, () => new Set<string>()).add(member);
    const selected = this.isSelected(path) || members.some((member) => this.isSelected(member));
    return { type, path, source: id, id, selected, environments: [tokenize(id)] };
  }
}
