// Resolves the resource types and names on a command line, as kubectl does.
import { unique } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import type { Crd } from '../crd/crd.ts';
import { groupOfService, isAckGroup, serviceOfGroup } from './names.ts';

/** A type, and the object names that the user gave. An empty list means all objects. */
export interface TypeSelection {
  crd: Crd;
  names: string[];
}

function spellingsOf({ spec: { names } }: Crd): string[] {
  return [
    names.plural,
    names.kind.toLowerCase(),
    ...(names.singular ? [names.singular] : []),
    ...(names.shortNames ?? []),
  ];
}

/** As in kubectl: a kind, plural or short name, then optionally a version, and a group or the start of one. */
export function matchesType(text: string, crd: Crd): boolean {
  const [resource = '', ...qualifiers] = text.toLowerCase().split('.');
  if (!spellingsOf(crd).includes(resource)) return false;
  const versioned = crd.spec.versions.some(({ name }) => name === qualifiers[0]);
  const group = qualifiers.slice(versioned ? 1 : 0).join('.');
  return group === '' || `${crd.spec.group}.`.startsWith(`${group}.`);
}

/** Whether the text resembles the plural in a CRD's name. This can miss a short name. */
export function mayNameType(text: string, crdName: string): boolean {
  const [resource = ''] = text.toLowerCase().split('.');
  // Ignore the last two letters, because a plural can change the ending, as in policies and indices.
  return crdName.startsWith(resource.slice(0, Math.max(3, resource.length - 2)));
}

function resolveType(text: string, crds: readonly Crd[]): Crd {
  const all = crds.filter((crd) => matchesType(text, crd));
  const exact = all.filter(({ spec }) => text.toLowerCase().endsWith(`.${spec.group}`));
  const ack = all.filter(({ spec }) => isAckGroup(spec.group));
  const [match, ...others] = [exact, ack, all].find((candidates) => candidates.length > 0) ?? [];
  if (match && others.length === 0) return match;
  if (match) {
    const choices = [match, ...others].map(({ metadata }) => `  ${metadata.name}`);
    throw new UserError(
      [`"${text}" is a kind in ${choices.length} API groups. Name one of them:`, ...choices].join('\n'),
    );
  }
  const likely = likelySpelling(
    text,
    unique([...crds.flatMap(spellingsOf), ...crds.flatMap(({ spec }) => serviceOfGroup(spec.group) ?? [])]),
  );
  throw new UserError(
    `no installed CRD defines the type "${text}". ${likely ? `Did you mean ${likely}?` : 'See: kubectl get crds'}`,
  );
}

/** The types of the service that the arguments name, as `backup` or by its API group. A type of that name wins. */
export function findServiceTypes([word = '', ...rest]: readonly string[], crds: readonly Crd[]): Crd[] {
  const groups = [word.toLowerCase(), groupOfService(word.toLowerCase())];
  const isOfService = ({ spec }: Crd): boolean =>
    serviceOfGroup(spec.group) !== undefined && groups.includes(spec.group);
  const isOtherType = crds.some((crd) => matchesType(word, crd) && !isOfService(crd));
  return rest.length > 0 || isOtherType ? [] : crds.filter(isOfService);
}

/** Parses `TYPE[,TYPE] [NAME...]`, `TYPE/NAME...` or `SERVICE`. No arguments means every ACK type. */
export function selectTypes(args: readonly string[], crds: readonly Crd[]): TypeSelection[] {
  const [first, ...names] = args;
  if (first === undefined) return crds.filter(({ spec }) => isAckGroup(spec.group)).map((crd) => ({ crd, names: [] }));
  const ofService = findServiceTypes(args, crds);
  if (ofService.length > 0) return ofService.map((crd) => ({ crd, names: [] }));
  if (!args.some((arg) => arg.includes('/'))) {
    return unique(first.split(',').map((type) => resolveType(type, crds))).map((crd) => ({
      crd,
      names: unique(names),
    }));
  }
  const selections = new Map<Crd, string[]>();
  for (const arg of unique(args)) {
    const [, type, name] = /^([^/]+)\/([^/]+)$/.exec(arg) ?? [];
    if (!type || !name)
      throw new UserError(`cannot read "${arg}": write TYPE, TYPE NAME or TYPE/NAME, and the namespace with -n`);
    const crd = resolveType(type, crds);
    selections.set(crd, [...(selections.get(crd) ?? []), name]);
  }
  return [...selections].map(([crd, selected]) => ({ crd, names: selected }));
}

/** The types in the arguments, without the object names. */
export function typeArguments(args: readonly string[]): string[] {
  const typeArgs = args.some((arg) => arg.includes('/')) ? args : args.slice(0, 1);
  return typeArgs.flatMap((arg) => arg.replace(/\/.*/, '').split(','));
}

/** Whether the arguments name objects, and not only types or a service. */
export function namesObjects(args: readonly string[]): boolean {
  return args.length > 1 || args.some((arg) => arg.includes('/'));
}
