// Resolves the resource types and names on a command line, as kubectl does.
import { unique } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import type { Crd } from '../crd/crd.ts';
import { isAckGroup } from './names.ts';

/** A type, and the objects of it that the user named. No names means all of them. */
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

/** Whether the text looks like the kind or the plural in a CRD's name. A short name need not. */
export function mayNameType(text: string, crdName: string): boolean {
  const [resource = ''] = text.toLowerCase().split('.');
  // A plural can change a word's ending, as in policies and indices.
  return crdName.startsWith(resource.slice(0, Math.max(3, resource.length - 2)));
}

function resolveType(text: string, crds: readonly Crd[]): Crd {
  const all = crds.filter((crd) => matchesType(text, crd));
  const exact = all.filter(({ spec }) => text.toLowerCase().endsWith(`.${spec.group}`));
  const ack = all.filter(({ spec }) => isAckGroup(spec.group));
  const [only, ...others] = [exact, ack, all].find((candidates) => candidates.length > 0) ?? [];
  if (only && others.length === 0) return only;
  if (only) {
    const choices = [only, ...others].map(({ metadata }) => `  ${metadata.name}`);
    throw new UserError(
      [`"${text}" is a kind in ${choices.length} API groups. Name one of them:`, ...choices].join('\n'),
    );
  }
  const likely = likelySpelling(text, unique(crds.flatMap(spellingsOf)));
  throw new UserError(
    `no installed CRD defines the type "${text}". ${likely ? `Did you mean ${likely}?` : 'See: kubectl get crds'}`,
  );
}

/** `TYPE[,TYPE] [NAME...]` or `TYPE/NAME...`. No words means every ACK type. */
export function selectTypes(words: readonly string[], crds: readonly Crd[]): TypeSelection[] {
  const [first, ...names] = words;
  if (first === undefined) return crds.filter(({ spec }) => isAckGroup(spec.group)).map((crd) => ({ crd, names: [] }));
  if (!words.some((word) => word.includes('/'))) {
    return unique(first.split(',').map((type) => resolveType(type, crds))).map((crd) => ({
      crd,
      names: unique(names),
    }));
  }
  const selections = new Map<Crd, string[]>();
  for (const word of unique(words)) {
    const [, type, name] = /^([^/]+)\/([^/]+)$/.exec(word) ?? [];
    if (!type || !name)
      throw new UserError(`cannot read "${word}": write TYPE, TYPE NAME or TYPE/NAME, and the namespace with -n`);
    const crd = resolveType(type, crds);
    selections.set(crd, [...(selections.get(crd) ?? []), name]);
  }
  return [...selections].map(([crd, selected]) => ({ crd, names: selected }));
}

/** Just the types among those words. */
export function typeWords(words: readonly string[]): string[] {
  const typed = words.some((word) => word.includes('/')) ? words : words.slice(0, 1);
  return typed.flatMap((word) => word.replace(/\/.*/, '').split(','));
}
