// Reads the blocks and plain expressions of HCL, Terraform's language, in one pass. Anything else is an unknown value.
import { dig, isFields, own } from './values.ts';

/** Stands for a value, or a part of a string, that only Terraform could work out. */
export const UNKNOWN = '${unknown}';

/** Gives the value of a reference such as `var.name`. */
export type Scope = (root: string, name: string) => unknown;
export type Expression = (scope: Scope) => unknown;

export interface Block {
  /** The type and its labels, such as `['resource', 'helm_release', 's3']`. */
  labels: string[];
  line: number;
  /** `file` is set if the attribute was merged in from another file. */
  attributes: Map<string, { line: number; evaluate: Expression; file?: string }>;
  blocks: Block[];
}

/** A word, a sign or a line break. An opening bracket, quote or `${` has its contents in `inside`. */
interface Token {
  text: string;
  line: number;
  inside?: Token[];
}

const MAX_DEPTH = 30;
const IN_CODE = /(?:#|\/\/).*|\/\*[^]*?(?:\*\/|$)|[^\S\n]+|(<<-?([\w-]+)\r?\n|[a-z_][\w-]*|\d+|[=!<>]=|[^])/iy;
const IN_STRING = /((?:[^"\\$%]|\\[^])+|[$%]\{|[^])/y;

function tokenize(text: string): Token[] {
  const top: Token = { text: '', line: 1, inside: [] };
  const open = [top];
  for (let [at, line] = [0, 1]; at < text.length;) {
    const parent = open.at(-1) ?? top;
    const isInString = parent.text === '"';
    const pattern = isInString ? IN_STRING : IN_CODE;
    pattern.lastIndex = at;
    const [whole = '', word, marker] = pattern.exec(text) ?? [];
    const start = at;
    at += whole.length;
    if (marker) {
      const end = new RegExp(`^[ \\t]*${marker}[ \\t]*$|(?![^])`, 'gm');
      end.lastIndex = at;
      const inside = [{ text: text.slice(at, end.exec(text)?.index), line }];
      parent.inside?.push({ text: '"', line, inside });
      at = end.lastIndex;
    } else if (isInString ? word === '"' : /^[)\]}]$/.test(whole)) open.pop();
    else if (word) {
      const token: Token = { text: word, line };
      if (open.length < MAX_DEPTH) parent.inside?.push(token);
      if ((isInString ? /^[$%]\{$/ : /^[([{"]$/).test(word)) open.push(Object.assign(token, { inside: [] }));
    }
    line += text.slice(start, at).split('\n').length - 1;
  }
  return top.inside ?? [];
}

function split(tokens: readonly Token[], separator: RegExp): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (separator.test(token.text)) parts.push([]);
    else if (token.text !== '\n') parts.at(-1)?.push(token);
  }
  return parts.filter((part) => part.length > 0);
}

/** The file as a block with no labels. Text that is not HCL gives fewer attributes, and never an error. */
export function parseHcl(text: string): Block {
  return toBlock(tokenize(text), [], 1);
}

/** Like `parseHcl`, for the JSON syntax, in which only `labelCounts` tells a block's labels from its attributes. */
export function parseHclJson(text: string, labelCounts: Record<string, number>): Block {
  const listEntries = ({ text: bracket, inside = [] }: Token): [string, Token][] =>
    split(inside, /^,$/).flatMap(([key, , value]): [string, Token][] =>
      key && bracket === '['
        ? listEntries(key)
        : key && value
          ? [[key.inside?.[0]?.text ?? '', { ...value, line: key.line }]]
          : [],
    );
  const toBlocks = (body: Token, labels: string[], more: number): Block[] => {
    if (more > 0) return listEntries(body).flatMap(([label, inner]) => toBlocks(inner, [...labels, label], more - 1));
    const attributes: Block['attributes'] = new Map(
      listEntries(body).map(([name, value]) => [
        name,
        { line: value.line, evaluate: (scope) => evaluate([value], scope) },
      ]),
    );
    return [{ labels, line: body.line, attributes, blocks: [] }];
  };
  const blocks = tokenize(text)
    .flatMap(listEntries)
    .flatMap(([type, body]) => toBlocks(body, [type], own(labelCounts, type) ?? 0));
  return { labels: [], line: 1, attributes: new Map(), blocks };
}

function toBlock(tokens: readonly Token[], labels: string[], line: number): Block {
  const block: Block = { labels, line, attributes: new Map(), blocks: [] };
  for (const statement of split(tokens, /^\n$/)) {
    const [name, sign, ...value] = statement;
    if (!name) continue;
    if (sign?.text === '=') {
      block.attributes.set(name.text, { line: name.line, evaluate: (scope) => evaluate(value, scope) });
    } else {
      const words = statement.slice(0, -1).map((token) => (token.inside?.[0] ?? token).text);
      block.blocks.push(toBlock(statement.at(-1)?.inside ?? [], words, name.line));
    }
  }
  return block;
}

/** An operator, a condition or a `for` makes the whole expression unknown. */
function evaluate([first, ...rest]: readonly Token[], scope: Scope): unknown {
  if (!first) return UNKNOWN;
  const [next, name] = rest;
  let [value, at]: [unknown, number] = first.inside
    ? [evaluateGroup(first, scope), 0]
    : next?.text === '('
      ? [call(first.text, evaluateList(next.inside ?? [], scope)), 1]
      : next?.text === '.' && name
        ? [scope(first.text, name.text), 2]
        : [/^(?:true|false|null|0|[1-9]\d*)$/.test(first.text) ? JSON.parse(first.text) : UNKNOWN, 0];
  for (; at < rest.length; at++) {
    const { text, inside = [] } = rest[at] ?? first;
    const key = text === '.' ? rest[++at]?.text : text === '[' ? evaluate(inside, scope) : undefined;
    if (typeof key !== 'string' && typeof key !== 'number') return UNKNOWN;
    value = dig(value, key) ?? UNKNOWN;
  }
  return value;
}

const evaluateList = (tokens: readonly Token[], scope: Scope): unknown[] =>
  split(tokens, /^,$/).map((item) => evaluate(item, scope));

function evaluateGroup({ text, inside = [] }: Token, scope: Scope): unknown {
  if (text === '"') {
    const parts = inside.map((part) => (part.inside ? evaluate(part.inside, scope) : part.text));
    return parts.map((part) => (/string|number|boolean/.test(typeof part) ? part : UNKNOWN)).join('');
  }
  if (inside.find((token) => token.text !== '\n')?.text === 'for') return UNKNOWN;
  if (text !== '{') return text === '[' ? evaluateList(inside, scope) : evaluateList(inside, scope)[0];
  const entries = split(inside, /^[,\n]$/).map(([key, , ...value]) => [
    key?.inside ? evaluateGroup(key, scope) : key?.text,
    evaluate(value, scope),
  ]);
  return Object.fromEntries(entries.filter(([key]) => typeof key === 'string'));
}

/** Only functions that pass their argument on. An encoded value stays a map, as whatever reads it would decode it. */
function call(name: string, [first, ...others]: unknown[]): unknown {
  if (name === 'merge') return [first, ...others].every(isFields) ? Object.assign({}, first, ...others) : UNKNOWN;
  return /^(?:to(?:set|list|map|string)|(?:yaml|json)encode|try)$/.test(name) ? first : UNKNOWN;
}
