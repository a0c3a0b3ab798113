// A repository's files as documents that know their lines.
import { basename, dirname, join } from 'node:path';
import type { RepoListing } from '../../domain/repository/application-sets.ts';
import { tokenize } from '../../domain/repository/environments.ts';
import { KRO_GROUP } from '../../domain/repository/kro.ts';
import type { Bundle, LocatedValue } from '../../domain/repository/manifests.ts';
import { isWithin, withParentFolders, type FileTree } from '../../io/repository/tree.ts';
import { AliasBudget } from '../../lib/alias-budget.ts';
import { groupBy, once, remember, unique } from '../../lib/collections.ts';
import { sha256 } from '../../lib/digest.ts';
import { isManifestName, parseDocuments } from '../../lib/documents.ts';
import { catchUserError } from '../../lib/errors.ts';
import { createLineFinder } from '../../lib/positions.ts';
import { dig, listAt, textAt } from '../../lib/values.ts';

/** An `apiVersion` of ACK's, or a typo for one. */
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

/** The same whichever line endings a checkout has. */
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
  const finder = once(() => createLineFinder(text));
  return parseDocuments(text, label, worthParsing, aliases).map(({ value, location: { line }, within = [] }) => ({
    value,
    locate: (keys) => ({ file, line: finder()(line, [...within, ...keys]) }),
  }));
}

export class RepoFiles {
  readonly aliases = new AliasBudget();
  /** The groups of kro's instances. */
  readonly groups = new Set<string>();
  /** What an overlay must mention to be built. */
  worthBuilding = RELEVANT;
  /** What a document must mention to be parsed. */
  worthParsing = RELEVANT;
  /** What Helm has rendered, by its input. */
  readonly rendered = new Map<string, Promise<string>>();
  private readonly parsed = new Map<string, LocatedValue[]>();

  /** `selection` has the paths that the user asked about. With `hasBase`, this revision is compared with another. */
  constructor(
    readonly tree: FileTree,
    private readonly selection: readonly string[],
    readonly hasBase: boolean,
    readonly signal: AbortSignal,
  ) {
    this.lookFor([KRO_GROUP]);
  }

  /** From now on, objects of these groups are read too. Returns whether any group is new. */
  lookFor(groups: readonly string[]): boolean {
    const known = this.groups.size;
    for (const group of groups) if (/^[\w.-]+$/.test(group)) this.groups.add(group);
    const instances = [...this.groups].map((group) => `${group.replaceAll('.', '\\.')}/v`);
    this.worthBuilding = new RegExp(
      [RELEVANT.source, ...instances, ...(this.hasBase ? [NAMESPACE_OR_CRD.source] : [])].join('|'),
      'i',
    );
    this.worthParsing = new RegExp(`${this.worthBuilding.source}|\\bkind["']?: *["']?(?:ConfigMap|Namespace)\\b`, 'i');
    return this.groups.size > known;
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

  /** The folder of the chart that the repository may publish under this name. A wrapper around a chart of the same name is not. */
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

  /** None if the file cannot be parsed. */
  tryDocuments(file: string): LocatedValue[] {
    return catchUserError(
      () => this.documents(file),
      () => [],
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
    return { type, path, source: id, id, selected, environments: [tokenize(id)] };
  }
}
