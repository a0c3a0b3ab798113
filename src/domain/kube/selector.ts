// Parses and evaluates label selectors.
import { groupBy } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import { dig, fieldsAt, textAt } from '../../lib/values.ts';

const KEY = String.raw`[\w./-]+`;
const EXISTS = new RegExp(String.raw`^(!?)\s*(${KEY})$`);
const EQUALS = new RegExp(String.raw`^(${KEY})\s*(==?|!=)\s*([\w.-]*)$`);
const IN_SET = new RegExp(String.raw`^(${KEY})\s+(in|notin)\s*\((?![^)]*\w\s+\w)([\w\s.,-]*)\)$`);
const COMPARES = new RegExp(String.raw`^(${KEY})\s*([<>])\s*(\d+)$`);

export type LabelTest = (labels: unknown) => boolean;

/** Parses a label selector in kubectl's syntax. */
export function parseSelector(selector = ''): LabelTest {
  const tests = splitTerms(selector).map(parseTerm);
  return (labels) => tests.every((test) => test(labels));
}

/** Whether the labels satisfy the `matchLabels` of a selector in an object's spec. */
export function hasMatchLabels(selector: unknown, labels: unknown): boolean {
  return Object.entries(fieldsAt(selector, 'matchLabels')).every(([key, value]) => dig(labels, key) === value);
}

/** Whether some set of labels satisfies both selectors. True if that cannot be determined. */
export function selectorsOverlap(a = '', b = ''): boolean {
  const terms = [...splitTerms(a), ...splitTerms(b)].filter((term) =>
    [EXISTS, EQUALS, IN_SET].some((form) => form.test(term)),
  );
  return [...groupBy(terms, (term) => new RegExp(KEY).exec(term)?.[0] ?? '')].every(([key, keyTerms]) => {
    const tests = keyTerms.map(parseTerm);
    // Try each value that a term mentions, and '*' to represent all other values: no term can mention it.
    const values = [undefined, '', '*', ...keyTerms.flatMap((term) => term.match(/[\w.-]+/g) ?? [])];
    return values.some((value) => tests.every((test) => test({ [key]: value })));
  });
}

function splitTerms(selector: string): string[] {
  return selector.trim() === '' ? [] : selector.split(/,(?![^(]*\))/).map((term) => term.trim());
}

function parseTerm(term: string): LabelTest {
  const [, not, name] = EXISTS.exec(term) ?? [];
  if (name) return (labels) => (dig(labels, name) === undefined) === (not === '!');
  const [, numericKey, sign, bound] = COMPARES.exec(term) ?? [];
  if (numericKey) {
    return (labels) => {
      const label = textAt(labels, numericKey) ?? '';
      return /^\d+$/.test(label) && (sign === '>' ? Number(label) > Number(bound) : Number(label) < Number(bound));
    };
  }
  const [, key, operator, listed = ''] = EQUALS.exec(term) ?? IN_SET.exec(term) ?? [];
  if (!key) throw new UserError(`"${term}" is not a label selector; write key=value, key!=value or key in (a,b)`);
  const values: unknown[] = listed.split(',').map((value) => value.trim());
  return (labels) => values.includes(dig(labels, key)) !== (operator === '!=' || operator === 'notin');
}
