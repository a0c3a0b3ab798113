// What a template's line or condition depends on besides its own text: named templates and variables, branch by branch.
import { groupBy, unique } from '../../lib/collections.ts';
import { canonical, dig, isFields } from '../../lib/values.ts';
import { findAssignedVariable, isTaken, listBranchChain, type Branch, type Piece } from './template-text.ts';

/** A piece of a template or a condition that can decide a field's value, or whether its object exists. */
export interface Choice {
  /** The field. Empty for the object itself. */
  keys: string[];
  /** As it is written, with the conditions around it. */
  text: string;
  /** The values that it reads. */
  inputs: string;
  /** The dotted keys of the values that its conditions read. */
  tests: string[];
  /** Whether the rendering shows all that it can do. */
  isShown: boolean;
}

/** A field, or the object itself, with the actions that it prints and the branches that it is in. */
interface Subject {
  keys: string[];
  actions: Piece[];
  branches: Branch[];
  isRendered: boolean;
}

/** Functions that choose between outcomes, as an `if` does. So does a look-up in a table that is written out. */
const CHOOSES = /(?<![\w.$-])(?:ternary|or|has|coalesce)\s|(?::=|\b(?:get|index) +\() *dict\s/;

/** `readNamed` gives the pieces of a named template. `outer` are the branches around the whole object. */
export function createChoiceFinder(
  pieces: readonly Piece[],
  readNamed: (name: string) => Piece[],
  values: unknown,
): (subject: Subject, outer: readonly Branch[]) => Choice[] {
  const assignments = groupBy(pieces, findAssignedVariable);
  const listUsed = (start: string[]): Piece[] => {
    const [texts, used] = [new Set(start), new Set<Piece>()];
    for (const text of texts)
      for (const [variable, name] of text.matchAll(/\$\w+|\b(?:include|template) +"([^"]+)"/g))
        for (const piece of name ? readNamed(name) : (assignments.get(variable) ?? [])) {
          if (piece.text.trim()) used.add(piece);
          if (piece.isAction) texts.add(piece.text);
          for (const { condition = '' } of listBranchChain(piece.branch)) texts.add(condition);
        }
    return [...used];
  };
  // The entries of a map are compared as fields.
  const readInputs = (keys: string[]): string =>
    canonical(keys.map((key) => dig(values, ...key.split('.')) ?? '').filter((value) => !isFields(value)));
  return ({ keys, actions, branches, isRendered }, outer) => {
    const toChoice = (text: string, reads: string[], around: Branch[]): Choice => ({
      keys,
      text: canonical([text.trim(), around.map(({ condition }) => condition)]),
      inputs: readInputs(reads),
      tests: around.flatMap(({ tests }) => tests),
      isShown: isRendered && !CHOOSES.test(text) && around.every((branch) => isTaken(branch, values)),
    });
    const conditional = branches.filter(({ condition }) => condition);
    const used = listUsed([...actions.map(({ text }) => text), ...conditional.map(({ condition = '' }) => condition)]);
    return [
      // The conditions around a field are compared as part of that field.
      ...(keys.length === 0 ? conditional.map((branch) => toChoice('', [], [branch])) : []),
      ...unique([...actions.filter(({ text }) => CHOOSES.test(text)), ...used]).map(({ text, keys: reads, branch }) =>
        toChoice(
          text,
          reads,
          listBranchChain(branch).filter((each) => each.condition && !branches.includes(each) && !outer.includes(each)),
        ),
      ),
    ];
  };
}
