// How the spec and AWS can spell one value differently.
import { tryParseJson } from '../../../lib/json.ts';
import { canonical, isFields, own, sameValue, toText } from '../../../lib/values.ts';
import { isKeyAlias, loopRules } from './rules.ts';

export type Spelling =
  | 'alias-and-arn'
  | 'arn-and-name'
  | 'letter-case'
  | 'equal-json'
  | 'white-space'
  | 'trailing-mark'
  | 'prefix'
  | 'separators'
  | 'number-format'
  | 'encoding'
  | 'synonym';

const MAX_DEPTH = 20;
const withoutTrailingMark = (text: string): string => text.toLowerCase().replace(/(?:[./]|:\*)$/, '');

/** Two strings are the same value if any of these makes them equal. The first that does is the reported spelling. */
const NORMAL_FORMS: [Spelling, (text: string) => string][] = [
  ['letter-case', (text) => text.toLowerCase()],
  [
    'white-space',
    (text) =>
      text
        .trim()
        .replace(/\s+/g, ' ')
        .replace(/ ?([,;=()]) ?/g, '$1'),
  ],
  ['trailing-mark', withoutTrailingMark],
  ['prefix', (text) => withoutTrailingMark(text).replace(loopRules().prefix, '')],
  ['separators', (text) => text.toLowerCase().replace(/[-_ ]/g, /\d/.test(text) ? '-' : '')],
  ['encoding', (text) => withoutTrailingMark(unescapeAws(text))],
  ['synonym', (text) => own(loopRules().synonyms, text.toLowerCase()) ?? text],
];

/** How two forms of one value differ. Undefined if they are identical, or may mean different things. */
export function classifySpelling(desired: unknown, actual: unknown): Spelling | undefined {
  if (desired === actual || typeof desired === 'object' || typeof actual === 'object') return undefined;
  if (typeof desired !== 'string' || typeof actual !== 'string')
    return toText(desired) === toText(actual) ? 'number-format' : undefined;
  if (isKeyAlias(desired) ? /^arn:.*:key\//.test(actual) : isArnOf(actual, desired)) return 'alias-and-arn';
  if (isArnOf(desired, actual)) return 'arn-and-name';
  if (equalDocuments(desired, actual)) return 'equal-json';
  if (actual.startsWith('%') && equalDocuments(desired, unescapeAws(actual))) return 'encoding';
  // Drop only an all-zero fraction, because as versions 1.1 and 1.10 differ.
  const [a, b] = [desired, actual].map((text) => text.replace(/^(-?\d+)\.0+$/, '$1'));
  return a === b ? 'number-format' : NORMAL_FORMS.find(([, form]) => form(desired) === form(actual))?.[0];
}

function isArnOf(arn: string, name: string): boolean {
  return name !== '' && arn.startsWith('arn:') && [':', '/'].some((mark) => arn.endsWith(mark + name));
}

/** IAM returns documents URL-encoded, and Route 53 writes `*` as `\052`. */
function unescapeAws(text: string): string {
  return text
    .replace(/%([0-7][\da-f])/gi, (_, hex: string) => String.fromCodePoint(Number.parseInt(hex, 16)))
    .replace(/\\([01][0-7]{2})/g, (_, octal: string) => String.fromCodePoint(Number.parseInt(octal, 8)));
}

export function parseJsonDocument(text: unknown): unknown {
  return typeof text === 'string' && /^\s*[{[]/.test(text) ? tryParseJson(text) : undefined;
}

function equalDocuments(a: string, b: string): boolean {
  const [first, second] = [a, b].map(parseJsonDocument);
  const isPolicy = isFields(first) && 'Statement' in first;
  return (
    first !== undefined &&
    second !== undefined &&
    sameValue(normaliseDocument(first, isPolicy, 0), normaliseDocument(second, isPolicy, 0))
  );
}

/**
 * AWS treats a one-item list as that item. In a policy it also ignores the order of lists, quotes numbers and booleans,
 * writes an account as its root's ARN, and adds an empty Sid. Elsewhere order can matter, as in a state machine.
 */
function normaliseDocument(value: unknown, isPolicy: boolean, depth: number): unknown {
  if (depth > MAX_DEPTH) return value;
  const normalise = (child: unknown): unknown => normaliseDocument(child, isPolicy, depth + 1);
  if (Array.isArray(value)) {
    if (value.length === 1) return normalise(value[0]);
    const items = value.map((item) => canonical(normalise(item)));
    return isPolicy ? items.sort() : items;
  }
  if (!isFields(value)) return isPolicy ? String(value).replace(/^arn:[\w-]+:iam::(\d{12}):root$/, '$1') : value;
  const entries = Object.entries(value).filter(([key, child]) => !(isPolicy && key === 'Sid' && child === ''));
  return Object.fromEntries(entries.map(([key, child]) => [key, normalise(child)]));
}
