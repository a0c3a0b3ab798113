// Reads a Go template without running it: what it could print, and under which conditions.
import { remember, unique } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import { dig, isEmpty, isFields } from '../../lib/values.ts';
import { toYaml } from '../../lib/yaml.ts';
import type { SourceLocation } from './manifests.ts';

export interface Template {
  file: string;
  text: string;
}

/** The body of an `if`, `else`, `with` or `range`. The template's own body is the branch with no parent. */
export interface Branch {
  parent?: Branch;
  /** The values that its condition reads, by dotted key. */
  tests: string[];
  /** The action that opens it, such as `if .Values.db`, after those of the branches that it is an `else` to. */
  condition?: string;
  isElse?: boolean;
  at: SourceLocation;
}

interface Token {
  text: string;
  isAction: boolean;
  at: SourceLocation;
}

/** Literal text, or an action that is not control flow. */
export interface Piece extends Token {
  /** It prints no YAML of its own: it sets a variable, or is inside a named template that makes one value. */
  isHidden: boolean;
  /** The values that it reads, by dotted key. */
  keys: string[];
  branch: Branch;
}

/** Whatever is left open runs to the end of the text, so that the search never starts over. */
const ACTION =
  /\{\{(-\s)?\s*(\/\*[^]*?(?:\*\/|$)|(?:"(?:\\[^]?|[^"\\])*(?:"|$)|`[^`]*(?:`|$)|[^"`])*?)(\s-)?(?:\}\}|$)/g;
const INDENT = /\| *(n?)indent +(\d+)$/;
const ONLY_INCLUDE = /^(?:include|template) +"[^|]*(?:\| *trim *)?(?:\| *n?indent +\d+)?$/;
const MAKES_FIELDS = /^[ -]*[\w./-]*:(?:\s|$)|^ *- |services\.k8s\.aws|^include .*indent/m;
const TO_YAML = /^(?:toYaml +[$\w.]+|[$\w.]+ *\| *toYaml) *\| *n?indent +\d+$/;
/** Bounds the expansion of named templates that include each other. */
const MAX_PIECES = 20_000;
const MAX_INDENT = 200;
const MAX_DEPTH = 100;

/** Throws a UserError, since the work for each line grows with its depth. */
export function limitDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw new UserError(`a template is nested more than ${MAX_DEPTH} deep`);
}

/** The literal texts and the actions in turn, with the white space that `{{-` and `-}}` remove taken out. */
function* tokenize({ file, text }: Template): Generator<Token> {
  let [start, line, trimsNext] = [0, 1, false];
  const take = (end: number): SourceLocation => {
    const at = { file, line };
    for (; start < end; start++) if (text[start] === '\n') line++;
    return at;
  };
  for (const match of [...text.matchAll(ACTION), undefined]) {
    const end = match?.index ?? text.length;
    if (trimsNext) take(end - text.slice(start, end).trimStart().length);
    const literal = text.slice(start, end);
    yield { text: match?.[1] ? literal.trimEnd() : literal, isAction: false, at: take(end) };
    if (match) yield { text: match[2]?.trim() ?? '', isAction: true, at: take(end + match[0].length) };
    trimsNext = match?.[3] !== undefined;
  }
}

/** The pieces of every branch in order, with named templates and, if `writesValues`, `toYaml` of a value written out. */
export function readPieces(
  template: Template,
  helpers: readonly Template[],
  values: unknown,
  writesValues: boolean,
): Piece[] {
  const defined = new Map([...helpers, template].flatMap((each) => [...splitDefinitions(each)]));
  const pieces: Piece[] = [];
  const walk = (names: string[], top: Branch, topDot: string | undefined, margin: string, isHidden: boolean): void => {
    limitDepth(names.length);
    let [branch, dot] = [top, topDot];
    const open: [Branch, string | undefined][] = [];
    for (const { text, isAction, at } of defined.get(names[0] ?? '') ?? []) {
      const print = (literal: string, line = at.line): void => {
        if (literal) pieces.push({ text: literal, isAction: false, isHidden, keys: [], branch, at: { ...at, line } });
      };
      const [, isElse, keyword] = /^(else\b *)?(if|with|range|block)?\b/.exec(text) ?? [];
      if (!isAction) print(text.replace(/\r?\n/g, `\n${margin}`));
      else if (text === 'end') [branch, dot] = open.pop() ?? [top, topDot];
      else if (isElse || keyword) {
        limitDepth(listBranchChain(branch).length);
        if (!isElse) open.push([branch, dot]);
        const [parent, outerDot] = open.at(-1) ?? [top, topDot];
        const tests = keyword ? listValueKeys(text, outerDot) : branch.tests;
        const narrowed = /with +[$\w.]+$/.test(text) && tests[0] ? `.Values.${tests[0]}` : undefined;
        branch = { parent, tests, condition: isElse ? `${branch.condition} ${text}` : text, isElse: !keyword, at };
        dot = keyword && keyword !== 'if' ? narrowed : outerDot;
      } else if (!/^(?:\/\*|fail\b|break$|continue$)/.test(text)) {
        const [, newline, width = 0] = INDENT.exec(text) ?? [];
        const indent = margin + ' '.repeat(Math.min(Number(width), MAX_INDENT));
        print(newline ? `\n${indent}` : indent.slice(margin.length));
        const keys = listValueKeys(text, dot);
        const value = dig(values, ...(keys[0] ?? '').split('.'));
        const [, name = '', argument] = /\b(?:include|template) +"([^"]+)" *([$.](?![\w.]))?/.exec(text) ?? [];
        const body = names.includes(name) || pieces.length > MAX_PIECES ? undefined : defined.get(name);
        const printsFields = ONLY_INCLUDE.test(text) && body?.some((each) => MAKES_FIELDS.test(each.text));
        const innerDot = argument === '$' ? '' : argument && dot;
        if (body) walk([name, ...names], branch, innerDot, indent, isHidden || !printsFields);
        if (printsFields) continue;
        if (writesValues && TO_YAML.test(text) && typeof value === 'object' && !isEmpty(value))
          for (const [index, line] of toYaml(value).trimEnd().split('\n').entries())
            print(index === 0 ? line : `\n${indent}${line}`, at.line - Math.min(index, 1));
        else if (/^[$\w.]+$/.test(text) && typeof value === 'string' && value.includes('services.k8s.aws'))
          print(value);
        else pieces.push({ text, isAction, isHidden: isHidden || /^\$\w* *:?=/.test(text), keys, branch, at });
      }
    }
  };
  walk([template.file], { tests: [], at: { file: template.file, line: 1 } }, '', '', false);
  return pieces;
}

const definitions = new WeakMap<Template, Map<string, Token[]>>();

/** The body of each `define` by its name, and the rest of the file by the file's name. */
function splitDefinitions(template: Template): Map<string, Token[]> {
  return remember(definitions, template, () => {
    const bodies = new Map<string, Token[]>([[template.file, []]]);
    let [name, depth] = [template.file, 0];
    for (const token of tokenize(template)) {
      const action = token.isAction ? token.text : '';
      const defines = /^define +"([^"]+)"/.exec(action)?.[1];
      depth += /^(?:if|with|range|block|define)\b/.test(action) ? 1 : action === 'end' ? -1 : 0;
      if (defines) bodies.set((name = defines), []);
      else if (depth === 0 && name !== template.file) name = template.file;
      else bodies.get(name)?.push(token);
    }
    return bodies;
  });
}

/** `dot` is what `.` means: `''` at the top, a path such as `.Values.db`, or undefined if that is not known. */
function listValueKeys(action: string, dot: string | undefined): string[] {
  return [...action.replace(/"(?:\\.|[^"\\])*"/g, '').matchAll(/(?<![\w)])(\$\w*)?((?:\.\w+)+|\.)/g)].flatMap(
    ([, variable, path = '']) => {
      const whole = variable !== undefined || path.startsWith('.Values.') ? path : `${dot ?? '?'}${path}`;
      return /^\.Values\.(.+?)\.?$/.exec(whole)?.[1] ?? [];
    },
  );
}

export function findAssignedVariable({ text, isAction }: Piece): string | undefined {
  return isAction ? /^(\$\w+) *:?=/.exec(text)?.[1] : undefined;
}

export function listBranchChain(branch: Branch | undefined): Branch[] {
  return branch ? [branch, ...listBranchChain(branch.parent)] : [];
}

/** Undefined unless the condition only asks whether one value is set. */
export function isTaken({ condition, tests: [key], isElse }: Branch, values: unknown): boolean | undefined {
  const form = /^(?:if|with|range(?: [$\w, ]+:=)?) +(not +)?[$\w.]+(?: else)?$/.exec(condition ?? '');
  return form && key ? (isTruthy(values, key) !== Boolean(form[1])) !== Boolean(isElse) : undefined;
}

/** Whether Go's templates take the value as true. */
export function isTruthy(values: unknown, key: string): boolean {
  const value = dig(values, ...key.split('.'));
  return Boolean(value) && !isEmpty(value);
}

const COPES_WITH_EMPTY =
  /\b(?:default|coalesce|ternary|empty|required|or|to(?:Yaml|Json)|from(?:Yaml|Json)|join|tpl)\b/;

/** The values that are empty, but printed with no fallback and no test, so that whoever installs must give them. */
export function findUnfilledValues(pieces: readonly Piece[], values: unknown): string[] {
  const tested = new Set(pieces.flatMap(({ branch }) => branch.tests));
  const found = pieces.flatMap(({ text, keys, isHidden, branch }, index) => {
    // A prefix or a suffix, as in `{{ .Values.prefix }}logs`, may well stay empty.
    const joins = (other: Piece | undefined, edge: RegExp): boolean =>
      other?.branch === branch && other.isHidden === isHidden && (other.isAction ? !isHidden : edge.test(other.text));
    if (COPES_WITH_EMPTY.test(text) || joins(pieces[index - 1], /\w$/) || joins(pieces[index + 1], /^\w/)) return [];
    return keys.filter((key) => {
      const steps = key.split('.');
      const value = dig(values, ...steps);
      if (listBranchChain(branch).some(({ tests }) => tests.includes(key))) return false;
      if (value === '' || value === null) return value === '' || !isHidden;
      // Adding a key must not replace the value above it, or turn on a branch that tests that.
      const mayAdd = steps.slice(1).every((_, depth) => {
        const above = steps.slice(0, depth + 1);
        return !branch.parent && !tested.has(above.join('.')) && isFields(dig(values, ...above) ?? {});
      });
      return value === undefined && mayAdd && !isHidden && !text.includes('include');
    });
  });
  return unique(found);
}
