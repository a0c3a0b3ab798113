// Lists each field that a Helm template could give an ACK object, in any branch, so that revisions can be compared.
import { groupBy, unique } from '../../lib/collections.ts';
import { parseDocuments } from '../../lib/documents.ts';
import { catchUserError } from '../../lib/errors.ts';
import { canonical, dig, isFields } from '../../lib/values.ts';
import type { KubeObject } from '../kube/object.ts';
import { isExpression } from './manifests.ts';
import {
  PLACEHOLDER,
  createSourceFinder,
  groupObjectLines,
  listActions,
  listSteps,
  restoreActions,
  type Line,
} from './template-branches.ts';
import { createChoiceFinder, type Choice } from './template-choices.ts';
import { isTaken, listBranchChain, type Branch, type Piece } from './template-text.ts';

export interface TemplateField {
  /** The keys that lead to it, as far as the first list, block of text or key that an action prints. */
  keys: string[];
  /** Undefined if only rendering can tell, or if the line is only a part of the value. */
  value?: unknown;
  /** The line, with all that its actions use. */
  text: string;
  /** The values that those actions read. */
  inputs: string;
  /** The branches around it that lie inside the object. */
  branches: Branch[];
  /** In an object that is switched off: what decides whether those are taken. Undefined if they are not. */
  switches?: string;
  /** Whether the rendering surely has what this line printed. */
  isRendered: boolean;
}

export interface TemplateObject {
  /** The `kind` and `name` lines as they are written, which tell the object from the chart's others. */
  id: string;
  file: string;
  apiVersion: string;
  kind: string;
  fields: TemplateField[];
  choices: Choice[];
}

export interface ParsedTemplate {
  file: string;
  pieces: Piece[];
  /** The pieces of a named template. */
  readNamed: (name: string) => Piece[];
  /** The values as its own chart sees them. */
  values: unknown;
}

