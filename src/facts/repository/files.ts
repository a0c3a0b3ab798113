// A repository's files as documents that know their lines.
import { basename, dirname, join } from 'node:path';
import type { RepositoryListing } from '../../domain/repository/application-sets.ts';
import type { Bundle, LocatedValue } from '../../domain/repository/manifests.ts';
import { tokenize } from '../../domain/repository/environments.ts';
import { KRO_GROUP } from '../../domain/repository/kro.ts';
import { isWithin, withParentFolders, type FileTree } from '../../io/repository/tree.ts';
import { AliasBudget } from '../../lib/alias-budget.ts';
import { groupBy, once, remember, unique } from '../../lib/collections.ts';
import { sha256 } from '../../lib/digest.ts';
import { isManifestName, parseDocuments } from '../../lib/documents.ts';
import { UserError } from '../../lib/errors.ts';
import { lineFinderOf } from '../../lib/positions.ts';
import { dig, listAt, textAt } from '../../lib/values.ts';

/** An `apiVersion` of ACK's, or a slip for one. */
const MENTIONS_ACK = /api_?version["']?\s*:\s*["']?[\w.-]*(?:services?\.k8s|k8s\.aws|services?\.aws)/i;
export const ACK_API_VERSION = /api_?version["']?\s*:\s*["']?[^\n]{0,80}services\.k8s\.aws\b/i;
/** What may be an ACK object, pin a controller, or say where a folder or a chart is deployed. */
const RELEVANT = new RegExp(
  `${MENTIONS_ACK.source}|services\\.k8s\\.aws/|aws-controllers-k8s|ACK_SYSTEM_NAMESPACE|argoproj\\.io/v1|toolkit\\.fluxcd\\.io/v`,
  'i',
);

/** Deleting one of these deletes the ACK objects that it holds. */
export const NAMESPACE_OR_CRD = /\bkind["']?: *["']?Namespace\b|\bgroup["']?: *["']?[\w.]*services\.k8s\.aws/;

export const DEPLOYER_KIND =
  /kind["']?: *["']?(?:Application|ApplicationSet|HelmRelease)\b|kustomize\.toolkit\.fluxcd\.io\/v/;

export function digestDeployers(texts: readonly string[]): string | undefined {
  return texts.some((text) => DEPLOYER_KIND.test(text)) ? sha256(texts.join('\n').replaceAll('\r', '')) : undefined;
}

export function parseLocated(
  text: string,
  file: string,
  label: string,
  worthParsing?: (text: string) => boolean,
  aliases?: AliasBudget,
): LocatedValue[] {
  const finder = once(() => lineFinderOf(text));
  return parseDocuments(text, label, worthParsing, aliases).map(({ value, location: { line }, within = [] }) => ({
    value,
    locate: (keys) => ({ file, line: finder()(line, [...within, ...keys]) }),
  }));
}

export class RepositoryFiles {
  readonly tree: FileTree;
  readonly signal: AbortSignal;
  readonly aliases = new AliasBudget();
  /** The revision is compared with another. */
  readonly comparesWithBase: boolean;
  /** The groups of kro's instances. */
  readonly groups = new Set<string>();
  /** What an overlay must mention to be built. */
  worthBuilding = RELEVANT;
  /** What a document must mention to be parsed. */
  worthParsing = RELEVANT;
  /** What Helm has rendered, by its input. */
  readonly rendered = new Map<string, Promise<string>>();
  private readonly selection: readonly string[];
  private readonly parsed = new Map<string, LocatedValue[]>();

  constructor(tree: FileTree, selection: readonly string[], comparesWithBase: boolean, signal: AbortSignal) {
    this.tree = tree;
    this.selection = selection;
    this.comparesWithBase = comparesWithBase;
    this.signal = signal;
    this.lookFor([KRO_GROUP]);
  }

  /** From now on, objects of these groups are read too. Says whether any is new. */
  lookFor(groups: readonly string[]): boolean {
    const known = this.groups.size;
    for (const group of groups) if (/^[\w.-]+$/.test(group)) this.groups.add(group);
    const instances = [...this.groups].map((group) => `${group.replaceAll('.', '\\.')}/v`);
    this.worthBuilding = new RegExp(
      [RELEVANT.source, ...instances, ...(this.comparesWithBase ? [NAMESPACE_OR_CRD.source] : [])].join('|'),
      'i',
    );
    this.worthParsing = new RegExp(`${this.worthBuilding.source}|\\bkind["']?: *["']?(?:ConfigMap|Namespace)\\b`, 'i');
    return this.groups.size > known;
  }

  readonly listing: RepositoryListing = {
    files: once(() => this.tree.files.filter(isManifestName).map((file) => this.tree.nameOf(file))),
    folders: once(() =>
      unique(this.tree.files.flatMap((file) => withParentFolders(dirname(file), this.tree.root))).map((folder) =>
        this.tree.nameOf(folder),
      ),
    ),
    clusters: once(() =>
      this.listing
        .files()
        .filter((name) => this.tree.textIf(join(this.tree.root, name), /argoproj\.io\/secret-type["']?: *["']?cluster/))
        .flatMap((name) => this.listing.documents(name).map(({ value }) => dig(value, 'metadata'))),
    ),
    documents: (name) => {
      try {
        return this.documents(join(this.tree.root, name));
      } catch (error) {
        if (error instanceof UserError) return [];
        throw error;
      }
    },
  };

  /** The folder of the chart that the repository may publish under this name. One that wraps its namesake is not it. */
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
        .map((file) => ({ folder: dirname(file), value: this.listing.documents(this.tree.nameOf(file))[0]?.value })),
      ({ value }) => textAt(value, 'name'),
    ),
  );

  /** Throws a UserError. */
  documents(file: string): LocatedValue[] {
    return remember(this.parsed, file, () =>
      parseLocated(this.tree.text(file), file, this.tree.nameOf(file), undefined, this.aliases),
    );
  }

  isSelected(path: string): boolean {
    return this.selection.some((selected) => isWithin(path, selected));
  }

  /** The user named this very file, so it is read whatever its name ends with. */
  isExplicitPath(file: string): boolean {
    return this.selection.includes(file);
  }

  /** The paths that the user named inside these folders. */
  selectedWithin(folders: readonly string[]): string[] {
    return this.selection.filter((selected) =>
      folders.some((folder) => isWithin(selected, folder) || isWithin(folder, selected)),
    );
  }

  /** `members` are the other files and folders that it is made from. */
  bundle(type: Bundle['type'], path: string, members: readonly string[] = []): Bundle {
    const id = this.tree.nameOf(path);
    const selected = this.isSelected(path) || members.some((member) => this.isSelected(member));
    return { type, path, id, selected, environments: [tokenize(id)] };
  }
}
