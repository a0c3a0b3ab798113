// Turns each branch of a Helm template into the part of an ACK object that it adds, so that a CRD can judge it.
import { groupBy } from '../../lib/collections.ts';
import { sha256 } from '../../lib/digest.ts';
import { parseDocuments } from '../../lib/documents.ts';
import { catchUserError } from '../../lib/errors.ts';
import { createLineFinder } from '../../lib/positions.ts';
import { canonical, dig, entriesOf, fieldsAt, mapTexts, textAt } from '../../lib/values.ts';
import type { Key } from '../crd/path.ts';
import { asObject } from '../kube/object.ts';
import { isExpression, type RepoManifest, type SourceLocation } from './manifests.ts';
import {
  findAssignedVariable,
  isTruthy,
  limitDepth,
  listBranchChain,
  type Branch,
  type Piece,
} from './template-text.ts';

/** A line of YAML, with `$(N)` for the Nth piece if that is an action. A list item's dash has a line of its own. */
export interface Line {
  text: string;
  branch: Branch;
  at: SourceLocation;
  /** The line that it is indented under, or else its document. */
  parent?: Line;
  /** The `apiVersion`, `kind` and `metadata` lines directly under it. */
  header: Line[];
}

/** What one branch adds to one ACK object. */
export interface BranchFields {
  at: SourceLocation;
  /** The branch's fields and the keys above them. Undefined if only rendering can tell what they are. */
  fragment?: Omit<RepoManifest, 'bundle'>;
  /** Whether a rendering has these fields, given the template's objects, its output and the values. */
  isRendered: (objects: readonly unknown[], output: () => string, values: unknown) => boolean;
}

export const PLACEHOLDER = /\$\((\d+)\)/g;
const ONLY_PLACEHOLDERS = /^(?:\s*\$\(\d+\))+\s*$/;
const MAKES_UNSEEN_FIELDS =
  /^(?=[^]*\bn?indent\b)[^]*(?:\b(?:include|template|dict) +"|\.Files\.)|\bprintf? +" *[\w-]+: /;
const keyOf = ({ text }: Line): string => /^\s*["']?([\w.-]+)["']?:/.exec(text)?.[1] ?? '';
const isDash = ({ text }: Line): boolean => text.trim() === '-';
const listAncestors = ({ parent }: Line): Line[] => (parent ? [parent, ...listAncestors(parent)] : []);
/** The lines that lead from the object at `top` down to this one. */
export const listSteps = (line: Line, top: Line): Line[] =>
  line === top || !line.parent ? [] : [...listSteps(line.parent, top), line];
const isAckObject = ({ header, parent }: Line): boolean =>
  header.some(({ text }) => /apiVersion.*services\.k8s\.aws/.test(text)) &&
  (!parent || header.some((line) => keyOf(line) === 'metadata'));

export function listBranchFields(pieces: readonly Piece[]): BranchFields[] {
  return groupObjectLines(pieces).flatMap(([top, inObject]) => {
    const names = new Map(inObject.flatMap((line) => (keyOf(line) === 'name' ? [[line.parent, line] as const] : [])));
    // Metadata is the same for every kind, and the lines of a block scalar are one value, not fields.
    const fields = inObject.filter(
      (line) =>
        !top.header.includes(listSteps(line, top)[0] ?? line) &&
        !listAncestors(line).some(({ text }) => /[:-] +[|>][-+\d]*\s*$/.test(text) || /^\s*[|>][-+\d]*\s*$/.test(text)),
    );
    const order = new Map(inObject.map((line, index) => [line, index]));
    return [...groupBy(fields, ({ branch }) => branch)].map(([branch, own]): BranchFields => {
      const chain = listBranchChain(branch);
      const header = ['apiVersion', 'kind', 'metadata'].flatMap(
        (key) => top.header.findLast((line) => keyOf(line) === key && chain.includes(line.branch)) ?? [],
      );
      // A name that depends on a condition is left out, since the fragment could have either.
      const name = [names.get(header[2])].find((line) => line && chain.includes(line.branch));
      const kept = [...new Set([...header, ...(name ? [name] : []), ...own.flatMap((line) => listSteps(line, top))])]
        .filter(({ text, parent }) => !ONLY_PLACEHOLDERS.test(text) || (parent && isDash(parent)))
        .sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0));
      // A key that another condition prints may not be there, and a function or a template from elsewhere may print any fields.
      const isKnown =
        kept.every((line) => isDash(line) || chain.includes(line.branch)) &&
        !own.some(({ text }) => ONLY_PLACEHOLDERS.test(text) && MAKES_UNSEEN_FIELDS.test(restoreActions(text, pieces)));
      const fragment = isKnown ? parseFragment(kept, pieces) : undefined;
      const literals = own.flatMap(({ text }) => text.split(/\$\(\d+\)/).flatMap((part) => part.trim() || []));
      return {
        at: branch.at,
        fragment,
        isRendered: (objects, output, values) =>
          fragment
            ? objects.some((object) => contains(object, fragment.value, fragment.isQuoted))
            : objects.length > 0 &&
              (!branch.parent ||
                (literals.length > 0
                  ? literals.every((literal) => output().includes(literal))
                  : branch.tests.every((key) => isTruthy(values, key)) !== Boolean(branch.isElse))),
      };
    });
  });
}

