// What Argo CD, Flux, Helm and kro delete, and which of their settings `check` understands.
import { unique } from '../../lib/collections.ts';
import { dig, isFields, sameValue, type Fields } from '../../lib/values.ts';
import { annotationOf, groupOf, labelOf, type KubeObject } from '../kube/object.ts';
import type { Deployer, RepoManifest } from './manifests.ts';

/** Builds the pattern for a tool's known settings: those that `check` models, or that cannot affect an object. */
export const oneOf = (...paths: string[]): RegExp => new RegExp(`^(?:${paths.join('|')})$`);

/** Settings that can delete objects. Turning one off is harmless, and turning it on is not. */
const DELETING = /(?:^|\.)(?:prune|allowEmpty|force|Force|Replace|cleanupOnFail)$/;

/** Registering another cluster only adds Applications to an ApplicationSet, so that is harmless. */
const ADDING = /^clusters\./;

/** The settings that do not match `known`, keyed by dotted path. */
export function omitKnownSettings(value: unknown, known: RegExp, path = ''): Fields {
  if (value === undefined || value === null || known.test(path)) return {};
  if (!isFields(value)) return DELETING.test(path) && String(value as string) === 'false' ? {} : { [path]: value };
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, child]) =>
      Object.entries(omitKnownSettings(child, known, path ? `${path}.${key}` : key)),
    ),
  );
}

export function findChangedSettings(before: Fields = {}, after: Fields = {}): string[] {
  return unique([...Object.keys(before), ...Object.keys(after)]).filter(
    (path) =>
      !sameValue(before[path], after[path]) &&
      !(DELETING.test(path) && after[path] === undefined) &&
      !(ADDING.test(path) && before[path] === undefined),
  );
}

export function withUnknownSettings(deployer: Deployer, more: Fields): Deployer {
  return { ...deployer, unknownSettings: { ...deployer.unknownSettings, ...more } };
}

/** The deployer, then the one that deploys its declaration, and so on. */
export function deployerChain(deployer: Deployer | undefined): Deployer[] {
  return deployer ? [deployer, ...deployerChain(deployer.declaration.bundle.deployer)] : [];
}

/** The declaration at the top of the deployer's chain. */
export function findRootDeclaration(deployer: Deployer): RepoManifest {
  return (deployerChain(deployer).at(-1) ?? deployer).declaration;
}

/** `prune`: the object was removed from the source. `cascade`: the object's deployer was itself deleted. */
export type Deletion = 'prune' | 'cascade';

const parseSyncOptions = (object: KubeObject): string[] =>
  annotationOf(object, 'argocd.argoproj.io/sync-options')
    ?.split(',')
    .map((option) => option.trim()) ?? [];

export const FLUX_PRUNE = 'kustomize.toolkit.fluxcd.io/prune';

/** The annotations and labels that ask a tool to leave an object in the cluster, and when each is obeyed. */
const KEEP_ANNOTATIONS: {
  name: string;
  isOn: (object: KubeObject) => boolean;
  obeyed: `${Deployer['tool']} ${Deletion}`[];
}[] = [
  {
    name: 'Prune=false',
    isOn: (object) => parseSyncOptions(object).includes('Prune=false'),
    obeyed: ['Argo CD prune'],
  },
  {
    name: 'Delete=false',
    isOn: (object) => parseSyncOptions(object).includes('Delete=false'),
    obeyed: ['Argo CD cascade'],
  },
  {
    name: 'helm.sh/resource-policy: keep',
    isOn: (object) => annotationOf(object, 'helm.sh/resource-policy') === 'keep',
    obeyed: ['Helm prune', 'Helm cascade', 'Argo CD cascade'],
  },
  {
    name: `${FLUX_PRUNE}: disabled`,
    isOn: (object) => [annotationOf, labelOf].some((read) => read(object, FLUX_PRUNE) === 'disabled'),
    obeyed: ['Flux prune', 'Flux cascade'],
  },
];

export function findKeepAnnotations(object: KubeObject): string[] {
  return KEEP_ANNOTATIONS.filter(({ isOn }) => isOn(object)).map(({ name }) => name);
}

export function isKeptBy(tool: Deployer['tool'], deletion: Deletion, object: KubeObject): boolean {
  // Argo CD tracks no CRD, and so deletes none.
  if (tool === 'Argo CD' && groupOf(object) === 'apiextensions.k8s.io') return true;
  return KEEP_ANNOTATIONS.some(({ isOn, obeyed }) => obeyed.includes(`${tool} ${deletion}`) && isOn(object));
}

/** Whether Flux deletes the object, and creates it again, when the API server refuses a change to it. */
export function isForced({ object, bundle: { deployer } }: RepoManifest): boolean {
  const isMarked = [annotationOf, labelOf].some(
    (read) => read(object, 'kustomize.toolkit.fluxcd.io/force')?.toLowerCase() === 'enabled',
  );
  return deployer?.tool === 'Flux' && (isMarked || dig(deployer.declaration.object.spec, 'force') === true);
}

/** Describes the setting, if any, that stops an edit (such as a new `retain`) from reaching the cluster. */
export function findApplyBlocker({ object, bundle: { deployer } }: RepoManifest): string | undefined {
  const suspended = deployerChain(deployer).find(({ declaration }) => dig(declaration.object.spec, 'suspend') === true);
  if (suspended) return `${suspended.name} is suspended`;
  const key = 'kustomize.toolkit.fluxcd.io/ssa';
  const isCreateOnly = deployer?.tool === 'Flux' && annotationOf(object, key)?.toLowerCase() === 'ifnotpresent';
  return isCreateOnly ? `it has ${key}: IfNotPresent` : undefined;
}

/** Describes the setting, if any, that makes the tool delete and recreate the object when it applies it. */
export function findRecreateSetting({ object, bundle }: RepoManifest): string | undefined {
  const tool = bundle.deployer?.tool;
  const hook = ['argocd.argoproj.io/hook', 'helm.sh/hook'].find(
    (key) => ![undefined, 'Skip'].includes(annotationOf(object, key)),
  );
  if (tool === 'Flux' || tool === 'kro') return undefined;
  if (hook && (tool !== 'Helm' || hook === 'helm.sh/hook')) return `the annotation ${hook}`;
  const options = [...parseSyncOptions(object), ...(bundle.deployer?.syncOptions ?? [])];
  return tool !== 'Helm' && options.includes('Force=true') && options.includes('Replace=true')
    ? 'Force=true with Replace=true'
    : undefined;
}