const KEY = /^\s*["']?([\w./-]+)["']?:(?:\s+|$)/;
const PRINTS_VALUE = /^(?:(?:s?quote|toYaml|toJson) +)?[$\w.]+(?: *\| *(?:s?quote|toYaml|toJson|int|n?indent +\d+))*$/;
const ANY = '$(0)';

/** `pieces` must not have values written out. `rendered` are the objects that Helm printed from the template. */
export function listTemplateObjects(
  { file, pieces, readNamed, values }: ParsedTemplate,
  rendered: readonly KubeObject[],
): TemplateObject[] {
  const listSources = createSourceFinder(pieces);
  const listChoices = createChoiceFinder(pieces, readNamed, values);
  const read = (key: string): unknown => dig(values, ...key.split('.')) ?? '';
  const fillIn = (_: string, index: string): string => {
    const { text = '', keys: [key] = [] } = pieces[Number(index)] ?? {};
    const value = key && PRINTS_VALUE.test(text) ? read(key) : '';
    return value === '' || typeof value === 'object' || isExpression(value) ? ANY : `${value as string}`;
  };
  const toFields = (line: Line, top: Line, outer: Branch[]): Draft[] => {
    const steps = listSteps(line, top);
    const end = steps.findIndex((each, at) => !KEY.test(each.text) || isBlock(steps[at - 1]));
    const keys = steps.slice(0, end < 0 ? undefined : end).map(({ text }) => KEY.exec(text)?.[1] ?? '');
    const branches = listBranchChain(line.branch).filter((branch) => !outer.includes(branch));
    const sources = listSources(line);
    const around = unique([
      ...branches,
      ...sources.flatMap(({ branch, isHidden }) => (isHidden ? listBranchChain(branch) : [])),
    ]).filter((branch) => !outer.includes(branch));
    const loops = around.filter(({ condition }) => sources.length > 0 && /^(?:range|with)/.test(condition ?? ''));
    const inputs = unique([...sources.flatMap((piece) => piece.keys), ...loops.flatMap(({ tests }) => tests)]).map(
      read,
    );
    const printed = line.text.replace(KEY, '').replace(PLACEHOLDER, fillIn).trim();
    const text = canonical([
      steps.slice(keys.length, -1).map((each) => restoreActions(each.text.trim(), pieces)),
      restoreActions(line.text.trim(), pieces),
      sources.map((piece) => [piece.text.trim(), piece.isHidden && piece.branch.condition]),
    ]);
    const taken = branches.map((branch) => isTaken(branch, values));
    const switches = taken.includes(false)
      ? undefined
      : canonical(around.map((branch) => isTaken(branch, values) ?? branch.tests.map(read)));
    const isSure = taken.every(Boolean);
    const field = { keys, text, inputs: canonical(inputs), branches, switches, printed, isSure, line };
    const expand = (value: unknown, at: string[]): Draft[] =>
      isFields(value)
        ? Object.entries(value).flatMap(([key, child]) => expand(child, [...at, key]))
        : [{ ...field, keys: at, value, inputs: '', printed: typeof value === 'object' ? ANY : `${value as string}` }];
    const value = end < 0 && !printed.includes(ANY) ? parseValue(printed) : undefined;
    if (value !== undefined) return expand(value, keys);
    // A map from the values, such as more annotations, gives a field for each of its entries.
    const isMap =
      (end < 0 || (end === steps.length - 1 && !isBlock(steps[end - 1]))) &&
      inputs.some(isFields) &&
      sources.every((piece) => PRINTS_VALUE.test(piece.text));
    return isMap ? [{ ...field, inputs: '' }, ...inputs.filter(isFields).flatMap((map) => expand(map, keys))] : [field];
  };
  return groupObjectLines(pieces).map(([top, lines]) => {
    const findLine = (key: string, parent?: Line): Line | undefined =>
      lines.find((line) => line.parent === parent && KEY.exec(line.text)?.[1] === key);
    const [apiVersion, kind, metadata] = ['apiVersion', 'kind', 'metadata'].map((key) => findLine(key, top));
    const [outer, parents] = [listBranchChain(kind?.branch), new Set(lines.map(({ parent }) => parent))];
    const drafts = lines.flatMap((line) => (parents.has(line) ? [] : toFields(line, top, outer)));
    const byPath = groupBy(drafts, ({ keys }) => keys.join('.'));
    const fits = (object: KubeObject, path: string): boolean =>
      byPath.get(path)?.some((draft) => isIn(object, draft)) ?? true;
    const objects = outer.some((branch) => isTaken(branch, values) === false)
      ? []
      : rendered.filter((object) => fits(object, 'kind') && fits(object, 'metadata.name'));
    const matching = new Set(drafts.filter((draft) => draft.switches && objects.some((object) => isIn(object, draft))));
    // If two branches could have printed the field, nothing shows which of them did.
    const isOnlySource = ({ keys, branches, printed }: Draft): boolean =>
      (printed !== ANY || keys.length > (keys[0] === 'spec' ? 1 : 2)) &&
      byPath.get(keys.join('.'))?.every((other) => other.branches[0] === branches[0] || !matching.has(other)) === true;
    const fields = drafts.map((draft) => ({
      ...draft,
      switches: objects.length > 0 ? undefined : draft.switches,
      isRendered: matching.has(draft) && (draft.isSure || isOnlySource(draft)),
    }));
    const choices = fields.flatMap(({ keys, line, branches, isRendered }) =>
      listChoices({ keys, actions: listActions(line, pieces), branches, isRendered }, outer),
    );
    return {
      id: [kind, findLine('name', metadata)].map((line) => restoreActions(line?.text.trim() ?? '', pieces)).join(),
      file,
      apiVersion: apiVersion?.text.replace(KEY, '').replace(PLACEHOLDER, fillIn).replace(/["']/g, '') ?? '',
      kind: byPath.get('kind')?.[0].printed ?? '',
      fields,
      choices: [
        ...listChoices({ keys: [], actions: [], branches: outer, isRendered: objects.length > 0 }, outer),
        ...choices,
      ],
    };
  });
}

interface Draft extends Omit<TemplateField, 'isRendered'> {
  /** What follows the key, with `ANY` for each part that is not known. */
  printed: string;
  /** Whether the values surely take its branches. */
  isSure: boolean;
  line: Line;
}

const isBlock = (line?: Line): boolean => /: +[|>][-+\d]*\s*$/.test(line?.text ?? '');

function parseValue(text: string): unknown {
  return catchUserError(
    () => dig(parseDocuments(`value: ${text}`, 'template')[0]?.value, 'value') ?? undefined,
    () => undefined,
  );
}

function isIn(object: KubeObject, { keys, value, printed }: Draft): boolean {
  const found = dig(object, ...keys);
  if (found === undefined) return false;
  if (value !== undefined && typeof value !== 'object') return `${found as string}` === printed;
  // A policy that is worked out may be `retain` with other values, so only a rendering that has that can vouch for it.
  if (keys.at(-1)?.endsWith('/deletion-policy')) return found === 'retain';
  const words =
    printed
      .replaceAll(ANY, ' ')
      .replace(/ #.*/, '')
      .match(/[\w.-]+/g) ?? [];
  const text = words.length > 0 ? canonical(found) : '';
  return words.every((word) => text.includes(word));
}
