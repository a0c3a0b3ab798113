import { UserError } from '../errors.ts';
import { dig } from '../values.ts';

const KEY = String.raw`[\w./-]+`;
const EXISTS = new RegExp(String.raw`^(!?)\s*(${KEY})$`);
const EQUALS = new RegExp(String.raw`^(${KEY})\s*(==?|!=)\s*([\w.-]*)$`);
const IN_SET = new RegExp(String.raw`^(${KEY})\s+(in|notin)\s*\(([\w\s.,-]*)\)$`);

export type LabelTest = (labels: unknown) => boolean;

/** A label selector in kubectl's syntax. */
export function parseSelector(selector = ''): LabelTest {
  const terms = selector.split(/,(?![^(]*\))/).map((term) => term.trim());
  const tests = terms.filter((term) => term !== '').map(parseTerm);
  return (labels) => tests.every((test) => test(labels));
}

function parseTerm(term: string): LabelTest {
  const [, not, name] = EXISTS.exec(term) ?? [];
  if (name) return (labels) => (dig(labels, name) === undefined) === (not === '!');
  const [, key, operator, listed = ''] = EQUALS.exec(term) ?? IN_SET.exec(term) ?? [];
  if (!key) throw new UserError(`"${term}" is not a label selector; write key=value, key!=value or key in (a,b)`);
  const values: unknown[] = listed.split(',').map((value) => value.trim());
  return (labels) => values.includes(dig(labels, key)) !== (operator === '!=' || operator === 'notin');
}