/** The annotations and fields that protect an object, or make its deployer treat it differently. */
export const PROTECTS = /services\.k8s\.aws\/|argoproj\.io\/|fluxcd\.io\/|helm\.sh\/|^\s*delet(?:e|ion)Protection/;

/**
 * What decides whether each ACK object of a template exists, under which name, and how it is protected: those lines,
 * their conditions and the values that they print. If none is lost, no values can make the change delete an object.
 */
export function listIdentities(pieces: readonly Piece[], values: unknown): { kind: string; parts: string[] }[] {
  const listSources = createSourceFinder(pieces);
  const isDecisive = (line: Line, top: Line): boolean => {
    const keys = listSteps(line, top).map(keyOf).join('.');
    const isAnnotation = keys.startsWith('metadata.annotations');
    return (
      /^(?:kind|metadata\.name(?:space)?)(?:\.|$)/.test(keys) ||
      (isAnnotation && ONLY_PLACEHOLDERS.test(line.text)) ||
      ((isAnnotation || keys.startsWith('spec.')) && PROTECTS.test(line.text.replace(/:.*/, '')))
    );
  };
  return groupObjectLines(pieces).map(([top, inObject]) => {
    const decisive = inObject.filter((line) => isDecisive(line, top));
    const textOf = (line?: Line): string => restoreActions(line?.text.trim() ?? '', pieces).replace(/["']| #.*/g, '');
    const [kind = '', name] = ['kind', 'name'].map((key) => textOf(decisive.find((line) => keyOf(line) === key)));
    const parts = decisive.flatMap((line) => {
      const [sources, chain] = [listSources(line), listBranchChain(line.branch)];
      const loops = chain.filter(({ condition }) => sources.length > 0 && condition?.startsWith('range'));
      const keys = [...sources.flatMap((piece) => piece.keys), ...loops.flatMap(({ tests }) => tests)];
      const given = keys.flatMap((key) => {
        const value = dig(values, ...key.split('.')) ?? '';
        const items = typeof value === 'object' ? Object.entries(value) : value === '' ? [] : [value];
        return items.map((item) => [key, Array.isArray(value) ? dig(item, 1) : item]);
      });
      const written = [chain.map(({ condition }) => condition), sources.map(({ text }) => text.trim())];
      return [written, ...given].map((part) => sha256(canonical([kind, name, textOf(line), part])));
    });
    return { kind: kind.replace(/^kind: */, ''), parts };
  });
}

export function listActions({ text }: Line, pieces: readonly Piece[]): Piece[] {
  return [...text.matchAll(PLACEHOLDER)].flatMap(([, index]) => pieces[Number(index)] ?? []);
}

/** Finds the actions that a line prints, with the assignments and the named templates that those use. */
export function createSourceFinder(pieces: readonly Piece[]): (line: Line) => Piece[] {
  const variables = groupBy(pieces, findAssignedVariable);
  const indexes = new Map(pieces.map((piece, index) => [piece, index]));
  return (line) => {
    const found = new Set(listActions(line, pieces));
    for (const piece of found) {
      for (const name of piece.text.match(/\$\w+/g) ?? [])
        for (const each of variables.get(name) ?? []) found.add(each);
      // The body of a named template comes just before the action that includes it.
      const before = pieces[(indexes.get(piece) ?? 0) - 1];
      if (before?.isHidden && (piece.isHidden || /\b(?:include|template) /.test(piece.text))) found.add(before);
    }
    return [...found];
  };
}

/** The lines of each ACK object, by the line that holds it. */
export function groupObjectLines(pieces: readonly Piece[]): [Line, Line[]][] {
  const groups = groupBy(linkLines(splitLines(pieces)), (line) => listAncestors(line).find(isAckObject));
  return [...groups].flatMap(([top, lines]) => (top ? [[top, lines]] : []));
}

export function restoreActions(text: string, pieces: readonly Piece[]): string {
  return text.replace(PLACEHOLDER, (_, index: string) => `{{ ${pieces[Number(index)]?.text} }}`);
}

/** A line that spans branches, such as `size: {{ if .big }}2{{ else }}1{{ end }}`, is given once for each. */
function splitLines(pieces: readonly Piece[]): Line[] {
  const rows: Piece[][] = [[]];
  for (const [index, piece] of pieces.entries())
    if (!piece.isHidden)
      for (const [offset, text] of (piece.isAction ? `$(${index})` : piece.text).split('\n').entries()) {
        if (offset > 0) rows.push([]);
        rows.at(-1)?.push({ ...piece, text, at: { ...piece.at, line: piece.at.line + offset } });
      }
  return rows.flatMap((row) => {
    const written = row.filter(({ text }) => text.trim() !== '');
    const [first] = written;
    const enclosing = new Set(written.flatMap(({ branch }) => listBranchChain(branch.parent)));
    const branches = new Set(written.flatMap(({ branch }) => (enclosing.has(branch) ? [] : branch)));
    return [...branches].flatMap((branch, index) => {
      const chain = listBranchChain(branch);
      const whole = row.map((part) => (chain.includes(part.branch) || !part.text.trim() ? part.text : '')).join('');
      if (!first || /^\s*#/.test(whole)) return [];
      const [prefix = ''] = /^ *(?:-(?: +|$))*/.exec(whole) ?? [];
      const dashes = index === 0 ? [...prefix.matchAll(/-/g)].map((dash) => `${' '.repeat(dash.index)}-`) : [];
      const rest = ' '.repeat(prefix.length) + whole.slice(prefix.length);
      return [...dashes, ...(rest.trim() ? [rest] : [])].map((text) => ({ text, branch, at: first.at, header: [] }));
    });
  });
}

function linkLines(lines: Line[]): Line[] {
  // A dash may be level with its key.
  const depthOf = (line: Line): number => line.text.search(/\S/) + (isDash(line) ? 0.5 : 0);
  let open: Line[] = [];
  return lines.filter((line) => {
    const isSeparator = line.text.startsWith('---');
    if (isSeparator || open.length === 0) open = [{ ...line, text: '', header: [] }];
    if (isSeparator) return false;
    open = open.filter((above) => depthOf(above) < depthOf(line));
    limitDepth(open.length);
    line.parent = open.at(-1);
    if (/^(?:apiVersion|kind|metadata)$/.test(keyOf(line))) line.parent?.header.push(line);
    return open.push(line);
  });
}

function parseFragment(lines: readonly Line[], pieces: readonly Piece[]): BranchFields['fragment'] {
  const text = lines.map((line) => line.text.replace(/(?<=^\s*|: +)[|>][-+\d]*\s*$/, '"{{ ... }}"')).join('\n');
  const parsed = catchUserError(
    () => parseDocuments(text, 'template')[0]?.value,
    () => undefined,
  );
  const value = mapTexts(parsed, (each) => restoreActions(each, pieces));
  const object = asObject(value);
  if (!object || isExpression(object.kind) || isExpression(object.apiVersion)) return undefined;
  return {
    value,
    object,
    locate: (keys) => (lines[createLineFinder(text)(1, keys) - 1] ?? (lines[0] as Line)).at,
    isQuoted: (keys) => {
      const written = textAt(parsed, ...keys) ?? '';
      return (
        /^\$\(\d+\)$/.test(written) &&
        (text.includes(`"${written}"`) ||
          text.includes(`'${written}'`) ||
          /^\{\{ s?quote [^|]*$|\| *s?quote \}\}$/.test(restoreActions(written, pieces)))
      );
    },
  };
}

/** Whether a rendered object, or one that it holds, has every key and literal of the fragment. */
function contains(object: unknown, fragment: unknown, isQuoted: RepoManifest['isQuoted']): boolean {
  const fits = (rendered: unknown, keys: Key[]): boolean => {
    const part = dig(fragment, ...keys);
    if (typeof part === 'string' && isExpression(part))
      return typeof rendered === 'string'
        ? part.split(/\{\{.*?\}\}/s).every((literal) => rendered.includes(literal))
        : !isQuoted?.(keys);
    if (typeof part !== 'object' || part === null) return part === null || rendered === part;
    return (
      Array.isArray(part) === Array.isArray(rendered) &&
      entriesOf(part).every(([key]) =>
        entriesOf(rendered).some(
          ([other, child]) =>
            (other === key || typeof key === 'number' || isExpression(key)) && fits(child, [...keys, key]),
        ),
      )
    );
  };
  const { kind } = fieldsAt(fragment);
  if (dig(object, 'kind') === kind) return fits(object, []);
  return entriesOf(object).some(([, child]) => contains(child, fragment, isQuoted));
}
